// A game that was written against an export from before the package. It opens the project, plays, and prints what it sees.
using System;
using System.Globalization;
using System.Linq;
using Boneless_worm;
using UnityEditor;
using UnityEngine;

static class OlderGame
{
    static void Print(params object[] values) => Console.WriteLine(string.Join(" ", values.Select(each => each is float number ? number.ToString("F3") : each)));

    /// <summary>Stands for the prefabs that such an export had built, with the fields that it saved in them.</summary>
    static GameObject OlderPrefab()
    {
        var text = AssetDatabase.LoadAssetAtPath<TextAsset>("Assets/worm/worm.boneless.json");
        var root = new GameObject("worm");
        var player = root.AddComponent<worm_Player>();
        player.manifest = text;
        player.renderers = new Renderer[] { root.AddComponent<MeshRenderer>() };
        player.layers = new[] { 0 };
        var crowd = root.AddComponent<worm_Crowd>();
        crowd.manifest = text;
        crowd.pieces = new[] { new worm_Crowd.Piece { mesh = new Mesh { Corners = new[] { new int[3] } }, materials = new Material[1], layer = 0, lod = 0 } };
        return root;
    }

    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        Project.Open();
        Game.Play();
        Func<string, GameObject> spawn = name => UnityEngine.Object.Instantiate(AssetDatabase.LoadAssetAtPath<GameObject>($"Assets/worm/{name}.prefab") ?? OlderPrefab());
        worm_Player player = spawn("worm").GetComponent<worm_Player>();
        foreach (worm_Crowd unused in player.gameObject.GetComponentsInChildren<worm_Crowd>()) unused.startCount = 0;
        worm_Crowd crowd = spawn("worm Crowd").GetComponent<worm_Crowd>();
        crowd.startCount = 2;
        crowd.lodDistance = 1000;

        Instance instance = player.Instance;
        Manifest manifest = instance.Manifest;
        foreach (Clip clip in manifest.clips)
            foreach (ClipEvent each in clip.events) Print(clip.name, each.name, each.time);
        Socket socket = Manifest.Of(player.manifest).sockets[0];
        Print(socket.name, Manifest.VectorAt(socket.positions, 0).x, manifest.paint.layers.Length, new Instance(manifest).PlayValues.z);
        Print(new Instance(JsonUtility.FromJson<Manifest>(player.manifest.text)).SocketPose("tip").position.y);

        player.ClipEvent += name => Print("player", name);
        crowd.ClipEvent += (index, name) => Print("crowd", index, name);
        Clock.Ticked += (before, now) => Print("tick", before, now, Clock.Frame, Instance.Now);
        instance.Changed += () => Print("changed");
        Instance member = crowd.Add(Matrix4x4.Translate(Vector3.one));
        member.Play("bow", 1, 0);
        Print(crowd[0] == member, crowd[0].Manifest == manifest);
        instance.SetSeed(3);
        Time.time = 0.05f;
        Game.Frame();
        Print(instance.RootMotion().magnitude);
        instance.CrossFade("bow", 0.1f, speed: 1, offset: 0);
        Print(player.renderers[0].Drawn.Numbers["_BonelessPlay"].Concat(player.renderers[0].Drawn.Numbers["_BonelessPrevious"]).Cast<object>().ToArray());
        Time.time = 0.125f;
        Game.Frame();
        Time.time = 0.25f;
        Game.Frame();
        Print(instance.SocketPose("tip").position.y, crowd.Count, Graphics.Draws.Where(draw => draw.Slot == 0).Sum(draw => draw.Count));
        Print(Debug.Errors.Cast<object>().ToArray());
    }
}
