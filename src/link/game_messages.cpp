#include "link/game_messages.h"

#include "formats/scenes/json_values.h"
#include "link/limits.h"
#include "scene/translation.h"

#include <nlohmann/json.hpp>

#include <QString>

namespace arcwright {
namespace {

using Json = nlohmann::json;

constexpr double largestNumber = 1e12;

void require(bool holds, const CloseReason& otherwise) {
    if (!holds) throw ProtocolError(otherwise);
}

// Null if it is left out.
const Json& memberOf(const Json& object, const char* key) {
    static const Json missing;
    const auto found = object.find(key);
    return found == object.end() ? missing : *found;
}

bool isUsableNumber(const Json& json) {
    return json.is_number() && std::abs(json.get<double>()) <= largestNumber;
}

double numberIn(const Json& object, const char* key) {
    require(isUsableNumber(memberOf(object, key)), {translatable("%1 must be a number"), key});
    return object[key].get<double>();
}

std::int64_t wholeNumberFrom(const Json& json, const char* key,
                             std::string_view refusal = translatable("%1 must be a whole number")) {
    require(isWholeNumber(json, 9e15), {refusal, key});
    return static_cast<std::int64_t>(json.get<double>());
}

std::string textIn(const Json& object, const char* key) {
    require(memberOf(object, key).is_string(), {translatable("%1 must be a text"), key});
    return object[key].get<std::string>();
}

// One line, of a length that can be shown.
std::string shownTextIn(const Json& object, const char* key) {
    QString text = QString::fromStdString(textIn(object, key).substr(0, limits::linkTextBytes));
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control) letter = ' ';
    }
    return text.simplified().toStdString();
}

const Json& numbersIn(const Json& object, const char* key, std::size_t count) {
    const Json& list = memberOf(object, key);
    require(list.is_array() && list.size() == count && std::ranges::all_of(list, isUsableNumber),
            {translatable("%1 must be a list of %2 numbers"), key, count});
    return list;
}

glm::dvec3 vectorFrom(const Json& list, std::size_t first = 0) {
    return {list[first].get<double>(), list[first + 1].get<double>(),
            list[first + 2].get<double>()};
}

glm::dquat orientationFrom(const Json& list, std::size_t first = 0) {
    return glm::normalize(glm::dquat(list[first + 3].get<double>(), vectorFrom(list, first)));
}

glm::dvec3 vectorIn(const Json& object, const char* key) {
    return vectorFrom(numbersIn(object, key, 3));
}

const Json& listIn(const Json& object, const char* key) {
    const Json& list = memberOf(object, key);
    require(list.is_null() || list.is_array(), {translatable("%1 must be a list"), key});
    return list;
}

FlightStart startFrom(const Json& json) {
    FlightStart start{.id = wholeNumberFrom(memberOf(json, "id"), "id"),
                      .name = textIn(json, "name"),
                      .revision = wholeNumberFrom(memberOf(json, "revision"), "revision"),
                      .clock = numberIn(json, "time")};
    const glm::dvec3 velocity = vectorIn(json, "velocity");
    start.state = {0.0, vectorIn(json, "position"), velocity,
                   orientationFrom(numbersIn(json, "orientation", 4)), glm::length(velocity)};
    const auto has = [&](const char* key) { return !memberOf(json, key).is_null(); };
    if (has("angularVelocity")) start.angularVelocity = vectorIn(json, "angularVelocity");
    if (has("force")) start.force = vectorIn(json, "force");
    if (has("target")) start.target = wholeNumberFrom(json["target"], "target");
    return start;
}

// The orientation is all zeros if the row has none.
std::pair<std::int64_t, Sample> sampleFrom(const Json& row) {
    const glm::dvec3 velocity = vectorFrom(row, 5);
    return {wholeNumberFrom(row[0], "id", translatable("a sample's %1 must be a whole number")),
            {row[1].get<double>(), vectorFrom(row, 2), velocity,
             row.size() > 8 ? orientationFrom(row, 8) : glm::dquat(0.0, 0.0, 0.0, 0.0),
             glm::length(velocity)}};
}

FlightEnd endFrom(const Json& reason) {
    constexpr std::array names{"hit", "fuse", "crash", "expired", "rest"};
    const auto found =
        std::ranges::find_if(names, [&](const char* name) { return reason == name; });
    return static_cast<FlightEnd>(found - names.begin());  // any other is `removed`
}

Report reportFrom(const Json& json) {
    Report report;
    for (const Json& start : listIn(json, "started")) report.started.push_back(startFrom(start));
    for (const Json& row : listIn(json, "samples")) {
        require(row.is_array() && (row.size() == 8 || row.size() == 12),
                {translatable("a sample must be a list of 8 or 12 numbers")});
        if (std::ranges::all_of(row, isUsableNumber)) report.samples.push_back(sampleFrom(row));
    }
    for (const Json& end : listIn(json, "ended")) {
        require(end.is_array() && end.size() == 2,
                {translatable("an entry of ended must be [id, reason]")});
        report.ended.emplace_back(wholeNumberFrom(end[0], "id"), endFrom(end[1]));
    }
    return report;
}

}  // namespace

std::string CloseReason::inEnglish() const { return withArguments(sentence, {key, number}); }
std::string CloseReason::translated() const { return tr(sentence, key, number); }

GameMessage parseGameMessage(std::string_view text) {
    const Json json = Json::parse(text, nullptr, false);
    require(json.is_object(), {translatable("a message must be a JSON object")});
    const std::string type = textIn(json, "type");
    if (type == "report") return reportFrom(json);
    if (type == "problem") return LinkProblem{shownTextIn(json, "text")};
    if (type == "settings") {
        require(numberIn(json, "timestep") >= 1e-6,
                {translatable("%1 must be above 0"), "timestep"});
        return GameSettings{shownTextIn(json, "engine"), numberIn(json, "timestep"),
                            vectorIn(json, "gravity")};
    }
    if (type != "hello") return {};
    require(memberOf(json, "protocol") == linkProtocol,
            {translatable("%1 must be %2"), "protocol", linkProtocol});
    return Hello{shownTextIn(json, "game")};
}

}  // namespace arcwright
