#include "tuning/throws.h"

#include "tuning/recorded_flight.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace arcwright {
namespace {

// A ball that comes back by itself, or a lone bad sample, is no new throw.
bool startsAgainAt(const PlacedTrack& track, std::size_t index, const glm::dvec3& start) {
    const auto stepTo = [&](std::size_t end) {
        return glm::distance(track[end - 1].position, track[end].position);
    };
    const double jump = stepTo(index);
    const double usual = std::max({stepTo(index - 1), stepTo(index + 1), stepTo(index + 2)});
    return jump > 0.1 && jump > 3.0 * usual &&
           glm::distance(track[index].position, start) < 0.5 * jump;
}

}  // namespace

std::vector<Track> throwsIn(const PlacedTrack& track) {
    std::vector<Track> throws(1);
    for (std::size_t index = 0; index < track.size(); ++index) {
        const std::vector<Sample>& sofar = throws.back().samples;
        const bool hasRoom =
            sofar.size() >= minObservations && index + minObservations <= track.size();
        if (hasRoom && startsAgainAt(track, index, sofar.front().position)) throws.emplace_back();
        throws.back().samples.push_back(track[index]);
    }
    return throws;
}

}  // namespace arcwright
