#include "simulation/flight_log.h"

#include "collision/casts.h"

#include <algorithm>
#include <utility>

namespace arcwright {
namespace {

constexpr double hardestTouchdown = 5.0;  // m/s down
constexpr double mostGroundBank = 30.0;   // degrees

std::size_t nearestTo(const glm::dvec3& point, const CollisionWorld& level) {
    std::pair nearest(1e18, level.colliders().size());
    level.visitNear(point, nearest.first, [&](std::size_t obstacle) {
        nearest = std::min(
            nearest,
            {std::abs(nearestSurface(level.collider(obstacle), point).distance), obstacle});
        return nearest.first;
    });
    return nearest.second;
}

}  // namespace

FlightLog::FlightLog(const FlightState& start, double dt) : m_dt(dt), m_hasFlown(!start.onGround) {
    extend(BandKind::ground, start.onGround);  // a live flight is shown before its first step
}

void FlightLog::observe(const FlightState& before, const FlightState& now, const Airframe& airframe,
                        const CollisionWorld& level) {
    ++m_step;
    m_hasFlown |= !now.onGround;
    extend(BandKind::ground, now.onGround);
    extend(BandKind::stunt, now.phase != StuntPhase::none);
    if (before.onGround && !now.onGround) note(EventKind::takeoff, now.position);
    if (extend(BandKind::stall, isStalled(now, airframe))) note(EventKind::stall, now.position);

    const bool touchesDown = !before.onGround && now.onGround;
    if (touchesDown) note(EventKind::touchdown, now.position);
    const bool scrapes = now.onGround && std::abs(now.bank) > mostGroundBank;
    if (scrapes || (touchesDown && before.sinkRate > hardestTouchdown)) {
        return noteCrash(now.position,
                         nearestTo({now.position.x, now.groundLevel, now.position.z}, level));
    }
    level.findOverlaps(sweptAabb(before.position, now.position, 0.0), m_near);
    for (const std::uint32_t index : m_near) {
        const std::optional<double> fraction =
            entryOf(level.collider(index), before.position, now.position);
        if (!fraction) continue;
        // From just short of the surface, because a mesh has two sides.
        const glm::dvec3 entry = glm::mix(before.position, now.position, 0.999 * *fraction);
        const glm::dvec3 normal = nearestSurface(level.collider(index), entry).normal;
        if (!isGround(normal)) return noteCrash(now.position, index);
    }
}

void FlightLog::explain(Concern concern) {
    constexpr double wavering = 1.0;  // s
    extend(BandKind::avoiding, concern == Concern::obstacle, wavering);
    extend(BandKind::makingRoom, concern == Concern::room, wavering);
    extend(BandKind::keepingClear, concern == Concern::ground, wavering);
    extend(BandKind::defending, concern == Concern::attack, wavering);
}

void FlightLog::observeWreck() {
    ++m_step;
    extend(BandKind::down, true);
}

void FlightLog::note(EventKind kind, const glm::dvec3& position, std::string other,
                     std::string_view reason) {
    m_events.push_back(
        {kind, m_step, static_cast<double>(m_step) * m_dt, position, std::move(other)});
    m_events.back().reason = reason;
}

std::vector<Event> FlightLog::events(const Scene& scene) const {
    std::vector<Event> events = m_events;
    for (const auto& [event, obstacle] : m_crashes) {
        if (obstacle < obstacleCount(scene)) events[event].other = obstacleNameAt(scene, obstacle);
    }
    return events;
}

// Says whether a band began. One that ended up to `bridged` seconds ago goes on.
bool FlightLog::extend(BandKind kind, bool holds, double bridged) {
    if (!holds) return false;
    std::optional<std::size_t>& last = m_lastBands.at(static_cast<std::size_t>(kind));
    const double from = std::max(static_cast<double>(m_step - 1) * m_dt, 0.0);
    const bool begins = !last || m_bands[*last].to + bridged < from;
    const std::size_t index = begins ? m_bands.size() : last.value_or(0);
    if (begins) m_bands.push_back({kind, from});
    m_bands[index].to = static_cast<double>(m_step) * m_dt;
    last = index;
    return begins;
}

void FlightLog::noteCrash(const glm::dvec3& position, std::size_t obstacle) {
    m_crashes.emplace_back(m_events.size(), obstacle);
    note(EventKind::crash, position);
}

}  // namespace arcwright
