// Fires a solved shot among the scene's obstacles and bodies.
#include "collision/collision_world.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "tuning/aim.h"
#include "tuning/free_path.h"

namespace arcwright {
namespace {

Track fire(Scene& scene, Body& body, const Shot& shot, const std::function<bool()>& proceed) {
    apply(shot, body);
    const RunOptions options{
        .steps = static_cast<std::int64_t>(shot.time / scene.world.timestep) + 2,
        .proceed = [&](std::int64_t /*steps*/) { return proceed(); },
        .keepsChannels = false};
    return simulateObject(scene, body.name, options);
}

// Whether the ball stays against one surface from its first touch to the target, and no deeper than
// the target is. Then nothing is in the way: the target is nearer to that surface than a ball gets.
bool endsAgainst(const Collider& collider, const FreePath& path, TimeSpan touching, double radius) {
    constexpr int samples = 16;
    double before = radius;
    for (int index = 1; index <= samples; ++index) {
        const double distance =
            nearestSurface(collider,
                           path.at(std::lerp(touching.from, touching.to, 1.0 * index / samples)))
                .distance;
        if (distance > before + aimTolerance) return false;
        before = std::min(before, distance);
    }
    return before > -aimTolerance;
}

class AimCheck {
public:
    AimCheck(Scene scene, const Body& body, const TargetPath& target,
             const std::function<bool()>& proceed)
        : m_scene(std::move(scene)),
          m_level(levelOf(m_scene)),
          m_design(body),
          m_radius(outerRadiusOf(colliderOf(m_scene.world, body))),
          m_target(target),
          m_proceed(proceed) {
        if (!findNamed(m_scene.bodies, body.name)) m_scene.bodies.push_back(body);
    }

    // A ball that starts against an obstacle is pushed off it, so the aim allows for that.
    AimResult solve(const AimRequest& request) {
        constexpr int attempts = 6;
        glm::dvec3 allowance(0.0);
        for (int attempt = 1;; ++attempt) {
            TargetPath moved = m_target;
            moved.at = [&](double time) { return m_target.at(time) + allowance; };
            AimResult result = aimInFreeFlight(m_scene.world, m_design, moved, request);
            if (!result.shot) return result;
            Shot& shot = *result.shot;
            const Track track = fire(m_scene, body(), shot, m_proceed);
            if (isStopped(track, result, shot)) return result;
            const glm::dvec3 arrival = sampleAt(track, shot.time).position;
            const glm::dvec3 pushed =
                arrival - FreePath(m_scene.world, body(), shot.time).at(shot.time);
            const double distance =
                glm::distance(arrival, inWorld(m_scene.world, m_target.at(shot.time)));
            const bool isAllowedFor = glm::length(pushed + allowance) <= aimTolerance / 10.0;
            if (distance <= aimTolerance && (isAllowedFor || attempt == attempts)) return result;
            if (attempt == attempts) {
                result.problem = "what it starts against pushes it " + quantityText(distance, "m") +
                                 " off; start it clear of that";
                return result;
            }
            allowance = -pushed;
        }
    }

private:
    Body& body() { return *findNamed(m_scene.bodies, m_design.name); }

    bool isStopped(const Track& track, AimResult& result, Shot& shot) {
        const auto stop = std::ranges::find_if(track.events, [&](const Event& event) {
            return (event.impact && event.impact->time > 0.0) || event.kind == EventKind::end;
        });
        const double step = m_scene.world.timestep;
        if (stop == track.events.end() || stop->time > shot.time + 2.0 * step) return false;
        if (stop->impact && stop->other == m_target.name) return true;
        const double early =
            glm::distance(placeOf(*stop), inWorld(m_scene.world, m_target.at(shot.time)));
        // An engine may respond in the very step that holds the target, and so bend that step.
        if (momentOf(*stop) >= shot.time || early <= aimTolerance) return true;
        if (!stop->impact) {
            result.problem = "its fuse ends it at " + quantityText(stop->time, "s") +
                             ", and it would arrive at " + quantityText(shot.time, "s");
            return true;
        }
        const Obstacle* obstacle = findObstacle(m_scene, stop->other);
        if (obstacle && endsAgainst(colliderOf(m_scene.world, *obstacle),
                                    FreePath(m_scene.world, body(), shot.time),
                                    {momentOf(*stop), shot.time}, m_radius)) {
            result.remark +=
                (result.remark.empty() ? "it touches " : "; it touches ") + inQuotes(stop->other) +
                ' ' + quantityText(early, "m") +
                " before the target, which is nearer to that than the body's radius, " +
                quantityText(m_radius, "m");
            return true;
        }
        shot.blockedBy = stop->other;
        result.problem = "the arc is blocked by " + inQuotes(stop->other) + " after " +
                         quantityText(momentOf(*stop), "s") + ", " + quantityText(early, "m") +
                         " from the target";
        return true;
    }

    Scene m_scene;
    std::shared_ptr<const CollisionWorld> m_level;  // held, so that every shot shares it
    const Body& m_design;
    double m_radius;
    const TargetPath& m_target;
    const std::function<bool()>& m_proceed;
};

}  // namespace

AimResult aim(const Scene& scene, const Body& body, const TargetPath& target,
              const AimRequest& request, const std::function<bool()>& proceed) {
    AimCheck check(scene, body, target, proceed);
    AimResult result = check.solve(request);
    if (!result.shot || result.shot->blockedBy.empty() || request.by == AimBy::apexAndTime)
        return result;

    // Whatever was asked for, the shot has a speed, and that speed has another arc.
    const Shot& blocked = *result.shot;
    for (const Arc arc : {Arc::high, Arc::low}) {
        const AimResult other = check.solve(
            {.speed = request.by == AimBy::speed ? request.speed : glm::length(blocked.velocity),
             .arc = arc});
        if (!other.shot || !other.arrives()) continue;
        result.otherArc = other.shot;
        result.problem.append(arc == Arc::high ? "; the high" : "; the low")
            .append(" arc at that speed is clear: ")
            .append(quantityText(aimOf(other.shot->velocity).elevation, "°"))
            .append(", arriving after ")
            .append(quantityText(other.shot->time, "s"));
        return result;
    }
    result.problem += "; no other arc at that speed is clear";
    return result;
}

}  // namespace arcwright
