"""blender --background --python read_fbx.py -- IN.fbx OUT.json: what Blender reads, for each triangle corner."""

import json
import sys

import bpy

source, target = sys.argv[-2:]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.fbx(filepath=source, colors_type="LINEAR")
(thing,) = [each for each in bpy.data.objects if each.type == "MESH"]
mesh = thing.data
mesh.calc_normals_split()
turn = thing.matrix_world.to_3x3()
corners = [
    {
        "position": list(thing.matrix_world @ mesh.vertices[loop.vertex_index].co),
        "normal": list((turn @ loop.normal).normalized()),
        "uvs": [list(layer.data[loop.index].uv) for layer in mesh.uv_layers],
        "color": list(mesh.color_attributes[0].data[loop.index].color) if mesh.color_attributes else None,
        "material": mesh.materials[polygon.material_index].name,
    }
    for polygon in mesh.polygons
    for loop in (mesh.loops[index] for index in polygon.loop_indices)
]
with open(target, "w", encoding="utf-8") as file:
    json.dump(corners, file)
