// The Unity project around a file: its settings, and the assets that GUIDs stand for.
#pragma once

#include "exchange/unity/unity_assets/unity_file.h"
#include "exchange/unity/unity_version.h"
#include "formats/progress.h"

#include <QStringList>

#include <memory>
#include <set>
#include <stdexcept>

namespace arcwright {

// An asset can't be read, but the rest can go on without it. The message is a sentence about the
// object that needs it, and is the same for all of a kind: "Its mesh was not found".
class UnreadAsset : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct AssetType {
    std::string_view noun;  // translatable
    QStringList endings;
};

// Told of each file before it is read, even if it turns out to be missing.
using DependOn = std::function<void(const QString& file)>;

// It reads each file once, and all that it hands out lasts as long as it does.
class UnityProject {
public:
    // Without a project, settings are the defaults and assets are looked for beside the file.
    explicit UnityProject(const QString& path, Proceed proceed = {}, DependOn dependOn = {});

    const QString& root() const { return m_root; }
    std::optional<UnityVersion> version() const;

    // Those of ProjectSettings/NAME.asset. They are not there if it is missing or binary.
    Property settings(const QString& name);
    Property physicsSettings(bool is2d);
    // A sentence, if some that were asked for are binary.
    std::optional<std::string> noteOnBinarySettings() const;

    // The project's own assets with one of these endings, in order of path.
    QStringList assetsEndingIn(const QStringList& endings);
    // Empty if there is none. The file itself may be missing, or lie outside the project.
    QString findAsset(std::string_view guid, const QStringList& endings);

    // These throw UnreadAsset, or a FileError for a text file that is damaged.
    QString pathOf(std::string_view guid, const AssetType& type);
    const UnityFile& textAssetAt(const QString& path, const AssetType& type);
    // The object that is referred to, in the reference's own file or in another.
    Property objectAt(const Property& reference, const AssetType& type);

    // The file that the user chose, or one that has been checked. It throws a FileError.
    const UnityFile& fileAt(const QString& path);
    // Stands in for a file that is not YAML.
    const UnityFile& adopt(const QString& path, std::string&& text);
    // The whole .meta file beside an asset.
    Property metaOf(const QString& asset);

    // Whether it is within the project. It is then counted as read, even if it is missing.
    bool mayRead(const QString& path);

    // Counts values against the limit, and throws Cancelled if the work is no longer wanted.
    void spend(std::size_t values, const QString& file);

private:
    struct Meta {
        QString path;
        std::string text;
        std::vector<YamlNode> nodes;
    };
    // A folder is listed when it is first needed, and its .meta files are read by kind.
    struct AssetFolder {
        QString path;
        std::optional<QStringList> assets{};
        std::map<QStringList, std::map<std::string, QString>> byGuid{};
    };

    QStringList assetsIn(AssetFolder& folder, const QStringList& endings);

    QString m_root;
    QString m_bounds;  // the root, or the file's folder
    Proceed m_proceed;
    DependOn m_dependOn;
    std::vector<AssetFolder> m_folders;
    std::map<QString, UnityFile> m_files;
    std::map<QString, Meta> m_metas;
    std::set<QString> m_filesRead;
    std::set<QString> m_checked;  // assets that are there, and within the project
    std::vector<std::string> m_binarySettings;
    std::size_t m_valuesSpent = 0;
};

}  // namespace arcwright
