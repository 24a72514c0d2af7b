namespace Boneless
{
    using System;
    using System.Collections.Generic;
    using UnityEditor;
    using UnityEngine;

    /// <summary>Builds the asset, materials and prefabs of each export that is new or has changed.</summary>
    class Importer : AssetPostprocessor
    {
        const string shaderFolder = "Assets/Boneless/Shaders/";
        const int tableWidth = 256;

        // On the first import, a manifest comes before this script is compiled. A deleted export may have held a shared texture.
        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom, bool didDomainReload)
        {
            Predicate<string> isManifest = path => path.EndsWith(Export.Suffix, StringComparison.Ordinal);
            if (didDomainReload || Array.Exists(imported, isManifest) || Array.Exists(deleted, isManifest)) EditorApplication.delayCall += () => BuildAll(false);
        }

        [MenuItem("Assets/Boneless/Rebuild")]
        static void Rebuild() => BuildAll(true);

        static void BuildAll(bool evenIfCurrent)
        {
            // Unity's import workers load this script too, and must not write assets.
            if (AssetDatabase.IsAssetImportWorkerProcess()) return;
            List<Export> exports = Export.FindAll();
            foreach (Export export in exports)
            {
                if (export.ComponentType<BonelessPlayer>("_Player") == null || export.ComponentType<BonelessCrowd>("_Crowd") == null) continue;
                Bundle shaders = Bundle.Read(export.PathOf(export.Name + ".boneless-shaders.json"));
                if (shaders == null || !FindMotion(export, exports, out string motion)) continue;
                var asset = export.Load<BonelessAsset>(export.Name + ".asset");
                // Line ends differ between checkouts.
                string stamp = Bundle.Digest(shaders.name + motion + export.Manifest.Text.Replace("\r", ""));
                bool isWhole = asset != null && asset.stamp == stamp && export.Load<GameObject>(export.Name + ".prefab") != null && HasShaders(export, shaders);
                if (evenIfCurrent || !isWhole) Build(export, shaders, motion, stamp);
            }
        }

        /// <summary>Exports whose textures are the same all use the first one's, so the GPU holds it once.</summary>
        static bool FindMotion(Export export, List<Export> exports, out string path)
        {
            path = null;
            if (!export.HasMotion) return true;
            TextureFile own = export.Manifest.texture;
            Export holder = exports.Find(each => each.HasMotion && each.Manifest.texture.checksum == own.checksum && each.Manifest.texture.width == own.width &&
                                                 each.Load<Texture2D>(each.Manifest.texture.file) != null);
            path = holder?.PathOf(holder.Manifest.texture.file);
            if (path == null) Debug.LogError($"Boneless: {export.Name} needs its texture at {export.PathOf(own.file)}. Copy it there, then choose Assets > Boneless > Rebuild.");
            return path != null;
        }

        /// <summary>By its GUID first, so that the user may move it.</summary>
        static Shader FindShader(Bundle shaders, string name) =>
            AssetDatabase.LoadAssetAtPath<Shader>(AssetDatabase.GUIDToAssetPath(shaders.GuidOf(name + ".shader"))) ??
            AssetDatabase.LoadAssetAtPath<Shader>($"{shaderFolder}{shaders.name}/{name}.shader");

        static bool HasShaders(Export export, Bundle shaders) =>
            FindShader(shaders, "Lit") != null && (!export.Manifest.shader.poses || FindShader(shaders, "Pose") != null);

        static void Build(Export export, Bundle shaders, string motion, string stamp)
        {
            Manifest manifest = export.Manifest;
            GameObject[] models = Array.ConvertAll(manifest.meshes, file => ImportOptions.Model(export, file, shaders.tangents));
            int missing = Array.IndexOf(models, null);
            if (missing >= 0)
            {
                string path = export.PathOf(manifest.meshes[missing].file);
                Debug.LogError(System.IO.File.Exists(path) && path.EndsWith(".glb", StringComparison.Ordinal)
                    ? $"Boneless: {export.Name} needs a glTF importer. Add the package com.unity.cloud.gltfast, then choose Assets > Boneless > Rebuild."
                    : $"Boneless: {path} is missing or damaged. Export again, and copy the whole folder.");
                return;
            }
            if (!HasShaders(export, shaders) && shaders.WriteTo(shaderFolder + shaders.name)) AssetDatabase.Refresh();

            var asset = export.Load<BonelessAsset>(export.Name + ".asset");
            if (asset == null) asset = export.Store(ScriptableObject.CreateInstance<BonelessAsset>(), export.Name + ".asset");
            asset.manifest = export.Text;
            asset.motion = motion == null ? null : ImportOptions.Motion(manifest, motion);
            asset.table = export.Store(TableOf(manifest.shader.table), export.Name + "_table.asset");
            asset.poseShader = manifest.shader.poses ? FindShader(shaders, "Pose") : null;
            Prefabs.Build(export, asset, models, new Materials(export, asset, FindShader(shaders, "Lit")));
            asset.stamp = stamp;
            EditorUtility.SetDirty(asset);
            AssetDatabase.SaveAssets();
        }

        static Texture2D TableOf(float[] numbers)
        {
            int height = Math.Max((numbers.Length / 4 + tableWidth - 1) / tableWidth, 1);
            Array.Resize(ref numbers, 4 * tableWidth * height);
            var table = new Texture2D(tableWidth, height, TextureFormat.RGBAFloat, false, true) { filterMode = FilterMode.Point };
            table.SetPixelData(numbers, 0);
            table.Apply(false);
            return table;
        }
    }
}
