"""Writes floats as an OpenEXR picture, since Unreal's Python has no other way to fill a float texture."""

import struct


def attribute(name: str, kind: str, value: bytes) -> bytes:
    return f"{name}\0{kind}\0".encode() + struct.pack("<i", len(value)) + value


def exr_bytes(values: list[float], width: int) -> bytes:
    """Four values make a texel. The last row is filled up with zeros."""
    height = max(-(-len(values) // (4 * width)), 1)
    values = values + [0.0] * (4 * width * height - len(values))
    window = struct.pack("<4i", 0, 0, width - 1, height - 1)
    # Channels come in the order of their names, and type 2 is a 32-bit float.
    channels = b"".join(f"{name}\0".encode() + struct.pack("<4i", 2, 0, 1, 1) for name in "ABGR") + b"\0"
    header = b"".join([
        struct.pack("<2i", 20000630, 2), attribute("channels", "chlist", channels),
        attribute("compression", "compression", b"\0"), attribute("dataWindow", "box2i", window),
        attribute("displayWindow", "box2i", window), attribute("lineOrder", "lineOrder", b"\0"),
        attribute("pixelAspectRatio", "float", struct.pack("<f", 1)),
        attribute("screenWindowCenter", "v2f", struct.pack("<2f", 0, 0)),
        attribute("screenWindowWidth", "float", struct.pack("<f", 1)), b"\0"])
    lines = []
    for y in range(height):
        row = values[4 * width * y:4 * width * (y + 1)]
        lines.append(struct.pack(f"<2i{4 * width}f", y, 16 * width, *row[3::4], *row[2::4], *row[1::4], *row[0::4]))
    offsets = [len(header) + 8 * height + y * len(lines[0]) for y in range(height)]
    return header + struct.pack(f"<{height}Q", *offsets) + b"".join(lines)
