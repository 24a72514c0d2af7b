// The part of Unity's player API that the exports use. Only what Driver.cs reaches has a working body.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace UnityEngine.Events { public delegate void UnityAction(); }

namespace UnityEngine.Rendering
{
    public enum CullMode { Off, Front, Back }
    public enum BlendMode { SrcAlpha = 5, OneMinusSrcAlpha = 10 }
    public enum RenderQueue { AlphaTest = 2450, Transparent = 3000 }
    public enum ShadowCastingMode { Off, On }
}

namespace UnityEngine
{
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public class ExecuteAlways : Attribute { }
    public class RuntimeInitializeOnLoadMethodAttribute : Attribute { }
    public enum FilterMode { Point, Bilinear, Trilinear }
    public enum TextureWrapMode { Repeat, Clamp, Mirror }
    public enum TextureFormat { RGBA32 = 4, RGBAHalf = 17, RGBAFloat = 20 }
    public enum ColorSpace { Gamma, Linear }
    public enum MotionVectorGenerationMode { Camera, Object }

    public struct Vector2 { public Vector2(float x, float y) { } }
    public struct Color { public Color(float r, float g, float b, float a) { } public Color gamma => this; }
    public struct LOD { public LOD(float screenRelativeTransitionHeight, Renderer[] renderers) { } }
    public struct Vector4 { public float x, y, z, w; public Vector4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; } }
    public struct Pose { public Vector3 position; public Quaternion rotation; public Pose(Vector3 p, Quaternion r) { position = p; rotation = r; } }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero => new Vector3();
        public static Vector3 one => new Vector3(1, 1, 1);
        public float magnitude => Mathf.Sqrt(x * x + y * y + z * z);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => a + (b + a * -1) * Mathf.Clamp(t, 0, 1);
        public static float Distance(Vector3 a, Vector3 b) => (a + b * -1).magnitude;
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        public Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        public static Quaternion Inverse(Quaternion q) => new Quaternion(-q.x, -q.y, -q.z, q.w);
        public static Quaternion AngleAxis(float angle, Vector3 axis)
        {
            Vector3 part = axis * (float)Math.Sin(angle * Math.PI / 360);
            return new Quaternion(part.x, part.y, part.z, (float)Math.Cos(angle * Math.PI / 360));
        }
        public static Quaternion operator *(Quaternion a, Quaternion b) => new Quaternion(
            a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
            a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z);
        public static Vector3 operator *(Quaternion q, Vector3 v)
        {
            Quaternion turned = q * new Quaternion(v.x, v.y, v.z, 0) * Inverse(q);
            return new Vector3(turned.x, turned.y, turned.z);
        }
        // Near enough for the small turns between two frames.
        public static Quaternion Slerp(Quaternion a, Quaternion b, float t)
        {
            float[] sum = { a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t, a.w + (b.w - a.w) * t };
            float length = Mathf.Sqrt(sum.Sum(each => each * each));
            return new Quaternion(sum[0] / length, sum[1] / length, sum[2] / length, sum[3] / length);
        }
    }

    // Moves only.
    public struct Matrix4x4
    {
        Vector3 move;
        public static Matrix4x4 Translate(Vector3 vector) => new Matrix4x4 { move = vector };
        public static Matrix4x4 operator *(Matrix4x4 a, Matrix4x4 b) => Translate(a.move + b.move);
        public Vector3 GetPosition() => move;
        public Vector3 MultiplyPoint3x4(Vector3 point) => point + move;
        public Vector3 MultiplyVector(Vector3 vector) => vector;
    }

    public struct Bounds
    {
        public Vector3 min, max;
        public Bounds(Vector3 center, Vector3 size) { min = center + size * -0.5f; max = center + size * 0.5f; }
        public Vector3 center => (min + max) * 0.5f;
        public Vector3 size => max + min * -1;
        public void Encapsulate(Bounds bounds) { Encapsulate(bounds.min); Encapsulate(bounds.max); }
        public void Encapsulate(Vector3 p)
        {
            min = new Vector3(Math.Min(min.x, p.x), Math.Min(min.y, p.y), Math.Min(min.z, p.z));
            max = new Vector3(Math.Max(max.x, p.x), Math.Max(max.y, p.y), Math.Max(max.z, p.z));
        }
    }

    public struct Mathf
    {
        public static float Clamp(float value, float min, float max) => Math.Max(min, Math.Min(value, max));
        public static int Clamp(int value, int min, int max) => Math.Max(min, Math.Min(value, max));
        public static float Floor(float f) => (float)Math.Floor(f);
        public static int CeilToInt(float f) => (int)Math.Ceiling(f);
        public static float Sqrt(float f) => (float)Math.Sqrt(f);
        public static float Log(float f, float p) => (float)Math.Log(f, p);
        public static float Repeat(float t, float length) => t - Floor(t / length) * length;
        public static float PingPong(float t, float length) => length - Math.Abs(Repeat(t, 2 * length) - length);
        public static int NextPowerOfTwo(int value) => value <= 1 ? 1 : 2 * NextPowerOfTwo((value + 1) / 2);
    }

    public class Object
    {
        public string name;
        public static void DestroyImmediate(Object obj) => ((GameObject)obj).transform.parent?.Children.Remove(((GameObject)obj).transform);
    }

    public class Mesh : Object { }
    public class TextAsset : Object { public string text; }
    public class Texture : Object { public int width, height; }
    public class Texture2D : Texture { public TextureFormat format; }
    public class Shader : Object { public static Vector4 Recorded; public static void SetGlobalVector(string name, Vector4 value) => Recorded = value; }
    public class Behaviour : Component { public bool isActiveAndEnabled => true; }
    public class MonoBehaviour : Behaviour { }
    public class Camera : Behaviour { public static Camera main => null; }
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class MeshRenderer : Renderer { }
    public class LODGroup : Component { public int lodCount { get; private set; } public void SetLODs(LOD[] lods) => lodCount = lods.Length; }
    public class Time { public static float time; public static int frameCount; }
    public class Debug { public static void LogError(object message, Object context = null) => Console.WriteLine($"\"{message}\""); }

    public class Component : Object
    {
        public GameObject Owner;
        public GameObject gameObject => Owner ?? new GameObject("");
        public Transform transform => gameObject.transform;
        public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);
    }

    public class Transform : Component
    {
        public readonly List<Transform> Children = new List<Transform>();
        public Transform parent;
        public Vector3 position;
        public Matrix4x4 localToWorldMatrix;
        public int childCount => Children.Count;
        public Transform GetChild(int index) => Children[index];
        public Transform Find(string n) => Children.Find(child => child.gameObject.name == n);
    }

    public class GameObject : Object
    {
        public int layer;
        readonly List<Component> components = new List<Component>();
        public Transform transform { get; }
        public GameObject(string name) { this.name = name; transform = AddComponent<Transform>(); }
        public bool TryGetComponent<T>(out T component) => (component = components.OfType<T>().FirstOrDefault()) != null;
        public bool activeSelf { get; private set; } = true;
        public void SetActive(bool value) => activeSelf = value;
        public T[] GetComponentsInChildren<T>(bool includeInactive = false) => components.OfType<T>().Concat(transform.Children
            .Where(child => includeInactive || child.gameObject.activeSelf).SelectMany(child => child.gameObject.GetComponentsInChildren<T>(includeInactive))).ToArray();
        public T AddComponent<T>() where T : Component
        {
            T added = Activator.CreateInstance<T>();
            added.Owner = this;
            components.Add(added);
            return added;
        }
    }

    public class Renderer : Component
    {
        public Bounds localBounds;
        public bool forceRenderingOff, isPartOfStaticBatch;
        public Material[] sharedMaterials;
        public Dictionary<string, float[]> Recorded;
        public void SetPropertyBlock(MaterialPropertyBlock properties) => Recorded = new Dictionary<string, float[]>(properties.Recorded);
    }

    public class Material : Object
    {
        public bool enableInstancing;
        public int renderQueue;
        public Material(Shader shader) { }
        public void SetTexture(string name, Texture value) { }
        public void SetTextureScale(string name, Vector2 value) { }
        public void SetTextureOffset(string name, Vector2 value) { }
        public void SetColor(string name, Color value) { }
        public void SetVector(string name, Vector4 value) { }
        public void SetFloat(string name, float value) { }
        public void EnableKeyword(string keyword) { }
    }

    public class MaterialPropertyBlock
    {
        public readonly Dictionary<string, float[]> Recorded = new Dictionary<string, float[]>();
        public void SetFloat(string name, float value) => Recorded[name] = new[] { value };
        public void SetVector(string name, Vector4 v) => Recorded[name] = new[] { v.x, v.y, v.z, v.w };
        public void SetFloatArray(string name, List<float> values) => Recorded[name] = values.ToArray();
        public void SetVectorArray(string name, List<Vector4> values) => Recorded[name] = values.SelectMany(v => new[] { v.x, v.y, v.z, v.w }).ToArray();
    }

    public struct RenderParams
    {
        public RenderParams(Material mat) : this() { }
        public MaterialPropertyBlock matProps { get; set; }
        public Bounds worldBounds { get; set; }
        public int layer { get; set; }
        public bool receiveShadows { get; set; }
        public Rendering.ShadowCastingMode shadowCastingMode { get; set; }
        public MotionVectorGenerationMode motionVectorMode { get; set; }
    }

    public class Graphics
    {
        public static readonly List<float> Recorded = new List<float>();
        /// <summary>The last draw's block, and its first instance's X now and in the frame before.</summary>
        public static MaterialPropertyBlock LastBlock;
        public static float[] LastTravel;

        public static void RenderMeshInstanced<T>(in RenderParams rparams, Mesh mesh, int submeshIndex, T[] instanceData, int instanceCount = -1, int startInstance = 0) where T : struct
        {
            Recorded.AddRange(new float[] { int.Parse(mesh.name), instanceData.Length, rparams.matProps.Recorded["_BonelessPlay"].Length / 4 });
            LastBlock = rparams.matProps;
            LastTravel = Array.ConvertAll(new[] { "objectToWorld", "prevObjectToWorld" }, name => ((Matrix4x4)typeof(T).GetField(name).GetValue(instanceData[0])).GetPosition().x);
        }
    }

    public class Application
    {
        public static bool isPlaying => true;
        public static event Events.UnityAction onBeforeRender;
        public static void Render() { onBeforeRender(); Time.frameCount++; }
    }

    // Reads the manifest as the test flattens it: a line for each path and value, and for each list's length.
    public static class JsonUtility
    {
        public static T FromJson<T>(string json) =>
            (T)Read(typeof(T), "", json.Split('\n').Select(line => line.Split('\t')).ToDictionary(pair => pair[0], pair => pair[1]), null);

        static object Read(Type type, string path, Dictionary<string, string> values, object initial)
        {
            bool isPlain = type.IsPrimitive || type == typeof(string);
            if ((isPlain || type.IsArray) && !values.ContainsKey(path)) return initial;
            if (isPlain) return Convert.ChangeType(values[path], type, CultureInfo.InvariantCulture);
            if (type.IsArray)
            {
                Array list = Array.CreateInstance(type.GetElementType(), int.Parse(values[path]));
                for (int index = 0; index < list.Length; index++) list.SetValue(Read(type.GetElementType(), path + "/" + index, values, null), index);
                return list;
            }
            object result = Activator.CreateInstance(type);
            foreach (var field in type.GetFields()) field.SetValue(result, Read(field.FieldType, path + "/" + field.Name, values, field.GetValue(result)));
            return result;
        }
    }
}
