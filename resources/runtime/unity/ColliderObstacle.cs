using UnityEngine;

namespace Arcwright
{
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
