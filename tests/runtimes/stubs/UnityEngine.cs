// The part of Unity's objects and life cycle that the exports use. Members that Unity lacks are in Game, or start with a capital.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine.Events { public delegate void UnityAction(); }
namespace UnityEngine.SceneManagement { public struct Scene { public bool IsLoaded; public bool IsValid() => IsLoaded; } }

namespace UnityEngine
{
    public enum RuntimeInitializeLoadType { AfterSceneLoad, SubsystemRegistration }
    public enum HideFlags { None, HideAndDontSave = 61 }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public class HideInInspector : Attribute { }
    public class ExecuteAlways : Attribute { }
    public class RuntimeInitializeOnLoadMethodAttribute : Attribute { public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType = 0) { } }

    public class Object
    {
        public string name = "";
        public HideFlags hideFlags;
        public bool IsDestroyed;

        internal virtual Object Copy() => (Object)MemberwiseClone();
        public static T Instantiate<T>(T original) where T : Object => original is GameObject prefab ? Game.Spawn(prefab) as T : (T)original.Copy();
        public static void DestroyImmediate(Object obj) => Destroy(obj);

        public static void Destroy(Object obj)
        {
            obj.IsDestroyed = true;
            if (!(obj is GameObject thing)) return;
            thing.transform.parent?.Children.Remove(thing.transform);
            foreach (MonoBehaviour script in thing.GetComponentsInChildren<MonoBehaviour>().Where(Game.Scripts.Remove))
                foreach (string message in new[] { "OnDisable", "OnDestroy" }) Game.Message(script, message)?.Invoke();
        }
    }

    public class ScriptableObject : Object { public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>(); }
    public class TextAsset : Object { public string text; }
    public class Behaviour : Component { public bool isActiveAndEnabled => true; }
    public class MonoBehaviour : Behaviour { internal Action Late; }
    public class Time { public static float time; public static int frameCount; }

    public class Debug
    {
        public static readonly List<string> Errors = new List<string>();
        public static void Log(object message) { }
        public static void LogError(object message, Object context = null) => Errors.Add(message.ToString());
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);
        /// <summary>What it is an instance of in a prefab.</summary>
        public Component Source;
    }

    public class Transform : Component
    {
        public readonly List<Transform> Children = new List<Transform>();
        public Transform parent;
        public Vector3 position, localScale = Vector3.one;
        public Quaternion rotation = Quaternion.identity;
        public Vector3 forward => rotation * new Vector3(0, 0, 1);
        public Matrix4x4 localToWorldMatrix => Matrix4x4.TRS(position, rotation, localScale);
        public int childCount => Children.Count;
        public Transform GetChild(int index) => Children[index];
        public Transform Find(string n) => Children.Find(child => child.gameObject.name == n);
        public void SetParent(Transform p) => (parent = p).Children.Add(this);
    }

    public class GameObject : Object
    {
        internal readonly List<Component> components = new List<Component>();
        public int layer;
        public SceneManagement.Scene scene;
        public Transform transform { get; }
        public bool activeSelf { get; private set; } = true;

        public GameObject(string name) { this.name = name; transform = AddComponent<Transform>(); }
        public void SetActive(bool value) => activeSelf = value;
        public T GetComponent<T>() => components.OfType<T>().FirstOrDefault();
        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;
        public T[] GetComponentsInChildren<T>(bool includeInactive = false) => components.OfType<T>().Concat(transform.Children
            .Where(child => includeInactive || child.gameObject.activeSelf).SelectMany(child => child.gameObject.GetComponentsInChildren<T>(includeInactive))).ToArray();
        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type componentType)
        {
            var added = (Component)Activator.CreateInstance(componentType);
            added.gameObject = this;
            components.Add(added);
            return added;
        }
    }

    public class Application
    {
        public static bool isPlaying { get; internal set; }
        public static string dataPath => System.IO.Path.GetFullPath("Assets");
        public static event Events.UnityAction onBeforeRender;
        internal static void BeforeRender() => onBeforeRender?.Invoke();
    }

    /// <summary>Runs scripts as Unity's player would.</summary>
    public static class Game
    {
        public const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
        internal static readonly List<MonoBehaviour> Scripts = new List<MonoBehaviour>();
        static readonly Queue<MonoBehaviour> unstarted = new Queue<MonoBehaviour>();

        /// <summary>Those of every assembly beside the program.</summary>
        public static readonly Type[] Types = System.IO.Directory.GetFiles(AppDomain.CurrentDomain.BaseDirectory, "*.dll").Select(Assembly.LoadFrom)
            .Append(Assembly.GetEntryAssembly()).SelectMany(assembly => assembly.GetTypes()).ToArray();

        public static void CallMarked<T>() where T : Attribute
        {
            foreach (MethodInfo method in Types.SelectMany(type => type.GetMethods(Any)).Where(each => each.IsStatic && each.IsDefined(typeof(T))))
                method.Invoke(null, null);
        }

        public static void Play()
        {
            Application.isPlaying = true;
            CallMarked<RuntimeInitializeOnLoadMethodAttribute>();
        }

        internal static Action Message(object script, string name)
        {
            for (Type type = script.GetType(); type != null; type = type.BaseType)
                if (type.GetMethod(name, Any) is MethodInfo method) return (Action)method.CreateDelegate(typeof(Action), script);
            return null;
        }

        /// <summary>Copies objects and their components' public fields, with the references among them.</summary>
        public static GameObject Clone(GameObject original)
        {
            var twins = new Dictionary<Component, Component>();
            GameObject root = Outline(original, twins);
            foreach (var pair in twins.Where(each => !(each.Key is Transform)))
            {
                foreach (FieldInfo field in pair.Key.GetType().GetFields().Where(each => !each.IsInitOnly))
                {
                    object value = field.GetValue(pair.Key);
                    field.SetValue(pair.Value, value is Renderer[] list ? Array.ConvertAll(list, each => each == null ? null : (Renderer)twins[each])
                                                                        : value is Array array ? array.Clone() : value);
                }
                pair.Value.Source = pair.Key;
            }
            return root;
        }

        static GameObject Outline(GameObject original, Dictionary<Component, Component> twins)
        {
            var twin = new GameObject(original.name);
            foreach (Component each in original.components) twins[each] = each is Transform ? twin.transform : twin.AddComponent(each.GetType());
            foreach (Transform child in original.transform.Children) Outline(child.gameObject, twins).transform.SetParent(twin.transform);
            return twin;
        }

        internal static GameObject Spawn(GameObject prefab)
        {
            GameObject root = Clone(prefab);
            root.scene.IsLoaded = true;
            foreach (MonoBehaviour script in root.GetComponentsInChildren<MonoBehaviour>())
            {
                Scripts.Add(script);
                unstarted.Enqueue(script);
                script.Late = Message(script, "LateUpdate");
                Message(script, "OnEnable")?.Invoke();
            }
            return root;
        }

        /// <summary>The rest of a frame, after Update.</summary>
        public static void Frame()
        {
            Graphics.Draws.Clear();
            Graphics.Blits.Clear();
            while (unstarted.Count > 0) Message(unstarted.Dequeue(), "Start")?.Invoke();
            foreach (MonoBehaviour script in Scripts) script.Late?.Invoke();
            Application.BeforeRender();
            Time.frameCount++;
        }
    }
}
