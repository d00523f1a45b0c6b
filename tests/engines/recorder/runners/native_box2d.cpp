#include "native_world.h"

#include <box2d/box2d.h>

namespace native {
namespace {

b2Vec2 vec2(const Vector& v) { return {v[0], v[1]}; }

void attach(b2Body* body, const b2Shape& shape, float restitution, float friction) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.restitution = restitution;
    fixture.friction = friction;
    body->CreateFixture(&fixture);
}

b2CircleShape circle(float radius) {
    b2CircleShape shape;
    shape.m_radius = radius;
    return shape;
}

class Box2dWorld final : public World {
public:
    Box2dWorld(const Job& job, const std::vector<Obstacle>& obstacles)
        : m_job(job), m_world(vec2(job.gravity)) {
        m_world.SetAllowSleeping(false);
        for (const Obstacle& obstacle : obstacles) add(obstacle);

        b2BodyDef definition;
        definition.type = job.kinematic != 0 ? b2_kinematicBody : b2_dynamicBody;
        definition.position = vec2(job.position);
        definition.linearDamping = job.linearDamping;
        definition.angularDamping = job.angularDamping;
        definition.gravityScale = job.gravityScale;
        m_ball = m_world.CreateBody(&definition);
        attach(m_ball, circle(job.radius), job.restitution, job.friction);
        const b2MassData massData{job.mass, {0, 0}, job.inertia};
        m_ball->SetMassData(&massData);
    }

    std::vector<Row> shoot() override {
        m_ball->SetTransform(vec2(m_job.position), 0);
        m_ball->SetAngularVelocity(0);
        m_ball->SetLinearVelocity(vec2(m_job.launchVelocity));
        m_ball->ApplyLinearImpulseToCenter(vec2(m_job.impulse), true);
        std::vector<Row> rows(static_cast<std::size_t>(m_job.steps));
        for (Row& row : rows) {
            m_ball->ApplyForceToCenter(
                vec2(&row == rows.data() ? m_job.firstStepForce : m_job.constantForce), true);
            m_world.Step(m_job.timestep, 8, 3);
            const b2Vec2 position = m_ball->GetPosition();
            const b2Vec2 velocity = m_ball->GetLinearVelocity();
            row = {{position.x, position.y, 0}, {velocity.x, velocity.y, 0}};
        }
        return rows;
    }

private:
    void add(const Obstacle& obstacle) {
        b2BodyDef definition;
        definition.position = vec2(obstacle.position);
        definition.angle = obstacle.rollRadians;
        b2Body* body = m_world.CreateBody(&definition);
        if (obstacle.isSphere != 0) {
            attach(body, circle(obstacle.radius), obstacle.restitution, obstacle.friction);
        } else {
            b2PolygonShape box;
            box.SetAsBox(obstacle.halfSize[0], obstacle.halfSize[1]);
            attach(body, box, obstacle.restitution, obstacle.friction);
        }
    }

    Job m_job;
    b2World m_world;
    b2Body* m_ball = nullptr;
};

}  // namespace

std::unique_ptr<World> box2dWorld(const Job& job, const std::vector<Obstacle>& obstacles) {
    return std::make_unique<Box2dWorld>(job, obstacles);
}

}  // namespace native
