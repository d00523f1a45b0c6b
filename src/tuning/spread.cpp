#include "tuning/spread.h"

#include "scene/launch.h"
#include "scene/random.h"
#include "scene/world.h"
#include "simulation/damage.h"
#include "tuning/free_path.h"
#include "tuning/miss_distances.h"
#include "tuning/parallel.h"
#include "tuning/shot_outcome.h"

#include <boost/math/special_functions/erf.hpp>

#include <bit>
#include <numbers>
#include <numeric>
#include <utility>

namespace arcwright {
namespace {

constexpr std::size_t batchSize = 2048;
constexpr std::size_t bouncingBatchSize = 64;
constexpr int levelBits = 12;
constexpr std::size_t levels = std::size_t{1} << levelBits;

// The middles of equally likely slices of the standard normal distribution: out to 3.67.
const std::vector<double>& normalLevels() {
    using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    static const std::vector<double> values = [] {
        std::vector<double> middles(levels);
        for (std::size_t level = 0; level < levels; ++level) {
            const double fraction = (static_cast<double>(level) + 0.5) / levels;
            middles[level] =
                std::numbers::sqrt2 * boost::math::erf_inv(2.0 * fraction - 1.0, InDoubles());
        }
        return middles;
    }();
    return values;
}

// Positive floats are in the order of their bits, so the leading bits are a histogram's bin. That
// finds a rank's bin in one pass, and leaves only that bin to sort.
constexpr int binShift = 18;
constexpr std::size_t binCount = std::size_t{1} << (32 - binShift);
std::size_t binOf(float squared) { return std::bit_cast<std::uint32_t>(squared) >> binShift; }

struct Rank {
    std::size_t bin = 0;
    std::size_t within = 0;
};

std::size_t countOf(std::size_t percent, std::size_t all) { return (all * percent + 99) / 100; }

// Of the greatest among the `count` smallest values.
Rank rankOf(std::size_t count, std::span<const std::vector<std::uint32_t>> histograms) {
    Rank rank{0, count - 1};
    for (;; ++rank.bin) {
        std::size_t inBin = 0;
        for (const std::vector<std::uint32_t>& histogram : histograms) inBin += histogram[rank.bin];
        if (rank.within < inBin) return rank;
        rank.within -= inBin;
    }
}

double radiusAt(const Rank& rank, std::span<const std::vector<float>> found) {
    std::vector<float> squares;
    for (const std::vector<float>& part : found) {
        std::ranges::copy_if(part, std::back_inserter(squares),
                             [&](float squared) { return binOf(squared) == rank.bin; });
    }
    std::ranges::nth_element(squares, squares.begin() + static_cast<std::ptrdiff_t>(rank.within));
    return std::sqrt(static_cast<double>(squares[rank.within]));
}

}  // namespace

Scatter::Scatter(const Scene& scene, const Body& body, const SpreadOptions& options)
    : m_level(explodes(body) ? levelOf(scene) : nullptr),
      m_options{randomBits(options.seed + 1), threadCount(options.threads), options.fire},
      m_isPlanar(isPlanar(scene.world)) {
    const DrawnMuzzles drawn = drawMuzzles(scene, body, options.isOfEveryShot);
    m_shotsFired = drawn.shotsFired;
    const SpreadAxes axes = spreadAxesOf(scene.world, body);
    for (const Muzzle& muzzle : drawn.muzzles) {
        const auto turned = [&](const glm::dvec3& axis) {
            return toFloat(inWorld(scene.world, muzzle.orientation * axis));
        };
        LoneShots shots(scene, body, muzzle, options.fire);
        const Float3 own = toFloat(inWorld(scene.world, shots.body().velocity));
        m_sources.push_back({std::move(shots), own, turned(axes.forward), turned(axes.upward),
                             turned(axes.sideways)});
    }
    m_batchSize = bounces() ? bouncingBatchSize : batchSize;
    if (m_sources.size() > 1) m_batchSize /= 16;
    m_turns.reserve(levels);
    m_speeds.reserve(levels);
    for (const double level : normalLevels()) {
        const double angle = glm::radians(body.spread.angle) * level;
        m_turns.push_back(
            {static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle))});
        m_speeds.push_back(
            static_cast<float>(std::clamp(1.0 + body.spread.speed * level, 0.0, 1e30)));
    }
}

std::size_t Scatter::evenCount(std::size_t atLeast) const {
    const std::size_t round = m_sources.size() > 1 ? m_sources.size() * m_batchSize : 1;
    return (atLeast + round - 1) / round * round;
}

inline Float3 Scatter::velocityOf(const Source& source, std::uint64_t shot) const {
    const std::uint64_t bits = randomBits(m_options.seed + shot);
    const Turn pitch = m_turns[bits % levels];
    const Turn yaw = m_isPlanar ? Turn{1.0F, 0.0F} : m_turns[(bits >> levelBits) % levels];
    const Float3 direction =
        (source.forward * pitch.cosine + source.upward * pitch.sine) * yaw.cosine +
        source.sideways * yaw.sine;
    return source.own + (direction * m_speeds[(bits >> 2 * levelBits) % levels] - source.forward);
}

void Scatter::fireUntil(std::size_t shots, const std::function<bool()>& proceed) {
    if (shots <= m_shots) return;
    const std::size_t whole =
        std::exchange(m_shots, shots) / m_batchSize;  // a part of one is fired again
    m_batches.resize((shots + m_batchSize - 1) / m_batchSize);
    m_totals.resize(m_batches.size());
    inParallel(
        m_batches.size() - whole, m_options.threads, [&](std::size_t task, unsigned /*thread*/) {
            if (proceed && !proceed()) return;
            const std::size_t first = (whole + task) * m_batchSize;
            std::vector<Arrival>& arrivals = m_batches[whole + task];
            const Source& source = sourceOf(whole + task);
            arrivals.resize(std::min(m_batchSize, shots - first));
            std::array<Float3, batchSize> velocities;
            for (std::size_t shot = 0; shot < arrivals.size(); ++shot)
                velocities[shot] = velocityOf(source, first + shot);
            source.shots.fire(std::span(velocities).first(arrivals.size()), arrivals, proceed);
            Total total;
            for (const Arrival& arrival : arrivals) {
                if (arrival.happens())
                    total = {total.landed + 1, total.sum + toDouble(arrival.position)};
            }
            m_totals[whole + task] = total;
        });
}

SpreadSummary Scatter::summary(const std::optional<TargetPath>& target,
                               const std::function<bool()>& proceed) const {
    SpreadSummary summary{.shots = m_shots};
    for (const Total& total : m_totals) {
        summary.landed += total.landed;
        summary.mean += total.sum;
    }
    if (target) judge(*target, summary, proceed);
    if (summary.landed == 0) return summary;
    summary.mean /= static_cast<double>(summary.landed);

    const unsigned threads = m_options.threads;
    const auto forEachLanding = [&, mean = toFloat(summary.mean)](const auto& visit) {
        inParallel(m_batches.size(), threads, [&](std::size_t batch, unsigned thread) {
            for (const Arrival& arrival : m_batches[batch]) {
                if (arrival.happens()) visit(lengthSquared(arrival.position - mean), thread);
            }
        });
    };
    std::vector histograms(threads, std::vector<std::uint32_t>(binCount));
    forEachLanding([&](float squared, unsigned thread) { ++histograms[thread][binOf(squared)]; });

    // A shot that never lands is outside every radius.
    const std::array counts{countOf(50, m_shots), countOf(95, m_shots),
                            countOf(95, summary.landed)};
    std::array<Rank, 3> ranks;
    std::ranges::transform(counts, ranks.begin(), [&](std::size_t count) {
        return rankOf(std::min(count, summary.landed), histograms);
    });
    std::vector<std::vector<float>> found(threads);
    forEachLanding([&](float squared, unsigned thread) {
        const std::size_t bin = binOf(squared);
        if (bin == ranks[0].bin || bin == ranks[1].bin || bin == ranks[2].bin)
            found[thread].push_back(squared);
    });
    if (counts[0] <= summary.landed) summary.radius50 = radiusAt(ranks[0], found);
    if (counts[1] <= summary.landed) summary.radius95 = radiusAt(ranks[1], found);
    summary.footprint = radiusAt(ranks[2], found);
    return summary;
}

void Scatter::judge(const TargetPath& target, SpreadSummary& summary,
                    const std::function<bool()>& proceed) const {
    std::vector<std::pair<std::size_t, double>> totals(m_batches.size());  // hits and damage
    inParallel(m_batches.size(), m_options.threads, [&](std::size_t batch, unsigned /*thread*/) {
        if (proceed && !proceed()) return;
        const std::vector<Arrival>& arrivals = m_batches[batch];
        const Source& source = sourceOf(batch);
        const Body& body = source.shots.body();
        const TargetPath path = afterLaunch(target, source.shots.muzzle().time);
        std::array<Float3, batchSize> velocities;
        std::array<float, batchSize> distances{};
        for (std::size_t shot = 0; shot < arrivals.size() && !path.isOnSurface; ++shot)
            velocities[shot] = velocityOf(source, batch * m_batchSize + shot);
        findMissDistances(source.shots.volley(), path, velocities, arrivals, path.radius,
                          std::span(distances).first(arrivals.size()));
        auto& [hits, damage] = totals[batch];
        for (std::size_t shot = 0; shot < arrivals.size(); ++shot) {
            const Arrival& arrival = arrivals[shot];
            const glm::dvec3 place = toDouble(arrival.position);
            const bool endsOnIt = path.staticBody && !bounces() && arrival.happens() &&
                                  nearestSurface(*path.staticBody, place).distance <=
                                      source.shots.volley().radius + 1e-3;
            const bool isHit = endsOnIt || distances[shot] <= path.radius;
            hits += isHit ? 1 : 0;
            if (body.damage.amount == 0.0) continue;
            if (!explodes(body)) {
                damage += isHit ? body.damage.amount : 0.0;
            } else if (path.contact && distances[shot] <= path.contact->reach) {
                damage += blastDamageAt(body, path.contact->blastDistance);
            } else if (arrival.happens() && arrival.time >= path.life.from &&
                       arrival.time <= path.life.to) {
                damage += blastDamageAt(m_level->seenBy(body), body, place, path.at(arrival.time));
            }
        }
    });
    const auto shots = static_cast<double>(std::max<std::size_t>(m_shots, 1));
    std::pair<std::size_t, double> sum;
    for (const auto& [hits, damage] : totals) sum = {sum.first + hits, sum.second + damage};
    summary.hitShare = static_cast<double>(sum.first) / shots;
    summary.meanDamage = sum.second / shots;
}

double expectedDamageOf(const Scene& scene, const Body& body, const TargetPath& target,
                        std::size_t shots, SpreadOptions options,
                        const std::function<bool()>& proceed) {
    Body judged = body;  // a blast is at the end, whatever else the body is judged by
    if (explodes(body)) judged.outcome = OutcomeKind::end;
    options.isOfEveryShot = true;
    Scatter scatter(scene, judged, options);
    scatter.fireUntil(scatter.evenCount(shots), proceed);
    if (proceed && !proceed()) return 0.0;
    return scatter.shotsFired() * scatter.summary(target, proceed).meanDamage.value_or(0.0);
}

HitMap hitMapOf(const Scene& scene, const Body& body, const TargetPath& target,
                const std::function<bool()>& proceed) {
    const glm::dvec3 launch = launchVelocity(scene.world, body);
    const Aim own = aimOf(launch);
    HitMap map{
        .leastAngle = std::max(-90.0, std::min(0.0, 15.0 * std::floor(own.elevation / 15.0 - 0.3))),
        .leastSpeed = 0.5 * own.speed,
        .greatestSpeed = 1.5 * own.speed,
        .radius = target.radius,
        .distances = std::vector<float>(HitMap::columns * HitMap::rows)};
    const LoneShots source(scene, body);
    const Muzzle& muzzle = source.muzzle();
    const TargetPath path = afterLaunch(target, muzzle.time);
    const glm::dvec3 added = launch - inWorld(scene.world, body.velocity);
    // One shot stands for a square of so many cells each way.
    const std::size_t side = !source.bounces() ? 1 : stepCostOf(scene.world, body) == 1 ? 2 : 8;
    const std::size_t rows = HitMap::rows / side;
    const auto middleOf = [side](std::size_t square, std::size_t cells) {
        return (static_cast<double>(square) + 0.5) * static_cast<double>(side) /
               static_cast<double>(cells);
    };
    // A column's shots have one angle, so they stay together.
    inParallel(
        HitMap::columns / side, threadCount(0), [&](std::size_t column, unsigned /*thread*/) {
            if (proceed && !proceed()) return;
            const glm::dvec3 direction = velocityOf(
                {1.0,
                 std::lerp(map.leastAngle, map.greatestAngle, middleOf(column, HitMap::columns)),
                 own.heading});
            std::vector<Float3> velocities(rows);
            std::vector<Arrival> arrivals(rows);
            for (std::size_t row = 0; row < rows; ++row) {
                const double speed =
                    std::lerp(map.leastSpeed, map.greatestSpeed, middleOf(row, HitMap::rows));
                velocities[row] =
                    toFloat(inWorld(scene.world, muzzle.orientation * (direction * speed - added) +
                                                     muzzle.velocity));
            }
            source.fire(velocities, arrivals, proceed);
            if (proceed && !proceed()) return;
            std::vector<float> distances(rows);
            findMissDistances(source.volley(), path, velocities, arrivals, 1e30, distances);
            for (std::size_t row = 0; row < HitMap::rows; ++row)
                std::fill_n(&map.distances[row * HitMap::columns + column * side], side,
                            distances[row / side]);
        });
    return map;
}

}  // namespace arcwright
