// The parameters that every kind of object has.
#pragma once

#include "scene/parameter.h"

namespace arcwright {

template <typename Owner>
Parameter<Owner> positionParameter(std::string_view group, std::string_view help) {
    return {{.key = "position",
             .group = group,
             .label = "Position",
             .unit = "m",
             .range = {-25, 25},
             .help = help},
            field<Owner, &Object::position>()};
}

template <typename Owner>
Parameter<Owner> colorParameter() {
    return {{.key = "color",
             .group = "Display",
             .label = "Colour",
             .help = "Its colour in the viewport, the outliner and the timeline."},
            field<Owner, &Object::color>()};
}

template <typename Owner>
Parameter<Owner> hiddenParameter() {
    return {{.key = "hidden",
             .group = "Display",
             .label = "Hidden",
             .help = "Takes it out of view. It still takes part in the simulation."},
            field<Owner, &Object::hidden>()};
}

inline std::vector<Option> combineModes(const Option& godotsOwn) {
    return {{"default", "Engine's rule"}, {"average", "Average"}, {"minimum", "Minimum"},
            {"multiply", "Multiply"},     {"maximum", "Maximum"}, godotsOwn};
}

template <typename Owner>
Parameter<Owner> restitutionCombineParameter() {
    return {
        {.key = "restitutionCombine",
         .group = "Contact",
         .label = "Bounce combine",
         .options = combineModes({"absorbent", "Absorbent (Godot)"}),
         .help =
             "How two surfaces' bounciness is combined. If their modes differ, the one "
             "lower in this list wins, as in Unity. Absorbent subtracts its own from the other's."},
        field<Owner, &Owner::restitutionCombine>()};
}

template <typename Owner>
Parameter<Owner> frictionCombineParameter() {
    return {{.key = "frictionCombine",
             .group = "Contact",
             .label = "Friction combine",
             .options = combineModes({"rough", "Rough (Godot)"}),
             .help = "How two surfaces' friction is combined. A rough one's is used, or the "
                     "greater if both are rough."},
            field<Owner, &Owner::frictionCombine>()};
}

template <typename Shot>
bool leavesALauncher(const Shot& shot) {
    return !shot.launcher.object.empty();
}

template <typename Shot>
Parameter<Shot> launcherObjectParameter() {
    return {{.key = "launcher.object",
             .group = "Launcher",
             .label = "Launched from",
             .help = "An aircraft or a body. The position is then an offset from it. The offset "
                     "and the launch turn with an aircraft, whose nose is z."},
            field<Shot, &Shot::launcher, &Launcher::object>()};
}

template <typename Shot>
Parameter<Shot> launchCueParameter() {
    return {{.key = "launcher.on",
             .group = "Launcher",
             .label = "Cue",
             .options = {{"time", "Time 0"},
                         {"apex", "Its apex"},
                         {"contact", "Its first contact"},
                         {"end", "Its end"},
                         {"trigger", "The trigger"}},
             .help = "What the launch delay counts from: time 0, or the launcher's first such "
                     "event. An aircraft's trigger is pulled by its pilot, or by you."},
            field<Shot, &Shot::launcher, &Launcher::on>(),
            leavesALauncher<Shot>};
}

template <typename Shot>
Parameter<Shot> launchDelayParameter(std::string_view group) {
    return {{.key = "launchDelay",
             .group = group,
             .label = "Launch delay",
             .unit = "s",
             .range = {0, 10},
             .limit = Limit::notNegative,
             .help = "It leaves this long after its cue, or after time 0. On a trigger, it can't "
                     "be fired before this time."},
            field<Shot, &Shot::launchDelay>()};
}

template <typename Shot>
Parameter<Shot> inheritVelocityParameter() {
    return {{.key = "launcher.inheritVelocity",
             .group = "Launcher",
             .label = "Inherit velocity",
             .help = "The fraction of the launcher's velocity that is added to its own."},
            field<Shot, &Shot::launcher, &Launcher::inheritVelocity>(),
            leavesALauncher<Shot>};
}

inline std::vector<Option> outcomeOptions() {
    return {{"auto", "Automatic"}, {"impact", "First impact"}, {"end", "End"}, {"rest", "Rest"}};
}

// A body's air, motor, script motion, launcher, burst, charge and damage.
std::vector<Parameter<Body>> weaponParameters();

}  // namespace arcwright
