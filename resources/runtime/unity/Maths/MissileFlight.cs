namespace Arcwright
{
    using System;

    public enum MissileStatus { Flying, Hit, Crashed, Expired }

    /// <summary>What a seeker follows. A lock that is lost stays so.</summary>
    public enum SeekerLock { Target, Flare, None }

    /// <summary>One missile's flight, step by step, from its launch to its end.</summary>
    public sealed class MissileFlight
    {
        readonly Seeker seeker;
        readonly Func<Double3, Double3, double?> firstHit;
        readonly double dt;
        double speed;
        int steps;

        /// <summary>
        /// With no speed, it points along the nose. The function gives the share of a straight
        /// move at which it meets an obstacle.
        /// </summary>
        public MissileFlight(MissileSpec spec, Func<Double3, Double3, double?> firstHit,
                             double timestep, Moving launch, Double3 nose)
        {
            Spec = spec;
            seeker = new Seeker(timestep);
            this.firstHit = firstHit;
            dt = timestep;
            speed = launch.velocity.Length;
            Position = launch.position;
            Velocity = launch.velocity;
            Attitude = Attitude.Along(speed > 0 ? Velocity : nose);
            if (IsSpent) Status = MissileStatus.Expired;
        }

        public MissileSpec Spec { get; set; } // it may change in flight
        public Double3 Position { get; private set; }
        public Double3 Velocity { get; private set; }
        public Attitude Attitude { get; private set; }
        public MissileStatus Status { get; private set; }
        public SeekerLock Lock { get; private set; }
        public bool IsHoming => Status == MissileStatus.Flying && Lock == SeekerLock.Target;

        bool IsSpent => steps >= Scalar.Nearest(Spec.lifetime / dt);
        Double3 Nose => Attitude * Double3.Forward;

        /// <summary>Follows a flare there, if it can see it. Says whether it does.</summary>
        public bool TryDecoy(Double3 flare)
        {
            if (!IsHoming || !Spec.CanSee(Velocity, flare - Position)) return false;
            Lock = SeekerLock.Flare;
            return true;
        }

        /// <summary>
        /// Takes the target and the flare as they are at the start of the step, and where the
        /// target is at its end. One that follows a flare may still hit its target.
        /// </summary>
        public void Step(Moving? target, Double3 targetAfter, Moving? flare)
        {
            if (Status != MissileStatus.Flying) return;
            steps++;
            if (Lock == SeekerLock.Flare) Home(flare);
            if (Lock == SeekerLock.Target && target.HasValue) Home(target);
            Burn();

            Double3 from = Position;
            double? crash = firstHit(from, from + Velocity * dt);
            Position = from + Velocity * ((crash ?? 1) * dt);
            if (crash.HasValue) Status = MissileStatus.Crashed;
            else if (IsSpent) Status = MissileStatus.Expired;
            if (!target.HasValue) return;

            Double3 before = target.Value.position;
            Double3 after = Double3.Lerp(before, targetAfter, crash ?? 1);
            Passing pass = Passing.Of(before - from, after - Position, Spec.hitRadius);
            if (!pass.hits) return;
            Position = Double3.Lerp(from, Position, pass.share);
            Status = MissileStatus.Hit;
        }

        void Home(Moving? aim)
        {
            Double3 offset = aim.GetValueOrDefault().position - Position;
            if (!aim.HasValue || !Spec.CanSee(speed > 0 ? Velocity : Nose, offset))
            {
                Lock = SeekerLock.None;
                return;
            }
            Attitude? turn = seeker.Steer(Spec, Velocity, offset, aim.Value.velocity);
            if (!turn.HasValue) return;
            Velocity = (turn.Value * Velocity).Normalised * speed;
            Attitude = (turn.Value * Attitude).Normalised;
        }

        void Burn()
        {
            double thrust = steps <= Scalar.StepsIn(Spec.burnTime, dt) ? Spec.acceleration : 0;
            if (thrust == 0 && Spec.drag == 0) return;
            double before = speed;
            speed = Math.Max(0, before + (thrust - Spec.drag * before * before) * dt);
            Velocity = before > 0 ? Velocity * (speed / before) : Nose * speed;
        }
    }
}
