@tool
extends Node3D
## Plays a Boneless export, as one mesh or as a MultiMesh. A script that extends this says which export.
##
## Written by Boneless, which replaces it. Each call takes an instance's index first.

signal clip_event(index: int, event: String)

# Where each value lies in an instance's record.
const PLAY := {{AT_CLIP}}
const FADE_START := {{AT_FADE_START}}
const PREVIOUS := {{AT_PREVIOUS_CLIP}}
const FADE_SECONDS := {{AT_FADE_SECONDS}}
const TRIGGER := {{AT_TRIGGER_CLIP}}
const SEED := {{AT_SEED}}
const PARAMETERS := {{AT_PARAMETERS}}
const ALL_ZONES := 0xFFFFFFFF
# Marks the children that _build() makes.
const BUILT := &"boneless_built"

# Import options that matter: the values that are safe, what any other does, and the remedy.
const TEXTURE_OPTIONS := {
	"compress/mode": [[0, 3], "is compressed, which scrambles the motion", "set Compress > Mode to Lossless"],
	"detect_3d/compress_to": [[0], "will be compressed once it is drawn", "set Detect 3D > Compress To to Disabled"],
	"mipmaps/generate": [[false], "has mipmaps, which are never read", "turn Mipmaps > Generate off"],
	"process/fix_alpha_border": [[false], "may have texels rewritten where alpha is low", "turn Fix Alpha Border off"],
	"process/premult_alpha": [[false], "is multiplied by its alpha", "turn Premult Alpha off"],
	"process/normal_map_invert_y": [[false], "has its green inverted", "turn Normal Map Invert Y off"],
	"process/hdr_as_srgb": [[false], "is converted as if it held colours", "turn HDR as sRGB off"],
	"process/hdr_clamp_exposure": [[false], "has its large values clamped", "turn HDR Clamp Exposure off"],
}
const MESH_OPTIONS := {
	"nodes/root_scale": [[1.0], "is scaled, and its motion is not", "set Root Scale to 1 (scale the node instead)"],
	"meshes/generate_lods": [[false], "has LODs made without regard to its motion", "turn Generate LODs off"],
	"meshes/light_baking": [[0, 1, 3], "has its second UV set replaced for lightmaps", "set Light Baking to Disabled"],
}

## Above 1, they start out in rows. A skeletal export is always one.
@export_range(1, 100000) var count := 1:
	set(value):
		count = maxi(value, 1)
		if is_node_ready() and not manifest.is_empty():
			_build()
## Where the first LOD begins. Each further one begins twice as far away.
@export var lod_distance := 15.0

## The clock that start times count on, in seconds.
var time := 0.0
var manifest: Dictionary
## A skeletal export's own player, which play() and cross_fade() drive.
var animation_player: AnimationPlayer

# The paths of the manifests whose import has been checked.
static var _checked_exports := {}

var _faults := PackedStringArray()
var _loaded := {}
var _instances := 1
var _stride := 0
var _records := PackedFloat32Array()
var _texture: ImageTexture
var _is_stale := false
var _materials := {}
var _multimeshes: Array[MultiMesh] = []


func _ready() -> void:
	_load_export()


func _process(delta: float) -> void:
	if manifest.is_empty():
		return
	var before := time
	time += delta
	_send_time()
	if not clip_event.get_connections().is_empty():
		for index in _instances:
			_send_events(index, before)


func _get_configuration_warnings() -> PackedStringArray:
	return _faults


## The offset is the time in the clip to start from. A speed of 0 holds it.
func play(index: int, clip: String, speed := 1.0, offset := 0.0) -> void:
	cross_fade(index, clip, 0.0, speed, offset)


func cross_fade(index: int, clip: String, seconds: float, speed := 1.0, offset := 0.0) -> void:
	var found := _index_of(manifest.get("clips", []), clip)
	if found < 0:
		return
	_write(index, PREVIOUS, [_read(index, PLAY), _read(index, PLAY + 1), _read(index, PLAY + 2), maxf(seconds, 0.0)])
	_write(index, PLAY, _started(manifest.clips[found], speed, offset) + [time if seconds > 0.0 else 1.0])
	var animation := _animation_of(clip)
	if animation != "":
		var modes := {"once": Animation.LOOP_NONE, "loop": Animation.LOOP_LINEAR, "ping-pong": Animation.LOOP_PINGPONG}
		animation_player.get_animation(animation).loop_mode = modes[manifest.clips[found].loop]
		animation_player.play(animation, maxf(seconds, 0.0), speed)
		animation_player.seek(offset)


## Plays a clip of the parts once: over the baked clip, if there is one. Any other clip plays as with play().
func trigger(index: int, clip: String, speed := 1.0) -> void:
	for candidate in _painted("triggers"):
		if candidate.name == clip:
			_write(index, TRIGGER, _started(candidate, speed, 0.0))
			return
	play(index, clip, speed)


func set_parameter(index: int, parameter: String, value: float) -> void:
	var found := _index_of(_painted("parameters"), parameter)
	if found >= 0:
		_write(index, PARAMETERS + found, [value])


## From 1 to 16777215, so that variations stay the same when it moves; or 0 to go by its place.
func set_seed(index: int, value: int) -> void:
	if _has_export():
		_write(index, SEED, [value])


## Shows these garments alone, and hides what they cover.
func wear(index: int, garments: Array) -> void:
	var layers := _painted("layers")
	if garments.any(func(garment): return _index_of(layers, garment) < 0):
		return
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
	var found := _index_of(manifest.get("sockets", []), socket_name)
	if found < 0:
		return Transform3D()
	var seconds := _read(index, FADE_SECONDS)
	var weight := clampf((time - _read(index, FADE_START)) / seconds, 0.0, 1.0) if seconds > 0.0 else 1.0
	var track: Dictionary = manifest.sockets[found]
	var pose := _socket_at(track, _frames(index, PREVIOUS)).interpolate_with(_socket_at(track, _frames(index, PLAY)), weight)
	return pose if _painted("parts").is_empty() else _moved_by_parts(index, track, pose, weight)


## How far the current clip has travelled since its start, over all its loops.
func root_motion(index: int) -> Vector3:
	if manifest.get("root_motion") == null:
		return Vector3.ZERO
	var clip := _clip_of(index, PLAY)
	var frames := _frames(index, PLAY)
	var from := _vector_at(manifest.root_motion, frames[0])
	var to := _vector_at(manifest.root_motion, frames[1])
	if _read(index, PLAY + 2) == 0.0 or clip.duration <= 0.0 or clip.loop != "loop":
		return from.lerp(to, frames[2])
	var lap: Vector3 = _vector_at(manifest.root_motion, int(clip.first_frame + clip.frames) - 1) * clip.period / clip.duration
	return from.lerp(lap if frames[1] < frames[0] else to, frames[2]) + lap * floorf(_elapsed(index, PLAY, time) / clip.period)


## What Godot's import has done to the texture and the meshes that it should not have, each with its remedy.
func import_faults() -> PackedStringArray:
	var faults := PackedStringArray()
	if manifest.texture != null:
		faults.append_array(_texture_faults(manifest.texture.file))
	for file in manifest.meshes:
		faults.append_array(_mesh_faults(file.file))
	return faults


# Reading the image back would stall, and on some devices change its format, so only its import options tell of mipmaps.
func _texture_faults(file: String) -> PackedStringArray:
	var texture := _beside(file) as Texture2D
	if texture == null:
		return PackedStringArray([_missing(file)])
	var faults := _option_faults(file, TEXTURE_OPTIONS)
	if texture.get_width() != manifest.texture.width or texture.get_height() != manifest.texture.height:
		var sizes := [texture.get_width(), texture.get_height(), manifest.texture.width, manifest.texture.height]
		faults.append(_fault(file, "is %d x %d instead of %d x %d, so the wrong texels are read" % sizes, "set Size Limit to 0"))
	var wanted: int = Image.FORMAT_RGBA8
	if file.ends_with(".exr"):
		wanted = Image.FORMAT_RGBAF if manifest.encoding == "float" else Image.FORMAT_RGBAH
	var format: int = RenderingServer.texture_get_format(texture.get_rid())
	# A headless run has no format to report.
	if format != wanted and DisplayServer.get_name() != "headless":
		var cause := "has Image format %d instead of %d, so its numbers have changed" % [format, wanted]
		faults.append(_fault(file, cause, "set Compress > Mode to Lossless"))
	return faults


func _mesh_faults(file: String) -> PackedStringArray:
	var packed := _beside(file) as PackedScene
	if packed == null:
		return PackedStringArray([_missing(file)])
	var faults := _option_faults(file, MESH_OPTIONS)
	var scene := packed.instantiate()
	var formats := []
	for node in _mesh_nodes(scene):
		for slot in node.mesh.get_surface_count():
			formats.append(node.mesh.surface_get_format(slot))
	scene.free()
	if formats.any(func(format): return (format & Mesh.ARRAY_FLAG_COMPRESS_ATTRIBUTES) != 0):
		faults.append(_fault(file, "is compressed, which rounds its positions and UV sets", "turn Force Disable Compression on"))
	var first := int(manifest.channels.first_uv_set)
	for uv_set in range(first, first + int(manifest.channels.uv_sets)):
		if formats.is_empty() or not formats.all(func(format): return _holds(format, uv_set)):
			faults.append("%s lacks UV set %d as floats, so its vertices cannot find their data. Export again, and pass the file through no optimiser or editor." % [file, uv_set])
	return faults


# Godot names the first two UV sets, and packs the others in pairs.
func _holds(format: int, uv_set: int) -> bool:
	if uv_set < 2:
		return (format & (Mesh.ARRAY_FORMAT_TEX_UV << uv_set)) != 0
	var custom := (uv_set >> 1) - 1
	var kind: int = (format >> (Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT + custom * Mesh.ARRAY_FORMAT_CUSTOM_BITS)) & Mesh.ARRAY_FORMAT_CUSTOM_MASK
	var is_wide_enough := kind == Mesh.ARRAY_CUSTOM_RGBA_FLOAT or (kind == Mesh.ARRAY_CUSTOM_RG_FLOAT and uv_set % 2 == 0)
	return (format & (Mesh.ARRAY_FORMAT_CUSTOM0 << custom)) != 0 and is_wide_enough


# An exported game keeps no options, and so has no faults in them.
func _option_faults(file: String, options: Dictionary) -> PackedStringArray:
	var faults := PackedStringArray()
	var settings := ConfigFile.new()
	if settings.load(_path_of(file) + ".import") != OK:
		return faults
	for key in options:
		if settings.has_section_key("params", key) and settings.get_value("params", key) not in options[key][0]:
			faults.append(_fault(file, options[key][1], options[key][2]))
	return faults


func _fault(file: String, cause: String, remedy: String) -> String:
	return "%s %s. In the Import dock, %s, and reimport. If that was so already, export again." % [file, cause, remedy]


func _missing(file: String) -> String:
	return "%s is missing, or was imported as the wrong type. Copy the whole export, with its .import files." % file


# The name that the glTF importer gave a clip, or none. Where it reads name suffixes, it also drops those for looping.
func _animation_of(clip: String) -> String:
	if animation_player == null:
		return ""
	var imported := clip.validate_node_name().replace(",", "_").replace("[", "_")
	if not animation_player.has_animation(imported):
		imported = RegEx.create_from_string("(?i)[-_](?:loop_mode|loop|cycle)([0-9 _]*)$").sub(imported, "$1")
	return imported if animation_player.has_animation(imported) else ""


func _painted(key: String) -> Array:
	return [] if manifest.get("paint") == null else manifest.paint.get(key, [])


func _has_export() -> bool:
	if manifest.is_empty():
		push_error("Boneless: this node has nothing to play yet. Give it an asset, and call it once it is ready.")
	return not manifest.is_empty()


func _index_of(things: Array, wanted: String) -> int:
	if not _has_export():
		return -1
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
	if not _is_stale:
		_is_stale = true
		_send_records.call_deferred()


# Deferred, so that a change shows in its own frame, whatever the order of the nodes and even while the game is paused.
func _send_records() -> void:
	_is_stale = false
	_texture.update(_records_image())
	_send_time()


func _send_time() -> void:
	for material in _materials.values():
		material.set_shader_parameter("boneless_time", time)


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
	var frame: float = clip.first_frame + _frame_at(clip, seconds)
	var first := mini(int(frame + 0.001), last)
	return [first, mini(first + 1, last), smoothness * maxf(frame - first, 0.0)]


# The frame within a clip, with its fraction. Frames lie evenly from each knot to the next.
func _frame_at(clip: Dictionary, seconds: float) -> float:
	var knots: Array = clip.get("knots", [0.0, 0.0, clip.duration, clip.frames - 1])
	var at := 0
	while at + 4 < knots.size() and knots[at + 2] <= seconds:
		at += 2
	return lerpf(knots[at + 1], knots[at + 3], clampf((seconds - knots[at]) / maxf(knots[at + 2] - knots[at], 1e-9), 0.0, 1.0))


func _vector_at(numbers: Array, frame: int) -> Vector3:
	return Vector3(numbers[3 * frame], numbers[3 * frame + 1], numbers[3 * frame + 2])


func _socket_at(track: Dictionary, frames: Array) -> Transform3D:
	var ends: Array[Transform3D] = []
	for frame in frames.slice(0, 2):
		var turn: Array = track.rotations.slice(4 * frame, 4 * frame + 4)
		ends.append(Transform3D(Basis(Quaternion(turn[0], turn[1], turn[2], turn[3])), _vector_at(track.positions, frame)))
	return ends[0].interpolate_with(ends[1], frames[2])


func _moved_by_parts(index: int, track: Dictionary, on_track: Transform3D, weight: float) -> Transform3D:
	var parts: RefCounted = _beside(manifest.name + "_sockets.gd").new()
	parts.time = time
	parts.instance_seed = int(_read(index, SEED))
	if parts.instance_seed == 0:
		parts.seed_by(global_position if _multimeshes.is_empty() else to_global(_multimeshes[0].get_instance_transform(index).origin))
	parts.parameters = _records.slice(index * _stride + PARAMETERS, (index + 1) * _stride)
	var weights := {PREVIOUS: 1.0 - weight, PLAY: weight} if manifest.mode == "parts" else {TRIGGER: 1.0}
	for slot in weights:
		parts.cues.append(Vector4(_read(index, slot), _read(index, slot + 1), _read(index, slot + 2), weights[slot]))
	var pose: Transform3D = parts.moved(track, on_track, manifest.mode != "parts")
	pose.origin *= 1.0 + manifest.paint.get("variation", {}).get("scale", 0.0) * parts.random(0)
	return pose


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


# The export's NAME.boneless.json, or null for none.
func _manifest_file() -> JSON:
	return null


func _load_export() -> void:
	var file := _manifest_file()
	manifest = file.data if file != null else {}
	_faults.clear()
	_loaded.clear()
	if file != null and (Engine.is_editor_hint() or (OS.is_debug_build() and file.resource_path not in _checked_exports)):
		_faults = import_faults()
	update_configuration_warnings()
	if file != null and file.resource_path not in _checked_exports:
		_checked_exports[file.resource_path] = true
		for fault in _faults:
			push_error("Boneless: " + fault)
	_build()


func _path_of(file: String) -> String:
	return _manifest_file().resource_path.get_base_dir().path_join(file)


# Godot caches a resource only while something holds it, and would otherwise read the file again for each node.
func _beside(file: String) -> Resource:
	_loaded[file] = load(_path_of(file))
	return _loaded[file]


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
	# Duplicating a node may copy these too.
	for child in get_children(true):
		if child.has_meta(BUILT):
			child.queue_free()
	_multimeshes.clear()
	_materials.clear()
	animation_player = null
	if manifest.is_empty():
		return
	_instances = 1 if manifest.mode == "skeletal" else count
	_stride = PARAMETERS + _painted("parameters").size() + 2 * _painted("layers").size()
	var side := ceili(sqrt(count * _stride))
	_records.resize(side * side)
	_records.fill(0.0)
	_texture = ImageTexture.create_from_image(_records_image())
	for file in manifest.meshes:
		if not _beside(file.file) is PackedScene:
			continue
		if manifest.mode != "skeletal":
			_add_mesh(file)
		elif file.lod == 0:
			_add_skeletal(file)

	_write(0, PARAMETERS, _painted("parameters").map(func(parameter): return parameter.default))
	wear(0, _painted("layers").map(func(layer): return layer.name))
	var first := Array(_records.slice(0, _stride))
	var row := ceili(sqrt(count))
	for index in _instances:
		_write(index, 0, first)
		play(index, manifest.clips[0].name, 1.0, fmod(index * 0.618, 1.0) * manifest.clips[0].duration)
		place(index, Transform3D(Basis(), Vector3(index % row, 0, floorf(float(index) / row)) * _bounds().size))


# Over all frames and driver extremes.
func _bounds() -> AABB:
	return AABB(_vector_at(manifest.bounds.min, 0), Vector3.ZERO).expand(_vector_at(manifest.bounds.max, 0))


func _mesh_nodes(scene: Node) -> Array:
	var nodes := [scene] if scene is MeshInstance3D else []
	nodes.append_array(scene.find_children("*", "MeshInstance3D"))
	return nodes


func _add_mesh(file: Dictionary) -> void:
	var scene: Node = _beside(file.file).instantiate()
	var mesh: ArrayMesh = _mesh_nodes(scene)[0].mesh
	scene.free()
	var materials := []
	for number in file.materials:
		materials.append(_material(int(number), int(file.layer)))
	var node := _single(mesh, materials) if count == 1 else _crowd(mesh, materials)
	node.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
	node.visibility_range_begin = 0.0 if file.lod == 0 else lod_distance * pow(2.0, file.lod - 1)
	node.visibility_range_end = 0.0 if file.lod == manifest.meshes.back().lod else lod_distance * pow(2.0, file.lod)
	_adopt(node)


func _single(mesh: ArrayMesh, materials: Array) -> GeometryInstance3D:
	var node := MeshInstance3D.new()
	node.mesh = mesh
	node.custom_aabb = _bounds()
	for slot in materials.size():
		node.set_surface_override_material(slot, materials[slot])
	return node


# A MultiMesh takes its materials and its bounds from its mesh, so it needs a copy.
func _crowd(mesh: ArrayMesh, materials: Array) -> GeometryInstance3D:
	var copy := mesh.duplicate() as ArrayMesh
	copy.custom_aabb = _bounds()
	for slot in materials.size():
		copy.surface_set_material(slot, materials[slot])
	var multimesh := MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	# The Compatibility renderer multiplies COLOR by the instance's colour, even if there is none.
	multimesh.use_colors = true
	multimesh.mesh = copy
	multimesh.instance_count = count
	for index in count:
		multimesh.set_instance_color(index, Color.WHITE)
	_multimeshes.append(multimesh)
	var node := MultiMeshInstance3D.new()
	node.multimesh = multimesh
	return node


# The model keeps its skeleton and its AnimationPlayer. A surface has its material's name, from before the importer
# took suffixes such as "_alpha" off it.
func _add_skeletal(file: Dictionary) -> void:
	var scene: Node = _beside(file.file).instantiate()
	for node in _mesh_nodes(scene):
		for slot in node.mesh.get_surface_count():
			for number in manifest.materials.size():
				if manifest.materials[number].id == node.mesh.surface_get_name(slot):
					node.set_surface_override_material(slot, _material(number, int(manifest.materials[number].layer)))
	animation_player = scene.find_child("AnimationPlayer") as AnimationPlayer
	_adopt(scene)


# Internal, so that it stays apart from the user's own children.
func _adopt(node: Node) -> void:
	node.set_meta(BUILT, true)
	add_child(node, false, Node.INTERNAL_MODE_BACK)
