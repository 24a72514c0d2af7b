"""Meshes and points, at each time that the file has them."""

from array import array
from typing import Any

from pxr import Sdf, UsdGeom, UsdShade, Vt

from usd_looks import Looks
from usd_output import Json, Output

ARRAY_OF_WIDTH = {1: "FloatArray", 2: "Vec2fArray", 3: "Vec3fArray", 4: "Vec4fArray"}


def stored_values(output: Output, values: Any, scope: str) -> Json | None:
    if values is None or not hasattr(values, "__len__") or not len(values):
        return None
    width = len(values[0]) if hasattr(values[0], "__len__") else 1
    numbers = getattr(Vt, ARRAY_OF_WIDTH[width])(values)
    return {"scope": scope, "width": width, "numbers": output.store(numbers)}


def primvar_at(output: Output, prim: Any, name: str, time: float) -> Json | None:
    primvar = UsdGeom.PrimvarsAPI(prim).FindPrimvarWithInheritance(name)
    if not primvar or not primvar.HasValue():
        return None
    return stored_values(output, primvar.ComputeFlattened(time), primvar.GetInterpolation())


def uv_names(prim: Any) -> list[str]:
    kinds = (Sdf.ValueTypeNames.TexCoord2fArray, Sdf.ValueTypeNames.Float2Array)
    names = [primvar.GetPrimvarName() for primvar in UsdGeom.PrimvarsAPI(prim).GetPrimvarsWithValues()
             if primvar.GetTypeName() in kinds]
    return sorted(names, key=lambda name: name != "st")


def sample_at(output: Output, prim: Any, time: float) -> Json:
    def given(name: str) -> Any:
        return prim.GetAttribute(name).Get(time) if prim.HasAttribute(name) else None

    sample: Json = {key: output.store(given(name)) for key, name in (
        ("points", "points"), ("counts", "faceVertexCounts"), ("indices", "faceVertexIndices"), ("ids", "ids"))}
    scopes = {"normals": UsdGeom.PointBased(prim).GetNormalsInterpolation(), "velocities": "vertex", "widths": "vertex"}
    for name, scope in scopes.items():
        sample[name] = primvar_at(output, prim, name, time) or stored_values(output, given(name), scope)
    sample["colors"] = primvar_at(output, prim, "displayColor", time)
    sample["spins"] = primvar_at(output, prim, "spin", time)
    sample["uvs"] = [primvar_at(output, prim, name, time) for name in uv_names(prim)]
    return sample


def face_materials(prim: Any, looks: Looks, is_two_sided: bool, time: float) -> Any:
    subsets = UsdShade.MaterialBindingAPI(prim).GetMaterialBindSubsets()
    numbers = array("i", [-1] * len(UsdGeom.Mesh(prim).GetFaceVertexCountsAttr().Get(time) or []) if subsets else [])
    for subset in subsets:
        number = looks.number_for(subset.GetPrim(), is_two_sided)
        for face in subset.GetIndicesAttr().Get(time) or []:
            if 0 <= face < len(numbers):
                numbers[face] = number
    return numbers


def describe_shape(output: Output, prim: Any, looks: Looks) -> Json:
    shape = UsdGeom.PointBased(prim)
    is_points = prim.IsA(UsdGeom.Points)
    changing = ["points", "widths", "primvars:displayColor"] if is_points else ["points", "faceVertexIndices"]
    times = output.stored_times(key for name in changing for key in prim.GetAttribute(name).GetTimeSamples())
    is_two_sided = bool(shape.GetDoubleSidedAttr().Get())
    return {"name": prim.GetName(), "is_points": is_points, "times": output.seconds(times),
            "clockwise": shape.GetOrientationAttr().Get() == UsdGeom.Tokens.leftHanded,
            "material": looks.number_for(prim, is_two_sided),
            "face_materials": output.store(None if is_points else face_materials(prim, looks, is_two_sided, times[0])),
            "samples": [sample_at(output, prim, time) for time in times]}
