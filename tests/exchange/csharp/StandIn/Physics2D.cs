// A stand-in for Unity's 2D physics: Box2D's free step, casts, and contacts with no response.
using System;
using System.Collections.Generic;
using Arcwright;

namespace UnityEngine
{
    public enum ForceMode2D { Force, Impulse }
    public enum RigidbodyType2D { Dynamic, Kinematic, Static }

    public sealed class PhysicsMaterial2D : Object { }

    public sealed class Rigidbody2D : Component
    {
        const float MaxTranslation = 100, MaxRotation = 360; // m and degrees in one step

        Vector2 moving, force;
        float damping, spinDamping = 0.05f;
        Vector2? targetPosition;
        float? targetRotation;

#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get => moving; set => SetMoving(value); }
        public float linearDamping { get => damping; set => damping = value; }
        public float angularDamping { get => spinDamping; set => spinDamping = value; }
#else
        public Vector2 velocity { get => moving; set => SetMoving(value); }
        public float drag { get => damping; set => damping = value; }
        public float angularDrag { get => spinDamping; set => spinDamping = value; }
#endif
        public float angularVelocity { get; set; } // degrees/s
        public float rotation { get; set; }
        public float mass { get; set; } = 1;
        public float gravityScale { get; set; } = 1;
        public bool simulated { get; set; } = true;
        public bool useAutoMass { get; set; }
        public bool useFullKinematicContacts { get; set; }
        public RigidbodyType2D bodyType { get; set; }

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

        internal void Step()
        {
            float dt = Time.fixedDeltaTime;
            if (bodyType == RigidbodyType2D.Static) return;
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

    public class Collider2D : Behaviour
    {
        internal virtual Shape Shape { get; set; }

        public bool isTrigger { get; set; }
        public PhysicsMaterial2D sharedMaterial { get; set; }

        public Vector2 ClosestPoint(Vector2 position) => Shape.ClosestPoint(position);

        internal void FindContacts(List<Action> messages)
        {
            if (!enabled || isTrigger || !TryGetComponent(out Rigidbody2D body)) return;
            foreach (Collider2D other in PlayerLoop.colliders2D)
            {
                if (other == this || !other.enabled || other.isTrigger) continue;
                if (!Reports(body) && !Reports(other.GetComponent<Rigidbody2D>())) continue;
                double gap = other.Shape.Distance(Shape.centre, out Double3 normal);
                if (!PlayerLoop.BeginsToTouch(this, other, gap <= Shape.radius)) continue;
                var collision = new Collision2D();
                collision.contact.point = (Shape.centre - normal * gap).ToVector3();
                collision.contact.normal = normal.ToVector3();
                messages.Add(
                    () => PlayerLoop.Broadcast(gameObject, "OnCollisionEnter2D", collision));
            }
        }

        static bool Reports(Rigidbody2D body) =>
            body != null &&
            (body.bodyType == RigidbodyType2D.Dynamic || body.useFullKinematicContacts);
    }

    public sealed class BoxCollider2D : Collider2D { }

    public sealed class CircleCollider2D : Collider2D
    {
        internal override Shape Shape => Shape.Ball((Vector2)transform.position, radius);

        public float radius { get; set; } = 0.5f;
    }

    public struct RaycastHit2D
    {
        public Collider2D collider { get; internal set; }
        public Rigidbody2D rigidbody => collider?.GetComponent<Rigidbody2D>();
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
            PlayerLoop.ignored.Add((collider1, collider2));

        public static int Linecast(Vector2 start, Vector2 end, ContactFilter2D contactFilter,
                                   List<RaycastHit2D> results) =>
            CircleCast(start, 0, end - start, contactFilter, results,
                       (end - start).ToFloat3().Length);

        public static int CircleCast(Vector2 origin, float radius, Vector2 direction,
                                     ContactFilter2D contactFilter, List<RaycastHit2D> results,
                                     float distance = Mathf.Infinity)
        {
            int layers = contactFilter.useLayerMask ? (int)contactFilter.layerMask : ~0;
            results.Clear();
            foreach (Collider2D collider in PlayerLoop.colliders2D)
            {
                if (!collider.enabled || (collider.isTrigger && !contactFilter.useTriggers) ||
                    (layers >> collider.gameObject.layer & 1) == 0 ||
                    !collider.Shape.Cast(origin, radius, direction, distance, out RaycastHit hit))
                    continue;
                results.Add(new RaycastHit2D
                {
                    collider = collider, fraction = hit.distance / distance, normal = hit.normal
                });
            }
            return results.Count;
        }
    }
}
