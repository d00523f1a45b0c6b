#include "document/prediction/predictor.h"

#include "scene/shots.h"
#include "scene/world.h"
#include "track/decimation.h"

#include <QElapsedTimer>

namespace arcwright::ui {
namespace {

constexpr std::int64_t maxSamples = 2'000'000;  // 192 MB

// Drawing is what costs, so the paths share a budget of points.
std::size_t pointsPerPath(std::size_t paths) {
    constexpr std::size_t usual = 4000;
    constexpr std::size_t most = 20'000;
    return std::max(usual / (paths + 1), std::min<std::size_t>(150, most / paths));
}

std::int64_t totalSteps(const Scene& scene) {
    return stepCount(scene.world) * static_cast<std::int64_t>(trackCount(scene));
}

// Moves each burst's shots out of the run, and puts one without spread in their place. For a
// weapon on a trigger, that is its first shot.
void gatherBursts(const Scene& scene, const RunOptions& options, Prediction& prediction) {
    const bool needsPlainShots = std::ranges::any_of(scene.bodies, [](const Body& body) {
        return body.burst.count > 1.0 && !isOnTrigger(body.launcher);
    });
    std::vector<Track> all = std::exchange(
        prediction.run.tracks, needsPlainShots ? simulate(withoutBursts(scene), options).tracks
                                               : std::vector<Track>(moverCount(scene)));
    const std::vector<std::size_t> counts = shotCountsOf(scene);
    auto next = std::make_move_iterator(all.begin());
    for (std::size_t index = 0; index < prediction.run.tracks.size(); ++index) {
        if (index >= counts.size() || counts[index] == 1) {
            prediction.run.tracks[index] = *next++;
            continue;
        }
        BurstShots& burst = prediction.bursts[index];
        burst.tracks.assign(next, next + static_cast<std::ptrdiff_t>(counts[index]));
        next += std::ssize(burst.tracks);
        if (!needsPlainShots || isOnTrigger(scene.bodies[index].launcher)) {
            prediction.run.tracks[index] = burst.tracks.front();
            prediction.run.tracks[index].name = scene.bodies[index].name;
        }
        for (const Track& track : burst.tracks) {
            if (!scene.bodies[index].hidden && burst.paths.size() < 1000)
                burst.paths.push_back(
                    decimatePath(track, std::max<std::size_t>(8, pointsPerPath(all.size()) / 2)));
        }
    }
}

}  // namespace

const Object& Prediction::objectAt(std::size_t index) const {
    return *std::visit([](const Object* mover) { return mover; }, movers.at(index));
}

const ShotMeasures* Prediction::measuresOf(std::string_view body) const {
    const Body* found = findNamed(scene->bodies, body);
    return found ? &measures.at(static_cast<std::size_t>(found - scene->bodies.data())) : nullptr;
}

const Track* Prediction::trackOf(std::string_view body) const {
    const ShotMeasures* found = measuresOf(body);
    return found ? &run.tracks[static_cast<std::size_t>(found - measures.data())] : nullptr;
}

std::optional<glm::dvec3> Prediction::outcomeOf(const Body& body) const {
    const Track* track = trackOf(body.name);
    if (!track) return std::nullopt;
    if (!isJudgedAfterBounces(body)) {
        const std::optional<Landing>& landing = measuresOf(body.name)->landing;
        return landing ? std::optional(landing->position) : std::nullopt;
    }
    const Event* stop =
        outcomeKindOf(body) == OutcomeKind::rest ? firstEvent(*track, EventKind::rest) : nullptr;
    if (!stop) stop = firstEvent(*track, EventKind::end);
    return stop ? std::optional(stop->position) : std::nullopt;
}

std::span<const Track> Prediction::shotsOf(std::size_t index) const {
    const auto burst = bursts.find(index);
    return burst == bursts.end() ? std::span(&run.tracks[index], 1) : burst->second.tracks;
}

Muzzle Prediction::frameOf(const Body& body) const {
    const Track* own = hasLauncher(body) ? trackOf(body.name) : nullptr;
    const auto launcher =
        own ? std::ranges::find(run.tracks, body.launcher.object, &Track::name) : run.tracks.end();
    if (launcher == run.tracks.end()) return {};
    Muzzle frame = muzzleOn(sampleAt(*launcher, own->samples.front().time), body.launcher,
                            findNamed(scene->aircraft, launcher->name));
    frame.velocity = glm::dvec3(0.0);
    return frame;
}

std::shared_ptr<const CollisionWorld> visibleLevelOf(const Scene& scene) {
    if (!isPlanar(scene.world)) return levelOf(scene);
    Scene deep;
    deep.levels = scene.levels;
    if (!scene.levels.empty())
        deep.bodies = scene.bodies;  // which may stand for some of their parts
    deep.obstacles.reserve(scene.obstacles.size());
    for (const Obstacle& obstacle : scene.obstacles)
        deep.obstacles.push_back(asDrawn(scene.world, obstacle));
    return levelOf(deep);
}

Prediction predictScene(std::shared_ptr<const Scene> scene,
                        std::function<bool(std::int64_t)> proceed) {
    QElapsedTimer timer;
    timer.start();
    const std::int64_t every =
        1 + std::min(totalSteps(*scene), sampleCountOf(*scene)) / (maxSamples + 1);
    Prediction prediction;
    prediction.level = levelOf(*scene);
    prediction.visibleLevel = isPlanar(scene->world) ? visibleLevelOf(*scene) : prediction.level;
    const RunOptions options{.steps = stepCount(scene->world),
                             .every = every,
                             .proceed = std::move(proceed),
                             .warnsByLabel = true};
    prediction.run = simulate(*scene, options);
    if (hasBursts(*scene)) gatherBursts(*scene, options, prediction);
    if (every > 1) {
        prediction.run.warnings.push_back(
            Predictor::tr("the run is so long that only one step in %1 is kept")
                .arg(every)
                .toStdString());
    }
    std::ranges::transform(prediction.run.tracks, std::back_inserter(prediction.measures),
                           measureShot);
    forEachMover(*scene, [&](const auto& mover) { prediction.movers.emplace_back(&mover); });
    prediction.scene = std::move(scene);
    for (const Track& track : prediction.run.tracks) {
        const bool hidden = prediction.objectAt(prediction.paths.size()).hidden;
        prediction.paths.push_back(
            hidden ? std::vector<glm::dvec3>()
                   : decimatePath(track, pointsPerPath(prediction.run.tracks.size())));
    }

    prediction.milliseconds = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    return prediction;
}

Predictor::Predictor(const Document& document) : m_document(document) {
    connect(&document, &Document::wasReset, this, [this] {
        m_worker.cancel();
        m_prediction = std::make_shared<Prediction>();
        emit changed();
    });
    connect(&document, &Document::sceneChanged, this, &Predictor::restart);
    connect(&document, &Document::gestureBegan, this, [this] { m_ghost = m_prediction; });
    connect(&document, &Document::gestureEnded, this, [this] {
        m_ghost.reset();
        emit changed();
    });
}

double Predictor::progress() const { return isBusy() ? m_progress->load() : 1.0; }

void Predictor::cancel() {
    if (!isBusy()) return;
    m_worker.cancel();
    emit busyChanged();
}

void Predictor::restart() {
    m_worker.supersede();
    m_progress = std::make_shared<std::atomic<double>>(0.0);
    const auto predict = [progress = m_progress,
                          scene = m_document.snapshot()](const KeepGoing& keepGoing) {
        const auto allSteps = static_cast<double>(std::max<std::int64_t>(totalSteps(*scene), 1));
        return std::make_shared<const Prediction>(predictScene(scene, [&](std::int64_t steps) {
            *progress = *progress + static_cast<double>(steps) / allSteps;
            return keepGoing();
        }));
    };
    m_worker.start(predict, [this](const std::shared_ptr<const Prediction>& finished) {
        m_prediction = finished;
        emit changed();
        emit busyChanged();
    });
    emit busyChanged();
}

}  // namespace arcwright::ui
