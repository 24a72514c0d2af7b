"""Imports the Boneless export beside this file. Run it from Unreal's Tools > Execute Python Script.

Written by Boneless; exporting again replaces it. Running it again keeps the material instances' edits.
"""

# Unreal has Python 3.9 up to version 5.3.
from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import unreal

# A node, and the name of one of its outputs.
Pin = tuple[Any, str]

MAPS = {  # The manifest's key: the parameter, the sampler type, and what stands in for a missing map.
    "base_color_map": ("BaseColorMap", "SAMPLERTYPE_COLOR", (1.0, 1.0, 1.0, 1.0)),
    "normal_map": ("NormalMap", "SAMPLERTYPE_NORMAL", (0.0, 0.0, 1.0, 1.0)),
    "metallic_roughness_map": ("MetallicRoughnessMap", "SAMPLERTYPE_LINEAR_COLOR", (1.0, 1.0, 1.0, 1.0)),
    "occlusion_map": ("OcclusionMap", "SAMPLERTYPE_LINEAR_COLOR", (1.0, 1.0, 1.0, 1.0)),
    "emissive_map": ("EmissiveMap", "SAMPLERTYPE_COLOR", (1.0, 1.0, 1.0, 1.0)),
}
# The share of the screen's height below which the first LOD shows. Each further one halves it.
FIRST_LOD_SCREEN_SIZE = 0.3
WRAPS = {"repeat": "TA_WRAP", "clamp": "TA_CLAMP", "mirror": "TA_MIRROR"}


def configure(target: Any, **properties: Any) -> Any:
    for name, value in properties.items():
        target.set_editor_property(name, value)
    return target


def in_unreal(vector: list[float]) -> list[float]:
    return [100 * vector[0], 100 * vector[2], 100 * vector[1]]


class Graph:
    """Adds nodes to a material or a material function, which it empties first."""

    def __init__(self, owner: Any) -> None:
        self.owner = owner
        self.count = 0
        self.is_function = isinstance(owner, unreal.MaterialFunction)
        suffix = "_in_function" if self.is_function else ""
        count = getattr(unreal.MaterialEditingLibrary, "get_num_material_expressions" + suffix)
        # One call may leave some behind, and a second output of the same name would hide the new one.
        for _ in range(count(owner)):
            if count(owner):
                getattr(unreal.MaterialEditingLibrary, "delete_all_material_expressions" + suffix)(owner)

    def add(self, kind: str, pins: dict[str, Pin] | None = None, **properties: Any) -> Pin:
        library = unreal.MaterialEditingLibrary
        create = library.create_material_expression_in_function if self.is_function \
            else library.create_material_expression
        place = (self.count // 8 * 350 - 3500, self.count % 8 * 220)
        node = configure(create(self.owner, getattr(unreal, "MaterialExpression" + kind), *place), **properties)
        self.count += 1
        for name, (source, output) in (pins or {}).items():
            if not library.connect_material_expressions(source, output, node, name):
                raise RuntimeError(f"Boneless: cannot join '{output}' to '{name}' of a {kind} node. "
                                   "The read-me says how to wire it by hand.")
        return node, ""

    def custom(self, code: str, pins: dict[str, Pin], outputs: dict[str, int] | None = None) -> Pin:
        def output_type(floats: int) -> Any:
            return getattr(unreal.CustomMaterialOutputType, f"CMOT_FLOAT{floats}")

        extra = [configure(unreal.CustomOutput(), output_name=name, output_type=output_type(floats))
                 for name, floats in (outputs or {}).items()]
        return self.add("Custom", pins, code=code, output_type=output_type(3), additional_outputs=extra,
                        inputs=[configure(unreal.CustomInput(), input_name=name) for name in pins])

    def scalar(self, name: str, value: float) -> Pin:
        return self.add("ScalarParameter", parameter_name=name, default_value=value)

    def color(self, name: str) -> Pin:
        return self.add("VectorParameter", parameter_name=name, default_value=unreal.LinearColor(1, 1, 1, 1))

    def product(self, first: Pin, second: Pin) -> Pin:
        return self.add("Multiply", {"A": first, "B": second})

    def convert(self, pin: Pin, to_world: bool, is_position: bool = False) -> Pin:
        """Between the world and the instance, or the mesh where an engine has no space for instances."""
        sources, source = (unreal.MaterialPositionTransformSource, "TRANSFORMPOSSOURCE_") if is_position \
            else (unreal.MaterialVectorCoordTransformSource, "TRANSFORMSOURCE_")
        targets, target = (sources, source) if is_position else (unreal.MaterialVectorCoordTransform, "TRANSFORM_")

        def space(spaces: Any, prefix: str, is_world: bool) -> Any:
            own = getattr(spaces, prefix + "INSTANCE", getattr(spaces, prefix + "LOCAL"))
            return getattr(spaces, prefix + "WORLD") if is_world else own

        return self.add("TransformPosition" if is_position else "Transform", {"": pin},
                        transform_source_type=space(sources, source, not to_world),
                        transform_type=space(targets, target, to_world))


class Importer:
    def __init__(self, script: Path) -> None:
        self.folder = script.parent
        self.name = script.name.removesuffix("_import.py")
        self.manifest = json.loads(self.read(".boneless.json"))
        self.prefix = self.manifest["prefix"]
        self.destination = "/Game/Boneless/" + self.prefix
        self.is_skeletal = self.manifest["mode"] == "skeletal"
        self.tools = unreal.AssetToolsHelpers.get_asset_tools()
        # Unlike EditorAssetLibrary, these need no plugin.
        self.assets = unreal.get_editor_subsystem(unreal.EditorAssetSubsystem)
        self.meshes = unreal.get_editor_subsystem(unreal.StaticMeshEditorSubsystem)
        self.maps: dict[tuple[str, str], Any] = {}

    def read(self, suffix: str) -> str:
        return (self.folder / (self.name + suffix)).read_text(encoding="utf-8")

    def check_limits(self) -> None:
        channels = self.manifest["channels"]
        uv_sets = channels["first_uv_set"] + channels["uv_sets"]
        if self.is_skeletal and uv_sets > 4:
            raise RuntimeError(f"Boneless: {self.name} needs {uv_sets} UV sets, and a skeletal mesh in Unreal has 4. "
                               "Remove some from the model, or export in another mode.")
        names = [entry["id"].lower() for entry in self.manifest["record"]]
        twins = [entry["id"] for entry in self.manifest["record"] if names.count(entry["id"].lower()) > 1]
        if twins:
            raise RuntimeError(f"Boneless: Unreal ignores case, so {' and '.join(twins)} are one name to it. "
                               "Rename a parameter, and export again.")

    def load(self, file: str, subfolder: str, kinds: tuple[Any, ...]) -> list[Any]:
        path = f"{self.destination}/{subfolder}"
        self.tools.import_asset_tasks([configure(unreal.AssetImportTask(), filename=str(self.folder / file),
                                                 destination_path=path, automated=True, replace_existing=True)])
        assets = map(self.assets.load_asset, self.assets.list_assets(path))
        found = [asset for asset in assets if isinstance(asset, kinds)]
        if not found:
            raise RuntimeError(f"Boneless: Unreal imported nothing from {file}. The output log says why.")
        return found

    def asset(self, name: str, kind: Any, factory: Any) -> tuple[Any, bool]:
        """The asset of that name, and whether it is new."""
        path = f"{self.destination}/{name}"
        if self.assets.does_asset_exist(path):
            return self.assets.load_asset(path), False
        return self.tools.create_asset(name, self.destination, kind, factory), True

    def import_motion(self) -> Any:
        file = self.manifest["texture"]["file"]
        texture = self.load(file, "Motion", (unreal.Texture2D,))[0]
        formats = unreal.TextureCompressionSettings
        wanted = formats.TC_VECTOR_DISPLACEMENTMAP
        if file.endswith(".exr"):
            wanted = formats.TC_HDR_F32 if self.manifest["encoding"] == "float" else formats.TC_HDR
        return configure(texture, srgb=False, never_stream=True, virtual_texture_streaming=False,
                         compression_settings=wanted, flip_green_channel=False,
                         mip_gen_settings=unreal.TextureMipGenSettings.TMGS_NO_MIPMAPS,
                         filter=unreal.TextureFilter.TF_NEAREST, address_x=unreal.TextureAddress.TA_CLAMP,
                         address_y=unreal.TextureAddress.TA_CLAMP)

    def import_map(self, key: str, material: dict[str, Any]) -> Any:
        file, sampling = material[key], material["sampling"][key]
        if (key, file) not in self.maps:
            texture = self.load(file, f"Maps/{MAPS[key][0]}_{Path(file).stem.split('_')[-1]}", (unreal.Texture2D,))[0]
            formats, mips = unreal.TextureCompressionSettings, unreal.TextureMipGenSettings
            # The compression comes first: a picture that the import took for a normal map refuses sRGB until then.
            # glTF's green points up the image, and Unreal's down.
            self.maps[key, file] = configure(
                texture, compression_settings=formats.TC_NORMALMAP if key == "normal_map" else formats.TC_DEFAULT,
                srgb=MAPS[key][1] == "SAMPLERTYPE_COLOR", flip_green_channel=key == "normal_map",
                virtual_texture_streaming=False, address_x=getattr(unreal.TextureAddress, WRAPS[sampling["wrap_u"]]),
                address_y=getattr(unreal.TextureAddress, WRAPS[sampling["wrap_v"]]),
                filter=unreal.TextureFilter.TF_NEAREST if sampling["nearest"] else unreal.TextureFilter.TF_DEFAULT,
                mip_gen_settings=mips.TMGS_FROM_TEXTURE_GROUP if sampling["mipmaps"] else mips.TMGS_NO_MIPMAPS)
        return self.maps[key, file]

    def vertex_inputs(self, graph: Graph) -> dict[str, Pin]:
        if self.manifest["texture"]:
            motion = graph.add("TextureObjectParameter", parameter_name="Motion", texture=self.import_motion(),
                               sampler_type=unreal.MaterialSamplerType.SAMPLERTYPE_LINEAR_COLOR)
        else:
            motion = graph.add("TextureObject", texture=unreal.load_asset("/Engine/EngineResources/DefaultTexture"))
        if self.is_skeletal:
            unmoved = unreal.WorldPositionIncludedOffsets.WPT_EXCLUDE_ALL_SHADER_OFFSETS
            position = graph.convert(graph.add("WorldPosition", world_position_shader_offset=unmoved), False, True)
        else:
            position = graph.add("PreSkinnedPosition")
        # When Unreal draws velocity, it evaluates this again with the Time node at the previous frame.
        pins = {"Motion": motion, "Time": graph.add("Time"), "Position": position,
                "Normal": graph.convert(graph.add("VertexNormalWS"), False),
                "Tangent": graph.convert(graph.add("VertexTangentWS"), False),
                "Place": graph.convert(graph.add("Constant3Vector"), True, True)}
        channels = self.manifest["channels"]
        for uv_set in range(channels["first_uv_set"], channels["first_uv_set"] + channels["uv_sets"]):
            pins[f"UV{uv_set}"] = graph.add("TextureCoordinate", coordinate_index=uv_set)
        # A mesh without per-instance data falls back on the parameter.
        for index, entry in enumerate(self.manifest["record"]):
            pins[entry["id"]] = graph.add("PerInstanceCustomData", {"": graph.scalar(entry["id"], entry["default"])},
                                          data_index=index)
        return pins

    def build_function(self) -> Any:
        function = self.asset("MF_" + self.prefix, unreal.MaterialFunction, unreal.MaterialFunctionFactoryNew())[0]
        graph = Graph(configure(function, expose_to_library=True))
        node = graph.custom(self.read(".hlsl"), self.vertex_inputs(graph),
                            {"OutNormal": 3, "OutTangent": 3, "OutHue": 3, "OutVisible": 1})[0]
        offset = graph.add("FunctionInput", input_name="Offset", use_preview_value_as_default=True,
                           input_type=unreal.FunctionInputType.FUNCTION_INPUT_VECTOR3)
        results = {"WorldPositionOffset": graph.add("Add", {"A": graph.convert((node, ""), True),
                                                            "B": graph.product(offset, (node, "OutVisible"))}),
                   "Hue": graph.add("VertexInterpolator", {"": (node, "OutHue")})}
        for name in ("Normal", "Tangent"):
            passed = graph.add("VertexInterpolator", {"": graph.convert((node, "Out" + name), True)})
            results[name] = graph.add("Normalize", {"": passed})
        for name, pin in results.items():
            graph.add("FunctionOutput", {"": pin}, output_name=name)
        unreal.MaterialEditingLibrary.update_material_function(function)
        return function

    def map_pin(self, graph: Graph, key: str, uv: Pin) -> Pin:
        """Four channels of a map, or of the constant that stands in where a slot has none."""
        parameter, sampler, neutral = MAPS[key]
        constant = graph.add("Constant4Vector", constant=unreal.LinearColor(*neutral))
        users = [material for material in self.manifest["materials"] if material[key]]
        if not users:
            return constant
        sample = graph.add("TextureSampleParameter2D", {"UVs": uv}, parameter_name=parameter,
                           texture=self.import_map(key, users[0]),
                           sampler_type=getattr(unreal.MaterialSamplerType, sampler))
        return graph.add("LinearInterpolate", {"A": constant, "B": (sample[0], "RGBA"),
                                               "Alpha": graph.scalar("Use" + parameter, 0)})

    def build_material(self, function: Any) -> Any:
        material = self.asset("M_" + self.prefix, unreal.Material, unreal.MaterialFactoryNew())[0]
        # By default a translucent instance would be lit like smoke, with no normal.
        graph = Graph(configure(
            material, tangent_space_normal=False, used_with_skeletal_mesh=self.is_skeletal,
            used_with_morph_targets=self.is_skeletal, used_with_instanced_static_meshes=True,
            translucency_lighting_mode=unreal.TranslucencyLightingMode.TLM_SURFACE_PER_PIXEL_LIGHTING))
        call = graph.add("MaterialFunctionCall")[0]
        call.set_material_function(function)

        def channels(pin: Pin, wanted: str) -> Pin:
            return graph.add("ComponentMask", {"": pin}, **{name: name in wanted for name in "rgba"})

        scaled = graph.product(graph.add("TextureCoordinate"), channels(graph.color("UvScale"), "rg"))
        uv = graph.add("Add", {"A": scaled, "B": channels(graph.color("UvOffset"), "rg")})
        maps = {key: self.map_pin(graph, key, uv) for key in MAPS}
        tint = graph.color("BaseColor")
        base = graph.product(channels(maps["base_color_map"], "rgb"), tint)
        routes = (self.manifest["paint"] or {}).get("channel_map", [])
        if not any(route["to"] in ("r", "g", "b") for route in routes):
            base = graph.product(base, graph.add("VertexColor"))
        opacity = graph.product(channels(maps["base_color_map"], "a"), (tint[0], "A"))
        if not any(route["to"] == "a" for route in routes):
            opacity = graph.product(opacity, (graph.add("VertexColor")[0], "A"))
        base = graph.custom("return max(Hue * Color.r + Hue.zxy * Color.g + Hue.yzx * Color.b, 0.0);",
                            {"Color": base, "Hue": (call, "Hue")})
        glow = graph.product(channels(maps["emissive_map"], "rgb"), graph.color("Emissive"))
        results = {
            "WORLD_POSITION_OFFSET": (call, "WorldPositionOffset"),
            "NORMAL": graph.custom(self.read("_shading.hlsl"), {
                "Normal": (call, "Normal"), "Tangent": (call, "Tangent"), "Bump": maps["normal_map"],
                "BumpScale": graph.scalar("NormalScale", 1)}),
            "BASE_COLOR": base,
            "METALLIC": graph.product(channels(maps["metallic_roughness_map"], "b"), graph.scalar("Metallic", 0)),
            "ROUGHNESS": graph.product(channels(maps["metallic_roughness_map"], "g"), graph.scalar("Roughness", 1)),
            "AMBIENT_OCCLUSION": graph.add("LinearInterpolate", {"B": channels(maps["occlusion_map"], "r"),
                                                                 "Alpha": graph.scalar("OcclusionStrength", 1)},
                                           const_a=1.0),
            # An unlit material shows its emission alone.
            "EMISSIVE_COLOR": graph.add("LinearInterpolate", {"A": glow, "B": base, "Alpha": graph.scalar("Unlit", 0)}),
            "OPACITY": opacity,
            "OPACITY_MASK": opacity,
        }
        for name, pin in results.items():
            # Older versions of Unreal 5 hide World Position Offset from Python.
            target = getattr(unreal.MaterialProperty, "MP_" + name, None)
            if target is None or not unreal.MaterialEditingLibrary.connect_material_property(*pin, target):
                source = f" to the {pin[1]} output of MF_{self.prefix}" if pin[0] is call else ""
                unreal.log_error(f"Boneless: open M_{self.prefix}, and connect its {name}{source} by hand.")
        unreal.MaterialEditingLibrary.recompile_material(material)
        return material

    def build_instance(self, parent: Any, source: dict[str, Any]) -> Any:
        instance, is_new = self.asset(f"MI_{self.prefix}_{source['id']}", unreal.MaterialInstanceConstant,
                                      unreal.MaterialInstanceConstantFactoryNew())
        if not is_new:
            return instance
        library = unreal.MaterialEditingLibrary
        library.set_material_instance_parent(instance, parent)
        scalars = {"Metallic": source["metallic"], "Roughness": source["roughness"], "Unlit": float(source["unlit"]),
                   "NormalScale": source["normal_scale"], "OcclusionStrength": source["occlusion_strength"]}
        for key, (parameter, _, _) in MAPS.items():
            if source[key]:
                scalars["Use" + parameter] = 1
                texture = self.import_map(key, source)
                library.set_material_instance_texture_parameter_value(instance, parameter, texture)
        for name, value in scalars.items():
            library.set_material_instance_scalar_parameter_value(instance, name, value)
        vectors = {"BaseColor": source["base_color"], "Emissive": source["emissive"] + [1],
                   "UvScale": source["uv_transform"], "UvOffset": source["uv_transform"][2:] + [0, 0]}
        for name, values in vectors.items():
            library.set_material_instance_vector_parameter_value(instance, name, unreal.LinearColor(*values))
        blend = {"opaque": "BLEND_OPAQUE", "cut-out": "BLEND_MASKED", "blend": "BLEND_TRANSLUCENT"}[source["alpha"]]
        configure(instance, base_property_overrides=configure(
            instance.get_editor_property("base_property_overrides"), override_two_sided=True,
            two_sided=source["two_sided"], override_blend_mode=True, blend_mode=getattr(unreal.BlendMode, blend),
            override_opacity_mask_clip_value=True, opacity_mask_clip_value=source["alpha_cutoff"],
            override_shading_model=source["unlit"], shading_model=unreal.MaterialShadingModel.MSM_UNLIT))
        library.update_material_instance(instance)
        return instance

    def assign_materials(self, mesh: Any, instances: list[Any]) -> None:
        """Sections keep the file's order. Slots go by name, so two materials of one name arrive as one slot."""
        taken = set()
        for section, instance in enumerate(instances):
            slot = self.meshes.get_lod_material_slot(mesh, 0, section)
            if slot in taken:
                slot = mesh.get_material_index(mesh.add_material(instance))
                self.meshes.set_lod_material_slot(mesh, slot, 0, section)
            taken.add(slot)
            mesh.set_material(slot, instance)

    def settle_static(self, mesh: Any, file: dict[str, Any], instances: list[Any]) -> None:
        # The component finds each layer's mesh by this socket.
        mark = f"Boneless_{self.prefix}_Layer{file['layer']}"
        if not mesh.find_socket(mark):
            mesh.add_socket(configure(unreal.StaticMeshSocket(mesh), socket_name=mark))
        configure(mesh, positive_bounds_extension=unreal.Vector(), negative_bounds_extension=unreal.Vector(),
                  nanite_settings=configure(mesh.get_editor_property("nanite_settings"), enabled=False))
        self.meshes.set_lod_build_settings(mesh, 0, configure(
            self.meshes.get_lod_build_settings(mesh, 0), use_full_precision_u_vs=True, generate_lightmap_u_vs=False,
            recompute_normals=False, remove_degenerates=False,
            # Lumen's software tracing ignores the motion, so it gets no distance field of the rest pose to see.
            distance_field_resolution_scale=0.0))
        self.assign_materials(mesh, [instances[material] for material in dict.fromkeys(file["materials"])])

        rest = {end: in_unreal(file["bounds"][end]) for end in ("min", "max")}
        whole = {end: in_unreal(self.manifest["bounds"][end]) for end in ("min", "max")}
        box = mesh.get_bounding_box()
        found = [box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z]
        size = max(high - low for low, high in zip(rest["min"], rest["max"]))
        if any(abs(a - b) > 0.01 * size for a, b in zip(found, rest["min"] + rest["max"])):
            unreal.log_error(f"Boneless: {file['file']} came in with other axes or units than expected, and will move "
                             "wrongly. Reset the import's offset, rotation and scale.")
        configure(mesh,
                  positive_bounds_extension=unreal.Vector(*(max(a - b, 0) for a, b in zip(whole["max"], rest["max"]))),
                  negative_bounds_extension=unreal.Vector(*(max(b - a, 0) for a, b in zip(whole["min"], rest["min"]))))

    def settle_skeletal(self, mesh: Any, instances: list[Any]) -> None:
        """A slot's name is that of its material, which the export has made distinct for each layer."""
        slots = list(mesh.get_editor_property("materials"))
        by_name = {source["id"]: instance for source, instance in zip(self.manifest["materials"], instances)}
        for slot in slots:
            name = str(slot.get_editor_property("material_slot_name"))
            if name in by_name:
                configure(slot, material_interface=by_name[name])
            else:
                unreal.log_error(f"Boneless: {self.name} has no material named {name}, so that slot hides no zones.")
        configure(mesh, materials=slots)

    def import_static(self, instances: list[Any]) -> None:
        levels: dict[int, list[Any]] = {}
        for file in self.manifest["meshes"]:
            subfolder = f"Layer{file['layer']}" + (f"Lod{file['lod']}" if file["lod"] else "")
            mesh = self.load(file["file"], subfolder, (unreal.StaticMesh,))[0]
            self.settle_static(mesh, file, instances)
            levels.setdefault(file["layer"], []).append(mesh)
        for full, *coarser in levels.values():
            for lod, mesh in enumerate(coarser, 1):
                self.meshes.set_lod_from_static_mesh(full, lod, mesh, 0, True)
            sizes = [1.0] + [FIRST_LOD_SCREEN_SIZE / 2 ** index for index in range(len(coarser))]
            # Early versions of Unreal 5 lack this call.
            setter = getattr(self.meshes, "set_lod_screen_sizes", None)
            if coarser and not (setter and setter(full, sizes)):
                unreal.log_error(f"Boneless: set the screen sizes of the LODs of {self.name} to {sizes} by hand.")

    def import_skeletal(self, instances: list[Any]) -> None:
        full, *coarser = self.manifest["meshes"]
        editor = unreal.get_editor_subsystem(unreal.SkeletalMeshEditorSubsystem)
        for mesh in self.load(full["file"], "Layer0", (unreal.SkeletalMesh,)):
            for file in coarser:
                if editor.import_lod(mesh, file["lod"], str(self.folder / file["file"])) != file["lod"]:
                    unreal.log_error(f"Boneless: import {file['file']} as LOD {file['lod']} of {self.name} by hand.")
            self.settle_skeletal(mesh, instances)

    def run(self) -> None:
        self.check_limits()
        parent = self.build_material(self.build_function())
        instances = [self.build_instance(parent, source) for source in self.manifest["materials"]]
        (self.import_skeletal if self.is_skeletal else self.import_static)(instances)
        self.assets.save_directory(self.destination)
        unreal.log(f"Boneless: imported {self.name} to {self.destination}")


if __name__ == "__main__":
    Importer(Path(__file__).resolve()).run()
