#include "cli/tuning_support.h"
#include "exchange/debrief/shot_log.h"
#include "formats/file_error.h"
#include "formats/recording_file.h"
#include "formats/scenes/json_text.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/world.h"
#include "simulation/simulate.h"

#include <ostream>

namespace arcwright {
namespace {

template <typename Mover>
const Mover& chosenFrom(const std::vector<Mover>& list, const std::string& name,
                        const std::string& option, const TuningRequest& request) {
    if (const Mover* found = findNamed(list, name)) return *found;
    std::vector<std::string> names(list.size());
    std::ranges::transform(list, names.begin(), &Object::name);
    throw FileError(request.scenePath + ": " + option + ": there is no " +
                    (std::is_same_v<Mover, Missile> ? "missile " : "aircraft ") + inQuotes(name) +
                    "; the scene has " + listOf(names));
}

}  // namespace

void printEnvelope(const TuningRequest& request, const Console& console) {
    const Scene scene = openScene(request.scenePath, console);
    Missile missile = chosenFrom(scene.missiles, request.body, "--missile", request);
    if (!request.opponent.empty())
        missile.target = chosenFrom(scene.aircraft, request.opponent, "--target", request).name;
    const Envelope envelope = envelopeOf(scene, missile, request.envelope);
    if (envelope.target.empty())
        console.warn(request.scenePath,
                     {"it has no aircraft, so the target is one with the default values"});
    console.results << "aspect,range,hit,time,miss\n";
    for (std::size_t aspect = 0; aspect < envelope.aspects; ++aspect) {
        for (std::size_t range = 0; range < envelope.ranges; ++range) {
            const auto [hits, time, miss] = envelope.at(aspect, range);
            console.results << roundedText(envelope.aspectAt(aspect), 6) << ','
                            << roundedText(envelope.rangeAt(range), 6) << ',' << (hits ? '1' : '0')
                            << ',' << roundedText(time, 6) << ',' << roundedText(miss, 6) << '\n';
        }
    }
}

void printDuel(const TuningRequest& request, const Console& console) {
    const Scene scene = openScene(request.scenePath, console);
    const Aircraft& first = chosenFrom(scene.aircraft, request.body, "--aircraft", request);
    const Aircraft* second =
        request.opponent.empty()
            ? opponentOf(scene, first)
            : &chosenFrom(scene.aircraft, request.opponent, "--against", request);
    if (!second || second == &first)
        throw FileError(request.scenePath + ": --against: name another aircraft than " +
                        inQuotes(first.name));
    if (!isArmed(scene, first) && !isArmed(scene, *second))
        throw NotMet("neither has a weapon on its trigger");
    const DuelResult result = runDuels(
        scene, first, *second,
        {static_cast<std::size_t>(request.duels), static_cast<std::uint64_t>(request.seed)});
    const auto sideOf = [&](const Aircraft& aircraft, const DuelResult::Side& side) {
        return Json{{"name", aircraft.name},
                    {"wins", side.wins},
                    {"winShare", toJson(result.shareOf(side.wins))},
                    {"timeToKill", toJson(side.timeToKill)}};
    };
    console.results << printJson({{"duels", result.duels},
                                  {"draws", result.draws()},
                                  {"aircraft", sideOf(first, result.first)},
                                  {"opponent", sideOf(*second, result.second)}});
}

void printShotLog(const RecordingRequest& request, const Console& console) {
    if (!isSceneFile(QString::fromStdString(request.path))) {
        console.results << shotLogCsv(shotLogOf(openRecording(request, console)));
        return;
    }
    const Scene scene = openScene(request.path, console);
    if (!scene.recordings.empty())
        console.warn(request.path, {"its recordings are left out; give one's file for its shots"});
    const Run run = runOfScene(scene, request.path, console);
    std::vector<const Track*> tracks;
    tracks.reserve(run.tracks.size());
    for (const Track& track : run.tracks) tracks.push_back(&track);
    console.results << shotLogCsv(shotLogOf(scene, tracks));
}

}  // namespace arcwright
