using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;

namespace Arcwright
{
    /// <summary>
    /// What projectiles share in 3D and 2D: the launch, the wind and the ending. The body is held
    /// still until its launch, and again after its end.
    /// </summary>
    public abstract class ProjectileBase : Mover
    {
        const float ContactSlack = 0.03f; // m; the engines report a contact a little early
        const float Skin = 0.00002f;      // m off a surface after a bounce, so as not to touch it

        static readonly HashSet<ProjectileDesign> warned = new HashSet<ProjectileDesign>();

        public ProjectileDesign design;

        [Tooltip("Launch in the first fixed step. Turn it off to wait for a call to Launch.")]
        public bool launchAtStart = true;

        [Tooltip("Its fuse ran out, or it ended at its first hit, at this position.")]
        public UnityEvent<Vector3> ended = new UnityEvent<Vector3>();

        Vector3? wind;
        bool isLaunching;
        Vector3 launchVelocity;
        Kick kick;
        bool isStuck;
        Float3 scriptedVelocity;
        Double3 scriptedSpin; // rad/s
        int steps; // since the launch
        Vector3 stepPosition, stepVelocity; // at the start of the last

        /// <summary>In m/s². It is the design's until it is set.</summary>
        public Vector3 Wind
        {
            get => wind ?? design.wind;
            set => wind = value;
        }

        public bool IsFlying { get; private set; }
        public bool HasEnded { get; private set; }

        /// <summary>Its free flight in this project, with the wind as it is now.</summary>
        public Ballistics Ballistics => design.ToBallistics(Is2D, Time.fixedDeltaTime, Wind);

        public override Vector3 Velocity =>
            isLaunching ? launchVelocity : IsFlying ? VelocityInFlight : Vector3.zero;

        protected override Design Design => design;
        protected abstract bool Is2D { get; }
        protected abstract Vector3 BodyVelocity { get; set; }
        protected abstract Vector3 BodySpin { get; } // rad/s

        Vector3 VelocityInFlight =>
            design.IsMovedByScript ? scriptedVelocity.ToVector3() : BodyVelocity;

        /// <summary>Launches as designed, in the next fixed step.</summary>
        public void Launch()
        {
            Launch(design.velocity);
            kick = design.Kick;
        }

        /// <summary>Launches with this velocity instead. One that has ended flies again.</summary>
        public void Launch(Vector3 velocity)
        {
            isLaunching = design.bodyType != ProjectileDesign.BodyType.Static;
            launchVelocity = design.Unfrozen(velocity);
            kick = default(Kick);
        }

        /// <summary>Whether the two pass through each other.</summary>
        public bool Ignores(ProjectileBase other) =>
            design.ignoresBodies || (other.design != null && other.design.ignoresBodies);

        protected abstract void CopyDesign();
        protected abstract void MoveTo(Vector3 position);
        protected abstract void Release(Vector3 velocity);
        protected abstract void Drive(Kick kick);
        protected abstract bool Sweep(Float3 from, Float3 to, out float share, out Vector3 normal);
        protected abstract void Glide(Vector3 position, Vector3 turn); // in degrees
        protected abstract void ReportStrike(); // the hit of the last sweep
        protected abstract void Retire();
        protected abstract void PassThrough(ProjectileBase other);

        /// <summary>
        /// What a body flies with: its solid colliders that are on, or else those that are off
        /// while it is held, or else its first trigger.
        /// </summary>
        protected static T[] ChooseColliders<T>(T[] own, Predicate<T> isSolid, Predicate<T> isOn)
        {
            T[] solids = Array.FindAll(own, isSolid);
            if (solids.Length == 0) return own.Length == 0 ? own : new[] { own[0] };
            return Array.Exists(solids, isOn) ? Array.FindAll(solids, isOn) : solids;
        }

        protected override void Begin()
        {
            if (!design.MatchesFixedTimestep && warned.Add(design))
            {
                Debug.LogWarning($"{DesignName} was tuned at a fixed timestep of " +
                                 $"{design.timestep} s, not {Time.fixedDeltaTime} s, so its " +
                                 "arc will differ.", this);
            }
            CopyDesign();
            if (startAtDesign) MoveTo(design.InPlane(design.position + design.pivot));
            IgnoreOthers();
            if (launchAtStart && !isLaunching) Launch();
        }

        protected virtual void FixedUpdate()
        {
            if (isLaunching) TakeOff();
            if (!IsFlying) return;
            stepPosition = PhysicsPose.PositionOf(transform);
            stepVelocity = VelocityInFlight;
            if (steps >= design.FuseSteps)
            {
                End(stepPosition);
                return;
            }
            Kick push = steps == 0 ? kick : default(Kick);
            if (!design.IsMovedByScript) Drive(RunScript(push));
            else if (!isStuck) FlyByScript(push);
            steps++;
        }

        Kick RunScript(Kick push)
        {
            Ballistics flight = Ballistics;
            if (!flight.script.act) return push;
            flight.steps = steps;
            if (steps > 0) flight.spin = BodySpin.ToDouble3();
            Float3 velocity = stepVelocity.ToFloat3();
            push = flight.RunScript(ref velocity, push);
            if ((velocity - stepVelocity.ToFloat3()).LengthSquared > 0)
                BodyVelocity = velocity.ToVector3();
            return push;
        }

        void FlyByScript(Kick push)
        {
            Ballistics flight = Ballistics;
            flight.steps = steps;
            if (steps > 0) flight.spin = scriptedSpin;
            Float3 from = stepPosition.ToFloat3(), to = from;
            flight.Step(ref to, ref scriptedVelocity, push);
            scriptedSpin = flight.spin;
            Vector3 turn = (scriptedSpin * Scalar.Degrees(flight.timestep)).ToVector3();
            if (!Sweep(from, to, out float share, out Vector3 normal))
            {
                Glide(to.ToVector3(), turn);
                return;
            }
            Vector3 place = (from + (to - from) * share).ToVector3();
            isStuck = !Ballistics.Bounce(ref scriptedVelocity, normal.ToDouble3(),
                                         design.restitution, design.friction);
            // What it is launched from doesn't end it.
            float gap = Vector3.Dot(stepPosition - place, normal);
            bool ends = design.endsAtFirstHit && (steps > 0 || gap > Skin);
            if (!ends) Glide(place + normal * Skin, turn * share);
            ReportStrike();
            if (ends) End(place);
        }

        protected void Hit(Vector3 point, Vector3 normal)
        {
            if (!IsFlying || !design.endsAtFirstHit || design.IsMovedByScript) return;
            float reach = design.isBall ? design.radius : 0;
            float gap = Vector3.Dot(stepPosition - point, normal) - reach;
            if (steps == 1 && gap < ContactSlack) return; // what it is launched from is no hit

            // By now the engine has bounced it, so put it back where its path met the surface.
            float closing = -Vector3.Dot(stepVelocity, normal);
            float dt = Time.fixedDeltaTime;
            float time = closing > 0 ? Mathf.Clamp(gap / closing, -dt, dt) : 0;
            End(stepPosition + stepVelocity * time);
        }

        void TakeOff()
        {
            if (!IsFlying) MoveTo(transform.position); // the game may have moved it while held
            isLaunching = HasEnded = false;
            IsFlying = true;
            steps = 0;
            isStuck = false;
            scriptedVelocity = launchVelocity.ToFloat3();
            Release(launchVelocity);
            IgnoreOthers(); // again, because Unity may forget when a collider is disabled
        }

        void End(Vector3 position)
        {
            IsFlying = false;
            HasEnded = true;
            Retire();
            MoveTo(position);
            ended.Invoke(position);
        }

        void IgnoreOthers()
        {
            for (int i = 0; i < Active.Count; i++)
            {
                var other = Active[i] as ProjectileBase;
                if (other == null || other == this || other.Is2D != Is2D) continue;
                if (!other.HasEnded && Ignores(other)) PassThrough(other);
            }
        }
    }
}
