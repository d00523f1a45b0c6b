using System;
using UnityEngine;
using UnityEngine.Events;

namespace Arcwright
{
    /// <summary>Flies a Rigidbody2D as its design does, whatever the project's gravity.</summary>
    [RequireComponent(typeof(Rigidbody2D))]
    public sealed class Projectile2D : ProjectileBase
    {
        [Tooltip("Its script's sweep hit this. With script motion, there are no collisions.")]
        public UnityEvent<RaycastHit2D> struck = new UnityEvent<RaycastHit2D>();

        DiscCast disc;
        Rigidbody2D body;
        Collider2D[] colliders;
        bool hasOwnCollider;

        protected override bool Is2D => true;

        protected override Vector3 BodySpin =>
            new Vector3(0, 0, body.angularVelocity * Mathf.Deg2Rad);

        protected override Vector3 BodyVelocity
        {
            get => body.GetVelocity();
            set => body.SetVelocity(value);
        }

        void Awake()
        {
            body = GetComponent<Rigidbody2D>();
            Collider2D[] own = Array.FindAll(
                GetComponentsInChildren<Collider2D>(),
                each => each.GetComponentInParent<Rigidbody2D>() == body);
            colliders = ChooseColliders(own, each => !each.isTrigger, each => each.enabled);
            hasOwnCollider = colliders.Length > 0;
            if (!hasOwnCollider)
                colliders = new Collider2D[] { gameObject.AddComponent<CircleCollider2D>() };
            Hold();
        }

        void OnCollisionEnter2D(Collision2D collision)
        {
            if (collision.contactCount == 0) return;
            ContactPoint2D contact = collision.GetContact(0);
            Hit(contact.point, contact.normal);
        }

        // A preset is copied only once, in the editor, so it would miss a later export.
        protected override void CopyDesign()
        {
            body.useAutoMass = false;
            body.mass = design.mass;
            body.SetDamping(design.linearDamping, design.angularDamping);
            body.gravityScale = design.gravityScale;
            body.useFullKinematicContacts = design.fullKinematicContacts;
            if (colliders.Length == 1 && colliders[0] is CircleCollider2D circle &&
                (design.isBall || !hasOwnCollider))
                circle.radius = design.radius / Trajectory2D.ScaleOf(circle.transform);
            var designed = colliders[0].sharedMaterial; // a part with another one keeps it
            foreach (Collider2D each in colliders)
            {
                if (design.material2D != null && each.sharedMaterial == designed)
                    each.sharedMaterial = design.material2D;
                if (design.IsMovedByScript) each.isTrigger = true;
            }
            if (design.bodyType == ProjectileDesign.BodyType.Static)
                body.bodyType = RigidbodyType2D.Static;
        }

        // Its depth is the game's, for sorting.
        protected override void MoveTo(Vector3 position)
        {
            transform.position = new Vector3(position.x, position.y, transform.position.z);
            body.position = position;
        }

        protected override void Release(Vector3 velocity)
        {
            foreach (Collider2D each in colliders) each.enabled = true;
            body.simulated = true;
            if (design.IsMovedByScript)
            {
                if (disc == null) disc = new DiscCast();
                int layer = colliders[0].gameObject.layer;
                disc.Prepare(body, this, Physics2D.GetLayerCollisionMask(layer));
                return;
            }
            if (design.IsDynamic) body.bodyType = RigidbodyType2D.Dynamic;
            body.SetVelocity(velocity);
            body.angularVelocity = design.Spin.z;
        }

        // Box2D moves a kinematic body by its velocity.
        protected override void Drive(Kick kick)
        {
            if (kick.velocityChange.LengthSquared > 0)
                body.SetVelocity(body.GetVelocity() + kick.velocityChange.ToVector2());
            if (!design.IsDynamic) return;

            Ballistics flight = Ballistics;
            Float3 missingWeight = (flight.gravity - Physics2D.gravity.ToFloat3()) *
                                   (flight.gravityScale * flight.mass);
            Float3 force = flight.force + kick.force + missingWeight;
            // Any force wakes a body, so leave one that has none free to sleep.
            if (force.LengthSquared > 0) body.AddForce(force.ToVector2(), ForceMode2D.Force);
            if (kick.impulse.LengthSquared > 0)
                body.AddForce(kick.impulse.ToVector2(), ForceMode2D.Impulse);
        }

        protected override bool Sweep(Float3 from, Float3 to, out float share, out Vector3 normal)
        {
            bool hits = disc.Cast(from, to, out share);
            normal = disc.nearest.normal;
            return hits;
        }

        protected override void Glide(Vector3 position, Vector3 turn)
        {
            body.MovePosition(position);
            body.MoveRotation(body.rotation + turn.z);
        }

        protected override void ReportStrike() => struck.Invoke(disc.nearest);

        protected override void Retire()
        {
            Hold();
            foreach (Collider2D each in colliders) each.enabled = false;
        }

        protected override void PassThrough(ProjectileBase other)
        {
            foreach (Collider2D mine in colliders)
            {
                foreach (Collider2D theirs in ((Projectile2D)other).colliders)
                    Physics2D.IgnoreCollision(mine, theirs, true);
            }
        }

        void Hold()
        {
            body.bodyType = RigidbodyType2D.Kinematic;
            body.SetVelocity(Vector2.zero);
            body.angularVelocity = 0;
        }
    }
}
