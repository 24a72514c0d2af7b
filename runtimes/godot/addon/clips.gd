@tool
extends RefCounted
## Where a clip is at a time, as the shader works it out. A cue is a clip's number, its start time and its speed. With a
## speed of 0, the start time is the time in the clip itself.

var has_events := false

var _first: Dictionary
var _by_number := {}


func _init(clips: Array) -> void:
	_first = clips[0]
	for clip in clips:
		_by_number[int(clip.number)] = clip
		has_events = has_events or not clip.events.is_empty()


static func started(clip: Dictionary, time: float, speed: float, offset: float) -> Vector3:
	return Vector3(clip.number, offset if speed == 0.0 else time - offset / speed, speed)


static func elapsed(cue: Vector3, time: float) -> float:
	return cue.y if cue.z == 0.0 else (time - cue.y) * cue.z


func numbered(number: float) -> Dictionary:
	return _by_number.get(int(number), _first)


## The two frames that the shader blends, and how far between them.
func frames(cue: Vector3, time: float) -> Array:
	var clip := numbered(cue.x)
	var passed := elapsed(cue, time)
	var seconds := clampf(passed, 0.0, clip.duration)
	if cue.z != 0.0 and clip.duration > 0.0 and clip.loop != "once":
		seconds = fposmod(passed, clip.period) if clip.loop == "loop" else pingpong(passed, clip.duration)
	var last := int(clip.first_frame + clip.frames) - 1
	var smoothness := 0.0 if clip.stepped else 1.0
	if seconds >= clip.duration:
		return [last, int(clip.first_frame), smoothness * (seconds - clip.duration) / maxf(clip.period - clip.duration, 1e-9)]
	var frame: float = clip.first_frame + _frame_at(clip, seconds)
	var first := mini(int(frame + 0.001), last)
	return [first, mini(first + 1, last), smoothness * maxf(frame - first, 0.0)]


## The elapsed time at which a clip that plays forward next reaches its end.
func end_after(clip: Dictionary, from: float) -> float:
	var cycle := _cycle_of(clip)
	if cycle <= 0.0:
		return maxf(from, clip.duration)
	var end: float = clip.period if clip.loop == "loop" else clip.duration
	return end + cycle * (floorf((from - end) / cycle) + 1.0)


## The names of the events that a clip passes from one elapsed time, inclusive, to another.
func events(clip: Dictionary, from: float, to: float) -> Array:
	var names := []
	for event in clip.events:
		var passes := 0 if event.time > clip.duration + 1e-4 else _passes(clip, event.time, from, to)
		if clip.loop == "ping-pong" and event.time > 0.0 and event.time < clip.duration:
			passes += _passes(clip, 2.0 * clip.duration - event.time, from, to)
		for _each in passes:
			names.append(event.name)
	return names


# The frame within a clip, with its fraction. Frames lie evenly from each knot to the next.
func _frame_at(clip: Dictionary, seconds: float) -> float:
	var knots: Array = clip.get("knots", [0.0, 0.0, clip.duration, clip.frames - 1])
	var at := 0
	while at + 4 < knots.size() and knots[at + 2] <= seconds:
		at += 2
	return lerpf(knots[at + 1], knots[at + 3], clampf((seconds - knots[at]) / maxf(knots[at + 2] - knots[at], 1e-9), 0.0, 1.0))


# 0 for a clip that does not repeat.
func _cycle_of(clip: Dictionary) -> float:
	if clip.loop == "once":
		return 0.0
	return clip.period if clip.loop == "loop" else 2.0 * clip.duration


func _passes(clip: Dictionary, at: float, from: float, to: float) -> int:
	var way := -1.0 if to < from else 1.0
	var cycle := _cycle_of(clip)
	if cycle <= 0.0:
		return int(way * from <= way * at and way * at < way * to)
	return ceili(way * (to - at) / cycle) - ceili(way * (from - at) / cycle)
