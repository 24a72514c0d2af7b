namespace Boneless
{
    using System;
    using System.IO;
    using System.Text.RegularExpressions;
    using UnityEditor;
    using UnityEngine;

    /// <summary>
    /// Installs the newest package that any export has brought, where the project has none or an older one.
    /// An export runs its own copy of this until the package is there.
    /// </summary>
    class Installer : AssetPostprocessor
    {
        const string folder = "Packages/com.boneless.runtime";
        const string bundleSuffix = ".boneless-package.json";
        const string options = "Assets/csc.rsp";
        const string symbol = "BONELESS_PACKAGE";

        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom, bool didDomainReload)
        {
            if (didDomainReload || Array.Exists(imported, path => path.EndsWith(bundleSuffix, StringComparison.Ordinal))) EditorApplication.delayCall += Install;
        }

        static void Install()
        {
            // Unity's import workers load this script too, and must not write assets.
            if (AssetDatabase.IsAssetImportWorkerProcess()) return;
            var registered = UnityEditor.PackageManager.PackageInfo.FindForAssetPath(folder + "/package.json");
            // The editor redirects paths that start with Packages to wherever a registered package lies.
            string embedded = Path.GetDirectoryName(Application.dataPath) + "/" + folder;
            string present = File.Exists(embedded + "/package.json") ? JsonUtility.FromJson<Bundle>(File.ReadAllText(embedded + "/package.json")).version
                                                                     : registered?.version;
            Bundle newest = null;
            foreach (string guid in AssetDatabase.FindAssets("boneless t:TextAsset"))
            {
                string path = AssetDatabase.GUIDToAssetPath(guid);
                Bundle bundle = path.EndsWith(bundleSuffix, StringComparison.Ordinal) ? Bundle.Read(path) : null;
                if (bundle != null && VersionOf(bundle.version) > VersionOf(newest?.version ?? present)) newest = bundle;
            }
            if (newest != null) Replace(embedded, newest);
            else if (registered != null) DefineSymbol();
        }

        static Version VersionOf(string text) => Version.TryParse(Regex.Match(text ?? "", @"^[\d.]+").Value, out Version version) ? version : new Version(0, 0);

        static void Replace(string embedded, Bundle bundle)
        {
            // A script that the new version lacks would no longer compile.
            foreach (string path in Directory.Exists(embedded) ? Directory.GetFiles(embedded, "*.cs", SearchOption.AllDirectories) : new string[0])
            {
                if (Array.Exists(bundle.files, file => file.path == path.Substring(embedded.Length + 1).Replace('\\', '/'))) continue;
                File.Delete(path);
                File.Delete(path + ".meta");
            }
            // The version comes last, so that an install that was cut short is made again.
            Array.Sort(bundle.files, (a, b) => (a.path == "package.json").CompareTo(b.path == "package.json"));
            if (!bundle.WriteTo(embedded)) return;
            Debug.Log($"Boneless: version {bundle.version} is now in {folder}.");
            UnityEditor.PackageManager.Client.Resolve();
            AssetDatabase.Refresh();
        }

        /// <summary>Turns every export from its own copy of the runtime to the package. Unity must know the package by then.</summary>
        static void DefineSymbol()
        {
            string text = File.Exists(options) ? File.ReadAllText(options) : "";
            if (Regex.IsMatch(text, $@"\b{symbol}\b")) return;
            File.WriteAllText(options, (text == "" || text.EndsWith("\n", StringComparison.Ordinal) ? text : text + "\n") + $"-define:{symbol}\n");
            AssetDatabase.Refresh();
            UnityEditor.Compilation.CompilationPipeline.RequestScriptCompilation();
        }
    }
}
