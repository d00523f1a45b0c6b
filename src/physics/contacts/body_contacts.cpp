#include "physics/contacts/body_contacts.h"

#include <utility>
#include "physics/contacts/response.h"

namespace arcwright {
namespace {

constexpr int velocityIterations = 8;
constexpr double maxCorrection = 0.2;  // m in one pass

// One of a contact's two bodies. The point of contact is midway between their surfaces.
struct Side {
    Solid& solid;
    glm::dvec3 arm;

    glm::dvec3 rimVelocity() const { return solid.velocity + glm::cross(solid.spin, arm); }
    double easeAcross() const {
        return solid.inverseMass + solid.inverseInertia * glm::dot(arm, arm);
    }
    void receive(const glm::dvec3& impulse) const {
        solid.velocity += impulse * solid.inverseMass;
        solid.spin += glm::cross(arm, impulse) * solid.inverseInertia;
    }
};

struct Sides {
    Sides(const BodyContact& contact, Solid& obstacle)
        : first{contact.first ? *contact.first : obstacle,
                contact.normal *
                    ((contact.first ? contact.first->radius : 0.0) + contact.gap / 2.0)},
          second{*contact.second, contact.normal * -(contact.second->radius + contact.gap / 2.0)} {}

    glm::dvec3 parting() const { return second.rimVelocity() - first.rimVelocity(); }
    double easeAlong() const { return first.solid.inverseMass + second.solid.inverseMass; }
    void exchange(const glm::dvec3& impulse) const {
        first.receive(-impulse);
        second.receive(impulse);
    }

    Side first;
    Side second;
};

// Friction comes first, within the push of the pass before.
void solveOnce(BodyContact& contact, const Sides& sides) {
    const double limit = contact.friction * contact.normalImpulse;
    glm::dvec3 rubbed =
        contact.frictionImpulse - across(contact.normal, sides.parting()) /
                                      (sides.first.easeAcross() + sides.second.easeAcross());
    if (const double length = glm::length(rubbed); length > limit) rubbed *= limit / length;
    sides.exchange(rubbed - std::exchange(contact.frictionImpulse, rubbed));

    const double lacking = contact.target - glm::dot(sides.parting(), contact.normal);
    const double pushed = std::max(0.0, contact.normalImpulse + lacking / sides.easeAlong());
    sides.exchange(contact.normal * (pushed - std::exchange(contact.normalImpulse, pushed)));
}

}  // namespace

void measure(BodyContact& contact) {
    const glm::dvec3 between = contact.second->position - contact.first->position;
    const double distance = glm::length(between);
    // Box2D too gives balls with one centre a normal along x.
    contact.normal = distance > 1e-7 ? between / distance : glm::dvec3(1.0, 0.0, 0.0);
    contact.gap = distance - contact.first->radius - contact.second->radius;
}

void solveVelocities(std::span<BodyContact> contacts, double bounceThreshold) {
    Solid obstacle;
    for (BodyContact& contact : contacts) {
        const double approach = -glm::dot(Sides(contact, obstacle).parting(), contact.normal);
        contact.target = approach > bounceThreshold ? contact.restitution * approach : 0.0;
    }
    for (BodyContact& contact : contacts) {
        contact.frictionImpulse = across(contact.normal, contact.frictionImpulse);
        Sides(contact, obstacle)
            .exchange(contact.normal * contact.normalImpulse + contact.frictionImpulse);
    }
    for (int pass = 0; pass < velocityIterations; ++pass) {
        for (BodyContact& contact : contacts) solveOnce(contact, Sides(contact, obstacle));
    }
}

void partBodies(std::span<BodyContact> contacts, Parting parting) {
    const bool isFirm = parting == Parting::atHit;
    const double share = isFirm ? 0.75 : 0.2;
    const double goodEnough = (isFirm ? -1.5 : -3.0) * bodySlop;
    std::vector<glm::dvec3> starts;
    starts.reserve(contacts.size());
    for (const BodyContact& contact : contacts) starts.push_back(contact.second->position);

    for (int passes = isFirm ? 20 : 3; passes > 0; --passes) {
        double deepest = 0.0;
        for (std::size_t index = 0; index < contacts.size(); ++index) {
            BodyContact& contact = contacts[index];
            Solid& second = *contact.second;
            if (!contact.first) {  // the obstacle only takes back what the others pressed into it
                second.position -=
                    contact.normal *
                    std::min(0.0, glm::dot(second.position - starts[index], contact.normal));
                continue;
            }
            // With one centre they have no direction to part in.
            if (contact.first->position == second.position) continue;
            measure(contact);
            deepest = std::min(deepest, contact.gap);
            const double correction =
                std::clamp(-share * (contact.gap + bodySlop), 0.0, maxCorrection);
            const glm::dvec3 push =
                contact.normal * (correction / (contact.first->inverseMass + second.inverseMass));
            contact.first->position -= push * contact.first->inverseMass;
            second.position += push * second.inverseMass;
        }
        if (deepest >= goodEnough) return;
    }
}

}  // namespace arcwright
