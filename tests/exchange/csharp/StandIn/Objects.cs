// A stand-in for Unity's objects, attributes and services. There is no hierarchy and no scale.
// What is internal, here and in the other files, is not Unity's and is for the harness alone.
using System;
using System.Collections.Generic;
using System.Linq;
using Arcwright;

namespace UnityEngine
{
    public class Object
    {
        public virtual string name { get; set; }
    }

    public class ScriptableObject : Object { }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> components = new List<Component>();

        public GameObject(string name)
        {
            this.name = name;
            transform = AddComponent<Transform>();
            PlayerLoop.objects.Add(this);
        }

        public Transform transform { get; }
        public int layer { get; set; }

        public static GameObject Find(string name) =>
            PlayerLoop.objects.Find(item => item.name == name);

        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));

        public Component AddComponent(Type type)
        {
            foreach (RequireComponent required in
                     type.GetCustomAttributes(typeof(RequireComponent), true))
            {
                foreach (Type needed in required.types)
                {
                    if (!components.Any(needed.IsInstanceOfType)) AddComponent(needed);
                }
            }
            var component = (Component)Activator.CreateInstance(type);
            component.gameObject = this;
            components.Add(component);
            PlayerLoop.Add(component);
            return component;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public override string name => gameObject.name;

        public T GetComponent<T>() => TryGetComponent(out T found) ? found : default(T);
        public T GetComponentInParent<T>() => GetComponent<T>();
        public T[] GetComponentsInChildren<T>() => gameObject.components.OfType<T>().ToArray();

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

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; } = Quaternion.identity;
        public Vector3 lossyScale => new Vector3(1, 1, 1);
        public Vector3 right => (rotation.ToAttitude() * new Double3(1, 0, 0)).ToVector3();
        public Vector3 forward => (rotation.ToAttitude() * Double3.Forward).ToVector3();

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation)
        {
            this.position = position;
            this.rotation = rotation;
        }
    }

    public class Behaviour : Component
    {
        public bool enabled { get; set; } = true;
    }

    public class MonoBehaviour : Behaviour { }

    public static class Time
    {
        public static float fixedDeltaTime { get; set; } = 0.02f;
    }

    public static class Application
    {
        public static string persistentDataPath { get; internal set; }
    }

    public static class Debug
    {
        internal static event Action<Object> Warned;

        public static void LogWarning(object message, Object context) => Warned?.Invoke(context);

        public static void LogError(object message, Object context) =>
            throw new InvalidOperationException(message.ToString());
    }

    [AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
    public sealed class RequireComponent : Attribute
    {
        internal readonly Type[] types;

        public RequireComponent(Type type) { types = new[] { type }; }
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
    public sealed class CreateAssetMenuAttribute : Attribute
    {
        public string menuName { get; set; }
    }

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

    public class UnityEvent<T0>
    {
        UnityAction<T0> listeners;

        public void AddListener(UnityAction<T0> call) => listeners += call;
        public void Invoke(T0 arg0) => listeners?.Invoke(arg0);
    }
}
