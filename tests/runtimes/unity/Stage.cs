// mono stage.exe EXPORTS drive KEY LAYERS COMMAND...  or  mono stage.exe EXPORTS case CLASS METHOD: each runs in a new project.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Boneless;
using UnityEditor;
using UnityEngine;

static class Stage
{
    static string exports;

    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        exports = arguments[0];
        Directory.SetCurrentDirectory(Directory.CreateDirectory($"{exports}-projects/{Guid.NewGuid()}/Assets").Parent.FullName);
        Project.Open();
        if (arguments[1] == "drive") Driver.Run(arguments[2], arguments.Skip(4));
        else Type.GetType(arguments[2]).GetMethod(arguments[3], Game.Any).Invoke(null, null);
        Same("", Debug.Errors);
    }

    /// <summary>Copies an export to Assets/FOLDER, without its package, and lets the editor see it.</summary>
    public static void Drop(string key, string folder = null, Func<string, bool> isCopied = null)
    {
        string target = Directory.CreateDirectory("Assets/" + (folder ?? key)).FullName;
        foreach (string path in Directory.GetFiles($"{exports}/{key}").Where(each => !each.EndsWith("-package.json") && (isCopied?.Invoke(each) ?? true)))
            File.Copy(path, $"{target}/{Path.GetFileName(path)}", true);
        Project.Settle();
    }

    /// <summary>The asset of Assets/FOLDER whose name ends so, or null.</summary>
    public static T Find<T>(string folder, string end) where T : UnityEngine.Object =>
        Directory.GetFiles("Assets/" + folder, "*" + end).OrderBy(path => path.Length).Select(AssetDatabase.LoadAssetAtPath<T>).FirstOrDefault(each => each != null);

    public static BonelessAsset AssetIn(string folder) => Find<BonelessAsset>(folder, ".asset");

    public static BonelessPlayer PrefabIn(string folder) => Find<GameObject>(folder, ".prefab")?.GetComponent<BonelessPlayer>();

    /// <summary>Puts an export's player or empty crowd in a running game. `prepare` edits the prefab first.</summary>
    public static T Spawn<T>(string key, Action<T> prepare = null) where T : Component
    {
        if (!Directory.Exists("Assets/" + key)) Drop(key);
        GameObject prefab = Find<GameObject>(key, typeof(T) == typeof(BonelessCrowd) ? " Crowd.prefab" : ".prefab") ?? throw new Exception(string.Join("\n", Debug.Errors));
        if (prefab.TryGetComponent(out BonelessCrowd crowd)) crowd.startCount = 0;
        prepare?.Invoke(prefab.GetComponent<T>());
        if (!Application.isPlaying) Game.Play();
        return UnityEngine.Object.Instantiate(prefab).GetComponent<T>();
    }

    public static void FrameAt(float time)
    {
        Time.time = time;
        Game.Frame();
    }

    public static void Check(bool holds, string what)
    {
        if (!holds) throw new Exception("It does not hold that " + what);
    }

    public static void Same<T>(string expected, IEnumerable<T> actual) => Check(string.Join(" ", actual) == expected, $"[{string.Join(" ", actual)}] is [{expected}]");

    public static void Near(float expected, float actual, float tolerance = 1e-3f) => Check(Math.Abs(actual - expected) <= tolerance, $"{actual} is near {expected}");

    public static void TakeError(string words)
    {
        Check(Debug.Errors.Count > 0 && Debug.Errors.All(error => error.Contains(words)), $"[{string.Join(" ", Debug.Errors)}] says {words}");
        Debug.Errors.Clear();
    }
}
