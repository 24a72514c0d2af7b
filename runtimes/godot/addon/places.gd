@tool
extends RefCounted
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
