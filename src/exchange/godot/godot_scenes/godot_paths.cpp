#include "exchange/godot/godot_scenes/godot_paths.h"

#include "exchange/godot/godot_scenes/godot_binary.h"
#include "formats/files.h"
#include "scene/translation.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace arcwright {
namespace {

void listProjectFiles(const QDir& folder, QStringList& files) {
    for (const QFileInfo& entry : folder.entryInfoList(
             QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name)) {
        if (!entry.isDir()) {
            files.append(entry.filePath());
        } else if (const QDir inner(entry.filePath());
                   !inner.exists(".gdignore") && !inner.exists("project.godot")) {
            listProjectFiles(inner, files);
        }
    }
}

// Projects that were made on Windows have paths in the wrong case.
QString inRightCase(const QString& folder, const QString& file) {
    if (QFileInfo::exists(file)) return file;
    QString found = folder;
    for (const QString& name : QDir(folder).relativeFilePath(file).split('/')) {
        const QStringList names = QDir(found).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
        const auto match = std::ranges::find_if(names, [&](const QString& each) {
            return each.compare(
                       name, names.contains(name) ? Qt::CaseSensitive : Qt::CaseInsensitive) == 0;
        });
        if (match == names.end()) return file;
        found = QDir(found).filePath(*match);
    }
    return found;
}

}  // namespace

bool hasSuffix(const QString& file, std::initializer_list<const char*> suffixes) {
    const QString suffix = file.mid(file.lastIndexOf('.') + 1).toLower();
    return std::ranges::any_of(suffixes, [&](const char* each) { return suffix == each; });
}

bool isGodotModel(const QString& file) {
    return hasSuffix(file, {"glb", "gltf", "fbx", "obj", "blend", "dae"});
}

QString headOf(const QString& file, qint64 bytes) {
    QFile device(file);
    if (!QFileInfo(file).isFile() || !device.open(QIODevice::ReadOnly)) return {};
    return QTextStream(device.read(bytes)).readAll();
}

GodotPaths::GodotPaths(const QString& path)
    : m_root(folderHolding("project.godot", path)),
      m_bounds(m_root.isEmpty() ? QFileInfo(path).absolutePath() : m_root) {}

Located GodotPaths::locate(const std::string& uid, const std::string& path, const QString& from) {
    if (path.starts_with("uid://") && uid.empty()) return locate(path, path, from);
    QString file = path.starts_with("uid://") ? "" : fileAt(QString::fromStdString(path), from);
    if (!uid.empty() && (file.isEmpty() || uidOf(file) != uid)) {
        if (const QString moved = fileWithUid(uid); !moved.isEmpty()) file = moved;
    }
    if (!file.isEmpty() && !isWithin(file)) return {{}, tr("%1 is outside the project", path)};
    if (file.isEmpty() || !mayRead(file)) return {{}, tr("%1 is missing", path)};
    return {file, {}};
}

bool GodotPaths::mayRead(const QString& file) {
    if (!isWithin(file)) return false;
    m_consulted.insert(QDir::cleanPath(QFileInfo(file).absoluteFilePath()));
    return QFileInfo(file).isFile();
}

const QStringList& GodotPaths::files() {
    if (m_files) return *m_files;
    m_files.emplace();
    if (!m_root.isEmpty()) listProjectFiles(QDir(m_root), *m_files);
    return *m_files;
}

std::string GodotPaths::nameOf(const QString& file) const {
    return "res://" + QDir(m_bounds).relativeFilePath(file).toStdString();
}

bool GodotPaths::isWithin(const QString& file) const { return isInside(m_bounds, file); }

std::string GodotPaths::uidOf(const QString& file) const {
    static const QRegularExpression inHeading(R"re(\[gd_\w+ [^\]]*\buid="(uid://\w+)")re");
    static const QRegularExpression anywhere(R"((uid://\w+))");
    constexpr qint64 bytes = 1024;
    const auto firstIn = [&](const QString& holder, const QRegularExpression& pattern) {
        return isWithin(holder) ? pattern.match(headOf(holder, bytes)).captured(1).toStdString()
                                : "";
    };
    if (hasSuffix(file, {"tscn", "tres"})) return firstIn(file, inHeading);
    if (hasSuffix(file, {"gd", "cs"})) return firstIn(file + ".uid", anywhere);
    if (isGodotModel(file)) return firstIn(file + ".import", anywhere);
    const bool isBinary = hasSuffix(file, {"scn", "res", "meshlib", "shape", "mesh", "phymat"});
    return isBinary && isWithin(file) ? uidOfGodotBinary(file) : "";
}

QString GodotPaths::fileWithUid(const std::string& uid) {
    if (!m_byUid) {
        m_byUid.emplace();
        for (const QString& file : files()) m_byUid->emplace(uidOf(file), file);
    }
    const auto found = m_byUid->find(uid);
    return found == m_byUid->end() ? QString() : found->second;
}

QString GodotPaths::fileAt(QString path, const QString& from) {
    QString folder = QFileInfo(from).absolutePath();
    if (path.startsWith("res://")) {
        path = QDir::cleanPath("./" + path.mid(6));
        if (m_root.isEmpty() && !path.startsWith("..")) {
            // An export is meant to become res://arcwright/, whatever its folder is called now.
            if (path.startsWith("arcwright/") && folderHolding(path, folder).isEmpty())
                path = path.section('/', 1);
            const QString holder = folderHolding(path, folder);
            if (!holder.isEmpty() && isInside(holder, m_bounds)) m_bounds = holder;
            folder = holder.isEmpty() ? m_bounds : holder;
        } else {
            folder = m_bounds;
        }
    }
    const QString file = QDir::cleanPath(QDir(folder).filePath(path));
    return isWithin(file) ? inRightCase(m_bounds, file) : file;
}

}  // namespace arcwright
