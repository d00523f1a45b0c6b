#include "exchange/unity/unity_project.h"

#include "formats/file_error.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace arcwright {
namespace {

// To the ids of some game objects.
void addDescendants(const std::vector<UnityObject>& objects, std::set<std::int64_t>& ids) {
    std::multimap<std::int64_t, const UnityObject*> byParent;
    std::vector<const UnityObject*> open;
    for (const UnityObject& object : objects) {
        if (!object.type.ends_with("Transform")) continue;
        byParent.emplace(idAt(object.fields, "m_Father"), &object);
        if (ids.contains(idAt(object.fields, "m_GameObject"))) open.push_back(&object);
    }
    while (!open.empty()) {
        const auto [first, last] = byParent.equal_range(open.back()->id);
        open.pop_back();
        for (auto child = first; child != last; ++child) {
            if (ids.insert(idAt(child->second->fields, "m_GameObject")).second)
                open.push_back(child->second);
        }
    }
}

// Turns a prefab's objects into those of one instance of it.
class Instance {
public:
    Instance(const UnityObject& instance, const std::map<std::int64_t, std::int64_t>& standIns)
        : m_instance(instance), m_standIns(standIns) {}

    std::vector<UnityObject> of(std::vector<UnityObject> objects) const {
        const Record& fields = m_instance.fields;
        std::set<std::int64_t> removed;
        for (const char* list :
             {"m_Modification.m_RemovedComponents", "m_Modification.m_RemovedGameObjects"}) {
            for (const std::string& entry : entriesOf(fields, list))
                removed.insert(idAt(fields, entry));
        }
        addDescendants(objects, removed);
        std::erase_if(objects, [&](const UnityObject& object) {
            return removed.contains(object.id) ||
                   removed.contains(idAt(object.fields, "m_GameObject"));
        });
        std::map<std::int64_t, Record*> targets;
        for (UnityObject& object : objects) {
            targets[object.id] = &object.fields;
            renumber(object);
        }
        for (const std::string& entry : entriesOf(fields, "m_Modification.m_Modifications")) {
            const auto target = targets.find(idAt(fields, entry + ".target"));
            if (target != targets.end()) applyOverride(fields, entry, *target->second);
        }
        return objects;
    }

private:
    // Unity's rule for the id of an object within an instance.
    std::int64_t idOf(std::int64_t source) const {
        const auto standIn = m_standIns.find(source);
        return standIn != m_standIns.end()
                   ? standIn->second
                   : (source ^ m_instance.id) & std::numeric_limits<std::int64_t>::max();
    }

    void renumber(UnityObject& object) const {
        object.id = idOf(object.id);
        for (const std::string key : {"m_GameObject", "m_Father"}) {
            const auto field = object.fields.find(key + ".fileID");
            if (field == object.fields.end()) continue;
            const std::int64_t id = idAt(object.fields, key);
            field->second.text = std::to_string(
                id != 0 ? idOf(id) : idAt(m_instance.fields, "m_Modification.m_TransformParent"));
        }
    }

    const UnityObject& m_instance;
    const std::map<std::int64_t, std::int64_t>& m_standIns;
};

// An instance always overrides its root's name and position, which tells their ids.
std::vector<UnityObject> rootOf(const UnityObject& instance) {
    std::map<std::string, std::int64_t> targets;
    for (const std::string& entry : entriesOf(instance.fields, "m_Modification.m_Modifications")) {
        const std::string path = textAt(instance.fields, entry + ".propertyPath");
        targets.emplace(path.starts_with("m_Local") ? "place" : path,
                        idAt(instance.fields, entry + ".target"));
    }
    const Field& from = instance.heading;
    const Record links{
        {"m_GameObject.fileID", {{}, std::to_string(targets["m_Name"]), from.file, from.line}},
        {"m_Father.fileID", {{}, "0", from.file, from.line}}};
    return {{targets["m_Name"], "GameObject", false, from, {}},
            {targets["place"], "Transform", false, from, links}};
}

void readTimestep(const Record& time, ImportBuilder<World>& world) {
    world.takeNumber("timestep", findField(time, "Fixed Timestep"));
    const Field* count = findField(time, "Fixed Timestep.m_Count");
    if (!count) return;
    const double rate = numberAt(time, "Fixed Timestep.m_Rate.m_Numerator", 0.0);
    const double per = numberAt(time, "Fixed Timestep.m_Rate.m_Denominator", 0.0);
    if (rate <= 0.0 || per <= 0.0) refuse(*count, "needs an m_Rate whose two parts are above 0");
    world.take("timestep", numberOf(*count) * per / rate, *count, "over its rate");
}

}  // namespace

UnityProject::UnityProject(const QString& path)
    : m_root(folderHolding("ProjectSettings", path)), m_folder(QFileInfo(path).absolutePath()) {}

std::optional<UnityVersion> UnityProject::version() const {
    static const QRegularExpression line(R"(m_EditorVersion: *(\S+))");
    const QString path = m_root + "/ProjectSettings/ProjectVersion.txt";
    if (m_root.isEmpty() || !QFileInfo(path).isFile()) return std::nullopt;
    return parseUnityVersion(
        line.match(QString::fromStdString(readEngineText(path, {}))).captured(1).toStdString());
}

void UnityProject::readWorld(bool isPlanar, ImportBuilder<World>& world) {
    const Engine engine = isPlanar ? Engine::unity2d : Engine::physx;
    const std::string byDefault = m_root.isEmpty() ? "Unity's default, as no project was found"
                                                   : "Unity's default, as the project doesn't say";
    world.assume("engine", Choice{static_cast<std::size_t>(engine)},
                 isPlanar ? "It has a Rigidbody2D" : "It has no Rigidbody2D");
    world.assume("timestep", 0.02, byDefault);
    world.assume("gravity", glm::dvec3(0.0, -9.81, 0.0), byDefault);
    readTimestep(settings("TimeManager"), world);
    const Record& physics = physicsSettings(isPlanar);
    if (const auto gravity = vectorField(physics, "m_Gravity")) {
        world.take("gravity", vectorAt(physics, "m_Gravity"), *gravity);
    }
    for (const char* key : {"m_VelocityThreshold", "m_BounceThreshold"}) {
        world.takeNumber("bounceThreshold", findField(physics, key));
    }
    world.takeNumber("maxAngularSpeed", findField(physics, "m_DefaultMaxAngularSpeed"));
}

const Record& UnityProject::physicsSettings(bool isPlanar) {
    return settings(isPlanar ? "Physics2DSettings" : "DynamicsManager");
}

const Record& UnityProject::settings(const QString& name) {
    static const Record none;
    const QString path = m_root + "/ProjectSettings/" + name + ".asset";
    return !m_root.isEmpty() && QFileInfo(path).isFile() ? objectsIn(path).front().fields : none;
}

QString UnityProject::pathOf(const std::string& guid, const QStringList& endings) {
    const auto [entry, isNew] = m_paths.try_emplace(endings);
    std::map<std::string, QString>& paths = entry->second;
    const auto list = [&](const QString& folder, QDirIterator::IteratorFlag depth) {
        for (QDirIterator files(folder, endings, QDir::Files, depth); files.hasNext();) {
            const QString path = files.next();
            paths.emplace(guidOf(path), path);
        }
    };
    if (isNew) list(m_folder, QDirIterator::NoIteratorFlags);
    if (isNew && !m_root.isEmpty()) {
        for (const char* folder : {"/Assets", "/Packages"})
            list(m_root + folder, QDirIterator::Subdirectories);
    }
    const auto found = paths.find(QByteArray::fromStdString(guid).toLower().toStdString());
    return guid.empty() || found == paths.end() ? QString() : found->second;
}

const std::vector<UnityObject>& UnityProject::objectsIn(const QString& path) {
    if (!m_files.contains(path)) m_files.emplace(path, readUnityFile(path, m_valuesSpent));
    return m_files.at(path);
}

std::vector<UnityObject> UnityProject::wholePrefab(const QString& path,
                                                   std::vector<std::string>& unread,
                                                   std::size_t depth) {
    if (depth > limits::engineNesting) {
        throw FileError(path.toStdString() + ": holds itself, or prefabs nested more than " +
                        std::to_string(limits::engineNesting) + " deep");
    }
    const std::vector<UnityObject>& own = objectsIn(path);
    std::map<std::int64_t, std::map<std::int64_t, std::int64_t>>
        standIns;  // by instance and source
    for (const UnityObject& object : own) {
        if (!object.isStripped) continue;
        standIns[idAt(object.fields, "m_PrefabInstance")]
                [idAt(object.fields, "m_CorrespondingSourceObject")] = object.id;
    }
    std::vector<UnityObject> objects;
    for (const UnityObject& object : own) {
        if (depth > 0) spendValues(m_valuesSpent, weightOf(object.fields), path);
        if (object.isStripped) continue;
        if (object.type != "PrefabInstance") {
            objects.push_back(object);
            continue;
        }
        const std::string guid = textAt(object.fields, "m_SourcePrefab.guid");
        const QString source = pathOf(guid, {"*.prefab"});
        if (source.isEmpty()) {
            unread.push_back(
                "It is built on a model, or on a prefab that was not found (GUID " + guid +
                "). Of that, only the name, place and scale that this file sets are read.");
        }
        std::ranges::move(
            Instance(object, standIns[object.id])
                .of(source.isEmpty() ? rootOf(object) : wholePrefab(source, unread, depth + 1)),
            std::back_inserter(objects));
    }
    return objects;
}

}  // namespace arcwright
