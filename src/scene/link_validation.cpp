#include "scene/shots.h"
#include "scene/text.h"
#include "scene/validation.h"

#include <unordered_map>
#include <unordered_set>

namespace arcwright {
namespace {

// `verb` joins two names: "a" is launched from "b".
std::optional<Problem> checkForCycle(const Scene& scene, const std::vector<std::size_t>& links,
                                     const std::string& key, const std::string& verb) {
    std::vector<bool> isSound(links.size());
    for (const std::size_t index : inOrderOfLinks(links)) isSound[index] = true;
    auto first = static_cast<std::size_t>(std::find(isSound.begin(), isSound.end(), false) -
                                          isSound.begin());
    if (first == links.size()) return std::nullopt;
    for (std::size_t hops = 0; hops < links.size(); ++hops) first = links[first];  // into the cycle
    std::vector<std::string> others;
    for (std::size_t index = links[first]; index != first; index = links[index])
        others.push_back(scene.bodies[index].name);
    return Problem{itemOf("bodies", first) + key,
                   "there is a cycle: " + inQuotes(scene.bodies[first].name) + " is " + verb +
                       " itself, by way of " + quotedList(others, 8)};
}

std::optional<Problem> checkShots(const Scene& scene) {
    const std::vector<std::size_t> counts = shotCountsOf(scene);
    std::unordered_map<std::string_view, std::size_t> bursts;
    std::size_t total = 0;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const std::string& name = scene.bodies[index].name;
        if (counts[index] > 1) bursts[name] = index;
        if ((total += counts[index]) <= limits::bodies) continue;
        return Problem{itemOf("bodies", index) + ".burst.count",
                       "with " + inQuotes(name) + " the scene has " + std::to_string(total) +
                           " shots; at most " + std::to_string(limits::bodies) + " are allowed"};
    }
    std::optional<Problem> problem;
    forEachObject(scene, [&](const Object& object) {
        const auto burst = bursts.find(withoutShotNumber(object.name));
        if (burst == bursts.end() || burst->first == object.name) return;
        problem = {itemOf("bodies", burst->second) + ".burst",
                   "the shots of " + inQuotes(burst->first) + " are numbered with #, so rename " +
                       inQuotes(object.name)};
    });
    return problem;
}

}  // namespace

std::optional<Problem> checkLinks(const Scene& scene) {
    const std::vector<std::size_t> launchers = launcherIndices(scene);
    const std::vector<std::size_t> bases = baseIndices(scene);
    std::unordered_set<std::string_view> aircraft;
    for (const Aircraft& each : scene.aircraft) aircraft.insert(each.name);
    for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
        const Body& body = scene.bodies[index];
        const auto refuse = [&](const char* key, const char* rule, const std::string& name) {
            return Problem{itemOf("bodies", index) + key,
                           rule + inQuotes(name) + " (in " + inQuotes(body.name) + ')'};
        };
        if (!body.basedOn.empty() && bases[index] == index)
            return refuse(".basedOn", "must be the name of another body, not ", body.basedOn);
        if (hasLauncher(body) && launchers[index] == index &&
            !aircraft.contains(body.launcher.object)) {
            return refuse(".launcher.object",
                          "must be the name of an aircraft or another body, not ",
                          body.launcher.object);
        }
    }
    if (auto problem = checkForCycle(scene, bases, ".basedOn", "based on")) return problem;
    if (auto problem = checkForCycle(scene, launchers, ".launcher.object", "launched from"))
        return problem;
    return hasBursts(scene) ? checkShots(scene) : std::nullopt;
}

}  // namespace arcwright
