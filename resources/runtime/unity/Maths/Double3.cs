using System;

namespace Arcwright
{
    /// <summary>A vector in doubles: x right, y up, z forward.</summary>
    public struct Double3
    {
        public static readonly Double3 Zero = new Double3(0, 0, 0);
        public static readonly Double3 Right = new Double3(1, 0, 0);
        public static readonly Double3 Up = new Double3(0, 1, 0);
        public static readonly Double3 Forward = new Double3(0, 0, 1);

        public double x, y, z;

        public Double3(double x, double y, double z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public double Length => Math.Sqrt(Dot(this, this));
        public Double3 Normalised => this * (1 / Length);

        /// <summary>Seen from above: without its height.</summary>
        public Double3 Flat => new Double3(x, 0, z);

        /// <summary>In degrees: 0 is +z, and 90 is +x.</summary>
        public double Heading => Scalar.Degrees(Math.Atan2(x, z));

        public static double Dot(Double3 a, Double3 b) => a.x * b.x + a.y * b.y + a.z * b.z;

        public static Double3 Cross(Double3 a, Double3 b) =>
            new Double3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);

        public static double Distance(Double3 a, Double3 b) => (b - a).Length;
        public static Double3 Lerp(Double3 a, Double3 b, double share) => a + (b - a) * share;

        public static Double3 operator +(Double3 a, Double3 b) =>
            new Double3(a.x + b.x, a.y + b.y, a.z + b.z);

        public static Double3 operator -(Double3 a, Double3 b) =>
            new Double3(a.x - b.x, a.y - b.y, a.z - b.z);

        public static Double3 operator -(Double3 v) => new Double3(-v.x, -v.y, -v.z);

        public static Double3 operator *(Double3 v, double factor) =>
            new Double3(v.x * factor, v.y * factor, v.z * factor);

        public static Double3 operator /(Double3 v, double divisor) =>
            new Double3(v.x / divisor, v.y / divisor, v.z / divisor);
    }
}
