using System;
using System.Collections.Generic;
using System.Linq;
using Boneless;
using Unity.Entities;
using Unity.Rendering;
using UnityEngine;
using UnityEngine.Rendering;
using static Stage;

static class PlayerCases
{
    static int PoseRowOf(BonelessPlayer player) => (int)player.renderers[0].Drawn.Numbers["_BonelessHidden"][2] - 1;

    /// <summary>What the posing pass read for a row in the last frame.</summary>
    public static IEnumerable<float> RecordOf(int row) =>
        ((Texture2D)Graphics.Blits.Single().Value.Textures["_BonelessRecords"]).Texels.Skip(7 * row).Take(7).SelectMany(v => new[] { v.x, v.y, v.z, v.w });

    /// <summary>Each parameter as the motion pass works it out for the frame before the one just drawn.</summary>
    public static IEnumerable<float> ParametersBefore(Values values) => Enumerable.Range(0, 3).Select(index => values.Numbers["_BonelessParameter" + index][0] -
        (values.Numbers["_BonelessStepFrame"][0] == Shader.Recorded.z ? values.Numbers["_BonelessStep" + index][0] : 0));

    public static void OneClassPlaysEveryExport()
    {
        string[] keys = { "pistol", "arm", "outfit", "skeletal", "axolotl", "awkward", "mapped", "ruler", "limb", "stacked" };
        foreach (string key in keys) Drop(key);
        foreach (BonelessPlayer enemy in keys.Select(key => Spawn<BonelessPlayer>(key)))
        {
            Clip clip = enemy.asset.Data.clips.Last();
            enemy.Play(clip.name, 2, 1);
            foreach (Renderer each in enemy.renderers) Same($"{clip.number} -0.5 2 1", each.Drawn.Numbers["_BonelessPlay"]);
        }
    }

    public static void UnderAnSrpEachPlayerHasItsOwnMaterialsAndNoBlock()
    {
        BonelessPlayer first = Spawn<BonelessPlayer>("axolotl"), second = Spawn<BonelessPlayer>("axolotl");
        first.Play("Swim");
        Material own = first.renderers[0].sharedMaterials[1];
        Check(first.renderers.All(each => each.Block == null), "no renderer has a block");
        Same("2 0", new[] { own, second.renderers[0].sharedMaterials[1] }.Select(each => each.Numbers["_BonelessPlay"][0]));
        Check(!PrefabIn("axolotl").renderers[0].sharedMaterials[1].Numbers.ContainsKey("_BonelessPlay"), "the shared material is untouched");
        UnityEngine.Object.Destroy(first.gameObject);
        Check(own.IsDestroyed && !second.renderers[0].sharedMaterials[1].IsDestroyed, "copies go with their player");
    }

    public static void ElsewhereAPlayerUsesAPropertyBlock()
    {
        Drop("axolotl");
        BonelessPlayer prefab = PrefabIn("axolotl");
        prefab.CrossFade("Swim", 1);
        Check(prefab.renderers[0].Block != null && PoseRowOf(prefab) < 0, "edit mode makes no copies");
        GraphicsSettings.currentRenderPipeline = null;
        BonelessPlayer player = Spawn<BonelessPlayer>("axolotl");
        Check(player.renderers[0].sharedMaterials[0] == prefab.renderers[0].sharedMaterials[0], "materials are shared");
        player.CrossFade("Swim", 1);
        Near(1, player.renderers[0].Block.Textures.Count);
        FrameAt(1);
        Near(0, player.renderers[0].Block.Textures.Count);
    }

    public static void APlayerIsPosedOnlyWhileItMixes()
    {
        BonelessPlayer[] players = Enumerable.Range(0, 20).Select(_ => Spawn<BonelessPlayer>("limb")).ToArray();
        FrameAt(1);
        Near(0, Graphics.Blits.Count);
        players[0].CrossFade("bend", 2);
        players[0].SetLayer(1, "raise", 0.5f, "box1", true, 0.25f, 2, 1);
        FrameAt(1);
        // These make the pass's textures grow.
        foreach (BonelessPlayer each in players.Skip(1)) each.CrossFade("lean", 1);
        FrameAt(1.5f);
        Same("1 1 1 1 0 0 1 2 0 0 0 0 0 0 0 0 4 0.5 2 1 0 0.5 1 0.25 0 0 1 2", RecordOf(PoseRowOf(players[0])));
        Same("2 1 1 1", RecordOf(PoseRowOf(players[19])).Take(4));
        RenderTexture poses = Graphics.Blits[0].Key;
        Check(players.All(each => each.renderers[0].Drawn.Textures["_BonelessPoses"] == poses) && poses.height >= 20 && RenderTexture.active == null, "all read the pass");
        Near(6 * players[0].asset.Data.layout.elements, poses.width);
        FrameAt(4);
        Near(1, players.Count(each => PoseRowOf(each) >= 0));
        players[0].ClearLayer(1, 1);
        FrameAt(5);
        Check(PoseRowOf(players[0]) < 0 && Graphics.Blits.Count == 0, "the pass rests");
    }

    public static void WithoutThePassAFadeIsStraightAndALayerDoesNothing()
    {
        BonelessPlayer player = Spawn<BonelessPlayer>("limb", prefab => prefab.posingPass = false);
        player.CrossFade("both", 2);
        player.SetLayer(0, "lean");
        FrameAt(1);
        Check(PoseRowOf(player) < 0 && Graphics.Blits.Count == 0, "nothing is posed");
        Near(0, Vector3.Distance(player.SocketPose("tip").position, new Vector3(0.5f, 0.5f, 0)));
    }

    public static void ShowLeavesHiddenObjectsOutOfTheMesh()
    {
        BonelessPlayer first = Spawn<BonelessPlayer>("looks"), second = Spawn<BonelessPlayer>("looks");
        int set = first.asset.Data.objects.uv_set;
        Func<BonelessPlayer, Mesh> meshOf = player => Looks.MeshOf(player.renderers[0]);
        Func<BonelessPlayer, IEnumerable<string>> drawn = player =>
            meshOf(player).Corners.SelectMany(slot => slot).GroupBy(corner => meshOf(player).Uvs[set][corner].x).Select(same => $"{same.Key}x{same.Count() / 3}");
        Same("0x12", drawn(PrefabIn("looks")));
        Same("0x12", drawn(first));
        first.Show("top");
        second.Show("box1");
        Same("1x12", drawn(first));
        Check(meshOf(first) == meshOf(second), "a look has one mesh");
        try { first.Show("box0", "hat"); } catch (ArgumentException error) { Debug.LogError(error.Message); }
        TakeError("no object \"hat\". The export has: box0, box1.");
        Same("1x12", drawn(first));
        first.Show("box0", "top");
        Check(meshOf(first) == first.asset.pieces[0].mesh, "showing all needs no copy");
    }

    public static void EventsComeOnceThroughNextClipsBlendsAndLayers()
    {
        BonelessPlayer player = Spawn<BonelessPlayer>("chained");
        int count = 0;
        player.ClipEvent += name => count++;
        player.Play("once");
        FrameAt(1.3f);
        Near(2, count);
        player.Play("loop");
        // Each of 3 laps passes one event, though the blend starts anew in every frame.
        for (int frame = 1; frame <= 100; frame++)
        {
            Time.time = 1.3f + 0.03f * frame;
            player.Blend("loop", "stepped", frame / 100f);
            Game.Frame();
        }
        Near(5, count);

        player = Spawn<BonelessPlayer>("axolotl");
        var names = new List<string>();
        player.ClipEvent += names.Add;
        player.Play("Idle");
        player.SetLayer(0, "Walk");
        FrameAt(4.55f);
        player.ClearLayer(0);
        FrameAt(6);
        Same("left", names);
    }

    public static void AnEventAtTheVeryEndComesBeforeTheNextClip()
    {
        BonelessPlayer player = Spawn<BonelessPlayer>("looks");
        var names = new List<string>();
        player.ClipEvent += names.Add;
        player.Play("raise");
        foreach (float time in new[] { 0.5f, 1, 1.5f }) FrameAt(time);
        Same("raised", names);
        Same("0 1 1 1", player.renderers[0].Drawn.Numbers["_BonelessPlay"]);
    }

    public static void ANextClipNeedsNoListener()
    {
        BonelessPlayer player = Spawn<BonelessPlayer>("chained");
        player.Play("leap", 2);
        FrameAt(0.75f);
        Same("0 0.5 1 0.5", player.renderers[0].Drawn.Numbers["_BonelessPlay"]);
    }

    public static void SetsTheBoundsAndPlaysOnWhenARendererHasBeenDeleted()
    {
        BonelessPlayer player = Spawn<BonelessPlayer>("outfit");
        Box box = player.asset.Data.bounds;
        Near(0, Vector3.Distance(player.renderers[0].localBounds.min, new Vector3(-box.max[0], box.min[1], box.min[2])));
        player.renderers[1] = null;
        player.SetSeed(5);
        Near(5, player.renderers[0].Drawn.Numbers["_BonelessTrigger"][3]);
    }

    public static void TheMotionPassGetsTheLastFramesParameters()
    {
        BonelessPlayer player = Spawn<BonelessPlayer>("pistol");
        player.SetParameter("hammer", 0.5f);
        Game.Frame();
        player.SetParameter("hammer", 0.75f);
        player.SetParameter("hammer", 1);
        Game.Frame();
        Same("0 0.5 0", ParametersBefore(player.renderers[0].Drawn));
        Game.Frame();
        Same("0 1 0", ParametersBefore(player.renderers[0].Drawn));
    }

    public static void AnEntityGetsWhatAPlayersMaterialHas()
    {
        BonelessPlayer player = Spawn<BonelessPlayer>("pistol");
        player.CrossFade("fire", 0.5f);
        player.SetParameter("hammer", 0.75f);
        player.SetSeed(9);
        var entity = new Entity { Components = new List<object>() };
        new EntityManager().SetBoneless(entity, player.Instance);
        Near(8, entity.Components.Count);
        foreach (object component in entity.Components.Where(each => !(each is RenderBounds)))
        {
            string name = ((MaterialPropertyAttribute)component.GetType().GetCustomAttributes(false)[0]).Name;
            object value = component.GetType().GetField("Value").GetValue(component);
            Same(string.Join(" ", player.renderers[0].Drawn.Numbers[name]),
                 value is Unity.Mathematics.float4 f ? new[] { f.Vector.x, f.Vector.y, f.Vector.z, f.Vector.w } : new[] { (float)value });
        }
    }
}
