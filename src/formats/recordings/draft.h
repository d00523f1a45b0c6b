// A recording as its reader finds it: in the file's order, on the file's clock, and with holes.
#pragma once

#include "formats/progress.h"
#include "formats/recordings/guess.h"
#include "formats/recordings/spool.h"
#include "scene/scene.h"
#include "track/recorded_run.h"

#include <deque>
#include <functional>
#include <limits>
#include <map>

namespace arcwright {

inline constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
inline constexpr float unknownFloat = std::numeric_limits<float>::quiet_NaN();

// A sample as it was read.
struct Fix {
    double time = 0.0;
    glm::dvec3 position{0.0};  // y may be unknown. On Earth: longitude, altitude, latitude
    glm::quat attitude{unknownFloat, 0.0F, 0.0F, 0.0F};  // on Earth: with north as forward
    glm::vec4 velocity{unknownFloat};                    // and the speed
};

struct DraftTrack {
    std::string name{};
    Look look{};
    Spool<Fix> fixes{};
    std::vector<TimeSpan> spans{};
    std::vector<std::size_t> spanStarts{};  // the index of each span's first fix
    std::vector<Event> events{};
    std::map<std::size_t, std::vector<Channel::Change>> values{};  // by their column's index
    bool isInOrder = true;
    bool isOpen = false;  // whether the next fix goes on with the last span

    // What follows comes after a gap.
    void breakOff() { isOpen = false; }
};

// The figures that `arcwright-cli info` prints.
struct Summary {
    std::size_t tracks = 0;
    std::size_t samples = 0;
    std::size_t sameTime = 0;  // samples whose track already has one at that time
    double duration = 0.0;
    std::optional<double> minAltitude;
    std::optional<double> maxAltitude;
};

// The functions that add to it throw Malformed for what is past a limit or makes no sense.
class Draft {
public:
    bool keepsColumns = true;
    bool isOnEarth = true;
    bool isTable = false;
    bool objectsStay = false;     // after their last sample, until they are removed
    bool marksAllGaps = false;    // so that a long silence is not one
    std::optional<double> epoch;  // when the file's clock read 0, in Unix seconds
    std::optional<GeoPoint> origin;
    std::deque<DraftTrack> tracks;    // those without a fix don't count
    std::vector<Landmark> landmarks;  // placed as fixes are
    std::vector<Event> events;
    std::vector<std::string> columns;  // the titles of further values
    std::vector<std::string> warnings;
    std::vector<Guess> guesses;     // about what the file can't say
    std::size_t unorderedLine = 0;  // where a table's time first goes back, or 0

    DraftTrack& addTrack();
    void addFix(DraftTrack& track, const Fix& fix);
    // The extent is out of date until it is measured again.
    void removeFixes(DraftTrack& track, const std::vector<bool>& isRemoved);
    // Gives each of its fixes, by index, to a track, which may be itself, or to none.
    void moveFixes(DraftTrack& track, const std::function<DraftTrack*(std::size_t)>& destinationOf);
    void measureExtent();
    void addValue(DraftTrack& track, std::size_t column, double time, double value);
    void checkPosition(const glm::dvec3& position) const;

    // A copy that has only the tracks' names, times and positions.
    Draft paths();

    std::size_t fixCount() const { return m_fixes; }
    TimeSpan extent() const { return m_extent; }

private:
    std::size_t m_fixes = 0;
    std::size_t m_values = 0;
    TimeSpan m_extent{std::numeric_limits<double>::infinity(),
                      -std::numeric_limits<double>::infinity()};
};

// Longitude, altitude and latitude. It throws Malformed.
void checkPlaceOnEarth(const glm::dvec3& position);

// From degrees: pitch is nose up, yaw is clockwise from above, and roll is right wing down.
glm::quat attitudeOf(double pitch, double yaw, double roll);

Summary summarise(Draft& draft);

// Sorted, in the scene's axes, and with a velocity and an attitude for every sample.
RecordedRun finish(Draft draft, const ImportOptions& options, const Proceed& proceed);

}  // namespace arcwright
