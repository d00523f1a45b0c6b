using UnityEngine;

namespace Arcwright
{
    /// <summary>Flies a Rigidbody as its design does, whatever the project's gravity.</summary>
    [RequireComponent(typeof(Rigidbody), typeof(SphereCollider))]
    public sealed class Projectile : ProjectileBase
    {
        Rigidbody body;
        SphereCollider ball;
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
            ball = GetComponent<SphereCollider>();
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
            ball.radius = design.radius / Trajectory.ScaleOf(transform);
            if (design.material != null) ball.sharedMaterial = design.material;
        }

        protected override void MoveTo(Vector3 position)
        {
            transform.position = position;
            body.position = position;
        }

        protected override void Release(Vector3 velocity)
        {
            ball.enabled = true;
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
            ball.enabled = false;
        }

        protected override void PassThrough(ProjectileBase other) =>
            Physics.IgnoreCollision(ball, ((Projectile)other).ball, true);

        void Hold()
        {
            // Some versions refuse swept collision detection on a kinematic body.
            body.collisionDetectionMode = CollisionDetectionMode.Discrete;
            body.isKinematic = true;
        }
    }
}
