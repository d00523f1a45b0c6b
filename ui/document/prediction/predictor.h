// Keeps a prediction of the document's scene, off the UI thread. The newest edit wins.
#pragma once

#include "collision/collision_world.h"
#include "document/document.h"
#include "document/worker.h"
#include "simulation/simulate.h"
#include "track/measures.h"

#include <atomic>
#include <variant>

namespace arcwright::ui {

// The shots of a body that has several.
struct BurstShots {
    std::vector<Track> tracks;
    std::vector<std::vector<glm::dvec3>> paths;
};

// A scene and what it will do. Tracks, measures and paths are in the order of its movers. For a
// burst they are of one shot without spread.
struct Prediction {
    std::shared_ptr<const Scene> scene = std::make_shared<Scene>();
    std::vector<std::variant<const Body*, const Aircraft*, const Missile*>> movers;
    std::shared_ptr<const CollisionWorld> level = levelOf(*scene);
    std::shared_ptr<const CollisionWorld> visibleLevel = level;
    Run run;
    std::vector<ShotMeasures> measures;
    std::vector<std::vector<glm::dvec3>> paths;  // thinned for drawing and picking; empty if hidden
    std::map<std::size_t, BurstShots> bursts;    // by the index of their body
    double milliseconds = 0.0;

    std::size_t size() const { return run.tracks.size(); }
    const Object& objectAt(std::size_t index) const;
    // Null unless there is a body of that name.
    const ShotMeasures* measuresOf(std::string_view body) const;

    const Track* trackOf(std::string_view body) const;
    // Where its outcome is, if that comes within the duration.
    std::optional<glm::dvec3> outcomeOf(const Body& body) const;
    // What really flies: a burst's shots, or else the mover's one track.
    std::span<const Track> shotsOf(std::size_t index) const;
    // The place and the axes that the body's own position and launch are in.
    Muzzle frameOf(const Body& body) const;

    // Null unless there is a mover of that index, and it is a Body, an Aircraft or a Missile, as
    // asked.
    template <typename Mover>
    const Mover* as(std::size_t index) const {
        const auto* found = index < size() ? std::get_if<const Mover*>(&movers[index]) : nullptr;
        return found ? *found : nullptr;
    }
};

// The level as it is drawn, hidden obstacles and all: in a 2D world its shapes have their own
// depth.
std::shared_ptr<const CollisionWorld> visibleLevelOf(const Scene& scene);

// What the worker thread does.
Prediction predictScene(std::shared_ptr<const Scene> scene,
                        std::function<bool(std::int64_t)> proceed = RunOptions{}.proceed);

class Predictor : public QObject {
    Q_OBJECT

public:
    explicit Predictor(const Document& document);

    const Prediction& prediction() const { return *m_prediction; }
    std::shared_ptr<const Prediction> snapshot() const { return m_prediction; }
    // The prediction from before the gesture that is under way, or null.
    const Prediction* ghost() const { return m_ghost.get(); }

    bool isBusy() const { return m_worker.isBusy(); }
    // Whether the prediction is that of the document's scene as it is now.
    bool isCurrent() const { return m_prediction->scene == m_document.snapshot(); }
    double progress() const;  // 0 to 1
    void cancel();
    bool wasCancelled() const { return !isBusy() && !isCurrent(); }
    void restart();

signals:
    void changed();  // the prediction or the ghost
    void busyChanged();

private:
    const Document& m_document;
    std::shared_ptr<const Prediction> m_prediction = std::make_shared<Prediction>();
    std::shared_ptr<const Prediction> m_ghost;
    std::shared_ptr<std::atomic<double>> m_progress;
    Worker m_worker;
};

}  // namespace arcwright::ui
