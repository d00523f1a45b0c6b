using System;

namespace Arcwright
{
    /// <summary>How an aircraft handles. Rates are those at the cruise speed.</summary>
    [Serializable]
    public sealed class Airframe
    {
        public double takeoffSpeed = 25; // m/s
        public double cruiseSpeed = 40;  // m/s
        public double maxSpeed = 150;    // m/s
        public double acceleration = 20; // m/s²
        public double strafeSpeed = 15;  // m/s
        public double turnRate = 30;     // degrees/s
        public double pitchRate = 30;    // degrees/s
        public double maxBank = 45;      // degrees
        public double maxPitch = 75;     // degrees
        public double gearHeight = 1;    // m from its centre down to its wheels

        // Rates grow with the speed, so its tightest circles are the same at any speed.
        public double TurnRadius => RadiusAt(turnRate);
        public double PullRadius => RadiusAt(pitchRate);

        /// <summary>Below this speed the nose can't be raised.</summary>
        public double SlowSpeed => cruiseSpeed / 3.6;

        double RadiusAt(double rate) => cruiseSpeed / Scalar.Radians(Math.Max(rate, 0.01));
    }
}
