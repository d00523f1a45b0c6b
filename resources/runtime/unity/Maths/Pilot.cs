namespace Arcwright
{
    using System;

    public enum PilotKind { None, Navigator, Classic, Chase, Evade }

    /// <summary>Who flies an aircraft, and how.</summary>
    [Serializable]
    public sealed class Pilot
    {
        public PilotKind kind;
        public double stopDistance = 20; // m within which a waypoint is reached
        public bool land;                // at the last waypoint

        // The classic pilot's own. The factors are distances, as multiples of the stop distance.
        public double precision = 0.99; // the cosine of the bearing within which it flies straight
        public double runFactor = 10;   // beyond it, it speeds up
        public double freeFactor = 5;   // beyond it, its speed wanders
        public double slowFactor = 10;  // within it, it slows down to land
        public uint randomState = 1;

        // Of one that chases or evades.
        public string targetName = "";    // an aircraft's; without one, the nearest
        public double reactionTime = 0.3; // s
        public double aimError = 0.5;     // a standard deviation, in degrees

        public bool Fights => kind == PilotKind.Chase || kind == PilotKind.Evade;
        public bool FollowsWaypoints => kind == PilotKind.Navigator || kind == PilotKind.Classic;
    }

    /// <summary>Where a pilot is bound.</summary>
    public struct Leg
    {
        public Double3 target;
        public bool lands;

        public static bool AreSame(Leg? a, Leg? b) =>
            a.HasValue && b.HasValue
                ? a.Value.lands == b.Value.lands && (a.Value.target - b.Value.target).Length == 0
                : a.HasValue == b.HasValue;
    }
}
