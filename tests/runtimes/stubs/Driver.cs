// Imports an export and plays its components as Unity would. It takes the same commands as driver.cpp, and a few more.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;
using Boneless_PREFIX;

static class Driver
{
    const BindingFlags hidden = BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    static void Send(object target, string message) => target.GetType().GetMethod(message, hidden).Invoke(target, null);

    static void Print(IEnumerable<float> numbers) => Console.WriteLine("[" + string.Join(",", numbers.Select(each => each.ToString("R"))) + "]");

    static float[] Numbers(Vector3 v) => new[] { v.x, v.y, v.z };

    /// <summary>Each parameter as the motion pass works it out for the frame before the one just drawn.</summary>
    static IEnumerable<float> ParametersBefore(Dictionary<string, float[]> block) => ParametersOf(block).Select((value, index) =>
        value - (block["_BonelessStepFrame"][0] == Shader.Recorded.z ? block["_BonelessStep" + index][0] : 0));

    static IEnumerable<float> ParametersOf(Dictionary<string, float[]> block) =>
        Enumerable.Range(0, block.Keys.Count(name => name.StartsWith("_BonelessParameter"))).Select(index => block["_BonelessParameter" + index][0]);

    /// <summary>Copies the export into a project with only its first meshes, and prints the prefab's children, renderers and LODs.</summary>
    static void Drop(TextAsset text, int meshes)
    {
        Manifest manifest = Manifest.Of(text);
        string name = (string)typeof(Importer).GetField("assetName", hidden).GetValue(null);
        var assets = AssetDatabase.Assets;
        Directory.CreateDirectory("Assets");
        foreach (MeshFile file in manifest.meshes) assets.Remove("Assets/" + file.file);
        foreach (MeshFile file in manifest.meshes.Take(meshes)) assets["Assets/" + file.file] = new GameObject("Assets/" + file.file);
        manifest.meshes = manifest.meshes.Take(meshes).ToArray();
        assets["Assets/" + manifest.texture.file] = new Texture2D { width = manifest.texture.width, height = manifest.texture.height };
        assets["Assets/PREFIX_Player.cs"] = new TextAsset();
        assets[$"Assets/{name}.boneless.json"] = text;
        AssetDatabase.Imported = path => typeof(Importer).GetMethod("OnPostprocessAllAssets", hidden).Invoke(null, new object[] { new[] { path }, null, null, null, false });
        AssetDatabase.Imported($"Assets/{name}.boneless.json");
        var delayed = EditorApplication.delayCall;
        EditorApplication.delayCall = null;
        delayed();
        if (EditorApplication.delayCall != null) throw new InvalidOperationException("The import asks for another.");
        GameObject root = AssetDatabase.LoadAssetAtPath<GameObject>($"Assets/{name}.prefab");
        Print(root == null ? new float[0] : new float[] { root.transform.childCount, root.GetComponentsInChildren<PREFIX_Player>()[0].renderers.Length,
                                                          root.GetComponentsInChildren<LODGroup>().Sum(group => group.lodCount) });
    }

    static void Main(string[] commands)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var text = new TextAsset { text = File.ReadAllText(commands[0]) };
        Directory.SetCurrentDirectory(Directory.CreateDirectory(commands[0] + Guid.NewGuid()).FullName);
        var crowd = new PREFIX_Crowd { manifest = text, startCount = 0 };
        crowd.pieces = Enumerable.Range(0, 2).Select(lod => new PREFIX_Crowd.Piece { mesh = new Mesh { name = $"{lod}" }, materials = new Material[1], lod = lod }).ToArray();
        int[] layers = Enumerable.Range(0, int.Parse(commands[1])).ToArray();
        var player = new PREFIX_Player { manifest = text, layers = layers, renderers = layers.Select(layer => new MeshRenderer()).ToArray() };
        Send(player, "OnEnable");
        typeof(Clock).GetMethod("Start", hidden).Invoke(null, null);
        player.ClipEvent += name => Console.WriteLine($"\"{name}\"");
        Action<string[]> obey = words =>
        {
            Func<int, float> number = index => float.Parse(words[index]);
            switch (words[0])
            {
                case "time": Time.time = number(1); break;
                case "tick": Application.Render(); break;
                case "play": player.Instance.CrossFade(words[1], number(2), number(3), number(4)); break;
                case "trigger": player.Instance.Trigger(words[1]); break;
                case "set": player.Instance.SetParameter(words[1], number(2)); break;
                case "seed": player.Instance.SetSeed((int)number(1)); break;
                case "wear": player.Instance.Wear(words.Skip(1).ToArray()); break;
                case "root": Print(Numbers(player.Instance.RootMotion())); break;
                case "bounds": Print(Numbers(player.renderers[0].localBounds.min).Concat(Numbers(player.renderers[0].localBounds.max))); break;
                case "socket":
                    Pose pose = player.Instance.SocketPose(words[1]);
                    Print(Numbers(pose.position).Concat(new[] { pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w }));
                    break;
                case "record":
                    var block = player.renderers[(int)number(1)].Recorded;
                    Print(new[] { "Play", "Previous", "Trigger", "Hidden" }.SelectMany(name => block["_Boneless" + name]).Take(14).Concat(ParametersOf(block)));
                    break;
                case "before": Print(ParametersBefore(player.renderers[0].Recorded)); break;
                case "delete": player.renderers[(int)number(1)] = null; break;
                case "gamma": PlayerSettings.colorSpace = ColorSpace.Gamma; break;
                case "worker": AssetDatabase.IsWorker = true; break;
                case "drop": Drop(text, (int)number(1)); break;
                case "deactivate":
                    foreach (GameObject root in AssetDatabase.Assets.Values.OfType<GameObject>())
                        foreach (Renderer each in root.GetComponentsInChildren<Renderer>()) each.gameObject.SetActive(false);
                    break;
                case "move": crowd.Move(0, Matrix4x4.Translate(new Vector3(number(1), 0, 0))); break;
                case "set-first": crowd[0].SetParameter(words[1], number(2)); break;
                case "draw":
                    Send(crowd, "LateUpdate");
                    Application.Render();
                    Print(Graphics.LastTravel.Concat(ParametersBefore(Graphics.LastBlock.Recorded)));
                    break;
                case "crowd":
                    foreach (int index in Enumerable.Range(0, (int)(number(1) + number(2))))
                        crowd.Add(Matrix4x4.Translate(new Vector3(index < number(1) ? 1 : 1000, 0, 0)));
                    Send(crowd, "LateUpdate");
                    Print(Graphics.Recorded);
                    break;
                default: throw new ArgumentException(words[0]);
            }
        };
        foreach (string[] words in commands.Skip(2).Select(command => command.Split(' ')))
        {
            try { obey(words.SkipWhile(word => word == "try").ToArray()); }
            catch (ArgumentException error) when (words[0] == "try" && error.Message.StartsWith("Boneless: ")) { }
        }
    }
}
