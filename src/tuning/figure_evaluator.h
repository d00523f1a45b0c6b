// The figures of a scene's bodies, aircraft and missiles.
#pragma once

#include "tuning/duel.h"
#include "tuning/shot_outcome.h"
#include "tuning/spread.h"
#include "tuning/test_card.h"

namespace arcwright {

// A figure of the spread comes from this many shots, with the default seed. There are fewer if each
// is followed through its bounces.
std::size_t shotsForGoals(const World& world, const Body& body);

// Simulates what a figure needs as it is asked for: the duration, and then on until the figure is
// decided. It keeps figures, and no steps.
class FigureEvaluator {
public:
    // It refers to the scene, whose bursts it takes as one shot each. Once `proceed` has said no,
    // its figures are of no use.
    explicit FigureEvaluator(const Scene& scene, FindRecorded findRecorded = {},
                             std::function<bool()> proceed = {});

    // Says that this body's figures will be asked for. Bodies that can collide are then followed in
    // one run. Those with goals are expected from the start.
    void expect(const std::string& body) { m_expected.insert(body); }

    // The same for every body, and then all are followed in one run.
    void expectAll();

    Measurement measure(const std::string& object, Figure figure);

    // The one that measures the goal, which may have an outcome or an opponent of its own.
    FigureEvaluator& judgeOf(const Goal& goal);
    const Scene& scene() const { return m_scene; }

    // For a search: the spread and the duels are a fifth as many, and a run ends at rest or after
    // 30 s.
    void beRough() { m_isRough = true; }

    // Of a run that is long enough for that figure, if any is.
    const ShotOutcome& outcomeOf(const Body& body, Figure figure);

    // The figure for copies of the body that are nudged by our measured error. There are none
    // unless it depends on bounces.
    std::vector<Measurement> measureNudged(const Body& body, Figure figure);

    // What to know before relying on the figures so far.
    std::vector<std::string> warnings() const;

private:
    RunOptions optionsFor(std::int64_t steps) const;
    void follow(const Body& body, std::int64_t steps);
    Measurement ofSpread(const Body& body, Figure figure);
    Measurement ofAircraft(const Aircraft& aircraft, Figure figure);
    Measurement ofDuel(const Aircraft& aircraft, Figure figure);
    Measurement ofMissile(const Missile& missile, Figure figure);

    struct Judge;
    Measurement toOutcome(const Body& body, Figure figure, const ShotOutcome& outcome) const;

    const Scene& m_design;
    std::shared_ptr<const Scene> m_withoutBursts;  // if it has any
    const Scene& m_scene;
    std::map<std::tuple<std::string, OutcomeKind, std::string>, std::shared_ptr<Judge>> m_judges;
    bool m_measuresToOutcome = false;  // range and flight time, which are else to the first impact
    bool m_isRough = false;
    FindRecorded m_findRecorded;
    std::function<bool()> m_proceed;
    std::shared_ptr<const CollisionWorld> m_level;
    std::optional<std::string> m_missingLevel;  // why no run can be trusted
    std::set<std::string> m_expected;
    std::map<std::string_view, const Body*> m_allBodies;  // once all are expected
    std::map<std::string, ShotOutcome> m_shots;
    std::map<std::string, std::vector<ShotOutcome>> m_nudgedShots;
    std::map<std::string, SpreadSummary> m_spreads;
    std::map<std::string, TestCard> m_cards;
    std::map<std::string, Track> m_missiles;
    std::map<std::string, DuelResult> m_duels;
};

// From a missile's track.
Measurement measureMissile(const World& world, const Missile& missile, const Track& track,
                           Figure figure);

Measurement measure(const TestCard& card, Figure figure);

// The few figures that sum up a body, an aircraft or a missile, from a run that has been kept.
std::map<Figure, Measurement> keyFiguresOf(const Scene& scene, const CollisionWorld& level,
                                           const Track& track);

}  // namespace arcwright
