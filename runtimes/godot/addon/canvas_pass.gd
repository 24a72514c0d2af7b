@tool
extends RefCounted
## A canvas shader that writes bytes into a texture, just before a viewport is drawn.

var material := ShaderMaterial.new()
var texture: RID

var _viewport := RenderingServer.viewport_create()
var _canvas := RenderingServer.canvas_create()
var _item := RenderingServer.canvas_item_create()
var _size := Vector2i.ZERO
var _parent: RID


func _init(shader: Shader) -> void:
	material.shader = shader
	RenderingServer.viewport_set_disable_3d(_viewport, true)
	# An opaque viewport has only two bits of alpha in the Compatibility renderer.
	RenderingServer.viewport_set_transparent_background(_viewport, true)
	RenderingServer.viewport_attach_canvas(_viewport, _canvas)
	RenderingServer.canvas_item_set_parent(_item, _canvas)
	RenderingServer.canvas_item_set_material(_item, material.get_rid())
	texture = RenderingServer.viewport_get_texture(_viewport)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for owned: RID in [_item, _canvas, _viewport]:
			RenderingServer.free_rid(owned)


## Fills these rows of a texture of this size in the coming frame.
func draw_before(viewport: Viewport, size: Vector2i, rows: int) -> void:
	if size != _size:
		_size = size
		RenderingServer.viewport_set_size(_viewport, size.x, size.y)
	if viewport.get_viewport_rid() != _parent:
		_parent = viewport.get_viewport_rid()
		# Godot puts its viewports in order when one becomes active.
		RenderingServer.viewport_set_active(_viewport, false)
		RenderingServer.viewport_set_parent_viewport(_viewport, _parent)
		RenderingServer.viewport_set_active(_viewport, true)
	RenderingServer.canvas_item_clear(_item)
	RenderingServer.canvas_item_add_rect(_item, Rect2(0, 0, size.x, rows), Color.WHITE)
	RenderingServer.viewport_set_update_mode(_viewport, RenderingServer.VIEWPORT_UPDATE_ONCE)
