using System;
using UnityEngine;

namespace Arcwright
{
    /// <summary>Flies a Rigidbody as its design does, whatever the project's gravity.</summary>
    [RequireComponent(typeof(Rigidbody))]
    public sealed class Projectile : ProjectileBase
    {
        Rigidbody body;
        Collider[] colliders;
        bool hasOwnCollider;
        CollisionDetectionMode detection;
        Float3 kinematicVelocity;

        protected override bool Is2D => false;

        protected override Vector3 BodyVelocity =>
            design.IsDynamic ? body.GetVelocity() : kinematicVelocity.ToVector3();

        Vector3 Spin =>
            design.planar ? new Vector3(0, 0, design.angularVelocity.z) : design.angularVelocity;

        void Awake()
        {
            body = GetComponent<Rigidbody>();
            Collider[] own = Array.FindAll(
                GetComponentsInChildren<Collider>(),
                each => each.GetComponentInParent<Rigidbody>() == body);
            colliders = ChooseColliders(own, each => !each.isTrigger, each => each.enabled);
            hasOwnCollider = colliders.Length > 0;
            if (!hasOwnCollider)
                colliders = new Collider[] { gameObject.AddComponent<SphereCollider>() };
            detection = body.collisionDetectionMode;
            Hold();
        }

        void OnCollisionEnter(Collision collision)
        {
            if (collision.contactCount == 0) return;
            ContactPoint contact = collision.GetContact(0);
            Hit(contact.point, contact.normal);
        }

        // A preset is copied only once, in the editor, so it would miss a later export.
        protected override void CopyDesign()
        {
            body.mass = design.mass;
            body.SetDamping(design.linearDamping, design.angularDamping);
            body.useGravity = true;
            body.maxAngularVelocity = design.maxAngularSpeed;
            if (design.planar)
            {
                body.constraints |= RigidbodyConstraints.FreezePositionZ |
                                    RigidbodyConstraints.FreezeRotationX |
                                    RigidbodyConstraints.FreezeRotationY;
            }
            if (colliders.Length == 1 && colliders[0] is SphereCollider ball &&
                (design.isBall || !hasOwnCollider))
                ball.radius = design.radius / Trajectory.ScaleOf(ball.transform);
            var designed = colliders[0].sharedMaterial; // a part with another one keeps it
            foreach (Collider each in colliders)
            {
                if (design.material != null && each.sharedMaterial == designed)
                    each.sharedMaterial = design.material;
            }
        }

        protected override void MoveTo(Vector3 position)
        {
            transform.position = position;
            body.position = position;
        }

        protected override void Release(Vector3 velocity)
        {
            foreach (Collider each in colliders) each.enabled = true;
            kinematicVelocity = velocity.ToFloat3();
            if (!design.IsDynamic) return;
            body.isKinematic = false;
            body.collisionDetectionMode = detection;
            body.SetVelocity(velocity);
            body.angularVelocity = Spin * Mathf.Deg2Rad;
        }

        protected override void Drive(Kick kick)
        {
            Ballistics flight = Ballistics;
            if (design.IsDynamic)
            {
                Vector3 gravity = (flight.gravity * flight.gravityScale).ToVector3();
                body.AddForce(kick.velocityChange.ToVector3(), ForceMode.VelocityChange);
                body.AddForce(kick.impulse.ToVector3(), ForceMode.Impulse);
                body.AddForce((flight.force + kick.force).ToVector3(), ForceMode.Force);
                body.AddForce(gravity - Physics.gravity, ForceMode.Acceleration);
                return;
            }
            // PhysX moves a kinematic body only to where it is told.
            Float3 position = body.position.ToFloat3();
            flight.Step(ref position, ref kinematicVelocity, kick);
            body.MovePosition(position.ToVector3());
            Quaternion turn = Quaternion.AngleAxis(Spin.magnitude * flight.timestep, Spin);
            body.MoveRotation((turn * body.rotation).normalized);
        }

        protected override void Retire()
        {
            Hold();
            foreach (Collider each in colliders) each.enabled = false;
        }

        protected override void PassThrough(ProjectileBase other)
        {
            foreach (Collider mine in colliders)
            {
                foreach (Collider theirs in ((Projectile)other).colliders)
                    Physics.IgnoreCollision(mine, theirs, true);
            }
        }

        void Hold()
        {
            // Some versions refuse swept collision detection on a kinematic body.
            body.collisionDetectionMode = CollisionDetectionMode.Discrete;
            body.isKinematic = true;
        }
    }
}
