namespace Arcwright
{
    using System;
    using static Arcwright.Scalar;

    /// <summary>
    /// How an aircraft handles, and what a pilot can count on from it. Rates are those at the
    /// cruise speed.
    /// </summary>
    [Serializable]
    public sealed class Airframe
    {
        const double TurningShare = 0.6; // of its thrust, that a long turn may take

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
        public double energyGravity;     // the share of gravity that a climb costs; 1 is physical
        public double turnLoss;          // m/s² at full stick
        public double cornerSpeed;       // m/s, above which its rates fall; 0 is none
        public double rollRate;          // degrees/s; with 0 the bank is only for show
        public double brake;             // m/s²; with 0 it brakes at its acceleration

        public bool SpendsEnergy => energyGravity != 0 || turnLoss != 0;
        public bool TurnsByBank => rollRate > 0;
        public double Braking => brake > 0 ? brake : acceleration;

        /// <summary>Below this speed the nose can't be raised.</summary>
        public double SlowSpeed => cruiseSpeed / 3.6;

        /// <summary>Below this it stalls, or is slow.</summary>
        public double LeastSpeed => Math.Max(takeoffSpeed, SlowSpeed);

        /// <summary>The seconds from level to a full turn.</summary>
        public double RollTime => TurnsByBank ? maxBank / rollRate : 0;

        /// <summary>The share of a full turn that it can hold, with power left to climb.</summary>
        public double SustainedTurn =>
            turnLoss > 0 ? Limit(TurningShare * acceleration / turnLoss, 0.05, 1) : 1;

        /// <summary>The room that such a turn takes, with the roll into it.</summary>
        public double TurnRadius => TurnRoomAt(cruiseSpeed);
        public double PullRadius => PullRadiusAt(cruiseSpeed);

        public double TurnRoomAt(double speed) =>
            TurnRadiusAt(speed) / SustainedTurn + 0.5 * RollTime * speed;

        // Rates grow with the speed, so its tightest circles are the same up to the corner speed.
        public double TurnRadiusAt(double speed) => RadiusAt(speed, turnRate);
        public double PullRadiusAt(double speed) => RadiusAt(speed, pitchRate);

        /// <summary>The speed that its turn and pitch rates are in proportion to.</summary>
        public double SteeringSpeedAt(double speed) =>
            cornerSpeed > 0 && speed > cornerSpeed ? cornerSpeed * cornerSpeed / speed : speed;

        /// <summary>Those rates at that speed, as a multiple of its own.</summary>
        public double AgilityAt(double speed) => SteeringSpeedAt(speed) / cruiseSpeed;

        /// <summary>In degrees: the steepest that it can hold in a turn without slowing.</summary>
        public double SustainedClimb(double gravity) => Math.Min(
            maxPitch,
            PitchThatCosts(Math.Max(acceleration - turnLoss * SustainedTurn, 0), gravity));

        /// <summary>In degrees: the steepest that its brake can hold.</summary>
        public double SustainedDive(double gravity) =>
            Math.Min(maxPitch, PitchThatCosts(Braking, gravity));

        /// <summary>
        /// The most turn and pitch to ask for. Speed above the stall may be spent.
        /// </summary>
        internal void FindStallLimits(FlightModel craft, double turn, out double mostTurn,
                                      out double mostPitch)
        {
            mostTurn = 1;
            mostPitch = 90;
            if (!SpendsEnergy) return;
            // It spends speed no faster than it can lower the nose again, which costs speed too.
            double lowering = Math.Max(craft.Pitch, 0) / Math.Max(pitchRate, 0.01);
            double reserve = Math.Min(1.15 * LeastSpeed, 0.98 * cruiseSpeed);
            double budget = Math.Max(
                acceleration + (craft.Speed - reserve) / (2 + 2 * lowering + RollTime),
                0.5 * acceleration);
            if (turnLoss > 0) mostTurn = TurningShare * budget / turnLoss;
            mostPitch = PitchThatCosts(budget - turnLoss * Math.Min(Math.Min(turn, mostTurn), 1),
                                       craft.Gravity.Length);
        }

        double RadiusAt(double speed, double rate)
        {
            double fastest = Math.Max(speed, cruiseSpeed);
            return cruiseSpeed / Radians(Math.Max(rate, 0.01)) *
                   (fastest / SteeringSpeedAt(fastest));
        }

        // The slope on which gravity takes or gives so many m/s².
        double PitchThatCosts(double cost, double gravity)
        {
            double weight = energyGravity * gravity;
            return weight <= 0 ? 90 : Degrees(Math.Asin(Limit(cost / weight, -1, 1)));
        }
    }
}
