namespace Boneless
{
    using System;
    using System.Collections.Generic;
    using System.IO;
    using UnityEditor;
    using UnityEngine;

    /// <summary>Builds an export's two prefabs. One that exists keeps what the user has added to it.</summary>
    static class Prefabs
    {
        /// <summary>A LOD group knows no pixels, so its steps are those for one pixel of error on a screen this high.</summary>
        const float screenHeight = 1080;
        const float cullHeight = 0.001f;

        public static void Build(Export export, BonelessAsset asset, GameObject[] models, Materials materials)
        {
            Edit(export, export.Name, root => BuildPlayer(export, asset, root, models, materials));
            if (export.Manifest.mode == "skeletal") return;
            Edit(export, export.Name + " Crowd", root =>
            {
                var crowd = Ensure<BonelessCrowd>(root, export.ComponentType<BonelessCrowd>("_Crowd"));
                crowd.asset = asset;
                crowd.manifest = asset.manifest;
                crowd.pieces = asset.pieces;
            });
        }

        static T Ensure<T>(GameObject owner, Type type) where T : Component => owner.TryGetComponent(out T found) ? found : (T)owner.AddComponent(type);

        static void Edit(Export export, string name, Action<GameObject> edit)
        {
            string path = export.PathOf(name + ".prefab");
            bool exists = export.Load<GameObject>(name + ".prefab") != null;
            GameObject root = exists ? PrefabUtility.LoadPrefabContents(path) : new GameObject(name);
            edit(root);
            PrefabUtility.SaveAsPrefabAsset(root, path);
            if (exists) PrefabUtility.UnloadPrefabContents(root);
            else UnityEngine.Object.DestroyImmediate(root);
        }

        static void BuildPlayer(Export export, BonelessAsset asset, GameObject root, GameObject[] models, Materials materials)
        {
            Manifest manifest = export.Manifest;
            // An earlier export's LODs and garments, whose files are gone.
            for (int index = root.transform.childCount - 1; index >= 0; index--)
            {
                GameObject child = root.transform.GetChild(index).gameObject;
                if (child.name.StartsWith(export.Name, StringComparison.Ordinal) && PrefabUtility.IsPrefabAssetMissing(child)) UnityEngine.Object.DestroyImmediate(child);
            }
            var renderers = new List<Renderer>();
            var pieces = new List<BonelessCrowd.Piece>();
            ulong shown = new BonelessInstance(manifest).Shown;
            for (int index = 0; index < models.Length; index++)
            {
                MeshFile file = manifest.meshes[index];
                string name = Path.GetFileNameWithoutExtension(file.file);
                Transform existing = root.transform.Find(name);
                GameObject child = existing != null ? existing.gameObject : (GameObject)PrefabUtility.InstantiatePrefab(models[index], root.transform);
                child.name = name;
                foreach (Renderer each in child.GetComponentsInChildren<Renderer>(true))
                {
                    // The user may have hung something of their own beneath the model.
                    Renderer original = PrefabUtility.GetCorrespondingObjectFromSourceAtPath(each, export.PathOf(file.file));
                    if (original == null) continue;
                    BonelessCrowd.Piece piece = PieceOf(manifest, file, original, materials.Built);
                    each.sharedMaterials = piece.materials = materials.KeepingOwn(each.sharedMaterials, piece.materials);
                    Mesh look = Looks.Build(piece, shown);
                    Looks.SetMesh(each, look == piece.mesh ? look : export.Store(look, $"{export.Name}_look{pieces.Count}.asset"));
                    renderers.Add(each);
                    pieces.Add(piece);
                }
            }
            var player = Ensure<BonelessPlayer>(root, export.ComponentType<BonelessPlayer>("_Player"));
            float[] errors = manifest.LodErrors();
            // A group left from an export with LODs would cull the mesh where they used to begin.
            if (errors.Length > 1 || (player.renderers.Length > renderers.Count && root.TryGetComponent(out LODGroup stale)))
                SetLods(Ensure<LODGroup>(root, typeof(LODGroup)), manifest.LocalBounds(), errors, renderers, pieces);
            player.asset = asset;
            player.manifest = asset.manifest;
            player.renderers = renderers.ToArray();
            player.layers = pieces.ConvertAll(piece => piece.layer).ToArray();
            asset.pieces = pieces.ToArray();
        }

        static BonelessCrowd.Piece PieceOf(Manifest manifest, MeshFile file, Renderer original, Material[] materials)
        {
            // A skeletal model holds all its layers in one file, so only its materials tell them apart.
            bool isSkeletal = manifest.mode == "skeletal";
            int[] slots = !isSkeletal ? file.materials : Array.ConvertAll(original.sharedMaterials,
                imported => Math.Max(Array.FindIndex(manifest.materials, material => imported != null && material.id == imported.name), 0));
            return new BonelessCrowd.Piece
            {
                mesh = Looks.MeshOf(original), materials = Array.ConvertAll(slots, slot => materials[slot]),
                layer = isSkeletal ? manifest.materials[slots[0]].layer : file.layer, lod = file.lod, objects = ObjectsOf(Looks.MeshOf(original), manifest.objects),
            };
        }

        static byte[] ObjectsOf(Mesh mesh, ObjectSet objects)
        {
            var uvs = new List<Vector2>();
            if (objects.names.Length == 0) return new byte[0];
            if (mesh.isReadable) mesh.GetUVs(objects.uv_set, uvs);
            if (uvs.Count == 0)
            {
                Debug.LogError($"Boneless: {mesh.name} will show all its objects, since its UV set {objects.uv_set} cannot be read. " +
                               "Make the model readable, or export it as FBX, then choose Assets > Boneless > Rebuild.", mesh);
            }
            return uvs.ConvertAll(uv => (byte)Mathf.RoundToInt(uv.x)).ToArray();
        }

        static void SetLods(LODGroup group, Bounds bounds, float[] errors, List<Renderer> renderers, List<BonelessCrowd.Piece> pieces)
        {
            float size = Math.Max(bounds.size.x, Math.Max(bounds.size.y, bounds.size.z)), height = 1;
            var levels = new LOD[errors.Length];
            for (int lod = 0; lod < levels.Length; lod++)
            {
                // A level ends where the next one is good enough. Unity wants each height below the last.
                float wanted = lod + 1 == levels.Length ? cullHeight : errors[lod + 1] > 0 ? size / (errors[lod + 1] * screenHeight) : 1;
                height = Math.Min(wanted, height * 0.99f);
                levels[lod] = new LOD(height, renderers.FindAll(each => pieces[renderers.IndexOf(each)].lod == lod).ToArray());
            }
            group.SetLODs(levels);
            group.localReferencePoint = bounds.center;
            group.size = size;
        }
    }
}
