#include "formats/recordings/stray_fixes.h"

#include "formats/recordings/earth_map.h"
#include "scene/translation.h"

#include <cmath>

namespace arcwright {
namespace {

constexpr double year = 365.0 * 86'400.0;
constexpr double escapeSpeed = 11'200.0;  // m/s; whatever is faster doesn't stay near the Earth

bool isAtZero(const Fix& fix) { return fix.position.x == 0.0 && fix.position.z == 0.0; }

// Most tracks have neither kind, and so aren't copied.
bool mayHaveStrays(DraftTrack& track, bool isOnEarth) {
    bool may = false;
    const double first = track.fixes.front().time;
    track.fixes.forEach([&](const Fix& fix) {
        may |= std::abs(fix.time - first) > year || (isOnEarth && isAtZero(fix));
    });
    return may;
}

// The two that are nearest to it in the file agree with each other, and not with it.
bool hasLoneTime(const std::vector<Fix>& fixes, std::size_t index) {
    if (fixes.size() < 3) return false;
    const std::size_t last = fixes.size() - 1;
    const std::size_t one = index == 0 ? 2 : index - 1;
    const std::size_t other = index == last ? last - 2 : index + 1;
    const auto areApart = [&](std::size_t a, std::size_t b) {
        return std::abs(fixes[a].time - fixes[b].time) > year;
    };
    return areApart(index, one) && areApart(index, other) && !areApart(one, other);
}

// A run of fixes at zero stands or falls as one, by the leap at either end of it.
std::size_t markUnlocked(const std::vector<Fix>& fixes, std::vector<bool>& isStray) {
    const EarthMap map({});
    const auto isOutOfReach = [&](const Fix& zero, const Fix& fix) {
        const double distance = glm::length(map.positionOf({fix.position.z, fix.position.x}, 0.0));
        // Times may be rounded to a second.
        return distance > escapeSpeed * std::max(std::abs(fix.time - zero.time), 1.0);
    };
    std::size_t count = 0;
    for (std::size_t first = 0, end = 0; first < fixes.size(); first = ++end) {
        while (end < fixes.size() && isAtZero(fixes[end])) ++end;
        if (end == first) continue;
        const bool leaps = (first > 0 && isOutOfReach(fixes[first], fixes[first - 1])) ||
                           (end < fixes.size() && isOutOfReach(fixes[end - 1], fixes[end]));
        for (std::size_t index = first; leaps && index < end; ++index, ++count)
            isStray[index] = true;
    }
    return count;
}

}  // namespace

void dropStrayFixes(Draft& draft) {
    std::size_t unlocked = 0;
    std::size_t undated = 0;
    for (DraftTrack& track : draft.tracks) {
        if (track.fixes.empty() || !mayHaveStrays(track, draft.isOnEarth)) continue;
        std::vector<Fix> fixes;
        track.fixes.forEach([&](const Fix& fix) { fixes.push_back(fix); });
        std::vector<bool> isStray(fixes.size());
        if (draft.isOnEarth) unlocked += markUnlocked(fixes, isStray);
        std::map<double, double> betterTimes;
        for (std::size_t index = 0; index < fixes.size(); ++index) {
            if (isStray[index] || !hasLoneTime(fixes, index)) continue;
            isStray[index] = true;
            ++undated;
            betterTimes[fixes[index].time] =
                fixes[index + 1 < fixes.size() ? index + 1 : index - 1].time;
        }
        // A column is kept as its changes, so one that came with a stray still holds after it.
        for (auto& [column, changes] : track.values) {
            for (Channel::Change& change : changes) {
                if (const auto found = betterTimes.find(change.time); found != betterTimes.end())
                    change.time = found->second;
            }
        }
        draft.removeFixes(track, isStray);
    }
    if (unlocked + undated > 0) draft.measureExtent();
    if (unlocked > 0) {
        draft.warnings.push_back(
            tr("fixes at 0°N 0°E, from a receiver without a lock, are left out: %1", unlocked));
    }
    if (undated > 0) {
        draft.warnings.push_back(
            tr("samples whose time is years from their neighbours' are left out: %1", undated));
    }
}

}  // namespace arcwright
