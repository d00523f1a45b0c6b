// The Unity project around a file: its settings, and the assets that GUIDs stand for.
#pragma once

#include "exchange/import/importer.h"
#include "exchange/unity/unity_file.h"

namespace arcwright {

class UnityProject {
public:
    // Without a project, settings are the defaults and assets are looked for beside the file.
    explicit UnityProject(const QString& path);

    const QString& root() const { return m_root; }
    std::optional<UnityVersion> version() const;

    // The engine, timestep, gravity and bounce threshold.
    void readWorld(bool isPlanar, ImportBuilder<World>& world);
    const Record& physicsSettings(bool isPlanar);

    // Empty unless an asset with one of these endings has the GUID.
    QString pathOf(const std::string& guid, const QStringList& endings);

    const std::vector<UnityObject>& objectsIn(const QString& path);
    // The same, with the objects of nested prefabs, as their overrides leave them.
    std::vector<UnityObject> wholePrefab(const QString& path, std::vector<std::string>& unread,
                                         std::size_t depth = 0);

private:
    const Record& settings(const QString& name);

    QString m_root;
    QString m_folder;
    std::map<QString, std::vector<UnityObject>> m_files;
    std::map<QStringList, std::map<std::string, QString>> m_paths;  // by endings, then by GUID
    std::size_t m_valuesSpent = 0;
};

}  // namespace arcwright
