"""alembic_files.py FOLDER: writes small Alembic files whose right poses follow from arithmetic."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "resources/samples"))
from alembic_writer import ACYCLIC, AlembicWriter  # noqa: E402

FOLDER = Path(sys.argv[1])
CORNERS = [(bits & 1, bits >> 1 & 1, bits >> 2) for bits in range(8)]
FACES = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]]


def cube(file, name="shape", frames=(CORNERS,), schema="PolyMesh_v1", more=(), children=()):
    return file.node(name, schema, [file.vectors("P", frames), *file.faces([FACES]), *more], children)


def transform(file, name, operations, samples, children, inherits=True, beside=()):
    return file.node(name, "Xform_v3", [
        file.sampled(".ops", "B", len(operations), [[kind << 4 for kind in operations]], is_array=False),
        file.sampled(".vals", "d", len(samples[0]), samples, is_array=False),
        file.sampled(".inherits", "?", 1, [[inherits]], is_array=False)], children, beside)


def instance(file, name, path):
    return file.node(name, "", [], beside=[file.sampled(".instanceSource", "s", 1, [path + b"\0"], is_array=False)])


def raised(height):
    return [(x, y + height, z) for x, y, z in CORNERS]


for name, cycle, times in (("uniform", 0.5, [1]), ("cyclic", 1, [0, 0.25]), ("acyclic", ACYCLIC, [0, 0.1, 0.7, 1])):
    file = AlembicWriter(FOLDER / f"{name}.abc", cycle, times)
    file.close([cube(file, frames=[raised(height) for height in range(4)], schema="SubD_v1")])

file = AlembicWriter(FOLDER / "scene.abc", 1)
blinks = file.sampled("visible", "b", 1, [[-1], [0], [1]], is_array=False)
hidden = file.sampled("visible", "b", 1, [[0]], is_array=False)
free = transform(file, "free", [1], [[0, 0, -9]], [cube(file)], inherits=False)
file.close([
    transform(file, "turner", [1, 6, 0], [[10, 0, 0, angle, 2, 1, 1] for angle in (0, 90, 180)], [cube(file), free]),
    transform(file, "copy", [3], [[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 20, 0, 1]],
              [instance(file, "twin", b"/turner/shape")]),
    transform(file, "blinker", [2], [[0, 1, 0, 180]], [cube(file)], beside=[blinks]),
    transform(file, "ghost", [1], [[50, 0, 0]], [cube(file)], beside=[hidden]),
    file.node("hair", "Curve_v2", [])])

file = AlembicWriter(FOLDER / "painted.abc", 1)
uvs = file.compound("uv", [file.sampled(".vals", "f", 2, [[0.25, 0.125, 0.5, 1]]),
                           file.sampled(".indices", "I", 1, [[0] * 4 + [1] * 20])], "geoScope=fvr")
colours = file.sampled("Cd", "f", 3, [[1, 0, 0] + [0, 0, 1] * 5], "geoScope=uni;interpretation=rgb")
file.close([cube(file, more=[uvs, file.compound(".arbGeomParams", [colours])],
                 children=[file.node("lid", "FaceSet_v1", [file.sampled(".faces", "i", 1, [[3]])])])])

file = AlembicWriter(FOLDER / "endless.abc", 1)
file.close([transform(file, "a", [1], [[0, 0, 0]], [instance(file, "b", b"/a"), instance(file, "c", b"/a")])])

# Two cubes of one mesh fly apart, and stay solid.
file = AlembicWriter(FOLDER / "pieces.abc", 1 / 30)
count = 60
flights = [[(x + 3 * piece, y + piece * (frame / 30) ** 2, z) for piece in range(20) for x, y, z in CORNERS]
           for frame in range(count)]
file.close([file.node("pieces", "PolyMesh_v1", [
    file.vectors("P", flights),
    *file.faces([[[8 * piece + at for at in face] for piece in range(20) for face in FACES]])])])

# A cube that says it rises, and then a second one.
file = AlembicWriter(FOLDER / "rising.abc", 1)
file.close([file.node("rising", "PolyMesh_v1", [
    file.vectors("P", [CORNERS, CORNERS + raised(5)]),
    *file.faces([FACES, FACES + [[8 + at for at in face] for face in FACES]]),
    file.vectors(".velocities", [[(0, 2, 0)] * 8, [(0, 2, 0)] * 16], "vector")])])
