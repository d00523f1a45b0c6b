// Makes steppers out of an engine's rule. Each engine's profile includes this.
#pragma once

#include "physics/ball_stepper.h"
#include "physics/profile.h"
#include "physics/simd_step.h"

namespace arcwright {

// An engine's step, with its constants worked out for one projectile. `gainFrom`, `launch` and
// `fly` are templates over the number type. The gain is what a step's forces add, and `fromForces`
// holds the present one. `collide` is the same step among obstacles: where none pushes, it gives
// the same bits as `fly`. A rule may also `coast`, if it has a quicker `fly` for a gain of zero.
template <typename Rule>
concept StepRule = requires(const Rule rule, Ball ball, NearbyObstacles& nearby) {
    Rule(Projectile{});
    ball.velocity = rule.launch(ball.velocity);
    ball.spin = rule.turn(ball.spin);
    rule.fly(static_cast<Motion<float>&>(ball), rule.gainFrom(rule.fromForces));
    rule.collide(ball, nearby);
};

// A rule that keeps nothing of a contact from step to step may also roll. `roll` is `collide` with
// only this contact, for a ball that `touches` the obstacle and stays out of `sweepReachOf` it.
template <typename Rule>
concept RollingRule = requires(const Rule rule, Ball ball, Contact contact, double threshold) {
    rule.touches(contact);
    rule.sweepReachOf(*contact.fixture);
    rule.roll(ball, contact, threshold);
};

template <StepRule Rule>
class RuleStepper final : public BallStepper {
public:
    RuleStepper(const Projectile& body, const Ball& ball, NearbyObstacles nearby)
        : m_firstRule(body),
          m_laterRule(afterLaunch(body)),
          m_ball(ball),
          m_nearby(std::move(nearby)) {
        m_ball.velocity = m_firstRule.launch(m_ball.velocity);
    }

    void step() override {
        Motion<float> motion;
        if (m_freeRegion.isEmpty() || flyFreely({&motion, 1}) == 0) stepAmongObstacles();
    }

    void advance(std::span<Motion<float>> path) override {
        for (std::size_t taken = 0; taken < path.size();) {
            if (!m_freeRegion.isEmpty()) taken += flyFreely(path.subspan(taken));
            if (taken == path.size()) return;
            [[maybe_unused]] const bool wasTouching = m_ball.touching;
            stepAmongObstacles();
            path[taken++] = m_ball;
            if constexpr (RollingRule<Rule>) {
                // One touch alone is more often a bounce.
                if (wasTouching && m_ball.touching) taken += roll(path.subspan(taken));
            }
        }
    }

    std::span<const std::uint32_t> pushedBy() const override { return m_nearby.pushedBy(); }
    const Ball& ball() const override { return m_ball; }

    Ball freeFlight() const override {
        Motion<float> motion = m_ball;
        nextRule().fly(motion, nextRule().fromForces);
        return {motion, nextRule().turn(m_ball.spin)};
    }

    bool isFreeUpTo(const Float3& position) const override {
        return m_freeRegion.contains(m_ball.position) && m_freeRegion.contains(position);
    }

    void push(const Float3& velocity, const Float3& force) override {
        Rule& rule = m_isLaunched ? m_laterRule : m_firstRule;
        rule.fromForces = rule.gainFrom(force);
        m_ball.velocity = velocity;
    }

    void skipTo(const Ball& ball) override {
        m_ball = ball;
        m_isLaunched = true;
        m_freeRegion = {};
        m_nearby.forgetContacts();
    }

private:
    const Rule& nextRule() const { return m_isLaunched ? m_laterRule : m_firstRule; }

    void stepAmongObstacles() {
        if (!m_nearby.hasWholeLevel()) {
            // A bounce may send it back faster than it came, and a push out adds to that.
            const float travelSquared = lengthSquared(freeFlight().position - m_ball.position);
            m_nearby.gather(m_ball.position, 4.0F * std::sqrt(travelSquared) + 0.25F);
        }
        m_ball.isFarFromObstacles = false;
        nextRule().collide(m_ball, m_nearby);
        m_isLaunched = true;
        m_ball.touching = m_nearby.endStep();
        m_freeRegion = m_ball.touching || m_ball.stopped ? FreeRegion{} : m_nearby.freeRegion();
    }

    // Most steps are taken here, in registers and without a look at any obstacle.
    std::size_t flyFreely(std::span<Motion<float>> path) {
        if (!m_freeRegion.contains(m_ball.position)) return 0;
        const FreeRegion region = m_freeRegion;
        const Rule rule = m_laterRule;
        Motion<float> motion = m_ball;
        std::size_t taken = 0;
        for (; taken < path.size(); ++taken) {
            rule.fly(motion, rule.fromForces);
            if (!region.contains(motion.position)) break;
            path[taken] = motion;
        }
        if (taken == 0) return 0;
        static_cast<Motion<float>&>(m_ball) = path[taken - 1];
        m_ball.isFarFromObstacles = true;
        if (glm::dvec3 spin = m_ball.spin; rule.turn(spin) != spin) {
            for (std::size_t left = taken; left > 0; --left) spin = rule.turn(spin);
            m_ball.spin = spin;
        }
        return taken;
    }

    // Each part of a rolling step waits for the one before, so it pays to keep them all in
    // registers.
    HWY_NOINLINE HWY_FLATTEN std::size_t roll(std::span<Motion<float>> path) {
        Fixture* ground = m_nearby.loneGround();
        if (!ground) return 0;
        const Rule rule = m_laterRule;
        const FreeRegion region = m_nearby.regionOver(*ground, rule.sweepReachOf(*ground));
        if (!region.contains(m_ball.position)) return 0;
        Ball ball = m_ball;
        std::size_t taken = 0;
        for (; taken < path.size(); ++taken) {
            const auto [distance, normal] =
                nearestSurface(ground->collider, toDouble(ball.position));
            Contact contact(*ground, {distance, normal}, rule.body.radius);
            if (!rule.touches(contact)) break;
            rule.roll(ball, contact, m_nearby.bounceThreshold());
            if (!std::exchange(ground->pushed, false) || !region.contains(ball.position)) break;
            path[taken] = ball;
            m_ball.spin = ball.spin;
        }
        if (taken > 0) static_cast<Motion<float>&>(m_ball) = path[taken - 1];
        return taken;
    }

    Rule m_firstRule;
    Rule m_laterRule;
    Ball m_ball;
    NearbyObstacles m_nearby;
    FreeRegion m_freeRegion;
    bool m_isLaunched = false;
};

template <StepRule Rule>
class RuleFlight final : public EngineFlight {
public:
    explicit RuleFlight(const Projectile& body)
        : m_firstRule(body), m_laterRule(afterLaunch(body)) {}

    void launch(Motion<float>& motion) const override {
        motion.velocity = m_firstRule.launch(motion.velocity);
        m_firstRule.fly(motion, m_firstRule.fromForces);
    }

    void fly(Motion<float>& motion, std::int64_t /*taken*/,
             std::span<Float3> positions) const override {
        const Rule rule = m_laterRule;
        Motion<float> now = motion;
        for (Float3& position : positions) {
            rule.fly(now, rule.fromForces);
            position = now.position;
        }
        motion = now;
    }

    void fly(ShotBatch& batch, const BatchSteps& leg,
             ShotBatch::Vectors& velocityAfter) const override {
        kernel()(ruleAfter(leg.taken), batch.trail.data(), batch.velocity, nullptr, leg,
                 velocityAfter);
    }

    Float3 launched(const Float3& velocity) const override { return m_firstRule.launch(velocity); }
    glm::dvec3 turn(const glm::dvec3& spin) const override { return m_laterRule.turn(spin); }

    void step(Motion<float>& motion, const Float3& scriptForce, std::int64_t taken) const override {
        ruleAfter(taken).fly(motion, ruleAfter(taken).gainFrom(scriptForce));
    }

    void step(ShotBatch::Vectors* trail, ShotBatch::Vectors& velocity,
              const ShotBatch::Vectors& scriptForce, std::int64_t taken) const override {
        kernel()(ruleAfter(taken), trail, velocity, &scriptForce, {}, velocity);
    }

private:
    const Rule& ruleAfter(std::int64_t taken) const {
        return taken == 0 ? m_firstRule : m_laterRule;
    }

    // What HWY_EXPORT and HWY_DYNAMIC_DISPATCH do, which take no template.
    static auto kernel() {
        using Kernel = decltype(&HWY_STATIC_DISPATCH(flyBatch<Rule>));
        static constexpr std::array<Kernel, HWY_MAX_DYNAMIC_TARGETS + 2> kernels{
            &HWY_STATIC_DISPATCH(flyBatch<Rule>), HWY_CHOOSE_TARGET_LIST(flyBatch<Rule>),
            HWY_CHOOSE_FALLBACK(flyBatch<Rule>)};
        hwy::ChosenTarget& chosen = hwy::GetChosenTarget();
        if (!chosen.IsInitialized()) chosen.Update(hwy::SupportedTargets());
        return kernels.at(chosen.GetIndex());
    }

    Rule m_firstRule;
    Rule m_laterRule;
};

template <StepRule Rule>
inline constexpr Steppers steppersOf{
    .amongObstacles = [](const Projectile& body, const Ball& ball,
                         NearbyObstacles nearby) -> std::unique_ptr<BallStepper> {
        return std::make_unique<RuleStepper<Rule>>(body, ball, std::move(nearby));
    },
    .inFreeFlight = [](const Projectile& body) -> std::unique_ptr<EngineFlight> {
        return std::make_unique<RuleFlight<Rule>>(body);
    }};

}  // namespace arcwright
