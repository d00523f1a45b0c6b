// Boost's root finder and minimiser and Eigen's linear least squares, behind plain signatures.
#pragma once

#include <functional>
#include <vector>

namespace arcwright {

using Curve = std::function<double(double)>;

// The curve must have opposite signs, or a zero, at the two ends.
double findRoot(const Curve& curve, double low, double high);

// Where it is least.
double findMinimum(const Curve& curve, double low, double high);

using Numbers = std::vector<double>;

// The x with the least |A x - b|, for each b. Both are given row by row.
std::vector<Numbers> solveLinear(const std::vector<Numbers>& a, const std::vector<Numbers>& b);

}  // namespace arcwright
