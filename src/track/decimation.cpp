#include "track/decimation.h"

#include <algorithm>
#include <queue>

namespace arcwright {
namespace {

constexpr double tolerance = 0.001;  // m
constexpr std::size_t evenStretches =
    64;  // so that even a straight path has points to cast shadows

// Between two kept samples, with the one that lies farthest from the line that joins them.
struct Stretch {
    double errorSquared = 0.0;
    std::size_t from = 0;
    std::size_t farthest = 0;
    std::size_t to = 0;

    bool operator<(const Stretch& other) const { return errorSquared < other.errorSquared; }
};

Stretch measure(const std::vector<Sample>& samples, std::size_t from, std::size_t to) {
    const glm::dvec3 start = samples[from].position;
    const glm::dvec3 chord = samples[to].position - start;
    const double inverseSquared = 1.0 / std::max(glm::dot(chord, chord), 1e-18);
    Stretch stretch{0.0, from, from, to};
    for (std::size_t index = from + 1; index < to; ++index) {
        const glm::dvec3 offset = samples[index].position - start;
        const glm::dvec3 away =
            offset - chord * std::clamp(glm::dot(offset, chord) * inverseSquared, 0.0, 1.0);
        if (glm::dot(away, away) > stretch.errorSquared) {
            stretch = {glm::dot(away, away), from, index, to};
        }
    }
    return stretch;
}

}  // namespace

// Douglas and Peucker's method, with the worst stretch split first.
std::vector<glm::dvec3> decimatePath(const Track& track, std::size_t budget) {
    const std::size_t last = track.samples.size() - 1;
    const std::size_t parts = std::clamp<std::size_t>(budget / 4, 1, evenStretches);
    std::vector<std::size_t> kept{0};
    std::priority_queue<Stretch> stretches;
    for (std::size_t part = 1; part <= parts; ++part) {
        stretches.push(measure(track.samples, kept.back(), last * part / parts));
        kept.push_back(last * part / parts);
    }
    while (kept.size() < budget && stretches.top().errorSquared > tolerance * tolerance) {
        const Stretch worst = stretches.top();
        stretches.pop();
        kept.push_back(worst.farthest);
        stretches.push(measure(track.samples, worst.from, worst.farthest));
        stretches.push(measure(track.samples, worst.farthest, worst.to));
    }
    std::ranges::sort(kept);
    std::vector<glm::dvec3> path;
    for (const std::size_t index : kept) {
        if (path.empty() || path.back() != track.samples[index].position) {
            path.push_back(track.samples[index].position);
        }
    }
    return path;
}

}  // namespace arcwright
