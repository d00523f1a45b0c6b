// A stand-in for Unity's value types: only what the runtime uses, with the true signatures.
using System;
using Arcwright;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) { this.x = x; this.y = y; }

        public static Vector2 zero => new Vector2(0, 0);
        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(Vector2 a, float d) => new Vector2(a.x * d, a.y * d);
        public static Vector2 operator /(Vector2 a, float d) => new Vector2(a.x / d, a.y / d);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }

        public static Vector3 zero => new Vector3(0, 0, 0);
        public static Vector3 down => new Vector3(0, -1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public float magnitude => (float)this.ToDouble3().Length;
        public Vector3 normalized => magnitude > 1e-5f ? this * (1 / magnitude) : zero;

        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Scale(Vector3 a, Vector3 b) =>
            new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) =>
            a + (b - a) * Mathf.Clamp(t, 0, 1);
        public static Vector3 operator +(Vector3 a, Vector3 b) =>
            new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) =>
            new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3 operator *(Vector3 a, float d) =>
            new Vector3(a.x * d, a.y * d, a.z * d);
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w)
        {
            this.x = x; this.y = y; this.z = z; this.w = w;
        }

        public static Quaternion identity => new Quaternion(0, 0, 0, 1);
        public Quaternion normalized => this.ToAttitude().Normalised.ToQuaternion();

        public static Quaternion AngleAxis(float angle, Vector3 axis) => axis.magnitude > 1e-6f
            ? Attitude.About(axis.ToDouble3().Normalised, Scalar.Radians(angle)).ToQuaternion()
            : identity;

        // A normalised blend, which is near enough over the turn of one step.
        public static Quaternion Slerp(Quaternion a, Quaternion b, float t)
        {
            Attitude from = a.ToAttitude(), to = b.ToAttitude();
            double share = Scalar.Limit(t, 0, 1);
            double signed = Scalar.WithSign(share, Double3.Dot(from.xyz, to.xyz) + from.w * to.w);
            return new Attitude(from.xyz * (1 - share) + to.xyz * signed,
                                from.w * (1 - share) + to.w * signed).Normalised.ToQuaternion();
        }

        public static Quaternion operator *(Quaternion a, Quaternion b) =>
            (a.ToAttitude() * b.ToAttitude()).ToQuaternion();
    }

    public struct Ray
    {
        public Ray(Vector3 origin, Vector3 direction)
        {
            this.origin = origin;
            this.direction = direction.normalized;
        }

        public Vector3 origin { get; }
        public Vector3 direction { get; }
    }

    public struct Bounds
    {
        internal Double3 centre, extents;

        public float SqrDistance(Vector3 point)
        {
            Double3 beyond = Shape.Beyond(point.ToDouble3() - centre, extents);
            return (float)Double3.Dot(beyond, beyond);
        }
    }

    public struct LayerMask
    {
        int bits;

        public static implicit operator int(LayerMask mask) => mask.bits;
        public static implicit operator LayerMask(int bits) => new LayerMask { bits = bits };
    }

    public struct Mathf
    {
        public const float Infinity = float.PositiveInfinity;
        public const float Deg2Rad = (float)(Math.PI / 180);

        public static int RoundToInt(float f) => (int)Math.Round(f);
        public static float Clamp(float value, float min, float max) =>
            Math.Min(Math.Max(value, min), max);
    }
}
