@tool
extends RefCounted
## The sets of objects that instances show, each with a number, and meshes that hold those objects alone.

const BonelessAsset := preload("asset.gd")

var _asset: BonelessAsset
# Each is a sorted list of objects' numbers. The first is what an instance starts with.
var _looks := []
var _numbers := {}


func _init(asset: BonelessAsset) -> void:
	_asset = asset
	_number_of(asset.list("shown", "objects"))


## A look's name stands for its objects. Gives -1 if a name is unknown.
func named(names: Array) -> int:
	var objects := []
	for wanted: String in names:
		var looks := _asset.list("looks", "objects").filter(func(look): return look.name == wanted)
		var object := _asset.list("names", "objects").find(wanted)
		if looks.is_empty() and object < 0:
			var known := _asset.list("looks", "objects").map(func(look): return look.name)
			_asset.report_unknown(wanted, known + _asset.list("names", "objects"))
			return -1
		objects.append_array([object] if looks.is_empty() else looks[0].objects)
	return _number_of(objects)


## The `mesh`, and the `materials` of its surfaces by number. Empty if the file is missing or the look has nothing of it.
func mesh_of(file: Dictionary, look: int) -> Dictionary:
	var key := [file.file, _looks[look]]
	if not _asset.meshes.has(key) and _asset.beside(file.file) is PackedScene:
		var scene: Node = _asset.beside(file.file).instantiate()
		var whole: ArrayMesh = BonelessAsset.mesh_nodes(scene)[0].mesh
		scene.free()
		_asset.meshes[key] = _reduced(whole, file.materials, _looks[look])
	return _asset.meshes.get(key, {})


func _number_of(objects: Array) -> int:
	var look := range(_asset.list("names", "objects").size()).filter(func(object): return objects.any(func(each): return each == object))
	if not _numbers.has(look):
		_numbers[look] = _looks.size()
		_looks.append(look)
	return _numbers[look]


func _reduced(whole: ArrayMesh, materials: Array, objects: Array) -> Dictionary:
	if objects.size() == _asset.list("names", "objects").size():
		return {"mesh": whole, "materials": materials}
	var mesh := ArrayMesh.new()
	var kept := []
	for surface in whole.get_surface_count():
		var arrays := whole.surface_get_arrays(surface)
		arrays[Mesh.ARRAY_INDEX] = _indices_of(arrays, objects)
		if not arrays[Mesh.ARRAY_INDEX].is_empty():
			var custom_formats := whole.surface_get_format(surface) & (((1 << 4 * Mesh.ARRAY_FORMAT_CUSTOM_BITS) - 1) << Mesh.ARRAY_FORMAT_CUSTOM_BASE)
			mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], {}, custom_formats)
			kept.append(materials[surface])
	return {} if kept.is_empty() else {"mesh": mesh, "materials": kept}


# The U of one UV set is the vertex's object. Godot names the first two sets, and packs the others in pairs.
func _indices_of(arrays: Array, objects: Array) -> PackedInt32Array:
	var uv_set := int(_asset.manifest.objects.uv_set)
	var channel: Variant = arrays[Mesh.ARRAY_TEX_UV + uv_set if uv_set < 2 else Mesh.ARRAY_CUSTOM0 + (uv_set >> 1) - 1]
	var indices: PackedInt32Array = arrays[Mesh.ARRAY_INDEX]
	if channel == null:
		return indices
	var width := roundi(float(channel.size()) / arrays[Mesh.ARRAY_VERTEX].size())
	var kept := PackedInt32Array()
	for corner in range(0, indices.size(), 3):
		var object: float = channel[indices[corner]].x if uv_set < 2 else channel[indices[corner] * width + 2 * (uv_set & 1)]
		if roundi(object) in objects:
			kept.append_array(indices.slice(corner, corner + 3))
	return kept
