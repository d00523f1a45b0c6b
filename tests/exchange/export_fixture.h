// A scene with every kind of value, and a folder to export it to.
#pragma once

#include "support/expect.h"
#include "support/exports.h"
#include "support/scenes.h"

namespace arcwright::test {

using Target = ExportTarget;

class Export : public testing::Test, public Folder {
protected:
    Scene scene = sceneOf(Engine::physx, elaborateBody());

    ExportPlan to(Target target, const QString& folder = ".") {
        return exportTo(scene, {.target = target, .folder = path(folder)});
    }
    // Without its record of where the values came from.
    Import back(const QString& file) {
        Import read = importFile(path(file));
        read.scene.world.imported.clear();
        for (Body& body : read.scene.bodies) {
            body.source.file.clear();
            body.source.imported.clear();
        }
        return read;
    }
    void arm() {
        Body& body = scene.bodies[0];
        body.air = {DragModel::g7, 0.3, 0.02, 0.25, 0.8};
        body.motor = {120.5, 0.25, 1.5};
        body.motion = MotionKind::moveFirst;
        body.maxSpeed = 70.5;
        body.damage = {80, 1.1, 2};
        scene.world.air = {1.1, {3, -0.5, 0}, 330};
    }
    void flatten(Engine engine) {
        Body& body = scene.bodies[0];
        scene.world.engine = engine;
        scene.world.dimensions = Dimensions::two;
        for (glm::dvec3* each :
             {&body.position, &body.velocity, &body.constantForce, &body.launch.force,
              &body.launch.impulse, &body.launch.velocityChange})
            each->z = 0;
        body.angularVelocity = {0, 0, 130};
    }
};

}  // namespace arcwright::test
