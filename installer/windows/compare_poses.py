"""compare_poses.py A.obj B.obj: fails unless both hold the same vertices, to a ten-thousandth of the model's size."""

import math
import sys
from pathlib import Path


def vertices(path: str) -> list[list[float]]:
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    return [[float(word) for word in line.split()[1:4]] for line in lines if line.startswith("v ")]


first, second = map(vertices, sys.argv[1:3])
size = math.hypot(*(max(axis) - min(axis) for axis in zip(*first)))
gap = max(math.dist(one, other) for one, other in zip(first, second, strict=True))
print(f"{Path(sys.argv[1]).name}: {len(first)} vertices, at most {1000 * gap:.4f} mm apart")
sys.exit(gap > 1e-4 * size)
