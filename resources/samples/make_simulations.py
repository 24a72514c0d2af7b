"""Makes the banner and the tower, each an OBJ and a PC2. Run: blender --background --python make_simulations.py"""

import math
import struct
from pathlib import Path

import bpy

Point = tuple[float, float, float]
Face = tuple[str, list[int]]


def write_sample(name: str, frames: list[list[Point]], faces: list[Face], colours: dict[str, Point]) -> None:
    folder = Path(__file__).parent
    lines = [f"mtllib {name}.mtl", f"o {name}"] + [f"v {x:.5f} {y:.5f} {z:.5f}" for x, y, z in frames[0]]
    for material in colours:
        lines.append(f"usemtl {material}")
        lines += ["f " + " ".join(str(point + 1) for point in face) for used, face in faces if used == material]
    (folder / f"{name}.obj").write_text("\n".join(lines) + "\n", encoding="ascii")
    materials = [f"newmtl {material}\nKd {r} {g} {b}\n" for material, (r, g, b) in colours.items()]
    (folder / f"{name}.mtl").write_text("\n".join(materials), encoding="ascii")
    header = struct.pack("<12siiffi", b"POINTCACHE2", 1, len(frames[0]), 0, 1, len(frames))
    (folder / f"{name}.pc2").write_bytes(header + b"".join(struct.pack("<3f", *p) for frame in frames for p in frame))


def banner_row(height: float, phase: float, columns: int) -> list[Point]:
    """A thread of fixed length, bent by two waves that run toward its free end."""
    points: list[Point] = []
    x = z = 0.0
    for column in range(columns):
        along = column / (columns - 1)
        points.append((x, 1.3 + height - 0.12 * along**2 + 0.03 * along * math.sin(7 * along - phase), z))
        waves = 0.75 * math.sin(9 * along - phase + 1.8 * height) + 0.3 * math.sin(17 * along - 2 * phase - 3 * height)
        x += 0.06 * math.cos((0.3 + 0.7 * along) * waves)
        z += 0.06 * math.sin((0.3 + 0.7 * along) * waves)
    return points


def make_banner() -> None:
    columns, rows, count = 26, 16, 40
    pole: list[Point] = [(0.025 * math.cos(side * math.tau / 12) - 0.02, y, 0.025 * math.sin(side * math.tau / 12))
                         for y in (0, 2.3) for side in range(12)]
    frames = []
    for frame in range(count):
        cloth = [point for row in range(rows) for point in banner_row(0.06 * row, math.tau * frame / count, columns)]
        frames.append(cloth + pole)

    faces: list[Face] = []
    for row in range(rows - 1):
        for column in range(columns - 1):
            corner = row * columns + column
            quad = [corner, corner + 1, corner + columns + 1, corner + columns]
            material = "stripe" if row in (2, 6, 7, 8, 12) else "cloth"
            faces.append((material, quad))
    foot = rows * columns
    faces += [("pole", [foot + side, foot + 12 + side, foot + 12 + (side + 1) % 12, foot + (side + 1) % 12])
              for side in range(12)]
    faces.append(("pole", [foot + 23 - side for side in range(12)]))
    colours = {"cloth": (0.02, 0.25, 0.4), "stripe": (0.95, 0.6, 0.1), "pole": (0.3, 0.18, 0.1)}
    write_sample("banner", frames, faces, colours)


def make_tower() -> None:
    """Rings of bricks, the lowest of which lacks one side, so that the tower topples."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.fps = 30
    bpy.ops.mesh.primitive_cube_add(size=40, location=(0, 0, -20))
    bpy.ops.rigidbody.object_add(type="PASSIVE")
    bricks = []
    for level in range(11):
        for place in range(7):
            angle = math.tau * (place + level % 2 / 2) / 7
            if level < 2 and math.cos(angle) > 0:
                continue
            location = (0.46 * math.cos(angle), 0.46 * math.sin(angle), 0.1 + 0.2 * level)
            bpy.ops.mesh.primitive_cube_add(size=1, location=location, rotation=(0, 0, angle))
            bpy.context.object.scale = (0.2, 0.34, 0.2)
            bpy.ops.rigidbody.object_add()
            bpy.context.object.rigid_body.collision_shape = "BOX"
            bpy.context.object.rigid_body.friction = 0.8
            bricks.append(bpy.context.object)
    scene.rigidbody_world.time_scale = 0.8

    frames = []
    for frame in range(1, 81):
        scene.frame_set(frame)
        points = [brick.matrix_world @ vertex.co for brick in bricks for vertex in brick.data.vertices]
        frames.append([(x, z, -y) for x, y, z in points])
    colours: dict[str, Point] = {"red": (0.5, 0.12, 0.06), "ochre": (0.62, 0.26, 0.1), "brown": (0.33, 0.1, 0.06)}
    faces = [(list(colours)[number * number // 3 % 3], [8 * number + point for point in face.vertices])
             for number, brick in enumerate(bricks) for face in brick.data.polygons]
    write_sample("collapse", frames, faces, colours)


make_banner()
make_tower()
