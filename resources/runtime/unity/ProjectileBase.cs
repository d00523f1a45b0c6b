namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;
    using UnityEngine.Events;

    /// <summary>
    /// What projectiles share in 3D and 2D: the launch, the flight, the damage and the ending. The
    /// body is held still until its launch, and again after its end.
    /// </summary>
    public abstract class ProjectileBase : Mover
    {
        const float ContactSlack = 0.03f; // m; the engines report a contact a little early
        const float Skin = 0.00002f;      // m off a surface after a bounce, so as not to touch it
        const double LeastHop = 0.01;     // m; a lower one is the solver's jitter, and has no apex

        static readonly HashSet<ProjectileDesign> warned = new HashSet<ProjectileDesign>();

        public ProjectileDesign design;

        [Tooltip("Launch in the first fixed step. Turn it off to wait for a call to Launch.")]
        public bool launchAtStart = true;

        [Tooltip("The child that shows it. It is turned if the design faces its velocity.")]
        public Transform look;

        [Tooltip("Its fuse ran out, or it ended at a hit, at this position.")]
        public UnityEvent<Vector3> ended = new UnityEvent<Vector3>();

        ColliderSet colliders;
        ShapeCast sweep;
        Predicate<Component> passesThrough;
        ProjectileDesign flown; // as it was at the launch
        BodyPart[] shape;       // that its colliders have
        Vector3 centreOfMass;
        Vector3? wind;

        bool isLaunching, isFromWeapon;
        Vector3? givenVelocity;
        Ballistics flight;
        Kick kick;
        Float3 ownVelocity; // of a body that the engine doesn't move
        Double3 lastVelocity;
        bool isStuck, isRising, hasStruck, hasNewEnd;
        double takeOffHeight;
        double? hitTime; // s into this step
        long? apexStep, contactStep, endStep;
        Warhead warhead;

        /// <summary>In m/s². It is the design's until it is set.</summary>
        public Vector3 Wind
        {
            get => wind ?? Tuned.wind;
            set
            {
                wind = value;
                if (IsFlying) flight.force = flown.ToBallistics(Is2D, flight.timestep, value).force;
            }
        }

        public bool IsFlying { get; private set; }
        public bool HasEnded => Ending != Ending.None;

        /// <summary>The design's whole launch, along the way that the object points now.</summary>
        public Vector3 LaunchVelocity =>
            Tuned.Unfrozen((Tuned.TurnTo(transform.rotation) * Tuned.WholeLaunch).ToVector3());

        /// <summary>Its free flight in this project, with the wind as it is now.</summary>
        public Ballistics Ballistics => BallisticsOf(Tuned, Tuned.TurnTo(transform.rotation));

        internal override Design Design => design;
        internal override Attitude Facing => PhysicsModule.RotationOf(transform).ToAttitude();
        internal override bool IsSpent => !isLaunching && base.IsSpent;

        internal override Moving Now
        {
            get
            {
                Double3 centre = PhysicsModule.PositionOf(transform).ToDouble3();
                if (centreOfMass.sqrMagnitude > 0) centre += Facing * centreOfMass.ToDouble3();
                Vector3 velocity = isLaunching ? givenVelocity ?? LaunchVelocity
                    : !IsFlying ? Vector3.zero
                    : IsMovedByEngine ? BodyVelocity : ownVelocity.ToVector3();
                return new Moving(centre, velocity.ToDouble3());
            }
        }

        // What leaves in the step of its end inherits the velocity that it ended with.
        internal override Muzzle Mount
        {
            get
            {
                Muzzle mount = base.Mount;
                if (endStep == Stepper.Steps) mount.velocity = lastVelocity;
                return mount;
            }
        }

        internal abstract Vector3 BodyVelocity { get; set; }
        internal abstract Vector3 BodySpin { get; set; } // degrees/s
        internal virtual double? SpinLimit => null;      // rad/s, if the body has its own
        internal abstract PhysicsModule Engine { get; }

        bool Is2D => Engine.Is2D;
        ProjectileDesign Tuned => (ProjectileDesign)design.Current;
        bool IsMovedByEngine => flown.IsDynamic ? !flown.IsMovedByScript : Is2D;

        int Layers =>
            (Engine.LayersMeeting(colliders.Layer) | flown.includeLayers) & ~flown.excludeLayers;

        /// <summary>Launches along its own forward, in the next fixed step.</summary>
        public void Launch()
        {
            isLaunching = Tuned.bodyType != ProjectileDesign.BodyType.Static;
            givenVelocity = null;
        }

        /// <summary>Launches with this velocity instead. One that has ended flies again.</summary>
        public void Launch(Vector3 velocity)
        {
            Launch();
            givenVelocity = Tuned.Unfrozen(velocity);
        }

        /// <summary>Whether the two pass through each other.</summary>
        public bool Ignores(ProjectileBase other) =>
            other.design != null &&
            ((flown ?? design).ignoresBodies || (other.flown ?? other.design).ignoresBodies ||
             (isFromWeapon && other.isFromWeapon && other.design == design));

        /// <summary>The one on that body, if it has a design.</summary>
        internal static ProjectileBase On(Component body) =>
            body.TryGetComponent(out ProjectileBase found) && found.design != null ? found : null;

        /// <summary>Readies the cast of an aiming line, and gives the steps of that.</summary>
        internal static int PrepareLine(Component body, ShapeCast cast, float seconds, int layers)
        {
            int steps = Mathf.RoundToInt(seconds / Time.fixedDeltaTime);
            cast.layers = layers;
            ProjectileBase shot = On(body);
            if (shot == null) return steps;
            ProjectileDesign tuned = shot.Tuned;
            shot.Prepare(cast, tuned, layers & ~tuned.excludeLayers);
            cast.rotation = body.transform.rotation;
            return Math.Min(steps, tuned.FuseSteps);
        }

        /// <summary>
        /// A preset is copied only once, in the editor, so it would miss a new export.
        /// </summary>
        internal abstract void CopyDesign(ProjectileDesign from, List<Component> solids);
        internal abstract Component AddCollider(GameObject holder, BodyPart part);
        internal abstract bool TryResizeBall(Component collider, float radius);
        internal abstract ShapeCast NewCast();
        internal abstract void Release(ProjectileDesign from); // from being held
        internal abstract void Drive(Ballistics free, Kick push);
        internal abstract void ReportStrike(ShapeCast cast);

        internal override long? StepOf(LaunchCue cue) =>
            cue == LaunchCue.Apex ? apexStep
            : cue == LaunchCue.Contact ? contactStep
            : cue == LaunchCue.End ? endStep : base.StepOf(cue);

        internal override void Describe(ref FlightStart start)
        {
            start.moving.velocity += kick.velocityChange + kick.impulse * (1 / flight.mass);
            start.spin = flight.spin * Scalar.Degrees(1);
            start.force = kick.force;
            start.canRest = true;
        }

        internal override void Begin()
        {
            if (!design.MatchesFixedTimestep && warned.Add(design))
            {
                Debug.LogWarning($"{DesignName} was tuned at a fixed timestep of " +
                                 $"{design.timestep} s, not {Time.fixedDeltaTime} s, so its " +
                                 "arc will differ.", this);
            }
            shape = design.Parts;
            Adopt(Tuned);
            IgnoreOthers();
            if (launchAtStart && !isLaunching) Launch();
        }

        internal override void LeaveFrom(Muzzle muzzle)
        {
            isFromWeapon = true;
            Launch();
            if (!isLaunching) return;
            TakeOff(muzzle);
            if (flown.role != WeaponRole.Flare || !flown.HasLauncher) return;
            string number = muzzle.scatters ? $"#{Serial + 1}" : "";
            ulong seed = Dice.SeedOf(DesignName + number);
            for (int i = 0; i < Active.Count; i++) Active[i].SeeFlare(this, seed);
        }

        internal override void Step(StepPhase phase)
        {
            if (phase == StepPhase.Launch && isLaunching)
                TakeOff(new Muzzle { turn = Tuned.TurnTo(transform.rotation) });
            else if (phase == StepPhase.Fly && IsFlying) Fly();
            else if (phase == StepPhase.Settle && IsFlying) Settle();
            else if (phase == StepPhase.Strike && (IsFlying || hasNewEnd)) Strike();
            else if (phase == StepPhase.Damage && hasNewEnd) Explode();
            else if (phase == StepPhase.Announce) Announce();
        }

        /// <summary>The engine has found a contact, where the step began.</summary>
        internal void Collide(Component other, Vector3 point, Vector3 normal)
        {
            if (!IsFlying || !IsMovedByEngine) return;
            Double3 inward = -normal.ToDouble3();
            double gap = Double3.Dot(point.ToDouble3() - Before.position, inward) -
                         BodyPart.ReachOf(shape, centreOfMass, Facing.Inverse * inward);
            double closing = Double3.Dot(Before.velocity, inward), dt = flight.timestep;
            double time = closing > 0 ? Scalar.Limit(gap / closing, -dt, dt) : 0;
            // Of several in one step, the hit is the one that its path met first.
            if (time >= hitTime || !Touch(other, flight.steps == 1 && gap < ContactSlack)) return;
            hitTime = time;
        }

        protected virtual void Awake()
        {
            colliders = new ColliderSet(Engine, transform);
            Engine.MakeKinematic(transform);
        }

        void Adopt(ProjectileDesign tuned)
        {
            int layerBefore = (flown ?? design).layer;
            flown = tuned;
            centreOfMass = tuned.CentreOfMass;
            List<Component> solids = colliders.All;
            bool isResized =
                tuned.isBall && solids.Count == 1 && TryResizeBall(solids[0], tuned.radius);
            if (!isResized && (solids.Count == 0 || !BodyPart.AreAlike(shape, tuned.Parts)))
                colliders.Rebuild(tuned.Parts, AddCollider);
            shape = tuned.Parts;
            // The layer is the game's to set, unless the link changes it.
            if (tuned.layer != layerBefore && tuned.layer >= 0 && tuned.layer < 32)
                solids.ForEach(each => each.gameObject.layer = tuned.layer);
            CopyDesign(tuned, solids);
        }

        void Prepare(ShapeCast cast, ProjectileDesign from, int layers)
        {
            cast.parts = from.Parts;
            cast.centreOfMass = from.CentreOfMass;
            cast.layers = layers;
            cast.body = transform;
            cast.passesThrough = passesThrough ?? (passesThrough = PassesThrough);
        }

        bool PassesThrough(Component collider)
        {
            if (Shooter != null && collider.transform.IsChildOf(Shooter)) return true;
            ProjectileBase other = collider.GetComponentInParent<ProjectileBase>();
            return other != null && Ignores(other);
        }

        Ballistics BallisticsOf(ProjectileDesign from, Attitude turn)
        {
            Ballistics free = from.ToBallistics(Is2D, Time.fixedDeltaTime, Wind);
            free.spin = from.SpinAfter(turn).AsTyped() * Scalar.Radians(1);
            if (from.maxAngularSpeed < 0 && free.maxSpin > 0)
                free.maxSpin = SpinLimit ?? free.maxSpin;
            return free;
        }

        void TakeOff(Muzzle muzzle)
        {
            if (flown != Tuned) Adopt(Tuned);
            // The game may have moved it while it was held.
            if (!IsFlying)
                PhysicsModule.Teleport(transform, transform.position, transform.rotation);
            isLaunching = isStuck = isRising = hasNewEnd = false;
            IsFlying = true;
            Ending = Ending.None;
            Flights++;
            LaunchStep = Stepper.Steps;
            if (Flights > 1 && !isFromWeapon) ClockStart = LaunchStep;
            apexStep = contactStep = endStep = null;
            hitTime = null;
            warhead = default(Warhead);

            flight = BallisticsOf(flown, muzzle.turn);
            kick = givenVelocity.HasValue ? default(Kick) : flown.KickAfter(muzzle.turn);
            ownVelocity = (givenVelocity ?? flown.VelocityFrom(muzzle)).ToFloat3();
            colliders.Switch(true, flown.IsMovedByScript);
            Engine.MakeKinematic(transform);
            Release(flown);
            if (IsMovedByEngine)
            {
                BodyVelocity = ownVelocity.ToVector3();
                BodySpin = flown.SpinAfter(muzzle.turn);
            }
            takeOffHeight = Now.position.y;
            Prepare(sweep ?? (sweep = NewCast()), flown, Layers);
            IgnoreOthers(); // again, because Unity may forget when a collider is switched off
        }

        void Fly()
        {
            Kick push = flight.steps == 0 ? kick : default(Kick);
            if (IsMovedByEngine)
            {
                if (flight.steps > 0) flight.spin = BodySpin.ToDouble3() * Scalar.Radians(1);
                Float3 before = (Float3)Before.velocity, capped = before;
                push = flight.RunScript(ref capped, push);
                if ((capped - before).LengthSquared > 0) BodyVelocity = capped.ToVector3();
                Drive(flight, push);
                flight.steps++;
            }
            else if (!isStuck)
            {
                FlyByScript(push);
            }
        }

        // PhysX too moves a kinematic body only to where it is told, but then it hits nothing.
        void FlyByScript(Kick push)
        {
            Float3 from = (Float3)Before.position, to = from;
            flight.Step(ref to, ref ownVelocity, push);
            if (!flown.IsDynamic || !Sweep(from, to, out float share))
            {
                Glide(to, 1);
                return;
            }
            Float3 place = from + (to - from) * share, normal = sweep.Normal.ToFloat3();
            isStuck =
                !Ballistics.Bounce(ref ownVelocity, normal, flown.restitution, flown.friction);
            hasStruck = true;
            bool isLeaving = flight.steps == 1 && Double3.Dot(from - place, normal) <= Skin;
            if (Touch(sweep.Obstacle, isLeaving)) End(Ending.Hit, place);
            else Glide(place + normal * Skin, share);
        }

        bool Sweep(Float3 from, Float3 to, out float share)
        {
            sweep.rotation = Facing.ToQuaternion();
            return sweep.Cast(from, to, out share);
        }

        void Glide(Double3 centre, float share)
        {
            Attitude facing = Facing;
            double turn = flight.spin.Length * flight.timestep * share;
            if (turn > 0)
                facing = (Attitude.About(flight.spin.Normalised, turn) * facing).Normalised;
            Engine.Glide(transform, OriginFor(centre, facing), facing.ToQuaternion());
        }

        Vector3 OriginFor(Double3 centre, Attitude facing) =>
            (centre - facing * centreOfMass.ToDouble3()).ToVector3();

        // Says whether it ends there. What it is launched from is no hit.
        bool Touch(Component other, bool isLeaving)
        {
            contactStep = contactStep ?? Stepper.Steps;
            isRising = false;
            takeOffHeight = Before.position.y;
            if (isLeaving) return false;
            if (flown.endsAtFirstHit) warhead = default(Warhead);
            if (flown.damageAmount > 0 && (flown.endsAtFirstHit || !flown.Explodes))
                warhead.Touch(other);
            return flown.endsAtFirstHit;
        }

        void Settle()
        {
            if (hitTime.HasValue)
            {
                // By now the engine has bounced it, so put it back where its path met the surface.
                End(Ending.Hit, Before.After(hitTime.Value).position);
                return;
            }
            Moving now = Now;
            // The engine reports no contacts of a trigger, so its last move is swept.
            if (colliders.AreTriggers && IsMovedByEngine && flown.IsDynamic &&
                Sweep((Float3)Before.position, (Float3)now.position, out float share) &&
                Touch(sweep.Obstacle, flight.steps == 1 && share == 0))
            {
                End(Ending.Hit, Double3.Lerp(Before.position, now.position, share));
                return;
            }
            if (!apexStep.HasValue && contactStep != Stepper.Steps) WatchForApex(now);
            if (flown.facesVelocity && look != null && now.velocity.Length > 1e-3)
                look.rotation = Conversions.RotationAlong(now.velocity, flown.planar);
            if (Stepper.Steps - LaunchStep >= flown.FuseSteps) End(Ending.Fuse, now.position);
        }

        // An apex shows only a step later, which is too late for a launch in that very step.
        void WatchForApex(Moving now)
        {
            bool rose = now.position.y > Before.position.y;
            if (isRising && !rose) apexStep = Stepper.Steps - 1;
            isRising = rose && now.position.y - takeOffHeight >= LeastHop;
            if (!rose) takeOffHeight = now.position.y;
            if (!isRising) return;
            Ballistics ahead = flight;
            Float3 position = (Float3)now.position, velocity = (Float3)now.velocity;
            ahead.Step(ref position, ref velocity);
            if (position.y < (float)now.position.y) apexStep = Stepper.Steps;
        }

        void Strike()
        {
            if (!(flown.damageAmount > 0)) return;
            if (warhead.TryStrike(this, out Double3 place)) End(Ending.Hit, place);
            warhead.Deal(this, flown.damageAmount.AsTyped());
        }

        void Explode()
        {
            if (flown.Explodes && flown.damageAmount > 0)
                flown.Blast.Explode(this, Engine, Layers, warhead.Victim);
        }

        void End(Ending how, Double3 centre)
        {
            if (IsFlying) lastVelocity = Now.velocity;
            IsFlying = false;
            hasNewEnd = true;
            Ending = how;
            endStep = Stepper.Steps;
            Engine.MakeKinematic(transform);
            colliders.Switch(false, flown.IsMovedByScript);
            Attitude facing = Facing;
            PhysicsModule.Teleport(transform, OriginFor(centre, facing), facing.ToQuaternion());
        }

        void Announce()
        {
            bool announcesStrike = hasStruck, announcesEnd = hasNewEnd;
            hasStruck = hasNewEnd = false;
            if (announcesStrike) ReportStrike(sweep);
            if (announcesEnd) ended.Invoke(Position);
        }

        // A trigger collides with nothing, and nor do layers that the matrix keeps apart.
        void IgnoreOthers()
        {
            if (flown.IsMovedByScript) return;
            colliders.PassThroughShooter(Shooter);
            int layers = Layers;
            for (int i = 0; i < Active.Count; i++)
            {
                var other = Active[i] as ProjectileBase;
                if (other == null || ReferenceEquals(other, this) || other.Is2D != Is2D) continue;
                if (!other.HasEnded && Ignores(other) && (layers >> other.colliders.Layer & 1) != 0)
                    colliders.Ignore(other.colliders.All, true);
            }
        }
    }
}
