// Written by Boneless; exporting again replaces it.
namespace Boneless_{{PREFIX}}
{
    // In here, these come before a project's own global Path, Action or Time.
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    // These mirror the manifest, whose keys JsonUtility matches by name.
    [Serializable] public class ClipEvent { public string name; public float time; }
    [Serializable] public class Clip { public string name, loop; public int number, first_frame, frames; public float duration, period; public bool stepped; public float[] knots; public ClipEvent[] events; }
    [Serializable] public class Socket { public string name; public float[] positions, rotations, rest_position, rest_rotation; public SocketMotion[] motions; }
    [Serializable] public class Parameter { public string name; public float min, max, @default; }
    [Serializable] public class Cover { public string layer; public int[] zones; }
    [Serializable] public class Layer { public string name; public Cover[] hides = { }; }
    [Serializable] public class Variation { public float scale; }
    [Serializable] public class Paint { public Variation variation = new Variation(); public Parameter[] parameters = { }; public Layer[] layers = { }; public Clip[] triggers = { }; }
    [Serializable] public class Box { public float[] min, max; }
    [Serializable] public class TextureFile { public string file; public int width, height; }
    [Serializable] public class MeshFile { public string file; public int layer, lod; public int[] materials; }

    [Serializable]
    public class MaterialFile
    {
        public string name, id, alpha, base_color_map, normal_map, metallic_roughness_map, occlusion_map, emissive_map;
        public float[] base_color, emissive, uv_transform;
        public float metallic, roughness, normal_scale, occlusion_strength, alpha_cutoff;
        public int layer;
        public bool two_sided, unlit;
        public Samplings sampling;
    }

    [Serializable] public class Samplings { public Sampling base_color_map, normal_map, metallic_roughness_map, occlusion_map, emissive_map; }
    [Serializable] public class Sampling { public string wrap_u, wrap_v; public bool nearest, mipmaps; }

    [Serializable]
    public class Manifest
    {
        public string mode, encoding;
        public Box bounds;
        public TextureFile texture;
        public MeshFile[] meshes;
        public MaterialFile[] materials;
        public Clip[] clips;
        public Paint paint;
        public Socket[] sockets;
        public float[] root_motion;

        static readonly Dictionary<string, Manifest> parsed = new Dictionary<string, Manifest>();
        static TextAsset lastAsset;
        static Manifest last;

        public static Manifest Of(TextAsset asset)
        {
            if (asset == lastAsset && Application.isPlaying) return last;
            string text = asset.text;
            if (!parsed.TryGetValue(text, out last))
            {
                last = parsed[text] = JsonUtility.FromJson<Manifest>(text);
                last.paint = last.paint ?? new Paint();
            }
            lastAsset = asset;
            return last;
        }

        /// <summary>The manifest is right-handed, and Unity's X runs the other way.</summary>
        public static Vector3 VectorAt(float[] numbers, int index) => new Vector3(-numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]);

        public static Quaternion RotationAt(float[] numbers, int index) =>
            new Quaternion(numbers[4 * index], -numbers[4 * index + 1], -numbers[4 * index + 2], numbers[4 * index + 3]);

        /// <summary>Over all frames and driver extremes.</summary>
        public Bounds LocalBounds()
        {
            var result = new Bounds(VectorAt(bounds.min, 0), Vector3.zero);
            result.Encapsulate(VectorAt(bounds.max, 0));
            return result;
        }
    }

    /// <summary>What one instance plays. The shader does the rest, so an instance costs nothing between calls.</summary>
    public class Instance
    {
        public readonly Manifest Manifest;
        public Vector4 PlayValues, PreviousValues, TriggerValues;
        public readonly float[] Parameters;
        /// <summary>How far each parameter moved in the frame StepFrame. Only that frame's motion vectors read it, so it needs no clearing.</summary>
        public readonly float[] Steps;
        public float StepFrame;
        /// <summary>A bit for each hidden zone, for each layer.</summary>
        public readonly uint[] Masks;
        public event Action Changed;
        /// <summary>Tells where it stands in the world, from which its variations follow if it has no seed.</summary>
        public Func<Vector3> Place = () => Vector3.zero;
        float playingSince;

        public static float Now => Application.isPlaying ? Time.time : 0;

        public Instance(Manifest manifest)
        {
            Manifest = manifest;
            Parameters = Array.ConvertAll(manifest.paint.parameters, parameter => parameter.@default);
            Steps = new float[Parameters.Length];
            Masks = new uint[Math.Max(manifest.paint.layers.Length, 1)];
            Play(manifest.clips[0].name);
            Wear(Array.ConvertAll(manifest.paint.layers, layer => layer.name));
        }

        static T Named<T>(T[] things, Func<T, string> nameOf, string name) where T : class =>
            Array.Find(things, thing => nameOf(thing) == name) ?? throw new ArgumentException($"Boneless: there is no {typeof(T).Name} \"{name}\".");

        static Vector4 Started(Clip clip, float speed, float offset, float fourth) => new Vector4(clip.number, speed == 0 ? offset : Now - offset / speed, speed, fourth);

        /// <summary>The offset is the time in the clip to start from. A speed of 0 holds it.</summary>
        public void Play(string clip, float speed = 1, float offset = 0) => CrossFade(clip, 0, speed, offset);

        public void CrossFade(string clip, float seconds, float speed = 1, float offset = 0)
        {
            Vector4 next = Started(Named(Manifest.clips, each => each.name, clip), speed, offset, seconds > 0 ? Now : 1);
            PreviousValues = seconds > 0 ? PlayValues : next;
            PreviousValues.w = Math.Max(seconds, 0);
            PlayValues = next;
            playingSince = Now;
            Changed?.Invoke();
        }

        /// <summary>Plays a clip of the parts once: over the baked clip, if there is one. Any other clip plays as with Play.</summary>
        public void Trigger(string clip, float speed = 1)
        {
            Clip found = Array.Find(Manifest.paint.triggers, each => each.name == clip);
            if (found == null) Play(clip, speed);
            else TriggerValues = Started(found, speed, 0, TriggerValues.w);
            Changed?.Invoke();
        }

        public void SetParameter(string name, float value)
        {
            int index = Array.IndexOf(Manifest.paint.parameters, Named(Manifest.paint.parameters, each => each.name, name));
            if (StepFrame != Clock.Frame) Array.Clear(Steps, 0, Steps.Length);
            StepFrame = Clock.Frame;
            Steps[index] += value - Parameters[index];
            Parameters[index] = value;
            Changed?.Invoke();
        }

        /// <summary>From 1 to 16777215, so that variations stay the same when it moves; or 0 to go by its place.</summary>
        public void SetSeed(int seed)
        {
            TriggerValues.w = seed;
            Changed?.Invoke();
        }

        /// <summary>Shows these garments alone, and hides what they cover.</summary>
        public void Wear(params string[] garments)
        {
            Layer[] layers = Manifest.paint.layers;
            Layer[] worn = Array.ConvertAll(garments, name => Named(layers, each => each.name, name));
            for (int layer = 0; layer < layers.Length; layer++)
            {
                Masks[layer] = layer == 0 || Array.IndexOf(worn, layers[layer]) >= 0 ? 0 : uint.MaxValue;
                foreach (Layer garment in worn)
                    foreach (Cover cover in garment.hides)
                        foreach (int zone in cover.zones)
                            Masks[layer] |= cover.layer == layers[layer].name ? 1u << zone : 0;
            }
            Changed?.Invoke();
        }

        /// <summary>A float holds 24 bits, so a mask travels as two halves.</summary>
        public Vector4 HiddenValues(int layer) => new Vector4(Masks[layer] & 0xFFFF, Masks[layer] >> 16, 0, 0);

        Clip ClipOf(Vector4 play) => Array.Find(Manifest.clips, clip => clip.number == (int)play.x);

        static float Elapsed(Vector4 play, float time) => play.z == 0 ? play.y : (time - play.y) * play.z;

        /// <summary>The frame within a clip, with its fraction. Frames lie evenly from each knot to the next.</summary>
        static float FrameAt(Clip clip, float seconds)
        {
            float[] knots = clip.knots;
            if (knots == null || knots.Length == 0) return seconds / clip.duration * (clip.frames - 1);
            int at = 0;
            while (at + 4 < knots.Length && knots[at + 2] <= seconds) at += 2;
            float share = (seconds - knots[at]) / Math.Max(knots[at + 2] - knots[at], 1e-9f);
            return knots[at + 1] + (knots[at + 3] - knots[at + 1]) * Mathf.Clamp(share, 0, 1);
        }

        /// <summary>How far the shader is between the two frames that it blends.</summary>
        float FramesOf(Vector4 play, out int first, out int second)
        {
            Clip clip = ClipOf(play);
            float elapsed = Elapsed(play, Now);
            float seconds = Mathf.Clamp(elapsed, 0, clip.duration);
            if (play.z != 0 && clip.duration > 0 && clip.loop != "once")
                seconds = clip.loop == "loop" ? Mathf.Repeat(elapsed, clip.period) : Mathf.PingPong(elapsed, clip.duration);
            int last = clip.first_frame + clip.frames - 1;
            bool isPastEnd = seconds >= clip.duration;
            float frame = isPastEnd ? last : clip.first_frame + FrameAt(clip, seconds);
            first = Math.Min((int)(frame + 0.001f), last);
            second = isPastEnd ? clip.first_frame : Math.Min(first + 1, last);
            if (clip.stepped) return 0;
            return isPastEnd ? (seconds - clip.duration) / Math.Max(clip.period - clip.duration, 1e-9f) : Math.Max(frame - first, 0);
        }

        Pose SocketAt(Socket socket, Vector4 play)
        {
            float amount = FramesOf(play, out int first, out int second);
            return new Pose(Vector3.Lerp(Manifest.VectorAt(socket.positions, first), Manifest.VectorAt(socket.positions, second), amount),
                            Quaternion.Slerp(Manifest.RotationAt(socket.rotations, first), Manifest.RotationAt(socket.rotations, second), amount));
        }

        /// <summary>In the instance's own space.</summary>
        public Pose SocketPose(string name)
        {
            Socket socket = Named(Manifest.sockets, each => each.name, name);
            Pose before = SocketAt(socket, PreviousValues), now = SocketAt(socket, PlayValues);
            float weight = PreviousValues.w > 0 ? Mathf.Clamp((Now - PlayValues.w) / PreviousValues.w, 0, 1) : 1;
            var pose = new Pose(Vector3.Lerp(before.position, now.position, weight), Quaternion.Slerp(before.rotation, now.rotation, weight));

            bool isCarried = Manifest.mode != "parts";
            Func<Vector4, float, Vector4> cue = (play, share) => new Vector4(play.x, play.y, play.z, share);
            var parts = new SocketParts
            {
                Time = Now,
                Seed = TriggerValues.w > 0 ? (uint)TriggerValues.w : SocketParts.SeedOf(Place()),
                Parameters = Parameters,
                Cues = isCarried ? new[] { cue(TriggerValues, 1) } : new[] { cue(PreviousValues, 1 - weight), cue(PlayValues, weight) },
            };
            pose = parts.Moved(socket, pose, isCarried);
            pose.position *= 1 + Manifest.paint.variation.scale * parts.Random(0);
            return pose;
        }

        /// <summary>How far the current clip has travelled since its start, over all its loops.</summary>
        public Vector3 RootMotion()
        {
            float[] track = Manifest.root_motion;
            if (track == null || track.Length == 0) return Vector3.zero;
            Clip clip = ClipOf(PlayValues);
            float amount = FramesOf(PlayValues, out int first, out int second);
            if (PlayValues.z == 0 || clip.duration <= 0 || clip.loop != "loop")
                return Vector3.Lerp(Manifest.VectorAt(track, first), Manifest.VectorAt(track, second), amount);
            Vector3 lap = Manifest.VectorAt(track, clip.first_frame + clip.frames - 1) * (clip.period / clip.duration);
            return Vector3.Lerp(Manifest.VectorAt(track, first), second < first ? lap : Manifest.VectorAt(track, second), amount) +
                   lap * Mathf.Floor(Elapsed(PlayValues, Now) / clip.period);
        }

        /// <summary>Reports each event that the current clip passes from one time, inclusive, to another.</summary>
        public void VisitEvents(float fromTime, float toTime, Action<string> visit)
        {
            Clip clip = ClipOf(PlayValues);
            // A clip that began within the span has not passed what lies before its offset.
            float from = Elapsed(PlayValues, Math.Max(fromTime, playingSince)), to = Elapsed(PlayValues, toTime);
            float sign = to < from ? -1 : 1;
            float cycle = clip.loop == "loop" ? clip.period : 2 * clip.duration;
            Func<float, int> passes = at => clip.loop == "once" || cycle <= 0
                ? (sign * from <= sign * at && sign * at < sign * to ? 1 : 0)
                : Mathf.CeilToInt(sign * (to - at) / cycle) - Mathf.CeilToInt(sign * (from - at) / cycle);
            foreach (ClipEvent each in clip.events)
            {
                bool comesTwice = clip.loop == "ping-pong" && each.time > 0 && each.time < clip.duration;
                int count = each.time > clip.duration + 1e-4f ? 0 : passes(each.time) + (comesTwice ? passes(cycle - each.time) : 0);
                for (; count > 0; count--) visit(each.name);
            }
        }
    }

    /// <summary>Gives every shader the time once a frame, and wakes whoever listens for events.</summary>
    public static class Clock
    {
        /// <summary>With the last frame's time and this one's.</summary>
        public static event Action<float, float> Ticked;
        static float last;

        /// <summary>It wraps where a float runs out of whole numbers.</summary>
        public static float Frame => Time.frameCount & 0xFFFFFF;

        [RuntimeInitializeOnLoadMethod]
        static void Start()
        {
            last = Instance.Now;
            Application.onBeforeRender -= Tick;
            Application.onBeforeRender += Tick;
        }

        static void Tick()
        {
            float before = last;
            last = Instance.Now;
            Shader.SetGlobalVector("_BonelessTime", new Vector4(last, before, Frame, 0));
            Ticked?.Invoke(before, last);
        }
    }
}
