namespace Arcwright
{
    using System.Collections.Generic;
    using UnityEngine;
    using UnityEngine.Events;
#if UNITY_6000_0_OR_NEWER
    using Surface = UnityEngine.PhysicsMaterial;
    using SurfaceCombine = UnityEngine.PhysicsMaterialCombine;
#else
    using Surface = UnityEngine.PhysicMaterial;
    using SurfaceCombine = UnityEngine.PhysicMaterialCombine;
#endif

    /// <summary>Flies a Rigidbody as its design does, whatever the project's gravity.</summary>
    [RequireComponent(typeof(Rigidbody))]
    public sealed class Projectile : ProjectileBase
    {
        [Tooltip("Its script's sweep hit this. With script motion, there are no collisions.")]
        public UnityEvent<RaycastHit> struck = new UnityEvent<RaycastHit>();

        Rigidbody body;

        // The prefab's own.
        CollisionDetectionMode detection;
        RigidbodyConstraints constraints;
        float sleepThreshold;

        internal override PhysicsModule Engine => PhysicsModule3D.Instance;
        internal override double? SpinLimit => GetComponent<Rigidbody>().maxAngularVelocity;

        internal override Vector3 BodyVelocity
        {
            get => body.GetVelocity();
            set => body.SetVelocity(value);
        }

        internal override Vector3 BodySpin
        {
            get => body.angularVelocity * Mathf.Rad2Deg;
            set => body.angularVelocity = value * Mathf.Deg2Rad;
        }

        protected override void Awake()
        {
            body = GetComponent<Rigidbody>();
            detection = body.collisionDetectionMode;
            constraints = body.constraints;
            sleepThreshold = body.sleepThreshold;
            base.Awake();
        }

        void OnCollisionEnter(Collision collision)
        {
            if (collision.contactCount == 0) return;
            ContactPoint contact = collision.GetContact(0);
            Collide(collision.collider, contact.point, contact.normal);
        }

        internal override void CopyDesign(ProjectileDesign from, List<Component> solids)
        {
            body.mass = from.mass;
            body.SetDamping(from.linearDamping);
            body.SetSpinDamping(from.angularDamping);
            body.useGravity = true;
            body.sleepThreshold = from.canSleep ? sleepThreshold : 0;
            if (from.maxAngularSpeed >= 0) body.maxAngularVelocity = from.maxAngularSpeed;
            int frozen = FrozenBits(from.Unfrozen(Vector3.one)) << 1 |
                         FrozenBits(from.freeSpinAxes) << 4;
            if (from.planar) frozen |= 16 | 32; // turning about x and y
            body.constraints = (RigidbodyConstraints)frozen | (from.IsLinked ? 0 : constraints);
#if UNITY_2022_2_OR_NEWER
            if (from.IsLinked)
            {
                body.includeLayers = from.includeLayers;
                body.excludeLayers = from.excludeLayers;
            }
#endif
            Surface surface = from.IsLinked ? LinkedSurfaceOf(from) : from.material as Surface;
            Surface designed = ((Collider)solids[0]).sharedMaterial; // a part with another keeps it
            foreach (Collider each in solids)
            {
                if (surface != null && each.sharedMaterial == designed)
                    each.sharedMaterial = surface;
            }
        }

        internal override Component AddCollider(GameObject holder, BodyPart part)
        {
            switch (part.shape)
            {
                case PartShape.Box:
                    BoxCollider box = holder.AddComponent<BoxCollider>();
                    box.size = part.size;
                    return box;
                case PartShape.Capsule:
                    CapsuleCollider capsule = holder.AddComponent<CapsuleCollider>();
                    capsule.radius = part.radius;
                    capsule.height = part.height;
                    return capsule;
                case PartShape.Hull:
                    MeshCollider hull = holder.AddComponent<MeshCollider>();
                    hull.convex = true;
                    hull.sharedMesh = part.HullMesh;
                    return hull;
                default:
                    SphereCollider ball = holder.AddComponent<SphereCollider>();
                    ball.radius = part.radius;
                    return ball;
            }
        }

        internal override bool TryResizeBall(Component collider, float radius)
        {
            var ball = collider as SphereCollider;
            if (ball != null) ball.radius = radius / Trajectory.ScaleOf(ball.transform);
            return ball != null;
        }

        internal override ShapeCast NewCast() => new ShapeCast3D();
        internal override void ReportStrike(ShapeCast cast) =>
            struck.Invoke(((ShapeCast3D)cast).hit);

        internal override void Release(ProjectileDesign from)
        {
            if (!from.IsDynamic || from.IsMovedByScript) return;
            body.isKinematic = false;
            bool isSwept = detection != CollisionDetectionMode.Discrete;
            bool staysSo = from.detection == ProjectileDesign.Detection.AsPrefab ||
                           isSwept == (from.detection == ProjectileDesign.Detection.Continuous);
            body.collisionDetectionMode = staysSo ? detection
                : isSwept ? CollisionDetectionMode.Discrete : CollisionDetectionMode.Continuous;
        }

        internal override void Drive(Ballistics free, Kick push)
        {
            Vector3 gravity = (free.gravity * free.gravityScale).ToVector3();
            Push(push.velocityChange.ToVector3(), ForceMode.VelocityChange);
            Push(push.impulse.ToVector3(), ForceMode.Impulse);
            Push((free.force + push.force).ToVector3(), ForceMode.Force);
            Push(gravity - Physics.gravity, ForceMode.Acceleration);
        }

        // Any force wakes a body, so leave one that has none free to sleep.
        void Push(Vector3 amount, ForceMode mode)
        {
            if (amount.sqrMagnitude > 0) body.AddForce(amount, mode);
        }

        static int FrozenBits(Vector3 free) =>
            (free.x == 0 ? 1 : 0) | (free.y == 0 ? 2 : 0) | (free.z == 0 ? 4 : 0);

        // The exported material is an asset too, so the link's values go into a copy.
        static Surface LinkedSurfaceOf(ProjectileDesign from)
        {
            if (from.linkedMaterial != null) return (Surface)from.linkedMaterial;
            Surface surface = from.material is Surface own ? Instantiate(own) : new Surface();
            if (surface.dynamicFriction != from.friction)
                surface.dynamicFriction = surface.staticFriction = from.friction;
            surface.bounciness = from.restitution;
            surface.bounceCombine = CombineOf(from.restitutionCombine);
            surface.frictionCombine = CombineOf(from.frictionCombine);
            from.linkedMaterial = surface;
            return surface;
        }

        static SurfaceCombine CombineOf(ProjectileDesign.Combine mode) =>
            mode == ProjectileDesign.Combine.Minimum ? SurfaceCombine.Minimum
            : mode == ProjectileDesign.Combine.Multiply ? SurfaceCombine.Multiply
            : mode == ProjectileDesign.Combine.Maximum ? SurfaceCombine.Maximum
            : SurfaceCombine.Average;
    }
}
