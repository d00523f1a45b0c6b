using UnityEngine;

namespace Arcwright
{
    /// <summary>An arcade aircraft: how it handles, where it starts and who flies it.</summary>
    [CreateAssetMenu(menuName = "Arcwright/Aircraft Design")]
    public sealed class AircraftDesign : Design
    {
        public Vector3 position;
        [Tooltip("In degrees: 0 is +z, and 90 is +x.")]
        public double heading;
        public double speed;

        [Tooltip("The design has level ground, which stands in where a ray finds no collider.")]
        public bool hasGround;
        public double groundLevel;

        public Airframe airframe = new Airframe();
        public Pilot pilot = new Pilot();
        public Vector3[] waypoints = new Vector3[0];
        [Tooltip("In order of step. They are flown if there is no pilot.")]
        public RecordedInput[] inputs = new RecordedInput[0];
    }
}
