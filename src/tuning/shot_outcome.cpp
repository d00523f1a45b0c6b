#include "tuning/shot_outcome.h"

#include "collision/casts.h"
#include "collision/shape_queries.h"
#include "flight/homing.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/shots.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"
#include "scene/world.h"
#include "simulation/damage.h"
#include "tuning/free_path.h"

namespace arcwright {
namespace {

// Takes a body's samples one by one.
class ShotMeter {
public:
    ShotMeter(const Scene& scene, const Body& body, const TargetPath* target)
        : m_scene(scene), m_body(body), m_target(target) {}

    void add(const Sample& sample) {
        if (!m_first) m_first = m_highest = m_outcome.last = sample;
        if (sample.position.y > m_highest.position.y) m_highest = sample;
        if (m_target && m_target->trigger) passTrigger(*m_target->trigger, sample);
        if (m_target && !m_target->trigger) passTarget(m_outcome.last, sample);
        m_outcome.last = sample;
    }

    ShotOutcome finish(const CollisionWorld& level, const std::vector<Event>& events) {
        ShotOutcome& outcome = m_outcome;
        const Sample first = m_first.value_or(Sample{});
        outcome.measures = measureShot({{}, {first, m_highest, outcome.last}, events, {}, {}});
        outcome.start = first.position;
        outcome.isLaunched = m_first.has_value();
        outcome.apexTime = m_highest.time;
        outcome.endsBehindStart = isBackwards(
            outcome.last.position - first.position,
            hasLauncher(m_body) ? first.velocity : launchVelocity(m_scene.world, m_body));
        outcome.hasStopped = !moves(m_body) || outcome.measures.restTime;
        for (const Event& event : events) {
            if (event.kind == EventKind::tunnel) outcome.tunnelling = event;
            if (event.kind == EventKind::end) {
                outcome.hasStopped = true;
                outcome.isClosingIn = false;
            }
            if (event.impact && event.impact->bounced) outcome.lastBounceTime = event.time;
            if (event.impact && m_target && event.other == m_target->name) noteHit(momentOf(event));
            if (event.kind == EventKind::hit && m_target && event.other == m_target->name) {
                noteHit(event.time);
                outcome.approach = {event.distance, event.time, event.position};
                m_hasStruck = true;
            }
        }
        if (!outcome.hasStopped) lookAhead(level.seenBy(m_body));
        noteStop(level.seenBy(m_body), events);
        return outcome;
    }

private:
    void noteStop(const CollisionWorld& level, const std::vector<Event>& events) {
        ShotOutcome& outcome = m_outcome;
        const bool hasEnded = !events.empty() && events.back().kind == EventKind::end;
        if (hasEnded) outcome.stop = outcome.last;
        if (outcomeKindOf(m_body) == OutcomeKind::rest) {
            const auto rest = std::ranges::find(events, EventKind::rest, &Event::kind);
            if (rest != events.end()) outcome.stop = {rest->time, rest->position};
        }
        outcome.isJudgedAtStop = isJudgedAfterBounces(m_body);
        if (m_hasStruck) outcome.damage = m_body.damage.amount;
        if (!m_target || m_hasStruck) return;
        if (outcome.isJudgedAtStop) {
            outcome.approach.reset();
            outcome.hitTime.reset();
            outcome.isClosingIn = false;
        }
        if (outcome.isJudgedAtStop && outcome.stop) {
            const Sample& stop = *outcome.stop;
            const double distance = distanceTo(*m_target, stop.position, stop.time);
            if (std::isfinite(distance)) outcome.approach = {distance, stop.time, stop.position};
            if (distance <= m_target->radius) noteHit(stop.time);
        }
        if (explodes(m_body) && hasEnded) {
            const Sample& end = outcome.last;
            const bool isThere = std::isfinite(distanceTo(*m_target, end.position, end.time));
            outcome.damage =
                isThere ? blastDamageAt(level, m_body, end.position, m_target->at(end.time)) : 0.0;
        } else if (!explodes(m_body) && (outcome.hitTime || outcome.hasStopped)) {
            outcome.damage = outcome.hitTime ? m_body.damage.amount : 0.0;
        }
    }

    void noteHit(double time) {
        m_outcome.hitTime = std::min(time, m_outcome.hitTime.value_or(time));
    }

    void passTrigger(const Collider& trigger, const Sample& sample) {
        const double distance = distanceToTrigger(trigger, sample.position);
        std::optional<Approach>& closest = m_outcome.approach;
        m_outcome.isClosingIn =
            distance < distanceToTrigger(trigger, m_outcome.last.position) - 1e-4;
        if (!closest || distance < closest->distance)
            closest = {distance, sample.time, sample.position};
        if (distance <= m_target->radius) noteHit(sample.time);
    }

    void passTarget(const Sample& before, const Sample& after) {
        const double from = std::max(before.time, m_target->life.from);
        const double to = std::min(after.time, m_target->life.to);
        m_outcome.isClosingIn = after.time < m_target->life.from;
        if (from > to || before.time == after.time) return;
        const auto positionAt = [&](double time) {
            return glm::mix(before.position, after.position,
                            (time - before.time) / (after.time - before.time));
        };
        const glm::dvec3 offsetBefore = positionAt(from) - m_target->at(from);
        const glm::dvec3 offsetAfter = positionAt(to) - m_target->at(to);
        const Pass pass = passOf(offsetBefore, offsetAfter, 0.0);
        std::optional<Approach>& closest = m_outcome.approach;
        if (!closest || pass.distance < closest->distance) {
            const double time = std::lerp(from, to, pass.fraction);
            closest = {pass.distance, time, positionAt(time)};
        }
        if (pass.distance <= m_target->radius)
            noteHit(
                std::lerp(from, to, passOf(offsetBefore, offsetAfter, m_target->radius).fraction));
        // Slower than this is a ball's jitter at rest.
        constexpr double leastClosingSpeed = 0.01;
        m_outcome.isClosingIn =
            after.time < m_target->life.to &&
            glm::length(offsetBefore) - glm::length(offsetAfter) > leastClosingSpeed * (to - from);
    }

    void lookAhead(const CollisionWorld& level) {
        const Sample& last = m_outcome.last;
        const World& world = m_scene.world;
        const glm::dvec3 pull = isDynamic(m_body)
                                    ? inWorld(world, world.gravity * m_body.gravityScale +
                                                         world.wind * m_body.windResponse +
                                                         m_body.constantForce / m_body.mass)
                                    : glm::dvec3(0.0);
        const double rise = last.velocity.y;
        const double toCome = pull.y < 0.0 ? rise * rise / (-2.0 * pull.y) : 1e30;
        m_outcome.isRising =
            (rise > 1e-3 && last.position.y + toCome > m_outcome.measures.apex + 1e-3) ||
            (hasMotor(m_body) && last.time - m_outcome.measures.launchTime <
                                     m_body.motor.delay + m_body.motor.burnTime);
        if (!isDynamic(m_body)) return;

        constexpr double touching = 0.05;  // m
        const Collider shape =
            placedAt(colliderOf(world, m_body), {last.position, last.orientation});
        std::vector<std::uint32_t> near;
        level.findOverlaps(inflated(aabbOf(shape), touching), near);
        const auto isTouched = [&](std::uint32_t obstacle) {
            return gapBetween(shape, level.collider(obstacle), touching).distance < touching;
        };
        const auto isBlocked = [&](const glm::dvec3& way) {
            return glm::length(way) > 0.0 && level.castRay({last.position, glm::normalize(way)});
        };
        m_outcome.willLand =
            std::ranges::none_of(near, isTouched) && (isBlocked(last.velocity) || isBlocked(pull));
    }

    const Scene& m_scene;
    const Body& m_body;
    const TargetPath* m_target;
    ShotOutcome m_outcome;
    std::optional<Sample> m_first;
    Sample m_highest;
    bool m_hasStruck = false;  // the aircraft that is its target
};

// A value, and the time that decides it.
struct Reading {
    Measurement measurement;
    double time = 0.0;
};

Reading read(const ShotOutcome& outcome, Figure figure) {
    const ShotMeasures& measures = outcome.measures;
    const double end = outcome.last.time;
    if (!outcome.isLaunched) return {{.problem = tr("is never launched")}, end};
    const auto unfinished = [&](std::string_view sentence) {
        return Measurement{.problem = tr(sentence, quantityText(end, "s"))};
    };
    // What has not changed in the second half of a full-length run is not expected to.
    const auto hasSettled = [&](double lastChange) {
        return outcome.hasStopped || (outcome.isFullLength && lastChange <= end / 2.0);
    };
    const auto atLanding = [&](double Landing::*member) -> Reading {
        if (measures.landing) return {{*measures.landing.*member}, measures.landing->time};
        return {outcome.hasStopped ? Measurement{.problem = tr("hits nothing")}
                                   : unfinished(translatable("has hit nothing after %1")),
                end};
    };

    switch (figure) {
        case Figure::range: return atLanding(&Landing::range);
        case Figure::flightTime: {
            Reading time = atLanding(&Landing::time);
            if (time.measurement.value) *time.measurement.value -= measures.launchTime;
            return time;
        }
        case Figure::impactSpeed: return atLanding(&Landing::speed);
        case Figure::impactAngle: return atLanding(&Landing::angle);
        case Figure::apex: {
            const bool followsBounce =
                measures.landing && measures.landing->time < outcome.apexTime;
            if (!outcome.isRising && hasSettled(followsBounce ? outcome.apexTime : 0.0))
                return {{measures.apex}, outcome.apexTime};
            Measurement height = unfinished(translatable("is still climbing after %1"));
            height.atLeast = measures.apex;
            return {height, outcome.apexTime};
        }
        case Figure::bounces: {
            if (!outcome.willLand && hasSettled(outcome.lastBounceTime))
                return {{measures.bounces}, end};
            Measurement count =
                unfinished(outcome.willLand ? translatable("is still in the air after %1")
                                            : translatable("is still bouncing after %1"));
            count.atLeast = measures.bounces;
            return {count, end};
        }
        case Figure::finalDistance:
            return {outcome.hasStopped ? Measurement{measures.finalDistance}
                                       : unfinished(translatable("is still moving after %1")),
                    end};
        case Figure::restTime:
            if (measures.restTime) return {{*measures.restTime - measures.launchTime}, end};
            return {outcome.hasStopped ? Measurement{.problem = tr("never comes to rest")}
                                       : unfinished(translatable("is still moving after %1")),
                    end};
        case Figure::damage:
            if (outcome.damage) return {{outcome.damage}, outcome.hitTime.value_or(end)};
            return {outcome.isFullLength ? Measurement{0.0}
                                         : unfinished(translatable("has not ended after %1")),
                    end};
        default: break;
    }

    if (outcome.isJudgedAtStop && !outcome.stop)
        return {unfinished(outcome.hasStopped ? translatable("has not ended after %1")
                                              : translatable("is still moving after %1")),
                end};
    if (figure == Figure::hitsTarget && outcome.hitTime) return {{1.0}, *outcome.hitTime};
    if (!outcome.approach)
        return {{.problem = tr("is never there at the same time as its target")}, 0.0};
    const bool isHit = figure == Figure::hitsTarget;
    if (outcome.isJudgedAtStop || (!outcome.isClosingIn && hasSettled(0.0)))
        return {{isHit ? 0.0 : outcome.approach->distance}, outcome.approach->time};
    Measurement distance = unfinished(translatable("is still closing on its target after %1"));
    if (!isHit) distance.atMost = outcome.approach->distance;
    return {distance, outcome.approach->time};
}

}  // namespace

std::int64_t fullLengthSteps(const Scene& scene) {
    const auto movers = static_cast<double>(std::max<std::size_t>(trackCount(scene), 1));
    const double steps = std::min({std::round(longestFlight / scene.world.timestep),
                                   double{limits::steps}, limits::bodySteps / movers});
    return std::max(stepCount(scene.world), static_cast<std::int64_t>(steps));
}

std::vector<ShotOutcome> followShots(const Scene& scene, std::span<const FollowedShot> shots,
                                     RunOptions options) {
    options.repeatsEnd = false;
    std::vector<std::string> names;
    std::vector<ShotMeter> meters;
    for (const auto& [body, target] : shots) {
        names.push_back(body->name);
        meters.emplace_back(scene, *body, target ? &*target : nullptr);
    }
    const std::shared_ptr<const CollisionWorld> level = levelOf(scene);
    const std::vector<Outcome> runs = simulateObjects(
        scene, names, options, [&](std::size_t index, std::int64_t /*step*/, const Sample& sample) {
            meters[index].add(sample);
        });

    std::vector<ShotOutcome> outcomes;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        outcomes.push_back(meters[index].finish(*level, runs[index].events));
        outcomes.back().isFullLength = options.steps >= fullLengthSteps(scene);
    }
    return outcomes;
}

ShotOutcome outcomeOf(const Scene& scene, const CollisionWorld& level, const Body& body,
                      const Track& track) {
    ShotMeter meter(scene, body, nullptr);
    for (const Sample& sample : track.samples) meter.add(sample);
    ShotOutcome outcome = meter.finish(level, track.events);
    outcome.isFullLength = true;
    return outcome;
}

bool dependsOnBounces(const ShotOutcome& outcome, Figure figure) {
    const std::optional<Landing>& landing = outcome.measures.landing;
    return landing && read(outcome, figure).time > landing->time;
}

std::optional<glm::dvec3> placeOf(const ShotOutcome& outcome, OutcomeKind kind) {
    const std::optional<Landing>& landing = outcome.measures.landing;
    if (kind == OutcomeKind::impact)
        return landing ? std::optional(landing->position) : std::nullopt;
    return outcome.stop ? std::optional(outcome.stop->position) : std::nullopt;
}

Measurement measure(const ShotOutcome& outcome, Figure figure) {
    const auto [measurement, time] = read(outcome, figure);
    const std::optional<Event>& tunnelling = outcome.tunnelling;
    if (!tunnelling || tunnelling->time >= time) return measurement;
    return {.problem = tr("passes through %1 at %2", inQuotes(tunnelling->other),
                          quantityText(tunnelling->time, "s"))};
}

}  // namespace arcwright
