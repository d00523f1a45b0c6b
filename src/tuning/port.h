// The same design in another engine: how far off it is as it stands, and retuned to fly the same.
#pragma once

#include "scene/scene.h"
#include "tuning/aim.h"
#include "tuning/shot_outcome.h"

#include <functional>

namespace arcwright {

inline constexpr double portTolerance = 0.01;  // m

// The scene with nothing changed but its engine and timestep. A 2D world stays 2D.
Scene inEngine(Scene scene, Engine engine, double timestep);

// The greatest distance between a body's free flight in the scene and, untuned, in another world,
// up to its first impact. In m.
double missIn(const World& other, const Scene& scene, const Body& body);

struct PortedBody {
    std::string name;
    // The greatest distance from the original in free flight, up to the first impact, in m.
    double missBefore = 0.0;
    double missAfter = 0.0;
    std::optional<double>
        endMiss{};  // between the places where it ends or rests, if that is its outcome
    bool isJudgedByEnd =
        false;  // and not by its flight: it bounces first, or ends just where it did
};

struct Port {
    Scene scene;
    std::vector<PortedBody> bodies;
    std::vector<std::string> unmatched;  // what is still different, in sentences

    bool flightsMatch() const;
    bool endsMatch() const;
};

// Changes each body's velocity, damping, gravity scale, drag, thrust and, if it must, its constant
// force. With `withMaterials` also its bounciness and friction, so that they combine with those of
// the surface that it first hits as they did. One that is judged after bounces has those and its
// spin damping changed as far as it takes to stop where it did.
Port portScene(
    const Scene& scene, Engine engine, double timestep, bool withMaterials = false,
    const std::function<bool()>& proceed = [] { return true; });

}  // namespace arcwright
