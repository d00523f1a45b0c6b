#include "simulation/event_finder.h"

#include "collision/mesh_queries.h"
#include "scene/launch.h"
#include "scene/objects.h"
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

EventFinder::EventFinder(const Scene& scene, std::span<const Collider> colliders, const Body& body,
                         const Ball& start)
    : m_scene(scene),
      m_colliders(colliders),
      m_radius(body.radius),
      m_isDynamic(isDynamic(body)),
      m_start(toDouble(start.position)),
      m_launch(launchVelocity(scene.world, body)),
      m_previous(start),
      m_beforePrevious(start),
      m_takeOffHeight(start.position.y),
      m_stillAt(start.position) {}

void EventFinder::observe(const Ball& ball, std::span<const Touch> touches,
                          std::span<const Event> meetings) {
    ++m_step;
    if (!m_isDynamic) {
        for (const Event& event : meetings) noteContact(event);
        return;
    }
    // Some engines stop the ball in one step, and send it off in the next.
    for (auto event = m_events.rbegin(); event != m_events.rend() && event->step == m_step - 1;
         ++event) {
        if (auto& impact = event->impact) {
            impact->bounced |= glm::dot(toDouble(ball.velocity), impact->normal) > leastRebound;
        }
    }
    for (const Touch& touch : touches) {
        const Impact impact = impactOf(touch, ball);
        if (m_atRest && glm::distance(impact.position, toDouble(m_stillAt)) < wakeDistance) {
            continue;  // jitter
        }
        if (glm::dot(impact.velocity, impact.normal) >= 0.0 &&
            glm::dot(toDouble(touch.unhindered.velocity), impact.normal) >= 0.0) {
            continue;  // only pushed on its way out
        }
        Event event = eventAt(EventKind::contact, m_step, ball.position);
        event.other = m_scene.obstacles[touch.obstacle].name;
        event.impact = impact;
        noteContact(event);
    }
    for (const Event& event : meetings) noteContact(event);
    watchForApex(ball);
    watchForRest(ball);
    watchForTunnelling(ball);
    m_beforePrevious = m_previous;
    m_previous = ball;
}

void EventFinder::noteContact(Event event) {
    event.impact->isBehindStart = isBackwards(placeOf(event) - m_start, m_launch);
    m_events.push_back(event);
    const double moment = momentOf(event);
    if (moment > 0.0 && (!m_firstHit || moment < momentOf(*m_firstHit))) m_firstHit = event;
}

std::vector<Event> EventFinder::takeEvents() {
    std::ranges::stable_sort(m_events, {}, &Event::step);
    return std::move(m_events);
}

Event EventFinder::eventAt(EventKind kind, std::int64_t step, const Float3& position) const {
    return {kind, step, static_cast<double>(step) * m_scene.world.timestep, toDouble(position)};
}

Impact EventFinder::impactOf(const Touch& touch, const Ball& ball) const {
    const Collider& collider = m_colliders[touch.obstacle];
    // Most engines respond once the ball is in, and then it arrived during the step before.
    const glm::dvec3 previous = toDouble(m_previous.position);
    const bool isPastCentre =
        collider.shape == Shape::mesh
            ? faceSunkInto(collider, toDouble(m_beforePrevious.position), previous).has_value()
            : nearestSurface(collider, previous).distance <= 0.0;
    const bool wasIn =
        m_step > 1 && (isPastCentre || nearestSurface(collider, previous).distance < m_radius);
    const Motion<float>& from = wasIn ? m_beforePrevious : m_previous;
    const Motion<float>& to = wasIn ? m_previous : touch.unhindered;
    const glm::dvec3 start = toDouble(from.position);
    const glm::dvec3 end = toDouble(to.position);
    const bool startsInside = nearestSurface(collider, start).distance <= 0.0;
    const double share =
        sweep(collider, start, end, m_radius, 1e-6).value_or(startsInside ? 0.0 : 1.0);

    Impact impact;
    impact.time = (static_cast<double>(m_step - (wasIn ? 2 : 1)) + share) * m_scene.world.timestep;
    impact.position = glm::mix(start, end, share);
    // Before the first step the launch is yet to come, so that velocity says nothing.
    const bool isFirstStep = m_step == (wasIn ? 2 : 1);
    impact.velocity =
        glm::mix(toDouble(from.velocity), toDouble(to.velocity), isFirstStep ? 1.0 : share);
    impact.normal = nearestSurface(collider, impact.position).normal;
    impact.bounced = glm::dot(toDouble(ball.velocity), impact.normal) > leastRebound;
    impact.sankPastCentre = wasIn && isPastCentre;
    return impact;
}

void EventFinder::watchForApex(const Ball& ball) {
    const float height = ball.position.y;
    if (ball.touching) {
        m_highestStep.reset();
        m_takeOffHeight = std::min(height, m_previous.position.y);
    } else if (height > m_previous.position.y) {
        m_highestStep = m_step;
        m_highest = ball.position;
    } else if (height < m_previous.position.y) {
        const bool isHop = m_highest.y - m_takeOffHeight >= leastHop;
        if (m_highestStep && isHop) {
            m_events.push_back(eventAt(EventKind::apex, *m_highestStep, m_highest));
        }
        m_highestStep.reset();
        m_takeOffHeight = height;
    }
}

void EventFinder::watchForRest(const Ball& ball) {
    m_touchedWhileStill |= ball.touching;
    Float3 offset = ball.position - m_stillAt;
    if (m_touchedWhileStill && std::abs(offset.y) < restJitter) offset.y = 0.0F;
    const float allowed = m_atRest ? wakeDistance : restDistance;
    const double lastMove = glm::distance(toDouble(ball.position), toDouble(m_previous.position));
    if (lengthSquared(offset) > allowed * allowed) {
        if (m_atRest && lastMove < wakeSpeed * m_scene.world.timestep) return;  // only creeping on
        m_atRest = m_touchedWhileStill = false;
        m_stillSince = m_step;
        m_stillAt = ball.position;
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

void EventFinder::watchForTunnelling(const Ball& ball) {
    if (m_hasTunnelled || ball.inTheClear) return;
    const glm::dvec3 from = toDouble(m_previous.position);
    const glm::dvec3 to = toDouble(ball.position);
    const double travel = glm::distance(from, to);
    if (travel <= m_radius) return;
    for (std::size_t index = 0; index < m_colliders.size(); ++index) {
        const Collider& collider = m_colliders[index];
        const std::optional<double> entry = entryOf(collider, from, to);
        if (!entry) continue;
        const bool isThrough = collider.shape == Shape::mesh
                                   ? !faceSunkInto(collider, from, to)
                                   : glm::dot(nearestSurface(collider, to).normal, to - from) > 0.0;
        if (isThrough) {
            m_events.push_back({EventKind::tunnel, m_step,
                                (static_cast<double>(m_step - 1) + *entry) * m_scene.world.timestep,
                                glm::mix(from, to, *entry), m_scene.obstacles[index].name});
            m_hasTunnelled = true;
            return;
        }
    }
}

}  // namespace arcwright
