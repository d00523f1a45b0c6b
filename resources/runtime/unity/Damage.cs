namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>
    /// What shots, blasts and missiles hurt. Put such a component on an object with a collider, or
    /// on any object above that.
    /// </summary>
    public interface IDamageable
    {
        void TakeDamage(Damage damage);
    }

    public struct Damage
    {
        /// <summary>It is infinite for a missile that destroys whatever it hits.</summary>
        public double amount;

        /// <summary>Where the shot hit, or the centre of its blast.</summary>
        public Vector3 point;

        /// <summary>The shot, whose Shooter says who fired it. Null if the game did this.</summary>
        public Mover source;
    }

    /// <summary>
    /// A shot's direct hit. Only one victim takes it, and is then spared the blast.
    /// </summary>
    internal struct Warhead
    {
        bool isOwed;

        public IDamageable Victim { get; private set; }

        public void Touch(Component other)
        {
            if (Victim != null) return;
            Victim = other.GetComponentInParent<IDamageable>();
            isOwed = Victim != null;
        }

        /// <summary>
        /// Whether the shot has passed within a target's radius in the last step. It strikes where
        /// it is nearest, so that a hit is not taken for a near miss.
        /// </summary>
        public bool TryStrike(Mover shot, out Double3 place)
        {
            place = shot.Now.position;
            foreach (Mover target in Blast.targets)
            {
                if (!target.HitRadius.HasValue) continue;
                Passing pass = Passing.Of(shot.Before.position - target.Before.position,
                                          place - target.Now.position, 0);
                bool goesDeeper = pass.share == 1 && shot.IsUnderWay;
                if (goesDeeper || pass.distance > target.HitRadius ||
                    (shot.Shooter != null && shot.Shooter.IsChildOf(target.transform)))
                    continue;
                place = Double3.Lerp(shot.Before.position, place, pass.share);
                if (!ReferenceEquals(Victim, target)) Victim = null;
                Touch(target);
                return true;
            }
            return false;
        }

        public void Deal(Mover shot, double amount)
        {
            if (!isOwed) return;
            isOwed = false;
            Victim.TakeDamage(new Damage { amount = amount, point = shot.Position, source = shot });
        }
    }

    /// <summary>
    /// Full damage within the inner radius, which falls off to none at the outer.
    /// </summary>
    public struct Blast
    {
        const double Skin = 0.01; // m, so that what a victim lies on doesn't shield it

        /// <summary>Movers that have a hit radius. They need no collider to be hurt.</summary>
        internal static readonly List<Mover> targets = new List<Mover>();

        public double amount, innerRadius, radius;
        public double falloff; // an exponent: 1 is linear, and 0 is none

        /// <summary>With nothing in the way.</summary>
        public double DamageAt(double distance)
        {
            if (!(distance <= radius)) return 0;
            if (distance <= innerRadius) return amount;
            return amount * Math.Pow((radius - distance) / (radius - innerRadius), falloff);
        }

        /// <summary>
        /// Hurts each victim once, by its most exposed collider's centre. Scenery on the given
        /// layers shields it.
        /// </summary>
        internal void Explode(Mover source, PhysicsModule physics, int layers, IDamageable spared)
        {
            Double3 centre = source.Now.position;
            var parts = new List<(Component part, Double3 centre)>();
            physics.Overlap(centre, radius, parts);
            parts.RemoveAll(each => each.part.GetComponentInParent<Mover>()?.HitRadius != null);
            foreach (Mover target in targets) parts.Add((target, target.Now.position));

            var harm = new Dictionary<IDamageable, double>();
            foreach ((Component part, Double3 centre) each in parts)
            {
                IDamageable victim = each.part.GetComponentInParent<IDamageable>();
                if (victim == null || victim == spared) continue;
                double dealt = DamageAt(Double3.Distance(centre, each.centre));
                harm.TryGetValue(victim, out double worst);
                if (dealt > worst && !IsShielded(physics, layers, centre, each.centre, victim))
                    harm[victim] = dealt;
            }
            foreach (KeyValuePair<IDamageable, double> each in harm)
            {
                each.Key.TakeDamage(
                    new Damage { amount = each.Value, point = centre.ToVector3(),
                                 source = source });
            }
        }

        static bool IsShielded(PhysicsModule physics, int layers, Double3 from, Double3 to,
                               IDamageable victim)
        {
            double distance = Double3.Distance(from, to);
            if (distance <= Skin) return false;
            Predicate<Component> shields = collider =>
                collider.GetComponentInParent<Mover>() == null &&
                collider.GetComponentInParent<IDamageable>() != victim;
            Double3 end = Double3.Lerp(from, to, 1 - Skin / distance);
            return physics.FirstHit(from, end, layers, shields, out Double3 _).HasValue;
        }
    }
}
