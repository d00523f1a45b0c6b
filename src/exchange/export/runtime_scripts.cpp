#include "exchange/export/runtime_scripts.h"

#include "formats/files.h"
#include "scene/translation.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <map>
#include <mutex>

namespace arcwright {
namespace {

struct RuntimeScript {
    ExportFile file;
    Names declared;   // its file name, and its top-level types
    Names mentioned;  // every word outside its comments
};

std::string withoutFolders(const std::string& path) { return path.substr(path.rfind('/') + 1); }

Names capturesIn(const QString& text, const QRegularExpression& pattern) {
    Names found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        found.insert(match.captured(1).toStdString());
    return found;
}

RuntimeScript readRuntimeScript(const QString& resource, const std::string& path) {
    static const QRegularExpression comment(R"((^|\s)(//|#+ ).*)",
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression declaration(
        R"(^(?:class_name| {0,4}(?:public|internal)[a-z ]* (?:class|struct|enum|interface)) (\w+))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression word(R"((\w+(?:\.gd\b|\.h\b)?))");
    RuntimeScript script{{path, readFile(resource, 1)}, {}, {}};
    const QString code = QString::fromStdString(script.file.contents).remove(comment);
    script.declared = capturesIn(code, declaration);
    script.declared.insert(withoutFolders(path));
    script.mentioned = capturesIn(code, word);
    return script;
}

// They are read once, as the dialog plans an export at each change.
std::vector<RuntimeScript> shippedScripts(const RuntimeFolder& folder) {
    static std::mutex guard;
    static std::map<std::pair<QString, std::string>, std::vector<RuntimeScript>> read;
    const std::scoped_lock lock(guard);
    std::vector<RuntimeScript>& scripts = read[{folder.source, folder.prefix}];
    if (!scripts.empty()) return scripts;
    const QDir root(":/runtime/" + folder.source);
    for (QDirIterator files(root.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        scripts.push_back(
            readRuntimeScript(path, folder.prefix + root.relativeFilePath(path).toStdString()));
    }
    return scripts;
}

// A stale script may declare a class that a new one does too, and the game would not compile.
void planRemovalOf(ExportJob& job, const std::string& path, std::vector<std::string>& edited) {
    // A manifest comes from version control like any other file, so what it lists is not trusted.
    if (QString::fromStdString(path).contains(QRegularExpression(R"(\.\.|[\\:])"))) return;
    if (isForeign(job.options.folder, path, job.manifest)) return edited.push_back(path);
    job.plan.removals.push_back(path);
    for (const char* companion : {".meta", ".uid"}) {
        if (!job.oldContentsOf(path + companion).empty())
            job.plan.removals.push_back(path + companion);
    }
}

}  // namespace

std::vector<ExportFile> planRuntime(ExportJob& job, const RuntimeFolder& folder, Names wanted) {
    std::vector<RuntimeScript> unused = shippedScripts(folder);
    std::vector<std::string> edited;
    for (const auto& [path, fingerprints] : job.manifest.files) {
        if (!path.starts_with(folder.prefix) || path.ends_with(".meta")) continue;
        wanted.insert(withoutFolders(path));
        const auto isThere = [&](const RuntimeScript& each) { return each.file.path == path; };
        if (std::ranges::none_of(unused, isThere)) planRemovalOf(job, path, edited);
    }
    job.noteWithNames(
        tr("These scripts are no longer used. They were edited, so delete them yourself"), edited);

    const auto isWanted = [&](const RuntimeScript& script) {
        return std::ranges::any_of(script.declared,
                                   [&](const std::string& name) { return wanted.contains(name); });
    };
    std::vector<ExportFile> files;
    for (auto next = std::ranges::find_if(unused, isWanted); next != unused.end();
         next = std::ranges::find_if(unused, isWanted)) {
        wanted.merge(next->mentioned);
        files.push_back(std::move(next->file));
        unused.erase(next);
    }
    std::ranges::sort(files, {}, &ExportFile::path);
    return files;
}

}  // namespace arcwright
