namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>Which of an aircraft's triggers fires a body.</summary>
    public enum WeaponRole { Gun, Bomb, Flare }

    /// <summary>A projectile, and how it is launched.</summary>
    [CreateAssetMenu(menuName = "Arcwright/Body Design")]
    public sealed class ProjectileDesign : ShotDesign
    {
        public enum BodyType { Dynamic, Kinematic, Static }
        public enum Detection { AsPrefab, Discrete, Continuous }
        internal enum Combine { Default, Average, Minimum, Multiply, Maximum }

        const float UsualSpinLimit = 7; // rad/s, which the editor assumes unless it is told

        public WeaponRole role;
        [Tooltip("On a trigger, this is the ammunition.")]
        public int burstCount = 1;
        public double burstInterval;
        public uint burstSeed = 1;
        [Tooltip("A standard deviation in degrees.")]
        public float spreadAngle;
        [Tooltip("A standard deviation as a share of the speed.")]
        public float spreadSpeed;
        [Tooltip("Seconds to a full charge. 0 is none.")]
        public double chargeTime;
        [Tooltip("Shares of the launch speed, at even steps from no hold to a full one. Without " +
                 "any, it rises steadily from a quarter.")]
        public double[] chargeCurve = new double[0];
        [Tooltip("A pilot drops a bomb that has a target point.")]
        public bool hasTargetPoint;
        public Vector3 targetPosition, targetVelocity;
        public float targetRadius = 1;

        [Header("Launch")]
        [Tooltip("In degrees a second.")]
        public Vector3 angularVelocity;
        public Vector3 launchVelocityChange;
        public Vector3 launchImpulse;
        [Tooltip("It acts during the first step only.")]
        public Vector3 launchForce;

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
        [Tooltip("The limit on spin, in radians a second. -1 leaves it to the project.")]
        public float maxAngularSpeed = -1;

        [Header("Body")]
        public BodyType bodyType;
        [Tooltip("From its centre of mass to the game object's own position.")]
        public Vector3 pivot;
        [HideInInspector] public Vector3 rotation; // of the editor's shape, for importing it again
        public float mass = 1;
        public float linearDamping;
        public float angularDamping;
        public float gravityScale = 1;
        public Vector3 constantForce;
        public float windResponse = 1;
        [Tooltip("Its shape is one ball or disc, of this radius.")]
        public bool isBall = true;
        public float radius = 0.5f;
        [Tooltip("Any other shape. It is swept, and is built on an object that has no collider.")]
        public BodyPart[] colliders = new BodyPart[0];
        [Tooltip("1 along each axis that it can move on, and 0 along one that is frozen.")]
        public Vector3 freeAxes = new Vector3(1, 1, 1);
        [Tooltip("The same for the axes that it can turn about.")]
        public Vector3 freeSpinAxes = new Vector3(1, 1, 1);
        public bool canSleep = true;
        [Tooltip("Its look does, and not its colliders.")]
        public bool facesVelocity;

        [Header("Flight")]
        [Tooltip("A body that its script moves is a kinematic trigger, so it pushes nothing.")]
        public MotionKind motion;
        [Tooltip("Applied before each step, in m/s. 0 is none.")]
        public float maxSpeed;
        public Air air = new Air();
        public Motor motor = new Motor();

        [Header("Contacts")]
        [Tooltip("A physics material, for 3D.")]
        public UnityEngine.Object material;
        [Tooltip("A physics material, for 2D.")]
        public UnityEngine.Object material2D;
        [Tooltip("For script motion. The physics engine uses the material's.")]
        public float restitution;
        [Tooltip("For script motion. The physics engine uses the material's.")]
        public float friction;
        public Detection detection;
        public bool fullKinematicContacts;
        [Tooltip("It passes through other projectiles.")]
        public bool ignoresBodies;
        [Tooltip("The exported prefab's layer, or -1 if the design has none.")]
        public int layer = -1;
        [Tooltip("These stop it whatever the collision matrix says.")]
        public LayerMask includeLayers;
        [Tooltip("These never do.")]
        public LayerMask excludeLayers;

        [Header("Ending")]
        public bool endsAtFirstHit;
        [Tooltip("Seconds from the launch to its end. 0 is none.")]
        public float fuse;
        [Tooltip("A blast does damage, and pushes nothing.")]
        public float blastRadius;
        public float damageAmount;
        public float damageInnerRadius;
        [Tooltip("An exponent: 1 is linear, and 0 is full damage throughout the blast.")]
        public float damageFalloff = 1;

        // Of a copy that has the link's values.
        [NonSerialized] internal Combine restitutionCombine, frictionCombine;
        [NonSerialized] internal UnityEngine.Object linkedMaterial;
        [NonSerialized] BodyPart[] ball;

        public bool IsDynamic => bodyType == BodyType.Dynamic;
        public bool IsMovedByScript => IsDynamic && motion != MotionKind.Physics;
        public bool Explodes => (endsAtFirstHit || fuse > 0) && blastRadius > 0;

        public Blast Blast => new Blast
        {
            amount = damageAmount.AsTyped(), innerRadius = damageInnerRadius.AsTyped(),
            radius = blastRadius.AsTyped(), falloff = damageFalloff.AsTyped()
        };

        // These three are as designed, before any turn of the object.
        public Vector3 Spin => SpinAfter(Attitude.Identity); // degrees/s
        public Kick Kick => KickAfter(Attitude.Identity);
        public Vector3 LaunchVelocity => WholeLaunch.ToVector3();

        public int FuseSteps =>
            fuse > 0 ? Math.Max(1, Scalar.StepsIn(fuse, GameStep)) : int.MaxValue;

        internal override string Kind => "body";
        internal override Double3 Origin => position.AsTyped() + pivot.AsTyped();
        internal override int Rounds => burstCount;
        internal override double Interval => burstInterval;

        /// <summary>In the game object's own axes.</summary>
        internal Vector3 CentreOfMass => (Orientation.Inverse * -pivot.ToDouble3()).ToVector3();

        internal BodyPart[] Parts
        {
            get
            {
                if (!isBall && colliders.Length > 0) return colliders;
                if (ball == null) ball = new[] { new BodyPart() };
                ball[0].radius = radius;
                ball[0].position = CentreOfMass;
                return ball;
            }
        }

        /// <summary>The velocity, with all that the launch adds.</summary>
        internal Double3 WholeLaunch
        {
            get
            {
                Double3 launch = velocity.AsTyped() + launchVelocityChange.AsTyped();
                Double3 push = launchImpulse.AsTyped() + launchForce.AsTyped() * GameStep;
                if (IsDynamic) launch += push / mass.AsTyped();
                Vector3 free = Unfrozen(Vector3.one);
                return new Double3(launch.x * free.x, launch.y * free.y, launch.z * free.z);
            }
        }

        public Vector3 InPlane(Vector3 v) => planar ? new Vector3(v.x, v.y, 0) : v;

        /// <summary>Without what points along an axis that it can't move on.</summary>
        public Vector3 Unfrozen(Vector3 v) => Vector3.Scale(InPlane(v), freeAxes);

        /// <summary>The share of the launch speed after the button was held for so long.</summary>
        public double ChargeAfter(double seconds)
        {
            if (!(seconds < chargeTime)) return 1;
            double held = Math.Max(0, seconds) / chargeTime;
            if (chargeCurve.Length < 2) return Scalar.Mix(0.25, 1, held);
            double place = held * (chargeCurve.Length - 1);
            int index = Math.Min((int)place, chargeCurve.Length - 2);
            return Scalar.Mix(chargeCurve[index], chargeCurve[index + 1], place - index);
        }

        public Ballistics ToBallistics(bool is2D, float step, Vector3 windNow)
        {
            if (!IsDynamic) return new Ballistics { is2D = is2D, timestep = step, mass = 1 };
            Double3 force = constantForce.AsTyped() +
                            windNow.AsTyped() * (mass.AsTyped() * windResponse.AsTyped());
            var body = new Ballistics
            {
                is2D = is2D, timestep = step, gravity = Unfrozen(gravity).ToFloat3(),
                gravityScale = gravityScale, mass = mass, damping = linearDamping,
                force = Unfrozen(force.ToVector3()).ToFloat3(), motion = motion,
                spin = Spin.AsTyped() * Scalar.Radians(1), spinDamping = angularDamping
            };
            // Box2D allows a whole turn in a step.
            float spinLimit = maxAngularSpeed >= 0 ? maxAngularSpeed : UsualSpinLimit;
            if (!IsMovedByScript) body.maxSpin = is2D ? 2 * Math.PI / step : spinLimit;
            if (maxSpeed > 0 || air.Acts || motor.Acts) body.script = ToScriptForces(step);
            if (is2D) body.gravity.z = body.force.z = body.script.airVelocity.z = 0;
            return body;
        }

        internal Vector3 SpinAfter(Attitude turn)
        {
            Vector3 spin = (turn * angularVelocity.ToDouble3()).ToVector3();
            return Vector3.Scale(planar ? new Vector3(0, 0, spin.z) : spin, freeSpinAxes);
        }

        /// <summary>A kinematic body takes no impulse and no force.</summary>
        internal Kick KickAfter(Attitude turn) => new Kick
        {
            velocityChange = Turned(launchVelocityChange, turn),
            impulse = Turned(IsDynamic ? launchImpulse : Vector3.zero, turn),
            force = Turned(IsDynamic ? launchForce : Vector3.zero, turn)
        };

        /// <summary>
        /// Before its kick. Spread and charge go into this, and leave the kick alone.
        /// </summary>
        internal Vector3 VelocityFrom(Muzzle muzzle)
        {
            Double3 forward = WholeLaunch;
            Double3 launch = muzzle.scatters ? Scattered(forward, muzzle.serial) : forward;
            launch *= ChargeAfter(muzzle.heldFor ?? chargeTime);
            Double3 own = velocity.AsTyped() + (launch - forward);
            return Unfrozen((muzzle.turn * own + muzzle.velocity).ToVector3());
        }

        internal override void Take(LinkValues values, LinkValues world)
        {
            base.Take(values, world);
            world.Read("gravity", ref gravity);
            world.Read("wind", ref wind);
            world.Read("air.velocity", ref airVelocity);
            world.Read("air.density", ref airDensity);
            world.Read("air.speedOfSound", ref speedOfSound);
            world.Read("maxAngularSpeed", ref maxAngularSpeed);
            TakeLaunch(values);
            TakeBody(values);
            TakeContacts(values);
        }

        Float3 Turned(Vector3 v, Attitude turn) =>
            Unfrozen((turn * v.ToDouble3()).ToVector3()).ToFloat3();

        Double3 Scattered(Double3 forward, int serial)
        {
            ulong place = unchecked(Dice.Bits(burstSeed) + 3 * (ulong)serial);
            double heading = forward.Flat.Length > 0 ? forward.Heading : 90;
            Double3 side = planar ? Double3.Forward
                : new Double3(Scalar.CosDegrees(heading), 0, -Scalar.SinDegrees(heading));
            double deviation = Scalar.Radians(spreadAngle.AsTyped());
            double pitch = deviation * Dice.Normal(place);
            double yaw = planar ? 0 : deviation * Dice.Normal(unchecked(place + 1));
            double speed = 1 + spreadSpeed.AsTyped() * Dice.Normal(unchecked(place + 2));
            Double3 raised =
                forward * Math.Cos(pitch) + Double3.Cross(forward, side) * Math.Sin(pitch);
            return (raised * Math.Cos(yaw) + side * forward.Length * Math.Sin(yaw)) *
                   Math.Max(0, speed);
        }

        ScriptForces ToScriptForces(float step)
        {
            float kept = Math.Max(0, (float)(1 - (float)(linearDamping * step)));
            double designedStep = step == (float)timestep ? timestep : step;
            return new ScriptForces
            {
                act = true, maxSpeed = maxSpeed, airVelocity = InPlane(airVelocity).ToFloat3(),
                dragScale = (float)air.DragScale(airDensity, radius.AsTyped(), mass.AsTyped()),
                table = air.Table,
                tableStepsPerSpeed = (float)(DragTable.StepsPerMach / speedOfSound),
                // Drag may stop a body in one step, but never turns it round.
                maxResistance = (float)(0.999999 * mass.AsTyped() / designedStep * kept),
                liftScale = (float)air.LiftScale(airDensity, radius.AsTyped()),
                thrust = motor.thrust, ignitionStep = Scalar.StepsIn(motor.delay, step),
                burnoutStep = Scalar.StepsIn(motor.delay + motor.burnTime, step),
                freeAxes = Unfrozen(Vector3.one).ToFloat3()
            };
        }

        void TakeLaunch(LinkValues values)
        {
            Vector3 centre = Vector3.zero;
            values.ReadTurned("centreOfMass", ref centre);
            position += centre;
            pivot = centre * -1;
            values.ReadTurned("angularVelocity", ref angularVelocity);
            values.ReadTurned("launch.velocityChange", ref launchVelocityChange);
            values.ReadTurned("launch.impulse", ref launchImpulse);
            values.ReadTurned("launch.force", ref launchForce);
            values.ReadChoice("role", ref role);
            values.Read("burst.count", ref burstCount);
            values.Read("burst.interval", ref burstInterval);
            values.Read("burst.seed", ref burstSeed);
            values.Read("spread.angle", ref spreadAngle);
            values.Read("spread.speed", ref spreadSpeed);
            values.Read("charge.time", ref chargeTime);
            values.Read("charge.curve", ref chargeCurve);
        }

        void TakeBody(LinkValues values)
        {
            values.ReadChoice("type", ref bodyType);
            values.Read("mass", ref mass);
            values.Read("linearDamping", ref linearDamping);
            values.Read("angularDamping", ref angularDamping);
            values.Read("gravityScale", ref gravityScale);
            values.Read("constantForce", ref constantForce);
            values.Read("windResponse", ref windResponse);
            values.Read("canSleep", ref canSleep);
            values.Read("faceVelocity", ref facesVelocity);
            values.ReadChoice("motion", ref motion);
            values.Read("maxSpeed", ref maxSpeed);
            values.ReadChoice("air.model", ref air.model);
            values.Read("air.dragCoefficient", ref air.dragCoefficient);
            values.Read("air.area", ref air.area);
            values.Read("air.ballisticCoefficient", ref air.ballisticCoefficient);
            values.Read("air.magnus", ref air.magnus);
            values.Read("motor.thrust", ref motor.thrust);
            values.Read("motor.delay", ref motor.delay);
            values.Read("motor.burnTime", ref motor.burnTime);

            List<object> frozen = values.List("constraints");
            if (frozen == null) return;
            Func<string, float> free = axis => IsDynamic && frozen.Contains(axis) ? 0 : 1;
            freeAxes = new Vector3(free("x"), free("y"), free("z"));
            freeSpinAxes = new Vector3(free("rotationX"), free("rotationY"), free("rotationZ"));
            if (IsDynamic && values.Flag("freezeRotation") == true) freeSpinAxes = Vector3.zero;
        }

        void TakeContacts(LinkValues values)
        {
            values.Read("radius", ref radius);
            colliders = values.Parts("colliders")?.ConvertAll(PartFrom).ToArray() ?? colliders;
            isBall = colliders.Length == 1 && colliders[0].shape == PartShape.Sphere;
            if (isBall) radius = colliders[0].radius;
            values.Read("restitution", ref restitution);
            values.Read("friction", ref friction);
            values.ReadChoice("restitutionCombine", ref restitutionCombine);
            values.ReadChoice("frictionCombine", ref frictionCombine);
            bool? isContinuous = values.Flag("continuous");
            detection = !isContinuous.HasValue ? Detection.AsPrefab
                : isContinuous.Value ? Detection.Continuous : Detection.Discrete;
            values.Read("fullKinematicContacts", ref fullKinematicContacts);
            values.Read("ignoresBodies", ref ignoresBodies);
            values.Read("layer", ref layer);
            uint included = (uint)includeLayers.value, allowed = (uint)~excludeLayers.value;
            values.Read("includeLayers", ref included);
            values.Read("collisionMask", ref allowed);
            includeLayers = (int)included;
            excludeLayers = (int)~allowed;
            values.Read("end.atFirstHit", ref endsAtFirstHit);
            values.Read("end.fuse", ref fuse);
            values.Read("end.blastRadius", ref blastRadius);
            values.Read("damage.amount", ref damageAmount);
            values.Read("damage.innerRadius", ref damageInnerRadius);
            values.Read("damage.falloff", ref damageFalloff);
        }

        static BodyPart PartFrom(LinkValues values)
        {
            var part = new BodyPart();
            values.ReadChoice("shape", ref part.shape);
            values.Read("position", ref part.position);
            values.Read("orientation", ref part.orientation);
            values.Read("radius", ref part.radius);
            values.Read("height", ref part.height);
            values.Read("size", ref part.size);
            values.Read("points", ref part.points);
            return part;
        }
    }
}
