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
Aabb boxAroundShape(const Collider& shape) {
    const Aabb local = localBoxOf(shape);
    const glm::dmat3& axes = shape.axes;
    const glm::dvec3 centre = shape.centre + axes * ((local.low + local.high) / 2.0);
    const glm::dmat3 spread(glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2]));
    const glm::dvec3 half = spread * ((local.high - local.low) / 2.0);
    return {toDouble(toFloat(centre - half)), toDouble(toFloat(centre + half))};
}

std::vector<Aabb> reachOfParts(const RigidBody& body) {
    const glm::dvec3 move = toDouble(body.freeFlight.position - body.state.position);
    std::vector<Aabb> boxes;
    for (const Collider& part : convexPartsOf(body)) {
        const Aabb box = inflated(aabbOf(part), looseMargin);
        boxes.push_back(merged(box, Aabb{box.low + move, box.high + move}));
    }
    return boxes;
}

// The body of that id, as its neighbour has it.
Neighbour inReturn(std::uint32_t id, const Neighbour& neighbour) {
    return {id, true, neighbour.ownPart, neighbour.part};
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
    std::size_t shapes = 0;
    for (const RigidBody* body : bodies) shapes += convexPartsOf(*body).size();
    if (std::max(shapes, m_level.colliders().size()) > leafCapacity) {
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
        const RigidBody& body = *bodies[index];
        for (std::uint32_t part = 0; part < convexPartsOf(body).size(); ++part) {
            if (follow(body, part)) m_refitted.emplace_back(body.id, part);
        }
    }
    for (const auto& [id, part] : m_refitted) findNeighbours(id, part);
}

void BroadPhase::copyPairs(std::span<RigidBody* const> bodies,
                           std::span<const CollisionPair> pairs) {
    m_present.clear();
    for (const RigidBody* body : bodies) m_proxies[body->id].neighbours.clear();
    for (const CollisionPair& pair : pairs) {
        const Neighbour whole{pair.other ? pair.other->id : pair.obstacle, pair.other != nullptr};
        if (pair.body->parts.empty() && (!pair.other || pair.other->parts.empty())) {
            link(pair.body->id, whole);
            continue;
        }
        const std::vector<Aabb> own = reachOfParts(*pair.body);
        const std::vector<Aabb> others = pair.other
                                             ? reachOfParts(*pair.other)
                                             : std::vector{aabbOf(m_level.collider(pair.obstacle))};
        for (std::uint32_t ownPart = 0; ownPart < own.size(); ++ownPart) {
            for (std::uint32_t part = 0; part < others.size(); ++part) {
                if (overlap(own[ownPart], others[part]))
                    link(pair.body->id, {whole.index, whole.isBody, part, ownPart});
            }
        }
    }
}

void BroadPhase::insert(const RigidBody& body) {
    Proxy& proxy = m_proxies[body.id] = {{}, m_step, {}};
    for (const Collider& part : convexPartsOf(body)) {
        const Aabb box = boxAroundShape(part);
        proxy.parts.push_back({box, paddingAfter(box)});
    }
    m_present.insert(std::ranges::lower_bound(m_present, body.id), body.id);
    for (std::uint32_t part = 0; part < proxy.parts.size(); ++part) findNeighbours(body.id, part);
}

void BroadPhase::remove(std::uint32_t id) {
    for (const Neighbour& neighbour : m_proxies[id].neighbours) {
        if (neighbour.isBody)
            std::erase(m_proxies[neighbour.index].neighbours, inReturn(id, neighbour));
    }
    std::erase(m_present, id);
}

void BroadPhase::link(std::uint32_t id, const Neighbour& other) {
    m_proxies[id].neighbours.push_back(other);
    if (other.isBody) m_proxies[other.index].neighbours.push_back(inReturn(id, other));
}

// Says whether the loose box had to change.
bool BroadPhase::follow(const RigidBody& body, std::uint32_t part) {
    PartProxy& proxy = m_proxies[body.id].parts[part];
    bool isRefitted = false;
    const auto moveTo = [&](const Aabb& box) {
        proxy.padding = paddingAfter(box);
        if (stillFits(proxy.loose, box)) return;
        const auto neighbours =
            std::ranges::count(m_proxies[body.id].neighbours, part, &Neighbour::ownPart);
        const double crowding = static_cast<double>(neighbours) / crowdedNeighbours;
        proxy.loose = inflated(box, looseMargin * std::max(0.0, 1.0 - crowding));
        isRefitted = true;
    };
    const Aabb box = boxAroundShape(convexPartsOf(body)[part]);
    moveTo(inflated(box, proxy.padding));
    if (!body.state.isAsleep && (body.continuous || body.type == BodyType::kinematic)) {
        const glm::dvec3 move = toDouble(body.freeFlight.velocity) * m_timestep;
        moveTo(merged(box, Aabb{box.low + move, box.high + move}));
    }
    return isRefitted;
}

void BroadPhase::findNeighbours(std::uint32_t id, std::uint32_t part) {
    Proxy& proxy = m_proxies[id];
    const auto isNear = [&](const Neighbour& other) {
        return overlap(proxy.parts[part].loose, other.isBody
                                                    ? m_proxies[other.index].parts[other.part].loose
                                                    : m_obstacleBoxes[other.index]);
    };
    std::erase_if(proxy.neighbours, [&](const Neighbour& other) {
        if (other.ownPart != part || isNear(other)) return false;
        if (other.isBody) std::erase(m_proxies[other.index].neighbours, inReturn(id, other));
        return true;
    });
    const auto meet = [&](const Neighbour& other) {
        if (isNear(other) && std::ranges::count(proxy.neighbours, other) == 0) link(id, other);
    };
    for (std::uint32_t index = 0; index < m_obstacleBoxes.size(); ++index)
        meet({index, false, 0, part});
    for (const std::uint32_t other : m_present) {
        if (other == id) continue;
        for (std::uint32_t otherPart = 0; otherPart < m_proxies[other].parts.size(); ++otherPart)
            meet({other, true, otherPart, part});
    }
}

}  // namespace arcwright::godot_physics
