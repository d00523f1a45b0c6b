#include "collision/polygon_tracing.h"

#include "collision/polygon.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace arcwright {
namespace {

using Loop = std::vector<glm::dvec2>;

// Follows the edges between solid and empty pixels, with the solid on the left.
class Tracer {
public:
    explicit Tracer(const AlphaMask& mask) : m_mask(mask), m_isTraced(mask.alpha.size()) {}

    // Islands run counter-clockwise, and caves clockwise.
    template <typename Visit>
    void forEachLoop(const Visit& visit) {
        for (glm::ivec2 pixel(0); pixel.y < m_mask.height; ++pixel.y) {
            for (pixel.x = 0; pixel.x < m_mask.width; ++pixel.x) {
                if (isSolid(pixel) && !isSolid(pixel + down) && !m_isTraced[indexOf(pixel)])
                    visit(loopFrom(pixel));
            }
        }
    }

private:
    static constexpr glm::ivec2 down{0, -1};

    std::size_t indexOf(const glm::ivec2& pixel) const {
        return static_cast<std::size_t>(m_mask.height - 1 - pixel.y) *
                   static_cast<std::size_t>(m_mask.width) +
               static_cast<std::size_t>(pixel.x);
    }
    bool isInside(const glm::ivec2& pixel) const {
        return pixel.x >= 0 && pixel.y >= 0 && pixel.x < m_mask.width && pixel.y < m_mask.height;
    }
    double alphaAt(const glm::ivec2& pixel) const {
        return isInside(pixel) ? m_mask.alpha[indexOf(pixel)] : 0.0;
    }
    bool isSolid(const glm::ivec2& pixel) const { return alphaAt(pixel) > 127.5; }

    // An edge is a solid pixel, and the way from it to an empty one.
    Loop loopFrom(const glm::ivec2& start) {
        Loop loop;
        glm::ivec2 pixel = start;
        glm::ivec2 out = down;
        do {
            if (out == down) m_isTraced[indexOf(pixel)] = true;
            // Where the alpha passes a half, which smooths a soft edge.
            const double fraction =
                isInside(pixel + out)
                    ? (alphaAt(pixel) - 127.5) / (alphaAt(pixel) - alphaAt(pixel + out))
                    : 0.5;
            loop.push_back(glm::dvec2(pixel) + 0.5 + glm::dvec2(out) * fraction);
            const glm::ivec2 ahead(-out.y, out.x);
            if (!isSolid(pixel + ahead)) {
                out = ahead;
            } else if (isSolid(pixel + ahead + out)) {
                pixel += ahead + out;
                out = -ahead;
            } else {
                pixel += ahead;
            }
        } while (pixel != start || out != down);
        return loop;
    }

    const AlphaMask& m_mask;
    std::vector<bool> m_isTraced;  // each pixel's lower edge
};

double distanceFromSegment(const glm::dvec2& point, const glm::dvec2& from, const glm::dvec2& to) {
    const glm::dvec2 way = to - from;
    const double along =
        way == glm::dvec2(0.0)
            ? 0.0
            : std::clamp(glm::dot(point - from, way) / glm::dot(way, way), 0.0, 1.0);
    return glm::distance(point, from + way * along);
}

// Douglas-Peucker, from the first point round to itself.
Loop simplified(const Loop& loop, double tolerance) {
    Loop kept;
    std::vector<std::pair<std::size_t, std::size_t>> spans{{0, loop.size()}};
    while (!spans.empty()) {
        const auto [first, last] = spans.back();
        spans.pop_back();
        std::size_t farthest = first;
        double greatest = tolerance;
        for (std::size_t index = first + 1; index < last; ++index) {
            const double distance =
                distanceFromSegment(loop[index], loop[first], loop[last % loop.size()]);
            if (distance > greatest) std::tie(farthest, greatest) = std::pair(index, distance);
        }
        if (farthest == first) {
            kept.push_back(loop[first]);
        } else {
            spans.insert(spans.end(), {{farthest, last}, {first, farthest}});
        }
    }
    return kept;
}

// From the cave's leftmost point, left to the first edge that has the solid on that side.
void joinCave(std::vector<Loop>& islands, Loop cave) {
    std::ranges::rotate(
        cave, std::ranges::min_element(cave, {}, [](const glm::dvec2& point) { return point.x; }));
    const glm::dvec2 mouth = cave.front();
    Loop* island = nullptr;
    std::ptrdiff_t place = 0;
    glm::dvec2 shore(-1.0, mouth.y);
    for (Loop& each : islands) {
        for (std::size_t index = 0; index < each.size(); ++index) {
            const glm::dvec2& from = each[index];
            const glm::dvec2& to = each[(index + 1) % each.size()];
            if (from.y <= mouth.y || to.y > mouth.y) continue;
            const double x = std::lerp(from.x, to.x, (from.y - mouth.y) / (from.y - to.y));
            if (x > mouth.x || x <= shore.x) continue;
            island = &each;
            place = static_cast<std::ptrdiff_t>(index) + 1;
            shore.x = x;
        }
    }
    if (!island) return;
    cave.insert(cave.begin(), shore);
    cave.insert(cave.end(), {mouth, shore});
    island->insert(island->begin() + place, cave.begin(), cave.end());
    island->erase(std::unique(island->begin(), island->end()), island->end());
}

}  // namespace

std::vector<std::vector<glm::dvec2>> tracePolygons(const AlphaMask& mask, double tolerance) {
    const double speck = 4.0 * std::max(1.0, tolerance * tolerance);  // px²
    std::vector<Loop> islands;
    std::vector<Loop> caves;
    Tracer(mask).forEachLoop([&](const Loop& edge) {
        Loop loop = simplified(edge, tolerance);
        const double area = signedAreaOf(loop);
        if (std::abs(area) >= speck) (area > 0.0 ? islands : caves).push_back(std::move(loop));
    });
    // From the left, so that a slit may end on a cave that has been joined.
    const auto leftOf = [](const Loop& loop) {
        return std::ranges::min(loop, {}, [](const glm::dvec2& point) { return point.x; }).x;
    };
    std::ranges::sort(caves, {}, leftOf);
    for (Loop& cave : caves) joinCave(islands, std::move(cave));
    std::ranges::stable_sort(islands, std::greater(),
                             [](const Loop& loop) { return signedAreaOf(loop); });
    return islands;
}

}  // namespace arcwright
