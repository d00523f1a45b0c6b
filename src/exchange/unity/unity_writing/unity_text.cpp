#include "exchange/unity/unity_writing/unity_text.h"

#include "exchange/export/file_names.h"
#include "scene/text.h"

#include <QRegularExpression>

namespace arcwright {

std::string yamlText(const std::string& text) {
    static const QRegularExpression plain(
        R"(\A(?!(null|true|false|yes|no|on|off|y|n)\z)[a-z]([\w -]*\w)?\z)",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(text).contains(plain) ? text : stringLiteral(text);
}

std::string yamlFlag(bool isOn) { return isOn ? "1" : "0"; }

std::string yamlVector(const glm::dvec2& vector) {
    return "{x: " + shortestText(vector.x) + ", y: " + shortestText(vector.y) + '}';
}

std::string yamlVector(const glm::dvec3& vector) {
    return "{x: " + shortestText(vector.x) + ", y: " + shortestText(vector.y) +
           ", z: " + shortestText(vector.z) + '}';
}

std::string yamlRotation(const glm::dquat& rotation) {
    const auto part = [](double value) {
        return shortestText(std::round(value * 1e12) / 1e12 + 0.0);
    };
    return "{x: " + part(rotation.x) + ", y: " + part(rotation.y) + ", z: " + part(rotation.z) +
           ", w: " + part(rotation.w) + '}';
}

std::string yamlField(std::string_view key, const std::string& value) {
    return "  " + std::string(key) + ": " + value + '\n';
}

// Unity puts a list's dashes level with its key.
std::string yamlList(std::string_view key, const std::vector<std::string>& items) {
    if (items.empty()) return yamlField(key, "[]");
    const std::string dash = std::string(2 + key.find_first_not_of(' '), ' ') + "- ";
    std::string text = "  " + std::string(key) + ":\n";
    for (const std::string& item : items) text.append(dash).append(item) += '\n';
    return text;
}

std::string yamlLayers(std::string_view key, std::uint32_t bits) {
    return "  " + std::string(key) +
           ":\n    serializedVersion: 2\n    m_Bits: " + std::to_string(bits) + '\n';
}

std::string localReference(std::int64_t id) { return "{fileID: " + std::to_string(id) + '}'; }

std::string assetReference(std::int64_t id, const std::string& guid, bool isImported) {
    return "{fileID: " + std::to_string(id) + ", guid: " + guid +
           (isImported ? ", type: 3}" : ", type: 2}");
}

std::string unityObject(int classId, std::string_view type, std::int64_t id,
                        const std::string& fields) {
    return "--- !u!" + std::to_string(classId) + " &" + std::to_string(id) + '\n' +
           std::string(type) +
           ":\n  m_ObjectHideFlags: 0\n  m_CorrespondingSourceObject: {fileID: 0}\n"
           "  m_PrefabInstance: {fileID: 0}\n  m_PrefabAsset: {fileID: 0}\n" +
           fields;
}

}  // namespace arcwright
