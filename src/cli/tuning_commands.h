// What the commands that tune a design print. They throw NotMet if they find no solution.
#pragma once

#include "cli/commands.h"
#include "scene/fields.h"
#include "tuning/aim.h"
#include "tuning/drop_table.h"
#include "tuning/duel.h"
#include "tuning/envelope.h"
#include "tuning/range_table.h"

namespace arcwright {

// The options of them all.
struct TuningRequest {
    std::string scenePath;
    std::vector<std::string> scenePaths;
    std::string body;
    std::string outputPath;

    std::optional<glm::dvec3> target;
    std::optional<glm::dvec3> targetVelocity;
    std::optional<double> targetRadius;
    std::string targetTrack;
    std::optional<OutcomeKind> outcome;
    AimRequest aim;
    bool findsRelease = false;
    Varied varied = Varied::angle;
    std::vector<double> values;

    std::int64_t shots = 0;
    std::int64_t seed = 1;
    std::int64_t threads = 0;

    std::vector<Engine> engines;
    std::optional<double> timestep;

    RecordingRequest recording;
    std::string recordedTrack;
    std::int64_t throwNumber = 1;
    bool portsMaterials = false;
    bool fitsGravityScale = false;

    std::vector<std::string> keys;  // to vary, or to show as columns
    std::string tablePath;
    Sight sight;
    std::optional<double> zeroDistance;
    DropUnit dropUnit = DropUnit::metres;
    bool evensCharge = false;
    MoverKind kind = MoverKind::body;  // of a table's rows

    std::string opponent;
    EnvelopeRequest envelope;
    std::int64_t duels = usualDuels;
};

void printAim(const TuningRequest& request, const Console& console);
void printRangeTable(const TuningRequest& request, const Console& console);
void printSpread(const TuningRequest& request, const Console& console);
void printComparison(const TuningRequest& request, const Console& console);
void savePort(const TuningRequest& request, const Console& console);
void saveFit(const TuningRequest& request, const Console& console);
void printGoals(const TuningRequest& request, const Console& console);
void saveSolution(const TuningRequest& request, const Console& console);
void printDropTable(const TuningRequest& request, const Console& console);
void printChargeTable(const TuningRequest& request, const Console& console);
void printEnvelope(const TuningRequest& request, const Console& console);
void printDuel(const TuningRequest& request, const Console& console);
void printWeaponTable(const TuningRequest& request, const Console& console);

}  // namespace arcwright
