#include "viewport/drawing/tuning_drawing.h"

#include "document/palette.h"
#include "physics/profile.h"
#include "scene/world.h"
#include "viewport/drawing/shape_drawing.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

namespace arcwright::ui {
namespace {

constexpr std::size_t mostBlasts = 50;

void drawHeatMap(const HeatMap& map, bool isSeenEdgeOn, Drawing& drawing) {
    for (const auto& [corners, heat] : map.tiles) {
        const glm::vec4 color =
            faded(theme::heat(std::sqrt(heat)), std::min(0.92, 0.22 + 2.0 * std::sqrt(heat)));
        drawing[Layer::heat].push_back(triangle(corners[0], corners[1], corners[2], color));
        drawing[Layer::heat].push_back(triangle(corners[1], corners[2], corners[3], color));
    }
    // From the side a tile has no area, so it stands up as a bar of a histogram.
    if (isSeenEdgeOn) {
        for (const auto& [corners, heat] : map.tiles) {
            const glm::dvec3 foot = (corners[0] + corners[3]) / 2.0;
            glm::dvec3 normal =
                glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
            if (std::abs(glm::dot(normal, map.normal)) < 0.3) continue;
            if (glm::dot(normal, map.normal) < 0.0) normal = -normal;
            const glm::dvec3 rise = normal * (0.5 * heat * map.summary.footprint);
            drawing[Layer::arcs].push_back(
                line(foot, foot + rise, vectorOf(theme::heat(std::sqrt(heat))), 2.5));
        }
        return;
    }
    if (map.tiles.empty()) return;
    for (const auto& [radius, opacity] :
         {std::pair(map.summary.radius50, 0.9), {map.summary.radius95, 0.5}}) {
        if (radius)
            addPolyline(drawing[Layer::arcs], circle(map.centre, map.normal, *radius),
                        faded(theme::text, opacity), 1.3);
    }
}

// A ball as three rings, or as one in a 2D world.
void addCage(std::vector<Primitive>& layer, const World& world, const glm::dvec3& centre,
             double radius, const glm::vec4& color) {
    for (int axis = isPlanar(world) ? 2 : 0; axis < 3; ++axis) {
        addPolyline(layer, circle(centre, glm::dmat3(1.0)[axis], radius), color,
                    axis == 1 ? 1.8 : 1.2);
    }
}

template <typename Visit>
void forEachBlast(const Prediction& prediction, const Visit& visit) {
    for (std::size_t index = 0, count = 0; index < prediction.size() && count < mostBlasts;
         ++index) {
        const Body* body = prediction.as<Body>(index);
        if (!body || body->hidden || !hasEnding(*body) || body->ending.blastRadius == 0.0) continue;
        for (bool isFirst = true; const Track& shot : prediction.shotsOf(index)) {
            const Event* end = firstEvent(shot, EventKind::end);
            if (end && count++ < mostBlasts)
                visit(*body, end->position, std::exchange(isFirst, false));
        }
    }
}

template <typename Visit>
void forEachDrawnVariant(const Workspace& workspace, const Visit& visit) {
    for (const Studies::DrawnVariant& drawn : workspace.studies.results().variants) {
        const Engine engine = drawn.variant.engine;
        if (workspace.studies.requests().drawnEngines.contains(engine) &&
            engine != workspace.document.scene().world.engine)
            visit(drawn);
    }
}

glm::dvec3 landingOf(const Studies::DrawnVariant& drawn) {
    return drawn.variant.place.value_or(drawn.path.back());
}

// The fan of a charge curve, and a bomb's release point.
void drawWeapon(const Workspace& workspace, Drawing& drawing) {
    const Studies::Results& results = workspace.studies.results();
    const Body* body = workspace.studies.subjectIn(workspace.document.scene());
    if (!body || body->hidden) return;
    for (const auto& [row, path] : results.chargeFan) {
        addPolyline(drawing[Layer::outlines], path, faded(colorOf(*body), 0.45), 1.3);
        drawing[Layer::marks].push_back(
            marker(path.back(), Mark::dot, vectorOf(colorOf(*body)), 6.0));
    }
    if (results.release)
        drawing[Layer::marks].push_back(
            marker(results.release->position, Mark::ring, vectorOf(theme::good), 17.0));
}

void addWeaponNotes(const Workspace& workspace, std::vector<Note>& notes) {
    const Studies::Results& results = workspace.studies.results();
    const Body* body = workspace.studies.subjectIn(workspace.document.scene());
    if (!body || body->hidden) return;
    if (results.release)
        notes.push_back({results.release->position,
                         Document::tr("release at %1").arg(timeText(results.release->delay, 2)),
                         theme::good});
    for (std::size_t arc = 0; arc + 1 < results.chargeFan.size(); arc += 2) {
        const auto& [row, path] = results.chargeFan[arc];
        notes.push_back(
            {path.back(), Document::tr("hold %1").arg(timeText(row.hold, 2)), theme::quiet});
    }
}

}  // namespace

void drawTuning(const Workspace& workspace, const Camera& camera, Drawing& drawing) {
    const Prediction& prediction = workspace.predictor.prediction();
    if (const std::optional<HeatMap>& map = workspace.studies.results().heatMap) {
        drawHeatMap(
            *map,
            camera.isOrthographic() && std::abs(glm::dot(camera.forward(), map->normal)) < 0.05,
            drawing);
    }
    const std::optional<Uncertainty>& uncertainty = workspace.studies.results().uncertainty;
    if (const Body* body = workspace.studies.subjectIn(*prediction.scene);
        body && uncertainty && uncertainty->partsAt) {
        const glm::dvec3 normal =
            isPlanar(prediction.scene->world) ? glm::dvec3(0, 0, 1) : glm::dvec3(0, 1, 0);
        addPolyline(drawing[Layer::arcs], circle(uncertainty->end, normal, uncertainty->radius),
                    faded(colorOf(*body), 0.55), 1.2);
    }
    forEachDrawnVariant(workspace, [&](const Studies::DrawnVariant& drawn) {
        const glm::vec4 color = vectorOf(colorOf(drawn.variant.engine));
        addPolyline(drawing[Layer::arcs], drawn.path, color, 1.6);
        drawing[Layer::marks].push_back(marker(landingOf(drawn), Mark::ring, color, 10.0));
    });
    drawWeapon(workspace, drawing);
    forEachBlast(prediction, [&](const Body& body, const glm::dvec3& centre, bool isFirst) {
        const double radius = body.ending.blastRadius;
        const glm::dvec3 normal =
            isPlanar(prediction.scene->world) ? glm::dvec3(0, 0, 1) : glm::dvec3(0, 1, 0);
        const std::vector<glm::dvec3> rim = circle(centre, normal, radius);
        if (isFirst)
            addCage(drawing[Layer::outlines], prediction.scene->world, centre, radius,
                    faded(colorOf(body), 0.7));
        if (!isFirst) addPolyline(drawing[Layer::outlines], rim, faded(colorOf(body), 0.5), 1.2);
        if (body.damage.amount > 0.0 && body.damage.innerRadius > 0.0) {
            addPolyline(drawing[Layer::outlines],
                        circle(centre, normal, std::min(radius, body.damage.innerRadius)),
                        faded(colorOf(body), 0.7), 1.2);
        }
        for (std::size_t index = 1; index < rim.size(); ++index) {
            drawing[Layer::heat].push_back(
                triangle(centre, rim[index - 1], rim[index], faded(colorOf(body), 0.12)));
        }
    });
}

void drawTarget(const Workspace& workspace, const Camera& camera, Drawing& drawing) {
    const Scene& scene = workspace.document.scene();
    const Body* body = workspace.studies.subjectIn(scene);
    if (!body || body->hidden || body->target.kind == TargetKind::none) return;
    const Target& target = body->target;
    if (target.kind == TargetKind::trigger) {
        if (const LevelPart* trigger = findPart(scene, target.track))
            addWireframe(drawing[Layer::bodyEdges],
                         visibleCollider<Obstacle>(scene.world, *trigger), vectorOf(theme::good),
                         2.4);
        return;
    }
    const Actor* followed =
        target.kind == TargetKind::track ? workspace.actors.find(target.track) : nullptr;
    if (target.kind == TargetKind::track && !followed) return;
    const auto at = [&](double time) {
        return followed ? followed->track.at(time).position
                        : inWorld(scene.world, target.position + target.velocity * time);
    };
    const glm::dvec3 now = at(workspace.playhead.time());
    const glm::vec4 color = faded(theme::good, 0.85);
    if (target.radius > 4.0 * camera.metresPerPixel(now))
        addCage(drawing[Layer::dropLines], scene.world, now, target.radius, color);
    if (body->target.kind == TargetKind::point) {
        drawing[Layer::dropLines].push_back(
            line(at(0.0), at(scene.world.duration), faded(theme::good, 0.4), 1.2));
    }
}

std::vector<Note> tuningNotes(const Workspace& workspace) {
    std::vector<Note> notes;
    if (const std::optional<Studies::Pass>& pass = workspace.studies.results().pass) {
        const auto [distance, time, place] = pass->approach;
        notes.push_back(
            pass->hits
                ? Note{place, Document::tr("on target at %1").arg(timeText(time, 2)), theme::good}
                : Note{place, Document::tr("%1 from the target").arg(lengthText(distance)),
                       theme::caution});
        if (pass->damage)
            notes.back().text +=
                "  ·  " + Document::tr("%1 damage").arg(figureText(*pass->damage, 0));
    }
    addWeaponNotes(workspace, notes);
    const double now = workspace.playhead.time();
    for (const auto& [name, pin] : workspace.pins.all()) {
        const Actor* actor =
            workspace.document.selection() == Names{name} ? workspace.actors.find(name) : nullptr;
        if (!actor || workspace.flight.isActive()) continue;
        const glm::dvec3 ghost = sampleAt(pin.track, now).position;
        const double apart = glm::distance(ghost, actor->track.at(now).position);
        if (apart > 0.005)
            notes.push_back(
                {ghost, Document::tr("ghost, %1 away").arg(lengthText(apart)), theme::quiet});
    }
    forEachDrawnVariant(workspace, [&](const Studies::DrawnVariant& drawn) {
        const QString label = translated(profileOf(drawn.variant.engine).label);
        // Each at another point of its arc, because the landings are often too close for words.
        const auto landing = std::ranges::min_element(drawn.path, {}, [&](const glm::dvec3& point) {
            return glm::distance(point, landingOf(drawn));
        });
        const auto fifths = static_cast<std::ptrdiff_t>(1 + notes.size() % 4);
        notes.push_back(
            {*(drawn.path.begin() + (landing - drawn.path.begin()) * fifths / 5),
             Document::tr("%1: %2 off").arg(label, figureText(drawn.variant.miss, 2, "m")),
             colorOf(drawn.variant.engine)});
    });
    forEachBlast(workspace.predictor.prediction(), [&](const Body& body, const glm::dvec3& centre,
                                                       bool isFirst) {
        if (!isFirst) return;
        const double radius = body.ending.blastRadius;
        notes.push_back({centre + glm::dvec3(0.0, radius, 0.0),
                         Document::tr("blast %1").arg(figureText(radius, 1, "m")), colorOf(body)});
    });
    if (const std::optional<HeatMap>& map = workspace.studies.results().heatMap;
        map && !map->tiles.empty()) {
        const std::vector<glm::dvec3> rim =
            circle(map->centre, map->normal, 1.3 * map->summary.footprint);
        notes.push_back(
            {std::ranges::max(rim, {},
                              [](const glm::dvec3& point) { return point.x + point.y - point.z; }),
             map->summary.radius95
                 ? Document::tr("95% within %1").arg(figureText(*map->summary.radius95, 2, "m"))
                 : Document::tr("only %1% land")
                       .arg(100 * map->summary.landed / map->summary.shots),
             theme::text});
    }
    return notes;
}

}  // namespace arcwright::ui
