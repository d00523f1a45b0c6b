using System;

namespace Arcwright
{
    /// <summary>
    /// A vector as the physics engine holds it. Mono may compute floats in doubles, so every result
    /// is cast back: the casts look redundant, but they are what makes the bits agree.
    /// </summary>
    public struct Float3
    {
        public float x, y, z;

        public Float3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public float LengthSquared =>
            (float)((float)((float)(x * x) + (float)(y * y)) + (float)(z * z));

        public float Length => (float)Math.Sqrt(LengthSquared);

        public static Float3 Cross(Float3 a, Float3 b) => new Float3(
            (float)((float)(a.y * b.z) - (float)(a.z * b.y)),
            (float)((float)(a.z * b.x) - (float)(a.x * b.z)),
            (float)((float)(a.x * b.y) - (float)(a.y * b.x)));

        public static Float3 Scale(Float3 a, Float3 b) =>
            new Float3((float)(a.x * b.x), (float)(a.y * b.y), (float)(a.z * b.z));

        public static Float3 operator +(Float3 a, Float3 b) =>
            new Float3((float)(a.x + b.x), (float)(a.y + b.y), (float)(a.z + b.z));

        public static Float3 operator -(Float3 a, Float3 b) =>
            new Float3((float)(a.x - b.x), (float)(a.y - b.y), (float)(a.z - b.z));

        public static Float3 operator *(Float3 v, float factor) =>
            new Float3((float)(v.x * factor), (float)(v.y * factor), (float)(v.z * factor));

        public static implicit operator Double3(Float3 v) => new Double3(v.x, v.y, v.z);

        public static explicit operator Float3(Double3 v) =>
            new Float3((float)v.x, (float)v.y, (float)v.z);
    }
}
