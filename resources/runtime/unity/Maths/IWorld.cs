namespace Arcwright
{
    using System.Collections.Generic;

    /// <summary>What an aircraft needs to know about the level.</summary>
    public interface IWorld
    {
        /// <summary>
        /// The level of the ground under a point, or negative infinity. A point that is no more
        /// than <paramref name="sunk"/> metres inside the top of an obstacle is on it.
        /// </summary>
        double GroundLevel(Double3 point, double sunk);

        /// <summary>The obstacles within range. They need last only until the next call.</summary>
        IReadOnlyList<IObstacle> ObstaclesNear(Double3 point, double range);

        /// <summary>The share of a straight move at which it first meets a surface.</summary>
        double? FirstHit(Double3 from, Double3 to, out Double3 normal);
    }

    /// <summary>A convex solid, or else a mesh, which is a sheet with no inside.</summary>
    public interface IObstacle
    {
        bool IsConvex { get; }

        /// <summary>
        /// Asked only of a convex obstacle: the distance to its surface, 0 or less from inside, and
        /// the outward normal there.
        /// </summary>
        double DistanceTo(Double3 point, out Double3 normal);

        /// <summary>Asked only of a mesh: whether any of it is so near to the point.</summary>
        bool IsWithin(Double3 point, double reach);

        /// <summary>The share of a straight move at which it enters the obstacle.</summary>
        double? Entry(Double3 from, Double3 to);
    }
}
