#include "scene/validation.h"

#include "scene/text.h"

#include <cmath>
#include <limits>
#include <unordered_map>

namespace arcwright {
namespace {

// Halfway from the largest float32 to the next power of two: all below it rounds to a finite one.
constexpr double float32Overflow = 0x1.ffffffp127;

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

template <typename Owner>
std::optional<Problem> checkParameters(const Owner& owner, const std::string& path) {
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        if (auto cause = checkValue(parameter.get(owner), parameter.info.limit)) {
            return Problem{path + '.' + std::string(parameter.info.key), *cause};
        }
    }
    return std::nullopt;
}

using PathByName = std::unordered_map<std::string_view, std::string>;

template <typename Owner>
std::optional<Problem> checkObjects(const std::vector<Owner>& objects, const std::string& key,
                                    std::size_t limit, PathByName& taken) {
    if (objects.size() > limit)
        return Problem{key, "at most " + std::to_string(limit) + " are allowed"};
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const Owner& object = objects[index];
        const std::string path = key + '[' + std::to_string(index) + ']';
        if (object.name.empty() || object.name.size() > limits::nameBytes) {
            return Problem{path + ".name",
                           "a name must have 1 to " + std::to_string(limits::nameBytes) + " bytes"};
        }
        if (const auto [first, isNew] = taken.emplace(object.name, path); !isNew) {
            return Problem{path + ".name", inQuotes(object.name) + " is already the name of " +
                                               first->second + "; names must be unique"};
        }
        if (auto problem = checkParameters(object, path)) {
            problem->cause += " (in " + inQuotes(object.name) + ')';
            return problem;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> checkNumber(double number, Limit limit) {
    const auto refuse = [number](std::string_view rule) {
        return std::string(rule) + ", not " + shortestText(number);
    };
    if (!(std::abs(number) < float32Overflow))
        return refuse("must fit in float32 (within ±3.4e38)");
    if (limit == Limit::notNegative && number < 0.0) return refuse("must be 0 or more");
    if (limit == Limit::aboveZero && number <= 0.0) return refuse("must be above 0");
    if (limit == Limit::aboveZero && static_cast<float>(number) == 0.0F) {
        return refuse("must be above 0 as a float32 (at least 1e-45)");
    }
    return std::nullopt;
}

std::optional<std::string> checkSteps(double steps, std::size_t bodyCount) {
    const std::string count = roundedText(steps, 12) + " steps";
    if (steps < 0 || steps > limits::steps) {
        return count + "; 0 to " + std::to_string(limits::steps) + " are allowed";
    }
    if (steps * static_cast<double>(bodyCount) > limits::bodySteps) {
        return count + " for each of " + std::to_string(bodyCount) + " bodies; at most " +
               std::to_string(limits::bodySteps) + " are allowed in all";
    }
    return std::nullopt;
}

std::optional<Problem> checkScene(const Scene& scene) {
    if (auto problem = checkParameters(scene.world, "world")) return problem;
    PathByName taken;
    if (auto problem = checkObjects(scene.bodies, "bodies", limits::bodies, taken)) return problem;
    if (auto problem = checkObjects(scene.obstacles, "obstacles", limits::obstacles, taken)) {
        return problem;
    }
    if (const auto cause = checkSteps(std::round(scene.world.duration / scene.world.timestep),
                                      scene.bodies.size())) {
        return Problem{"world.duration", "divided by world.timestep, it gives " + *cause};
    }
    return std::nullopt;
}

}  // namespace arcwright
