// Aims among the scene's obstacles and bodies, from the body's launcher.
#include "tuning/aim.h"

#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/shots.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/world.h"
#include "tuning/aim_search.h"
#include "tuning/lone_shot.h"
#include "tuning/shot_outcome.h"

namespace arcwright {
namespace {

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

class SceneAim {
public:
    SceneAim(const Scene& scene, const Body& body, const Muzzle& muzzle, const TargetPath& target,
             const std::function<bool()>& proceed)
        : m_scene(withoutBursts(scene)),
          m_level(levelOf(m_scene)),
          m_muzzle(muzzle),
          m_task{m_scene.world,
                 firedFrom(muzzle, body),
                 inWorld(scene.world, muzzle.velocity),
                 afterLaunch(target, muzzle.time),
                 {}},
          m_radius(outerRadiusOf(colliderOf(m_scene.world, body))),
          m_proceed(proceed) {
        m_design = findNamed(m_scene.bodies, body.name);
        if (!m_design) m_design = &m_scene.bodies.emplace_back();
        *m_design = body;
        m_design->burst.count = 1.0;
    }

    AimResult solve(const AimRequest& request) {
        m_task.request = request;
        AimResult result = isJudgedAfterBounces(*m_design) ? toStop() : throughTarget();
        if (result.shot) result.shot = asDesigned(*result.shot);
        return result;
    }

private:
    Shot asDesigned(Shot shot) const {
        if (m_muzzle.orientation != Muzzle{}.orientation)
            shot.velocity = velocityOf(aimOf(glm::conjugate(m_muzzle.orientation) * shot.velocity));
        shot.launchTime = m_muzzle.time;
        return shot;
    }

    RunOptions optionsFor(double flight) const {
        return {
            .steps =
                static_cast<std::int64_t>((m_muzzle.time + flight) / m_scene.world.timestep) + 2,
            .proceed = [this](std::int64_t /*steps*/) { return m_proceed(); },
            .keepsChannels = false};
    }

    // On the shot's own clock.
    Track fire(const Shot& shot) {
        apply(asDesigned(shot), *m_design);
        Track track = simulateObject(m_scene, m_design->name, optionsFor(shot.time));
        for (Sample& sample : track.samples) sample.time -= m_muzzle.time;
        for (Event& event : track.events) {
            event.time -= m_muzzle.time;
            if (event.impact) event.impact->time -= m_muzzle.time;
        }
        return track;
    }

    AimResult throughTarget() {
        AimResult result = aimInFreeFlight(m_task);
        if (!result.shot) return result;
        Shot& shot = *result.shot;
        const Track track = fire(shot);
        const glm::dvec3 free =
            FreePath(m_scene.world, m_task.bodyWith(shot), shot.time).at(shot.time);
        if (isStopped(track, result, shot) ||
            glm::distance(sampleAt(track, shot.time).position, free) <= aimTolerance / 10.0)
            return result;

        // A ball that starts against an obstacle is pushed off it, so the aim allows for that.
        const auto flyInScene = [this](const Shot& trial) {
            const Track flown = fire(trial);
            return Trial{sampleAt(flown, trial.time).position, trial.time, measureShot(flown).apex};
        };
        const FoundShot found = search({m_task, flyInScene, false, 200, m_proceed}, shot);
        shot = found.shot;
        if (!isStopped(fire(shot), result, shot) && found.miss > aimTolerance) {
            result.problem = tr("what it starts against pushes it %1 off; start it clear of that",
                                quantityText(found.miss, "m"));
        }
        return result;
    }

    Trial followToStop(const Shot& shot) {
        constexpr double longestRoll = 30.0;  // s
        apply(asDesigned(shot), *m_design);
        const double fuse = m_design->ending.fuse;
        RunOptions options = optionsFor(fuse > 0.0 ? std::min(fuse, longestFlight) : longestRoll);
        options.endsAtRest = outcomeKindOf(*m_design) == OutcomeKind::rest;
        const ShotOutcome outcome =
            followShots(m_scene, std::array{FollowedShot{m_design, {}}}, options).front();
        const Sample stop = outcome.stop.value_or(outcome.last);
        m_hasStopped = outcome.stop.has_value();
        const std::optional<Landing>& landing = outcome.measures.landing;
        return {stop.position, stop.time - m_muzzle.time, outcome.measures.apex,
                (landing ? landing->time : stop.time) - m_muzzle.time};
    }

    // The body's centre can't be nearer to a surface than its shape lets it.
    void liftTarget() {
        const double clearance = innerRadiusOf(colliderOf(m_scene.world, *m_design));
        const glm::dvec3 point = m_task.targetAt(0.0);
        glm::dvec3 lift(0.0);
        m_level->seenBy(*m_design).visitNear(point, clearance, [&](std::uint32_t obstacle) {
            const Surface surface = nearestSurface(m_level->collider(obstacle), point + lift);
            if (std::abs(surface.distance) < clearance)
                lift += surface.normal * (clearance - surface.distance);
            return clearance;
        });
        m_task.target.at = [at = m_task.target.at, lift](double time) { return at(time) + lift; };
    }

    // The body's own launch if it ends near the target, as in a drag, and the arc straight at it.
    std::vector<Shot> guessesToStop() {
        const AimRequest& request = m_task.request;
        const Aim own = aimOf(inWorld(
            m_scene.world, m_muzzle.orientation * launchVelocity(m_scene.world, *m_design)));
        const Aim straight = aimOf(m_task.targetAt(0.0) - m_task.body.position);
        const double gravity =
            std::max(1.0, glm::length(m_scene.world.gravity * m_design->gravityScale));
        const Aim lob{0.8 * std::sqrt(gravity * straight.speed),
                      request.arc == Arc::high ? 70.0 : 15.0, straight.heading};
        std::vector<Shot> guesses{{velocityOf(lob), m_design->gravityScale, 1.0}};
        if (own.speed == 0.0) return guesses;
        const Shot present{velocityOf(own), m_design->gravityScale, 1.0};
        const Trial trial = followToStop(present);
        const bool isOnItsArc =
            request.by != AimBy::speed || (own.elevation > 45.0) == (request.arc == Arc::high);
        const bool isNear =
            glm::distance(trial.position, m_task.targetAt(trial.time)) < 0.5 * straight.speed;
        guesses.insert(isNear && isOnItsArc ? guesses.begin() : guesses.end(), present);
        return guesses;
    }

    AimResult toStop() {
        liftTarget();
        int cost = 0;
        for (const Body& body : m_scene.bodies) {
            if (&body == m_design ||
                (moves(body) && !body.ignoresBodies && !m_design->ignoresBodies))
                cost += stepCostOf(m_scene.world, body);
        }
        const int evaluations = std::max(m_task.request.effort / 20, m_task.request.effort / cost);
        FoundShot best;
        for (const Shot& guess : guessesToStop()) {
            const FoundShot found = search({m_task, std::bind_front(&SceneAim::followToStop, this),
                                            true, evaluations, m_proceed},
                                           guess);
            if (!(found.miss >= best.miss)) best = found;
            if (best.miss <= endTolerance / 5.0) break;
        }
        best.shot.time = followToStop(best.shot).time;
        const bool rests = outcomeKindOf(*m_design) == OutcomeKind::rest;
        if (!m_hasStopped) {
            return {.problem = rests ? tr("it doesn't come to rest within 30 s; give it spin "
                                          "damping or friction")
                                     : tr("its fuse is longer than 120 s")};
        }
        if (best.miss <= endTolerance / 5.0) return {.shot = best.shot};
        const std::string miss = quantityText(best.miss, "m");
        if (best.miss <= endTolerance) {
            return {.shot = best.shot,
                    .remark = rests ? tr("it rests %1 from the target", miss)
                                    : tr("it ends %1 from the target", miss)};
        }
        return {.problem =
                    rests
                        ? tr("the best launch that was found rests %1 from the target; with the "
                             "outcome \"impact\" it is aimed through the target",
                             miss)
                        : tr("the best launch that was found ends %1 from the target, as its fuse "
                             "runs out; with the outcome \"impact\" it is aimed through the target",
                             miss)};
    }

    bool isStopped(const Track& track, AimResult& result, Shot& shot) const {
        const auto stop = std::ranges::find_if(track.events, [&](const Event& event) {
            return (event.impact && event.impact->time > 0.0) || event.kind == EventKind::end;
        });
        const double step = m_scene.world.timestep;
        if (stop == track.events.end() || stop->time > shot.time + 2.0 * step) return false;
        if (stop->impact && stop->other == m_task.target.name) return true;
        const double early = glm::distance(placeOf(*stop), m_task.targetAt(shot.time));
        // An engine may respond in the very step that holds the target, and so bend that step.
        if (momentOf(*stop) >= shot.time || early <= aimTolerance) return true;
        if (!stop->impact) {
            result.problem = tr("its fuse ends it at %1, and it would arrive at %2",
                                quantityText(stop->time, "s"), quantityText(shot.time, "s"));
            return true;
        }
        const Obstacle* obstacle = findObstacle(m_scene, stop->other);
        if (obstacle && endsAgainst(colliderOf(m_scene.world, *obstacle),
                                    FreePath(m_scene.world, m_task.bodyWith(shot), shot.time),
                                    {momentOf(*stop), shot.time}, m_radius)) {
            const std::string touch =
                tr("it touches %1 %2 before the target, which is nearer to that than the body's "
                   "radius, %3",
                   inQuotes(stop->other), quantityText(early, "m"), quantityText(m_radius, "m"));
            result.remark = result.remark.empty() ? touch : tr("%1; %2", result.remark, touch);
            return true;
        }
        shot.blockedBy = stop->other;
        result.problem =
            tr("the arc is blocked by %1 after %2, %3 from the target", inQuotes(stop->other),
               quantityText(momentOf(*stop), "s"), quantityText(early, "m"));
        return true;
    }

    Scene m_scene;
    std::shared_ptr<const CollisionWorld> m_level;  // held, so that every shot shares it
    Muzzle m_muzzle;
    AimTask m_task;
    Body* m_design;  // the scene's, with the launch that was tried last
    double m_radius;
    const std::function<bool()>& m_proceed;
    bool m_hasStopped = false;
};

}  // namespace

AimResult aimInFreeFlight(const World& world, const Body& body, const TargetPath& target,
                          const AimRequest& request) {
    return aimInFreeFlight({world, body, glm::dvec3(0.0), target, request});
}

void apply(const Shot& shot, Body& body) {
    // A solver leaves 1e-23 where 0 is meant.
    const glm::dvec3 dust(1e-9 * glm::length(shot.velocity));
    setLaunch(body, glm::mix(shot.velocity, glm::dvec3(0.0),
                             glm::lessThan(glm::abs(shot.velocity), dust)));
    body.gravityScale = shot.gravityScale;
}

AimResult aim(const Scene& scene, const Body& body, const TargetPath& target,
              const AimRequest& request, const std::function<bool()>& proceed) {
    const std::optional<Muzzle> muzzle = firstMuzzleOf(scene, body);
    if (!muzzle) return {.problem = tr("it is never launched")};
    SceneAim check(scene, body, *muzzle, target, proceed);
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
        const std::string_view sentence =
            arc == Arc::high
                ? translatable("%1; the high arc at that speed is clear: %2, arriving after %3")
                : translatable("%1; the low arc at that speed is clear: %2, arriving after %3");
        result.problem =
            tr(sentence, result.problem, quantityText(aimOf(other.shot->velocity).elevation, "°"),
               quantityText(other.shot->time, "s"));
        return result;
    }
    result.problem = tr("%1; no other arc at that speed is clear", result.problem);
    return result;
}

}  // namespace arcwright
