// Imports an export and plays its prefab. It takes the same commands as stubs/driver.cpp.
using System;
using System.Collections.Generic;
using System.Linq;
using Boneless;
using UnityEngine;

static class Driver
{
    static void Print(IEnumerable<float> numbers) => Console.WriteLine("[" + string.Join(",", numbers.Select(each => each.ToString("R"))) + "]");

    static float[] Numbers(Vector3 v) => new[] { v.x, v.y, v.z };

    static void Obey(BonelessPlayer player, string[] words)
    {
        Func<int, float> number = index => float.Parse(words[index]);
        Func<int, Vector3> vector = index => new Vector3(number(index), number(index + 1), number(index + 2));
        switch (words[0])
        {
            case "time": Time.time = number(1); break;
            case "tick": Game.Frame(); break;
            case "play": player.CrossFade(words[1], number(2), number(3), number(4)); break;
            case "blend": player.Blend(words[1], words[2], number(3)); break;
            case "layer": player.SetLayer((int)number(1), words[2], number(3), words[4] == "-" ? "" : words[4], number(5) > 0, number(6), number(7), number(8)); break;
            case "unlayer": player.ClearLayer((int)number(1), number(2)); break;
            case "trigger": player.Trigger(words[1]); break;
            case "set": player.SetParameter(words[1], number(2)); break;
            case "seed": player.SetSeed((int)number(1)); break;
            case "wind": BonelessWind.Set(vector(1), number(4), number(5)); break;
            case "wear": player.Wear(words.Skip(1).ToArray()); break;
            case "root": Print(Numbers(player.RootMotion())); break;
            case "turn": Print(new[] { -player.RootTurn() / Mathf.Rad2Deg }); break;
            case "ray":
                Print(!player.Raycast(vector(1), vector(4), out BonelessHit hit) ? new float[0]
                      : new[] { Array.FindIndex(player.Instance.Manifest.capsules, capsule => capsule.name == hit.capsule), hit.distance });
                break;
            case "socket":
                Pose pose = player.SocketPose(words[1]);
                Print(Numbers(pose.position).Concat(new[] { pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w }));
                break;
            case "record":
                var values = player.renderers[Array.IndexOf(player.layers, (int)number(1))].Drawn.Numbers;
                Print(new[] { "Play", "Previous", "Trigger", "Hidden" }.SelectMany(name => values["_Boneless" + name]).Take(14)
                    .Concat(player.Instance.Parameters.Select((_, index) => values["_BonelessParameter" + index][0])));
                break;
            default: throw new NotSupportedException(words[0]);
        }
    }

    public static void Run(string key, IEnumerable<string> commands)
    {
        var player = Stage.Spawn<BonelessPlayer>(key);
        player.ClipEvent += name => Console.WriteLine($"\"{name}\"");
        foreach (string[] words in commands.Select(command => command.Split(' ')))
        {
            try { Obey(player, words.SkipWhile(word => word == "try").ToArray()); }
            catch (ArgumentException error) when (words[0] == "try" && error.Message.StartsWith("Boneless: ")) { }
        }
    }
}
