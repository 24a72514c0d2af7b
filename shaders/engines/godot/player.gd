@tool
extends Node3D
## Plays the Boneless export beside this script, as one mesh or as a MultiMesh.
##
## Written by Boneless; exporting again replaces it. Each call takes an instance's index first.

signal clip_event(index: int, event: String)

# Where each value lies in an instance's record.
const PLAY := 0
const FADE_START := 3
const PREVIOUS := 4
const FADE_SECONDS := 7
const TRIGGER := 8
const SEED := 11
const PARAMETERS := 12
const ALL_ZONES := 0xFFFFFFFF

## Above 1, they start out in rows. A skeletal export is always one.
@export_range(1, 100000) var count := 1:
	set(value):
		count = value
		if is_node_ready():
			_build()
## Where the first LOD begins. Each further one begins twice as far away.
@export var lod_distance := 15.0

## The clock that start times count on, in seconds.
var time := 0.0
var manifest: Dictionary
## A skeletal export's own player, which play() and cross_fade() drive.
var animation_player: AnimationPlayer

var _stride := 0
var _records := PackedFloat32Array()
var _texture: ImageTexture
var _is_stale := false
var _materials := {}
var _children: Array[Node] = []
var _multimeshes: Array[MultiMesh] = []


func _ready() -> void:
	manifest = load(get_script().resource_path.get_basename() + ".boneless.json").data
	_build()


func _process(delta: float) -> void:
	var before := time
	time += delta
	if _is_stale:
		_texture.update(_records_image())
		_is_stale = false
	for material in _materials.values():
		material.set_shader_parameter("boneless_time", time)
	if not clip_event.get_connections().is_empty():
		for index in count:
			_send_events(index, before)


## The offset is the time in the clip to start from. A speed of 0 holds it.
func play(index: int, clip: String, speed := 1.0, offset := 0.0) -> void:
	cross_fade(index, clip, 0.0, speed, offset)


func cross_fade(index: int, clip: String, seconds: float, speed := 1.0, offset := 0.0) -> void:
	var found := _index_of(manifest.clips, clip)
	if found < 0:
		return
	_write(index, PREVIOUS, [_read(index, PLAY), _read(index, PLAY + 1), _read(index, PLAY + 2), maxf(seconds, 0.0)])
	_write(index, PLAY, _started(manifest.clips[found], speed, offset) + [time if seconds > 0.0 else 1.0])
	if animation_player != null and animation_player.has_animation(clip):
		var modes := {"once": Animation.LOOP_NONE, "loop": Animation.LOOP_LINEAR, "ping-pong": Animation.LOOP_PINGPONG}
		animation_player.get_animation(clip).loop_mode = modes[manifest.clips[found].loop]
		animation_player.play(clip, maxf(seconds, 0.0), speed)
		animation_player.seek(offset)


## Plays a clip of the parts once: over the baked clip, if there is one.
func trigger(index: int, clip: String, speed := 1.0) -> void:
	var triggers := _painted("triggers")
	if triggers.is_empty():
		play(index, clip, speed)
	elif _index_of(triggers, clip) >= 0:
		_write(index, TRIGGER, _started(triggers[_index_of(triggers, clip)], speed, 0.0))


func set_parameter(index: int, parameter: String, value: float) -> void:
	var found := _index_of(_painted("parameters"), parameter)
	if found >= 0:
		_write(index, PARAMETERS + found, [value])


## From 1 to 16777215, so that variations stay the same when it moves; or 0 to go by its place.
func set_seed(index: int, value: int) -> void:
	_write(index, SEED, [value])


## Shows these garments alone, and hides what they cover.
func wear(index: int, garments: Array) -> void:
	var layers := _painted("layers")
	for layer in layers.size():
		var mask: int = 0 if layer == 0 or layers[layer].name in garments else ALL_ZONES
		for garment in layers:
			for cover in garment.get("hides", []):
				if garment.name in garments and cover.layer == layers[layer].name:
					for zone in cover.zones:
						mask |= 1 << int(zone)
		_write(index, PARAMETERS + _painted("parameters").size() + 2 * layer, [mask & 0xFFFF, mask >> 16])


## In this node's space. For a count above 1.
func place(index: int, placement: Transform3D) -> void:
	for multimesh in _multimeshes:
		multimesh.set_instance_transform(index, placement)


## In the instance's own space.
func socket(index: int, socket_name: String) -> Transform3D:
	var found := _index_of(manifest.sockets, socket_name)
	if found < 0:
		return Transform3D()
	var seconds := _read(index, FADE_SECONDS)
	var weight := clampf((time - _read(index, FADE_START)) / seconds, 0.0, 1.0) if seconds > 0.0 else 1.0
	var track: Dictionary = manifest.sockets[found]
	return _socket_at(track, _frames(index, PREVIOUS)).interpolate_with(_socket_at(track, _frames(index, PLAY)), weight)


## How far the current clip has travelled since its start, over all its loops.
func root_motion(index: int) -> Vector3:
	if manifest.root_motion == null:
		return Vector3.ZERO
	var clip := _clip_of(index, PLAY)
	var frames := _frames(index, PLAY)
	var from := _vector_at(manifest.root_motion, frames[0])
	var to := _vector_at(manifest.root_motion, frames[1])
	if _read(index, PLAY + 2) == 0.0 or clip.duration <= 0.0 or clip.loop != "loop":
		return from.lerp(to, frames[2])
	var lap: Vector3 = _vector_at(manifest.root_motion, int(clip.first_frame + clip.frames) - 1) * clip.period / clip.duration
	return from.lerp(lap if frames[1] < frames[0] else to, frames[2]) + lap * floorf(_elapsed(index, PLAY, time) / clip.period)


func _painted(key: String) -> Array:
	return [] if manifest.paint == null else manifest.paint.get(key, [])


func _index_of(things: Array, wanted: String) -> int:
	for index in things.size():
		if things[index].name == wanted:
			return index
	push_error("Boneless: %s has nothing of that kind named \"%s\"." % [manifest.name, wanted])
	return -1


func _started(clip: Dictionary, speed: float, offset: float) -> Array:
	return [clip.number, offset if speed == 0.0 else time - offset / speed, speed]


func _read(index: int, slot: int) -> float:
	return _records[index * _stride + slot]


func _write(index: int, slot: int, values: Array) -> void:
	for offset in values.size():
		_records[index * _stride + slot + offset] = values[offset]
	_is_stale = true


func _clip_of(index: int, slot: int) -> Dictionary:
	for clip in manifest.clips:
		if clip.number == _read(index, slot):
			return clip
	return manifest.clips[0]


func _elapsed(index: int, slot: int, at: float) -> float:
	var speed := _read(index, slot + 2)
	return _read(index, slot + 1) if speed == 0.0 else (at - _read(index, slot + 1)) * speed


# The two frames that the shader blends, and how far between them.
func _frames(index: int, slot: int) -> Array:
	var clip := _clip_of(index, slot)
	var elapsed := _elapsed(index, slot, time)
	var seconds := clampf(elapsed, 0.0, clip.duration)
	if _read(index, slot + 2) != 0.0 and clip.duration > 0.0 and clip.loop != "once":
		seconds = fposmod(elapsed, clip.period) if clip.loop == "loop" else pingpong(elapsed, clip.duration)
	var last := int(clip.first_frame + clip.frames) - 1
	var smoothness := 0.0 if clip.stepped else 1.0
	if seconds >= clip.duration:
		return [last, int(clip.first_frame), smoothness * (seconds - clip.duration) / maxf(clip.period - clip.duration, 1e-9)]
	var frame: float = clip.first_frame + seconds / clip.duration * (clip.frames - 1)
	var first := mini(int(frame + 0.001), last)
	return [first, mini(first + 1, last), smoothness * maxf(frame - first, 0.0)]


func _vector_at(numbers: Array, frame: int) -> Vector3:
	return Vector3(numbers[3 * frame], numbers[3 * frame + 1], numbers[3 * frame + 2])


func _socket_at(track: Dictionary, frames: Array) -> Transform3D:
	var ends: Array[Transform3D] = []
	for frame in frames.slice(0, 2):
		var turn: Array = track.rotations.slice(4 * frame, 4 * frame + 4)
		ends.append(Transform3D(Basis(Quaternion(turn[0], turn[1], turn[2], turn[3])), _vector_at(track.positions, frame)))
	return ends[0].interpolate_with(ends[1], frames[2])


# How often a clip passes a time while it plays from one elapsed time, inclusive, to another.
func _passes(clip: Dictionary, at: float, from: float, to: float) -> int:
	var way := -1.0 if to < from else 1.0
	var cycle: float = clip.period if clip.loop == "loop" else 2.0 * clip.duration
	if clip.loop == "once" or cycle <= 0.0:
		return int(way * from <= way * at and way * at < way * to)
	return ceili(way * (to - at) / cycle) - ceili(way * (from - at) / cycle)


func _send_events(index: int, before: float) -> void:
	var clip := _clip_of(index, PLAY)
	# A start time is kept in 32 bits, which may put it a little before the moment of the call.
	var from := _elapsed(index, PLAY, PackedFloat32Array([before])[0])
	var to := _elapsed(index, PLAY, PackedFloat32Array([time])[0])
	for event in clip.events:
		var passes := 0 if event.time > clip.duration + 1e-4 else _passes(clip, event.time, from, to)
		if clip.loop == "ping-pong" and event.time > 0.0 and event.time < clip.duration:
			passes += _passes(clip, 2.0 * clip.duration - event.time, from, to)
		for _each in passes:
			clip_event.emit(index, event.name)


func _beside(file: String) -> Resource:
	return load(get_script().resource_path.get_base_dir().path_join(file))


func _records_image() -> Image:
	var side := roundi(sqrt(_records.size()))
	return Image.create_from_data(side, side, false, Image.FORMAT_RF, _records.to_byte_array())


func _material(number: int, layer: int) -> ShaderMaterial:
	var key := Vector2i(number, layer)
	if not _materials.has(key):
		var material: ShaderMaterial = _beside("%s_%s.tres" % [manifest.name, manifest.materials[number].id]).duplicate()
		material.set_shader_parameter("boneless_records", _texture)
		material.set_shader_parameter("boneless_layer", layer)
		if manifest.texture != null:
			material.set_shader_parameter("boneless_motion", _beside(manifest.texture.file))
		_materials[key] = material
	return _materials[key]


func _build() -> void:
	for child in _children:
		child.queue_free()
	_children.clear()
	_multimeshes.clear()
	_materials.clear()
	_stride = PARAMETERS + _painted("parameters").size() + 2 * _painted("layers").size()
	var side := ceili(sqrt(count * _stride))
	_records.resize(side * side)
	_records.fill(0.0)
	_texture = ImageTexture.create_from_image(_records_image())
	for file in manifest.meshes:
		if manifest.mode != "skeletal":
			_add_mesh(file)
		elif file.lod == 0:
			_add_skeletal(file)

	_write(0, PARAMETERS, _painted("parameters").map(func(parameter): return parameter.default))
	wear(0, _painted("layers").map(func(layer): return layer.name))
	var first := Array(_records.slice(0, _stride))
	var row := ceili(sqrt(count))
	for index in count:
		_write(index, 0, first)
		play(index, manifest.clips[0].name, 1.0, fmod(index * 0.618, 1.0) * manifest.clips[0].duration)
		place(index, Transform3D(Basis(), Vector3(index % row, 0, floorf(float(index) / row)) * _bounds().size))


# Over all frames and driver extremes.
func _bounds() -> AABB:
	return AABB(_vector_at(manifest.bounds.min, 0), Vector3.ZERO).expand(_vector_at(manifest.bounds.max, 0))


func _add_mesh(file: Dictionary) -> void:
	var scene: Node = _beside(file.file).instantiate()
	var source: MeshInstance3D = scene if scene is MeshInstance3D else scene.find_children("*", "MeshInstance3D")[0]
	var mesh: ArrayMesh = source.mesh.duplicate()
	scene.free()
	mesh.custom_aabb = _bounds()
	for slot in mesh.get_surface_count():
		mesh.surface_set_material(slot, _material(int(file.materials[slot]), int(file.layer)))
	var node: GeometryInstance3D
	if count == 1:
		node = MeshInstance3D.new()
		node.set("mesh", mesh)
	else:
		var multimesh := MultiMesh.new()
		multimesh.transform_format = MultiMesh.TRANSFORM_3D
		multimesh.mesh = mesh
		multimesh.instance_count = count
		_multimeshes.append(multimesh)
		node = MultiMeshInstance3D.new()
		node.set("multimesh", multimesh)
	node.visibility_range_begin = 0.0 if file.lod == 0 else lod_distance * pow(2.0, file.lod - 1)
	node.visibility_range_end = 0.0 if file.lod == manifest.meshes.back().lod else lod_distance * pow(2.0, file.lod)
	_adopt(node)


# The model keeps its skeleton and its AnimationPlayer. Its materials are named for their layers.
func _add_skeletal(file: Dictionary) -> void:
	var scene: Node = _beside(file.file).instantiate()
	for node in scene.find_children("*", "MeshInstance3D"):
		for slot in node.mesh.get_surface_count():
			for number in manifest.materials.size():
				if manifest.materials[number].id == node.mesh.surface_get_material(slot).resource_name:
					node.set_surface_override_material(slot, _material(number, int(manifest.materials[number].layer)))
	animation_player = scene.find_child("AnimationPlayer") as AnimationPlayer
	_adopt(scene)


# Internal, so that it stays apart from the user's own children.
func _adopt(node: Node) -> void:
	_children.append(node)
	add_child(node, false, Node.INTERNAL_MODE_BACK)
