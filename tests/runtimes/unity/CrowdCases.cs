using System;
using System.Collections.Generic;
using System.Linq;
using Boneless;
using UnityEngine;
using static Stage;

static class CrowdCases
{
    /// <summary>It looks along Z from the origin, and at a depth of 500 m a pixel is a metre.</summary>
    static Camera AddCamera() => Camera.main = new GameObject("camera").AddComponent<Camera>();

    static Matrix4x4 At(float x, float z, float scale = 1) => Matrix4x4.TRS(new Vector3(x, 0, z), Quaternion.identity, Vector3.one * scale);

    /// <summary>Each draw of a first material in the next frame, as its LOD and its number of instances.</summary>
    static IEnumerable<string> Batches()
    {
        Game.Frame();
        return Graphics.Draws.Where(draw => draw.Slot == 0).Select(draw => $"lod{(draw.Mesh.name.Contains("lod1") ? 1 : 0)}x{draw.Count}");
    }

    static IEnumerable<float> PoseRows() =>
        Graphics.Draws.Where(draw => draw.Slot == 0).SelectMany(draw => Enumerable.Range(0, draw.Count).Select(at => draw.Parameters.matProps.Numbers["_BonelessHidden"][4 * at + 2] - 1));

    public static void WithoutAPixelErrorItDrawsBatchesByDistance()
    {
        BonelessCrowd crowd = Spawn<BonelessCrowd>("axolotl");
        AddCamera();
        crowd.pixelError = 0;
        for (int index = 0; index < 607; index++) crowd.Add(At(0, index < 600 ? 14 : 16));
        Same("lod0x500 lod0x100 lod1x7", Batches());
    }

    public static void PicksTheCoarsestLodWithinThePixelError()
    {
        BonelessCrowd crowd = Spawn<BonelessCrowd>("axolotl");
        Camera camera = AddCamera();
        Bounds bounds = crowd.asset.Data.LocalBounds();
        float error = crowd.asset.Data.meshes[1].error, edge = 500 * error + bounds.extents.magnitude - bounds.center.z;
        foreach (Matrix4x4 place in new[] { At(0, 0.99f * edge), At(0, 1.01f * edge), At(0, 1.98f * edge, 2) }) crowd.Add(place);
        Same("lod0x2 lod1x1", Batches());
        crowd.pixelError = 1.2f;
        Same("lod1x3", Batches());
        camera.pixelHeight *= 2;
        Same("lod0x3", Batches());
        camera.orthographic = true;
        camera.orthographicSize = 1000 * error;
        Same("lod1x2 lod0x1", Batches());
    }

    public static void LeavesOutWhatTheCameraCannotSee()
    {
        BonelessCrowd crowd = Spawn<BonelessCrowd>("limb");
        Camera camera = AddCamera();
        foreach (Matrix4x4 place in new[] { At(0, 50), At(62, 50), At(100, 50), At(0, -50) }) crowd.Add(place);
        Func<IEnumerable<string>> drawn = () =>
        {
            Game.Frame();
            return Graphics.Draws.SelectMany(draw => Enumerable.Range(0, draw.Count).Select(at => $"{draw.Place(at).x},{draw.Place(at).z}"));
        };
        Same("0,50 62,50", drawn());
        crowd.shadowMargin = 0;
        Same("0,50", drawn());
        camera.transform.rotation = Quaternion.AngleAxis(180, Vector3.up);
        Same("0,-50", drawn());
        crowd.cull = false;
        Near(4, drawn().Count());
        Bounds all = Graphics.Draws[0].Parameters.worldBounds, own = crowd.asset.Data.LocalBounds();
        Near(100 + own.center.x + own.extents.magnitude, all.max.x);
        Near(-50 + own.center.z - own.extents.magnitude, all.min.z);
    }

    public static void DrawsEachLookWithItsOwnMesh()
    {
        BonelessCrowd crowd = Spawn<BonelessCrowd>("looks");
        for (int index = 0; index < 6; index++) crowd.Add(At(index, 0));
        foreach (int index in new[] { 1, 2 }) crowd[index].Show("box0", "box1");
        crowd[5].Show();
        Game.Frame();
        Same("12x3 24x2", Graphics.Draws.Select(draw => $"{draw.Mesh.GetIndexCount(0) / 3}x{draw.Count}"));
    }

    public static void PosesWhatMixesOrHasManyVertices()
    {
        BonelessCrowd crowd = Spawn<BonelessCrowd>("limb");
        crowd.asset.Data.meshes[0].vertices = 16;
        for (int index = 0; index < 3; index++) crowd.Add(At(index, 0));
        crowd[1].CrossFade("bend", 1);
        crowd[2].Blend("slow", "quick", 0.5f);
        FrameAt(0.5f);
        Same("-1 0 1", PoseRows());
        Same("1 0 1 0 0 0 1 1", PlayerCases.RecordOf(0).Take(8));
        Check(Graphics.Draws[0].Parameters.matProps.Textures["_BonelessPoses"] == Graphics.Blits[0].Key, "the draw reads the pass");
        FrameAt(1);
        Same("-1 -1 0", PoseRows());
        crowd.posingPass = false;
        FrameAt(2);
        Same("-1 -1 -1", PoseRows());
        UnityEngine.Object.Destroy(crowd.gameObject);

        // With room for 16, steady ones take half, and those that fade the rest.
        SystemInfo.maxTextureSize = 16;
        crowd = Spawn<BonelessCrowd>("axolotl");
        for (int index = 0; index < 19; index++) crowd.Add(At(0, 0)).CrossFade("Swim", index < 10 ? 0 : 1);
        FrameAt(2.5f);
        Same("0 1 2 3 4 5 6 7 -1 -1 8 9 10 11 12 13 14 15 -1", PoseRows());
    }

    public static void AFrameAllocatesNothing()
    {
        BonelessCrowd crowd = Spawn<BonelessCrowd>("axolotl");
        Camera camera = AddCamera();
        int events = 0;
        crowd.ClipEvent += (index, name) => events++;
        for (int index = 0; index < 700; index++) crowd.Add(At(0, 0));
        long before = 0;
        for (int frame = 0; frame < 20; frame++)
        {
            if (frame == 10) before = GC.GetAllocatedBytesForCurrentThread();
            Time.time = frame / 10f;
            camera.transform.position = new Vector3(0, 0, -frame % 2);
            for (int index = 0; index < crowd.Count; index++) crowd.Move(index, At(0, index - 50));
            crowd[100].Blend("Walk", "Swim", frame / 20f);
            Game.Frame();
        }
        Near(0, GC.GetAllocatedBytesForCurrentThread() - before);
        Check(events > 700 && Graphics.Draws.Count > 2 && Graphics.Blits.Count == 1, "the frames did their work");
    }

    public static void NextClipsStartBeforeTheFrameIsDrawnAndAListenerMayRemove()
    {
        BonelessCrowd crowd = Spawn<BonelessCrowd>("chained");
        for (int index = 0; index < 3; index++) crowd.Add(At(index, 0)).Play("once");
        var heard = new List<float>();
        crowd.ClipEvent += (index, name) =>
        {
            heard.Add(crowd[index].Place().x);
            if (heard.Count == 1) crowd.RemoveAt(index);
        };
        FrameAt(1.1f);
        Same("0 1 2", heard);
        Same("2 1 1 1 2 1 1 1", Graphics.Draws[0].Parameters.matProps.Numbers["_BonelessPlay"].Take(8));
    }

    public static void ARayFindsTheNearestInstanceAsItIsPlaced()
    {
        BonelessCrowd crowd = Spawn<BonelessCrowd>("limb");
        crowd.Add(At(0, 30));
        // Twice the size, and lying from x = 2 to x = -2.
        crowd.Add(Matrix4x4.TRS(new Vector3(2, 0.5f, 20), Quaternion.AngleAxis(90, new Vector3(0, 0, 1)), Vector3.one * 2));
        crowd.Add(At(0, -10));
        float radius = crowd.asset.Data.capsules[0].radius;
        Check(crowd.Raycast(new Vector3(1, 0.5f, 0), new Vector3(0, 0, 3), out BonelessHit hit) && hit.index == 1 && hit.capsule == "box0", "it hits the lying one");
        Near(20 - 2 * radius, hit.distance, 0.01f);
        Near(hit.distance, hit.point.z);
        Check(crowd.Raycast(new Vector3(0, 0.5f, 40), new Vector3(0, 0, -1), out hit) && hit.index == 0, "from behind, the other is nearer");
        Check(!crowd.Raycast(new Vector3(1, 0.5f, 0), new Vector3(0, 0, 1), out hit, 19) && !crowd.Raycast(Vector3.up, Vector3.zero, out hit), "short rays miss");
    }

    public static void TheMotionPassGetsTheLastFramesPlacesAndParameters()
    {
        BonelessCrowd crowd = Spawn<BonelessCrowd>("pistol");
        // X, the last frame's X, and the last frame's parameters.
        Action<string> draws = expected =>
        {
            Game.Frame();
            Graphics.Draw draw = Graphics.Draws[0];
            Same(expected, new[] { draw.Place(0).x, draw.Place(0, "prevObjectToWorld").x }.Concat(PlayerCases.ParametersBefore(draw.Parameters.matProps)));
        };
        crowd.Add(At(1, 0));
        draws("1 1 0 0 0");
        crowd.Move(0, At(2, 0));
        crowd.Move(0, At(3, 0));
        crowd[0].SetParameter("hammer", 1);
        draws("3 1 0 0 0");
        crowd.Move(0, At(4, 0));
        draws("4 3 0 1 0");
        draws("4 4 0 1 0");
    }

    public static void ACrowdNeedsOnlyAnAsset()
    {
        Drop("ruler");
        Spawn<BonelessCrowd>("limb", prefab => { prefab.asset = AssetIn("ruler"); prefab.startCount = 9; });
        Game.Frame();
        Same("Assets/ruler/ruler.fbx 9", new object[] { Graphics.Draws[0].Mesh.name, Graphics.Draws[0].Count });
    }
}
