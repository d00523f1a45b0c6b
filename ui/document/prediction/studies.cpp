#include "document/prediction/studies.h"

#include "scene/world.h"
#include "track/decimation.h"
#include "tuning/lone_shot.h"

#include <QElapsedTimer>

namespace arcwright::ui {
namespace {

bool showsSpread(const Body* body, const Studies::Requests& requests) {
    return body && requests.heatMap && !body->hidden && isDynamic(*body) &&
           body->spread != Spread{};
}

bool bounces(const Prediction& prediction, const Body* body) {
    return body && !body->hidden && isDynamic(*body) && !body->ending.atFirstHit &&
           prediction.measuresOf(body->name)->landing;
}

using UndecidedFigures = std::map<std::string, std::vector<Figure>>;

// Of those that Results may be showing: the subject, the first of all, and a few that are selected.
UndecidedFigures undecidedFiguresOf(const Prediction& prediction, const Document& document,
                                    const std::string& subject) {
    constexpr std::size_t mostSelected = 4;
    UndecidedFigures undecided;
    for (std::size_t index = 0, selected = 0; index < prediction.size(); ++index) {
        const Object& mover = prediction.objectAt(index);
        if (prediction.as<Aircraft>(index)) continue;
        if (index > 0 && mover.name != subject &&
            !(document.isSelected(mover) && ++selected <= mostSelected))
            continue;
        for (const auto& [figure, measurement] :
             keyFiguresOf(*prediction.scene, *prediction.level, prediction.run.tracks[index])) {
            if (!measurement.value) undecided[mover.name].push_back(figure);
        }
    }
    return undecided;
}

}  // namespace

class Studies::Job {
public:
    Job(Studies& studies, UndecidedFigures undecided)
        : m_studies(studies),
          m_prediction(studies.m_predictor.snapshot()),
          m_scene(*m_prediction->scene),
          m_body(studies.subjectIn(m_scene)),
          m_requests(studies.m_requests),
          m_undecided(std::move(undecided)),
          m_findTarget(studies.recordedTargets()),
          m_findFitted(studies.recordedTracks({m_requests.fittedTrack})) {}

    // The quickest come first.
    void run(const KeepGoing& keepGoing) {
        m_keepGoing = keepGoing;
        checkGoals();
        runOn();
        if (!m_body) return;
        pass();
        findRelease();
        fanOutCharge();
        compare();
        nudge();
        fit();
        scatter();
    }

private:
    void post(std::function<void(Results&)> change) {
        QMetaObject::invokeMethod(&m_studies, [&studies = m_studies, keepGoing = m_keepGoing,
                                               change = std::move(change)] {
            if (!keepGoing()) return;
            change(studies.m_results);
            emit studies.changed();
        });
    }

    void nudge() {
        if (!m_keepGoing() || !bounces(*m_prediction, m_body)) return;
        post([uncertainty = uncertaintyOf(m_scene, *m_body, m_keepGoing)](Results& results) {
            results.uncertainty = uncertainty;
        });
    }

    void checkGoals() {
        const std::vector<Verdict> verdicts = arcwright::checkGoals(m_scene, m_evaluator);
        std::vector<std::pair<Goal, Verdict>> judged(verdicts.size());
        std::ranges::transform(
            m_scene.goals, verdicts, judged.begin(),
            [](const Goal& goal, const Verdict& verdict) { return std::pair(goal, verdict); });
        post([judged](Results& results) { results.verdicts = judged; });
    }

    void runOn() {
        std::map<std::string, std::map<Figure, Measurement>> late;
        for (const auto& [name, figures] : m_undecided) {
            for (const Figure figure : figures)
                late[name][figure] = m_evaluator.measure(name, figure);
        }
        post([late](Results& results) { results.lateFigures = late; });
    }

    void pass() {
        std::optional<Pass> pass;
        if (hasTarget(m_scene, *m_body, m_findTarget)) {
            const bool hits = m_evaluator.measure(m_body->name, Figure::hitsTarget).value == 1.0;
            const auto approach = m_evaluator.outcomeOf(*m_body, Figure::hitsTarget).approach;
            if (approach) pass = {*approach, hits};
            if (approach && m_body->damage.amount > 0.0)
                pass->damage = m_evaluator.measure(m_body->name, Figure::damage).value;
        }
        post([pass](Results& results) { results.pass = pass; });
    }

    void findRelease() {
        const std::optional<TargetPath> aimedAt =
            hasReleasePoint(*m_body) ? targetOf(m_scene, *m_body, m_findTarget) : std::nullopt;
        post([release = aimedAt ? releasePointOf(m_scene, *m_body, *aimedAt, m_keepGoing)
                                : std::nullopt](Results& results) { results.release = release; });
    }

    void fanOutCharge() {
        constexpr std::size_t arcs = 11;
        constexpr int points = 40;
        if (!hasCharge(*m_body)) return;
        const Muzzle muzzle = firstMuzzleOf(m_scene, *m_body).value_or(Muzzle{});
        std::vector<ChargedArc> fan;
        for (const ChargeRow& row : chargeTable(m_scene, *m_body, arcs, m_keepGoing)) {
            const double flight =
                row.flight.landing ? row.flight.landing->time : m_scene.world.duration;
            const FreePath path(m_scene.world,
                                firedFrom(muzzle, chargedFor(m_scene.world, *m_body, row.hold)),
                                flight);
            ChargedArc& arc = fan.emplace_back(ChargedArc{row, {}});
            for (int point = 0; point <= points; ++point)
                arc.path.push_back(path.at(flight * point / points));
        }
        post([fan](Results& results) { results.chargeFan = fan; });
    }

    void compare() {
        std::vector<Engine> engines(m_requests.drawnEngines.begin(), m_requests.drawnEngines.end());
        if (m_requests.everyEngine) engines.assign(allEngines.begin(), allEngines.end());
        if (engines.empty() || !m_keepGoing()) return;
        std::vector<DrawnVariant> drawn;
        for (Variant& variant : compareEngines(m_scene, *m_body, engines, m_keepGoing)) {
            std::vector<glm::dvec3> path = decimatePath(variant.track, 400);
            variant.track = {};
            drawn.push_back({std::move(variant), std::move(path)});
        }
        post([drawn](Results& results) { results.variants = drawn; });
    }

    void fit() {
        const std::optional<PlacedTrack> track = m_findFitted(m_requests.fittedTrack);
        if (!track || !m_keepGoing()) return;
        const Body fired = firedFrom(firstMuzzleOf(m_scene, *m_body).value_or(Muzzle{}), *m_body);
        post([fit = fitToRecording(m_scene.world, fired, *track, m_requests.fitsGravityScale)](
                 Results& results) { results.fit = fit; });
    }

    // Without a target, a hit is a shot that lands near the one that is drawn.
    std::optional<TargetPath> target() const {
        if (auto own = targetOf(m_scene, *m_body, m_findTarget)) return own;
        const std::optional<glm::dvec3> place = m_prediction->outcomeOf(*m_body);
        if (!place) return std::nullopt;
        TargetPath path = steadyTarget(*place);
        path.radius = m_body->target.radius;
        return path;
    }

    void scatter() {
        const std::size_t mostShots = isJudgedAfterBounces(*m_body) ? 65'536 : 1'024'000;
        constexpr qint64 patience = 1500;  // ms
        if (!m_keepGoing() || (!m_requests.hitMap && !showsSpread(m_body, m_requests))) return;
        const std::optional<TargetPath> aimedAt = target();
        Scatter scatter(m_scene, *m_body, {});
        const auto refine = [&](std::size_t shots) {
            if (!showsSpread(m_body, m_requests)) return;
            scatter.fireUntil(shots, m_keepGoing);
            if (!m_keepGoing()) return;
            post([map = heatMapOf(
                      scatter, scatter.summary(aimedAt, m_keepGoing), *m_prediction->level,
                      outerRadiusOf(colliderOf(m_scene.world, *m_body)),
                      isPlanar(m_scene.world))](Results& results) { results.heatMap = map; });
        };
        refine(mostShots / 256);
        if (m_requests.hitMap) {
            const auto map = aimedAt
                                 ? std::optional(hitMapOf(m_scene, *m_body, *aimedAt, m_keepGoing))
                                 : std::nullopt;
            const std::optional<double> damage =
                m_body->damage.amount > 0.0
                    ? m_evaluator.measure(m_body->name, Figure::expectedDamage).value
                    : std::nullopt;
            post([map, damage](Results& results) {
                std::tie(results.hitMap, results.expectedDamage) = std::pair(map, damage);
            });
        }
        QElapsedTimer timer;
        timer.start();
        for (std::size_t shots = mostShots / 64; shots <= mostShots && !timer.hasExpired(patience);
             shots *= 4)
            refine(shots);
    }

    Studies& m_studies;
    std::shared_ptr<const Prediction> m_prediction;
    const Scene& m_scene;
    const Body* m_body;
    Requests m_requests;
    UndecidedFigures m_undecided;
    FindRecorded m_findTarget;
    FindRecorded m_findFitted;
    KeepGoing m_keepGoing;
    FigureEvaluator m_evaluator{m_scene, m_findTarget, [this] { return m_keepGoing(); }};
};

Studies::Studies(const Document& document, const Predictor& predictor, const ActorList& actors)
    : m_document(document), m_predictor(predictor), m_actors(actors) {
    connect(&document, &Document::wasReset, this, [this] {
        m_subject.clear();
        m_requests.drawnEngines.clear();
        m_results = {};
    });
    connect(&document, &Document::sceneChanged, this, &Studies::chooseSubject);
    connect(&document, &Document::selectionChanged, this, &Studies::chooseSubject);
    connect(&actors, &ActorList::changed, this, &Studies::restart);
    connect(&predictor, &Predictor::busyChanged, this, [this] {
        if (m_predictor.wasCancelled()) restart();
    });
}

void Studies::request(const std::function<void(Requests&)>& change) {
    const Requests before = m_requests;
    change(m_requests);
    if (m_requests == before) return;
    if (m_requests.fittedTrack != before.fittedTrack) m_results.fit.reset();
    restart();
}

FindRecorded Studies::recordedTargets() const {
    Names names;
    for (const Body& body : m_document.scene().bodies) {
        if (body.target.kind == TargetKind::track) names.insert(body.target.track);
    }
    return recordedTracks(names);
}

FindRecorded Studies::recordedTracks(const Names& names) const {
    std::map<std::string, std::pair<std::shared_ptr<const void>, PlacedTrack>> tracks;
    for (const std::string& name : names) {
        const Actor* actor = name.empty() ? nullptr : m_actors.find(name);
        if (actor && actor->recording) tracks[name] = {m_actors.ownerOf(*actor), actor->track};
    }
    return [tracks](const std::string& name) {
        const auto found = tracks.find(name);
        return found == tracks.end() ? std::nullopt : std::optional(found->second.second);
    };
}

void Studies::chooseSubject() {
    const std::vector<Body>& bodies = m_document.scene().bodies;
    // The spread of a gun's first round would only clutter a fight.
    const auto isCandidate = [this](const Body& body) {
        return moves(body) && (!isOnTrigger(body.launcher) || m_document.isSelected(body));
    };
    const auto best = std::ranges::max_element(bodies, {}, [&](const Body& body) {
        return std::tuple(isCandidate(body), m_document.isSelected(body), body.name == m_subject);
    });
    const std::string name = best != bodies.end() && isCandidate(*best) ? best->name : "";
    const bool showsMissile = std::ranges::any_of(
        m_document.scene().missiles,
        [this](const Missile& missile) { return m_document.isSelected(missile); });
    if (std::exchange(m_subject, name) == name) {
        if (showsMissile && m_predictor.isCurrent()) restart();
        return;
    }
    Results kept;
    kept.verdicts = std::move(m_results.verdicts);
    m_results = std::move(kept);
    restart();
}

void Studies::restart() {
    m_worker.cancel();
    if (m_predictor.wasCancelled()) {
        m_results.verdicts.clear();
        for (const Goal& goal : m_document.scene().goals)
            m_results.verdicts.emplace_back(
                goal,
                Verdict{{}, false, tr("is not checked: the run was cancelled").toStdString()});
        emit changed();
        return;
    }

    const Scene& scene = *m_predictor.prediction().scene;
    UndecidedFigures undecided =
        undecidedFiguresOf(m_predictor.prediction(), m_document, m_subject);
    if (undecided.empty()) m_results.lateFigures.clear();
    const Body* body = subjectIn(scene);
    const bool comparesEngines = m_requests.everyEngine || !m_requests.drawnEngines.empty();
    if (!showsSpread(body, m_requests)) m_results.heatMap.reset();
    if (!comparesEngines) m_results.variants.clear();
    if (scene.goals.empty()) m_results.verdicts.clear();
    const bool aimsAtTarget = body && body->target.kind != TargetKind::none;
    if (!aimsAtTarget) m_results.pass.reset();
    if (!aimsAtTarget) m_results.release.reset();
    if (!body || !hasCharge(*body)) m_results.chargeFan.clear();
    m_results.uncertainty.reset();  // an old one would lie beside the new arc
    const bool studiesBody =
        body && (aimsAtTarget || hasCharge(*body) || bounces(m_predictor.prediction(), body) ||
                 showsSpread(body, m_requests) || comparesEngines || m_requests.hitMap ||
                 !m_requests.fittedTrack.empty());
    if (studiesBody || !scene.goals.empty() || !undecided.empty()) {
        const auto study =
            [job = std::make_shared<Job>(*this, std::move(undecided))](const KeepGoing& keepGoing) {
                job->run(keepGoing);
                return true;
            };
        m_worker.start(study, [this](bool /*isDone*/) { emit changed(); });
    }
    emit changed();
}

}  // namespace arcwright::ui
