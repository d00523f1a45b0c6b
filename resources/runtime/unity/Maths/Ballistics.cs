using System;

namespace Arcwright
{
    /// <summary>The engine, or a script that updates the velocity first or last.</summary>
    public enum MotionKind { Physics, VelocityFirst, MoveFirst }

    /// <summary>What a launch adds to a body, in its first step only.</summary>
    public struct Kick
    {
        public Float3 velocityChange; // m/s
        public Float3 impulse;        // N s
        public Float3 force;          // N
    }

    /// <summary>
    /// A body in free flight, stepped as the physics engine steps it. The order of the operations
    /// is the engine's, and changing it changes the last bits. A kinematic body is one with a mass
    /// of 1 and no gravity, damping or force.
    ///
    /// Step counts the steps and slows the spin, so each flight needs a fresh copy.
    /// </summary>
    public struct Ballistics
    {
        const float MaxTranslation2D = 100; // m in one step
        const double LeastRebound = 1;      // m/s

        public bool is2D;      // Box2D's step, or else PhysX's
        public float timestep; // s
        public Float3 gravity; // m/s²
        public float gravityScale;
        public float mass;     // kg
        public float damping;  // 1/s
        public Float3 force;   // N, the wind's included

        public MotionKind motion;
        public ScriptForces script;
        public int steps;      // since the launch
        public Double3 spin;   // rad/s
        public float spinDamping;
        public double maxSpin; // rad/s; 0 is no limit

        /// <summary>The share of its velocity that one step of damping leaves.</summary>
        public float Kept => KeptBy(damping);

        public void Step(ref Float3 position, ref Float3 velocity, Kick kick = default(Kick))
        {
            kick = RunScript(ref velocity, kick);
            Float3 before = velocity + kick.velocityChange + kick.impulse * (float)(1 / mass);
            if (motion != MotionKind.Physics) velocity = AccelerateByScript(before, kick.force);
            else velocity = is2D ? Accelerate2D(velocity, kick) : Accelerate3D(velocity, kick);
            position += (motion == MotionKind.MoveFirst ? before : velocity) * timestep;

            spin *= KeptBy(spinDamping);
            if (maxSpin > 0 && spin.Length > maxSpin) spin *= maxSpin / spin.Length;
            steps++;
        }

        /// <summary>
        /// What comes before a step with air, a motor or a speed cap: the kick goes into the
        /// velocity, which is then capped. Returns what is left for the engine to apply.
        /// </summary>
        public Kick RunScript(ref Float3 velocity, Kick kick)
        {
            if (!script.act) return kick;
            Float3 launch = kick.velocityChange + kick.impulse * (float)(1 / mass);
            velocity = script.Capped(velocity + launch);
            return new Kick { force = kick.force + script.ForceOn(velocity, (Float3)spin, steps) };
        }

        /// <summary>How a body that a script moves leaves a surface. False if it sticks.</summary>
        public static bool Bounce(ref Float3 velocity, Double3 normal, double restitution,
                                  double friction)
        {
            double approach = -Double3.Dot(velocity, normal);
            double rebound = restitution * approach;
            Double3 sliding = ((Double3)velocity + normal * approach) * Math.Max(0, 1 - friction);
            bool bounces = rebound >= LeastRebound;
            velocity = (Float3)(bounces ? sliding + normal * rebound : Double3.Zero);
            return bounces;
        }

        float KeptBy(float rate)
        {
            float loss = (float)(rate * timestep);
            bool isBox2D = is2D && motion == MotionKind.Physics;
            return isBox2D ? (float)(1 / (float)(1 + loss)) : Math.Max(0, (float)(1 - loss));
        }

        Float3 AccelerateByScript(Float3 velocity, Float3 push)
        {
            Float3 gain = (gravity * gravityScale + (force + push) * (float)(1 / mass)) * timestep;
            return motion == MotionKind.MoveFirst ? velocity * Kept + gain
                                                  : (velocity + gain) * Kept;
        }

        Float3 Accelerate3D(Float3 velocity, Kick kick)
        {
            float inverseMass = (float)(1 / mass);
            Float3 fromForces = kick.velocityChange + kick.impulse * inverseMass +
                                (force + kick.force) * inverseMass * timestep;
            return (velocity + fromForces + gravity * gravityScale * timestep) * Kept;
        }

        Float3 Accelerate2D(Float3 velocity, Kick kick)
        {
            float inverseMass = (float)(1 / mass);
            Float3 total = gravity * (float)(gravityScale * mass) + (force + kick.force);
            velocity = velocity + kick.velocityChange + kick.impulse * inverseMass;
            velocity = (velocity + total * (float)(timestep * inverseMass)) * Kept;

            Float3 move = velocity * timestep;
            bool isTooFast = move.LengthSquared > MaxTranslation2D * MaxTranslation2D;
            return isTooFast ? velocity * (float)(MaxTranslation2D / move.Length) : velocity;
        }
    }
}
