#include "exchange/import/project_survey.h"

#include "exchange/import/record.h"
#include "formats/file_error.h"
#include "scene/translation.h"

namespace arcwright {

std::optional<GameProject> projectAround(const QString& path) {
    const QString unity = folderHolding("ProjectSettings", path);
    const QString godot = folderHolding("project.godot", path);
    if (unity.isEmpty() && godot.isEmpty()) return std::nullopt;
    const bool isGodot = godot.size() > unity.size();  // the nearer of the two
    return GameProject{isGodot ? godot : unity, isGodot};
}

ProjectSurvey surveyProject(const QString& folder, const Proceed& proceed) {
    const GameProject project = requireProjectAround(folder);
    return project.isGodot ? surveyGodotProject(project.root, proceed)
                           : surveyUnityProject(project.root, proceed);
}

GameProject requireProjectAround(const QString& path) {
    if (auto project = projectAround(path)) return *project;
    throw FileError(
        tr("%1: is in no game project. Choose the folder that has ProjectSettings (Unity) or "
           "project.godot (Godot).",
           path.toStdString()));
}

}  // namespace arcwright
