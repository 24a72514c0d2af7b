@tool
class_name BonelessPlayer
extends Node3D
## Plays one instance of any Boneless export. For many of one export, a BonelessCrowd costs less.

signal clip_event(event: String)

const Crowd := preload("crowd.gd")

## The export's NAME.boneless.json.
@export var asset: JSON:
	get:
		return crowd.asset
	set(value):
		crowd.asset = value
		notify_property_list_changed()
		_apply_choices()
## The clip that plays from the start, also in the editor. Empty plays the first.
@export var clip := "":
	set(value):
		clip = value
		_play_chosen_clip()
## The look that shows from the start, or objects with commas between them. Empty shows what the export does.
@export var look := "":
	set(value):
		look = value
		_show_chosen_look()
## It shows the coarsest LOD that strays by no more than this many pixels.
@export_range(0.0, 16.0, 0.1, "or_greater") var pixel_error := 1.0:
	set(value):
		pixel_error = value
		crowd.pixel_error = value
## Blends fades and layers joint by joint. Without it, limbs may shrink in a fade, and layers do nothing.
@export var posing_pass := true:
	set(value):
		posing_pass = value
		crowd.posing_pass = value

## The crowd of one that does the work. It has the clock, the manifest and a skeletal export's AnimationPlayer.
var crowd := Crowd.new()


func _init() -> void:
	crowd.clip_event.connect(func(_index: int, event: String) -> void: clip_event.emit(event))
	crowd.ready.connect(_apply_choices, CONNECT_ONE_SHOT)
	add_child(crowd, false, Node.INTERNAL_MODE_FRONT)


func _validate_property(property: Dictionary) -> void:
	if property.name in ["clip", "look"]:
		var names := clip_names() if property.name == "clip" else look_names()
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		# The list is split at commas, so a name that has one must be typed.
		property.hint_string = ",".join(Array(names).filter(func(each): return "," not in each))


func _get_configuration_warnings() -> PackedStringArray:
	return crowd.import_faults() if not crowd.manifest.is_empty() else PackedStringArray(["Drag an export's NAME.boneless.json onto Asset."])


func clip_names() -> PackedStringArray:
	return PackedStringArray(asset.data.clips.map(func(each): return each.name) if asset != null else [])


func look_names() -> PackedStringArray:
	return PackedStringArray(_objects().get("looks", []).map(func(each): return each.name))


## The offset is the time in the clip to start from. A speed of 0 holds it.
func play(clip_name: String, speed := 1.0, offset := 0.0) -> void:
	crowd.play(0, clip_name, speed, offset)


func cross_fade(clip_name: String, seconds: float, speed := 1.0, offset := 0.0) -> void:
	crowd.cross_fade(0, clip_name, seconds, speed, offset)


## Plays two clips in step, with `weight` of the second. It carries on from the clip that plays, so call it as often as you like.
func blend(first: String, second: String, weight: float, speed := 1.0) -> void:
	crowd.blend(0, first, second, weight, speed)


## Plays a clip over the main one, in slot 0 or 1: on a bone and all beneath it, or on every bone. An additive layer adds
## how the clip differs from its first frame.
func set_layer(slot: int, clip_name: String, weight := 1.0, bone := "", additive := false, fade := 0.0, speed := 1.0, offset := 0.0) -> void:
	crowd.set_layer(0, slot, clip_name, weight, bone, additive, fade, speed, offset)


func set_layer_weight(slot: int, weight: float, fade := 0.0) -> void:
	crowd.set_layer_weight(0, slot, weight, fade)


func clear_layer(slot: int, fade := 0.0) -> void:
	crowd.clear_layer(0, slot, fade)


## Plays a clip of the parts once: over the baked clip, if there is one. Any other clip plays as with play().
func trigger(clip_name: String, speed := 1.0) -> void:
	crowd.trigger(0, clip_name, speed)


func set_parameter(parameter: String, value: float) -> void:
	crowd.set_parameter(0, parameter, value)


## From 1 to 16777215, so that variations stay the same when it moves; or 0 to go by its place.
func set_seed(value: int) -> void:
	crowd.set_seed(0, value)


## Shows these garments alone, and hides what they cover.
func wear(garments: Array) -> void:
	crowd.wear(0, garments)


## Shows these objects alone. A look's name stands for its objects.
func show_objects(names: Array) -> void:
	crowd.show_objects(0, names)


## In this node's space.
func socket(socket_name: String) -> Transform3D:
	return crowd.socket(0, socket_name)


## How far the current clip has travelled since its start, over all its loops.
func root_motion() -> Vector3:
	return crowd.root_motion(0)


## How far the current clip has turned since its start, in radians about +Y.
func root_turn() -> float:
	return crowd.root_turn(0)


## The nearest capsule on a ray in the world: the `capsule`'s name, the `distance` and the `point`. Empty if it hits none.
func raycast(origin: Vector3, direction: Vector3, max_distance := INF) -> Dictionary:
	return crowd.raycast(origin, direction, max_distance)


func _objects() -> Dictionary:
	return {} if asset == null or asset.data.get("objects") == null else asset.data.objects


func _apply_choices() -> void:
	_play_chosen_clip()
	_show_chosen_look()


# A name that this asset lacks may be left from another one, or be half typed.
func _show_chosen_look() -> void:
	var objects := _objects()
	if crowd.manifest.is_empty() or objects.is_empty():
		return
	var is_known := func(each: String) -> bool: return each in look_names() or each in objects.names
	var names := [look] if is_known.call(look) else Array(look.split(",")).map(func(each): return each.strip_edges())
	show_objects(names if names.all(is_known) else objects.shown.map(func(number): return objects.names[number]))


func _play_chosen_clip() -> void:
	if crowd.manifest.is_empty():
		return
	update_configuration_warnings()
	play(clip if clip in clip_names() else clip_names()[0])
