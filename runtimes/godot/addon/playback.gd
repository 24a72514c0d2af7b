@tool
extends RefCounted
## What each instance plays: its clips, fades, blends and layers, the clips that follow, and the events that they pass.

const BonelessAlarms := preload("alarms.gd")
const BonelessClips := preload("clips.gd")
const BonelessLayer := preload("layer.gd")
const BonelessRecords := preload("records.gd")

## A clip has begun because the one before it ended.
signal followed(clip: Dictionary, seconds: float, offset: float)

const LAYER_SLOTS := 2
# How far past its end a clip counts as played, in seconds, so that an event on its last frame is sent.
const PAST_THE_END := 2e-4

var clips: BonelessClips
var records: BonelessRecords
## Whether the posing pass runs. Without it, layers do nothing.
var is_exact := false
## The instances whose mix of clips has changed, as keys. Whoever draws them clears it.
var remixed := {}

# The slots of the instances that have ever had a layer, by index.
var _layers := {}
var _mix_ends := BonelessAlarms.new()
var _clip_ends := BonelessAlarms.new()


func _init(baked_clips: Array, instance_records: BonelessRecords) -> void:
	clips = BonelessClips.new(baked_clips)
	records = instance_records


func cross_fade(index: int, clip: Dictionary, time: float, seconds: float, speed: float, offset: float) -> void:
	records.write_cue(index, BonelessRecords.PREVIOUS, records.leading_cue(index), maxf(seconds, 0.0))
	records.write_cue(index, BonelessRecords.PLAY, BonelessClips.started(clip, time, speed, offset), time if seconds > 0.0 else 1.0)
	if clip.get("next") != null and clip.next >= 0 and speed > 0.0:
		_clip_ends.put(index, time + (clips.end_after(clip, offset) - offset) / speed)
	else:
		_clip_ends.times.erase(index)
	_remix(index, time)


func blend(index: int, first: Dictionary, second: Dictionary, time: float, weight: float, speed: float) -> void:
	var playing := records.leading_cue(index)
	var period: float = clips.numbered(playing.x).period
	var phase := BonelessClips.elapsed(playing, time) / period if period > 0.0 else 0.0
	if clips.numbered(playing.x).loop == "once":
		phase = clampf(phase, 0.0, 1.0)
	var cycle := lerpf(first.period, second.period, weight)
	var rate := speed / cycle if cycle > 0.0 else 0.0
	# A clip that is held does not wrap by itself.
	if rate == 0.0 and phase != 1.0:
		phase = fposmod(phase, 1.0)
	records.write_cue(index, BonelessRecords.PREVIOUS, BonelessClips.started(first, time, rate * first.period, phase * first.period), 0.0)
	records.write_cue(index, BonelessRecords.PLAY, BonelessClips.started(second, time, rate * second.period, phase * second.period), weight)
	_clip_ends.times.erase(index)
	_remix(index, time)


func set_layer(index: int, slot: int, cue: Vector3, joints: Vector2i, is_additive: bool) -> void:
	if not _layers.has(index):
		_layers[index] = [BonelessLayer.new(), BonelessLayer.new()]
	var layer: BonelessLayer = _layers[index][slot]
	layer.cue = cue
	layer.joints = joints
	layer.is_additive = is_additive
	layer.end = INF


## An empty slot stays empty.
func fade_layer(index: int, slot: int, weight: float, time: float, seconds: float, clears: bool) -> void:
	if not _layers.has(index) or _layers[index][slot].end <= time:
		return
	_layers[index][slot].fade_to(weight, time, seconds)
	_layers[index][slot].end = time + maxf(seconds, 0.0) if clears else INF
	_remix(index, time)


func layers_of(index: int) -> Array:
	return _layers.get(index, []) if is_exact else []


func has_layers(index: int) -> bool:
	return _layers.has(index)


## Whether it shows more than one clip.
func is_mixed(index: int) -> bool:
	return _mix_ends.times.has(index)


## The shader's bl_Mix: both clips, both layers, and then the joints of both.
func mix_of(index: int) -> Array:
	var numbers := Array(records.numbers_from(index, BonelessRecords.PLAY, 4) + records.numbers_from(index, BonelessRecords.PREVIOUS, 4))
	var joints := []
	for layer: BonelessLayer in layers_of(index):
		numbers.append_array(layer.numbers())
		joints.append_array([layer.joints.x, layer.joints.y])
	return numbers + joints


## Starts the clips that follow those that have ended. Returns each event as an index and a name, if any are wanted.
func advance(before: float, now: float, wants_events: bool) -> Array:
	var events := []
	var ended := _clip_ends.take_due(now)
	for index: int in ended:
		_follow(index, ended[index], before, now, events)
	if wants_events and clips.has_events:
		for index in records.count:
			if not ended.has(index):
				_gather(index, records.leading_cue(index), before, now, events)
		for index: int in _layers:
			for layer: BonelessLayer in layers_of(index):
				if layer.end > before:
					_gather(index, layer.cue, before, minf(now, layer.end), events)
	remixed.merge(_mix_ends.take_due(now))
	return events


func _follow(index: int, first_end: float, before: float, now: float, events: Array) -> void:
	var from := before
	var end := first_end
	while true:
		var cue := records.leading_cue(index)
		var clip := clips.numbered(cue.x)
		var overshoot := -PAST_THE_END if clip.loop == "loop" else PAST_THE_END
		_gather(index, cue, from, maxf(from, end + overshoot / cue.z), events)
		cross_fade(index, clips.numbered(clip.next), end, clip.get("next_fade", 0.0), 1.0, 0.0)
		followed.emit(clips.numbered(clip.next), clip.get("next_fade", 0.0), now - end)
		from = end
		end = _clip_ends.times.get(index, INF)
		# A ring of clips that take no time would never end.
		if end > now or end <= from:
			break
	_gather(index, records.leading_cue(index), from, now, events)


func _gather(index: int, cue: Vector3, from: float, to: float, events: Array) -> void:
	var clip := clips.numbered(cue.x)
	if clip.events.is_empty():
		return
	# A start time is kept in 32 bits, which may put it a little before the moment of the call.
	var rounded := PackedFloat32Array([from, to])
	for event in clips.events(clip, BonelessClips.elapsed(cue, rounded[0]), BonelessClips.elapsed(cue, rounded[1])):
		events.append([index, event])


func _remix(index: int, time: float) -> void:
	var start := records.read(index, BonelessRecords.FADE_START)
	var seconds := records.read(index, BonelessRecords.FADE_SECONDS)
	var until := start + seconds if seconds > 0.0 else (INF if start < 1.0 else -INF)
	for layer: BonelessLayer in _layers.get(index, []):
		until = maxf(until, minf(layer.shows_until(), layer.end))
	if until > time:
		_mix_ends.put(index, until)
	else:
		_mix_ends.times.erase(index)
	remixed[index] = true
