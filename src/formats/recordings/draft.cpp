#include "formats/recordings/draft.h"

#include "collision/collider.h"
#include "formats/recordings/huge_pages.h"
#include "formats/recordings/limits.h"
#include "formats/recordings/line_reader.h"
#include "scene/translation.h"

#include <QString>

#include <cmath>
#include <utility>

namespace arcwright {
namespace {

[[noreturn]] void refuseSize(double value, double limit, std::string_view what, const char* unit) {
    throw Malformed(tr("%1 must be within ±%2, not %3", tr(what),
                       QString::number(limit).toStdString() + unit,
                       QString::number(value, 'g', 12).toStdString()));
}

void checkWithin(double value, double limit, std::string_view what, const char* unit) {
    if (!(std::abs(value) <= limit)) refuseSize(value, limit, what, unit);
}

std::size_t countRepeatedTimes(DraftTrack& track) {
    std::vector<double> times;
    times.reserve(track.fixes.size());
    track.fixes.forEach([&](const Fix& fix) { times.push_back(fix.time); });
    if (!track.isInOrder) std::ranges::sort(times);
    return static_cast<std::size_t>(times.end() - std::unique(times.begin(), times.end()));
}

}  // namespace

DraftTrack& Draft::addTrack() {
    if (tracks.size() == limits::tracks)
        throw Malformed(tr("there are too many objects; the limit is %1", limits::tracks));
    return tracks.emplace_back();
}

void Draft::addFix(DraftTrack& track, const Fix& fix) {
    checkWithin(fix.time, limits::seconds, translatable("the time"), " s");
    checkPosition(fix.position);
    if (m_fixes == limits::samples)
        throw Malformed(tr("there are too many samples; the limit is %1", limits::samples));
    ++m_fixes;
    track.isInOrder &= track.fixes.empty() || track.fixes.back().time <= fix.time;
    if (!std::exchange(track.isOpen, true)) {
        track.spans.push_back({fix.time, fix.time});
        track.spanStarts.push_back(track.fixes.size());
    }
    track.fixes.push(fix);
    for (TimeSpan* span : {&track.spans.back(), &m_extent}) {
        *span = {std::min(span->from, fix.time), std::max(span->to, fix.time)};
    }
}

void Draft::removeFixes(DraftTrack& track, const std::vector<bool>& isRemoved) {
    moveFixes(track, [&](std::size_t index) { return isRemoved[index] ? nullptr : &track; });
}

void Draft::moveFixes(DraftTrack& track,
                      const std::function<DraftTrack*(std::size_t)>& destinationOf) {
    Spool<Fix> fixes = std::exchange(track.fixes, {});
    const std::vector<std::size_t> starts = std::exchange(track.spanStarts, {});
    m_fixes -= fixes.size();
    track.spans.clear();
    track.isInOrder = true;
    std::size_t index = 0;
    fixes.drain([&](const Fix& fix) {
        DraftTrack* destination = destinationOf(index);
        if (std::ranges::binary_search(starts, index++))
            (destination ? *destination : track).breakOff();
        if (destination) addFix(*destination, fix);
    });
}

void Draft::measureExtent() {
    m_extent = Draft().m_extent;
    for (const DraftTrack& track : tracks) {
        for (const TimeSpan& span : track.spans)
            m_extent = {std::min(m_extent.from, span.from), std::max(m_extent.to, span.to)};
    }
}

void Draft::addValue(DraftTrack& track, std::size_t column, double time, double value) {
    if (!keepsColumns) return;
    std::vector<Channel::Change>& changes = track.values[column];
    const double last = changes.empty() ? unknown : changes.back().value;
    const bool isSame = value == last || (std::isnan(value) && std::isnan(last));
    if (isSame && (track.isInOrder || changes.empty())) return;
    if (changes.size() == changes.capacity()) reserveInHugePages(changes, 2 * changes.size());
    changes.push_back(
        {time, std::abs(value) <= std::numeric_limits<float>::max() ? value : unknown});
    if (++m_values < limits::columnValues) return;
    keepsColumns = false;
    for (DraftTrack& each : tracks) each.values.clear();
    warnings.push_back(
        tr("its further columns hold over %1 values, so they are left out", limits::columnValues));
}

void Draft::checkPosition(const glm::dvec3& position) const {
    if (isOnEarth) {
        checkWithin(position.z, 90.0, translatable("the latitude"), "°");
        checkWithin(position.x, 720.0, translatable("the longitude"), "°");
        if (!std::isnan(position.y))
            checkWithin(position.y, limits::metres, translatable("the altitude"), " m");
    } else {
        for (int axis = 0; axis < 3; ++axis) {
            if (axis == 1 && std::isnan(position.y)) continue;
            checkWithin(position[axis], limits::metres, translatable("the position"), " m");
        }
    }
}

glm::quat attitudeOf(double pitch, double yaw, double roll) {
    return orientationOf({-pitch, yaw, -roll});
}

Summary summarise(Draft& draft) {
    Summary summary;
    summary.samples = draft.fixCount();
    summary.duration = draft.extent().to - draft.extent().from;
    for (DraftTrack& track : draft.tracks) {
        if (track.fixes.empty()) continue;
        ++summary.tracks;
        summary.sameTime += countRepeatedTimes(track);
        track.fixes.forEach([&](const Fix& fix) {
            const double altitude = fix.position.y;
            if (std::isnan(altitude)) return;
            summary.minAltitude = std::min(altitude, summary.minAltitude.value_or(altitude));
            summary.maxAltitude = std::max(altitude, summary.maxAltitude.value_or(altitude));
        });
    }
    return summary;
}

}  // namespace arcwright
