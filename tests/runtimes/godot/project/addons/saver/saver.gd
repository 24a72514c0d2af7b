@tool
extends EditorPlugin
## Takes a scene, a material and a uniform's name as arguments. It sets the scene's count to 2 and the uniform to
## green, saves both, and quits. Given a class's name alone, it quits once the editor knows that class.


func _enter_tree() -> void:
	if OS.get_cmdline_user_args().size() == 3:
		_edit_and_save.callv(OS.get_cmdline_user_args())
	elif OS.get_cmdline_user_args().size() == 1:
		_await_class(OS.get_cmdline_user_args()[0])


func _await_class(wanted: String) -> void:
	var deadline := Time.get_ticks_msec() + 60_000
	var is_wanted := func(each: Dictionary) -> bool: return each.class == wanted
	while Time.get_ticks_msec() < deadline and not ProjectSettings.get_global_class_list().any(is_wanted):
		await get_tree().process_frame
	_quit()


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
	_quit()


# Godot warns if it has to cut a scan short, and frames also pass while it shows its progress.
func _quit() -> void:
	var quiet_frames := 0
	while quiet_frames < 10:
		await get_tree().process_frame
		var dialogs := get_tree().root.find_children("*", "ProgressDialog", true, false)
		var is_busy := EditorInterface.get_resource_filesystem().is_scanning() or dialogs.any(func(dialog): return dialog.visible)
		quiet_frames = 0 if is_busy else quiet_frames + 1
	get_tree().quit()
