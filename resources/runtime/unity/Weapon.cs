namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;
    using UnityEngine.Events;

    /// <summary>How one shot leaves.</summary>
    internal struct Muzzle
    {
        public Double3 position;
        public Double3 velocity; // that the shot inherits
        public Attitude turn;    // of the design's launch
        public double? heldFor;  // s; null is a full charge
        public bool scatters;
        public int serial;
        public long clockStart;
        public Transform shooter;
    }

    /// <summary>
    /// Fires a prefab as its design says: after its delay, in bursts, with spread and charge, and
    /// with its launcher's velocity. On an exported body or aircraft it fires at its design's cue.
    /// </summary>
    public sealed class Weapon : MonoBehaviour
    {
        const double RailInterval = 1; // s between the guided shots of one launcher

        [Tooltip("The prefab that it fires.")]
        public Mover shot;

        [Tooltip("Shots leave along its z, or in 2D its x. If this is empty they leave from this " +
                 "object, or on a launcher from their design's offset.")]
        public Transform muzzle;

        [Tooltip("What its shots pass through, and whose velocity they inherit. If this is " +
                 "empty, the nearest object with a body or a collider, from this one up.")]
        public Transform shooter;

        [Tooltip("For a design that fires on a trigger: it keeps firing while this is on.")]
        public bool triggerHeld;

        public UnityEvent<Mover> fired = new UnityEvent<Mover>();

        struct Volley
        {
            public long cue; // a step
            public int shots;
            public double? heldFor;
            public bool isCued; // by its launcher
        }

        readonly List<Volley> volleys = new List<Volley>();
        Mover carrier;
        int carriersFlight;
        bool awaitsCue, isPulled, wasHeld;
        long clockStart;
        double readyAt; // s on that clock
        int spent, shotsFired;

        /// <summary>
        /// Makes a shot from the prefab, at a position and with a rotation. Set it to take them
        /// from a pool.
        /// </summary>
        public Func<Mover, Vector3, Quaternion, Mover> Spawner { get; set; }

        /// <summary>On a trigger, the rounds that are left. Any other never runs out.</summary>
        public int Ammunition => IsOnTrigger ? Math.Max(0, Design.Rounds - spent) : int.MaxValue;

        internal ShotDesign Design =>
            shot != null && shot.Design != null ? shot.Design.Current as ShotDesign : null;

        internal bool IsOnTrigger =>
            Design != null && Design.IsOnTrigger && (carrier != null || !Design.IsOnRail);

        bool IsMounted => carrier != null && Design.HasLauncher;

        /// <summary>
        /// Starts a burst at full charge, in the next fixed step. With a design that fires on a
        /// trigger, it pulls that for one step.
        /// </summary>
        public void Fire() => Fire(float.PositiveInfinity);

        /// <summary>The same, with the charge of a button that was held for so long.</summary>
        public void Fire(float seconds)
        {
            if (Design == null)
                Debug.LogError($"{name} needs a projectile or a missile as its shot.", this);
            else if (IsOnTrigger)
                isPulled = true;
            else
                volleys.Add(new Volley { cue = Stepper.Steps, heldFor = seconds });
        }

        public void Reload() => spent = 0;

        internal static bool HasShotsToCome(Mover launcher)
        {
            foreach (Weapon weapon in Stepper.weapons)
            {
                if (ReferenceEquals(weapon.carrier, launcher) && weapon.volleys.Count > 0)
                    return true;
            }
            return false;
        }

        internal void FireWhatIsDue(bool rails)
        {
            if (this == null || !isActiveAndEnabled) return;
            ShotDesign design = Design;
            if (design == null || design.IsOnRail != rails) return;
            if (carrier != null && carriersFlight != carrier.Flights) Rearm();
            if (IsMounted && !carrier.CanLaunch) return;
            if (IsOnTrigger) FireOnTrigger(design);
            else FireVolleys(design);
        }

        void OnEnable()
        {
            Stepper.Require();
            carrier = GetComponentInParent<Mover>();
            clockStart = Stepper.Steps;
            readyAt = 0;
            // Those of one object fire in their order there, whichever Unity wakes first.
            foreach (Weapon each in GetComponents<Weapon>())
            {
                if (Stepper.weapons.Remove(each) || each == this) Stepper.weapons.Add(each);
            }
        }

        void OnDisable()
        {
            Stepper.weapons.Remove(this);
            volleys.Clear();
        }

        // Each flight of its launcher has a full load, and its own part of the sequence of draws.
        void Rearm()
        {
            if (carriersFlight > 0) volleys.Clear();
            carriersFlight = carrier.Flights;
            clockStart = carrier.ClockStart;
            readyAt = spent = 0;
            shotsFired = Math.Max(shotsFired, carrier.Serial * Design.Rounds);
            awaitsCue = IsMounted;
        }

        void FireVolleys(ShotDesign design)
        {
            long? cue = awaitsCue ? carrier.StepOf(design.launchCue) : null;
            if (cue.HasValue) volleys.Add(new Volley { cue = cue.Value, isCued = true });
            awaitsCue &= !cue.HasValue;

            // A listener may start another volley, which then waits for the next call.
            for (int index = 0, count = volleys.Count; index < count; index++)
            {
                while (index < volleys.Count && IsDue(volleys[index], design))
                {
                    Volley volley = volleys[index];
                    volley.shots++;
                    volleys[index] = volley;
                    Launch(design, volley);
                }
            }
            for (int index = volleys.Count - 1; index >= 0; index--)
            {
                if (volleys[index].shots >= design.Rounds) volleys.RemoveAt(index);
            }
        }

        static bool IsDue(Volley volley, ShotDesign design)
        {
            double delay = design.launchDelay + volley.shots * design.Interval;
            return volley.shots < design.Rounds &&
                   Stepper.Steps >= volley.cue + Scalar.StepsIn(delay, design.GameStep);
        }

        // While the trigger is held it keeps its rate of fire, whatever the timestep.
        void FireOnTrigger(ShotDesign design)
        {
            long step = Stepper.Steps - clockStart;
            bool isCued = IsMounted && carrier.PullsTriggerOf(design);
            bool isHeld = isCued || triggerHeld || isPulled;
            if (isHeld && !wasHeld) readyAt = Math.Max(readyAt, step * design.GameStep);
            readyAt = Math.Max(readyAt, design.launchDelay);
            wasHeld = isHeld;
            isPulled = false;
            if (!isHeld || (design.IsOnRail && Stepper.Steps < carrier.NextRailStep)) return;
            while (spent < design.Rounds && step >= Scalar.StepsIn(readyAt, design.GameStep))
            {
                spent++;
                readyAt += design.Interval;
                Launch(design, new Volley { cue = Stepper.Steps, isCued = isCued });
            }
        }

        void Launch(ShotDesign design, Volley volley)
        {
            Muzzle from = MuzzleFor(design);
            from.heldFor = volley.heldFor;
            from.serial = shotsFired++;
            from.clockStart = volley.isCued ? clockStart : volley.cue;
            // In the editor, the one shot of a lone launcher is the design's own.
            from.scatters = !volley.isCued || design.Rounds > 1 || carrier.IsScattered;
            if (design.IsOnRail && carrier != null)
                carrier.NextRailStep =
                    Stepper.Steps + Scalar.StepsIn(RailInterval, design.GameStep);

            Vector3 position = from.position.ToVector3();
            Quaternion rotation = (from.turn * design.Orientation).ToQuaternion();
            Mover leaving = Spawner != null ? Spawner(shot, position, rotation)
                                            : Instantiate(shot, position, rotation);
            leaving.gameObject.SetActive(true);
            leaving.transform.SetPositionAndRotation(position, rotation);
            leaving.Leave(from);
            fired.Invoke(leaving);
        }

        Muzzle MuzzleFor(ShotDesign design)
        {
            Muzzle from = carrier != null ? carrier.Mount : default(Muzzle);
            from.shooter = shooter != null ? shooter
                : carrier != null ? carrier.transform : PhysicsModule.BodyAround(transform);
            if (carrier == null) from.velocity = PhysicsModule.VelocityOf(from.shooter);
            from.velocity *= design.inheritVelocity;
            if (IsMounted && muzzle == null && carrier.transform == transform)
            {
                from.position += from.turn * design.Origin;
                return from;
            }
            Transform barrel = muzzle != null ? muzzle : transform;
            from.position = barrel.position.ToDouble3();
            from.turn = design.TurnTo(barrel.rotation);
            return from;
        }
    }
}
