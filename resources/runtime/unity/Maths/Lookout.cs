namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using static Arcwright.Scalar;

    internal struct Course
    {
        public double heading, pitch; // degrees

        public Course(double heading, double pitch)
        {
            this.heading = heading;
            this.pitch = pitch;
        }

        public static Course Along(Double3 way) =>
            new Course(way.Heading, SlopeDegrees(way.y, way.Flat.Length));
    }

    /// <summary>The navigator's eyes: it tries courses ahead, and picks a clear one.</summary>
    internal sealed class Lookout
    {
        public const double Clearance = 15; // m, from the ground and from obstacles
        const int Stretches = 24;           // in one trial flight
        const double RadiiAhead = 6;

        // In degrees.
        static readonly double[] Swerves =
            { 0, 12, -12, 25, -25, 45, -45, 70, -70, 100, -100, 140, -140, 180 };
        static readonly double[] Climbs = { 0, 8, 16, 28, 45, 70, 120 };

        readonly FlightModel craft;
        readonly IWorld world;
        readonly List<Threat> threats = new List<Threat>();
        readonly List<(double cost, Course course)> detours = new List<(double, Course)>();

        bool leavesGround;

        public Lookout(FlightModel craft, IWorld world)
        {
            this.craft = craft;
            this.world = world;
        }

        /// <summary>A mesh may be terrain, so the ground ahead needs a survey.</summary>
        public bool HasSeenMesh { get; private set; }

        public void LookForMesh(double range)
        {
            if (HasSeenMesh) return;
            IReadOnlyList<IObstacle> obstacles = world.ObstaclesNear(craft.Position, range);
            for (int i = 0; i < obstacles.Count; i++) HasSeenMesh |= !obstacles[i].IsConvex;
        }

        Airframe Airframe => craft.Airframe;
        double TurnRadius => Airframe.TurnRoomAt(craft.Speed);
        double PullRadius => Airframe.PullRadiusAt(craft.Speed);
        double Range => RadiiAhead * Math.Min(Math.Max(TurnRadius, PullRadius), 1000);

        /// <summary>
        /// Null if the wanted course is clear. The target is what that course leads to, if it leads
        /// anywhere. Staying near the last swerve keeps the choice steady. If the ground is left
        /// to the terrain survey, only a mesh's walls are threats.
        /// </summary>
        public Course? FindDetour(Course wanted, Double3? target, bool isLanding, double lastSwerve,
                                  bool leavesGround)
        {
            this.leavesGround = leavesGround;
            FindThreats(target, isLanding);
            if (threats.Count == 0 || ClearShare(wanted, target) == 1) return null;

            ListDetours(wanted, lastSwerve);
            Course best = wanted;
            double bestShare = -1;
            for (int i = 0; i < detours.Count && bestShare < 1; i++)
            {
                double share = ClearShare(detours[i].course, null);
                if (share <= bestShare) continue;
                best = detours[i].course;
                bestShare = share;
            }
            return best;
        }

        void FindThreats(Double3? target, bool isLanding)
        {
            double far = Clearance / 0.8 + Airframe.gearHeight; // any further changes nothing
            threats.Clear();
            IReadOnlyList<IObstacle> obstacles = world.ObstaclesNear(craft.Position, Range);
            for (int i = 0; i < obstacles.Count; i++)
            {
                IObstacle obstacle = obstacles[i];
                HasSeenMesh |= !obstacle.IsConvex;
                Double3 normal = Double3.Zero;
                double distance = obstacle.IsConvex
                    ? obstacle.DistanceTo(craft.Position, out normal)
                    : Threat.Distance(obstacle, craft.Position, far);
                // Level ground below is the pilot's own business, and so is what it lands on.
                if (distance <= 0 || normal.y > 0.99) continue;
                double fromTarget =
                    target.HasValue ? Threat.Distance(obstacle, target.Value, far) : Range;
                if (isLanding && fromTarget <= Airframe.gearHeight + 0.5) continue;

                double room = Math.Min(0.8 * distance, Math.Max(1, 0.8 * fromTarget));
                double clearance = Math.Min(Clearance, room);
                threats.Add(new Threat { obstacle = obstacle, clearance = clearance });
            }
        }

        // From the smallest change of course to the largest. Equals keep their order.
        void ListDetours(Course wanted, double lastSwerve)
        {
            double steepest = Airframe.SustainedClimb(craft.Gravity.Length);
            detours.Clear();
            foreach (double swerve in Swerves)
            {
                foreach (double climb in Climbs)
                {
                    // A long way round climbs as it goes, or a wide wall would never be passed.
                    if (Math.Abs(swerve) > 45 && climb < 16) continue;
                    double pitch = climb > 0 ? Math.Max(wanted.pitch, 0) + climb : wanted.pitch;
                    var course = new Course(wanted.heading + swerve, Math.Min(pitch, steepest));
                    double cost =
                        Math.Abs(swerve) + 1.2 * climb + 0.5 * Math.Abs(swerve - lastSwerve);
                    int place = detours.Count;
                    while (place > 0 && detours[place - 1].cost > cost) place--;
                    detours.Insert(place, (cost, course));
                }
            }
        }

        // The share of the range that a trial flight finds clear. With a target it flies there,
        // and on far enough to turn.
        double ClearShare(Course goal, Double3? target)
        {
            double turnRadius = TurnRadius, pullRadius = PullRadius;
            double stride = Range / Stretches;
            double floor = Math.Min(craft.Position.y, craft.GroundLevel + Clearance);
            var course = new Course(craft.Heading, craft.Pitch);
            Double3 position = craft.Position;
            double? left = null; // m to fly on, once at the target
            for (int stretch = 0; stretch < Stretches && (left ?? 1) > 0; stretch++)
            {
                if (left.HasValue)
                    left -= stride;
                else if (target.HasValue && Double3.Distance(target.Value, position) < stride)
                    left = Math.Min(turnRadius, pullRadius) + stride;
                else if (target.HasValue)
                    goal.heading = (target.Value - position).Heading;

                var next = new Course(
                    Towards(course.heading, goal.heading, Degrees(stride / turnRadius)),
                    Towards(course.pitch, goal.pitch, Degrees(stride / pullRadius)));
                Double3 end = position + FlightModel.NoseOf((course.heading + next.heading) / 2,
                                                            (course.pitch + next.pitch) / 2) *
                                         stride;
                end.y = Math.Max(end.y, floor);
                foreach (Threat threat in threats)
                {
                    double? share = threat.MetOn(position, end);
                    if (!share.HasValue) continue;
                    if (leavesGround && !threat.obstacle.IsConvex)
                    {
                        double? entry = threat.obstacle.Entry(position, end);
                        if (entry.HasValue &&
                            IsNearGround(Double3.Lerp(position, end, entry.Value - 1 / stride), 4))
                            return 1;
                        if (!entry.HasValue && IsNearGround(end, 2 * threat.clearance)) continue;
                    }
                    return (stretch + share.Value) / (Stretches + 1);
                }
                position = end;
                course = next;
            }
            return 1;
        }

        bool IsNearGround(Double3 point, double reach) =>
            point.y - world.GroundLevel(point, 0) < reach;

        static double Towards(double angle, double goal, double most) =>
            angle + Limit(WrapDegrees(goal - angle), -most, most);
    }
}
