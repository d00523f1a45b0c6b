#include "physics/script/script_forces.h"

#include "physics/profile.h"
#include "scene/axis_locks.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/world.h"

#include <numbers>

namespace arcwright {
namespace {

class ScriptedFlight final : public FreeFlight {
public:
    ScriptedFlight(std::unique_ptr<EngineFlight> engine, const ScriptForces& script,
                   const glm::dvec3& spin)
        : m_engine(std::move(engine)),
          m_script(script),
          m_launchSpin(spin),
          m_firstSpin(m_engine->turn(spin)) {
        if (const double first = glm::length(m_firstSpin); first > 0.0)
            m_spinKept = glm::length(m_engine->turn(m_firstSpin)) / first;
    }

    bool isAffine() const override { return false; }

    void launch(Motion<float>& motion) const override {
        motion.velocity = m_engine->launched(motion.velocity);
        step(motion, 0);
    }

    void fly(Motion<float>& motion, std::int64_t taken,
             std::span<Float3> positions) const override {
        for (Float3& position : positions) {
            step(motion, taken++);
            position = motion.position;
        }
    }

    void fly(ShotBatch& batch, const BatchSteps& leg,
             ShotBatch::Vectors& velocityAfter) const override {
        velocityAfter = batch.velocity;
        for (std::size_t shot = 0; shot < ShotBatch::size && leg.taken == 0; ++shot)
            velocityAfter.set(shot, m_engine->launched(velocityAfter[shot]));
        ShotBatch::Vectors force;
        for (std::size_t step = 0; step < leg.steps; ++step) {
            const std::int64_t taken = leg.taken + static_cast<std::int64_t>(step);
            applyToBatch(m_script, velocityAfter, spinAfter(taken), taken, force);
            m_engine->step(&batch.trail[step], velocityAfter, force, taken);
        }
    }

private:
    // An engine's limit cuts the spin once, and from then on damping takes a steady share.
    Float3 spinAfter(std::int64_t taken) const {
        if (m_script.liftScale == 0.0F || taken == 0) return toFloat(m_launchSpin);
        return toFloat(m_firstSpin * std::pow(m_spinKept, static_cast<double>(taken - 1)));
    }

    void step(Motion<float>& motion, std::int64_t taken) const {
        const Float3 force = m_script.apply(motion.velocity, spinAfter(taken), taken);
        m_engine->step(motion, force, taken);
    }

    std::unique_ptr<EngineFlight> m_engine;
    ScriptForces m_script;
    glm::dvec3 m_launchSpin;
    glm::dvec3 m_firstSpin;
    double m_spinKept = 0.0;
};

}  // namespace

std::optional<ScriptForces> scriptForcesOf(const World& world, const Body& body) {
    if (!hasScriptForces(body)) return std::nullopt;
    constexpr double kilogramsPerSquareMetre = 703.0696;  // in one lb/in²
    const auto toFinite = [](double value) {
        return static_cast<float>(std::clamp(value, -3e38, 3e38));
    };
    const Projectile projectile = projectileOf(world, body);
    const Aerodynamics& air = body.air;
    const double area = air.area > 0.0 ? air.area : std::numbers::pi * body.radius * body.radius;
    const double density = world.air.density;

    ScriptForces script{
        .kick = addLaunch(Float3{}, projectile),
        .maxSpeed = static_cast<float>(body.maxSpeed),
        .airVelocity = toFloat(inWorld(world, world.air.velocity)),
        .table = dragTableOf(air.model),
        .tableStepsPerSpeed = toFinite(DragTable::stepsPerMach / world.air.speedOfSound),
        // Some engines damp before they add forces, and rounding must not reverse it either.
        .maxResistance =
            toFinite(0.999999 * body.mass / world.timestep *
                     explicitDampingFactor(projectile.linearDamping, projectile.timestep)),
        .liftScale = toFinite(0.5 * density * area * body.radius * air.magnus),
        .thrust = static_cast<float>(body.motor.thrust),
        .ignitionStep = firstStepAfter(world, body.motor.delay),
        .burnoutStep = firstStepAfter(world, body.motor.delay + body.motor.burnTime),
        .freeAxes = withoutLocked(axisLocksOf(world, body).motion, Float3{1.0F, 1.0F, 1.0F})};
    if (air.model == DragModel::constant)
        script.dragScale = toFinite(0.5 * density * air.dragCoefficient * area);
    if (script.table) {
        script.dragScale = toFinite(body.mass * std::numbers::pi / 8.0 * density /
                                    (kilogramsPerSquareMetre * air.ballisticCoefficient));
    }
    if (!isMovedByScript(body) && ignores(profileOf(world.engine), "angularVelocity"))
        script.liftScale = 0.0F;
    return script;
}

std::unique_ptr<FreeFlight> withScriptForces(std::unique_ptr<EngineFlight> flight,
                                             const ScriptForces& script, const glm::dvec3& spin) {
    return std::make_unique<ScriptedFlight>(std::move(flight), script, spin);
}

}  // namespace arcwright
