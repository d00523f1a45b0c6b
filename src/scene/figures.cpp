#include "scene/figures.h"

#include "scene/object_parameters.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/units.h"

#include <array>

namespace arcwright {
namespace {

constexpr auto figures = std::to_array<FigureInfo>({
    {Figure::range, "range", translatable("Range"), "m", 2,
     translatable("The horizontal distance from the start to the first impact; negative if that is "
                  "behind it.")},
    {Figure::apex, "apex", translatable("Apex"), "m", 2,
     translatable("The greatest height (y) of the body's centre.")},
    {Figure::flightTime, "flightTime", translatable("Flight time"), "s", 2,
     translatable("From the launch to the first impact.")},
    {Figure::impactSpeed, "impactSpeed", translatable("Impact speed"), "m/s", 1,
     translatable("The speed at the first impact.")},
    {Figure::impactAngle, "impactAngle", translatable("Impact angle"), "°", 1,
     translatable("The angle to the surface at the first impact: 0 grazes, and 90 is head-on.")},
    {Figure::bounces, "bounces", translatable("Bounces"), "", 0,
     translatable("The impacts that it rebounds from.")},
    {Figure::finalDistance, "finalDistance", translatable("Final distance"), "m", 2,
     translatable("The horizontal distance from the start to where it comes to rest or ends.")},
    {Figure::restTime, "restTime", translatable("Time to rest"), "s", 2,
     translatable("From the launch until it lies still.")},
    {Figure::targetDistance, "targetDistance", translatable("Distance to target"), "m", 2,
     translatable("How near its centre comes to its target's or, if it is judged after bounces, "
                  "how far from it it stops.")},
    {Figure::hitsTarget, "hitsTarget", translatable("Hits the target"), "", 0,
     translatable("Whether a body comes within its target's hit radius, or a missile hits.")},
    {Figure::damage, "damage", translatable("Damage dealt"), "", 1,
     translatable("What one shot without spread does to its target.")},
    {Figure::radius50, "radius50", translatable("50% radius"), "m", 2,
     translatable("Half of the shots land this near their mean.")},
    {Figure::radius95, "radius95", translatable("95% radius"), "m", 2,
     translatable("19 shots in 20 land this near their mean.")},
    {Figure::hitShare, "hitShare", translatable("Hit chance"), "%", 1,
     translatable("The shots that land within the target's hit radius or, if it moves or is in the "
                  "air, pass within it.")},
    {Figure::expectedDamage, "expectedDamage", translatable("Expected damage"), "", 1,
     translatable(
         "The mean damage to its target under spread, from all the shots of a burst together.")},
    {Figure::takeoffRun, "takeoffRun", translatable("Take-off run"), "m", 0,
     translatable("From rest to the take-off speed, at full throttle with the nose level.")},
    {Figure::timeToTopSpeed, "timeToTopSpeed", translatable("To top speed"), "s", 1,
     translatable("From rest, at full throttle.")},
    {Figure::turnRadius, "turnRadius", translatable("Turn radius"), "m", 0,
     translatable("In a full turn from the cruise speed.")},
    {Figure::halfTurnTime, "halfTurnTime", translatable("180° turn"), "s", 1,
     translatable("In a full turn at the cruise speed.")},
    {Figure::climbRate, "climbRate", translatable("Climb rate"), "m/s", 0,
     translatable("With the stick fully back, at the cruise speed.")},
    {Figure::stallSinkRate, "stallSinkRate", translatable("Stall sink"), "m/s", 1,
     translatable("How fast it sinks at half the take-off speed.")},
    {Figure::landingRoll, "landingRoll", translatable("Landing roll"), "m", 0,
     translatable("From the take-off speed to rest, braking fully.")},
    {Figure::winShare, "winShare", translatable("Duels won"), "%", 1,
     translatable("Of 200 duels with its opponent, from seeded starts.")},
    {Figure::timeToKill, "timeToKill", translatable("Time to kill"), "s", 1,
     translatable("The median length of the duels that it wins.")},
    {Figure::hitTime, "hitTime", translatable("Hits after"), "s", 2,
     translatable("From its launch.")},
    {Figure::closestApproach, "closestApproach", translatable("Misses by"), "m", 1,
     translatable("Its closest approach to the target's centre.")},
    {Figure::distanceFlown, "distanceFlown", translatable("Flies"), "m", 0,
     translatable("The length of its path.")},
});

std::vector<Figure> figuresBetween(Figure first, Figure last) {
    std::vector<Figure> chosen;
    for (const FigureInfo& info : figures) {
        if (first <= info.figure && info.figure <= last) chosen.push_back(info.figure);
    }
    return chosen;
}

std::vector<Option> figureOptions() {
    std::vector<Option> options;
    options.reserve(figures.size());
    for (const FigureInfo& info : figures) options.push_back({info.id, info.label});
    return options;
}

std::string subjectOf(const Goal& goal) {
    std::string figure = withSmallInitial(tr(infoOf(goal.figure).label));
    switch (goal.outcome) {
        case OutcomeKind::automatic: break;
        case OutcomeKind::impact: return tr("%1 at first impact", figure);
        case OutcomeKind::end: return tr("%1 at its end", figure);
        case OutcomeKind::rest: return tr("%1 at rest", figure);
    }
    return figure;
}

}  // namespace

std::span<const FigureInfo> allFigures() { return figures; }

const FigureInfo& infoOf(Figure figure) { return figures.at(static_cast<std::size_t>(figure)); }

std::vector<Figure> figuresOf(MoverKind kind) {
    if (kind == MoverKind::body) return figuresBetween(Figure::range, Figure::expectedDamage);
    if (kind == MoverKind::aircraft) return figuresBetween(Figure::takeoffRun, Figure::timeToKill);
    return {Figure::hitsTarget, Figure::hitTime, Figure::closestApproach, Figure::distanceFlown};
}

std::vector<Figure> figuresOf(const Scene& scene, std::string_view object) {
    const std::optional<MoverKind> kind = kindOf(scene, object);
    return kind ? figuresOf(*kind) : std::vector<Figure>();
}

std::string conditionOf(const Goal& goal) {
    std::string subject = subjectOf(goal);
    if (!goal.opponent.empty()) subject = tr("%1 against %2", subject, goal.opponent);
    if (goal.figure == Figure::hitsTarget) return subject;
    const Unit unit = shownUnit(infoOf(goal.figure).unit);
    const auto textOf = [&](double bound) {
        return shortestText(unit.size == 1.0 ? bound : withDigits(bound / unit.size, 5));
    };
    const std::string last =
        withUnit(textOf(goal.most.value_or(goal.least.value_or(0.0))), unit.symbol);
    if (!goal.least) return tr("%1 at most %2", subject, last);
    if (!goal.most) return tr("%1 at least %2", subject, last);
    if (goal.least == goal.most) return subject + ' ' + last;
    return tr("%1 %2 to %3", subject, textOf(*goal.least), last);
}

template <>
std::span<const Parameter<Goal>> parametersOf() {
    static const std::vector<Parameter<Goal>> parameters{
        {{.key = "object",
          .label = "Object",
          .alwaysWritten = true,
          .help = "The name of a body, an aircraft or a missile."},
         field<Goal, &Goal::object>()},
        {{.key = "figure",
          .label = "Result",
          .options = figureOptions(),
          .alwaysWritten = true,
          .help = "Which of its results the goal is about."},
         field<Goal, &Goal::figure>()},
        {{.key = "min", .label = "At least", .help = "The least value that meets the goal."},
         field<Goal, &Goal::least>()},
        {{.key = "max", .label = "At most", .help = "The greatest value that meets the goal."},
         field<Goal, &Goal::most>()},
        {{.key = "outcome",
          .label = "Outcome",
          .options = outcomeOptions(),
          .help = "For a body, in place of its own. Range and flight time are then measured to "
                  "that moment too."},
         field<Goal, &Goal::outcome>()},
        {{.key = "opponent",
          .label = "Opponent",
          .help = "For a duel's result: another aircraft, in place of the pilot's target."},
         field<Goal, &Goal::opponent>()},
    };
    return parameters;
}

}  // namespace arcwright
