// The trials by which pilots are judged: a random start, a random target, and open ground.
#pragma once

#include "support/scenes.h"

namespace arcwright::test {

enum class Trial { fromAir, fromGround, landing };

struct TrialScore {
    int trials = 0;
    int successes = 0;
    int crashes = 0;
};

Airframe randomAirframe(Random& random);

// Trials with seeds 0, 1, 2... on random airframes get 180 s, and on the default one 120 s.
TrialScore runTrials(PilotKind pilot, Trial trial, int count, bool randomAirframes = true);

}  // namespace arcwright::test
