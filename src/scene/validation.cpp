#include "scene/validation.h"

#include "scene/figures.h"
#include "scene/objects.h"
#include "scene/shots.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <limits>
#include <unordered_map>

namespace arcwright {
namespace {

// Halfway from the largest float32 to the next power of two: all below it rounds to a finite one.
constexpr double float32Overflow = 0x1.ffffffp127;

Problem tooMany(const std::string& key, std::size_t limit) {
    return {key, tr("at most %1 are allowed", limit)};
}

template <typename Owner>
std::optional<Problem> checkParameters(const Owner& owner, const std::string& path) {
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        const Value value = parameter.get(owner);
        std::optional<std::string> cause = checkValue(value, parameter.info.limit);
        const auto* choice = std::get_if<Choice>(&value);
        if (choice && choice->index >= parameter.info.options.size())
            cause = tr("is none of its options");
        if (cause) return Problem{path + '.' + std::string(parameter.info.key), *cause};
    }
    return std::nullopt;
}

// What its parameters can't be checked for one by one.
std::optional<Problem> checkWhole(const Object& /*object*/, const std::string& /*path*/) {
    return std::nullopt;
}

std::optional<Problem> checkWhole(const Aircraft& aircraft, const std::string& path) {
    const Airframe& airframe = aircraft.airframe;
    if (airframe.takeoffSpeed >= airframe.cruiseSpeed) {
        return Problem{path + ".takeoffSpeed",
                       tr("must be below the cruise speed, which is %1, not %2",
                          shortestText(airframe.cruiseSpeed), shortestText(airframe.takeoffSpeed))};
    }
    if (airframe.cruiseSpeed > airframe.maxSpeed) {
        return Problem{path + ".cruiseSpeed",
                       tr("can't be above the top speed, which is %1, but is %2",
                          shortestText(airframe.maxSpeed), shortestText(airframe.cruiseSpeed))};
    }
    const std::vector<glm::dvec3>& waypoints = aircraft.pilot.waypoints;
    if (waypoints.size() > limits::waypoints)
        return tooMany(path + ".pilot.waypoints", limits::waypoints);
    for (std::size_t index = 0; index < waypoints.size(); ++index) {
        if (auto cause = checkValue(waypoints[index], Limit::none)) {
            return Problem{itemOf(path + ".pilot.waypoints", index), *cause};
        }
    }
    for (std::size_t index = 0; index < aircraft.inputs.size(); ++index) {
        std::optional<Problem> problem = checkParameters(aircraft.inputs[index], "");
        const std::int64_t earliest = index == 0 ? 0 : aircraft.inputs[index - 1].step;
        if (aircraft.inputs[index].step < earliest) {
            problem = {".step", tr("must be %1 or more: inputs go in order of step", earliest)};
        }
        if (problem) return Problem{itemOf(path + ".inputs", index) + problem->key, problem->cause};
    }
    return std::nullopt;
}

std::optional<Problem> checkWhole(const Recording& recording, const std::string& path) {
    if (recording.file.empty())
        return Problem{path + ".file", tr("must name the recording's file")};
    const ImportOptions& options = recording.options;
    if (options.originLatitude.has_value() != options.originLongitude.has_value()) {
        return Problem{path + ".import",
                       tr("needs both originLatitude and originLongitude, or neither")};
    }
    return std::nullopt;
}

std::optional<Problem> checkCapsule(double radius, double height, const std::string& path) {
    if (height >= 2.0 * radius) return std::nullopt;
    return Problem{path + ".height",
                   tr("a capsule's height includes its caps, so it must be at least %1, not %2",
                      shortestText(2.0 * radius), shortestText(height))};
}

template <typename Point>
std::optional<Problem> checkPoints(const std::vector<Point>& points, std::size_t fewest,
                                   const std::string& path) {
    if (points.size() < fewest || points.size() > limits::outlinePoints) {
        return Problem{path + ".points", tr("must have %1 to %2 points, not %3", fewest,
                                            limits::outlinePoints, points.size())};
    }
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (!(glm::length(points[index]) < 1e9))
            return Problem{itemOf(path + ".points", index), tr("must be within 1e9 of its origin")};
    }
    return std::nullopt;
}

std::optional<Problem> checkWhole(const GameLevel& level, const std::string& path) {
    if (!level.file.empty()) return std::nullopt;
    return Problem{path + ".file", tr("must name the level's file")};
}

std::optional<Problem> checkColliders(const Body& body, const std::string& path) {
    if (body.colliders.empty() || body.colliders.size() > limits::bodyColliders) {
        return Problem{path + ".colliders",
                       tr("a compound needs 1 to %1 colliders", limits::bodyColliders)};
    }
    std::optional<Problem> problem;
    for (std::size_t index = 0; index < body.colliders.size() && !problem; ++index) {
        const BodyCollider& collider = body.colliders[index];
        const std::string item = itemOf(path + ".colliders", index);
        problem = checkParameters(collider, item);
        if (!problem && collider.shape == BodyShape::capsule)
            problem = checkCapsule(collider.radius, collider.height, item);
        if (!problem && collider.shape == BodyShape::hull)
            problem = checkPoints(collider.points, 3, item);
    }
    return problem;
}

std::optional<Problem> checkWhole(const Obstacle& obstacle, const std::string& path) {
    if (hasPoints(obstacle))
        return checkPoints(obstacle.points, obstacle.shape == Shape::polygon ? 3 : 2, path);
    if (obstacle.shape == Shape::capsule)
        return checkCapsule(obstacle.radius, obstacle.height, path);
    if (!hasFile(obstacle) || !obstacle.file.empty()) return std::nullopt;
    return Problem{path + ".file", tr("must name the mesh's glTF, GLB, OBJ or FBX file")};
}

std::optional<Problem> checkChargeCurve(const std::vector<double>& curve, const std::string& key) {
    if (curve.empty()) return std::nullopt;
    if (curve.size() < 2 || curve.size() > limits::chargePoints)
        return Problem{key, tr("must have 2 to %1 numbers", limits::chargePoints)};
    for (std::size_t index = 0; index < curve.size(); ++index) {
        if (auto cause = checkNumber(curve[index], Limit::notNegative))
            return Problem{itemOf(key, index), *cause};
    }
    if (curve.back() == 1.0) return std::nullopt;
    return Problem{
        key, tr("its numbers are fractions of the launch speed, so the last must be 1, not %1",
                shortestText(curve.back()))};
}

std::optional<Problem> checkWhole(const Body& body, const std::string& path) {
    if (auto problem = checkChargeCurve(body.charge.curve, path + ".charge.curve")) return problem;
    if (body.shape == BodyShape::capsule) return checkCapsule(body.radius, body.height, path);
    if (body.shape == BodyShape::compound) return checkColliders(body, path);
    if (!hasFile(body) || !body.file.empty()) return std::nullopt;
    return Problem{path + ".file", tr("must name the hull's glTF, GLB, OBJ or FBX file")};
}

std::optional<Problem> checkGoal(const Scene& scene, const Goal& goal, const std::string& path) {
    if (auto problem = checkParameters(goal, path)) return problem;
    const std::vector<Figure> figures = figuresOf(scene, goal.object);
    if (figures.empty()) {
        return Problem{path + ".object",
                       tr("must be the name of a body, an aircraft or a missile, not %1",
                          inQuotes(goal.object))};
    }
    if (std::ranges::find(figures, goal.figure) == figures.end()) {
        std::string ids;
        for (const Figure figure : figures)
            ids.append(ids.empty() ? "" : ", ").append(infoOf(figure).id);
        return Problem{path + ".figure", tr("%1 has no %2; it has %3", inQuotes(goal.object),
                                            inQuotes(infoOf(goal.figure).id), ids)};
    }
    if (!goal.opponent.empty() &&
        (goal.opponent == goal.object || !findNamed(scene.aircraft, goal.opponent))) {
        return Problem{path + ".opponent",
                       tr("must be the name of another aircraft, not %1", inQuotes(goal.opponent))};
    }
    if (goal.figure != Figure::hitsTarget && !goal.least && !goal.most) {
        const std::string stranger =
            goal.unknownKeys.empty() ? "" : '.' + goal.unknownKeys.begin()->first.front();
        return Problem{
            path + stranger,
            stranger.empty()
                ? tr("needs a min, a max or both")
                : tr("unknown key; a goal has object, figure, min, max, outcome and opponent")};
    }
    if (goal.least && goal.most && *goal.least > *goal.most) {
        return Problem{path + ".min", tr("can't be above max, which is %1, but is %2",
                                         shortestText(*goal.most), shortestText(*goal.least))};
    }
    return std::nullopt;
}

std::optional<Problem> checkTimeline(const Scene& scene) {
    if (auto problem = checkParameters(scene.trim, "timeline")) return problem;
    if (scene.trim.in && scene.trim.out && *scene.trim.in >= *scene.trim.out) {
        return Problem{"timeline.in",
                       tr("must be before the out point, which is %1, not %2",
                          shortestText(*scene.trim.out), shortestText(*scene.trim.in))};
    }
    if (scene.ghosts.size() > limits::ghosts) return tooMany("ghosts", limits::ghosts);
    if (scene.bookmarks.size() > limits::bookmarks) return tooMany("bookmarks", limits::bookmarks);
    for (std::size_t index = 0; index < scene.bookmarks.size(); ++index) {
        if (auto problem = checkParameters(scene.bookmarks[index], itemOf("bookmarks", index)))
            return problem;
    }
    return std::nullopt;
}

using PathByName = std::unordered_map<std::string_view, std::string>;

template <typename Owner>
std::optional<Problem> checkObjects(const std::vector<Owner>& objects, const std::string& key,
                                    std::size_t limit, PathByName& taken) {
    if (objects.size() > limit) return tooMany(key, limit);
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const Owner& object = objects[index];
        const std::string path = itemOf(key, index);
        if (object.name.empty() || object.name.size() > limits::nameBytes) {
            return Problem{path + ".name", tr("a name must have 1 to %1 bytes", limits::nameBytes)};
        }
        if (const auto [first, isNew] = taken.emplace(object.name, path); !isNew) {
            return Problem{path + ".name", tr("%1 is already the name of %2; names must be unique",
                                              inQuotes(object.name), first->second)};
        }
        std::optional<Problem> problem = checkParameters(object, path);
        if (!problem) problem = checkWhole(object, path);
        if (problem) {
            problem->cause = tr("%1 (in %2)", problem->cause, inQuotes(object.name));
            return problem;
        }
    }
    return std::nullopt;
}

}  // namespace

Range boundsOf(Limit limit) {
    constexpr double largest = std::numeric_limits<float>::max();
    switch (limit) {
        case Limit::none: return {-largest, largest};
        case Limit::aboveZero: return {std::numeric_limits<float>::denorm_min(), largest};
        case Limit::notNegative: return {0.0, largest};
        case Limit::acuteAngle: return {0.0, 89.0};
        case Limit::control: return {-1.0, 1.0};
        case Limit::latitude: return {-90.0, 90.0};
        case Limit::timeShift: return {-1e10, 1e10};
        case Limit::layer: return {0.0, 31.0};
        case Limit::iterations: return {0.0, 255.0};
        case Limit::burstCount: return {1.0, limits::burst};
        case Limit::fraction: return {0.0, 1.0};
        case Limit::coneAngle: return {0.0, 180.0};
        case Limit::seed: return {0.0, std::numeric_limits<std::uint32_t>::max()};
    }
    return {};
}

std::optional<std::string> checkNumber(double number, Limit limit) {
    const auto given = [number] { return shortestText(number); };
    if (!(std::abs(number) < float32Overflow))
        return tr("must fit in float32 (within ±3.4e38), not %1", given());
    if (limit == Limit::notNegative && number < 0.0)
        return tr("must be 0 or more, not %1", given());
    if (limit == Limit::aboveZero && number <= 0.0) return tr("must be above 0, not %1", given());
    if (limit == Limit::aboveZero && static_cast<float>(number) == 0.0F)
        return tr("must be above 0 as a float32 (at least 1e-45), not %1", given());
    const auto [low, high] = boundsOf(limit);
    const bool isBounded =
        limit != Limit::none && limit != Limit::aboveZero && limit != Limit::notNegative;
    if (isBounded && (number < low || number > high))
        return tr("must be from %1 to %2, not %3", shortestText(low), shortestText(high), given());
    if (isWhole(limit) && number != std::floor(number))
        return tr("must be a whole number, not %1", given());
    return std::nullopt;
}

std::optional<std::string> checkValue(const Value& value, Limit limit) {
    if (const auto* number = std::get_if<double>(&value)) return checkNumber(*number, limit);
    if (const auto* number = std::get_if<std::optional<double>>(&value); number && *number) {
        return checkNumber(**number, limit);
    }
    if (const auto* vector = std::get_if<glm::dvec3>(&value)) {
        for (int axis = 0; axis < 3; ++axis) {
            if (auto cause = checkNumber((*vector)[axis], limit)) return cause;
        }
    }
    return std::nullopt;
}

std::optional<std::string> checkSteps(double steps, std::size_t moverCount) {
    if (steps < 0 || steps > limits::steps)
        return tr("%1 steps; 0 to %2 are allowed", roundedText(steps, 12), limits::steps);
    if (steps * static_cast<double>(moverCount) > limits::bodySteps) {
        return tr("%1 steps for each of %2 objects; at most %3 are allowed in all",
                  roundedText(steps, 12), moverCount, limits::bodySteps);
    }
    return std::nullopt;
}

template <typename Mover>
bool isValid(const Mover& mover) {
    return !checkParameters(mover, "") && !checkWhole(mover, "");
}

template bool isValid(const Body&);
template bool isValid(const Aircraft&);
template bool isValid(const Missile&);

std::optional<Problem> checkScene(const Scene& scene) {
    if (auto problem = checkParameters(scene.world, "world")) return problem;
    PathByName taken;
    std::optional<Problem> problem = checkParameters(scene.comparison, "comparison");
    const auto check = [&](const auto& objects, const std::string& key, std::size_t limit) {
        if (!problem) problem = checkObjects(objects, key, limit, taken);
    };
    check(scene.bodies, "bodies", limits::bodies);
    check(scene.obstacles, "obstacles", limits::obstacles);
    check(scene.aircraft, "aircraft", limits::bodies);
    check(scene.missiles, "missiles", limits::bodies);
    check(scene.levels, "levels", limits::levels);
    check(scene.recordings, "recordings", limits::recordings);
    if (!problem) problem = checkLinks(scene);
    if (problem) return problem;
    if (auto fault = checkTimeline(scene)) return fault;
    if (scene.goals.size() > limits::goals) return tooMany("goals", limits::goals);
    for (std::size_t index = 0; index < scene.goals.size(); ++index) {
        if (auto fault = checkGoal(scene, scene.goals[index], itemOf("goals", index))) return fault;
    }
    if (const auto cause = checkSteps(std::round(scene.world.duration / scene.world.timestep),
                                      trackCount(scene))) {
        return Problem{"world.duration", tr("divided by world.timestep, it gives %1", *cause)};
    }
    return std::nullopt;
}

}  // namespace arcwright
