namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>
    /// Unity's 3D or 2D physics, behind one face. Each is in a file of its own, so a game needs
    /// only the module that it uses. A collider is a Component here.
    /// </summary>
    internal abstract partial class PhysicsModule
    {
        static readonly List<PhysicsModule> present = new List<PhysicsModule>();

        static PhysicsModule()
        {
            Add3D();
            Add2D();
        }

        public abstract bool Is2D { get; }
        public abstract Vector3 Gravity { get; }

        /// <summary>That one, or else the other.</summary>
        public static PhysicsModule For(bool is2D)
        {
            foreach (PhysicsModule module in present)
            {
                if (module.Is2D == is2D) return module;
            }
            return present[0];
        }

        /// <summary>That of the object's rigid body. Null if it has none.</summary>
        public static PhysicsModule Of(Transform item)
        {
            foreach (PhysicsModule module in present)
            {
                if (module.HasBody(item)) return module;
            }
            return null;
        }

        /// <summary>
        /// The nearest with a rigid body from it up, or with a collider, or itself.
        /// </summary>
        public static Transform BodyAround(Transform item)
        {
            Transform solid = null;
            for (Transform each = item; each != null; each = each.parent)
            {
                if (Of(each) != null) return each;
                foreach (PhysicsModule module in present)
                {
                    if (solid == null && module.HasCollider(each)) solid = each;
                }
            }
            return solid != null ? solid : item;
        }

        // After the last fixed step. The transform of an interpolated body lags.
        public static Vector3 PositionOf(Transform item) =>
            Of(item)?.BodyPosition(item) ?? item.position;

        public static Quaternion RotationOf(Transform item) =>
            Of(item)?.BodyRotation(item) ?? item.rotation;

        public static Double3 VelocityOf(Transform item) =>
            (Of(item)?.BodyVelocity(item) ?? Vector3.zero).ToDouble3();

        public static void Teleport(Transform item, Vector3 position, Quaternion rotation)
        {
            item.SetPositionAndRotation(position, rotation);
            Of(item)?.MoveBodyToTransform(item);
        }

        public abstract void MakeKinematic(Transform body);

        /// <summary>Moves a kinematic body there in the coming step.</summary>
        public abstract void Glide(Transform body, Vector3 position, Quaternion rotation);

        /// <summary>Its own and those beneath it, also ones that are switched off.</summary>
        public abstract Component[] CollidersIn(Transform item);
        public abstract bool IsOn(Component collider);
        public abstract bool IsTrigger(Component collider);
        public abstract void Switch(Component collider, bool isOn, bool isTrigger);
        public abstract void IgnoreCollision(Component a, Component b, bool ignores);

        /// <summary>A layer's row of the collision matrix.</summary>
        public abstract int LayersMeeting(int layer);

        /// <summary>
        /// The share of a straight move at which it first enters a solid collider that counts.
        /// </summary>
        public abstract double? FirstHit(Double3 from, Double3 to, int layers,
                                         Predicate<Component> counts, out Double3 normal);

        /// <summary>Adds the colliders within reach, triggers too, with their centres.</summary>
        public abstract void Overlap(Double3 point, double reach,
                                     List<(Component, Double3)> found);

        protected abstract bool HasBody(Transform item);
        protected abstract bool HasCollider(Transform item);
        protected abstract Vector3 BodyPosition(Transform body);
        protected abstract Quaternion BodyRotation(Transform body);
        protected abstract Vector3 BodyVelocity(Transform body);
        protected abstract void MoveBodyToTransform(Transform body);

        // The compiler drops the call to one whose file was not exported.
        static partial void Add3D();
        static partial void Add2D();
    }
}
