@tool
extends RefCounted
## Puts the Boneless add-on into the project when the editor loads this, unless one as new is there.
##
## Written by Boneless; exporting again replaces it.

const FOLDER := "res://addons/boneless"
const VERSION := "{{VERSION}}"
# The text of each of the add-on's files, by name.
const FILES := {{ADDON_FILES}}


static func _static_init() -> void:
	if not Engine.is_editor_hint():
		return
	var installed := ConfigFile.new()
	if installed.load(FOLDER.path_join("plugin.cfg")) == OK and str(installed.get_value("plugin", "version", "")).naturalnocasecmp_to(VERSION) >= 0:
		return
	DirAccess.make_dir_recursive_absolute(FOLDER)
	# The version in plugin.cfg comes last, so that an attempt that failed is made again.
	for file_name: String in FILES.keys().filter(func(each): return each != "plugin.cfg") + ["plugin.cfg"]:
		var file := FileAccess.open(FOLDER.path_join(file_name), FileAccess.WRITE)
		if file == null:
			push_error("Boneless: %s cannot be written, so the add-on is missing. Check the folder's permissions." % FOLDER.path_join(file_name))
			return
		file.store_string(FILES[file_name])
	_announce()


# The editor may have loaded this in the middle of a scan, which must end before the next begins.
static func _announce() -> void:
	var files: Object = Engine.get_singleton("EditorInterface").get_resource_filesystem()
	var tree := Engine.get_main_loop() as SceneTree
	await tree.process_frame
	while files.is_scanning():
		await tree.process_frame
	files.scan_sources()
