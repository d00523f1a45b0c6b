using UnityEngine;

namespace Arcwright
{
    /// <summary>
    /// What aircraft and missiles share. They always take their design's own timestep, so that they
    /// fly the same in any project: if the project's differs, they step ahead and interpolate.
    /// Give one a Rigidbody, with interpolation on, to have it drawn smoothly between fixed steps.
    /// </summary>
    public abstract class Flyer : Mover
    {
        [Tooltip("The layers of the ground and of obstacles.")]
        public LayerMask obstacleLayers = Physics.DefaultRaycastLayers;

        Rigidbody body;
        double ahead; // steps by which the flight is ahead of the game's time
        bool isMoving;
        Vector3 fromPosition, toPosition;
        Quaternion fromRotation, toRotation;

        /// <summary>One step of the design's, which starts so many seconds from now.</summary>
        protected abstract void Step(double lead);

        protected virtual Quaternion RotationFor(Attitude attitude) => attitude.ToQuaternion();

        protected virtual void Awake()
        {
            if (TryGetComponent(out body)) body.isKinematic = true;
            if (TryGetComponent(out Rigidbody2D flat)) flat.bodyType = RigidbodyType2D.Kinematic;
        }

        protected virtual void FixedUpdate()
        {
            double due = Design.MatchesFixedTimestep ? 1 : Time.fixedDeltaTime / Design.timestep;
            for (; ahead < due - 1e-6; ahead++) Step(ahead * Design.timestep);
            ahead -= due;
            if (!isMoving) return;

            Vector3 position = Vector3.Lerp(toPosition, fromPosition, (float)ahead);
            Quaternion rotation = Quaternion.Slerp(toRotation, fromRotation, (float)ahead);
            if (body == null)
            {
                transform.SetPositionAndRotation(position, rotation);
                return;
            }
            body.MovePosition(position);
            body.MoveRotation(rotation);
        }

        /// <summary>Puts it there at once, and leaves it alone until it next flies.</summary>
        protected void Place(Double3 position, Attitude attitude)
        {
            FlyTo(position, attitude);
            isMoving = false;
            transform.SetPositionAndRotation(toPosition, toRotation);
            if (body == null) return;
            body.position = toPosition;
            body.rotation = toRotation;
        }

        /// <summary>Says where a step ends.</summary>
        protected void FlyTo(Double3 position, Attitude attitude)
        {
            isMoving = true;
            fromPosition = toPosition;
            fromRotation = toRotation;
            toPosition = position.ToVector3();
            toRotation = RotationFor(attitude);
        }
    }
}
