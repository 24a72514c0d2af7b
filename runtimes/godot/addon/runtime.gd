@tool
extends Node3D
## Plays a Boneless export, as one mesh or as a crowd. A script that extends this says which export.
##
## Written by Boneless, which replaces it. Each call takes an instance's index first.

signal clip_event(index: int, event: String)

const BonelessAnchors := preload("anchors.gd")
const BonelessAsset := preload("asset.gd")
const BonelessBatches := preload("batches.gd")
const BonelessClips := preload("clips.gd")
const BonelessFrameClock := preload("frame_clock.gd")
const BonelessImportCheck := preload("import_check.gd")
const BonelessLayer := preload("layer.gd")
const BonelessMaterials := preload("materials.gd")
const BonelessPlaces := preload("places.gd")
const BonelessPlayback := preload("playback.gd")
const BonelessRecords := preload("records.gd")
const BonelessRootMotion := preload("root_motion.gd")
const BonelessSkeletalModel := preload("skeletal_model.gd")
const BonelessWind := preload("wind.gd")

# Marks the children that this script makes.
const BUILT := &"boneless_built"

## Above 1, they start out in rows. A skeletal export is always one.
@export_range(1, 100000) var count := 1:
	set(value):
		count = maxi(value, 1)
		if _asset != null:
			_build()
## Each instance shows the coarsest LOD that strays by no more than this many pixels.
@export_range(0.0, 16.0, 0.1, "or_greater") var pixel_error := 1.0
## Above 0, LODs go by distance instead: the first begins here, and each further one twice as far away.
@export var lod_distance := 0.0
## Leaves out the instances of a crowd that the viewport's camera cannot see. Turn it off if other cameras show the crowd.
@export var instance_culling := true
## How far outside the view an instance is still drawn for its shadow, in metres.
@export_range(0.0, 100.0, 0.1, "or_greater") var shadow_margin := 5.0
## Blends fades and layers joint by joint. Without it, limbs may shrink in a fade, and layers do nothing.
@export var posing_pass := true:
	set(value):
		posing_pass = value
		_apply_posing_pass()
## Motion vectors follow the animation under TAA and FSR 2. Turn this on if an effect of your own reads them.
@export var always_motion_vectors := false

## The clock that start times count on, in seconds.
var time := 0.0
var manifest: Dictionary
## A skeletal export's own player, which play() and cross_fade() drive.
var animation_player: AnimationPlayer

# The paths of the manifests whose import has been checked.
static var _checked_exports := {}

var _faults := PackedStringArray()
# All of these are null until the node is ready and has an export.
var _asset: BonelessAsset
var _playback: BonelessPlayback
var _places: BonelessPlaces
var _anchors: BonelessAnchors
var _materials: BonelessMaterials
var _frame_clock: BonelessFrameClock
# An export has one of these two.
var _batches: BonelessBatches
var _skeletal_model: BonelessSkeletalModel


func _ready() -> void:
	_load_export()


func _process(delta: float) -> void:
	if _asset == null:
		return
	var before := time
	time += delta
	for event: Array in _playback.advance(before, time, not clip_event.get_connections().is_empty()):
		clip_event.emit(event[0], event[1])


func _get_configuration_warnings() -> PackedStringArray:
	return _faults


## Sets the wind for every export. `direction` is where it blows to in the world. A strength of 1 is a fresh breeze, and gusts
## run from 0 to 1.
static func set_wind(direction: Vector3, strength := 1.0, gusts := 0.5) -> void:
	BonelessWind.change(direction, strength, gusts)


## The offset is the time in the clip to start from. A speed of 0 holds it.
func play(index: int, clip: String, speed := 1.0, offset := 0.0) -> void:
	cross_fade(index, clip, 0.0, speed, offset)


func cross_fade(index: int, clip: String, seconds: float, speed := 1.0, offset := 0.0) -> void:
	var found := _clip_named(index, clip)
	if found.is_empty():
		return
	_playback.cross_fade(index, found, time, seconds, speed, offset)
	if _skeletal_model != null:
		_skeletal_model.play(found, seconds, offset, speed)


## Plays two clips in step, with `weight` of the second. It carries on from the clip that plays, so call it as often as you like.
func blend(index: int, first: String, second: String, weight: float, speed := 1.0) -> void:
	var from := _clip_named(index, first)
	var to := _clip_named(index, second) if not from.is_empty() else {}
	if to.is_empty():
		return
	_playback.blend(index, from, to, time, clampf(weight, 0.0, 1.0), speed)
	if _skeletal_model != null:
		var cue := _playback.records.leading_cue(index)
		_skeletal_model.play(_playback.clips.numbered(cue.x), 0.0, BonelessClips.elapsed(cue, time), cue.z)


## Plays a clip over the instance's own, in slot 0 or 1: on a bone and all beneath it, or on every bone. An additive layer
## adds how the clip differs from its first frame.
func set_layer(index: int, slot: int, clip: String, weight := 1.0, bone := "", additive := false, fade := 0.0, speed := 1.0, offset := 0.0) -> void:
	var found := _clip_named(index, clip) if _is_layer_slot(slot) else {}
	if found.is_empty():
		return
	var joints := BonelessLayer.ALL_JOINTS
	if bone != "":
		var joint := _asset.index_of(_asset.list("joints"), bone)
		if joint < 0:
			return
		joints = Vector2i(joint, manifest.joints[joint].end)
	_playback.set_layer(index, slot, BonelessClips.started(found, time, speed, offset), joints, additive)
	set_layer_weight(index, slot, weight, fade)


func set_layer_weight(index: int, slot: int, weight: float, fade := 0.0) -> void:
	if _is_layer_slot(slot) and _has_instance(index):
		_playback.fade_layer(index, slot, weight, time, fade, false)


func clear_layer(index: int, slot: int, fade := 0.0) -> void:
	if _is_layer_slot(slot) and _has_instance(index):
		_playback.fade_layer(index, slot, 0.0, time, fade, true)


## Plays a clip of the parts once: over the baked clip, if there is one. Any other clip plays as with play().
func trigger(index: int, clip: String, speed := 1.0) -> void:
	if not _has_instance(index):
		return
	for candidate in _asset.painted("triggers"):
		if candidate.name == clip:
			var cue := BonelessClips.started(candidate, time, speed, 0.0)
			_playback.records.write(index, BonelessRecords.TRIGGER, [cue.x, cue.y, cue.z])
			return
	play(index, clip, speed)


func set_parameter(index: int, parameter: String, value: float) -> void:
	var found := _asset.index_of(_asset.painted("parameters"), parameter) if _has_instance(index) else -1
	if found >= 0:
		_playback.records.write(index, BonelessRecords.PARAMETERS + found, [value])


## From 1 to 16777215, so that variations stay the same when it moves; or 0 to go by its place.
func set_seed(index: int, value: int) -> void:
	if _has_instance(index):
		_playback.records.write(index, BonelessRecords.SEED, [value])


## Shows these garments alone, and hides what they cover.
func wear(index: int, garments: Array) -> void:
	if _has_instance(index):
		_playback.records.wear(index, garments)


## Shows these objects alone. A look's name stands for its objects.
func show_objects(index: int, names: Array) -> void:
	if not _has_instance(index):
		return
	if _batches == null:
		push_error("Boneless: %s is a skeletal export, which has no looks. Bake it in another mode." % manifest.name)
		return
	var look := _batches.looks.named(names)
	if look >= 0:
		_batches.set_look(index, look)


## In this node's space. For a count above 1.
func place(index: int, placement: Transform3D) -> void:
	if count > 1 and _batches != null and _has_instance(index):
		_places.put(index, placement)
		_batches.move(index)


## In the instance's own space.
func socket(index: int, socket_name: String) -> Transform3D:
	var found := _asset.index_of(_asset.list("sockets"), socket_name) if _has_instance(index) else -1
	return Transform3D() if found < 0 else _anchors.socket(index, manifest.sockets[found], time, _space())


## How far the current clip has travelled since its start, over all its loops.
func root_motion(index: int) -> Vector3:
	return _root_of(index).travel if _has_instance(index) else Vector3.ZERO


## How far the current clip has turned since its start, in radians about +Y.
func root_turn(index: int) -> float:
	return _root_of(index).turn if _has_instance(index) else 0.0


## The nearest capsule on a ray in the world: the instance's `index`, the `capsule`'s name, the `distance` and the `point`.
## Empty if it hits none.
func raycast(origin: Vector3, direction: Vector3, max_distance := INF) -> Dictionary:
	return _anchors.raycast(origin, direction, max_distance, time, _space()) if _has_instance(0) else {}


## What Godot's import has done to the texture and the meshes that it should not have, each with its remedy.
func import_faults() -> PackedStringArray:
	return PackedStringArray() if _manifest_file() == null else BonelessImportCheck.new(BonelessAsset.new(_manifest_file())).all_faults()


# The export's NAME.boneless.json, or null for none.
func _manifest_file() -> JSON:
	return null


func _has_instance(index: int) -> bool:
	if _asset == null:
		push_error("Boneless: this node has nothing to play yet. Give it an asset, and call it once it is ready.")
		return false
	if index < 0 or index >= _playback.records.count:
		push_error("Boneless: there is no instance %d among %d. Indices start at 0, and Count sets how many there are." % [index, _playback.records.count])
		return false
	return true


func _is_layer_slot(slot: int) -> bool:
	if slot not in range(BonelessPlayback.LAYER_SLOTS):
		push_error("Boneless: there is no layer slot %d. Use 0 or 1." % slot)
		return false
	return true


# Empty if there is no such clip or instance.
func _clip_named(index: int, clip: String) -> Dictionary:
	var found := _asset.index_of(manifest.clips, clip) if _has_instance(index) else -1
	return {} if found < 0 else manifest.clips[found]


func _root_of(index: int) -> BonelessRootMotion:
	return BonelessRootMotion.new(_asset, _playback.clips, _playback.records.leading_cue(index), time)


func _space() -> Transform3D:
	return global_transform if is_inside_tree() else transform


func _load_export() -> void:
	var file := _manifest_file()
	manifest = file.data if file != null else {}
	_asset = BonelessAsset.of(file, get_script()) if file != null else null
	_faults = PackedStringArray()
	if file != null and (Engine.is_editor_hint() or (OS.is_debug_build() and file.resource_path not in _checked_exports)):
		_faults = BonelessImportCheck.new(_asset).all_faults()
	update_configuration_warnings()
	if file != null and file.resource_path not in _checked_exports:
		_checked_exports[file.resource_path] = true
		for fault in _faults:
			push_error("Boneless: " + fault)
	if not RenderingServer.frame_pre_draw.is_connected(_before_drawing):
		RenderingServer.frame_pre_draw.connect(_before_drawing)
	_build()


func _build() -> void:
	# Duplicating a node may copy these too.
	for child in get_children(true):
		if child.has_meta(BUILT):
			child.hide()
			child.queue_free()
	_batches = null
	_skeletal_model = null
	animation_player = null
	if _asset == null:
		return
	var records := BonelessRecords.new(_asset, 1 if manifest.mode == "skeletal" else count)
	_playback = BonelessPlayback.new(manifest.clips, records)
	_places = BonelessPlaces.new(records.count, _asset.bounds)
	_anchors = BonelessAnchors.new(_asset, _playback, _places)
	_materials = BonelessMaterials.new(_asset)
	_materials.set_uniform("boneless_records", records.floats.texture)
	_materials.set_uniform("boneless_stride", records.stride)
	_frame_clock = BonelessFrameClock.new(_asset, _materials)
	if manifest.mode != "skeletal":
		_batches = BonelessBatches.new(_asset, _playback, _places, _materials, lod_distance)
		_batches.made.connect(_adopt)
		_apply_posing_pass()
	elif _asset.beside(manifest.meshes[0].file) is PackedScene:
		_skeletal_model = BonelessSkeletalModel.new(_asset.beside(manifest.meshes[0].file), _asset, _materials)
		animation_player = _skeletal_model.player
		_playback.followed.connect(_skeletal_model.play)
		_adopt(_skeletal_model.scene)
	for index in records.count:
		play(index, manifest.clips[0].name, 1.0, fmod(index * 0.618, 1.0) * manifest.clips[0].duration)
	# A crowd waits for the camera.
	if _batches != null and count == 1:
		_batches.sort(0.0)
	_playback.remixed.clear()


func _apply_posing_pass() -> void:
	if _batches != null:
		_playback.is_exact = posing_pass and _batches.posing_pass != null
		_batches.start_over()


# Internal, so that it stays apart from the user's own children.
func _adopt(node: Node3D) -> void:
	node.set_meta(BUILT, true)
	add_child(node, false, Node.INTERNAL_MODE_BACK)
	if node.is_inside_tree():
		node.force_update_transform()


# By now every script has had its turn, so a change shows in its own frame, even while the game is paused.
func _before_drawing() -> void:
	if _asset == null or not is_inside_tree() or not is_visible_in_tree():
		return
	var viewport := _viewport_in_use()
	var times := _frame_clock.tick(viewport, time, always_motion_vectors or BonelessFrameClock.reads_motion(viewport))
	_materials.set_uniform("boneless_wind", BonelessWind.current())
	_playback.records.floats.send()
	if _batches == null:
		return
	# The editor may show the scene in several views.
	var culls := instance_culling and count > 1 and not Engine.is_editor_hint()
	var needs_camera := not _batches.keeps_order and (culls or _batches.view.lod_count() > 1)
	var camera := viewport.get_camera_3d() if needs_camera else null
	_batches.sort(_batches.view.look_through(camera, global_transform, pixel_error, lod_distance, shadow_margin if culls else -1.0))
	if _playback.is_exact:
		_batches.posing_pass.draw_before(viewport, times)


func _viewport_in_use() -> Viewport:
	if Engine.is_editor_hint() and get_viewport() == Engine.get_singleton("EditorInterface").get_editor_viewport_2d():
		return Engine.get_singleton("EditorInterface").get_editor_viewport_3d()
	return get_viewport()
