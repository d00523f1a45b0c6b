// Calls scripts as Unity does: Awake and OnEnable when they appear, Start before they update,
// and in each fixed step every FixedUpdate, the physics, the collision messages and the coroutines.
namespace StandIn
{
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Linq;
    using System.Reflection;
    using UnityEngine;
    using Object = UnityEngine.Object;

    interface IBody
    {
        void FindContacts(List<Action> messages);
        void Step();
    }

    interface ICollider
    {
        Shape Shape { get; }
        double Skin { get; } // m around it, within which it touches
    }

    public static class PlayerLoop
    {
        internal static readonly List<GameObject> objects = new List<GameObject>();
        internal static readonly List<GameObject> doomed = new List<GameObject>();
        internal static readonly List<Component> colliders = new List<Component>();
        internal static readonly List<IEnumerator> coroutines = new List<IEnumerator>();

        static readonly List<IBody> bodies = new List<IBody>();
        static readonly List<MonoBehaviour> scripts = new List<MonoBehaviour>();
        static readonly HashSet<(Object, Object)> ignored = new HashSet<(Object, Object)>();
        static readonly HashSet<(Object, Object)> touching = new HashSet<(Object, Object)>();
        static readonly Dictionary<string, Dictionary<Type, MethodInfo>> methods =
            new Dictionary<string, Dictionary<Type, MethodInfo>>();

        public static string DataPath { get; set; }
        public static List<string> Warnings { get; } = new List<string>();

        /// <summary>The collisions that Unity has reported.</summary>
        public static int Collisions { get; private set; }

        public static void Start()
        {
            foreach (MonoBehaviour script in scripts.FindAll(each => !each.hasStarted))
            {
                if (!script.enabled) continue;
                script.hasStarted = true;
                Send(script, "Start");
            }
        }

        public static void Update() => SendToAll("Update");

        /// <summary>What was destroyed in the step before stays until now.</summary>
        public static void FixedStep()
        {
            foreach (GameObject each in doomed.ToArray()) Remove(each);
            doomed.Clear();
            SendToAll("FixedUpdate");
            // Both engines find contacts where the step starts. Nothing here responds to them.
            var messages = new List<Action>();
            foreach (IBody body in bodies) body.FindContacts(messages);
            foreach (IBody body in bodies) body.Step();
            Collisions += messages.Count;
            foreach (Action message in messages) message();
            coroutines.RemoveAll(routine => !routine.MoveNext());
            Time.fixedTime += Time.fixedDeltaTime;
        }

        public static void Unload()
        {
            foreach (GameObject each in objects.ToArray()) Remove(each);
            doomed.Clear();
            coroutines.Clear();
            ignored.Clear();
            touching.Clear();
            Warnings.Clear();
            Collisions = 0;
        }

        internal static void Enter(Component component)
        {
            if (component is ICollider) colliders.Add(component);
            if (component is IBody) bodies.Add((IBody)component);
            if (component is MonoBehaviour) scripts.Add((MonoBehaviour)component);
        }

        internal static void Switch(GameObject item, bool isActive)
        {
            if (item.isInScene == isActive) return;
            item.isInScene = isActive;
            if (isActive)
            {
                objects.Add(item);
                item.components.ForEach(Enter);
                return;
            }
            objects.Remove(item);
            foreach (Component component in item.components)
            {
                if (component is ICollider) colliders.Remove(component);
                if (component is IBody) bodies.Remove((IBody)component);
                if (!(component is MonoBehaviour script)) continue;
                scripts.Remove(script);
                if (script.enabled) Send(script, "OnDisable");
            }
        }

        internal static void Wake(Component component)
        {
            if (!(component is MonoBehaviour script)) return;
            if (!script.isAwake) Send(script, "Awake");
            script.isAwake = true;
            if (script.enabled) Send(script, "OnEnable");
        }

        internal static void Ignore(Object a, Object b, bool ignores)
        {
            foreach ((Object, Object) pair in new[] { (a, b), (b, a) })
            {
                if (ignores) ignored.Add(pair);
                else ignored.Remove(pair);
            }
        }

        /// <summary>Gives the contact's point and normal, if it is new.</summary>
        internal static bool BeginToTouch(Component own, Component other, out Vector3 point,
                                          out Vector3 normal)
        {
            point = normal = Vector3.zero;
            if (ignored.Contains((own, other))) return false;
            ICollider a = (ICollider)own, b = (ICollider)other;
            if (a.Shape.Touches(b.Shape, a.Skin + b.Skin, out point, out normal))
                return touching.Add((own, other));
            touching.Remove((own, other));
            return false;
        }

        internal static void Broadcast(GameObject receiver, string message, object argument)
        {
            foreach (Component component in receiver.components) Send(component, message, argument);
        }

        internal static void Send(Component receiver, string message, params object[] arguments) =>
            MethodOf(receiver, message)?.Invoke(receiver, arguments);

        static MethodInfo MethodOf(Component receiver, string message)
        {
            if (!methods.TryGetValue(message, out Dictionary<Type, MethodInfo> byType))
                byType = methods[message] = new Dictionary<Type, MethodInfo>();
            Type type = receiver.GetType();
            if (!byType.TryGetValue(type, out MethodInfo method))
            {
                method = byType[type] =
                    type.GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic);
            }
            return method;
        }

        static void SendToAll(string message)
        {
            Start();
            List<MonoBehaviour> listeners =
                scripts.FindAll(each => each.enabled && MethodOf(each, message) != null);
            if (listeners.Count > 1) listeners = listeners.OrderBy(OrderOf).ToList();
            foreach (MonoBehaviour script in listeners) Send(script, message);
        }

        static int OrderOf(MonoBehaviour script) =>
            script.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0;

        static void Remove(GameObject root)
        {
            if (root == null) return;
            List<GameObject> tree = root.Tree.ToList();
            root.SetActive(false);
            root.transform.SetParent(null, false);
            foreach (GameObject each in tree)
            {
                each.isDestroyed = true;
                each.components.ForEach(component => component.isDestroyed = true);
            }
        }
    }

    /// <summary>
    /// Copies what Unity would serialise. References within the original follow it.
    /// </summary>
    sealed class Cloner
    {
        readonly Dictionary<Object, Object> copies = new Dictionary<Object, Object>();

        public static IEnumerable<FieldInfo> SavedFieldsOf(Type type) =>
            type.GetFields(BindingFlags.Instance | BindingFlags.Public).Where(
                field => !field.IsNotSerialized &&
                         !field.FieldType.IsSubclassOf(typeof(UnityEngine.Events.UnityEventBase)));

        public Object Clone(Object original, Action<Transform> place)
        {
            GameObject source = (original as Component)?.gameObject ?? original as GameObject;
            if (original is ScriptableObject) return (Object)CopyOfFields(original);
            if (source == null) return original.ShallowCopy();
            GameObject root = CloneTree(source);
            foreach (KeyValuePair<Object, Object> each in copies)
            {
                if (each.Key is MonoBehaviour) CopyFields(each.Key, each.Value);
            }
            place?.Invoke(root.transform);
            root.SetActive(true);
            return copies[original];
        }

        GameObject CloneTree(GameObject source)
        {
            var copy = new GameObject(source.name, false) { layer = source.layer };
            copies[source] = copy;
            copies[source.transform] = copy.transform;
            copy.transform.localPosition = source.transform.localPosition;
            copy.transform.localRotation = source.transform.localRotation;
            copy.transform.localScale = source.transform.localScale;
            foreach (Component each in source.components.Skip(1))
            {
                object fresh = each is MonoBehaviour ? Activator.CreateInstance(each.GetType())
                                                     : each.ShallowCopy();
                copies[each] = copy.Attach((Component)fresh);
            }
            foreach (Transform child in source.transform.children)
                CloneTree(child.gameObject).transform.SetParent(copy.transform, false);
            return copy;
        }

        object CopyOfFields(object source) =>
            CopyFields(source, Activator.CreateInstance(source.GetType()));

        object CopyFields(object source, object copy)
        {
            foreach (FieldInfo field in SavedFieldsOf(source.GetType()))
                field.SetValue(copy, CopyOf(field.GetValue(source)));
            return copy;
        }

        object CopyOf(object value)
        {
            if (value == null || value is string || value.GetType().IsValueType) return value;
            if (value is Object item)
                return copies.TryGetValue(item, out Object copy) ? copy : item;
            if (!(value is IList items)) return CopyOfFields(value);
            var list = (IList)((value as Array)?.Clone() ??
                               Activator.CreateInstance(value.GetType(), value));
            for (int i = 0; i < items.Count; i++) list[i] = CopyOf(items[i]);
            return list;
        }
    }
}
