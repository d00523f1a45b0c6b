#include "formats/csv/csv_titles.h"

#include "formats/recordings/scan.h"
#include "scene/text.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace arcwright {
namespace {

constexpr std::size_t none = std::string_view::npos;

// The place of a word in a list of them. In the list, "*posx" stands for all that end so.
std::optional<std::size_t> rankIn(std::string_view words, std::string_view wanted) {
    for (std::size_t rank = 0; !words.empty(); ++rank) {
        const std::string_view word = takeUntil(words, ' ');
        if (word.starts_with('*') ? wanted.ends_with(word.substr(1)) : wanted == word) return rank;
    }
    return std::nullopt;
}

struct Unit {
    Measure measure;
    std::string_view words;
    double scale;
};

constexpr std::array<Unit, 16> units{{
    {Measure::time, "s sec secs second seconds", 1.0},
    {Measure::time, "ms msec millis millisecond milliseconds", 1e-3},
    {Measure::time, "us µs usec micros microsecond microseconds", 1e-6},
    {Measure::time, "ns nsec nanos nanoseconds", 1e-9},
    {Measure::time, "min minutes", 60.0},
    {Measure::time, "h hours", 3600.0},
    {Measure::length, "m metre metres meter meters", 1.0},
    {Measure::length, "ft feet foot", 0.3048},
    {Measure::length, "cm centimetres centimeters", 0.01},
    {Measure::length, "mm millimetres millimeters", 0.001},
    {Measure::length, "km kilometres kilometers", 1000.0},
    {Measure::length, "in inches", 0.0254},
    {Measure::length, "yd yards", 0.9144},
    {Measure::length, "mi miles", 1609.344},
    {Measure::angle, "deg ° degree degrees", 1.0},
    {Measure::angle, "rad radian radians", 180.0 / std::numbers::pi},
}};

bool isUnit(std::string_view word) {
    return std::ranges::any_of(
        units, [&](const Unit& unit) { return rankIn(unit.words, word).has_value(); });
}

std::string lettersOf(std::string_view text) {
    std::string letters;
    for (const char character : text) {
        const char letter = lowerCase(character);
        const bool isAscii = static_cast<unsigned char>(letter) < 0x80;
        if (!isAscii || isDigit(letter) || (letter >= 'a' && letter <= 'z')) letters += letter;
    }
    return letters;
}

// Of equally good titles, the first. Or the first with a unit: DJI has its flight time twice.
std::optional<std::size_t> bestColumn(std::span<const Title> titles, std::string_view words,
                                      bool prefersUnit = false) {
    std::optional<std::size_t> best;
    std::size_t bestScore = none;
    for (std::size_t column = 0; column < titles.size(); ++column) {
        const std::optional<std::size_t> rank = rankIn(words, titles[column].name);
        const std::size_t score =
            rank ? 2 * *rank + (prefersUnit && !isUnit(titles[column].unit) ? 1 : 0) : none;
        if (score >= bestScore) continue;
        bestScore = score;
        best = column;
    }
    return best;
}

void forget(Columns& columns, std::initializer_list<Role> unwanted) {
    for (const Role role : unwanted) columns[role].reset();
}

}  // namespace

const std::array<RoleInfo, roleCount>& roles() {
    static constexpr std::array<RoleInfo, roleCount> all{{
        {"time", "Time",
         "time t timestamp seconds secs sec milliseconds millis ms msec osdflytime flytime elapsed "
         "elapsedtime timeelapsed elapsedseconds gametime simtime simulationtime fixedtime "
         "timetime "
         "timesincestart timesincelevelload timeseconds timems unixtime isotime utc datetime "
         "timeutc "
         "utctime timeofday clock *time"},
        {"date", "Date", "date"},
        {"object", "Object",
         "object objectid id entity entityid actor body node gameobject agent agentid playerid "
         "projectile projectileid instanceid"},
        {"name", "Name", "name objectname"},
        {"x", "x",
         "posx positionx xpos xposition x px worldx locx playerx *posx *positionx *locationx"},
        {"y", "y",
         "posy positiony ypos yposition y py worldy locy playery *posy *positiony *locationy"},
        {"z", "z",
         "posz positionz zpos zposition z pz worldz locz playerz *posz *positionz *locationz"},
        {"latitude", "Latitude", "latitudegeodetic latitude osdlatitude lat gpslat *latitude"},
        {"longitude", "Longitude", "longitude osdlongitude lon lng long gpslon *longitude"},
        {"altitude", "Altitude",
         "altitudeabovesealevel altitudeasl altitudemsl altmsl osdaltitude altitude alt "
         "gpsaltitude "
         "gpsalt elevation ele osdheight heightabovetakeoff height *altitude"},
        {"position", "Position in one cell", "position pos location"},
        {"pitch", "Pitch, nose up", "pitch theta osdpitch"},
        {"yaw", "Yaw, to the right", "yaw psi osdyaw trueheading compassheading heading"},
        {"roll", "Roll, to the right", "roll phi osdroll bank"},
        {"rx", "Rotation about x", "rx eulerx anglex xrot *rotx *rotationx *euleranglesx"},
        {"ry", "Rotation about y", "ry eulery angley yrot *roty *rotationy *euleranglesy"},
        {"rz", "Rotation about z", "rz eulerz anglez zrot *rotz *rotationz *euleranglesz"},
        {"qx", "Quaternion x", "qx *quatx *quaternionx *orientationx"},
        {"qy", "Quaternion y", "qy *quaty *quaterniony *orientationy"},
        {"qz", "Quaternion z", "qz *quatz *quaternionz *orientationz"},
        {"qw", "Quaternion w", "qw *quatw *quaternionw *orientationw rw wrot *rotw *rotationw"},
        {"vx", "Velocity x", "vx"},
        {"vy", "Velocity y", "vy"},
        {"vz", "Velocity z", "vz"},
        {"speed", "Speed", "speed"},
        {"segment", "Segment", "segment"},
    }};
    return all;
}

std::optional<Role> Columns::roleOf(std::size_t column) const {
    const auto* const found = std::ranges::find(m_columns, std::optional(column));
    if (found == m_columns.end()) return std::nullopt;
    return static_cast<Role>(found - m_columns.begin());
}

Title titleOf(std::string_view text) {
    // Whatever stands in brackets is no part of the name, unless it is an axis: "position[x]".
    const std::size_t bracket = std::min(text.find_first_of("(["), text.size());
    std::string_view inside = trimmed(text.substr(std::min(bracket + 1, text.size())));
    inside = inside.substr(0, inside.find_first_of(" ,)]"));
    const std::string word = lettersOf(inside);
    if (isUnit(word) || word.size() > 1) return {lettersOf(text.substr(0, bracket)), word};

    // "alt_ft" or "altFt". The "Min" of "altMin" is no unit.
    const std::size_t last = text.find_last_of("_- /.ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const std::string ending = last == none || last == 0 ? "" : lettersOf(text.substr(last));
    const bool startsWord = !ending.empty() && (lowerCase(text[last]) == text[last] ||
                                                lowerCase(text[last - 1]) == text[last - 1]);
    if (startsWord && isUnit(ending) && ending != "min")
        return {lettersOf(text.substr(0, last)), ending};
    const std::string name = lettersOf(text);
    return {name, name == "timems" ? "ms" : isUnit(name) ? name : ""};
}

std::optional<double> scaleOfUnit(std::string_view word, Measure measure) {
    for (const Unit& unit : units) {
        if (unit.measure == measure && rankIn(unit.words, word)) return unit.scale;
    }
    return std::nullopt;
}

Source sourceOf(std::span<const Title> titles) {
    const auto has = [&](std::string_view words) {
        while (!words.empty()) {
            if (!bestColumn(titles, takeUntil(words, ' '))) return false;
        }
        return true;
    };
    // The exported loggers have all of these, and `simulate` has velocities too.
    if (has("object step time x y z qx qy qz qw")) {
        return {.label = "Arcwright", .altitudeUnit = LengthUnit::metres, .isOurOwn = true};
    }
    if (has("callsign position altitude") || has("lat lon alt gspeed")) {
        return {.label = "Flightradar24", .altitudeUnit = LengthUnit::feet};
    }
    if (has("milliseconds latitude longitude altitude bank")) {
        return {.label = "MSFS Flight Recorder",
                .altitudeUnit = LengthUnit::feet,
                .hasEngineAngles = true};
    }
    if (has("altitudeasl phi theta psi")) return {.label = "JSBSim"};
    const std::optional<std::size_t> time = bestColumn(titles, "time");
    const bool countsMilliseconds = time && titles[*time].unit == "millisecond";
    if (has("osdlatitude") ||
        (has("latitude") && (countsMilliseconds || has("heightabovetakeoff")))) {
        return {.label = "a drone", .zeroMeansNoFix = true};
    }
    // Tacview has the longitude first. FlightGear's logger can have the very same titles, and feet.
    return {.repeatsEmptyCells = has("longitude latitude altitude") &&
                                 bestColumn(titles, "longitude") < bestColumn(titles, "latitude")};
}

Columns columnsOf(std::span<const Title> titles, const Source& source) {
    using enum Role;
    Columns columns;
    for (std::size_t role = 0; role < roleCount; ++role) {
        const RoleInfo& info = roles().at(role);
        columns[static_cast<Role>(role)] =
            bestColumn(titles, source.isOurOwn ? info.id : info.titles, !source.isOurOwn);
    }
    if (!columns[object]) std::swap(columns[object], columns[name]);
    if (!columns[time]) std::swap(columns[time], columns[date]);
    if (source.isOurOwn) {
        forget(columns, {date, name, latitude, longitude});
    } else {
        forget(columns, {vx, vy, vz, speed, segment});
    }

    if (columns.count(latitude, longitude) == 2) {
        if (!columns[altitude]) columns[altitude] = columns[z];
        forget(columns, {x, y, z, position, rx, ry, rz, qx, qy, qz, qw});
    } else if (columns.count(x, y, z) >= 2) {
        // Beside an altitude, x and y are those of a map.
        if (columns[altitude] && !columns[z])
            columns[z] = std::exchange(columns[y], columns[altitude]);
        if (!columns[y]) columns[y] = columns[altitude];
        forget(columns, {latitude, longitude, altitude, position});
    }

    // With a w beside them, rot_x, rot_y and rot_z are a quaternion.
    if (columns[qw] && columns.count(qx, qy, qz) == 0) {
        for (const auto& [from, to] : {std::pair(rx, qx), {ry, qy}, {rz, qz}}) {
            std::swap(columns[from], columns[to]);
        }
    }
    if (columns.count(qx, qy, qz, qw) == 4) {
        forget(columns, {rx, ry, rz, pitch, yaw, roll});
    } else {
        forget(columns, {qx, qy, qz, qw});
    }
    // A heading alone says less than the path does.
    if (columns.count(rx, ry, rz) > 0 || columns.count(pitch, yaw, roll) < 2 || !columns[yaw]) {
        forget(columns, {pitch, yaw, roll});
    }
    if (source.hasEngineAngles) useEngineAngles(columns);
    return columns;
}

void useEngineAngles(Columns& columns) {
    using enum Role;
    for (const auto& [from, to] : {std::pair(pitch, rx), {yaw, ry}, {roll, rz}}) {
        std::swap(columns[from], columns[to]);
    }
}

}  // namespace arcwright
