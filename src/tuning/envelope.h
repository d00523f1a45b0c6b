// From where a missile hits: a map by range and aspect.
#pragma once

#include "scene/scene.h"

#include <functional>

namespace arcwright {

struct EnvelopeRequest {
    bool targetEvades = false;  // with its own skill and flares; else it flies straight
    double farthest = 0.0;      // m; 0 is a little beyond what the missile can reach
    std::size_t ranges = 50;
    std::size_t aspects = 40;
    unsigned threads = 0;  // 0 is one for each core
};

struct Engagement {
    bool hits = false;
    double time = 0.0;  // of the hit, or of the closest approach
    double miss = 0.0;  // m
};

// The aspect is the angle off the target's tail: 0 is from behind, and 180 head-on.
struct Envelope {
    std::size_t ranges = 0;
    std::size_t aspects = 0;
    double farthest = 0.0;
    std::string target;               // empty if the scene has no aircraft to stand for one
    std::vector<Engagement> cells{};  // for each aspect, its ranges from the nearest

    double rangeAt(std::size_t index) const {
        return farthest * static_cast<double>(index + 1) / static_cast<double>(ranges);
    }
    double aspectAt(std::size_t index) const {
        return 180.0 * static_cast<double>(index) / static_cast<double>(aspects - 1);
    }
    const Engagement& at(std::size_t aspect, std::size_t range) const {
        return cells[aspect * ranges + range];
    }
    // The greatest range from which it hits.
    std::optional<double> reachAt(std::size_t aspect) const;
};

// In open sky, on the level. The missile starts pointing at the target, with its launcher and the
// target at their cruise speeds.
Envelope envelopeOf(const Scene& scene, const Missile& missile, const EnvelopeRequest& request,
                    const std::function<bool()>& proceed = {});

}  // namespace arcwright
