@tool
extends RefCounted
## A skeletal export's model, which keeps its skeleton and its AnimationPlayer.

const BonelessAsset := preload("asset.gd")
const BonelessMaterials := preload("materials.gd")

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
					var material := materials.material(number, int(asset.manifest.materials[number].layer), false)
					node.set_surface_override_material(slot, material)
					node.set_meta("material_%d" % slot, material) # It must outlive the node's place in the renderer.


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
