@tool
extends Node3D
## Plays a Boneless export, as one mesh or as a crowd. A script that extends this says which export.
##
## Written by Boneless, which replaces it. Each call takes an instance's index first.

signal clip_event(index: int, event: String)

# Marks the children that this script makes.
const BUILT := &"boneless_built"

## Above 1, they start out in rows. A skeletal export is always one.
@export_range(1, 100000) var count := 1:
	set(value):
		count = maxi(value, 1)
		if _asset != null:
			_build()
## Each instance shows the coarsest LOD that strays by no more than this many pixels.
@export_range(0.0, 16.0, 0.1, "or_greater") var pixel_error := 1.0
## Above 0, LODs go by distance instead: the first begins here, and each further one twice as far away.
@export var lod_distance := 0.0
## Leaves out the instances of a crowd that the viewport's camera cannot see. Turn it off if other cameras show the crowd.
@export var instance_culling := true
## How far outside the view an instance is still drawn for its shadow, in metres.
@export_range(0.0, 100.0, 0.1, "or_greater") var shadow_margin := 5.0
## Blends fades and layers joint by joint. Without it, limbs may shrink in a fade, and layers do nothing.
@export var posing_pass := true:
	set(value):
		posing_pass = value
		_apply_posing_pass()
## Motion vectors follow the animation under TAA and FSR 2. Turn this on if an effect of your own reads them.
@export var always_motion_vectors := false

## The clock that start times count on, in seconds.
var time := 0.0
var manifest: Dictionary
## A skeletal export's own player, which play() and cross_fade() drive.
var animation_player: AnimationPlayer

# The paths of the manifests whose import has been checked.
static var _checked_exports := {}

var _faults := PackedStringArray()
# All of these are null until the node is ready and has an export.
var _asset: BonelessAsset
var _playback: BonelessPlayback
var _places: BonelessPlaces
var _anchors: BonelessAnchors
var _materials: BonelessMaterials
var _frame_clock: BonelessFrameClock
# An export has one of these two.
var _batches: BonelessBatches
var _skeletal_model: BonelessSkeletalModel


func _ready() -> void:
	_load_export()


func _process(delta: float) -> void:
	if _asset == null:
		return
	var before := time
	time += delta
	for event: Array in _playback.advance(before, time, not clip_event.get_connections().is_empty()):
		clip_event.emit(event[0], event[1])


func _get_configuration_warnings() -> PackedStringArray:
	return _faults


## The offset is the time in the clip to start from. A speed of 0 holds it.
func play(index: int, clip: String, speed := 1.0, offset := 0.0) -> void:
	cross_fade(index, clip, 0.0, speed, offset)


func cross_fade(index: int, clip: String, seconds: float, speed := 1.0, offset := 0.0) -> void:
	var found := _clip_named(index, clip)
	if found.is_empty():
		return
	_playback.cross_fade(index, found, time, seconds, speed, offset)
	if _skeletal_model != null:
		_skeletal_model.play(found, seconds, offset, speed)


## Plays two clips in step, with `weight` of the second. It carries on from the clip that plays, so call it as often as you like.
func blend(index: int, first: String, second: String, weight: float, speed := 1.0) -> void:
	var from := _clip_named(index, first)
	var to := _clip_named(index, second) if not from.is_empty() else {}
	if to.is_empty():
		return
	_playback.blend(index, from, to, time, clampf(weight, 0.0, 1.0), speed)
	if _skeletal_model != null:
		var cue := _playback.records.leading_cue(index)
		_skeletal_model.play(_playback.clips.numbered(cue.x), 0.0, BonelessClips.elapsed(cue, time), cue.z)


## Plays a clip over the instance's own, in slot 0 or 1: on a bone and all beneath it, or on every bone. An additive layer
## adds how the clip differs from its first frame.
func set_layer(index: int, slot: int, clip: String, weight := 1.0, bone := "", additive := false, fade := 0.0, speed := 1.0, offset := 0.0) -> void:
	var found := _clip_named(index, clip) if _is_layer_slot(slot) else {}
	if found.is_empty():
		return
	var joints := BonelessLayer.ALL_JOINTS
	if bone != "":
		var joint := _asset.index_of(_asset.list("joints"), bone)
		if joint < 0:
			return
		joints = Vector2i(joint, manifest.joints[joint].end)
	_playback.set_layer(index, slot, BonelessClips.started(found, time, speed, offset), joints, additive)
	set_layer_weight(index, slot, weight, fade)


func set_layer_weight(index: int, slot: int, weight: float, fade := 0.0) -> void:
	if _is_layer_slot(slot) and _has_instance(index):
		_playback.fade_layer(index, slot, weight, time, fade, false)


func clear_layer(index: int, slot: int, fade := 0.0) -> void:
	if _is_layer_slot(slot) and _has_instance(index):
		_playback.fade_layer(index, slot, 0.0, time, fade, true)


## Plays a clip of the parts once: over the baked clip, if there is one. Any other clip plays as with play().
func trigger(index: int, clip: String, speed := 1.0) -> void:
	if not _has_instance(index):
		return
	for candidate in _asset.painted("triggers"):
		if candidate.name == clip:
			var cue := BonelessClips.started(candidate, time, speed, 0.0)
			_playback.records.write(index, BonelessRecords.TRIGGER, [cue.x, cue.y, cue.z])
			return
	play(index, clip, speed)


func set_parameter(index: int, parameter: String, value: float) -> void:
	var found := _asset.index_of(_asset.painted("parameters"), parameter) if _has_instance(index) else -1
	if found >= 0:
		_playback.records.write(index, BonelessRecords.PARAMETERS + found, [value])


## From 1 to 16777215, so that variations stay the same when it moves; or 0 to go by its place.
func set_seed(index: int, value: int) -> void:
	if _has_instance(index):
		_playback.records.write(index, BonelessRecords.SEED, [value])


## Shows these garments alone, and hides what they cover.
func wear(index: int, garments: Array) -> void:
	if _has_instance(index):
		_playback.records.wear(index, garments)


## Shows these objects alone. A look's name stands for its objects.
func show_objects(index: int, names: Array) -> void:
	if not _has_instance(index):
		return
	if _batches == null:
		push_error("Boneless: %s is a skeletal export, which has no looks. Bake it in another mode." % manifest.name)
		return
	var look := _batches.looks.named(names)
	if look >= 0:
		_batches.set_look(index, look)


## In this node's space. For a count above 1.
func place(index: int, placement: Transform3D) -> void:
	if count > 1 and _batches != null and _has_instance(index):
		_places.put(index, placement)
		_batches.move(index)


## In the instance's own space.
func socket(index: int, socket_name: String) -> Transform3D:
	var found := _asset.index_of(_asset.list("sockets"), socket_name) if _has_instance(index) else -1
	return Transform3D() if found < 0 else _anchors.socket(index, manifest.sockets[found], time, _space())


## How far the current clip has travelled since its start, over all its loops.
func root_motion(index: int) -> Vector3:
	return _root_of(index).travel if _has_instance(index) else Vector3.ZERO


## How far the current clip has turned since its start, in radians about +Y.
func root_turn(index: int) -> float:
	return _root_of(index).turn if _has_instance(index) else 0.0


## The nearest capsule on a ray in the world: the instance's `index`, the `capsule`'s name, the `distance` and the `point`.
## Empty if it hits none.
func raycast(origin: Vector3, direction: Vector3, max_distance := INF) -> Dictionary:
	return _anchors.raycast(origin, direction, max_distance, time, _space()) if _has_instance(0) else {}


## What Godot's import has done to the texture and the meshes that it should not have, each with its remedy.
func import_faults() -> PackedStringArray:
	return PackedStringArray() if _manifest_file() == null else BonelessImportCheck.new(BonelessAsset.new(_manifest_file())).all_faults()


# The export's NAME.boneless.json, or null for none.
func _manifest_file() -> JSON:
	return null


func _has_instance(index: int) -> bool:
	if _asset == null:
		push_error("Boneless: this node has nothing to play yet. Give it an asset, and call it once it is ready.")
		return false
	if index < 0 or index >= _playback.records.count:
		push_error("Boneless: there is no instance %d among %d. Indices start at 0, and Count sets how many there are." % [index, _playback.records.count])
		return false
	return true


func _is_layer_slot(slot: int) -> bool:
	if slot not in range(BonelessPlayback.LAYER_SLOTS):
		push_error("Boneless: there is no layer slot %d. Use 0 or 1." % slot)
		return false
	return true


# Empty if there is no such clip or instance.
func _clip_named(index: int, clip: String) -> Dictionary:
	var found := _asset.index_of(manifest.clips, clip) if _has_instance(index) else -1
	return {} if found < 0 else manifest.clips[found]


func _root_of(index: int) -> BonelessRootMotion:
	return BonelessRootMotion.new(_asset, _playback.clips, _playback.records.leading_cue(index), time)


func _space() -> Transform3D:
	return global_transform if is_inside_tree() else transform


func _load_export() -> void:
	var file := _manifest_file()
	manifest = file.data if file != null else {}
	_asset = BonelessAsset.of(file, get_script()) if file != null else null
	_faults = PackedStringArray()
	if file != null and (Engine.is_editor_hint() or (OS.is_debug_build() and file.resource_path not in _checked_exports)):
		_faults = BonelessImportCheck.new(_asset).all_faults()
	update_configuration_warnings()
	if file != null and file.resource_path not in _checked_exports:
		_checked_exports[file.resource_path] = true
		for fault in _faults:
			push_error("Boneless: " + fault)
	if not RenderingServer.frame_pre_draw.is_connected(_before_drawing):
		RenderingServer.frame_pre_draw.connect(_before_drawing)
	_build()


func _build() -> void:
	# Duplicating a node may copy these too.
	for child in get_children(true):
		if child.has_meta(BUILT):
			child.hide()
			child.queue_free()
	_batches = null
	_skeletal_model = null
	animation_player = null
	if _asset == null:
		return
	var records := BonelessRecords.new(_asset, 1 if manifest.mode == "skeletal" else count)
	_playback = BonelessPlayback.new(manifest.clips, records)
	_places = BonelessPlaces.new(records.count, _asset.bounds)
	_anchors = BonelessAnchors.new(_asset, _playback, _places)
	_materials = BonelessMaterials.new(_asset)
	_materials.set_uniform("boneless_records", records.floats.texture)
	_materials.set_uniform("boneless_stride", records.stride)
	_frame_clock = BonelessFrameClock.new(_asset, _materials)
	if manifest.mode != "skeletal":
		_batches = BonelessBatches.new(_asset, _playback, _places, _materials, lod_distance)
		_batches.made.connect(_adopt)
		_apply_posing_pass()
	elif _asset.beside(manifest.meshes[0].file) is PackedScene:
		_skeletal_model = BonelessSkeletalModel.new(_asset.beside(manifest.meshes[0].file), _asset, _materials)
		animation_player = _skeletal_model.player
		_playback.followed.connect(_skeletal_model.play)
		_adopt(_skeletal_model.scene)
	for index in records.count:
		play(index, manifest.clips[0].name, 1.0, fmod(index * 0.618, 1.0) * manifest.clips[0].duration)
	# A crowd waits for the camera.
	if _batches != null and count == 1:
		_batches.sort(0.0)
	_playback.remixed.clear()


func _apply_posing_pass() -> void:
	if _batches != null:
		_playback.is_exact = posing_pass and _batches.posing_pass != null
		_batches.start_over()


# Internal, so that it stays apart from the user's own children.
func _adopt(node: Node3D) -> void:
	node.set_meta(BUILT, true)
	add_child(node, false, Node.INTERNAL_MODE_BACK)
	if node.is_inside_tree():
		node.force_update_transform()


# By now every script has had its turn, so a change shows in its own frame, even while the game is paused.
func _before_drawing() -> void:
	if _asset == null or not is_inside_tree() or not is_visible_in_tree():
		return
	var viewport := _viewport_in_use()
	var times := _frame_clock.tick(viewport, time, always_motion_vectors or BonelessFrameClock.reads_motion(viewport))
	_playback.records.floats.send()
	if _batches == null:
		return
	# The editor may show the scene in several views.
	var culls := instance_culling and count > 1 and not Engine.is_editor_hint()
	var needs_camera := not _batches.keeps_order and (culls or _batches.view.lod_count() > 1)
	var camera := viewport.get_camera_3d() if needs_camera else null
	_batches.sort(_batches.view.look_through(camera, global_transform, pixel_error, lod_distance, shadow_margin if culls else -1.0))
	if _playback.is_exact:
		_batches.posing_pass.draw_before(viewport, times)


func _viewport_in_use() -> Viewport:
	if Engine.is_editor_hint() and get_viewport() == Engine.get_singleton("EditorInterface").get_editor_viewport_2d():
		return Engine.get_singleton("EditorInterface").get_editor_viewport_3d()
	return get_viewport()


class BonelessAlarms:
	## A time for each of some instances. Asking which are due costs nothing until the first one is.

	var times := {}

	var _earliest := INF


	func put(index: int, time: float) -> void:
		times[index] = time
		_earliest = minf(_earliest, time)


	## Removes those that are due, and returns their times by index.
	func take_due(now: float) -> Dictionary:
		var due := {}
		if now < _earliest:
			return due
		_earliest = INF
		for index: int in times:
			var time: float = times[index]
			if time <= now:
				due[index] = time
			elif time < _earliest:
				_earliest = time
		for index: int in due:
			times.erase(index)
		return due


class BonelessAnchors:
	## Finds what hangs on the instances' bones: sockets, and the capsules that a ray hits.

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


class BonelessAsset:
	## One export: its manifest, and the files beside it. All nodes that play it share this.

	# The length of the shaders' boneless_layout.
	const LAYOUT_ROWS := 32

	var manifest: Dictionary
	## Over all frames and driver extremes.
	var bounds: AABB
	## Meshes that have been made of the export's, by file and look.
	var meshes := {}

	var _folder: String
	var _loaded := {}
	var _uniforms := {}


	func _init(file: JSON) -> void:
		manifest = file.data
		bounds = AABB(vector_at(manifest.bounds.min), Vector3.ZERO).expand(vector_at(manifest.bounds.max))
		_folder = file.resource_path.get_base_dir()


	## In the editor the files may change at any time, so there each node reads them anew.
	static func of(file: JSON, script_of_node: Script) -> RefCounted:
		if Engine.is_editor_hint():
			return new(file)
		return BonelessShared.one([file.get_instance_id(), script_of_node.get_instance_id()], func() -> RefCounted: return new(file))


	static func vector_at(numbers: Array, index := 0) -> Vector3:
		return Vector3(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2])


	static func mesh_nodes(scene: Node) -> Array:
		var nodes := [scene] if scene is MeshInstance3D else []
		nodes.append_array(scene.find_children("*", "MeshInstance3D"))
		return nodes


	func path_of(file: String) -> String:
		return _folder.path_join(file).simplify_path()


	## Godot caches a resource only while something holds it, and would otherwise read the file again for each node.
	func beside(file: String) -> Resource:
		if _loaded.get(file) == null:
			_loaded[file] = load(path_of(file))
		return _loaded[file]


	## One of the manifest's lists, or of one of its sections. Empty if the export has none.
	func list(key: String, section := "") -> Array:
		var holder: Variant = manifest if section == "" else manifest.get(section)
		return [] if holder == null or holder.get(key) == null else holder[key]


	func painted(key: String) -> Array:
		return list(key, "paint")


	## Logs an error and gives -1 if none has that name.
	func index_of(things: Array, wanted: String) -> int:
		for index in things.size():
			if things[index].name == wanted:
				return index
		report_unknown(wanted)
		return -1


	func report_unknown(wanted: String) -> void:
		push_error("Boneless: %s has nothing of that kind named \"%s\"." % [manifest.name, wanted])


	## Exports of earlier releases have their numbers in their shaders instead.
	func has_table() -> bool:
		return manifest.get("shader") != null


	func has_poses() -> bool:
		return has_table() and manifest.shader.poses


	## What every shader of this export is given, by name.
	func uniforms() -> Dictionary:
		if not _uniforms.is_empty():
			return _uniforms
		_uniforms["boneless_motion"] = _motion()
		if has_table():
			var table := BonelessFloatTexture.new(manifest.shader.table.size())
			table.write(0, manifest.shader.table)
			table.send()
			var layout := table.numbers.slice(0, 4 * LAYOUT_ROWS)
			layout.resize(4 * LAYOUT_ROWS)
			_uniforms.merge({"boneless_table": table.texture, "boneless_layout": layout})
		return _uniforms


	func _motion() -> Resource:
		if manifest.texture == null:
			return null
		var file: String = manifest.texture.file
		if Engine.is_editor_hint():
			return beside(file)
		# The import check may have loaded a second copy.
		var motion: Resource = BonelessShared.one([manifest.texture.checksum, manifest.texture.width, manifest.encoding], beside.bind(file))
		_loaded.erase(file)
		return motion


class BonelessBatch:
	## Instances that are drawn together. Each mesh of theirs has a node: a MultiMesh in a crowd, and a plain one otherwise.

	# The Compatibility renderer keeps custom data in 16 bits, so a number goes as two digits of this many bits.
	const DIGIT_BITS := 10
	const DIGIT_MASK := (1 << DIGIT_BITS) - 1

	var nodes: Array[GeometryInstance3D] = []
	var members := PackedInt32Array()

	var _places: BonelessPlaces
	var _bounds: AABB
	# Whether an instance's slot is its index, for shaders that go by INSTANCE_ID. The other slots then have no size.
	var _keeps_order: bool
	var _multimeshes: Array[MultiMesh] = []
	var _capacity := 0
	var _shown := -1
	var _is_interpolated: bool = ProjectSettings.get_setting("physics/common/physics_interpolation", false) and ClassDB.class_has_method("MultiMesh", "reset_instance_physics_interpolation")


	func _init(places: BonelessPlaces, bounds: AABB, keeps_order: bool) -> void:
		_places = places
		_bounds = bounds
		_keeps_order = keeps_order


	func add_mesh(mesh: ArrayMesh, materials: Array) -> GeometryInstance3D:
		var node := _single(mesh, materials) if _places.slots.size() == 1 else _crowd(mesh, materials)
		node.gi_mode = GeometryInstance3D.GI_MODE_DISABLED
		nodes.append(node)
		return node


	func add(index: int) -> void:
		_places.slots[index] = members.size()
		members.append(index)
		if members.size() <= _capacity:
			fill_slot(index)
			return
		_capacity = _places.slots.size() if _keeps_order else mini(maxi(4 * _capacity, 64), _places.slots.size())
		for multimesh in _multimeshes:
			multimesh.visible_instance_count = -1
			multimesh.instance_count = _capacity
			for slot in _capacity:
				multimesh.set_instance_color(slot, Color.WHITE)
				if _keeps_order:
					_empty_slot(multimesh, slot)
		_shown = -1
		for member in members:
			fill_slot(member)


	## The last member takes its place.
	func remove(index: int) -> void:
		var last := members[-1]
		members[_places.slots[index]] = last
		_places.slots[last] = _places.slots[index]
		members.resize(members.size() - 1)
		if _keeps_order:
			for multimesh in _multimeshes:
				_empty_slot(multimesh, index)
		elif last != index:
			fill_slot(last)


	func move(index: int) -> void:
		for multimesh in _multimeshes:
			multimesh.set_instance_transform(index if _keeps_order else _places.slots[index], _places.transforms[index])


	func fill_slot(index: int) -> void:
		var slot := index if _keeps_order else _places.slots[index]
		var pose := maxi(_places.poses[index], 0)
		for multimesh in _multimeshes:
			multimesh.set_instance_transform(slot, _places.transforms[index])
			multimesh.set_instance_custom_data(slot, Color(index & DIGIT_MASK, index >> DIGIT_BITS, pose & DIGIT_MASK, pose >> DIGIT_BITS))
			if _is_interpolated:
				multimesh.call("reset_instance_physics_interpolation", slot)


	func show_members() -> void:
		if _shown == members.size():
			return
		_shown = members.size()
		for multimesh in _multimeshes:
			multimesh.visible_instance_count = -1 if _keeps_order else _shown
		for node in nodes:
			node.visible = _shown > 0


	func _empty_slot(multimesh: MultiMesh, slot: int) -> void:
		multimesh.set_instance_transform(slot, Transform3D(Basis.from_scale(Vector3.ZERO), _places.transforms[slot].origin))


	func _single(mesh: ArrayMesh, materials: Array) -> GeometryInstance3D:
		var node := MeshInstance3D.new()
		node.mesh = mesh
		node.custom_aabb = _bounds
		for surface in materials.size():
			node.set_surface_override_material(surface, materials[surface])
		return node


	# A MultiMesh takes its materials and its bounds from its mesh, so it needs a copy.
	func _crowd(mesh: ArrayMesh, materials: Array) -> GeometryInstance3D:
		var copy := mesh.duplicate() as ArrayMesh
		copy.custom_aabb = _bounds
		for surface in materials.size():
			copy.surface_set_material(surface, materials[surface])
		var multimesh := MultiMesh.new()
		multimesh.transform_format = MultiMesh.TRANSFORM_3D
		# The Compatibility renderer multiplies COLOR by the instance's colour, even if there is none.
		multimesh.use_colors = true
		multimesh.use_custom_data = true
		multimesh.mesh = copy
		_multimeshes.append(multimesh)
		var node := MultiMeshInstance3D.new()
		node.multimesh = multimesh
		return node


class BonelessBatches:
	## Keeps each instance in the batch of its LOD and its look, posed or not, and in none while it is out of view.

	## For the node to take as a child.
	signal made(node: Node3D)

	const NO_BATCH := -1
	# Sorting is spread over frames, and this many instances are the least that one takes on.
	const FEWEST_SORTED := 256
	# From this many vertices a bone, a posed mesh saves more than the pass costs, even with one clip.
	const VERTICES_WORTH_POSING := 64

	var view: BonelessView
	var looks: BonelessLooks
	## Null if the export or its materials take no poses.
	var posing_pass: BonelessPosingPass
	## A crowd whose shaders go by INSTANCE_ID is not sorted by the view. Godot changes its LOD as a whole.
	var keeps_order: bool

	var _asset: BonelessAsset
	var _playback: BonelessPlayback
	var _places: BonelessPlaces
	var _materials: BonelessMaterials
	var _lod_distance: float
	var _by_key := {}
	# By LOD.
	var _is_worth_posing: Array[bool] = []
	# Of each instance.
	var _keys := PackedInt32Array()
	var _look_numbers := PackedInt32Array()
	var _sorted_at := PackedVector3Array()
	var _sorted_scales := PackedFloat32Array()
	# The instances that cannot wait their turn, as keys.
	var _urgent := {}
	var _next := 0
	# How many have not met the latest view.
	var _behind := 0
	var _is_new := true


	func _init(asset: BonelessAsset, playback: BonelessPlayback, places: BonelessPlaces, materials: BonelessMaterials, lod_distance: float) -> void:
		_asset = asset
		_playback = playback
		_places = places
		_materials = materials
		_lod_distance = lod_distance
		var count := playback.records.count
		view = BonelessView.new(asset)
		looks = BonelessLooks.new(asset)
		keeps_order = count > 1 and not materials.are_shared
		if asset.has_poses() and materials.are_shared:
			posing_pass = BonelessPosingPass.new(asset, materials, count)
		for lod in view.lod_count():
			var vertices: float = asset.manifest.meshes.reduce(func(sum, file): return sum + file.vertices if file.lod == lod else sum, 0.0)
			_is_worth_posing.append(count > 1 and posing_pass != null and vertices >= VERTICES_WORTH_POSING * asset.manifest.layout.elements)
		_keys.resize(count)
		_keys.fill(NO_BATCH)
		_look_numbers.resize(count)
		_look_numbers.fill(0)
		_sorted_at.resize(count)
		_sorted_scales.resize(count)


	func set_look(index: int, look: int) -> void:
		_look_numbers[index] = look
		_urgent[index] = true


	func move(index: int) -> void:
		if _keys[index] != NO_BATCH:
			_by_key[_keys[index]].move(index)
		if _places.centres[index].distance_to(_sorted_at[index]) > view.travel_slack or _places.scales[index] > 1.1 * _sorted_scales[index]:
			_urgent[index] = true


	## Has every instance sorted in the next frame.
	func start_over() -> void:
		_is_new = true


	## Takes instances in turn, as many as lets each be judged again before the camera has used up the view's slack.
	func sort(drift: float) -> void:
		var count := _keys.size()
		if drift > 0.0 or _is_new:
			_behind = count
		var share := count if _is_new else mini(maxi(ceili(drift * count), FEWEST_SORTED), _behind)
		if share == 0 and _urgent.is_empty() and _playback.remixed.is_empty():
			return
		for index: int in _playback.remixed:
			if _places.poses[index] >= 0:
				posing_pass.set_mix(_places.poses[index], _playback.mix_of(index))
		_is_new = false
		_behind -= share
		for turn in share:
			_sort_one((_next + turn) % count)
		_next = (_next + share) % count
		if share < count:
			_urgent.merge(_playback.remixed)
			for index: int in _urgent:
				_sort_one(index)
		_urgent.clear()
		_playback.remixed.clear()
		for batch: BonelessBatch in _by_key.values():
			batch.show_members()


	func _sort_one(index: int) -> void:
		_sorted_at[index] = _places.centres[index]
		_sorted_scales[index] = _places.scales[index]
		var lod := view.lod_of(_sorted_at[index], _sorted_scales[index])
		var key := NO_BATCH
		var is_posed := false
		if lod != BonelessView.CULLED:
			if _playback.is_exact and (_is_worth_posing[lod] or _playback.is_mixed(index)):
				is_posed = _places.poses[index] >= 0 or posing_pass.has_room()
			key = _look_numbers[index] << 8 | lod << 1 | int(is_posed)
		if key == _keys[index]:
			return
		if _keys[index] != NO_BATCH:
			_by_key[_keys[index]].remove(index)
		_keys[index] = key
		if is_posed != (_places.poses[index] >= 0):
			_set_posed(index, is_posed)
		if key == NO_BATCH:
			return
		if not _by_key.has(key):
			_by_key[key] = _batch(_look_numbers[index], lod, is_posed)
		_by_key[key].add(index)


	func _set_posed(index: int, is_posed: bool) -> void:
		if is_posed:
			_places.poses[index] = posing_pass.add(index)
			posing_pass.set_mix(_places.poses[index], _playback.mix_of(index))
			return
		var moved := posing_pass.remove(_places.poses[index])
		_places.poses[moved] = _places.poses[index]
		_places.poses[index] = -1
		if moved != index:
			_by_key[_keys[moved]].fill_slot(moved)


	func _batch(look: int, lod: int, is_posed: bool) -> BonelessBatch:
		var batch := BonelessBatch.new(_places, _asset.bounds, keeps_order)
		for file: Dictionary in _asset.manifest.meshes:
			var part := looks.mesh_of(file, look) if keeps_order or file.lod == lod else {}
			if part.is_empty():
				continue
			var node := batch.add_mesh(part.mesh, part.materials.map(func(number): return _materials.material(number, file.layer, is_posed)))
			if keeps_order:
				node.visibility_range_begin = BonelessView.start_by_distance(file.lod, _lod_distance)
				node.visibility_range_end = BonelessView.start_by_distance(file.lod + 1, _lod_distance) if file.lod + 1 < view.lod_count() else 0.0
			made.emit(node)
		return batch


class BonelessCanvasPass:
	## A canvas shader that writes bytes into a texture, just before a viewport is drawn.

	var material := ShaderMaterial.new()
	var texture: RID

	var _viewport := RenderingServer.viewport_create()
	var _canvas := RenderingServer.canvas_create()
	var _item := RenderingServer.canvas_item_create()
	var _size := Vector2i.ZERO
	var _parent: RID


	func _init(shader: Shader) -> void:
		material.shader = shader
		RenderingServer.viewport_set_disable_3d(_viewport, true)
		# An opaque viewport has only two bits of alpha in the Compatibility renderer.
		RenderingServer.viewport_set_transparent_background(_viewport, true)
		RenderingServer.viewport_attach_canvas(_viewport, _canvas)
		RenderingServer.canvas_item_set_parent(_item, _canvas)
		RenderingServer.canvas_item_set_material(_item, material.get_rid())
		texture = RenderingServer.viewport_get_texture(_viewport)


	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE:
			for owned: RID in [_item, _canvas, _viewport]:
				RenderingServer.free_rid(owned)


	## Fills these rows of a texture of this size in the coming frame.
	func draw_before(viewport: Viewport, size: Vector2i, rows: int) -> void:
		if size != _size:
			_size = size
			RenderingServer.viewport_set_size(_viewport, size.x, size.y)
		if viewport.get_viewport_rid() != _parent:
			_parent = viewport.get_viewport_rid()
			# Godot puts its viewports in order when one becomes active.
			RenderingServer.viewport_set_active(_viewport, false)
			RenderingServer.viewport_set_parent_viewport(_viewport, _parent)
			RenderingServer.viewport_set_active(_viewport, true)
		RenderingServer.canvas_item_clear(_item)
		RenderingServer.canvas_item_add_rect(_item, Rect2(0, 0, size.x, rows), Color.WHITE)
		RenderingServer.viewport_set_update_mode(_viewport, RenderingServer.VIEWPORT_UPDATE_ONCE)


class BonelessClips:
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


class BonelessFloatTexture:
	## A list of numbers that shaders read as a texture.

	# The shaders count on this.
	const WIDTH := 2048

	var numbers := PackedFloat32Array()
	var texture := ImageTexture.new()

	var _channels: int
	var _size := Vector2i.ZERO
	var _is_stale := false


	## A texel holds 1 or 4 numbers.
	func _init(length: int, channels := 4) -> void:
		_channels = channels
		reserve(length)
		send()


	func reserve(length: int) -> void:
		var texels := maxi(ceili(float(length) / _channels), 1)
		_size = Vector2i(mini(texels, WIDTH), ceili(float(texels) / WIDTH))
		var added := PackedFloat32Array()
		added.resize(_size.x * _size.y * _channels - numbers.size())
		added.fill(0.0)
		numbers.append_array(added)
		_is_stale = true


	func write(at: int, values: Array) -> void:
		for offset in values.size():
			numbers[at + offset] = values[offset]
		_is_stale = true


	func send() -> void:
		if not _is_stale:
			return
		_is_stale = false
		var image := Image.create_from_data(_size.x, _size.y, false, Image.FORMAT_RF if _channels == 1 else Image.FORMAT_RGBAF, numbers.to_byte_array())
		if Vector2i(texture.get_size()) == _size:
			texture.update(image)
		else:
			texture.set_image(image)


class BonelessFrameClock:
	## Gives the shaders the time. For motion vectors, Forward+ runs vertex() a second time with the last frame's TIME but this
	## frame's uniforms. So a pass writes this frame's TIME into a texel, by which vertex() tells the two runs apart.

	var _asset: BonelessAsset
	var _materials: BonelessMaterials
	var _before := NAN
	# All nodes in a viewport share one, of whichever export's class.
	var _pass: RefCounted
	var _viewport_id := 0


	func _init(asset: BonelessAsset, materials: BonelessMaterials) -> void:
		_asset = asset
		_materials = materials


	static func reads_motion(viewport: Viewport) -> bool:
		var is_temporal := viewport.scaling_3d_mode not in [Viewport.SCALING_3D_MODE_BILINEAR, Viewport.SCALING_3D_MODE_FSR]
		return viewport.use_taa or is_temporal or viewport.debug_draw == Viewport.DEBUG_DRAW_MOTION_VECTORS


	## Returns the times that the shaders will ask for: now, and with motion vectors the frame before.
	func tick(viewport: Viewport, time: float, has_vectors: bool) -> Array:
		var times := [time]
		if has_vectors and _asset.has_table():
			times.append(time if is_nan(_before) else _before)
			if _viewport_id != viewport.get_instance_id():
				_viewport_id = viewport.get_instance_id()
				_pass = BonelessShared.one(["clock", _viewport_id], _new_pass)
				_materials.set_uniform("boneless_clock", _pass.texture)
			_pass.draw_before(viewport, Vector2i(2, 2), 1)
			_materials.set_uniform("boneless_time_before", times[1])
		_before = time
		_materials.set_uniform("boneless_time", time)
		_materials.set_uniform("boneless_moments", times.size())
		return times


	func _new_pass() -> RefCounted:
		return BonelessCanvasPass.new(_materials.shader_like(_asset.beside(_asset.manifest.name + "_clock.gdshader")))


class BonelessImportCheck:
	## Finds what Godot's import has done to an export's texture and meshes that it should not have.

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

	var _asset: BonelessAsset


	func _init(asset: BonelessAsset) -> void:
		_asset = asset


	## Each comes with its remedy.
	func all_faults() -> PackedStringArray:
		var faults := PackedStringArray()
		if _asset.manifest.texture != null:
			faults.append_array(_texture_faults(_asset.manifest.texture.file))
		for file in _asset.manifest.meshes:
			faults.append_array(_mesh_faults(file.file))
		return faults


	# Reading the image back would stall, and on some devices change its format, so only its import options tell of mipmaps.
	func _texture_faults(file: String) -> PackedStringArray:
		var texture := _asset.beside(file) as Texture2D
		if texture == null:
			return PackedStringArray([_missing(file)])
		var faults := _option_faults(file, TEXTURE_OPTIONS)
		if texture.get_width() != _asset.manifest.texture.width or texture.get_height() != _asset.manifest.texture.height:
			var sizes := [texture.get_width(), texture.get_height(), _asset.manifest.texture.width, _asset.manifest.texture.height]
			faults.append(_fault(file, "is %d x %d instead of %d x %d, so the wrong texels are read" % sizes, "set Size Limit to 0"))
		var wanted: int = Image.FORMAT_RGBA8
		if file.ends_with(".exr"):
			wanted = Image.FORMAT_RGBAF if _asset.manifest.encoding == "float" else Image.FORMAT_RGBAH
		var format: int = RenderingServer.texture_get_format(texture.get_rid())
		# A headless run has no format to report.
		if format != wanted and DisplayServer.get_name() != "headless":
			var cause := "has Image format %d instead of %d, so its numbers have changed" % [format, wanted]
			faults.append(_fault(file, cause, "set Compress > Mode to Lossless"))
		return faults


	func _mesh_faults(file: String) -> PackedStringArray:
		var packed := _asset.beside(file) as PackedScene
		if packed == null:
			return PackedStringArray([_missing(file)])
		var faults := _option_faults(file, MESH_OPTIONS)
		var scene := packed.instantiate()
		var formats := []
		for node in BonelessAsset.mesh_nodes(scene):
			for slot in node.mesh.get_surface_count():
				formats.append(node.mesh.surface_get_format(slot))
		scene.free()
		if formats.any(func(format): return (format & Mesh.ARRAY_FLAG_COMPRESS_ATTRIBUTES) != 0):
			faults.append(_fault(file, "is compressed, which rounds its positions and UV sets", "turn Force Disable Compression on"))
		var first := int(_asset.manifest.channels.first_uv_set)
		for uv_set in range(first, first + int(_asset.manifest.channels.uv_sets)):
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
		if settings.load(_asset.path_of(file) + ".import") != OK:
			return faults
		for key in options:
			if settings.has_section_key("params", key) and settings.get_value("params", key) not in options[key][0]:
				faults.append(_fault(file, options[key][1], options[key][2]))
		return faults


	func _fault(file: String, cause: String, remedy: String) -> String:
		return "%s %s. In the Import dock, %s, and reimport. If that was so already, export again." % [file, cause, remedy]


	func _missing(file: String) -> String:
		return "%s is missing, or was imported as the wrong type. Copy the whole export, with its .import files." % file


class BonelessLayer:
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


class BonelessLooks:
	## The sets of objects that instances show, each with a number, and meshes that hold those objects alone.

	var _asset: BonelessAsset
	# Each is a sorted list of objects' numbers. The first is what an instance starts with.
	var _looks := []
	var _numbers := {}


	func _init(asset: BonelessAsset) -> void:
		_asset = asset
		_number_of(asset.list("shown", "objects"))


	## A look's name stands for its objects. Gives -1 if a name is unknown.
	func named(names: Array) -> int:
		var objects := []
		for wanted: String in names:
			var looks := _asset.list("looks", "objects").filter(func(look): return look.name == wanted)
			var object := _asset.list("names", "objects").find(wanted)
			if looks.is_empty() and object < 0:
				_asset.report_unknown(wanted)
				return -1
			objects.append_array([object] if looks.is_empty() else looks[0].objects)
		return _number_of(objects)


	## The `mesh`, and the `materials` of its surfaces by number. Empty if the file is missing or the look has nothing of it.
	func mesh_of(file: Dictionary, look: int) -> Dictionary:
		var key := [file.file, _looks[look]]
		if not _asset.meshes.has(key) and _asset.beside(file.file) is PackedScene:
			var scene: Node = _asset.beside(file.file).instantiate()
			var whole: ArrayMesh = BonelessAsset.mesh_nodes(scene)[0].mesh
			scene.free()
			_asset.meshes[key] = _reduced(whole, file.materials, _looks[look])
		return _asset.meshes.get(key, {})


	func _number_of(objects: Array) -> int:
		var look := range(_asset.list("names", "objects").size()).filter(func(object): return objects.any(func(each): return each == object))
		if not _numbers.has(look):
			_numbers[look] = _looks.size()
			_looks.append(look)
		return _numbers[look]


	func _reduced(whole: ArrayMesh, materials: Array, objects: Array) -> Dictionary:
		if objects.size() == _asset.list("names", "objects").size():
			return {"mesh": whole, "materials": materials}
		var mesh := ArrayMesh.new()
		var kept := []
		for surface in whole.get_surface_count():
			var arrays := whole.surface_get_arrays(surface)
			arrays[Mesh.ARRAY_INDEX] = _indices_of(arrays, objects)
			if not arrays[Mesh.ARRAY_INDEX].is_empty():
				var custom_formats := whole.surface_get_format(surface) & (((1 << 4 * Mesh.ARRAY_FORMAT_CUSTOM_BITS) - 1) << Mesh.ARRAY_FORMAT_CUSTOM_BASE)
				mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [], {}, custom_formats)
				kept.append(materials[surface])
		return {} if kept.is_empty() else {"mesh": mesh, "materials": kept}


	# The U of one UV set is the vertex's object. Godot names the first two sets, and packs the others in pairs.
	func _indices_of(arrays: Array, objects: Array) -> PackedInt32Array:
		var uv_set := int(_asset.manifest.objects.uv_set)
		var channel: Variant = arrays[Mesh.ARRAY_TEX_UV + uv_set if uv_set < 2 else Mesh.ARRAY_CUSTOM0 + (uv_set >> 1) - 1]
		var indices: PackedInt32Array = arrays[Mesh.ARRAY_INDEX]
		if channel == null:
			return indices
		var width := roundi(float(channel.size()) / arrays[Mesh.ARRAY_VERTEX].size())
		var kept := PackedInt32Array()
		for corner in range(0, indices.size(), 3):
			var object: float = channel[indices[corner]].x if uv_set < 2 else channel[indices[corner] * width + 2 * (uv_set & 1)]
			if roundi(object) in objects:
				kept.append_array(indices.slice(corner, corner + 3))
		return kept


class BonelessMaterials:
	## One node's copies of an export's materials. Shaders of the same text are one Shader, whichever export they came with.

	## Whether every shader includes the shared library. One that does not finds its record by INSTANCE_ID, and takes no poses.
	var are_shared := true

	static var _include := RegEx.create_from_string("(?m)^[ \\t]*#include\\s+\"([^\"]+)\"")

	var _asset: BonelessAsset
	var _uniforms: Dictionary
	# By the material's number, the outfit's layer, and 1 if posed.
	var _made := {}


	func _init(asset: BonelessAsset) -> void:
		_asset = asset
		_uniforms = asset.uniforms().duplicate()
		for number in asset.manifest.materials.size():
			are_shared = are_shared and _includes_library(_original(number))


	func material(number: int, layer: int, is_posed: bool) -> ShaderMaterial:
		var key := Vector3i(number, layer, int(is_posed))
		var original := _original(number)
		if not _made.has(key) and original != null:
			var copy: ShaderMaterial = original.duplicate()
			if _includes_library(original):
				copy.shader = _posed_shader(original.shader) if is_posed else shader_like(original.shader)
			copy.set_shader_parameter("boneless_layer", layer)
			for uniform in _uniforms:
				copy.set_shader_parameter(uniform, _uniforms[uniform])
			_made[key] = copy
		return _made.get(key)


	## Also of the materials that are made later.
	func set_uniform(uniform: String, value: Variant) -> void:
		if is_same(_uniforms.get(uniform), value):
			return
		_uniforms[uniform] = value
		for each: ShaderMaterial in _made.values():
			each.set_shader_parameter(uniform, value)


	## The first shader in use that has the same text. In the editor, where files change, each stays itself.
	func shader_like(original: Shader) -> Shader:
		return original if Engine.is_editor_hint() else BonelessShared.one(_text_of(original), func() -> Shader: return original)


	func _posed_shader(original: Shader) -> Shader:
		var code := "#define BONELESS_POSED\n" + _text_of(original)
		return BonelessShared.one(code, func() -> Shader:
			var posed := Shader.new()
			posed.code = code
			return posed)


	# With the library written out, it no longer names the export.
	func _text_of(original: Shader) -> String:
		var code := original.code
		for found in _include.search_all(original.code):
			var path := found.get_string(1)
			if path.get_file() == _library_file():
				code = code.replace(found.get_string(), _asset.beside(_library_file()).code)
			elif path.is_relative_path():
				code = code.replace(found.get_string(), "#include \"%s\"" % original.resource_path.get_base_dir().path_join(path).simplify_path())
		return code


	func _original(number: int) -> ShaderMaterial:
		return _asset.beside("%s_%s.tres" % [_asset.manifest.name, _asset.manifest.materials[number].id]) as ShaderMaterial


	func _library_file() -> String:
		return _asset.manifest.name + "_shared.gdshaderinc"


	func _includes_library(original: ShaderMaterial) -> bool:
		if original == null or original.shader == null:
			return false
		return _include.search_all(original.shader.code).any(func(found): return found.get_string(1).get_file() == _library_file())


class BonelessParts:
	## Moves one instance's sockets as the shader's parts move the surface beneath them.

	const ALL_BITS := 0xFFFFFFFF

	var time := 0.0
	var instance_seed := 0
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


class BonelessPlaces:
	## Where each instance stands in the node's space, and where it is drawn.

	## Of the sphere around an instance of scale 1.
	var radius: float
	var transforms: Array[Transform3D] = []
	var centres := PackedVector3Array()
	## Along each instance's longest axis.
	var scales := PackedFloat32Array()
	## Within its batch's MultiMesh.
	var slots := PackedInt32Array()
	## Within the posing pass, or -1.
	var poses := PackedInt32Array()

	var _centre: Vector3


	## They start out in rows.
	func _init(count: int, bounds: AABB) -> void:
		radius = 0.5 * bounds.size.length()
		_centre = bounds.get_center()
		transforms.resize(count)
		centres.resize(count)
		scales.resize(count)
		slots.resize(count)
		poses.resize(count)
		poses.fill(-1)
		var row := ceili(sqrt(count))
		for index in count:
			put(index, Transform3D(Basis(), Vector3(index % row, 0, floorf(float(index) / row)) * bounds.size))


	func put(index: int, placement: Transform3D) -> void:
		var size := placement.basis.get_scale().abs()
		transforms[index] = placement
		centres[index] = placement * _centre
		scales[index] = size[size.max_axis_index()]


class BonelessPlayback:
	## What each instance plays: its clips, fades, blends and layers, the clips that follow, and the events that they pass.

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


class BonelessPose:
	## One instance's joints and sockets at one time, blended as its mesh is. All are in the instance's own space.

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


class BonelessPosingPass:
	## Blends the bones of some instances joint by joint, once a frame, into a texture that their vertices read.

	const MIX_FLOATS := 28
	const BONE_TEXELS := 6
	const LARGEST_SIDE := 4096

	## The instance of each pose.
	var members := PackedInt32Array()

	var _asset: BonelessAsset
	var _materials: BonelessMaterials
	var _pose_texels: int
	var _columns: int
	var _mixes: BonelessFloatTexture
	var _canvas: BonelessCanvasPass
	var _height := 2


	func _init(asset: BonelessAsset, materials: BonelessMaterials, count: int) -> void:
		_asset = asset
		_materials = materials
		_pose_texels = BONE_TEXELS * int(asset.manifest.layout.elements)
		# A power of two, which spares the vertices a division. It stays small for a small crowd, since rows are drawn whole.
		_columns = mini(nearest_po2(floori(float(LARGEST_SIDE) / _pose_texels) + 1) >> 1, nearest_po2(ceili(count / 256.0)))


	## Half of the rows are kept for motion vectors.
	func has_room() -> bool:
		return 2 * members.size() < _columns * LARGEST_SIDE


	## Returns the pose's number.
	func add(index: int) -> int:
		if _canvas == null:
			_start()
		members.append(index)
		if members.size() * MIX_FLOATS > _mixes.numbers.size():
			_mixes.reserve(2 * members.size() * MIX_FLOATS)
		return members.size() - 1


	## The last pose takes its number. Returns the instance of that one.
	func remove(pose: int) -> int:
		var last := members.size() - 1
		var moved := members[last]
		_mixes.write(pose * MIX_FLOATS, Array(_mixes.numbers.slice(last * MIX_FLOATS, (last + 1) * MIX_FLOATS)))
		members[pose] = moved
		members.resize(last)
		return moved


	func set_mix(pose: int, numbers: Array) -> void:
		var padded := PackedFloat32Array(numbers)
		while padded.size() < MIX_FLOATS:
			padded.append(0.0)
		_mixes.write(pose * MIX_FLOATS, Array(padded))


	## `times` is now, and for motion vectors also the frame before. Each has a pose of its own.
	func draw_before(viewport: Viewport, times: Array) -> void:
		if members.is_empty():
			return
		var rows := ceili(float(members.size() * times.size()) / _columns)
		_height = maxi(_height, nearest_po2(rows))
		_mixes.send()
		_canvas.material.set_shader_parameter("boneless_time", times.front())
		_canvas.material.set_shader_parameter("boneless_time_before", times.back())
		_canvas.material.set_shader_parameter("boneless_moments", times.size())
		_canvas.draw_before(viewport, Vector2i(_columns * _pose_texels, _height), rows)


	func _start() -> void:
		_mixes = BonelessFloatTexture.new(MIX_FLOATS)
		_canvas = BonelessCanvasPass.new(_materials.shader_like(_asset.beside(_asset.manifest.name + "_poses.gdshader")))
		var grid := Vector2i(roundi(log(_columns) / log(2.0)), _pose_texels)
		var uniforms := {"boneless_mixes": _mixes.texture, "boneless_pose_grid": grid}
		uniforms.merge(_asset.uniforms())
		for uniform in uniforms:
			_canvas.material.set_shader_parameter(uniform, uniforms[uniform])
		_materials.set_uniform("boneless_pose_grid", grid)
		_materials.set_uniform("boneless_poses", _canvas.texture)


class BonelessRay:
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


class BonelessRecords:
	## The numbers that the shader reads of each instance: its clips, its seed, its parameters and its hidden zones.

	# Where each value lies in an instance's record.
	const PLAY := 0
	const FADE_START := 3
	const PREVIOUS := 4
	const FADE_SECONDS := 7
	const TRIGGER := 8
	const SEED := 11
	const PARAMETERS := 12
	const ALL_ZONES := 0xFFFFFFFF

	var count: int
	var stride: int
	var floats: BonelessFloatTexture

	var _asset: BonelessAsset


	func _init(asset: BonelessAsset, instances: int) -> void:
		_asset = asset
		count = instances
		# The shaders of earlier releases read one number from each texel.
		var channels := 4 if asset.has_table() else 1
		stride = channels * ceili(float(_mask_slot(asset.painted("layers").size())) / channels)
		floats = BonelessFloatTexture.new(count * stride, channels)
		write(0, PARAMETERS, asset.painted("parameters").map(func(parameter): return parameter.default))
		wear(0, asset.painted("layers").map(func(layer): return layer.name))
		var first := Array(floats.numbers.slice(PARAMETERS, stride))
		for index in count:
			write(index, PARAMETERS, first)


	func read(index: int, slot: int) -> float:
		return floats.numbers[index * stride + slot]


	func write(index: int, slot: int, values: Array) -> void:
		floats.write(index * stride + slot, values)


	## A clip's number, its start time and its speed.
	func cue(index: int, slot: int) -> Vector3:
		var at := index * stride + slot
		return Vector3(floats.numbers[at], floats.numbers[at + 1], floats.numbers[at + 2])


	func write_cue(index: int, slot: int, played: Vector3, fourth: float) -> void:
		write(index, slot, [played.x, played.y, played.z, fourth])


	## How much of the clip at PLAY shows, against the one at PREVIOUS.
	func weight(index: int, time: float) -> float:
		var seconds := read(index, FADE_SECONDS)
		return clampf((time - read(index, FADE_START)) / seconds if seconds > 0.0 else read(index, FADE_START), 0.0, 1.0)


	## The clip whose events and root motion count: the one faded to, or the heavier of a blend.
	func leading_cue(index: int) -> Vector3:
		return cue(index, PREVIOUS if read(index, FADE_SECONDS) == 0.0 and read(index, FADE_START) < 0.5 else PLAY)


	func numbers_from(index: int, slot: int, length: int) -> PackedFloat32Array:
		return floats.numbers.slice(index * stride + slot, index * stride + slot + length)


	func wear(index: int, garments: Array) -> void:
		var layers := _asset.painted("layers")
		if garments.any(func(garment): return _asset.index_of(layers, garment) < 0):
			return
		for layer in layers.size():
			var mask: int = 0 if layer == 0 or layers[layer].name in garments else ALL_ZONES
			for garment in layers:
				for cover in garment.get("hides", []):
					if garment.name in garments and cover.layer == layers[layer].name:
						for zone in cover.zones:
							mask |= 1 << int(zone)
			write(index, _mask_slot(layer), [mask & 0xFFFF, mask >> 16])


	func _mask_slot(layer: int) -> int:
		return PARAMETERS + _asset.painted("parameters").size() + 2 * layer


class BonelessRootMotion:
	## How far a clip has travelled and turned since its start, over all its loops.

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


class BonelessShared:
	## Keeps one of each thing for all exports. The list is the engine's, since every export has its own copy of this script.

	const LIST := &"boneless_shared"


	## What is in use under the key, or else what `make` returns.
	static func one(key: Variant, make: Callable) -> Variant:
		if not Engine.has_meta(LIST):
			Engine.set_meta(LIST, {})
		var things: Dictionary = Engine.get_meta(LIST)
		var thing: Variant = things[key].get_ref() if things.has(key) else null
		if thing == null:
			thing = make.call()
			things[key] = weakref(thing)
		return thing


class BonelessSkeletalModel:
	## A skeletal export's model, which keeps its skeleton and its AnimationPlayer.

	const LOOP_MODES := {"once": Animation.LOOP_NONE, "loop": Animation.LOOP_LINEAR, "ping-pong": Animation.LOOP_PINGPONG}

	var scene: Node
	var player: AnimationPlayer


	# A surface has its material's name, from before the importer took suffixes such as "_alpha" off it.
	func _init(packed: PackedScene, asset: BonelessAsset, materials: BonelessMaterials) -> void:
		scene = packed.instantiate()
		player = scene.find_child("AnimationPlayer") as AnimationPlayer
		for node in BonelessAsset.mesh_nodes(scene):
			for slot in node.mesh.get_surface_count():
				for number in asset.manifest.materials.size():
					if asset.manifest.materials[number].id == node.mesh.surface_get_name(slot):
						node.set_surface_override_material(slot, materials.material(number, int(asset.manifest.materials[number].layer), false))


	func play(clip: Dictionary, seconds: float, offset: float, speed := 1.0) -> void:
		var animation := _animation_of(clip.name)
		if animation != "":
			player.get_animation(animation).loop_mode = LOOP_MODES[clip.loop]
			player.play(animation, maxf(seconds, 0.0), speed)
			player.seek(offset)


	# The name that the glTF importer gave a clip, or none. Where it reads name suffixes, it also drops those for looping.
	func _animation_of(clip: String) -> String:
		if player == null:
			return ""
		var imported := clip.validate_node_name().replace(",", "_").replace("[", "_")
		if not player.has_animation(imported):
			imported = RegEx.create_from_string("(?i)[-_](?:loop_mode|loop|cycle)([0-9 _]*)$").sub(imported, "$1")
		return imported if player.has_animation(imported) else ""


class BonelessView:
	## What a camera makes of an instance: whether it may be seen, and which LOD it needs. It works in the node's space.

	const CULLED := -1
	# An instance counts as seen if the camera would see it after turning this far, in radians, or after the camera or the
	# instance had moved this far, in metres. So it need not be judged anew in every frame.
	const TURN_SLACK := 0.15
	const TRAVEL_SLACK := 2.0
	# In metres, for an export whose LODs state no error.
	const USUAL_LOD_DISTANCE := 15.0

	## In the node's units.
	var travel_slack := TRAVEL_SLACK

	var _radius: float
	# How far each LOD strays, in metres.
	var _errors := PackedFloat32Array()
	var _states_errors := true
	var _settings := []
	var _eye := Transform3D()
	# None if nothing is culled.
	var _planes: Array[Plane] = []
	var _margin := 0.0
	# From where on each LOD will do. Empty without a camera.
	var _starts := PackedFloat32Array()
	var _goes_by_pixels := false
	var _is_orthogonal := false


	func _init(asset: BonelessAsset) -> void:
		_radius = 0.5 * asset.bounds.size.length()
		for file in asset.manifest.meshes:
			while _errors.size() <= file.lod:
				_errors.append(0.0)
			_states_errors = _states_errors and file.get("error") != null
			if _states_errors:
				_errors[int(file.lod)] = maxf(_errors[int(file.lod)], file.error)


	static func start_by_distance(lod: int, lod_distance: float) -> float:
		return 0.0 if lod == 0 else (lod_distance if lod_distance > 0.0 else USUAL_LOD_DISTANCE) * pow(2.0, lod - 1)


	func lod_count() -> int:
		return _errors.size()


	## Returns how much of the slack the camera has used up since the last call: 0 if nothing changed, and 1 for all of it.
	## A negative margin culls nothing.
	func look_through(camera: Camera3D, space: Transform3D, pixel_error: float, lod_distance: float, margin: float) -> float:
		if camera == null or space.basis.determinant() == 0.0:
			var had_camera := not _settings.is_empty()
			_settings = []
			_planes.clear()
			_starts.clear()
			return float(had_camera)
		var into_space := space.affine_inverse()
		var eye := (into_space * camera.get_camera_transform()).orthonormalized()
		var lens := camera.get_camera_projection()
		var size := space.basis.get_scale().abs()
		var height := _height_of(camera.get_viewport())
		var settings := [lens, height, size.snapped(Vector3.ONE * 1e-4), pixel_error, lod_distance, margin]
		if settings == _settings and eye == _eye:
			return 0.0
		var turn := maxf(eye.basis.x.distance_to(_eye.basis.x), maxf(eye.basis.y.distance_to(_eye.basis.y), eye.basis.z.distance_to(_eye.basis.z)))
		var drift := maxf(turn / TURN_SLACK, eye.origin.distance_to(_eye.origin) / travel_slack)
		_eye = eye
		travel_slack = TRAVEL_SLACK / size[size.min_axis_index()]
		_margin = margin / size[size.min_axis_index()] + 2.0 * travel_slack
		_planes.clear()
		if margin >= 0.0:
			_planes.assign(camera.get_frustum().map(func(plane): return into_space * plane))
		if settings == _settings:
			return clampf(drift, 1e-6, 1.0)
		_settings = settings
		_set_starts(lens, 0.5 * height * lens.y.y / maxf(pixel_error, 1e-6), size[size.max_axis_index()], lod_distance)
		return 1.0


	## The coarsest LOD that will do, or CULLED.
	func lod_of(centre: Vector3, scale: float) -> int:
		var distance := _eye.origin.distance_to(centre)
		var reach := _radius * scale + _margin + distance * TURN_SLACK
		for plane in _planes:
			if plane.distance_to(centre) > reach:
				return CULLED
		if _goes_by_pixels:
			distance = (1.0 if _is_orthogonal else distance - _radius * scale) / maxf(scale, 1e-9)
		return maxi(_starts.bsearch(distance, false) - 1, 0)


	# In pixels. A window that stretches only its 2D draws its 3D at full size.
	func _height_of(viewport: Viewport) -> float:
		var is_stretched: bool = viewport is Window and viewport.content_scale_mode == Window.CONTENT_SCALE_MODE_VIEWPORT
		return viewport.get_visible_rect().size.y if is_stretched else viewport.size.y


	# `reach` is the distance at which a metre covers the pixels that are allowed.
	func _set_starts(lens: Projection, reach: float, scale: float, lod_distance: float) -> void:
		_goes_by_pixels = _states_errors and lod_distance <= 0.0
		_is_orthogonal = lens.is_orthogonal()
		_starts.resize(_errors.size())
		for lod in _errors.size():
			_starts[lod] = _errors[lod] * reach * (scale if _is_orthogonal else 1.0) if _goes_by_pixels else start_by_distance(lod, lod_distance) / scale
		# A LOD that strays further than a coarser one is never shown.
		for lod in range(_errors.size() - 2, -1, -1):
			_starts[lod] = minf(_starts[lod], _starts[lod + 1])
