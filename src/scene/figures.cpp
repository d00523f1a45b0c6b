#include "scene/figures.h"

#include "scene/object_parameters.h"
#include "scene/objects.h"
#include "scene/text.h"

#include <array>

namespace arcwright {
namespace {

constexpr auto figures = std::to_array<FigureInfo>({
    {Figure::range, "range", "Range", "m", 2,
     "The level distance from the start to the first impact; negative if that is behind it."},
    {Figure::apex, "apex", "Apex", "m", 2, "The greatest height (y) of the body's centre."},
    {Figure::flightTime, "flightTime", "Flight time", "s", 2,
     "From the launch to the first impact."},
    {Figure::impactSpeed, "impactSpeed", "Impact speed", "m/s", 1,
     "The speed at the first impact."},
    {Figure::impactAngle, "impactAngle", "Impact angle", "°", 1,
     "The angle to the surface at the first impact: 0 grazes, and 90 is head-on."},
    {Figure::bounces, "bounces", "Bounces", "", 0, "The impacts that it rebounds from."},
    {Figure::finalDistance, "finalDistance", "Final distance", "m", 2,
     "The level distance from the start to where it comes to rest or ends."},
    {Figure::restTime, "restTime", "Time to rest", "s", 2, "From the launch until it lies still."},
    {Figure::targetDistance, "targetDistance", "Distance to target", "m", 2,
     "How near its centre comes to its target's or, if it is judged after bounces, how far from it "
     "it stops."},
    {Figure::hitsTarget, "hitsTarget", "Hits the target", "", 0,
     "Whether a body comes within its target's hit radius, or a missile hits."},
    {Figure::damage, "damage", "Damage dealt", "", 1,
     "What one shot without spread does to its target."},
    {Figure::radius50, "radius50", "50% radius", "m", 2,
     "Half of the shots land this near their mean."},
    {Figure::radius95, "radius95", "95% radius", "m", 2,
     "19 shots in 20 land this near their mean."},
    {Figure::hitShare, "hitShare", "Hit chance", "%", 1,
     "The shots that land within the target's hit radius or, if it moves or is in the air, pass "
     "within it."},
    {Figure::expectedDamage, "expectedDamage", "Expected damage", "", 1,
     "The mean damage to its target under spread, from all the shots of a burst together."},
    {Figure::takeoffRun, "takeoffRun", "Take-off run", "m", 0,
     "From rest to the take-off speed, at full throttle with the nose level."},
    {Figure::timeToTopSpeed, "timeToTopSpeed", "To top speed", "s", 1,
     "From rest, at full throttle."},
    {Figure::turnRadius, "turnRadius", "Turn radius", "m", 0,
     "In a full turn from the cruise speed."},
    {Figure::halfTurnTime, "halfTurnTime", "180° turn", "s", 1,
     "In a full turn at the cruise speed."},
    {Figure::climbRate, "climbRate", "Climb rate", "m/s", 0,
     "With the stick fully back, at the cruise speed."},
    {Figure::stallSinkRate, "stallSinkRate", "Stall sink", "m/s", 1,
     "How fast it sinks at half the take-off speed."},
    {Figure::landingRoll, "landingRoll", "Landing roll", "m", 0,
     "From the take-off speed to rest, braking fully."},
    {Figure::winShare, "winShare", "Duels won", "%", 1,
     "Of 200 duels with its opponent, from seeded starts."},
    {Figure::timeToKill, "timeToKill", "Time to kill", "s", 1,
     "The median length of the duels that it wins."},
    {Figure::hitTime, "hitTime", "Hits after", "s", 2, "From its launch."},
    {Figure::closestApproach, "closestApproach", "Misses by", "m", 1,
     "Its closest approach to the target's centre."},
    {Figure::distanceFlown, "distanceFlown", "Flies", "m", 0, "The length of its path."},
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
    const FigureInfo& info = infoOf(goal.figure);
    std::string text(info.label);
    text.front() = lowerCase(text.front());
    if (goal.outcome != OutcomeKind::automatic) {
        constexpr std::array moments{"", " at first impact", " at its end", " at rest"};
        text += moments.at(static_cast<std::size_t>(goal.outcome));
    }
    if (!goal.opponent.empty()) text += " against " + goal.opponent;
    if (goal.figure == Figure::hitsTarget) return text;
    if (goal.least && goal.most) {
        text.append(" ").append(shortestText(*goal.least));
        if (goal.least != goal.most) text.append(" to ").append(shortestText(*goal.most));
    } else {
        text.append(goal.least ? " at least " : " at most ")
            .append(shortestText(goal.least.value_or(goal.most.value_or(0.0))));
    }
    return withUnit(text, info.unit);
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
          .help = "For a figure of a duel: another aircraft, in place of the pilot's target."},
         field<Goal, &Goal::opponent>()},
    };
    return parameters;
}

}  // namespace arcwright
