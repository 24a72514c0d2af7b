// Written by Boneless; exporting again replaces it.
    #if UNITY_EDITOR
namespace Boneless_{{PREFIX}}
{
    // In here, these come before a project's own global Path, Action or Time.
    using System;
    using System.Collections.Generic;
    using System.IO;
    using UnityEditor;
    using UnityEngine;
    using UnityEngine.Rendering;

    /// <summary>Sets this export's import options, and builds its materials and prefabs. Materials that exist keep their edits.</summary>
    class Importer : AssetPostprocessor
    {
        const string assetName = "{{NAME}}";
        const string manifestName = assetName + ".boneless.json";

        static string folder;
        static Manifest manifest;

        static string PathOf(string file) => folder + "/" + file;

        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom, bool didDomainReload)
        {
            if (Array.Exists(imported, path => Path.GetFileName(path) == manifestName)) EditorApplication.delayCall += () => BuildAll(true);
        }

        // On the first import, the manifest may have come before this script was compiled.
        [InitializeOnLoadMethod]
        static void BuildIfMissing() => EditorApplication.delayCall += () => BuildAll(false);

        [MenuItem("Assets/Boneless/Rebuild {{PREFIX}}")]
        static void Rebuild() => BuildAll(true);

        static void BuildAll(bool again)
        {
            // Unity's import workers load this script too, and must not write assets.
            if (AssetDatabase.IsAssetImportWorkerProcess()) return;
            foreach (string guid in AssetDatabase.FindAssets("{{PLAYER}} t:MonoScript"))
            {
                folder = Path.GetDirectoryName(AssetDatabase.GUIDToAssetPath(guid)).Replace('\\', '/');
                var text = AssetDatabase.LoadAssetAtPath<TextAsset>(PathOf(manifestName));
                if (text != null && (again || !File.Exists(PathOf(assetName + ".prefab")))) Build(text);
            }
        }

        static void Build(TextAsset text)
        {
            manifest = Manifest.Of(text);
            GameObject[] models = Array.ConvertAll(manifest.meshes, ImportModel);
            if (Array.IndexOf(models, null) >= 0)
            {
                Debug.LogError($"Boneless: {assetName} needs a glTF importer. Add the package com.unity.cloud.gltfast, then choose Assets > Boneless > Rebuild.");
                return;
            }
            Texture2D motion = string.IsNullOrEmpty(manifest.texture?.file) ? null : ImportMotion();
            Material[] materials = Array.ConvertAll(manifest.materials, material => MaterialFor(material, motion));
            var pieces = new List<{{CROWD}}.Piece>();
            EditPrefab(assetName, root => BuildPlayer(root, text, models, materials, pieces));
            if (manifest.mode != "skeletal")
            {
                EditPrefab(assetName + " Crowd", root =>
                {
                    var crowd = Ensure<{{CROWD}}>(root);
                    crowd.manifest = text;
                    crowd.pieces = pieces.ToArray();
                });
            }
            AssetDatabase.SaveAssets();
        }

        /// <summary>Unity saves an importer's settings only if it is dirty.</summary>
        static void Reimport(AssetImporter importer)
        {
            EditorUtility.SetDirty(importer);
            importer.SaveAndReimport();
        }

        static Texture2D ImportMotion()
        {
            var importer = (TextureImporter)AssetImporter.GetAtPath(PathOf(manifest.texture.file));
            importer.textureType = TextureImporterType.Default;
            importer.sRGBTexture = false;
            importer.ignorePngGamma = true;
            importer.mipmapEnabled = false;
            importer.filterMode = FilterMode.Point;
            importer.wrapMode = TextureWrapMode.Clamp;
            importer.npotScale = TextureImporterNPOTScale.None;
            importer.alphaSource = TextureImporterAlphaSource.FromInput;
            importer.alphaIsTransparency = false;
            TextureImporterFormat format = manifest.encoding == "float" ? TextureImporterFormat.RGBAFloat
                : manifest.texture.file.EndsWith(".exr") ? TextureImporterFormat.RGBAHalf : TextureImporterFormat.RGBA32;
            foreach (string platform in new[] { null, "Standalone", "Android", "iPhone", "WebGL" })
            {
                TextureImporterPlatformSettings settings = platform == null ? importer.GetDefaultPlatformTextureSettings() : importer.GetPlatformTextureSettings(platform);
                settings.overridden = platform != null;
                settings.maxTextureSize = Math.Max(32, Mathf.NextPowerOfTwo(Math.Max(manifest.texture.width, manifest.texture.height)));
                settings.textureCompression = TextureImporterCompression.Uncompressed;
                settings.crunchedCompression = false;
                // The default settings take only the formats that every platform has.
                bool isOffered = platform != null || TextureImporter.IsDefaultPlatformTextureFormatValid(importer.textureType, format);
                settings.format = isOffered ? format : TextureImporterFormat.Automatic;
                importer.SetPlatformTextureSettings(settings);
            }
            Reimport(importer);
            var texture = AssetDatabase.LoadAssetAtPath<Texture2D>(importer.assetPath);
            if (texture.width != manifest.texture.width || texture.height != manifest.texture.height || texture.format.ToString() != format.ToString())
            {
                Debug.LogError($"Boneless: {manifest.texture.file} came in as {texture.width} x {texture.height} {texture.format}, and will play wrongly. " +
                               $"Override it for this platform as {manifest.texture.width} x {manifest.texture.height} {format}.");
            }
            if (format != TextureImporterFormat.RGBA32 && PlayerSettings.colorSpace == ColorSpace.Gamma)
            {
                Debug.LogError($"Boneless: Unity alters the numbers in {manifest.texture.file} when the project's Color Space is Gamma. " +
                               "Set it to Linear in the Player settings, or export with the packed encoding.");
            }
            return texture;
        }

        static GameObject ImportModel(MeshFile file)
        {
            if (AssetImporter.GetAtPath(PathOf(file.file)) is ModelImporter importer)
            {
                importer.globalScale = 1;
                importer.useFileScale = true;
                importer.bakeAxisConversion = false;
                importer.meshCompression = ModelImporterMeshCompression.Off;
                importer.generateSecondaryUV = false;
                importer.swapUVChannels = false;
                importer.weldVertices = false;
                // A readable mesh is spared the player's vertex compression.
                importer.isReadable = true;
                importer.importNormals = ModelImporterNormals.Import;
                importer.importTangents = ModelImporterTangents.{{TANGENTS}};
                importer.importAnimation = false;
                importer.animationType = ModelImporterAnimationType.None;
                importer.materialImportMode = ModelImporterMaterialImportMode.None;
                Reimport(importer);
            }
            return AssetDatabase.LoadAssetAtPath<GameObject>(PathOf(file.file));
        }

        static TextureWrapMode WrapModeOf(string wrap) => wrap == "clamp" ? TextureWrapMode.Clamp : wrap == "mirror" ? TextureWrapMode.Mirror : TextureWrapMode.Repeat;

        static Texture2D ImportMap(string file, Sampling sampling, TextureImporterType type, bool isColor)
        {
            if (string.IsNullOrEmpty(file)) return null;
            var importer = (TextureImporter)AssetImporter.GetAtPath(PathOf(file));
            importer.textureType = type;
            importer.sRGBTexture = isColor;
            importer.wrapModeU = WrapModeOf(sampling.wrap_u);
            importer.wrapModeV = WrapModeOf(sampling.wrap_v);
            importer.filterMode = sampling.nearest ? FilterMode.Point : FilterMode.Trilinear;
            importer.mipmapEnabled = sampling.mipmaps;
            Reimport(importer);
            return AssetDatabase.LoadAssetAtPath<Texture2D>(importer.assetPath);
        }

        static Material MaterialFor(MaterialFile source, Texture2D motion)
        {
            string path = PathOf($"{assetName}_{source.id}.mat");
            var material = AssetDatabase.LoadAssetAtPath<Material>(path);
            if (material == null)
            {
                material = new Material(AssetDatabase.LoadAssetAtPath<Shader>(PathOf("{{PREFIX}}.shader"))) { enableInstancing = true };
                Describe(material, source);
                AssetDatabase.CreateAsset(material, path);
            }
            material.SetTexture("_BonelessMotion", motion);
            EditorUtility.SetDirty(material);
            return material;
        }

        static void Describe(Material material, MaterialFile source)
        {
            material.SetTexture("_BaseMap", ImportMap(source.base_color_map, source.sampling.base_color_map, TextureImporterType.Default, true));
            material.SetTexture("_BumpMap", ImportMap(source.normal_map, source.sampling.normal_map, TextureImporterType.NormalMap, false));
            material.SetTexture("_MetallicRoughnessMap", ImportMap(source.metallic_roughness_map, source.sampling.metallic_roughness_map, TextureImporterType.Default, false));
            material.SetTexture("_OcclusionMap", ImportMap(source.occlusion_map, source.sampling.occlusion_map, TextureImporterType.Default, false));
            material.SetTexture("_EmissionMap", ImportMap(source.emissive_map, source.sampling.emissive_map, TextureImporterType.Default, true));
            // The manifest's V runs down the image, and Unity's up.
            float[] uv = source.uv_transform, color = source.base_color;
            material.SetTextureScale("_BaseMap", new Vector2(uv[0], uv[1]));
            material.SetTextureOffset("_BaseMap", new Vector2(uv[2], 1 - uv[1] - uv[3]));
            material.SetColor("_BaseColor", new Color(color[0], color[1], color[2], color[3]).gamma);
            material.SetVector("_EmissionColor", new Vector4(source.emissive[0], source.emissive[1], source.emissive[2], 1));
            material.SetFloat("_Metallic", source.metallic);
            material.SetFloat("_Roughness", source.roughness);
            material.SetFloat("_BumpScale", source.normal_scale);
            material.SetFloat("_OcclusionStrength", source.occlusion_strength);
            material.SetFloat("_Unlit", source.unlit ? 1 : 0);
            material.SetFloat("_Cutoff", source.alpha_cutoff);
            material.SetFloat("_Cull", (float)(source.two_sided ? CullMode.Off : CullMode.Back));
            if (source.alpha == "cut-out")
            {
                material.SetFloat("_AlphaClip", 1);
                material.EnableKeyword("_ALPHATEST_ON");
                material.renderQueue = (int)RenderQueue.AlphaTest;
            }
            else if (source.alpha == "blend")
            {
                material.SetFloat("_SrcBlend", (float)BlendMode.SrcAlpha);
                material.SetFloat("_DstBlend", (float)BlendMode.OneMinusSrcAlpha);
                material.SetFloat("_ZWrite", 0);
                material.SetFloat("_Transparent", 1);
                material.EnableKeyword("_SURFACE_TYPE_TRANSPARENT");
                material.renderQueue = (int)RenderQueue.Transparent;
            }
        }

        static T Ensure<T>(GameObject owner) where T : Component => owner.TryGetComponent(out T found) ? found : owner.AddComponent<T>();

        /// <summary>A prefab that exists keeps what the user has added to it.</summary>
        static void EditPrefab(string name, Action<GameObject> edit)
        {
            string path = PathOf(name + ".prefab");
            bool exists = File.Exists(path);
            GameObject root = exists ? PrefabUtility.LoadPrefabContents(path) : new GameObject(name);
            edit(root);
            PrefabUtility.SaveAsPrefabAsset(root, path);
            if (exists) PrefabUtility.UnloadPrefabContents(root);
            else UnityEngine.Object.DestroyImmediate(root);
        }

        static void BuildPlayer(GameObject root, TextAsset text, GameObject[] models, Material[] materials, List<{{CROWD}}.Piece> pieces)
        {
            var renderers = new List<Renderer>();
            var layers = new List<int>();
            var levels = new List<List<Renderer>>();
            // An earlier export's LODs and garments, whose files are gone.
            for (int index = root.transform.childCount - 1; index >= 0; index--)
            {
                GameObject child = root.transform.GetChild(index).gameObject;
                if (child.name.StartsWith(assetName, StringComparison.Ordinal) && PrefabUtility.IsPrefabAssetMissing(child)) UnityEngine.Object.DestroyImmediate(child);
            }
            for (int index = 0; index < models.Length; index++)
            {
                MeshFile file = manifest.meshes[index];
                string name = Path.GetFileNameWithoutExtension(file.file);
                Transform existing = root.transform.Find(name);
                GameObject child = existing != null ? existing.gameObject : (GameObject)PrefabUtility.InstantiatePrefab(models[index], root.transform);
                child.name = name;
                while (levels.Count <= file.lod) levels.Add(new List<Renderer>());
                foreach (Renderer each in child.GetComponentsInChildren<Renderer>(true))
                {
                    bool isSkeletal = manifest.mode == "skeletal";
                    each.sharedMaterials = isSkeletal ? Array.ConvertAll(each.sharedMaterials, old => Counterpart(old, materials))
                                                      : Array.ConvertAll(file.materials, slot => materials[slot]);
                    renderers.Add(each);
                    layers.Add(isSkeletal ? manifest.materials[Array.IndexOf(materials, each.sharedMaterials[0])].layer : file.layer);
                    levels[file.lod].Add(each);
                    if (each.TryGetComponent(out MeshFilter filter))
                        pieces.Add(new {{CROWD}}.Piece { mesh = filter.sharedMesh, materials = each.sharedMaterials, layer = file.layer, lod = file.lod });
                }
            }
            var player = Ensure<{{PLAYER}}>(root);
            // A group left from an export with LODs would cull the mesh where they used to begin.
            if (levels.Count > 1 || (player.renderers.Length > renderers.Count && root.TryGetComponent(out LODGroup stale)))
                Ensure<LODGroup>(root).SetLODs(levels.ConvertAll(level => new LOD(level == levels[levels.Count - 1] ? 0.001f : 0.3f / (1 << levels.IndexOf(level)), level.ToArray())).ToArray());
            player.manifest = text;
            player.renderers = renderers.ToArray();
            player.layers = layers.ToArray();
        }

        static Material Counterpart(Material imported, Material[] materials)
        {
            int index = Array.FindIndex(manifest.materials, material => imported != null && material.id == imported.name);
            return index >= 0 ? materials[index] : Array.IndexOf(materials, imported) >= 0 ? imported : materials[0];
        }
    }
}
    #endif
