namespace Arcwright
{
    using System;
    using System.Collections.Generic;

    /// <summary>A push along a body's velocity.</summary>
    [Serializable]
    public sealed class Motor
    {
        public float thrust;    // N
        public double delay;    // s from the launch
        public double burnTime; // s

        public bool Acts => thrust != 0 && burnTime > 0;
    }

    /// <summary>
    /// What the script does to a body before each step: its speed cap, air and motor. The order of
    /// the operations is Arcwright's own, so that the bits agree.
    /// </summary>
    public struct ScriptForces
    {
        public bool act;            // the rest counts only if so
        public float maxSpeed;      // m/s; 0 is none
        public Float3 airVelocity;
        public float dragScale;     // kg/m
        public DragTable table;     // or null
        public float tableStepsPerSpeed;
        public float maxResistance; // N per m/s, which all but stops it in one step
        public float liftScale;     // kg
        public float thrust;        // N
        public int ignitionStep, burnoutStep;
        public Float3 freeAxes;     // 1 along each axis that it can move on, and otherwise 0

        public Float3 Capped(Float3 velocity)
        {
            bool isOver = maxSpeed > 0 && velocity.LengthSquared > (float)(maxSpeed * maxSpeed);
            return isOver ? velocity * (float)(maxSpeed / velocity.Length) : velocity;
        }

        /// <summary>For the step after so many since the launch. Spin is in rad/s.</summary>
        public Float3 ForceOn(Float3 velocity, Float3 spin, int taken)
        {
            Float3 airflow = velocity - airVelocity;
            Float3 force = airflow * -ResistanceAt(airflow.Length);
            if (liftScale != 0) force += Float3.Cross(spin * liftScale, airflow);
            if (ignitionStep <= taken && taken < burnoutStep && velocity.Length > 1e-6f)
                force += velocity * (float)(thrust / velocity.Length);
            return Float3.Scale(force, freeAxes);
        }

        float ResistanceAt(float airspeed)
        {
            float resistance = (float)(airspeed * dragScale);
            if (table != null)
                resistance = (float)(resistance * table.At((float)(airspeed * tableStepsPerSpeed)));
            return resistance < maxResistance ? resistance : maxResistance;
        }
    }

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

    /// <summary>Whether a straight move hits anything, and after what share of it.</summary>
    public delegate bool Cast(Float3 from, Float3 to, out float share);

    /// <summary>The path that a shot will take, up to its first hit.</summary>
    public static class AimingLine
    {
        /// <summary>
        /// Replaces the points with the start and the body's centre after each step, and returns
        /// whether the last is a hit. It allocates nothing once the list has grown, provided that
        /// the caller keeps the cast in a field. Without a cast, nothing is hit.
        /// </summary>
        public static bool Trace(Ballistics body, Float3 position, Float3 velocity, int steps,
                                 Cast cast, List<Float3> points)
        {
            points.Clear();
            points.Add(position);
            for (int step = 0; step < steps; step++)
            {
                Float3 from = position;
                body.Step(ref position, ref velocity);
                if (cast != null && cast(from, position, out float share))
                {
                    points.Add(from + (position - from) * share);
                    return true;
                }
                points.Add(position);
            }
            return false;
        }
    }
}
