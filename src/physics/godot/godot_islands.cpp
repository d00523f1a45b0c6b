#include "physics/godot/godot_islands.h"

#include <algorithm>

namespace arcwright::godot_physics {
namespace {

constexpr double restingSpin = glm::radians(8.0);  // rad/s
constexpr float timeToSleep = 0.5F;                // s

bool isActive(const RigidBody& body) {
    if (isDynamic(body)) return !body.state.isAsleep;
    return body.freeFlight.position != body.state.position ||
           body.freeFlight.spin != glm::dvec3(0.0);
}

}  // namespace

void Islands::begin(std::span<RigidBody* const> bodies, std::span<const CollisionPair> pairs) {
    m_bodies = bodies;
    m_pairs = pairs;
    m_isPairTaken.assign(pairs.size(), false);
    m_takenLaterParts.clear();
    if (!bodies.empty() && bodies.back()->id >= m_records.size())
        m_records.resize(bodies.back()->id + 1);
    std::size_t pair = 0;
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        const std::size_t firstPair = pair;
        while (pair < pairs.size() && pairs[pair].body == bodies[place]) ++pair;
        Record& record = m_records[bodies[place]->id];
        record = {place, firstPair, pair, false, record.timeAtRest, record.lastWaking};
        if (isActive(*bodies[place])) m_seeds.push_back(bodies[place]);
    }
    if (m_wakings == 0) return;
    std::ranges::sort(m_seeds, {}, [&](const RigidBody* body) {
        return std::pair(m_records[body->id].lastWaking, body->id);
    });
}

// A depth-first search, from the body that woke last, or else from the newest.
const Island* Islands::next(const BroadPhase& broadPhase) {
    m_island.bodies.clear();
    m_island.pairs.clear();
    while (m_path.empty()) {
        if (m_seeds.empty()) return nullptr;
        reach(*m_seeds.back());
        m_seeds.pop_back();
    }
    while (!m_path.empty()) {
        Visit& visit = m_path.back();
        const std::span<const Neighbour> neighbours = broadPhase.neighboursOf(visit.body);
        if (visit.nextNeighbour == neighbours.size()) {
            m_path.pop_back();
            continue;
        }
        const Neighbour& neighbour = neighbours[visit.nextNeighbour++];
        takePair(visit.body, neighbour);
        if (neighbour.isBody) reach(*m_bodies[m_records[neighbour.index].place]);
    }
    return &m_island;
}

void Islands::reach(RigidBody& body) {
    if (body.type == BodyType::stationary || m_records[body.id].isReached) return;
    m_records[body.id].isReached = true;
    m_path.push_back({body.id, 0});
    if (isDynamic(body)) m_island.bodies.push_back(&body);
}

// Neighbours that are too far apart to touch in this step may have no pair.
void Islands::takePair(std::uint32_t body, const Neighbour& neighbour) {
    const bool isOwnPair = !neighbour.isBody || body < neighbour.index;
    const Record& owner = m_records[isOwnPair ? body : neighbour.index];
    const std::pair partner(neighbour.isBody, isOwnPair ? neighbour.index : body);
    const auto partnerIn = [](const CollisionPair& pair) {
        return std::pair(pair.other != nullptr, pair.other ? pair.other->id : pair.obstacle);
    };
    const auto owned = m_pairs.subspan(owner.firstPair, owner.endOfPairs - owner.firstPair);
    const auto found = std::ranges::lower_bound(owned, partner, {}, partnerIn);
    if (found == owned.end() || partnerIn(*found) != partner) return;
    const std::size_t place = owner.firstPair + static_cast<std::size_t>(found - owned.begin());
    const ShapePair shapes = isOwnPair ? ShapePair{place, neighbour.ownPart, neighbour.part}
                                       : ShapePair{place, neighbour.part, neighbour.ownPart};
    if (shapes != ShapePair{place}) {
        if (m_takenLaterParts.insert(shapes).second) m_island.pairs.push_back(shapes);
        return;
    }
    if (!m_isPairTaken[place]) m_island.pairs.push_back(shapes);
    m_isPairTaken[place] = true;
}

void Islands::sleepOrWake(const Island& island, float timestep, double restingSpeed) {
    bool haveRested = true;
    for (const RigidBody* body : island.bodies) {
        const bool isAtRest = body->canSleep && glm::length(body->state.spin) < restingSpin &&
                              glm::length(toDouble(body->state.velocity)) < restingSpeed;
        float& time = m_records[body->id].timeAtRest;
        time = isAtRest ? time + timestep : 0.0F;
        haveRested = haveRested && time > timeToSleep;
    }
    for (RigidBody* body : island.bodies) {
        if (body->state.isAsleep && !haveRested) m_records[body->id].lastWaking = ++m_wakings;
        body->state.isAsleep = haveRested;
    }
}

}  // namespace arcwright::godot_physics
