#include "track/path_motion.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace arcwright {
namespace {

constexpr glm::dvec3 up(0.0, 1.0, 0.0);

// The rate of change of a member, around one sample after another.
class Slope {
public:
    Slope(std::span<const Sample> samples, glm::dvec3 Sample::*member, double reach)
        : m_samples(samples), m_member(member), m_reach(std::max(reach, 1e-6)) {}

    // Times must not go back from one call to the next.
    glm::dvec3 at(double time) {
        const std::size_t last = m_samples.size() - 1;
        while (m_before < last && m_samples[m_before + 1].time <= time - m_reach) ++m_before;
        while (m_after < last && m_samples[m_after].time < time + m_reach) ++m_after;
        const Sample& before = m_samples[m_before];
        const Sample& after = m_samples[m_after];
        const double interval = after.time - before.time;
        return interval < 1e-9 ? glm::dvec3(0.0)
                               : (after.*m_member - before.*m_member) * (1.0 / interval);
    }

private:
    std::span<const Sample> m_samples;
    glm::dvec3 Sample::*m_member;
    double m_reach;
    std::size_t m_before = 0;
    std::size_t m_after = 0;
};

double usualInterval(const std::vector<Sample>& samples) {
    std::vector<double> intervals;
    for (std::size_t index = 1; index < samples.size(); index += 1 + samples.size() / 1000) {
        const double interval = samples[index].time - samples[index - 1].time;
        if (interval > 0.0) intervals.push_back(interval);
    }
    if (intervals.empty()) return 0.0;
    const auto median = intervals.begin() + std::ssize(intervals) / 2;
    std::ranges::nth_element(intervals, median);
    return *median;
}

}  // namespace

bool fillHeights(std::span<Sample> samples) {
    const auto isKnown = [](const Sample& sample) { return !std::isnan(sample.position.y); };
    for (auto hole = samples.begin();
         (hole = std::find_if_not(hole, samples.end(), isKnown)) != samples.end();) {
        const auto end = std::find_if(hole, samples.end(), isKnown);
        if (hole == samples.begin() && end == samples.end()) {
            for (Sample& sample : samples) sample.position.y = 0.0;
            return false;
        }
        const Sample& before = hole == samples.begin() ? *end : *std::prev(hole);
        const Sample& after = end == samples.end() ? before : *end;
        const double interval = after.time - before.time;
        for (; hole != end; ++hole) {
            const double fraction = interval > 0.0 ? (hole->time - before.time) / interval : 0.0;
            hole->position.y = glm::mix(before.position.y, after.position.y, fraction);
        }
    }
    return true;
}

void fillVelocities(std::span<Sample> samples, double reach) {
    Slope velocity(samples, &Sample::position, reach);
    for (Sample& sample : samples) {
        if (std::isnan(sample.velocity.x)) sample.velocity = velocity.at(sample.time);
    }
}

void fillAttitudes(std::span<Sample> samples, double reach, double leastSpeed) {
    constexpr double gravity = 9.81;
    const auto hasCourse = [leastSpeed](const Sample& sample) {
        const glm::dvec3 side = glm::cross(up, sample.velocity);
        return glm::dot(side, side) > leastSpeed * leastSpeed;
    };
    const auto rightOf = [](const Sample& sample) {
        return glm::normalize(glm::cross(up, sample.velocity));
    };
    const auto firstMove = std::ranges::find_if(samples, hasCourse);
    glm::dvec3 right = firstMove == samples.end() ? glm::dvec3(1.0, 0.0, 0.0) : rightOf(*firstMove);
    Slope acceleration(samples, &Sample::velocity, reach);
    const auto axesOf = [&](const Sample& sample) {
        glm::dvec3 nose = glm::cross(right, up);
        glm::dvec3 lift = up;
        if (hasCourse(sample)) {
            right = rightOf(sample);
            nose = glm::normalize(sample.velocity);
            // The wings' lift holds it up and pulls it round the turn.
            lift = glm::normalize(glm::cross(nose, right) * gravity +
                                  right * glm::dot(acceleration.at(sample.time), right));
        }
        return std::pair(lift, nose);
    };
    // Each sample is one long chain of roots and divisions. In two loops, several are under way at
    // once.
    std::array<std::pair<glm::dvec3, glm::dvec3>, 32> axes;
    for (std::size_t first = 0; first < samples.size(); first += axes.size()) {
        const std::span block =
            samples.subspan(first, std::min(axes.size(), samples.size() - first));
        for (std::size_t index = 0; index < block.size(); ++index) {
            if (std::isnan(block[index].orientation.w)) axes[index] = axesOf(block[index]);
        }
        for (std::size_t index = 0; index < block.size(); ++index) {
            if (!std::isnan(block[index].orientation.w)) continue;
            const auto& [lift, nose] = axes[index];
            block[index].orientation =
                glm::quat_cast(glm::dmat3(glm::cross(lift, nose), lift, nose));
        }
    }
}

void splitAtSilences(Track& track) {
    const double longest = std::max(1.0, 30.0 * usualInterval(track.samples));
    std::vector<TimeSpan> spans;
    auto sample = track.samples.begin();
    for (const TimeSpan& span : track.spans) {
        spans.push_back({span.from, span.from});
        for (; sample != track.samples.end() && sample->time <= span.to; ++sample) {
            if (sample->time - spans.back().to > longest) spans.push_back({sample->time});
            spans.back().to = sample->time;
        }
    }
    track.spans = std::move(spans);
}

}  // namespace arcwright
