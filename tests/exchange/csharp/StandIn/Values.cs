// A stand-in for Unity's value types: only what the runtime uses, with the true signatures.
namespace UnityEngine
{
    using System;
    using Arcwright;
    using StandIn;

    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) { this.x = x; this.y = y; }

        public static Vector2 zero => new Vector2(0, 0);
        public float magnitude => ((Vector3)this).magnitude;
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
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 down => new Vector3(0, -1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public float magnitude => (float)this.ToDouble3().Length;
        public float sqrMagnitude => Dot(this, this);
        public Vector3 normalized => magnitude > 1e-5f ? this * (1 / magnitude) : zero;

        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Scale(Vector3 a, Vector3 b) =>
            new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 Max(Vector3 a, Vector3 b) =>
            new Vector3(Math.Max(a.x, b.x), Math.Max(a.y, b.y), Math.Max(a.z, b.z));
        public static bool operator ==(Vector3 a, Vector3 b) => (a - b).sqrMagnitude < 1e-10f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public override bool Equals(object other) =>
            other is Vector3 v && x == v.x && y == v.y && z == v.z;
        public override int GetHashCode() => (x, y, z).GetHashCode();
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

        public static Quaternion Euler(Vector3 euler) =>
            Attitude.Euler(euler.ToDouble3()).ToQuaternion();
        public static Quaternion Inverse(Quaternion rotation) =>
            rotation.ToAttitude().Inverse.ToQuaternion();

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
        public static Vector3 operator *(Quaternion rotation, Vector3 point) =>
            (rotation.ToAttitude() * point.ToDouble3()).ToVector3();
        public static bool operator ==(Quaternion a, Quaternion b) =>
            a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w > 1 - 1e-6f;
        public static bool operator !=(Quaternion a, Quaternion b) => !(a == b);
        public override bool Equals(object other) => other is Quaternion q && this == q;
        public override int GetHashCode() => 0;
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

        public Vector3 GetPoint(float distance) => origin + direction * distance;
    }

    public struct Bounds
    {
        internal Double3 middle, half;

        public Vector3 center => middle.ToVector3();

        public float SqrDistance(Vector3 point) => (ClosestPoint(point) - point).sqrMagnitude;

        public Vector3 ClosestPoint(Vector3 point) =>
            point - Shape.Beyond(point.ToDouble3() - middle, half).ToVector3();
    }

    public struct LayerMask
    {
        int bits;

        public int value => bits;

        public static implicit operator int(LayerMask mask) => mask.bits;
        public static implicit operator LayerMask(int bits) => new LayerMask { bits = bits };
    }

    public struct Mathf
    {
        public const float Infinity = float.PositiveInfinity;
        public const float Deg2Rad = (float)(Math.PI / 180);
        public const float Rad2Deg = 1 / Deg2Rad;

        public static int RoundToInt(float f) => (int)Math.Round(f);
    }
}
