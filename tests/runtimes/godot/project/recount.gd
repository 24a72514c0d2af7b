extends SceneTree
## Makes a crowd of an export in the frame in which it enters the tree, as a level's _ready() does.


func _initialize() -> void:
	await process_frame
	var node: Node = load(OS.get_cmdline_user_args()[0]).instantiate()
	root.add_child(node)
	node.count = 3
	await RenderingServer.frame_post_draw
	quit()
