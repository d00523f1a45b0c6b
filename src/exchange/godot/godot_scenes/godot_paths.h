// Finds a Godot project's files as its editor does, and never leaves the project.
#pragma once

#include <QStringList>

#include <map>
#include <optional>
#include <set>
#include <string>

namespace arcwright {

struct Located {
    QString file;         // empty if there is a problem
    std::string problem;  // "res://wall.tscn is missing"
};

class GodotPaths {
public:
    // Of the project around that file or folder, if there is one.
    explicit GodotPaths(const QString& path);

    // The folder of project.godot, or empty.
    const QString& root() const { return m_root; }

    // By the uid, or else by the path in any case. A relative path starts beside `from`.
    Located locate(const std::string& uid, const std::string& path, const QString& from);
    // Whether it is a file within the project.
    bool mayRead(const QString& file);
    // Every file that was found or missed.
    const std::set<QString>& consulted() const { return m_consulted; }

    // All that the editor shows, in order.
    const QStringList& files();
    // "res://..." for messages.
    std::string nameOf(const QString& file) const;

private:
    bool isWithin(const QString& file) const;
    std::string uidOf(const QString& file) const;
    QString fileWithUid(const std::string& uid);
    QString fileAt(QString path, const QString& from);

    QString m_root;
    QString m_bounds;  // the root, or without a project the folder that stands for it
    std::set<QString> m_consulted;
    std::optional<QStringList> m_files;
    std::optional<std::map<std::string, QString>> m_byUid;
};

// Whether the name ends in one of these, such as "glb", in any case.
bool hasSuffix(const QString& file, std::initializer_list<const char*> suffixes);
bool isGodotModel(const QString& file);
// Up to that many bytes, as text. Empty if it can't be read.
QString headOf(const QString& file, qint64 bytes);

}  // namespace arcwright
