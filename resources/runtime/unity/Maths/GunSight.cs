namespace Arcwright
{
    using System;
    using System.Collections.Generic;

    /// <summary>What a pilot knows of another aircraft.</summary>
    public struct Sighting
    {
        public Moving moving;
        public Double3 acceleration;

        public Sighting After(double seconds)
        {
            Double3 gain = acceleration * seconds;
            Double3 position = moving.position + (moving.velocity + gain / 2) * seconds;
            return new Sighting
            {
                moving = new Moving(position, moving.velocity + gain), acceleration = acceleration
            };
        }
    }

    /// <summary>How a gun must be laid to hit a target that keeps turning as it does.</summary>
    public struct FiringSolution
    {
        public Double3 aimPoint; // at which the shot must leave
        public double time;      // of its flight
        public double miss;      // m, if it is fired as the aircraft points now
    }

    /// <summary>
    /// A weapon's shot as a table. After a time it has moved by its launch velocity times a carry,
    /// plus a drop. That is exact in level flight at the cruise speed, and without drag in any.
    /// </summary>
    public sealed class GunSight
    {
        const int MostPoints = 48;

        struct Point
        {
            public double time, carry; // s
            public Double3 drop;
        }

        readonly Moving muzzle; // in the aircraft's axes
        readonly double inherited;
        readonly List<Point> points = new List<Point> { new Point() };

        /// <summary>From a flight of so many seconds, with the body's own timestep.</summary>
        public GunSight(Ballistics body, double timestep, double duration, Moving muzzle,
                        double inherited, double cruiseSpeed)
        {
            this.muzzle = muzzle;
            this.inherited = inherited;
            Double3 launch = muzzle.velocity + Double3.Forward * (cruiseSpeed * inherited);
            Double3 level = launch.Flat;
            int steps = Math.Max(1, Scalar.StepsIn(duration, timestep));
            int stride = (steps + MostPoints - 1) / MostPoints;
            Float3 moved = default(Float3), velocity = (Float3)launch;
            for (int step = 1; step <= steps; step++)
            {
                body.Step(ref moved, ref velocity);
                if (step % stride != 0) continue;
                double time = step * timestep;
                double carry =
                    level.Length > 1 ? Double3.Dot(moved, level) / Double3.Dot(level, level) : time;
                points.Add(new Point { time = time, carry = carry, drop = moved - launch * carry });
            }
        }

        public Double3 MuzzleVelocity => muzzle.velocity;

        /// <summary>Null if the target is out of range.</summary>
        public FiringSolution? LeadOn(Moving self, Attitude attitude, Sighting target)
        {
            Moving shot = ShotFrom(self, attitude);
            Double3 carried = self.velocity * inherited; // across the barrel too, as from a turret
            double before = 0, speed = muzzle.velocity.Length;
            for (int index = 0; index < points.Count; index++)
            {
                Point point = points[index];
                Double3 aimPoint = target.After(point.time).moving.position - point.drop;
                double ahead = Double3.Distance(aimPoint, shot.position + carried * point.carry) -
                               speed * point.carry;
                if (before > 0 && ahead <= 0)
                {
                    point = Root(index, before, ahead);
                    Double3 there = target.After(point.time).moving.position;
                    return new FiringSolution
                    {
                        aimPoint = there - point.drop, time = point.time,
                        miss = Double3.Distance(PlaceOf(shot, point), there)
                    };
                }
                before = ahead;
            }
            return null;
        }

        /// <summary>Where a shot would come down through that height, if it does.</summary>
        public Double3? ImpactPoint(Moving self, Attitude attitude, double height)
        {
            Moving shot = ShotFrom(self, attitude);
            double before = 0;
            for (int index = 0; index < points.Count; index++)
            {
                double above = PlaceOf(shot, points[index]).y - height;
                if (before > 0 && above <= 0) return PlaceOf(shot, Root(index, before, above));
                before = above;
            }
            return null;
        }

        Moving ShotFrom(Moving self, Attitude attitude) =>
            new Moving(self.position + attitude * muzzle.position,
                       attitude * muzzle.velocity + self.velocity * inherited);

        static Double3 PlaceOf(Moving shot, Point point) =>
            shot.position + shot.velocity * point.carry + point.drop;

        // Where something that has those values at a point and at the one before passes 0.
        Point Root(int index, double before, double now)
        {
            Point to = points[index], from = points[index - 1];
            double back = now / (now - before);
            return new Point
            {
                time = Scalar.Mix(to.time, from.time, back),
                carry = Scalar.Mix(to.carry, from.carry, back),
                drop = Double3.Lerp(to.drop, from.drop, back)
            };
        }
    }
}
