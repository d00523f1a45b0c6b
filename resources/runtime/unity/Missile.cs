namespace Arcwright
{
    using System;
    using UnityEngine;
    using UnityEngine.Events;

    /// <summary>A homing missile. It hurts only its target, and pushes nothing.</summary>
    public sealed class Missile : Flyer
    {
        public MissileDesign design;

        [Tooltip("If this is empty at the launch, it is found by the design's target name, or " +
                 "else its launcher picks one. If it is cleared later, it flies straight.")]
        public Transform target;

        // Each is given the missile's position.
        public UnityEvent<Vector3> hit = new UnityEvent<Vector3>();
        public UnityEvent<Vector3> crashed = new UnityEvent<Vector3>();
        public UnityEvent<Vector3> expired = new UnityEvent<Vector3>();
        public UnityEvent<Vector3> decoyed = new UnityEvent<Vector3>();
        public UnityEvent<Vector3> lockLost = new UnityEvent<Vector3>();

        MissileDesign flown;
        Predicate<Component> blocks;
        bool isWaiting = true, isLaunching, awaitsTarget, hasNewEnd;
        SeekerLock announcedLock;
        Mover flare;
        Moving? flareBefore;
        Transform watched;
        Moving targetBefore;
        Double3 targetAfter;

        /// <summary>Null until the launch.</summary>
        public MissileFlight Flight { get; private set; }

        internal override Design Design => design;
        internal override bool IsSpent => !isLaunching && base.IsSpent;
        internal bool IsHoming => IsUnderWay && Flight.IsHoming;

        // Before its launch, what it will leave with. Its end keeps the last.
        internal override Moving Now =>
            new Moving(Centre, Flight?.Velocity ?? (design != null ? OwnLaunch : Double3.Zero));

        MissileDesign Tuned => (MissileDesign)design.Current;
        Double3 OwnLaunch => Tuned.TurnTo(transform.rotation) * Tuned.velocity.AsTyped();

        Quaternion Rotation => flown.planar || flown.is2D
            ? Conversions.RotationAlong(Flight.Attitude * Double3.Forward, true)
            : Flight.Attitude.ToQuaternion();

        /// <summary>Launches in the next fixed step. One that has ended flies again.</summary>
        public void Launch() => isLaunching = true;

        internal bool Chases(Transform item) =>
            target != null && item != null && target.IsChildOf(item);

        internal override void Begin() => blocks = Blocks;

        internal override void Describe(ref FlightStart start) =>
            start.target = target != null ? target.GetComponentInParent<Mover>() : null;

        internal override void LeaveFrom(Muzzle muzzle)
        {
            if (Flights > 0) target = null; // it comes from a pool
            TakeOff(new Moving(muzzle.position,
                               muzzle.velocity + muzzle.turn * Tuned.velocity.AsTyped()));
        }

        internal override void SeeFlare(Mover dropped, ulong number)
        {
            if (!IsHoming || !Chases(dropped.Shooter)) return;
            ulong luck = Dice.Bits(unchecked(flown.seekerSeed + Dice.SeedOf(DesignName)));
            if (Dice.Fraction(unchecked(luck + number)) < flown.flareChance &&
                Flight.TryDecoy(dropped.Now.position))
                flare = dropped;
        }

        internal override void Step(StepPhase phase)
        {
            if (phase == StepPhase.Launch) LaunchIfDue();
            if (Flight == null) return;
            if (phase == StepPhase.Look) Look();
            else if (phase == StepPhase.Pursue) Pursue();
            else if (phase == StepPhase.Damage && hasNewEnd) Hurt();
            else if (phase == StepPhase.Announce) Announce();
        }

        internal override void FlyStep(double from, double to)
        {
            if (Ending != Ending.None) return;
            var aim = new Moving(Double3.Lerp(targetBefore.position, targetAfter, from),
                                 targetBefore.velocity);
            Flight.Step(target != null ? aim : (Moving?)null,
                        Double3.Lerp(targetBefore.position, targetAfter, to),
                        flareBefore?.After(from * Time.fixedDeltaTime));
            MissileStatus status = Flight.Status;
            if (status == MissileStatus.Flying)
            {
                FlyTo(Flight.Position, Rotation);
                return;
            }
            Place(Flight.Position, Rotation);
            hasNewEnd = true;
            Ending = status == MissileStatus.Hit ? Ending.Hit
                : status == MissileStatus.Crashed ? Ending.Crash : Ending.Expired;
        }

        // The delay of one that has a launcher is its weapon's.
        void LaunchIfDue()
        {
            MissileDesign tuned = Tuned;
            double delay =
                tuned.HasLauncher ? 0 : Scalar.Nearest(tuned.launchDelay / tuned.GameStep);
            if (!isLaunching && !(isWaiting && Stepper.Steps - ClockStart >= delay)) return;
            Double3 position =
                tuned.IsPoseOf(transform) ? tuned.Origin : transform.position.ToDouble3();
            TakeOff(new Moving(position, OwnLaunch));
        }

        void TakeOff(Moving launch)
        {
            flown = Tuned;
            isWaiting = isLaunching = hasNewEnd = false;
            announcedLock = SeekerLock.Target;
            flare = null;
            watched = null;
            bool isPlanar = flown.planar || flown.is2D;
            if (isPlanar) launch.velocity.z = 0;
            Double3 nose = (isPlanar ? transform.right : transform.forward).ToDouble3();
            Flight = new MissileFlight(flown.Spec, FirstHit, flown.timestep, launch, nose);
            BeginFlight(flown.timestep);
            Place(Flight.Position, Rotation);
            if (target == null) target = FindTarget();
            awaitsTarget = target == null && !string.IsNullOrEmpty(flown.targetName);
        }

        Transform FindTarget()
        {
            if (string.IsNullOrEmpty(flown.targetName))
            {
                Mover launcher = Shooter != null ? Shooter.GetComponentInParent<Mover>() : null;
                Mover chosen = launcher != null ? launcher.ChooseTarget() : null;
                return chosen != null ? chosen.transform : null;
            }
            Transform found = FindNamedMover();
            GameObject named = found == null ? GameObject.Find(flown.targetName) : null;
            return named != null && !IsOwnSide(named.transform) ? named.transform : found;
        }

        Transform FindNamedMover()
        {
            for (int i = 0; i < Active.Count; i++)
            {
                if (Active[i].DesignName == flown.targetName && !IsOwnSide(Active[i].transform))
                    return Active[i].transform;
            }
            return null;
        }

        bool IsOwnSide(Transform item) =>
            item == transform || (Shooter != null && Shooter.IsChildOf(item));

        void Look()
        {
            if (flown != Tuned)
            {
                if (Tuned.targetName != flown.targetName) target = null;
                awaitsTarget |= Tuned.targetName != flown.targetName;
                flown = Tuned;
                Flight.Spec = flown.Spec;
            }
            // Its target may be a shot that has yet to leave.
            if (awaitsTarget && target == null) target = FindNamedMover();
            awaitsTarget &= target == null;
            flareBefore = flare != null && flare.IsUnderWay ? flare.Now : (Moving?)null;
        }

        void Pursue()
        {
            if (Ending != Ending.None) return;
            if (target != null) Watch();
            watched = target;
            Fly();
        }

        // A target that can't say its velocity is measured from one fixed step to the next.
        void Watch()
        {
            if (target.TryGetComponent(out Mover mover) && mover.IsUnderWay)
            {
                targetBefore = mover.Before;
                targetAfter = mover.Next;
            }
            else
            {
                Double3 position = PhysicsModule.PositionOf(target).ToDouble3();
                Double3 velocity = target == watched
                    ? (position - targetBefore.position) / Time.fixedDeltaTime
                    : PhysicsModule.VelocityOf(target);
                targetBefore = new Moving(position, velocity);
                targetAfter = targetBefore.After(Time.fixedDeltaTime).position;
            }
            // A sprite's depth is only for sorting.
            if (flown.is2D) targetBefore.position.z = targetAfter.z = Flight.Position.z;
            if (flown.is2D) targetBefore.velocity.z = 0;
        }

        double? FirstHit(Double3 from, Double3 to) =>
            PhysicsModule.For(flown.is2D).FirstHit(from, to, obstacleLayers, blocks, out Double3 _);

        // It flies through its launcher, and into its target as far as its hit radius.
        bool Blocks(Component collider)
        {
            Transform item = collider.transform;
            return collider.GetComponentInParent<Mover>() == null &&
                   !(Shooter != null && item.IsChildOf(Shooter)) &&
                   !(target != null && item.IsChildOf(PhysicsModule.BodyAround(target)));
        }

        void Hurt()
        {
            if (Ending != Ending.Hit || target == null) return;
            double amount = flown.damage >= 0 ? flown.damage
                : flown.HasLauncher ? double.PositiveInfinity : 0;
            if (amount == 0) return;
            target.GetComponentInParent<IDamageable>()
                ?.TakeDamage(new Damage { amount = amount, point = Position, source = this });
        }

        void Announce()
        {
            bool announcesLock = announcedLock != Flight.Lock, announcesEnd = hasNewEnd;
            announcedLock = Flight.Lock;
            hasNewEnd = false;
            if (announcesLock)
                (announcedLock == SeekerLock.Flare ? decoyed : lockLost).Invoke(Position);
            if (!announcesEnd) return;
            (Ending == Ending.Hit ? hit : Ending == Ending.Crash ? crashed : expired)
                .Invoke(Position);
        }
    }
}
