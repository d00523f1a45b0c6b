namespace Arcwright
{
    using System;
    using System.Text;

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

        public static double Mix(double from, double to, double share) =>
            from + (to - from) * share;

        public static double WithSign(double size, double sign) => sign < 0 ? -size : size;

        /// <summary>Halves go away from zero, not to the even number.</summary>
        public static double Nearest(double value) =>
            Math.Round(value, MidpointRounding.AwayFromZero);
    }

    /// <summary>Arcwright's random numbers, so that a seed gives the editor's draws.</summary>
    public static class Dice
    {
        const double TwoTo32 = 4294967296.0;

        /// <summary>SplitMix64's output at a place in its sequence, which needs no state.</summary>
        public static ulong Bits(ulong place)
        {
            unchecked
            {
                ulong bits = place * 0x9E3779B97F4A7C15;
                bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
                bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
                return bits ^ (bits >> 31);
            }
        }

        /// <summary>FNV-1a, so that objects with one seed still draw differently.</summary>
        public static ulong SeedOf(string name)
        {
            ulong hash = 0xCBF29CE484222325;
            foreach (byte each in Encoding.UTF8.GetBytes(name))
                hash = unchecked((hash ^ each) * 0x100000001B3);
            return hash;
        }

        /// <summary>From 0 up to 1.</summary>
        public static double Fraction(ulong place) => (Bits(place) >> 11) / (double)(1L << 53);

        /// <summary>From the standard normal distribution, by Box and Muller's transform.</summary>
        public static double Normal(ulong place)
        {
            ulong bits = Bits(place);
            double radial = ((bits >> 32) + 0.5) / TwoTo32, turn = (bits & 0xFFFFFFFF) / TwoTo32;
            return Math.Sqrt(-2 * Math.Log(radial)) * Math.Cos(2 * Math.PI * turn);
        }

        /// <summary>The next even draw of a linear congruential generator.</summary>
        public static double Draw(ref uint state, double low, double high)
        {
            state = unchecked(1664525 * state + 1013904223);
            return low + (high - low) * (state >> 8) / (1 << 24);
        }
    }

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

    /// <summary>A rotation, as a unit quaternion in doubles.</summary>
    public struct Attitude
    {
        public static readonly Attitude Identity = new Attitude(Double3.Zero, 1);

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

        /// <summary>Its z along that way, and its x level.</summary>
        public static Attitude Along(Double3 way)
        {
            double elevation = Scalar.SlopeDegrees(way.y, way.Flat.Length);
            return Euler(new Double3(-elevation, way.Flat.Length > 0 ? way.Heading : 0, 0));
        }

        public static Attitude operator *(Attitude a, Attitude b) =>
            new Attitude(b.xyz * a.w + a.xyz * b.w + Double3.Cross(a.xyz, b.xyz),
                         a.w * b.w - Double3.Dot(a.xyz, b.xyz));

        public static Double3 operator *(Attitude turn, Double3 v)
        {
            Double3 across = Double3.Cross(turn.xyz, v);
            return v + (across * turn.w + Double3.Cross(turn.xyz, across)) * 2;
        }
    }

    /// <summary>A point, and its velocity.</summary>
    public struct Moving
    {
        public Double3 position, velocity;

        public Moving(Double3 position, Double3 velocity)
        {
            this.position = position;
            this.velocity = velocity;
        }

        public Moving After(double seconds) => new Moving(position + velocity * seconds, velocity);
    }

    /// <summary>How two points pass while each moves straight through a step.</summary>
    public struct Passing
    {
        public double share; // of the step, at the hit or else at the closest approach
        public double distance;
        public bool hits;

        /// <summary>From the offsets between them, so that a fast pair can't skip past.</summary>
        public static Passing Of(Double3 before, Double3 after, double radius)
        {
            Double3 move = after - before;
            double moveSquared = Double3.Dot(move, move);
            if (before.Length <= radius || moveSquared == 0)
                return new Passing { distance = before.Length, hits = before.Length <= radius };

            double nearest = -Double3.Dot(before, move) / moveSquared;
            var pass = new Passing { share = Scalar.Limit(nearest, 0, 1) };
            pass.distance = (before + move * pass.share).Length;
            if (pass.distance > radius) return pass;
            Double3 abeam = before + move * nearest;
            double halfChordSquared = Math.Max(0, radius * radius - Double3.Dot(abeam, abeam));
            double entry = Scalar.Limit(nearest - Math.Sqrt(halfChordSquared / moveSquared), 0, 1);
            return new Passing { share = entry, distance = radius, hits = true };
        }
    }
}
