using System.Collections.Generic;

namespace Arcwright
{
    /// <summary>Whether a straight move hits anything, and after what share of it.</summary>
    public delegate bool Cast(Float3 from, Float3 to, out float share);

    /// <summary>The path that a shot will take, up to its first hit.</summary>
    public static class AimingLine
    {
        /// <summary>
        /// Replaces the points with the start and the body's centre after each step, and returns
        /// whether the last is a hit. It allocates nothing once the list has grown, provided that
        /// the caller keeps the cast in a field. Without a cast, nothing is hit.
        /// </summary>
        public static bool Trace(Ballistics body, Float3 position, Float3 velocity, int steps,
                                 Cast cast, List<Float3> points)
        {
            points.Clear();
            points.Add(position);
            for (int step = 0; step < steps; step++)
            {
                Float3 from = position;
                body.Step(ref position, ref velocity);
                if (cast != null && cast(from, position, out float share))
                {
                    points.Add(from + (position - from) * share);
                    return true;
                }
                points.Add(position);
            }
            return false;
        }
    }
}
