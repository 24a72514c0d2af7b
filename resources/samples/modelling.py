"""Mesh building shared by the sample scripts. Points are in glTF's axes: metres, Y up."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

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
