// The figures of a run, and whether they meet the scene's goals.
#pragma once

#include "track/measures.h"
#include "tuning/spread.h"
#include "tuning/test_card.h"

namespace arcwright {

// A goal on spread is judged on this many shots, with the default seed.
inline constexpr std::size_t shotsForGoals = 20'000;

// Nothing for a figure that is not among a shot's measures, or that doesn't happen.
std::optional<double> figureOf(const ShotMeasures& measures, Figure figure);

// Works figures out as they are asked for, and remembers the costly ones.
class Judge {
public:
    // `tracks` are those of the scene's run. It keeps a reference to them and to the scene.
    // Once `proceed` has said no, its figures are of no use.
    Judge(const Scene& scene, std::span<const Track> tracks, FindRecorded findRecorded = {},
          std::function<bool()> proceed = {});

    // Nothing, if it doesn't happen: a shot that never lands has no range.
    std::optional<double> valueOf(const std::string& object, Figure figure);

private:
    std::optional<double> ofBody(const Body& body, const Track& track, Figure figure);
    std::optional<double> ofSpread(const Body& body, Figure figure);
    std::optional<double> ofAircraft(const Aircraft& aircraft, Figure figure);

    const Scene& m_scene;
    std::span<const Track> m_tracks;
    FindRecorded m_findRecorded;
    std::function<bool()> m_proceed;
    std::map<std::string, SpreadSummary> m_spreads;
    std::map<std::string, TestCard> m_cards;
};

struct Verdict {
    std::optional<double> value;
    bool isMet = false;
    std::string outcome;  // "25.3 m", "27 m, 1 m over" or "doesn't happen"
};

// One for each of the scene's goals.
std::vector<Verdict> judgeGoals(const Scene& scene, std::span<const Track> tracks,
                                const FindRecorded& findRecorded = {},
                                const std::function<bool()>& proceed = {});

}  // namespace arcwright
