// A stand-in for Unity's objects, attributes and services. What is internal, here and in the other
// files, is not Unity's. Nor is the namespace StandIn, which is for the harness alone.
namespace UnityEngine
{
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Linq;
    using StandIn;

    public enum HideFlags { None = 0, HideInHierarchy = 1, HideAndDontSave = 61 }
    public enum RuntimeInitializeLoadType { SubsystemRegistration = 4 }

    public class Object
    {
        internal bool isDestroyed;

        public virtual string name { get; set; }
        public HideFlags hideFlags { get; set; }

        public static T Instantiate<T>(T original) where T : Object =>
            (T)new Cloner().Clone(original, null);

        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation)
            where T : Object =>
            (T)new Cloner().Clone(original,
                                  root => root.SetPositionAndRotation(position, rotation));

        public static void Destroy(Object obj) => PlayerLoop.doomed.Add((GameObject)obj);
        public static void DontDestroyOnLoad(Object target) { }

        // One that has been destroyed equals null.
        public static bool operator ==(Object x, Object y) =>
            (object)x == null ? (object)y == null || y.isDestroyed
            : (object)y == null ? x.isDestroyed : ReferenceEquals(x, y);

        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();

        internal Object ShallowCopy() => (Object)MemberwiseClone();
    }

    public class ScriptableObject : Object { }

    public sealed class Mesh : Object
    {
        public Vector3[] vertices { get; set; }
        public int[] triangles { get; set; }
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> components = new List<Component>();
        internal bool isInScene; // and active there; a prefab's is not

        public GameObject(string name) : this(name, true) { }

        internal GameObject(string name, bool isInScene)
        {
            this.name = name;
            this.isInScene = isInScene;
            transform = AddComponent<Transform>();
            if (isInScene) PlayerLoop.objects.Add(this);
        }

        public Transform transform { get; }
        public int layer { get; set; }

        internal IEnumerable<GameObject> Tree =>
            new[] { this }.Concat(transform.children.SelectMany(child => child.gameObject.Tree));

        public static GameObject Find(string name) =>
            PlayerLoop.objects.Find(item => item.name == name);

        public void SetActive(bool value)
        {
            if (value == isInScene) return;
            List<GameObject> tree = Tree.ToList();
            tree.ForEach(each => PlayerLoop.Switch(each, value));
            if (value) tree.SelectMany(each => each.components).ToList().ForEach(PlayerLoop.Wake);
        }

        public T GetComponent<T>() => transform.GetComponent<T>();
        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type type)
        {
            foreach (RequireComponent required in
                     type.GetCustomAttributes(typeof(RequireComponent), true))
            {
                if (!components.Any(required.type.IsInstanceOfType)) AddComponent(required.type);
            }
            Component component = Attach((Component)Activator.CreateInstance(type));
            if (!isInScene) return component;
            PlayerLoop.Enter(component);
            PlayerLoop.Wake(component);
            return component;
        }

        internal Component Attach(Component component)
        {
            component.owner = this;
            components.Add(component);
            return component;
        }
    }

    public class Component : Object
    {
        internal GameObject owner;

        public GameObject gameObject =>
            isDestroyed ? throw new InvalidOperationException("It has been destroyed.") : owner;

        public Transform transform => gameObject.transform;
        public override string name => gameObject.name;

        public T GetComponent<T>() => TryGetComponent(out T found) ? found : default(T);
        public T[] GetComponents<T>() => gameObject.components.OfType<T>().ToArray();

        public T GetComponentInParent<T>() =>
            TryGetComponent(out T found) || transform.parent == null
                ? found
                : transform.parent.GetComponentInParent<T>();

        public T[] GetComponentsInChildren<T>() =>
            gameObject.Tree.SelectMany(each => each.components).OfType<T>().ToArray();

        public void GetComponentsInChildren<T>(List<T> results)
        {
            results.Clear();
            results.AddRange(GetComponentsInChildren<T>());
        }

        public bool TryGetComponent<T>(out T component)
        {
            component = default(T);
            foreach (object candidate in gameObject.components)
            {
                if (!(candidate is T)) continue;
                component = (T)candidate;
                return true;
            }
            return false;
        }
    }

    // Scale acts on a collider's size, and not on where children are.
    public class Transform : Component
    {
        internal readonly List<Transform> children = new List<Transform>();

        public Transform parent { get; private set; }
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; } = Quaternion.identity;
        public Vector3 localScale { get; set; } = Vector3.one;
        public Vector3 right => rotation * new Vector3(1, 0, 0);
        public Vector3 forward => rotation * Vector3.forward;

        public Vector3 lossyScale =>
            parent == null ? localScale : Vector3.Scale(parent.lossyScale, localScale);

        public Vector3 position
        {
            get =>
                parent == null ? localPosition : parent.position + parent.rotation * localPosition;
            set => localPosition = parent == null
                ? value
                : Quaternion.Inverse(parent.rotation) * (value - parent.position);
        }

        public Quaternion rotation
        {
            get => parent == null ? localRotation : parent.rotation * localRotation;
            set => localRotation =
                parent == null ? value : Quaternion.Inverse(parent.rotation) * value;
        }

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation)
        {
            this.position = position;
            this.rotation = rotation;
        }

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            Vector3 place = position;
            Quaternion turn = rotation;
            this.parent?.children.Remove(this);
            this.parent = parent;
            parent?.children.Add(this);
            if (worldPositionStays) SetPositionAndRotation(place, turn);
        }

        public bool IsChildOf(Transform parent) =>
            this == parent || (this.parent != null && this.parent.IsChildOf(parent));
    }

    public class Behaviour : Component
    {
        bool isEnabled = true;

        public bool isActiveAndEnabled => enabled && gameObject.isInScene;

        public bool enabled
        {
            get => isEnabled;
            set
            {
                if (isEnabled != value && this is MonoBehaviour && gameObject.isInScene)
                    PlayerLoop.Send(this, value ? "OnEnable" : "OnDisable");
                isEnabled = value;
            }
        }
    }

    public sealed class Coroutine { }
    public sealed class WaitForFixedUpdate { }

    public class MonoBehaviour : Behaviour
    {
        internal bool isAwake, hasStarted;

        // It must wait only for fixed updates.
        public Coroutine StartCoroutine(IEnumerator routine)
        {
            if (routine.MoveNext()) PlayerLoop.coroutines.Add(routine);
            return new Coroutine();
        }
    }

    public static class Time
    {
        public static float fixedDeltaTime { get; set; } = 0.02f;
        public static float fixedTime { get; internal set; }
    }

    public static class Application
    {
        public static string dataPath => PlayerLoop.DataPath;
        public static string persistentDataPath => PlayerLoop.DataPath;
        public static string unityVersion => "stand-in";
        public static bool isPlaying => true;
        public static bool runInBackground { get; set; }
    }

    public static class Debug
    {
        public static void LogWarning(object message, Object context) =>
            PlayerLoop.Warnings.Add(message.ToString());

        public static void LogError(object message, Object context) =>
            throw new InvalidOperationException(message.ToString());

        public static void LogException(Exception exception, Object context) =>
            throw new InvalidOperationException(exception.ToString());
    }

    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
    public sealed class RequireComponent : Attribute
    {
        internal readonly Type type;

        public RequireComponent(Type requiredComponent) { type = requiredComponent; }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public class DefaultExecutionOrder : Attribute
    {
        public DefaultExecutionOrder(int order) { this.order = order; }

        public int order { get; }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class DisallowMultipleComponent : Attribute { }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class AddComponentMenu : Attribute
    {
        public AddComponentMenu(string menuName) { }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class CreateAssetMenuAttribute : Attribute
    {
        public string menuName { get; set; }
    }

    [AttributeUsage(AttributeTargets.Method)]
    public class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { }
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class HideInInspector : Attribute { }

    [AttributeUsage(AttributeTargets.Field)]
    public class HeaderAttribute : Attribute
    {
        public HeaderAttribute(string header) { }
    }

    [AttributeUsage(AttributeTargets.Field)]
    public class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class RangeAttribute : Attribute
    {
        public RangeAttribute(float min, float max) { }
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction<T0>(T0 arg0);

    public abstract class UnityEventBase { }

    public class UnityEvent<T0> : UnityEventBase
    {
        UnityAction<T0> listeners;

        public void AddListener(UnityAction<T0> call) => listeners += call;
        public void Invoke(T0 arg0) => listeners?.Invoke(arg0);
    }
}
