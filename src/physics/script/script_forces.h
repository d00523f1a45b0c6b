// What the game's script does to a body before each step: its speed cap, air and motor.
#pragma once

#include "physics/free_flight.h"
#include "physics/script/drag_tables.h"

#include <optional>

namespace arcwright {

struct ScriptForces {
    // The launch's velocity change and impulse. The script adds them itself, so that the first
    // step's forces come from the whole launch in every engine.
    Float3 kick;
    float maxSpeed = 0.0F;
    Float3 airVelocity;
    float dragScale = 0.0F;  // kg/m; with a table, for a coefficient of 1
    const DragTable* table = nullptr;
    float tableStepsPerSpeed = 0.0F;
    float maxResistance = 0.0F;  // N per m/s, which all but stops it in one step
    float liftScale = 0.0F;      // kg
    float thrust = 0.0F;
    std::int64_t ignitionStep = 0;
    std::int64_t burnoutStep = 0;
    Float3 freeAxes{1.0F, 1.0F, 1.0F};
    bool hasLocks = freeAxes != Float3{1.0F, 1.0F, 1.0F};

    // Before the step after `taken`: caps the velocity, and returns the force. Spin is in rad/s.
    template <typename Number>
    Vec3<Number> apply(Vec3<Number>& velocity, const Float3& spin, std::int64_t taken) const {
        velocity = launchedAndCapped(velocity, taken);
        return forceAt(velocity, resistanceAt(airspeedAt(velocity)), spin, taken);
    }

    template <typename Number>
    Vec3<Number> launchedAndCapped(Vec3<Number> velocity, std::int64_t taken) const {
        if (taken == 0) velocity = velocity + kick;
        return maxSpeed > 0.0F ? cap(velocity, maxSpeed) : velocity;
    }

    template <typename Number>
    Number airspeedAt(const Vec3<Number>& velocity) const {
        return sqrt(lengthSquared(velocity - airVelocity));
    }

    template <typename Number>
    Vec3<Number> forceAt(const Vec3<Number>& velocity, const Number& resistance, const Float3& spin,
                         std::int64_t taken) const {
        const Vec3<Number> airflow = velocity - airVelocity;
        Vec3<Number> force = airflow * (0.0F - resistance);
        if (liftScale != 0.0F) force = force + cross(spin * liftScale, airflow);
        if (ignitionStep <= taken && taken < burnoutStep) {
            const Number speed = sqrt(lengthSquared(velocity));
            force = force + velocity * select(speed > 1e-6F, thrust / speed, Number{0});
        }
        if (!hasLocks) return force;
        return {force.x * freeAxes.x, force.y * freeAxes.y, force.z * freeAxes.z};
    }

    template <typename Number>
    Number resistanceAt(const Number& airspeed) const {
        const auto atMost = [](const Number& value, float most) {
            return select(value < most, value, Number{most});
        };
        Number resistance = airspeed * dragScale;
        if (table) {
            resistance = resistance * interpolate(*table, atMost(airspeed * tableStepsPerSpeed,
                                                                 DragTable::lastStep));
        }
        return atMost(resistance, maxResistance);
    }
};

// Nothing, unless the body has air, a motor or a speed cap.
std::optional<ScriptForces> scriptForcesOf(const World& world, const Body& body);

// `apply` for a whole batch, with the same bits.
void applyToBatch(const ScriptForces& script, ShotBatch::Vectors& velocity, const Float3& spin,
                  std::int64_t taken, ShotBatch::Vectors& force);

// The engine's flight, from a body's spin at launch, with the script ahead of each step.
std::unique_ptr<FreeFlight> withScriptForces(std::unique_ptr<EngineFlight> flight,
                                             const ScriptForces& script, const glm::dvec3& spin);

}  // namespace arcwright
