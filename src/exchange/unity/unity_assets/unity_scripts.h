// What a game's scripts give away without being run: their numbers, and some telling statements.
#pragma once

#include "exchange/unity/unity_assets/unity_hierarchy.h"

namespace arcwright {

struct ScriptSource {
    QString path;  // empty if it was not found
    QString code;  // without comments

    std::string fileName() const;
};

class UnityScripts {
public:
    UnityScripts(UnityProject& project, UnityModels& models)
        : m_project(project), m_models(models) {}

    // That of a MonoBehaviour.
    const ScriptSource& sourceOf(const Property& script);
    // The MonoBehaviours of the project's prefabs and scenes that have a field for this prefab.
    std::vector<Property> usersOf(const QString& prefab);
    // The project's scripts that name any of these.
    std::vector<const ScriptSource*> naming(const QStringList& names);

private:
    const ScriptSource& sourceAt(const QString& path);

    UnityProject& m_project;
    UnityModels& m_models;
    std::map<QString, ScriptSource> m_sources;
    std::deque<std::vector<UnityObject>> m_searched;  // the files that users were found in
};

// Its saved fields, and those that only its code gives a number. Each field's key is the name.
std::vector<Field> numbersIn(const Property& script, const ScriptSource& source);

// Whether it makes colliders or tiles, or is named as a generator of levels and spawns things.
bool buildsLevel(const ScriptSource& source);
// The gravity scale that it gives a rigid body, unless that is 0.
std::optional<double> gravityGivenBy(const ScriptSource& source);
bool releasesKinematicBody(const ScriptSource& source);
bool movesItsTransform(const ScriptSource& source);

// The values of the design asset that a MonoBehaviour is, or that it refers to. They are not there
// if it has nothing to do with our exports.
bool isDesign(const Property& script);
Property designOf(UnityProject& project, const Property& script);

}  // namespace arcwright
