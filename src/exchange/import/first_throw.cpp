#include "exchange/import/first_throw.h"

#include "collision/collision_world.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/world.h"

namespace arcwright {
namespace {

constexpr double shoulderHeight = 1.5;  // m
constexpr double enoughRoom = 25.0;     // m ahead

// A lob, or a level shot for what doesn't fall.
Aim usualAimOf(const Body& body) { return {14.0, body.gravityScale == 0.0 ? 0.0 : 40.0}; }

// At shoulder height over the lowest floor there that leaves room to throw from.
std::optional<glm::dvec3> standingPlace(const CollisionWorld& level, glm::dvec3 point,
                                        double radius) {
    constexpr int mostFloors = 20;
    std::optional<glm::dvec3> lowest;
    for (int floor = 0; floor < mostFloors; ++floor) {
        const std::optional<double> ground = level.groundUnder(point);
        if (!ground) break;
        const glm::dvec3 place(point.x, *ground + std::max(shoulderHeight, 2.0 * radius), point.z);
        if (place.y < point.y && level.clearanceAt(place) > radius + 0.3) lowest = place;
        point.y = *ground - 0.01;
    }
    return lowest;
}

// The heading with the longest clear way over ground, and that way's length.
std::pair<double, double> bestHeading(const CollisionWorld& level, const glm::dvec3& place,
                                      bool isPlanar) {
    std::pair best(90.0, -1.0);
    for (int heading = 90; heading < 450; heading += isPlanar ? 180 : 45) {
        const glm::dvec3 way = velocityOf({1.0, 0.0, static_cast<double>(heading)});
        const std::optional<RayHit> wall = level.castRay({place, way}, enoughRoom);
        double room = 0.0;
        while (room < (wall ? wall->distance : enoughRoom) && level.groundUnder(place + way * room))
            room += 1.0;
        if (room > best.second) best = {heading, room};
    }
    return best;
}

glm::dvec3 medianOf(std::vector<glm::dvec3> points) {
    glm::dvec3 median(0.0);
    for (int axis = 0; axis < 3; ++axis) {
        const auto middle = points.begin() + std::ssize(points) / 2;
        std::ranges::nth_element(points, middle, {},
                                 [axis](const glm::dvec3& point) { return point[axis]; });
        median[axis] = (*middle)[axis];
    }
    return median;
}

struct Stand {
    glm::dvec3 place;
    double heading;
    double room;
};

// Of the origin and the places of some parts, one with room that is near the middle of them all. So
// it is not the top of a boundary wall.
std::optional<Stand> bestStand(const Scene& scene, const Body& body) {
    constexpr std::size_t mostTries = 100;
    const std::shared_ptr<const CollisionWorld> whole = levelOf(scene);
    const CollisionWorld& level = whole->seenBy(body);
    std::vector<glm::dvec3> centres;
    double top = 0.0;
    for (const Collider& collider : level.colliders()) {
        const Aabb box = collider.shape == Shape::plane ? Aabb{collider.centre, collider.centre}
                                                        : aabbOf(collider);
        if (box.low.y > box.high.y) continue;
        top = std::max(top, box.high.y);
        centres.push_back(inWorld(scene.world, (box.low + box.high) / 2.0));
    }
    if (centres.empty()) return std::nullopt;
    const glm::dvec3 middle = medianOf(centres);
    std::vector<glm::dvec3> candidates{glm::dvec3(0.0), middle};
    for (std::size_t index = 0; index < centres.size(); index += centres.size() / mostTries + 1) {
        // Beside it too, as a part's own place is on top of it.
        candidates.insert(candidates.end(),
                          {centres[index], centres[index] - glm::dvec3(3.0, 0.0, 0.0)});
    }

    const double radius = outerRadiusOf(colliderOf(scene.world, body));
    const auto meritOf = [&](const Stand& stand) {
        return stand.room - 3.0 * std::abs(stand.place.y - middle.y) -
               0.2 * glm::distance(stand.place, middle);
    };
    std::optional<Stand> best;
    for (const glm::dvec3& candidate : candidates) {
        const auto place = standingPlace(
            level, {candidate.x, top + shoulderHeight + 2.0 * radius + 1.0, candidate.z}, radius);
        if (!place) continue;
        const auto [heading, room] = bestHeading(level, *place, isPlanar(scene.world));
        const Stand stand{glm::round(*place * 100.0) / 100.0, heading, room};
        if (!best || meritOf(stand) > meritOf(*best)) best = stand;
    }
    return best;
}

// A launch of its own is only turned. Without one it gets a lob that suits the room.
void standInLevel(const World& world, const Stand& stand, Body& body) {
    body.position = stand.place;
    if (launchVelocity(world, body) == glm::dvec3(0.0)) {
        Aim aim = usualAimOf(body);
        const double gravity = glm::length(world.gravity) * body.gravityScale;
        if (gravity > 0.0)
            aim.speed = std::ceil(std::sqrt(gravity * 0.7 * std::max(stand.room, 3.0)));
        body.velocity = velocityOf(aim);
    }
    for (glm::dvec3* launch : {&body.velocity, &body.launch.impulse}) {
        if (*launch != glm::dvec3(0.0))
            *launch = velocityOf({aimOf(*launch).speed, aimOf(*launch).elevation, stand.heading});
    }
}

}  // namespace

void launchBy(Import& import, const ScriptNumber& number, LaunchKind kind, double pixelsPerMetre) {
    Body* body = findNamed(import.scene.bodies, number.object);
    if (!body) return;
    Aim aim = body->velocity == glm::dvec3(0.0) ? usualAimOf(*body) : aimOf(body->velocity);
    aim.speed = std::abs(number.value) / (import.hasPixels ? pixelsPerMetre : 1.0);
    const bool isImpulse = kind == LaunchKind::impulse;
    setLaunch(*body, glm::dvec3(0.0));
    (isImpulse ? body->launch.impulse : body->velocity) = velocityOf(aim);
    import.findings.push_back(
        {body->name,
         std::string(isImpulse ? translatable("Impulse") : translatable("Launch speed")),
         withUnit(significantText(aim.speed), isImpulse ? "N·s" : "m/s"), number.source});
}

Scene readyToThrow(Scene scene) {
    const bool hasLevel = !scene.levels.empty();
    if (!scene.bodies.empty() && isDynamic(scene.bodies[0]) &&
        (hasLevel || scene.bodies.size() == 1)) {
        Body& body = scene.bodies[0];
        if (const auto stand = hasLevel ? bestStand(scene, body) : std::nullopt) {
            standInLevel(scene.world, *stand, body);
        } else if (launchVelocity(scene.world, body) == glm::dvec3(0.0)) {
            body.position = glm::dvec3(0.0);
            body.velocity = velocityOf(usualAimOf(body));
        }
    }
    if (hasLevel) return scene;
    const EngineDefaults& defaults = profileOf(scene.world.engine).defaults;
    Obstacle ground;
    ground.name = freeName(namesIn(scene), "ground");
    ground.friction = defaults.friction;
    ground.restitution = defaults.restitution;
    scene.obstacles.push_back(ground);
    std::ranges::for_each(scene.bodies, liftOutOfGround);
    return scene;
}

void liftOutOfGround(Body& body) {
    const double radius = outerRadiusOf(colliderOf(World{}, body));
    if (body.position.y < radius) body.position.y = std::max(shoulderHeight, 2.0 * radius);
}

}  // namespace arcwright
