#include "document/prediction/comparer.h"

namespace arcwright::ui {

bool Comparer::Side::operator==(const Side& other) const {
    return track.track == other.track.track && track.placement == other.track.placement;
}

Comparer::Comparer(const Document& document, const ActorList& actors)
    : m_document(document), m_actors(actors) {
    connect(&actors, &ActorList::changed, this, &Comparer::restart);
    connect(&document, &Document::sceneChanged, this, &Comparer::restart);
}

std::optional<RelativeState> Comparer::stateAt(double time) const {
    if (!m_question) return std::nullopt;
    const auto& [first, second] = m_question->sides;
    if (!first.track.existsAt(time) || !second.track.existsAt(time)) return std::nullopt;
    return relativeStateOf(first.track.at(time), second.track.at(time));
}

std::optional<double> Comparer::distanceAt(double time) const {
    const std::optional<RelativeState> state = stateAt(time);
    return state ? std::optional(state->range) : std::nullopt;
}

std::optional<TimeSpan> Comparer::sharedTime() const {
    if (!m_question) return std::nullopt;
    const TimeSpan first = m_question->sides[0].track.life();
    const TimeSpan second = m_question->sides[1].track.life();
    const TimeSpan shared{std::max(first.from, second.from), std::min(first.to, second.to)};
    return shared.from < shared.to ? std::optional(shared) : std::nullopt;
}

void Comparer::restart() {
    const Comparison& comparison = m_document.scene().comparison;
    const Actor* first = comparison.first.empty() ? nullptr : m_actors.find(comparison.first);
    const Actor* second = first ? m_actors.find(comparison.second) : nullptr;
    if (!second) {
        if (!std::exchange(m_question, std::nullopt)) return;
        m_result.reset();
        m_worker.cancel();
        return emit changed();
    }
    const Question question{
        {{{m_actors.ownerOf(*first), first->track}, {m_actors.ownerOf(*second), second->track}}},
        comparison.threshold};
    if (std::exchange(m_question, question) == question) return;
    m_worker.supersede();
    const auto compare = [question](const KeepGoing& /*keepGoing*/) {
        auto result = std::make_shared<Result>();
        result->threshold = question.threshold;
        result->separation =
            separationOf(question.sides[0].track, question.sides[1].track, question.threshold);
        const auto& distances = result->separation.distances;
        result->peaks =
            Peaks(distances.size(), [&](std::size_t index) { return distances[index].value; });
        return result;
    };
    m_worker.start(compare, [this](const std::shared_ptr<Result>& result) {
        m_result = result;
        emit changed();
    });
}

}  // namespace arcwright::ui
