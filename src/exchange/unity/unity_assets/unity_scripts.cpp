#include "exchange/unity/unity_assets/unity_scripts.h"

#include "formats/file_error.h"
#include "formats/files.h"
#include "scene/translation.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

#include <cmath>

namespace arcwright {
namespace {

// Their line ends stay, so that lines keep their numbers.
QString withoutComments(QString code) {
    static const QRegularExpression token(R"("(?:[^"\\\n]|\\.)*+"|//[^\n]*|/\*[\s\S]*?\*/)");
    for (const QRegularExpressionMatch& match : token.globalMatch(QString(code))) {
        if (match.capturedView().startsWith('"')) continue;
        for (qsizetype at = match.capturedStart(); at < match.capturedEnd(); ++at) {
            if (code[at] != '\n') code[at] = ' ';
        }
    }
    return code;
}

bool isUnitysOwnField(std::string_view key) {
    return key == "m_ObjectHideFlags" || key == "m_EditorHideFlags" || key == "m_Enabled" ||
           key == "m_Name" || key == "serializedVersion" || key == "m_CorrespondingSourceObject" ||
           key == "m_PrefabParentObject";
}

void addSavedNumbers(const Property& values, const std::string& prefix, const QString& code,
                     std::vector<Field>& numbers) {
    const std::vector<std::string_view> keys = values.keys();
    for (const std::string_view key : keys) {
        // A reference, a layer mask, a colour, a curve or an array is no single quantity.
        if (key == "fileID" || key == "m_Bits" || key == "rgba" || key == "m_Curve" ||
            key == "Array")
            return;
        if (key == "r" && keys.size() == 4) return;
    }
    for (const std::string_view key : keys) {
        if (isUnitysOwnField(key) || std::ranges::count(keys, key) > 1) continue;
        const Property value = values[key];
        // Unity writes a name in Chinese, say, with escapes.
        const std::string own =
            scalarOf({.key = {}, .raw = key, .kind = YamlNode::Kind::doubleQuoted});
        const std::string name = prefix + own;
        bool isNumber = false;
        const double number = QByteArrayView(value.raw()).toDouble(&isNumber);
        if (isNumber && std::isfinite(number)) {
            const QRegularExpression flag(
                R"(\b(bool|string)\s+)" + QRegularExpression::escape(QString::fromStdString(own)) +
                    "\\b",
                QRegularExpression::UseUnicodePropertiesOption);
            if (!code.contains(flag)) numbers.emplace_back(value.field()).key = name;
        } else if (prefix.empty() &&
                   !(code.isEmpty() && key.starts_with("m_"))) {  // not a package's innards
            addSavedNumbers(value, name + '.', code, numbers);
        }
    }
}

bool hasFieldFor(const Property& script, std::string_view guid) {
    const auto isIt = [&](const Property& value) { return value.reference().guid == guid; };
    return std::ranges::any_of(script.keys(), [&](std::string_view key) {
        return !isUnitysOwnField(key) &&
               (isIt(script[key]) || std::ranges::any_of(script[key].items(), isIt));
    });
}

}  // namespace

std::string ScriptSource::fileName() const { return QFileInfo(path).fileName().toStdString(); }

const ScriptSource& UnityScripts::sourceAt(const QString& path) {
    constexpr qint64 longest = 1 << 20;  // bytes; a longer one was not written by hand
    const auto [entry, isNew] = m_sources.try_emplace(path);
    ScriptSource& source = entry->second;
    if (!isNew || path.isEmpty() || !m_project.mayRead(path) || !QFileInfo(path).isFile())
        return source;
    source.path = path;
    if (QFile file(path); file.open(QIODevice::ReadOnly))
        source.code = withoutComments(QTextStream(file.read(longest)).readAll());
    return source;
}

const ScriptSource& UnityScripts::sourceOf(const Property& script) {
    return sourceAt(m_project.findAsset(script["m_Script"].reference().guid, {".cs"}));
}

// The search is bounded, so that a vast project doesn't hold the import up.
std::vector<Property> UnityScripts::usersOf(const QString& prefab) {
    constexpr qint64 mostBytes = 256 << 20;
    constexpr std::size_t mostFiles = 20;  // that name the prefab
    const std::string guid = guidOf(prefab);
    std::vector<Property> users;
    qint64 bytes = 0;
    for (const QString& path :
         m_project.assetsEndingIn({".prefab"}) + m_project.assetsEndingIn({".unity"})) {
        const QFileInfo info(path);
        bytes += info.size();
        if (guid.empty() || bytes > mostBytes || m_searched.size() >= mostFiles) break;
        try {
            if (!info.isFile() || !m_project.mayRead(path) ||
                readFile(path, limits::engineFileMebibytes).find(guid) == std::string::npos)
                continue;
            for (const UnityObject& object :
                 m_searched.emplace_back(wholePrefabOf(m_project, m_models, path))) {
                if (object.type == "MonoBehaviour" && hasFieldFor(object.values(), guid))
                    users.push_back(object.values());
            }
        } catch (const FileError&) {
            continue;  // the prefab doesn't depend on that file
        }
    }
    return users;
}

std::vector<const ScriptSource*> UnityScripts::naming(const QStringList& names) {
    QStringList words;
    for (const QString& name : names) words << QRegularExpression::escape(name);
    const QRegularExpression anyName("\\b(" + words.join('|') + ")\\b",
                                     QRegularExpression::UseUnicodePropertiesOption);
    std::vector<const ScriptSource*> sources;
    for (const QString& path : m_project.assetsEndingIn({".cs"})) {
        const ScriptSource& source = sourceAt(path);
        const bool isOurs = source.code.contains("namespace Arcwright");
        if (!isOurs && source.code.contains(anyName)) sources.push_back(&source);
    }
    return sources;
}

std::vector<Field> numbersIn(const Property& script, const ScriptSource& source) {
    static const QRegularExpression declaration(
        R"(\b(?:public|private|protected|internal|const|static|readonly)\s+(?:float|double|int)\s+(\w+)\s*=\s*(-?\d{0,15}\.?\d{1,15})[fFdD]?\s*;)",
        QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Field> numbers;
    addSavedNumbers(script, {}, source.code, numbers);
    for (const QRegularExpressionMatch& match : declaration.globalMatch(source.code)) {
        const std::string name = match.captured(1).toStdString();
        if (std::ranges::count(numbers, name, &Field::key) != 0) continue;
        const qsizetype above = QStringView(source.code).left(match.capturedStart()).count(u'\n');
        numbers.push_back(
            {name, match.captured(2).toStdString(), source.path, static_cast<int>(above) + 1});
    }
    return numbers;
}

bool buildsLevel(const ScriptSource& source) {
    static const QRegularExpression makesSolids(
        R"(AddComponent\s*(<|\(\s*typeof\s*\()\s*(Box|Mesh|Edge|Polygon|Terrain)Collider|\bCreatePrimitive\s*\(|\.Set(Tiles?|TilesBlock|Heights)\s*\()");
    static const QRegularExpression generator(
        "(level|map|terrain|maze|dungeon|world|room|chunk|platform|track|arena).*(gen|build|spawn|"
        "creat|mak)|"
        "(gen|build|spawn|creat|mak).*(level|map|terrain|maze|dungeon|world|room|chunk|platform|"
        "track|arena)",
        QRegularExpression::CaseInsensitiveOption);
    return source.code.contains(makesSolids) ||
           (QFileInfo(source.path).baseName().contains(generator) &&
            source.code.contains("Instantiate"));
}

std::optional<double> gravityGivenBy(const ScriptSource& source) {
    static const QRegularExpression turnsOn(R"(\buseGravity\s*=\s*+(?!=|false\b))");
    static const QRegularExpression scales(
        R"(\.gravityScale\s*=\s*+(?!=)(?:(-?\d{0,9}\.?\d{1,9})f?\s*;)?)");
    if (source.code.contains(turnsOn)) return 1.0;
    for (const QRegularExpressionMatch& match : scales.globalMatch(source.code)) {
        const double scale = match.hasCaptured(1) ? match.captured(1).toDouble() : 1.0;
        if (scale != 0.0) return scale;
    }
    return std::nullopt;
}

bool releasesKinematicBody(const ScriptSource& source) {
    static const QRegularExpression releases(
        R"(\bisKinematic\s*=\s*+(?!=|true\b)|RigidbodyType2D\.Dynamic|\bAdd(Relative)?Force\s*\()");
    return source.code.contains(releases);
}

bool movesItsTransform(const ScriptSource& source) {
    static const QRegularExpression moves(R"(\.(Translate|MovePosition)\s*\(|\.position\s*\+=)");
    return source.code.contains(moves);
}

bool isDesign(const Property& script) { return script["designName"] && script["timestep"]; }

Property designOf(UnityProject& project, const Property& script) {
    static const AssetType designType{translatable("design"), {".asset"}};
    if (isDesign(script)) return script;
    if (script["design"].reference().guid.empty()) return {};
    try {
        const Property design = project.objectAt(script["design"], designType);
        return isDesign(design) ? design : Property();
    } catch (const UnreadAsset&) {
        return {};
    }
}

}  // namespace arcwright
