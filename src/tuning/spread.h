// Where a body's shots have their outcome, given its spread. A shot depends only on the seed and
// its own number, so no result depends on the threads, on the processor or on how the work is
// divided.
#pragma once

#include <deque>
#include "tuning/lone_shot.h"
#include "tuning/target.h"

namespace arcwright {

namespace limits {
inline constexpr std::int64_t shots = 100'000'000;
inline constexpr std::int64_t threads = 1024;
}  // namespace limits

struct SpreadOptions {
    std::uint64_t seed = 1;
    unsigned threads = 0;  // 0 is one for each core
    Fire fire = fireInBatches;
    bool isOfEveryShot = false;  // of a burst, and not only of its first
};

struct SpreadSummary {
    std::size_t shots = 0;
    std::size_t landed = 0;
    glm::dvec3 mean{0.0};  // of those that land
    // Around the mean, these hold that share of all the shots, if so many land.
    std::optional<double> radius50{};
    std::optional<double> radius95{};
    double footprint = 0.0;              // the radius that holds 95% of those that land
    std::optional<double> hitShare{};    // of all the shots, if there is a target
    std::optional<double> meanDamage{};  // to it, from one shot

    bool operator==(const SpreadSummary&) const = default;
};

class Scatter {
public:
    Scatter(const Scene& scene, const Body& body, const SpreadOptions& options);

    // Fires more, until there are this many. `proceed` may be asked on any thread; after a false,
    // the scatter is of no use.
    void fireUntil(std::size_t shots, const std::function<bool()>& proceed = {});

    bool bounces() const { return m_sources.front().shots.bounces(); }
    // The mean number of the body's shots that are launched, of those that it stands for.
    double shotsFired() const { return m_shotsFired; }
    // So many that each place from which they leave has the same share.
    std::size_t evenCount(std::size_t atLeast) const;

    // In order of their shots.
    std::span<const std::vector<Arrival>> batches() const { return m_batches; }
    // After a false from `proceed`, it means nothing.
    SpreadSummary summary(const std::optional<TargetPath>& target,
                          const std::function<bool()>& proceed = {}) const;

private:
    struct Turn {
        float cosine;
        float sine;
    };
    struct Total {
        std::size_t landed = 0;
        glm::dvec3 sum{0.0};
    };

    // The shots that leave from one place. The batches take turns among them.
    struct Source {
        LoneShots shots;
        Float3 own;  // the body's velocity, to which the engine adds its launch
        // Its `SpreadAxes`, as its launcher turns them.
        Float3 forward;
        Float3 upward;
        Float3 sideways;
    };

    const Source& sourceOf(std::size_t batch) const { return m_sources[batch % m_sources.size()]; }
    Float3 velocityOf(const Source& source, std::uint64_t shot) const;
    void judge(const TargetPath& target, SpreadSummary& summary,
               const std::function<bool()>& proceed) const;

    std::deque<Source> m_sources;
    double m_shotsFired = 1.0;
    std::shared_ptr<const CollisionWorld> m_level;  // which shields from a blast
    SpreadOptions m_options;
    bool m_isPlanar;
    std::size_t m_batchSize = 0;
    // One entry for each of some equally likely values.
    std::vector<Turn> m_turns;
    std::vector<float> m_speeds;
    std::vector<std::vector<Arrival>> m_batches;
    std::vector<Total> m_totals;
    std::size_t m_shots = 0;
};

// To the target, from all of the body's shots.
double expectedDamageOf(const Scene& scene, const Body& body, const TargetPath& target,
                        std::size_t shots, SpreadOptions options = {},
                        const std::function<bool()>& proceed = {});

// How forgiving a shot is: how far from the target it lands, over a grid of angles and speeds.
struct HitMap {
    static constexpr std::size_t columns = 256;  // angles, from the least
    static constexpr std::size_t rows = 128;     // speeds, from the least

    double leastAngle = 0.0;
    double greatestAngle = 90.0;
    double leastSpeed = 0.0;
    double greatestSpeed = 0.0;
    double radius = 1.0;
    std::vector<float> distances{};  // row by row; infinite if it never gets there
};

HitMap hitMapOf(const Scene& scene, const Body& body, const TargetPath& target,
                const std::function<bool()>& proceed = {});

}  // namespace arcwright
