namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    public enum PartShape { Sphere, Capsule, Box, Hull }

    /// <summary>One convex shape of a body, in the game object's own axes.</summary>
    [Serializable]
    public sealed class BodyPart
    {
        public PartShape shape;
        public Vector3 position;
        public Quaternion orientation = Quaternion.identity;
        public float radius;
        [Tooltip("A capsule's, along its own y, with its caps.")]
        public float height;
        public Vector3 size;
        [Tooltip("That a hull is wrapped around.")]
        public Vector3[] points = new Vector3[0];

        [NonSerialized] Mesh mesh;
        [NonSerialized] Vector2[] outline;

        /// <summary>From its centre to that of a capsule's cap.</summary>
        internal float HalfAxis =>
            shape == PartShape.Capsule ? Math.Max(height / 2 - radius, 0) : 0;

        /// <summary>For a convex collider, which takes only the vertices.</summary>
        internal Mesh HullMesh
        {
            get
            {
                if (mesh != null) return mesh;
                var fan = new int[3 * Math.Max(points.Length - 2, 0)];
                for (int i = 0; i < fan.Length; i++) fan[i] = i % 3 == 0 ? 0 : i / 3 + i % 3;
                return mesh = new Mesh { vertices = points, triangles = fan };
            }
        }

        /// <summary>A hull's corners in x and y, counterclockwise.</summary>
        internal Vector2[] Outline => outline ?? (outline = OutlineOf(points));

        /// <summary>How far it reaches from its centre along a direction in its own axes.</summary>
        internal double ReachAlong(Double3 way)
        {
            if (shape == PartShape.Box)
            {
                return (Math.Abs(way.x * size.x) + Math.Abs(way.y * size.y) +
                        Math.Abs(way.z * size.z)) / 2;
            }
            if (shape != PartShape.Hull) return radius + Math.Abs(way.y) * HalfAxis;
            double reach = double.NegativeInfinity;
            foreach (Vector3 point in points)
                reach = Math.Max(reach, Double3.Dot(point.ToDouble3(), way));
            return reach;
        }

        /// <summary>The same of them all, from a point in the game object's axes.</summary>
        internal static double ReachOf(BodyPart[] parts, Vector3 from, Double3 way)
        {
            double reach = double.NegativeInfinity;
            foreach (BodyPart part in parts)
            {
                double offset = Double3.Dot((part.position - from).ToDouble3(), way);
                Double3 own = part.orientation.ToAttitude().Inverse * way;
                reach = Math.Max(reach, offset + part.ReachAlong(own));
            }
            return reach;
        }

        internal static bool AreAlike(BodyPart[] a, BodyPart[] b)
        {
            bool areAlike = a.Length == b.Length;
            for (int i = 0; areAlike && i < a.Length; i++) areAlike = a[i].IsLike(b[i]);
            return areAlike;
        }

        // Unity's own comparisons allow for rounding.
        bool IsLike(BodyPart other)
        {
            bool isAlike = shape == other.shape && position == other.position &&
                           orientation == other.orientation && radius == other.radius &&
                           height == other.height && size == other.size &&
                           points.Length == other.points.Length;
            for (int i = 0; isAlike && i < points.Length; i++)
                isAlike = points[i] == other.points[i];
            return isAlike;
        }

        // Andrew's monotone chain: the lower side from left to right, and the upper one back.
        static Vector2[] OutlineOf(Vector3[] points)
        {
            var sorted = new List<Vector3>(points);
            sorted.Sort((a, b) => a.x != b.x ? a.x.CompareTo(b.x) : a.y.CompareTo(b.y));
            var chain = new List<Vector2>();
            for (int side = 0; side < 2 && sorted.Count > 0; side++, sorted.Reverse())
            {
                int first = chain.Count;
                foreach (Vector2 point in sorted)
                {
                    for (int last = chain.Count - 1; last > first; chain.RemoveAt(last--))
                    {
                        Vector2 a = chain[last] - chain[last - 1], b = point - chain[last];
                        if (a.x * b.y > a.y * b.x) break;
                    }
                    chain.Add(point);
                }
                chain.RemoveAt(chain.Count - 1);
            }
            return chain.ToArray();
        }
    }

    /// <summary>
    /// Finds the first hit of a body's straight move. It doesn't turn on the way.
    /// </summary>
    internal abstract class ShapeCast
    {
        protected const float Slack = 0.001f; // m

        static readonly List<Float3> path = new List<Float3>();

        public BodyPart[] parts;
        public Vector3 centreOfMass;
        public Quaternion rotation;
        public int layers;
        public Transform body;                     // which it never hits
        public Predicate<Component> passesThrough; // or null

        readonly BodyPart[] ball = { new BodyPart() };
        readonly Cast cast; // kept, so that a line drawn every frame makes no garbage
        float nearest;
        bool startsInTouch;

        protected ShapeCast()
        {
            cast = Cast;
        }

        // Of the last hit.
        public Component Obstacle { get; private set; }
        public Vector3 Normal { get; private set; }

        public void PrepareBall(Transform item, float radius)
        {
            ball[0].radius = Math.Max(radius, Slack);
            parts = ball;
            body = item;
            centreOfMass = Vector3.zero;
            rotation = Quaternion.identity;
            passesThrough = null;
        }

        /// <summary>
        /// Replaces the points with a flight's, and says whether it ends in a hit.
        /// </summary>
        public bool Trace(Ballistics flight, Float3 start, Float3 velocity, int steps,
                          List<Vector3> points)
        {
            bool hits = AimingLine.Trace(flight, start, velocity, steps, cast, path);
            points.Clear();
            foreach (Float3 point in path) points.Add(point.ToVector3());
            return hits;
        }

        /// <summary>The move is that of its centre of mass.</summary>
        public bool Cast(Float3 from, Float3 to, out float share)
        {
            bool hits = Cast(from, to, 0, out share);
            if (!startsInTouch) return hits;

            // It must not sink into what it starts on. A slightly smaller shape starts clear of
            // that, and so finds its true normal.
            float inset = Slack;
            foreach (BodyPart part in parts)
            {
                if (part.shape <= PartShape.Capsule) inset = Math.Min(inset, part.radius / 2);
            }
            if (!Cast(from, to, inset, out share)) return false;
            double closing = Double3.Dot(from - to, Normal.ToFloat3());
            if (closing > 0) share = (float)Math.Max(0, share - inset / closing);
            return true;
        }

        /// <summary>Casts one part, made smaller all round, and offers each hit.</summary>
        protected abstract void CastPart(BodyPart part, Vector3 centre, Quaternion turn,
                                         float inset, Vector3 direction, float length);

        /// <summary>Whether a collider that a cast has found can stop it at all.</summary>
        protected bool Counts(Component collider, float distance)
        {
            if (collider.transform.IsChildOf(body)) return false;
            if (passesThrough != null && passesThrough(collider)) return false;
            startsInTouch |= distance == 0;
            return true;
        }

        /// <summary>Says whether it is the nearest so far.</summary>
        protected bool Offer(Component collider, float distance, Vector3 normal)
        {
            if (distance >= nearest) return false;
            nearest = distance;
            Obstacle = collider;
            Normal = normal;
            return true;
        }

        bool Cast(Float3 from, Float3 to, float inset, out float share)
        {
            startsInTouch = false;
            share = nearest = float.PositiveInfinity;
            float length = (to - from).Length;
            if (length == 0) return false;
            Vector3 direction = ((to - from) * (1 / length)).ToVector3();
            foreach (BodyPart part in parts)
            {
                Vector3 centre = from.ToVector3() + rotation * (part.position - centreOfMass);
                CastPart(part, centre, rotation * part.orientation, inset, direction, length);
            }
            share = nearest / length;
            return !float.IsInfinity(share);
        }
    }

    /// <summary>The colliders that a projectile flies with.</summary>
    internal sealed class ColliderSet
    {
        readonly PhysicsModule physics;
        readonly Transform body;
        bool areBuilt;
        Transform lastShooter;

        /// <summary>
        /// Its solid colliders that are on, or else those that are off while it is held, or else
        /// its first trigger.
        /// </summary>
        public ColliderSet(PhysicsModule physics, Transform body)
        {
            this.physics = physics;
            this.body = body;
            var own = new List<Component>(physics.CollidersIn(body));
            own.RemoveAll(each => PhysicsModule.BodyAround(each.transform) != body);
            List<Component> solids = own.FindAll(each => !physics.IsTrigger(each));
            AreTriggers = solids.Count == 0 && own.Count > 0;
            All = AreTriggers ? own.GetRange(0, 1)
                : solids.Exists(physics.IsOn) ? solids.FindAll(physics.IsOn) : solids;
        }

        public List<Component> All { get; }
        public bool AreTriggers { get; } // in the prefab
        public int Layer => (All.Count > 0 ? All[0].gameObject : body.gameObject).layer;

        /// <summary>Puts one for each part in their place, each on a child of its own.</summary>
        public void Rebuild(BodyPart[] parts, Func<GameObject, BodyPart, Component> add)
        {
            int layer = Layer;
            Switch(false, false);
            if (areBuilt) All.ForEach(each => UnityEngine.Object.Destroy(each.gameObject));
            All.Clear();
            areBuilt = true;
            foreach (BodyPart part in parts)
            {
                // A design's sizes are in the world, whatever the body's scale.
                var holder = new GameObject("Collider") { layer = layer };
                holder.transform.SetPositionAndRotation(
                    body.position + body.rotation * part.position,
                    body.rotation * part.orientation);
                holder.transform.SetParent(body, true);
                All.Add(add(holder, part));
            }
        }

        public void Switch(bool areOn, bool asTriggers)
        {
            foreach (Component each in All) physics.Switch(each, areOn, asTriggers || AreTriggers);
        }

        /// <summary>One from a pool collides with its earlier shooter again.</summary>
        public void PassThroughShooter(Transform shooter)
        {
            if (lastShooter != null && lastShooter != shooter)
                Ignore(physics.CollidersIn(lastShooter), false);
            if (shooter != null) Ignore(physics.CollidersIn(shooter), true);
            lastShooter = shooter;
        }

        public void Ignore(IList<Component> others, bool ignores)
        {
            for (int i = 0; i < others.Count; i++)
            {
                if (!physics.IsOn(others[i]) || All.Contains(others[i])) continue;
                foreach (Component each in All) physics.IgnoreCollision(each, others[i], ignores);
            }
        }
    }
}
