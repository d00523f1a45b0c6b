namespace Arcwright
{
    using System;
    using System.Collections.Generic;

    public enum FlightEvent { Takeoff, Touchdown, Landing, Stall, Crash }

    /// <summary>One that crashes below its take-off speed rolls out, and any other stops.</summary>
    public enum FlightCondition { Flying, Falling, RollingOut, Stopped }

    /// <summary>
    /// One aircraft's flight, step by step: who flies it, where, and how it ends.
    /// </summary>
    public sealed class AircraftFlight
    {
        const double HardestTouchdown = 5; // m/s down
        const double MostGroundBank = 30;  // degrees
        const double WreckDamping = 0.12;  // 1/s, which keeps a wreck near the fight
        const double WreckSpin = 150;      // degrees/s

        readonly IWorld world;
        readonly Navigator navigator;
        readonly ClassicPilot classicPilot;
        readonly CombatPilot combatPilot;
        readonly double dt;

        Double3[] waypoints = new Double3[0];
        RecordedInput[] inputs = new RecordedInput[0];
        int nextInput;
        bool lands, hasSkippedLanding, hasFlown, hasLanded, wasStalled;

        /// <summary>It has yet to be placed. Its name goes into its pilot's random draws.</summary>
        public AircraftFlight(string name, Airframe airframe, Pilot pilot, IWorld world,
                              double timestep)
        {
            this.world = world;
            Pilot = pilot;
            dt = timestep;
            Model = new FlightModel(airframe, world, dt);
            navigator = new Navigator(Model, world, dt);
            classicPilot = new ClassicPilot(Model, pilot.randomState);
            combatPilot = new CombatPilot(Model, navigator, pilot.randomState, name);
        }

        public FlightModel Model { get; }
        public Pilot Pilot { get; set; }               // it may change in flight
        public int Steps { get; private set; }
        public Double3 Velocity { get; private set; }  // over the last step
        public Controls Controls { get; private set; } // of the last step
        public FlightCondition Condition { get; private set; }
        public int WaypointsReached { get; private set; } // or skipped
        public bool CanFlyItself => Pilot.kind != PilotKind.None || inputs.Length > 0;
        public bool IsDown => Condition != FlightCondition.Flying;

        // What waits for its pilot's triggers.
        public List<GunSight> Guns { get; } = new List<GunSight>();
        public List<BombRun> BombRuns { get; } = new List<BombRun>();

        public event Action<FlightEvent> Happened;

        /// <summary>With the waypoint's index.</summary>
        public event Action<int> WaypointReached;

        /// <summary>The index of a waypoint that the navigator has given up, and why.</summary>
        public event Action<int, string> WaypointSkipped;

        Moving Self => new Moving(Model.Position, Velocity);

        // A landing stays the current leg for good, unless it is skipped.
        Leg? CurrentLeg
        {
            get
            {
                int last = waypoints.Length - 1;
                if (!Pilot.FollowsWaypoints || last < 0) return null;
                if (lands && !hasSkippedLanding && WaypointsReached >= last)
                    return new Leg { target = waypoints[last], lands = true };
                if (WaypointsReached > last) return null;
                return new Leg { target = waypoints[WaypointsReached] };
            }
        }

        /// <summary>Puts it there at once. Angles are in degrees.</summary>
        public void Place(Double3 position, double heading, double pitch, double bank, double speed)
        {
            Model.Place(position, heading, pitch, bank, speed);
            Velocity = Model.Nose * speed;
            hasFlown = !Model.OnGround;
            combatPilot.HomeHeight = position.y;
            navigator.SkipLeg();
        }

        /// <summary>It goes on from the waypoint with that index.</summary>
        public void SetRoute(Double3[] route, bool landsAtEnd, int next = 0)
        {
            waypoints = route;
            lands = landsAtEnd;
            WaypointsReached = Math.Min(next, route.Length);
            hasSkippedLanding &= next >= route.Length && next > 0;
        }

        /// <summary>In order of step. They are flown if there is no pilot.</summary>
        public void SetInputs(RecordedInput[] recorded)
        {
            inputs = recorded;
            nextInput = 0;
        }

        /// <summary>For a pilot that fights, ten times a second.</summary>
        public void Observe(Situation situation)
        {
            situation.time = Steps * dt;
            combatPilot.Observe(situation, Pilot.reactionTime);
        }

        /// <summary>From now on it is a wreck, and falls.</summary>
        public void Wreck()
        {
            if (!IsDown) Condition = FlightCondition.Falling;
        }

        /// <summary>Flown by hand if controls are given, or else by its pilot or inputs.</summary>
        public void Step(Controls? byHand = null)
        {
            Double3 from = Model.Position;
            if (IsDown)
            {
                StepWreck(from);
                return;
            }
            bool wasOnGround = Model.OnGround;
            double sinkRate = Model.SinkRate;
            Model.ContinueStunt();
            Controls = byHand ?? Decide();
            Model.FinishStep(Controls);
            Steps++;
            Velocity = (Model.Position - from) / dt;

            bool touchesDown = !wasOnGround && Model.OnGround;
            hasFlown |= !Model.OnGround;
            if (wasOnGround && !Model.OnGround) Happened?.Invoke(FlightEvent.Takeoff);
            if (Model.IsStalled && !wasStalled) Happened?.Invoke(FlightEvent.Stall);
            wasStalled = Model.IsStalled;
            if (touchesDown) Happened?.Invoke(FlightEvent.Touchdown);

            bool scrapes = Model.OnGround && Math.Abs(Model.Bank) > MostGroundBank;
            if (scrapes || (touchesDown && sinkRate > HardestTouchdown) || HitsWall(from))
                Crash(Model.OnGround && Model.Speed < Model.Airframe.takeoffSpeed);
            else
                FollowRoute(from);
        }

        Controls Decide()
        {
            if (Pilot.kind == PilotKind.None) return Replay();
            Leg? leg = CurrentLeg;
            navigator.StopDistance = Pilot.stopDistance;
            Controls controls = Pilot.Fights ? combatPilot.Decide(Pilot, Self, Steps * dt, Guns)
                : Pilot.kind == PilotKind.Navigator ? navigator.Decide(leg)
                : leg.HasValue ? classicPilot.Decide(Pilot, leg.Value) : default(Controls);
            foreach (BombRun run in BombRuns)
                controls.bomb |= run.IsOverTarget(Self, Model.Attitude, Steps * dt);
            return controls;
        }

        Controls Replay()
        {
            Stunt stunt = Stunt.None;
            for (; nextInput < inputs.Length && inputs[nextInput].step <= Steps; nextInput++)
            {
                RecordedInput due = inputs[nextInput];
                if (due.step == Steps && due.stunt != Stunt.None) stunt = due.stunt;
            }
            RecordedInput held = nextInput > 0 ? inputs[nextInput - 1] : default(RecordedInput);
            return new Controls
            {
                throttle = held.throttle, strafe = held.strafe, turn = held.turn,
                pitch = held.pitch, roll = held.roll, stunt = stunt, gun = held.gun > 0,
                missile = held.missile > 0, bomb = held.bomb > 0, flare = held.flare > 0
            };
        }

        bool HitsWall(Double3 from) =>
            world.FirstHit(from, Model.Position, out Double3 normal).HasValue &&
            normal.y <= FlightModel.LeastGroundNormal;

        void Crash(bool rollsOut)
        {
            if (rollsOut) Condition = FlightCondition.RollingOut;
            else Stop();
            Happened?.Invoke(FlightEvent.Crash);
        }

        void Stop()
        {
            Condition = FlightCondition.Stopped;
            Velocity = Double3.Zero;
            Model.Halt();
        }

        void StepWreck(Double3 from)
        {
            Steps++;
            Controls = default(Controls);
            if (Condition == FlightCondition.RollingOut)
            {
                Model.FinishStep(Controls);
                Velocity = (Model.Position - from) / dt;
            }
            if (Condition != FlightCondition.Falling) return;
            if (Model.OnGround)
            {
                Stop();
                return;
            }
            Velocity = (Velocity + Model.Gravity * dt) * Math.Max(0, 1 - WreckDamping * dt);
            double? hit = world.FirstHit(from, from + Velocity * dt, out Double3 _);
            Model.Tumble(Velocity, (hit ?? 1) * dt, WreckSpin * dt);
            if (hit.HasValue) Crash(false);
        }

        // The navigator has to stop at a landing. Any other waypoint need only be passed.
        void FollowRoute(Double3 from)
        {
            Leg? current = CurrentLeg;
            Leg leg = current.GetValueOrDefault();
            Double3 offset = leg.target - Model.Position;
            bool standsStill = Model.OnGround && Model.Speed < 1;
            bool landsHere = leg.lands && standsStill && offset.Flat.Length <= Pilot.stopDistance;
            if (current.HasValue && WaypointsReached < waypoints.Length)
            {
                bool hasArrived = leg.lands && Pilot.kind == PilotKind.Navigator
                    ? landsHere
                    : Passing.Of(leg.target - from, offset, Pilot.stopDistance).hits;
                string reason = navigator.SkipReason;
                if (hasArrived || reason != null) WaypointsReached++;
                if (hasArrived)
                {
                    WaypointReached?.Invoke(WaypointsReached - 1);
                }
                else if (reason != null)
                {
                    hasSkippedLanding = leg.lands;
                    navigator.SkipLeg();
                    WaypointSkipped?.Invoke(WaypointsReached - 1, reason);
                }
            }
            // Without a pilot, any stop after a flight is a landing.
            bool isLanded = Pilot.kind == PilotKind.None ? standsStill && hasFlown : landsHere;
            if (isLanded && !hasLanded) Happened?.Invoke(FlightEvent.Landing);
            hasLanded = Model.OnGround && (hasLanded || isLanded);
        }
    }
}
