@tool
extends RefCounted
## One instance's joints and sockets at one time, blended as its mesh is. All are in the instance's own space.

const BonelessAsset := preload("asset.gd")
const BonelessLayer := preload("layer.gd")
const BonelessPlayback := preload("playback.gd")
const BonelessRecords := preload("records.gd")

var _joints: Array
var _is_exact: bool
var _previous: Array
var _play: Array
var _weight: float
# Each has the layer, its weight, its frames and those of its clip's start.
var _layers := []
var _posed := {-1: Transform3D()}


func _init(asset: BonelessAsset, playback: BonelessPlayback, index: int, time: float) -> void:
	_joints = asset.list("joints")
	_is_exact = playback.is_exact
	_previous = playback.clips.frames(playback.records.cue(index, BonelessRecords.PREVIOUS), time)
	_play = playback.clips.frames(playback.records.cue(index, BonelessRecords.PLAY), time)
	_weight = playback.records.weight(index, time)
	for layer: BonelessLayer in playback.layers_of(index):
		if layer.weight(time) > 0.0:
			var start := playback.clips.frames(Vector3(layer.cue.x, 0.0, 0.0), time)
			_layers.append({"layer": layer, "weight": layer.weight(time), "frames": playback.clips.frames(layer.cue, time), "start": start})


func socket(track: Dictionary) -> Transform3D:
	var holder: int = -1 if track.get("joint") == null else int(track.joint)
	return _blended(track, holder, holder)


func joint(number: int) -> Transform3D:
	if not _posed.has(number):
		_posed[number] = _blended(_joints[number], int(_joints[number].parent), number)
	return _posed[number]


func _blended(track: Dictionary, parent: int, masked_as: int) -> Transform3D:
	if _weight == 1.0 and _layers.is_empty():
		return _at(track, _play)
	if not _is_exact:
		return _at(track, _previous).interpolate_with(_at(track, _play), _weight)
	var local := _local(track, parent, _previous).interpolate_with(_local(track, parent, _play), _weight)
	for over: Dictionary in _layers:
		if not over.layer.moves(masked_as):
			continue
		var layered := _local(track, parent, over.frames)
		local = _added(local, _local(track, parent, over.start), layered, over.weight) if over.layer.is_additive else local.interpolate_with(layered, over.weight)
	return joint(parent) * local


func _added(local: Transform3D, from: Transform3D, to: Transform3D, weight: float) -> Transform3D:
	var turn := Quaternion().slerp((from.basis.transposed() * to.basis).get_rotation_quaternion(), weight)
	return Transform3D(local.basis * Basis(turn), local.origin + weight * (to.origin - from.origin))


func _local(track: Dictionary, parent: int, frames: Array) -> Transform3D:
	return _at(track, frames) if parent < 0 else _at(_joints[parent], frames).inverse() * _at(track, frames)


func _at(track: Dictionary, frames: Array) -> Transform3D:
	var turn := _turn_at(track.rotations, frames[0]).slerp(_turn_at(track.rotations, frames[1]), frames[2])
	return Transform3D(Basis(turn), BonelessAsset.vector_at(track.positions, frames[0]).lerp(BonelessAsset.vector_at(track.positions, frames[1]), frames[2]))


func _turn_at(numbers: Array, frame: int) -> Quaternion:
	return Quaternion(numbers[4 * frame], numbers[4 * frame + 1], numbers[4 * frame + 2], numbers[4 * frame + 3]).normalized()
