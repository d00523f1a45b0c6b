#include "document/prediction/predictor.h"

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
    return stepCount(scene.world) * static_cast<std::int64_t>(moverCount(scene));
}

}  // namespace

const Object& Prediction::objectAt(std::size_t index) const {
    return *std::visit([](const Object* mover) { return mover; }, movers.at(index));
}

const ShotMeasures* Prediction::measuresOf(std::string_view body) const {
    const Body* found = findNamed(scene->bodies, body);
    return found ? &measures.at(static_cast<std::size_t>(found - scene->bodies.data())) : nullptr;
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
    const std::int64_t every = 1 + totalSteps(*scene) / (maxSamples + 1);
    Prediction prediction;
    prediction.level = levelOf(*scene);
    prediction.visibleLevel = isPlanar(scene->world) ? visibleLevelOf(*scene) : prediction.level;
    prediction.run = simulate(*scene, {stepCount(scene->world), every, std::move(proceed)});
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
