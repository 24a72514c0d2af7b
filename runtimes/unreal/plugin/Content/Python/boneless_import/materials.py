"""Builds the materials and their functions: those that a kind of asset shares, and an asset's own."""

from __future__ import annotations

import zlib
from typing import Any

import unreal

from .content import Content, configure, editor_assets
from .export import Export
from .graph import Graph, Pin
from .node_inputs import NodeInputs
from .textures import MAPS, Textures

BUILT_BY = "BonelessVersion"


def build_function(content: Content, name: str, code: str, export: Export, defaults: dict[str, float], motion: Any,
                   blank: Any) -> Any:
    function = content.asset("MF_" + name, unreal.MaterialFunction, unreal.MaterialFunctionFactoryNew())[0]
    graph = Graph(configure(function, expose_to_library=True))
    node = graph.custom(code, NodeInputs(graph, export, defaults, motion, blank).pins_for(code),
                        {"OutNormal": 3, "OutTangent": 3, "OutHue": 3, "OutVisible": 1})[0]
    offset = graph.add("FunctionInput", input_name="Offset", use_preview_value_as_default=True,
                       input_type=unreal.FunctionInputType.FUNCTION_INPUT_VECTOR3)
    results = {"WorldPositionOffset": graph.add("Add", {"A": graph.convert((node, ""), True),
                                                        "B": graph.product(offset, (node, "OutVisible"))}),
               "Hue": graph.add("VertexInterpolator", {"": (node, "OutHue")})}
    for direction in ("Normal", "Tangent"):
        passed = graph.add("VertexInterpolator", {"": graph.convert((node, "Out" + direction), True)})
        results[direction] = graph.add("Normalize", {"": passed})
    for output, pin in results.items():
        graph.add("FunctionOutput", {"": pin}, output_name=output)
    unreal.MaterialEditingLibrary.update_material_function(function)
    return function


def map_pin(graph: Graph, key: str, texture: Any, uv: Pin) -> Pin:
    """Four channels of a map, or of the constant that stands in where a slot has none."""
    parameter, sampler, neutral = MAPS[key]
    sample = graph.add("TextureSampleParameter2D", {"UVs": uv}, parameter_name=parameter, texture=texture,
                       sampler_type=getattr(unreal.MaterialSamplerType, sampler))
    return graph.add("LinearInterpolate", {"A": graph.add("Constant4Vector", constant=unreal.LinearColor(*neutral)),
                                           "B": (sample[0], "RGBA"), "Alpha": graph.scalar("Use" + parameter, 0)})


def surface_pins(graph: Graph, call: Any, export: Export, textures: dict[str, Any],
                 color_use: dict[str, float]) -> dict[str, Pin]:
    def in_share(pin: Pin, parameter: str, default: float) -> Pin:
        return graph.add("LinearInterpolate", {"B": pin, "Alpha": graph.scalar(parameter, default)}, const_a=1.0)

    scaled = graph.product(graph.add("TextureCoordinate"), graph.mask(graph.color("UvScale"), "rg"))
    uv = graph.add("Add", {"A": scaled, "B": graph.mask(graph.color("UvOffset"), "rg")})
    maps = {key: map_pin(graph, key, texture, uv) for key, texture in textures.items()}
    tint, painted = graph.color("BaseColor"), graph.add("VertexColor")
    base = graph.product(graph.product(graph.mask(maps["base_color_map"], "rgb"), tint),
                         in_share(painted, "UseVertexColor", color_use["UseVertexColor"]))
    opacity = graph.product(graph.product(graph.mask(maps["base_color_map"], "a"), (tint[0], "A")),
                            in_share((painted[0], "A"), "UseVertexAlpha", color_use["UseVertexAlpha"]))
    tinted = "Hue * Color" if export.is_stream else "max(Hue * Color.r + Hue.zxy * Color.g + Hue.yzx * Color.b, 0.0)"
    base = graph.custom(f"return {tinted};", {"Color": base, "Hue": (call, "Hue")})
    shading = export.read("_shading.hlsl")
    glow = graph.product(graph.mask(maps["emissive_map"], "rgb"), graph.color("Emissive"))
    return {
        "WORLD_POSITION_OFFSET": (call, "WorldPositionOffset"),
        "NORMAL": graph.custom(shading, {"Normal": (call, "Normal"), "Tangent": (call, "Tangent"),
                                         "Bump": maps["normal_map"], "BumpScale": graph.scalar("NormalScale", 1)}),
        "BASE_COLOR": base,
        "METALLIC": graph.product(graph.mask(maps["metallic_roughness_map"], "b"), graph.scalar("Metallic", 0)),
        "ROUGHNESS": graph.product(graph.mask(maps["metallic_roughness_map"], "g"), graph.scalar("Roughness", 1)),
        "AMBIENT_OCCLUSION": in_share(graph.mask(maps["occlusion_map"], "r"), "OcclusionStrength", 1),
        # An unlit material shows its emission alone.
        "EMISSIVE_COLOR": graph.add("LinearInterpolate", {"A": glow, "B": base, "Alpha": graph.scalar("Unlit", 0)}),
        "OPACITY": opacity,
        "OPACITY_MASK": opacity,
    }


def finish(material: Any, name: str, results: dict[str, Pin]) -> None:
    for result, pin in results.items():
        # Older versions of Unreal 5 hide World Position Offset from Python.
        target = getattr(unreal.MaterialProperty, "MP_" + result, None)
        if target is None or not unreal.MaterialEditingLibrary.connect_material_property(*pin, target):
            source = f" to the {pin[1]} output of MF_{name}" if pin[1] else ""
            unreal.log_error(f"Boneless: open M_{name}, and connect its {result}{source} by hand.")
    unreal.MaterialEditingLibrary.recompile_material(material)


def material_named(content: Content, name: str) -> Any:
    return content.asset("M_" + name, unreal.Material, unreal.MaterialFactoryNew())[0]


def build_surface(material: Any, name: str, export: Export, function: Any, textures: dict[str, Any],
                  color_use: dict[str, float]) -> None:
    # By default a translucent instance would be lit like smoke, with no normal.
    graph = Graph(configure(
        material, tangent_space_normal=False, used_with_skeletal_mesh=export.is_skeletal,
        used_with_morph_targets=export.is_skeletal, used_with_instanced_static_meshes=True,
        translucency_lighting_mode=unreal.TranslucencyLightingMode.TLM_SURFACE_PER_PIXEL_LIGHTING))
    call = graph.add("MaterialFunctionCall")[0]
    call.set_material_function(function)
    finish(material, name, surface_pins(graph, call, export, textures, color_use))


def build_own_material(export: Export, textures: Textures) -> Any:
    """MF_PREFIX and M_PREFIX have the asset's numbers written in. Only users' own materials and instances use them."""
    content = Content(export.destination)
    defaults = {entry["id"]: entry["default"] for entry in export.manifest["record"]}
    function = build_function(content, export.prefix, export.read(".hlsl"), export, defaults, textures.motion, None)
    maps = {}
    for key in MAPS:
        users = [material for material in export.manifest["materials"] if material[key]]
        maps[key] = textures.map(key, users[0]) if users else textures.placeholder(key)
    material = material_named(content, export.prefix)
    build_surface(material, export.prefix, export, function, maps, export.vertex_color_use())
    return material


def build_posing(material: Any, name: str, code: str, export: Export, blank: Any) -> None:
    graph = Graph(configure(material, shading_model=unreal.MaterialShadingModel.MSM_UNLIT,
                            allow_negative_emissive_color=True,
                            float_precision_mode=unreal.MaterialFloatPrecisionMode.MFPM_FULL))
    inputs = NodeInputs(graph, export, {}, blank, blank)
    finish(material, name, {"EMISSIVE_COLOR": graph.custom(code, inputs.pins_for(code))})


def shared_materials(export: Export, textures: Textures, version: str) -> tuple[Any, Any]:
    """The surface's material, and the posing pass's or None. Each version of the plugin builds them once."""
    shader = export.manifest["shader"]
    vertex_code, pose_code = export.read("_shared.hlsl"), export.read("_pose.hlsl") if shader["poses"] else ""
    # Blueprints set a part's parameter by its name, so assets share a material only if those names agree.
    checksum = zlib.crc32(" ".join([vertex_code, pose_code, *export.parameter_ids]).encode())
    name = f"Boneless_{shader['kind']}_{checksum:08x}"
    content = Content.shared()
    surface = material_named(content, name)
    posing = material_named(content, name + "_Poses") if pose_code else None
    if editor_assets().get_metadata_tag(surface, BUILT_BY) != version:
        function = build_function(content, name, vertex_code, export, {"Speed": 1, "FadeStart": 1}, textures.blank,
                                  textures.blank)
        configure(surface, used_with_niagara_mesh_particles=not export.is_skeletal)
        build_surface(surface, name, export, function, {key: textures.placeholder(key) for key in MAPS},
                      {"UseVertexColor": 1, "UseVertexAlpha": 1})
        if posing:
            build_posing(posing, name + "_Poses", pose_code, export, textures.blank)
        editor_assets().set_metadata_tag(surface, BUILT_BY, version)
    return surface, posing
