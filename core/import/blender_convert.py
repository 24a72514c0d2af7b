"""Runs inside Blender: converts a .blend, Alembic or USD file into a GLB, and a PC2 for each simulated object.

Usage: blender --background --python blender_convert.py -- FILE FOLDER
FOLDER/report.json lists what was written, or says why nothing was.
"""

import json
import struct
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy

# Debian 12's glTF add-on uses this alias, which its NumPy has dropped.
vars(numpy).setdefault("bool", bool)

# Modifiers whose result depends on the mesh alone, so that applying them once is exact.
TIMELESS_MODIFIERS = {
    "ARRAY", "BEVEL", "COLLISION", "DECIMATE", "EDGE_SPLIT", "MASK", "MIRROR", "MULTIRES", "PARTICLE_SYSTEM",
    "REMESH", "SCREW", "SKIN", "SOLIDIFY", "SUBSURF", "TRIANGULATE", "WEIGHTED_NORMAL", "WELD", "WIREFRAME",
}
POINTS_PER_ROW = 1024


class Refusal(Exception):
    """Carries the report for a file that cannot be converted."""


def open_file(path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix == ".blend":
        bpy.ops.wm.open_mainfile(filepath=str(path), load_ui=False, use_scripts=False)
        return
    operator = "alembic_import" if suffix == ".abc" else "usd_import"
    if operator not in dir(bpy.ops.wm):
        raise Refusal({"failure": "format"})
    bpy.ops.wm.read_factory_settings(use_empty=True)
    getattr(bpy.ops.wm, operator)(filepath=str(path))


def needs_cache(obj: Any) -> bool:
    kinds = {modifier.type for modifier in obj.modifiers if modifier.show_viewport}
    loses_shape_keys = obj.data.shape_keys is not None and bool(kinds - {"ARMATURE"})
    keeps_volume = any(m.type == "ARMATURE" and m.use_deform_preserve_volume for m in obj.modifiers)
    cached_transform = any(constraint.type == "TRANSFORM_CACHE" for constraint in obj.constraints)
    simulated = obj.rigid_body is not None or bool(kinds - TIMELESS_MODIFIERS - {"ARMATURE"})
    return simulated or loses_shape_keys or keeps_volume or cached_transform


def world_points(obj: Any) -> Any:
    """The evaluated vertices in glTF's axes."""
    evaluated = obj.evaluated_get(bpy.context.evaluated_depsgraph_get())
    local = numpy.empty(3 * len(evaluated.data.vertices), dtype=numpy.float32)
    evaluated.data.vertices.foreach_get("co", local)
    matrix = numpy.array(evaluated.matrix_world)
    world = local.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3]
    return (world[:, [0, 2, 1]] * (1, 1, -1)).astype("<f4")


def frozen_mesh(obj: Any) -> Any:
    """The evaluated mesh in world space, with each vertex's number in a last UV layer."""
    graph = bpy.context.evaluated_depsgraph_get()
    evaluated = obj.evaluated_get(graph)
    mesh = bpy.data.meshes.new_from_object(evaluated, preserve_all_data_layers=True, depsgraph=graph)
    mesh.transform(evaluated.matrix_world)
    if evaluated.matrix_world.is_negative:
        mesh.flip_normals()
    points = numpy.empty(len(mesh.loops), dtype=numpy.int32)
    mesh.loops.foreach_get("vertex_index", points)
    numbers = numpy.stack([points % POINTS_PER_ROW, points // POINTS_PER_ROW], axis=1).astype(numpy.float32)
    mesh.uv_layers.new(name="boneless_point").data.foreach_set("uv", numbers.ravel())
    return mesh


def write_caches(objects: list[Any], folder: Path) -> list[dict[str, str]]:
    """Plays the timeline into PC2 files, and swaps each object for a still copy of its first frame."""
    scene = bpy.context.scene
    frames = range(scene.frame_start, scene.frame_end + 1)
    scene.frame_set(frames[0])
    meshes = [frozen_mesh(obj) for obj in objects]
    files = [folder / f"cache_{index}.pc2" for index in range(len(objects))]
    for mesh, file in zip(meshes, files):
        file.write_bytes(struct.pack("<12siiffi", b"POINTCACHE2", 1, len(mesh.vertices), frames[0], 1, len(frames)))
    for frame in frames:
        scene.frame_set(frame)
        for obj, mesh, file in zip(objects, meshes, files):
            points = world_points(obj)
            if len(points) != len(mesh.vertices):
                raise Refusal({"failure": "vertex_count", "object": obj.name, "frame": frame})
            with file.open("ab") as stream:
                stream.write(points.tobytes())
    scene.frame_set(frames[0])

    caches = []
    for obj, mesh, file in zip(objects, meshes, files):
        name = obj.name
        obj.name = "boneless_original"
        obj.select_set(False)
        still = bpy.data.objects.new(name, mesh)
        scene.collection.objects.link(still)
        still.select_set(True)
        if len(mesh.vertices) > 0:
            caches.append({"object": still.name, "file": file.name})
    return caches


def convert(path: Path, folder: Path) -> dict[str, Any]:
    open_file(path)
    scene = bpy.context.scene
    if bpy.context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    for obj in bpy.context.view_layer.objects:
        obj.hide_select = False
        if obj.type == "ARMATURE":
            obj.hide_set(False)
        obj.select_set(obj.visible_get() and (obj.type == "ARMATURE" or not obj.hide_render))
    simulated = [obj for obj in bpy.context.selected_objects if obj.type == "MESH" and needs_cache(obj)]
    caches = write_caches(simulated, folder) if simulated else []

    options = {"export_apply": True, "use_selection": True, "export_all_influences": True, "export_frame_range": False}
    if caches:
        options["export_nla_strips"] = False
        options["export_animation_mode"] = "ACTIVE_ACTIONS"  # type: ignore[assignment]
    known = bpy.ops.export_scene.gltf.get_rna_type().properties.keys()
    bpy.ops.export_scene.gltf(filepath=str(folder / "scene.glb"), **{k: v for k, v in options.items() if k in known})
    return {"fps": scene.render.fps / scene.render.fps_base, "caches": caches}


def main() -> None:
    path, folder = (Path(argument) for argument in sys.argv[sys.argv.index("--") + 1:])
    try:
        report = convert(path, folder)
    except Refusal as refusal:
        report = refusal.args[0]
    except RuntimeError as error:
        report = {"failure": "other", "detail": (str(error).strip().splitlines() or ["?"])[-1]}
    (folder / "report.json").write_text(json.dumps(report), encoding="utf-8")


main()
