#include "document/editing/edits.h"

#include "document/editing/level_edits.h"
#include "flight/obstacle_avoidance.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "scene/variants.h"
#include "scene/world.h"
#include "track/measures.h"

#include <QFileInfo>

namespace arcwright::ui {
namespace {

void applyEngineDefaults(World& world) {
    const EngineDefaults& defaults = profileOf(world.engine).defaults;
    world.timestep = defaults.timestep;
    world.gravity = {0.0, -defaults.gravity, 0.0};
    world.bounceThreshold.reset();
    forgetSolverSettings(world);
    world.maxAngularSpeed = defaults.maxAngularSpeed;
    world.godotVersion =
        world.engine == Engine::godot4Jolt ? GodotVersion::from462 : World{}.godotVersion;
}

template <typename Owner>
Owner newObject(const Scene& scene, const QString& name) {
    const EngineDefaults& defaults = profileOf(scene.world.engine).defaults;
    Owner object;
    object.name = freeName(namesIn(scene), name.toStdString());
    object.friction = defaults.friction;
    object.restitution = defaults.restitution;
    return object;
}

Body newBody(const Scene& scene) {
    const EngineDefaults& defaults = profileOf(scene.world.engine).defaults;
    auto body = newObject<Body>(scene, Document::tr("ball"));
    body.position = {0.0, 1.5, 0.0};
    const auto isTaken = [&](const Body& other) {
        return glm::distance(inWorld(scene.world, other.position), body.position) <
               other.radius + 0.5;
    };
    for (int tries = 0; tries < 100 && std::ranges::any_of(scene.bodies, isTaken); ++tries)
        body.position.x -= 1.0;
    // Each flies a little differently, so that it doesn't hide behind the one before.
    body.velocity = velocityOf(
        {.speed = 14.0, .elevation = 40.0 + 6.0 * static_cast<double>(scene.bodies.size() % 7)});
    body.radius = 0.25;
    body.linearDamping = defaults.linearDamping;
    body.angularDamping = defaults.angularDamping;
    body.canSleep = defaults.canSleep;
    return body;
}

// Where the next waypoint goes in the list.
std::size_t routeEnd(const Pilot& pilot) {
    return pilot.waypoints.size() - (pilot.land && !pilot.waypoints.empty() ? 1 : 0);
}

// On the leg that it lies near in plan, or else at the end.
std::size_t placeInRoute(const Aircraft& aircraft, const glm::dvec3& point) {
    const std::vector<glm::dvec3>& waypoints = aircraft.pilot.waypoints;
    std::size_t best = routeEnd(aircraft.pilot);
    double least = 1.25;  // times the leg's length, by way of the point
    for (std::size_t leg = 0; leg < routeEnd(aircraft.pilot); ++leg) {
        const glm::dvec3& from = leg == 0 ? aircraft.position : waypoints[leg - 1];
        const double detour = (levelDistance(from, point) + levelDistance(point, waypoints[leg])) /
                              levelDistance(from, waypoints[leg]);
        if (detour < least) std::tie(best, least) = std::pair(leg, detour);
    }
    return best;
}

glm::dvec3 aheadOnRoute(const Aircraft& aircraft) {
    const std::size_t end = routeEnd(aircraft.pilot);
    const auto pointBack = [&](std::size_t back) {
        return end >= back ? aircraft.pilot.waypoints[end - back] : aircraft.position;
    };
    const double heading =
        end == 0 ? aircraft.heading : aimOf(pointBack(1) - pointBack(2)).heading + 60.0;
    const glm::dvec3 place =
        glm::round(pointBack(1) +
                   noseOf(heading, 0.0) * std::min(5.0 * turnRadiusOf(aircraft.airframe), 2000.0));
    return {place.x, nextWaypointHeight(aircraft), place.z};
}

}  // namespace

Obstacle newObstacle(const Scene& scene, Shape shape) {
    const QStringList names{
        Document::tr("ground"), Document::tr("box"),     Document::tr("sphere"),
        Document::tr("mesh"),   Document::tr("capsule"), Document::tr("cylinder"),
        Document::tr("hull"),   Document::tr("terrain"), Document::tr("line")};
    auto obstacle = newObject<Obstacle>(scene, names.at(static_cast<int>(shape)));
    obstacle.shape = shape;
    if (shape == Shape::box) obstacle.size = glm::dvec3(2.0);
    if (shape == Shape::sphere) obstacle.radius = 1.0;
    if (shape != Shape::plane) {
        obstacle.position = {4.0 + 3.0 * static_cast<double>(scene.obstacles.size() % 7), 1.0, 0.0};
    }
    return obstacle;
}

Scene groundScene() {
    Scene scene;
    scene.obstacles.push_back(newObstacle(scene, Shape::plane));
    return scene;
}

Scene starterScene(Engine engine) {
    Scene scene;
    scene.world.engine = engine;
    scene.world.duration = 5.0;
    applyEngineDefaults(scene.world);
    scene.bodies.push_back(newBody(scene));
    scene.obstacles.push_back(newObstacle(scene, Shape::plane));
    return scene;
}

void addBody(Document& document) {
    document.editAndSelect(Document::tr("Add Body"), [](Scene& scene) {
        return Names{scene.bodies.emplace_back(newBody(scene)).name};
    });
}

void addObstacle(Document& document, Shape shape) {
    document.editAndSelect(Document::tr("Add Obstacle"), [shape](Scene& scene) {
        return Names{scene.obstacles.emplace_back(newObstacle(scene, shape)).name};
    });
}

void addWindow(Document& document, const Track* shot) {
    constexpr double opening = 2.0;  // m
    constexpr double frame = 2.0;
    const std::optional<Landing> landing = shot ? measureShot(*shot).landing : std::nullopt;
    const Sample passing =
        landing ? sampleAt(*shot, 0.7 * landing->time) : Sample{.position = {10.0, 3.0, 0.0}};
    const glm::dvec3 centre = glm::round(passing.position * 10.0) / 10.0;
    const double yaw = std::round(aimOf(passing.velocity).heading - 90.0);
    document.editAndSelect(Document::tr("Add Window"), [&](Scene& scene) {
        Names names;
        const bool isFlat = isPlanar(scene.world);
        const auto addPart = [&](const QString& name, const glm::dvec3& offset, double height,
                                 double width) {
            auto part = newObject<Obstacle>(scene, name);
            part.shape = Shape::box;
            part.rotation.y = isFlat ? 0.0 : yaw;
            part.position = centre + glm::round(orientationOf(part.rotation) * offset * 1e3) / 1e3;
            part.size = {0.3, height, width};
            names.insert(scene.obstacles.emplace_back(part).name);
        };
        const double aside = (opening + frame) / 2.0;
        const double below = std::max(centre.y - opening / 2.0, 0.2);
        addPart(Document::tr("window sill"), {0.0, -(opening + below) / 2.0, 0.0}, below,
                opening + 2.0 * frame);
        addPart(Document::tr("window top"), {0.0, aside, 0.0}, frame, opening + 2.0 * frame);
        if (!isFlat) addPart(Document::tr("window left"), {0.0, 0.0, aside}, opening, frame);
        if (!isFlat) addPart(Document::tr("window right"), {0.0, 0.0, -aside}, opening, frame);
        Body* body = shot ? findNamed(scene.bodies, shot->name) : nullptr;
        if (body && body->target.kind == TargetKind::none) {
            body->target = {
                TargetKind::point, centre, {}, {}, std::max(opening / 2.0 - body->radius, 0.1)};
            body->outcome = OutcomeKind::impact;  // it is to fly through, and not to end there
        }
        return names;
    });
}

void addLevel(Document& document, const std::string& file, std::shared_ptr<const Mesh> mesh) {
    document.editAndSelect(Document::tr("Add Level"), [&](Scene& scene) {
        const QString name = QFileInfo(QString::fromStdString(file)).completeBaseName();
        auto level = newObject<Obstacle>(scene, name.isEmpty() ? Document::tr("level") : name);
        level.shape = Shape::mesh;
        level.file = file;
        level.mesh = std::move(mesh);
        return Names{scene.obstacles.emplace_back(level).name};
    });
}

void addMissile(Document& document) {
    document.editAndSelect(Document::tr("Add Missile"), [&](Scene& scene) {
        std::vector<const Object*> targets;
        targets.reserve(scene.aircraft.size() + scene.bodies.size());
        for (const Aircraft& aircraft : scene.aircraft) targets.push_back(&aircraft);
        for (const Body& body : scene.bodies) targets.push_back(&body);
        const auto target = std::ranges::max_element(
            targets, {}, [&](const Object* object) { return document.isSelected(*object); });
        Missile missile;
        missile.name = freeName(namesIn(scene), Document::tr("missile").toStdString());
        missile.position = {300.0, 5.0, 0.0};
        missile.velocity = {-60.0, 80.0, 0.0};
        if (target != targets.end()) missile.target = (*target)->name;
        return Names{scene.missiles.emplace_back(missile).name};
    });
}

MoverKind kindInFocus(const Document& document) {
    const auto merit = [&](MoverKind kind) {
        const std::vector<const Object*> movers = moversOf(document.scene(), kind);
        return std::pair(
            std::ranges::any_of(movers,
                                [&](const Object* mover) { return document.isSelected(*mover); }),
            !movers.empty());
    };
    return std::ranges::max({MoverKind::body, MoverKind::aircraft, MoverKind::missile}, {}, merit);
}

Names selectedObjects(const Document& document) {
    Names names;
    forEachObject(document.scene(), [&](const Object& object) {
        if (document.isSelected(object)) names.insert(object.name);
    });
    return names;
}

Names selectedMovers(const Document& document) {
    Names names;
    forEachMover(document.scene(), [&](const Object& mover) {
        if (document.isSelected(mover)) names.insert(mover.name);
    });
    return names;
}

const Aircraft* selectedAircraft(const Document& document) {
    return document.selection().size() == 1
               ? findNamed(document.scene().aircraft, *document.selection().begin())
               : nullptr;
}

void addWaypoint(Document& document, std::optional<glm::dvec3> place) {
    if (!selectedAircraft(document)) return;
    document.edit(Document::tr("Add Waypoint"), [&](Scene& scene) {
        Aircraft& aircraft = *findNamed(scene.aircraft, *document.selection().begin());
        Pilot& pilot = aircraft.pilot;
        pilot.waypoints.insert(
            pilot.waypoints.begin() + static_cast<std::ptrdiff_t>(
                                          place ? placeInRoute(aircraft, *place) : routeEnd(pilot)),
            place.value_or(aheadOnRoute(aircraft)));
        if (!followsWaypoints(pilot)) pilot.kind = PilotKind::navigator;
    });
}

void removeWaypoint(Document& document, const std::string& aircraft, std::size_t index) {
    document.edit(Document::tr("Remove Waypoint"), [&](Scene& scene) {
        std::vector<glm::dvec3>& waypoints = findNamed(scene.aircraft, aircraft)->pilot.waypoints;
        waypoints.erase(waypoints.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

void removeLastWaypoint(Document& document) {
    const Aircraft* aircraft = selectedAircraft(document);
    if (!aircraft || aircraft->pilot.waypoints.empty()) return;
    removeWaypoint(document, aircraft->name,
                   std::max<std::size_t>(routeEnd(aircraft->pilot), 1) - 1);
}

double nextWaypointHeight(const Aircraft& aircraft) {
    const std::size_t end = routeEnd(aircraft.pilot);
    return end > 0 ? aircraft.pilot.waypoints[end - 1].y : std::max(aircraft.position.y, 80.0);
}

void duplicateSelection(Document& document) {
    document.editAndSelect(Document::tr("Duplicate"), [&](Scene& scene) {
        Names copies = duplicateObjects(scene, document.selection());
        const auto recolor = [&](Object& object) {
            if (copies.contains(object.name)) object.color = {};  // so that it gets one of its own
        };
        forEachMover(scene, recolor);
        std::ranges::for_each(scene.recordings, recolor);
        return copies;
    });
}

void addVariants(Document& document) {
    document.editAndSelect(Document::tr("New Variant"), [&](Scene& scene) {
        Names variants;
        for (const std::string& name : document.selection()) {
            if (findNamed(scene.bodies, name)) variants.insert(addVariant(scene, name));
        }
        return variants;
    });
}

void deleteSelection(Document& document, const QString& description) {
    document.editAndSelect(description, [&](Scene& scene) {
        removeObjects(scene, withPayload(scene, document.selection()));
        return Names{};
    });
}

bool rename(Document& document, const std::string& from, const std::string& to) {
    if (to != from && findObject(document.scene(), to)) {
        emit document.editRefused(
            Document::tr("Another object is already named “%1”.").arg(QString::fromStdString(to)));
        return false;
    }
    return document.editAndSelect(Document::tr("Rename"), [&](Scene& scene) {
        renameObject(scene, from, to);
        // A command may be finishing this rename, and must find the rest of its selection.
        Names selection = namesIn(scene);
        std::erase_if(selection, [&](const std::string& name) {
            return name != to && !document.selection().contains(name);
        });
        return selection;
    });
}

void toggleHidden(Document& document, const Names& names) {
    if (hasParts(document.scene(), names)) return toggleParts(document, names);
    // Calls `visit` with each track that is named, and the recording that it is in.
    const auto forEachTrack = [&](auto& scene, auto visit) {
        for (auto& recording : scene.recordings) {
            const std::string prefix = trackName(recording.name, "");
            for (auto name = names.lower_bound(prefix);
                 name != names.end() && name->starts_with(prefix); ++name) {
                visit(recording, name->substr(prefix.size()));
            }
        }
    };
    bool hide = false;
    forEachObject(document.scene(), [&](const Object& object) {
        hide |= !object.hidden && names.contains(object.name);
    });
    forEachTrack(document.scene(), [&](const Recording& recording, const std::string& track) {
        hide |= !recording.hiddenTracks.contains(track);
    });
    document.edit(hide ? Document::tr("Hide") : Document::tr("Show"), [&](Scene& scene) {
        forEachObject(scene, [&](Object& object) {
            if (names.contains(object.name)) object.hidden = hide;
        });
        forEachTrack(scene, [&](Recording& recording, const std::string& track) {
            recording.hiddenTracks.erase(track);
            if (hide) recording.hiddenTracks.insert(track);
        });
    });
}

void setEngine(Document& document, Engine engine) {
    document.edit(Document::tr("Change Engine"),
                  [engine](Scene& scene) { scene.world.engine = engine; });
}

void useEngineDefaults(Document& document) {
    document.edit(Document::tr("Use Engine Defaults"),
                  [](Scene& scene) { applyEngineDefaults(scene.world); });
}

}  // namespace arcwright::ui
