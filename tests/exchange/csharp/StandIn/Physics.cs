// A stand-in for Unity's 3D physics: PhysX's free step, queries, and contacts with no response.
// It has only the names of the Unity generation that is defined, so a stale one won't compile.
namespace UnityEngine
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using Arcwright;
    using StandIn;
#if UNITY_6000_0_OR_NEWER
    using Combine = PhysicsMaterialCombine;
    using Surface = PhysicsMaterial;
#else
    using Combine = PhysicMaterialCombine;
    using Surface = PhysicMaterial;
#endif

    public enum ForceMode { Force = 0, Impulse = 1, VelocityChange = 2, Acceleration = 5 }
    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }
    public enum CollisionDetectionMode { Discrete, Continuous, ContinuousDynamic }
    [Flags] public enum RigidbodyConstraints { None = 0 }

#if UNITY_6000_0_OR_NEWER
    public enum PhysicsMaterialCombine { Average, Multiply, Minimum, Maximum }

    public class PhysicsMaterial : Object
#else
    public enum PhysicMaterialCombine { Average, Multiply, Minimum, Maximum }

    public class PhysicMaterial : Object
#endif
    {
        public float bounciness { get; set; }
        public float dynamicFriction { get; set; }
        public float staticFriction { get; set; }
        public Combine bounceCombine { get; set; }
        public Combine frictionCombine { get; set; }
    }

    public class Rigidbody : Component, IBody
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
#if UNITY_2022_2_OR_NEWER
        public LayerMask includeLayers { get; set; }
        public LayerMask excludeLayers { get; set; }
#endif
        public Vector3 angularVelocity { get; set; }
        public float maxAngularVelocity { get; set; } = 7;
        public float sleepThreshold { get; set; } = 0.005f;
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

        void IBody.FindContacts(List<Action> messages)
        {
            if (isKinematic) return;
            foreach (var own in GetComponentsInChildren<Collider>().Where(each => each.IsSolid))
            {
                foreach (Collider other in PlayerLoop.colliders.OfType<Collider>())
                {
                    if (!other.IsSolid || other.attachedRigidbody == this ||
                        !PlayerLoop.BeginToTouch(own, other, out Vector3 point, out Vector3 normal))
                        continue;
                    var collision = new Collision { collider = other };
                    collision.contact = new ContactPoint { point = point, normal = normal };
                    messages.Add(() => PlayerLoop.Broadcast(gameObject, "OnCollisionEnter",
                                                            collision));
                }
            }
        }

        void IBody.Step()
        {
            float dt = Time.fixedDeltaTime;
            if (isKinematic) moving = ((targetPosition ?? position) - position) * (1 / dt);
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

    public class Collider : Component, ICollider
    {
        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
        public Bounds bounds => Shape.Bounds;
        public Rigidbody attachedRigidbody => GetComponentInParent<Rigidbody>();
        public Surface sharedMaterial { get; set; }

        Shape ICollider.Shape => Shape;
        double ICollider.Skin => 0;
        internal Shape Shape => ShapeAt(transform.position, transform.rotation);
        internal bool IsSolid => enabled && !isTrigger;

        public Vector3 ClosestPoint(Vector3 position)
        {
            if (this is MeshCollider mesh && !mesh.convex)
                Debug.LogError("ClosestPoint needs a convex collider.", this);
            return Shape.ClosestPoint(position);
        }

        public bool Raycast(Ray ray, out RaycastHit hitInfo, float maxDistance) =>
            IsHitBy(Shape.Ball(ray.origin, 0), ray.direction, maxDistance, out hitInfo);

        internal virtual Shape ShapeAt(Vector3 position, Quaternion rotation) =>
            Shape.Ball(position, 0.5f);

        internal bool IsHitBy(Shape shape, Vector3 direction, float most, out RaycastHit hit)
        {
            bool hits = shape.Cast(Shape, direction, most, out Hit found);
            hit = !hits ? default(RaycastHit) : new RaycastHit
            {
                collider = this, point = found.point, normal = found.normal,
                distance = found.distance
            };
            return hits;
        }

        internal bool IsFound(int layerMask, QueryTriggerInteraction triggers) =>
            enabled && !(isTrigger && triggers == QueryTriggerInteraction.Ignore) &&
            (layerMask >> gameObject.layer & 1) != 0;
    }

    public class CharacterController : Collider { }

    public class BoxCollider : Collider
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; } = Vector3.one;

        internal override Shape ShapeAt(Vector3 position, Quaternion rotation) =>
            Shape.At(position + rotation * center, rotation, size * 0.5f);
    }

    public class SphereCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;

        internal override Shape ShapeAt(Vector3 position, Quaternion rotation) =>
            Shape.Ball(position + rotation * center, radius * transform.lossyScale.x);
    }

    public class CapsuleCollider : Collider
    {
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 1;

        internal override Shape ShapeAt(Vector3 position, Quaternion rotation) =>
            Shape.At(position, rotation, Vector3.up * Math.Max(height / 2 - radius, 0), radius);
    }

    // One that is not convex must be at the origin, with three vertices for each triangle.
    public class MeshCollider : Collider
    {
        Mesh mesh;
        Shape shape;

        public bool convex { get; set; }

        public Mesh sharedMesh
        {
            get => mesh;
            set => shape = Shape.Hull(Vector3.zero, Quaternion.identity, (mesh = value).vertices);
        }

        internal override Shape ShapeAt(Vector3 position, Quaternion rotation)
        {
            Shape placed = Shape.At(position, rotation, Vector3.zero);
            placed.points = shape.points;
            placed.isSheet = !convex;
            return placed;
        }
    }

    public struct RaycastHit
    {
        public Collider collider { get; internal set; }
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

        public Collider collider { get; internal set; }
        public int contactCount => 1;
        public ContactPoint GetContact(int index) => contact;
    }

    public class Physics
    {
        public const int DefaultRaycastLayers = ~4;

        public static Vector3 gravity { get; set; } = new Vector3(0, -9.81f, 0);

        public static bool GetIgnoreLayerCollision(int layer1, int layer2) => false;

        public static void IgnoreCollision(Collider collider1, Collider collider2, bool ignore) =>
            PlayerLoop.Ignore(collider1, collider2, ignore);

        public static int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results,
                                          float maxDistance, int layerMask,
                                          QueryTriggerInteraction triggers) =>
            Cast(Shape.Ball(origin, 0), direction, results, maxDistance, layerMask, triggers);

        public static int SphereCastNonAlloc(Vector3 origin, float radius, Vector3 direction,
                                             RaycastHit[] results, float maxDistance, int layerMask,
                                             QueryTriggerInteraction triggers) =>
            Cast(Shape.Ball(origin, radius), direction, results, maxDistance, layerMask, triggers);

        public static int BoxCastNonAlloc(Vector3 center, Vector3 halfExtents, Vector3 direction,
                                          RaycastHit[] results, Quaternion orientation,
                                          float maxDistance, int layerMask,
                                          QueryTriggerInteraction triggers) =>
            Cast(Shape.At(center, orientation, halfExtents), direction, results, maxDistance,
                 layerMask, triggers);

        public static int CapsuleCastNonAlloc(Vector3 point1, Vector3 point2, float radius,
                                              Vector3 direction, RaycastHit[] results,
                                              float maxDistance, int layerMask,
                                              QueryTriggerInteraction triggers)
        {
            Shape capsule =
                Shape.Hull(point1, Quaternion.identity, new[] { Vector3.zero, point2 - point1 });
            capsule.radius = radius;
            return Cast(capsule, direction, results, maxDistance, layerMask, triggers);
        }

        public static int OverlapSphereNonAlloc(Vector3 position, float radius, Collider[] results,
                                                int layerMask, QueryTriggerInteraction triggers)
        {
            int count = 0;
            foreach (Component each in PlayerLoop.colliders)
            {
                if (count < results.Length && each is Collider collider &&
                    collider.IsFound(layerMask, triggers) &&
                    Shape.Ball(position, radius).GapTo(collider.Shape, out Double3 _) <= 0)
                    results[count++] = collider;
            }
            return count;
        }

        public static bool ComputePenetration(Collider colliderA, Vector3 positionA,
                                              Quaternion rotationA, Collider colliderB,
                                              Vector3 positionB, Quaternion rotationB,
                                              out Vector3 direction, out float distance)
        {
            distance = -(float)colliderA.ShapeAt(positionA, rotationA)
                .GapTo(colliderB.ShapeAt(positionB, rotationB), out Double3 normal);
            direction = normal.ToVector3();
            return distance > 0 && colliderA.enabled && colliderA.gameObject.isInScene;
        }

        static int Cast(Shape shape, Vector3 direction, RaycastHit[] results, float most,
                        int layerMask, QueryTriggerInteraction triggers)
        {
            int count = 0;
            foreach (Component each in PlayerLoop.colliders)
            {
                if (count < results.Length && each is Collider collider &&
                    collider.IsFound(layerMask, triggers) &&
                    collider.IsHitBy(shape, direction, most, out RaycastHit hit))
                    results[count++] = hit;
            }
            return count;
        }
    }
}

namespace StandIn
{
    /// <summary>Arcwright's endless ground, which Unity lacks.</summary>
    public sealed class PlaneCollider : UnityEngine.BoxCollider
    {
        internal override Shape ShapeAt(UnityEngine.Vector3 position,
                                        UnityEngine.Quaternion rotation)
        {
            Shape plane = base.ShapeAt(position, rotation);
            plane.isPlane = true;
            return plane;
        }
    }
}
