// Plays an export's components as Unity would. It takes the same commands as driver.cpp, and a few more.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Boneless_PREFIX;

static class Driver
{
    const BindingFlags hidden = BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    static void Send(object target, string message) => target.GetType().GetMethod(message, hidden).Invoke(target, null);

    static void Print(IEnumerable<float> numbers) => Console.WriteLine("[" + string.Join(",", numbers.Select(each => each.ToString("R"))) + "]");

    static float[] Numbers(Vector3 v) => new[] { v.x, v.y, v.z };

    static void Main(string[] commands)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var text = new TextAsset { text = File.ReadAllText(commands[0]) };
        int[] layers = Enumerable.Range(0, int.Parse(commands[1])).ToArray();
        var player = new PREFIX_Player { manifest = text, layers = layers, renderers = layers.Select(layer => new MeshRenderer()).ToArray() };
        Send(player, "OnEnable");
        typeof(Clock).GetMethod("Start", hidden).Invoke(null, null);
        player.ClipEvent += name => Console.WriteLine($"\"{name}\"");
        foreach (string[] words in commands.Skip(2).Select(command => command.Split(' ')))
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
                    Print(new[] { "Play", "Previous", "Trigger", "Hidden" }.SelectMany(name => block["_Boneless" + name]).Take(14)
                        .Concat(Enumerable.Range(0, block.Count - 4).Select(index => block["_BonelessParameter" + index][0])));
                    break;
                case "crowd":
                    var crowd = new PREFIX_Crowd { manifest = text, startCount = 0 };
                    crowd.pieces = Enumerable.Range(0, 2).Select(lod => new PREFIX_Crowd.Piece { mesh = new Mesh { name = $"{lod}" }, materials = new Material[1], lod = lod }).ToArray();
                    foreach (int index in Enumerable.Range(0, (int)(number(1) + number(2))))
                        crowd.Add(Matrix4x4.Translate(new Vector3(index < number(1) ? 1 : 1000, 0, 0)));
                    Send(crowd, "LateUpdate");
                    Print(Graphics.Recorded);
                    break;
                default: throw new ArgumentException(words[0]);
            }
        }
    }
}
