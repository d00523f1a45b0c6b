// The columns of `arcwright-cli simulate`, and then whatever else the tracks hold.
#include "formats/csv/csv_rows.h"
#include "formats/run_csv.h"
#include "formats/run_file.h"
#include "scene/text.h"

#include <cmath>

namespace arcwright {
namespace {

// Nine digits as in `simulate`, and more where they would lose a micrometre or a microsecond.
std::string preciseText(double number) {
    return std::abs(number) < 1000.0 || std::abs(number) > 1e15 ? roundedText(number, 9)
                                                                : decimalText(number, 6);
}

std::vector<std::string> channelIdsIn(const RunToSave& run) {
    std::vector<std::string> ids;
    std::set<std::string_view> seen;
    for (const RunToSave::Item& item : run.items) {
        for (const Channel& channel : item.track.track->channels) {
            if (seen.insert(channel.id).second) ids.push_back(channel.id);
        }
    }
    return ids;
}

// Of the bookmarks from this sample until the next.
std::string notesAt(std::span<const Event> bookmarks, const PlacedTrack& track, std::size_t index) {
    constexpr double rounding = 1e-6;  // s
    const double next =
        index + 1 < track.size() ? track.timeOf(index + 1) : track.timeOf(index) + 2.0 * rounding;
    std::string notes;
    for (auto bookmark =
             std::ranges::lower_bound(bookmarks, track.timeOf(index) - rounding, {}, &Event::time);
         bookmark != bookmarks.end() && bookmark->time < next - rounding; ++bookmark)
        notes.append(notes.empty() ? "" : "; ")
            .append(bookmark->other.empty() ? "bookmark" : bookmark->other);
    return notes;
}

}  // namespace

void writeCsv(const RunToSave& run, const Write& write) {
    const bool hasGaps = std::ranges::any_of(
        run.items, [](const RunToSave::Item& item) { return item.track.track->spans.size() > 1; });
    const std::vector<std::string> ids = channelIdsIn(run);
    std::string row(sampleCsvHeader.substr(0, sampleCsvHeader.size() - 1));
    if (hasGaps) row += ",segment";
    for (const std::string& id : ids) (row += ',') += csvCell(id);
    std::vector<Event> bookmarks;
    std::ranges::copy_if(run.events, std::back_inserter(bookmarks), [](const Event& event) {
        return event.kind == EventKind::bookmark && !event.acmi;
    });
    if (!bookmarks.empty()) row += ",bookmark";
    write(row += '\n');

    const std::vector<std::string> names = distinctNames(run);
    for (std::size_t object = 0; object < names.size(); ++object) {
        const PlacedTrack& track = run.items[object].track;
        const std::string name = csvCell(names[object]);
        std::vector<const Channel*> channels;
        channels.reserve(ids.size());
        for (const std::string& id : ids) channels.push_back(findChannel(*track.track, id));
        for (std::size_t index = 0; index < track.size(); ++index) {
            const auto [time, p, v, q, speed] = track[index];
            row = name + ',' + std::to_string(index);
            for (const double number :
                 {time, p.x, p.y, p.z, v.x, v.y, v.z, q.x, q.y, q.z, q.w, speed}) {
                (row += ',') += preciseText(number);
            }
            if (hasGaps) (row += ',') += std::to_string(track.spanOf(index) + 1);
            for (const Channel* channel : channels) {
                row += ',';
                if (!channel) continue;
                const double value = valueAt(*channel, track.track->samples[index].time);
                if (!std::isnan(value)) row += shortestText(value);
            }
            if (!bookmarks.empty()) (row += ',') += csvCell(notesAt(bookmarks, track, index));
            write(row += '\n');
        }
    }
}

}  // namespace arcwright
