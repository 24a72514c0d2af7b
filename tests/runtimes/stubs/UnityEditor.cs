// The part of Unity's editor that the installer and the importer use, over a project in the current folder.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor.Compilation { public class CompilationPipeline { public static void RequestScriptCompilation() { } } }

namespace UnityEditor.PackageManager
{
    public class Client { public static void Resolve() { } }

    public class PackageInfo
    {
        /// <summary>Unity knows a package only from the next start of its scripts.</summary>
        internal static Dictionary<string, PackageInfo> Registered;
        public string version = "";
        public static PackageInfo FindForAssetPath(string assetPath) => Registered.TryGetValue(assetPath.Split('/')[1], out PackageInfo found) ? found : null;
    }
}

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
    public class PlayerSettings { public static ColorSpace colorSpace { get; set; } = ColorSpace.Linear; }
    public class MonoScript : TextAsset { public Type GetClass() => Game.Types.FirstOrDefault(type => type.Name == name); }

    public class EditorUtility
    {
        public static Object Dirtied;
        public static void SetDirty(Object target) => Dirtied = target;
        public static void CopySerialized(Object source, Object dest)
        {
            foreach (var field in source.GetType().GetFields().Where(each => !each.IsStatic)) field.SetValue(dest, field.GetValue(source));
            if (dest is Texture texture) texture.height = ((Texture)source).height;
        }
    }

    /// <summary>Runs editor scripts as Unity would.</summary>
    public static class Project
    {
        public static bool IsWorker, HasGltfImporter = true;

        /// <summary>As after scripts have compiled.</summary>
        public static void Open()
        {
            PackageManager.PackageInfo.Registered = new[] { "Library/PackageCache", "Packages" }.Where(Directory.Exists).SelectMany(Directory.GetDirectories)
                .Where(folder => File.Exists(folder + "/package.json")).GroupBy(Path.GetFileName)
                .ToDictionary(same => same.Key, same => JsonUtility.FromJson<PackageManager.PackageInfo>(File.ReadAllText(same.Last() + "/package.json")));
            AssetDatabase.Refresh();
            Game.CallMarked<InitializeOnLoadMethodAttribute>();
            Postprocess(new string[0], new string[0], true);
            Settle();
        }

        public static void Settle()
        {
            AssetDatabase.Refresh();
            for (int round = 0; EditorApplication.delayCall != null; round++)
            {
                if (round > 2) throw new InvalidOperationException("Each import asks for another.");
                var delayed = EditorApplication.delayCall;
                EditorApplication.delayCall = null;
                delayed();
            }
        }

        internal static void Postprocess(string[] imported, string[] deleted, bool didDomainReload)
        {
            foreach (Type type in Game.Types.Where(each => each.IsSubclassOf(typeof(AssetPostprocessor))))
                type.GetMethod("OnPostprocessAllAssets", Game.Any).Invoke(null, new object[] { imported, deleted, new string[0], new string[0], didDomainReload });
        }
    }

    public class AssetDatabase
    {
        static readonly Dictionary<string, Object> loaded = new Dictionary<string, Object>();
        /// <summary>A file is an asset only from the next refresh.</summary>
        static Dictionary<string, DateTime> known = new Dictionary<string, DateTime>();
        public static int Saves;

        public static bool IsAssetImportWorkerProcess() => Project.IsWorker;
        public static void SaveAssets() => Saves++;
        public static string[] FindAssets(string filter) => known.Keys.Where(path => Path.GetFileNameWithoutExtension(path).Contains(filter.Split(' ')[0])).ToArray();
        public static string GUIDToAssetPath(string guid) =>
            known.ContainsKey(guid) ? guid : known.Keys.FirstOrDefault(path => File.Exists(path + ".meta") && File.ReadAllText(path + ".meta").Contains(guid)) ?? "";

        public static void Refresh()
        {
            var before = known;
            known = Directory.GetFiles("Assets", "*", SearchOption.AllDirectories).Where(path => !path.EndsWith(".meta")).ToDictionary(path => path, File.GetLastWriteTimeUtc);
            string[] imported = known.Except(before).Select(pair => pair.Key).ToArray(), deleted = before.Keys.Except(known.Keys).ToArray();
            foreach (string path in deleted) loaded.Remove(path);
            foreach (string path in imported.Where(loaded.ContainsKey))
            {
                if (loaded[path] is TextAsset || loaded[path] is Texture) EditorUtility.CopySerialized(Import(path), loaded[path]);
            }
            Project.Postprocess(imported, deleted, false);
        }

        public static void CreateAsset(Object asset, string path)
        {
            File.WriteAllText(path, "");
            loaded[path] = asset;
            asset.name = Path.GetFileNameWithoutExtension(path);
            known[path] = File.GetLastWriteTimeUtc(path);
            Project.Postprocess(new[] { path }, new string[0], false);
        }

        public static T LoadAssetAtPath<T>(string assetPath) where T : Object =>
            !known.ContainsKey(assetPath) ? null : (loaded.TryGetValue(assetPath, out Object asset) && asset != null ? asset : loaded[assetPath] = Import(assetPath)) as T;

        static Object Import(string path)
        {
            string name = Path.GetFileNameWithoutExtension(path);
            switch (Path.GetExtension(path))
            {
                case ".json": return new TextAsset { name = name, text = File.ReadAllText(path) };
                case ".cs": return new MonoScript { name = name };
                case ".shader": return new Shader(File.ReadAllText(path));
                case ".png": case ".exr": return Files.Picture(path);
                case ".fbx": return Files.Fbx(path);
                case ".glb": return Project.HasGltfImporter ? Files.Glb(path) : null;
                default: return null;
            }
        }
    }

    public class PrefabUtility
    {
        public static GameObject LoadPrefabContents(string assetPath) => AssetDatabase.LoadAssetAtPath<GameObject>(assetPath);
        public static void UnloadPrefabContents(GameObject contentsRoot) { }
        public static GameObject SaveAsPrefabAsset(GameObject instanceRoot, string assetPath) { AssetDatabase.CreateAsset(instanceRoot, assetPath); return instanceRoot; }
        public static bool IsPrefabAssetMissing(Object instanceComponentOrGameObject) =>
            ((GameObject)instanceComponentOrGameObject).GetComponentsInChildren<Renderer>(true).Any(each => each.Source != null && !File.Exists(each.Source.name));
        public static T GetCorrespondingObjectFromSourceAtPath<T>(T componentOrGameObject, string assetPath) where T : Object =>
            (componentOrGameObject as Component).Source is T source && source.name == assetPath ? source : null;

        public static Object InstantiatePrefab(Object assetComponentOrGameObject, Transform parent)
        {
            GameObject instance = Game.Clone((GameObject)assetComponentOrGameObject);
            instance.transform.SetParent(parent);
            return instance;
        }
    }

    public class AssetImporter : Object
    {
        public string assetPath;
        public static AssetImporter GetAtPath(string path) => !File.Exists(path) ? null : path.EndsWith(".glb") ? new AssetImporter { assetPath = path }
            : path.EndsWith(".fbx") ? new ModelImporter { assetPath = path } : (AssetImporter)new TextureImporter { assetPath = path };

        public void SaveAndReimport()
        {
            if (EditorUtility.Dirtied != this) throw new InvalidOperationException("Unity saves an importer only if it is dirty.");
            Project.Postprocess(new[] { assetPath }, new string[0], false);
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
