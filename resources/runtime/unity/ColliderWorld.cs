using System;
using System.Collections.Generic;
using UnityEngine;

namespace Arcwright
{
    /// <summary>
    /// The level as aircraft and missiles see it: the 3D colliders on some layers, without triggers
    /// and without those of projectiles, aircraft and missiles.
    /// </summary>
    public sealed class ColliderWorld : IWorld
    {
        const float LeastGroundNormal = 0.7f; // anything steeper is the side of something
        const QueryTriggerInteraction NoTriggers = QueryTriggerInteraction.Ignore;

        // Kept between queries, which then make no garbage.
        static RaycastHit[] hits = new RaycastHit[16];
        static Collider[] overlaps = new Collider[64];
        readonly List<ColliderObstacle> pool = new List<ColliderObstacle>();
        readonly List<IObstacle> near = new List<IObstacle>();

        readonly int layerMask;
        readonly double fallbackLevel;

        /// <summary>The fallback is the ground's level wherever there is no collider.</summary>
        public ColliderWorld(int layerMask, double fallbackLevel = double.NegativeInfinity)
        {
            this.layerMask = layerMask;
            this.fallbackLevel = fallbackLevel;
        }

        public double GroundLevel(Double3 point, double sunk)
        {
            Vector3 origin = point.ToVector3();
            double level = double.NegativeInfinity;
            for (int i = CastDown(origin, Mathf.Infinity) - 1; i >= 0; i--)
            {
                if (IsScenery(hits[i].collider)) level = Math.Max(level, hits[i].point.y);
            }
            // A ray misses what it starts in, so look from above for a top that it has sunk into.
            Vector3 above = (point + Double3.Up * sunk).ToVector3();
            for (int i = CastDown(above, (float)sunk + 0.01f) - 1; i >= 0; i--)
            {
                Collider top = hits[i].collider;
                if (hits[i].normal.y <= LeastGroundNormal || !IsScenery(top)) continue;
                bool isOverhead = ColliderObstacle.HasInside(top) &&
                                  (top.ClosestPoint(origin) - origin).magnitude > 0.01f;
                if (!isOverhead) level = Math.Max(level, hits[i].point.y);
            }
            return double.IsInfinity(level) ? fallbackLevel : level;
        }

        public IReadOnlyList<IObstacle> ObstaclesNear(Double3 point, double range)
        {
            near.Clear();
            int count = Overlap(point, range, layerMask);
            for (int i = 0; i < count; i++)
            {
                if (!IsScenery(overlaps[i])) continue;
                if (pool.Count == near.Count) pool.Add(new ColliderObstacle());
                near.Add(pool[near.Count].Wrap(overlaps[i]));
            }
            return near;
        }

        internal static bool Overlaps(Collider collider, Double3 point, double reach)
        {
            int count = Overlap(point, reach, 1 << collider.gameObject.layer);
            return Array.IndexOf(overlaps, collider, 0, count) >= 0;
        }

        static bool IsScenery(Collider collider) => collider.GetComponentInParent<Mover>() == null;

        // A full buffer may have missed some, so both queries grow theirs and ask again.
        static int Overlap(Double3 point, double reach, int layers)
        {
            while (true)
            {
                int count = Physics.OverlapSphereNonAlloc(point.ToVector3(), (float)reach, overlaps,
                                                          layers, NoTriggers);
                if (count < overlaps.Length) return count;
                overlaps = new Collider[2 * count];
            }
        }

        int CastDown(Vector3 origin, float distance)
        {
            while (true)
            {
                int count = Physics.RaycastNonAlloc(origin, Vector3.down, hits, distance, layerMask,
                                                    NoTriggers);
                if (count < hits.Length) return count;
                hits = new RaycastHit[2 * count];
            }
        }
    }
}
