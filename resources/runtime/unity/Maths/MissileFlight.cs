using System.Collections.Generic;

namespace Arcwright
{
    public enum MissileStatus { Flying, Hit, Crashed, Expired }

    /// <summary>One missile's flight, step by step, from its launch to its end.</summary>
    public sealed class MissileFlight
    {
        readonly Seeker seeker;
        readonly IWorld world;
        readonly double dt;
        readonly double speed;
        double stepsLeft;

        public MissileFlight(Seeker seeker, IWorld world, double timestep, double lifetime,
                             Double3 position, Double3 velocity)
        {
            this.seeker = seeker;
            this.world = world;
            dt = timestep;
            speed = velocity.Length;
            stepsLeft = Scalar.Nearest(lifetime / dt);
            Position = position;
            Velocity = velocity;
            Attitude = Facing(velocity);
            if (stepsLeft <= 0) Status = MissileStatus.Expired;
        }

        public Double3 Position { get; private set; }
        public Double3 Velocity { get; private set; }
        public Attitude Attitude { get; private set; }
        public MissileStatus Status { get; private set; }

        /// <summary>Nose along the velocity, and wings level.</summary>
        public static Attitude Facing(Double3 velocity)
        {
            double elevation = Scalar.SlopeDegrees(velocity.y, velocity.Flat.Length);
            double heading = velocity.Flat.Length > 0 ? velocity.Heading : 0;
            return Attitude.Euler(new Double3(-elevation, heading, 0));
        }

        /// <summary>
        /// Takes the target as it is at the start of the step, and assumes that it keeps its
        /// velocity through it. With no target, the missile flies straight.
        /// </summary>
        public void Step(Double3? target, Double3 targetVelocity)
        {
            if (Status != MissileStatus.Flying) return;
            Double3 from = Position;
            if (target.HasValue) Turn(seeker.Steer(Velocity, target.Value - from, targetVelocity));

            double? crash = FirstEntry(from, from + Velocity * dt);
            double flown = (crash ?? 1) * dt; // s
            Position = from + Velocity * flown;
            if (crash.HasValue) Status = MissileStatus.Crashed;
            else if (--stepsLeft <= 0) Status = MissileStatus.Expired;
            if (!target.HasValue) return;

            Double3 after = target.Value + targetVelocity * flown - Position;
            double? hit = Passing.Hit(target.Value - from, after, seeker.HitRadius);
            if (!hit.HasValue) return;
            Position = Double3.Lerp(from, Position, hit.Value);
            Status = MissileStatus.Hit;
        }

        void Turn(Attitude? turn)
        {
            if (!turn.HasValue) return;
            Velocity = (turn.Value * Velocity).Normalised * speed;
            Attitude = (turn.Value * Attitude).Normalised;
        }

        double? FirstEntry(Double3 from, Double3 to)
        {
            double? first = null;
            IReadOnlyList<IObstacle> obstacles = world.ObstaclesNear(from, speed * dt);
            for (int i = 0; i < obstacles.Count; i++)
            {
                double? share = obstacles[i].Entry(from, to);
                if (share <= (first ?? 1)) first = share;
            }
            return first;
        }
    }
}
