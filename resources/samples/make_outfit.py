"""Dresses, rigs and animates the sample figure. Run: blender --background --python make_outfit.py"""

import math
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import bpy
import numpy
from mathutils import Matrix, Quaternion, Vector
from mathutils.bvhtree import BVHTree

# Blender does not look for modules beside the script.
sys.path.insert(0, str(Path(__file__).parent))
sys.dont_write_bytecode = True
from modelling import (  # noqa: E402
    ANKLE, HIP, KNEE, REACH, SIDES, SOLE, TO_BLENDER, X, Y, Z, Patch, Shape, bone_lines, ellipse, export,
    make_material, make_skin, mirror, ramp, start)

BONES = list(bone_lines())
# How far the hips move, and each bone's turn about the model's axes.
Pose = tuple[Vector, dict[str, Quaternion]]
# Which of a garment's materials covers a patch, if any does.
Pattern = Callable[[Patch], int | None]


def add_blob(shape: Shape, centre: Vector, radii: tuple[float, float, float], roll: float = 0) -> None:
    turn = Matrix.Rotation(math.radians(roll), 3, "Z") @ Matrix.Diagonal(radii)
    shape.solid([[centre + turn @ point for point in ellipse(Z * math.cos(angle), X * math.sin(angle),
                                                             Y * math.sin(angle), 10)]
                 for angle in (0.3, 0.9, 1.57, 2.24, 2.84)])


def add_features(shape: Shape, surface: Any) -> None:
    """Materials 0 to 3 are the skin, hair, eyes and lips."""
    def on_face(x: float, y: float) -> Vector:
        return surface.ray_cast(Vector((x, y, 1)), -Z)[0]

    shape.material = 0
    add_blob(shape, on_face(0, 1.598), (0.013, 0.017, 0.017))
    for side in SIDES.values():
        shape.material = 0
        add_blob(shape, Vector((side * 0.094, 1.61, 0.004)), (0.014, 0.024, 0.013), -side * 12)
        shape.material = 1
        add_blob(shape, on_face(side * 0.038, 1.652), (0.018, 0.0045, 0.007), -side * 8)
        shape.material = 2
        add_blob(shape, on_face(side * 0.037, 1.624), (0.009, 0.013, 0.005))
    shape.material = 3
    shape.solid([ellipse(on_face(0.007 * step, 1.56 + 0.0006 * step * step), Y * (0.004 - 0.0006 * abs(step)),
                         Z * 0.003, 6) for step in range(-4, 5)])
    shape.material = 1
    middle = Vector((0, 1.63, 0.005))
    sections = []
    for share, depth in ((0.08, 0.016), (0.28, 0.018), (0.5, 0.019), (0.7, 0.018), (0.86, 0.015), (0.98, 0.011),
                         (1, -0.004)):
        section = []
        for way in ellipse((0, 0, 0), Z, X, 28):
            # The hairline drops from a swept fringe, past the ears, to the nape.
            angle = share * math.radians(95 - 32 * way.z + 9 * way.x * max(0, way.z))
            outward = Y * math.cos(angle) + way * math.sin(angle)
            quiff = 1 + 0.7 * max(0, way.z) ** 2 * share
            section.append(surface.ray_cast(middle, outward)[0] + outward * depth * quiff)
        sections.append(section)
    shape.solid(sections)


def shirt(patch: Patch) -> int | None:
    if patch.part == "torso" and 1 <= patch.row <= 12:
        return int(patch.row in (4, 6, 8, 10, 12))
    return patch.row % 2 if patch.part == "arm" and patch.row <= 7 else None


def trousers(patch: Patch) -> int | None:
    if patch.part == "torso" and patch.row <= 2:
        return int(patch.row == 2)
    return 0 if patch.part == "leg" and patch.row <= 7 else None


def boots(patch: Patch) -> int | None:
    if patch.part != "leg" or patch.row < 6:
        return None
    return 2 if patch.centre.y < 0.0145 else int(patch.row == 6)


def jacket(patch: Patch) -> int | None:
    if patch.part == "torso" and 1 <= patch.row <= 12:
        gap = 0.04 if patch.row == 12 else 0.05
        return None if patch.centre.z > 0 and abs(patch.centre.x) < gap else int(patch.row in (1, 12))
    return int(patch.row == 6) if patch.part == "arm" and patch.row <= 6 else None


class Tailor:
    """Every layer copies the skin's faces and weights, so the layers bend alike and stay in order."""

    def __init__(self, rig: Any) -> None:
        self.rig = rig
        self.skin, self.patches = make_skin()
        self.skin.verts.ensure_lookup_table()
        self.outward = [Vector(row).normalized() for row in self.blur([v.normal for v in self.skin.verts], 3)]
        owners = [[sum(self.patches[face.index].bone == bone for face in vertex.link_faces) / len(vertex.link_faces)
                   for bone in BONES] for vertex in self.skin.verts]
        self.weights = self.blur(owners, 7)
        self.weights[[vertex.co.y > 1.535 for vertex in self.skin.verts]] = [bone == "head" for bone in BONES]

    def blur(self, rows: Any, passes: int) -> Any:
        values = numpy.array(rows)
        groups = [[vertex.index] + [edge.other_vert(vertex).index for edge in vertex.link_edges]
                  for vertex in self.skin.verts]
        for _ in range(passes):
            values = numpy.array([values[group].mean(axis=0) for group in groups])
        return values

    def layer(self, name: str, colours: dict[str, str], pattern: Pattern, gap: Callable[[Vector], float]) -> None:
        shape = Shape()
        copies: dict[int, Any] = {}
        for face, patch in zip(self.skin.faces, self.patches):
            material = pattern(patch)
            if material is None:
                continue
            for vertex in face.verts:
                if vertex.index not in copies:
                    point = vertex.co + self.outward[vertex.index] * gap(vertex.co)
                    copies[vertex.index] = shape.mesh.verts.new((point.x, max(0, point.y), point.z))
            shape.material = material
            shape.face([copies[vertex.index] for vertex in face.verts])
        sources = list(copies)
        if name == "Body":
            add_features(shape, BVHTree.FromBMesh(self.skin))
        else:
            sources += self.turn_hems(shape, sources)
        materials = [make_material(label, colour) for label, colour in colours.items()]
        self.bind(shape.finish(name, materials, orient=name == "Body"), sources)

    def turn_hems(self, shape: Shape, sources: list[int]) -> list[int]:
        """Folds each open edge in to the skin, so that nobody sees up a sleeve. Returns the new vertices' sources."""
        source_of = dict(zip(shape.mesh.verts, sources))
        folded: dict[int, Any] = {}
        for loop in [edge.link_loops[0] for edge in shape.mesh.edges if edge.is_boundary]:
            ends = [loop.vert, loop.link_loop_next.vert]
            for source in (source_of[end] for end in ends):
                if source not in folded:
                    folded[source] = shape.mesh.verts.new(self.skin.verts[source].co - self.outward[source] * 0.001)
            shape.material = loop.face.material_index
            shape.face([ends[1], ends[0], folded[source_of[ends[0]]], folded[source_of[ends[1]]]])
        return list(folded)

    def bind(self, obj: Any, sources: list[int]) -> None:
        groups = [obj.vertex_groups.new(name=bone) for bone in BONES]
        for vertex, weights in enumerate(self.weights[sources]):
            heaviest = [bone for bone in weights.argsort()[-4:] if weights[bone] > 0.005]
            for bone in heaviest:
                groups[bone].add([vertex], weights[bone] / weights[heaviest].sum(), "REPLACE")
        # Whatever was not copied from the skin is the face and the hair.
        groups[BONES.index("head")].add(list(range(len(sources), len(obj.data.vertices))), 1, "REPLACE")
        obj.parent = self.rig
        obj.modifiers.new("skin", "ARMATURE").object = self.rig


def dress(rig: Any) -> None:
    tailor = Tailor(rig)
    tailor.layer("Body", {"skin": "e3a582", "hair": "4d3226", "eyes": "231c1e", "lips": "a5504a"},
                 lambda _: 0, lambda _: 0)
    tailor.layer("Shirt", {"shirt": "f3ecdc", "stripes": "3f9c9a"}, shirt, lambda _: 0.007)
    tailor.layer("Trousers", {"denim": "3f587f", "belt": "50362a"}, trousers,
                 lambda point: 0.011 + 0.004 * ramp(point.y, 0.85, 0.93) + 0.007 * ramp(abs(point.y - 0.5), 0.25, 0))
    tailor.layer("Boots", {"leather": "7d4e30", "boot_cuffs": "b58555", "soles": "352a27"}, boots,
                 lambda point: SOLE + 0.001 + 0.014 * ramp(point.y, 0.05, 0.32))
    tailor.layer("Jacket", {"jacket": "d9683a", "ribbing": "8f3c28"}, jacket,
                 lambda point: 0.018 + 0.009 * ramp(point.y, 1.25, 1.05) * ramp(abs(point.x), 0.3, 0.2))


def make_rig() -> Any:
    rig = bpy.data.objects.new("rig", bpy.data.armatures.new("rig"))
    bpy.context.collection.objects.link(rig)
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for name, (head, tail, parent) in bone_lines().items():
        bone = rig.data.edit_bones.new(name)
        bone.head, bone.tail = TO_BLENDER @ head, TO_BLENDER @ tail
        bone.parent = rig.data.edit_bones[parent] if parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def turn(axis: Vector, degrees: float) -> Quaternion:
    return Quaternion(axis, math.radians(degrees))


def pose_leg(suffix: str, shift: Vector, pitch: float = 0, lean: float = 0) -> dict[str, Quaternion]:
    """Bends the knee to move the ankle relative to the hip, so that a planted foot does not slide."""
    thigh, shin, goal = (-limb.yz for limb in (KNEE - HIP, ANKLE - KNEE, ANKLE + shift - HIP))
    cosine = (thigh.length_squared + goal.length_squared - shin.length_squared) / (2 * thigh.length * goal.length)
    heading = math.atan2(goal.y, goal.x) - math.acos(min(1, cosine))
    rest = goal - Vector((math.cos(heading), math.sin(heading))) * thigh.length
    upper = math.degrees(heading - math.atan2(thigh.y, thigh.x))
    lower = math.degrees(math.atan2(rest.y, rest.x) - math.atan2(shin.y, shin.x))
    return {f"thigh.{suffix}": turn(X, upper - lean), f"shin.{suffix}": turn(X, lower - upper),
            f"foot.{suffix}": turn(X, pitch - lower)}


def pose_arm(suffix: str, drop: float, swing: float, bend: float) -> dict[str, Quaternion]:
    side = SIDES[suffix]
    return {f"arm.{suffix}": turn(X, swing) @ turn(Z, -side * drop),
            f"forearm.{suffix}": turn(mirror(REACH, side).cross(Z), bend)}


def walk(phase: float) -> Pose:
    shift = Y * (-0.018 - 0.011 * math.cos(2 * phase))
    stride = math.cos(phase)
    turns = {"spine": turn(X, 3) @ turn(Y, 3 * stride), "chest": turn(Y, 4 * stride), "head": turn(Y, -6 * stride)}
    for suffix, side in SIDES.items():
        ahead, raised = side * stride, max(0, -side * math.sin(phase)) ** 1.5
        pitch = 24 * ramp(ahead, -0.2, -1) - 12 * ramp(ahead, 0.4, 1)
        # A tilted foot rolls on its toe or heel, which lifts the ankle.
        roll = math.sin(math.radians(pitch)) * (0.16 if pitch > 0 else -0.05)
        turns |= pose_leg(suffix, Z * 0.23 * ahead + Y * (0.07 * raised + roll) - shift, pitch)
        turns |= pose_arm(suffix, 34, 22 * ahead, 22 - 10 * ahead)
    return shift, turns


def wave(phase: float) -> Pose:
    shift = Y * (-0.004 + 0.002 * math.cos(2 * phase))
    along = mirror(REACH, -1)
    # The twist that shows the palm is shared along the arm, so that no joint pinches.
    twist = turn(along, 30)
    turns = {"spine": turn(Z, -2 + math.sin(phase)), "chest": turn(Z, -3), "head": turn(Z, 7 + 3 * math.sin(phase)),
             "arm.R": turn(Y, 12) @ turn(Z, -44 - 4 * math.sin(2 * phase)) @ twist,
             "forearm.R": twist.inverted() @ turn(Z, -62 - 19 * math.sin(2 * phase)) @ twist @ twist,
             "hand.R": turn(along, 20) @ turn(along.cross(Z), 12 * math.sin(2 * phase - 0.9))}
    turns |= pose_arm("L", 33, 2 * math.sin(phase), 14)
    for suffix in SIDES:
        turns |= pose_leg(suffix, -shift)
    return shift, turns


def squat(phase: float) -> Pose:
    depth = 0.5 - 0.5 * math.cos(phase)
    shift = Vector((0, -0.002 - 0.25 * depth, -0.15 * depth))
    turns = {"hips": turn(X, 16 * depth), "spine": turn(X, 9 * depth), "chest": turn(X, 3 * depth),
             "head": turn(X, -20 * depth)}
    for suffix, side in SIDES.items():
        turns |= pose_leg(suffix, -shift, lean=16 * depth)
        turns |= pose_arm(suffix, 32 - 54 * depth, -45 * depth, 14 + 6 * depth)
        turns[f"arm.{suffix}"] = turn(Y, -side * 52 * depth) @ turns[f"arm.{suffix}"]
    return shift, turns


def add_clip(rig: Any, name: str, frames: int, pose_at: Callable[[float], Pose]) -> None:
    rig.animation_data_create().action = action = bpy.data.actions.new(name)
    for frame in range(frames + 1):
        shift, turns = pose_at(math.tau * frame / frames)
        for bone in rig.pose.bones:
            to_bone = bone.bone.matrix_local.to_quaternion().inverted() @ TO_BLENDER.to_quaternion()
            bone.rotation_quaternion = to_bone @ turns.get(bone.name, Quaternion()) @ to_bone.inverted()
            bone.keyframe_insert("rotation_quaternion", frame=frame)
            if bone.name == "hips":
                bone.location = to_bone @ shift
                bone.keyframe_insert("location", frame=frame)
    track = rig.animation_data.nla_tracks.new()
    track.name = name
    track.strips.new(name, 0, action)
    rig.animation_data.action = None


def main() -> None:
    start()
    bpy.context.scene.render.fps = 30
    rig = make_rig()
    dress(rig)
    add_clip(rig, "walk", 32, walk)
    add_clip(rig, "wave", 48, wave)
    add_clip(rig, "squat", 60, squat)
    export("outfit.glb")


main()
