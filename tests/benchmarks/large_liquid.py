"""large_liquid.py FILE: writes 2 GB of Alembic, a rippling sheet of about 200,000 triangles meshed anew each frame."""

import sys
from pathlib import Path

import numpy

sys.path.insert(0, str(Path(__file__).parents[2] / "resources/samples"))
from alembic_writer import AlembicWriter  # noqa: E402

FRAMES = range(200)


def sheet(frame):
    """Its points, their velocities, normals and colours, and the corners of its quads."""
    side = 310 + frame % 13
    x, z = (axis.ravel() for axis in numpy.meshgrid(*[numpy.linspace(-1, 1, side)] * 2))
    radius = numpy.hypot(x, z) + 1e-6
    phase = 25 * radius - frame / 4
    slope = 0.03 * 25 * numpy.cos(phase) / radius
    normals = numpy.stack([-slope * x, numpy.ones_like(x), -slope * z], 1)
    first = numpy.arange(side * side).reshape(side, side)[:-1, :-1].ravel()
    corners = numpy.stack([first, first + 1, first + side + 1, first + side], 1).ravel()
    return {"P": numpy.stack([x, 0.03 * numpy.sin(phase), z], 1),
            "v": numpy.stack([0 * x, -0.03 * 6 * numpy.cos(phase), 0 * x], 1),
            "N": (normals / numpy.linalg.norm(normals, axis=1, keepdims=True))[corners],
            "Cd": numpy.stack([0.1 * radius, 0.3 * radius, 0 * x + 0.7], 1),
            "corners": corners, "counts": numpy.full(first.size, 4)}


file = AlembicWriter(Path(sys.argv[1]), 1 / 24)


def stored(name, key, metadata=""):
    kind, extent = ("f", 3) if metadata else ("i", 1)
    return file.sampled(name, kind, extent, (sheet(frame)[key].astype(kind).tobytes() for frame in FRAMES), metadata)


file.close([file.node("sheet", "PolyMesh_v1", [
    stored("P", "P", "geoScope=vtx;interpretation=point"), stored(".faceIndices", "corners"),
    stored(".faceCounts", "counts"), stored(".velocities", "v", "geoScope=vtx;interpretation=vector"),
    stored("N", "N", "geoScope=fvr;interpretation=normal"),
    file.compound(".arbGeomParams", [stored("Cd", "Cd", "geoScope=vtx;interpretation=rgb")])])])
