namespace Arcwright
{
    using UnityEngine;

    /// <summary>
    /// What aircraft and missiles share. They always take their design's own timestep, so that they
    /// fly the same in any project: if the project's differs, they step ahead and interpolate.
    /// Give one a rigid body, with interpolation on, to have it drawn smoothly between fixed steps.
    /// </summary>
    public abstract class Flyer : Mover
    {
        const int AllButIgnoreRaycast = ~4;

        [Tooltip("The layers of the ground and of obstacles.")]
        public LayerMask obstacleLayers = AllButIgnoreRaycast;

        double ahead; // steps by which the flight is ahead of the game's time
        bool isMoving;
        Double3 fromPosition, toPosition;
        Quaternion fromRotation, toRotation;

        /// <summary>The design's, as it was when the flight began.</summary>
        internal double Timestep { get; private set; }

        internal override Double3 Next => Centre;

        internal override Attitude Facing =>
            (Flights == 0 ? transform.rotation : Rotation).ToAttitude();

        /// <summary>At the game's time.</summary>
        internal Double3 Centre => Flights == 0
            ? transform.position.ToDouble3()
            : Double3.Lerp(toPosition, fromPosition, ahead);

        Quaternion Rotation => Quaternion.Slerp(toRotation, fromRotation, (float)ahead);

        /// <summary>One step of the design's, over those shares of the game's step.</summary>
        internal abstract void FlyStep(double from, double to);

        internal void BeginFlight(double timestep)
        {
            Timestep = timestep;
            ahead = 0;
            Flights++;
            LaunchStep = Stepper.Steps;
            Ending = Ending.None;
        }

        /// <summary>Takes the steps that are due in the game's.</summary>
        internal void Fly()
        {
            double due = Time.fixedDeltaTime / Timestep;
            if (System.Math.Abs(due - 1) <= 1e-4) due = 1;
            for (; ahead < due - 1e-6; ahead++) FlyStep(ahead / due, (ahead + 1) / due);
            ahead -= due;
            if (!isMoving) return;

            PhysicsModule physics = PhysicsModule.Of(transform);
            if (physics != null) physics.Glide(transform, Centre.ToVector3(), Rotation);
            else transform.SetPositionAndRotation(Centre.ToVector3(), Rotation);
        }

        /// <summary>Puts it there at once, and leaves it alone until it next flies.</summary>
        internal void Place(Double3 position, Quaternion rotation)
        {
            isMoving = false;
            fromPosition = toPosition = position;
            fromRotation = toRotation = rotation;
            PhysicsModule.Teleport(transform, position.ToVector3(), rotation);
        }

        /// <summary>Says where a step ends.</summary>
        internal void FlyTo(Double3 position, Quaternion rotation)
        {
            isMoving = true;
            fromPosition = toPosition;
            fromRotation = toRotation;
            toPosition = position;
            toRotation = rotation;
        }

        protected virtual void Awake() => PhysicsModule.Of(transform)?.MakeKinematic(transform);
    }
}
