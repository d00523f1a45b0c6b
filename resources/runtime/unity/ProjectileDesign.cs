using System;
using UnityEngine;

namespace Arcwright
{
    /// <summary>A projectile, and how it is launched.</summary>
    [CreateAssetMenu(menuName = "Arcwright/Projectile Design")]
    public sealed class ProjectileDesign : Design
    {
        public enum BodyType { Dynamic, Kinematic, Static }

        [Header("World")]
        public Vector3 gravity = new Vector3(0, -9.81f, 0);
        [Tooltip("In m/s². Its force is mass × wind response × wind.")]
        public Vector3 wind;
        [Tooltip("In m/s. Only a body with drag or spin lift feels it.")]
        public Vector3 airVelocity;
        [Tooltip("In kg/m³.")]
        public double airDensity = 1.225;
        public double speedOfSound = 340.3;
        [Tooltip("It moves in x and y only.")]
        public bool planar;
        [Tooltip("The limit on spin, in radians a second.")]
        public float maxAngularSpeed = 7;

        [Header("Body")]
        public BodyType bodyType;
        [Tooltip("Where its centre of mass starts.")]
        public Vector3 position;
        [Tooltip("From there to the game object's own position.")]
        public Vector3 pivot;
        public Vector3 velocity;
        [Tooltip("In degrees a second.")]
        public Vector3 angularVelocity;
        public float mass = 1;
        public float linearDamping;
        public float angularDamping;
        public float gravityScale = 1;
        public Vector3 constantForce;
        [Tooltip("A ball or a disc gets the radius. Any other shape is the prefab's own.")]
        public bool isBall = true;
        public float radius = 0.5f;
        [Tooltip("For script motion. The physics engine uses the material's.")]
        public float restitution;
        [Tooltip("For script motion. The physics engine uses the material's.")]
        public float friction;
        public bool fullKinematicContacts;
        public float windResponse = 1;
        [Tooltip("1 along each axis that it can move on, and 0 along one that is frozen.")]
        public Vector3 freeAxes = new Vector3(1, 1, 1);
        [Tooltip("The same for the axes that it can turn about.")]
        public Vector3 freeSpinAxes = new Vector3(1, 1, 1);

        [Header("Flight")]
        [Tooltip("A body that its script moves is a kinematic trigger, so it pushes nothing.")]
        public MotionKind motion;
        [Tooltip("Applied before each step, in m/s. 0 is none.")]
        public float maxSpeed;
        public Air air = new Air();
        public Motor motor = new Motor();

        [Header("Launch")]
        public Vector3 launchVelocityChange;
        public Vector3 launchImpulse;
        [Tooltip("It acts during the first step only.")]
        public Vector3 launchForce;
        [Tooltip("A standard deviation in degrees, for the game to apply.")]
        public float spreadAngle;
        [Tooltip("A standard deviation as a share of the speed, for the game to apply.")]
        public float spreadSpeed;

        [Header("Contacts and ending")]
        [Tooltip("It passes through other projectiles.")]
        public bool ignoresBodies;
        public bool endsAtFirstHit;
        [Tooltip("Seconds from the launch to its end. 0 is none.")]
        public float fuse;
        [Tooltip("For the game to apply: it pushes nothing.")]
        public float blastRadius;
        [Tooltip("For the game to apply, as are its inner radius and its falloff.")]
        public float damageAmount;
        public float damageInnerRadius;
        [Tooltip("An exponent: 1 is linear, and 0 is full damage throughout the blast.")]
        public float damageFalloff = 1;
#if UNITY_6000_0_OR_NEWER
        public PhysicsMaterial material;
#else
        public PhysicMaterial material;
#endif
        public PhysicsMaterial2D material2D;

        public bool IsDynamic => bodyType == BodyType.Dynamic;
        public bool IsMovedByScript => IsDynamic && motion != MotionKind.Physics;

        /// <summary>At the launch, in degrees a second.</summary>
        public Vector3 Spin => Vector3.Scale(
            planar ? new Vector3(0, 0, angularVelocity.z) : angularVelocity, freeSpinAxes);

        /// <summary>The whole launch as one velocity, for an aiming line or to turn.</summary>
        public Vector3 LaunchVelocity
        {
            get
            {
                Kick kick = Kick;
                Float3 push = (kick.impulse + kick.force * Time.fixedDeltaTime) * (1 / mass);
                return Unfrozen(velocity) + (kick.velocityChange + push).ToVector3();
            }
        }

        /// <summary>A kinematic body takes no impulse and no force.</summary>
        public Kick Kick => new Kick
        {
            velocityChange = Unfrozen(launchVelocityChange).ToFloat3(),
            impulse = Unfrozen(IsDynamic ? launchImpulse : Vector3.zero).ToFloat3(),
            force = Unfrozen(IsDynamic ? launchForce : Vector3.zero).ToFloat3()
        };

        public int FuseSteps =>
            fuse > 0 ? Math.Max(1, Scalar.StepsIn(fuse, Time.fixedDeltaTime)) : int.MaxValue;

        public Vector3 InPlane(Vector3 v) => planar ? new Vector3(v.x, v.y, 0) : v;

        /// <summary>Without what points along an axis that it can't move on.</summary>
        public Vector3 Unfrozen(Vector3 v) => Vector3.Scale(InPlane(v), freeAxes);

        public Ballistics ToBallistics(bool is2D, float step, Vector3 windNow)
        {
            if (!IsDynamic) return new Ballistics { is2D = is2D, timestep = step, mass = 1 };
            Double3 force =
                AsTyped(constantForce) + AsTyped(windNow) * (AsTyped(mass) * AsTyped(windResponse));
            var body = new Ballistics
            {
                is2D = is2D, timestep = step, gravity = Unfrozen(gravity).ToFloat3(),
                gravityScale = gravityScale, mass = mass, damping = linearDamping,
                force = Unfrozen(force.ToVector3()).ToFloat3(), motion = motion,
                spin = AsTyped(Spin) * Scalar.Radians(1), spinDamping = angularDamping
            };
            // Box2D allows a whole turn in a step.
            if (!IsMovedByScript) body.maxSpin = is2D ? 2 * Math.PI / step : maxAngularSpeed;
            if (maxSpeed > 0 || air.Acts || motor.Acts) body.script = ToScriptForces(step);
            if (is2D) body.gravity.z = body.force.z = body.script.airVelocity.z = 0;
            return body;
        }

        ScriptForces ToScriptForces(float step)
        {
            float kept = Math.Max(0, (float)(1 - (float)(linearDamping * step)));
            return new ScriptForces
            {
                act = true, maxSpeed = maxSpeed, airVelocity = InPlane(airVelocity).ToFloat3(),
                dragScale = (float)air.DragScale(airDensity, AsTyped(radius), AsTyped(mass)),
                table = air.Table,
                tableStepsPerSpeed = (float)(DragTable.StepsPerMach / speedOfSound),
                // Drag may stop a body in one step, but never turns it round.
                maxResistance = (float)(0.999999 * AsTyped(mass) / AsDesigned(step) * kept),
                liftScale = (float)air.LiftScale(airDensity, AsTyped(radius)),
                thrust = motor.thrust, ignitionStep = Scalar.StepsIn(motor.delay, step),
                burnoutStep = Scalar.StepsIn(motor.delay + motor.burnTime, step),
                freeAxes = Unfrozen(new Vector3(1, 1, 1)).ToFloat3()
            };
        }

        double AsDesigned(float step) => step == (float)timestep ? timestep : step;

        // Arcwright sums the force from the numbers as typed: 0.6, not the float nearest to it.
        // Going through decimal, which keeps seven digits of a float, gets them back.
        static double AsTyped(float value)
        {
            double typed = Math.Abs(value) < 1e20 ? (double)(decimal)value : value;
            return (float)typed == value ? typed : value;
        }

        static Double3 AsTyped(Vector3 v) => new Double3(AsTyped(v.x), AsTyped(v.y), AsTyped(v.z));
    }
}
