#include "support/box2d_crowd.h"

#include <box2d/box2d.h>
#include <glm/trigonometric.hpp>

namespace arcwright::test {
namespace {

float narrowed(double value) { return static_cast<float>(value); }
b2Vec2 vec2(const glm::dvec3& v) { return {narrowed(v.x), narrowed(v.y)}; }

void attach(b2Body& body, const b2Shape& shape, double density, double restitution,
            double friction) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = narrowed(density);
    fixture.restitution = narrowed(restitution);
    fixture.friction = narrowed(friction);
    body.CreateFixture(&fixture);
}

b2Body* add(b2World& world, const Body& body) {
    b2BodyDef definition;
    definition.type = body.type == BodyType::dynamic     ? b2_dynamicBody
                      : body.type == BodyType::kinematic ? b2_kinematicBody
                                                         : b2_staticBody;
    definition.position = vec2(body.position);
    definition.linearDamping = narrowed(body.linearDamping);
    definition.angularDamping = narrowed(body.angularDamping);
    b2Body* made = world.CreateBody(&definition);
    made->SetLinearVelocity(vec2(body.velocity));
    made->SetAngularVelocity(narrowed(glm::radians(body.angularVelocity.z)));
    b2CircleShape circle;
    circle.m_radius = narrowed(body.radius);
    attach(*made, circle, body.mass / (b2_pi * body.radius * body.radius), body.restitution,
           body.friction);
    return made;
}

}  // namespace

std::vector<std::vector<glm::dvec3>> pathsInRealBox2d(const Scene& scene, int steps) {
    b2World world(vec2(scene.world.gravity));
    world.SetAllowSleeping(false);
    for (const Obstacle& obstacle : scene.obstacles) {
        b2BodyDef definition;
        definition.position = vec2(obstacle.position);
        b2PolygonShape box;
        box.SetAsBox(narrowed(obstacle.size.x / 2), narrowed(obstacle.size.y / 2));
        attach(*world.CreateBody(&definition), box, 0, obstacle.restitution, obstacle.friction);
    }
    std::vector<b2Body*> bodies;
    bodies.reserve(scene.bodies.size());
    for (const Body& body : scene.bodies) bodies.push_back(add(world, body));

    std::vector<std::vector<glm::dvec3>> paths(bodies.size());
    for (int step = 0; step < steps; ++step) {
        world.Step(narrowed(scene.world.timestep), 8, 3);
        for (std::size_t index = 0; index < bodies.size(); ++index) {
            paths[index].emplace_back(bodies[index]->GetPosition().x,
                                      bodies[index]->GetPosition().y, 0);
        }
    }
    return paths;
}

}  // namespace arcwright::test
