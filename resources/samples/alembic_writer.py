"""Writes Alembic files, which Debian's Blender cannot. The samples and the tests use it."""

import hashlib
import struct
from array import array
from collections.abc import Iterable, Sequence
from pathlib import Path

# What a parent lists of a property or an object: its header, and the place of its group.
Entry = tuple[bytes, int]
ACYCLIC = 1.7976931348623157e308 / 32
TYPES = {"?": 0, "B": 1, "b": 2, "I": 5, "i": 6, "Q": 7, "f": 10, "d": 11, "s": 12}


def counted(text: str) -> bytes:
    return struct.pack("<I", len(text.encode())) + text.encode()


class AlembicWriter:
    def __init__(self, path: Path, cycle: float, times: Sequence[float] = (0,)) -> None:
        """All that changes is sampled at `times`, and again every `cycle` seconds."""
        self.file = path.open("wb")
        self.file.write(b"Ogawa\xff\0\x01" + bytes(8))
        self.samplings = struct.pack("<IdId", 1, 1, 1, 0)
        self.samplings += struct.pack(f"<IdI{len(times)}d", 0, cycle, len(times), *times)

    def data(self, content: bytes) -> int:
        place = self.file.tell()
        self.file.write(struct.pack("<Q", len(content)) + content)
        return place | 1 << 63

    def group(self, children: Sequence[int]) -> int:
        place = self.file.tell()
        self.file.write(struct.pack(f"<{len(children) + 1}Q", len(children), *children))
        return place

    def sampled(self, name: str, kind: str, extent: int, samples: Iterable[Iterable[float] | bytes], metadata: str = "",
                is_array: bool = True) -> Entry:
        """`kind` is a letter of the array module's, or "s" for text. One sample makes a constant."""
        children = []
        for sample in samples:
            content = sample if isinstance(sample, bytes) else array(kind.replace("?", "B"), sample).tobytes()
            children.append(self.data(hashlib.blake2b(content, digest_size=16).digest() + content))
            children += [1 << 63] * is_array
        count = len(children) // (1 + is_array)
        flags = 1 + is_array | 8 | TYPES[kind] << 4 | 0x100 | 0x800 * (count == 1) | extent << 12 | 255 << 20
        return struct.pack("<III", flags, count, 1) + counted(name) + counted(metadata), self.group(children)

    def listing(self, entries: Sequence[Entry], first: Sequence[int] = (), end: bytes = b"") -> int:
        headers = self.data(b"".join(header for header, _ in entries) + end)
        return self.group([*first, *(place for _, place in entries), headers])

    def compound(self, name: str, properties: Sequence[Entry], metadata: str = "") -> Entry:
        return struct.pack("<I", 8 | 255 << 20) + counted(name) + counted(metadata), self.listing(properties)

    def node(self, name: str, schema: str, own: Sequence[Entry], children: Sequence[Entry] = (),
             beside: Sequence[Entry] = ()) -> Entry:
        """`own` are the schema's properties, and `beside` those outside it, such as "visible"."""
        inner = {"Xform_v3": ".xform", "FaceSet_v1": ".faceset"}.get(schema, ".geom")
        metadata = f"schema=AbcGeom_{schema};schemaObjTitle=AbcGeom_{schema}:{inner}" if schema else "isInstance=1"
        properties = self.listing([self.compound(inner, own, metadata), *beside] if schema else beside)
        return counted(name) + b"\xff" + counted(metadata), self.listing(children, [properties], bytes(32))

    def faces(self, frames: Sequence[Sequence[Sequence[int]]]) -> list[Entry]:
        """They are given counter-clockwise, and Alembic holds them the other way."""
        return [self.sampled(".faceIndices", "i", 1, ([i for face in faces for i in face[::-1]] for faces in frames)),
                self.sampled(".faceCounts", "i", 1, (map(len, faces) for faces in frames))]

    def vectors(self, name: str, frames: Iterable[Iterable[Sequence[float]]], meaning: str = "point") -> Entry:
        return self.sampled(name, "f", 3, ([x for vector in frame for x in vector] for frame in frames),
                            f"geoScope=vtx;interpretation={meaning}")

    def close(self, nodes: Sequence[Entry]) -> None:
        top = self.listing(nodes, [0], bytes(32))
        root = self.group([self.data(struct.pack("<i", 0)), self.data(struct.pack("<i", 10709)), top, self.data(b""),
                           self.data(self.samplings), self.data(b"")])
        self.file.seek(8)
        self.file.write(struct.pack("<Q", root))
        self.file.close()
