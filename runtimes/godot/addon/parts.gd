@tool
extends RefCounted
## Moves one instance's sockets as the shader's parts move the surface beneath them.

const BonelessWind := preload("wind.gd")

const ALL_BITS := 0xFFFFFFFF

var time := 0.0
var instance_seed := 0
## In the instance's own space.
var wind := Vector3.ZERO
var parameters := PackedFloat32Array()
## Each is a clip's number, its start time, its speed and its weight.
var cues: Array[Vector4] = []


## The seed that the shader gives an instance that has none, from its place in the world.
func seed_by(place: Vector3) -> void:
	var bits := 0
	for axis in 3:
		bits = _scramble(bits + floori(place[axis] * 64.0 + 0.37))
	instance_seed = bits >> 8


## From -1 to 1.
func random(salt: int) -> float:
	return 0.0 if instance_seed == 0 else _signed_share(_scramble(instance_seed) + salt)


## `on_track` counts only if baked motion carries the parts.
func moved(socket: Dictionary, on_track: Transform3D, is_carried: bool) -> Transform3D:
	if not socket.has("motions"):
		return on_track
	var turn: Array = socket.rest_rotation
	var rest := Transform3D(Basis(Quaternion(turn[0], turn[1], turn[2], turn[3])), _vector(socket.rest_position))
	var pose := rest
	for motion in socket.motions:
		var amount: float = motion.offset + motion.amplitude * _parameter(motion.amplitude_parameter, 1.0) * _signal_of(motion)
		var pivot := _vector(motion.pivot)
		var axis := _vector(motion.axis).normalized()
		match motion.kind:
			"turn":
				pose = pose.translated(-pivot).rotated(axis, deg_to_rad(amount)).translated(pivot)
			"wind":
				var bend: Vector3 = BonelessWind.turn(axis, wind, motion.offset, motion.amplitude, _signal_of(motion)) * motion.weight
				if not bend.is_zero_approx():
					pose = pose.translated(-pivot).rotated(bend.normalized(), deg_to_rad(bend.length())).translated(pivot)
			"slide":
				pose.origin += axis * amount
			"scale":
				pose.origin += (pose.origin - pivot) * maxf(amount, -1.0)
			"stretch":
				pose.origin += axis * (pose.origin - pivot).dot(axis) * maxf(amount, -1.0)
	return on_track * rest.inverse() * pose if is_carried else pose


func _signal_of(motion: Dictionary) -> float:
	if motion.driver == "parameter":
		return clampf(motion.response[0] * _parameter(motion.parameter, 0.0) + motion.response[1], motion.response[2], motion.response[3])
	var rate: float = motion.rate * _parameter(motion.speed_parameter, 1.0) * (1.0 + motion.rate_variation * random(int(motion.salt)))
	var shift: float = motion.shift + motion.shift_variation * random(int(motion.salt) + 1)
	var cycles := rate * _parameter(motion.time_parameter, time) + shift
	if motion.driver != "curve":
		return _wave(motion.driver, cycles)
	if motion.clip < 0:
		return _curve_at(motion.curve, fposmod(cycles, 1.0) if motion.time_parameter < 0 else cycles)
	var sum := 0.0
	for cue in cues:
		var seconds := cue.y if cue.z == 0.0 else (time - cue.y) * cue.z
		if cue.z != 0.0 and motion.repeat != 0.0:
			seconds = fposmod(seconds, motion.repeat) if motion.repeat > 0.0 else pingpong(seconds, -motion.repeat)
		if cue.x == motion.clip:
			sum += cue.w * _curve_at(motion.curve, rate * seconds + shift)
	return sum


func _wave(driver: String, cycles: float) -> float:
	match driver:
		"sine":
			return sin(TAU * cycles)
		"triangle":
			return 1.0 - 4.0 * absf(fposmod(cycles + 0.25, 1.0) - 0.5)
		"square":
			return 1.0 if fposmod(cycles, 1.0) < 0.5 else -1.0
		"saw":
			return 2.0 * fposmod(cycles + 0.5, 1.0) - 1.0
		"noise":
			var cell := floori(2.0 * cycles)
			return lerpf(_signed_share(cell + 1), _signed_share(cell + 2), smoothstep(0.0, 1.0, 2.0 * cycles - cell))
	return cycles


func _curve_at(samples: Array, share: float) -> float:
	var place := clampf(share, 0.0, 1.0) * (samples.size() - 1)
	var whole := mini(int(place), samples.size() - 2)
	return lerpf(samples[whole], samples[whole + 1], place - whole)


func _parameter(index: float, fallback: float) -> float:
	return fallback if index < 0.0 else parameters[int(index)]


func _vector(numbers: Array) -> Vector3:
	return Vector3(numbers[0], numbers[1], numbers[2])


func _scramble(bits: int) -> int:
	bits &= ALL_BITS
	bits = ((bits ^ (bits >> 16)) * 2146121005) & ALL_BITS
	bits = ((bits ^ (bits >> 15)) * 1935289751) & ALL_BITS
	return bits ^ (bits >> 16)


func _signed_share(bits: int) -> float:
	return (_scramble(bits) >> 8) / 8388608.0 - 1.0
