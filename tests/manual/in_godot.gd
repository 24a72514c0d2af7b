extends SceneTree
## Builds the scene that a walk-through describes, with the script that it shows, and saves a picture of it.
## The arguments are the export's name, the camera's place and what it looks at, the seconds to play, and the file.


func _initialize() -> void:
	var given := OS.get_cmdline_user_args()
	var level := Node3D.new()
	level.set_script(load("res://%s.gd" % given[0]))
	level.add_child(load("res://%s/%s.tscn" % [given[0], given[0]]).instantiate())
	root.add_child(_studio(str_to_var("Vector3(%s)" % given[1]), str_to_var("Vector3(%s)" % given[2])))
	root.add_child(level)
	await create_timer(given[3].to_float()).timeout
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(given[4])
	quit()


func _studio(eye: Vector3, target: Vector3) -> Node3D:
	var camera := Camera3D.new()
	camera.look_at_from_position(eye, target)
	camera.fov = 35.0
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_SKY
	camera.environment.sky = Sky.new()
	camera.environment.sky.sky_material = ProceduralSkyMaterial.new()
	var sun := DirectionalLight3D.new()
	sun.basis = Basis.looking_at(Vector3(0.5, -1.0, -0.7))
	sun.shadow_enabled = true
	sun.directional_shadow_max_distance = 3.0 * eye.length()
	var ground := MeshInstance3D.new()
	ground.mesh = PlaneMesh.new()
	ground.scale = Vector3.ONE * 500.0
	ground.material_override = StandardMaterial3D.new()
	ground.material_override.albedo_color = Color(0.42, 0.45, 0.4)
	root.msaa_3d = Viewport.MSAA_4X
	var studio := Node3D.new()
	for node: Node in [camera, sun, ground]:
		studio.add_child(node)
	return studio
