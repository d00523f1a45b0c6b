#include "tuning/charge.h"

#include "collision/collision_world.h"
#include "scene/launch.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "tuning/numerics.h"

namespace arcwright {

std::vector<ChargeRow> chargeTable(const Scene& scene, const Body& body, std::size_t rows,
                                   const std::function<bool()>& proceed) {
    const double full = glm::length(launchVelocity(scene.world, body));
    std::vector<ChargeRow> table(rows);
    std::vector<double> speeds(rows);
    for (std::size_t row = 0; row < rows; ++row) {
        table[row].hold =
            body.charge.time * (static_cast<double>(row) / static_cast<double>(rows - 1));
        speeds[row] = full * chargeAfter(body.charge, table[row].hold);
    }
    for (auto row = table.begin();
         RangeRow & flight : rangeTable(scene, body, Varied::speed, speeds, proceed))
        (row++)->flight = std::move(flight);
    return table;
}

Body chargedFor(const World& world, Body body, double hold) {
    setLaunch(body, launchVelocity(world, body) * chargeAfter(body.charge, hold));
    return body;
}

EvenCharge evenChargeCurve(const Scene& scene, const Body& body,
                           const std::function<bool()>& proceed) {
    constexpr int steps = 10;
    const std::shared_ptr<const CollisionWorld> level = levelOf(scene);  // for every shot
    const double full = glm::length(launchVelocity(scene.world, body));
    const Curve rangeAt = [&](double fraction) {
        const double speed = full * fraction;
        const std::optional<Landing> landing =
            rangeTable(scene, body, Varied::speed, {&speed, 1}, proceed).front().landing;
        return landing ? landing->range : std::numeric_limits<double>::quiet_NaN();
    };
    EvenCharge even{{chargeAfter(body.charge, 0.0)}};
    const double shortest = rangeAt(even.curve.front());
    const double longest = rangeAt(1.0);
    if (std::isnan(shortest + longest))
        return {.problem = tr("it hits nothing, so it has no range")};
    if (longest - shortest < 0.01)
        return {.problem = tr("a full charge goes no farther than none")};
    for (int step = 1; step < steps; ++step) {
        const double wanted = std::lerp(shortest, longest, 1.0 * step / steps);
        const double fraction =
            findRoot([&](double at) { return rangeAt(at) - wanted; }, even.curve.front(), 1.0);
        if (!(std::abs(rangeAt(fraction) - wanted) < 0.02 * (longest - shortest)))
            return {.problem = tr("no charge lands at %1; an obstacle is in the way",
                                  quantityText(wanted, "m"))};
        even.curve.push_back(withDigits(fraction, 4));
    }
    even.curve.push_back(1.0);
    return even;
}

}  // namespace arcwright
