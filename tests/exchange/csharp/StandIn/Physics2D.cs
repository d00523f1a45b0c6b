// A stand-in for Unity's 2D physics: Box2D's free step, casts, and contacts with no response.
// Rigidbody2D has its new names from 6000.0.11 on, and the tests name the version just before.
namespace UnityEngine
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using Arcwright;
    using StandIn;

    public enum ForceMode2D { Force, Impulse }
    public enum RigidbodyType2D { Dynamic, Kinematic, Static }
    public enum RigidbodySleepMode2D { NeverSleep, StartAwake, StartAsleep }
    public enum CollisionDetectionMode2D { Discrete, Continuous }
    public enum CapsuleDirection2D { Vertical, Horizontal }

    [Flags]
    public enum RigidbodyConstraints2D
    {
        None = 0, FreezePositionX = 1, FreezePositionY = 2, FreezeRotation = 4
    }

    public sealed class PhysicsMaterial2D : Object
    {
        public float friction { get; set; }
        public float bounciness { get; set; }
    }

    public sealed class Rigidbody2D : Component, IBody
    {
        const float MaxTranslation = 100, MaxRotation = 360; // m and degrees in one step

        Vector2 moving, force;
        float damping, spinDamping = 0.05f;
        Vector2? targetPosition;
        float? targetRotation;

#if UNITY_6000_0_OR_NEWER && !UNITY_6000_0_10
        public Vector2 linearVelocity { get => moving; set => SetMoving(value); }
        public float linearDamping { get => damping; set => damping = value; }
        public float angularDamping { get => spinDamping; set => spinDamping = value; }
#else
        public Vector2 velocity { get => moving; set => SetMoving(value); }
        public float drag { get => damping; set => damping = value; }
        public float angularDrag { get => spinDamping; set => spinDamping = value; }
#endif
#if UNITY_2022_2_OR_NEWER
        public LayerMask includeLayers { get; set; }
        public LayerMask excludeLayers { get; set; }
#endif
        public float angularVelocity { get; set; } // degrees/s
        public float mass { get; set; } = 1;
        public float gravityScale { get; set; } = 1;
        public bool simulated { get; set; } = true;
        public bool useAutoMass { get; set; }
        public bool useFullKinematicContacts { get; set; }
        public RigidbodyType2D bodyType { get; set; }
        public RigidbodySleepMode2D sleepMode { get; set; }
        public RigidbodyConstraints2D constraints { get; set; }
        public CollisionDetectionMode2D collisionDetectionMode { get; set; }

        public float rotation
        {
            get => (float)Scalar.SlopeDegrees(transform.right.y, transform.right.x);
            set => transform.rotation = Quaternion.AngleAxis(value, Vector3.forward);
        }

        public Vector2 position
        {
            get => transform.position;
            set => transform.position = new Vector3(value.x, value.y, transform.position.z);
        }

        public void MovePosition(Vector2 position) => targetPosition = position;
        public void MoveRotation(float angle) => targetRotation = angle;

        public void AddForce(Vector2 force, ForceMode2D mode)
        {
            if (bodyType != RigidbodyType2D.Dynamic) return;
            if (mode == ForceMode2D.Impulse) moving += force * (1 / mass);
            else this.force += force;
        }

        void IBody.FindContacts(List<Action> messages)
        {
            if (!simulated || (bodyType != RigidbodyType2D.Dynamic && !useFullKinematicContacts))
                return;
            foreach (var own in GetComponentsInChildren<Collider2D>().Where(each => each.IsSolid))
            {
                foreach (Collider2D other in PlayerLoop.colliders.OfType<Collider2D>())
                {
                    if (!other.IsSolid || other.transform.IsChildOf(transform) ||
                        !PlayerLoop.BeginToTouch(own, other, out Vector3 point, out Vector3 normal))
                        continue;
                    var collision = new Collision2D { collider = other };
                    collision.contact = new ContactPoint2D { point = point, normal = normal };
                    messages.Add(
                        () => PlayerLoop.Broadcast(gameObject, "OnCollisionEnter2D", collision));
                }
            }
        }

        void IBody.Step()
        {
            float dt = Time.fixedDeltaTime;
            if (!simulated || bodyType == RigidbodyType2D.Static) return;
            if (bodyType == RigidbodyType2D.Dynamic)
            {
                Vector2 total = Physics2D.gravity * (gravityScale * mass) + force;
                moving += total * (dt * (float)(1 / mass));
                moving *= 1 / (float)(1 + (float)(dt * damping));
                angularVelocity /= 1 + dt * spinDamping;
            }
            float move = (moving * dt).ToFloat3().Length;
            if (move > MaxTranslation) moving *= MaxTranslation / move;
            angularVelocity =
                (float)Scalar.Limit(angularVelocity, -MaxRotation / dt, MaxRotation / dt);
            position = targetPosition ?? position + moving * dt;
            rotation = targetRotation ?? rotation + angularVelocity * dt;
            targetPosition = null;
            targetRotation = null;
            force = Vector2.zero;
        }

        void SetMoving(Vector2 value)
        {
            if (bodyType == RigidbodyType2D.Static)
                Debug.LogError("A static body's velocity can't be set.", this);
            moving = value;
        }
    }

    public abstract class Collider2D : Behaviour, ICollider
    {
        public bool isTrigger { get; set; }
        public Vector2 offset { get; set; }
        public Bounds bounds => Shape.Bounds;
        public PhysicsMaterial2D sharedMaterial { get; set; }

        Shape ICollider.Shape => Shape;
        double ICollider.Skin => Shape.radius > 0 ? 0 : 0.01; // Box2D's, around a polygon
        internal abstract Shape Shape { get; }
        internal bool IsSolid => enabled && !isTrigger;
        internal Vector2 Centre => transform.position + transform.rotation * offset;

        public Vector2 ClosestPoint(Vector2 position) => Shape.ClosestPoint(position);
    }

    public sealed class BoxCollider2D : Collider2D
    {
        public Vector2 size { get; set; } = new Vector2(1, 1);

        internal override Shape Shape => Shape.At(Centre, transform.rotation, size / 2);
    }

    public sealed class CircleCollider2D : Collider2D
    {
        public float radius { get; set; } = 0.5f;

        internal override Shape Shape => Shape.Ball(Centre, radius);
    }

    public sealed class CapsuleCollider2D : Collider2D
    {
        public Vector2 size { get; set; } = new Vector2(0.5f, 1);

        internal override Shape Shape => Physics2D.Capsule(Centre, size, transform.rotation);
    }

    public sealed class PolygonCollider2D : Collider2D
    {
        public Vector2[] points { get; set; }

        internal override Shape Shape =>
            Shape.Hull(Centre, transform.rotation, points.Select(point => (Vector3)point));
    }

    public struct RaycastHit2D
    {
        public Collider2D collider { get; internal set; }
        public float distance { get; set; }
        public float fraction { get; set; }
        public Vector2 normal { get; set; }
    }

    public struct ContactFilter2D
    {
        public bool useTriggers, useLayerMask;
        public LayerMask layerMask;

        public void SetLayerMask(LayerMask layerMask)
        {
            this.layerMask = layerMask;
            useLayerMask = true;
        }
    }

    public struct ContactPoint2D
    {
        public Vector2 point { get; internal set; }
        public Vector2 normal { get; internal set; }
    }

    public class Collision2D
    {
        internal ContactPoint2D contact;

        public Collider2D collider { get; internal set; }
        public int contactCount => 1;
        public ContactPoint2D GetContact(int index) => contact;
    }

    public class Physics2D
    {
        public const int DefaultRaycastLayers = ~4;

        public static Vector2 gravity { get; set; } = new Vector2(0, -9.81f);

        public static int GetLayerCollisionMask(int layer) => ~0;

        public static void IgnoreCollision(Collider2D collider1, Collider2D collider2,
                                           bool ignore) =>
            PlayerLoop.Ignore(collider1, collider2, ignore);

        public static int Linecast(Vector2 start, Vector2 end, ContactFilter2D contactFilter,
                                   List<RaycastHit2D> results) =>
            CircleCast(start, 0, end - start, contactFilter, results, (end - start).magnitude);

        public static int CircleCast(Vector2 origin, float radius, Vector2 direction,
                                     ContactFilter2D contactFilter, List<RaycastHit2D> results,
                                     float distance = Mathf.Infinity) =>
            Cast(Shape.Ball(origin, radius), direction, contactFilter, results, distance);

        public static int BoxCast(Vector2 origin, Vector2 size, float angle, Vector2 direction,
                                  ContactFilter2D contactFilter, List<RaycastHit2D> results,
                                  float distance = Mathf.Infinity) =>
            Cast(Shape.At(origin, Quaternion.AngleAxis(angle, Vector3.forward), size / 2),
                 direction,
                 contactFilter, results, distance);

        public static int CapsuleCast(Vector2 origin, Vector2 size,
                                      CapsuleDirection2D capsuleDirection, float angle,
                                      Vector2 direction, ContactFilter2D contactFilter,
                                      List<RaycastHit2D> results,
                                      float distance = Mathf.Infinity) =>
            Cast(Capsule(origin, size, Quaternion.AngleAxis(angle, Vector3.forward)), direction,
                 contactFilter, results, distance);

        public static int OverlapCircle(Vector2 point, float radius, ContactFilter2D contactFilter,
                                        List<Collider2D> results)
        {
            results.Clear();
            results.AddRange(Found(contactFilter).Where(
                each => Shape.Ball(point, radius).GapTo(each.Shape, out Double3 _) <= 0));
            return results.Count;
        }

        internal static Shape Capsule(Vector2 centre, Vector2 size, Quaternion rotation) =>
            Shape.At(centre, rotation, Vector3.up * (Math.Max(size.y - size.x, 0) / 2), size.x / 2);

        static IEnumerable<Collider2D> Found(ContactFilter2D filter) =>
            PlayerLoop.colliders.OfType<Collider2D>().Where(
                each => each.enabled && (filter.useTriggers || !each.isTrigger) &&
                        (!filter.useLayerMask ||
                         (filter.layerMask >> each.gameObject.layer & 1) != 0));

        static int Cast(Shape shape, Vector2 direction, ContactFilter2D filter,
                        List<RaycastHit2D> results, float most)
        {
            results.Clear();
            foreach (Collider2D collider in Found(filter))
            {
                if (!shape.Cast(collider.Shape, direction, most, out Hit hit)) continue;
                results.Add(new RaycastHit2D
                {
                    collider = collider, distance = hit.distance, fraction = hit.distance / most,
                    normal = hit.normal
                });
            }
            return results.Count;
        }
    }
}
