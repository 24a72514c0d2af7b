"""The two files that usd_scene.cpp reads: a description, and the arrays that it points into."""

import hashlib
import math
from array import array
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pxr import Usd, Vt

Json = dict[str, Any]
MOST_FRAMES = 100_000


class Output:
    def __init__(self, folder: Path) -> None:
        self.file = (folder / "arrays").open("wb")
        self.file.write(b"\0")
        self.known: dict[bytes, list[int]] = {}
        self.scene: Json = {key: [] for key in ("nodes", "shapes", "objects", "materials", "left_out", "missing")}
        self.codes_a_second = 1.0
        self.frames: list[float] = []

    def set_clock(self, stage: Any) -> None:
        self.codes_a_second = stage.GetTimeCodesPerSecond()
        self.scene["rate"] = stage.GetFramesPerSecond()
        if stage.HasAuthoredTimeCodeRange() and stage.GetEndTimeCode() > stage.GetStartTimeCode():
            self.frames = self.frames_between(stage.GetStartTimeCode(), stage.GetEndTimeCode())

    def frames_between(self, start: float, end: float) -> list[float]:
        count = max(math.ceil((end - start) / self.codes_a_second * self.scene["rate"] - 1e-3), 1)
        if count > MOST_FRAMES:
            raise ValueError(f"it has more than {MOST_FRAMES} frames")
        return [start + (end - start) * frame / count for frame in range(count + 1)]

    def stored_times(self, keys: Iterable[float]) -> list[float]:
        """The keys within the stage's range, and its ends if the keys run past them."""
        ordered = sorted(set(keys))
        if self.frames:
            ordered = sorted({min(max(key, self.frames[0]), self.frames[-1]) for key in ordered})
        return ordered or [Usd.TimeCode.EarliestTime().GetValue()]

    def sampled_times(self, keys: Iterable[float]) -> list[float]:
        """Every frame as well, since USD blends angles and not the transforms that they make."""
        ordered = self.stored_times(keys)
        if len(ordered) == 1:
            return ordered
        frames = self.frames or self.frames_between(ordered[0], ordered[-1])
        closest = 1e-3 * self.codes_a_second / self.scene["rate"]
        times = sorted([*frames, *ordered])
        return [time for time, before in zip(times, [-math.inf, *times]) if time - before > closest]

    def store(self, values: Any) -> list[int]:
        """Takes anything that is a buffer. Equal arrays are stored once."""
        data = memoryview(values).tobytes() if values is not None and len(values) else b""
        key = hashlib.blake2b(data, digest_size=16).digest()
        if key not in self.known:
            self.known[key] = [self.file.tell(), len(data)]
            self.file.write(data)
        return self.known[key]

    def seconds(self, times: list[float]) -> list[int]:
        return self.store(array("d", [time / self.codes_a_second for time in times] if len(times) > 1 else [0]))

    def matrices(self, matrices: Iterable[Any]) -> list[int]:
        return self.store(Vt.Matrix4dArray(list(matrices)))

    def add(self, kind: str, entry: Json) -> int:
        self.scene[kind].append(entry)
        return len(self.scene[kind]) - 1

    def add_node(self, name: str, parent: int, times: list[float], matrices: Iterable[Any], **more: Any) -> int:
        return self.add("nodes", {"name": name, "parent": parent, "times": self.seconds(times),
                                  "matrices": self.matrices(matrices), **more})
