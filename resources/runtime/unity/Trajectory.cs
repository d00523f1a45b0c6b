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
    }
}
