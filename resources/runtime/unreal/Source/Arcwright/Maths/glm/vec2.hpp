#pragma once

namespace arcwright::glm {

struct dvec2 {
    double x = 0.0;
    double y = 0.0;

    bool operator==(const dvec2&) const = default;
};

}  // namespace arcwright::glm
