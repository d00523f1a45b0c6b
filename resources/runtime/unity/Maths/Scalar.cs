using System;

namespace Arcwright
{
    /// <summary>What System.Math lacks.</summary>
    public static class Scalar
    {
        public static double Radians(double degrees) => degrees * (Math.PI / 180);
        public static double Degrees(double radians) => radians * (180 / Math.PI);
        public static double SinDegrees(double angle) => Math.Sin(Radians(angle));
        public static double CosDegrees(double angle) => Math.Cos(Radians(angle));
        public static double SlopeDegrees(double rise, double run) =>
            Degrees(Math.Atan2(rise, run));

        /// <summary>Into (-180, 180].</summary>
        public static double WrapDegrees(double angle)
        {
            if (angle > -180 && angle <= 180) return angle;
            double wrapped = Math.IEEERemainder(angle, 360);
            return wrapped == -180 ? 180 : wrapped;
        }

        public static double Limit(double value, double least, double most) =>
            Math.Min(Math.Max(value, least), most);

        /// <summary>A timestep of 1/60 is stored rounded, and a second is still 60 steps.</summary>
        public static int StepsIn(double seconds, double timestep) =>
            (int)Limit(Math.Ceiling(seconds / timestep - 1e-3), 0, 1e9);

        public static double WithSign(double size, double sign) => sign < 0 ? -size : size;

        /// <summary>Halves go away from zero, not to the even number.</summary>
        public static double Nearest(double value) =>
            Math.Round(value, MidpointRounding.AwayFromZero);
    }
}
