// How the two pilots do in 1,000 seeded trials of each kind, on random airframes, and how the
// navigator does in hills.
#include "support/hill_trials.h"
#include "support/trials.h"

#include <cstdio>

int main() {
    using namespace arcwright;
    using test::Trial;
    std::printf("%-28s %-24s %s\n", "1,000 trials each", "navigator", "classic");
    for (const auto& [trial, label] : {std::pair(Trial::fromAir, "Reaches, from the air"),
                                       std::pair(Trial::fromGround, "Reaches, from the ground"),
                                       std::pair(Trial::landing, "Lands")}) {
        std::printf("%-28s", label);
        for (const PilotKind pilot : {PilotKind::navigator, PilotKind::classic}) {
            const test::TrialScore score = test::runTrials(pilot, trial, 1000);
            std::printf(" %5.1f%%, %3d crashes     ", 100.0 * score.successes / score.trials,
                        score.crashes);
        }
        std::printf("\n");
    }
    std::printf("\n100 routes in hills\n");
    for (const auto& airframes : {test::hillAirframes(), test::energyAirframes()}) {
        for (const auto& [name, airframe] : airframes) {
            const test::HillScore score = test::runHillTrials(airframe, 100);
            std::printf("%-28s %5.1f%% landed, %3d crashes, %3d of %d waypoints skipped\n", name,
                        100.0 * score.landings / score.routes, score.crashes, score.skipped,
                        score.waypoints);
        }
    }
}
