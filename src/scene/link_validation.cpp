#include "scene/objects.h"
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
        total += counts[index];
        if (total <= limits::bodies) continue;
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

Problem refusalOfLink(const std::string& key, const Object& owner, const std::string& allowed,
                      const std::string& name) {
    return {key, "must be the name of " + allowed + ", not " + inQuotes(name) + " (in " +
                     inQuotes(owner.name) + ')'};
}

using NameLookup = std::unordered_set<std::string_view>;

std::optional<Problem> checkLauncher(const Launcher& launcher, const Object& owner,
                                     const std::string& path, const NameLookup& bodies,
                                     const NameLookup& aircraft) {
    const std::string& name = launcher.object;
    if (name.empty() || aircraft.contains(name)) return std::nullopt;
    if (name == owner.name || !bodies.contains(name))
        return refusalOfLink(path + ".launcher.object", owner, "an aircraft or another body", name);
    if (launcher.on != LaunchCue::trigger) return std::nullopt;
    return Problem{path + ".launcher.on", "only an aircraft has a trigger, and " + inQuotes(name) +
                                              " is a body (in " + inQuotes(owner.name) + ')'};
}

std::optional<Problem> checkLaunchersAndTargets(const Scene& scene) {
    NameLookup bodies;
    NameLookup aircraft;
    for (const Body& each : scene.bodies) bodies.insert(each.name);
    for (const Aircraft& each : scene.aircraft) aircraft.insert(each.name);
    for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
        const Body& body = scene.bodies[index];
        if (!hasLauncher(body)) continue;
        if (auto problem =
                checkLauncher(body.launcher, body, itemOf("bodies", index), bodies, aircraft))
            return problem;
    }
    for (std::size_t index = 0; index < scene.aircraft.size(); ++index) {
        const Aircraft& own = scene.aircraft[index];
        const std::string& target = own.pilot.target;
        if (!target.empty() && (target == own.name || !aircraft.contains(target)))
            return refusalOfLink(itemOf("aircraft", index) + ".pilot.target", own,
                                 "another aircraft", target);
    }
    for (std::size_t index = 0; index < scene.missiles.size(); ++index) {
        const Missile& missile = scene.missiles[index];
        const std::string path = itemOf("missiles", index);
        if (auto problem = checkLauncher(missile.launcher, missile, path, bodies, aircraft))
            return problem;
        const std::string& target = missile.target;
        if (target.empty()) continue;
        if (target == missile.launcher.object)
            return refusalOfLink(path + ".target", missile, "another than its launcher", target);
        if (!aircraft.contains(target) && !bodies.contains(target) && !recordingOf(scene, target))
            return refusalOfLink(path + ".target", missile,
                                 "an aircraft, a body or a recorded track", target);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Problem> checkLinks(const Scene& scene) {
    if (auto problem = checkLaunchersAndTargets(scene)) return problem;
    const std::vector<std::size_t> launchers = launcherIndices(scene);
    const std::vector<std::size_t> bases = baseIndices(scene);
    for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
        const Body& body = scene.bodies[index];
        if (!body.basedOn.empty() && bases[index] == index)
            return refusalOfLink(itemOf("bodies", index) + ".basedOn", body, "another body",
                                 body.basedOn);
    }
    if (auto problem = checkForCycle(scene, bases, ".basedOn", "based on")) return problem;
    if (auto problem = checkForCycle(scene, launchers, ".launcher.object", "launched from"))
        return problem;
    return hasBursts(scene) ? checkShots(scene) : std::nullopt;
}

}  // namespace arcwright
