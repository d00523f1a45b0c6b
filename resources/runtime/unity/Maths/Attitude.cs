using System;

namespace Arcwright
{
    /// <summary>A rotation, as a unit quaternion in doubles.</summary>
    public struct Attitude
    {
        public Double3 xyz;
        public double w;

        public Attitude(Double3 xyz, double w)
        {
            this.xyz = xyz;
            this.w = w;
        }

        public Attitude Inverse => new Attitude(-xyz, w);

        public Attitude Normalised
        {
            get
            {
                double scale = 1 / Math.Sqrt(w * w + Double3.Dot(xyz, xyz));
                return new Attitude(xyz * scale, w * scale);
            }
        }

        public static Attitude About(Double3 axis, double radians) =>
            new Attitude(axis * Math.Sin(radians / 2), Math.Cos(radians / 2));

        /// <summary>Euler angles in degrees, in Unity's order: about z, then x, then y.</summary>
        public static Attitude Euler(Double3 angles) =>
            About(Double3.Up, Scalar.Radians(angles.y)) *
            About(Double3.Right, Scalar.Radians(angles.x)) *
            About(Double3.Forward, Scalar.Radians(angles.z));

        public static Attitude operator *(Attitude a, Attitude b) =>
            new Attitude(b.xyz * a.w + a.xyz * b.w + Double3.Cross(a.xyz, b.xyz),
                         a.w * b.w - Double3.Dot(a.xyz, b.xyz));

        public static Double3 operator *(Attitude turn, Double3 v)
        {
            Double3 across = Double3.Cross(turn.xyz, v);
            return v + (across * turn.w + Double3.Cross(turn.xyz, across)) * 2;
        }
    }
}
