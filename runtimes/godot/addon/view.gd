@tool
extends RefCounted
## What a camera makes of an instance: whether it may be seen, and which LOD it needs. It works in the node's space.

const BonelessAsset := preload("asset.gd")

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


## In metres; 0 if the export does not state it.
func error_of(lod: int) -> float:
	return _errors[lod]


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
