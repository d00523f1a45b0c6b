using System;
using UnityEngine;

namespace Arcwright
{
    /// <summary>Finds the first hit of a body's straight move, as that of a ball.</summary>
    sealed class BallCast
    {
        const float LeastRadius = 0.001f; // m, for a body that is no sphere
        const float Slack = 0.001f;       // m

        public RaycastHit nearest;
        RaycastHit[] hits = new RaycastHit[16];
        Rigidbody body;
        Projectile projectile;
        float radius;
        bool startsInTouch;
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
                radius = sphere.radius * Trajectory.ScaleOf(body.transform);
        }

        public bool Cast(Float3 from, Float3 to, out float share)
        {
            bool found = Cast(from, to, radius, out share);
            if (!startsInTouch || projectile == null || !projectile.design.IsMovedByScript)
                return found;

            // It must not sink into what it starts on. A slightly smaller ball starts clear of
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
            var ray = new Ray(from.ToVector3(), (to - from).ToVector3());
            int count;
            while ((count = Physics.SphereCastNonAlloc(ray, radius, hits, length, layerMask,
                                QueryTriggerInteraction.Ignore)) == hits.Length)
                hits = new RaycastHit[2 * count];

            for (int i = 0; i < count; i++)
            {
                RaycastHit hit = hits[i];
                if (IsIgnored(hit.rigidbody)) continue;
                startsInTouch |= hit.distance == 0;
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
