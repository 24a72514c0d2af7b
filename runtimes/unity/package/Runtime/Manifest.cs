namespace Boneless
{
    // In here, these come before a project's own global Path, Action or Time.
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    // These mirror the manifest, whose keys JsonUtility matches by name.
    [Serializable] public class ClipEvent { public string name; public float time; }
    [Serializable] public class Parameter { public string name; public float min, max, @default; }
    [Serializable] public class Cover { public string layer; public int[] zones; }
    [Serializable] public class Layer { public string name; public Cover[] hides = { }; }
    [Serializable] public class Variation { public float scale; }
    [Serializable] public class Paint { public Variation variation = new Variation(); public Parameter[] parameters = { }; public Layer[] layers = { }; public Clip[] triggers = { }; }
    [Serializable] public class Box { public float[] min, max; }
    [Serializable] public class TextureFile { public string file, checksum; public int width, height; }
    [Serializable] public class MeshFile { public string file; public int layer, lod, vertices; public float error; public int[] materials; }
    [Serializable] public class JointTrack { public string name; public int parent, end; public float[] positions, rotations; }
    [Serializable] public class HitCapsule { public string name; public int joint; public float[] from, to; public float radius; }
    [Serializable] public class NamedLook { public string name; public int[] objects; }
    [Serializable] public class ObjectSet { public int uv_set; public string[] names = { }; public int[] shown = { }; public NamedLook[] looks = { }; }
    [Serializable] public class SharedShader { public string kind; public float[] table; public bool poses; }
    [Serializable] public class TextureLayout { public int elements; }

    [Serializable]
    public class Clip
    {
        public string name, loop;
        public int number, first_frame, frames, next = -1;
        public float duration, period, next_fade;
        public bool stepped;
        public float[] knots;
        public ClipEvent[] events;
    }

    [Serializable]
    public class Socket
    {
        public string name;
        public int joint = -1;
        public float[] positions, rotations, rest_position, rest_rotation;
        public SocketMotion[] motions;
    }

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
        public string name, prefix, mode, encoding;
        public Box bounds;
        public TextureFile texture;
        public TextureLayout layout;
        public SharedShader shader;
        public MeshFile[] meshes;
        public MaterialFile[] materials;
        public Clip[] clips;
        public Paint paint;
        public ObjectSet objects;
        public JointTrack[] joints;
        public HitCapsule[] capsules;
        public Socket[] sockets;
        public float[] root_motion, root_turn;

        static readonly Dictionary<string, Manifest> parsed = new Dictionary<string, Manifest>();
        static readonly Dictionary<TextAsset, Manifest> playing = new Dictionary<TextAsset, Manifest>();

        /// <summary>The JSON that it was read from.</summary>
        public string Text { get; private set; }

        public static Manifest Of(TextAsset asset)
        {
            // Reading an asset's text copies it, but outside Play mode an import may have changed it.
            if (!Application.isPlaying || !playing.TryGetValue(asset, out Manifest manifest)) manifest = playing[asset] = Parse(asset.text);
            return manifest;
        }

        public static Manifest Parse(string text)
        {
            if (parsed.TryGetValue(text, out Manifest manifest)) return manifest;
            manifest = parsed[text] = JsonUtility.FromJson<Manifest>(text);
            manifest.Text = text;
            manifest.shader = manifest.shader ?? new SharedShader();
            manifest.paint = manifest.paint ?? new Paint();
            manifest.objects = manifest.objects ?? new ObjectSet();
            manifest.joints = manifest.joints ?? new JointTrack[0];
            manifest.capsules = manifest.capsules ?? new HitCapsule[0];
            manifest.sockets = manifest.sockets ?? new Socket[0];
            return manifest;
        }

        // Statics outlive Play mode where the editor skips the domain reload.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void Forget() => playing.Clear();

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

        /// <summary>For each LOD, the most that any of its meshes strays, in metres. It never falls from one LOD to the next.</summary>
        public float[] LodErrors()
        {
            int count = 0;
            foreach (MeshFile mesh in meshes) count = Math.Max(count, mesh.lod + 1);
            var errors = new float[count];
            foreach (MeshFile mesh in meshes)
                for (int lod = mesh.lod; lod < count; lod++) errors[lod] = Math.Max(errors[lod], mesh.error);
            return errors;
        }
    }
}
