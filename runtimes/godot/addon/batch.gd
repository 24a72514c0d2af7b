@tool
extends RefCounted
## Instances that are drawn together. Each mesh of theirs has a node: a MultiMesh in a crowd, and a plain one otherwise.

const BonelessPlaces := preload("places.gd")

# The Compatibility renderer keeps custom data in 16 bits, so a number goes as two digits of this many bits.
const DIGIT_BITS := 10
const DIGIT_MASK := (1 << DIGIT_BITS) - 1

var nodes: Array[GeometryInstance3D] = []
var members := PackedInt32Array()

var _places: BonelessPlaces
var _bounds: AABB
# Whether an instance's slot is its index, for shaders that go by INSTANCE_ID. The other slots then have no size.
var _keeps_order: bool
var _multimeshes: Array[MultiMesh] = []
var _capacity := 0
var _shown := -1
var _is_interpolated: bool = ProjectSettings.get_setting("physics/common/physics_interpolation", false) and ClassDB.class_has_method("MultiMesh", "reset_instance_physics_interpolation")


func _init(places: BonelessPlaces, bounds: AABB, keeps_order: bool) -> void:
	_places = places
	_bounds = bounds
	_keeps_order = keeps_order


func add_mesh(mesh: ArrayMesh, materials: Array) -> GeometryInstance3D:
	var node := _single(mesh, materials) if _places.slots.size() == 1 else _crowd(mesh, materials)
	node.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	nodes.append(node)
	return node


func add(index: int) -> void:
	_places.slots[index] = members.size()
	members.append(index)
	if members.size() <= _capacity:
		fill_slot(index)
		return
	_capacity = _places.slots.size() if _keeps_order else mini(maxi(4 * _capacity, 64), _places.slots.size())
	for multimesh in _multimeshes:
		multimesh.visible_instance_count = -1
		multimesh.instance_count = _capacity
		for slot in _capacity:
			multimesh.set_instance_color(slot, Color.WHITE)
			if _keeps_order:
				_empty_slot(multimesh, slot)
	_shown = -1
	for member in members:
		fill_slot(member)


## The last member takes its place.
func remove(index: int) -> void:
	var last := members[-1]
	members[_places.slots[index]] = last
	_places.slots[last] = _places.slots[index]
	members.resize(members.size() - 1)
	if _keeps_order:
		for multimesh in _multimeshes:
			_empty_slot(multimesh, index)
	elif last != index:
		fill_slot(last)


func move(index: int) -> void:
	for multimesh in _multimeshes:
		multimesh.set_instance_transform(index if _keeps_order else _places.slots[index], _places.transforms[index])


func fill_slot(index: int) -> void:
	var slot := index if _keeps_order else _places.slots[index]
	var pose := maxi(_places.poses[index], 0)
	for multimesh in _multimeshes:
		multimesh.set_instance_transform(slot, _places.transforms[index])
		multimesh.set_instance_custom_data(slot, Color(index & DIGIT_MASK, index >> DIGIT_BITS, pose & DIGIT_MASK, pose >> DIGIT_BITS))
		if _is_interpolated:
			multimesh.call("reset_instance_physics_interpolation", slot)


func show_members() -> void:
	if _shown == members.size():
		return
	_shown = members.size()
	for multimesh in _multimeshes:
		multimesh.visible_instance_count = -1 if _keeps_order else _shown
	for node in nodes:
		node.visible = _shown > 0


func _empty_slot(multimesh: MultiMesh, slot: int) -> void:
	multimesh.set_instance_transform(slot, Transform3D(Basis.from_scale(Vector3.ZERO), _places.transforms[slot].origin))


func _single(mesh: ArrayMesh, materials: Array) -> GeometryInstance3D:
	var node := MeshInstance3D.new()
	node.mesh = mesh
	node.custom_aabb = _bounds
	for surface in materials.size():
		node.set_surface_override_material(surface, materials[surface])
	# A freed node drops its override materials before the renderer is done with them, and its metadata after.
	node.set_meta("materials", materials)
	return node


# A MultiMesh takes its materials and its bounds from its mesh, so it needs a copy.
func _crowd(mesh: ArrayMesh, materials: Array) -> GeometryInstance3D:
	var copy := mesh.duplicate() as ArrayMesh
	copy.custom_aabb = _bounds
	for surface in materials.size():
		copy.surface_set_material(surface, materials[surface])
	var multimesh := MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	# The Compatibility renderer multiplies COLOR by the instance's colour, even if there is none.
	multimesh.use_colors = true
	multimesh.use_custom_data = true
	multimesh.mesh = copy
	_multimeshes.append(multimesh)
	var node := MultiMeshInstance3D.new()
	node.multimesh = multimesh
	return node
