using System;
using System.Collections.Generic;
using UnityEngine;

namespace Arcwright
{
    /// <summary>Finds the first hit of a body's straight move, as that of a disc.</summary>
    sealed class DiscCast
    {
        const float LeastRadius = 0.001f; // m, for a body that is no circle
        const float Slack = 0.001f;       // m

        public RaycastHit2D nearest;
        readonly List<RaycastHit2D> hits = new List<RaycastHit2D>();
        Rigidbody2D body;
        Projectile2D projectile;
        float radius;
        bool startsInTouch;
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
                radius = circle.radius * Trajectory2D.ScaleOf(body.transform);
        }

        public bool Cast(Float3 from, Float3 to, out float share)
        {
            bool found = Cast(from, to, radius, out share);
            if (!startsInTouch || projectile == null || !projectile.design.IsMovedByScript)
                return found;

            // It must not sink into what it starts on. A slightly smaller disc starts clear of
            // that, and so finds its true normal.
            float slack = Math.Min(Slack, radius / 2);
            if (!Cast(from, to, radius - slack, out share)) return false;
            double closing = Double3.Dot(from - to, nearest.normal.ToFloat3());
            if (closing > 0) share = (float)Math.Max(0, share - slack / closing);
            return true;
        }

        bool Cast(Float3 from, Float3 to, float radius, out float share)
        {
            startsInTouch = false;
            share = float.PositiveInfinity;
            float length = (to - from).Length;
            if (length == 0) return false;
            Vector2 origin = from.ToVector2(), direction = (to - from).ToVector2() / length;
            int count = Physics2D.CircleCast(origin, radius, direction, filter, hits, length);
            for (int i = 0; i < count; i++)
            {
                RaycastHit2D hit = hits[i];
                if (hit.fraction >= share || IsIgnored(hit.rigidbody)) continue;
                startsInTouch |= hit.fraction == 0;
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
