"""Makes DA_PREFIX. Its class is a Blueprint, so that a project without C++ can read it too."""

from __future__ import annotations

import json
from typing import Any

import unreal

from .content import Content, configure, editor_assets
from .export import Export

# The names of the variables that have been added to the class.
VARIABLES = "BonelessVariables"
DEFAULT_PIXEL_ERROR = 1.0


def asset_class() -> Any:
    library = unreal.BlueprintEditorLibrary
    factory = configure(unreal.BlueprintFactory(), parent_class=unreal.PrimaryDataAsset)
    blueprint = Content.shared().asset("BP_BonelessAsset", unreal.Blueprint, factory)[0]
    basic, reference = library.get_basic_type_by_name, library.get_object_reference_type
    variables = {"ClipNumbers": library.get_map_type(basic("string"), basic("int")),
                 "Meshes": library.get_array_type(reference(unreal.StaticMesh)),
                 "SkeletalMeshes": library.get_array_type(reference(unreal.SkeletalMesh)),
                 "Materials": library.get_array_type(reference(unreal.MaterialInterface)),
                 "PoseMaterial": reference(unreal.MaterialInterface),
                 "PixelError": basic("real"), "Manifest": basic("string")}
    # Adding one twice would give it a second name.
    present = editor_assets().get_metadata_tag(blueprint, VARIABLES).split()
    missing = [name for name in variables if name not in present]
    for name in missing:
        library.add_member_variable(blueprint, name, variables[name])
        library.set_blueprint_variable_instance_editable(blueprint, name, True)
    if missing:
        editor_assets().set_metadata_tag(blueprint, VARIABLES, " ".join(present + missing))
        library.compile_blueprint(blueprint)
    return library.generated_class(blueprint)


class DataAsset:
    def __init__(self, export: Export) -> None:
        self.export = export
        self.asset = None
        if not hasattr(unreal.BlueprintEditorLibrary, "add_member_variable"):
            unreal.log_error(f"Boneless: this version of Unreal cannot make DA_{export.prefix} from Python. The "
                             f"materials work without it, and so does the component in Boneless_{export.prefix}.h.")
            return
        kind = asset_class()
        factory = configure(unreal.DataAssetFactory(), data_asset_class=kind)
        self.asset = Content(export.destination).asset("DA_" + export.prefix, kind, factory)[0]

    def pixel_error(self) -> float:
        """The one value that is the user's to edit."""
        chosen: float = self.asset.get_editor_property("PixelError") if self.asset else 0
        return chosen if chosen > 0 else DEFAULT_PIXEL_ERROR

    def fill(self, meshes: list[Any], materials: list[Any], pose_material: Any) -> None:
        if not self.asset:
            return
        manifest, is_skeletal = self.export.manifest, self.export.is_skeletal
        # The table is in a texture, and a shipped game has no use for the paths of the sources.
        kept = manifest | {"shader": manifest["shader"] | {"table": None}, "sources": None}
        configure(self.asset, Manifest=json.dumps(kept, separators=(",", ":")), PixelError=self.pixel_error(),
                  ClipNumbers={clip["name"]: clip["number"] for clip in manifest["clips"]},
                  Meshes=[] if is_skeletal else meshes, SkeletalMeshes=meshes if is_skeletal else [],
                  Materials=materials, PoseMaterial=pose_material)
