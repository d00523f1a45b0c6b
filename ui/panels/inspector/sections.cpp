#include "panels/inspector/sections.h"

#include "document/editing/combat_edits.h"
#include "document/editing/edits.h"
#include "panels/inspector/property.h"
#include "scene/translation.h"
#include "widgets/display_text.h"

#include <QMenu>

namespace arcwright::ui {
namespace {

template <typename Mover>
struct Section {
    std::string_view group;
    std::string_view help;
    void (*start)(Mover& mover);  // values with which it shows at once what it does
};

constexpr auto bodySections = std::to_array<Section<Body>>({
    {"Air", translatable("Drag by the square of speed, and lift from spin"),
     [](Body& body) { body.air.model = DragModel::constant; }},
    {"Motor", translatable("Thrust for a while, like a rocket's"),
     [](Body& body) {
         body.motor = {20.0 * body.mass, 0.0, 0.5};
     }},
    {"Script motion", translatable("Moved by the game's script, or held to its speed cap"),
     [](Body& body) { body.motion = MotionKind::velocityFirst; }},
    {"Launcher", translatable("Leaves later, or from an aircraft or another body"),
     [](Body& body) { body.launchDelay = 0.5; }},
    {"Burst", translatable("Several shots, one after another or all at once"),
     [](Body& body) {
         body.burst = {3.0, 0.1};
         if (body.spread == Spread{}) body.spread.angle = 2.0;
     }},
    {"Charge", translatable("Leaves faster, the longer the button is held"),
     [](Body& body) { body.charge.time = 1.0; }},
    {"Damage", translatable("What a hit or a blast does to the target"),
     [](Body& body) { body.damage.amount = 100.0; }},
});

constexpr auto aircraftSections = std::to_array<Section<Aircraft>>({
    {"Energy", translatable("Climbs and turns cost speed, and it turns best at a corner speed"),
     [](Aircraft& aircraft) {
         Airframe& airframe = aircraft.airframe;
         airframe.energy = {1.0, std::round(airframe.acceleration / 2.0),
                            std::round(1.3 * airframe.cruiseSpeed)};
     }},
    {"Roll and brake", translatable("It banks before it turns, and brakes apart from its thrust"),
     [](Aircraft& aircraft) {
         aircraft.airframe.rollRate = std::max(4.0 * aircraft.airframe.turnRate, 10.0);
     }},
});

constexpr auto missileSections = std::to_array<Section<Missile>>({
    {"Motor", translatable("It speeds up while it burns, and then drag slows it"),
     [](Missile& missile) {
         missile.motor = {100.0, 2.0, 0.0007};
     }},
    {"Seeker", translatable("It can lose its lock, or follow a flare"),
     [](Missile& missile) { missile.seeker.cone = 60.0; }},
    {"Launcher", translatable("It leaves from an aircraft"),
     [](Missile& missile) { missile.launcher.on = LaunchCue::trigger; }},
});

// One that is given a launcher goes on the first aircraft that it doesn't chase.
void hangOnAircraft(const Scene& scene, Missile& missile) {
    const auto carrier = std::ranges::find_if(
        scene.aircraft, [&](const Aircraft& each) { return each.name != missile.target; });
    if (carrier == scene.aircraft.end()) return;
    missile.launcher.object = carrier->name;
    missile.position = {0.0, -0.6, 0.0};
    missile.velocity = {0.0, 0.0, glm::length(missile.velocity)};
}

template <typename Mover>
bool lacksSection(const Mover& mover, std::string_view group) {
    if constexpr (std::is_same_v<Mover, Body>) {
        if (!isDynamic(mover)) return false;
    }
    return std::ranges::none_of(parametersOf<Mover>(), [&](const Parameter<Mover>& parameter) {
        return parameter.info.group == group && parameter.get(mover) != parameter.defaultValue();
    });
}

template <typename Mover>
void addActionFor(const Section<Mover>& section, QMenu& menu, Document& document) {
    bool isLacking = false;
    forEachSelected<Mover>(document.scene(), document, [&](const Mover& mover) {
        isLacking |= lacksSection(mover, section.group);
    });
    const auto add = [&document, &section](Scene& scene) {
        forEachSelected<Mover>(scene, document, [&](Mover& mover) {
            if (!lacksSection(mover, section.group)) return;
            section.start(mover);
            if constexpr (std::is_same_v<Mover, Missile>) {
                if (section.group == "Launcher") hangOnAircraft(scene, mover);
            }
        });
    };
    QAction* action =
        menu.addAction(translated(section.group), &document, [&document, &section, add] {
            document.edit(Document::tr("Add %1").arg(translated(section.group)), add);
        });
    action->setToolTip(translated(section.help));
    action->setEnabled(isLacking);
}

void addArmamentActions(QMenu& menu, Document& document) {
    menu.addSeparator();
    for (const auto& [armament, label] : {std::pair(Armament::gun, Document::tr("Gun")),
                                          {Armament::missile, Document::tr("Missile")},
                                          {Armament::bombs, Document::tr("Bombs")},
                                          {Armament::flares, Document::tr("Flares")}}) {
        menu.addAction(label, &document,
                       [&document, kind = armament] { addArmament(document, kind); })
            ->setToolTip(Document::tr("A new object, which hangs on this aircraft's trigger"));
    }
}

}  // namespace

bool isOptionalSection(std::string_view group) {
    const auto isAmong = [&](const auto& sections) {
        return std::ranges::any_of(sections, [&](const auto& each) { return each.group == group; });
    };
    return group == "Variant" || isAmong(bodySections) || isAmong(aircraftSections) ||
           isAmong(missileSections);
}

void addSectionActions(QMenu& menu, Document& document) {
    menu.setToolTipsVisible(true);
    const auto addAll = [&](const auto& sections) {
        for (const auto& section : sections) addActionFor(section, menu, document);
    };
    const MoverKind kind = kindInFocus(document);
    if (kind == MoverKind::body) addAll(bodySections);
    if (kind == MoverKind::missile) addAll(missileSections);
    if (kind != MoverKind::aircraft) return;
    addAll(aircraftSections);
    addArmamentActions(menu, document);
}

void removeSection(Document& document, std::string_view group) {
    document.edit(Document::tr("Remove %1").arg(translated(group)), [&](Scene& scene) {
        forEachMover(scene, [&]<typename Mover>(Mover& mover) {
            if (!document.isSelected(mover)) return;
            for (const Parameter<Mover>& parameter : parametersOf<Mover>()) {
                if (parameter.info.group == group) parameter.set(mover, parameter.defaultValue());
            }
            if constexpr (std::is_same_v<Mover, Body>) {
                if (group == "Charge") mover.charge = {};
            }
        });
    });
}

}  // namespace arcwright::ui
