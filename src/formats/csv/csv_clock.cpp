#include "formats/csv/csv_clock.h"

#include "formats/csv/csv_evidence.h"
#include "formats/csv/csv_times.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>
#include <numeric>

namespace arcwright {
namespace {

using enum Role;

// What the first rows of the first object say. What they don't say is 0.
struct Motion {
    std::vector<double> times;  // as they are written
    double stride = 0.0;        // m from one sample to the next, usually
    double speed = 0.0;         // as a column has it, in a unit that is near enough to m/s
    double interval = 0.0;      // s between samples, by a column of clocks
};

double median(std::vector<double> numbers) {
    if (numbers.empty()) return 0.0;
    const auto middle = numbers.begin() + (std::ssize(numbers) - 1) / 2;
    std::ranges::nth_element(numbers, middle);
    return *middle;
}

std::vector<double> stepsOf(const std::vector<double>& times) {
    std::vector<double> steps;
    for (std::size_t at = 1; at < times.size(); ++at) {
        if (times[at] > times[at - 1]) steps.push_back(times[at] - times[at - 1]);
    }
    return steps;
}

// In metres, and only as exactly as telling a unit from its thousandth needs.
std::optional<glm::dvec3> roughPlace(const CsvLayout& layout, const CsvRow& row) {
    constexpr double metresInDegree = 111'000.0;
    const std::array parts =
        layout.isOnEarth ? std::array{latitude, longitude, altitude} : std::array{x, y, z};
    std::vector<std::string_view> joined;
    if (layout.columns[position]) joined = partsOf(row[*layout.columns[position]]);
    glm::dvec3 place(0.0);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::optional<std::size_t> column = layout.columns[parts.at(axis)];
        if (!column && axis >= joined.size()) continue;
        const std::string_view cell = column ? row[*column] : joined[axis];
        const bool isAngle = layout.isOnEarth && axis < 2;
        const auto number = isAngle ? scanCoordinate(cell, "NSEW")
                                    : CsvNumbers(layout.decimalMark).scan(quantityOf(cell).number);
        if (!number && (isAngle || !layout.isOnEarth)) return std::nullopt;
        const double scale =
            isAngle && layout.hasPackedMinutes ? 0.01 : layout.scaleOf(parts.at(axis));
        place[static_cast<int>(axis)] = number.value_or(0.0) * scale;
    }
    if (!layout.isOnEarth) return place;
    return glm::dvec3(place.x * metresInDegree,
                      place.y * metresInDegree * std::cos(glm::radians(place.x)), place.z);
}

Motion motionOf(const CsvLayout& layout, std::span<const Title> titles) {
    Motion motion;
    std::vector<const CsvRow*> rows;
    std::vector<double> strides;
    glm::dvec3 before(0.0);
    const std::optional<std::size_t> id = layout.columns[object];
    for (const CsvRow& row : layout.table.rows) {
        const auto now = CsvNumbers(layout.decimalMark).scan(row[*layout.columns[time]]);
        const std::optional<glm::dvec3> place = roughPlace(layout, row);
        if (!now || !place || (id && !rows.empty() && row[*id] != (*rows.front())[*id])) continue;
        if (!rows.empty()) strides.push_back(glm::distance(before, *place));
        before = *place;
        rows.push_back(&row);
        motion.times.push_back(*now);
    }
    motion.stride = median(strides);
    for (std::size_t column = 0; column < layout.table.width && rows.size() > 1; ++column) {
        const Title& title = titles[column];
        if (title.has("speed|spd|gspeed|groundspeed|vel|velocity|vx|vy|vz|vn|ve") &&
            !title.has("wind|max|angular|cm|mm")) {
            std::vector<double> speeds = numbersIn(layout, column);
            for (double& speed : speeds) speed = std::abs(speed);
            motion.speed = std::max(motion.speed, median(speeds));
        }
        const auto clockOf = [&](const CsvRow* row) {
            const std::string& cell = (*row)[column];
            if (std::ranges::count(cell, ':') < 2) return 0.0;
            return scanClock(cell).value_or(scanDateTime(cell).value_or(0.0));
        };
        if (const double elapsed = clockOf(rows.back()) - clockOf(rows.front()); elapsed > 0.0)
            motion.interval = elapsed / static_cast<double>(strides.size());
    }
    return motion;
}

// In powers of ten, as every doubt here is.
double distanceOutside(double number, double low, double high) {
    return std::max({0.0, std::log10(low / number), std::log10(number / high)});
}

// Loggers write every 1 ms to 5 s, and what they follow moves at 0.3 to 1000 m/s. A column that
// gives the speed or the time outright counts for more.
double doubtOf(double interval, const Motion& motion) {
    double doubt = distanceOutside(interval, 0.001, 5.0);
    if (motion.interval > 0.0) doubt += 4.0 * distanceOutside(interval / motion.interval, 0.2, 5.0);
    if (motion.stride == 0.0) return doubt;
    const double speed = motion.stride / interval;
    if (motion.speed > 0.5) doubt += 2.0 * distanceOutside(speed / motion.speed, 0.2, 5.0);
    return doubt + distanceOutside(speed, 0.3, 1000.0);
}

// The interval if the times are hhmmss: they must all be clocks, and tick as evenly so as plain
// numbers do. Without a date beside them, they must tick far more evenly.
std::optional<double> packedInterval(const CsvLayout& layout, const std::vector<double>& times) {
    std::vector<double> clocks;
    DayCounter days;
    for (const double number : times) {
        const std::optional<double> clock = unpackClock(number);
        if (!clock) return std::nullopt;
        clocks.push_back(days.timeAt(*clock));
    }
    const auto unevenness = [](const std::vector<double>& all) {
        double longest = 0.0;
        for (std::size_t at = 1; at < all.size(); ++at)
            longest = std::max(longest, std::abs(all[at] - all[at - 1]));
        return longest / median(stepsOf(all));
    };
    if (stepsOf(clocks).empty()) return std::nullopt;
    const bool hasHours = std::ranges::any_of(layout.table.rows, [&](const CsvRow& row) {
        return row[*layout.columns[time]].substr(0, 5).find_first_not_of("0123456789") ==
                   std::string::npos &&
               row[*layout.columns[time]].size() >= 5;
    });
    const double gain = unevenness(times) / unevenness(clocks);
    const bool fits = hasHours && (layout.columns[date] ? gain > 0.999 : gain > 4.0);
    return fits ? std::optional(median(stepsOf(clocks))) : std::nullopt;
}

}  // namespace

double secondsIn(TimeUnit unit) {
    // By the enumerators.
    constexpr std::array seconds{1.0, 1.0, 1e-3, 1e-6, 1e-7, 1e-9, secondsInDay, 1.0};
    return seconds.at(static_cast<std::size_t>(unit));
}

TimeUnit likelyTimeUnit(const CsvLayout& layout, std::span<const Title> titles) {
    // Unix time has passed 1e9 s, and won't reach 1e11. .NET counts from the year 1.
    const double size = median(numbersIn(layout, layout.columns[time]));
    const TimeUnit usual = size > 1e18   ? TimeUnit::nanoseconds
                           : size > 1e17 ? TimeUnit::ticks
                           : size > 1e14 ? TimeUnit::microseconds
                           : size > 1e11 ? TimeUnit::milliseconds
                                         : TimeUnit::seconds;
    if (!layout.problem.empty() || size > 1e14) return usual;
    const Motion motion = motionOf(layout, titles);
    const double step = median(stepsOf(motion.times));
    if (step == 0.0) return usual;

    // The usual unit is given up only for one that fits far better, and Unix time hardly ever.
    const double unixTime = size * secondsIn(usual);
    const bool isUnixTime = unixTime > 1e9 && unixTime < 2.2e9;
    if (isUnixTime && std::fmod(step * secondsIn(usual), 3600.0) == 0.0) return usual;  // hourly
    const double trust = isUnixTime ? 5.0 : 2.3;
    TimeUnit best = usual;
    double least = doubtOf(step * secondsIn(usual), motion) - trust;
    const auto consider = [&](TimeUnit unit, double doubt) {
        if (doubt >= least) return;
        best = unit;
        least = doubt;
    };
    if (const std::optional<double> interval = packedInterval(layout, motion.times))
        consider(TimeUnit::hhmmss, doubtOf(*interval, motion) - trust - 0.5);
    if (std::ranges::all_of(motion.times,
                            [](double number) { return number == std::floor(number); })) {
        for (const TimeUnit unit :
             {TimeUnit::milliseconds, TimeUnit::microseconds, TimeUnit::nanoseconds})
            consider(unit, doubtOf(step * secondsIn(unit), motion));
    } else if (isSpreadsheetDay(size)) {
        consider(TimeUnit::days, doubtOf(step * secondsInDay, motion) - 2.0);
    }
    return best;
}

}  // namespace arcwright
