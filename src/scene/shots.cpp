#include "scene/shots.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/world.h"

#include <numeric>
#include <unordered_map>

namespace arcwright {
namespace {

template <typename Name>
std::vector<std::size_t> indicesBy(const Scene& scene, const Name& nameOf) {
    std::vector<std::size_t> links(scene.bodies.size());
    std::iota(links.begin(), links.end(), 0);
    if (std::ranges::all_of(scene.bodies, [&](const Body& body) { return nameOf(body).empty(); }))
        return links;
    std::unordered_map<std::string_view, std::size_t> byName;
    for (const std::size_t index : links) byName[scene.bodies[index].name] = index;
    for (std::size_t& link : links) {
        const auto found = byName.find(nameOf(scene.bodies[link]));
        if (found != byName.end()) link = found->second;
    }
    return links;
}

}  // namespace

std::vector<std::size_t> launcherIndices(const Scene& scene) {
    return indicesBy(scene,
                     [](const Body& body) -> std::string_view { return body.launcher.object; });
}

std::vector<std::size_t> baseIndices(const Scene& scene) {
    return indicesBy(scene, [](const Body& body) -> std::string_view { return body.basedOn; });
}

std::vector<std::size_t> inOrderOfLinks(const std::vector<std::size_t>& links) {
    std::vector<std::size_t> order;
    std::vector<std::vector<std::size_t>> followers(links.size());
    for (std::size_t index = 0; index < links.size(); ++index)
        (links[index] == index ? order : followers[links[index]]).push_back(index);
    for (std::size_t next = 0; next < order.size(); ++next)
        std::ranges::copy(followers[order[next]], std::back_inserter(order));
    return order;
}

std::vector<std::size_t> shotCountsOf(const Scene& scene) {
    std::vector<std::size_t> counts(scene.bodies.size(), 1);
    if (!hasBursts(scene)) return counts;
    const std::vector<std::size_t> launchers = launcherIndices(scene);
    for (const std::size_t index : inOrderOfLinks(launchers)) {
        const double count =
            static_cast<double>(counts[launchers[index]]) * scene.bodies[index].burst.count;
        counts[index] = static_cast<std::size_t>(std::clamp(count, 1.0, 1e9));
    }
    return counts;
}

std::size_t shotCountOf(const Scene& scene, const Body& body) {
    const Body* own = findNamed(scene.bodies, body.name);
    return own ? shotCountsOf(scene)[static_cast<std::size_t>(own - scene.bodies.data())] : 1;
}

std::string shotName(const std::string& body, std::size_t index, std::size_t count) {
    return count == 1 ? body : body + '#' + std::to_string(index + 1);
}

std::string_view withoutShotNumber(std::string_view name) {
    const std::size_t mark = name.find_last_not_of("0123456789");
    return mark < name.size() - 1 && name[mark] == '#' ? name.substr(0, mark) : name;
}

std::size_t trackCount(const Scene& scene) {
    const std::vector<std::size_t> counts = shotCountsOf(scene);
    return std::reduce(counts.begin(), counts.end(), scene.aircraft.size() + scene.missiles.size());
}

std::int64_t sampleCountOf(const Scene& scene) {
    const std::int64_t steps = stepCount(scene.world) + 1;
    std::int64_t samples = steps * std::ssize(scene.aircraft);
    for (const Missile& missile : scene.missiles)
        samples += std::min(steps, firstStepAfter(scene.world, missile.lifetime) + 1);
    const std::vector<std::size_t> counts = shotCountsOf(scene);
    for (auto count = counts.begin(); const Body& body : scene.bodies) {
        const std::int64_t each =
            isOnTrigger(body.launcher) ? std::min(steps, fuseStepOf(scene.world, body)) : steps;
        samples += each * static_cast<std::int64_t>(*count++);
    }
    return samples;
}

bool hasBursts(const Scene& scene) {
    return std::ranges::any_of(scene.bodies,
                               [](const Body& body) { return body.burst.count > 1.0; });
}

Scene withoutBursts(Scene scene) {
    for (Body& body : scene.bodies) body.burst.count = 1.0;
    return scene;
}

}  // namespace arcwright
