namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    abstract partial class PhysicsModule
    {
        static partial void Add3D() => present.Add(new PhysicsModule3D());
    }

    internal sealed class PhysicsModule3D : PhysicsModule
    {
        // Kept between queries, which then make no garbage. A full one may have missed some, so
        // each query grows it and asks again.
        public static RaycastHit[] hits = new RaycastHit[16];
        public static Collider[] overlaps = new Collider[64];

        public static PhysicsModule Instance => For(false);

        public override bool Is2D => false;
        public override Vector3 Gravity => Physics.gravity;

        /// <summary>Fills hits with the solid colliders on a ray, and counts them.</summary>
        public static int Raycast(Vector3 origin, Vector3 direction, float length, int layers)
        {
            int count;
            while ((count = Physics.RaycastNonAlloc(origin, direction, hits, length, layers,
                                                    QueryTriggerInteraction.Ignore)) == hits.Length)
                hits = new RaycastHit[2 * count];
            return count;
        }

        /// <summary>Fills overlaps with the colliders within reach, and counts them.</summary>
        public static int Overlap(Double3 point, double reach, int layers,
                                  QueryTriggerInteraction triggers)
        {
            int count;
            while ((count = Physics.OverlapSphereNonAlloc(point.ToVector3(), (float)reach, overlaps,
                                                          layers, triggers)) == overlaps.Length)
                overlaps = new Collider[2 * count];
            return count;
        }

        public override void MakeKinematic(Transform body)
        {
            // Some versions refuse swept collision detection on a kinematic body.
            BodyOf(body).collisionDetectionMode = CollisionDetectionMode.Discrete;
            BodyOf(body).isKinematic = true;
        }

        public override void Glide(Transform body, Vector3 position, Quaternion rotation)
        {
            BodyOf(body).MovePosition(position);
            BodyOf(body).MoveRotation(rotation);
        }

        public override Component[] CollidersIn(Transform item) =>
            item.GetComponentsInChildren<Collider>();

        public override bool IsOn(Component collider) => ((Collider)collider).enabled;
        public override bool IsTrigger(Component collider) => ((Collider)collider).isTrigger;

        public override void Switch(Component collider, bool isOn, bool isTrigger)
        {
            ((Collider)collider).isTrigger = isTrigger;
            ((Collider)collider).enabled = isOn;
        }

        public override void IgnoreCollision(Component a, Component b, bool ignores) =>
            Physics.IgnoreCollision((Collider)a, (Collider)b, ignores);

        public override int LayersMeeting(int layer)
        {
            int layers = 0;
            for (int other = 0; other < 32; other++)
            {
                if (!Physics.GetIgnoreLayerCollision(layer, other)) layers |= 1 << other;
            }
            return layers;
        }

        public override double? FirstHit(Double3 from, Double3 to, int layers,
                                         Predicate<Component> counts, out Double3 normal)
        {
            normal = Double3.Up;
            double length = Double3.Distance(from, to);
            if (length == 0) return null;
            double? first = null;
            Vector3 direction = ((to - from) / length).ToVector3();
            for (int i = Raycast(from.ToVector3(), direction, (float)length, layers); i-- > 0;)
            {
                double share = Math.Min(hits[i].distance / length, 1);
                if (share >= first || !counts(hits[i].collider)) continue;
                first = share;
                normal = hits[i].normal.ToDouble3();
            }
            return first;
        }

        public override void Overlap(Double3 point, double reach, List<(Component, Double3)> found)
        {
            int count = Overlap(point, reach, ~0, QueryTriggerInteraction.Collide);
            for (int i = 0; i < count; i++)
                found.Add((overlaps[i], overlaps[i].bounds.center.ToDouble3()));
        }

        protected override bool HasBody(Transform item) => item.TryGetComponent(out Rigidbody _);
        protected override bool HasCollider(Transform item) => item.TryGetComponent(out Collider _);
        protected override Vector3 BodyPosition(Transform body) => BodyOf(body).position;
        protected override Quaternion BodyRotation(Transform body) => BodyOf(body).rotation;
        protected override Vector3 BodyVelocity(Transform body) => BodyOf(body).GetVelocity();

        protected override void MoveBodyToTransform(Transform body)
        {
            BodyOf(body).position = body.position;
            BodyOf(body).rotation = body.rotation;
        }

        static Rigidbody BodyOf(Transform item) => item.GetComponent<Rigidbody>();
    }

    /// <summary>What Unity 6 renamed, under one name for every version.</summary>
    internal static class RenamedApi
    {
#if UNITY_6000_0_OR_NEWER
        public static Vector3 GetVelocity(this Rigidbody body) => body.linearVelocity;
        public static void SetVelocity(this Rigidbody body, Vector3 v) => body.linearVelocity = v;
        public static float GetDamping(this Rigidbody body) => body.linearDamping;
        public static void SetDamping(this Rigidbody body, float d) => body.linearDamping = d;
        public static void SetSpinDamping(this Rigidbody body, float d) => body.angularDamping = d;
#else
        public static Vector3 GetVelocity(this Rigidbody body) => body.velocity;
        public static void SetVelocity(this Rigidbody body, Vector3 v) => body.velocity = v;
        public static float GetDamping(this Rigidbody body) => body.drag;
        public static void SetDamping(this Rigidbody body, float d) => body.drag = d;
        public static void SetSpinDamping(this Rigidbody body, float d) => body.angularDrag = d;
#endif
    }
}
