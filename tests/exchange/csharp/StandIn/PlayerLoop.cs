// Calls scripts as Unity does: Awake and OnEnable when added, Start before the first FixedUpdate,
// and in each fixed step every FixedUpdate, then the physics, then the collision messages.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    static class PlayerLoop
    {
        internal static readonly List<GameObject> objects = new List<GameObject>();
        internal static readonly List<Collider> colliders = new List<Collider>();
        internal static readonly List<Collider2D> colliders2D = new List<Collider2D>();
        internal static readonly HashSet<(Object, Object)> ignored =
            new HashSet<(Object, Object)>();

        static readonly List<Component> components = new List<Component>();
        static readonly HashSet<MonoBehaviour> started = new HashSet<MonoBehaviour>();
        static readonly HashSet<(Object, Object)> touching = new HashSet<(Object, Object)>();

        static IEnumerable<MonoBehaviour> Scripts =>
            components.OfType<MonoBehaviour>().Where(script => script.enabled).OrderBy(
                script => script.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0);

        internal static void Add(Component component)
        {
            components.Add(component);
            if (component is Collider) colliders.Add((Collider)component);
            if (component is Collider2D) colliders2D.Add((Collider2D)component);
            Send(component, "Awake");
            Send(component, "OnEnable");
        }

        internal static void Start()
        {
            foreach (MonoBehaviour script in Scripts.Where(started.Add)) Send(script, "Start");
        }

        internal static void FixedStep()
        {
            Start();
            foreach (MonoBehaviour script in Scripts) Send(script, "FixedUpdate");
            // Both engines find contacts where the step starts. Nothing here responds to them.
            var messages = new List<Action>();
            foreach (Collider ball in colliders) ball.FindContacts(messages);
            foreach (Collider2D disc in colliders2D) disc.FindContacts(messages);
            foreach (Rigidbody body in components.OfType<Rigidbody>()) body.Step();
            foreach (Rigidbody2D body in components.OfType<Rigidbody2D>()) body.Step();
            foreach (Action message in messages) message();
        }

        internal static void Unload()
        {
            foreach (MonoBehaviour script in Scripts) Send(script, "OnDisable");
            objects.Clear();
            colliders.Clear();
            colliders2D.Clear();
            ignored.Clear();
            components.Clear();
            started.Clear();
            touching.Clear();
        }

        internal static bool BeginsToTouch(Object a, Object b, bool touches)
        {
            if (!touches) touching.Remove((a, b));
            return touches && !ignored.Contains((a, b)) && !ignored.Contains((b, a)) &&
                   touching.Add((a, b));
        }

        internal static void Broadcast(GameObject receiver, string message, object argument)
        {
            foreach (Component component in receiver.components) Send(component, message, argument);
        }

        static void Send(Component receiver, string message, params object[] arguments) =>
            receiver.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)
                ?.Invoke(receiver, arguments);
    }
}
