namespace Arcwright
{
    public enum AimBy { Time, LowArc, HighArc, Angle, Apex }

    /// <summary>The one thing that is given about a shot. The solver finds the rest.</summary>
    public struct Aim
    {
        public readonly AimBy by;
        public readonly double value;

        Aim(AimBy by, double value)
        {
            this.by = by;
            this.value = value;
        }

        /// <summary>Arriving after so many seconds.</summary>
        public static Aim ByTime(double seconds) => new Aim(AimBy.Time, seconds);

        /// <summary>With this launch speed in m/s, on the lower or the higher arc.</summary>
        public static Aim BySpeed(double speed, bool highArc = false) =>
            new Aim(highArc ? AimBy.HighArc : AimBy.LowArc, speed);

        /// <summary>Leaving at so many degrees above the horizon.</summary>
        public static Aim ByAngle(double degrees) => new Aim(AimBy.Angle, degrees);

        /// <summary>Peaking at this world height, and arriving on the way down.</summary>
        public static Aim ByApex(double height) => new Aim(AimBy.Apex, height);
    }
}
