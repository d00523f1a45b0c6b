namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;
    using UnityEngine.Events;

    /// <summary>
    /// An arcade aircraft, flown by its design or by the game. Wherever it starts, its waypoints
    /// stay where they are. What it knows of other aircraft is in Aircraft.Combat.
    /// </summary>
    public sealed partial class Aircraft : Flyer, IDamageable
    {
        public AircraftDesign design;

        [Tooltip("Let the design's pilot or recorded inputs fly it, if it has any. " +
                 "Otherwise it obeys the controls below.")]
        public bool autopilot = true;

        [Tooltip("Whom its pilot chases or evades. If this is empty, the design says.")]
        public Aircraft target;

        [Header("Controls (exactly 0 is released)")]
        [Range(-1, 1)] public float throttle;
        [Range(-1, 1)] public float strafe;
        [Range(-1, 1)] public float turn;
        [Range(-1, 1)] public float pitch;
        [Range(-1, 1)] public float roll;
        public bool fireGun, fireMissile, dropBomb, dropFlare;

        [Header("Events, most of which give its position")]
        public UnityEvent<Vector3> tookOff = new UnityEvent<Vector3>();
        public UnityEvent<Vector3> touchedDown = new UnityEvent<Vector3>();
        public UnityEvent<Vector3> landed = new UnityEvent<Vector3>();
        public UnityEvent<Vector3> stalled = new UnityEvent<Vector3>();
        [Tooltip("It has hit the ground, an obstacle or another aircraft. A wreck does so too.")]
        public UnityEvent<Vector3> crashed = new UnityEvent<Vector3>();
        public UnityEvent<Vector3> destroyed = new UnityEvent<Vector3>();
        public UnityEvent<Damage> damaged = new UnityEvent<Damage>();
        public UnityEvent<int> waypointReached = new UnityEvent<int>();
        public UnityEvent<int> waypointSkipped = new UnityEvent<int>();

        readonly Queue<Action> news = new Queue<Action>(); // for the end of the step
        AircraftDesign flown;
        Stunt nextStunt;
        Double3[] ownRoute; // from the game
        bool landsAtEnd;
        double? startSpeed;

        /// <summary>Its state and its progress along the route. Null until it starts.</summary>
        public AircraftFlight Flight { get; private set; }

        public override float Speed => (float)(Flight?.Model.Speed ?? 0);

        /// <summary>Destroyed, or crashed. It then obeys nothing until it is restarted.</summary>
        public bool IsDown => Flight != null && Flight.IsDown;

        internal override Design Design => design;
        internal override Moving Now => new Moving(Centre, Flight?.Velocity ?? Double3.Zero);

        AircraftDesign Tuned => (AircraftDesign)design.Current;
        bool FliesItself => autopilot && Flight.CanFlyItself;

        /// <summary>Starts in the next step, unless the autopilot or a stunt has control.</summary>
        public void FireStunt(Stunt stunt) => nextStunt = stunt;

        /// <summary>Puts it there at once, at that speed or else at the one that it has.</summary>
        public void SetPose(Vector3 position, Quaternion rotation, float? speed = null)
        {
            transform.SetPositionAndRotation(position, rotation);
            if (Flights == 0)
            {
                startAtDesign = false;
                startSpeed = speed ?? startSpeed;
                return;
            }
            PlaceAtTransform(speed ?? Flight.Model.Speed);
            LaunchStep = Stepper.Steps;
        }

        /// <summary>
        /// Gives its pilot these waypoints in place of the design's, from the first on. A design
        /// whose pilot follows none gets the navigator.
        /// </summary>
        public void SetRoute(IEnumerable<Vector3> waypoints, bool land = false)
        {
            ownRoute = new List<Vector3>(waypoints).ConvertAll(Conversions.AsTyped).ToArray();
            landsAtEnd = land;
            if (Flight == null) return;
            Flight.SetRoute(ownRoute, land);
            Flight.Pilot = PilotOf(flown);
        }

        /// <summary>
        /// Starts afresh from there, with its design's speed, health and weapons.
        /// </summary>
        public void Restart(Vector3 position, Quaternion rotation)
        {
            SetPose(position, rotation);
            if (Flights > 0) TakeOff();
        }

        // The game may read its flight before the first step, and may still move it until then.
        internal override void Begin() => NewFlight();

        internal override void Step(StepPhase phase)
        {
            if (phase == StepPhase.Launch && Flights == 0) TakeOff();
            else if (phase == StepPhase.Look) Look();
            else if (phase == StepPhase.Fly) Fly();
            else if (phase == StepPhase.Settle) CollideWithOthers();
            while (phase == StepPhase.Announce && news.Count > 0) news.Dequeue()();
        }

        internal override void Describe(ref FlightStart start) => start.canJoinLate = true;

        internal override void FlyStep(double from, double to)
        {
            Flight.Step(FliesItself ? (Controls?)null : new Controls
            {
                throttle = Scalar.Limit(throttle, -1, 1), strafe = Scalar.Limit(strafe, -1, 1),
                turn = Scalar.Limit(turn, -1, 1), pitch = Scalar.Limit(pitch, -1, 1),
                roll = Scalar.Limit(roll, -1, 1), stunt = nextStunt, gun = fireGun,
                missile = fireMissile, bomb = dropBomb, flare = dropFlare
            });
            nextStunt = Stunt.None;
            FlyTo(Flight.Model.Position, Flight.Model.Attitude.ToQuaternion());
            MeasureAcceleration();
            bool isStill = Flight.Condition != FlightCondition.Falling && Flight.Model.Speed < 0.1;
            if (IsDown && isStill) Ending = Ending.Crash;
        }

        void TakeOff()
        {
            if (Flights > 0)
            {
                harm = 0;
                ClockStart = Stepper.Steps;
            }
            if (Flights > 0 || flown != Tuned) NewFlight();
            BeginFlight(flown.timestep);
            PlaceAtTransform(startSpeed ?? flown.speed);
            startSpeed = null;
            JoinCombat();
        }

        void NewFlight()
        {
            flown = Tuned;
            double ground = flown.hasGround ? flown.groundLevel : double.NegativeInfinity;
            Flight = new AircraftFlight(DesignName, flown.airframe, PilotOf(flown),
                                        new ColliderWorld(obstacleLayers, ground), flown.timestep);
            Flight.Happened += what => Tell(EventFor(what));
            Flight.WaypointReached += index => news.Enqueue(() => waypointReached.Invoke(index));
            Flight.WaypointSkipped += (index, why) =>
                news.Enqueue(() => waypointSkipped.Invoke(index));
            Adopt(flown);
            PlaceAtTransform(startSpeed ?? flown.speed);
        }

        // In flight it keeps its place along the route.
        void Adopt(AircraftDesign tuned)
        {
            flown = tuned;
            Flight.Model.Airframe = tuned.airframe;
            Flight.Model.Gravity = tuned.gravity.AsTyped();
            Flight.Pilot = PilotOf(tuned);
            Flight.SetInputs(tuned.inputs);
            Flight.SetRoute(ownRoute ?? Array.ConvertAll(tuned.waypoints, Conversions.AsTyped),
                            ownRoute != null ? landsAtEnd : tuned.pilot.land,
                            Flight.WaypointsReached);
        }

        Pilot PilotOf(AircraftDesign from) =>
            ownRoute == null || from.pilot.FollowsWaypoints
                ? from.pilot
                : new Pilot { kind = PilotKind.Navigator, stopDistance = from.pilot.stopDistance };

        // Left as it was exported, it has the design's own numbers and not a transform's floats.
        void PlaceAtTransform(double speed)
        {
            Attitude facing = transform.rotation.ToAttitude().Normalised;
            Double3 nose = facing * Double3.Forward;
            double bank = Scalar.SlopeDegrees(-(facing * Double3.Right).y, (facing * Double3.Up).y);
            if (flown.IsPoseOf(transform))
            {
                Flight.Place(flown.Origin, flown.heading, 0, 0, speed);
            }
            else
            {
                Flight.Place(transform.position.ToDouble3(), nose.Heading,
                             Scalar.SlopeDegrees(nose.y, nose.Flat.Length), bank, speed);
            }
            Place(Flight.Model.Position, Flight.Model.Attitude.ToQuaternion());
        }

        void Tell(UnityEvent<Vector3> listeners)
        {
            Vector3 position = Flight.Model.Position.ToVector3();
            news.Enqueue(() => listeners.Invoke(position));
        }

        UnityEvent<Vector3> EventFor(FlightEvent what) =>
            what == FlightEvent.Takeoff ? tookOff
            : what == FlightEvent.Touchdown ? touchedDown
            : what == FlightEvent.Landing ? landed
            : what == FlightEvent.Stall ? stalled : crashed;
    }
}
