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
        /// shot takes. False if there is no such shot. Obstacles are not looked for. It throws a
        /// NotSupportedException for a body with air, a motor or a speed cap.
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
    }
}
