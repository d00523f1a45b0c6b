using System;

namespace Arcwright
{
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
    /// </summary>
    public struct Ballistics
    {
        const float MaxTranslation2D = 100; // m in one step

        public bool is2D;      // Box2D's step, or else PhysX's
        public float timestep; // s
        public Float3 gravity; // m/s²
        public float gravityScale;
        public float mass;     // kg
        public float damping;  // 1/s
        public Float3 force;   // N, the wind's included

        /// <summary>The share of its velocity that one step of damping leaves.</summary>
        public float Kept
        {
            get
            {
                float loss = (float)(damping * timestep);
                return is2D ? (float)(1 / (float)(1 + loss)) : Math.Max(0, (float)(1 - loss));
            }
        }

        public void Step(ref Float3 position, ref Float3 velocity, Kick kick = default(Kick))
        {
            velocity = is2D ? Accelerate2D(velocity, kick) : Accelerate3D(velocity, kick);
            position += velocity * timestep;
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
