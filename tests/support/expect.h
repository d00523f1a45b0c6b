#pragma once

#include "track/track.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <iomanip>

namespace glm {

template <typename Number>
std::ostream& operator<<(std::ostream& stream, const vec<3, Number>& v) {
    return stream << std::setprecision(9) << '(' << v.x << ", " << v.y << ", " << v.z << ')';
}

}  // namespace glm

namespace arcwright::test {

inline testing::AssertionResult isNear(const glm::dvec3& actual, const glm::dvec3& expected,
                                       double tolerance) {
    const double distance = glm::distance(actual, expected);
    if (distance <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << actual << " is " << distance << " from " << expected;
}

// To a microsecond, a tenth of a millimetre and a thousandth of a degree.
inline testing::AssertionResult hasSameSamples(const Track& actual, const Track& expected) {
    if (actual.samples.size() != expected.samples.size()) {
        return testing::AssertionFailure()
               << actual.samples.size() << " samples, not " << expected.samples.size();
    }
    for (std::size_t index = 0; index < actual.samples.size(); ++index) {
        const Sample& a = actual.samples[index];
        const Sample& b = expected.samples[index];
        const glm::dquat turn = glm::inverse(a.orientation) * b.orientation;
        const double degrees = glm::degrees(2.0 * glm::length(glm::dvec3(turn.x, turn.y, turn.z)));
        if (!(std::abs(a.time - b.time) <= 1e-6 && isNear(a.position, b.position, 1e-4) &&
              degrees <= 1e-3)) {
            return testing::AssertionFailure()
                   << "sample " << index << " is at " << a.position << " and " << a.time
                   << " s, not " << b.position << " and " << b.time << " s, and turned by "
                   << degrees;
        }
    }
    return testing::AssertionSuccess();
}

}  // namespace arcwright::test
