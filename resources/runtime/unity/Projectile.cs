using System;
using UnityEngine;
using UnityEngine.Events;

namespace Arcwright
{
    /// <summary>Flies a Rigidbody as its design does, whatever the project's gravity.</summary>
    [RequireComponent(typeof(Rigidbody))]
    public sealed class Projectile : ProjectileBase
    {
        [Tooltip("Its script's sweep hit this. With script motion, there are no collisions.")]
        public UnityEvent<RaycastHit> struck = new UnityEvent<RaycastHit>();

        BallCast ball;
        Rigidbody body;
        Collider[] colliders;
        bool hasOwnCollider;
        CollisionDetectionMode detection;
        Float3 kinematicVelocity;

        protected override bool Is2D => false;
        protected override Vector3 BodySpin => body.angularVelocity;

        protected override Vector3 BodyVelocity
        {
            get => design.IsDynamic ? body.GetVelocity() : kinematicVelocity.ToVector3();
            set => body.SetVelocity(value);
        }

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
            if (colliders.Length == 1 && colliders[0] is SphereCollider sphere &&
                (design.isBall || !hasOwnCollider))
                sphere.radius = design.radius / Trajectory.ScaleOf(sphere.transform);
            var designed = colliders[0].sharedMaterial; // a part with another one keeps it
            foreach (Collider each in colliders)
            {
                if (design.material != null && each.sharedMaterial == designed)
                    each.sharedMaterial = design.material;
                if (design.IsMovedByScript) each.isTrigger = true;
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
            if (design.IsMovedByScript) PrepareSweep();
            if (!design.IsDynamic || design.IsMovedByScript) return;
            body.isKinematic = false;
            body.collisionDetectionMode = detection;
            body.SetVelocity(velocity);
            body.angularVelocity = design.Spin * Mathf.Deg2Rad;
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
            Glide(position.ToVector3(), design.Spin * flight.timestep);
        }

        protected override bool Sweep(Float3 from, Float3 to, out float share, out Vector3 normal)
        {
            bool hits = ball.Cast(from, to, out share);
            normal = ball.nearest.normal;
            return hits;
        }

        protected override void Glide(Vector3 position, Vector3 turn)
        {
            body.MovePosition(position);
            Quaternion turned = Quaternion.AngleAxis(turn.magnitude, turn) * body.rotation;
            body.MoveRotation(turned.normalized);
        }

        protected override void ReportStrike() => struck.Invoke(ball.nearest);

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

        // It hits what its layer collides with.
        void PrepareSweep()
        {
            int layerMask = 0;
            for (int layer = 0; layer < 32; layer++)
            {
                if (!Physics.GetIgnoreLayerCollision(colliders[0].gameObject.layer, layer))
                    layerMask |= 1 << layer;
            }
            if (ball == null) ball = new BallCast();
            ball.Prepare(body, this, layerMask);
        }

        void Hold()
        {
            // Some versions refuse swept collision detection on a kinematic body.
            body.collisionDetectionMode = CollisionDetectionMode.Discrete;
            body.isKinematic = true;
        }
    }
}
