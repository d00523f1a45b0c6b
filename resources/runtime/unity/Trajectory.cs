namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>
    /// Aiming lines and aiming for a Rigidbody, which may be a prefab's. If it has a Projectile,
    /// its design and its wind are used, and otherwise the body's own settings.
    /// </summary>
    public static class Trajectory
    {
        static readonly ShapeCast3D cast = new ShapeCast3D();

        /// <summary>
        /// Replaces the points with the path of the body's centre, one for each fixed step, until
        /// it hits something, its fuse runs out or the time is up. Returns whether it hit.
        /// </summary>
        public static bool PredictTrajectory(this Rigidbody body, Vector3 start, Vector3 velocity,
                                             List<Vector3> points, out RaycastHit hit,
                                             float seconds = 5,
                                             int layerMask = Physics.DefaultRaycastLayers)
        {
            bool isBall = body.TryGetComponent(out SphereCollider ball);
            cast.PrepareBall(body.transform, isBall ? ball.radius * ScaleOf(body.transform) : 0);
            int steps = ProjectileBase.PrepareLine(body, cast, seconds, layerMask);
            bool hits =
                cast.Trace(BallisticsOf(body), start.ToFloat3(), velocity.ToFloat3(), steps,
                           points);
            hit = hits ? cast.hit : default(RaycastHit);
            return hits;
        }

        /// <summary>
        /// Finds the launch velocity that meets a steadily moving target, and the seconds that the
        /// shot takes. False if there is no such shot. Obstacles are not looked for. It throws a
        /// NotSupportedException for a body with air, a motor or a speed cap.
        /// </summary>
        public static bool TryAim(this Rigidbody body, Vector3 start, Vector3 target,
                                  Vector3 targetVelocity, Aim aim, out Vector3 velocity,
                                  out float time)
        {
            bool found = AimSolver.Solve(BallisticsOf(body), start.ToFloat3(), target.ToDouble3(),
                                         targetVelocity.ToDouble3(), aim, out Shot shot);
            velocity = shot.velocity.ToVector3();
            time = (float)shot.time;
            return found;
        }

        /// <summary>What a sphere collider's radius is multiplied by.</summary>
        internal static float ScaleOf(Transform item)
        {
            Vector3 scale = item.lossyScale;
            return Math.Max(Math.Abs(scale.x), Math.Max(Math.Abs(scale.y), Math.Abs(scale.z)));
        }

        // A body that is kinematic now is taken to be waiting for its launch.
        static Ballistics BallisticsOf(Rigidbody body) =>
            ProjectileBase.On(body)?.Ballistics ?? new Ballistics
            {
                timestep = Time.fixedDeltaTime, gravity = Physics.gravity.ToFloat3(),
                gravityScale = body.useGravity ? 1 : 0, mass = body.mass,
                damping = body.GetDamping()
            };
    }

    internal sealed class ShapeCast3D : ShapeCast
    {
        const QueryTriggerInteraction NoTriggers = QueryTriggerInteraction.Ignore;
        const int MostStrides = 256, Halvings = 14;

        static RaycastHit[] hits = new RaycastHit[16];
        static MeshCollider probe;

        public RaycastHit hit;

        protected override void CastPart(BodyPart part, Vector3 centre, Quaternion turn,
                                         float inset, Vector3 direction, float length)
        {
            int count;
            while ((count = Query(part, centre, turn, inset, direction, length)) == hits.Length)
                hits = new RaycastHit[2 * count];

            var ray = new Ray(centre, direction);
            for (int i = 0; i < count; i++)
            {
                RaycastHit found = hits[i];
                bool isHull = part.shape == PartShape.Hull;
                if (!Counts(found.collider, isHull ? length : found.distance)) continue;
                // What it is deep in already counts only if its centre goes in.
                bool meets = isHull ? March(part, ray, turn, length, ref found)
                    : found.distance > 0 || hits[i].collider.Raycast(ray, out found, length);
                if (meets && Offer(found.collider, found.distance, found.normal)) hit = found;
            }
        }

        int Query(BodyPart part, Vector3 centre, Quaternion turn, float inset, Vector3 direction,
                  float length)
        {
            if (part.shape == PartShape.Box)
            {
                Vector3 half =
                    Vector3.Max(part.size * 0.5f - Vector3.one * inset, part.size * 0.25f);
                return Physics.BoxCastNonAlloc(centre, half, direction, hits, turn, length, layers,
                                               NoTriggers);
            }
            float radius = part.shape == PartShape.Hull ? OuterRadiusOf(part) : part.radius - inset;
            if (part.HalfAxis == 0)
            {
                return Physics.SphereCastNonAlloc(centre, radius, direction, hits, length, layers,
                                                  NoTriggers);
            }
            Vector3 axis = turn * Vector3.up * part.HalfAxis;
            return Physics.CapsuleCastNonAlloc(centre + axis, centre - axis, radius, direction,
                                               hits, length, layers, NoTriggers);
        }

        // Unity can't cast a hull from any pose. So from where the ball around it hits, it is moved
        // on in short strides until it overlaps, and that stride is halved down to the touch.
        static bool March(BodyPart hull, Ray ray, Quaternion turn, float length,
                          ref RaycastHit found)
        {
            Collider other = found.collider;
            float clear = found.distance, inside = clear;
            float stride = Math.Max(OuterRadiusOf(hull) / 8, (length - clear) / MostStrides);
            Vector3 normal;
            while (!Overlaps(hull, ray.GetPoint(inside), turn, other, out normal))
            {
                if (inside >= length) return false;
                clear = inside;
                inside = Math.Min(inside + stride, length);
            }
            for (int halving = 0; halving < Halvings && clear < inside; halving++)
            {
                float middle = (clear + inside) / 2;
                bool overlaps = Overlaps(hull, ray.GetPoint(middle), turn, other, out Vector3 away);
                if (overlaps) normal = away;
                if (overlaps) inside = middle;
                else clear = middle;
            }
            double reach = hull.ReachAlong(turn.ToAttitude().Inverse * -normal.ToDouble3());
            found.distance = clear;
            found.normal = normal;
            found.point = other.bounds.ClosestPoint(ray.GetPoint(clear) - normal * (float)reach);
            return Vector3.Dot(normal, ray.direction) < 0;
        }

        static bool Overlaps(BodyPart hull, Vector3 centre, Quaternion turn, Collider other,
                             out Vector3 away)
        {
            if (probe == null) probe = NewProbe();
            if (probe.sharedMesh != hull.HullMesh) probe.sharedMesh = hull.HullMesh;
            return Physics.ComputePenetration(probe, centre, turn, other, other.transform.position,
                                              other.transform.rotation, out away, out float _);
        }

        // The query needs a collider that is in the scene and on, so this one is far away.
        static MeshCollider NewProbe()
        {
            const int IgnoreRaycast = 2;
            var holder = new GameObject("Arcwright's hull") { layer = IgnoreRaycast };
            holder.hideFlags =
                Application.isPlaying ? HideFlags.HideInHierarchy : HideFlags.HideAndDontSave;
            holder.transform.position = Vector3.down * 1e5f;
            MeshCollider collider = holder.AddComponent<MeshCollider>();
            collider.convex = true;
            collider.isTrigger = true;
            return collider;
        }

        static float OuterRadiusOf(BodyPart hull)
        {
            float radius = Slack;
            foreach (Vector3 point in hull.points) radius = Math.Max(radius, point.magnitude);
            return radius;
        }
    }
}
