using System;
using static Arcwright.Scalar;

namespace Arcwright
{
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
        }

        readonly FlightModel craft;
        readonly Airframe airframe;
        readonly IWorld world;
        readonly Lookout lookout;
        readonly TerrainSurvey survey;
        readonly double stopDistance;
        readonly double dt;

        Leg? leg;
        Double3 target; // when landing, where the aircraft's position will be at rest
        double clearance;
        bool hasFlown;
        bool isMakingRoom;   // flying on, to come back with space to turn or to descend
        double untilLookout; // s
        Course? detour;

        public Navigator(FlightModel craft, Airframe airframe, IWorld world, double stopDistance,
                         double timestep)
        {
            this.craft = craft;
            this.airframe = airframe;
            this.world = world;
            this.stopDistance = stopDistance;
            dt = timestep;
            lookout = new Lookout(craft, airframe, world);
            survey = new TerrainSurvey(craft, airframe, world);
            BeginLeg(null);
        }

        /// <summary>Why it has given up its leg, as a clause. It is null until then.</summary>
        public string SkipReason { get; private set; }

        /// <summary>Begins the next leg afresh, even if that is to the same place.</summary>
        public void SkipLeg() => BeginLeg(null);

        bool Lands => leg.HasValue && leg.Value.lands;
        double SettlingTime => Math.Max(0.4, 2 * dt); // s in which it closes on a heading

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
                    hasFlown && Math.Abs(bearing.error) > 90 && bearing.distance > stopDistance;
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
            return Fly(AvoidObstacles(intent));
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
            clearance = airframe.gearHeight + Lookout.Clearance;
            if (!leg.HasValue) return;

            lookout.LookForMesh(TerrainSurvey.Longest);
            target = leg.Value.target;
            double ground = world.GroundLevel(target, stopDistance);
            double lowest = airframe.gearHeight + 2 * LeastClearance;
            if (!Lands) clearance = Limit(target.y - ground, lowest, clearance);
            else if (!double.IsInfinity(ground)) target.y = ground + airframe.gearHeight;
        }

        Intent Cruise(double heading, double pitch, double leastTurn = 0) => new Intent
        {
            course = new Course(heading, pitch), speed = airframe.cruiseSpeed,
            clearance = clearance, leastTurn = leastTurn
        };

        // The wheels don't steer, so it either stops on the line that it is on, or takes off.
        Controls Roll(Bearing bearing)
        {
            if (!leg.HasValue) return new Controls { throttle = ThrottleFor(0) };
            if (Lands && CanStop(bearing))
                return new Controls { throttle = ThrottleFor(BrakingSpeed(bearing)) };
            bool canFly = craft.Speed >= airframe.takeoffSpeed;
            return new Controls
            {
                throttle = ThrottleFor(airframe.cruiseSpeed),
                pitch = canFly ? StickFor(TakeoffPitch) : 0
            };
        }

        // A target inside the turning circle can't be reached by turning, so it flies on until it
        // can. The same goes for the circle that the nose pulls.
        Intent Reach(Bearing bearing)
        {
            double rise = target.y - craft.Position.y;
            double radius = airframe.TurnRadius * CosDegrees(craft.Pitch);
            double chord = 2 * radius * Math.Abs(SinDegrees(bearing.error));
            double pitch = SlopeDegrees(rise, bearing.distance);
            double pullChord =
                2 * airframe.PullRadius * SinDegrees(Math.Min(90, Math.Abs(pitch - craft.Pitch)));
            if (bearing.distance + 0.5 * stopDistance < chord) isMakingRoom = true;
            if (bearing.distance > 1.2 * chord && (target - craft.Position).Length > pullChord)
                isMakingRoom = false;

            return isMakingRoom
                ? Cruise(craft.Heading, SlopeDegrees(rise, bearing.distance + airframe.TurnRadius))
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
                wanted.pitch = Limit(wanted.pitch, -airframe.maxPitch, airframe.maxPitch);
                bool isBound = leg.HasValue && !isMakingRoom;
                double lastSwerve = WrapDegrees((detour ?? wanted).heading - wanted.heading);
                detour = lookout.FindDetour(wanted, isBound ? target : (Double3?)null,
                                            isBound && Lands, lastSwerve, PlansForTerrain);
            }
            if (detour.HasValue) intent = Cruise(detour.Value.heading, detour.Value.pitch, 1);
            return lookout.HasSeenMesh ? AvoidTerrain(intent, looks) : intent;
        }

        Controls Fly(Intent intent)
        {
            bool isLow = craft.Height - airframe.gearHeight < LeastClearance;
            double lowestPitch =
                isLow && intent.clearance > 0 ? TakeoffPitch : SteepestDive(intent.clearance);
            // A planned approach's flare is the pull-out.
            if (plannedApproach != null && intent.isOnGlidePath) lowestPitch = -90;

            double error = WrapDegrees(intent.course.heading - craft.Heading);
            double fullTurn = airframe.turnRate * craft.Speed / airframe.cruiseSpeed; // degrees/s
            double settling = Math.Abs(error) / Math.Max(fullTurn * SettlingTime, 1e-9);
            double overshooting = Math.Abs(error) / Math.Max(fullTurn * dt, 1e-9);
            double turn = Math.Min(Math.Max(settling, intent.leastTurn), overshooting);
            if (isLow) turn = Math.Min(turn, 10 / Math.Max(airframe.maxBank, 10));
            return new Controls
            {
                throttle = ThrottleFor(intent.speed),
                turn = OnStick(WithSign(turn, error)),
                pitch = StickFor(Math.Max(intent.course.pitch, lowestPitch))
            };
        }

        // The lowest pitch that it can pull out of: an arc that ends level loses R (1 - cos pitch).
        double SteepestDive(double heightToKeep)
        {
            double spare = craft.Height - Math.Max(heightToKeep, airframe.gearHeight);
            double lowest = Math.Min(-1.5 * spare, TakeoffPitch);
            if (spare > 0)
            {
                double cosine = Math.Max(0, 1 - spare / (1.5 * airframe.PullRadius));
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
            bool settlesThere = speed == airframe.cruiseSpeed
                ? !craft.OnGround && Math.Abs(missing) < 0.01 * speed &&
                  craft.Speed > airframe.takeoffSpeed
                : speed == 0 && craft.Speed == 0;
            if (settlesThere) return 0;
            double throttle = OnStick(missing / Math.Max(airframe.acceleration * dt, 1e-9));
            return throttle != 0 ? throttle : WithSign(1.0 / 1024, missing);
        }

        double StickFor(double pitch) => OnStick(pitch / Math.Max(airframe.maxPitch, 1));

        // A stick has only so many positions, which lets a small control count as released.
        static double OnStick(double control) => Nearest(Limit(control, -1, 1) * 1024) / 1024;
    }
}
