using UnityEngine;
using UnityEngine.Events;

namespace Arcwright
{
    /// <summary>
    /// A homing missile. Away from the design's place, it leaves along its transform's forward axis
    /// (in 2D, its right) at the design's speed. It stays where it ends, for the game to remove.
    /// </summary>
    [DefaultExecutionOrder(-100)] // so that it sees its target before that takes its step
    public sealed class Missile : Flyer
    {
        public MissileDesign design;

        [Tooltip("If this is empty at the launch, it is found by the design's target name.")]
        public Transform target;

        // Each is given the missile's position.
        public UnityEvent<Vector3> hit = new UnityEvent<Vector3>();
        public UnityEvent<Vector3> crashed = new UnityEvent<Vector3>();
        public UnityEvent<Vector3> expired = new UnityEvent<Vector3>();

        double stepsToWait;
        bool hasEnded;
        Transform watched;
        Double3 targetPosition, targetVelocity;

        /// <summary>Null until the launch.</summary>
        public MissileFlight Flight { get; private set; }

        /// <summary>Before its launch, what it will leave with. Its end keeps the last.</summary>
        public override Vector3 Velocity => Flight?.Velocity.ToVector3() ?? LaunchVelocity;

        protected override Design Design => design;

        Vector3 LaunchVelocity =>
            startAtDesign ? design.velocity : Nose * design.velocity.magnitude;

        Vector3 Nose => design.is2D ? transform.right : transform.forward;

        protected override Quaternion RotationFor(Attitude attitude)
        {
            if (!design.is2D) return base.RotationFor(attitude);
            Double3 nose = attitude * Double3.Forward;
            double angle = Scalar.SlopeDegrees(nose.y, nose.x);
            return Quaternion.AngleAxis((float)angle, Vector3.forward);
        }

        protected override void Begin()
        {
            stepsToWait = Scalar.Nearest(design.launchDelay / design.timestep);
            if (startAtDesign)
            {
                Place(design.position.ToDouble3(),
                      MissileFlight.Facing(design.velocity.ToDouble3()));
            }
        }

        protected override void FixedUpdate()
        {
            Watch();
            base.FixedUpdate();
        }

        protected override void Step(double lead)
        {
            if (hasEnded || stepsToWait-- > 0) return;
            if (Flight == null) Launch();
            Flight.Step(target != null ? targetPosition + targetVelocity * lead : (Double3?)null,
                        targetVelocity);
            hasEnded = Flight.Status != MissileStatus.Flying;
            if (!hasEnded)
            {
                FlyTo(Flight.Position, Flight.Attitude);
                return;
            }
            Place(Flight.Position, Flight.Attitude);
            UnityEvent<Vector3> ending = Flight.Status == MissileStatus.Hit ? hit
                : Flight.Status == MissileStatus.Crashed ? crashed : expired;
            ending.Invoke(Flight.Position.ToVector3());
        }

        void Launch()
        {
            if (target == null) target = FindTarget();
            if (target != watched) Watch();
            IWorld world = design.is2D ? new ColliderWorld2D(obstacleLayers)
                                       : (IWorld)new ColliderWorld(obstacleLayers);
            Flight = new MissileFlight(
                new Seeker(design.guidance, design.turnRate, design.hitRadius, design.timestep),
                world, design.timestep, design.lifetime,
                transform.position.ToDouble3(), LaunchVelocity.ToDouble3());
            Place(Flight.Position, Flight.Attitude);
        }

        Transform FindTarget()
        {
            if (string.IsNullOrEmpty(design.targetName)) return null;
            Mover mover = Find(design.targetName);
            if (mover != null) return mover.transform;
            GameObject named = GameObject.Find(design.targetName);
            return named != null ? named.transform : null;
        }

        // A target that can't say its velocity is measured from one fixed step to the next.
        void Watch()
        {
            bool isNew = target != watched;
            watched = target;
            if (target == null) return;
            Double3 before = targetPosition;
            targetPosition = PhysicsPose.PositionOf(target).ToDouble3();
            if (target.TryGetComponent(out Mover mover))
                targetVelocity = mover.Velocity.ToDouble3();
            else if (isNew)
                targetVelocity = Double3.Zero;
            else
                targetVelocity = (targetPosition - before) / Time.fixedDeltaTime;
        }
    }
}
