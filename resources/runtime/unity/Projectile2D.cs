using UnityEngine;

namespace Arcwright
{
    /// <summary>Flies a Rigidbody2D as its design does, whatever the project's gravity.</summary>
    [RequireComponent(typeof(Rigidbody2D), typeof(CircleCollider2D))]
    public sealed class Projectile2D : ProjectileBase
    {
        Rigidbody2D body;
        CircleCollider2D disc;

        protected override bool Is2D => true;
        protected override Vector3 BodyVelocity => body.GetVelocity();

        void Awake()
        {
            body = GetComponent<Rigidbody2D>();
            disc = GetComponent<CircleCollider2D>();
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
            disc.radius = design.radius / Trajectory2D.ScaleOf(transform);
            if (design.material2D != null) disc.sharedMaterial = design.material2D;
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
            disc.enabled = true;
            if (design.IsDynamic) body.bodyType = RigidbodyType2D.Dynamic;
            body.SetVelocity(velocity);
            body.angularVelocity = design.angularVelocity.z;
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

        protected override void Retire()
        {
            Hold();
            disc.enabled = false;
        }

        protected override void PassThrough(ProjectileBase other) =>
            Physics2D.IgnoreCollision(disc, ((Projectile2D)other).disc, true);

        void Hold()
        {
            body.bodyType = RigidbodyType2D.Kinematic;
            body.SetVelocity(Vector2.zero);
            body.angularVelocity = 0;
        }
    }
}
