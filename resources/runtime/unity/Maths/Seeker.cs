namespace Arcwright
{
    using System;

    /// <summary>Lead heads for where the target will be, and pursuit for where it is.</summary>
    public enum Guidance { Lead, Pursuit }

    /// <summary>What a missile's flight follows from. Angles are in degrees.</summary>
    public struct MissileSpec
    {
        public Guidance guidance;
        public double turnRate, hitRadius, lifetime;
        public double acceleration, burnTime; // of its motor
        public double drag;                   // 1/m: it slows by this times its speed squared
        public double cone, range;            // of its seeker; a range of 0 is unlimited

        public bool CanSee(Double3 nose, Double3 offset) =>
            (range == 0 || offset.Length <= range) &&
            (cone >= 180 ||
             Double3.Dot(nose, offset) >= Scalar.CosDegrees(cone) * nose.Length * offset.Length);
    }

    /// <summary>Arcade homing: a limit on the rate of turn.</summary>
    public sealed class Seeker
    {
        const double MostOfACircle = 5; // radians

        readonly double dt;

        double turned;     // radians since it last made room
        double makingRoom; // s left

        public Seeker(double timestep)
        {
            dt = timestep;
        }

        /// <summary>The turn to make in this step, if any. The offset is to the target.</summary>
        public Attitude? Steer(MissileSpec spec, Double3 velocity, Double3 offset,
                               Double3 targetVelocity)
        {
            double speed = velocity.Length, turnRate = Scalar.Radians(spec.turnRate);
            bool leads = spec.guidance == Guidance.Lead;
            Double3 toAim = offset;
            if (leads) toAim += targetVelocity * TimeToMeet(offset, targetVelocity, speed);
            double distance = toAim.Length;
            if (speed == 0 || distance == 0 || turnRate == 0) return null;

            Double3 nose = velocity / speed;
            Double3 across = Double3.Cross(nose, toAim / distance);
            double angle = Math.Atan2(across.Length, Double3.Dot(nose, toAim / distance));

            // Turning would only circle a point deep inside the turn, so lead flies on for room.
            double radius = speed / turnRate;
            double ahead = distance * Math.Cos(angle), aside = distance * Math.Sin(angle) - radius;
            bool isInsideTurn = Math.Sqrt(ahead * ahead + aside * aside) < radius - spec.hitRadius;
            if (leads && (NeedsRoom(offset.Length, radius, speed) || isInsideTurn)) return null;

            double turn = Math.Min(angle, turnRate * dt);
            turned += turn;
            return Attitude.About(TurnAxis(nose, across), turn);
        }

        // A missile that has turned most of a circle without a hit is weaving round its target. It
        // flies off until there are two turn radii between them, and tries again.
        bool NeedsRoom(double range, double turnRadius, double speed)
        {
            if (turned > MostOfACircle)
            {
                turned = 0;
                makingRoom = 4 * turnRadius / speed;
            }
            makingRoom = range > 2 * turnRadius ? 0 : makingRoom - dt;
            return makingRoom > 0;
        }

        // The earliest t > 0 with |offset + velocity t| = speed t, or 0 if there is none.
        static double TimeToMeet(Double3 offset, Double3 velocity, double speed)
        {
            double closing = -Double3.Dot(offset, velocity);
            double squared = Double3.Dot(offset, offset);
            double discriminant =
                closing * closing + (speed * speed - Double3.Dot(velocity, velocity)) * squared;
            if (discriminant < 0) return 0;
            // This form of the root holds when the two speeds are equal, too.
            double divisor = closing + Math.Sqrt(discriminant);
            return divisor > 0 ? squared / divisor : 0;
        }

        // A target dead astern is turned towards on the level.
        static Double3 TurnAxis(Double3 nose, Double3 across)
        {
            if (across.Length > 1e-9) return across.Normalised;
            Double3 up = Math.Abs(nose.y) < 0.9 ? Double3.Up : Double3.Forward;
            return (up - nose * Double3.Dot(up, nose)).Normalised;
        }
    }
}
