namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;
    using static Arcwright.PhysicsModule3D;

    /// <summary>
    /// The level as an aircraft sees it: the 3D colliders on some layers, without triggers and
    /// without anything that moves.
    /// </summary>
    public sealed class ColliderWorld : IWorld
    {
        const QueryTriggerInteraction NoTriggers = QueryTriggerInteraction.Ignore;

        static readonly Predicate<Component> isScenery = each => IsScenery((Collider)each);

        // Kept between queries, which then make no garbage.
        readonly List<ColliderObstacle> pool = new List<ColliderObstacle>();
        readonly List<IObstacle> near = new List<IObstacle>();

        readonly int layerMask;
        readonly double fallbackLevel;

        /// <summary>The fallback is the ground's level wherever there is no collider.</summary>
        public ColliderWorld(int layerMask, double fallbackLevel = double.NegativeInfinity)
        {
            this.layerMask = layerMask;
            this.fallbackLevel = fallbackLevel;
        }

        public double GroundLevel(Double3 point, double sunk)
        {
            Vector3 origin = point.ToVector3();
            double level = double.NegativeInfinity;
            for (int i = CastDown(origin, Mathf.Infinity) - 1; i >= 0; i--)
            {
                if (IsScenery(hits[i].collider)) level = Math.Max(level, hits[i].point.y);
            }
            // A ray misses what it starts in, so look from above for a top that it has sunk into.
            Vector3 above = (point + Double3.Up * sunk).ToVector3();
            for (int i = CastDown(above, (float)sunk + 0.01f) - 1; i >= 0; i--)
            {
                Collider top = hits[i].collider;
                if (hits[i].normal.y <= FlightModel.LeastGroundNormal || !IsScenery(top)) continue;
                bool isOverhead = ColliderObstacle.HasInside(top) &&
                                  (top.ClosestPoint(origin) - origin).magnitude > 0.01f;
                if (!isOverhead) level = Math.Max(level, hits[i].point.y);
            }
            return double.IsInfinity(level) ? fallbackLevel : level;
        }

        public IReadOnlyList<IObstacle> ObstaclesNear(Double3 point, double range)
        {
            near.Clear();
            int count = Overlap(point, range, layerMask, NoTriggers);
            for (int i = 0; i < count; i++)
            {
                if (!IsScenery(overlaps[i])) continue;
                if (pool.Count == near.Count) pool.Add(new ColliderObstacle());
                near.Add(pool[near.Count].Wrap(overlaps[i]));
            }
            return near;
        }

        public double? FirstHit(Double3 from, Double3 to, out Double3 normal)
        {
            double? share =
                PhysicsModule3D.Instance.FirstHit(from, to, layerMask, isScenery, out normal);
            bool crossesFallback = from.y >= fallbackLevel && to.y < fallbackLevel;
            if (share.HasValue || !crossesFallback || GroundLevel(from, 0) != fallbackLevel)
                return share;
            return (from.y - fallbackLevel) / (from.y - to.y);
        }

        internal static bool Overlaps(Collider collider, Double3 point, double reach)
        {
            int count = Overlap(point, reach, 1 << collider.gameObject.layer, NoTriggers);
            return Array.IndexOf(overlaps, collider, 0, count) >= 0;
        }

        // A floor may have a kinematic body, which then stands still.
        static bool IsScenery(Collider collider)
        {
            Rigidbody body = collider.attachedRigidbody;
            if (body != null && (!body.isKinematic || body.GetVelocity().sqrMagnitude > 0))
                return false;
            return !(collider is CharacterController) &&
                   collider.GetComponentInParent<Mover>() == null;
        }

        int CastDown(Vector3 origin, float distance) =>
            Raycast(origin, Vector3.down, distance, layerMask);
    }

    /// <summary>A collider as an obstacle. Terrain counts as a mesh.</summary>
    sealed class ColliderObstacle : IObstacle
    {
        Collider collider;
        Bounds bounds; // spares most queries, as a trial flight asks about every mesh in range

        public bool IsConvex { get; private set; }

        /// <summary>These are the only colliders that ClosestPoint works on.</summary>
        public static bool HasInside(Collider collider) =>
            collider is BoxCollider || collider is SphereCollider || collider is CapsuleCollider ||
            (collider is MeshCollider mesh && mesh.convex);

        public ColliderObstacle Wrap(Collider other)
        {
            collider = other;
            bounds = other.bounds;
            IsConvex = HasInside(other);
            return this;
        }

        public double DistanceTo(Double3 point, out Double3 normal)
        {
            // From inside, the closest point is the point itself.
            Vector3 from = point.ToVector3();
            Double3 away = from.ToDouble3() - collider.ClosestPoint(from).ToDouble3();
            normal = away.Length > 0 ? away.Normalised : Double3.Up;
            return away.Length;
        }

        public bool IsWithin(Double3 point, double reach) =>
            MayBeWithin(point, reach) && ColliderWorld.Overlaps(collider, point, reach);

        public double? Entry(Double3 from, Double3 to)
        {
            double length = Double3.Distance(from, to);
            if (length == 0 || !MayBeWithin(from, length)) return null;
            var ray = new Ray(from.ToVector3(), ((to - from) / length).ToVector3());
            if (!collider.Raycast(ray, out RaycastHit hit, (float)length)) return null;
            return Scalar.Limit(hit.distance / length, 0, 1);
        }

        bool MayBeWithin(Double3 point, double reach) =>
            bounds.SqrDistance(point.ToVector3()) <= reach * reach;
    }
}
