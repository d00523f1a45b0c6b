// Keeps a prediction of the document's scene, off the UI thread. The newest edit wins.
#pragma once

#include "document/document.h"
#include "simulation/simulate.h"
#include "track/measures.h"

#include <QThreadPool>

#include <atomic>

namespace arcwright::ui {

// A scene and what it will do. Tracks, measures and paths are in the order of its movers.
struct Prediction {
    std::shared_ptr<const Scene> scene = std::make_shared<Scene>();
    Run run;
    std::vector<ShotMeasures> measures;
    std::vector<std::vector<glm::dvec3>> paths;  // thinned for drawing and picking; empty if hidden
    double milliseconds = 0.0;

    std::size_t size() const { return run.tracks.size(); }
    const Object& objectAt(std::size_t index) const;

    // Null unless the mover of that index is a Body, an Aircraft or a Missile, as asked.
    template <typename Mover>
    const Mover* as(std::size_t index) const {
        const Mover* found = nullptr;
        forEachList(*scene, [&]<typename Item>(const std::vector<Item>& list) {
            if constexpr (std::is_same_v<Item, Mover>) {
                found = index < list.size() ? &list[index] : nullptr;
            }
            index -= list.size();  // an earlier mover's wraps round, and stays out of range
        });
        return found;
    }
};

// What the worker thread does.
Prediction predictScene(std::shared_ptr<const Scene> scene,
                        std::function<bool(std::int64_t)> proceed = RunOptions{}.proceed);

class Predictor : public QObject {
    Q_OBJECT

public:
    explicit Predictor(const Document& document);
    ~Predictor() override;

    const Prediction& prediction() const { return *m_prediction; }
    // The prediction from before the gesture that is under way, or null.
    const Prediction* ghost() const { return m_ghost.get(); }

    bool isBusy() const { return m_job != nullptr; }
    // Whether the prediction is that of the document's scene as it is now.
    bool isCurrent() const { return m_prediction->scene == m_document.snapshot(); }
    double progress() const;  // 0 to 1
    void cancel();

signals:
    void changed();  // the prediction or the ghost
    void busyChanged();

private:
    struct Job {
        std::atomic<bool> cancelled = false;
        std::atomic<std::int64_t> stepsTaken = 0;
        std::int64_t steps = 0;
    };

    void restart();

    const Document& m_document;
    std::shared_ptr<const Prediction> m_prediction = std::make_shared<Prediction>();
    std::shared_ptr<const Prediction> m_ghost;
    std::shared_ptr<Job> m_job;
    QThreadPool m_worker;
};

}  // namespace arcwright::ui
