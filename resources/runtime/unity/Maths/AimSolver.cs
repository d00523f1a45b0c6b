namespace Arcwright
{
    using System;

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

    public struct Shot
    {
        public Float3 velocity; // the whole launch
        public double time;     // of arrival, in s
    }

    /// <summary>
    /// Finds the launch that takes a body's centre through a steadily moving target.
    ///
    /// The engine's step is linear, so position(t) = drift(t) + reach(t) * launch velocity, where
    /// drift is the path of a body let go at rest. Each time of arrival thus has one launch, and
    /// the solver looks for the time whose launch is the kind asked for. Air, a motor or a
    /// speed cap makes the step nonlinear, so such a body can't be aimed.
    /// </summary>
    public struct AimSolver
    {
        const double Tolerance = 0.01;    // m
        const double LongestFlight = 300; // s
        const int Attempts = 6;

        Aim aim;
        double timestep;
        double kept;
        bool movesFirst;
        Double3 gain;   // the velocity after one step from rest
        Double3 offset; // from the start to the target, at time 0
        Double3 targetVelocity;
        double climb;    // when aiming by apex, the upward speed that peaks there
        double earliest; // and when it does

        /// <summary>
        /// False if there is no such shot. It passes within 1 cm, or as near as floats can tell on
        /// a long flight far from the origin. Obstacles are not looked for.
        /// </summary>
        /// <exception cref="NotSupportedException">If the body's script forces act.</exception>
        public static bool Solve(Ballistics body, Float3 start, Double3 target,
                                 Double3 targetVelocity, Aim aim, out Shot shot)
        {
            if (body.script.act)
            {
                throw new NotSupportedException(
                    "A body with air, a motor or a speed cap can't be aimed.");
            }
            shot = default(Shot);
            Float3 fallen = default(Float3), gain = default(Float3);
            body.Step(ref fallen, ref gain);
            var solver = new AimSolver
            {
                aim = aim, timestep = body.timestep, kept = body.Kept, gain = gain,
                movesFirst = body.motion == MotionKind.MoveFirst,
                offset = target - start, targetVelocity = targetVelocity
            };
            if (!(solver.kept > 0 && solver.timestep > 0)) return false;
            if (aim.by == AimBy.Apex && !solver.FindClimb(aim.value - start.y)) return false;

            // The engine rounds as it goes, so fire each answer and aim off by what it misses.
            double least = double.PositiveInfinity;
            for (int attempt = 0; attempt < Attempts && least > Tolerance / 10; attempt++)
            {
                if (!solver.FindShot(out Shot tried)) break;
                Double3 miss = target + targetVelocity * tried.time - Fire(body, start, tried);
                solver.offset += miss;
                if (!(miss.Length < least)) continue;
                least = miss.Length;
                shot = tried;
            }
            // Each step may round a position by 6e-8 of its size.
            double size = Math.Max(start.Length, (target + targetVelocity * shot.time).Length);
            return least <= Math.Max(Tolerance, 6e-8 * size * shot.time / body.timestep);
        }

        static Double3 Fire(Ballistics body, Float3 position, Shot shot)
        {
            Float3 before = position;
            double stepsLeft = shot.time / body.timestep;
            for (; stepsLeft > 0; stepsLeft--)
            {
                before = position;
                body.Step(ref position, ref shot.velocity);
            }
            return Double3.Lerp(position, before, -stepsLeft);
        }

        // The least upward speed that gets so high in any step is the one that peaks there.
        bool FindClimb(double rise)
        {
            if (rise <= 0) return false;
            // A target at the very apex needs a path that crosses its height.
            if (Math.Abs(rise - offset.y) < 0.001) rise = offset.y + 0.001;
            climb = double.PositiveInfinity;
            for (Moment now = Next(Moment.Start); now.time < LongestFlight; now = Next(now))
            {
                double needed = (rise - now.drift.y) / now.reach;
                if (needed > climb) return true;
                climb = needed;
                earliest = now.time;
            }
            return false;
        }

        // The high arc is the last time that fits, and any other shot the first.
        bool FindShot(out Shot shot)
        {
            shot = default(Shot);
            bool found = false;
            Moment to = Next(Moment.Start);
            Moment from = Moment.Between(Moment.Start, to, 1e-6); // no launch arrives at time 0
            bool wasOver = IsOver(from);
            for (; from.time < LongestFlight; from = to, to = Next(to))
            {
                bool crosses = IsOver(to) != wasOver;
                wasOver ^= crosses;
                if (!crosses || from.time < earliest) continue;
                Moment arrival = Bisect(from, to);
                shot = new Shot { velocity = (Float3)LaunchFor(arrival), time = arrival.time };
                found = true;
                if (aim.by != AimBy.HighArc) break;
            }
            return found;
        }

        Moment Bisect(Moment from, Moment to)
        {
            bool startsOver = IsOver(from);
            for (int halving = 0; halving < 40; halving++)
            {
                Moment middle = Moment.Between(from, to, 0.5);
                if (IsOver(middle) == startsOver) from = middle;
                else to = middle;
            }
            return to;
        }

        Double3 LaunchFor(Moment arrival) =>
            (offset + targetVelocity * arrival.time - arrival.drift) / arrival.reach;

        // Whether arriving then takes more of what is given than the aim asks for.
        bool IsOver(Moment arrival)
        {
            Double3 launch = LaunchFor(arrival);
            switch (aim.by)
            {
                case AimBy.Time: return arrival.time > aim.value;
                case AimBy.Apex: return launch.y > climb;
                case AimBy.Angle:
                    return Scalar.SlopeDegrees(launch.y, launch.Flat.Length) > aim.value;
                default: return launch.Length > aim.value;
            }
        }

        Moment Next(Moment now)
        {
            Moment before = now;
            now.driftRate = now.driftRate * kept + gain;
            now.reachRate *= kept;
            now.time += timestep;
            now.drift += (movesFirst ? before : now).driftRate * timestep;
            now.reach += (movesFirst ? before : now).reachRate * timestep;
            return now;
        }

        struct Moment
        {
            public static readonly Moment Start = new Moment { reachRate = 1 };

            public double time;
            public Double3 drift, driftRate;
            public double reach, reachRate;

            // The path is straight between two steps.
            public static Moment Between(Moment a, Moment b, double share) => new Moment
            {
                time = a.time + (b.time - a.time) * share,
                drift = Double3.Lerp(a.drift, b.drift, share),
                reach = a.reach + (b.reach - a.reach) * share
            };
        }
    }
}
