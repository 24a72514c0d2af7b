@tool
extends "worm_runtime.gd"
## Plays the Boneless export beside this script. Each call takes an instance's index first.
##
## Written by Boneless; exporting again replaces it.

# Loading this in the editor brings the add-on into the project.
const _BONELESS_INSTALLER := preload("worm_addon.gd")
const _BONELESS_MANIFEST := preload("worm.boneless.json")


func _manifest_file() -> JSON:
	return _BONELESS_MANIFEST
