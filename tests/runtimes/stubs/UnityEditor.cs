// The part of Unity's editor API that the importer uses. Driver.cs fills the asset database.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public class AssetPostprocessor { }
    public class InitializeOnLoadMethodAttribute : Attribute { }
    public class MenuItem : Attribute { public MenuItem(string itemName) { } }
    public enum TextureImporterType { Default, NormalMap }
    public enum TextureImporterNPOTScale { None }
    public enum TextureImporterAlphaSource { None, FromInput }
    public enum TextureImporterCompression { Uncompressed }
    public enum TextureImporterFormat { Automatic = -1, RGBA32 = 4, RGBAHalf = 17, RGBAFloat = 20 }
    public enum ModelImporterMeshCompression { Off }
    public enum ModelImporterNormals { Import }
    public enum ModelImporterTangents { Import, CalculateMikk = 3 }
    public enum ModelImporterAnimationType { None }
    public enum ModelImporterMaterialImportMode { None }

    public class EditorApplication { public delegate void CallbackFunction(); public static CallbackFunction delayCall; }
    public class EditorUtility { public static Object Dirtied; public static void SetDirty(Object target) => Dirtied = target; }
    public class PlayerSettings { public static ColorSpace colorSpace { get; set; } = ColorSpace.Linear; }

    public class AssetDatabase
    {
        public static readonly Dictionary<string, Object> Assets = new Dictionary<string, Object>();
        public static Action<string> Imported;
        public static bool IsWorker;
        public static bool IsAssetImportWorkerProcess() => IsWorker;
        public static string[] FindAssets(string filter) => Assets.Keys.Where(path => path.Contains(filter.Split(' ')[0])).ToArray();
        public static string GUIDToAssetPath(string guid) => guid;
        public static T LoadAssetAtPath<T>(string assetPath) where T : Object => Assets.ContainsKey(assetPath) ? Assets[assetPath] as T : null;
        public static void CreateAsset(Object asset, string path) { Assets[path] = asset; File.WriteAllText(path, ""); Imported(path); }
        public static void SaveAssets() { }
    }

    public class PrefabUtility
    {
        static readonly Dictionary<Object, string> sources = new Dictionary<Object, string>();
        public static GameObject LoadPrefabContents(string assetPath) => AssetDatabase.LoadAssetAtPath<GameObject>(assetPath);
        public static void UnloadPrefabContents(GameObject contentsRoot) { }
        public static GameObject SaveAsPrefabAsset(GameObject instanceRoot, string assetPath) { AssetDatabase.CreateAsset(instanceRoot, assetPath); return instanceRoot; }
        public static bool IsPrefabAssetMissing(Object instanceComponentOrGameObject) => !AssetDatabase.Assets.ContainsKey(sources[instanceComponentOrGameObject]);

        public static Object InstantiatePrefab(Object assetComponentOrGameObject, Transform parent)
        {
            var instance = new GameObject("");
            var node = new GameObject("node");
            node.AddComponent<MeshRenderer>();
            node.AddComponent<MeshFilter>();
            instance.transform.Children.Add(node.transform);
            instance.transform.parent = parent;
            parent.Children.Add(instance.transform);
            sources[instance] = assetComponentOrGameObject.name;
            return instance;
        }
    }

    public class AssetImporter : Object
    {
        public string assetPath;
        public static AssetImporter GetAtPath(string path) => path.EndsWith(".glb") ? new AssetImporter { assetPath = path }
            : path.EndsWith(".fbx") ? new ModelImporter { assetPath = path } : (AssetImporter)new TextureImporter { assetPath = path };

        public void SaveAndReimport()
        {
            if (EditorUtility.Dirtied != this) throw new InvalidOperationException("Unity saves an importer only if it is dirty.");
            AssetDatabase.Imported(assetPath);
        }
    }

    public class TextureImporterPlatformSettings
    {
        public bool overridden, crunchedCompression;
        public int maxTextureSize;
        public TextureImporterCompression textureCompression;
        public TextureImporterFormat format;
    }

    public class TextureImporter : AssetImporter
    {
        public bool sRGBTexture, ignorePngGamma, mipmapEnabled, alphaIsTransparency;
        public TextureImporterType textureType;
        public FilterMode filterMode;
        public TextureWrapMode wrapMode, wrapModeU, wrapModeV;
        public TextureImporterNPOTScale npotScale;
        public TextureImporterAlphaSource alphaSource;
        public static bool IsDefaultPlatformTextureFormatValid(TextureImporterType textureType, TextureImporterFormat currentFormat) => currentFormat != TextureImporterFormat.RGBAFloat;
        public TextureImporterPlatformSettings GetDefaultPlatformTextureSettings() => new TextureImporterPlatformSettings();
        public TextureImporterPlatformSettings GetPlatformTextureSettings(string platform) => new TextureImporterPlatformSettings();
        public void SetPlatformTextureSettings(TextureImporterPlatformSettings platformSettings) =>
            AssetDatabase.LoadAssetAtPath<Texture2D>(assetPath).format = (TextureFormat)platformSettings.format;
    }

    public class ModelImporter : AssetImporter
    {
        public float globalScale;
        public bool useFileScale, bakeAxisConversion, generateSecondaryUV, swapUVChannels, weldVertices, isReadable, importAnimation;
        public ModelImporterMeshCompression meshCompression;
        public ModelImporterNormals importNormals;
        public ModelImporterTangents importTangents;
        public ModelImporterAnimationType animationType;
        public ModelImporterMaterialImportMode materialImportMode;
    }
}
