// A body's shots with nothing else that moves, each followed to its outcome.
#pragma once

#include "physics/volley.h"
#include "simulation/muzzle.h"

namespace arcwright {

// Of its first shot. It is looked for beyond the scene's duration, as figures are.
std::optional<Muzzle> firstMuzzleOf(const Scene& scene, const Body& body);

struct DrawnMuzzles {
    std::vector<Muzzle> muzzles;  // equally likely, and at least one
    double shotsFired = 1.0;      // on average
};
// Where its first shot leaves, or each of its shots, under the spread of the bodies that carry it.
DrawnMuzzles drawMuzzles(const Scene& scene, const Body& body, bool isOfEveryShot);

// Roughly what a step of the body costs, as a multiple of a lone ball's.
int stepCostOf(const World& world, const Body& body);

// Any thread may fire from it. Times count from the launch.
class LoneShots {
public:
    // By default they leave as its first shot does.
    LoneShots(const Scene& scene, const Body& design, const std::optional<Muzzle>& muzzle = {},
              Fire toFirstImpact = fireInBatches);

    const Muzzle& muzzle() const { return m_muzzle; }
    const Body& body() const { return m_body; }  // as it is fired from that
    const Volley& volley() const { return m_volley; }
    // Whether each shot is followed through its bounces, which takes far longer.
    bool bounces() const { return m_scene.has_value(); }

    // `velocities` replace the body's own.
    void fire(std::span<const Float3> velocities, std::span<Arrival> arrivals,
              const std::function<bool()>& proceed = {}) const;

private:
    Arrival followToOutcome(const Body& body) const;

    Muzzle m_muzzle;
    Body m_body;
    Volley m_volley;
    Fire m_toFirstImpact;
    std::optional<Scene> m_scene;  // with its static bodies as obstacles
    std::shared_ptr<const CollisionWorld> m_level;
};

}  // namespace arcwright
