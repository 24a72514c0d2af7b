"""Models, rigs and animates the sample creature. Run: blender --background --python make_axolotl.py"""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import bmesh
import bpy
import numpy
from mathutils import Matrix, Quaternion, Vector

# Debian 12's glTF add-on uses this alias, which its NumPy has dropped.
vars(numpy).setdefault("bool", bool)

Point = tuple[float, float, float]
# For each bone, degrees about the model's X (pitch), Y (roll) and Z (yaw); "lift" moves the whole body.
Pose = dict[str, Point]

# Blender's axes: the head points to -Y, and Z is up.
SPINE: list[tuple[str, float]] = [("hips", 0.16), ("chest", -0.04), ("head", -0.24)]
TAIL = [0.16, 0.34, 0.52, 0.70, 0.92]
HEIGHT = 0.2
SIDES = {"L": 1, "R": -1}
LEGS = {"arm": ("chest", -0.13), "leg": ("hips", 0.15)}


def gill_line(side: int, number: int) -> tuple[Vector, Vector]:
    angle = math.radians(8 + 30 * number)
    outward = Vector((side * math.cos(angle), 0.45, math.sin(angle)))
    root = Vector((side * 0.15 * math.cos(angle), -0.3, HEIGHT + 0.04 + 0.1 * math.sin(angle)))
    return root, root + outward * 0.19


def leg_points(side: int, y: float) -> tuple[Vector, Vector, Vector]:
    shoulder = Vector((side * 0.08, y, 0.17))
    return shoulder, Vector((side * 0.2, y + 0.015, 0.13)), Vector((side * 0.225, y - 0.02, 0.025))


def bone_lines() -> dict[str, tuple[Vector, Vector, str | None]]:
    """Each bone's head, tail and parent."""
    bones: dict[str, tuple[Vector, Vector, str | None]] = {}
    parent = None
    for name, y in SPINE:
        bones[name] = (Vector((0, y, HEIGHT)), Vector((0, y - (0.3 if name == "head" else 0.2), HEIGHT)), parent)
        parent = name
    for number in range(4):
        parent = f"tail{number - 1}" if number else "hips"
        bones[f"tail{number}"] = (Vector((0, TAIL[number], HEIGHT)), Vector((0, TAIL[number + 1], HEIGHT)), parent)
    for suffix, side in SIDES.items():
        for limb, (parent, y) in LEGS.items():
            shoulder, elbow, wrist = leg_points(side, y)
            bones[f"{limb}.{suffix}"] = (shoulder, elbow, parent)
            bones[f"lower_{limb}.{suffix}"] = (elbow, wrist, f"{limb}.{suffix}")
        for number in range(3):
            bones[f"gill{number}.{suffix}"] = (*gill_line(side, number), "head")
    return bones


def add_blob(mesh: Any, centre: Any, radii: Point, detail: int = 3) -> None:
    matrix = Matrix.Translation(centre) @ Matrix.Diagonal((*radii, 1))
    bmesh.ops.create_icosphere(mesh, subdivisions=detail, radius=1, matrix=matrix)


def add_limb(mesh: Any, start: Vector, end: Vector, first: float, last: float) -> None:
    for step in range(17):
        radius = first + (last - first) * step / 16
        add_blob(mesh, start.lerp(end, step / 16), (radius, radius, radius), 2)


def make_object(name: str, mesh: Any, roughness: float, triangles: int = 0) -> Any:
    """With a triangle count, the blobs are fused into one smooth surface."""
    obj = bpy.data.objects.new(name, bpy.data.meshes.new(name))
    mesh.to_mesh(obj.data)
    bpy.context.collection.objects.link(obj)
    if triangles:
        obj.modifiers.new("fuse", "REMESH").voxel_size = 0.005
        obj.modifiers.new("soften", "SMOOTH").iterations = 30 if name == "body" else 3
        fine = len(obj.evaluated_get(bpy.context.evaluated_depsgraph_get()).data.polygons)
        obj.modifiers.new("reduce", "DECIMATE").ratio = triangles / (2 * fine)
        obj.data = bpy.data.meshes.new_from_object(obj.evaluated_get(bpy.context.evaluated_depsgraph_get()))
        obj.modifiers.clear()
    obj.data.polygons.foreach_set("use_smooth", [True] * len(obj.data.polygons))
    material = bpy.data.materials.new(name)
    material.diffuse_color = (1, 1, 1, 1)
    material.roughness = roughness
    material.use_backface_culling = True
    obj.data.materials.clear()
    obj.data.materials.append(material)
    return obj


def paint(obj: Any, colour_at: Callable[[Any], Vector]) -> None:
    layer = obj.data.color_attributes.new("colour", "FLOAT_COLOR", "POINT")
    for vertex, entry in zip(obj.data.vertices, layer.data):
        entry.color = (*colour_at(vertex), 1)
    obj.data.color_attributes.active_color = layer


def ramp(value: float, start: float, end: float) -> float:
    amount = min(1.0, max(0.0, (value - start) / (end - start)))
    return amount * amount * (3 - 2 * amount)


def skin_colour(vertex: Any) -> Vector:
    x, y, z = vertex.co
    colour = Vector((0.93, 0.42, 0.46)).lerp(Vector((1, 0.8, 0.68)), ramp(vertex.normal.z, 0.15, -0.6))
    fin = ramp(abs(x), 0.03, 0.012) * ramp(y, -0.2, 0) * ramp(z - HEIGHT, 0.02, 0.12)
    blush = ramp((Vector((abs(x), y, z)) - Vector((0.165, -0.44, HEIGHT))).length, 0.07, 0.02)
    return colour.lerp(Vector((0.55, 0.2, 0.62)), fin).lerp(Vector((0.95, 0.2, 0.28)), 0.7 * blush)


def make_body() -> Any:
    mesh = bmesh.new()
    add_blob(mesh, (0, -0.37, HEIGHT + 0.03), (0.195, 0.165, 0.135))
    add_blob(mesh, (0, -0.02, HEIGHT - 0.01), (0.125, 0.3, 0.11))
    for step in range(40):
        along = step / 39
        y = -0.12 + 0.98 * along
        girth = 0.105 * (1 - along) ** 1.1 + 0.008
        add_blob(mesh, (0, y, HEIGHT), (girth, 0.07, girth * 0.9 + 0.01), 2)
        add_blob(mesh, (0, y, HEIGHT + 0.025), (0.014, 0.07, 0.03 + 0.11 * math.sin(math.pi * (0.2 + 0.78 * along))), 2)
    for side in SIDES.values():
        for _, y in LEGS.values():
            shoulder, elbow, wrist = leg_points(side, y)
            add_limb(mesh, shoulder, elbow, 0.05, 0.037)
            add_limb(mesh, elbow, wrist, 0.037, 0.027)
            for toe in range(4):
                angle = math.radians(-30 + 36 * toe)
                tip = wrist + Vector((side * math.sin(angle), -math.cos(angle), -0.14)) * 0.07
                add_limb(mesh, wrist, tip, 0.017, 0.016)
    body = make_object("body", mesh, 0.45, 5200)
    paint(body, skin_colour)
    return body


def make_gills() -> Any:
    mesh = bmesh.new()
    for side in SIDES.values():
        for number in range(3):
            root, tip = gill_line(side, number)
            add_limb(mesh, root, tip, 0.02, 0.012)
            across = (tip - root).cross(Vector((0, 1, 0))).normalized()
            for along in (0.45, 0.65, 0.85):
                for way in (-1, 1):
                    start = root.lerp(tip, along)
                    add_limb(mesh, start, start + across * way * 0.032 + (tip - root) * 0.14, 0.011, 0.009)
    gills = make_object("gills", mesh, 0.55, 2200)
    pale, deep = Vector((0.93, 0.42, 0.46)), Vector((0.8, 0.05, 0.22))
    paint(gills, lambda vertex: pale.lerp(deep, ramp(vertex.co.y, -0.3, -0.24)))
    return gills


def make_face() -> Any:
    mesh = bmesh.new()
    for side in SIDES.values():
        add_blob(mesh, (side * 0.112, -0.478, HEIGHT + 0.072), (0.03, 0.03, 0.032))
    for step in range(-16, 17):
        x = 0.0048 * step
        z = -0.028 + 3.4 * x * x
        y = -0.165 * math.sqrt(1 - (x / 0.195) ** 2 - (z / 0.135) ** 2)
        add_blob(mesh, (x, -0.368 + y, HEIGHT + 0.03 + z), (0.008, 0.005, 0.005), 1)
    face = make_object("face", mesh, 0.2)
    paint(face, lambda _: Vector((0.02, 0.008, 0.02)))
    return face


def make_rig() -> Any:
    rig = bpy.data.objects.new("rig", bpy.data.armatures.new("rig"))
    bpy.context.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for name, (head, tail, parent) in bone_lines().items():
        bone = rig.data.edit_bones.new(name)
        bone.head, bone.tail = head, tail
        bone.parent = rig.data.edit_bones[parent] if parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def bind(obj: Any, rig: Any, allowed: Callable[[str], bool]) -> None:
    """Weights fall off with the distance to each bone's surface, the trunk's being thicker."""
    lines = {name: line for name, line in bone_lines().items() if allowed(name)}
    groups = {name: obj.vertex_groups.new(name=name) for name in lines}
    for vertex in obj.data.vertices:
        weights = {}
        for name, (head, tail, _) in lines.items():
            along = min(1, max(0, (vertex.co - head).dot(tail - head) / (tail - head).length_squared))
            thickness = 0.01 if "." in name else 0.07
            weights[name] = math.exp(-((vertex.co - head.lerp(tail, along)).length - thickness) / 0.018)
        heaviest = sorted(weights, key=lambda name: -weights[name])[:4]
        for name in heaviest:
            share = weights[name] / sum(weights[other] for other in heaviest)
            if share > 0.01:
                groups[name].add([vertex.index], share, "REPLACE")
    obj.parent = rig
    obj.modifiers.new("skin", "ARMATURE").object = rig


def sway(phase: float, tail: float, gills: float) -> Pose:
    pose: Pose = {f"tail{number}": (0, 0, tail * math.sin(phase - 0.9 * (number + 1))) for number in range(4)}
    for suffix, side in SIDES.items():
        for number in range(3):
            wave = math.sin(2 * phase - 0.8 * number)
            pose[f"gill{number}.{suffix}"] = (0, -side * gills * 0.4 * wave, side * gills * wave)
    return pose


def walk(phase: float) -> Pose:
    pose = sway(phase, 16, 9)
    bend = math.sin(phase)
    pose |= {"hips": (0, 0, 9 * bend), "chest": (0, 0, -17 * bend), "head": (-4, 3 * bend, 10 * bend)}
    for suffix, side in SIDES.items():
        for limb, order in (("arm", 1), ("leg", -1)):
            raised = max(0, side * order * math.cos(phase))
            pose[f"{limb}.{suffix}"] = (0, -side * 24 * raised, -order * 26 * bend)
            pose[f"lower_{limb}.{suffix}"] = (-side * order * 14 * bend, side * 10 * raised, 0)
    return pose


def idle(phase: float) -> Pose:
    return sway(phase, 9, 14) | {"head": (-7 + 5 * math.cos(2 * phase), 11 * math.sin(phase), 20 * math.sin(phase))}


def swim(phase: float) -> Pose:
    pose = sway(phase, 30, 16)
    bend = math.sin(phase)
    pose |= {"hips": (-6, 7 * math.cos(phase), 11 * bend), "chest": (0, 0, -16 * bend), "head": (-3, 0, 4 * bend)}
    pose["lift"] = (0, 0, 0.14 + 0.015 * bend)
    for suffix, side in SIDES.items():
        for limb in LEGS:
            pose[f"{limb}.{suffix}"] = (0, 0, side * 48 + 9 * bend)
            pose[f"lower_{limb}.{suffix}"] = (25, -side * 40, 0)
    return pose


def add_clip(rig: Any, name: str, frames: int, pose_at: Callable[[float], Pose]) -> None:
    rig.animation_data_create().action = action = bpy.data.actions.new(name)
    for frame in range(frames + 1):
        pose = pose_at(math.tau * frame / frames)
        for bone in rig.pose.bones:
            to_model = bone.bone.matrix_local.to_quaternion()
            turn = Quaternion()
            for axis, degrees in zip(((1, 0, 0), (0, 1, 0), (0, 0, 1)), pose.get(bone.name, (0, 0, 0))):
                turn = Quaternion(axis, math.radians(degrees)) @ turn
            bone.rotation_quaternion = to_model.inverted() @ turn @ to_model
            bone.keyframe_insert("rotation_quaternion", frame=frame)
            if bone.name == "hips":
                bone.location = to_model.inverted() @ Vector(pose.get("lift", (0, 0, 0)))
                bone.keyframe_insert("location", frame=frame)
    rig.animation_data.nla_tracks.new().strips.new(name, 0, action)
    rig.animation_data.nla_tracks[-1].name = name
    rig.animation_data.action = None


def main() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = 30
    rig = make_rig()
    bind(make_body(), rig, lambda name: not name.startswith("gill"))
    bind(make_gills(), rig, lambda name: name.startswith("gill"))
    bind(make_face(), rig, lambda name: name == "head")
    add_clip(rig, "Walk", 32, walk)
    add_clip(rig, "Idle", 90, idle)
    add_clip(rig, "Swim", 24, swim)
    bpy.ops.export_scene.gltf(filepath=str(Path(__file__).with_name("axolotl.glb")))


main()
