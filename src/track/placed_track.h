// A track that is moved in time and space, without copying its samples.
#pragma once

#include "track/track.h"

namespace arcwright {

struct Placement {
    double delay = 0.0;
    glm::dvec3 offset{0.0};
    glm::dquat turn{1.0, 0.0, 0.0, 0.0};  // about the vertical, before the offset

    bool operator==(const Placement&) const = default;

    glm::dvec3 operator()(const glm::dvec3& point) const { return turn * point + offset; }
    Sample operator()(const Sample& sample) const {
        return {sample.time + delay, (*this)(sample.position), turn * sample.velocity,
                turn * sample.orientation, sample.speed};
    }
};

// Times and positions, in and out, are those after the placement.
struct PlacedTrack {
    const Track* track = nullptr;
    Placement placement{};

    std::size_t size() const { return track->samples.size(); }
    Sample operator[](std::size_t index) const { return placement(track->samples[index]); }
    double timeOf(std::size_t index) const { return track->samples[index].time + placement.delay; }
    double timeOf(const Event& event) const { return event.time + placement.delay; }

    Sample at(double time) const { return placement(sampleAt(*track, time - placement.delay)); }
    std::size_t indexAt(double time) const {
        return arcwright::indexAt(*track, time - placement.delay);
    }
    std::size_t spanAt(double time) const {
        return arcwright::spanAt(*track, time - placement.delay);
    }
    // The span that a sample is in. Unlike spanAt, it is safe from the rounding of the delay.
    std::size_t spanOf(std::size_t index) const {
        return arcwright::spanAt(*track, track->samples[index].time);
    }
    bool existsAt(double time) const { return arcwright::existsAt(*track, time - placement.delay); }
    TimeSpan life() const {
        const auto [from, to] = lifeOf(*track);
        return {from + placement.delay, to + placement.delay};
    }
};

// It keeps alive what owns the track.
inline std::shared_ptr<const PlacedTrack> sharedWith(std::shared_ptr<const void> owner,
                                                     const PlacedTrack& track) {
    const auto both = std::make_shared<std::pair<std::shared_ptr<const void>, PlacedTrack>>(
        std::move(owner), track);
    return {both, &both->second};
}

}  // namespace arcwright
