#include "exchange/unity/unity_assets/unity_file.h"

#include "formats/file_error.h"
#include "scene/translation.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

#include <charconv>
#include <set>

namespace arcwright {
namespace {

bool concernsPhysics(std::string_view type) {
    static const std::set<std::string_view> types{"ArticulationBody",
                                                  "CharacterController",
                                                  "EditorBuildSettings",
                                                  "GameObject",
                                                  "Grid",
                                                  "Mesh",
                                                  "MonoBehaviour",
                                                  "Prefab",
                                                  "PrefabInstance",
                                                  "Preset",
                                                  "RectTransform",
                                                  "TagManager",
                                                  "Tilemap",
                                                  "TimeManager",
                                                  "Transform"};
    return types.contains(type) ||
           std::ranges::any_of(
               std::array{"Collider", "Rigidbody", "Physic", "ConstantForce", "Joint", "Effector"},
               [&](const char* word) { return type.find(word) != std::string_view::npos; });
}

// "--- !u!54 &-3 stripped"
bool readHeading(std::string_view line, SavedObject& object) {
    const std::size_t mark = line.find(" &");
    if (!line.starts_with("--- !u!") || mark == std::string_view::npos) return false;
    const char* const last = std::to_address(line.end());
    const auto [end, error] = std::from_chars(&line[mark + 1] + 1, last, object.id);
    const QByteArrayView rest = QByteArrayView(end, last).trimmed();
    object.isStripped = rest == "stripped";
    return error == std::errc() && (object.isStripped || rest.isEmpty());
}

// Unity doesn't always write what a game's scripts hold as proper YAML, but their heads are.
std::vector<YamlNode> parseScript(std::string_view text, const QString& file, int line) {
    try {
        return parseYaml(text, file, line);
    } catch (const FileError&) {
        const std::size_t head = text.find("\n  m_Name:");
        if (head == std::string_view::npos ||
            text.find("\n  designName:") != std::string_view::npos)
            throw;
        return parseYaml(text.substr(0, head), file, line);
    }
}

// An object that Unity wrote has all its values, so one that lacks a late one was cut off.
void checkEnding(const SavedObject& object, const Property& values) {
    static const std::map<std::string_view, std::string_view> lateKeys{
        {"GameObject", "m_IsActive"},
        {"Transform", "m_Father"},
        {"BoxCollider", "m_Center"},
        {"SphereCollider", "m_Center"},
        {"CapsuleCollider", "m_Center"},
        {"CharacterController", "m_Center"},
        {"MeshCollider", "m_Mesh"},
        {"BoxCollider2D", "m_Size"},
        {"CircleCollider2D", "m_Radius"},
        {"CapsuleCollider2D", "m_Direction"},
        {"EdgeCollider2D", "m_Points"},
        {"PolygonCollider2D", "m_Points"},
        {"Tilemap", "m_TileAnchor"},
        {"Rigidbody", "m_CollisionDetection"},
        {"Rigidbody2D", "m_CollisionDetection"}};
    const auto late = lateKeys.find(object.type);
    if (late == lateKeys.end() || object.isStripped || !values["m_ObjectHideFlags"]) return;
    if (!values[late->second])
        refuse(values.field(), tr("has no %1; the file may be cut off", late->second));
}

}  // namespace

UnityFile::UnityFile(QString path, std::string text, std::size_t& valuesSpent)
    : m_path(std::move(path)), m_text(std::move(text)) {
    const std::string_view whole = m_text;
    std::size_t start = 0;
    int heading = 0;  // the line of the object that has begun
    const auto finishObject = [&](std::size_t end) {
        addObject(whole.substr(start, end - start), heading, end == whole.size());
        spendValues(valuesSpent, 1 + m_objects.back().nodes.size(), m_path);
    };
    int line = 1;
    for (std::size_t at = 0; at < whole.size(); ++line) {
        const std::string_view rest = whole.substr(at);
        if (rest.starts_with("<<<<<<<")) refuse({{}, {}, m_path, line}, tr("has a merge conflict"));
        if (rest.starts_with("---")) {
            if (heading != 0) finishObject(at);
            start = at;
            heading = line;
        }
        at += std::min(rest.find('\n'), rest.size()) + 1;
    }
    if (heading == 0)
        refuse({{}, {}, m_path, 1}, tr("has no Unity object, which starts with \"--- !u!\""));
    finishObject(whole.size());
    checkEnding(m_objects.back(), valuesOf(m_objects.back()));
}

void UnityFile::addObject(std::string_view text, int line, bool isLast) {
    const std::string_view heading = text.substr(0, text.find('\n'));
    const std::string_view body = text.substr(heading.size());
    const auto fail = [&](const std::string& cause) { refuse({{}, {}, m_path, line}, cause); };
    SavedObject object;
    if (!readHeading(heading, object)) fail(tr("an object must start with \"--- !u!CLASS &ID\""));
    const QByteArrayView type = QByteArrayView(body.substr(0, body.find(':'))).trimmed();
    object.type = {type.begin(), type.end()};
    if (isLast || object.isStripped || concernsPhysics(object.type)) {
        object.nodes = object.type == "MonoBehaviour" && !isLast ? parseScript(body, m_path, line)
                                                                 : parseYaml(body, m_path, line);
        if (object.nodes.size() < 2 || object.nodes[1].kind != YamlNode::Kind::map)
            fail(tr("the object has no values; the file may be cut off"));
        if (const std::size_t next = 1 + object.nodes[1].size; next != object.nodes.size())
            refuse({{}, {}, m_path, object.nodes[next].line},
                   tr("is not indented under its object"));
    }
    if (!m_indices.emplace(object.id, m_objects.size()).second)
        fail(tr("another object has the id %1", object.id));
    m_isSorted = m_isSorted && (m_objects.empty() || m_objects.back().id < object.id);
    m_objects.push_back(std::move(object));
}

const SavedObject* UnityFile::find(std::int64_t id) const {
    const auto found = m_indices.find(id);
    return found == m_indices.end() ? nullptr : &m_objects[found->second];
}

bool UnityFile::mayBeCutOffBefore(std::int64_t id) const {
    if (m_objects.back().type == "SceneRoots") return false;
    return !m_isSorted || !m_path.endsWith(".unity") || id > m_objects.back().id;
}

// Before that list, each transform had its place among its siblings.
bool UnityFile::lacksSceneRoots() const {
    if (m_objects.front().type != "OcclusionCullingSettings" ||
        m_objects.back().type == "SceneRoots")
        return false;
    const auto isNewTransform = [this](const SavedObject& object) {
        return object.type == "Transform" && valuesOf(object)["m_ConstrainProportionsScale"];
    };
    return std::ranges::any_of(m_objects, isNewTransform) &&
           m_text.find("m_RootOrder") == std::string::npos;
}

bool isBinaryAsset(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return false;
    const QByteArray head = file.read(64);
    const bool isUtf16 = head.startsWith("\xFF\xFE") || head.startsWith("\xFE\xFF");
    return head.contains('\0') && !isUtf16;
}

std::string guidOf(const QString& asset) {
    static const QRegularExpression line(R"((?:^|\s)guid: *([0-9a-fA-F]{32})\b)");
    QFile meta(asset + ".meta");
    if (!QFileInfo(meta).isFile() || !meta.open(QIODevice::ReadOnly)) return {};
    return line.match(QTextStream(meta.read(1024)).readAll()).captured(1).toLower().toStdString();
}

}  // namespace arcwright
