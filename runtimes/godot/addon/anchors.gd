@tool
extends RefCounted
## Finds what hangs on the instances' bones: sockets, and the capsules that a ray hits.

const BonelessAsset := preload("asset.gd")
const BonelessParts := preload("parts.gd")
const BonelessPlaces := preload("places.gd")
const BonelessPlayback := preload("playback.gd")
const BonelessPose := preload("pose.gd")
const BonelessRay := preload("ray.gd")
const BonelessRecords := preload("records.gd")
const BonelessWind := preload("wind.gd")

var _asset: BonelessAsset
var _playback: BonelessPlayback
var _places: BonelessPlaces


func _init(asset: BonelessAsset, playback: BonelessPlayback, places: BonelessPlaces) -> void:
	_asset = asset
	_playback = playback
	_places = places


## `space` is the node's place in the world.
func socket(index: int, track: Dictionary, time: float, space: Transform3D) -> Transform3D:
	var pose := BonelessPose.new(_asset, _playback, index, time).socket(track)
	if _asset.painted("parts").is_empty():
		return pose
	var records := _playback.records
	var parts := _parts_of(index, space)
	parts.time = time
	parts.wind = BonelessWind.at(space * _places.transforms[index], time)
	parts.parameters = records.numbers_from(index, BonelessRecords.PARAMETERS, _asset.painted("parameters").size())
	var is_carried: bool = _asset.manifest.mode != "parts"
	var weight := records.weight(index, time)
	var weights := {BonelessRecords.TRIGGER: 1.0} if is_carried else {BonelessRecords.PREVIOUS: 1.0 - weight, BonelessRecords.PLAY: weight}
	for slot: int in weights:
		var cue := records.cue(index, slot)
		parts.cues.append(Vector4(cue.x, cue.y, cue.z, weights[slot]))
	pose = parts.moved(track, pose, is_carried)
	pose.origin *= _size_of(parts)
	return pose


func raycast(origin: Vector3, direction: Vector3, max_distance: float, time: float, space: Transform3D) -> Dictionary:
	var capsules := _asset.list("capsules")
	if capsules.is_empty() or direction == Vector3.ZERO or space.basis.determinant() == 0.0:
		return {}
	var hit := {}
	var nearest := minf(max_distance, 1e30)
	var in_node := BonelessRay.new(space.affine_inverse(), origin, direction)
	# A capsule may stand out of the mesh's bounds.
	var radius: float = _places.radius + 2.0 * capsules.map(func(capsule): return capsule.radius).max()
	for index in _places.centres.size():
		if in_node.to_sphere(_places.centres[index], radius * _places.scales[index]) > nearest or _places.transforms[index].basis.determinant() == 0.0:
			continue
		var placement := space * _places.transforms[index].scaled_local(Vector3.ONE * _size_of(_parts_of(index, space)))
		var ray := BonelessRay.new(placement.affine_inverse(), origin, direction)
		var pose := BonelessPose.new(_asset, _playback, index, time)
		for capsule: Dictionary in capsules:
			var joint := pose.joint(int(capsule.joint))
			var distance := ray.to_capsule(joint * BonelessAsset.vector_at(capsule.from), joint * BonelessAsset.vector_at(capsule.to), capsule.radius)
			if distance < nearest or (distance == nearest and hit.is_empty()):
				nearest = distance
				hit = {"index": index, "capsule": capsule.name, "distance": distance, "point": origin + direction.normalized() * distance}
	return hit


func _parts_of(index: int, space: Transform3D) -> BonelessParts:
	var parts := BonelessParts.new()
	parts.instance_seed = int(_playback.records.read(index, BonelessRecords.SEED))
	if parts.instance_seed == 0:
		parts.seed_by(space * _places.transforms[index].origin)
	return parts


func _size_of(parts: BonelessParts) -> float:
	var paint: Variant = _asset.manifest.get("paint")
	return 1.0 if paint == null else 1.0 + paint.get("variation", {}).get("scale", 0.0) * parts.random(0)
