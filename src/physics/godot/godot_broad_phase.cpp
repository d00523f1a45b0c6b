#include "physics/godot/godot_broad_phase.h"

#include "physics/godot/godot_shapes.h"

namespace arcwright::godot_physics {
namespace {

// Up to here Godot's tree is one leaf, which it searches in order. With more objects its order
// depends on how the tree was split, which isn't followed.
constexpr std::size_t leafCapacity = 128;

constexpr double looseMargin = 0.1;      // m, for an object without neighbours
constexpr double crowdedNeighbours = 9;  // with these it has no margin
constexpr double maxSlack = 0.66;        // m, summed over the axes

double paddingAfter(const Aabb& box) {
    const glm::dvec3 size = box.high - box.low;
    return 0.025 * (size.x + size.y);
}

// Around the shape's own box, so even a sphere's grows as it turns.
Aabb boxAroundBody(const RigidBody& body) {
    const Aabb local = localBoxOf(body.collider);
    const glm::dmat3& axes = body.collider.axes;
    const glm::dvec3 centre = body.collider.centre + axes * ((local.low + local.high) / 2.0);
    const glm::dmat3 spread(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2]));
    const glm::dvec3 half = spread * ((local.high - local.low) / 2.0);
    return {toDouble(toFloat(centre - half)), toDouble(toFloat(centre + half))};
}

bool stillFits(const Aabb& loose, const Aabb& box) {
    const glm::dvec3 slack = (loose.high - loose.low) - (box.high - box.low);
    return contains(loose, box) && slack.x + slack.y + slack.z < maxSlack;
}

}  // namespace

BroadPhase::BroadPhase(const SolverSettings& settings)
    : m_level(settings.level), m_timestep(settings.timestep) {
    if (m_level.colliders().size() > leafCapacity) return;
    for (const Collider& collider : m_level.colliders())
        m_obstacleBoxes.push_back(aabbOf(collider));
}

void BroadPhase::update(std::span<RigidBody* const> bodies, std::span<const CollisionPair> pairs) {
    ++m_step;
    if (!bodies.empty() && bodies.back()->id >= m_proxies.size())
        m_proxies.resize(bodies.back()->id + 1);
    if (std::max(bodies.size(), m_level.colliders().size()) > leafCapacity) {
        copyPairs(bodies, pairs);
        return;
    }

    for (const RigidBody* body : bodies) {
        Proxy& proxy = m_proxies[body->id];
        if (proxy.lastStep == m_step - 1) proxy.lastStep = m_step;
    }
    for (std::size_t place = m_present.size(); place-- > 0;) {
        if (m_proxies[m_present[place]].lastStep != m_step) remove(m_present[place]);
    }
    for (const RigidBody* body : bodies) {
        if (m_proxies[body->id].lastStep != m_step) insert(*body);
    }
    if (m_step == 1) {
        for (Aabb& box : m_obstacleBoxes) {
            if (box.low.x <= box.high.x) box = inflated(box, paddingAfter(box) + looseMargin);
        }
    }

    // Godot moves the newest body first.
    m_refitted.clear();
    for (std::size_t index = bodies.size(); index-- > 0;) {
        if (follow(*bodies[index])) m_refitted.push_back(bodies[index]->id);
    }
    for (const std::uint32_t id : m_refitted) findNeighbours(id);
}

void BroadPhase::copyPairs(std::span<RigidBody* const> bodies,
                           std::span<const CollisionPair> pairs) {
    m_present.clear();
    for (const RigidBody* body : bodies) m_proxies[body->id].neighbours.clear();
    for (const CollisionPair& pair : pairs) {
        m_proxies[pair.body->id].neighbours.push_back(
            {pair.other ? pair.other->id : pair.obstacle, pair.other != nullptr});
        if (pair.other) m_proxies[pair.other->id].neighbours.push_back({pair.body->id, true});
    }
}

void BroadPhase::insert(const RigidBody& body) {
    const Aabb box = boxAroundBody(body);
    m_proxies[body.id] = {box, paddingAfter(box), m_step, {}};
    m_present.insert(std::ranges::lower_bound(m_present, body.id), body.id);
    findNeighbours(body.id);
}

void BroadPhase::remove(std::uint32_t id) {
    for (const Neighbour& neighbour : m_proxies[id].neighbours) {
        if (neighbour.isBody)
            std::erase(m_proxies[neighbour.index].neighbours, Neighbour{id, true});
    }
    std::erase(m_present, id);
}

// Says whether the loose box had to change.
bool BroadPhase::follow(const RigidBody& body) {
    Proxy& proxy = m_proxies[body.id];
    bool isRefitted = false;
    const auto moveTo = [&](const Aabb& box) {
        proxy.padding = paddingAfter(box);
        if (stillFits(proxy.loose, box)) return;
        const double crowding = static_cast<double>(proxy.neighbours.size()) / crowdedNeighbours;
        proxy.loose = inflated(box, looseMargin * std::max(0.0, 1.0 - crowding));
        isRefitted = true;
    };
    const Aabb box = boxAroundBody(body);
    moveTo(inflated(box, proxy.padding));
    if (!body.state.isAsleep && (body.continuous || body.type == BodyType::kinematic)) {
        const glm::dvec3 move = toDouble(body.freeFlight.velocity) * m_timestep;
        moveTo(merged(box, Aabb{box.low + move, box.high + move}));
    }
    return isRefitted;
}

void BroadPhase::findNeighbours(std::uint32_t id) {
    Proxy& proxy = m_proxies[id];
    const auto isNear = [&](const Neighbour& other) {
        return overlap(proxy.loose,
                       other.isBody ? m_proxies[other.index].loose : m_obstacleBoxes[other.index]);
    };
    std::erase_if(proxy.neighbours, [&](const Neighbour& other) {
        if (isNear(other)) return false;
        if (other.isBody) std::erase(m_proxies[other.index].neighbours, Neighbour{id, true});
        return true;
    });
    const auto meet = [&](const Neighbour& other) {
        if (!isNear(other) || std::ranges::count(proxy.neighbours, other) > 0) return;
        proxy.neighbours.push_back(other);
        if (other.isBody) m_proxies[other.index].neighbours.push_back({id, true});
    };
    for (std::uint32_t index = 0; index < m_obstacleBoxes.size(); ++index) meet({index, false});
    for (const std::uint32_t other : m_present) {
        if (other != id) meet({other, true});
    }
}

}  // namespace arcwright::godot_physics
