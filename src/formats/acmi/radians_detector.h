#pragma once

#include <glm/glm.hpp>

#include <cmath>
#include <numbers>

namespace arcwright {

// Some exporters write radians, against the specification. That shows when no angle passes a full
// turn of them, and the yaw either wraps round there, or follows the course only if it is read so.
class RadiansDetector {
public:
    void observeTurn(const glm::dvec3& from, const glm::dvec3& to) {
        constexpr double fullTurn = 2.0 * std::numbers::pi;
        m_isPossible &= !glm::any(glm::greaterThan(glm::abs(to), glm::dvec3(fullTurn + 0.01)));
        m_wraps += std::abs(std::abs(to.z - from.z) - fullTurn) < 0.1 ? 1 : 0;
    }

    void observeMove(const glm::dvec3& from, const glm::dvec3& to, double yaw) {
        if (!m_isPossible || (from.x == to.x && from.z == to.z)) return;
        const double course =
            std::atan2((to.x - from.x) * std::cos(glm::radians(to.z)), to.z - from.z);
        const auto agrees = [&](double radians) {
            return std::cos(radians - course) > 0.95 ? 1 : 0;
        };
        ++m_moves;
        m_lead += agrees(yaw) - agrees(glm::radians(yaw));
    }

    bool isConvinced() const {
        return m_isPossible && m_moves >= 100 && (m_wraps >= 3 || m_lead > m_moves / 2);
    }

private:
    bool m_isPossible = true;
    int m_wraps = 0;
    int m_moves = 0;
    int m_lead = 0;  // of radians over degrees, in moves that agree
};

}  // namespace arcwright
