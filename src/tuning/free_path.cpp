#include "tuning/free_path.h"

#include "flight/homing.h"
#include "physics/profile.h"
#include "scene/objects.h"
#include "scene/validation.h"
#include "scene/world.h"
#include "tuning/numerics.h"

namespace arcwright {
namespace {

World stillAir(World world) {
    world.gravity = world.wind = glm::dvec3(0.0);
    return world;
}

Motion<float> oneStep(const World& world, Body body, float speed) {
    body.launch = {};
    body.air = {};
    body.motor = {};
    body.maxSpeed = 0.0;
    Motion<float> motion{{}, {speed, 0.0F, 0.0F}};
    freeFlightOf(world, body)->launch(motion);
    return motion;
}

// Damping never brings a speed to 0, but leaves it subnormal, where Intel's processors take tens of
// times as long over each step. What is dropped here would not move a body by a nanometre.
void stopWhatHasFaded(Float3& velocity) {
    for (float* speed : {&velocity.x, &velocity.y, &velocity.z}) {
        if (std::abs(*speed) < 1e-15F) *speed = 0.0F;
    }
}

}  // namespace

FreePath::FreePath(const World& world, const Body& body, double duration)
    : m_timestep(world.timestep),
      m_positions(static_cast<std::size_t>(
                      std::fmin(std::fmax(duration / m_timestep, 0.0), limits::steps)) +
                  2) {
    const std::unique_ptr<FreeFlight> flight = freeFlightOf(world, body);
    Motion<float> motion = ballOf(world, body);
    m_positions[0] = motion.position;
    flight->launch(motion);
    m_positions[1] = motion.position;
    constexpr std::size_t stepsInLeg = 256;
    for (std::span rest = std::span(m_positions).subspan(2); !rest.empty();) {
        const std::size_t steps = std::min(rest.size(), stepsInLeg);
        flight->fly(motion, std::ssize(m_positions) - 1 - std::ssize(rest), rest.first(steps));
        stopWhatHasFaded(motion.velocity);
        rest = rest.subspan(steps);
    }
}

glm::dvec3 FreePath::at(double time) const {
    const double steps = time / m_timestep;
    const double whole =
        std::fmin(std::fmax(std::floor(steps), 0.0), static_cast<double>(m_positions.size() - 2));
    const auto index = static_cast<std::size_t>(whole);
    return glm::mix(toDouble(m_positions[index]), toDouble(m_positions[index + 1]), steps - whole);
}

double FreePath::highest() const { return std::ranges::max(m_positions, {}, &Float3::y).y; }

double FreePath::topSpeed(double time) const {
    double longest = 0.0;
    for (int step = 0; step * m_timestep < time; ++step)
        longest =
            std::max(longest, glm::distance(at(step * m_timestep), at((step + 1) * m_timestep)));
    return longest / m_timestep;
}

Approach closestApproach(const World& world, const Body& body,
                         const std::function<glm::dvec3(double time)>& pointAt, TimeSpan span) {
    const double dt = world.timestep;
    const std::unique_ptr<FreeFlight> flight = freeFlightOf(world, body);
    Motion<float> motion = ballOf(world, body);
    Approach closest{std::numeric_limits<double>::infinity(), span.from};
    glm::dvec3 from = toDouble(motion.position);
    // A chord of 20 ms is near enough to the path.
    std::vector<Float3> chord(static_cast<std::size_t>(std::clamp(0.02 / dt, 1.0, 1e4)));
    flight->launch(motion);
    const double burnout = hasMotor(body) ? body.motor.delay + body.motor.burnTime : 0.0;
    double start = 0.0;
    for (std::int64_t taken = 1; start < span.to && taken < limits::steps;
         taken += std::ssize(chord)) {
        const double end = static_cast<double>(taken) * dt;
        const glm::dvec3 to = toDouble(motion.position);
        const glm::dvec3 offset = to - pointAt(end);
        const Pass pass = passOf(from - pointAt(start), offset, 0.0);
        if (end >= span.from && pass.distance < closest.distance)
            closest = {pass.distance, std::lerp(start, end, pass.fraction),
                       glm::mix(from, to, pass.fraction)};
        const bool hasFallenPast =
            offset.y < 0.0 && motion.velocity.y < 0.0F && pass.fraction < 1.0 && end > burnout;
        if (hasFallenPast && end >= span.from && glm::length(offset) > 2.0 * closest.distance)
            break;
        std::tie(from, start) = std::pair(to, end);
        flight->fly(motion, taken, chord);
        stopWhatHasFaded(motion.velocity);
    }
    return closest;
}

ClosedForm::ClosedForm(const World& world, const Body& body)
    : m_timestep(world.timestep), m_start(toDouble(ballOf(world, body).position)) {
    Body coasting = body;
    coasting.constantForce = glm::dvec3(0.0);
    const Motion<float> coasted = oneStep(stillAir(world), coasting, 1.0F);
    m_kept = std::min(1.0F, coasted.velocity.x);
    m_carried = coasted.position.x;
    // Not from rest, where Havok brakes.
    const Motion<float> right = oneStep(world, body, 0.5F);
    const Motion<float> left = oneStep(world, body, -0.5F);
    m_fromForces = (toDouble(right.velocity) + toDouble(left.velocity)) / 2.0;
    m_moved = (toDouble(right.position) + toDouble(left.position)) / 2.0;
}

// 1 + k + k² + ..., with this many terms.
double ClosedForm::keptSum(double steps) const {
    if (m_kept == 1.0 || steps == 0.0) return steps;
    return -std::expm1(steps * std::log(m_kept)) / (1.0 - m_kept);
}

glm::dvec3 ClosedForm::after(double steps, const glm::dvec3& velocity) const {
    const double sum = keptSum(steps);
    const double sumOfSums =
        m_kept == 1.0 ? steps * (steps - 1.0) / 2.0 : (steps - sum) / (1.0 - m_kept);
    return m_start + (velocity * sum + m_fromForces * sumOfSums) * m_carried + m_moved * steps;
}

glm::dvec3 ClosedForm::positionAt(double time, const glm::dvec3& velocity) const {
    const double whole = std::floor(time / m_timestep);
    return glm::mix(after(whole, velocity), after(whole + 1.0, velocity),
                    time / m_timestep - whole);
}

double ClosedForm::reachAt(double time) const {
    const double whole = std::floor(time / m_timestep);
    return m_carried * std::lerp(keptSum(whole), keptSum(whole + 1.0), time / m_timestep - whole);
}

glm::dvec3 ClosedForm::velocityTo(const glm::dvec3& point, double time) const {
    return (point - positionAt(time, glm::dvec3(0.0))) / reachAt(time);
}

double ClosedForm::peakTime(const glm::dvec3& velocity) const {
    const auto last = static_cast<int>(std::min<double>(longestFlight / m_timestep, limits::steps));
    const auto rises = [&](int step) {
        return after(step + 1, velocity).y > after(step, velocity).y;
    };
    int low = 0;
    for (int high = last; low < high;) {
        const int middle = low + (high - low) / 2;
        if (rises(middle)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low * m_timestep;
}

double ClosedForm::decayRate() const { return -std::log(std::max(m_kept, 1e-9)) / m_timestep; }

double dampingFor(const World& world, double decayRate, MotionKind motion) {
    const auto excess = [&](double damping) {
        Body body;
        body.linearDamping = damping;
        body.motion = motion;
        return ClosedForm(world, body).decayRate() - decayRate;
    };
    constexpr double most = 1e12;
    if (!(decayRate > 0.0) || excess(most) <= -decayRate) return 0.0;  // it may have no damping
    double high = decayRate;
    while (excess(high) < 0.0 && high < most) high *= 2.0;
    return excess(high) > 0.0 ? findRoot(excess, 0.0, high) : high;
}

}  // namespace arcwright
