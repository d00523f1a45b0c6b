namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using static Arcwright.Scalar;

    /// <summary>The pilot that chases or evades. It picks a course for the navigator.</summary>
    internal sealed class CombatPilot
    {
        public const double LookInterval = 0.1; // s
        public const double ConflictTime = 6;   // s ahead for which two paths are watched
        const double LongestShot = 1.2;         // s of a bullet's flight

        // Seconds before a missile arrives.
        const double EvadersWarning = 8, ChasersWarning = 3, FlareWarning = 2.5;

        struct Plan
        {
            public Course course;
            public double speed;
        }

        readonly FlightModel craft;
        readonly Navigator navigator;
        readonly List<Situation> seen = new List<Situation>(); // it acts on the first
        uint randomState;
        bool hasNews;
        Situation known;
        Plan? plan; // one that it puts before the chase
        bool firesMissile, dropsFlares;
        double nextJink, jink; // s, and degrees of pitch
        Double3 aimError;      // radians
        double givesUpAt;      // turning, unless it gets its target ahead
        double extendsUntil;

        public CombatPilot(FlightModel craft, Navigator navigator, uint seed, string name)
        {
            this.craft = craft;
            this.navigator = navigator;
            randomState = unchecked((uint)Dice.Bits(seed + Dice.SeedOf(name)));
        }

        /// <summary>The height that it comes back to.</summary>
        public double HomeHeight { get; set; }

        Airframe Airframe => craft.Airframe;
        Situation Latest => seen[seen.Count - 1];

        // Without a corner speed, the faster it flies the faster it turns.
        double TurningSpeed => Airframe.cornerSpeed > 0
            ? Math.Min(Math.Max(Airframe.cornerSpeed, 1.25 * Airframe.takeoffSpeed),
                       Airframe.maxSpeed)
            : Mix(Airframe.cruiseSpeed, Airframe.maxSpeed, 0.25);

        /// <summary>It acts on this after its reaction time, but on traffic at once.</summary>
        public void Observe(Situation situation, double reactionTime)
        {
            seen.Add(situation);
            double noticed = situation.time - reactionTime + 1e-9;
            while (seen.Count > 1 && seen[1].time <= noticed) seen.RemoveAt(0);
            known = seen[0].time <= noticed ? seen[0] : default(Situation);
            hasNews = true;
        }

        public Controls Decide(Pilot pilot, Moving self, double time, List<GunSight> guns)
        {
            if (hasNews) Rethink(pilot, self, time);
            hasNews = false;
            bool isOnTarget = false;
            Plan chosen = plan ?? HoldHeight(craft.Heading, Airframe.cruiseSpeed);
            if (known.target.HasValue)
            {
                Sighting target = known.target.Value.After(time - known.time);
                double range = Double3.Distance(target.moving.position, self.position);
                target.moving.position += aimError * range;
                FiringSolution? lead = null;
                foreach (GunSight gun in guns)
                {
                    if (range > 2 * (gun.MuzzleVelocity.Length + 2 * craft.Speed)) continue;
                    FiringSolution? own = gun.LeadOn(self, craft.Attitude, target);
                    if (!own.HasValue) continue;
                    if (!lead.HasValue && gun.MuzzleVelocity.z > 0) lead = own;
                    isOnTarget |= own.Value.time <= LongestShot &&
                                  own.Value.miss <= 1.5 * known.targetRadius + 0.005 * range;
                }
                if (!plan.HasValue) chosen = Chase(self, target.moving, lead);
            }
            Controls controls = navigator.Follow(chosen.course, chosen.speed);
            controls.gun = isOnTarget && !craft.OnGround;
            controls.missile = firesMissile;
            controls.flare = dropsFlares;
            return controls;
        }

        // All that needn't be decided in every step.
        void Rethink(Pilot pilot, Moving self, double time)
        {
            if (time >= nextJink)
            {
                nextJink = time + Draw(1, 2.5);
                jink = Draw(-25, 25);
                // An even draw within √3 deviations has that deviation.
                double most = Math.Sqrt(3) * Radians(pilot.aimError);
                aimError = new Double3(Draw(-most, most), Draw(-most, most), Draw(-most, most));
            }
            bool evades = pilot.kind == PilotKind.Evade, hasEnemy = known.target.HasValue;
            Moving enemy = known.target.GetValueOrDefault().moving.After(time - known.time);
            Moving missile = known.missile.GetValueOrDefault().After(time - known.time);
            double untilHit = known.missile.HasValue ? Situation.TimeToGo(missile, self) : 1e9;
            dropsFlares = untilHit < FlareWarning;
            firesMissile = Latest.nextRail != null && hasEnemy && Latest.target.HasValue &&
                           !craft.OnGround &&
                           Latest.nextRail.IsInLaunchZone(self, craft.Attitude, enemy);

            plan = AvoidTraffic(self);
            if (plan.HasValue) return;
            if (untilHit < (evades ? EvadersWarning : ChasersWarning))
                plan = BreakFrom(self, missile);
            else if (hasEnemy && evades)
                plan = Evade(self, enemy);
            else if (hasEnemy && IsExtending(time))
                plan = HoldHeight(craft.Heading, Airframe.maxSpeed);
        }

        // Pure pursuit brings it in behind, and within gun range it pulls lead.
        Plan Chase(Moving self, Moving target, FiringSolution? lead)
        {
            bool leads = lead.HasValue && lead.Value.time < 1.5 * LongestShot;
            Double3 toAim = (leads ? lead.Value.aimPoint : target.position) - self.position;
            Course course = Course.Along(toAim);
            // The navigator closes on a heading gradually, so it is given the one that is to come.
            Double3 drift = target.velocity - self.velocity;
            double swing = (toAim.z * drift.x - toAim.x * drift.z) /
                           Math.Max(toAim.x * toAim.x + toAim.z * toAim.z, 1);
            course.heading += Limit(Degrees(swing) * navigator.SettlingTime, -30, 30);

            double targetSpeed = target.velocity.Length;
            double gap = Double3.Distance(target.position, self.position) -
                         Limit(1.5 * targetSpeed, 60, 300);
            // No faster than it can brake from in time.
            double overtake = Math.Min(0.4 * gap, Math.Sqrt(Airframe.Braking * Math.Max(gap, 0)));
            bool isTurningHard = Math.Abs(WrapDegrees(course.heading - craft.Heading)) > 45;
            double slowest = Math.Min(1.25 * Airframe.LeastSpeed, Airframe.cruiseSpeed);
            if (craft.Speed < 0.95 * slowest) course.pitch = Math.Min(course.pitch, 0);
            double speed = isTurningHard ? TurningSpeed : targetSpeed + overtake;
            return new Plan { course = course, speed = Limit(speed, slowest, Airframe.maxSpeed) };
        }

        // It breaks from an enemy that is near, and points at it. From any other it runs.
        Plan Evade(Moving self, Moving enemy)
        {
            Double3 offset = self.position - enemy.position;
            double range = offset.Length, speed = enemy.velocity.Length;
            bool isPointedAt = Double3.Dot(offset, enemy.velocity) > 0.8 * range * speed;
            return isPointedAt && range <= Math.Max(600, 4 * speed)
                ? BreakFrom(self, enemy)
                : HoldHeight(offset.Heading, Airframe.maxSpeed);
        }

        // Across the threat's line of sight, which asks the most of its turn.
        Plan BreakFrom(Moving self, Moving threat)
        {
            double away = (self.position - threat.position).Heading;
            double side = WrapDegrees(craft.Heading - away);
            double across = WithSign(90, Math.Abs(side) > 1 ? side : jink);
            Plan escape = HoldHeight(away + across, TurningSpeed);
            if (craft.Speed > 1.3 * Airframe.takeoffSpeed) escape.course.pitch += jink;
            return escape;
        }

        // Each steers away from where the other will pass.
        Plan? AvoidTraffic(Moving self)
        {
            Situation now = Latest;
            if (!now.traffic.HasValue) return null;
            Double3 offset = now.traffic.Value.position - self.position;
            Double3 drift = (now.traffic.Value.velocity - self.velocity) * ConflictTime;
            double share = Passing.Of(offset, offset + drift, 0).share;
            // The time that it needs to move aside by the separation, and some more.
            double rate = Radians(Math.Max(Airframe.turnRate, Airframe.pitchRate));
            double lateral = craft.Speed * rate * Airframe.AgilityAt(craft.Speed);
            double needed = 0.6 + 1.3 * Math.Sqrt(2 * now.separation / Math.Max(lateral, 0.1));
            if (share * ConflictTime > needed) return null;

            Double3 passing = offset + drift * share;
            double toRight = Double3.Dot(passing, FlightModel.NoseOf(craft.Heading + 90, 0));
            bool climbs = Math.Abs(passing.y) > 1 ? passing.y < 0 : now.yieldsUpward;
            return new Plan
            {
                course = new Course(craft.Heading + (toRight > 1 ? -60 : 60),
                                    craft.Pitch + (climbs ? 25 : -25)),
                speed = Math.Max(craft.Speed, Airframe.cruiseSpeed)
            };
        }

        Plan HoldHeight(double heading, double speed)
        {
            double rise = Math.Max(HomeHeight, craft.GroundLevel + 100) - craft.Position.y;
            var course = new Course(heading, Limit(0.05 * rise, -20, 20));
            return new Plan { course = course, speed = speed };
        }

        // A turn can't bring the nose onto a target that stays inside it, and two that turn alike
        // would circle for ever. So in time it flies off, to come back with room for a pass.
        bool IsExtending(double time)
        {
            double rate =
                Radians(Math.Max(Airframe.turnRate, 1)) * Airframe.AgilityAt(TurningSpeed);
            Double3 offset = known.target.Value.moving.position - craft.Position;
            bool isAhead = Math.Abs(WrapDegrees(offset.Heading - craft.Heading)) < 20;
            bool hasRoom = offset.Length > 4 * (TurningSpeed / rate);
            if (hasRoom) extendsUntil = 0;
            if (isAhead || hasRoom || time < extendsUntil) givesUpAt = 0;
            if (givesUpAt == 0) givesUpAt = time + Draw(4, 10) / rate; // about a circle
            if (time >= givesUpAt) extendsUntil = time + 8 / rate;
            return time < extendsUntil;
        }

        double Draw(double low, double high) => Dice.Draw(ref randomState, low, high);
    }
}
