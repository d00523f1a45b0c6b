#include "tuning/numerics.h"

#include <Eigen/QR>
#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/toms748_solve.hpp>

namespace arcwright {
namespace {

Eigen::MatrixXd toEigen(const std::vector<Numbers>& rows) {
    Eigen::MatrixXd matrix(rows.size(), rows.front().size());
    Eigen::Index index = 0;
    for (const Numbers& row : rows) {
        matrix.row(index++) = Eigen::Map<const Eigen::RowVectorXd>(row.data(), std::ssize(row));
    }
    return matrix;
}

}  // namespace

double findRoot(const Curve& curve, double low, double high) {
    namespace policies = boost::math::policies;
    using Quiet = policies::policy<policies::domain_error<policies::ignore_error>>;
    std::uintmax_t iterations = 100;
    const auto [from, to] = boost::math::tools::toms748_solve(
        curve, low, high, boost::math::tools::eps_tolerance<double>(45), iterations, Quiet());
    return (from + to) / 2.0;
}

double findMinimum(const Curve& curve, double low, double high) {
    std::uintmax_t iterations = 100;
    return boost::math::tools::brent_find_minima(curve, low, high, 26, iterations).first;
}

std::vector<Numbers> solveLinear(const std::vector<Numbers>& a, const std::vector<Numbers>& b) {
    const Eigen::MatrixXd solution = toEigen(a).colPivHouseholderQr().solve(toEigen(b));
    std::vector<Numbers> rows;
    rows.reserve(a.front().size());
    for (const auto& row : solution.rowwise()) rows.emplace_back(row.begin(), row.end());
    return rows;
}

}  // namespace arcwright
