"""Models the sample arm and paints its masks. Run: blender --background --python make_arm.py"""

import math
import sys
from pathlib import Path
from typing import Any, NamedTuple

from mathutils import Vector

# Blender does not look for modules beside the script.
sys.path.insert(0, str(Path(__file__).parent))
sys.dont_write_bytecode = True
from modelling import (  # noqa: E402
    X, Z, Shape, apply_modifiers, ellipse, export, make_material, paint, positions, ramp, start)

ELBOW, WRIST = 0.29, 0.545
# Height, half width, half depth and the centre's z.
LIMB = [
    (0, 0.06, 0.062, 0), (0.004, 0.061, 0.063, 0), (0.06, 0.061, 0.062, 0), (0.12, 0.051, 0.058, 0.002),
    (0.185, 0.051, 0.061, 0.006), (0.245, 0.043, 0.044, 0.001), (ELBOW, 0.041, 0.04, -0.004),
    (0.33, 0.048, 0.044, 0), (0.385, 0.049, 0.043, 0.001), (0.45, 0.038, 0.031, 0), (0.51, 0.03, 0.023, 0),
    (WRIST, 0.029, 0.02, 0),
]
# Height, half width, half depth, and how far the middle of the row arches up.
PALM = [(0.568, 0.041, 0.022, 0), (0.611, 0.047, 0.019, 0.002), (0.63, 0.048, 0.015, 0.007),
        (0.646, 0.048, 0.0125, 0.012)]


class Finger(NamedTuple):
    knuckle: Vector  # Just clear of the webs, so that the fingers' masks stay apart.
    spread: float
    length: float
    radius: float

    def direction(self) -> Vector:
        angle = math.radians(self.spread)
        return Vector((math.sin(angle), math.cos(angle), 0.08)).normalized()


FINGERS = [
    Finger(Vector((-0.04, 0.658, 0.001)), -22, 0.062, 0.0092),
    Finger(Vector((-0.0142, 0.667, 0)), -8, 0.08, 0.01),
    Finger(Vector((0.0118, 0.669, 0)), 3, 0.087, 0.0104),
    Finger(Vector((0.0385, 0.662, 0.001)), 15, 0.079, 0.0102),
    Finger(Vector((0.063, 0.603, 0.01)), 47, 0.058, 0.0132),
]


def palm_section(y: float, width: float, depth: float, arch: float) -> list[Vector]:
    """Five points along the palm from the thumb's side, then five back along the back of the hand."""
    front = [Vector((width * x, y + arch * (1 - x * x), depth * z))
             for x, z in ((1, 0.95), (0.5, 1.1), (0, 0.7), (-0.5, 1.05), (-1, 0.85))]
    back = [Vector((point.x, point.y, -depth * (1.1 - 0.4 * (point.x / width) ** 2))) for point in reversed(front)]
    return front + back


def add_finger(shape: Shape, opening: Any, finger: Finger) -> None:
    along = finger.direction()
    across = along.cross(Z).normalized()
    sections = []
    for share, girth in ((0.04, 1), (0.24, 0.96), (0.43, 1.02), (0.6, 0.88), (0.78, 0.94), (1, 0.8)):
        # Subdivision shrinks a square section to about two thirds of its corners' reach.
        radius = 1.68 * finger.radius * girth
        centre = finger.knuckle + along * finger.length * share + Z * 0.006 * share * share
        sections.append(ellipse(centre, across * radius, across.cross(along) * radius, 4, 0.5))
    shape.face(shape.grow(opening, sections)[-1])


def make_arm() -> Any:
    shape = Shape()
    sections = [ellipse((0, y, z), X * width, Z * depth, 10, 0.5) for y, width, depth, z in LIMB]
    rings = shape.loft(sections + [palm_section(*row) for row in PALM])
    shape.face(rings[0])
    top = rings[-1]
    for number, finger in enumerate(FINGERS[:4]):
        add_finger(shape, [top[4 - number], top[3 - number], top[6 + number], top[5 + number]], finger)
    low, high = rings[len(LIMB):len(LIMB) + 2]
    add_finger(shape, shape.cut([low[0], high[0], high[9], low[9]]), FINGERS[4])
    arm = shape.finish("Arm", [make_material("skin", "e8a888", 0.55)])
    arm.modifiers.new("round", "SUBSURF").levels = 2
    apply_modifiers(arm)
    return arm


def locate(point: Vector) -> tuple[int, float]:
    """The nearest finger, and how far beyond its knuckle the point lies: 0 anywhere off the finger."""
    found = []
    for number, finger in enumerate(FINGERS):
        along = max(0, (point - finger.knuckle).dot(finger.direction()))
        distance = (point - finger.knuckle - finger.direction() * min(along, finger.length)).length
        found.append((distance, number, along if distance < 1.8 * finger.radius else 0))
    return min(found)[1:]


def share(along: float, span: list[float]) -> float:
    return (along - span[0]) / (span[-1] - span[0])


def main() -> None:
    start()
    arm = make_arm()
    points = positions(arm)
    places = [locate(point) for point in points]
    spans = [sorted(along for owner, along in places if along and owner == number) for number in range(5)]
    # The least value still reads as more than 0 when stored in eight bits.
    paint(arm, ((ramp(point.y, ELBOW - 0.05, ELBOW + 0.05), ramp(point.y, WRIST - 0.028, WRIST + 0.028),
                 0.005 + 0.995 * share(along, spans[number]) if along else 0, number / 4)
                for point, (number, along) in zip(points, places)))
    export("arm.glb")


main()
