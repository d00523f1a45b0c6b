namespace Arcwright
{
    using System;
    using static Arcwright.Scalar;

    /// <summary>
    /// An approach between hills: a line to land along, and a glide path that clears the ground.
    /// Distances are measured back from where it is to stop, and heights up from there.
    /// </summary>
    internal sealed class PlannedApproach
    {
        public const double Ceiling = 1500;     // m; the glide path is surveyed up to this height
        public const double CaptureRadii = 1.6; // it meets the path on an arc of so many pull radii
        const double FloatTime = 1;             // s between the flare and the touchdown
        const double SteepestRunway = 0.05;     // the wheels leave a steeper one
        const int RunwayProbes = 16;

        // From an easy approach to the steepest, slowest and shortest.
        static readonly double[] Urgencies = { 0, 0.5, 0.8, 1 };

        public readonly double heading, speed;
        public readonly double touchdown; // a distance
        public readonly double steep;     // degrees down, before the flare
        readonly double shallow;          // and after it
        readonly double flareRadius;
        readonly Airframe airframe;
        double touchdownHeight; // for a runway that slopes

        PlannedApproach(FlightModel craft, double heading, double urgency)
        {
            airframe = craft.Airframe;
            this.heading = heading;
            speed = Math.Min(Mix(1.1, 1.03, urgency) * airframe.LeastSpeed, airframe.cruiseSpeed);
            double braking = Mix(0.85, 0.98, urgency) * Math.Max(airframe.Braking, 0.01);
            touchdown = speed * (speed / (2 * braking) + 0.3);
            double steepest = Math.Min(0.96 * airframe.SustainedDive(craft.Gravity.Length), 30);
            steep = Mix(Math.Min(0.6 * steepest, 10), steepest, urgency);
            shallow = Math.Min(SlopeDegrees(Mix(1.8, 2.8, urgency), speed), steep);
            flareRadius = Mix(1.5, 1.15, urgency) * airframe.PullRadius + speed;
        }

        public double Gate { get; private set; }       // the distance by which it must be lined up
        public double GateHeight { get; private set; } // from which it pushes over onto the path
        public double Hilltop { get; private set; }    // the highest ground inside the gate

        /// <summary>The nearest to that heading, as gentle as the ground allows, or null.</summary>
        public static PlannedApproach Plan(Double3 stop, double heading, FlightModel craft,
                                           TerrainSurvey survey)
        {
            const double spacing = 3; // degrees
            for (int index = 0; index < 120; index++)
            {
                int turns = index % 2 == 0 ? -index / 2 : (index + 1) / 2;
                foreach (double urgency in Urgencies)
                {
                    var plan = new PlannedApproach(craft, heading + spacing * turns, urgency);
                    if (plan.FitToGround(stop, survey)) return plan;
                }
            }
            return null;
        }

        /// <summary>What a path so high above the runway must keep above the ground.</summary>
        public static double MarginAt(double height) => Math.Min(0.3 * height - 0.5, 10);

        public double HeightAt(double distance)
        {
            double floating = Math.Min(distance - touchdown, FloatTime * speed);
            double straight = distance - touchdown - floating - FlaringAt(distance);
            return touchdownHeight + floating * Math.Tan(Radians(shallow)) +
                   flareRadius * (CosDegrees(shallow) - CosDegrees(PitchAt(distance))) +
                   straight * Math.Tan(Radians(steep));
        }

        public double PitchAt(double distance) =>
            -Degrees(Math.Asin(SinDegrees(shallow) + FlaringAt(distance) / flareRadius));

        // The length of the flare that is still to come.
        double FlaringAt(double distance) =>
            Limit(distance - touchdown - FloatTime * speed, 0,
                  flareRadius * (SinDegrees(steep) - SinDegrees(shallow)));

        // Sets its heights, and says whether it has a runway and a clear glide path.
        bool FitToGround(Double3 stop, TerrainSurvey survey)
        {
            Double3 back = -FlightModel.NoseOf(heading, 0);
            double runway = stop.y - airframe.gearHeight, ground = runway;
            double stretch = touchdown / RunwayProbes;
            for (int probe = 1; probe <= RunwayProbes; probe++)
            {
                ground = survey.GroundAhead(stop + back * (probe * stretch), ground, stretch);
                if (Math.Abs(ground - runway - touchdownHeight) > SteepestRunway * stretch)
                    return false;
                touchdownHeight = ground - runway;
            }
            // Pushing over onto the path cuts the corner, so it begins higher and further out.
            double angle = Radians(Math.Max(steep, 0.1));
            double capture = CaptureRadii * airframe.PullRadius + speed;
            double headroom = 50 + capture * (1 - Math.Cos(angle));
            Hilltop = touchdownHeight;
            for (double along = 0; along < TerrainSurvey.Longest;)
            {
                double stride = Math.Min(0.5 * TerrainSurvey.StrideAt(along), 20);
                along += stride;
                double distance = touchdown + along;
                double path = HeightAt(distance);
                ground = survey.GroundAhead(stop + back * distance, ground, stride);
                double height = ground - runway;
                if (path - height < MarginAt(path - touchdownHeight)) return false;
                if (distance < Gate || path < height + headroom)
                    Hilltop = Math.Max(Hilltop, height);
                GateHeight = Hilltop + headroom;
                Gate = distance + (GateHeight - path) / Math.Tan(angle) + capture * angle;
                if (path > Ceiling) break;
            }
            return true;
        }
    }
}
