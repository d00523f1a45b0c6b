// Makes steppers out of an engine's rule. Each file in engines/ includes this.
#pragma once

#include "physics/profile.h"
#include "physics/stepper.h"
#include "physics/vector_step.h"

namespace arcwright {

// An engine's step, with its constants worked out for one projectile. `launch` and `fly` are
// templates over the number type. `collide` is the same step among obstacles: where none pushes,
// it gives the same bits as `fly`.
template <typename Rule>
concept StepRule = requires(const Rule rule, Ball ball, Scenery& scenery) {
    Rule(Projectile{});
    ball.velocity = rule.launch(ball.velocity);
    ball.spin = rule.turn(ball.spin);
    rule.fly(static_cast<Motion<float>&>(ball));
    rule.collide(ball, scenery);
};

template <StepRule Rule>
class RuleStepper final : public Stepper {
public:
    RuleStepper(const Projectile& body, const Ball& ball, Scenery scenery)
        : m_firstRule(body),
          m_laterRule(afterLaunch(body)),
          m_ball(ball),
          m_scenery(std::move(scenery)) {
        m_ball.velocity = m_firstRule.launch(m_ball.velocity);
    }

    void advance(std::span<Ball> states, std::vector<Touch>& touches) override {
        while (!(states = states.subspan(flyInTheClear(states))).empty()) {
            stepAmongObstacles(touches);
            states.front() = m_ball;
            states = states.subspan(1);
        }
    }

    const Ball& ball() const override { return m_ball; }
    void place(const Ball& ball) override { m_ball = ball; }

    Ball unhindered(Ball ball) const override {
        nextRule().fly(static_cast<Motion<float>&>(ball));
        ball.spin = nextRule().turn(ball.spin);
        return ball;
    }

private:
    const Rule& nextRule() const { return m_step == 0 ? m_firstRule : m_laterRule; }

    void stepAmongObstacles(std::vector<Touch>& touches) {
        Motion<float> free = m_ball;
        nextRule().fly(free);
        m_ball.inTheClear = false;
        nextRule().collide(m_ball, m_scenery);
        m_ball.touching = m_scenery.endStep(++m_step, free, touches);
        m_clearing = m_ball.touching || m_ball.stopped ? Clearing{} : m_scenery.clearing();
    }

    // Most steps are taken here, in registers and without a look at any obstacle.
    std::size_t flyInTheClear(std::span<Ball> states) {
        const Clearing clearing = m_clearing;
        if (!clearing.holds(m_ball.position)) return 0;
        const Rule rule = m_laterRule;
        Motion<float> motion = m_ball;
        glm::dvec3 spin = m_ball.spin;
        std::size_t taken = 0;
        for (; taken < states.size(); ++taken) {
            rule.fly(motion);
            if (!clearing.holds(motion.position)) break;
            spin = rule.turn(spin);
            states[taken] = {motion, spin};
        }
        if (taken > 0) m_ball = states[taken - 1];
        m_step += static_cast<std::int64_t>(taken);
        return taken;
    }

    Rule m_firstRule;
    Rule m_laterRule;
    Ball m_ball;
    Scenery m_scenery;
    Clearing m_clearing;
    std::int64_t m_step = 0;
};

template <StepRule Rule>
class RuleFlight final : public FreeFlight {
public:
    explicit RuleFlight(const Projectile& body)
        : m_firstRule(body), m_laterRule(afterLaunch(body)) {}

    void launch(Motion<float>& motion) const override {
        motion.velocity = m_firstRule.launch(motion.velocity);
        m_firstRule.fly(motion);
    }

    void fly(Motion<float>& motion, std::span<Float3> positions) const override {
        const Rule rule = m_laterRule;
        Motion<float> now = motion;
        for (Float3& position : positions) {
            rule.fly(now);
            position = now.position;
        }
        motion = now;
    }

    void fly(Flock& flock, const FlockLeg& leg, Flock::Vectors& velocityAfter) const override {
        // What HWY_EXPORT and HWY_DYNAMIC_DISPATCH do, which take no template.
        using Kernel = decltype(&HWY_STATIC_DISPATCH(flyFlock<Rule>));
        static constexpr std::array<Kernel, HWY_MAX_DYNAMIC_TARGETS + 2> kernels{
            &HWY_STATIC_DISPATCH(flyFlock<Rule>), HWY_CHOOSE_TARGET_LIST(flyFlock<Rule>),
            HWY_CHOOSE_FALLBACK(flyFlock<Rule>)};
        hwy::ChosenTarget& chosen = hwy::GetChosenTarget();
        if (!chosen.IsInitialized()) chosen.Update(hwy::SupportedTargets());
        kernels.at(chosen.GetIndex())(leg.isLaunch ? m_firstRule : m_laterRule, flock, leg,
                                      velocityAfter);
    }

private:
    Rule m_firstRule;
    Rule m_laterRule;
};

template <StepRule Rule>
inline constexpr Steppers steppersOf{
    .amongObstacles = [](const Projectile& body, const Ball& ball,
                         Scenery scenery) -> std::unique_ptr<Stepper> {
        return std::make_unique<RuleStepper<Rule>>(body, ball, std::move(scenery));
    },
    .inFreeFlight = [](const Projectile& body) -> std::unique_ptr<FreeFlight> {
        return std::make_unique<RuleFlight<Rule>>(body);
    }};

}  // namespace arcwright
