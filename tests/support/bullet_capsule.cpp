#include "support/bullet_capsule.h"

#include "collision/mesh.h"

#include <btBulletDynamicsCommon.h>
#include <glm/trigonometric.hpp>

namespace arcwright::test {
namespace {

btVector3 inBullet(const glm::vec3& vector) { return {vector.x, vector.y, vector.z}; }

btTriangleMesh* filled(btTriangleMesh& triangles, const Mesh& mesh) {
    const auto vertex = [&](unsigned index) { return inBullet(mesh.vertices()[index]); };
    for (const glm::uvec3& corners : mesh.triangles())
        triangles.addTriangle(vertex(corners.x), vertex(corners.y), vertex(corners.z));
    return &triangles;
}

btVector3 inertiaOf(const btCollisionShape& shape) {
    btVector3 inertia;
    shape.calculateLocalInertia(1.0F, inertia);
    return inertia;
}

struct CapsuleWorld {
    CapsuleWorld(const Body& body, const Obstacle& level)
        : terrainShape(filled(triangles, *level.mesh), true),
          capsuleShape(static_cast<float>(body.radius),
                       static_cast<float>(body.height - 2.0 * body.radius)) {
        // Bullet multiplies the two materials.
        for (btRigidBody* each : {&terrain, &capsule}) {
            each->setRestitution(static_cast<float>(std::sqrt(body.restitution)));
            each->setFriction(static_cast<float>(std::sqrt(body.friction)));
            world.addRigidBody(each);
        }
        capsule.setDamping(static_cast<float>(body.linearDamping),
                           static_cast<float>(body.angularDamping));
        capsule.setActivationState(DISABLE_DEACTIVATION);
    }

    btTriangleMesh triangles;
    btBvhTriangleMeshShape terrainShape;
    btCapsuleShape capsuleShape;
    btRigidBody terrain{0.0F, nullptr, &terrainShape};
    btRigidBody capsule{1.0F, nullptr, &capsuleShape, inertiaOf(capsuleShape)};
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadPhase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadPhase, &solver, &configuration};
};

}  // namespace

std::function<std::vector<glm::vec3>()> capsuleThrowInBullet(const Scene& scene, int steps) {
    const auto hidden = std::make_shared<CapsuleWorld>(scene.bodies.at(0), scene.obstacles.at(0));
    hidden->world.setGravity(inBullet(scene.world.gravity));
    return [hidden, steps, body = scene.bodies[0],
            timestep = static_cast<float>(scene.world.timestep)] {
        btRigidBody& capsule = hidden->capsule;
        capsule.setCenterOfMassTransform(
            btTransform(btQuaternion::getIdentity(), inBullet(body.position)));
        capsule.setLinearVelocity(inBullet(body.velocity));
        capsule.setAngularVelocity(inBullet(glm::radians(body.angularVelocity)));
        std::vector<glm::vec3> path(static_cast<std::size_t>(steps));
        for (glm::vec3& point : path) {
            hidden->world.stepSimulation(timestep, 0);
            const btVector3& position = capsule.getCenterOfMassPosition();
            point = {position.x(), position.y(), position.z()};
        }
        return path;
    };
}

}  // namespace arcwright::test
