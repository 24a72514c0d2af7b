"""Writes scenes for blender_test.cpp into a folder, each with the points that Blender itself evaluates at frame 11."""

import sys
from pathlib import Path

import bpy
import numpy

vars(numpy).setdefault("bool", bool)
FOLDER = Path(sys.argv[-1])


def start_scene():
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = 20
    bpy.context.scene.frame_end = 16


def save(name):
    bpy.ops.wm.save_as_mainfile(filepath=str(FOLDER / f"{name}.blend"))
    for frame in range(1, 12):
        bpy.context.scene.frame_set(frame)
    graph = bpy.context.evaluated_depsgraph_get()
    meshes = [obj.evaluated_get(graph) for obj in bpy.context.scene.objects if obj.type == "MESH"]
    points = [obj.matrix_world @ vertex.co for obj in meshes for vertex in obj.data.vertices]
    (FOLDER / f"{name}_points.obj").write_text("".join(f"v {x} {z} {-y}\n" for x, y, z in points))


def add_rig():
    bpy.ops.object.armature_add(enter_editmode=True)
    rig = bpy.context.object
    bpy.ops.armature.extrude_move(TRANSFORM_OT_translate={"value": (0.3, 0, 1)})
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.ops.mesh.primitive_uv_sphere_add(segments=8, ring_count=6, location=(0, 0, 1))
    rig.select_set(True)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.parent_set(type="ARMATURE_AUTO")
    for frame, amount in ((1, 0), (16, 1)):
        for bone in rig.pose.bones:
            bone.rotation_quaternion = (1, 0.5 * amount, 0.2 * amount, 0)
            bone.location = (0.4 * amount, 0, 0)
            bone.keyframe_insert("rotation_quaternion", frame=frame)
            bone.keyframe_insert("location", frame=frame)
    return rig


def make_rig():
    start_scene()
    rig = add_rig()
    script = bpy.data.texts.new("autorun.py")
    script.write(f"open({str(FOLDER / 'script_ran')!r}, 'w')")
    script.use_module = True
    save("rig")

    options = {"add_leaf_bones": False, "bake_anim_use_all_actions": False, "bake_anim_use_nla_strips": False,
               "bake_anim_simplify_factor": 0}
    bpy.ops.export_scene.fbx(filepath=str(FOLDER / "rig.fbx"), **options)
    bpy.ops.export_scene.fbx(filepath=str(FOLDER / "still.fbx"), bake_anim=False, add_leaf_bones=False)
    bpy.ops.export_scene.gltf(filepath=str(FOLDER / "still.glb"), export_animations=False)
    bpy.ops.export_scene.fbx(filepath=str(FOLDER / "turned.fbx"), object_types={"ARMATURE"}, primary_bone_axis="X",
                             secondary_bone_axis="Y", **options)
    for bone in rig.data.bones:
        bone.name = "mixamorig:" + bone.name
    bpy.ops.export_scene.fbx(filepath=str(FOLDER / "Big Wave.fbx"), object_types={"ARMATURE"}, **options)
    rig.data.bones[1].name = "Tail"
    bpy.ops.export_scene.fbx(filepath=str(FOLDER / "partial.fbx"), object_types={"ARMATURE"}, **options)


def make_physics():
    start_scene()
    bpy.ops.mesh.primitive_grid_add(x_subdivisions=4, y_subdivisions=4, rotation=(0.3, 0, 0))
    bpy.context.object.vertex_groups.new(name="pin").add([0, 4], 1, "REPLACE")
    bpy.context.object.modifiers.new("cloth", "CLOTH").settings.vertex_group_mass = "pin"
    bpy.ops.mesh.primitive_cube_add(location=(4, 0, 3))
    bpy.ops.rigidbody.object_add()
    body = bpy.context.object
    bpy.ops.mesh.primitive_cone_add(vertices=5)
    bpy.context.object.parent = body
    bpy.ops.mesh.primitive_plane_add()
    bpy.context.object.driver_add("location", 1).driver.expression = "frame / 10"
    add_rig()
    unused = bpy.data.actions.new("Unused")
    unused.fcurves.new('pose.bones["Bone"].location', index=2).keyframe_points.insert(1, 5)
    unused.use_fake_user = True
    save("physics")


def make_ensemble():
    """A rig that preserves volume, and a keyed object that moves with it."""
    start_scene()
    add_rig().children[0].modifiers[0].use_deform_preserve_volume = True
    bpy.ops.mesh.primitive_cube_add()
    for frame in (1, 16):
        bpy.context.object.location.y = frame
        bpy.context.object.keyframe_insert("location", frame=frame)
    save("ensemble")


make_rig()
make_ensemble()
make_physics()
