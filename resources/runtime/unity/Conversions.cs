namespace Arcwright
{
    using System;
    using UnityEngine;

    /// <summary>Between Unity's types and those of the maths. The axes are the same.</summary>
    public static class Conversions
    {
        public static Float3 ToFloat3(this Vector3 v) => new Float3(v.x, v.y, v.z);
        public static Float3 ToFloat3(this Vector2 v) => new Float3(v.x, v.y, 0);
        public static Double3 ToDouble3(this Vector3 v) => new Double3(v.x, v.y, v.z);
        public static Vector3 ToVector3(this Float3 v) => new Vector3(v.x, v.y, v.z);
        public static Vector2 ToVector2(this Float3 v) => new Vector2(v.x, v.y);
        public static Vector3 ToVector3(this Double3 v) => ((Float3)v).ToVector3();

        public static Attitude ToAttitude(this Quaternion q) =>
            new Attitude(new Double3(q.x, q.y, q.z), q.w);

        public static Quaternion ToQuaternion(this Attitude a) =>
            new Quaternion((float)a.xyz.x, (float)a.xyz.y, (float)a.xyz.z, (float)a.w);

        /// <summary>That of an object whose forward is that way, with no roll.</summary>
        public static Quaternion RotationAlong(Double3 way, bool isPlanar) => (isPlanar
            ? Attitude.About(Double3.Forward, Math.Atan2(way.y, way.x))
            : Attitude.Along(way)).ToQuaternion();

        /// <summary>
        /// Arcwright works from the numbers as typed: 0.6, not the float nearest to it. Going
        /// through decimal, which keeps seven digits of a float, gets them back.
        /// </summary>
        internal static double AsTyped(this float value)
        {
            double typed = Math.Abs(value) < 1e20 ? (double)(decimal)value : value;
            return (float)typed == value ? typed : value;
        }

        internal static Double3 AsTyped(this Vector3 v) =>
            new Double3(v.x.AsTyped(), v.y.AsTyped(), v.z.AsTyped());
    }
}
