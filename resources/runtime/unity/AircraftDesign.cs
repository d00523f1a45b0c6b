namespace Arcwright
{
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>An arcade aircraft: how it handles, where it starts and who flies it.</summary>
    [CreateAssetMenu(menuName = "Arcwright/Aircraft Design")]
    public sealed class AircraftDesign : Design
    {
        [Tooltip("In degrees: 0 is +z, and 90 is +x.")]
        public double heading;
        public double speed;
        public double health = 100;
        [Tooltip("Within which shots hit it. With 0 it touches no other aircraft.")]
        public double radius = 4;

        [Tooltip("For its energy, and for the fall of its wreck.")]
        public Vector3 gravity = new Vector3(0, -9.81f, 0);
        [Tooltip("The design has level ground, which stands in where a ray finds no collider.")]
        public bool hasGround;
        public double groundLevel;

        public Airframe airframe = new Airframe();
        public Pilot pilot = new Pilot();
        public Vector3[] waypoints = new Vector3[0];
        [Tooltip("In order of step. They are flown if there is no pilot.")]
        public RecordedInput[] inputs = new RecordedInput[0];

        internal override string Kind => "aircraft";
        internal override Attitude Orientation => Attitude.Euler(Double3.Up * heading);

        internal override void Take(LinkValues values, LinkValues world)
        {
            world.Read("gravity", ref gravity);
            hasGround = world.Number("groundLevel").HasValue;
            groundLevel = world.Number("groundLevel") ?? 0;
            values.Read("position", ref position);
            values.Read("heading", ref heading);
            values.Read("speed", ref speed);
            values.Read("health", ref health);
            values.Read("radius", ref radius);
            TakeAirframe(values);
            TakePilot(values);
            List<LinkValues> changes = values.Parts("inputs");
            if (changes != null) inputs = InputsFrom(changes);
        }

        void TakeAirframe(LinkValues values)
        {
            values.Read("takeoffSpeed", ref airframe.takeoffSpeed);
            values.Read("cruiseSpeed", ref airframe.cruiseSpeed);
            values.Read("maxSpeed", ref airframe.maxSpeed);
            values.Read("acceleration", ref airframe.acceleration);
            values.Read("strafeSpeed", ref airframe.strafeSpeed);
            values.Read("turnRate", ref airframe.turnRate);
            values.Read("pitchRate", ref airframe.pitchRate);
            values.Read("maxBank", ref airframe.maxBank);
            values.Read("maxPitch", ref airframe.maxPitch);
            values.Read("gearHeight", ref airframe.gearHeight);
            values.Read("energy.gravity", ref airframe.energyGravity);
            values.Read("energy.turnLoss", ref airframe.turnLoss);
            values.Read("energy.cornerSpeed", ref airframe.cornerSpeed);
            values.Read("rollRate", ref airframe.rollRate);
            values.Read("brake", ref airframe.brake);
        }

        void TakePilot(LinkValues values)
        {
            values.ReadChoice("pilot.kind", ref pilot.kind);
            values.Read("pilot.waypoints", ref waypoints);
            values.Read("pilot.stopDistance", ref pilot.stopDistance);
            values.Read("pilot.land", ref pilot.land);
            values.Read("pilot.precision", ref pilot.precision);
            values.Read("pilot.runFactor", ref pilot.runFactor);
            values.Read("pilot.freeFactor", ref pilot.freeFactor);
            values.Read("pilot.slowFactor", ref pilot.slowFactor);
            values.Read("pilot.target", ref pilot.targetName);
            values.Read("pilot.reactionTime", ref pilot.reactionTime);
            values.Read("pilot.aimError", ref pilot.aimError);
            values.Read("randomState", ref pilot.randomState);
        }

        // The link names only the controls that change.
        static RecordedInput[] InputsFrom(List<LinkValues> changes)
        {
            var held = new RecordedInput();
            return changes.ConvertAll(change =>
            {
                held.stunt = Stunt.None;
                change.Read("step", ref held.step);
                change.Read("throttle", ref held.throttle);
                change.Read("strafe", ref held.strafe);
                change.Read("turn", ref held.turn);
                change.Read("pitch", ref held.pitch);
                change.Read("roll", ref held.roll);
                change.Read("gun", ref held.gun);
                change.Read("missile", ref held.missile);
                change.Read("bomb", ref held.bomb);
                change.Read("flare", ref held.flare);
                change.ReadChoice("stunt", ref held.stunt);
                return held;
            }).ToArray();
        }
    }
}
