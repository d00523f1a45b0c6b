// Steps one body through an engine's rule.
#pragma once

#include "ballistics/scenery.h"

#include <memory>

namespace arcwright {

class Stepper {
public:
    virtual ~Stepper() = default;

    // Takes one step for each state, and appends the contacts that begin in those steps.
    virtual void advance(std::span<Ball> states, std::vector<Touch>& touches) = 0;
};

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
        while (!states.empty()) {
            stepAmongObstacles(m_step == 0 ? m_firstRule : m_laterRule, touches);
            states.front() = m_ball;
            states = states.subspan(1);
            if (m_ball.touching || m_ball.stopped) continue;
            states = states.subspan(flyWithin(m_scenery.clearing(), states));
        }
    }

private:
    void stepAmongObstacles(const Rule& rule, std::vector<Touch>& touches) {
        Motion<float> unhindered = m_ball;
        rule.fly(unhindered);
        m_ball.inTheClear = false;
        rule.collide(m_ball, m_scenery);
        m_ball.touching = m_scenery.endStep(++m_step, unhindered, touches);
    }

    // Most steps are taken here, in registers and without a look at any obstacle.
    std::size_t flyWithin(const Clearing clearing, std::span<Ball> states) {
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
    std::int64_t m_step = 0;
};

template <StepRule Rule>
std::unique_ptr<Stepper> startWith(const Projectile& body, const Ball& ball, Scenery scenery) {
    return std::make_unique<RuleStepper<Rule>>(body, ball, std::move(scenery));
}

}  // namespace arcwright
