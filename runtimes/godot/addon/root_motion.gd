@tool
extends RefCounted
## How far a clip has travelled and turned since its start, over all its loops.

const BonelessAsset := preload("asset.gd")
const BonelessClips := preload("clips.gd")

var travel: Vector3
## In radians about +Y.
var turn: float

var _travels: Array
var _turns: Array


func _init(asset: BonelessAsset, clips: BonelessClips, cue: Vector3, time: float) -> void:
	_travels = asset.list("root_motion")
	_turns = asset.list("root_turn")
	var clip := clips.numbered(cue.x)
	var frames := clips.frames(cue, time)
	var is_looping: bool = cue.z != 0.0 and clip.duration > 0.0 and clip.loop == "loop"
	var lap: Vector4 = _at(int(clip.first_frame + clip.frames) - 1) * clip.period / clip.duration if is_looping else Vector4.ZERO
	var laps := floorf(BonelessClips.elapsed(cue, time) / clip.period) if is_looping else 0.0
	var within := _at(frames[0]).lerp(lap if is_looping and frames[1] < frames[0] else _at(frames[1]), frames[2])
	travel = _travel_of_laps(lap, laps) + Vector3(within.x, within.y, within.z).rotated(Vector3.UP, laps * lap.w)
	turn = laps * lap.w + within.w


# The travel, and then the turn.
func _at(frame: int) -> Vector4:
	var place := Vector3.ZERO if _travels.is_empty() else BonelessAsset.vector_at(_travels, frame)
	return Vector4(place.x, place.y, place.z, 0.0 if _turns.is_empty() else _turns[frame])


# Each lap is turned by those before it, so on the ground they are chords of one circle.
func _travel_of_laps(lap: Vector4, laps: float) -> Vector3:
	var half := 0.5 * wrapf(lap.w, -PI, PI)
	var length := laps if absf(half) < 1e-9 else sin(laps * half) / sin(half)
	return Vector3(lap.x, 0.0, lap.z).rotated(Vector3.UP, (laps - 1.0) * half) * length + Vector3.UP * lap.y * laps
