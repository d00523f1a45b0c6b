#include "document/editing/combat_edits.h"

#include "scene/text.h"

namespace arcwright::ui {
namespace {

Body storeOf(const Aircraft& aircraft, Armament armament) {
    const double pace = aircraft.airframe.cruiseSpeed;
    Body body;
    body.launcher = {aircraft.name, LaunchCue::trigger};
    body.motion = MotionKind::velocityFirst;
    body.ignoresBodies = true;
    body.ending.atFirstHit = true;
    if (armament == Armament::gun) {
        body.position.z = aircraft.radius;
        body.velocity.z = withDigits(300.0 + 2.5 * pace, 2);
        std::tie(body.mass, body.radius, body.spread.angle, body.ending.fuse) =
            std::tuple(0.1, 0.02, 0.4, 1.5);
        body.burst = {150.0, 0.08};
        body.damage.amount = 10.0;
    } else if (armament == Armament::bombs) {
        body.role = WeaponRole::bomb;
        body.position.y = -1.0;
        std::tie(body.mass, body.radius, body.ending.blastRadius) = std::tuple(100.0, 0.3, 15.0);
        body.burst = {4.0, 0.4};
        body.damage.amount = 200.0;
    } else {
        body.role = WeaponRole::flare;
        body.position = {0.0, -1.0, -aircraft.radius};
        body.velocity = {0.0, -12.0, -10.0};
        std::tie(body.mass, body.radius, body.spread.angle, body.ending.fuse) =
            std::tuple(0.3, 0.1, 25.0, 4.0);
        body.linearDamping = 1.2;
        body.burst = {8.0, 0.6};
    }
    return body;
}

// It ends up at about three times the aircraft's speed.
Missile missileFor(const Aircraft& aircraft) {
    const double pace = aircraft.airframe.cruiseSpeed;
    Missile missile;
    missile.position.y = -0.6;
    missile.velocity = {0.0, 0.0, 40.0};
    missile.launcher = {aircraft.name, LaunchCue::trigger};
    missile.lifetime = 10.0;
    missile.damage = 100.0;
    missile.motor = {withDigits(1.4 * pace, 2), 2.0, withDigits(0.056 / pace, 2)};
    missile.seeker = {45.0, withDigits(19.0 * pace, 2)};
    return missile;
}

}  // namespace

void addArmament(Document& document, Armament armament) {
    const QString kind = QStringList{Document::tr("gun"), Document::tr("missile"),
                                     Document::tr("bomb"), Document::tr("flare")}
                             .at(static_cast<int>(armament));
    document.editAndSelect(Document::tr("Add Weapon"), [&](Scene& scene) {
        Names added;
        for (const Aircraft& aircraft : scene.aircraft) {
            if (!document.isSelected(aircraft)) continue;
            const std::string name = freeName(namesIn(scene), kind.toStdString());
            Object& weapon =
                armament == Armament::missile
                    ? static_cast<Object&>(scene.missiles.emplace_back(missileFor(aircraft)))
                    : scene.bodies.emplace_back(storeOf(aircraft, armament));
            added.insert(weapon.name = name);
        }
        return added;
    });
}

std::size_t addBookmark(Document& document, double time) {
    std::size_t index = 0;
    document.edit(QObject::tr("Add Bookmark"), [&](Scene& scene) {
        const auto later = std::ranges::find_if(
            scene.bookmarks, [&](const Bookmark& each) { return each.time > time; });
        index = static_cast<std::size_t>(later - scene.bookmarks.begin());
        scene.bookmarks.insert(later, {withDigits(time, 9)});
    });
    return index;
}

void setInPoint(Document& document, double time) {
    document.edit(Document::tr("Set In Point"), [&](Scene& scene) {
        scene.trim.in = withDigits(time, 9);
        if (scene.trim.out && *scene.trim.out <= *scene.trim.in) scene.trim.out.reset();
    });
}

void setOutPoint(Document& document, double time) {
    document.edit(Document::tr("Set Out Point"), [&](Scene& scene) {
        scene.trim.out = withDigits(time, 9);
        if (scene.trim.in >= scene.trim.out) scene.trim.in.reset();
    });
}

void clearInAndOut(Document& document) {
    document.edit(Document::tr("Clear In and Out Points"),
                  [](Scene& scene) { scene.trim.in = scene.trim.out = std::nullopt; });
}

}  // namespace arcwright::ui
