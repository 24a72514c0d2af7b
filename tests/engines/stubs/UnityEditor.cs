// The part of Unity's editor API that the importer uses. It is compiled against, and never run.
using System;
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
    public enum TextureImporterFormat { Automatic, RGBA32, RGBAHalf, RGBAFloat }
    public enum ModelImporterMeshCompression { Off }
    public enum ModelImporterNormals { Import }
    public enum ModelImporterTangents { Import, CalculateMikk }
    public enum ModelImporterAnimationType { None }
    public enum ModelImporterMaterialImportMode { None }

    public class EditorApplication { public delegate void CallbackFunction(); public static CallbackFunction delayCall; }
    public class EditorUtility { public static extern void SetDirty(Object target); }

    public class AssetDatabase
    {
        public static extern string[] FindAssets(string filter);
        public static extern string GUIDToAssetPath(string guid);
        public static T LoadAssetAtPath<T>(string assetPath) where T : Object => null;
        public static extern void CreateAsset(Object asset, string path);
        public static extern void SaveAssets();
    }

    public class PrefabUtility
    {
        public static extern GameObject LoadPrefabContents(string assetPath);
        public static extern void UnloadPrefabContents(GameObject contentsRoot);
        public static extern GameObject SaveAsPrefabAsset(GameObject instanceRoot, string assetPath);
        public static extern Object InstantiatePrefab(Object assetComponentOrGameObject, Transform parent);
    }

    public class AssetImporter : Object
    {
        public string assetPath;
        public static extern AssetImporter GetAtPath(string path);
        public extern void SaveAndReimport();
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
        public TextureWrapMode wrapMode;
        public TextureImporterNPOTScale npotScale;
        public TextureImporterAlphaSource alphaSource;
        public static extern bool IsDefaultPlatformTextureFormatValid(TextureImporterType textureType, TextureImporterFormat currentFormat);
        public extern TextureImporterPlatformSettings GetDefaultPlatformTextureSettings();
        public extern TextureImporterPlatformSettings GetPlatformTextureSettings(string platform);
        public extern void SetPlatformTextureSettings(TextureImporterPlatformSettings platformSettings);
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
