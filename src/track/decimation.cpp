#include "track/decimation.h"

#include <algorithm>
#include <span>

namespace arcwright {
namespace {

// The sample that lies farthest from the straight line between the ends.
const Sample& mostProminent(std::span<const Sample> stretch) {
    const glm::dvec3 from = stretch.front().position;
    const glm::dvec3 chord = stretch.back().position - from;
    const double lengthSquared = std::max(glm::dot(chord, chord), 1e-18);
    return *std::ranges::max_element(stretch, {}, [&](const Sample& sample) {
        const glm::dvec3 offset = sample.position - from;
        const double along = std::clamp(glm::dot(offset, chord) / lengthSquared, 0.0, 1.0);
        const glm::dvec3 away = offset - chord * along;
        return glm::dot(away, away);
    });
}

}  // namespace

std::vector<glm::dvec3> decimatePath(const Track& track, std::size_t budget) {
    const std::span<const Sample> samples(track.samples);
    std::vector<glm::dvec3> path{samples.front().position};
    const auto add = [&](const Sample& sample) {
        if (sample.position != path.back()) path.push_back(sample.position);
    };
    if (samples.size() <= budget) {
        std::ranges::for_each(samples, add);
        return path;
    }
    // Each stretch gives two points: its most prominent and its last.
    const std::size_t stretches = (std::max<std::size_t>(budget, 4) - 1) / 2;
    const std::size_t last = samples.size() - 1;
    for (std::size_t index = 0; index < stretches; ++index) {
        const std::size_t from = last * index / stretches;
        const std::size_t to = last * (index + 1) / stretches;
        add(mostProminent(samples.subspan(from, to - from + 1)));
        add(samples[to]);
    }
    return path;
}

}  // namespace arcwright
