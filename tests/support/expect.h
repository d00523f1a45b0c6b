#pragma once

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

}  // namespace arcwright::test
