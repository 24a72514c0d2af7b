@tool
extends RefCounted
## Gives the shaders the time. For motion vectors, Forward+ runs vertex() a second time with the last frame's TIME but this
## frame's uniforms. So a pass writes this frame's TIME into a texel, by which vertex() tells the two runs apart.

const BonelessAsset := preload("asset.gd")
const BonelessCanvasPass := preload("canvas_pass.gd")
const BonelessMaterials := preload("materials.gd")
const BonelessShared := preload("shared.gd")

var _asset: BonelessAsset
var _materials: BonelessMaterials
var _before := NAN
# All nodes in a viewport share one, of whichever export's class.
var _pass: RefCounted
var _viewport_id := 0


func _init(asset: BonelessAsset, materials: BonelessMaterials) -> void:
	_asset = asset
	_materials = materials


static func reads_motion(viewport: Viewport) -> bool:
	var is_temporal := viewport.scaling_3d_mode not in [Viewport.SCALING_3D_MODE_BILINEAR, Viewport.SCALING_3D_MODE_FSR]
	return viewport.use_taa or is_temporal or viewport.debug_draw == Viewport.DEBUG_DRAW_MOTION_VECTORS


## Returns the times that the shaders will ask for: now, and with motion vectors the frame before.
func tick(viewport: Viewport, time: float, has_vectors: bool) -> Array:
	var times := [time]
	if has_vectors and _asset.has_table():
		times.append(time if is_nan(_before) else _before)
		if _viewport_id != viewport.get_instance_id():
			_viewport_id = viewport.get_instance_id()
			_pass = BonelessShared.one(["clock", _viewport_id], _new_pass)
			_materials.set_uniform("boneless_clock", _pass.texture)
		_pass.draw_before(viewport, Vector2i(2, 2), 1)
		_materials.set_uniform("boneless_time_before", times[1])
	_before = time
	_materials.set_uniform("boneless_time", time)
	_materials.set_uniform("boneless_moments", times.size())
	return times


func _new_pass() -> RefCounted:
	return BonelessCanvasPass.new(_materials.shader_like(_asset.beside(_asset.manifest.name + "_clock.gdshader")))
