namespace Arcwright
{
    /// <summary>One aircraft's flight, step by step: who flies it, and along what route.</summary>
    public sealed class AircraftFlight
    {
        readonly Pilot pilot;
        readonly Double3[] waypoints;
        readonly RecordedInput[] inputs; // in order of step
        readonly Navigator navigator;
        readonly ClassicPilot classicPilot;
        readonly double dt;

        int step;
        int nextInput;
        Controls recorded;
        bool hasSkippedLanding;

        public AircraftFlight(Airframe airframe, Pilot pilot, Double3[] waypoints,
                              RecordedInput[] inputs, IWorld world, double timestep,
                              Double3 position, double heading, double speed)
        {
            this.pilot = pilot;
            this.waypoints = waypoints;
            this.inputs = inputs;
            dt = timestep;
            Model = new FlightModel(airframe, world, dt, position, heading, speed);
            Velocity = Model.Nose * speed;
            navigator = new Navigator(Model, airframe, world, pilot.stopDistance, dt);
            classicPilot = new ClassicPilot(airframe, pilot);
        }

        public FlightModel Model { get; }
        public Double3 Velocity { get; private set; }  // over the last step
        public Controls Controls { get; private set; } // of the last step
        public int WaypointsReached { get; private set; } // or skipped
        public bool CanFlyItself => pilot.kind != PilotKind.None || inputs.Length > 0;

        /// <summary>The index of a waypoint that the navigator has given up, and why.</summary>
        public event System.Action<int, string> WaypointSkipped;

        // A landing stays the current leg for good, unless it is skipped.
        Leg? CurrentLeg
        {
            get
            {
                int last = waypoints.Length - 1;
                if (pilot.kind == PilotKind.None || last < 0) return null;
                if (pilot.land && !hasSkippedLanding && WaypointsReached >= last)
                    return new Leg { target = waypoints[last], lands = true };
                if (WaypointsReached > last) return null;
                return new Leg { target = waypoints[WaypointsReached] };
            }
        }

        /// <summary>Flown by hand if controls are given, or else by its pilot or inputs.</summary>
        public void Step(Controls? byHand = null)
        {
            Double3 from = Model.Position;
            Model.ContinueStunt();
            Controls = byHand ?? Decide();
            Model.FinishStep(Controls);
            step++;
            Velocity = (Model.Position - from) / dt;
            if (WaypointsReached == waypoints.Length) return;
            if (HasArrived(from)) WaypointsReached++;
            else if (navigator.SkipReason != null) SkipWaypoint();
        }

        void SkipWaypoint()
        {
            string reason = navigator.SkipReason;
            hasSkippedLanding = CurrentLeg.Value.lands;
            navigator.SkipLeg();
            WaypointsReached++;
            WaypointSkipped?.Invoke(WaypointsReached - 1, reason);
        }

        Controls Decide()
        {
            if (pilot.kind == PilotKind.None) return Replay();
            Leg? leg = CurrentLeg;
            if (pilot.kind == PilotKind.Navigator) return navigator.Decide(leg);
            return leg.HasValue ? classicPilot.Decide(Model, leg.Value) : default(Controls);
        }

        Controls Replay()
        {
            recorded.stunt = Stunt.None;
            for (; nextInput < inputs.Length && inputs[nextInput].step <= step; nextInput++)
            {
                RecordedInput input = inputs[nextInput];
                recorded.throttle = input.throttle;
                recorded.strafe = input.strafe;
                recorded.turn = input.turn;
                recorded.pitch = input.pitch;
                if (input.stunt != Stunt.None) recorded.stunt = input.stunt;
            }
            return recorded;
        }

        // The navigator has to stop at a landing. Any other waypoint need only be passed.
        bool HasArrived(Double3 from)
        {
            if (!CurrentLeg.HasValue) return false;
            Leg leg = CurrentLeg.Value;
            Double3 offset = leg.target - Model.Position;
            if (leg.lands && pilot.kind == PilotKind.Navigator)
            {
                bool standsStill = Model.OnGround && Model.Speed < 1;
                return standsStill && offset.Flat.Length <= pilot.stopDistance;
            }
            return Passing.Hit(leg.target - from, offset, pilot.stopDistance).HasValue;
        }
    }
}
