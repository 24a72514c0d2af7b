"""Materials, from UsdPreviewSurface."""

from typing import Any

from pxr import Ar, UsdShade

from usd_output import Json, Output

DEFAULTS: Json = {"diffuseColor": (0.8, 0.8, 0.8), "emissiveColor": (0, 0, 0), "metallic": 0, "roughness": 0.5,
                  "opacity": 1, "opacityThreshold": 0, "normal": None, "occlusion": None}


def source_of(shader: Any, name: str) -> Any:
    """The attribute that an input takes its value from, through any connections."""
    given = shader.GetInput(name) if shader else None
    sources = given.GetValueProducingAttributes() if given else []
    return sources[0] if sources else None


class Looks:
    def __init__(self, output: Output) -> None:
        self.output = output
        self.numbers: dict[tuple[str, bool], int] = {}

    def number_for(self, prim: Any, is_two_sided: bool) -> int:
        """Of the material that is bound to it, or -1."""
        material = UsdShade.MaterialBindingAPI(prim).ComputeBoundMaterial()[0]
        if not material and not is_two_sided:
            return -1
        key = (str(material.GetPath()) if material else "", is_two_sided)
        if key not in self.numbers:
            self.numbers[key] = self.output.add("materials", {**self.describe(material), "two_sided": is_two_sided})
        return self.numbers[key]

    def describe(self, material: Any) -> Json:
        surface = material.ComputeSurfaceSource()[0] if material else None
        values, maps = dict(DEFAULTS), {}
        for name in DEFAULTS:
            source = source_of(surface, name)
            file = source_of(UsdShade.Shader(source.GetPrim()), "file") if source else None
            if file and file.Get():
                maps[name] = self.picture(file.Get())
                values[name] = (1, 1, 1) if name.endswith("Color") else 1
            elif source and source.Get() is not None:
                values[name] = source.Get()
        is_clear = values["opacity"] < 1 or "opacity" in maps
        return {"name": material.GetPrim().GetName() if material else "default", "maps": maps,
                "color": [*values["diffuseColor"], values["opacity"]], "emissive": list(values["emissiveColor"]),
                "metallic": values["metallic"], "roughness": values["roughness"],
                "alpha": "cut-out" if values["opacityThreshold"] > 0 else "blend" if is_clear else "opaque"}

    def picture(self, path: Any) -> Json:
        """One inside a package comes as its bytes, and any other by its path."""
        if not Ar.IsPackageRelativePath(path.resolvedPath):
            return {"name": path.resolvedPath or path.path}
        asset = Ar.GetResolver().OpenAsset(Ar.ResolvedPath(path.resolvedPath))
        return {"name": path.path, "bytes": self.output.store(asset.GetBuffer())}
