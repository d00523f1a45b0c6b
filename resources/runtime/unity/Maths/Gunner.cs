namespace Arcwright
{
    using System;

    /// <summary>What a pilot sees at one moment.</summary>
    public struct Situation
    {
        public double time;
        public Sighting? target;
        public double targetRadius;
        public Moving? missile;   // of those that home on it, the first to arrive
        public Moving? traffic;   // the aircraft that it comes too near soonest
        public double separation; // that they must keep
        public bool yieldsUpward; // and the other then downward
        public Rail nextRail;     // null if there is none, or while its last missile still homes

        /// <summary>The seconds in which the gap would be gone at its rate, or infinity.</summary>
        public static double TimeToGo(Moving from, Moving to)
        {
            Double3 offset = to.position - from.position;
            double closing = Double3.Dot(offset, from.velocity - to.velocity);
            return closing > 0 ? Double3.Dot(offset, offset) / closing : double.PositiveInfinity;
        }
    }

    /// <summary>A missile that waits for its pilot.</summary>
    public sealed class Rail
    {
        const double Margin = 0.7;
        const double WidestShot = 25; // degrees off its nose

        public MissileSpec spec;
        public Double3 velocity; // in the aircraft's axes
        public double inherited;

        /// <summary>Whether it would lock on, and get there with some energy to spare.</summary>
        public bool IsInLaunchZone(Moving self, Attitude attitude, Moving target)
        {
            Double3 launch = attitude * velocity + self.velocity * inherited;
            Double3 offset = target.position - self.position;
            var narrowed = new MissileSpec
            {
                cone = Math.Min(Margin * spec.cone, WidestShot), range = Margin * spec.range
            };
            if (!narrowed.CanSee(launch.Length > 0 ? launch : attitude * Double3.Forward, offset))
                return false;
            // A target that comes towards it may turn away.
            double range = offset.Length;
            double fleeing = Math.Max(0, Double3.Dot(target.velocity, offset) / range);
            return range > 0.7 * launch.Length && range < Margin * Reach(launch.Length, fleeing);
        }

        // How far ahead a target that flees at that speed can start, and still be caught.
        double Reach(double speed, double fleeing)
        {
            const int Steps = 40;
            double dt = Math.Min(spec.lifetime, 20) / Steps, gained = 0, most = 0;
            for (int step = 0; step < Steps; step++)
            {
                speed += spec.acceleration * Scalar.Limit(spec.burnTime - step * dt, 0, dt);
                speed /= 1 + spec.drag * speed * dt;
                gained += (speed - fleeing) * dt;
                most = Math.Max(most, gained);
            }
            return most;
        }
    }

    /// <summary>Bombs that any pilot drops on their target point.</summary>
    public sealed class BombRun
    {
        public GunSight sight;
        public Moving target;   // at time 0
        public double reach;    // m within which a bomb does its work
        public double duration; // s that the stick lasts

        /// <summary>From when a bomb would fall on it, for as long as the stick lasts.</summary>
        public bool IsOverTarget(Moving self, Attitude attitude, double time)
        {
            Double3 mark = target.After(time).position;
            Double3? impact = sight.ImpactPoint(self, attitude, mark.y);
            double speed = self.velocity.Flat.Length;
            if (!impact.HasValue || speed == 0) return false;
            Double3 course = self.velocity.Flat / speed;
            double beyond = Double3.Dot(impact.Value - mark, course);
            return Double3.Distance(impact.Value - course * beyond, mark) <= reach &&
                   beyond >= -reach / 2 && beyond <= reach + speed * duration;
        }
    }
}
