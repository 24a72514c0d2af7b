@tool
extends RefCounted
## A ray in some space. Its distances stay those of the world, whatever that space's scale.

var _origin: Vector3
var _direction: Vector3
# The length in this space of one unit of distance.
var _pace: float


func _init(into_space: Transform3D, origin: Vector3, direction: Vector3) -> void:
	var step := into_space.basis * direction.normalized()
	_origin = into_space * origin
	_direction = step.normalized()
	_pace = step.length()


## Each gives INF for a miss, and 0 from inside.
func to_sphere(centre: Vector3, radius: float) -> float:
	return _to_round(_origin - centre, _direction, radius)


func to_capsule(from: Vector3, to: Vector3, radius: float) -> float:
	var to_ends := minf(to_sphere(from, radius), to_sphere(to, radius))
	var axis := (to - from).normalized()
	var offset := _origin - from
	var to_side := _to_round(offset - axis * offset.dot(axis), _direction - axis * _direction.dot(axis), radius)
	if to_side >= to_ends:
		return to_ends
	var along := (offset + _direction * to_side * _pace).dot(axis)
	return to_side if along >= 0.0 and along <= from.distance_to(to) else to_ends


# Until the offset, moving by `step`, is no longer than the radius.
func _to_round(offset: Vector3, step: Vector3, radius: float) -> float:
	if offset.length_squared() <= radius * radius:
		return 0.0
	var closing := -offset.dot(step)
	if closing <= 0.0:
		return INF
	var nearest := closing / step.length_squared()
	var inside := radius * radius - (offset + step * nearest).length_squared()
	return INF if inside < 0.0 else (nearest - sqrt(inside / step.length_squared())) / _pace
