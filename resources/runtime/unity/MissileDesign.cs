using UnityEngine;

namespace Arcwright
{
    /// <summary>A homing missile, which keeps the speed that it is launched with.</summary>
    [CreateAssetMenu(menuName = "Arcwright/Missile Design")]
    public sealed class MissileDesign : Design
    {
        public Vector3 position;
        public Vector3 velocity = new Vector3(0, 0, 100);
        [Tooltip("The name of another design, or else of a game object. It may be empty.")]
        public string targetName = "";
        public Guidance guidance;
        [Tooltip("In degrees a second.")]
        public double turnRate = 60;
        public double hitRadius = 5;
        [Tooltip("Seconds from the launch until it expires.")]
        public double lifetime = 60;
        [Tooltip("Seconds from the start until the launch.")]
        public double launchDelay;
        [Tooltip("It crashes into 2D colliders, and points its x axis ahead, as a sprite does.")]
        public bool is2D;
    }
}
