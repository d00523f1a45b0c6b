#include "viewport/drawing/body_drawing.h"

#include "collision/mesh.h"
#include "collision/mesh_queries.h"
#include "collision/shape_queries.h"
#include "document/palette.h"
#include "scene/launch.h"
#include "viewport/drawing/arc_drawing.h"
#include "viewport/drawing/shape_drawing.h"
#include "widgets/theme.h"

namespace arcwright::ui {
namespace {

constexpr std::size_t maxModelTriangles =
    60'000;  // in one frame; past it, bodies show their shapes

Collider magnified(Collider shape, const glm::dvec3& about, double factor) {
    shape.centre = glm::mix(about, shape.centre, factor);
    shape.halfSize *= factor;
    shape.radius *= factor;
    if (shape.hull && factor != 1.0)
        shape.hull = std::make_shared<Hull>(transformed(*shape.hull, factor, glm::dvec3(0.0)));
    return shape;
}

void drawModel(const World& world, const Body& body, const Collider& shape, double factor,
               Drawing& drawing) {
    const Collider model{
        .shape = Shape::mesh,
        .centre = shape.centre - shape.axes * centreOfMassInModel(world, body) * factor,
        .axes = shape.axes,
        .mesh = body.mesh,
        .scale = body.scale * factor};
    const glm::vec4 color = vectorOf(colorOf(body));
    for (std::uint32_t index = 0; index < body.mesh->triangles().size(); ++index)
        drawing[Layer::models].push_back(shadedTriangle(triangleOf(model, index), color, 1.1));
}

void drawShape(const Collider& shape, const glm::vec4& color, bool selected, Drawing& drawing) {
    const glm::dquat orientation = glm::quat_cast(shape.axes);
    if (shape.shape == Shape::sphere) {
        drawing[Layer::bodies].push_back(sphere(shape.centre, shape.radius, orientation, color,
                                                {.patterned = true, .selected = selected}));
    } else if (shape.shape == Shape::capsule) {
        drawing[Layer::roundBodies].push_back(
            roundSolid(shape.centre, orientation,
                       {shape.radius, shape.halfSize.y, shape.radius, true}, color));
    } else if (shape.shape == Shape::box) {
        drawing[Layer::boxBodies].push_back(box(shape.centre, orientation, shape.halfSize, color));
    } else {
        addHullFaces(drawing[Layer::models], shape, color);
    }
}

// The way that it flies, or last flew.
glm::dvec3 headingAt(const Track& track, double time) {
    const Event* hit = firstEvent(track, EventKind::contact);
    const Sample now = sampleAt(track, time);
    if (now.speed > 0.5) return now.velocity;
    if (hit && hit->impact && time >= momentOf(*hit)) return hit->impact->velocity;
    const Event* end = firstEvent(track, EventKind::end);
    const std::size_t last = indexAt(track, end ? std::min(time, end->time) : time);
    return track.samples[last > 0 ? last - 1 : std::min<std::size_t>(1, track.samples.size() - 1)]
        .velocity;
}

void drawBody(const World& world, const Body& body, const Sample& sample, const glm::dvec3& heading,
              bool selected, const Camera& camera, Drawing& drawing) {
    const Collider atStart = visibleCollider(world, body);
    const double factor = drawnRadius(atStart, sample.position, camera) / outerRadiusOf(atStart);
    const Collider shape = placedAt(atStart, {sample.position, sample.orientation});
    std::vector<Collider> parts = convexPartsOf(shape);
    for (Collider& part : parts) part = magnified(part, shape.centre, factor);
    const bool showsModel =
        body.mesh &&
        drawing[Layer::models].size() + body.mesh->triangles().size() <= maxModelTriangles;
    if (showsModel) {
        Collider pose = shape;
        if (body.facesVelocity) {
            const Aim aim = aimOf(heading);
            pose.axes = glm::mat3_cast(orientationOf({-aim.elevation, aim.heading, 0.0}));
        }
        drawModel(world, body, pose, factor, drawing);
    }
    const bool hasEdges = selected && (shape.shape != Shape::sphere || showsModel);
    for (const Collider& part : parts) {
        if (!showsModel) drawShape(part, vectorOf(colorOf(body)), selected, drawing);
        if (hasEdges) addWireframe(drawing[Layer::bodyEdges], part, faded(theme::text, 0.6), 1.0);
    }
    // The handles for its size and rotation are where it starts.
    if (hasEdges && sample.time > 0.0 && !hasLauncher(body))
        addWireframe(drawing[Layer::bodyEdges], atStart, faded(colorOf(body), 0.6), 1.0);
}

}  // namespace

void drawBodies(const Workspace& workspace, const Camera& camera, Drawing& drawing) {
    const Prediction& prediction = workspace.predictor.prediction();
    for (std::size_t index = 0; index < prediction.size(); ++index) {
        const Object& mover = prediction.objectAt(index);
        if (mover.hidden) continue;
        const Body* body = prediction.as<Body>(index);
        const bool isBurst = prediction.bursts.contains(index);
        const double time = workspace.playhead.time();
        const auto isLaunched = [time](const Track& track) {
            return track.samples.front().time <= time + 1e-9;
        };
        for (const Track& shot : body ? workspace.shotsAt(index) : std::span<const Track>()) {
            const bool isFired = isOnTrigger(body->launcher);
            if (isFired && !existsAt(shot, time)) continue;
            if (isFired && body->role == WeaponRole::gun && !body->mesh) {
                constexpr double tracer = 0.035;  // s
                drawing[Layer::dropLines].push_back(
                    line(sampleAt(shot, time - tracer).position, sampleAt(shot, time).position,
                         vectorOf(colorOf(mover).lighter(130)), 2.5));
            } else if (isLaunched(shot)) {
                drawBody(prediction.scene->world, *body, sampleAt(shot, time),
                         body->facesVelocity ? headingAt(shot, time) : glm::dvec3(0.0),
                         !isBurst && workspace.document.isSelected(mover), camera, drawing);
            }
        }
        const Track& track = *workspace.placedAt(index).track;
        const bool isUnderWay = prediction.as<Aircraft>(index) ||
                                (isLaunched(track) && (body || existsAt(track, time)));
        if (isBurst || !isUnderWay) continue;
        const Sample sample = sampleAt(track, time);
        if (const auto shadow = shadowUnder(prediction, sample.position))
            drawing[Layer::dropLines].push_back(
                line(sample.position, *shadow, faded(colorOf(mover), 0.5), 1.2));
    }
}

double drawnRadius(const Collider& shape, const glm::dvec3& position, const Camera& camera) {
    const double leastPixels = shape.shape == Shape::sphere ? 7.0 : 11.0;
    return std::max(outerRadiusOf(shape), leastPixels * camera.metresPerPixel(position));
}

}  // namespace arcwright::ui
