namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using static Arcwright.Scalar;

    internal struct TerrainAdvice
    {
        public static readonly TerrainAdvice None = new TerrainAdvice { lowestPitch = -90 };

        public double lowestPitch;
        public double? heading; // a way out, if no climb clears the wanted one
    }

    /// <summary>
    /// Surveys the ground ahead for as far as a climb needs, so that the navigator flies no course
    /// from which it couldn't still pull up and clear all of that.
    /// </summary>
    internal sealed class TerrainSurvey
    {
        public const double Longest = 30000; // m
        const double Rise = 1000;            // m; it looks as far as it takes to climb this

        static readonly double[] Swings = { 0, 20, -20, 45, -45, 90, -90, 170, -170, 360, -360 };

        // It holds its pitch for so many metres, pulls up on an arc, and climbs on.
        struct PullUp
        {
            public double delay, radius, climb;
        }

        // Where a track begins.
        struct Start
        {
            public Double3 position;
            public double heading, pitch, bank, speed, ground, height;
        }

        readonly FlightModel craft;
        readonly IWorld world;
        // The ground under a track, as the height to gain by each distance along it.
        readonly List<(double distance, double rise)> relief = new List<(double, double)>();

        public TerrainSurvey(FlightModel craft, IWorld world)
        {
            this.craft = craft;
            this.world = world;
        }

        Airframe Airframe => craft.Airframe;

        PullUp Best(double speed) => new PullUp
        {
            radius = Airframe.PullRadiusAt(speed) / Airframe.SustainedTurn,
            climb = Math.Min(Airframe.SustainedClimb(craft.Gravity.Length), 60)
        };

        // What it plans on, which leaves some in hand for what a survey misses.
        PullUp Easy(double speed)
        {
            PullUp best = Best(speed);
            return new PullUp
            {
                delay = 0.5 * speed, radius = 1.15 * best.radius, climb = 0.85 * best.climb
            };
        }

        double RangeAt(double speed)
        {
            PullUp easy = Easy(speed);
            double climbing = Rise / Math.Max(Math.Tan(Radians(easy.climb)), 0.01);
            return Math.Min(Math.Max(climbing + easy.radius, 4 * Airframe.TurnRadiusAt(speed)),
                            Longest);
        }

        /// <summary>From one probe to the next: fine close by, and coarser far off.</summary>
        public static double StrideAt(double distance) => Math.Max(15, 0.06 * distance);

        /// <summary>
        /// The level of the ground at a point, a stride on from where it was last. What lies above
        /// the point counts only if that ground rises to it, so a bridge or a roof is no hill.
        /// </summary>
        public double GroundAhead(Double3 point, double last, double stride)
        {
            point.y = Math.Max(point.y, last + 2 * stride);
            double ground = world.GroundLevel(point, 0);
            bool isFound = !double.IsInfinity(ground);
            if (isFound && ground >= last - 0.3 * stride) return ground;
            // The ground has dropped away, or the probe began inside a cliff.
            point.y += isFound ? 10 * stride : 5 * Rise;
            return world.GroundLevel(point, 0);
        }

        /// <summary>If the wanted heading drifts, the turn to it may end sooner or later.</summary>
        public TerrainAdvice Advise(double heading, Double3? target, double clearance, bool drifts)
        {
            var start = new Start
            {
                position = craft.Position, heading = craft.Heading, pitch = craft.Pitch,
                bank = craft.Bank, speed = craft.Speed, ground = craft.GroundLevel,
                height = craft.Height
            };
            PullUp best = Best(craft.Speed);
            var advice = new TerrainAdvice { lowestPitch = best.climb };
            double wanted = WrapDegrees(heading - craft.Heading);
            relief.Clear();
            AddTrack(start, wanted, clearance, target);
            // It keeps to its course while a climb keeps most of the clearance.
            double widest = Margin(best, craft.Pitch);
            if (widest >= -0.3 * Math.Min(clearance, craft.Height))
            {
                if (drifts && Math.Abs(wanted) > 0.2)
                {
                    AddTrack(start, 0, clearance);
                    AddTrack(start, wanted + Limit(15 * wanted, -40, 40), clearance);
                }
                advice.lowestPitch = LowestPitch(Easy(craft.Speed)) ?? best.climb;
                return advice;
            }
            foreach (double swing in Swings)
            {
                double turn = wanted < 0 ? -swing : swing;
                relief.Clear();
                AddTrack(start, turn, clearance);
                double margin = Margin(best, craft.Pitch);
                if (margin <= widest) continue;
                widest = margin;
                advice.heading = craft.Heading + Limit(turn, -170, 170);
                if (margin >= 0) break;
            }
            return advice;
        }

        /// <summary>
        /// The course through a point that leaves the most room to come down to it and to climb
        /// away. Null if the ground is too steep on every heading.
        /// </summary>
        public Course? FindPassage(Double3 point, double clearance)
        {
            Course? passage = null;
            double mostRoom = 0;
            for (int heading = 0; heading < 180; heading += 10)
            {
                // The way down to the point is a climb away from it, flown backward.
                double away = LowestPitchFrom(point, heading, clearance) ?? 180;
                double back = LowestPitchFrom(point, heading + 180, clearance) ?? 180;
                if (-(away + back) <= mostRoom) continue;
                mostRoom = -(away + back);
                // It leaves by the lower side, which needs the least pull at the point.
                passage = new Course(away <= back ? heading : heading + 180,
                                     -Math.Max(Math.Max(away, back), 0));
            }
            return passage;
        }

        double? LowestPitchFrom(Double3 point, double heading, double clearance)
        {
            var start = new Start
            {
                position = point, heading = heading, ground = world.GroundLevel(point, 0),
                height = clearance, speed = Airframe.cruiseSpeed
            };
            relief.Clear();
            AddTrack(start, 0, clearance);
            return LowestPitch(Easy(Airframe.cruiseSpeed));
        }

        // A turn by so many degrees and the straight after it, or the way to a target and past.
        void AddTrack(Start start, double turn, double clearance, Double3? target = null)
        {
            double radius =
                Airframe.TurnRadiusAt(start.speed) * Math.Max(CosDegrees(start.pitch), 0.5);
            double rolling = Airframe.RollTime * start.speed; // m from level to a full turn
            double hardest = Airframe.SustainedTurn;
            double stick = rolling > 0 ? Limit(start.bank / Airframe.maxBank, -1, 1) : 0;
            double heading = start.heading, ground = start.ground, range = RangeAt(start.speed);
            Double3 position = start.position;
            for (double distance = 0; distance < range;)
            {
                double stride = StrideAt(distance);
                if (target.HasValue)
                {
                    Double3 offset = target.Value - position;
                    bool isThere = offset.Flat.Length < 2 * stride;
                    turn = isThere ? 0 : WrapDegrees(offset.Heading - heading);
                    if (isThere) target = null;
                }
                double fullTurn = Degrees(stride / radius);
                double roll = rolling > 0 ? stride / rolling : 2;
                stick += Limit(Limit(turn / fullTurn, -hardest, hardest) - stick, -roll, roll);
                double turned = stick * fullTurn;
                position += FlightModel.NoseOf(heading + turned / 2, 0) * stride;
                heading += turned;
                turn -= turned;
                distance += stride;
                ground = GroundAhead(position, ground, stride);
                // One that is lower than its clearance, as after take-off, regains it gradually.
                double kept = Math.Min(clearance, start.height + 0.02 * distance);
                relief.Add((distance, ground + kept - start.position.y));
            }
        }

        // From which the pull-up clears all the relief. Null if none does.
        double? LowestPitch(PullUp pullUp)
        {
            double low = -90, high = pullUp.climb;
            if (Margin(pullUp, low) >= 0) return low;
            if (Margin(pullUp, high) < 0) return null;
            for (int halving = 0; halving < 10; halving++)
            {
                double middle = (low + high) / 2;
                if (Margin(pullUp, middle) >= 0) high = middle;
                else low = middle;
            }
            return high;
        }

        // The least height to spare over the relief, in a pull-up from that pitch.
        double Margin(PullUp pullUp, double pitch)
        {
            double from = Limit(pitch, -89, pullUp.climb);
            double sine = SinDegrees(from), cosine = CosDegrees(from);
            double slope = Math.Tan(Radians(pullUp.climb));
            double arc = pullUp.radius * (SinDegrees(pullUp.climb) - sine);
            double margin = double.PositiveInfinity;
            foreach ((double distance, double rise) spot in relief)
            {
                double held = Math.Min(spot.distance, pullUp.delay * cosine);
                double pulled = Math.Min(spot.distance - held, arc);
                double nose = sine + pulled / pullUp.radius;
                double gained = held * sine / cosine +
                                pullUp.radius * (cosine - Math.Sqrt(1 - nose * nose)) +
                                (spot.distance - held - pulled) * slope;
                margin = Math.Min(margin, gained - spot.rise);
            }
            return margin;
        }
    }
}
