#include "exchange/godot/godot_readme.h"

#include "exchange/export/file_names.h"

namespace arcwright {
namespace {

// In each, %1 is a path as a string literal, %2 a class, %3 "2D" or "3D", and %4 the forward axis.
const char* const shotSection = R"(
## Fire a shot

```gdscript
const SHOT := preload(%1)

@export var muzzle: Node%3


func fire() -> void:
	var shot: %2 = SHOT.instantiate()
	shot.shooter = ArcwrightGame.body_above(muzzle) # which it passes through
	shot.frees_at_end = true
	get_tree().current_scene.add_child(shot)
	shot.global_transform = muzzle.global_transform
```

It starts where you put it, and leaves along its own %4 at the design's speed. Left where it was
exported, it flies as the editor shows. `ended` has the collider, the point and the normal.

## Bursts, spread and charge

A plain spawn is one shot, at full charge, with no spread. A weapon does the rest, and frees its shots.

```gdscript
var weapon := ArcwrightWeapon.new()
weapon.shot = SHOT
muzzle.add_child(weapon)
weapon.fire() # or fire(seconds_held), with a charge curve
```

What a body or an aircraft launches is mounted on it already.

## Damage

Add a node to the group `arcwright_damageable`, and give it `take_damage(amount: float, source: Node)`.
Hits and blasts then call that.
)";

const char* const missileSection = R"(
## Missiles

Set a missile's `target` to any node. Without one it takes the exported node that its design names,
once, at its launch. After `ended`, `fate` says whether it hit.
)";

const char* const aircraftSection = R"(
## Aircraft

```gdscript
var aircraft: ArcwrightAircraft = preload(%1).instantiate()
add_child(aircraft)
aircraft.crashed.connect(aircraft.queue_free.unbind(3))
aircraft.pilot.kind = ArcwrightPilot.Kind.NAVIGATOR
aircraft.waypoints = [Vector3(0, 200, -1000)]
```

It obeys a new pose or route at any time. With `Kind.NONE` and no `inputs`, set its `throttle`, `turn`,
`pitch`, `strafe` and `roll`, and its triggers `gun`, `missile`, `bomb` and `flare`.
)";

const char* const closingSections = R"(
## Tune it while the game runs

Add this scene to yours, press Link in Arcwright, and run the game. It does nothing without an address.

```gdscript
add_child(preload(%1).instantiate())
```

## Your own look

Make a scene that inherits from an exported one. Arcwright writes the files in this folder again at
each export, so don't edit them. Keep `.arcwright-export.json` in version control.
)";

// The first that is exported. One that the game fires itself comes before one that is launched.
template <typename Shot>
const Shot* exampleAmong(const std::vector<Shot>& shots, const GodotExport& into) {
    const Shot* example = nullptr;
    int best = -1;
    for (const Shot& shot : shots) {
        int merit = shot.launcher.object.empty() ? 1 : 0;
        if constexpr (std::is_same_v<Shot, Body>) merit += isDynamic(shot) ? 2 : 0;
        if (merit > best && into.files.contains(shot.name))
            std::tie(example, best) = std::pair(&shot, merit);
    }
    return example;
}

}  // namespace

std::string godotReadme(const GodotExport& into, const std::string& resourceFolder) {
    const Scene& scene = into.job.scene;
    const auto literal = [&](const std::string& file) {
        return QString::fromStdString(stringLiteral(resourceFolder + file));
    };
    const Body* body = exampleAmong(scene.bodies, into);
    const Missile* missile = exampleAmong(scene.missiles, into);
    const auto aircraft = std::ranges::find_if(
        scene.aircraft, [&](const Aircraft& each) { return into.files.contains(each.name); });

    QString text = "# Exported from Arcwright\n";
    if (body || missile) {
        const QString suffix = QString::fromStdString(into.space.suffix());
        text += QString(shotSection)
                    .arg(literal(into.files.at(body ? body->name : missile->name)),
                         (body ? "ArcwrightProjectile" : "ArcwrightMissile") + suffix, suffix,
                         into.space.is2d ? "+x" : "-z");
    }
    if (missile) text += missileSection;
    if (aircraft != scene.aircraft.end())
        text += QString(aircraftSection).arg(literal(into.files.at(aircraft->name)));
    return (text + QString(closingSections).arg(literal("link.tscn"))).toStdString();
}

}  // namespace arcwright
