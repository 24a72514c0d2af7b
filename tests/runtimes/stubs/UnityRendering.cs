// The part of Unity's rendering that the exports use. It records what it is given, and draws nothing.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace UnityEngine.Rendering
{
    public enum CullMode { Off, Front, Back }
    public enum BlendMode { SrcAlpha = 5, OneMinusSrcAlpha = 10 }
    public enum RenderQueue { AlphaTest = 2450, Transparent = 3000 }
    public enum ShadowCastingMode { Off, On }
    public class RenderPipelineAsset : ScriptableObject { }
    public class GraphicsSettings { public static RenderPipelineAsset currentRenderPipeline = new RenderPipelineAsset(); }
}

namespace UnityEngine
{
    public enum FilterMode { Point, Bilinear, Trilinear }
    public enum TextureWrapMode { Repeat, Clamp, Mirror }
    public enum TextureFormat { RGBA32 = 4, RGBAHalf = 17, RGBAFloat = 20 }
    public enum RenderTextureFormat { ARGBFloat = 11 }
    public enum RenderTextureReadWrite { Linear = 1 }
    public enum ColorSpace { Gamma, Linear }
    public enum MotionVectorGenerationMode { Camera, Object }

    public class SystemInfo { public static int maxTextureSize = 16384; public static bool SupportsRenderTextureFormat(RenderTextureFormat format) => true; }
    public class Texture : Object { public virtual int height { get; set; } public int width; public FilterMode filterMode; }

    public class Texture2D : Texture
    {
        public TextureFormat format;
        /// <summary>What the GPU has.</summary>
        public Vector4[] Texels;
        Vector4[] pending;

        public Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain, bool linear) { format = textureFormat; Reinitialize(width, height); }

        public bool Reinitialize(int width, int height)
        {
            pending = new Vector4[(this.width = width) * (this.height = height)];
            Texels = new Vector4[pending.Length];
            return true;
        }

        public void Apply(bool updateMipmaps) => pending.CopyTo(Texels, 0);

        public void SetPixelData<T>(T[] data, int mipLevel)
        {
            for (int at = 0; at < pending.Length; at++)
                pending[at] = data is float[] f ? new Vector4(f[4 * at], f[4 * at + 1], f[4 * at + 2], f[4 * at + 3]) : (data as Vector4[])[at];
        }
    }

    public class RenderTexture : Texture
    {
        public static RenderTexture active;
        internal bool isCreated;
        public RenderTexture(int width, int height, int depth, RenderTextureFormat format, RenderTextureReadWrite readWrite) { this.width = width; base.height = height; }
        public override int height { set => base.height = isCreated ? throw new InvalidOperationException("A created render texture keeps its size.") : value; }
        public void Release() => isCreated = false;
    }

    public class Mesh : Object
    {
        public int[][] Corners;
        public List<Vector2>[] Uvs;
        public bool isReadable = true;
        public int subMeshCount => Corners.Length;
        public uint GetIndexCount(int submesh) => (uint)Corners[submesh].Length;
        public int[] GetTriangles(int submesh) => Corners[submesh];
        public void GetUVs(int channel, List<Vector2> uvs) => uvs.AddRange(Uvs[channel]);
        public void SetTriangles(List<int> triangles, int submesh, bool calculateBounds) => Corners[submesh] = triangles.ToArray();
        internal override Object Copy() => new Mesh { name = name, Corners = (int[][])Corners.Clone(), Uvs = Uvs };
    }

    public class Shader : Object
    {
        internal static readonly List<string> Names = new List<string>();
        public static Vector4 Recorded;
        public readonly HashSet<string> Properties;

        public Shader(string text)
        {
            name = Regex.Match(text, "Shader \"(.*?)\"").Groups[1].Value;
            Properties = new HashSet<string>(Regex.Matches(text, "(_\\w+) \\(\"").Cast<Match>().Select(match => match.Groups[1].Value));
        }

        public static void SetGlobalVector(string name, Vector4 value) => Recorded = name == "_BonelessTime" ? value : Recorded;

        public static int PropertyToID(string name)
        {
            if (!Names.Contains(name)) Names.Add(name);
            return Names.IndexOf(name);
        }
    }

    /// <summary>What materials and property blocks have in common. Setting a property again allocates nothing.</summary>
    public class Values : Object
    {
        public Dictionary<string, float[]> Numbers = new Dictionary<string, float[]>();
        public Dictionary<string, Texture> Textures = new Dictionary<string, Texture>();

        protected virtual string Known(string property) => property;
        protected float[] Room(string property, int count) =>
            Numbers.TryGetValue(property, out float[] room) && room.Length == count ? room : Numbers[Known(property)] = new float[count];
        protected static void Put(float[] room, int at, Vector4 v) { room[at] = v.x; room[at + 1] = v.y; room[at + 2] = v.z; room[at + 3] = v.w; }

        public void SetTexture(string name, Texture value) => Textures[Known(name)] = value;
        public void SetFloat(string name, float value) => Room(name, 1)[0] = value;
        public void SetVector(string name, Vector4 value) => Put(Room(name, 4), 0, value);
        public void SetTexture(int nameID, Texture value) => SetTexture(Shader.Names[nameID], value);
        public void SetFloat(int nameID, float value) => SetFloat(Shader.Names[nameID], value);
        public void SetVector(int nameID, Vector4 value) => SetVector(Shader.Names[nameID], value);

        internal override Object Copy()
        {
            var copy = (Values)base.Copy();
            copy.Numbers = Numbers.ToDictionary(pair => pair.Key, pair => (float[])pair.Value.Clone());
            copy.Textures = new Dictionary<string, Texture>(Textures);
            return copy;
        }
    }

    public class Material : Values
    {
        public Shader shader;
        public bool enableInstancing;
        public int renderQueue;
        internal Renderer owner;
        string tag = "";

        public Material(Shader shader) => this.shader = shader;
        public bool HasProperty(string name) => shader.Properties.Contains(name);
        // Unity says nothing of a misspelt property.
        protected override string Known(string property) =>
            !shader.name.Contains("Boneless/Shared/") || HasProperty(property) ? property : throw new InvalidOperationException($"{shader.name} has no {property}.");
        public void SetOverrideTag(string tag, string val) => this.tag = val;
        public string GetTag(string tag, bool searchFallbacks) => this.tag;
        public void SetTextureScale(string name, Vector2 value) => Known(name);
        public void SetTextureOffset(string name, Vector2 value) => Known(name);
        public void SetColor(string name, Color value) => Known(name);
        public void EnableKeyword(string keyword) { }
    }

    public class MaterialPropertyBlock : Values
    {
        public void Clear() { Numbers.Clear(); Textures.Clear(); }
        public void SetFloatArray(string name, List<float> values) => SetFloatArray(Shader.PropertyToID(name), values.ToArray());
        public void SetVectorArray(string name, List<Vector4> values) => SetVectorArray(Shader.PropertyToID(name), values.ToArray());
        public void SetFloatArray(int nameID, float[] values) => values.CopyTo(Room(Shader.Names[nameID], values.Length), 0);

        public void SetVectorArray(int nameID, Vector4[] values)
        {
            float[] room = Room(Shader.Names[nameID], 4 * values.Length);
            for (int index = 0; index < values.Length; index++) Put(room, 4 * index, values[index]);
        }
    }

    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class MeshRenderer : Renderer { }
    public class SkinnedMeshRenderer : Renderer { public Mesh sharedMesh; }

    public class Renderer : Component
    {
        public Bounds localBounds;
        public bool forceRenderingOff, isPartOfStaticBatch;
        public Material[] sharedMaterials = { };
        public Values Block;
        /// <summary>What its first material is drawn with.</summary>
        public Values Drawn => Block ?? sharedMaterials[0];

        public void SetPropertyBlock(MaterialPropertyBlock properties) => Block = (Values)properties.Copy();

        public void GetMaterials(List<Material> m)
        {
            if (!Application.isPlaying) throw new InvalidOperationException("This would leak materials into the scene.");
            sharedMaterials = Array.ConvertAll(sharedMaterials, each => each.owner == this ? each : (Material)each.Copy());
            foreach (Material each in sharedMaterials) each.owner = this;
            m.Clear();
            m.AddRange(sharedMaterials);
        }
    }

    public struct LOD
    {
        public float screenRelativeTransitionHeight;
        public Renderer[] renderers;
        public LOD(float screenRelativeTransitionHeight, Renderer[] renderers) { this.screenRelativeTransitionHeight = screenRelativeTransitionHeight; this.renderers = renderers; }
    }

    public class LODGroup : Component
    {
        public LOD[] Levels;
        public float size;
        public Vector3 localReferencePoint;
        public void SetLODs(LOD[] lods) => Levels = lods.Zip(lods.Skip(1), (a, b) => a.screenRelativeTransitionHeight > b.screenRelativeTransitionHeight).All(falls => falls)
            ? lods : throw new InvalidOperationException("Each LOD's height must be below the last.");
    }

    /// <summary>A square view of 90 degrees.</summary>
    public class Camera : Behaviour
    {
        public static Camera main;
        public bool orthographic;
        public float orthographicSize = 5;
        public int pixelHeight = 1000;
        public Matrix4x4 worldToCameraMatrix => transform.localToWorldMatrix.inverse;
        public Matrix4x4 projectionMatrix => Matrix4x4.TRS(Vector3.zero, Quaternion.identity, Vector3.one * (orthographic ? 1 / orthographicSize : 1));
    }

    public class GeometryUtility
    {
        static readonly Vector3[] inward = { new Vector3(1, 0, 1), new Vector3(-1, 0, 1), new Vector3(0, 1, 1), new Vector3(0, -1, 1), new Vector3(0, 0, 1), new Vector3(0, 0, 1) };

        public static void CalculateFrustumPlanes(Camera camera, Plane[] planes)
        {
            for (int index = 0; index < 6; index++)
            {
                Vector3 normal = camera.transform.rotation * inward[index].normalized;
                planes[index] = new Plane { normal = normal, distance = -Vector3.Dot(normal, camera.transform.position) };
            }
        }
    }

    public struct RenderParams
    {
        public RenderParams(Material mat) : this() => material = mat;
        public Material material { get; set; }
        public MaterialPropertyBlock matProps { get; set; }
        public Bounds worldBounds { get; set; }
        public int layer { get; set; }
        public bool receiveShadows { get; set; }
        public Rendering.ShadowCastingMode shadowCastingMode { get; set; }
        public MotionVectorGenerationMode motionVectorMode { get; set; }
    }

    public class Graphics
    {
        public struct Draw
        {
            public RenderParams Parameters;
            public Mesh Mesh;
            public int Slot, Count;
            public Array Instances;
            public Vector3 Place(int index, string field = "objectToWorld") =>
                ((Matrix4x4)Instances.GetType().GetElementType().GetField(field).GetValue(Instances.GetValue(index))).GetPosition();
        }

        /// <summary>Those of the last frame.</summary>
        public static readonly List<Draw> Draws = new List<Draw>();
        public static readonly List<KeyValuePair<RenderTexture, Material>> Blits = new List<KeyValuePair<RenderTexture, Material>>();

        public static void RenderMeshInstanced<T>(in RenderParams rparams, Mesh mesh, int submeshIndex, T[] instanceData, int instanceCount = -1, int startInstance = 0) where T : struct =>
            Draws.Add(new Draw { Parameters = rparams, Mesh = mesh, Slot = submeshIndex, Instances = instanceData, Count = instanceCount < 0 ? instanceData.Length : instanceCount });

        public static void Blit(Texture source, RenderTexture dest, Material mat)
        {
            (RenderTexture.active = dest).isCreated = true;
            Blits.Add(new KeyValuePair<RenderTexture, Material>(dest, mat));
        }
    }
}
