#include "simulation/event_finder.h"

#include "collision/mesh_queries.h"
#include "collision/shape_queries.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/world.h"
#include "track/measures.h"

namespace arcwright {
namespace {

constexpr float leastHop = 0.01F;  // m; a lower one is the solver's jitter and has no apex
// Box2D's rule for sleep, 1 cm/s for half a second, but on positions. On the ground it allows for
// jitter, which in Godot never ends.
constexpr float restDistance = 0.005F;
constexpr float restJitter = 0.02F;
constexpr double restTime = 0.5;
constexpr float wakeDistance = 0.05F;
constexpr double wakeSpeed = 0.05;

}  // namespace

EventFinder::EventFinder(const Scene& scene, const CollisionWorld& level, const Body& body)
    : m_scene(scene),
      m_level(level.seenBy(body)),
      m_body(body),
      m_shape(colliderOf(scene.world, body)),
      m_core(std::ranges::max(convexPartsOf(placedAt(m_shape, {})), {}, innerRadiusOf)),
      m_innerRadius(innerRadiusOf(m_core)),
      m_fallsThroughMeshes(solvesBallsOnMeshes(scene.world) || !isPlainBall(scene.world, body)),
      m_launch(launchVelocity(scene.world, body)),
      m_takeOffHeight(toFloat(m_shape.centre).y),
      m_stillAt(toFloat(m_shape.centre)) {
    m_states.now =
        m_states.previous = {ballOf(scene.world, body), {}, glm::quat_cast(m_shape.axes)};
}

void EventFinder::beginStep(const RigidBody& body) {
    ++m_step;
    m_states = {m_states.previous, m_states.now, body.freeFlight, body.state};
    if (!isDynamic(m_body)) return;
    // Some engines stop the body in one step, and send it off in the next.
    for (auto event = m_events.rbegin(); event != m_events.rend() && event->step == m_step - 1;
         ++event) {
        if (!event->impact) continue;
        event->impact->bounced |=
            glm::dot(toDouble(body.state.velocity), event->impact->normal) > leastRebound;
    }
}

void EventFinder::addCollision(std::uint32_t obstacle) {
    const Impact impact = impactOf(m_shape, m_states, m_level.collider(obstacle), nullptr, m_step,
                                   m_scene.world.timestep);
    const bool isJitter =
        m_atRest && glm::distance(impact.position, toDouble(m_stillAt)) < wakeDistance;
    const bool isLeaving = m_shape.shape == Shape::sphere &&
                           glm::dot(impact.velocity, impact.normal) >= 0.0 &&
                           glm::dot(toDouble(m_states.freeFlight.velocity), impact.normal) >= 0.0;
    if (!isJitter && !isLeaving) noteContact(obstacleNameAt(m_scene, obstacle), impact);
}

void EventFinder::addCollision(const EventFinder& otherBody) {
    Impact impact = impactOf(m_shape, m_states, otherBody.m_shape, &otherBody.m_states, m_step,
                             m_scene.world.timestep);
    impact.bounced &= isDynamic(m_body);
    noteContact(otherBody.m_body.name, impact);
}

void EventFinder::finishStep(bool isTouching, bool isFarFromObstacles) {
    if (!isDynamic(m_body)) return;
    watchForApex(isTouching);
    watchForRest(isTouching);
    if (!m_hasTunnelled && !isFarFromObstacles) watchForTunnelling();
}

void EventFinder::noteContact(const std::string& other, const Impact& impact) {
    Event& event =
        m_events.emplace_back(eventAt(EventKind::contact, m_step, m_states.now.position));
    event.other = other;
    if (!m_firstContact) m_firstContact = m_step;
    event.impact.emplace(impact).isBehindStart =
        isBackwards(impact.position - m_shape.centre, m_launch);
    if (impact.time > 0.0 && (!m_firstHit || impact.time < momentOf(*m_firstHit)))
        m_firstHit = event;
}

std::vector<Event> EventFinder::events() const {
    std::vector<Event> events = m_events;
    std::ranges::stable_sort(events, {}, &Event::step);
    return events;
}

Event EventFinder::eventAt(EventKind kind, std::int64_t step, const Float3& position) const {
    return {kind, step, static_cast<double>(step) * m_scene.world.timestep, toDouble(position)};
}

bool EventFinder::mayBeAtApex() const {
    return m_highestStep == m_step && m_highest.y - m_takeOffHeight >= leastHop;
}

void EventFinder::watchForApex(bool isTouching) {
    const float height = m_states.now.position.y;
    if (isTouching) {
        m_highestStep.reset();
        m_takeOffHeight = std::min(height, m_states.previous.position.y);
    } else if (height > m_states.previous.position.y) {
        m_highestStep = m_step;
        m_highest = m_states.now.position;
    } else if (height < m_states.previous.position.y) {
        const bool isHop = m_highest.y - m_takeOffHeight >= leastHop;
        if (m_highestStep && isHop) {
            m_events.push_back(eventAt(EventKind::apex, *m_highestStep, m_highest));
            if (!m_firstApex) m_firstApex = m_highestStep;
        }
        m_highestStep.reset();
        m_takeOffHeight = height;
    }
}

void EventFinder::watchForRest(bool isTouching) {
    m_touchedWhileStill |= isTouching;
    Float3 offset = m_states.now.position - m_stillAt;
    if (m_touchedWhileStill && std::abs(offset.y) < restJitter) offset.y = 0.0F;
    const float allowed = m_atRest ? wakeDistance : restDistance;
    const double lastMove =
        glm::distance(toDouble(m_states.now.position), toDouble(m_states.previous.position));
    if (lengthSquared(offset) > allowed * allowed) {
        if (m_atRest && lastMove < wakeSpeed * m_scene.world.timestep) return;  // only creeping on
        m_atRest = m_touchedWhileStill = false;
        m_stillSince = m_step;
        m_stillAt = m_states.now.position;
    } else if (!m_atRest &&
               static_cast<double>(m_step - m_stillSince) * m_scene.world.timestep >= restTime) {
        m_atRest = true;
        // Not before the last small contact that settled it.
        const bool settledLater = !m_events.empty() && m_events.back().step > m_stillSince;
        m_events.push_back(settledLater ? eventAt(EventKind::rest, m_events.back().step,
                                                  toFloat(m_events.back().position))
                                        : eventAt(EventKind::rest, m_stillSince, m_stillAt));
    }
}

void EventFinder::watchForTunnelling() {
    const glm::dvec3 from = pointOn(m_states.previous, m_core.centre);
    const glm::dvec3 to = pointOn(m_states.now, m_core.centre);
    const double travel = glm::distance(from, to);
    if (travel <= m_innerRadius) return;
    m_level.findOverlaps(sweptAabb(from, to, 0.0), m_near);
    for (const std::uint32_t index : m_near) {
        const Collider& collider = m_level.collider(index);
        const std::optional<double> entry = entryOf(collider, from, to);
        if (!entry) continue;
        const bool fallsThrough = m_fallsThroughMeshes && collider.outline != Outline::closed;
        const bool isThrough = collider.shape == Shape::mesh
                                   ? fallsThrough || !faceSunkInto(collider, from, to)
                                   : glm::dot(nearestSurface(collider, to).normal, to - from) > 0.0;
        if (isThrough) {
            m_events.push_back({EventKind::tunnel, m_step,
                                (static_cast<double>(m_step - 1) + *entry) * m_scene.world.timestep,
                                glm::mix(from, to, *entry), obstacleNameAt(m_scene, index)});
            m_hasTunnelled = true;
            return;
        }
    }
}

}  // namespace arcwright
