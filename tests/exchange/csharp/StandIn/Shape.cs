// The geometry behind the stand-in's colliders: a plane, or a box with a rounding. A sphere is a
// box that is all rounding.
using System;
using Arcwright;

namespace UnityEngine
{
    struct Shape
    {
        internal bool isPlane; // the ground below its own x and z
        internal Double3 centre, halfSize;
        internal Attitude attitude;
        internal double radius;

        internal static Shape At(Vector3 centre, Double3 angles) =>
            new Shape { centre = centre.ToDouble3(), attitude = Attitude.Euler(angles) };

        internal static Shape Ball(Vector3 centre, float radius) => new Shape
        {
            centre = centre.ToDouble3(), attitude = new Attitude(Double3.Zero, 1), radius = radius
        };

        // Loose, which is all that a cull needs.
        internal Bounds Bounds => new Bounds
        {
            centre = centre,
            extents = new Double3(1, 1, 1) * (isPlane ? 1e9 : halfSize.Length + radius)
        };

        internal static Double3 Beyond(Double3 point, Double3 half) =>
            point - new Double3(Scalar.Limit(point.x, -half.x, half.x),
                                Scalar.Limit(point.y, -half.y, half.y),
                                Scalar.Limit(point.z, -half.z, half.z));

        // 0 or less inside.
        internal double Distance(Double3 point, out Double3 normal)
        {
            Double3 local = attitude.Inverse * (point - centre);
            Double3 away = Beyond(local, halfSize);
            normal = attitude * (isPlane || away.Length == 0 ? Double3.Up : away.Normalised);
            return isPlane ? local.y : away.Length - radius;
        }

        internal Vector3 ClosestPoint(Vector3 point)
        {
            double distance = Distance(point.ToDouble3(), out Double3 normal);
            return (point.ToDouble3() - normal * Math.Max(distance, 0)).ToVector3();
        }

        // Newton's method, which never overshoots on a convex shape. As in Unity, a ray misses what
        // it starts in, and a ball that starts in touch hits at a distance of 0.
        internal bool Cast(Vector3 origin, float ball, Vector3 direction, float most,
                           out RaycastHit hit)
        {
            hit = new RaycastHit { normal = direction * -1 };
            Double3 start = origin.ToDouble3(), along = direction.ToDouble3().Normalised;
            double gap = Distance(start, out Double3 normal) - ball;
            if (gap <= 0) return ball > 0;
            double travelled = 0;
            for (int advance = 0; advance < 100; advance++)
            {
                double closing = -Double3.Dot(normal, along);
                if (closing < 1e-12) return false;
                travelled += gap / closing;
                if (travelled > most) return false;
                gap = Distance(start + along * travelled, out Double3 next) - ball;
                if (gap < 1e-9) break;
                normal = next;
            }
            hit.distance = (float)travelled;
            hit.normal = normal.ToVector3();
            hit.point = (start + along * travelled - normal * ball).ToVector3();
            return true;
        }
    }
}
