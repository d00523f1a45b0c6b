namespace Arcwright
{
    using UnityEngine;

    /// <summary>A homing missile: its launch, its motor and its seeker.</summary>
    [CreateAssetMenu(menuName = "Arcwright/Missile Design")]
    public sealed class MissileDesign : ShotDesign
    {
        [Header("Guidance")]
        [Tooltip("The name of another design, or else of a game object. It may be empty.")]
        public string targetName = "";
        public Guidance guidance;
        [Tooltip("In degrees a second.")]
        public double turnRate = 60;
        public double hitRadius = 5;
        [Tooltip("Seconds from the launch until it expires.")]
        public double lifetime = 60;
        [Tooltip("With -1, it destroys its target if it has a launcher, and else does no harm.")]
        public double damage = -1;
        [Tooltip("It crashes into 2D colliders, and points its x axis ahead, as a sprite does.")]
        public bool is2D;
        [Tooltip("It moves in x and y only, and its x axis is its forward.")]
        public bool planar;

        [Header("Motor and seeker")]
        [Tooltip("In m/s², while it burns.")]
        public double motorAcceleration;
        public double motorBurnTime;
        [Tooltip("It slows by this times its speed squared.")]
        public double motorDrag;
        [Tooltip("Degrees off its nose.")]
        public double seekerCone = 180;
        [Tooltip("0 is unlimited.")]
        public double seekerRange;
        [Tooltip("That a flare in its view decoys it.")]
        public double flareChance = 0.3;
        public uint seekerSeed = 1;

        public MissileDesign()
        {
            velocity = new Vector3(0, 0, 100);
        }

        public MissileSpec Spec => new MissileSpec
        {
            guidance = guidance, turnRate = turnRate, hitRadius = hitRadius, lifetime = lifetime,
            acceleration = motorAcceleration, burnTime = motorBurnTime, drag = motorDrag,
            cone = seekerCone, range = seekerRange
        };

        internal override string Kind => "missile";
        internal override bool IsOnRail => true;

        internal override void Take(LinkValues values, LinkValues world)
        {
            base.Take(values, world);
            values.Read("target", ref targetName);
            values.ReadChoice("guidance", ref guidance);
            values.Read("turnRate", ref turnRate);
            values.Read("hitRadius", ref hitRadius);
            values.Read("lifetime", ref lifetime);
            values.Read("damage", ref damage);
            values.Read("motor.acceleration", ref motorAcceleration);
            values.Read("motor.burnTime", ref motorBurnTime);
            values.Read("motor.drag", ref motorDrag);
            values.Read("seeker.cone", ref seekerCone);
            values.Read("seeker.range", ref seekerRange);
            values.Read("seeker.flareChance", ref flareChance);
            values.Read("seeker.seed", ref seekerSeed);
        }
    }
}
