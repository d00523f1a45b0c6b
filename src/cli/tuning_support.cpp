#include "cli/tuning_support.h"

#include "formats/file_error.h"
#include "formats/output_guard.h"
#include "formats/scenes/scene_file.h"
#include "physics/physics_world.h"
#include "physics/speed_cap.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/validation.h"
#include "scene/variants.h"
#include "scene/world.h"
#include "tuning/lone_shot.h"

namespace arcwright {

Json toJson(double number) {
    return std::isfinite(number) ? Json::parse(roundedText(number, 9)) : Json();
}
Json toJson(const std::optional<double>& number) { return number ? toJson(*number) : Json(); }

Json toJson(const glm::dvec3& vector) {
    return {toJson(vector.x), toJson(vector.y), toJson(vector.z)};
}

std::string listOf(std::span<const std::string> names) {
    return names.empty() ? "none" : quotedList(names, 8);
}

Body& bodyIn(Scene& scene, const TuningRequest& request) {
    if (Body* body = findNamed(scene.bodies, request.body)) {
        body->outcome = request.outcome.value_or(body->outcome);
        if (request.outcome == OutcomeKind::end && !hasEnding(*body))
            throw FileError(request.scenePath + ": --outcome: " + inQuotes(body->name) +
                            " has no end; give it a fuse, or end it at its first hit");
        return *body;
    }
    std::vector<std::string> names(scene.bodies.size());
    std::ranges::transform(scene.bodies, names.begin(), &Body::name);
    throw FileError(request.scenePath + ": --body: there is no body " + inQuotes(request.body) +
                    "; the scene has " + listOf(names));
}

Body& movingBodyIn(Scene& scene, const TuningRequest& request) {
    Body& body = bodyIn(scene, request);
    if (!moves(body)) throw NotMet(inQuotes(body.name) + " is static, so it has no flight");
    if (!firstMuzzleOf(scene, body)) throw NotMet(inQuotes(body.name) + " is never launched");
    return body;
}

std::optional<TargetPath> chooseTarget(const Scene& scene, Body& body, const TuningRequest& request,
                                       RecordedTracks& recorded, const Console& console) {
    Target& target = body.target;
    if (request.target) {
        target.kind = TargetKind::point;
        target.position = *request.target;
        target.velocity = request.targetVelocity.value_or(glm::dvec3(0.0));
        if (isPlanar(scene.world) && (target.position.z != 0.0 || target.velocity.z != 0.0)) {
            console.warn(request.scenePath, {"a 2D world ignores z in the target"});
        }
    } else if (!request.targetTrack.empty()) {
        target.kind =
            findPart(scene, request.targetTrack) ? TargetKind::trigger : TargetKind::track;
        target.track = request.targetTrack;
    }
    target.radius = request.targetRadius.value_or(target.radius);
    std::optional<TargetPath> path =
        targetOf(scene, body, std::bind_front(&RecordedTracks::find, &recorded));
    if (!path && target.kind != TargetKind::none) {
        throw FileError(request.scenePath +
                        ": the target must be another body, an aircraft, a missile, a recorded "
                        "track or a level's trigger, not " +
                        inQuotes(target.track));
    }
    return path;
}

void warnOfBodiesLeftOut(const Scene& scene, const Body& body, const TuningRequest& request,
                         const Console& console) {
    const auto isLeftOut = [&](const Body& other) {
        return &other != &body && other.name != body.launcher.object &&
               other.launcher.object != body.name && moves(other) &&
               canCollide(scene.world, body, other);
    };
    if (std::ranges::any_of(scene.bodies, isLeftOut))
        console.warn(request.scenePath, {"these shots pass through the other bodies that move"});
}

void warnOfSpeedCap(const World& world, const Body& body, const TuningRequest& request,
                    const Console& console) {
    if (const auto warning = speedCapWarning(world, body))
        console.warn(request.scenePath, {*warning});
}

Scene openSceneToTune(const TuningRequest& request, const Console& console) {
    Scene scene = openScene(request.scenePath, console);
    if (request.outputPath.empty()) return scene;
    checkOutput(QString::fromStdString(request.outputPath), FileKind::scene,
                filesOf(scene) << QString::fromStdString(request.recording.path));
    return scene;
}

void save(const Scene& opened, Scene scene, const TuningRequest& request, const Console& console) {
    if (request.outputPath.empty()) return;
    console.flush();
    updateVariants(opened, scene);
    if (const auto problem = checkScene(scene)) {
        throw FileError(request.outputPath + ": " + problem->key + ": " + problem->cause);
    }
    saveScene(QString::fromStdString(request.outputPath), scene);
}

Json toJson(const Shot& shot) {
    const Aim aim = aimOf(shot.velocity);
    return {{"velocity", toJson(shot.velocity)},
            {"time", toJson(shot.time)},
            {"speed", toJson(aim.speed)},
            {"angle", toJson(aim.elevation)}};
}

}  // namespace arcwright
