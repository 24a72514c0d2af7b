"""Mesh building for the sample scripts, and a bare figure to dress. Points are in glTF's axes: metres, Y up."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import bmesh
import bpy
import numpy
from mathutils import Matrix, Vector

# Debian 12's glTF add-on uses this alias, which its NumPy has dropped.
vars(numpy).setdefault("bool", bool)

TO_BLENDER = Matrix(((1, 0, 0), (0, 0, -1), (0, 1, 0)))
TO_GLTF = TO_BLENDER.transposed()
X, Y, Z = Vector((1, 0, 0)), Vector((0, 1, 0)), Vector((0, 0, 1))


def ramp(value: float, start: float, end: float) -> float:
    amount = min(1.0, max(0.0, (value - start) / (end - start)))
    return amount * amount * (3 - 2 * amount)


def ellipse(centre: Any, first: Vector, second: Vector, count: int, phase: float = 0) -> list[Vector]:
    angles = [math.tau * (number + phase) / count for number in range(count)]
    return [Vector(centre) + first * math.cos(angle) + second * math.sin(angle) for angle in angles]


class Shape:
    """A mesh grown ring by ring, so that it has the edge loops that bending needs."""

    def __init__(self) -> None:
        self.mesh = bmesh.new()
        self.material = 0

    def ring(self, points: Iterable[Any]) -> list[Any]:
        return [self.mesh.verts.new(point) for point in points]

    def face(self, corners: Sequence[Any]) -> Any:
        face = self.mesh.faces.new(corners)
        face.material_index = self.material
        return face

    def bridge(self, first: Sequence[Any], second: Sequence[Any]) -> list[Any]:
        return [self.face((first[at - 1], first[at], second[at], second[at - 1])) for at in range(len(first))]

    def grow(self, opening: Sequence[Any], sections: Iterable[Sequence[Vector]]) -> list[list[Any]]:
        """Joins the sections to an opening, which is turned to fit the first of them with the least twist."""
        rings = [self.ring(section) for section in sections]
        orders = [[*way[at:], *way[:at]] for way in (opening, opening[::-1]) for at in range(len(opening))]
        twists = [sum((old.co - new.co).length_squared for old, new in zip(order, rings[0])) for order in orders]
        rings.insert(0, orders[twists.index(min(twists))])
        for first, second in zip(rings, rings[1:]):
            self.bridge(first, second)
        return rings

    def loft(self, sections: Sequence[Sequence[Vector]]) -> list[list[Any]]:
        rings = [self.ring(section) for section in sections]
        for first, second in zip(rings, rings[1:]):
            self.bridge(first, second)
        return rings

    def solid(self, sections: Sequence[Sequence[Vector]]) -> list[list[Any]]:
        rings = self.loft(sections)
        self.face(rings[0])
        self.face(rings[-1])
        return rings

    def cut(self, corners: Sequence[Any]) -> Sequence[Any]:
        """Removes a face for something to grow out of."""
        self.mesh.faces.remove(self.mesh.faces.get(corners))
        return corners

    def finish(self, name: str, materials: Sequence[Any], orient: bool = True) -> Any:
        if orient:
            bmesh.ops.recalc_face_normals(self.mesh, faces=self.mesh.faces)
        obj = bpy.data.objects.new(name, bpy.data.meshes.new(name))
        self.mesh.to_mesh(obj.data)
        obj.data.transform(TO_BLENDER.to_4x4())
        obj.data.polygons.foreach_set("use_smooth", [True] * len(obj.data.polygons))
        for material in materials:
            obj.data.materials.append(material)
        bpy.context.collection.objects.link(obj)
        return obj


def make_material(name: str, colour: str, roughness: float = 0.7, metal: float = 0, two_sided: bool = False) -> Any:
    """The colour is sRGB, in hexadecimal."""
    material = bpy.data.materials.new(name)
    material.diffuse_color = (*(((byte / 255 + 0.055) / 1.055) ** 2.4 for byte in bytes.fromhex(colour)), 1)
    material.roughness, material.metallic = roughness, metal
    material.use_backface_culling = not two_sided
    return material


def apply_modifiers(obj: Any) -> None:
    old, name = obj.data, obj.data.name
    obj.data = bpy.data.meshes.new_from_object(obj.evaluated_get(bpy.context.evaluated_depsgraph_get()))
    obj.modifiers.clear()
    bpy.data.meshes.remove(old)
    obj.data.name = name


def positions(obj: Any) -> list[Vector]:
    return [TO_GLTF @ vertex.co for vertex in obj.data.vertices]


def paint(obj: Any, colours: Iterable[Sequence[float]]) -> None:
    layer = obj.data.color_attributes.new("masks", "FLOAT_COLOR", "POINT")
    for entry, colour in zip(layer.data, colours):
        entry.color = colour
    obj.data.color_attributes.active_color = layer
    obj.data.color_attributes.render_color_index = 0


def start() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)


def export(name: str) -> None:
    bpy.ops.export_scene.gltf(filepath=str(Path(__file__).with_name(name)), export_texcoords=False)


# The bare figure: 1.75 m tall, facing +Z.
SIDES = {"L": 1, "R": -1}
HIP, KNEE, ANKLE = Vector((0.095, 0.89, 0)), Vector((0.115, 0.5, 0.012)), Vector((0.13, 0.1, -0.015))
SHOULDER, REACH = Vector((0.175, 1.385, -0.005)), Vector((0.8, -0.6, 0))
ELBOW, WRIST = 0.28, 0.52
SOLE = 0.012
# The bone of the row below, then height, half width, half depth and the centre's z.
TORSO = [
    ("hips", 0.9, 0.168, 0.108, -0.01), ("hips", 0.95, 0.158, 0.103, -0.006), ("hips", 0.99, 0.147, 0.095, 0),
    ("hips", 1.025, 0.14, 0.091, 0.002), ("spine", 1.08, 0.136, 0.091, 0.004), ("spine", 1.13, 0.139, 0.095, 0.005),
    ("spine", 1.18, 0.146, 0.102, 0.006), ("chest", 1.23, 0.153, 0.109, 0.006), ("chest", 1.285, 0.158, 0.113, 0.005),
    ("chest", 1.335, 0.166, 0.111, 0.002), ("chest", 1.385, 0.172, 0.101, -0.002),
    ("chest", 1.432, 0.168, 0.08, -0.007), ("chest", 1.458, 0.085, 0.062, -0.008),
    ("chest", 1.478, 0.052, 0.05, -0.007), ("chest", 1.515, 0.047, 0.048, -0.003), ("head", 1.522, 0.062, 0.076, 0.018),
    ("head", 1.555, 0.084, 0.096, 0.014), ("head", 1.605, 0.094, 0.104, 0.008), ("head", 1.655, 0.097, 0.106, 0.005),
    ("head", 1.7, 0.087, 0.095, 0.003), ("head", 1.733, 0.05, 0.056, 0),
]
ARMPIT = 8
# The bone, then the distance from the shoulder, half width and half thickness.
ARM = [
    ("arm", 0.065, 0.058, 0.06), ("arm", 0.13, 0.053, 0.051), ("arm", 0.22, 0.046, 0.045), ("arm", ELBOW, 0.04, 0.04),
    ("forearm", 0.34, 0.045, 0.043), ("forearm", 0.42, 0.037, 0.033), ("forearm", 0.465, 0.032, 0.028),
    ("forearm", 0.5, 0.029, 0.023), ("forearm", WRIST, 0.029, 0.021),
]
LEG = [
    ("thigh", 0.79, 0.078, 0.095, -0.002), ("thigh", 0.69, 0.074, 0.085, 0.004), ("thigh", 0.58, 0.061, 0.067, 0.009),
    ("thigh", 0.5, 0.054, 0.058, 0.012), ("shin", 0.42, 0.055, 0.06, 0), ("shin", 0.34, 0.056, 0.062, -0.01),
    ("shin", 0.29, 0.051, 0.056, -0.012), ("shin", 0.2, 0.04, 0.044, -0.013), ("shin", 0.125, 0.035, 0.04, -0.013),
]
# Sections fan around the heel: y and z underneath, y and z on top, and half the width.
FOOT = [(0.05, -0.068, 0.1, 0.032, 0.038), (0.004, -0.07, 0.088, 0.048, 0.042), (0.008, 0.03, 0.076, 0.075, 0.043),
        (0.008, 0.11, 0.06, 0.12, 0.048), (0.01, 0.17, 0.052, 0.17, 0.036)]


class Patch(NamedTuple):
    """Where on the body a face is. Garments are cut along patches, which gives them clean hems."""
    part: str
    row: int
    bone: str
    centre: Vector


def mirror(point: Vector, side: int) -> Vector:
    return Vector((side * point.x, point.y, point.z))


def bone_lines() -> dict[str, tuple[Vector, Vector, str | None]]:
    """Each bone's head, tail and parent."""
    bones: dict[str, tuple[Vector, Vector, str | None]] = {
        "hips": (Y * HIP.y, Y * 1.03, None), "spine": (Y * 1.03, Y * 1.2, "hips"),
        "chest": (Y * 1.2, Y * 1.5, "spine"), "head": (Y * 1.5, Y * 1.75, "chest")}
    arm = [SHOULDER + REACH * distance for distance in (0, ELBOW, WRIST, 0.68)]
    leg = [HIP, KNEE, ANKLE, Vector((ANKLE.x, 0.03, 0.15))]
    for suffix, side in SIDES.items():
        for parent, names, joints in (("chest", "arm forearm hand", arm), ("hips", "thigh shin foot", leg)):
            for name, head, tail in zip(names.split(), joints, joints[1:]):
                bones[f"{name}.{suffix}"] = (mirror(head, side), mirror(tail, side), parent)
                parent = f"{name}.{suffix}"
    return bones


def boxy(centre: Vector, first: Vector, second: Vector, count: int, power: float) -> list[Vector]:
    """An ellipse that grows squarer as the power falls below 1."""
    return [centre + first * math.copysign(abs(point.x) ** power, point.x)
            + second * math.copysign(abs(point.y) ** power, point.y) for point in ellipse((0, 0, 0), X, Y, count)]


class Cage(Shape):
    def __init__(self) -> None:
        super().__init__()
        self.layer = self.mesh.faces.layers.int.new("patch")
        # Number 0 marks a face as not labelled yet.
        self.patches = [Patch("", 0, "", Vector())]

    def label(self, part: str, rings: list[list[Any]], bones: list[str]) -> None:
        for row, (ring, bone) in enumerate(zip(rings, bones)):
            for face in [face for vertex in ring for face in vertex.link_faces]:
                if not face[self.layer]:
                    face[self.layer] = len(self.patches)
                    self.patches.append(Patch(part, row, bone, face.calc_center_median()))


def add_arm(cage: Cage, torso: list[list[Any]], suffix: str, side: int) -> None:
    rows = [ring[8 - 4 * side - 1:8 - 4 * side + 2] for ring in torso[ARMPIT:ARMPIT + 4]]
    opening = [*rows[0], rows[1][2], rows[2][2], *rows[3][::-1], rows[2][0], rows[1][0]]
    for row in rows[1:3]:
        cage.mesh.verts.remove(row[1])
    root, along = mirror(SHOULDER, side), mirror(REACH, side)
    up = along.cross(Z) * -side
    sections = [ellipse(root + along * at, Z * width, up * depth, 10, 0.5) for _, at, width, depth in ARM]
    for at, width, depth in ((0.545, 0.04, 0.019), (0.58, 0.044, 0.017), (0.612, 0.044, 0.013)):
        sections.append([root + along * at + Z * width * way * (1 - column / 2) + up * depth * way
                         for way in (1, -1) for column in range(5)])
    rings = cage.grow(opening, sections)
    cage.label("arm", rings, [f"{row[0]}.{suffix}" for row in ARM])
    low, high, end = rings[-3:]
    digits = [([end[at], end[at + 1], end[8 - at], end[9 - at]], along + Z * (0.15 - 0.1 * at), length, 0.015)
              for at, length in enumerate((0.072, 0.08, 0.074, 0.058))]
    digits.append(([*cage.cut([low[0], high[0], high[9], low[9]])], along * 0.75 + Z - up * 0.3, 0.06, 0.018))
    for base, way, length, radius in digits:
        centre, way = sum((vertex.co for vertex in base), Vector()) / 4, way.normalized()
        across = way.cross(up).normalized() * radius
        digit = cage.grow(base, [ellipse(centre + way * length * share - up * 0.014 * share * share, across,
                                         way.cross(across), 4, 0.5) for share in (0.25, 0.65, 1)])
        cage.face(digit[-1])
    cage.label("hand", [list(cage.mesh.verts)], [f"hand.{suffix}"])


def add_leg(cage: Cage, opening: list[Any], suffix: str, side: int) -> None:
    sections = [ellipse((side * (ANKLE.x - 0.04 * (y - ANKLE.y)), y, z), X * width, Z * depth, 10)
                for _, y, width, depth, z in LEG]
    for low_y, low_z, high_y, high_z, width in FOOT:
        low, high = Vector((side * ANKLE.x, low_y, low_z)), Vector((side * ANKLE.x, high_y, high_z))
        sections.append(boxy(low.lerp(high, 0.5), X * width, (high - low) / 2, 10, 0.7))
    rings = cage.grow(opening, sections)
    cage.face(rings[-1])
    cage.label("leg", rings, [f"{bone}.{suffix}" for bone in [row[0] for row in LEG] + ["foot"] * (len(FOOT) + 1)])


def make_skin() -> tuple[Any, list[Patch]]:
    """One closed surface, and the patch of each of its faces."""
    cage = Cage()
    torso = cage.loft([boxy(Vector((0, y, z)), Z * depth, X * width, 16, 0.95 if y > 1.45 else 0.85)
                       for _, y, width, depth, z in TORSO])
    cage.face(torso[-1])
    cage.label("torso", torso, [row[0] for row in TORSO[1:]] + ["head"])
    crotch = cage.ring([(0, 0.845, -0.005)])
    for suffix, side in SIDES.items():
        add_arm(cage, torso, suffix, side)
        add_leg(cage, [torso[0][side * at] for at in range(9)] + crotch, suffix, side)
    obj = cage.finish("cage", [])
    obj.modifiers.new("round", "SUBSURF").levels = 1
    apply_modifiers(obj)
    skin = bmesh.new()
    skin.from_mesh(obj.data)
    bpy.data.objects.remove(obj)
    skin.transform(TO_GLTF.to_4x4())
    for vertex in skin.verts:
        vertex.co.y = max(SOLE, vertex.co.y)
    skin.normal_update()
    return skin, [cage.patches[face[skin.faces.layers.int["patch"]]] for face in skin.faces]
