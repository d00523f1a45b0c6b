// A stand-in for Unity's 3D physics: PhysX's free step, queries, and contacts with no response.
// It has only the names of the Unity generation that is defined, so a stale one won't compile.
using System;
using System.Collections.Generic;
using Arcwright;

namespace UnityEngine
{
    public enum ForceMode { Force = 0, Impulse = 1, VelocityChange = 2, Acceleration = 5 }
    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }
    public enum CollisionDetectionMode { Discrete, Continuous }
    public enum RigidbodyConstraints
    {
        None = 0, FreezePositionZ = 8, FreezeRotationX = 16, FreezeRotationY = 32
    }

#if UNITY_6000_0_OR_NEWER
    public class PhysicsMaterial : Object { }
#else
    public class PhysicMaterial : Object { }
#endif

    public class Rigidbody : Component
    {
        Vector3 moving, velocityChange, acceleration;
        float damping, spinDamping = 0.05f;
        Vector3? targetPosition;
        Quaternion? targetRotation;

#if UNITY_6000_0_OR_NEWER
        public Vector3 linearVelocity { get => moving; set => SetMoving(value); }
        public float linearDamping { get => damping; set => damping = value; }
        public float angularDamping { get => spinDamping; set => spinDamping = value; }
#else
        public Vector3 velocity { get => moving; set => SetMoving(value); }
        public float drag { get => damping; set => damping = value; }
        public float angularDrag { get => spinDamping; set => spinDamping = value; }
#endif
        public Vector3 angularVelocity { get; set; }
        public float maxAngularVelocity { get; set; } = 7;
        public float mass { get; set; } = 1;
        public bool useGravity { get; set; } = true;
        public bool isKinematic { get; set; }
        public RigidbodyConstraints constraints { get; set; }
        public CollisionDetectionMode collisionDetectionMode { get; set; }
        public Vector3 position { get => transform.position; set => transform.position = value; }
        public Quaternion rotation { get => transform.rotation; set => transform.rotation = value; }

        public void MovePosition(Vector3 position) => targetPosition = position;
        public void MoveRotation(Quaternion rotation) => targetRotation = rotation;

        public void AddForce(Vector3 force, ForceMode mode)
        {
            if (mode == ForceMode.Force || mode == ForceMode.Impulse) force *= 1 / mass;
            if (mode == ForceMode.Force || mode == ForceMode.Acceleration) acceleration += force;
            else velocityChange += force;
        }

        internal void Step()
        {
            float dt = Time.fixedDeltaTime;
            position = targetPosition ?? position;
            rotation = targetRotation ?? rotation;
            if (!isKinematic)
            {
                moving += velocityChange + acceleration * dt;
                if (useGravity) moving += Physics.gravity * dt;
                moving *= Math.Max(0, 1 - (float)(damping * dt));
                position += moving * dt;

                Vector3 spin = angularVelocity * Math.Max(0, 1 - spinDamping * dt);
                angularVelocity = spin * Math.Min(1, maxAngularVelocity / spin.magnitude);
                float degrees = angularVelocity.magnitude * dt / Mathf.Deg2Rad;
                rotation = (Quaternion.AngleAxis(degrees, spin) * rotation).normalized;
            }
            velocityChange = acceleration = Vector3.zero;
            targetPosition = null;
            targetRotation = null;
        }

        void SetMoving(Vector3 value)
        {
            if (isKinematic) Debug.LogError("A kinematic body's velocity can't be set.", this);
            moving = value;
        }
    }

    public class Collider : Component
    {
        internal virtual Shape Shape { get; set; }

        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
        public Bounds bounds => Shape.Bounds;
#if UNITY_6000_0_OR_NEWER
        public PhysicsMaterial sharedMaterial { get; set; }
#else
        public PhysicMaterial sharedMaterial { get; set; }
#endif

        public Vector3 ClosestPoint(Vector3 position)
        {
            if (this is MeshCollider mesh && !mesh.convex)
                Debug.LogError("ClosestPoint needs a convex collider.", this);
            return Shape.ClosestPoint(position);
        }

        public bool Raycast(Ray ray, out RaycastHit hitInfo, float maxDistance) =>
            Cast(ray, 0, maxDistance, out hitInfo);

        internal bool Cast(Ray ray, float radius, float maxDistance, out RaycastHit hit)
        {
            bool hits = Shape.Cast(ray.origin, radius, ray.direction, maxDistance, out hit);
            hit.collider = hits ? this : null;
            return hits;
        }

        internal bool IsFound(int layerMask, QueryTriggerInteraction triggers) =>
            enabled && (layerMask >> gameObject.layer & 1) != 0 &&
            !(isTrigger && triggers == QueryTriggerInteraction.Ignore);

        internal void FindContacts(List<Action> messages)
        {
            if (!enabled || isTrigger || !TryGetComponent(out Rigidbody body)) return;
            foreach (Collider other in PlayerLoop.colliders)
            {
                if (other == this || !other.enabled || other.isTrigger) continue;
                if (body.isKinematic && (other.GetComponent<Rigidbody>()?.isKinematic ?? true))
                    continue;
                double gap = other.Shape.Distance(Shape.centre, out Double3 normal);
                if (!PlayerLoop.BeginsToTouch(this, other, gap <= Shape.radius)) continue;
                var collision = new Collision();
                collision.contact.point = (Shape.centre - normal * gap).ToVector3();
                collision.contact.normal = normal.ToVector3();
                messages.Add(() => PlayerLoop.Broadcast(gameObject, "OnCollisionEnter", collision));
            }
        }
    }

    public class BoxCollider : Collider { }
    public class CapsuleCollider : Collider { }

    public class MeshCollider : Collider
    {
        public bool convex { get; set; }
    }

    public class SphereCollider : Collider
    {
        internal override Shape Shape => Shape.Ball(transform.position, radius);

        public float radius { get; set; } = 0.5f;
    }

    public struct RaycastHit
    {
        public Collider collider { get; internal set; }
        public Rigidbody rigidbody => collider?.GetComponent<Rigidbody>();
        public Vector3 point { get; set; }
        public Vector3 normal { get; set; }
        public float distance { get; set; }
    }

    public struct ContactPoint
    {
        public Vector3 point { get; internal set; }
        public Vector3 normal { get; internal set; }
    }

    public class Collision
    {
        internal ContactPoint contact;

        public int contactCount => 1;
        public ContactPoint GetContact(int index) => contact;
    }

    public class Physics
    {
        public const int DefaultRaycastLayers = ~4;

        public static Vector3 gravity { get; set; } = new Vector3(0, -9.81f, 0);

        public static bool GetIgnoreLayerCollision(int layer1, int layer2) => false;

        public static void IgnoreCollision(Collider collider1, Collider collider2, bool ignore) =>
            PlayerLoop.ignored.Add((collider1, collider2));

        public static int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results,
                                          float maxDistance, int layerMask,
                                          QueryTriggerInteraction queryTriggerInteraction) =>
            SphereCastNonAlloc(new Ray(origin, direction), 0, results, maxDistance, layerMask,
                               queryTriggerInteraction);

        public static int SphereCastNonAlloc(Ray ray, float radius, RaycastHit[] results,
                                             float maxDistance, int layerMask,
                                             QueryTriggerInteraction queryTriggerInteraction)
        {
            int count = 0;
            foreach (Collider collider in PlayerLoop.colliders)
            {
                if (count < results.Length &&
                    collider.IsFound(layerMask, queryTriggerInteraction) &&
                    collider.Cast(ray, radius, maxDistance, out RaycastHit hit))
                    results[count++] = hit;
            }
            return count;
        }

        public static int OverlapSphereNonAlloc(Vector3 position, float radius, Collider[] results,
                                                int layerMask,
                                                QueryTriggerInteraction queryTriggerInteraction)
        {
            int count = 0;
            foreach (Collider collider in PlayerLoop.colliders)
            {
                if (count < results.Length &&
                    collider.IsFound(layerMask, queryTriggerInteraction) &&
                    collider.Shape.Distance(position.ToDouble3(), out Double3 _) <= radius)
                    results[count++] = collider;
            }
            return count;
        }
    }
}
