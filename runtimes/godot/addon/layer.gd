@tool
extends RefCounted
## A clip that plays over an instance's own, on some of its joints.

const ALL_JOINTS := Vector2i(0, 1000000)

var cue := Vector3.ZERO
var is_additive := false
## From the first, up to but not including the second.
var joints := ALL_JOINTS
## The time at which a cleared layer has faded out.
var end := -INF

# From, to, the start of the fade, and its length.
var _fade := Vector4.ZERO


func weight(time: float) -> float:
	return lerpf(_fade.x, _fade.y, clampf((time - _fade.z) / _fade.w, 0.0, 1.0)) if _fade.w > 0.0 else _fade.y


func fade_to(wanted: float, time: float, seconds: float) -> void:
	_fade = Vector4(weight(time), clampf(wanted, 0.0, 1.0), time, maxf(seconds, 0.0))


## The time from which it moves nothing.
func shows_until() -> float:
	return INF if _fade.y > 0.0 else _fade.z + _fade.w


## A socket that hangs from no joint has the joint -1.
func moves(joint: int) -> bool:
	return joints == ALL_JOINTS or (joints.x <= joint and joint < joints.y)


## The shader's `play` and `weight`.
func numbers() -> Array:
	return [cue.x, cue.y, cue.z, float(is_additive), _fade.x, _fade.y, _fade.z, _fade.w]
