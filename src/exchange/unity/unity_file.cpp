#include "exchange/unity/unity_file.h"

#include <yaml-cpp/yaml.h>

#include <QFileInfo>
#include <QRegularExpression>

namespace arcwright {
namespace {

bool concernsPhysics(const QString& type) {
    static const QRegularExpression types(
        "^(GameObject|PrefabInstance|Preset|MonoBehaviour|TimeManager)$|Transform$|^Rigidbody|"
        "Collider|^Physic|^ConstantForce");
    return type.contains(types);
}

struct Flattener {
    UnityObject& object;
    std::size_t& spent;

    void add(const YAML::Node& node, const std::string& path, int line, int depth) const {
        constexpr int deepest = 5;  // that of an override's target
        spendValues(spent, 1, object.heading.file);
        const std::string prefix = path.empty() ? path : path + '.';
        if (node.IsScalar() || node.IsNull()) {
            // Some escapes come out of yaml-cpp as bytes that are not UTF-8.
            const Field field{path, QString::fromStdString(node.Scalar()).toStdString(),
                              object.heading.file, object.heading.line + line + 1};
            if (!object.fields.emplace(path, field).second && object.type != "MonoBehaviour") {
                refuse(field, "is there twice");
            }
        } else if (depth < deepest) {
            for (int index = 0; const auto& entry : node) {
                const YAML::Node key = node.IsMap() ? entry.first : YAML::Node(entry);
                add(node.IsMap() ? entry.second : key,
                    prefix + (node.IsMap() ? key.Scalar() : std::to_string(index++)),
                    key.Mark().line, depth + 1);
            }
        }
    }
};

void readFields(const QString& body, UnityObject& object, std::size_t& spent) {
    try {
        const YAML::Node root = YAML::Load(body.toStdString());
        if (!root.IsMap() || !root.begin()->second.IsMap()) {
            refuse(object.heading, "the object has no values; the file may be cut off");
        }
        Flattener{object, spent}.add(root.begin()->second, "", 0, 0);
    } catch (const YAML::Exception& error) {
        // Unity doesn't always write what a game's scripts hold as proper YAML.
        if (object.type == "MonoBehaviour" && !body.contains("\n  designName:")) return;
        refuse({{}, {}, object.heading.file, object.heading.line + error.mark.line + 1},
               "is not valid YAML: " + error.msg);
    }
}

UnityObject readObject(const Field& heading, const QString& body, std::size_t& spent) {
    static const QRegularExpression form(R"(^--- !u!\d+ &(-?\d+)( stripped)?\s*$)");
    static const QRegularExpression owner(R"(m_GameObject: \{fileID: (-?\d+))");
    const auto parts = form.match(QString::fromStdString(heading.text));
    if (!parts.hasMatch()) refuse(heading, "an object must start with \"--- !u!CLASS &ID\"");
    const QString type = body.left(body.indexOf(':')).trimmed();
    UnityObject object{
        parts.captured(1).toLongLong(), type.toStdString(), parts.hasCaptured(2), heading, {}};
    spendValues(spent, 1, heading.file);
    if (object.isStripped || concernsPhysics(type)) readFields(body, object, spent);
    if (const auto found = owner.match(body); found.hasMatch()) {
        object.fields.try_emplace(
            "m_GameObject.fileID",
            Field{"m_GameObject", found.captured(1).toStdString(), heading.file, heading.line});
    }
    return object;
}

}  // namespace

// No YAML parser takes the whole file: its %TAG holds only for the first object, and "stripped"
// stands where nothing may.
std::vector<UnityObject> readUnityFile(const QString& path, std::size_t& valuesSpent) {
    const QString text = QString::fromStdString(
        readEngineText(path, "In Unity's Editor settings, set Asset Serialization to Force Text."));
    std::vector<UnityObject> objects;
    std::optional<Field> heading;
    QString body;
    for (int number = 0; const QStringView line : qTokenize(text, u'\n')) {
        ++number;
        if (line.startsWith(u"<<<<<<<")) refuse({{}, {}, path, number}, "has a merge conflict");
        if (!line.startsWith(u"---")) {
            body.append(line).append('\n');
            continue;
        }
        if (heading) objects.push_back(readObject(*heading, body, valuesSpent));
        heading = {{}, line.toString().toStdString(), path, number};
        body.clear();
    }
    if (!heading) refuse({{}, {}, path, 1}, "has no Unity object, which starts with \"--- !u!\"");
    objects.push_back(readObject(*heading, body, valuesSpent));
    return objects;
}

std::int64_t idAt(const Record& record, const std::string& key) {
    return QByteArray::fromStdString(textAt(record, key + ".fileID")).toLongLong();
}

glm::dvec3 vectorAt(const Record& record, const std::string& key, glm::dvec3 otherwise) {
    if (const Field* whole = findField(record, key))
        refuse(*whole, "must be a vector, such as {x: 0, y: 1, z: 0}");
    // In {x: 0, y: -9,81}, YAML sees a key "81".
    for (auto part = record.lower_bound(key + '.');
         part != record.end() && part->first.starts_with(key + '.'); ++part) {
        if (part->first.size() != key.size() + 2 || part->first.back() < 'w') {
            refuse(part->second, "is no part of a vector; is a comma used as a decimal mark?");
        }
    }
    return {numberAt(record, key + ".x", otherwise.x), numberAt(record, key + ".y", otherwise.y),
            numberAt(record, key + ".z", otherwise.z)};
}

std::optional<Field> vectorField(const Record& record, const std::string& key) {
    const Field* part = findField(record, key);
    for (const char* axis : {".y", ".x", ".z"}) part = part ? part : findField(record, key + axis);
    return part ? std::optional(Field{key, {}, part->file, part->line}) : std::nullopt;
}

void applyOverride(const Record& list, const std::string& entry, Record& to) {
    const std::string path = textAt(list, entry + ".propertyPath");
    const auto copy = [&](const std::string& from, const std::string& key) {
        const Field* field = findField(list, entry + from);
        if (field) to[key] = {key, field->text, field->file, field->line};
    };
    if (!textAt(list, entry + ".value").empty() || !to.contains(path + ".fileID"))
        copy(".value", path);
    if (!textAt(list, entry + ".value").empty()) return;
    to.erase(path + ".guid");
    copy(".objectReference.fileID", path + ".fileID");
    copy(".objectReference.guid", path + ".guid");
}

std::vector<std::string> entriesOf(const Record& record, const std::string& list) {
    std::vector<std::string> entries;
    while (true) {
        std::string entry = list + '.' + std::to_string(entries.size());
        const auto next = record.lower_bound(entry);
        if (next == record.end() || !(next->first + '.').starts_with(entry + '.')) return entries;
        entries.push_back(std::move(entry));
    }
}

std::string guidOf(const QString& asset) {
    static const QRegularExpression line(R"(^guid: *([0-9a-fA-F]{32})\s*$)",
                                         QRegularExpression::MultilineOption);
    QFile meta(asset + ".meta");
    if (!QFileInfo(meta).isFile() || !meta.open(QIODevice::ReadOnly)) return {};
    return line.match(QString::fromUtf8(meta.read(1024))).captured(1).toLower().toStdString();
}

}  // namespace arcwright
