// The one stepping loop. Prediction, fly mode and the command line all call it.
#pragma once

#include "simulation/aircraft_run.h"
#include "simulation/body_run.h"
#include "simulation/missile_run.h"
#include "simulation/muzzle.h"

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
    ObjectId spawn(const Body& body);  // as it is, whatever its launcher, delay and burst
    ObjectId spawn(const Aircraft& aircraft);
    ObjectId spawn(const Missile& missile);

    // Each of the body's shots is spawned when its cue and delay say. Its launcher must have been
    // spawned or scheduled. Returns the first shot's id, which the others follow.
    ObjectId schedule(const Body& design);
    // Nothing until it is launched.
    std::optional<Muzzle> muzzleOf(ObjectId shot) const;

    // From the next step on, these take the place of an aircraft's pilot and inputs.
    void setControls(ObjectId aircraft, const Controls& controls);
    const Controls& controlsOf(ObjectId aircraft) const;  // in the last step

    // An aircraft that is flown by hand goes on with this airframe, among that scene's obstacles.
    // It refers to that scene from now on.
    void retune(ObjectId aircraft, const Airframe& airframe, const Scene& edited);

    void step();
    std::int64_t steps() const { return m_step; }

    // A shot has one from its launch on, and a missile only while it flies.
    std::optional<Sample> sampleOf(ObjectId id) const;
    // Whether nothing more will happen to it.
    bool isFinished(ObjectId id) const;
    bool isAtRest(ObjectId id) const;      // only a body is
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
        std::variant<std::monostate, BodyRun*, Flight*, Chase*> run;  // the first while it waits
        std::int64_t step;
        Muzzle muzzle{};
    };

    // The shots that one launcher has still to fire.
    struct Magazine {
        const Body* design;
        std::optional<ObjectId> launcher;
        ObjectId firstOfDesign;
        std::size_t shotsOfDesign;
        ObjectId first;
        std::size_t fired = 0;
    };

    struct IdRange {
        ObjectId first;
        std::size_t count;
    };

    ObjectId add(const Object& object, decltype(Spawned::run) run);
    std::optional<std::int64_t> cueOf(const Magazine& magazine);
    bool fireWhatIsDue(Magazine& magazine);
    void launch(const Magazine& magazine, ObjectId id);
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
    std::vector<Magazine> m_magazines;  // each after those of its launcher
    std::deque<Body> m_shots;
    std::map<const Body*, BodyId> m_firstShots;  // of each design
    std::map<std::string_view, IdRange> m_idsByName;
    std::int64_t m_step = 0;
    std::optional<std::int64_t> m_overcrowdedAt;
};

}  // namespace arcwright
