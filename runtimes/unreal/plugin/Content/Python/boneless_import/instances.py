"""Builds an asset's material instances: one that holds its data, and beneath that one for each slot to edit."""

from __future__ import annotations

from typing import Any

import unreal

from .content import Content, configure
from .export import Export
from .node_inputs import input_names
from .textures import MAPS, Textures

DATA_FOLDER = "Data"
BLEND_MODES = {"opaque": "BLEND_OPAQUE", "cut-out": "BLEND_MASKED", "blend": "BLEND_TRANSLUCENT"}


def instance_named(content: Content, name: str) -> tuple[Any, bool]:
    return content.asset("MI_" + name, unreal.MaterialInstanceConstant, unreal.MaterialInstanceConstantFactoryNew())


def fill(instance: Any, parent: Any, scalars: dict[str, float], vectors: dict[str, list[float]],
         textures: dict[str, Any]) -> Any:
    library = unreal.MaterialEditingLibrary
    library.set_material_instance_parent(instance, parent)
    for name, value in scalars.items():
        library.set_material_instance_scalar_parameter_value(instance, name, value)
    for name, values in vectors.items():
        library.set_material_instance_vector_parameter_value(instance, name, unreal.LinearColor(*values))
    for name, texture in textures.items():
        library.set_material_instance_texture_parameter_value(instance, name, texture)
    library.update_material_instance(instance)
    return instance


def build_data(export: Export, textures: Textures, suffix: str, parent: Any, scalars: dict[str, float]) -> Any:
    """Each import fills it anew. The table's first rows are parameters too, which a shader reads faster."""
    instance = instance_named(Content(export.destination) / DATA_FOLDER, export.prefix + suffix)[0]
    unreal.MaterialEditingLibrary.clear_all_material_instance_parameters(instance)
    rows = [name for name in input_names(export.read("_shared.hlsl")) if name.startswith("Layout")]
    table = export.manifest["shader"]["table"] + [0.0] * 4 * len(rows)
    return fill(instance, parent, scalars, {name: table[4 * row:4 * row + 4] for row, name in enumerate(rows)},
                {"Motion": textures.motion, "Table": textures.table})


def build_data_instance(export: Export, textures: Textures, parent: Any) -> Any:
    defaults = {entry["id"]: entry["default"] for entry in export.manifest["record"]}
    return build_data(export, textures, "", parent, defaults | export.vertex_color_use() | export.hidden_objects())


def build_pose_instance(export: Export, textures: Textures, parent: Any) -> Any:
    return build_data(export, textures, "_Poses", parent, {})


def build_slot_instance(export: Export, textures: Textures, source: dict[str, Any], parent: Any,
                        own_material: Any) -> Any:
    """One that is there keeps its edits. If an earlier import put it under M_PREFIX, it moves to `parent`."""
    instance, is_new = instance_named(Content(export.destination), f"{export.prefix}_{source['id']}")
    if not is_new:
        is_unshared = instance.get_editor_property("parent") == own_material
        return fill(instance, parent, {}, {}, {}) if is_unshared else instance
    maps = {MAPS[key].parameter: textures.map(key, source) for key in MAPS if source[key]}
    scalars = {"Metallic": source["metallic"], "Roughness": source["roughness"], "Unlit": float(source["unlit"]),
               "NormalScale": source["normal_scale"], "OcclusionStrength": source["occlusion_strength"]}
    vectors = {"BaseColor": source["base_color"], "Emissive": source["emissive"] + [1],
               "UvScale": source["uv_transform"], "UvOffset": source["uv_transform"][2:] + [0, 0]}
    fill(instance, parent, scalars | {"Use" + parameter: 1 for parameter in maps}, vectors, maps)
    configure(instance, base_property_overrides=configure(
        instance.get_editor_property("base_property_overrides"), override_two_sided=True,
        two_sided=source["two_sided"], override_blend_mode=True,
        blend_mode=getattr(unreal.BlendMode, BLEND_MODES[source["alpha"]]),
        override_opacity_mask_clip_value=True, opacity_mask_clip_value=source["alpha_cutoff"],
        override_shading_model=source["unlit"], shading_model=unreal.MaterialShadingModel.MSM_UNLIT))
    unreal.MaterialEditingLibrary.update_material_instance(instance)
    return instance
