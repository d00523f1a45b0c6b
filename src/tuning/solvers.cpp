#include "tuning/solvers.h"

#include <Eigen/QR>
#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/toms748_solve.hpp>
#include <unsupported/Eigen/NonLinearOptimization>

namespace arcwright {
namespace {

Eigen::VectorXd toEigen(const Numbers& numbers) {
    return Eigen::Map<const Eigen::VectorXd>(numbers.data(), std::ssize(numbers));
}

Eigen::MatrixXd toEigen(const std::vector<Numbers>& rows) {
    Eigen::MatrixXd matrix(rows.size(), rows.front().size());
    Eigen::Index index = 0;
    for (const Numbers& row : rows) {
        matrix.row(index++) = Eigen::Map<const Eigen::RowVectorXd>(row.data(), std::ssize(row));
    }
    return matrix;
}

// The members are named as Eigen calls them.
struct LeastSquaresProblem {
    const std::function<Numbers(const Numbers&)>& residualsOf;
    Eigen::VectorXd nudges;
    Eigen::Index count;

    Eigen::Index values() const { return count; }

    Eigen::VectorXd at(const Eigen::VectorXd& unknowns) const {
        return toEigen(residualsOf({unknowns.begin(), unknowns.end()})).unaryExpr([](double value) {
            return std::isfinite(value) ? value : 1e30;
        });
    }

    int operator()(const Eigen::VectorXd& unknowns, Eigen::VectorXd& residuals) const {
        residuals = at(unknowns);
        return 0;
    }

    int df(const Eigen::VectorXd& unknowns, Eigen::MatrixXd& slopes) const {
        for (Eigen::Index index = 0; index < unknowns.size(); ++index) {
            const Eigen::VectorXd nudge =
                Eigen::VectorXd::Unit(unknowns.size(), index) * nudges[index];
            slopes.col(index) =
                (at(unknowns + nudge) - at(unknowns - nudge)) / (2.0 * nudges[index]);
        }
        return 0;
    }
};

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

Numbers leastSquares(const std::function<Numbers(const Numbers&)>& residualsOf,
                     const Numbers& start, const Numbers& nudges) {
    LeastSquaresProblem problem{residualsOf, toEigen(nudges), std::ssize(residualsOf(start))};
    Eigen::LevenbergMarquardt<LeastSquaresProblem> solver(problem);
    solver.parameters.maxfev = 60;
    solver.parameters.ftol = 1e-7;
    Eigen::VectorXd unknowns = toEigen(start);
    solver.minimize(unknowns);
    return unknowns.allFinite() ? Numbers(unknowns.begin(), unknowns.end()) : start;
}

std::vector<Numbers> solveLinear(const std::vector<Numbers>& a, const std::vector<Numbers>& b) {
    const Eigen::MatrixXd solution = toEigen(a).colPivHouseholderQr().solve(toEigen(b));
    std::vector<Numbers> rows;
    rows.reserve(a.front().size());
    for (const auto& row : solution.rowwise()) rows.emplace_back(row.begin(), row.end());
    return rows;
}

}  // namespace arcwright
