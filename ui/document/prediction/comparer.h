// Keeps the distance between the two compared tracks, off the UI thread.
#pragma once

#include "document/prediction/actor_list.h"
#include "track/engagement.h"
#include "track/separation.h"

namespace arcwright::ui {

class Comparer : public QObject {
    Q_OBJECT

public:
    struct Result {
        Separation separation;
        Peaks peaks;  // of its distances
        double threshold = 0.0;
    };

    Comparer(const Document& document, const ActorList& actors);

    // Null unless both tracks are in the actor list.
    const Result* result() const { return m_result.get(); }
    // Nothing unless both are there at that time.
    std::optional<RelativeState> stateAt(double time) const;
    std::optional<double> distanceAt(double time) const;
    // From when both are there until the first is gone for good.
    std::optional<TimeSpan> sharedTime() const;
    bool isBusy() const { return m_worker.isBusy(); }

signals:
    void changed();
    void aligned();  // the two have just been laid over each other, and should be brought into view

private:
    struct Side {
        std::shared_ptr<const void> owner;
        PlacedTrack track;

        bool operator==(const Side& other) const;
    };
    struct Question {
        std::array<Side, 2> sides;
        double threshold = 0.0;

        bool operator==(const Question&) const = default;
    };

    void restart();

    const Document& m_document;
    const ActorList& m_actors;
    std::optional<Question> m_question;
    std::shared_ptr<const Result> m_result;
    Worker m_worker;
};

}  // namespace arcwright::ui
