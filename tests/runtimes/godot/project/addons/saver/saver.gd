@tool
extends EditorPlugin
## Takes a scene, a material and a uniform's name as arguments. It sets the scene's count to 2 and the uniform to
## green, saves both, and quits.


func _enter_tree() -> void:
	if OS.get_cmdline_user_args().size() == 3:
		_edit_and_save.callv(OS.get_cmdline_user_args())


func _edit_and_save(scene: String, material_path: String, uniform: String) -> void:
	await EditorInterface.get_resource_filesystem().filesystem_changed
	for _frame in 10:
		await get_tree().process_frame
	EditorInterface.open_scene_from_path(scene)
	await get_tree().process_frame
	EditorInterface.get_edited_scene_root().count = 2
	EditorInterface.save_scene_as(scene, false)
	var material: ShaderMaterial = load(material_path)
	material.set_shader_parameter(uniform, Color.GREEN)
	ResourceSaver.save(material)
	get_tree().quit()
