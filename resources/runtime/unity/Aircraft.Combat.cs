namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    // How aircraft see, hit and collide with each other.
    public sealed partial class Aircraft
    {
        static readonly List<Aircraft> all = new List<Aircraft>();

        readonly List<Weapon> weapons = new List<Weapon>();
        readonly List<Design> sighted = new List<Design>(); // that its sights were made for
        Aircraft nearest; // it keeps to that one for as long as it flies
        Double3 startPosition, acceleration, velocityAtLastLook;
        int nextLook;
        double harm;

        public double Health => Math.Max(0, (flown ?? design).health - harm);

        /// <summary>Whether a missile has a lock on it.</summary>
        public bool IsChased => FirstMissile().HasValue;

        internal override bool CanLaunch => IsInFight;
        internal override double? HitRadius => IsInFight ? flown.radius : (double?)null;

        internal override Muzzle Mount
        {
            get
            {
                Muzzle mount = base.Mount;
                if (Flight != null) mount.turn = Flight.Model.Attitude;
                return mount;
            }
        }

        bool IsInFight => IsUnderWay && !IsDown;

        int StepsPerLook => (int)Math.Max(1, Scalar.Nearest(CombatPilot.LookInterval / Timestep));

        Aircraft NamedEnemy
        {
            get
            {
                string wanted = flown.pilot.targetName;
                if (target != null || string.IsNullOrEmpty(wanted)) return target;
                Aircraft named = null;
                foreach (Aircraft other in all)
                {
                    bool isBetter = named == null || (named.IsDown && !other.IsDown);
                    if (other != this && other.DesignName == wanted && isBetter) named = other;
                }
                return named;
            }
        }

        /// <summary>At no health it is destroyed, and falls.</summary>
        public void TakeDamage(Damage damage)
        {
            if (!(damage.amount > 0) || Flight == null || IsDown) return;
            harm += damage.amount;
            news.Enqueue(() => damaged.Invoke(damage));
            if (Health > 0) return;
            Flight.Wreck();
            Tell(destroyed);
        }

        internal override bool PullsTriggerOf(ShotDesign shot)
        {
            Controls held = Flight.Controls;
            var body = shot as ProjectileDesign;
            return body == null ? held.missile
                : body.role == WeaponRole.Gun ? held.gun
                : body.role == WeaponRole.Bomb ? held.bomb : held.flare;
        }

        // Its pilot's target, or else the aircraft that is nearest to its nose.
        internal override Mover ChooseTarget()
        {
            if (Flight == null) return null;
            Aircraft best = NamedEnemy;
            if (best != null) return best;
            double bestCosine = -2;
            foreach (Aircraft other in all)
            {
                Double3 offset = other.Centre - Centre;
                if (!other.IsInFight || offset.Length == 0) continue;
                double cosine = Double3.Dot(Flight.Model.Nose, offset.Normalised);
                if (cosine <= bestCosine) continue;
                best = other;
                bestCosine = cosine;
            }
            return best;
        }

        protected override void OnEnable()
        {
            base.OnEnable();
            all.Add(this);
            Blast.targets.Add(this);
        }

        protected override void OnDisable()
        {
            base.OnDisable();
            all.Remove(this);
            Blast.targets.Remove(this);
        }

        void JoinCombat()
        {
            startPosition = Centre;
            velocityAtLastLook = Flight.Velocity;
            acceleration = Double3.Zero;
            nextLook = 0;
            nearest = null;
            sighted.Clear();
        }

        void MeasureAcceleration()
        {
            if (Flight.Steps % StepsPerLook != 0) return;
            acceleration = (Flight.Velocity - velocityAtLastLook) / (StepsPerLook * Timestep);
            velocityAtLastLook = Flight.Velocity;
        }

        // A pilot looks around less often than it steers.
        void Look()
        {
            if (flown != Tuned)
            {
                Adopt(Tuned);
                sighted.Clear();
            }
            if (Flight.Steps < nextLook || IsDown) return;
            nextLook = (Flight.Steps / StepsPerLook + 1) * StepsPerLook;
            if (!FliesItself) return;
            UpdateSights();
            if (!Flight.Pilot.Fights) return;

            var situation = new Situation { missile = FirstMissile(), nextRail = NextRail() };
            FindTraffic(ref situation);
            Aircraft enemy = Enemy();
            if (enemy != null && enemy.IsInFight)
            {
                situation.target =
                    new Sighting { moving = enemy.Now, acceleration = enemy.acceleration };
                situation.targetRadius = enemy.flown.radius;
            }
            Flight.Observe(situation);
        }

        Aircraft Enemy()
        {
            if (target != null || !string.IsNullOrEmpty(flown.pilot.targetName)) return NamedEnemy;
            if (nearest != null && nearest.IsInFight) return nearest;
            double least = double.PositiveInfinity;
            foreach (Aircraft other in all)
            {
                double distance = Double3.Distance(other.Centre, Centre);
                if (other == this || !other.IsInFight || distance >= least) continue;
                nearest = other;
                least = distance;
            }
            return nearest;
        }

        // Of those that home on it, the first to arrive.
        Moving? FirstMissile()
        {
            Moving? first = null;
            foreach (Mover mover in Stepper.movers)
            {
                if (!(mover is Missile missile) || !missile.IsHoming || !missile.Chases(transform))
                    continue;
                if (!first.HasValue ||
                    Situation.TimeToGo(missile.Now, Now) < Situation.TimeToGo(first.Value, Now))
                    first = missile.Now;
            }
            return first;
        }

        Rail NextRail()
        {
            foreach (Mover mover in Stepper.movers)
            {
                if (mover is Missile own && own.IsHoming && own.Shooter == transform) return null;
            }
            foreach (Weapon weapon in weapons)
            {
                if (!(weapon.Design is MissileDesign next) || weapon.Ammunition == 0) continue;
                return new Rail
                {
                    spec = next.Spec, velocity = next.velocity.AsTyped(),
                    inherited = next.inheritVelocity
                };
            }
            return null;
        }

        void FindTraffic(ref Situation situation)
        {
            double soonest = 2;
            bool isFirst = false; // of the two, in the order of all
            foreach (Aircraft other in all)
            {
                isFirst |= other == this;
                if (!CanCollideWith(other)) continue;
                double separation = 2.5 * (flown.radius + other.flown.radius) + 5;
                Double3 offset = other.Centre - Centre;
                Double3 drift = (other.Now.velocity - Now.velocity) * CombatPilot.ConflictTime;
                Passing pass = Passing.Of(offset, offset + drift, separation);
                if (!pass.hits || pass.share >= soonest) continue;
                soonest = pass.share;
                situation.traffic = other.Now;
                situation.separation = separation;
                situation.yieldsUpward = isFirst;
            }
        }

        // Two that start together in one place are there to be compared.
        bool CanCollideWith(Aircraft other) =>
            other != this && IsInFight && other.IsInFight && flown.radius > 0 &&
            other.flown.radius > 0 &&
            (ClockStart != other.ClockStart ||
             Double3.Distance(startPosition, other.startPosition) >
             flown.radius + other.flown.radius);

        void CollideWithOthers()
        {
            foreach (Aircraft other in all)
            {
                if (!CanCollideWith(other) ||
                    !Passing.Of(other.Before.position - Before.position, other.Centre - Centre,
                                flown.radius + other.flown.radius).hits)
                    continue;
                Flight.Wreck();
                other.Flight.Wreck();
                Tell(crashed);
                other.Tell(other.crashed);
            }
        }

        // For the weapons on its triggers, whenever the game or the link has changed one.
        void UpdateSights()
        {
            GetComponentsInChildren(weapons);
            weapons.RemoveAll(weapon => !weapon.enabled || !weapon.IsOnTrigger);
            bool isCurrent = sighted.Count == weapons.Count;
            for (int i = 0; isCurrent && i < weapons.Count; i++)
                isCurrent = sighted[i] == weapons[i].Design;
            if (isCurrent && weapons.Count > 0) return;

            sighted.Clear();
            Flight.Guns.Clear();
            Flight.BombRuns.Clear();
            foreach (Weapon weapon in weapons)
            {
                sighted.Add(weapon.Design);
                if (!(weapon.Design is ProjectileDesign shot)) continue;
                if (shot.role == WeaponRole.Gun) Flight.Guns.Add(SightFor(shot, 2));
                if (shot.role != WeaponRole.Bomb || !shot.hasTargetPoint) continue;
                Flight.BombRuns.Add(new BombRun
                {
                    sight = SightFor(shot, 30),
                    target = new Moving(shot.targetPosition.AsTyped(),
                                        shot.targetVelocity.AsTyped()),
                    reach = Math.Max(shot.targetRadius, shot.blastRadius),
                    duration = shot.burstCount * shot.burstInterval
                });
            }
        }

        GunSight SightFor(ProjectileDesign shot, double longest)
        {
            double duration = shot.fuse > 0 ? Math.Min(shot.fuse.AsTyped(), longest) : longest;
            double step = Math.Max(shot.GameStep, duration / 1e4); // a sight needs no finer one
            return new GunSight(shot.ToBallistics(shot.material2D != null, (float)step, shot.wind),
                                step, duration,
                                new Moving(shot.position.AsTyped(), shot.WholeLaunch),
                                shot.inheritVelocity, flown.airframe.cruiseSpeed);
        }
    }
}
