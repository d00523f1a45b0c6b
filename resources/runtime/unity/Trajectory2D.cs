namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>Aiming lines and aiming for a Rigidbody2D, as Trajectory has them in 3D.</summary>
    public static class Trajectory2D
    {
        static readonly ShapeCast2D cast = new ShapeCast2D();

        /// <summary>The points have a z of 0, ready for a LineRenderer.</summary>
        public static bool PredictTrajectory(this Rigidbody2D body, Vector2 start, Vector2 velocity,
                                             List<Vector3> points, out RaycastHit2D hit,
                                             float seconds = 5,
                                             int layerMask = Physics2D.DefaultRaycastLayers)
        {
            bool isDisc = body.TryGetComponent(out CircleCollider2D disc);
            cast.PrepareBall(body.transform, isDisc ? disc.radius * ScaleOf(body.transform) : 0);
            int steps = ProjectileBase.PrepareLine(body, cast, seconds, layerMask);
            bool hits =
                cast.Trace(BallisticsOf(body), start.ToFloat3(), velocity.ToFloat3(), steps,
                           points);
            hit = hits ? cast.hit : default(RaycastHit2D);
            return hits;
        }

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

        static Ballistics BallisticsOf(Rigidbody2D body) =>
            ProjectileBase.On(body)?.Ballistics ?? new Ballistics
            {
                is2D = true, timestep = Time.fixedDeltaTime, gravity = Physics2D.gravity.ToFloat3(),
                gravityScale = body.gravityScale, mass = body.mass, damping = body.GetDamping()
            };
    }

    internal sealed class ShapeCast2D : ShapeCast
    {
        static readonly List<RaycastHit2D> hits = new List<RaycastHit2D>();

        public RaycastHit2D hit;

        protected override void CastPart(BodyPart part, Vector3 centre, Quaternion turn,
                                         float inset, Vector3 direction, float length)
        {
            ContactFilter2D solids = PhysicsModule2D.SolidsOn(layers);
            float angle = PhysicsModule2D.AngleOf(turn), radius = part.radius - inset;
            int count = 0;
            if (part.shape == PartShape.Hull)
            {
                CastOutline(part.Outline, centre, turn, inset, direction, length);
            }
            else if (part.shape == PartShape.Box)
            {
                Vector2 size = Vector3.Max(part.size - Vector3.one * (2 * inset), part.size * 0.5f);
                count = Physics2D.BoxCast(centre, size, angle, direction, solids, hits, length);
            }
            else if (part.HalfAxis > 0)
            {
                var size = new Vector2(2 * radius, 2 * (radius + part.HalfAxis));
                count = Physics2D.CapsuleCast(centre, size, CapsuleDirection2D.Vertical, angle,
                                              direction, solids, hits, length);
            }
            else
            {
                count = Physics2D.CircleCast(centre, radius, direction, solids, hits, length);
            }
            OfferHits(count, centre, direction);
        }

        // Unity can't cast a polygon from any pose, but a polygon first touches with an edge. Each
        // edge that faces the move is cast as a thin box, which lies just inside it.
        void CastOutline(Vector2[] corners, Vector3 centre, Quaternion turn, float inset,
                         Vector3 direction, float length)
        {
            const float Thickness = 0.0002f; // m
            ContactFilter2D solids = PhysicsModule2D.SolidsOn(layers);
            for (int i = 0; i < corners.Length; i++)
            {
                Vector2 from = turn * corners[i], to = turn * corners[(i + 1) % corners.Length];
                Vector2 edge = to - from, middle = (from + to) / 2;
                Vector2 outward = new Vector2(edge.y, -edge.x) / edge.magnitude;
                if ((turn * Vector3.forward).z < 0) outward *= -1; // a sprite that is turned over
                if (Vector2.Dot(outward, direction) <= 0) continue;
                Vector2 origin = (Vector2)centre + middle - outward * (inset + Thickness / 2);
                var size = new Vector2(Math.Max(edge.magnitude - 2 * inset, Thickness), Thickness);
                var angle = (float)Scalar.SlopeDegrees(edge.y, edge.x);
                OfferHits(Physics2D.BoxCast(origin, size, angle, direction, solids, hits, length),
                          centre, direction);
            }
        }

        void OfferHits(int count, Vector2 centre, Vector2 direction)
        {
            for (int i = 0; i < count; i++)
            {
                RaycastHit2D found = hits[i];
                if (!Counts(found.collider, found.distance)) continue;
                // What it is deep in already counts only if it moves further in.
                if (found.distance == 0 &&
                    Vector2.Dot(found.collider.ClosestPoint(centre) - centre, direction) <= 0)
                    continue;
                if (Offer(found.collider, found.distance, found.normal)) hit = found;
            }
        }
    }
}
