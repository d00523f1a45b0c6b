using System;

namespace Arcwright
{
    /// <summary>How two points pass while each moves straight through a step.</summary>
    public static class Passing
    {
        /// <summary>
        /// The share of the step at which they come within the radius, if they do, from the offsets
        /// between them before and after it. A fast pair can't skip over each other.
        /// </summary>
        public static double? Hit(Double3 before, Double3 after, double radius)
        {
            if (before.Length <= radius) return 0;
            Double3 move = after - before;
            double moveSquared = Double3.Dot(move, move);
            if (moveSquared == 0) return null;

            double nearest = -Double3.Dot(before, move) / moveSquared;
            if ((before + move * Scalar.Limit(nearest, 0, 1)).Length > radius) return null;
            Double3 abeam = before + move * nearest;
            double halfChordSquared = Math.Max(0, radius * radius - Double3.Dot(abeam, abeam));
            return Scalar.Limit(nearest - Math.Sqrt(halfChordSquared / moveSquared), 0, 1);
        }
    }
}
