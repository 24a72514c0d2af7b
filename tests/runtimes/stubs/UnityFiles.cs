// As much of Unity's importers as the tests need: a picture's size, and a GLB's triangles, UV sets and materials' names.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using UnityEngine;

namespace UnityEditor
{
    public static class Files
    {
        public class View { public int byteOffset, byteStride; }
        public class Accessor { public int bufferView, byteOffset, componentType, count; }
        public class Attributes { public int POSITION, TEXCOORD_0 = -1, TEXCOORD_1 = -1, TEXCOORD_2 = -1, TEXCOORD_3 = -1; }
        public class Primitive { public Attributes attributes; public int indices, material; }
        public class Part { public string name; public Primitive[] primitives; }
        public class Gltf { public View[] bufferViews; public Accessor[] accessors; public Part[] meshes, materials, skins; }

        public static Texture2D Picture(string path)
        {
            byte[] bytes = File.ReadAllBytes(path);
            int window = Encoding.ASCII.GetString(bytes, 0, Math.Min(bytes.Length, 1000)).IndexOf("dataWindow", StringComparison.Ordinal) + 29;
            Func<int, int> side = axis => path.EndsWith(".png") ? bytes[18 + 4 * axis] * 256 + bytes[19 + 4 * axis] : BitConverter.ToInt32(bytes, window + 4 * axis) + 1;
            return new Texture2D(side(0), side(1), TextureFormat.RGBA32, false, true) { name = path };
        }

        /// <summary>A triangle in each of eight slots stands for the mesh.</summary>
        public static GameObject Fbx(string path)
        {
            var model = new GameObject(path);
            var uvs = Enumerable.Repeat(new List<Vector2> { new Vector2() }, 8).ToArray();
            AddNode(model, new Mesh { name = path, Corners = Enumerable.Repeat(new int[3], 8).ToArray(), Uvs = uvs }, new Material[0], false);
            return model;
        }

        public static GameObject Glb(string path)
        {
            byte[] bytes = File.ReadAllBytes(path);
            int length = BitConverter.ToInt32(bytes, 12);
            Gltf file = JsonUtility.FromJson<Gltf>(Encoding.UTF8.GetString(bytes, 20, length));
            Func<Accessor, int, IEnumerable<int>> places = (accessor, size) => Enumerable.Range(0, accessor.count).Select(index => 28 + length +
                file.bufferViews[accessor.bufferView].byteOffset + accessor.byteOffset + index * Math.Max(file.bufferViews[accessor.bufferView].byteStride, size));
            var model = new GameObject(path);
            foreach (Part part in file.meshes)
            {
                var mesh = new Mesh { name = path, Corners = new int[part.primitives.Length][], Uvs = new int[4].Select(set => new List<Vector2>()).ToArray() };
                for (int slot = 0, first = 0; slot < part.primitives.Length; first += file.accessors[part.primitives[slot++].attributes.POSITION].count)
                {
                    Accessor indices = file.accessors[part.primitives[slot].indices];
                    bool isWide = indices.componentType == 5125;
                    mesh.Corners[slot] = places(indices, isWide ? 4 : 2).Select(at => first + (isWide ? BitConverter.ToInt32(bytes, at) : BitConverter.ToUInt16(bytes, at))).ToArray();
                    Attributes own = part.primitives[slot].attributes;
                    int[] sets = { own.TEXCOORD_0, own.TEXCOORD_1, own.TEXCOORD_2, own.TEXCOORD_3 };
                    for (int set = 0; set < sets.Length && sets[set] >= 0; set++)
                        mesh.Uvs[set].AddRange(places(file.accessors[sets[set]], 8).Select(at => new Vector2(BitConverter.ToSingle(bytes, at), 0)));
                }
                AddNode(model, mesh, Array.ConvertAll(part.primitives, each => new Material(new Shader("")) { name = file.materials[each.material].name }), file.skins != null);
            }
            return model;
        }

        static void AddNode(GameObject model, Mesh mesh, Material[] materials, bool isSkinned)
        {
            var node = new GameObject("node");
            node.transform.SetParent(model.transform);
            Renderer renderer = isSkinned ? node.AddComponent<SkinnedMeshRenderer>() : (Renderer)node.AddComponent<MeshRenderer>();
            renderer.name = model.name;
            renderer.sharedMaterials = materials;
            if (renderer is SkinnedMeshRenderer skinned) skinned.sharedMesh = mesh;
            else node.AddComponent<MeshFilter>().sharedMesh = mesh;
        }
    }
}
