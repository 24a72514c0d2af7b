"""Imports Boneless exports into the open project. Unreal has Python 3.9 up to version 5.3."""

from pathlib import Path

import unreal

from .content import Content
from .data_asset import DataAsset
from .export import Export
from .game_modules import link_game_modules
from .instances import build_data_instance, build_pose_instance, build_slot_instance
from .materials import build_own_material, shared_materials
from .menu import add_menu_entry, remember_script
from .meshes import import_skeletal, import_static
from .textures import Textures


def import_export(script: Path, version: str) -> None:
    """Imports the export whose NAME_import.py this is. `version` is the plugin's."""
    export = Export(script)
    content = Content(export.destination)
    textures = Textures(export)
    textures.import_for_pivot_painter()
    own_material = build_own_material(export, textures)
    surface, posing = shared_materials(export, textures, version)
    data = build_data_instance(export, textures, surface)
    remember_script(data, script)
    instances = [build_slot_instance(export, textures, source, data, own_material)
                 for source in export.manifest["materials"]]
    asset = DataAsset(export)
    meshes = import_skeletal(export, instances) if export.is_skeletal \
        else import_static(export, instances, asset.pixel_error())
    asset.fill(meshes, instances, posing and build_pose_instance(export, textures, posing))
    Content.shared().save()
    content.save()
    link_game_modules()
    add_menu_entry()
    unreal.log(f"Boneless: imported {export.name} to {export.destination}")
