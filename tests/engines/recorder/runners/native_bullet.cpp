#include "native_world.h"

#include <btBulletDynamicsCommon.h>

namespace native {
namespace {

btVector3 vec3(const Vector& v) { return {v[0], v[1], v[2]}; }
Vector vectorOf(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

btTransform unrotated(const btVector3& position) {
    return btTransform(btQuaternion::getIdentity(), position);
}

class BulletWorld final : public World {
public:
    BulletWorld(const Job& job, const std::vector<Obstacle>& obstacles)
        : m_job(job),
          m_kinematic(job.kinematic != 0),
          m_sphere(job.radius),
          m_ball(m_kinematic ? 0 : job.mass, nullptr, &m_sphere,
                 btVector3(1, 1, 1) * (m_kinematic ? 0 : job.inertia)) {
        m_world.setGravity(vec3(job.gravity));
        for (const Obstacle& obstacle : obstacles) add(obstacle);

        if (m_kinematic) m_ball.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        m_ball.setCenterOfMassTransform(unrotated(vec3(job.position)));
        m_ball.setDamping(job.linearDamping, job.angularDamping);
        m_ball.setRestitution(job.restitution);
        m_ball.setFriction(job.friction);
        m_ball.setActivationState(DISABLE_DEACTIVATION);
        m_world.addRigidBody(&m_ball);
        m_ball.setGravity(vec3(job.gravity) * job.gravityScale);  // Bullet has no gravity scale
    }

    std::vector<Row> shoot() override {
        const btVector3 launchVelocity = vec3(m_job.launchVelocity);
        m_ball.setCenterOfMassTransform(unrotated(vec3(m_job.position)));
        m_ball.setAngularVelocity({0, 0, 0});
        m_ball.setLinearVelocity(launchVelocity);
        m_ball.applyCentralImpulse(vec3(m_job.impulse));
        std::vector<Row> rows(static_cast<std::size_t>(m_job.steps));
        for (Row& row : rows) {
            if (m_kinematic) {
                const btVector3 position = m_ball.getWorldTransform().getOrigin();
                m_ball.setWorldTransform(unrotated(position + launchVelocity * m_job.timestep));
            } else {
                m_ball.applyCentralForce(
                    vec3(&row == rows.data() ? m_job.firstStepForce : m_job.constantForce));
            }
            m_world.stepSimulation(m_job.timestep, 0);
            row = {vectorOf(m_ball.getWorldTransform().getOrigin()),
                   vectorOf(m_kinematic ? launchVelocity : m_ball.getLinearVelocity())};
        }
        return rows;
    }

private:
    void add(const Obstacle& obstacle) {
        if (obstacle.isSphere != 0) {
            m_shapes.push_back(std::make_unique<btSphereShape>(obstacle.radius));
        } else {
            m_shapes.push_back(std::make_unique<btBoxShape>(vec3(obstacle.halfSize)));
        }
        btRigidBody& body = *m_staticBodies.emplace_back(
            std::make_unique<btRigidBody>(0.0F, nullptr, m_shapes.back().get()));
        const auto [x, y, z, w] = obstacle.orientation;
        body.setCenterOfMassTransform(
            btTransform(btQuaternion(x, y, z, w), vec3(obstacle.position)));
        body.setRestitution(obstacle.restitution);
        body.setFriction(obstacle.friction);
        m_world.addRigidBody(&body);
    }

    Job m_job;
    bool m_kinematic;
    // Declared before the world, so that they outlive it.
    btSphereShape m_sphere;
    btRigidBody m_ball;
    std::vector<std::unique_ptr<btCollisionShape>> m_shapes;
    std::vector<std::unique_ptr<btRigidBody>> m_staticBodies;

    btDefaultCollisionConfiguration m_configuration;
    btCollisionDispatcher m_dispatcher{&m_configuration};
    btDbvtBroadphase m_broadphase;
    btSequentialImpulseConstraintSolver m_solver;
    btDiscreteDynamicsWorld m_world{&m_dispatcher, &m_broadphase, &m_solver, &m_configuration};
};

}  // namespace

std::unique_ptr<World> bulletWorld(const Job& job, const std::vector<Obstacle>& obstacles) {
    return std::make_unique<BulletWorld>(job, obstacles);
}

}  // namespace native
