namespace Boneless
{
    using System;
    using System.Collections.Generic;
    using System.IO;
    using UnityEditor;
    using UnityEngine;

    /// <summary>One export's folder in the project.</summary>
    sealed class Export
    {
        public const string Suffix = ".boneless.json";

        /// <summary>Enough of a manifest to tell whose it is.</summary>
        [Serializable] public class Header { public string engine = ""; public SharedShader shader = null; }

        public readonly TextAsset Text;
        public readonly Manifest Manifest;
        public readonly string Name;
        readonly string folder;

        Export(string path, TextAsset text)
        {
            Text = text;
            Manifest = Manifest.Parse(text.text);
            Name = Path.GetFileName(path.Substring(0, path.Length - Suffix.Length));
            folder = Path.GetDirectoryName(path).Replace('\\', '/');
        }

        /// <summary>By path. Exports from before the package have no shared shader, and bring an importer of their own.</summary>
        public static List<Export> FindAll()
        {
            string[] paths = Array.ConvertAll(AssetDatabase.FindAssets("boneless t:TextAsset"), AssetDatabase.GUIDToAssetPath);
            Array.Sort(paths, StringComparer.Ordinal);
            var exports = new List<Export>();
            foreach (string path in Array.FindAll(paths, each => each.EndsWith(Suffix, StringComparison.Ordinal)))
            {
                var text = AssetDatabase.LoadAssetAtPath<TextAsset>(path);
                try
                {
                    Header header = JsonUtility.FromJson<Header>(text.text);
                    if (header?.engine == "unity" && !string.IsNullOrEmpty(header.shader?.kind)) exports.Add(new Export(path, text));
                }
                catch (ArgumentException error)
                {
                    Debug.LogError($"Boneless: {path} is damaged. Export again. {error.Message}", text);
                }
            }
            return exports;
        }

        public bool HasMotion => !string.IsNullOrEmpty(Manifest.texture?.file);

        /// <summary>Unity's asset paths cannot hold "..", which the path of a shared texture has.</summary>
        public string PathOf(string file)
        {
            string from = folder;
            for (; file.StartsWith("../", StringComparison.Ordinal); file = file.Substring(3)) from = from.Substring(0, Math.Max(from.LastIndexOf('/'), 0));
            return from + "/" + file;
        }

        public T Load<T>(string file) where T : UnityEngine.Object => AssetDatabase.LoadAssetAtPath<T>(PathOf(file));

        /// <summary>Saves an object beside the export. One that is there already is overwritten in place, so that references to it hold.</summary>
        public T Store<T>(T fresh, string file) where T : UnityEngine.Object
        {
            fresh.name = Path.GetFileNameWithoutExtension(file);
            T stored = Load<T>(file);
            if (stored == null)
            {
                AssetDatabase.CreateAsset(fresh, PathOf(file));
                return fresh;
            }
            EditorUtility.CopySerialized(fresh, stored);
            EditorUtility.SetDirty(stored);
            UnityEngine.Object.DestroyImmediate(fresh);
            return stored;
        }

        /// <summary>The export's own subclass, which older scripts ask for; the package's class if that file is gone; or null until it compiles against the package.</summary>
        public Type ComponentType<T>(string suffix)
        {
            var script = Load<MonoScript>(Manifest.prefix + suffix + ".cs");
            return script == null ? typeof(T) : typeof(T).IsAssignableFrom(script.GetClass()) ? script.GetClass() : null;
        }
    }
}
