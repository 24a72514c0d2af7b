"""Runs inside Blender: converts a .blend or USD file into a GLB, and a PC2 for each simulated object.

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

# Modifiers that move no vertex; and with them, those whose result depends on the mesh alone.
SHAPELESS_MODIFIERS = {"COLLISION", "EDGE_SPLIT", "MASK", "PARTICLE_SYSTEM", "TRIANGULATE", "WEIGHTED_NORMAL"}
TIMELESS_MODIFIERS = SHAPELESS_MODIFIERS | {
    "ARRAY", "BEVEL", "DECIMATE", "MIRROR", "MULTIRES", "REMESH", "SCREW", "SKIN", "SOLIDIFY", "SUBSURF", "WELD",
    "WIREFRAME",
}
POINTS_PER_ROW = 1024


class Refusal(Exception):
    """Carries the report for a file that cannot be converted."""


def open_file(path: Path) -> None:
    if path.suffix.lower() == ".blend":
        bpy.ops.wm.open_mainfile(filepath=str(path), load_ui=False, use_scripts=False)
        return
    if "usd_import" not in dir(bpy.ops.wm):
        raise Refusal({"failure": "format"})
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.wm.usd_import(filepath=str(path))


def modifier_kinds(obj: Any) -> list[str]:
    return [modifier.type for modifier in obj.modifiers if modifier.show_viewport]


def moves_without_keys(obj: Any) -> bool:
    """Whether physics, a constraint or a driver places the object or one of its ancestors."""
    if obj is None:
        return False
    drivers = obj.animation_data.drivers if obj.animation_data else []
    is_driven = any(not driver.data_path.startswith("pose.") for driver in drivers)
    is_constrained = any(not constraint.mute for constraint in obj.constraints)
    return obj.rigid_body is not None or is_driven or is_constrained or moves_without_keys(obj.parent)


def plays_strips(obj: Any) -> bool:
    """Whether the NLA editor moves the object, its armature or an ancestor."""
    if obj is None:
        return False
    tracks = obj.animation_data.nla_tracks if obj.animation_data else []
    return any(not track.mute for track in tracks) or plays_strips(obj.parent) or plays_strips(obj.find_armature())


def needs_cache(obj: Any) -> bool:
    kinds = set(modifier_kinds(obj)) - {"ARMATURE"}
    action = obj.animation_data.action if obj.animation_data else None
    keys_a_modifier = any(curve.data_path.startswith("modifiers") for curve in getattr(action, "fcurves", []))
    loses_shape_keys = obj.data.shape_keys is not None and bool(kinds)
    return bool(kinds - TIMELESS_MODIFIERS) or keys_a_modifier or loses_shape_keys or moves_without_keys(obj)


def reshapes_after_armature(obj: Any) -> bool:
    kinds = modifier_kinds(obj)
    return "ARMATURE" in kinds and bool(set(kinds[kinds.index("ARMATURE") + 1:]) - SHAPELESS_MODIFIERS)


def keeps_volume(obj: Any) -> bool:
    return any(modifier.type == "ARMATURE" and modifier.use_deform_preserve_volume for modifier in obj.modifiers)


def export_glb(path: Path, as_timeline: bool) -> None:
    """Writes each action as a clip, or else only the active ones. Options that this Blender lacks are left out."""
    options: dict[str, Any] = {
        "export_apply": True, "use_selection": True, "export_all_influences": True, "export_frame_range": False,
        "export_nla_strips": not as_timeline, "export_anim_single_armature": not as_timeline,
        "export_animation_mode": "ACTIVE_ACTIONS" if as_timeline else "ACTIONS",
    }
    known = bpy.ops.export_scene.gltf.get_rna_type().properties.keys()
    bpy.ops.export_scene.gltf(filepath=str(path), **{key: value for key, value in options.items() if key in known})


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
    meshes = [obj for obj in bpy.context.selected_objects if obj.type == "MESH"]
    owners = [*bpy.context.selected_objects, *(obj.data.shape_keys for obj in meshes if obj.data.shape_keys)]
    animated = [owner.animation_data for owner in owners if owner.animation_data]

    # Beside a simulation the timeline is the only clip, and strips reach it only by being cached too.
    is_simulated = any(needs_cache(obj) for obj in meshes)
    cached = [obj for obj in meshes if is_simulated and (needs_cache(obj) or plays_strips(obj))]
    skinned = [obj for obj in meshes if obj not in cached]
    caches = write_caches(cached, folder) if cached else []
    if is_simulated or sum(data.action is not None for data in animated) > 1:
        export_glb(folder / "timeline.glb", as_timeline=True)
    if not is_simulated:
        export_glb(folder / "actions.glb", as_timeline=False)
    return {
        "fps": scene.render.fps / scene.render.fps_base,
        "first_frame": scene.frame_start,
        "last_frame": scene.frame_end,
        "caches": caches,
        "clips": [*bpy.data.actions.keys(), *(track.name for data in animated for track in data.nla_tracks)],
        "active": [data.action.name for data in animated if data.action],
        "keep_volume": [obj.name for obj in skinned if keeps_volume(obj)],
        "reshaped_after_armature": [obj.name for obj in skinned if reshapes_after_armature(obj)],
    }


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
