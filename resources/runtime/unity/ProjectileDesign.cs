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
        [Tooltip("For reference: the material holds what is used.")]
        public float restitution;
        [Tooltip("For reference: the material holds what is used.")]
        public float friction;
        public bool fullKinematicContacts;
        public float windResponse = 1;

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
#if UNITY_6000_0_OR_NEWER
        public PhysicsMaterial material;
#else
        public PhysicMaterial material;
#endif
        public PhysicsMaterial2D material2D;

        public bool IsDynamic => bodyType == BodyType.Dynamic;

        /// <summary>The whole launch as one velocity, for an aiming line or to turn.</summary>
        public Vector3 LaunchVelocity
        {
            get
            {
                Kick kick = Kick;
                Float3 push = (kick.impulse + kick.force * Time.fixedDeltaTime) * (1 / mass);
                return InPlane(velocity) + (kick.velocityChange + push).ToVector3();
            }
        }

        /// <summary>A kinematic body takes no impulse and no force.</summary>
        public Kick Kick => new Kick
        {
            velocityChange = InPlane(launchVelocityChange).ToFloat3(),
            impulse = InPlane(IsDynamic ? launchImpulse : Vector3.zero).ToFloat3(),
            force = InPlane(IsDynamic ? launchForce : Vector3.zero).ToFloat3()
        };

        /// <summary>A timestep of 1/60 is stored rounded, and a second is still 60 steps.</summary>
        public int FuseSteps => fuse > 0
            ? (int)Scalar.Limit(Math.Ceiling(fuse / (double)Time.fixedDeltaTime - 1e-3), 1, 1e9)
            : int.MaxValue;

        public Vector3 InPlane(Vector3 v) => planar ? new Vector3(v.x, v.y, 0) : v;

        public Ballistics ToBallistics(bool is2D, float step, Vector3 windNow)
        {
            if (!IsDynamic) return new Ballistics { is2D = is2D, timestep = step, mass = 1 };
            Double3 force =
                AsTyped(constantForce) + AsTyped(windNow) * (AsTyped(mass) * AsTyped(windResponse));
            var body = new Ballistics
            {
                is2D = is2D, timestep = step, gravity = gravity.ToFloat3(),
                gravityScale = gravityScale, mass = mass, damping = linearDamping,
                force = (Float3)force
            };
            if (is2D || planar) body.gravity.z = body.force.z = 0;
            return body;
        }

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
