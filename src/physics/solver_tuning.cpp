// Which of a world's solver settings its profile follows.
#include "physics/profile.h"
#include "scene/parameter.h"
#include "scene/translation.h"
#include "scene/world.h"

#include <array>

namespace arcwright {
namespace {

struct Setting {
    std::string_view key;
    std::optional<double> wanted;
    double own;  // the engine's
    double most;

    // A project's files hold float32.
    bool isOwn() const { return static_cast<float>(*wanted) == static_cast<float>(own); }
};

std::array<Setting, 4> settingsOf(const World& world, const SolverTuning& own) {
    constexpr double mostIterations = 255.0;
    return {{{"contactOffset", world.contactOffset, own.contactOffset, maxContactOffset},
             {"positionIterations", world.positionIterations, 1.0 * own.positionIterations,
              mostIterations},
             {"velocityIterations", world.velocityIterations, 1.0 * own.velocityIterations,
              mostIterations},
             {"sleepThreshold", world.sleepThreshold, own.sleepThreshold, 1e30}}};
}

// A borrowed solver would take another engine's setting to mean something else.
bool hasPlaceFor(const World& world, const Setting& setting) {
    const EngineProfile& profile = profileOf(world.engine);
    return profile.tuning && isPlanar(world) == isPlanarOnly(world.engine) &&
           !ignores(profile, setting.key);
}

SolverTuning untunedSolverOf(const World& world) {
    return isPlanar(world) ? box2dTuning : profileOf(world.engine).tuning.value_or(physxTuning);
}

}  // namespace

SolverTuning tuningOf(const World& world) {
    const auto valueOf = [&](const Setting& setting) {
        if (!setting.wanted || setting.isOwn() || !hasPlaceFor(world, setting)) return setting.own;
        return std::fmin(std::fmax(*setting.wanted, 0.0), setting.most);
    };
    const auto countOf = [&](const Setting& setting) {
        return static_cast<int>(std::lround(valueOf(setting)));
    };
    const auto [offset, position, velocity, sleep] = settingsOf(world, untunedSolverOf(world));
    return {valueOf(offset), countOf(position), countOf(velocity), valueOf(sleep)};
}

bool hasTunedContacts(const World& world) {
    if (!world.contactOffset && !world.positionIterations && !world.velocityIterations)
        return false;
    const SolverTuning own = untunedSolverOf(world);
    const SolverTuning tuned = tuningOf(world);
    return tuned.contactOffset != own.contactOffset ||
           tuned.positionIterations != own.positionIterations ||
           tuned.velocityIterations != own.velocityIterations;
}

double pairMarginOf(const World& world) {
    const double extra = tuningOf(world).contactOffset - untunedSolverOf(world).contactOffset;
    return pairMargin + 2.0 * std::max(0.0, extra);  // in PhysX both shapes have it
}

std::vector<std::string_view> unfollowedKeysOf(const World& world) {
    const std::optional<SolverTuning>& own = profileOf(world.engine).tuning;
    std::vector<std::string_view> keys;
    for (const Setting& setting : settingsOf(world, own.value_or(SolverTuning{}))) {
        if (!setting.wanted || (own && setting.isOwn())) continue;
        if (!hasPlaceFor(world, setting) || *setting.wanted > setting.most)
            keys.push_back(setting.key);
    }
    return keys;
}

std::vector<std::string> unfollowedSettings(const World& world) {
    std::vector<std::string> names = world.unsupportedSettings;
    for (const std::string_view key : unfollowedKeysOf(world)) {
        for (const Parameter<World>& parameter : parametersOf<World>()) {
            if (parameter.info.key == key) names.push_back(tr(parameter.info.label));
        }
    }
    return names;
}

}  // namespace arcwright
