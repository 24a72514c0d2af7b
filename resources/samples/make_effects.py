"""Makes the splash and the sparks, each an Alembic file. Run: blender --background --python make_effects.py"""

import math
import random
import sys
import tempfile
from pathlib import Path
from typing import Any

import bpy

sys.path.insert(0, str(Path(__file__).parent))
from alembic_writer import AlembicWriter  # noqa: E402

FOLDER = Path(__file__).parent


def add_liquid(thing: Any) -> None:
    modifier = thing.modifiers.new("liquid", "FLUID")
    modifier.fluid_type = "FLOW"
    modifier.flow_settings.flow_type = "LIQUID"
    modifier.flow_settings.flow_behavior = "GEOMETRY"


def simulate_splash(cache: str, count: int) -> list[tuple[list[tuple[float, float, float]], list[list[int]]]]:
    """A ball of water falls into a shallow pool. Each frame is its points, with Y up, and its faces."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.mesh.primitive_cube_add(size=1, location=(0, 0, 0.08))
    bpy.context.object.scale = (1.5, 1.5, 0.2)
    add_liquid(bpy.context.object)
    bpy.ops.mesh.primitive_uv_sphere_add(radius=0.24, location=(0.1, 0, 0.8))
    add_liquid(bpy.context.object)
    bpy.ops.mesh.primitive_cube_add(size=1.5, location=(0, 0, 0.68))
    domain = bpy.context.object
    modifier = domain.modifiers.new("domain", "FLUID")
    modifier.fluid_type = "DOMAIN"
    settings = modifier.domain_settings
    settings.domain_type = "LIQUID"
    settings.resolution_max, settings.use_mesh, settings.mesh_scale = 22, True, 1
    settings.mesh_particle_radius = 1.1
    settings.cache_directory, settings.cache_frame_end, settings.time_scale = cache, count, 0.8
    frames = []
    for frame in range(1, count + 1):
        bpy.context.scene.frame_set(frame)
        mesh = domain.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
        places = [domain.matrix_world @ vertex.co for vertex in mesh.vertices]
        frames.append(([(place.x, place.z, -place.y) for place in places],
                       [list(face.vertices) for face in mesh.polygons]))
    return frames


def make_splash() -> None:
    def colour(height: float) -> tuple[float, ...]:
        foam = min(max((height - 0.2) / 0.5, 0), 1)
        return tuple(round(deep + (pale - deep) * foam, 2) for deep, pale in zip((0.02, 0.2, 0.55), (0.55, 0.85, 1)))

    with tempfile.TemporaryDirectory() as cache:
        frames = simulate_splash(cache, 24)
    file = AlembicWriter(FOLDER / "splash.abc", 1 / 24)
    colours = file.vectors("Cd", ([colour(y) for _, y, _ in points] for points, _ in frames), "rgb")
    file.close([file.node("splash", "PolyMesh_v1", [
        file.vectors("P", (points for points, _ in frames)), *file.faces([faces for _, faces in frames]),
        file.compound(".arbGeomParams", [colours])])])


def make_sparks() -> None:
    """A fountain, whose sparks cool and shrink as they fall."""
    chance = random.Random(3)
    sparks = [(number, number / 150, chance.uniform(0.7, 1.1), chance.uniform(0, math.tau), chance.uniform(0.2, 1.1),
               chance.uniform(3, 4.6)) for number in range(170)]
    frames: list[list[Any]] = []
    for frame in range(54):
        frames.append([])
        for number, birth, life, heading, outward, upward in sparks:
            if 0 <= (age := frame / 24 - birth) < life:
                heat = 1 - age / life
                reach = outward * age
                place = (reach * math.cos(heading), upward * age - 3.4 * age**2, reach * math.sin(heading))
                glow = (1, 0.08 + 0.8 * heat**2, 0.4 * heat**5)
                frames[-1].append((number, place, 0.03 + 0.07 * heat, heading + 5 * age, glow))
    file = AlembicWriter(FOLDER / "sparks.abc", 1 / 24)
    ids, places, widths, spins, colours = ([[spark[at] for spark in frame] for frame in frames] for at in range(5))
    extras = [file.vectors("Cd", colours, "rgb"), file.sampled("spin", "f", 1, spins, "geoScope=var")]
    file.close([file.node("sparks", "Points_v1", [
        file.vectors("P", places), file.sampled(".pointIds", "Q", 1, ids, "geoScope=var"),
        file.sampled(".widths", "f", 1, widths, "geoScope=var"), file.compound(".arbGeomParams", extras)])])


make_sparks()
make_splash()
