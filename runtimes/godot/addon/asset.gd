@tool
extends RefCounted
## One export: its manifest, and the files beside it. All nodes that play it share this.

const BonelessFloatTexture := preload("float_texture.gd")
const BonelessShared := preload("shared.gd")

# The length of the shaders' boneless_layout.
const LAYOUT_ROWS := 32

var manifest: Dictionary
## Over all frames and driver extremes.
var bounds: AABB
## Meshes that have been made of the export's, by file and look.
var meshes := {}

var _folder: String
var _loaded := {}
var _uniforms := {}


func _init(file: JSON) -> void:
	manifest = file.data
	bounds = AABB(vector_at(manifest.bounds.min), Vector3.ZERO).expand(vector_at(manifest.bounds.max))
	_folder = file.resource_path.get_base_dir()


## In the editor the files may change at any time, so there each node reads them anew.
static func of(file: JSON, script_of_node: Script) -> RefCounted:
	if Engine.is_editor_hint():
		return new(file)
	return BonelessShared.one([file.get_instance_id(), script_of_node.get_instance_id()], func() -> RefCounted: return new(file))


static func vector_at(numbers: Array, index := 0) -> Vector3:
	return Vector3(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2])


static func mesh_nodes(scene: Node) -> Array:
	var nodes := [scene] if scene is MeshInstance3D else []
	nodes.append_array(scene.find_children("*", "MeshInstance3D"))
	return nodes


func path_of(file: String) -> String:
	return _folder.path_join(file).simplify_path()


## Godot caches a resource only while something holds it, and would otherwise read the file again for each node.
func beside(file: String) -> Resource:
	if _loaded.get(file) == null:
		_loaded[file] = load(path_of(file))
	return _loaded[file]


## One of the manifest's lists, or of one of its sections. Empty if the export has none.
func list(key: String, section := "") -> Array:
	var holder: Variant = manifest if section == "" else manifest.get(section)
	return [] if holder == null or holder.get(key) == null else holder[key]


func painted(key: String) -> Array:
	return list(key, "paint")


## Logs an error and gives -1 if none has that name.
func index_of(things: Array, wanted: String) -> int:
	for index in things.size():
		if things[index].name == wanted:
			return index
	report_unknown(wanted, things.map(func(thing: Variant) -> String: return thing.name))
	return -1


func report_unknown(wanted: String, known: Array) -> void:
	push_error("Boneless: %s has no \"%s\" among %s. Use one of those." % [manifest.name, wanted, known])


## Exports of earlier releases have their numbers in their shaders instead.
func has_table() -> bool:
	return manifest.get("shader") != null


func has_poses() -> bool:
	return has_table() and manifest.shader.poses


## The diagonal of the body as it rests, in metres.
func rest_size() -> float:
	var box: Dictionary = manifest.meshes[0].bounds
	return vector_at(box.min).distance_to(vector_at(box.max))


## What every shader of this export is given, by name.
func uniforms() -> Dictionary:
	if not _uniforms.is_empty():
		return _uniforms
	_uniforms["boneless_motion"] = _motion()
	if has_table():
		var table := BonelessFloatTexture.new(manifest.shader.table.size())
		table.write(0, manifest.shader.table)
		table.send()
		var layout := table.numbers.slice(0, 4 * LAYOUT_ROWS)
		layout.resize(4 * LAYOUT_ROWS)
		_uniforms.merge({"boneless_table": table.texture, "boneless_layout": layout})
	return _uniforms


func _motion() -> Resource:
	if manifest.texture == null:
		return null
	var file: String = manifest.texture.file
	if Engine.is_editor_hint():
		return beside(file)
	# The import check may have loaded a second copy.
	var motion: Resource = BonelessShared.one([manifest.texture.checksum, manifest.texture.width, manifest.encoding], beside.bind(file))
	_loaded.erase(file)
	return motion
