"""Stands in for Unreal's Python module. It knows only the names listed here, and refuses any other.

Run as a program, it is one session of the editor, which writes the saved assets, the errors and the log as JSON. The
arguments are the project's folder, the file to write, and then steps:

    FILE.py                 runs a script
    menu                    chooses the entries that have been added to the Tools menu
    set ASSET NAME JSON     edits an asset
    without NAME            takes a member from an enum or a library, as if the version were older
"""

import json
import runpy
import struct
import sys
from pathlib import Path
from types import SimpleNamespace

ENUMS = {
    "BlendMode": "BLEND_OPAQUE BLEND_MASKED BLEND_TRANSLUCENT",
    "CustomMaterialOutputType": "CMOT_FLOAT1 CMOT_FLOAT3",
    "FunctionInputType": "FUNCTION_INPUT_VECTOR3",
    "MaterialFloatPrecisionMode": "MFPM_FULL",
    "MaterialPositionTransformSource": "TRANSFORMPOSSOURCE_LOCAL TRANSFORMPOSSOURCE_WORLD TRANSFORMPOSSOURCE_INSTANCE",
    "MaterialProperty": "MP_AMBIENT_OCCLUSION MP_BASE_COLOR MP_EMISSIVE_COLOR MP_METALLIC MP_NORMAL MP_OPACITY "
                        "MP_OPACITY_MASK MP_ROUGHNESS MP_WORLD_POSITION_OFFSET",
    "MaterialSamplerType": "SAMPLERTYPE_COLOR SAMPLERTYPE_LINEAR_COLOR SAMPLERTYPE_NORMAL",
    "MaterialShadingModel": "MSM_UNLIT",
    "MaterialVectorCoordTransform": "TRANSFORM_LOCAL TRANSFORM_WORLD TRANSFORM_INSTANCE",
    "MaterialVectorCoordTransformSource": "TRANSFORMSOURCE_LOCAL TRANSFORMSOURCE_WORLD TRANSFORMSOURCE_INSTANCE "
                                          "TRANSFORMSOURCE_CAMERA",
    "MultiBlockType": "MENU_ENTRY",
    "TextureAddress": "TA_WRAP TA_CLAMP TA_MIRROR",
    "TextureCompressionSettings": "TC_DEFAULT TC_NORMALMAP TC_VECTOR_DISPLACEMENTMAP TC_HDR TC_HDR_F32",
    "TextureFilter": "TF_NEAREST TF_DEFAULT",
    "TextureMipGenSettings": "TMGS_NO_MIPMAPS TMGS_FROM_TEXTURE_GROUP",
    "ToolMenuStringCommandType": "PYTHON",
    "TranslucencyLightingMode": "TLM_SURFACE_PER_PIXEL_LIGHTING",
    "WorldPositionIncludedOffsets": "WPT_EXCLUDE_ALL_SHADER_OFFSETS",
}
CLASSES = {  # Each with its editor properties.
    "AssetImportTask": "filename destination_path automated replace_existing",
    "Blueprint": "", "BlueprintFactory": "parent_class", "DataAssetFactory": "data_asset_class",
    "MaterialInterface": "", "PrimaryDataAsset": "",
    "CollectionVectorParameter": "parameter_name default_value",
    "MaterialParameterCollection": "vector_parameters", "MaterialParameterCollectionFactoryNew": "",
    "CustomInput": "input_name",
    "CustomOutput": "output_name output_type",
    "Material": "tangent_space_normal used_with_skeletal_mesh used_with_morph_targets "
                "used_with_instanced_static_meshes used_with_niagara_mesh_particles translucency_lighting_mode "
                "shading_model allow_negative_emissive_color float_precision_mode",
    "MaterialFactoryNew": "", "MaterialFunctionFactoryNew": "", "MaterialInstanceConstantFactoryNew": "",
    "MaterialFunction": "expose_to_library",
    "MaterialInstanceBasePropertyOverrides": "override_two_sided two_sided override_blend_mode blend_mode "
                                             "override_opacity_mask_clip_value opacity_mask_clip_value "
                                             "override_shading_model shading_model",
    "MaterialInstanceConstant": "base_property_overrides",
    "MeshBuildSettings": "use_full_precision_u_vs generate_lightmap_u_vs recompute_normals remove_degenerates "
                         "distance_field_resolution_scale",
    "MeshNaniteSettings": "enabled",
    "SkeletalMaterial": "material_slot_name material_interface",
    "SkeletalMesh": "materials",
    "StaticMesh": "positive_bounds_extension negative_bounds_extension nanite_settings",
    "StaticMeshSocket": "socket_name",
    "Texture2D": "srgb never_stream virtual_texture_streaming compression_settings flip_green_channel "
                 "mip_gen_settings filter address_x address_y",
}
NODES = {  # Editor properties, inputs, and outputs other than the first.
    "Add": "|A B|", "Multiply": "|A B|", "LinearInterpolate": "const_a|A B Alpha|", "Normalize": "|VectorInput|",
    "AppendVector": "|A B|", "Constant": "r||", "PreviousFrameSwitch": "|Current_Frame Previous_Frame|",
    "DynamicParameter": "parameter_index param_names default_value||R G B A",
    "ComponentMask": "r g b a|None|", "Constant3Vector": "constant||", "Constant4Vector": "constant||",
    "CollectionParameter": "collection parameter_name||",
    "Custom": "code output_type inputs additional_outputs||", "MaterialFunctionCall": "||",
    "FunctionInput": "input_name input_type use_preview_value_as_default|Preview|",
    "FunctionOutput": "output_name|None|",
    "PerInstanceCustomData": "data_index|DefaultValue|", "PreSkinnedPosition": "||", "Time": "||",
    "ScalarParameter": "parameter_name default_value group||",
    "VectorParameter": "parameter_name default_value group||R G B A",
    "TextureCoordinate": "coordinate_index||", "TextureObject": "texture||",
    "TextureObjectParameter": "parameter_name texture sampler_type group||",
    "TextureSampleParameter2D": "parameter_name texture sampler_type|UVs|RGB R G B A RGBA",
    "Transform": "transform_source_type transform_type|None|",
    "TransformPosition": "transform_source_type transform_type|None|",
    "VertexColor": "||R G B A", "VertexInterpolator": "|VS|", "VertexNormalWS": "||", "VertexTangentWS": "||",
    "WorldPosition": "world_position_shader_offset||",
}
assets = {}
saved = {}
errors = []
messages = []
menu_commands = {}


class Object:
    def __init__(self, outer=None):
        self.outer = outer
        self.values = {"kind": type(self).__name__}
        self.nodes = []
        self.tags = {}
        self.path = None

    def set_editor_property(self, name, value):
        assert name in self.properties, f"{type(self).__name__} has no property {name}"
        self.values[name] = value
        if self.values.get("compression_settings") in ("TC_NORMALMAP", "TC_HDR", "TC_HDR_F32"):
            self.values["srgb"] = False

    def get_editor_property(self, name):
        return self.values[name]

    def set_material_function(self, function):
        self.values["function"] = function
        self.outputs = [node.values["output_name"] for node in function.nodes if "output_name" in node.values]

    def set_material(self, slot, material):
        self.values["slots"][slot] = material

    def add_material(self, material):
        """Returns the name of the new slot."""
        self.values["slots"].append(material)
        self.slot_names.append(f"{material.path}_{len(self.slot_names)}")
        return self.slot_names[-1]

    def get_material_index(self, slot_name):
        return self.slot_names.index(slot_name)

    def find_socket(self, name):
        return next((socket for socket in self.values["sockets"] if socket.values["socket_name"] == name), None)

    def add_socket(self, socket):
        assert socket.outer is self, "a socket is saved only inside its mesh"
        self.values["sockets"].append(socket)

    def get_bounding_box(self):
        return self.box


def define(name, properties, inputs="", outputs=""):
    members = {"properties": properties.split(), "inputs": [each.replace("_", " ") for each in inputs.split()],
               "outputs": outputs.split()}
    globals()[name] = type(name, (Object,), members)


def make(name, **values):
    result = globals()[name]()
    result.values.update(values)
    return result


def add_asset(path, asset):
    asset.path = path
    if asset.values["kind"] == "MaterialInstanceConstant":
        asset.values["base_property_overrides"] = make("MaterialInstanceBasePropertyOverrides")
    if path in assets and "sockets" in asset.values:
        asset.values["sockets"] = assets[path].values["sockets"]
        for socket in asset.values["sockets"]:
            socket.outer = asset
    assets[path] = asset
    return asset


def create_asset(name, folder, kind, factory):
    asset = add_asset(f"{folder}/{name}", kind())
    asset.values.update(getattr(kind, "defaults", {}))
    if kind.__name__ == "Blueprint":
        asset.values.update(parent=factory.values["parent_class"].__name__, variables={}, editable=[])
    return asset


def add_variable(blueprint, name, kind):
    variables = blueprint.values["variables"]
    variables[name + "_0" if name in variables else name] = kind


def compile_blueprint(blueprint):
    """Python can set only the variables that are editable on an instance."""
    numbers = {name: 0 for name, kind in blueprint.values["variables"].items() if kind in ("int", "real")}
    blueprint.generated = type(blueprint.path + "_C", (Object,),
                               {"properties": list(blueprint.values["editable"]), "defaults": numbers})


def import_file(file):
    if file.suffix != ".glb":
        assert file.exists(), file
        # The import guesses from the texels which pictures are normal maps.
        return make("Texture2D", compression_settings="TC_NORMALMAP", srgb=False, file=str(file))
    data = file.read_bytes()
    gltf = json.loads(data[20:20 + struct.unpack_from("<I", data, 12)[0]])
    primitives = [primitive for mesh in gltf["meshes"] for primitive in mesh["primitives"]]
    names = [gltf["materials"][primitive["material"]]["name"] for primitive in primitives]
    if gltf.get("skins"):
        return make("SkeletalMesh", materials=[make("SkeletalMaterial", material_slot_name=name) for name in names])
    # A slot for each name, whatever its case. Importing again keeps the old slots, so their order is not the file's.
    slot_names = sorted({name.lower() for name in names}, reverse=True)
    mesh = make("StaticMesh", slots=list(slot_names), sections=[slot_names.index(name.lower()) for name in names],
                sockets=[], nanite_settings=make("MeshNaniteSettings", enabled=True))
    mesh.slot_names = slot_names
    positions = [gltf["accessors"][primitive["attributes"]["POSITION"]] for primitive in primitives]
    mesh.box = SimpleNamespace(**{end.__name__: SimpleNamespace(**{
        name: 100 * end(each[end.__name__][axis] for each in positions) for axis, name in enumerate("xzy")})
        for end in (min, max)})
    return mesh


def import_tasks(tasks):
    for task in tasks:
        file = Path(task.values["filename"])
        add_asset(task.values["destination_path"] + "/" + file.stem, import_file(file))


def create_node(owner, kind, x, y):
    owner.nodes.append(kind(owner))
    owner.values["nodes_made"] = owner.values.get("nodes_made", 0) + 1
    return owner.nodes[-1]


def delete_nodes(owner):
    """Leaves every other one, as a loop does that removes from the list it walks."""
    del owner.nodes[::2]


def has_output(node, name):
    return name in ["", *node.outputs] + [o.values["output_name"] for o in node.values.get("additional_outputs", [])]


def connect(source, output, node, name):
    inputs = node.inputs + [each.values["input_name"] for each in node.values.get("inputs", [])]
    if not (has_output(source, output) and name in ["", *inputs] and inputs):
        return False
    node.values.setdefault("links", {})[name or inputs[0]] = [node.outer.nodes.index(source), output]
    return True


def parameters_of(owner):
    if "parent" in owner.values:
        return parameters_of(owner.values["parent"])
    called = [node.values["function"] for node in owner.nodes if "function" in node.values]
    return [node.values.get("parameter_name") for each in (owner, *called) for node in each.nodes]


def set_parameter(instance, name, value):
    assert name in parameters_of(instance), name
    instance.values[name] = value


def clear_parameters(instance):
    instance.values = {name: value for name, value in instance.values.items() if name.islower()}


class ToolMenuEntry(SimpleNamespace):
    def set_label(self, label):
        self.label = label

    def set_string_command(self, kind, custom_type, string):
        self.command = string


def set_section_slot(mesh, slot, lod, section):
    mesh.values["sections"][section] = slot


def plain(value):
    if isinstance(value, list):
        return [plain(each) for each in value]
    return (value.path or described(value)) if isinstance(value, Object) else value


def described(thing):
    return {name: plain(value) for name, value in {**thing.values, "nodes": thing.nodes}.items()}


for enum, members in ENUMS.items():
    globals()[enum] = SimpleNamespace(**{member: member for member in members.split()})
for name, properties in CLASSES.items():
    define(name, properties)
for name, description in NODES.items():
    define("MaterialExpression" + name, *description.split("|"))

AssetToolsHelpers = SimpleNamespace(get_asset_tools=lambda: SimpleNamespace(
    import_asset_tasks=import_tasks, create_asset=create_asset))
BlueprintEditorLibrary = SimpleNamespace(
    get_basic_type_by_name=lambda name: name if name in ("int", "real", "string") else "int",
    get_object_reference_type=lambda kind: kind.__name__, get_array_type=lambda kind: [kind],
    get_map_type=lambda key, value: {key: value}, add_member_variable=add_variable,
    set_blueprint_variable_instance_editable=lambda blueprint, name, is_on: blueprint.values["editable"].append(name),
    compile_blueprint=compile_blueprint, generated_class=lambda blueprint: blueprint.generated)
Paths = SimpleNamespace(project_dir=lambda: sys.argv[1] + "/", convert_relative_path_to_full=str)
ToolMenus = SimpleNamespace(get=lambda: SimpleNamespace(
    refresh_all_widgets=list, extend_menu=lambda name: SimpleNamespace(
        add_menu_entry=lambda section, entry: menu_commands.update({entry.name: entry.command}))))
EditorAssetSubsystem = SimpleNamespace(
    does_asset_exist=lambda path: path in assets, load_asset=lambda path: assets[path],
    list_assets=lambda folder: [path for path in assets if path.startswith(folder + "/")],
    does_directory_exist=lambda folder: any(path.startswith(folder + "/") for path in assets),
    get_metadata_tag=lambda asset, tag: asset.tags.get(tag, ""),
    set_metadata_tag=lambda asset, tag, value: asset.tags.update({tag: value}),
    save_directory=lambda folder: saved.update(
        {path: described(asset) for path, asset in assets.items() if path.startswith(folder + "/")}))
MaterialEditingLibrary = SimpleNamespace(
    create_material_expression=create_node, create_material_expression_in_function=create_node,
    delete_all_material_expressions=delete_nodes, delete_all_material_expressions_in_function=delete_nodes,
    get_num_material_expressions=lambda owner: len(owner.nodes),
    get_num_material_expressions_in_function=lambda owner: len(owner.nodes),
    connect_material_expressions=connect, connect_material_property=lambda node, name, target: has_output(node, name),
    recompile_material=id, update_material_function=id, update_material_instance=id,
    set_material_instance_parent=lambda instance, parent: instance.values.update(parent=parent),
    clear_all_material_instance_parameters=clear_parameters,
    set_material_instance_scalar_parameter_value=set_parameter,
    set_material_instance_vector_parameter_value=set_parameter,
    set_material_instance_texture_parameter_value=set_parameter)
StaticMeshEditorSubsystem = SimpleNamespace(
    get_lod_material_slot=lambda mesh, lod, section: mesh.values["sections"][section],
    set_lod_material_slot=set_section_slot,
    get_lod_build_settings=lambda mesh, lod: make("MeshBuildSettings"),
    set_lod_build_settings=lambda mesh, lod, settings: mesh.values.update(build=settings),
    set_lod_screen_sizes=lambda mesh, sizes: mesh.values.update(screen_sizes=sizes) or True,
    set_lod_from_static_mesh=lambda mesh, lod, source, its_lod, reuse: mesh.values.update({f"lod{lod}": source}))
SkeletalMeshEditorSubsystem = SimpleNamespace(
    import_lod=lambda mesh, lod, file: mesh.values.update({f"lod{lod}": Path(file).resolve(True).name}) or lod)
get_editor_subsystem = load_asset = (lambda argument: argument)
log = log_warning = messages.append
log_error = errors.append


def Vector(x=0.0, y=0.0, z=0.0):
    return [x, y, z]


def LinearColor(r, g, b, a):
    return [r, g, b, a]


def take_step(step):
    verb, *words = step.split(" ")
    if step.endswith(".py"):
        runpy.run_path(step, run_name="__main__")
    elif verb == "menu":
        for command in list(menu_commands.values()):
            exec(command, {})
    elif verb == "set":
        value = json.loads(words[2])
        assets[words[0]].values[words[1]] = assets.get(value, value)
    else:
        for members in [each for each in globals().values() if isinstance(each, SimpleNamespace)]:
            vars(members).pop(words[0], None)


if __name__ == "__main__":
    sys.modules["unreal"] = sys.modules[__name__]
    try:
        for argument in sys.argv[3:]:
            take_step(argument)
    except RuntimeError as error:
        errors.append(str(error))
    Path(sys.argv[2]).write_text(json.dumps({"assets": saved, "errors": errors, "log": messages}))
