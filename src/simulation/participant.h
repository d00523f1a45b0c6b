// One body among others, taken through a step in stages so that they can act on it in between.
#pragma once

#include "collision/neighbours.h"
#include "physics/contacts/body_contacts.h"
#include "simulation/event_finder.h"
#include "simulation/meetings.h"

namespace arcwright {

// When two balls came to touch.
enum class Moment { beforeThisStep, duringThisStep };

class Participant {
public:
    Participant(const Scene& scene, std::span<const Collider> colliders, const Body& body);

    const Body& body() const { return *m_body; }
    glm::dvec3 start() const { return toDouble(m_start.position); }

    // Sets `solid` to where the step starts, with the velocity that the step's forces will give it.
    void look();
    // What it may cover in this step: nothing, once it has ended.
    Extent extent() const;
    // Says that another body acts on `solid`. True the first time in a step, if it can be moved.
    bool involve();
    // Takes from `solid` the speed of a fall onto an obstacle, which the engine's step will bounce.
    void fallOn(const glm::dvec3& normal);
    // Says that an obstacle has held `solid` up by this speed, as the engine's step will again.
    void restOn(const glm::dvec3& normal, double speed);
    // Takes the engine's step with what has been added to `solid`, and sets that to the result.
    void move();
    // Notes a contact that begins.
    void report(const Participant& other, Moment moment);
    // Ends the step at what `solid` has become.
    void settle();

    Encounters takeEncounters() { return std::move(m_encounters); }

    Solid solid;

private:
    std::pair<glm::dvec3, glm::dvec3> moveAt(Moment moment) const;

    const Body* m_body;
    double m_timestep;
    std::int64_t m_fuseStep;
    std::unique_ptr<Stepper> m_stepper;
    // What one step's damping leaves. An impulse goes in before it, and so is divided by this.
    struct {
        double linear = 1.0;
        double angular = 1.0;
    } m_kept;
    std::unique_ptr<EventFinder> m_finder;  // only to see the first hit, if that ends it
    Encounters m_encounters;
    std::vector<Touch> m_touches;
    std::size_t m_eventsSettled = 0;
    std::int64_t m_step = 0;
    bool m_hasEnded = false;
    bool m_isInvolved = false;
    bool m_isResting = false;

    Float3 m_previousPosition;
    Ball m_start;
    Ball m_unhindered;
    glm::dvec3 m_ownVelocity{0.0};  // that of `solid` before any other body acts
    Nudge m_nudge;
};

}  // namespace arcwright
