@tool
class_name BonelessCrowd
extends "runtime.gd"
## Plays any Boneless export, for any number of instances. Each call takes an instance's index first.

## The export's NAME.boneless.json.
@export var asset: JSON:
	set(value):
		if value != null and not is_asset(value):
			push_error("Boneless: %s is not the manifest of an export for Godot. Export with Godot as the engine." % value.resource_path)
			return
		asset = value
		if is_node_ready():
			_load_export()


static func is_asset(file: JSON) -> bool:
	return file != null and file.data is Dictionary and file.data.get("format") == "boneless-export" and file.data.get("engine") == "godot"


func _manifest_file() -> JSON:
	return asset
