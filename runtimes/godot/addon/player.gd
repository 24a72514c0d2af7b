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
		_play_chosen_clip()
## The clip that plays from the start, also in the editor. Empty plays the first.
@export var clip := "":
	set(value):
		clip = value
		_play_chosen_clip()

## The crowd of one that does the work. It has the clock, the manifest and a skeletal export's AnimationPlayer.
var crowd := Crowd.new()


func _init() -> void:
	crowd.clip_event.connect(func(_index: int, event: String) -> void: clip_event.emit(event))
	crowd.ready.connect(_play_chosen_clip, CONNECT_ONE_SHOT)
	add_child(crowd, false, Node.INTERNAL_MODE_FRONT)


func _validate_property(property: Dictionary) -> void:
	if property.name == "clip":
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		# The list is split at commas, so a name that has one must be typed.
		property.hint_string = ",".join(Array(clip_names()).filter(func(each): return "," not in each))


func _get_configuration_warnings() -> PackedStringArray:
	return crowd.import_faults() if not crowd.manifest.is_empty() else PackedStringArray(["Drag an export's NAME.boneless.json onto Asset."])


func clip_names() -> PackedStringArray:
	return PackedStringArray(asset.data.clips.map(func(each): return each.name) if asset != null else [])


## The offset is the time in the clip to start from. A speed of 0 holds it.
func play(clip_name: String, speed := 1.0, offset := 0.0) -> void:
	crowd.play(0, clip_name, speed, offset)


func cross_fade(clip_name: String, seconds: float, speed := 1.0, offset := 0.0) -> void:
	crowd.cross_fade(0, clip_name, seconds, speed, offset)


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


## In this node's space.
func socket(socket_name: String) -> Transform3D:
	return crowd.socket(0, socket_name)


## How far the current clip has travelled since its start, over all its loops.
func root_motion() -> Vector3:
	return crowd.root_motion(0)


func _play_chosen_clip() -> void:
	if crowd.manifest.is_empty():
		return
	update_configuration_warnings()
	play(clip if clip in clip_names() else clip_names()[0])
