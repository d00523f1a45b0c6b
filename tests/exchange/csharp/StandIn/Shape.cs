// The geometry of the stand-in's colliders: a plane, a hull, a sheet of triangles, or a box with
// a rounding, which spheres and capsules are too. A 2D shape is flat, at z = 0.
namespace StandIn
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using Arcwright;
    using UnityEngine;

    struct Shape
    {
        static readonly Double3[] Axes = { Double3.Right, Double3.Up, Double3.Forward };

        internal bool isPlane; // the ground below its own x and z
        internal bool isSheet; // its points are triangles, in the world
        internal Double3 centre, halfSize;
        internal Attitude attitude;
        internal double radius;
        internal Double3[] points; // a hull's, in its own axes

        internal static Shape At(Vector3 centre, Quaternion rotation, Vector3 halfSize,
                                 float radius = 0) => new Shape
        {
            centre = centre.ToDouble3(), attitude = rotation.ToAttitude().Normalised,
            halfSize = halfSize.ToDouble3(), radius = radius
        };

        internal static Shape Ball(Vector3 centre, float radius) =>
            At(centre, Quaternion.identity, Vector3.zero, radius);

        internal static Shape Hull(Vector3 centre, Quaternion rotation, IEnumerable<Vector3> points)
        {
            Shape hull = At(centre, rotation, Vector3.zero);
            hull.points = points.Select(Conversions.ToDouble3).ToArray();
            return hull;
        }

        bool IsBall => points == null && halfSize.Length == 0;

        double Reach =>
            isPlane ? 1e9 : (points?.Max(each => each.Length) ?? halfSize.Length) + radius;

        // Loose, which is all that a cull needs.
        internal Bounds Bounds =>
            new Bounds { middle = centre, half = new Double3(1, 1, 1) * Reach };

        internal static Double3 Beyond(Double3 point, Double3 half) =>
            point - new Double3(Scalar.Limit(point.x, -half.x, half.x),
                                Scalar.Limit(point.y, -half.y, half.y),
                                Scalar.Limit(point.z, -half.z, half.z));

        /// <summary>
        /// It is 0 or less where they overlap. The normal leads away from the other.
        /// </summary>
        internal double GapTo(Shape other, out Double3 normal)
        {
            normal = other.attitude * Double3.Up;
            if (other.isPlane) return Double3.Dot(Support(-normal) - other.centre, normal) - radius;
            if (other.isSheet) return GapToSheet(other.points);
            Double3 away = IsBall && other.points == null
                ? other.attitude * Beyond(other.attitude.Inverse * (centre - other.centre),
                                          other.halfSize)
                : Gjk(other);
            if (away.Length < 1e-9) return Overlap(other, ref normal);
            normal = away.Normalised;
            return away.Length - radius - other.radius;
        }

        internal bool Touches(Shape other, double skin, out Vector3 point, out Vector3 normal)
        {
            double gap = GapTo(other, out Double3 away);
            point = (Support(-away) - away * (radius + gap)).ToVector3();
            normal = away.ToVector3();
            return gap <= skin;
        }

        internal Vector3 ClosestPoint(Vector3 point)
        {
            double gap = Ball(point, 0).GapTo(this, out Double3 normal);
            return (point.ToDouble3() - normal * Math.Max(gap, 0)).ToVector3();
        }

        // Newton's method, which never overshoots between convex shapes. As in Unity, a ray misses
        // what it starts in, and any other shape that starts in touch hits at a distance of 0.
        internal bool Cast(Shape other, Vector3 direction, float most, out Hit hit)
        {
            hit = new Hit { normal = direction * -1 };
            Double3 along = direction.ToDouble3().Normalised;
            if (other.isSheet) return CastRayAtSheet(other.points, along, most, ref hit);
            double gap = GapTo(other, out Double3 normal), travelled = 0;
            if (gap <= 0) return Reach > 0;
            Shape moved = this;
            for (int advance = 0; advance < 100; advance++)
            {
                double closing = -Double3.Dot(normal, along);
                if (closing < 1e-12) return false;
                travelled += gap / closing;
                if (travelled > most) return false;
                moved.centre = centre + along * travelled;
                gap = moved.GapTo(other, out Double3 next);
                if (gap < 1e-7) break;
                normal = next;
            }
            hit.distance = (float)travelled;
            hit.normal = normal.ToVector3();
            hit.point = (moved.Support(-normal) - normal * radius).ToVector3();
            return true;
        }

        // Without its rounding.
        Double3 Support(Double3 way)
        {
            Double3 own = attitude.Inverse * way;
            var best = new Double3(Scalar.WithSign(halfSize.x, own.x),
                                   Scalar.WithSign(halfSize.y, own.y),
                                   Scalar.WithSign(halfSize.z, own.z));
            for (int i = 0; i < points?.Length; i++)
            {
                if (i == 0 || Double3.Dot(points[i] - best, own) > 0) best = points[i];
            }
            return centre + attitude * best;
        }

        // The shallowest way out along the other's own axes.
        double Overlap(Shape other, ref Double3 normal)
        {
            double gap = double.NegativeInfinity;
            for (int side = 0; side < (other.halfSize.z > 0 ? 6 : 4); side++)
            {
                Double3 way = other.attitude * Axes[side / 2] * (side % 2 == 0 ? 1 : -1);
                double apart = Double3.Dot(Support(-way) - other.Support(way), way);
                if (apart <= gap) continue;
                gap = apart;
                normal = way;
            }
            return Math.Min(gap, 0) - radius - other.radius;
        }

        // Gilbert, Johnson and Keerthi: the point of the difference that is nearest to the origin.
        Double3 Gjk(Shape other)
        {
            var simplex = new List<Double3>();
            Double3 nearest = Support(Double3.Up) - other.Support(Double3.Up);
            simplex.Add(nearest);
            for (int round = 0; round < 64 && simplex.Count < 4 && nearest.Length > 1e-10; round++)
            {
                Double3 next = Support(-nearest) - other.Support(nearest);
                if (Double3.Dot(nearest - next, nearest) <= 1e-11 * nearest.Length) break;
                simplex.Add(next);
                nearest = Reduce(ref simplex);
            }
            return simplex.Count == 4 ? Double3.Zero : nearest;
        }

        // To the face that has the nearest point, by trying each that has the newest corner.
        static Double3 Reduce(ref List<Double3> simplex)
        {
            List<Double3> all = simplex;
            Double3 apex = all[all.Count - 1], best = apex;
            simplex = new List<Double3> { apex };
            for (int mask = 1; mask < 1 << (all.Count - 1); mask++)
            {
                List<Double3> face = all.Where((corner, i) => (mask >> i & 1) != 0).ToList();
                Double3 a = face[0] - apex;
                Double3 b = face.Count > 1 ? face[1] - apex : Double3.Zero;
                Double3 c = face.Count > 2 ? face[2] - apex : Double3.Cross(a, b);
                double volume = Double3.Dot(a, Double3.Cross(b, c));
                Double3 shares = face.Count == 1
                    ? new Double3(-Double3.Dot(apex, a) / Double3.Dot(a, a), 0, 0)
                    : new Double3(Double3.Dot(apex, Double3.Cross(b, c)),
                                  Double3.Dot(apex, Double3.Cross(c, a)),
                                  face.Count > 2 ? Double3.Dot(apex, Double3.Cross(a, b)) : 0) /
                                  -volume;
                Double3 point = apex + a * shares.x + b * shares.y + c * shares.z;
                if (!(shares.x >= 0 && shares.y >= 0 && shares.z >= 0 &&
                      shares.x + shares.y + shares.z <= 1 && point.Length < best.Length))
                    continue;
                best = point;
                face.Add(apex);
                simplex = face;
            }
            return best;
        }

        // Only a ball asks, and never for the normal.
        double GapToSheet(Double3[] corners)
        {
            double gap = double.PositiveInfinity;
            for (int first = 0; first < corners.Length; first += 3)
            {
                Double3 face = NormalOf(corners, first);
                bool isOver = true;
                for (int side = 0; side < 3; side++)
                {
                    Double3 from = corners[first + side], offset = centre - from;
                    Double3 edge = corners[first + (side + 1) % 3] - from;
                    isOver &= Double3.Dot(Double3.Cross(edge, offset), face) >= 0;
                    double share =
                        Scalar.Limit(Double3.Dot(offset, edge) / Double3.Dot(edge, edge), 0, 1);
                    gap = Math.Min(gap, (offset - edge * share).Length);
                }
                if (isOver)
                    gap = Math.Min(gap, Math.Abs(Double3.Dot(centre - corners[first], face)));
            }
            return gap - radius;
        }

        bool CastRayAtSheet(Double3[] corners, Double3 along, double most, ref Hit hit)
        {
            bool hits = false;
            for (int first = 0; first < corners.Length; first += 3)
            {
                Double3 face = NormalOf(corners, first);
                double closing = -Double3.Dot(face, along);
                double distance = Double3.Dot(centre - corners[first], face) / closing;
                Double3 point = centre + along * distance;
                bool isInside = closing > 0 && distance >= 0 && distance <= most;
                for (int side = 0; isInside && side < 3; side++)
                {
                    Double3 from = corners[first + side], to = corners[first + (side + 1) % 3];
                    isInside = Double3.Dot(Double3.Cross(to - from, point - from), face) >= -1e-6;
                }
                if (!isInside) continue;
                hits = true;
                most = distance;
                hit = new Hit
                {
                    distance = (float)distance, normal = face.ToVector3(), point = point.ToVector3()
                };
            }
            return hits;
        }

        static Double3 NormalOf(Double3[] corners, int first) => Double3.Cross(
            corners[first + 1] - corners[first], corners[first + 2] - corners[first]).Normalised;
    }

    struct Hit
    {
        internal Vector3 point, normal;
        internal float distance;
    }
}
