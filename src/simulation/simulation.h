// The one stepping loop. Prediction, fly mode and the command line all call it.
#pragma once

#include "simulation/aircraft_run.h"
#include "simulation/body_run.h"
#include "simulation/missile_run.h"

#include <deque>
#include <map>
#include <variant>

namespace arcwright {

using ObjectId = std::size_t;  // from 0, in the order of spawning

// Steps all that has been spawned together: the bodies, then the aircraft, then the missiles. The
// same calls give the same bits, on any thread.
class Simulation {
public:
    // It starts with the scene's world and level, and nothing that moves. It refers to the scene,
    // and to each object that is spawned.
    explicit Simulation(const Scene& scene, bool keepsChannels = true);

    // At the present step. A missile chases the body or the aircraft that has its target's name.
    ObjectId spawn(const Body& body);
    ObjectId spawn(const Aircraft& aircraft);
    ObjectId spawn(const Missile& missile);

    // From the next step on, these take the place of an aircraft's pilot and inputs.
    void setControls(ObjectId aircraft, const Controls& controls);
    const Controls& controlsOf(ObjectId aircraft) const;  // in the last step

    // An aircraft that is flown by hand goes on with this airframe, among that scene's obstacles.
    // It refers to that scene from now on.
    void retune(ObjectId aircraft, const Airframe& airframe, const Scene& edited);

    void step();
    std::int64_t steps() const { return m_step; }

    // A missile has one only while it flies.
    std::optional<Sample> sampleOf(ObjectId id) const;
    // Whether nothing more will happen to it.
    bool isFinished(ObjectId id) const;
    Outcome outcomeOf(ObjectId id) const;  // so far

    // The first step in which too many bodies were in one place to follow every contact.
    std::optional<std::int64_t> overcrowdedAt() const { return m_overcrowdedAt; }

private:
    struct Flight {
        AircraftRun run;
        Airframe airframe;
        const Scene* scene;
        std::shared_ptr<const CollisionWorld> level;
        std::optional<Controls> byHand{};
        std::vector<Channel> channels{};
    };

    struct Chase {
        MissileRun run;
        std::optional<ObjectId> target{};
        std::optional<Moving> targetBefore{};
    };

    struct Spawned {
        std::variant<BodyRun*, Flight*, Chase*> run;
        std::int64_t step;
    };

    ObjectId add(const Object& object, decltype(Spawned::run) run);
    std::optional<Moving> targetOf(Chase& chase) const;
    void fly(Flight& flight) const;

    const Scene& m_scene;
    std::shared_ptr<const CollisionWorld> m_level;
    bool m_keepsChannels;
    PhysicsWorld m_physics;
    std::deque<BodyRun> m_bodies;
    std::deque<Flight> m_flights;
    std::deque<Chase> m_chases;
    std::vector<Spawned> m_objects;
    std::map<std::string_view, ObjectId> m_idByName;
    std::int64_t m_step = 0;
    std::optional<std::int64_t> m_overcrowdedAt;
};

}  // namespace arcwright
