extends SceneTree
## Carries out the steps in the JSON file that the first argument names. Each step is a method of
## this script and its arguments. What the steps return is written to the second argument's file.

const SIDE := 192

var _things := {}
var _view := SubViewport.new()
var _camera := Camera3D.new()
var _sun := DirectionalLight3D.new()
var _lamp := SpotLight3D.new()
var _ground := MeshInstance3D.new()


func _initialize() -> void:
	_build()
	await process_frame
	var files := OS.get_cmdline_user_args()
	var results := []
	for step in JSON.parse_string(FileAccess.get_file_as_string(files[0])):
		results.append(await callv(step[0], step.slice(1).map(_decoded)))
	FileAccess.open(files[1], FileAccess.WRITE).store_string(JSON.stringify(results))
	quit()


## A scene, or an OBJ file in plain grey. Its clock stands still.
func add(id: String, path: String, properties: Dictionary) -> void:
	var resource := load(path)
	var thing: Node3D = MeshInstance3D.new() if resource is Mesh else resource.instantiate()
	if resource is Mesh:
		thing.mesh = resource
		thing.material_override = StandardMaterial3D.new()
	for key in properties:
		thing.set(key, _decoded(properties[key]))
	_adopt(id, thing)


func copy(id: String, original: String) -> void:
	_adopt(id, _things[original].duplicate())


## Sets a property to a file's resource.
func assign(id: String, property: String, path: String) -> void:
	_things[id].set(property, load(path))


func invoke(id: String, method: String, arguments: Array) -> Variant:
	return _things[id].callv(method, arguments.map(_decoded))


## Godot's own playback, held at a time.
func animate(id: String, clip: String, seconds: float) -> void:
	var player: AnimationPlayer = _things[id].find_children("*", "AnimationPlayer", true, false)[0]
	if clip != "":
		player.play(clip)
	player.seek(seconds, true)
	player.pause()


## Godot's own blend of two clips, each a name and a time. The second moves only the bones that are named, if any are.
func mix(id: String, clips: Array, weight: float, bones: Array, is_additive: bool) -> void:
	var player: AnimationPlayer = _things[id].find_children("*", "AnimationPlayer", true, false)[0]
	var mixer := AnimationNodeAdd2.new() as AnimationNode if is_additive else AnimationNodeBlend2.new()
	var graph := AnimationNodeBlendTree.new()
	graph.add_node("mixer", mixer)
	graph.connect_node("output", 0, "mixer")
	for input in 2:
		var clip := AnimationNodeAnimation.new()
		clip.animation = clips[input][0]
		graph.add_node("clip%d" % input, clip)
		graph.add_node("seek%d" % input, AnimationNodeTimeSeek.new())
		graph.connect_node("seek%d" % input, 0, "clip%d" % input)
		graph.connect_node("mixer", input, "seek%d" % input)
	var over := player.get_animation(clips[1][0])
	mixer.filter_enabled = not bones.is_empty()
	for track in over.get_track_count():
		mixer.set_filter_path(over.track_get_path(track), over.track_get_path(track).get_concatenated_subnames() in bones)
	var tree := AnimationTree.new()
	tree.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	tree.tree_root = graph
	player.add_sibling(tree)
	tree.anim_player = tree.get_path_to(player)
	tree.advance(0.0)
	tree.set("parameters/mixer/%s_amount" % ("add" if is_additive else "blend"), weight)
	for input in 2:
		tree.set("parameters/seek%d/seek_request" % input, clips[input][1])
	tree.advance(0.0)


## Hides the nodes of these names.
func conceal(id: String, names: Array) -> void:
	for node_name in names:
		_things[id].find_child(node_name, true, false).visible = false


## Makes an export's materials look like that of an OBJ file.
func whiten(id: String) -> void:
	var plain := {"base_color": Color.WHITE, "base_color_map": null, "emissive": Vector3.ZERO}
	plain.merge({"metallic": 0.0, "roughness": 1.0})
	for node: MeshInstance3D in _things[id].get_children(true):
		for surface in node.get_surface_override_material_count():
			for key in plain:
				node.get_active_material(surface).set_shader_parameter(key, plain[key])


## The classes of the nodes beneath it.
func children(id: String) -> Array:
	await process_frame
	await process_frame
	return _things[id].get_children(true).map(func(child): return child.get_class())


## Evaluates one of GDScript's expressions, in which `it` is a thing, or else a file's resource.
func inspect(id_or_path: String, text: String) -> Variant:
	var expression := Expression.new()
	expression.parse(text, ["it"])
	return expression.execute([_things[id_or_path] if id_or_path in _things else load(id_or_path)])


## How many triangles the last picture took, apart from its shadows and the ground's two.
func triangles() -> int:
	return _view.get_render_info(Viewport.RENDER_INFO_TYPE_VISIBLE, Viewport.RENDER_INFO_PRIMITIVES_IN_FRAME) - 2


## Frames a box, and lights it by the sun or by a spot lamp.
func aim(box: AABB, has_lamp: bool) -> void:
	var size := box.size.length()
	var centre := box.get_center()
	_camera.look_at_from_position(centre + Vector3(0.7, 0.9, 1.3) * size, centre)
	_camera.near = 0.3 * size
	_camera.far = 4.0 * size
	_ground.scale = Vector3.ONE * 8.0 * size
	_ground.position = Vector3(centre.x, box.position.y - 0.02 * size, centre.z)
	_sun.directional_shadow_max_distance = 3.0 * size
	_sun.visible = not has_lamp
	_lamp.look_at_from_position(centre + Vector3(-0.8, 1.6, 0.6) * size, centre)
	_lamp.spot_range = 20.0 * size
	_lamp.visible = has_lamp


## Puts the camera at a point, looking at another.
func look(from: Vector3, at: Vector3, far: float) -> void:
	_camera.look_at_from_position(from, at)
	_camera.far = far


## Of these things alone, as RGB bytes in base64.
func picture(ids: Array) -> String:
	for id in _things:
		_things[id].visible = id in ids
	# Mobile draws no shadows in its very first frame.
	await next_picture()
	return await next_picture()


## Godot's arrows for the motion vectors of one step of a thing's own clock.
func motion_picture(id: String, seconds: float) -> String:
	_view.debug_draw = Viewport.DEBUG_DRAW_MOTION_VECTORS
	await picture([id])
	await process_frame
	if _things[id].has_method("_process"):
		_things[id]._process(seconds)
	for tree: AnimationTree in _things[id].find_children("*", "AnimationTree", true, false):
		tree.advance(seconds)
	var arrows := await _drawn()
	_view.debug_draw = Viewport.DEBUG_DRAW_DISABLED
	return arrows


## Of the very next frame.
func next_picture() -> String:
	await process_frame
	return await _drawn()


func _drawn() -> String:
	_view.render_target_update_mode = SubViewport.UPDATE_ONCE
	await RenderingServer.frame_post_draw
	var image := _view.get_texture().get_image()
	image.convert(Image.FORMAT_RGB8)
	return Marshalls.raw_to_base64(image.get_data())


func _adopt(id: String, thing: Node3D) -> void:
	_view.add_child(thing)
	thing.propagate_call("set_process", [false])
	_things[id] = thing


# JSON has no vectors, so "=Vector3(1, 2, 3)" stands for one.
func _decoded(value: Variant) -> Variant:
	return str_to_var(value.substr(1)) if value is String and value.begins_with("=") else value


# The ground and the sky hold no red or green, by which a picture's silhouette is found.
func _build() -> void:
	root.disable_3d = true
	_view.size = Vector2i(SIDE, SIDE)
	_view.own_world_3d = true
	_view.positional_shadow_atlas_size = 512
	_view.render_target_update_mode = SubViewport.UPDATE_DISABLED
	_camera.fov = 40.0
	_camera.environment = Environment.new()
	_camera.environment.background_mode = Environment.BG_COLOR
	_camera.environment.background_color = Color.BLUE
	_camera.environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	_camera.environment.ambient_light_color = Color(0.4, 0.4, 0.4)
	_camera.environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	_sun.basis = Basis.looking_at(Vector3(0.8, -1.2, -0.5))
	_sun.directional_shadow_mode = DirectionalLight3D.SHADOW_ORTHOGONAL
	_lamp.spot_attenuation = 0.0
	for light in [_sun, _lamp]:
		light.shadow_enabled = true
	_ground.mesh = PlaneMesh.new()
	_ground.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	# So that it is among the triangles of every picture.
	_ground.extra_cull_margin = 10000.0
	_ground.material_override = StandardMaterial3D.new()
	_ground.material_override.albedo_color = Color.BLUE
	_ground.material_override.specular_mode = BaseMaterial3D.SPECULAR_DISABLED
	for node in [_camera, _sun, _lamp, _ground]:
		_view.add_child(node)
	root.add_child(_view)
