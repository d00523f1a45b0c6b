using UnityEngine;

namespace Arcwright
{
    /// <summary>The properties that Unity 6 renamed, under one name for every version.</summary>
    static class RenamedApi
    {
#if UNITY_6000_0_OR_NEWER
        public static Vector3 GetVelocity(this Rigidbody body) => body.linearVelocity;
        public static Vector2 GetVelocity(this Rigidbody2D body) => body.linearVelocity;
        public static void SetVelocity(this Rigidbody body, Vector3 v) => body.linearVelocity = v;
        public static void SetVelocity(this Rigidbody2D body, Vector2 v) => body.linearVelocity = v;
        public static float GetDamping(this Rigidbody body) => body.linearDamping;
        public static float GetDamping(this Rigidbody2D body) => body.linearDamping;

        public static void SetDamping(this Rigidbody body, float linear, float angular)
        {
            body.linearDamping = linear;
            body.angularDamping = angular;
        }

        public static void SetDamping(this Rigidbody2D body, float linear, float angular)
        {
            body.linearDamping = linear;
            body.angularDamping = angular;
        }
#else
        public static Vector3 GetVelocity(this Rigidbody body) => body.velocity;
        public static Vector2 GetVelocity(this Rigidbody2D body) => body.velocity;
        public static void SetVelocity(this Rigidbody body, Vector3 v) => body.velocity = v;
        public static void SetVelocity(this Rigidbody2D body, Vector2 v) => body.velocity = v;
        public static float GetDamping(this Rigidbody body) => body.drag;
        public static float GetDamping(this Rigidbody2D body) => body.drag;

        public static void SetDamping(this Rigidbody body, float linear, float angular)
        {
            body.drag = linear;
            body.angularDrag = angular;
        }

        public static void SetDamping(this Rigidbody2D body, float linear, float angular)
        {
            body.drag = linear;
            body.angularDrag = angular;
        }
#endif
    }
}
