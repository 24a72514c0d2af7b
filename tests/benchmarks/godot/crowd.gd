extends SceneTree
## Spreads characters evenly over a field, and prints what a frame costs: with a Skeleton3D each, and then as ever larger
## crowds until one is slower. Its arguments are an export's scene, the original model, a clip, a second clip to fade to,
## the number of skeletons, and the depth of each field in characters' heights.

const SIZE := Vector2i(1920, 1080)
const WARM_UP_FRAMES := 3
const FRAMES := 4
const MEASURED_MICROSECONDS := 1000000
# In radians a frame. A camera that stands still would spare the crowd its sorting.
const PAN := 0.005
const GROWTH := 3
# In heights, and in radians.
const NEAREST := 6.0
const FIELD_ANGLE := 1.2

var _arguments := OS.get_cmdline_user_args()
var _view := SubViewport.new()
var _camera := Camera3D.new()
var _manifest: Dictionary
var _height: float
var _depth: float


func _initialize() -> void:
	DisplayServer.window_set_vsync_mode(DisplayServer.VSYNC_DISABLED)
	root.disable_3d = true
	_view.size = SIZE
	_view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	_camera.fov = 50.0
	var sun := DirectionalLight3D.new()
	sun.basis = Basis.looking_at(Vector3(0.5, -1.0, -0.6))
	_view.add_child(_camera)
	_view.add_child(sun)
	root.add_child(_view)
	_manifest = load(_arguments[0].replace(".tscn", ".boneless.json")).data
	_height = _manifest.meshes[0].bounds.max[1] - _manifest.meshes[0].bounds.min[1]
	await process_frame
	for depth in _arguments.slice(5):
		_depth = float(depth)
		var count := int(_arguments[4])
		var budget := await _measure("skeletons", count)
		while await _measure("crowd", count) < budget:
			count *= GROWTH
		await _measure("fading", count)
	quit()


# Returns the milliseconds of a frame.
func _measure(kind: String, count: int) -> float:
	var field := Node3D.new()
	_view.add_child(field)
	if kind == "skeletons":
		_add_skeletons(field, count)
	else:
		_add_crowd(field, count, kind == "fading")
	_camera.look_at_from_position(Vector3(0.0, 4.0, 0.0) * _height, Vector3(0.0, 0.0, -16.0) * _height)
	await _draw(WARM_UP_FRAMES)
	var started := Time.get_ticks_usec()
	var frames := 0
	while Time.get_ticks_usec() - started < MEASURED_MICROSECONDS:
		await _draw(FRAMES)
		frames += FRAMES
	var milliseconds := (Time.get_ticks_usec() - started) / 1000.0 / frames
	print(JSON.stringify({
		"depth": _depth,
		"kind": kind,
		"count": count,
		"milliseconds": milliseconds,
		"triangles": _view.get_render_info(Viewport.RENDER_INFO_TYPE_VISIBLE, Viewport.RENDER_INFO_PRIMITIVES_IN_FRAME),
	}))
	if OS.has_environment("BONELESS_PICTURES"):
		_view.get_texture().get_image().save_png(OS.get_environment("BONELESS_PICTURES").path_join("%d-%s-%d.png" % [_depth, kind, count]))
	field.free()
	return milliseconds


# Back and forth, so that the field stays in view.
func _draw(frames: int) -> void:
	for frame in frames:
		_camera.rotate_y(PAN if frame % 4 < 2 else -PAN)
		await RenderingServer.frame_post_draw


# The field is a sector within the camera's view. The golden ratio spreads any number of them evenly.
func _placements(count: int) -> Array[Transform3D]:
	var placements: Array[Transform3D] = []
	for index in count:
		var distance := sqrt(lerpf(NEAREST * NEAREST, _depth * _depth, (index + 0.5) / count)) * _height
		var angle := (fmod(index * 0.618034, 1.0) - 0.5) * FIELD_ANGLE
		placements.append(Transform3D(Basis(Vector3.UP, index), Vector3(0.0, 0.0, -distance).rotated(Vector3.UP, angle)))
	return placements


func _add_crowd(field: Node3D, count: int, is_fading: bool) -> void:
	var crowd: Node3D = load(_arguments[0]).instantiate()
	crowd.count = count
	field.add_child(crowd)
	var placements := _placements(count)
	for index in count:
		crowd.place(index, placements[index])
		crowd.play(index, _arguments[2], 1.0, index * 0.618)
		if is_fading:
			crowd.cross_fade(index, _arguments[3], 1000.0)


# They keep the LODs that Godot's importer makes.
func _add_skeletons(field: Node3D, count: int) -> void:
	var packed: PackedScene = load(_arguments[1])
	for placement in _placements(count):
		var model: Node3D = packed.instantiate()
		model.transform = placement
		field.add_child(model)
		var player: AnimationPlayer = model.find_child("AnimationPlayer")
		player.get_animation(_arguments[2]).loop_mode = Animation.LOOP_LINEAR
		player.play(_arguments[2])
		player.seek(field.get_child_count() * 0.618)
