using System;
using System.Collections.Generic;
using UnityEngine;

namespace Arcwright
{
    /// <summary>
    /// Aiming lines and aiming for a Rigidbody, which may be a prefab's. If it has a Projectile,
    /// its design and its wind are used, and otherwise the body's own settings.
    /// </summary>
    public static class Trajectory
    {
        // Kept between calls, so that a line drawn every frame makes no garbage.
        static readonly List<Float3> path = new List<Float3>();
        static readonly BallCast ball = new BallCast();
        static readonly Cast cast = ball.Cast;

        /// <summary>
        /// Replaces the points with the path of the body's centre, one for each fixed step, until
        /// it hits something, its fuse runs out or the time is up. Returns whether it hit.
        /// </summary>
        public static bool PredictTrajectory(this Rigidbody body, Vector3 start, Vector3 velocity,
                                             List<Vector3> points, out RaycastHit hit,
                                             float seconds = 5,
                                             int layerMask = Physics.DefaultRaycastLayers)
        {
            Projectile projectile = ProjectileOf(body);
            int steps = Mathf.RoundToInt(seconds / Time.fixedDeltaTime);
            if (projectile != null) steps = Math.Min(steps, projectile.design.FuseSteps);
            ball.Prepare(body, projectile, layerMask);

            bool hits = AimingLine.Trace(BallisticsOf(body), start.ToFloat3(), velocity.ToFloat3(),
                                         steps, cast, path);
            points.Clear();
            foreach (Float3 point in path) points.Add(point.ToVector3());
            hit = ball.nearest;
            return hits;
        }

        /// <summary>
        /// Finds the launch velocity that meets a steadily moving target, and the seconds that the
        /// shot takes. False if there is no such shot. Obstacles are not looked for.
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

        static Projectile ProjectileOf(Rigidbody body) =>
            body.TryGetComponent(out Projectile found) && found.design != null ? found : null;

        // A body that is kinematic now is taken to be waiting for its launch.
        static Ballistics BallisticsOf(Rigidbody body)
        {
            Projectile projectile = ProjectileOf(body);
            if (projectile != null) return projectile.Ballistics;
            return new Ballistics
            {
                timestep = Time.fixedDeltaTime, gravity = Physics.gravity.ToFloat3(),
                gravityScale = body.useGravity ? 1 : 0, mass = body.mass,
                damping = body.GetDamping()
            };
        }

        sealed class BallCast
        {
            const float LeastRadius = 0.001f; // m, for a body that is no sphere

            public RaycastHit nearest;
            RaycastHit[] hits = new RaycastHit[16];
            Rigidbody body;
            Projectile projectile;
            float radius;
            int layerMask;

            public void Prepare(Rigidbody body, Projectile projectile, int layerMask)
            {
                this.body = body;
                this.projectile = projectile;
                this.layerMask = layerMask;
                nearest = default(RaycastHit);
                radius = LeastRadius;
                if (projectile != null && projectile.design.isBall)
                    radius = projectile.design.radius;
                else if (body.TryGetComponent(out SphereCollider sphere))
                    radius = sphere.radius * ScaleOf(body.transform);
            }

            public bool Cast(Float3 from, Float3 to, out float share)
            {
                share = float.PositiveInfinity;
                float length = (to - from).Length;
                if (length == 0) return false;
                var ray = new Ray(from.ToVector3(), (to - from).ToVector3());
                int count;
                while ((count = Physics.SphereCastNonAlloc(ray, radius, hits, length, layerMask,
                                    QueryTriggerInteraction.Ignore)) == hits.Length)
                    hits = new RaycastHit[2 * count];

                for (int i = 0; i < count; i++)
                {
                    RaycastHit hit = hits[i];
                    if (IsIgnored(hit.rigidbody)) continue;
                    // What the ball touches already, such as the ground that it is fired from,
                    // counts only if its centre goes in.
                    if (hit.distance == 0 && !hits[i].collider.Raycast(ray, out hit, length))
                        continue;
                    if (hit.distance / length >= share) continue;
                    share = hit.distance / length;
                    nearest = hit;
                }
                return !float.IsInfinity(share);
            }

            bool IsIgnored(Rigidbody other) =>
                other == body ||
                (other != null && projectile != null &&
                 other.TryGetComponent(out Projectile met) && projectile.Ignores(met));
        }
    }
}
