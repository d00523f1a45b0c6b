// What is worked out after each prediction, off the UI thread: the goals, and for one body its
// spread, its flight in other engines and its fit to a recording. The newest edit wins.
#pragma once

#include "document/prediction/actor_list.h"
#include "document/prediction/heat_map.h"
#include "tuning/aim.h"
#include "tuning/charge.h"
#include "tuning/engine_comparison.h"
#include "tuning/fit.h"
#include "tuning/goals.h"
#include "tuning/port.h"
#include "tuning/release_point.h"
#include "tuning/uncertainty.h"

#include <map>

namespace arcwright::ui {

class Studies : public QObject {
    Q_OBJECT

public:
    struct Requests {
        bool heatMap = true;
        bool hitMap = false;
        bool everyEngine = false;
        std::set<Engine> drawnEngines;
        std::string fittedTrack;  // none if empty
        bool fitsGravityScale = false;

        bool operator==(const Requests&) const = default;
    };

    struct DrawnVariant {
        Variant variant;  // without its samples
        std::vector<glm::dvec3> path;
    };

    // How the subject passes its target.
    struct Pass {
        Approach approach;
        bool hits = false;
        std::optional<double> damage{};  // if it does any at all
    };

    // One arc of a charge curve's fan.
    struct ChargedArc {
        ChargeRow row;
        std::vector<glm::dvec3> path;
    };

    // Each stays until a newer one is ready, so that nothing flickers during a drag.
    struct Results {
        std::vector<std::pair<Goal, Verdict>> verdicts;
        // Those of a shot or a missile that the duration is too short for, from a longer run.
        std::map<std::string, std::map<Figure, Measurement>> lateFigures;
        std::optional<HeatMap> heatMap;
        std::optional<HitMap> hitMap;
        std::optional<double> expectedDamage;  // along with the hit map
        std::vector<DrawnVariant> variants;
        std::optional<FitResult> fit;
        std::optional<Pass> pass;
        std::optional<Uncertainty> uncertainty;
        std::optional<ReleasePoint> release;
        std::vector<ChargedArc> chargeFan;
    };

    Studies(const Document& document, const Predictor& predictor, const ActorList& actors);

    // The body that is selected, or else the one that last was. Null if no body moves.
    const Body* subjectIn(const Scene& scene) const { return findNamed(scene.bodies, m_subject); }
    const std::string& subject() const { return m_subject; }

    const Requests& requests() const { return m_requests; }
    void request(const std::function<void(Requests&)>& change);

    const Results& results() const { return m_results; }
    bool isBusy() const { return m_worker.isBusy(); }

    // It finds the tracks that bodies aim at, and keeps them alive on any thread.
    FindRecorded recordedTargets() const;

    // What a drag of the landing point holds to.
    AimBy fixedInDrags = AimBy::angle;

signals:
    void changed();

private:
    class Job;

    void chooseSubject();
    void restart();
    FindRecorded recordedTracks(const Names& names) const;

    const Document& m_document;
    const Predictor& m_predictor;
    const ActorList& m_actors;
    std::string m_subject;
    Requests m_requests;
    Results m_results;
    Worker m_worker;
};

}  // namespace arcwright::ui
