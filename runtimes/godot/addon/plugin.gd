@tool
extends EditorPlugin

const Crowd := preload("crowd.gd")
const MENU_ITEM := "Check Boneless Exports"


func _enter_tree() -> void:
	add_tool_menu_item(MENU_ITEM, _report)


func _exit_tree() -> void:
	remove_tool_menu_item(MENU_ITEM)


## What the import has done wrong to every export in a folder and beneath it.
static func faults_in(folder: String) -> PackedStringArray:
	var faults := PackedStringArray()
	for file in DirAccess.get_files_at(folder):
		var asset := load(folder.path_join(file)) as JSON if file.ends_with(".boneless.json") else null
		if Crowd.is_asset(asset):
			var crowd := Crowd.new()
			crowd.asset = asset
			for fault in crowd.import_faults():
				faults.append("%s: %s" % [folder, fault])
			crowd.free()
	for inner in DirAccess.get_directories_at(folder):
		faults.append_array(faults_in(folder.path_join(inner)))
	return faults


func _report() -> void:
	var faults := faults_in("res://")
	for fault in faults:
		push_error("Boneless: " + fault)
	print("Boneless: the exports have %d faults." % faults.size())
