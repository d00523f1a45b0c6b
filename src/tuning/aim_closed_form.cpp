// For any time of arrival the closed form gives the launch, so each request comes down to finding
// the time that meets it.
#include "scene/axis_locks.h"
#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/world.h"
#include "tuning/aim_task.h"
#include "tuning/free_path.h"
#include "tuning/numerics.h"

namespace arcwright {
namespace {

// A curve over the times at which the shot may arrive.
struct Survey {
    Numbers roots;  // in order
    double least = std::numeric_limits<double>::infinity();
    double greatest = -least;
};

// Two roots may lie between two samples, so each turning point becomes a sample too.
Survey survey(const Curve& curve, TimeSpan span, double tolerance) {
    constexpr int samples = 400;
    std::vector<std::pair<double, double>> points;
    for (int index = 0; index <= samples; ++index) {
        const double time =
            span.from + (span.to - span.from) * std::pow(1.0 * index / samples, 3.0);
        points.emplace_back(time, curve(time));
    }
    for (std::size_t index = 1; index < samples; ++index) {
        const double rise = points[index].second - points[index - 1].second;
        if (rise * (points[index + 1].second - points[index].second) >= 0.0) continue;
        const double turn =
            findMinimum([&](double time) { return rise < 0.0 ? curve(time) : -curve(time); },
                        points[index - 1].first, points[index + 1].first);
        points.emplace_back(turn, curve(turn));
    }
    std::ranges::sort(points);

    Survey result;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const auto [time, value] = points[index];
        result.least = std::min(result.least, value);
        result.greatest = std::max(result.greatest, value);
        if (index > 0 && value * points[index - 1].second < 0.0) {
            const double root = findRoot(curve, points[index - 1].first, time);
            if (std::abs(curve(root)) <= 100.0 * tolerance)
                result.roots.push_back(root);  // not a jump
        } else if (std::abs(value) <= tolerance) {
            result.roots.push_back(time);
        }
    }
    return result;
}

class ClosedFormAim {
public:
    explicit ClosedFormAim(const AimTask& task)
        : m_task(task),
          m_world(task.world),
          m_body(task.body),
          m_form(m_world, m_body),
          m_lockedAxes(axisLocksOf(m_world, m_body).motion),
          m_request(task.request),
          m_span(task.span()) {}

    AimGuesses guess() {
        if (!(m_form.reachAt(longestFlight) > 0.0)) {
            return {.problem =
                        tr("the damping takes all of the launch in the first step; lower it")};
        }
        if (!(glm::length(m_form.positionAt(longestFlight, {})) < 1e18))
            return {.problem = tr("its flight overflows float32")};
        const std::optional<double> time = timeOfArrival();
        if (auto why = whyLocksForbid(time.value_or(m_span.from)))
            return {.problem = std::move(*why)};
        if (!time) return {.problem = m_problem};
        return {{{launchFor(*time), m_body.gravityScale, *time}}};
    }

private:
    glm::dvec3 targetAt(double time) const { return m_task.targetAt(time); }
    glm::dvec3 launchFor(double time) const {
        return withoutLocked(m_lockedAxes,
                             m_form.velocityTo(targetAt(time), time) - m_task.inherited);
    }
    double peakOf(const glm::dvec3& velocity) const {
        return m_form.positionAt(m_form.peakTime(velocity), velocity).y;
    }

    std::optional<std::string> whyLocksForbid(double time) const {
        const glm::dvec3 offset = glm::abs(targetAt(time) - m_body.position);
        for (int axis = 0; const std::string_view name : {"x", "y", "z"}) {
            if (m_lockedAxes[axis] && offset[axis] > aimTolerance) {
                return tr("its position is frozen along %1, and the target is %2 off that way",
                          name, quantityText(offset[axis], "m"));
            }
            ++axis;
        }
        return std::nullopt;
    }

    std::optional<double> refuse(std::string problem) {
        m_problem = std::move(problem);
        return std::nullopt;
    }

    std::optional<double> timeOfArrival() {
        switch (m_request.by) {
            case AimBy::speed: return timeBySpeed();
            case AimBy::angle: return timeByAngle();
            case AimBy::apex: return timeByApex();
            case AimBy::nothing: return refuse(tr("needs a speed, an angle, a time or an apex"));
            case AimBy::time:
            case AimBy::apexAndTime: break;
        }
        if (m_request.time > m_span.to || m_request.time < m_span.from) {
            return refuse(tr("needs a time from %1 to %2",
                             quantityText(std::max(0.0, m_task.target.life.from), "s"),
                             quantityText(m_span.to, "s")));
        }
        return m_request.by == AimBy::time || solveGravityScale() ? std::optional(m_request.time)
                                                                  : std::nullopt;
    }

    std::optional<double> timeBySpeed() {
        const double speed = m_request.speed;
        const Curve excess = [&](double time) { return glm::length(launchFor(time)) - speed; };
        const Survey found = survey(excess, m_span, 1e-7 * speed);
        if (found.roots.empty()) {
            const bool isTooSlow = found.least > 0.0;
            const double needed = isTooSlow ? roundedUp(speed + found.least, "m/s")
                                            : -roundedUp(-speed - found.greatest, "m/s");
            const std::string speedText = quantityText(needed, "m/s");
            if (const auto why = m_task.whyItCannotReach(needed); why && isTooSlow)
                return refuse(tr("needs at least %1, but %2", speedText, *why));
            const std::string gap = quantityText(std::abs(needed - speed), "m/s");
            return refuse(isTooSlow ? tr("needs at least %1, which is %2 more", speedText, gap)
                                    : tr("needs at most %1, which is %2 less", speedText, gap));
        }
        if (m_request.arc == Arc::low) return found.roots.front();
        if (m_form.isPulled() && excess(m_span.to) < 0.0) {
            return refuse(tr("the high arc would take longer than %1; it needs at most %2",
                             quantityText(m_span.to, "s"),
                             quantityText(-roundedUp(-speed - excess(m_span.to), "m/s"), "m/s")));
        }
        return found.roots.back();
    }

    std::optional<double> timeByAngle() {
        const double angle = m_request.angle;
        Survey found = survey([&](double time) { return aimOf(launchFor(time)).elevation - angle; },
                              m_span, 1e-6);
        // Straight at the target, with all the speed there is, is the limit and not a shot.
        std::erase_if(found.roots, [&](double time) {
            return time < m_span.from + 1e-3 && glm::length(launchFor(time)) > 1e4;
        });
        if (found.roots.size() > 100) {
            // Every time will do, as on a straight line, so the body keeps its speed.
            const double speed = glm::length(launchVelocity(m_world, m_body));
            return std::ranges::min(found.roots, {}, [&](double time) {
                return std::abs(glm::length(launchFor(time)) - speed);
            });
        }
        if (!found.roots.empty()) return found.roots.front();
        if (found.least > -1e-3) {
            const double needed = std::min(90.0, roundedUp(angle + found.least + 1e-3, "°"));
            return refuse(tr("needs an angle of at least %1, which is %2 more",
                             quantityText(needed, "°"), quantityText(needed - angle, "°")));
        }
        const double needed = -roundedUp(-angle - found.greatest, "°");
        return refuse(tr("needs an angle of at most %1, which is %2 less",
                         quantityText(needed, "°"), quantityText(angle - needed, "°")));
    }

    std::optional<double> refuseApex(double least) {
        const double needed = roundedUp(least, "m");
        return refuse(tr("needs an apex of at least %1, which is %2 higher",
                         quantityText(needed, "m"), quantityText(needed - m_request.apex, "m")));
    }

    // The apex alone decides the upward speed, and the time is when that comes down to the target.
    std::optional<double> timeByApex() {
        const double start = m_form.positionAt(0.0, {}).y;
        if (m_request.apex < start - 1e-6) return refuseApex(std::max(start, targetAt(0.0).y));
        if (m_form.peakTime({0.0, 1e-3, 0.0}) > longestFlight - 2.0 * m_world.timestep) {
            return refuse(tr("nothing pulls it down, so it has no apex; aim by speed or time"));
        }
        const Curve excess = [&](double upward) {
            return peakOf({0.0, upward, 0.0}) - std::max(m_request.apex, start);
        };
        double high = 1.0;
        while (excess(high) <= 0.0 && high < 1e12) high *= 2.0;
        const glm::dvec3 rise(0.0, findRoot(excess, 0.0, high), 0.0);
        const TimeSpan falling{std::max(m_span.from, m_form.peakTime(rise)), m_span.to};
        if (falling.from < falling.to) {
            const Survey found = survey(
                [&](double time) { return m_form.positionAt(time, rise).y - targetAt(time).y; },
                falling, 1e-6);
            if (!found.roots.empty()) return found.roots.front();
            if (found.greatest < 0.0) return refuseApex(m_request.apex - found.greatest);
        }
        return refuse(tr("from that apex it doesn't come down to the target within %1",
                         quantityText(m_span.to, "s")));
    }

    bool solveGravityScale() {
        const double time = m_request.time;
        const double lowest = std::max(m_form.positionAt(0.0, {}).y, targetAt(time).y);
        if (m_request.apex <= lowest) return refuseApex(lowest + 1e-3).has_value();
        if (m_world.gravity.y == 0.0 || !isDynamic(m_body)) {
            return refuse(tr("no gravity acts on it along y, so its gravity scale can't shape the "
                             "arc"))
                .has_value();
        }
        const double downward = m_world.gravity.y < 0.0 ? 1.0 : -1.0;
        const Curve excess = [&](double scale) {
            m_body.gravityScale = scale * downward;
            m_form = ClosedForm(m_world, m_body);
            const glm::dvec3 velocity = launchFor(time) + m_task.inherited;
            return m_form.positionAt(std::min(time, m_form.peakTime(velocity)), velocity).y -
                   m_request.apex;
        };
        double reach = 1.0;
        while ((excess(reach) < 0.0 || excess(-reach) > 0.0) && reach < 1e9) reach *= 4.0;
        if (reach >= 1e9)
            return refuse(tr("no gravity scale gives that apex in that time")).has_value();
        excess(asFloat32(findRoot(excess, -reach, reach)));
        return true;
    }

    const AimTask& m_task;
    const World& m_world;
    Body m_body;
    ClosedForm m_form;
    glm::bvec3 m_lockedAxes;
    const AimRequest& m_request;
    TimeSpan m_span;
    std::string m_problem;
};

}  // namespace

AimGuesses guessInClosedForm(const AimTask& task) { return ClosedFormAim(task).guess(); }

}  // namespace arcwright
