namespace Arcwright
{
    using System;
    using static Arcwright.Scalar;

    /// <summary>
    /// A pilot that takes off, follows waypoints and keeps clear of the ground and of obstacles,
    /// with only a player's controls. How it lands is in Navigator.Landing, and what it does when
    /// the straight way won't do is in Navigator.Hills.
    /// </summary>
    public sealed partial class Navigator
    {
        const double LeastClearance = 3;     // m under the wheels; it doesn't bank below this
        const double TakeoffPitch = 15;      // degrees
        const double LookoutInterval = 0.25; // s
        const double StickPositions = 1024;  // each way; so a small control counts as released

        // The target as seen from the aircraft, in plan.
        struct Bearing
        {
            public double distance, heading;
            public double error; // degrees to turn, positive to the right

            public double Ahead => distance * CosDegrees(error);
            public double Aside => distance * Math.Abs(SinDegrees(error));
        }

        struct Intent
        {
            public Course course;
            public double speed;
            public double clearance; // m above the ground; 0 to land
            public double leastTurn; // the control that just makes the turn
            public bool isOnGlidePath; // which is known to be clear
            public bool keepsClear;    // of an obstacle or a hill
        }

        readonly FlightModel craft;
        readonly IWorld world;
        readonly Lookout lookout;
        readonly TerrainSurvey survey;
        readonly double dt;

        Leg? leg;
        Double3 target; // when landing, where the aircraft's position will be at rest
        double clearance;
        bool hasFlown;
        bool isMakingRoom;   // flying on, to come back with space to turn or to descend
        double untilLookout; // s
        Course? detour;

        public Navigator(FlightModel craft, IWorld world, double timestep)
        {
            this.craft = craft;
            this.world = world;
            dt = timestep;
            lookout = new Lookout(craft, world);
            survey = new TerrainSurvey(craft, world);
            BeginLeg(null);
        }

        /// <summary>In metres, within which a waypoint is reached.</summary>
        public double StopDistance { get; set; } = 20;

        /// <summary>Why it has given up its leg, as a clause. It is null until then.</summary>
        public string SkipReason { get; private set; }

        /// <summary>Begins the next leg afresh, even if that is to the same place.</summary>
        public void SkipLeg() => BeginLeg(null);

        /// <summary>The seconds in which it closes on a heading, and rolls out.</summary>
        public double SettlingTime => Math.Max(Math.Max(0.4, 2 * dt), 0.8 * Airframe.RollTime);

        Airframe Airframe => craft.Airframe;
        bool Lands => leg.HasValue && leg.Value.lands;

        // In degrees: in a steeper one it would gain speed.
        double HeldDive => Airframe.SustainedDive(craft.Gravity.Length);

        /// <summary>With no leg left to fly, it holds its height and heading.</summary>
        public Controls Decide(Leg? currentLeg)
        {
            if (!Leg.AreSame(currentLeg, leg)) BeginLeg(currentLeg);
            hasFlown |= !craft.OnGround;
            Double3 offset = target - craft.Position;
            var bearing = new Bearing { distance = offset.Flat.Length, heading = offset.Heading };
            bearing.error = WrapDegrees(bearing.heading - craft.Heading);
            if (craft.OnGround)
            {
                progress.hasOverrun |=
                    hasFlown && Math.Abs(bearing.error) > 90 && bearing.distance > StopDistance;
                return Roll(bearing);
            }

            Intent intent = Cruise(craft.Heading, 0);
            if (Lands)
            {
                if ((lookout.HasSeenMesh || progress.hasOverrun) && untilLookout <= dt)
                    ReviewApproach(bearing);
                intent = plannedApproach != null ? FlyApproach(plannedApproach) : Land(bearing);
            }
            else if (leg.HasValue)
            {
                WatchProgress(bearing);
                intent = passage.HasValue ? FlyPassage(passage.Value, bearing) : Reach(bearing);
            }
            return Fly(AvoidObstacles(intent), true);
        }

        /// <summary>For a pilot that picks its own course. It takes off, and keeps clear.</summary>
        internal Controls Follow(Course course, double speed)
        {
            if (leg.HasValue) BeginLeg(null);
            if (craft.OnGround) return TakeOff();
            if (untilLookout <= dt) lookout.LookForMesh(TerrainSurvey.Longest);
            Intent intent = Cruise(course.heading, course.pitch);
            intent.speed = speed;
            // Such a pilot spends its speed as it likes, unless it needs it to get clear.
            return Fly(AvoidObstacles(intent), false);
        }

        void BeginLeg(Leg? next)
        {
            leg = next;
            isMakingRoom = false;
            untilLookout = 0;
            passage = null;
            plannedApproach = null;
            progress = new Progress { closest = double.PositiveInfinity };
            SkipReason = null;
            clearance = Airframe.gearHeight + Lookout.Clearance;
            if (!leg.HasValue) return;

            lookout.LookForMesh(TerrainSurvey.Longest);
            target = leg.Value.target;
            double ground = world.GroundLevel(target, StopDistance);
            double lowest = Airframe.gearHeight + 2 * LeastClearance;
            if (!Lands) clearance = Limit(target.y - ground, lowest, clearance);
            else if (!double.IsInfinity(ground)) target.y = ground + Airframe.gearHeight;
        }

        Intent Cruise(double heading, double pitch, double leastTurn = 0) => new Intent
        {
            course = new Course(heading, pitch), speed = Airframe.cruiseSpeed,
            clearance = clearance, leastTurn = leastTurn
        };

        // The wheels don't steer, so it either stops on the line that it is on, or takes off.
        Controls Roll(Bearing bearing)
        {
            if (!leg.HasValue) return new Controls { throttle = ThrottleFor(0) };
            if (Lands && CanStop(bearing))
                return new Controls { throttle = ThrottleFor(BrakingSpeed(bearing)) };
            return TakeOff();
        }

        Controls TakeOff()
        {
            Airframe.FindStallLimits(craft, 0, out double _, out double mostPitch);
            bool canFly = craft.Speed >= Airframe.takeoffSpeed;
            return new Controls
            {
                throttle = ThrottleFor(Airframe.cruiseSpeed),
                pitch = canFly ? StickFor(Math.Min(TakeoffPitch, mostPitch)) : 0
            };
        }

        // A target inside the turning circle can't be reached by turning, so it flies on until it
        // can. The same goes for the circle that the nose pulls.
        Intent Reach(Bearing bearing)
        {
            double rise = target.y - craft.Position.y;
            double radius = Airframe.TurnRadius * CosDegrees(craft.Pitch);
            double chord = 2 * radius * Math.Abs(SinDegrees(bearing.error));
            double pitch = SlopeDegrees(rise, bearing.distance);
            double pullChord =
                2 * Airframe.PullRadius * SinDegrees(Math.Min(90, Math.Abs(pitch - craft.Pitch)));
            if (bearing.distance + 0.5 * StopDistance < chord) isMakingRoom = true;
            if (bearing.distance > 1.2 * chord && (target - craft.Position).Length > pullChord)
                isMakingRoom = false;

            return isMakingRoom
                ? Cruise(craft.Heading, SlopeDegrees(rise, bearing.distance + Airframe.TurnRadius))
                : Cruise(bearing.heading, pitch, chord / Math.Max(bearing.distance, 1));
        }

        Intent AvoidObstacles(Intent intent)
        {
            untilLookout -= dt;
            bool looks = untilLookout <= 0;
            if (looks)
            {
                untilLookout = LookoutInterval;
                Course wanted = intent.course;
                wanted.pitch = Limit(wanted.pitch, -Airframe.maxPitch, Airframe.maxPitch);
                bool isBound = leg.HasValue && !isMakingRoom;
                double lastSwerve = WrapDegrees((detour ?? wanted).heading - wanted.heading);
                detour = lookout.FindDetour(wanted, isBound ? target : (Double3?)null,
                                            isBound && Lands, lastSwerve, PlansForTerrain);
            }
            if (detour.HasValue) intent = Cruise(detour.Value.heading, detour.Value.pitch, 1);
            intent.keepsClear = detour.HasValue;
            return lookout.HasSeenMesh ? AvoidTerrain(intent, looks) : intent;
        }

        Controls Fly(Intent intent, bool guardsStall)
        {
            bool isLow = craft.Height - Airframe.gearHeight < LeastClearance;
            double lowestPitch =
                isLow && intent.clearance > 0 ? TakeoffPitch : SteepestDive(intent.clearance);
            // A planned approach's flare is the pull-out.
            if (plannedApproach != null && intent.isOnGlidePath) lowestPitch = -90;
            double pitch = Math.Max(intent.course.pitch, lowestPitch);
            bool isHeldUp = pitch > intent.course.pitch + 2 && intent.clearance > 0;

            double error = WrapDegrees(intent.course.heading - craft.Heading);
            double turn = TurnFor(Math.Abs(error), intent.leastTurn);
            if (isLow) turn = Math.Min(turn, 10 / Math.Max(Airframe.maxBank, 10));
            if (guardsStall || intent.keepsClear || isHeldUp) GuardStall(ref turn, ref pitch);
            return new Controls
            {
                throttle = ThrottleFor(intent.speed), turn = OnStick(WithSign(turn, error)),
                pitch = StickFor(pitch)
            };
        }

        // The share of a full turn with which it closes on a heading so many degrees away.
        double TurnFor(double error, double least)
        {
            double fullTurn = // degrees/s
                Airframe.turnRate * Airframe.SteeringSpeedAt(craft.Speed) / Airframe.cruiseSpeed;
            double settling = error / Math.Max(fullTurn * SettlingTime, 1e-9);
            double overshooting = error / Math.Max(fullTurn * dt, 1e-9);
            // Rolling out of a turn t adds t² fullTurn rollTime / 2 degrees. It allows twice that.
            double rollingOut = Math.Sqrt(error / Math.Max(fullTurn * Airframe.RollTime, 1e-9));
            if (Airframe.TurnsByBank) least = Math.Min(least, rollingOut);
            return Math.Min(Math.Max(settling, least), overshooting);
        }

        void GuardStall(ref double turn, ref double pitch)
        {
            Airframe.FindStallLimits(craft, turn, out double mostTurn, out double mostPitch);
            turn = Math.Min(turn, mostTurn);
            pitch = Math.Min(pitch, mostPitch);
            if (mostTurn >= 1 || craft.Pitch < 0) return;
            // A pull costs what a turn does.
            double fullPull = Airframe.pitchRate * Airframe.AgilityAt(craft.Speed) * dt;
            double pull = Math.Max(mostTurn * fullPull, Airframe.maxPitch / StickPositions);
            pitch = Limit(pitch, craft.Pitch - pull, craft.Pitch + pull);
        }

        // The lowest pitch that it can pull out of: an arc that ends level loses R (1 - cos pitch).
        double SteepestDive(double heightToKeep)
        {
            double spare = craft.Height - Math.Max(heightToKeep, Airframe.gearHeight);
            double lowest = Math.Min(-1.5 * spare, TakeoffPitch);
            if (spare > 0)
            {
                double cosine = Math.Max(0, 1 - spare / (1.5 * Airframe.PullRadiusAt(craft.Speed)));
                lowest = Math.Max(lowest, -Degrees(Math.Acos(cosine)));
            }
            if (heightToKeep != 0) return lowest;
            double touchdown = -Degrees(1.5 * TouchdownSinkRate / Math.Max(craft.Speed, 10));
            return Math.Min(0.6 * lowest, touchdown);
        }

        // A released throttle settles to the cruise speed, so any other speed needs a hand on it.
        double ThrottleFor(double speed)
        {
            double missing = speed - craft.Speed;
            bool settlesThere = speed == Airframe.cruiseSpeed
                ? !craft.OnGround && Math.Abs(missing) < 0.01 * speed &&
                  craft.Speed > Airframe.takeoffSpeed
                : speed == 0 && craft.Speed == 0;
            if (settlesThere) return 0;
            // A strong brake is eased, so that it overshoots by no more than half.
            double rate = Math.Max(Airframe.acceleration, missing < 0 ? Airframe.Braking / 1.5 : 0);
            double throttle = OnStick(missing / Math.Max(rate * dt, 1e-9));
            return throttle != 0 ? throttle : WithSign(1 / StickPositions, missing);
        }

        double StickFor(double pitch) => OnStick(pitch / Math.Max(Airframe.maxPitch, 1));

        static double OnStick(double control) =>
            Nearest(Limit(control, -1, 1) * StickPositions) / StickPositions;
    }
}
