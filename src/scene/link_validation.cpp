#include "scene/objects.h"
#include "scene/shots.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"

#include <unordered_map>
#include <unordered_set>

namespace arcwright {
namespace {

// `sentence` takes the first body's name, and the others'.
std::optional<Problem> checkForCycle(const Scene& scene, const std::vector<std::size_t>& links,
                                     const std::string& key, std::string_view sentence) {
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
                   tr(sentence, inQuotes(scene.bodies[first].name), quotedList(others, 8))};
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
                       tr("with %1 the scene has %2 shots; at most %3 are allowed", inQuotes(name),
                          total, limits::bodies)};
    }
    std::optional<Problem> problem;
    forEachObject(scene, [&](const Object& object) {
        const auto burst = bursts.find(withoutShotNumber(object.name));
        if (burst == bursts.end() || burst->first == object.name) return;
        problem = {itemOf("bodies", burst->second) + ".burst",
                   tr("the shots of %1 are numbered with #, so rename %2", inQuotes(burst->first),
                      inQuotes(object.name))};
    });
    return problem;
}

Problem refusalOfLink(const std::string& key, const Object& owner, const std::string& cause) {
    return {key, tr("%1 (in %2)", cause, inQuotes(owner.name))};
}

using NameLookup = std::unordered_set<std::string_view>;

std::optional<Problem> checkLauncher(const Launcher& launcher, const Object& owner,
                                     const std::string& path, const NameLookup& bodies,
                                     const NameLookup& aircraft) {
    const std::string& name = launcher.object;
    if (name.empty() || aircraft.contains(name)) return std::nullopt;
    if (name == owner.name || !bodies.contains(name))
        return refusalOfLink(
            path + ".launcher.object", owner,
            tr("must be the name of an aircraft or another body, not %1", inQuotes(name)));
    if (launcher.on != LaunchCue::trigger) return std::nullopt;
    return refusalOfLink(path + ".launcher.on", owner,
                         tr("only an aircraft has a trigger, and %1 is a body", inQuotes(name)));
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
            return refusalOfLink(
                itemOf("aircraft", index) + ".pilot.target", own,
                tr("must be the name of another aircraft, not %1", inQuotes(target)));
    }
    for (std::size_t index = 0; index < scene.missiles.size(); ++index) {
        const Missile& missile = scene.missiles[index];
        const std::string path = itemOf("missiles", index);
        if (auto problem = checkLauncher(missile.launcher, missile, path, bodies, aircraft))
            return problem;
        const std::string& target = missile.target;
        if (target.empty()) continue;
        if (target == missile.launcher.object)
            return refusalOfLink(
                path + ".target", missile,
                tr("must be the name of another than its launcher, not %1", inQuotes(target)));
        if (!aircraft.contains(target) && !bodies.contains(target) && !recordingOf(scene, target))
            return refusalOfLink(
                path + ".target", missile,
                tr("must be the name of an aircraft, a body or a recorded track, not %1",
                   inQuotes(target)));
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
            return refusalOfLink(
                itemOf("bodies", index) + ".basedOn", body,
                tr("must be the name of another body, not %1", inQuotes(body.basedOn)));
    }
    if (auto problem =
            checkForCycle(scene, bases, ".basedOn",
                          translatable("there is a cycle: %1 is based on itself, by way of %2")))
        return problem;
    if (auto problem = checkForCycle(
            scene, launchers, ".launcher.object",
            translatable("there is a cycle: %1 is launched from itself, by way of %2")))
        return problem;
    return hasBursts(scene) ? checkShots(scene) : std::nullopt;
}

}  // namespace arcwright
