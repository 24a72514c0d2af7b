extends SceneTree
## Gives the editor an empty cache of script documentation. Without one it starts two threads, and on a busy machine Godot
## 4.6 aborts when the second joins the first before that one's start has returned.


func _initialize() -> void:
	DirAccess.make_dir_recursive_absolute("res://.godot/editor")
	quit(ResourceSaver.save(Resource.new(), "res://.godot/editor/editor_script_doc_cache.res"))
