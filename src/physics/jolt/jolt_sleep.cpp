#include "physics/jolt/jolt_sleep.h"

#include <numeric>

namespace arcwright::jolt {
namespace {

constexpr float timeBeforeSleep = 0.5F;  // s

// The centre, and the tips of the two longest half axes.
std::array<glm::dvec3, 3> sleepPointsOf(const Collider& shape, double handedness) {
    const glm::dvec3 half = halfExtentOf(shape);
    const glm::dvec3 x(half.x, 0.0, 0.0);
    const glm::dvec3 y(0.0, half.y, 0.0);
    const glm::dvec3 z(0.0, 0.0, half.z * handedness);
    if (half.z < std::min(half.x, half.y)) return {glm::dvec3(0.0), x, y};
    return {glm::dvec3(0.0), half.x < half.y ? y : x, z};
}

void restartWatch(SleepWatch& watch, const RigidBody& body) {
    for (std::size_t point = 0; point < 3; ++point)
        watch.spheres[point] = {pointOn(body.state, watch.points[point]), 0.0};
    watch.seconds = 0.0F;
}

bool hasSettled(SleepWatch& watch, const RigidBody& body, double restingSpeed) {
    for (std::size_t point = 0; point < 3; ++point) {
        SleepWatch::Sphere& sphere = watch.spheres[point];
        const glm::dvec3 offset = pointOn(body.state, watch.points[point]) - sphere.centre;
        const double distance = glm::length(offset);
        if (distance <= sphere.radius) continue;
        // It grows just enough to hold both its old self and the point.
        const double growth = (distance - sphere.radius) / 2.0;
        sphere = {sphere.centre + offset * (growth / distance), sphere.radius + growth};
        if (sphere.radius <= restingSpeed * timeBeforeSleep) continue;
        restartWatch(watch, body);
        return false;
    }
    watch.seconds += body.projectile.timestep;
    return watch.seconds >= timeBeforeSleep;
}

}  // namespace

void SleepTracker::begin(std::span<SolverBody* const> bodies) {
    m_canAnySleep = false;
    for (SolverBody* body : bodies) {
        const RigidBody& source = *body->source;
        m_canAnySleep |= source.canSleep;
        if (!source.canSleep || body->sleepWatch) continue;
        body->sleepWatch = SleepWatch{sleepPointsOf(source.collider, m_handedness), {}};
        restartWatch(*body->sleepWatch, source);
    }
}

void SleepTracker::putIslandsToSleep(std::span<SolverBody* const> bodies,
                                     std::span<const CachedPair> pairs) {
    if (!m_canAnySleep) return;
    m_parents.resize(bodies.size());
    std::iota(m_parents.begin(), m_parents.end(), 0);
    for (const CachedPair& pair : pairs) {
        if (!pair.isSolved || pair.manifolds.empty() || !pair.first->isActive ||
            !pair.second->isActive) {
            continue;
        }
        const std::size_t island = islandOf(pair.first->slot);
        m_parents[islandOf(pair.second->slot)] = island;
    }
    m_isRestless.assign(bodies.size(), false);
    for (SolverBody* body : bodies) {
        if (body->isActive &&
            !(body->sleepWatch && hasSettled(*body->sleepWatch, *body->source, m_restingSpeed)))
            m_isRestless[islandOf(body->slot)] = true;
    }
    for (SolverBody* body : bodies) {
        if (!body->isActive || m_isRestless[islandOf(body->slot)]) continue;
        BodyState& state = body->source->state;
        state.velocity = {};
        state.spin = glm::dvec3(0.0);
        state.isAsleep = true;
        restartWatch(*body->sleepWatch, *body->source);
    }
}

std::size_t SleepTracker::islandOf(std::size_t slot) {
    while (m_parents[slot] != slot) {
        m_parents[slot] = m_parents[m_parents[slot]];
        slot = m_parents[slot];
    }
    return slot;
}

}  // namespace arcwright::jolt
