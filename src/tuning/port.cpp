#include "tuning/port.h"

#include "physics/profile.h"
#include "physics/speed_cap.h"
#include "physics/volley.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/shots.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/variants.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "track/separation.h"
#include "tuning/figure_evaluator.h"
#include "tuning/free_path.h"
#include "tuning/lone_shot.h"
#include "tuning/numerics.h"
#include "tuning/solver.h"

namespace arcwright {
namespace {

// One body's flight in the scene's world, as a pattern for its flight in another.
class Retuning {
public:
    Retuning(const World& from, const World& to, const Body& body, const Muzzle& muzzle,
             double duration)
        : m_from(from),
          m_to(to),
          m_body(body),
          m_muzzle(muzzle),
          m_pattern(from, firedFrom(muzzle, body), duration) {}

    // The paths are straight between steps, so they are furthest apart on a step of one of them.
    double missOf(const Body& body, double duration) const {
        const FreePath path(m_to, firedFrom(m_muzzle, body), duration);
        double miss = glm::distance(path.at(duration), m_pattern.at(duration));
        for (const double timestep : {m_from.timestep, m_to.timestep}) {
            for (int step = 1; step * timestep < duration; ++step) {
                miss = std::max(
                    miss, glm::distance(path.at(step * timestep), m_pattern.at(step * timestep)));
            }
        }
        return miss;
    }

    // As few parameters change as will do.
    Body retuned(double duration) const {
        Body start = m_body;
        setLaunch(start, launchVelocity(m_from, m_body));
        const double damping =
            dampingFor(m_to, ClosedForm(m_from, m_body).decayRate(), m_body.motion);
        if (isMovedByScript(m_body) || !ignores(profileOf(m_to.engine), "linearDamping"))
            start.linearDamping = asFloat32(damping);
        if (ignores(profileOf(m_from.engine), "constantForce") && m_from.engine != m_to.engine &&
            !isMovedByScript(m_body)) {
            start.constantForce = glm::dvec3(0.0);
            if (m_from.wind != glm::dvec3(0.0)) start.windResponse = 0.0;
        }
        Body best = m_body;
        double least = missOf(best, duration);
        for (const Freedom freedom : {Freedom::launch, Freedom::gravity, Freedom::force}) {
            if (least <= portTolerance / 20.0) break;
            const Body body = fitted(start, freedom, duration);
            const double miss = missOf(body, duration);
            if (miss < 0.8 * least) std::tie(best, least) = std::pair(body, miss);
        }
        return best;
    }

private:
    enum class Freedom { launch, gravity, force };

    Body fitted(Body body, Freedom freedom, double duration) const {
        constexpr int samples = 300;
        std::vector<double*> unknowns;
        const auto addVector = [&](glm::dvec3& vector) {
            for (int axis = 0; axis < (isPlanar(m_to) ? 2 : 3); ++axis)
                unknowns.push_back(&vector[axis]);
        };
        addVector(body.velocity);
        if (freedom != Freedom::launch && body.linearDamping > 0.0)
            unknowns.push_back(&body.linearDamping);
        if (freedom != Freedom::launch) unknowns.push_back(&body.gravityScale);
        if (freedom == Freedom::force) addVector(body.constantForce);

        if (freedom != Freedom::launch && body.air.model != DragModel::none)
            unknowns.push_back(&dragParameterOf(body.air));
        if (freedom != Freedom::launch && hasMotor(body)) unknowns.push_back(&body.motor.thrust);

        SolverProblem problem;
        for (const double* unknown : unknowns) {
            const bool isDrag = unknown == &dragParameterOf(body.air);
            problem.unknowns.push_back({*unknown, isDrag ? *unknown : 1.0 + std::abs(*unknown)});
            if (isDrag || unknown == &body.linearDamping)
                problem.unknowns.back().low = isDrag ? *unknown / 10.0 : 0.0;
        }
        const Numbers start = valuesOf(problem.unknowns);
        const auto errorsWith = [&](const Numbers& tried) {
            Numbers errors;
            for (std::size_t index = 0; index < tried.size(); ++index) {
                *unknowns[index] =
                    tried[index] == start[index] ? start[index] : asFloat32(tried[index]);
                // A slight pull back, since a force along gravity and the gravity scale do the
                // same.
                errors.push_back(1e-3 * (tried[index] - start[index]));
            }
            const FreePath path(m_to, firedFrom(m_muzzle, body), duration);
            for (int sample = 1; sample <= samples; ++sample) {
                const double time = duration * sample / samples;
                const glm::dvec3 error = path.at(time) - m_pattern.at(time);
                errors.insert(errors.end(), {error.x, error.y, error.z});
            }
            return errors;
        };
        problem.residualsOf = errorsWith;
        errorsWith(minimise(problem, start).values);
        return body;
    }

    const World& m_from;
    const World& m_to;
    const Body& m_body;
    Muzzle m_muzzle;
    FreePath m_pattern;
};

double timeInFreeFlight(const Scene& scene, const Body& body) {
    const double duration = scene.world.duration;
    const Float3 velocity = ballOf(scene.world, body).velocity;
    Arrival arrival;
    fireOneByOne(volleyOf(scene, body, duration), {&velocity, 1}, {&arrival, 1});
    return arrival.time > 0.0F ? std::min<double>(arrival.time, duration) : duration;
}

Muzzle portedMuzzleOf(const Scene& scene, const Body& body) {
    return firstMuzzleOf(scene, body).value_or(Muzzle{});
}

// In free flight, up to the original's first impact.
double missBetween(const Scene& scene, const Body& original, const World& other,
                   const Body& ported) {
    const Muzzle muzzle = portedMuzzleOf(scene, original);
    const double flight = timeInFreeFlight(scene, firedFrom(muzzle, original));
    return Retuning(scene.world, other, original, muzzle, flight).missOf(ported, flight);
}

std::string labelOf(const World& world) { return tr(profileOf(world.engine).label); }

std::string whyFlightsDiffer(const World& from, const World& to, const Body& body,
                             double duration) {
    const FreePath path(from, body, duration);
    const double fastest =
        std::max(glm::length(launchVelocity(from, body)), path.topSpeed(duration));
    for (const World* world : {&to, &from}) {
        if (const auto cap = speedCapOf(*world); cap && fastest > 0.999 * *cap) {
            const std::string limit = quantityText(*cap, "m/s");
            return world == &to ? tr("%1 at this timestep caps speed at %2, and it reaches %3",
                                     labelOf(to), limit, quantityText(fastest, "m/s"))
                                : tr("%1 at this timestep caps speed at %2, which shapes the "
                                     "original flight",
                                     labelOf(from), limit);
        }
    }
    if (isPlanar(to) && !isPlanar(from) && (path.at(duration).z != 0.0 || path.at(0.0).z != 0.0)) {
        return tr("%1 is 2D, and it doesn't fly in the plane z = 0", labelOf(to));
    }
    if (ignores(profileOf(to.engine), "linearDamping") &&
        (body.linearDamping > 0.0 || projectileOf(from, body).constantForce != Float3{})) {
        return tr("%1 has no damping, wind or constant force", labelOf(to));
    }
    if (!isDynamic(body)) return tr("only one of the two engines damps a kinematic body");
    if (std::max(from.timestep, to.timestep) > 0.04)
        return tr("the longer steps cut the arc's corners");
    return tr("the engines' steps and their rounding differ");
}

// How the two engines treat the same pair of materials.
std::string whyBouncesDiffer(const Scene& from, const Scene& ported, const Body& body,
                             const std::string& other) {
    const World& to = ported.world;
    const Body& now = *findNamed(ported.bodies, body.name);
    const Obstacle* obstacle = findObstacle(from, other);
    if (!obstacle) return tr("small differences grow when bodies meet");
    const SurfaceRules& before = profileOf(from.world.engine).surfaces;
    const SurfaceRules& after = profileOf(to.engine).surfaces;
    std::string why;
    const auto compare = [&](std::string_view sentence, double was, double is,
                             std::string_view unit) {
        if (std::abs(was - is) < 1e-3) return;
        const std::string clause = tr(sentence, quantityText(is, unit), quantityText(was, unit));
        why = why.empty() ? clause : tr("%1, and %2", why, clause);
    };
    compare(translatable("the combined bounciness is %1 instead of %2"),
            before.restitution(body.restitution, obstacle->restitution),
            after.restitution(now.restitution, obstacle->restitution), "");
    compare(translatable("the combined friction is %1 instead of %2"),
            before.friction(body.friction, obstacle->friction),
            after.friction(now.friction, obstacle->friction), "");
    if (!to.bounceThreshold && std::max(body.restitution, obstacle->restitution) > 0.0) {
        compare(translatable("the slowest impact that bounces is %1 instead of %2"),
                before.bounceThreshold, after.bounceThreshold, "m/s");
    }
    return why.empty() ? tr("a bounce falls on another moment, or is solved in another way") : why;
}

// The value that combines with `other` to give `wanted`, or comes nearest. Every rule rises with
// it.
template <typename Combine>
double combiningTo(double wanted, const Combine& combine, double own, double other) {
    const auto excess = [&](double value) { return combine(value, other) - wanted; };
    constexpr double most = 10.0;
    if (std::abs(excess(own)) < 1e-6 || excess(0.0) == excess(most)) return own;
    if (excess(0.0) > -1e-6) return 0.0;
    if (excess(most) < 0.0) return excess(own) < excess(most) ? std::max(own, other) : own;
    // Past a cap many values will do, and the least of them is wanted.
    const double least = findRoot([&](double value) { return excess(value) + 1e-12; }, 0.0, most);
    return std::round(least * 1e5) / 1e5;
}

// Of every body, or else of that one.
void matchMaterials(const Scene& scene, Scene& ported, const Body* only = nullptr) {
    const SurfaceRules& before = profileOf(scene.world.engine).surfaces;
    const SurfaceRules& after = profileOf(ported.world.engine).surfaces;
    const std::int64_t steps = stepCount(scene.world);
    const Run run =
        simulate(withoutBursts(scene), {.steps = steps, .every = steps, .keepsChannels = false});
    for (std::size_t index = 0; Body & body : ported.bodies) {
        const std::optional<Landing> landing = measureShot(run.tracks[index++]).landing;
        const Obstacle* surface = landing ? findObstacle(scene, landing->surface) : nullptr;
        if (!surface || body.ending.atFirstHit || isMovedByScript(body) || (only && only != &body))
            continue;
        body.restitution = combiningTo(before.restitution(body.restitution, surface->restitution),
                                       after.restitution, body.restitution, surface->restitution);
        body.friction = combiningTo(before.friction(body.friction, surface->friction),
                                    after.friction, body.friction, surface->friction);
    }
}

// How the whole runs differ, with their bounces.
void noteRuns(const Scene& scene, Port& port, const std::function<bool()>& proceed) {
    const auto movers = static_cast<std::int64_t>(moverCount(scene));
    const std::int64_t mostSamples = std::min<std::int64_t>(200'000, 1'000'000 / (movers + 1));
    const auto optionsFor = [&](const World& world) {
        return RunOptions{.steps = stepCount(world),
                          .every = stepCount(world) / mostSamples + 1,
                          .proceed = [&](std::int64_t /*steps*/) { return proceed(); },
                          .keepsChannels = false};
    };
    const RunOptions before = optionsFor(scene.world);
    const RunOptions after = optionsFor(port.scene.world);
    const Run original = simulate(withoutBursts(scene), before);
    const Run ported = simulate(withoutBursts(port.scene), after);
    std::size_t index = 0;
    forEachMover(scene, [&]<typename Mover>(const Mover& mover) {
        const Track& was = original.tracks[index];
        const Track& is = ported.tracks[index++];
        const double apart = separationOf({&was}, {&is}, portTolerance).greatest.value;
        if (!(apart > portTolerance)) return;
        const std::string name = inQuotes(mover.name);
        const std::string distance = quantityText(apart, "m");
        if constexpr (std::is_same_v<Mover, Body>) {
            const Event* end = firstEvent(was, EventKind::end);
            // One that ends at its first hit has no bounce, and its flight has been judged.
            if (end && !end->other.empty()) return;
            if (const std::optional<Landing> landing = measureShot(was).landing) {
                port.unmatched.push_back(
                    tr("%1 strays up to %2 once it has hit %3: %4", name, distance,
                       inQuotes(landing->surface),
                       whyBouncesDiffer(scene, port.scene, mover, landing->surface)));
            } else if (end && scene.world.timestep != port.scene.world.timestep) {
                port.unmatched.push_back(tr(
                    "%1 strays up to %2: its fuse runs out on a step, and the steps have changed",
                    name, distance));
            }
        } else {
            port.unmatched.push_back(
                tr("%1 strays up to %2: aircraft and missiles are not retuned", name, distance));
        }
    });
}

std::optional<glm::dvec3> stopOf(const Scene& scene, const Body& body,
                                 const std::function<bool()>& proceed) {
    const double fuse =
        body.ending.fuse > 0.0 && !hasLauncher(body) ? body.launchDelay + body.ending.fuse : 1e30;
    const RunOptions options{
        .steps = std::min(fullLengthSteps(scene), firstStepAfter(scene.world, fuse) + 2),
        .proceed = [&](std::int64_t /*steps*/) { return proceed(); },
        .keepsChannels = false,
        .endsAtRest = outcomeKindOf(body) == OutcomeKind::rest};
    return placeOf(followShots(scene, std::array{FollowedShot{&body, {}}}, options).front(),
                   OutcomeKind::end);
}

// Changes how it bounces and rolls and, only if that is not enough, its launch.
void matchStop(const Scene& original, Scene& ported, Body& body, const glm::dvec3& wanted,
               const std::function<bool()>& proceed) {
    const auto missNow = [&] {
        return stopOf(ported, body, proceed).value_or(glm::dvec3(1e6)) - wanted;
    };
    double least = glm::length(missNow());
    if (least <= endTolerance / 2.0) return;
    Body best = body;
    matchMaterials(original, ported, &body);
    const Body start = body;
    const std::array values{&body.restitution, &body.friction,   &body.angularDamping,
                            &body.velocity.x,  &body.velocity.y, &body.velocity.z};
    SolverProblem problem{
        .unknowns = {{body.restitution, 0.3, 0.0, std::max(1.0, body.restitution)},
                     {body.friction, 0.4, 0.0},
                     {std::log1p(body.angularDamping), 0.7, 0.0,
                      std::log1p(std::max(body.angularDamping, 0.9 / ported.world.timestep))}},
        .residualsOf =
            [&](const Numbers& tried) {
                body = start;
                for (std::size_t index = 0; index < tried.size(); ++index) {
                    if (tried[index] == problem.unknowns[index].value) continue;
                    // To brake a roll as another engine's spin limit does can take a hundred times
                    // the damping.
                    *values.at(index) =
                        std::round(1e4 * (index == 2 ? std::expm1(tried[index]) : tried[index])) /
                        1e4;
                }
                const glm::dvec3 miss = missNow();
                return Numbers{miss.x, miss.y, miss.z};
            },
        .isSolved =
            [](const Numbers& /*tried*/, const Numbers& miss) {
                return std::hypot(miss[0], miss[1], miss[2]) <= endTolerance / 10.0;
            },
        .nudges = {0.03, 1e-3},
        .longestStep = 1.0,
        .leastProgress = 0.02,
        .proceed = proceed};
    for (int stage = 0; stage < 2 && least > (stage == 0 ? 0.5 : 0.8) * endTolerance; ++stage) {
        for (int axis = 0; stage == 1 && axis < (isPlanar(ported.world) ? 2 : 3); ++axis)
            problem.unknowns.push_back(
                {start.velocity[axis], 0.1 * glm::length(start.velocity) + 0.1});
        const Solution found = solve(problem, {1500 / stepCostOf(ported.world, body)});
        problem.residualsOf(found.values);
        if (found.error < least) std::tie(best, least) = std::pair(body, found.error);
    }
    body = best;
}

// Where a grenade explodes matters more than how it gets there.
void matchStops(const Scene& scene, Port& port, const std::function<bool()>& proceed) {
    const Scene original = withoutBursts(scene);
    Scene ported = withoutBursts(port.scene);
    const std::vector<std::size_t> order = inOrderOfLinks(launcherIndices(scene));
    std::vector<std::optional<glm::dvec3>> stops(scene.bodies.size());
    for (const std::size_t index : order) {
        const Body& body = original.bodies[index];
        if (outcomeKindOf(body) == OutcomeKind::impact || !moves(body)) continue;
        stops[index] = stopOf(original, body, proceed);
        if (!stops[index] || !isJudgedAfterBounces(body)) continue;
        matchStop(original, ported, ported.bodies[index], *stops[index], proceed);
        port.scene.bodies[index] = ported.bodies[index];
        port.scene.bodies[index].burst = scene.bodies[index].burst;
    }
    for (const std::size_t index : order) {
        if (!stops[index]) continue;
        const Body& body = ported.bodies[index];
        PortedBody& result = *std::ranges::find(port.bodies, body.name, &PortedBody::name);
        result.missAfter = missBetween(scene, scene.bodies[index], ported.world, body);
        const std::optional<glm::dvec3> stop = stopOf(ported, body, proceed);
        result.endMiss =
            stop ? glm::distance(*stop, *stops[index]) : std::numeric_limits<double>::infinity();
        result.isJudgedByEnd = isJudgedAfterBounces(body) || *result.endMiss <= portTolerance;
        if (*result.endMiss <= endTolerance) continue;
        port.unmatched.push_back(stop ? tr("%1 ends %2 from where it did", inQuotes(body.name),
                                           quantityText(*result.endMiss, "m"))
                                      : tr("%1 no longer stops", inQuotes(body.name)));
    }
}

// Only a burst's first shot is retuned, and a launch falls on a step.
void noteLaunchTimes(const Scene& scene, Port& port) {
    const auto timeOf = [](const World& world, double delay) {
        return static_cast<double>(firstStepAfter(world, delay)) * world.timestep;
    };
    for (const Body& body : scene.bodies) {
        double shift = 0.0;
        for (int shot = 1; hasLauncher(body) && shot < body.burst.count; ++shot) {
            const double delay = body.launchDelay + shot * body.burst.interval;
            shift = std::max(
                shift, std::abs(timeOf(port.scene.world, delay) - timeOf(scene.world, delay)));
        }
        if (shift < 1e-6) continue;
        port.unmatched.push_back(
            tr("later shots of %1 leave up to %2 off, and so from other places: a launch falls on "
               "a step",
               inQuotes(body.name), quantityText(1e3 * shift, "ms")));
    }
}

}  // namespace

Scene inEngine(Scene scene, Engine engine, double timestep) {
    for (Aircraft& aircraft : scene.aircraft) {
        for (Input& input : aircraft.inputs) {
            input.step = std::llround(
                std::min(static_cast<double>(input.step) * scene.world.timestep / timestep, 1e7));
        }
    }
    if (isPlanar(scene.world)) scene.world.dimensions = Dimensions::two;
    if (std::exchange(scene.world.engine, engine) != engine) forgetSolverSettings(scene.world);
    scene.world.timestep = timestep;
    return scene;
}

double missIn(const World& other, const Scene& scene, const Body& body) {
    return moves(body) ? missBetween(scene, body, other, body) : 0.0;
}

bool Port::flightsMatch() const {
    return std::ranges::all_of(bodies, [](const PortedBody& body) {
        return body.isJudgedByEnd || body.missAfter <= portTolerance;
    });
}

bool Port::endsMatch() const {
    return std::ranges::all_of(
        bodies, [](const PortedBody& body) { return body.endMiss.value_or(0.0) <= endTolerance; });
}

Port portScene(const Scene& scene, Engine engine, double timestep, bool withMaterials,
               const std::function<bool()>& proceed) {
    const std::shared_ptr<const CollisionWorld> level = levelOf(scene);  // for every run
    Port port{inEngine(scene, engine, timestep), {}, {}};
    const World& world = port.scene.world;
    const double duration = scene.world.duration;
    for (Body& body : port.scene.bodies) {
        if (!proceed()) return port;
        if (!moves(body)) continue;
        const Body original = body;
        const Muzzle muzzle = portedMuzzleOf(scene, original);
        const double flight = timeInFreeFlight(scene, firedFrom(muzzle, body));

        // A fit to the whole duration also serves the flights after a bounce.
        const Retuning retuning(scene.world, world, original, muzzle, duration);
        body = retuning.retuned(duration);
        if (retuning.missOf(body, flight) > portTolerance / 2.0) body = retuning.retuned(flight);
        const double miss = retuning.missOf(body, flight);
        port.bodies.push_back({body.name, retuning.missOf(original, flight), miss});
        if (miss <= portTolerance) {
            for (const auto& [engineWorld, design] :
                 {std::pair(&scene.world, &original), {&world, &body}}) {
                if (auto warning = speedCapWarning(*engineWorld, *design))
                    port.unmatched.push_back(std::move(*warning));
            }
            continue;
        }
        if (!std::isfinite(miss)) {
            port.unmatched.push_back(tr("%1 overflows float32", inQuotes(body.name)));
            continue;
        }
        port.unmatched.push_back(
            tr("%1 strays %2 in free flight: %3", inQuotes(body.name), quantityText(miss, "m"),
               whyFlightsDiffer(scene.world, world, firedFrom(muzzle, original), flight)));
    }
    if (withMaterials) matchMaterials(scene, port.scene);
    matchStops(scene, port, proceed);
    updateVariants({}, port.scene);  // each has been retuned on its own
    noteLaunchTimes(scene, port);
    noteRuns(scene, port, proceed);
    return port;
}

}  // namespace arcwright
