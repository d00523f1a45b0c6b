namespace Arcwright
{
    using System.Collections.Generic;
    using UnityEngine;
    using UnityEngine.Events;

    /// <summary>Flies a Rigidbody2D as its design does, whatever the project's gravity.</summary>
    [RequireComponent(typeof(Rigidbody2D))]
    public sealed class Projectile2D : ProjectileBase
    {
        [Tooltip("Its script's sweep hit this. With script motion, there are no collisions.")]
        public UnityEvent<RaycastHit2D> struck = new UnityEvent<RaycastHit2D>();

        Rigidbody2D body;
        RigidbodyConstraints2D constraints; // the prefab's own

        internal override PhysicsModule Engine => PhysicsModule2D.Instance;

        internal override Vector3 BodyVelocity
        {
            get => body.GetVelocity();
            set => body.SetVelocity(value);
        }

        internal override Vector3 BodySpin
        {
            get => new Vector3(0, 0, body.angularVelocity);
            set => body.angularVelocity = value.z;
        }

        protected override void Awake()
        {
            body = GetComponent<Rigidbody2D>();
            constraints = body.constraints;
            base.Awake();
        }

        void OnCollisionEnter2D(Collision2D collision)
        {
            if (collision.contactCount == 0) return;
            ContactPoint2D contact = collision.GetContact(0);
            Collide(collision.collider, contact.point, contact.normal);
        }

        internal override void CopyDesign(ProjectileDesign from, List<Component> solids)
        {
            body.useAutoMass = false;
            body.mass = from.mass;
            body.SetDamping(from.linearDamping);
            body.SetSpinDamping(from.angularDamping);
            body.gravityScale = from.gravityScale;
            body.useFullKinematicContacts = from.fullKinematicContacts;
            body.sleepMode =
                from.canSleep ? RigidbodySleepMode2D.StartAwake : RigidbodySleepMode2D.NeverSleep;
            if (from.detection != ProjectileDesign.Detection.AsPrefab)
            {
                body.collisionDetectionMode = from.detection == ProjectileDesign.Detection.Discrete
                    ? CollisionDetectionMode2D.Discrete
                    : CollisionDetectionMode2D.Continuous;
            }
            body.constraints =
                (from.IsLinked ? 0 : constraints) |
                (from.freeAxes.x == 0 ? RigidbodyConstraints2D.FreezePositionX : 0) |
                (from.freeAxes.y == 0 ? RigidbodyConstraints2D.FreezePositionY : 0) |
                (from.freeSpinAxes.z == 0 ? RigidbodyConstraints2D.FreezeRotation : 0);
#if UNITY_2022_2_OR_NEWER
            if (from.IsLinked)
            {
                body.includeLayers = from.includeLayers;
                body.excludeLayers = from.excludeLayers;
            }
#endif
            var surface =
                (from.IsLinked ? LinkedSurfaceOf(from) : from.material2D) as PhysicsMaterial2D;
            PhysicsMaterial2D designed = ((Collider2D)solids[0]).sharedMaterial;
            foreach (Collider2D each in solids)
            {
                if (surface != null && each.sharedMaterial == designed)
                    each.sharedMaterial = surface;
            }
            if (from.bodyType == ProjectileDesign.BodyType.Static)
                body.bodyType = RigidbodyType2D.Static;
        }

        internal override Component AddCollider(GameObject holder, BodyPart part)
        {
            switch (part.shape)
            {
                case PartShape.Box:
                    BoxCollider2D box = holder.AddComponent<BoxCollider2D>();
                    box.size = part.size;
                    return box;
                case PartShape.Capsule:
                    CapsuleCollider2D capsule = holder.AddComponent<CapsuleCollider2D>();
                    capsule.size = new Vector2(2 * part.radius, part.height);
                    return capsule;
                case PartShape.Hull:
                    PolygonCollider2D polygon = holder.AddComponent<PolygonCollider2D>();
                    polygon.points = part.Outline;
                    return polygon;
                default:
                    CircleCollider2D disc = holder.AddComponent<CircleCollider2D>();
                    disc.radius = part.radius;
                    return disc;
            }
        }

        internal override bool TryResizeBall(Component collider, float radius)
        {
            var disc = collider as CircleCollider2D;
            if (disc != null) disc.radius = radius / Trajectory2D.ScaleOf(disc.transform);
            return disc != null;
        }

        internal override ShapeCast NewCast() => new ShapeCast2D();
        internal override void ReportStrike(ShapeCast cast) =>
            struck.Invoke(((ShapeCast2D)cast).hit);

        internal override void Release(ProjectileDesign from)
        {
            body.simulated = true;
            if (from.IsDynamic && !from.IsMovedByScript) body.bodyType = RigidbodyType2D.Dynamic;
        }

        // Box2D moves a kinematic body by its velocity.
        internal override void Drive(Ballistics free, Kick push)
        {
            if (push.velocityChange.LengthSquared > 0)
                body.SetVelocity(body.GetVelocity() + push.velocityChange.ToVector2());
            if (body.bodyType != RigidbodyType2D.Dynamic) return;

            Float3 missingWeight =
                (free.gravity - Physics2D.gravity.ToFloat3()) * (free.gravityScale * free.mass);
            Float3 force = free.force + push.force + missingWeight;
            // Any force wakes a body, so leave one that has none free to sleep.
            if (force.LengthSquared > 0) body.AddForce(force.ToVector2(), ForceMode2D.Force);
            if (push.impulse.LengthSquared > 0)
                body.AddForce(push.impulse.ToVector2(), ForceMode2D.Impulse);
        }

        // The exported material is an asset too, so the link's values go into a copy.
        static UnityEngine.Object LinkedSurfaceOf(ProjectileDesign from)
        {
            if (from.linkedMaterial != null) return from.linkedMaterial;
            PhysicsMaterial2D surface =
                from.material2D is PhysicsMaterial2D own ? Instantiate(own)
                                                         : new PhysicsMaterial2D();
            surface.friction = from.friction;
            surface.bounciness = from.restitution;
            return from.linkedMaterial = surface;
        }
    }
}
