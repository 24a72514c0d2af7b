"""Models the sample tree. Run: blender --background --python make_tree.py"""

import math
import random
import sys
from pathlib import Path
from typing import Any

from mathutils import Vector

# Blender does not look for modules beside the script.
sys.path.insert(0, str(Path(__file__).parent))
sys.dont_write_bytecode = True
from modelling import X, Y, Z, Shape, ellipse, export, make_material, ramp, start  # noqa: E402

TRUNK_HEIGHT = 3.2
BRANCHES = 18
LOOPS = 10
LEAVES = 1500
CROWN = Vector((0, 2.3, 0))
GREENS = {"leaf_dark": "3f8a45", "leaf": "66ad48", "leaf_light": "9ccb55"}
# An edge of the bark that can carry a leaf, pointing the way the wood grows.
Perch = tuple[Vector, Vector]
chance = random.Random(4)


def jitter(size: float) -> Vector:
    return Vector([chance.uniform(-size, size) for _ in range(3)])


def trunk_centre(y: float) -> Vector:
    return Vector((0.1 * math.sin(2.1 * y) * ramp(y, 0, 0.8), y, 0.06 * math.sin(1.5 * y) * ramp(y, 0, 1.2)))


def trunk_radius(y: float) -> float:
    return 0.175 - 0.14 * y / TRUNK_HEIGHT


def make_trunk(bark: Any) -> None:
    sections = []
    for loop in range(25):
        y = TRUNK_HEIGHT * (loop / 24) ** 1.35
        section = []
        for number, outward in enumerate(ellipse((0, 0, 0), X, Z, 15)):
            ridge = 0.5 + 0.5 * math.cos(5 * math.tau * number / 15 + 1.2 * y)
            radius = trunk_radius(y) * (0.94 + 0.12 * ridge) + (0.07 + 0.17 * ridge) * math.exp(-y / 0.17)
            section.append(trunk_centre(y) + outward * radius * (0.5 if loop == 24 else 1))
        sections.append(section)
    shape = Shape()
    shape.solid(sections)
    shape.finish("Trunk", [bark])


def curve(root: Vector, bend: Vector, tip: Vector, loops: int) -> list[Vector]:
    shares = [loop / (loops - 1) for loop in range(loops)]
    return [root.lerp(bend, share).lerp(bend.lerp(tip, share), share) for share in shares]


def tube(path: list[Vector], first: float, last: float, sides: int) -> list[list[Vector]]:
    sections = []
    across = (path[1] - path[0]).orthogonal()
    for at, centre in enumerate(path):
        along = (path[min(at + 1, len(path) - 1)] - path[max(at - 1, 0)]).normalized()
        across = (across - across.project(along)).normalized()
        radius = first + (last - first) * at / (len(path) - 1)
        sections.append(ellipse(centre, across * radius, along.cross(across) * radius, sides))
    return sections


def perches_on(rings: list[list[Any]]) -> list[Perch]:
    return [(old.co.copy(), new.co.copy()) for first, second in zip(rings, rings[1:])
            for old, new in zip(first, second)]


def add_branch(shape: Shape, number: int) -> list[Perch]:
    share = number / (BRANCHES - 1)
    # The golden angle keeps a branch from shading the ones beneath it.
    outward = X * math.cos(2.4 * number) + Z * math.sin(2.4 * number)
    y = 1.25 + 1.87 * share
    rise = math.asin(-0.22 + 1.2 * share)
    tip = CROWN + outward * 1.5 * math.cos(rise) + Y * 1.42 * math.sin(rise) + jitter(0.06)
    root = trunk_centre(y) + outward * trunk_radius(y) * 0.35
    bend = root.lerp(tip, 0.45) + Y * (0.22 - 0.4 * share) + outward * 0.12 * share + jitter(0.12)
    path = curve(root, bend, tip, LOOPS)
    rings = shape.solid(tube(path, 0.55 * trunk_radius(y), 0.008, 6))
    perches = perches_on(rings[5:])
    side = chance.randrange(6)
    for loop in range(3, LOOPS - 1):
        side = (side + 2 + loop % 2) % 6
        opening = shape.cut([rings[loop][side - 1], rings[loop][side], rings[loop + 1][side],
                             rings[loop + 1][side - 1]])
        base = sum((vertex.co for vertex in opening), Vector()) / 4
        away = (base - path[loop].lerp(path[loop + 1], 0.5)).normalized()
        along = (path[loop + 1] - path[loop]).normalized()
        length = (0.78 - 0.055 * loop) * (1 - 0.25 * share) * chance.uniform(0.85, 1.1)
        twig = curve(base + away * 0.035 + along * 0.03, base + (away * 0.5 + along * 0.3) * length,
                     base + (away * 0.75 + along * 0.65 + Y * 0.15) * length, 4)
        grown = shape.grow(opening, tube(twig, 0.021 - 0.0014 * loop, 0.005, 4))[1:]
        shape.face(grown[-1])
        # Leaves crowd toward a twig's end.
        perches += perches_on(grown) + perches_on(grown[2:])
    return perches


def add_leaf(shape: Shape, perch: Perch) -> None:
    stem = perch[0].lerp(perch[1], chance.uniform(0.05, 1))
    outward = (stem - CROWN + Y * 0.3).normalized()
    # Leaves that face out of the crown, like tiles, hide the most sky and shade as one mass.
    facing = (outward + Y * 0.35 + jitter(0.6)).normalized()
    along = jitter(1).normalized() + (perch[1] - perch[0]).normalized() * 0.45 - Y * 0.15
    along = (along - along.project(facing) * 0.85).normalized()
    across = along.cross(facing).normalized()
    facing = across.cross(along)
    size = chance.uniform(0.26, 0.35)
    outline = ((0, 0, 0), (0.24, 0.26, 0.06), (0.64, 0.27, 0.03), (1, 0, -0.06), (0.42, -0.3, 0.07))
    corners = shape.ring(stem + (along * a + across * b + facing * c) * size for a, b, c in outline)
    light = 0.55 * (stem.y - CROWN.y) + 0.7 * ((stem - CROWN).length - 1.2) + chance.uniform(-0.45, 0.45)
    shape.material = (light > -0.1) + (light > 0.5)
    shape.face(corners[:4])
    shape.face([corners[0], *corners[3:]])


def main() -> None:
    start()
    bark = make_material("bark", "80593c", 0.9)
    make_trunk(bark)
    wood, foliage = Shape(), Shape()
    perches = [perch for number in range(BRANCHES) for perch in add_branch(wood, number)]
    wood.finish("Branches", [bark])
    for perch in chance.sample(perches, LEAVES):
        add_leaf(foliage, perch)
    greens = [make_material(name, colour, 0.6, two_sided=True) for name, colour in GREENS.items()]
    foliage.finish("Leaves", greens, orient=False)
    export("tree.glb")


main()
