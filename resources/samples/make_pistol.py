"""Models the sample pistol. Run: blender --background --python make_pistol.py"""

import math
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import bmesh
import bpy
from mathutils import Matrix, Vector

# Blender does not look for modules beside the script.
sys.path.insert(0, str(Path(__file__).parent))
sys.dont_write_bytecode = True
from modelling import X, Y, Z, Shape, apply_modifiers, ellipse, export, make_material, start  # noqa: E402

# Lengths are millimetres until a part is finished. An outline's corner is x, y and, to round it, a radius.
Outline = Sequence[tuple[float, ...]]
PALETTE = {
    "frame": ("4a5361", 0.5, 0.3), "steel": ("b4bdc9", 0.35, 0.4), "recess": ("23272e", 0.7, 0.0),
    "wood": ("a85f32", 0.55, 0.0), "brass": ("e2b04f", 0.3, 0.4), "sight": ("ff6a3c", 0.5, 0.0),
}
BORE = 118
HAMMER = (-83, 95)
TRIGGER = (-9, 91)


def rounded(outline: Outline) -> list[Vector]:
    points = []
    for at, corner in enumerate(outline):
        here = Vector(corner[:2])
        if len(corner) == 2:
            points.append(here)
            continue
        before, after = (here + (Vector(other[:2]) - here).normalized() * corner[2]
                         for other in (outline[at - 1], outline[(at + 1) % len(outline)]))
        steps = 4 if corner[2] > 5 else 2
        points += [before.lerp(here, step / steps).lerp(here.lerp(after, step / steps), step / steps)
                   for step in range(steps + 1)]
    return points


def solid(sections: Sequence[Sequence[Vector]], material: str, bevel: float = 0) -> Any:
    shape = Shape()
    shape.material = list(PALETTE).index(material)
    shape.solid(sections)
    if bevel:
        bmesh.ops.recalc_face_normals(shape.mesh, faces=shape.mesh.faces)
        edges = [edge for edge in shape.mesh.edges if edge.calc_face_angle() > math.radians(55)]
        bmesh.ops.bevel(shape.mesh, geom=edges, offset=bevel, segments=2 if bevel > 1.5 else 1, profile=0.5,
                        affect="EDGES", material=-1)
    return shape.finish("piece", [bpy.data.materials[name] for name in PALETTE])


def plate(outline: Outline, near: float, far: float, material: str, bevel: float = 0) -> Any:
    return solid([[Vector((*point, z)) for point in rounded(outline)] for z in (near, far)], material, bevel)


def box(left: float, right: float, bottom: float, top: float, lean: float = 0) -> Outline:
    return [(left, bottom), (right, bottom), (right + lean, top), (left + lean, top)]


def rod(y: float, profile: Sequence[tuple[float, float]], material: str) -> Any:
    """Turned about a line along X, from pairs of x and radius."""
    return solid([ellipse((x, y, 0), Y * radius, Z * radius, 20) for x, radius in profile], material)


def pin(x: float, y: float, radius: float, reach: float, material: str) -> Any:
    profile = ((-reach, radius - 0.6), (0.6 - reach, radius), (reach - 0.6, radius), (reach, radius - 0.6))
    return solid([ellipse((x, y, z), X * size, Y * size, 12) for z, size in profile], material)


def assemble(name: str, body: Any, cuts: Sequence[Any], extras: Sequence[Any]) -> None:
    for cutter in cuts:
        body.modifiers.new("cut", "BOOLEAN").object = cutter
    apply_modifiers(body)
    mesh = bmesh.new()
    for piece in (body, *extras):
        mesh.from_mesh(piece.data)
    mesh.to_mesh(body.data)
    for piece in (*cuts, *extras):
        bpy.data.objects.remove(piece)
    body.name = body.data.name = name
    body.data.transform(Matrix.Scale(0.001, 4))
    body.data.polygons.foreach_set("use_smooth", [True] * len(body.data.polygons))
    body.data.use_auto_smooth = True
    body.data.auto_smooth_angle = math.radians(20 if name == "Slide" else 50)
    # Keeps the flat sides flat, leaving the shading's curve to the bevels.
    normals = body.modifiers.new("flatten", "WEIGHTED_NORMAL")
    normals.keep_sharp, normals.weight = True, 100
    apply_modifiers(body)


def make_frame() -> None:
    body = plate([(84, 104), (-80, 104), (-88, 96), (-100, 94, 3), (-98, 87, 3), (-73, 82, 13), (-96, 24, 11),
                  (-95, 5), (-46, 5), (-46, 16, 4), (-27, 72, 7), (-20, 88, 6), (78, 88, 4), (84, 95)],
                 -11.5, 11.5, "frame", 2.2)
    cuts = [plate(box(-104, -77, 89.5, 108), -4.4, 4.4, "recess")]
    cuts += [plate(box(x, x + 4, 85, 92.5), -14, 14, "recess") for x in (44, 54, 64)]
    guard = [(-33, 58), (20, 58, 14), (27, 90), (22, 90), (16.5, 62.5, 11), (-31, 62.5)]
    panel = [(-64, 86, 6), (-90, 12, 8), (-53, 12, 6), (-32, 79, 5), (-36, 86, 3)]
    extras = [
        plate(guard, -6, 6, "frame", 1.1),
        plate(panel, -15.5, 15.5, "wood", 2.6),
        plate([(-97, 0, 2), (-41, 0, 2), (-43, 6, 2), (-97, 6, 2)], -13, 13, "recess", 1),
        plate([(-32, 95, 2), (2, 96, 2), (2, 101, 2), (-32, 102, 2)], -13.4, 13.4, "steel", 0.7),
        pin(-51, 74, 2.8, 16.3, "brass"), pin(-68, 23, 2.8, 16.3, "brass"),
        plate([(-62.4, 40), (-53.5, 46.5), (-56.6, 57), (-65.5, 50.5)], -16.2, 16.2, "brass", 0.6),
        pin(*HAMMER, 2.4, 12.4, "steel"), pin(*TRIGGER, 1.8, 12.2, "steel"),
    ]
    assemble("Frame", body, cuts, extras)


def make_slide() -> None:
    half = [(13, 104.3), (13, 123), (9.5, 130.5), (4, 132)]
    section = half + [(-z, y) for z, y in reversed(half)]
    ends = ((-79, 0.12), (96, 0.0))
    body = solid([[Vector((x + lean * max(0, y - 123) * 3, y, z)) for z, y in section] for x, lean in ends],
                 "steel", 1.2)
    cuts = [rod(BORE, [(-22, 8.6), (100, 8.6)], "recess"),
            plate([(-18, 119, 2), (14, 119, 3), (18, 136), (-18, 136)], -3, 16, "recess")]
    for x in (-72, -66, -60, -54, -48, -42, 64, 70, 76):
        cuts += [plate(box(x, x + 2.6, 107, 125, 4), side * 11.9, side * 15, "frame") for side in (-1, 1)]
    rear = [(-73, 131), (-61, 131), (-67, 137.5), (-73, 137.5)]
    extras = [plate(rear, side * 1.8, side * 6.5, "recess", 0.6) for side in (-1, 1)]
    extras.append(plate([(80, 131), (92, 131), (90, 137.5), (83, 137.5)], -1.7, 1.7, "sight", 0.5))
    assemble("Slide", body, cuts, extras)


def make_barrel() -> None:
    body = rod(BORE, [(-21, 8.3), (19, 8.3), (20, 7.6), (96.5, 7.6), (97, 8.3), (101, 8.3), (102, 7.2)], "brass")
    # The guide rod fills the gap under the barrel while the slide is back.
    assemble("Barrel", body, [rod(BORE, [(70, 5), (104, 5)], "recess")],
             [rod(107.5, [(30, 2.9), (92, 2.9), (93, 2)], "frame")])


def make_hammer() -> None:
    outline = [(-79.3, 91, 3), (-79.3, 122, 2), (-86, 126, 3), (-95, 127, 3), (-96, 117, 4), (-87, 112, 4),
               (-87.5, 91, 3)]
    assemble("Hammer", plate(outline, -3.8, 3.8, "frame", 0.8), [pin(-89.5, 120.5, 2.6, 6, "recess")], [])


def make_trigger() -> None:
    outline = [(-5, 94), (-14, 94), (-14, 76, 9), (-3, 66.5), (0, 68.5), (-8, 78, 7)]
    assemble("Trigger", plate(outline, -3.5, 3.5, "brass", 0.7), [], [])


def main() -> None:
    start()
    for name, (colour, roughness, metal) in PALETTE.items():
        make_material(name, colour, roughness, metal)
    for make in (make_frame, make_barrel, make_slide, make_hammer, make_trigger):
        make()
    export("pistol.glb")


main()
