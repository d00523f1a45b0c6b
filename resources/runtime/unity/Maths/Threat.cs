namespace Arcwright
{
    using System;

    /// <summary>An obstacle, and how far the lookout means to stay from it.</summary>
    internal struct Threat
    {
        public IObstacle obstacle;
        public double clearance; // m

        /// <summary>The distance to an obstacle. A mesh's is capped at the given most.</summary>
        public static double Distance(IObstacle obstacle, Double3 point, double most)
        {
            if (obstacle.IsConvex) return obstacle.DistanceTo(point, out Double3 _);
            if (!obstacle.IsWithin(point, most)) return most;
            double least = 0;
            while (most - least > 0.001)
            {
                double middle = (least + most) / 2;
                if (obstacle.IsWithin(point, middle)) most = middle;
                else least = middle;
            }
            return most;
        }

        /// <summary>The share of a straight move after which it is too near.</summary>
        public double? MetOn(Double3 from, Double3 to)
        {
            if (obstacle.IsConvex) return Sweep(from, to);
            // A mesh is the ground too, and a trial's floor is a whole clearance above that.
            return obstacle.IsWithin(to, 0.8 * clearance) ? 0.5 : obstacle.Entry(from, to);
        }

        // Conservative advancement: a convex shape lies behind the tangent plane at its nearest
        // point, so the move may safely go on until it is a clearance from that plane.
        double? Sweep(Double3 from, Double3 to)
        {
            double tolerance = clearance / 20;
            double share = 0;
            for (int advance = 0; advance < 32; advance++)
            {
                Double3 point = Double3.Lerp(from, to, share);
                double distance = obstacle.DistanceTo(point, out Double3 normal);
                if (advance == 0 && distance <= 0) return null;
                if (distance < clearance + tolerance) break;
                double atEnd = distance + Double3.Dot(normal, to - point);
                if (atEnd > clearance - tolerance) return null;
                bool halfwayWillDo = Math.Abs((distance + atEnd) / 2 - clearance) < tolerance;
                share += (1 - share) *
                         (halfwayWillDo ? 0.5 : (distance - clearance) / (distance - atEnd));
            }
            return share;
        }
    }
}
