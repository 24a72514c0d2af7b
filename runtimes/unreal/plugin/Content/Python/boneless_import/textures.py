"""Imports an export's textures, each once."""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import unreal

from .content import Content, configure, project_folder
from .export import Export
from .exr import exr_bytes


class Map(NamedTuple):
    parameter: str
    sampler: str
    # What stands in where a slot has no such map.
    neutral: tuple[float, float, float, float] = (1.0, 1.0, 1.0, 1.0)


MAPS = {  # By the manifest's key.
    "base_color_map": Map("BaseColorMap", "SAMPLERTYPE_COLOR"),
    "normal_map": Map("NormalMap", "SAMPLERTYPE_NORMAL", (0.0, 0.0, 1.0, 1.0)),
    "metallic_roughness_map": Map("MetallicRoughnessMap", "SAMPLERTYPE_LINEAR_COLOR"),
    "occlusion_map": Map("OcclusionMap", "SAMPLERTYPE_LINEAR_COLOR"),
    "emissive_map": Map("EmissiveMap", "SAMPLERTYPE_COLOR"),
}
ENGINE_TEXTURES = {"SAMPLERTYPE_COLOR": "/Engine/EngineResources/WhiteSquareTexture",
                   "SAMPLERTYPE_NORMAL": "/Engine/EngineMaterials/DefaultNormal"}
WRAPS = {"repeat": "TA_WRAP", "clamp": "TA_CLAMP", "mirror": "TA_MIRROR"}
TABLE_WIDTH = 256


def import_data(file: Path, content: Content, compression: str) -> Any:
    return configure(content.load(file, unreal.Texture2D)[0], srgb=False, never_stream=True,
                     virtual_texture_streaming=False, flip_green_channel=False,
                     compression_settings=getattr(unreal.TextureCompressionSettings, compression),
                     mip_gen_settings=unreal.TextureMipGenSettings.TMGS_NO_MIPMAPS,
                     filter=unreal.TextureFilter.TF_NEAREST, address_x=unreal.TextureAddress.TA_CLAMP,
                     address_y=unreal.TextureAddress.TA_CLAMP)


def write_floats(name: str, values: list[float], width: int) -> Path:
    file = project_folder() / "Saved" / "Boneless" / f"{name}.exr"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(exr_bytes(values, width))
    return file


class Textures:
    def __init__(self, export: Export) -> None:
        self.export = export
        self.content = Content(export.destination)
        self.maps: dict[tuple[str, str], Any] = {}

    @cached_property
    def blank(self) -> Any:
        """A linear texture for a shared material's parameters, which must not hold on to any one asset's."""
        folder = Content.shared() / "Blank"
        found = folder.find(unreal.Texture2D)
        return found[0] if found else import_data(write_floats("T_BonelessBlank", [1.0] * 64, 4), folder, "TC_HDR")

    @cached_property
    def motion(self) -> Any:
        manifest = self.export.manifest
        if not manifest["texture"]:
            return self.blank
        file = manifest["texture"]["file"]
        folder = self.content / "Motion"
        # Characters that share their motion name a file outside their own folders.
        if "/" in file:
            folder = Content.shared() / ("Motion_" + re.sub(r"\W", "", manifest["texture"]["checksum"]))
            if found := folder.find(unreal.Texture2D):
                return found[0]
        compression = "TC_VECTOR_DISPLACEMENTMAP"
        if file.endswith(".exr"):
            compression = "TC_HDR_F32" if manifest["encoding"] == "float" else "TC_HDR"
        return import_data((self.export.folder / file).resolve(), folder, compression)

    @cached_property
    def table(self) -> Any:
        file = write_floats(f"T_{self.export.prefix}_Table", self.export.manifest["shader"]["table"], TABLE_WIDTH)
        return import_data(file, self.content / "Table", "TC_HDR_F32")

    def import_for_pivot_painter(self) -> None:
        """Unreal's own foliage function reads these two, where the export has them."""
        for ending, compression in (("PivotPos_ParentIndex.exr", "TC_HDR"),
                                    ("XVector_XExtent.png", "TC_VECTOR_DISPLACEMENTMAP")):
            if (file := f"{self.export.name}_{ending}") in self.export.manifest["files"]:
                import_data(self.export.folder / file, self.content / f"PivotPainter/{Path(ending).stem}", compression)

    def placeholder(self, key: str) -> Any:
        """Any texture of the type that a map's sampler needs."""
        path = ENGINE_TEXTURES.get(MAPS[key].sampler)
        return unreal.load_asset(path) if path else self.blank

    def map(self, key: str, material: dict[str, Any]) -> Any:
        file, sampling = material[key], material["sampling"][key]
        if (key, file) not in self.maps:
            folder = self.content / f"Maps/{MAPS[key].parameter}_{Path(file).stem.split('_')[-1]}"
            formats, mips = unreal.TextureCompressionSettings, unreal.TextureMipGenSettings
            # The compression comes first: a picture that the import took for a normal map refuses sRGB until then.
            # glTF's green points up the image, and Unreal's down.
            self.maps[key, file] = configure(
                folder.load(self.export.folder / file, unreal.Texture2D)[0],
                compression_settings=formats.TC_NORMALMAP if key == "normal_map" else formats.TC_DEFAULT,
                srgb=MAPS[key].sampler == "SAMPLERTYPE_COLOR", flip_green_channel=key == "normal_map",
                virtual_texture_streaming=False, address_x=getattr(unreal.TextureAddress, WRAPS[sampling["wrap_u"]]),
                address_y=getattr(unreal.TextureAddress, WRAPS[sampling["wrap_v"]]),
                filter=unreal.TextureFilter.TF_NEAREST if sampling["nearest"] else unreal.TextureFilter.TF_DEFAULT,
                mip_gen_settings=mips.TMGS_FROM_TEXTURE_GROUP if sampling["mipmaps"] else mips.TMGS_NO_MIPMAPS)
        return self.maps[key, file]
