// The one stepping loop. Prediction, fly mode and the command line all call it.
#pragma once

#include "collision/sweep_and_prune.h"
#include "simulation/aircraft_run.h"
#include "simulation/body_run.h"
#include "simulation/missile_run.h"
#include "simulation/muzzle.h"
#include "track/placed_track.h"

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

    // At the present step. A missile chases what has its target's name.
    ObjectId spawn(const Body& body);  // as it is, whatever its launcher, delay and burst
    ObjectId spawn(const Aircraft& aircraft);
    ObjectId spawn(const Missile& missile);  // as it is, whatever its launcher

    // Each of the body's shots is spawned when its cue and delay say. Its launcher must have been
    // spawned or scheduled. Returns the first shot's id, which the others follow.
    ObjectId schedule(const Body& design);
    ObjectId schedule(const Missile& design);
    // Nothing until it is launched.
    std::optional<Muzzle> muzzleOf(ObjectId shot) const;

    // From the next step on, these take the place of an aircraft's pilot and inputs.
    void setControls(ObjectId aircraft, const Controls& controls);
    const Controls& controlsOf(ObjectId aircraft) const;  // in the last step

    const AircraftRun& runOf(ObjectId aircraft) const;
    // For one that is flown by hand: its pilot's target, or else the aircraft nearest to its nose.
    std::optional<Sighting> targetInSight(ObjectId aircraft) const;
    bool isChased(ObjectId aircraft) const;  // by a missile that has a lock on it

    // An aircraft that is flown by hand goes on with this airframe, among that scene's obstacles.
    // It refers to that scene from now on.
    void retune(ObjectId aircraft, const Airframe& airframe, const Scene& edited);

    void step();
    std::int64_t steps() const { return m_step; }

    bool isOnLauncher(ObjectId id) const { return m_objects[id].run.index() == 0; }
    std::size_t launchCount() const { return m_bodies.size() + m_chases.size(); }

    // A shot has one from its launch on, but one from a trigger and a missile only while they fly.
    std::optional<Sample> sampleOf(ObjectId id) const;
    // Whether nothing more will happen to it.
    bool isFinished(ObjectId id) const;
    bool isAtRest(ObjectId id) const;      // only a body is
    bool isHoming(ObjectId id) const;      // only a missile is
    Outcome outcomeOf(ObjectId id) const;  // so far

    // The first step in which too many bodies were in one place to follow every contact.
    std::optional<std::int64_t> overcrowdedAt() const { return m_overcrowdedAt; }

private:
    struct Flight {
        AircraftRun run;
        ObjectId id;
        Airframe airframe;
        const Scene* scene;
        std::shared_ptr<const CollisionWorld> level;
        std::optional<Controls> byHand{};
        std::vector<Channel> channels{};
        Channel health{};
        Moving before{};  // the last step
        Moving atLastLook{};
        glm::dvec3 acceleration{0.0};
        const Flight* enemy = nullptr;
        std::int64_t nextMissileStep = 0;
        Situation situation{};
    };

    struct Chase {
        MissileRun run;
        Flight* shooter = nullptr;
        std::optional<ObjectId> target{};
        std::optional<ObjectId> flare{};
        std::optional<Moving> targetBefore{};
        std::optional<Moving> flareBefore{};
    };

    // A body with damage, while it flies.
    struct Round {
        BodyRun* run;
        const Flight* shooter;
        glm::dvec3 before;
    };

    // A missile that waits on its launcher.
    struct Rail {
        const Missile* design;
        ObjectId launcher;
        ObjectId id;
    };

    struct Spawned {
        std::variant<std::monostate, BodyRun*, Flight*, Chase*> run;  // the first while it waits
        std::int64_t step;
        Muzzle muzzle{};
        bool vanishes = false;  // at its end
    };

    // The shots that one launcher has still to fire.
    struct Magazine {
        const Body* design;
        std::optional<ObjectId> launcher;
        ObjectId firstOfDesign;
        std::size_t shotsOfDesign;
        ObjectId first;
        std::size_t fired = 0;
        double readyAt = 0.0;  // s, on a trigger
    };

    struct IdRange {
        ObjectId first;
        std::size_t count;
    };

    ObjectId add(const Object& object, decltype(Spawned::run) run);
    double time() const { return static_cast<double>(m_step) * m_scene.world.timestep; }
    Flight* flightOf(ObjectId id) const;  // null unless it is an aircraft
    std::optional<Moving> movingOf(ObjectId id) const;
    void fly(Flight& flight) const;
    std::optional<Moving> targetOf(Chase& chase) const;
    void advanceMissiles();

    // In launching.cpp.
    std::optional<std::int64_t> cueOf(ObjectId launcher, LaunchCue cue);
    Muzzle muzzleOnLauncher(ObjectId launcher, const Launcher& mount);
    bool fireWhatIsDue(Magazine& magazine);
    void fireOnTrigger(Magazine& magazine);
    void launch(const Magazine& magazine, ObjectId id);
    bool fireIfDue(const Rail& rail);

    // In combat.cpp.
    void lookAround();
    void findNeighbours();
    const Flight* enemyOf(Flight& flight) const;
    const Flight* nearestToNose(const Flight& flight) const;
    void collideAircraft();
    void hitAircraft();
    void explode(const BodyRun& shot, const Flight* struck);
    void damage(Flight& flight, double amount, const std::string& weapon);
    void offerFlare(ObjectId flare, ObjectId launcher);

    const Scene& m_scene;
    std::shared_ptr<const CollisionWorld> m_level;
    bool m_keepsChannels;
    PhysicsWorld m_physics;
    std::deque<BodyRun> m_bodies;
    std::deque<Flight> m_flights;
    std::deque<Chase> m_chases;
    std::vector<Spawned> m_objects;
    std::vector<Magazine> m_magazines;  // each after those of its launcher
    std::vector<Rail> m_rails;
    std::deque<Body> m_shots;
    std::deque<Missile> m_firedMissiles;
    std::vector<BodyRun*> m_liveBodies;
    std::vector<Chase*> m_liveChases;
    std::vector<Round> m_rounds;
    std::vector<IndexPair> m_neighbours;  // of `m_flights`, which may meet before the next look
    std::int64_t m_stepsPerLook;
    bool m_hasCombatPilots = false;
    std::map<const Body*, BodyId> m_firstShots;  // of each design
    std::map<std::string_view, IdRange> m_idsByName;
    std::int64_t m_step = 0;
    std::optional<std::int64_t> m_overcrowdedAt;
};

}  // namespace arcwright
