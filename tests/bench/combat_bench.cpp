// What a fight, a missile's envelope and a duel cost, in milliseconds of processor time.
#include "simulation/simulate.h"
#include "support/cpu_time.h"
#include "support/exports.h"
#include "support/fights.h"
#include "tuning/duel.h"
#include "tuning/envelope.h"

#include <cstdio>

namespace arcwright::test {
namespace {

void printMedian(const std::string& label, const std::function<void()>& work) {
    std::array<double, 9> times{};
    std::ranges::generate(times, [&] { return cpuMilliseconds(work); });
    std::ranges::sort(times);
    std::printf("%7.1f ms  %s\n", times[times.size() / 2], label.c_str());
}

void benchFight(const std::string& label, const Scene& scene) {
    printMedian(label, [&] { simulate(scene); });
    const Run run = simulate(scene);
    const auto isLaunched = [&](const Track& track) {
        return track.samples.front().time <= scene.world.duration;
    };
    const auto isDown = [&](const Track& track) {
        return firstEvent(track, EventKind::destroyed) || firstEvent(track, EventKind::crash);
    };
    const std::span missiles = std::span(run.tracks).last(scene.missiles.size());
    const std::span others = std::span(run.tracks).first(run.tracks.size() - missiles.size());
    std::printf(
        "            %td rounds and flares, %td missiles, %td aircraft down\n",
        std::ranges::count_if(others.first(others.size() - scene.aircraft.size()), isLaunched),
        std::ranges::count_if(missiles, isLaunched),
        std::ranges::count_if(others.last(scene.aircraft.size()), isDown));
}

void benchFights() {
    Scene scene = furball(20, 120);
    benchFight("20 fighters with guns, missiles and flares, 120 s", scene);
    std::erase_if(scene.bodies, [](const Body& body) { return body.role == WeaponRole::gun; });
    benchFight("the same without guns", scene);
    for (Missile& missile : scene.missiles) missile.damage = 0.0;
    benchFight("the same with harmless missiles, so that most fly on", scene);
}

void benchTuning() {
    const Scene scene = example("fighter-against-a-bomber");
    for (const bool evades : {false, true}) {
        printMedian(evades ? "2,000 engagements, evading" : "2,000 engagements, straight", [&] {
            envelopeOf(scene, scene.missiles[0], {.targetEvades = evades, .threads = 1});
        });
    }
    printMedian("200 duels",
                [&] { runDuels(scene, scene.aircraft[0], scene.aircraft[1], {.threads = 1}); });
}

}  // namespace
}  // namespace arcwright::test

int main() try {
    arcwright::test::benchFights();
    arcwright::test::benchTuning();
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
