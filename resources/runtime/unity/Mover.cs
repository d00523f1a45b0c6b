namespace Arcwright
{
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>Why a flight is over.</summary>
    public enum Ending { None, Hit, Fuse, Crash, Expired }

    /// <summary>
    /// Anything that moves by a design: a projectile, an aircraft or a missile. It starts where its
    /// transform is at its first physics step, and sets off along its own forward: z, or x in 2D.
    /// </summary>
    [DisallowMultipleComponent]
    public abstract class Mover : MonoBehaviour
    {
        [Tooltip("Move it to the design's own place and direction as it starts.")]
        public bool startAtDesign;

        [Tooltip("Destroy the game object after its end. Turn it off for a pool.")]
        public bool removeAtEnd;

        bool hasBegun, isActive, isPlaced;

        /// <summary>Those that are enabled.</summary>
        public static IReadOnlyList<Mover> Active => Stepper.movers;

        public string DesignName => Design != null ? Design.designName : name;

        /// <summary>Of its centre, after the last fixed step. A transform may lag.</summary>
        public Vector3 Position => Now.position.ToVector3();
        public Vector3 Velocity => Now.velocity.ToVector3();
        public virtual float Speed => Velocity.magnitude;

        /// <summary>What fired it. It passes through that, and through all beneath it.</summary>
        public Transform Shooter { get; set; }

        /// <summary>
        /// Its place among its design's shots, from 0. Its spread follows from it.
        /// </summary>
        public int Serial { get; private set; }

        public Ending Ending { get; internal set; }

        internal abstract Design Design { get; }
        internal abstract Moving Now { get; }
        internal abstract Attitude Facing { get; }
        internal Moving Before { get; private set; } // the present step

        /// <summary>
        /// Where the present step takes it, as far as is known before the physics.
        /// </summary>
        internal virtual Double3 Next => Before.After(Time.fixedDeltaTime).position;

        internal int Flights { get; set; }      // that it has begun
        internal long LaunchStep { get; set; }  // of the last
        internal long ClockStart { get; set; }  // the step that is the editor's time 0
        internal bool IsScattered { get; private set; }
        internal bool IsUnderWay => isActive && Flights > 0 && Ending == Ending.None;

        // As a launcher.
        internal long NextRailStep { get; set; }
        internal virtual bool CanLaunch => Flights > 0;

        internal virtual Muzzle Mount =>
            new Muzzle { position = Now.position, velocity = Now.velocity,
                         turn = Attitude.Identity };

        /// <summary>Within which a shot that does damage strikes it. Null if it has none.</summary>
        internal virtual double? HitRadius => null;

        /// <summary>The first that is enabled and has a design of this name, or null.</summary>
        public static Mover Find(string designName)
        {
            foreach (Mover mover in Stepper.movers)
            {
                if (mover.DesignName == designName) return mover;
            }
            return null;
        }

        /// <summary>The step of its first such event, once that has come.</summary>
        internal virtual long? StepOf(LaunchCue cue) =>
            cue == LaunchCue.Time ? ClockStart : (long?)null;

        internal virtual bool PullsTriggerOf(ShotDesign shot) => false;

        /// <summary>What a guided shot from it chases, unless that has its own target.</summary>
        internal virtual Mover ChooseTarget() => null;

        /// <summary>
        /// Any mover has dropped a flare, which the number tells from all others.
        /// </summary>
        internal virtual void SeeFlare(Mover flare, ulong number) { }

        /// <summary>Adds what the link says of its start, beside its pose and velocity.</summary>
        internal virtual void Describe(ref FlightStart start) { }

        internal void Run(StepPhase phase)
        {
            if (!isActive) return;
            if (phase == StepPhase.Launch && !isPlaced) Place();
            if (!isPlaced) return;
            if (phase == StepPhase.Look) Before = Now;
            Step(phase);
            if (phase == StepPhase.Announce && removeAtEnd && IsSpent) Destroy(gameObject);
        }

        /// <summary>A weapon has put it at its muzzle, and it leaves at once.</summary>
        internal void Leave(Muzzle muzzle)
        {
            startAtDesign = false;
            if (!TryBegin()) return;
            isPlaced = true;
            Serial = muzzle.serial;
            IsScattered = muzzle.scatters;
            ClockStart = muzzle.clockStart;
            Shooter = muzzle.shooter;
            LeaveFrom(muzzle);
        }

        /// <summary>Called once, before the first step, with a design that can be used.</summary>
        internal abstract void Begin();
        internal abstract void Step(StepPhase phase);
        internal virtual void LeaveFrom(Muzzle muzzle) { }

        internal virtual bool IsSpent =>
            Ending != Ending.None && !Weapon.HasShotsToCome(this);

        protected virtual void OnEnable()
        {
            Stepper.Require();
            Stepper.movers.Add(this);
            isActive = true;
        }

        protected virtual void OnDisable()
        {
            Stepper.movers.Remove(this);
            isActive = false;
        }

        protected void Start() => TryBegin();

        bool TryBegin()
        {
            if (hasBegun) return true;
            if (Design == null || !(Design.timestep > 0))
            {
                enabled = false;
                Debug.LogError($"{name} needs a design, with a timestep above 0.", this);
                return false;
            }
            hasBegun = true;
            if (startAtDesign) MoveToDesign();
            Begin();
            return true;
        }

        // One that the game has left as it was exported follows the link to a new pose.
        void Place()
        {
            if (!TryBegin()) return;
            isPlaced = true;
            Serial = Stepper.NextSerialOf(DesignName);
            ClockStart = Stepper.Steps;
            if (Design.Current != Design && Design.IsPoseOf(transform)) MoveToDesign();
        }

        void MoveToDesign()
        {
            Design current = Design.Current;
            Vector3 place = current.Origin.ToVector3();
            // A sprite's depth is the game's, for sorting.
            if (PhysicsModule.Of(transform) is PhysicsModule module && module.Is2D)
                place.z = transform.position.z;
            PhysicsModule.Teleport(transform, place, current.Orientation.ToQuaternion());
        }
    }
}
