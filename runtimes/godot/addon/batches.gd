@tool
extends RefCounted
## Keeps each instance in the batch of its LOD and its look, posed or not, and in none while it is out of view.

const BonelessAsset := preload("asset.gd")
const BonelessBatch := preload("batch.gd")
const BonelessLooks := preload("looks.gd")
const BonelessMaterials := preload("materials.gd")
const BonelessPlaces := preload("places.gd")
const BonelessPlayback := preload("playback.gd")
const BonelessPosingPass := preload("posing_pass.gd")
const BonelessView := preload("view.gd")

## For the node to take as a child.
signal made(node: Node3D)

const NO_BATCH := -1
# Sorting is spread over frames, and this many instances are the least that one takes on.
const FEWEST_SORTED := 256
# From this many vertices a bone, a posed mesh saves more than the pass costs, even with one clip.
const VERTICES_WORTH_POSING := 64
# A LOD that strays by this share of the model's size is about as far off as a fade without the pass is.
const ERROR_THAT_HIDES_FADES := 0.04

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
var _hides_fades: Array[bool] = []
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
		_hides_fades.append(posing_pass != null and view.error_of(lod) >= ERROR_THAT_HIDES_FADES * asset.rest_size())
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
		if _playback.is_exact and (_is_worth_posing[lod] or _playback.is_mixed(index) and (not _hides_fades[lod] or _playback.has_layers(index))):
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
