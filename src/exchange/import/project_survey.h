// The levels and the projectiles that a game's project has to choose from.
#pragma once

#include "formats/progress.h"

#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace arcwright {

struct GameProject {
    QString root;
    bool isGodot = false;
};

// The one in that folder, or around that path. Without one the second throws a FileError.
std::optional<GameProject> projectAround(const QString& path);
GameProject requireProjectAround(const QString& path);

struct ProjectFile {
    QString path;
    std::string_view remark;  // translatable: "main scene", "Rigidbody", "moved by a script"
};

// Each list has the likeliest first. A quick look at each file's text decides, and not a reading.
struct ProjectSurvey {
    QString root;
    std::vector<ProjectFile> levels;
    std::vector<ProjectFile> projectiles;
};

// Of the project in that folder, or around it. It throws a FileError if there is none.
ProjectSurvey surveyProject(const QString& folder, const Proceed& proceed = {});

ProjectSurvey surveyUnityProject(const QString& root, const Proceed& proceed);
ProjectSurvey surveyGodotProject(const QString& root, const Proceed& proceed);

}  // namespace arcwright
