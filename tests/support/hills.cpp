#include "support/hills.h"

#include "support/levels.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace arcwright::test {

double hillHeight(double x, double z) {
    const double hills = 260 + 170 * std::sin(x / 620 + 1) * std::cos(z / 800) +
                         110 * std::sin(x / 290 + z / 410) +
                         45 * std::sin(x / 130) * std::sin(z / 170 + 2);
    const double fromRunway = std::hypot(x, std::max(0.0, std::abs(z) - 900));
    return std::max(0.0, hills) * glm::smoothstep(250.0, 1150.0, fromRunway);
}

const Obstacle& hillsAroundARunway() {
    static const Obstacle hills = terrain(128, 16000, hillHeight);
    return hills;
}

}  // namespace arcwright::test
