namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    abstract partial class PhysicsModule
    {
        static partial void Add2D() => present.Add(new PhysicsModule2D());
    }

    internal sealed class PhysicsModule2D : PhysicsModule
    {
        // Kept between queries, which then make no garbage.
        readonly List<RaycastHit2D> hits = new List<RaycastHit2D>();
        readonly List<Collider2D> overlaps = new List<Collider2D>();

        public static PhysicsModule Instance => For(true);

        public override bool Is2D => true;
        public override Vector3 Gravity => Physics2D.gravity;

        public static ContactFilter2D SolidsOn(int layers)
        {
            var filter = new ContactFilter2D { useTriggers = false };
            filter.SetLayerMask(layers);
            return filter;
        }

        /// <summary>In degrees about z: the direction of its x axis.</summary>
        public static float AngleOf(Quaternion rotation)
        {
            Double3 right = rotation.ToAttitude() * Double3.Right;
            return (float)Scalar.SlopeDegrees(right.y, right.x);
        }

        public override void MakeKinematic(Transform body)
        {
            BodyOf(body).bodyType = RigidbodyType2D.Kinematic;
            BodyOf(body).SetVelocity(Vector2.zero);
            BodyOf(body).angularVelocity = 0;
        }

        // A body's angle counts its turns, so it goes the short way from there.
        public override void Glide(Transform body, Vector3 position, Quaternion rotation)
        {
            Rigidbody2D flat = BodyOf(body);
            flat.MovePosition(position);
            flat.MoveRotation(
                flat.rotation + (float)Scalar.WrapDegrees(AngleOf(rotation) - flat.rotation));
        }

        public override Component[] CollidersIn(Transform item) =>
            item.GetComponentsInChildren<Collider2D>();

        public override bool IsOn(Component collider) => ((Collider2D)collider).enabled;
        public override bool IsTrigger(Component collider) => ((Collider2D)collider).isTrigger;

        public override void Switch(Component collider, bool isOn, bool isTrigger)
        {
            ((Collider2D)collider).isTrigger = isTrigger;
            ((Collider2D)collider).enabled = isOn;
        }

        public override void IgnoreCollision(Component a, Component b, bool ignores) =>
            Physics2D.IgnoreCollision((Collider2D)a, (Collider2D)b, ignores);

        public override int LayersMeeting(int layer) => Physics2D.GetLayerCollisionMask(layer);

        public override double? FirstHit(Double3 from, Double3 to, int layers,
                                         Predicate<Component> counts, out Double3 normal)
        {
            normal = Double3.Up;
            double? first = null;
            int count =
                Physics2D.Linecast(from.ToVector3(), to.ToVector3(), SolidsOn(layers), hits);
            for (int i = 0; i < count; i++)
            {
                // As in 3D, it doesn't enter what it starts in.
                float share = hits[i].fraction;
                if (share == 0 || share >= first || !counts(hits[i].collider)) continue;
                first = share;
                normal = hits[i].normal.ToFloat3();
            }
            return first;
        }

        public override void Overlap(Double3 point, double reach, List<(Component, Double3)> found)
        {
            var all = new ContactFilter2D { useTriggers = true };
            int count = Physics2D.OverlapCircle(point.ToVector3(), (float)reach, all, overlaps);
            for (int i = 0; i < count; i++)
            {
                Vector3 centre = overlaps[i].bounds.center;
                found.Add((overlaps[i], new Double3(centre.x, centre.y, point.z)));
            }
        }

        protected override bool HasBody(Transform item) => item.TryGetComponent(out Rigidbody2D _);

        protected override bool HasCollider(Transform item) =>
            item.TryGetComponent(out Collider2D _);

        protected override Vector3 BodyPosition(Transform body)
        {
            Vector2 position = BodyOf(body).position;
            return new Vector3(position.x, position.y, body.position.z);
        }

        protected override Quaternion BodyRotation(Transform body) =>
            Quaternion.AngleAxis(BodyOf(body).rotation, Vector3.forward);

        protected override Vector3 BodyVelocity(Transform body) => BodyOf(body).GetVelocity();

        protected override void MoveBodyToTransform(Transform body)
        {
            BodyOf(body).position = body.position;
            BodyOf(body).rotation = AngleOf(body.rotation);
        }

        static Rigidbody2D BodyOf(Transform item) => item.GetComponent<Rigidbody2D>();
    }

    /// <summary>What Unity 6000.0.11 renamed, under one name for every version.</summary>
    internal static class RenamedApi2D
    {
#if !UNITY_6000_0_OR_NEWER || UNITY_6000_0_0 || UNITY_6000_0_1 || UNITY_6000_0_2 || UNITY_6000_0_3 || UNITY_6000_0_4 || UNITY_6000_0_5 || UNITY_6000_0_6 || UNITY_6000_0_7 || UNITY_6000_0_8 || UNITY_6000_0_9 || UNITY_6000_0_10
        public static Vector2 GetVelocity(this Rigidbody2D body) => body.velocity;
        public static void SetVelocity(this Rigidbody2D body, Vector2 v) => body.velocity = v;
        public static float GetDamping(this Rigidbody2D body) => body.drag;
        public static void SetDamping(this Rigidbody2D body, float d) => body.drag = d;
        public static void SetSpinDamping(this Rigidbody2D body, float d) => body.angularDrag = d;
#else
        public static Vector2 GetVelocity(this Rigidbody2D body) => body.linearVelocity;
        public static void SetVelocity(this Rigidbody2D body, Vector2 v) => body.linearVelocity = v;
        public static float GetDamping(this Rigidbody2D body) => body.linearDamping;
        public static void SetDamping(this Rigidbody2D body, float d) => body.linearDamping = d;
        public static void SetSpinDamping(this Rigidbody2D body, float d) =>
            body.angularDamping = d;
#endif
    }
}
