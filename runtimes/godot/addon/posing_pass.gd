@tool
extends RefCounted
## Blends the bones of some instances joint by joint, once a frame, into a texture that their vertices read.

const BonelessAsset := preload("asset.gd")
const BonelessCanvasPass := preload("canvas_pass.gd")
const BonelessFloatTexture := preload("float_texture.gd")
const BonelessMaterials := preload("materials.gd")

const MIX_FLOATS := 28
const BONE_TEXELS := 6
const LARGEST_SIDE := 4096

## The instance of each pose.
var members := PackedInt32Array()

var _asset: BonelessAsset
var _materials: BonelessMaterials
var _pose_texels: int
var _columns: int
var _mixes: BonelessFloatTexture
var _canvas: BonelessCanvasPass
var _height := 2


func _init(asset: BonelessAsset, materials: BonelessMaterials, count: int) -> void:
	_asset = asset
	_materials = materials
	_pose_texels = BONE_TEXELS * int(asset.manifest.layout.elements)
	# A power of two, which spares the vertices a division. It stays small for a small crowd, since rows are drawn whole.
	_columns = mini(nearest_po2(floori(float(LARGEST_SIDE) / _pose_texels) + 1) >> 1, nearest_po2(ceili(count / 256.0)))


## Half of the rows are kept for motion vectors.
func has_room() -> bool:
	return 2 * members.size() < _columns * LARGEST_SIDE


## Returns the pose's number.
func add(index: int) -> int:
	if _canvas == null:
		_start()
	members.append(index)
	if members.size() * MIX_FLOATS > _mixes.numbers.size():
		_mixes.reserve(2 * members.size() * MIX_FLOATS)
	return members.size() - 1


## The last pose takes its number. Returns the instance of that one.
func remove(pose: int) -> int:
	var last := members.size() - 1
	var moved := members[last]
	_mixes.write(pose * MIX_FLOATS, Array(_mixes.numbers.slice(last * MIX_FLOATS, (last + 1) * MIX_FLOATS)))
	members[pose] = moved
	members.resize(last)
	return moved


func set_mix(pose: int, numbers: Array) -> void:
	var padded := PackedFloat32Array(numbers)
	while padded.size() < MIX_FLOATS:
		padded.append(0.0)
	_mixes.write(pose * MIX_FLOATS, Array(padded))


## `times` is now, and for motion vectors also the frame before. Each has a pose of its own.
func draw_before(viewport: Viewport, times: Array) -> void:
	if members.is_empty():
		return
	var rows := ceili(float(members.size() * times.size()) / _columns)
	_height = maxi(_height, nearest_po2(rows))
	_mixes.send()
	_canvas.material.set_shader_parameter("boneless_time", times.front())
	_canvas.material.set_shader_parameter("boneless_time_before", times.back())
	_canvas.material.set_shader_parameter("boneless_moments", times.size())
	_canvas.draw_before(viewport, Vector2i(_columns * _pose_texels, _height), rows)


func _start() -> void:
	_mixes = BonelessFloatTexture.new(MIX_FLOATS)
	_canvas = BonelessCanvasPass.new(_materials.shader_like(_asset.beside(_asset.manifest.name + "_poses.gdshader")))
	var grid := Vector2i(roundi(log(_columns) / log(2.0)), _pose_texels)
	var uniforms := {"boneless_mixes": _mixes.texture, "boneless_pose_grid": grid}
	uniforms.merge(_asset.uniforms())
	for uniform in uniforms:
		_canvas.material.set_shader_parameter(uniform, uniforms[uniform])
	_materials.set_uniform("boneless_pose_grid", grid)
	_materials.set_uniform("boneless_poses", _canvas.texture)
