"""Reads an export's files, and refuses what Unreal cannot take."""

from __future__ import annotations

import json
from pathlib import Path

from .content import EXPORTS

SKELETAL_UV_SETS = 4


class Export:
    def __init__(self, script: Path) -> None:
        self.folder = script.parent
        self.name = script.name.removesuffix("_import.py")
        self.manifest = json.loads(self.read(".boneless.json"))
        self.prefix: str = self.manifest["prefix"]
        self.destination = f"{EXPORTS}/{self.prefix}"
        self.is_skeletal: bool = self.manifest["mode"] == "skeletal"
        self.is_stream: bool = self.manifest["mode"] in ("fluid", "sprites")
        self.parameter_ids = [entry["id"] for entry in self.manifest["record"] if entry["id"].startswith("Parameter_")]
        self.check_limits()

    def read(self, suffix: str) -> str:
        return (self.folder / (self.name + suffix)).read_text(encoding="utf-8")

    def check_limits(self) -> None:
        channels = self.manifest["channels"]
        uv_sets = channels["first_uv_set"] + channels["uv_sets"]
        if self.is_skeletal and uv_sets > SKELETAL_UV_SETS:
            raise RuntimeError(f"Boneless: {self.name} needs {uv_sets} UV sets, and a skeletal mesh in Unreal has "
                               f"{SKELETAL_UV_SETS}. Remove some from the model, or export in another mode.")
        names = [name.lower() for name in self.parameter_ids]
        twins = [name for name in self.parameter_ids if names.count(name.lower()) > 1]
        if twins:
            raise RuntimeError(f"Boneless: Unreal ignores case, so {' and '.join(twins)} are one name to it. "
                               "Rename a parameter, and export again.")

    def vertex_color_use(self) -> dict[str, float]:
        """A channel that holds data must not tint the surface."""
        routed = {route["to"] for route in (self.manifest["paint"] or {}).get("channel_map", [])}
        return {"UseVertexColor": float(not routed & {"r", "g", "b"}), "UseVertexAlpha": float("a" not in routed)}

    def hidden_objects(self) -> dict[str, float]:
        """The parameters that hide what is not shown at first, with 16 objects in each."""
        objects = self.manifest.get("objects")
        if not objects:
            return {}
        hidden = ~sum(1 << number for number in objects["shown"])
        return {f"HiddenObjects{quarter}": hidden >> 16 * quarter & 0xFFFF for quarter in range(4)}
