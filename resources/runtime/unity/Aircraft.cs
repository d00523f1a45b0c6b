using System;
using UnityEngine;

namespace Arcwright
{
    /// <summary>
    /// An arcade aircraft, flown by its design or by the game. Away from the design's place, it
    /// starts level on its transform's heading, and its waypoints stay where they are.
    /// </summary>
    public sealed class Aircraft : Flyer
    {
        public AircraftDesign design;

        [Tooltip("Let the design's pilot or recorded inputs fly it, if it has any. " +
                 "Otherwise it obeys the controls below.")]
        public bool autopilot = true;

        [Header("Controls (exactly 0 is released)")]
        [Range(-1, 1)] public float throttle;
        [Range(-1, 1)] public float strafe;
        [Range(-1, 1)] public float turn;
        [Range(-1, 1)] public float pitch;

        Stunt nextStunt;

        /// <summary>Its state and its progress along the route. Null until it starts.</summary>
        public AircraftFlight Flight { get; private set; }

        public override Vector3 Velocity => Flight?.Velocity.ToVector3() ?? Vector3.zero;
        public override float Speed => (float)(Flight?.Model.Speed ?? 0);

        protected override Design Design => design;

        /// <summary>Starts in the next step, unless the autopilot or a stunt has control.</summary>
        public void FireStunt(Stunt stunt) => nextStunt = stunt;

        protected override void Begin()
        {
            double ground = design.hasGround ? design.groundLevel : double.NegativeInfinity;
            Vector3 position = startAtDesign ? design.position : transform.position;
            double heading = startAtDesign ? design.heading : transform.forward.ToDouble3().Heading;
            Flight = new AircraftFlight(
                design.airframe, design.pilot,
                Array.ConvertAll(design.waypoints, Conversions.ToDouble3), design.inputs,
                new ColliderWorld(obstacleLayers, ground), design.timestep, position.ToDouble3(),
                heading, design.speed);
            Place(Flight.Model.Position, Flight.Model.Attitude);
        }

        protected override void Step(double lead)
        {
            if (autopilot && Flight.CanFlyItself)
            {
                Flight.Step();
            }
            else
            {
                Flight.Step(new Controls
                {
                    throttle = Scalar.Limit(throttle, -1, 1), strafe = Scalar.Limit(strafe, -1, 1),
                    turn = Scalar.Limit(turn, -1, 1), pitch = Scalar.Limit(pitch, -1, 1),
                    stunt = nextStunt
                });
            }
            nextStunt = Stunt.None;
            FlyTo(Flight.Model.Position, Flight.Model.Attitude);
        }
    }
}
