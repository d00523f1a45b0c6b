using System;
using System.Collections.Generic;
using UnityEngine;

namespace Arcwright
{
    /// <summary>
    /// Aiming lines and aiming for a Rigidbody2D, which may be a prefab's. If it has a
    /// Projectile2D, its design and its wind are used, and otherwise the body's own settings.
    /// </summary>
    public static class Trajectory2D
    {
        // Kept between calls, so that a line drawn every frame makes no garbage.
        static readonly List<Float3> path = new List<Float3>();
        static readonly DiscCast disc = new DiscCast();
        static readonly Cast cast = disc.Cast;

        /// <summary>
        /// Replaces the points with the path of the body's centre, one for each fixed step, until
        /// it hits something, its fuse runs out or the time is up. Returns whether it hit. The
        /// points have a z of 0, ready for a LineRenderer.
        /// </summary>
        public static bool PredictTrajectory(this Rigidbody2D body, Vector2 start, Vector2 velocity,
                                             List<Vector3> points, out RaycastHit2D hit,
                                             float seconds = 5,
                                             int layerMask = Physics2D.DefaultRaycastLayers)
        {
            Projectile2D projectile = ProjectileOf(body);
            int steps = Mathf.RoundToInt(seconds / Time.fixedDeltaTime);
            if (projectile != null) steps = Math.Min(steps, projectile.design.FuseSteps);
            disc.Prepare(body, projectile, layerMask);

            bool hits = AimingLine.Trace(BallisticsOf(body), start.ToFloat3(), velocity.ToFloat3(),
                                         steps, cast, path);
            points.Clear();
            foreach (Float3 point in path) points.Add(point.ToVector3());
            hit = disc.nearest;
            return hits;
        }

        /// <summary>
        /// Finds the launch velocity that meets a steadily moving target, and the seconds that the
        /// shot takes. False if there is no such shot. Obstacles are not looked for.
        /// </summary>
        public static bool TryAim(this Rigidbody2D body, Vector2 start, Vector2 target,
                                  Vector2 targetVelocity, Aim aim, out Vector2 velocity,
                                  out float time)
        {
            bool found = AimSolver.Solve(BallisticsOf(body), start.ToFloat3(), target.ToFloat3(),
                                         targetVelocity.ToFloat3(), aim, out Shot shot);
            velocity = shot.velocity.ToVector2();
            time = (float)shot.time;
            return found;
        }

        /// <summary>What a circle collider's radius is multiplied by.</summary>
        internal static float ScaleOf(Transform item) =>
            Math.Max(Math.Abs(item.lossyScale.x), Math.Abs(item.lossyScale.y));

        static Projectile2D ProjectileOf(Rigidbody2D body) =>
            body.TryGetComponent(out Projectile2D found) && found.design != null ? found : null;

        // A body that is kinematic now is taken to be waiting for its launch.
        static Ballistics BallisticsOf(Rigidbody2D body)
        {
            Projectile2D projectile = ProjectileOf(body);
            if (projectile != null) return projectile.Ballistics;
            return new Ballistics
            {
                is2D = true, timestep = Time.fixedDeltaTime, gravity = Physics2D.gravity.ToFloat3(),
                gravityScale = body.gravityScale, mass = body.mass, damping = body.GetDamping()
            };
        }

        sealed class DiscCast
        {
            const float LeastRadius = 0.001f; // m, for a body that is no circle

            public RaycastHit2D nearest;
            readonly List<RaycastHit2D> hits = new List<RaycastHit2D>();
            Rigidbody2D body;
            Projectile2D projectile;
            float radius;
            ContactFilter2D filter;

            public void Prepare(Rigidbody2D body, Projectile2D projectile, int layerMask)
            {
                this.body = body;
                this.projectile = projectile;
                filter = new ContactFilter2D { useTriggers = false };
                filter.SetLayerMask(layerMask);
                nearest = default(RaycastHit2D);
                radius = LeastRadius;
                if (projectile != null && projectile.design.isBall)
                    radius = projectile.design.radius;
                else if (body.TryGetComponent(out CircleCollider2D circle))
                    radius = circle.radius * ScaleOf(body.transform);
            }

            public bool Cast(Float3 from, Float3 to, out float share)
            {
                share = float.PositiveInfinity;
                float length = (to - from).Length;
                if (length == 0) return false;
                Vector2 origin = from.ToVector2(), direction = (to - from).ToVector2() / length;
                int count = Physics2D.CircleCast(origin, radius, direction, filter, hits, length);
                for (int i = 0; i < count; i++)
                {
                    RaycastHit2D hit = hits[i];
                    if (hit.fraction >= share || IsIgnored(hit.rigidbody)) continue;
                    // What the disc touches already, such as the ground that it is fired from,
                    // counts only if it moves further in.
                    if (hit.fraction == 0 &&
                        Vector2.Dot(hit.collider.ClosestPoint(origin) - origin, direction) <= 0)
                        continue;
                    share = hit.fraction;
                    nearest = hit;
                }
                return !float.IsInfinity(share);
            }

            bool IsIgnored(Rigidbody2D other) =>
                other == body ||
                (other != null && projectile != null &&
                 other.TryGetComponent(out Projectile2D met) && projectile.Ignores(met));
        }
    }
}
