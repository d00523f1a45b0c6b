#include "exchange/export/export_claims.h"

#include "exchange/export/file_names.h"
#include "scene/translation.h"

#include <QRegularExpression>

namespace arcwright {
namespace {

Names moversOf(const Scene& scene) {
    Names names;
    forEachMover(scene, [&](const Object& mover) { names.insert(mover.name); });
    return names;
}

bool isAnotherScenes(const ExportJob& job, const std::string& path) {
    const QString wanted = foldedName(path);
    return std::ranges::any_of(job.manifest.scenes, [&](const auto& scene) {
        return scene.first != job.plan.listedKey &&
               std::ranges::any_of(scene.second.files, [&](const auto& file) {
                   return file.second.empty() && foldedName(file.first) == wanted;
               });
    });
}

// A manifest comes from version control like any other file, so what it lists is not trusted.
bool isInFolder(const std::string& path) {
    return !QString::fromStdString(path).contains(QRegularExpression(R"([/\\:]|^\.\.?$)"));
}

}  // namespace

// Names are settled over the whole scene, so that a selection doesn't change them. One that the
// folder has given out stays with its object, as the game refers to that file.
void claimFileNames(ExportJob& job) {
    const ExportOptions& options = job.options;
    ExportPlan& plan = job.plan;
    plan.sceneKey = sceneKeyOf(options.folder, options.scene);
    plan.listedKey = listedKeyOf(job.manifest, options.folder, options.scene, moversOf(job.scene));

    std::map<std::string, std::string> reserved = job.manifest.unclaimedNames;
    Names othersObjects;
    for (const auto& [key, exports] : job.manifest.scenes) {
        if (key == plan.listedKey) plan.exports = exports;
        for (const auto& [name, object] : exports.names) {
            reserved[name] = key == plan.listedKey ? object : "";  // no object has an empty name
            if (key != plan.listedKey) othersObjects.insert(object);
        }
    }
    for (const auto& [name, object] : plan.exports.names) {
        if (isInFolder(name)) job.earlierNames[object] = name;
    }

    std::vector<std::string> objects;
    forEachMover(job.scene, [&](const Object& mover) { objects.push_back(mover.name); });
    const std::vector<std::string> names = safeAndDistinct(objects, safeFileName, reserved);
    std::vector<std::string> marked;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        const std::string& object = objects[index];
        if (!options.only.empty() && !options.only.contains(object)) continue;
        const auto earlier = job.earlierNames.find(object);
        const bool isNew = earlier == job.earlierNames.end();
        const std::string& name = job.fileNames[object] = isNew ? names[index] : earlier->second;
        plan.exports.names[name] = object;
        if (isNew && othersObjects.contains(object)) marked.push_back(name);
    }
    if (options.target == ExportTarget::unity || options.target == ExportTarget::godot4) {
        job.noteWithNames(tr("Another scene has exported an object of the same name here, so these "
                             "files are named"),
                          marked);
    }
}

std::string scenePathOf(const ExportJob& job, const std::string& start, const std::string& end) {
    const std::string mark = '_' + digestOf(job.options.title, 6);
    for (const auto& [path, object] : job.plan.exports.files) {
        if (object.empty() && path.starts_with(start + mark) && path.ends_with(mark + end) &&
            isInFolder(path.substr(start.size()))) {
            return path;
        }
    }
    std::string stem = start;
    while (isAnotherScenes(job, stem + end)) stem += mark;
    return stem + end;
}

std::string readmePathOf(const ExportJob& job) {
    const std::string usual = scenePathOf(job, "README", ".md");
    const bool isUsers = !job.options.folder.isEmpty() && !job.plan.exports.files.contains(usual) &&
                         isForeign(job.options.folder, usual, job.manifest);
    return isUsers ? scenePathOf(job, "README_Arcwright", ".md") : usual;
}

void planRemovals(ExportJob& job) {
    const Names movers = moversOf(job.scene);
    SceneExports& exports = job.plan.exports;
    const auto isGone = [&](const auto& entry) {
        return !entry.second.empty() && !movers.contains(entry.second);
    };
    std::map<std::string, std::vector<std::string>> filesByObject;
    for (const auto& file : exports.files) {
        if (isGone(file) && isInFolder(file.first))
            filesByObject[file.second].push_back(file.first);
    }
    std::erase_if(exports.files, isGone);
    std::erase_if(exports.names, isGone);

    // Unity rewrites a .meta file as it likes.
    const auto wasEdited = [&](const std::string& path) {
        return !path.ends_with(".meta") && isForeign(job.options.folder, path, job.manifest);
    };
    std::vector<std::string> removed;
    std::vector<std::string> left;
    for (const auto& [object, files] : filesByObject) {
        const bool stays = std::ranges::any_of(files, wasEdited);
        (stays ? left : removed).push_back(object);
        if (!stays) job.plan.removals.insert(job.plan.removals.end(), files.begin(), files.end());
    }
    job.noteWithNames(tr("These are no longer in the scene, so their files are deleted"), removed);
    job.noteWithNames(tr("These are no longer in the scene, but their files were edited, and stay"),
                      left);
}

}  // namespace arcwright
