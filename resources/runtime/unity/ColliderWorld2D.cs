using System.Collections.Generic;
using UnityEngine;

namespace Arcwright
{
    /// <summary>
    /// A 2D level as a missile sees it: all of its colliders as one obstacle, without triggers and
    /// without those of projectiles and missiles.
    /// </summary>
    public sealed class ColliderWorld2D : IWorld, IObstacle
    {
        readonly List<RaycastHit2D> hits = new List<RaycastHit2D>();
        readonly IObstacle[] whole;
        ContactFilter2D filter = new ContactFilter2D { useTriggers = false };

        public ColliderWorld2D(int layerMask)
        {
            filter.SetLayerMask(layerMask);
            whole = new IObstacle[] { this };
        }

        public IReadOnlyList<IObstacle> ObstaclesNear(Double3 point, double range) => whole;

        public double? Entry(Double3 from, Double3 to)
        {
            double? first = null;
            int count = Physics2D.Linecast(from.ToVector3(), to.ToVector3(), filter, hits);
            for (int i = 0; i < count; i++)
            {
                // As in 3D, it doesn't enter what it starts in.
                float share = hits[i].fraction;
                if (share == 0 || share >= first) continue;
                if (hits[i].collider.GetComponentInParent<Mover>() == null) first = share;
            }
            return first;
        }

        // Only aircraft ask these, and they fly in 3D.
        bool IObstacle.IsConvex => false;
        double IWorld.GroundLevel(Double3 point, double sunk) => double.NegativeInfinity;
        bool IObstacle.IsWithin(Double3 point, double reach) => false;

        double IObstacle.DistanceTo(Double3 point, out Double3 normal)
        {
            normal = Double3.Up;
            return double.PositiveInfinity;
        }
    }
}
