#include "formats/recordings/restarts.h"
#include "scene/translation.h"

#include <algorithm>
#include <utility>

namespace arcwright {
namespace {

// The index of each run's first fix, or nothing unless every run goes over the time of the last.
std::vector<std::size_t> runStartsOf(DraftTrack& track) {
    constexpr std::size_t shortestRun = 5;  // fixes
    std::vector<std::size_t> starts;
    std::vector<TimeSpan> spans;
    std::size_t index = 0;
    bool isShuffled = false;
    track.fixes.forEach([&](const Fix& fix) {
        if (isShuffled) return;
        if (spans.empty() || fix.time < spans.back().to) {
            isShuffled = !starts.empty() && index - starts.back() < shortestRun;
            starts.push_back(index);
            spans.push_back({fix.time, fix.time});
        }
        spans.back().to = fix.time;
        ++index;
    });
    const auto isNoRepeat = [](const TimeSpan& a, const TimeSpan& b) {
        const double overlap = std::min(a.to, b.to) - std::max(a.from, b.from);
        return overlap <= 0.5 * std::min(a.to - a.from, b.to - b.from);
    };
    const bool endsShort = index - starts.back() < shortestRun;
    if (isShuffled || endsShort || std::ranges::adjacent_find(spans, isNoRepeat) != spans.end())
        return {};
    return starts;
}

// A column holds only its changes during the first run, and every value after that.
std::vector<std::vector<Channel::Change>> splitColumn(const std::vector<Channel::Change>& changes,
                                                      std::size_t runs) {
    std::vector<std::vector<Channel::Change>> parts;
    for (const Channel::Change& change : changes) {
        if (parts.empty() || change.time < parts.back().back().time) parts.emplace_back();
        parts.back().push_back(change);
    }
    if (!parts.empty() && parts.size() + 1 == runs) {
        parts.front().erase(parts.front().begin());
        parts.insert(parts.begin(), {changes.front()});
    }
    parts.resize(runs);
    return parts;
}

void split(Draft& draft, DraftTrack& whole, const std::vector<std::size_t>& starts) {
    if (whole.name.empty()) whole.name = "run";
    std::vector<DraftTrack*> runs{&whole};
    while (runs.size() < starts.size()) {
        DraftTrack& run = *runs.emplace_back(&draft.addTrack());
        run.name = whole.name;
        run.look = whole.look;
    }
    for (const auto& [column, changes] : std::exchange(whole.values, {})) {
        auto parts = splitColumn(changes, runs.size());
        for (std::size_t run = 0; run < runs.size(); ++run)
            runs[run]->values[column] = std::move(parts[run]);
    }
    draft.moveFixes(whole, [&](std::size_t index) {
        return runs[static_cast<std::size_t>(std::ranges::upper_bound(starts, index) -
                                             starts.begin()) -
                    1];
    });
}

}  // namespace

void splitAtRestarts(Draft& draft) {
    std::size_t restarts = 0;
    for (std::size_t index = 0, count = draft.tracks.size(); index < count; ++index) {
        if (draft.tracks[index].isInOrder) continue;
        const std::vector<std::size_t> starts = runStartsOf(draft.tracks[index]);
        if (starts.empty()) continue;
        split(draft, draft.tracks[index], starts);
        restarts += starts.size() - 1;
    }
    if (restarts == 0) return;
    draft.warnings.push_back(tr(
        "line %1: the clock starts again, so each run is a track of its own", draft.unorderedLine));
}

}  // namespace arcwright
