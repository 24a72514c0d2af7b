"""Imports an export's meshes, with their materials, bounds and LODs."""

from __future__ import annotations

import math
from typing import Any

import unreal

from .content import Content, configure
from .export import Export

# Unreal picks a LOD by its share of the screen, so an error in pixels needs a height to count against.
SCREEN_HEIGHT = 1080
# For a LOD that states no error. Each further one halves it.
FIRST_LOD_SCREEN_SIZE = 0.3
MOST_LODS = 8


def in_unreal(vector: list[float]) -> list[float]:
    return [100 * vector[0], 100 * vector[2], 100 * vector[1]]


def static_editor() -> Any:
    return unreal.get_editor_subsystem(unreal.StaticMeshEditorSubsystem)


def assign_materials(mesh: Any, instances: list[Any]) -> None:
    """Sections keep the file's order. Slots go by name, so two materials of one name arrive as one slot."""
    taken = set()
    for section, instance in enumerate(instances):
        slot = static_editor().get_lod_material_slot(mesh, 0, section)
        if slot in taken:
            slot = mesh.get_material_index(mesh.add_material(instance))
            static_editor().set_lod_material_slot(mesh, slot, 0, section)
        taken.add(slot)
        mesh.set_material(slot, instance)


def extend_bounds(export: Export, mesh: Any, file: dict[str, Any]) -> None:
    configure(mesh, positive_bounds_extension=unreal.Vector(), negative_bounds_extension=unreal.Vector())
    rest = {end: in_unreal(file["bounds"][end]) for end in ("min", "max")}
    whole = {end: in_unreal(export.manifest["bounds"][end]) for end in ("min", "max")}
    box = mesh.get_bounding_box()
    found = [box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z]
    size = max(high - low for low, high in zip(rest["min"], rest["max"]))
    if any(abs(a - b) > 0.01 * size for a, b in zip(found, rest["min"] + rest["max"])):
        unreal.log_error(f"Boneless: {file['file']} came in with other axes or units than expected, and will move "
                         "wrongly. Reset the import's offset, rotation and scale.")
    configure(mesh,
              positive_bounds_extension=unreal.Vector(*(max(a - b, 0) for a, b in zip(whole["max"], rest["max"]))),
              negative_bounds_extension=unreal.Vector(*(max(b - a, 0) for a, b in zip(whole["min"], rest["min"]))))


def import_level(export: Export, file: dict[str, Any], instances: list[Any]) -> Any:
    subfolder = f"Layer{file['layer']}" + (f"Lod{file['lod']}" if file["lod"] else "")
    mesh = (Content(export.destination) / subfolder).load(export.folder / file["file"], unreal.StaticMesh)[0]
    # The component finds each layer's mesh by this socket.
    mark = f"Boneless_{export.prefix}_Layer{file['layer']}"
    if not mesh.find_socket(mark):
        mesh.add_socket(configure(unreal.StaticMeshSocket(mesh), socket_name=mark))
    configure(mesh, nanite_settings=configure(mesh.get_editor_property("nanite_settings"), enabled=False))
    static_editor().set_lod_build_settings(mesh, 0, configure(
        static_editor().get_lod_build_settings(mesh, 0), use_full_precision_u_vs=True, generate_lightmap_u_vs=False,
        recompute_normals=False, remove_degenerates=False,
        # Lumen's software tracing ignores the motion, so it gets no distance field of the rest pose to see.
        distance_field_resolution_scale=0.0))
    assign_materials(mesh, [instances[material] for material in dict.fromkeys(file["materials"])])
    extend_bounds(export, mesh, file)
    return mesh


def screen_sizes(export: Export, coarser: list[dict[str, Any]], pixel_error: float) -> list[float]:
    """For each LOD, the share of the screen's height that the bounds' sphere fills when it takes over."""
    diameter = math.dist(export.manifest["bounds"]["min"], export.manifest["bounds"]["max"])
    sizes: list[float] = []
    for file in coarser:
        error = file.get("error")
        size = FIRST_LOD_SCREEN_SIZE / 2 ** len(sizes) if error is None \
            else pixel_error / SCREEN_HEIGHT * diameter / max(error, 1e-4 * diameter, 1e-9)
        # Unreal wants each smaller than the one before.
        sizes.append(min(size, 0.99 * sizes[-1]) if sizes else size)
    return [max(1.0, 2 * sizes[0]), *sizes]


def import_static(export: Export, instances: list[Any], pixel_error: float) -> list[Any]:
    """A mesh for each layer."""
    meshes = []
    for layer in sorted({file["layer"] for file in export.manifest["meshes"]}):
        full, *coarser = [file for file in export.manifest["meshes"] if file["layer"] == layer]
        meshes.append(import_level(export, full, instances))
        # The coarsest is worth more to a crowd than those just before it.
        del coarser[MOST_LODS - 2:-1]
        for lod, file in enumerate(coarser, 1):
            static_editor().set_lod_from_static_mesh(meshes[-1], lod, import_level(export, file, instances), 0, True)
        if not coarser:
            continue
        sizes = screen_sizes(export, coarser, pixel_error)
        # Early versions of Unreal 5 lack this call.
        setter = getattr(static_editor(), "set_lod_screen_sizes", None)
        if not (setter and setter(meshes[-1], sizes)):
            unreal.log_error(f"Boneless: set the screen sizes of the LODs of {full['file']} to {sizes} by hand.")
    return meshes


def assign_skeletal_materials(export: Export, mesh: Any, instances: list[Any]) -> None:
    """A slot's name is that of its material, which the export has made distinct for each layer."""
    slots = list(mesh.get_editor_property("materials"))
    by_name = {source["id"]: instance for source, instance in zip(export.manifest["materials"], instances)}
    for slot in slots:
        name = str(slot.get_editor_property("material_slot_name"))
        if name in by_name:
            configure(slot, material_interface=by_name[name])
        else:
            unreal.log_error(f"Boneless: {export.name} has no material named {name}, so that slot hides no zones.")
    configure(mesh, materials=slots)


def import_skeletal(export: Export, instances: list[Any]) -> list[Any]:
    full, *coarser = export.manifest["meshes"]
    editor = unreal.get_editor_subsystem(unreal.SkeletalMeshEditorSubsystem)
    meshes = (Content(export.destination) / "Layer0").load(export.folder / full["file"], unreal.SkeletalMesh)
    for mesh in meshes:
        for file in coarser:
            if editor.import_lod(mesh, file["lod"], str(export.folder / file["file"])) != file["lod"]:
                unreal.log_error(f"Boneless: import {file['file']} as LOD {file['lod']} of {export.name} by hand.")
        assign_skeletal_materials(export, mesh, instances)
    return meshes
