#include "simulation/body_run.h"

#include "physics/speed_cap.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/world.h"

#include <cmath>
#include <utility>

namespace arcwright {
namespace {

bool isFinite(const BodyState& state) {
    const glm::dvec3 sum = toDouble(state.position) + toDouble(state.velocity) + state.spin;
    return std::isfinite(sum.x + sum.y + sum.z + state.orientation.w);
}

void warnOfContacts(const Scene& scene, const Body& body, Outcome& outcome) {
    const auto deep = std::ranges::find_if(outcome.events, [](const Event& event) {
        return event.impact && event.impact->sankPastCentre;
    });
    if (deep != outcome.events.end() && !body.ending.atFirstHit) {
        const Obstacle* obstacle = findObstacle(scene, deep->other);
        const bool isMesh =
            obstacle && (obstacle->shape == Shape::mesh || obstacle->shape == Shape::polyline ||
                         (hasPoints(*obstacle) && !isPlanar(scene.world)));
        const std::string_view sentence =
            isMesh ? translatable(
                         "%1 sinks past its centre into %2 at %3 s, and in the game it may fall "
                         "through the mesh; a larger radius or a shorter timestep steadies it")
                   : translatable(
                         "%1 sinks past its centre into %2 at %3 s, so the engine's bounce is "
                         "erratic; a larger radius or a shorter timestep steadies it");
        outcome.warnings.push_back(
            tr(sentence, inQuotes(body.name), inQuotes(deep->other), roundedText(deep->time, 4)));
    }
    const auto tunnelling = std::ranges::find(outcome.events, EventKind::tunnel, &Event::kind);
    if (tunnelling != outcome.events.end()) {
        outcome.warnings.push_back(
            tr("%1 passes through %2 at %3 s: this engine misses it between two steps",
               inQuotes(body.name), inQuotes(tunnelling->other), roundedText(tunnelling->time, 4)));
    }
}

}  // namespace

BodyRun::BodyRun(const Scene& scene, const CollisionWorld& level, PhysicsWorld& physics,
                 const Body& body, const CollisionExceptions& exceptions)
    : m_scene(scene),
      m_body(body),
      m_id(physics.add(body, exceptions)),
      m_fuseStep(fuseStepOf(scene.world, body)),
      m_finder(scene, level, body),
      m_state{ballOf(scene.world, body), {}, physics.body(m_id).state.orientation} {}

void BodyRun::beginStep(const PhysicsWorld& physics) {
    if (isOver()) return;
    ++m_step;
    m_finder.beginStep(physics.body(m_id));
}

void BodyRun::finishStep(PhysicsWorld& physics, const std::deque<BodyRun>& all) {
    if (isOver()) return;
    const BodyState& state = physics.body(m_id).state;
    if (!isFinite(state)) {
        m_hasOverflowed = true;
        return physics.remove(m_id);
    }
    m_state = state;
    m_topSpeedSquared = std::max(m_topSpeedSquared, lengthSquared(state.velocity));
    for (const Collision& collision : physics.collisionsOf(m_id)) {
        collision.otherBody ? m_finder.addCollision(all[*collision.otherBody].m_finder)
                            : m_finder.addCollision(collision.obstacle);
    }
    m_finder.finishStep(physics.isTouching(m_id), physics.isFarFromObstacles(m_id));

    const std::optional<Event>& hit = m_finder.firstHit();
    const bool endsOnHit = hit && hasEnding(m_body) && m_body.ending.atFirstHit;
    if (!endsOnHit && m_step < m_fuseStep) return;
    end(endsOnHit ? placeOf(*hit) : toDouble(state.position), endsOnHit ? hit->other : "", physics);
}

void BodyRun::strike(const std::string& aircraft, const glm::dvec3& position, double distance,
                     PhysicsWorld& physics) {
    end(position, aircraft, physics);
    m_strike = m_end;
    m_strike->kind = EventKind::hit;
    m_strike->distance = distance;
}

void BodyRun::end(const glm::dvec3& position, const std::string& other, PhysicsWorld& physics) {
    if (!m_end) {
        m_lastVelocity = std::exchange(m_state.velocity, {});
        physics.remove(m_id);
    }
    m_end = {EventKind::end, m_step, static_cast<double>(m_step) * m_scene.world.timestep, position,
             other};
    m_state.position = toFloat(position);
}

std::optional<std::int64_t> BodyRun::stepOf(LaunchCue cue, PhysicsWorld& physics) const {
    if (cue == LaunchCue::trigger) return std::nullopt;
    if (cue == LaunchCue::contact) return m_finder.firstContact();
    if (cue == LaunchCue::end) return m_end ? std::optional(m_end->step) : std::nullopt;
    // An apex shows only a step later, which is too late for a launch in that very step.
    const bool peaksNow = !m_finder.firstApex() && !isOver() && m_finder.mayBeAtApex() &&
                          physics.nextFreeFlight(m_id).position.y < m_state.position.y;
    return peaksNow ? m_step : m_finder.firstApex();
}

Sample BodyRun::sample() const {
    const glm::dvec3 velocity = toDouble(m_state.velocity);
    return {0.0, toDouble(m_state.position), velocity, m_state.orientation, glm::length(velocity)};
}

Outcome BodyRun::outcome() const {
    Outcome outcome{.events = m_finder.events()};
    if (m_end) {
        for (Event& event : outcome.events) {
            if (event.step == m_step && event.impact) event.impact->bounced = false;
        }
        if (m_strike) outcome.events.push_back(*m_strike);
        outcome.events.push_back(*m_end);
    }
    if (m_hasOverflowed) {
        outcome.warnings.push_back(tr("%1 overflows float32 at step %2, so its track ends there",
                                      inQuotes(m_body.name), m_step));
    }
    warnOfContacts(m_scene, m_body, outcome);
    if (auto warning = speedCapWarning(m_scene.world, m_body, std::sqrt(m_topSpeedSquared)))
        outcome.warnings.push_back(std::move(*warning));
    return outcome;
}

}  // namespace arcwright
