#include "formats/csv/csv_titles.h"

#include "formats/recordings/scan.h"
#include "scene/translation.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace arcwright {
namespace {

// With one of these words, a title is about something other than where the object is now.
constexpr std::string_view otherThings =
    "home|target|tgt|goal|desired|des|setpoint|sp|cmd|command|waypoint|wp|ref|origin|start|end|"
    "error|err|accuracy|std|sd|sigma|variance|max|delta|diff|offset|remaining|hold|valid|"
    "rate|dot|speed|spd|vel|velocity|v|acc|accel|acceleration|g|force|gimbal|terrain|wind|"
    "stick|joystick|input|rc|zone|mode|type|source";
// And with one of these, it is second best.
constexpr std::string_view lesserThings = "agl|rel|relative|ground|baro|pressure|mag|magnetic|raw";

// "Time since start" is the time, where "Start time" is not.
bool isAboutOtherThing(const Title& title) {
    return title.has(otherThings) && !title.has("since|from|above");
}

bool matches(const Title& title, std::string_view pattern) {
    if (pattern.starts_with('*')) return title.name.ends_with(pattern.substr(1));
    if (!pattern.starts_with('+')) return title.name == pattern;
    for (pattern.remove_prefix(1); !pattern.empty();) {
        if (!title.has(takeUntil(pattern, '+'))) return false;
    }
    return !isAboutOtherThing(title);
}

std::optional<std::size_t> bestColumn(std::span<const Title> titles, std::string_view patterns) {
    const std::vector<std::size_t> columns = columnsTitled(titles, patterns);
    return columns.empty() ? std::nullopt : std::optional(columns.front());
}

// Whether only some of its words give the title that role.
bool isLoose(const Title& title, Role role) {
    for (std::string_view rest = roles().at(static_cast<std::size_t>(role)).titles;
         !rest.empty();) {
        const std::string_view pattern = takeUntil(rest, ' ');
        if (!pattern.starts_with('+') && matches(title, pattern)) return false;
    }
    return true;
}

// What a title says besides its axis, its direction and its unit.
std::vector<std::string> stemOf(const Title& title) {
    std::vector<std::string> stem = title.words;
    std::erase_if(stem, [](const std::string& word) {
        return isUnit(word) || isOneOf(word,
                                       "x|y|z|north|east|down|up|right|left|forward|height|"
                                       "altitude|alt|depth|positive");
    });
    return stem;
}

void forget(Columns& columns, std::initializer_list<Role> unwanted) {
    for (const Role role : unwanted) columns[role].reset();
}

// "gyro_x" is no position, and nor is "lat_slip" beside a plain x.
void dropWeakPositions(std::span<const Title> titles, Columns& columns) {
    using enum Role;
    const auto isWeak = [&](Role role) {
        return columns[role] && isLoose(titles[*columns[role]], role);
    };
    for (const Role axis : {x, y, z}) {
        if (!isWeak(axis)) continue;
        const Title& title = titles[*columns[axis]];
        const bool isOtherVector = title.has(
            "a|f|q|r|w|quat|quaternion|rot|rotation|euler|angle|angular|orientation|gyro|gyr|mag|"
            "scale|size|dir|direction|normal|gravity|mouse|ecef|eci|cg");
        if (isOtherVector || (columns[position] && !isWeak(position)) ||
            (columns[x] && stemOf(title) != stemOf(titles[*columns[x]])))
            columns[axis].reset();
    }
    if (isWeak(latitude) && columns.count(x, y, z) >= 2 && !isWeak(x) &&
        !titles[*columns[latitude]].has("latitude|gps|gnss|deg"))
        forget(columns, {latitude, longitude});
}

// North, east and down are x, y and z in that order. With up, east comes first.
void takeCompassAxes(std::span<const Title> titles, Columns& columns) {
    using enum Role;
    const auto north = bestColumn(titles, "north northing +north|northing +pos|position|p+n n");
    const auto east = bestColumn(titles, "east easting +east|easting +pos|position|p+e e");
    const auto down = bestColumn(titles, "down +down +pos|position|p+d d");
    if (!north || !east) return;
    columns[x] = down ? north : east;
    columns[y] = down ? east : north;
    if (const auto vertical = down ? down : bestColumn(titles, "up +up +pos|position|p+u u"))
        columns[z] = vertical;
}

}  // namespace

const std::array<RoleInfo, roleCount>& roles() {
    static constexpr std::array<RoleInfo, roleCount> all{{
        {"time", translatable("Time"),
         "time t timestamp seconds secs sec milliseconds millis ms msec micros microseconds usec "
         "osdflytime flytime elapsed elapsedtime timeelapsed elapsedseconds gametime simtime "
         "simulationtime fixedtime timetime timesincestart timesincelevelload unixtime isotime utc "
         "datetime timeutc utctime timeofday clock *time +time|timestamp "
         "+utc|epoch|clock|elapsed|t"},
        {"date", translatable("Date"), "date +date"},
        {"object", translatable("Object"),
         "object objectid id entity entityid actor body node gameobject agent agentid playerid "
         "projectile projectileid instanceid"},
        {"name", translatable("Name"), "name objectname vehiclename"},
        {"x", "x",
         "posx positionx xpos xposition x px worldx locx playerx *posx *positionx *locationx "
         "+pos|position|location|loc|coord|coordinate|translation+x +x"},
        {"y", "y",
         "posy positiony ypos yposition y py worldy locy playery *posy *positiony *locationy "
         "+pos|position|location|loc|coord|coordinate|translation+y +y"},
        {"z", "z",
         "posz positionz zpos zposition z pz worldz locz playerz *posz *positionz *locationz "
         "+pos|position|location|loc|coord|coordinate|translation+z +z"},
        {"latitude", translatable("Latitude"),
         "latitudegeodetic latitude osdlatitude lat gpslat *latitude +latitude|lat"},
        {"longitude", translatable("Longitude"),
         "longitude osdlongitude lon lng long gpslon *longitude +longitude|lon|lng|long"},
        {"altitude", translatable("Altitude"),
         "altitudeabovesealevel altitudeasl altitudemsl altmsl hmsl msl amsl asl "
         "+msl|amsl|asl|sea+altitude|alt|height|elevation|h osdaltitude altitude alt gpsaltitude "
         "gpsalt galt geoaltitude +gps|gnss+altitude|alt +altitude|alt *altitude elevation "
         "osdheight "
         "heightabovetakeoff height +height|hgt +elevation|elev +msl|amsl|hae +h+ellipsoid|gps "
         "ele"},
        {"position", translatable("Position in one cell"),
         "position pos location gps gnss coordinates coords latlon latlng latlong lonlat xyz "
         "+position|pos|location|coordinates|coords"},
        {"pitch", translatable("Pitch, nose up"), "pitch theta osdpitch +pitch|ptch"},
        {"yaw", translatable("Yaw, to the right"),
         "yaw psi osdyaw trueheading compassheading heading hdg +true+heading|hdg +yaw "
         "+heading|hdg"},
        {"roll", translatable("Roll, to the right"), "roll phi osdroll bank +roll|bank"},
        {"rx", translatable("Rotation about x"),
         "rx eulerx anglex xrot *rotx *rotationx *euleranglesx"},
        {"ry", translatable("Rotation about y"),
         "ry eulery angley yrot *roty *rotationy *euleranglesy"},
        {"rz", translatable("Rotation about z"),
         "rz eulerz anglez zrot *rotz *rotationz *euleranglesz"},
        {"qx", translatable("Quaternion x"), "qx *quatx *quaternionx *orientationx"},
        {"qy", translatable("Quaternion y"), "qy *quaty *quaterniony *orientationy"},
        {"qz", translatable("Quaternion z"), "qz *quatz *quaternionz *orientationz"},
        {"qw", translatable("Quaternion w"),
         "qw *quatw *quaternionw *orientationw rw wrot *rotw *rotationw"},
        {"vx", translatable("Velocity x"), "vx"},
        {"vy", translatable("Velocity y"), "vy"},
        {"vz", translatable("Velocity z"), "vz"},
        {"speed", translatable("Speed"), "speed"},
        {"segment", translatable("Segment"), "segment"},
    }};
    return all;
}

std::optional<Role> Columns::roleOf(std::size_t column) const {
    const auto* const found = std::ranges::find(m_columns, std::optional(column));
    if (found == m_columns.end()) return std::nullopt;
    return static_cast<Role>(found - m_columns.begin());
}

std::vector<std::size_t> columnsTitled(std::span<const Title> titles, std::string_view patterns) {
    // Of equally good titles, the first. Or the first with a unit: DJI has its flight time twice.
    std::vector<std::tuple<bool, int, bool, bool, std::size_t>> ranked;
    for (std::size_t column = 0; column < titles.size(); ++column) {
        const Title& title = titles[column];
        std::string_view rest = title.isRate ? "" : patterns;
        for (int rank = 0; !rest.empty(); ++rank) {
            if (!matches(title, takeUntil(rest, ' '))) continue;
            ranked.emplace_back(isAboutOtherThing(title), rank, title.has(lesserThings),
                                title.units.empty(), column);
            break;
        }
    }
    std::ranges::sort(ranked);
    std::vector<std::size_t> columns;
    columns.reserve(ranked.size());
    for (const auto& entry : ranked) columns.push_back(std::get<std::size_t>(entry));
    return columns;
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
    if (has("posz qw imagefile")) {
        return {.label = "AirSim", .altitudeUnit = LengthUnit::metres, .hasZDown = true};
    }
    const std::optional<std::size_t> time = bestColumn(titles, "time");
    const bool countsMilliseconds = time && titles[*time].has("millisecond");
    if (has("osdlatitude") ||
        (has("latitude") && (countsMilliseconds || has("heightabovetakeoff")))) {
        return {.label = translatable("a drone"), .zeroMeansNoFix = true};
    }
    // Tacview has the longitude first. FlightGear's logger can have the very same titles, and feet.
    const std::optional<std::size_t> longitude = bestColumn(titles, "longitude");
    return {.repeatsEmptyCells = longitude && bestColumn(titles, "latitude") == *longitude + 1 &&
                                 bestColumn(titles, "altitude") == *longitude + 2};
}

Columns columnsOf(std::span<const Title> titles, const Source& source) {
    using enum Role;
    Columns columns;
    for (std::size_t role = 0; role < roleCount; ++role) {
        const RoleInfo& info = roles().at(role);
        for (const std::size_t column :
             columnsTitled(titles, source.isOurOwn ? info.id : info.titles)) {
            // A saved run may have further columns with the same titles as its own, and a unit.
            if (columns.roleOf(column) || (source.isOurOwn && !titles[column].units.empty()))
                continue;
            columns[static_cast<Role>(role)] = column;
            break;
        }
    }
    if (columns[latitude] && !columns[longitude] &&
        titles[*columns[latitude]].has("longitude|lon|lng|long")) {
        columns[position] = std::exchange(columns[latitude], std::nullopt);
    }
    // A radio's log has sticks named Ail, Ele and Rud.
    if (columns[altitude] && titles[*columns[altitude]].name == "ele" &&
        bestColumn(titles, "ail rud"))
        columns[altitude].reset();
    dropWeakPositions(titles, columns);
    if (columns.count(latitude, longitude) < 2 && columns.count(x, y) < 2 &&
        columns.count(x, z) < 2)
        takeCompassAxes(titles, columns);
    if (columns.count(x, y) == 2 && !columns[z] && !columns[altitude])
        columns[z] = bestColumn(titles, "down posdown positiondown depth");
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
        if (columns[altitude] && !columns[z]) {
            if (titles[*columns[x]].has("north")) std::swap(columns[x], columns[y]);
            columns[z] = std::exchange(columns[y], columns[altitude]);
        }
        if (!columns[y]) columns[y] = columns[altitude];
        forget(columns, {latitude, longitude, altitude, position});
    } else if (columns[position]) {
        forget(columns, {x, y, z, latitude, longitude});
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
