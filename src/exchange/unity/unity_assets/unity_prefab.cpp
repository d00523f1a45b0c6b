#include "exchange/unity/unity_assets/unity_prefab.h"

#include "exchange/unity/unity_assets/unity_instance.h"
#include "scene/translation.h"

#include <QFileInfo>

#include <deque>
#include <unordered_set>

namespace arcwright {
namespace {

bool isInstance(const SavedObject& object) { return object.type.starts_with("Prefab"); }

std::int64_t instanceIdOf(const Property& values) {
    return values.anyOf({"m_PrefabInstance", "m_PrefabInternal"}).reference().id;
}

// Each prefab is put together once, and then copied for its instances.
class PrefabLibrary {
public:
    PrefabLibrary(UnityProject& project, UnityModels& models)
        : m_project(project), m_models(models) {}

    UnityProject& project() { return m_project; }
    UnityPrefab assemble(const UnityFile& file, bool isBuiltOn);
    // Null for a model that has no colliders and that nothing is built on, which is not worth
    // reading. It throws UnreadAsset.
    const UnityPrefab* sourceAt(const Property& reference, bool isBuiltOn);

private:
    UnityProject& m_project;
    UnityModels& m_models;
    std::map<std::pair<std::string_view, bool>, UnityPrefab> m_prefabs;  // by GUID and isBuiltOn
    QStringList m_open;  // the files that are being put together, outermost first
};

// Puts the objects of one file together with those of its instances.
class PrefabAssembler {
public:
    PrefabAssembler(PrefabLibrary& library, const UnityFile& file, bool isBuiltOn)
        : m_library(library), m_file(file), m_isBuiltOn(isBuiltOn) {}

    UnityPrefab assemble() {
        std::vector<std::pair<const SavedObject*, std::size_t>> own;
        for (const SavedObject& saved : m_file.objects()) {
            if (saved.isStripped || !saved.values() || isInstance(saved)) continue;
            own.emplace_back(&saved, add({saved.type, saved.values(), &m_file.path()}));
            m_whole.indices.emplace(saved.id, own.back().second);
        }
        for (const SavedObject& saved : m_file.objects()) noteUseOfInstances(saved);
        for (const SavedObject& saved : m_file.objects()) {
            if (isInstance(saved) && !saved.isStripped) addInstance(saved);
        }
        for (const SavedObject& saved : m_file.objects()) {
            if (saved.isStripped) resolveStripped(saved);
        }
        for (const auto& [saved, index] : own) link(m_file.valuesOf(*saved), index);
        for (const auto& [id, instance] : m_instances) link(id, instance);
        return std::move(m_whole);
    }

private:
    std::size_t add(UnityObject object) {
        m_whole.objects.push_back(std::move(object));
        return m_whole.objects.size() - 1;
    }

    void noteUseOfInstances(const SavedObject& saved) {
        if (saved.isStripped) return;
        const Property values = m_file.valuesOf(saved);
        // Before Unity 5, a scene held each object of an instance in full.
        if (saved.type == "Transform") m_heldInFull.insert(instanceIdOf(values));
        const Property base = isInstance(saved) ? values["m_Modification"]["m_TransformParent"]
                              : saved.type.ends_with("Transform") ? values["m_Father"]
                                                                  : values["m_GameObject"];
        const SavedObject* object = m_file.find(base.reference().id);
        if (object && object->isStripped) m_builtOn.insert(instanceIdOf(m_file.valuesOf(*object)));
    }

    void addInstance(const SavedObject& saved) {
        const Property values = m_file.valuesOf(saved);
        const Property reference = values.anyOf({"m_SourcePrefab", "m_ParentPrefab"});
        if (!reference)
            refuse(values.field(), tr("has no m_SourcePrefab; the file may be cut off"));
        const bool isAssetsOwn = saved.type == "Prefab" && reference.reference().id == 0;
        if (isAssetsOwn || m_heldInFull.contains(saved.id)) return;
        const UnityPrefab* source = nullptr;
        std::string whyUnread;
        try {
            source = m_library.sourceAt(reference, m_isBuiltOn || m_builtOn.contains(saved.id));
        } catch (const UnreadAsset& unread) {
            whyUnread = unread.what();
        }
        if (!source) source = &m_standIns.emplace_back(standInFor(m_file, saved, whyUnread));
        m_library.project().spend(source->weight, m_file.path());
        m_instances.emplace(saved.id, instantiate(*source, values["m_Modification"], m_whole));
    }

    void resolveStripped(const SavedObject& saved) {
        const Property values = m_file.valuesOf(saved);
        isPresent(values.anyOf({"m_PrefabInstance", "m_PrefabInternal"}));
        const auto instance = m_instances.find(instanceIdOf(values));
        if (instance == m_instances.end()) return;
        const auto index = instance->second.indexOf(
            values.anyOf({"m_CorrespondingSourceObject", "m_PrefabParentObject"}).reference().id);
        if (index) m_whole.indices.emplace(saved.id, *index);
    }

    // A merge can leave a reference to nothing, and Unity opens the file all the same.
    bool isPresent(const Property& reference) const {
        const std::int64_t id = reference.reference().id;
        if (id == 0 || m_file.find(id)) return true;
        if (!m_file.mayBeCutOffBefore(id)) return false;
        refuse(reference.field(),
               tr("refers to %1, which is missing; the file may be cut off", id));
    }

    // The game object or the transform that something hangs on. One is made up if it is unknown.
    std::optional<std::size_t> baseAt(const Property& reference, bool isTransform) {
        const std::int64_t id = reference.reference().id;
        if (id == 0) return std::nullopt;
        if (const auto index = m_whole.indexOf(id)) return index;
        UnityObject transform{"Transform"};
        transform.owner = add({.type = "GameObject", .isLost = true});
        if (isPresent(reference)) {
            const auto instance = m_instances.find(instanceIdOf(m_file.valuesOf(*m_file.find(id))));
            if (instance != m_instances.end()) transform.parent = instance->second.root();
        }
        const std::size_t last = add(transform);
        return m_whole.indices[id] = isTransform ? last : last - 1;
    }

    void checkPresent(const Property& reference, std::optional<std::size_t> owner) {
        if (isPresent(reference)) return;
        add({.type = UnityObject::gap,
             .saved = reference.saved(),
             .file = &m_file.path(),
             .owner = owner,
             .whyUnread = tr("One of its components or children is missing from the file")});
    }

    void addReference(const Property& value, std::size_t script) {
        // A script's own struct may have anything under these names.
        const std::int64_t id = QByteArrayView(value["fileID"].raw()).toLongLong();
        const auto index = value["guid"] ? std::nullopt : m_whole.indexOf(id);
        if (index) m_whole.objects[script].references.push_back(*index);
    }

    void link(const Property& values, std::size_t index) {
        const std::string_view type = m_whole.objects[index].type;
        if (type == "GameObject") {
            for (const Property& entry : values["m_Component"].items()) {
                for (const Property& component : entry.items()) checkPresent(component, index);
            }
            return;
        }
        const std::optional<std::size_t> owner = baseAt(values["m_GameObject"], false);
        m_whole.objects[index].owner = owner;
        if (type.ends_with("Transform")) {
            const std::optional<std::size_t> parent = baseAt(values["m_Father"], true);
            m_whole.objects[index].parent = parent;
            for (const Property& child : values["m_Children"].items()) checkPresent(child, owner);
        } else if (type == "MonoBehaviour") {
            for (const Property& value : values.items()) addReference(value, index);
        }
    }

    void link(std::int64_t id, const PlacedInstance& instance) {
        const std::optional<std::size_t> parent =
            baseAt(instance.modification["m_TransformParent"], true);
        if (const auto root = instance.root()) m_whole.objects[*root].parent = parent;
        for (const auto& [script, reference] : instance.scriptReferences)
            addReference(reference, script);
        if (m_file.path().endsWith(".unity")) return;
        // Unity's rule for the id of an object within an instance, as seen from outside.
        for (const auto& [inner, index] : instance.source->indices) {
            m_whole.indices.emplace((id ^ inner) & std::numeric_limits<std::int64_t>::max(),
                                    instance.first + index);
        }
    }

    PrefabLibrary& m_library;
    const UnityFile& m_file;
    bool m_isBuiltOn;
    UnityPrefab m_whole;
    std::map<std::int64_t, PlacedInstance> m_instances;
    std::deque<UnityPrefab> m_standIns;
    std::unordered_set<std::int64_t> m_heldInFull;  // the ids of instances
    std::unordered_set<std::int64_t> m_builtOn;     // those with added components or children
};

UnityPrefab PrefabLibrary::assemble(const UnityFile& file, bool isBuiltOn) {
    m_open << QFileInfo(file.path()).absoluteFilePath();
    UnityPrefab whole = PrefabAssembler(*this, file, isBuiltOn).assemble();
    m_open.removeLast();
    return whole;
}

const UnityPrefab* PrefabLibrary::sourceAt(const Property& reference, bool isBuiltOn) {
    static const AssetType prefabType{translatable("prefab"), {".prefab"}};
    const std::string_view guid = reference.reference().guid;
    if (const auto found = m_prefabs.find({guid, isBuiltOn}); found != m_prefabs.end())
        return &found->second;

    const QString model = m_project.findAsset(guid, prefabType.endings).isEmpty()
                              ? m_project.findAsset(guid, UnityModels::type.endings)
                              : QString();
    if (!model.isEmpty() && !isBuiltOn && !generatesColliders(m_project, model)) return nullptr;
    const QString path = m_project.pathOf(guid, model.isEmpty() ? prefabType : UnityModels::type);
    if (m_open.contains(path))
        refuse(reference.field(), tr("%1 holds itself, through a cycle of prefabs",
                                     QFileInfo(path).fileName().toStdString()));
    if (std::cmp_greater(m_open.size(), limits::engineNesting)) {
        refuse(reference.field(),
               tr("prefabs are nested more than %1 deep", limits::engineNesting));
    }
    UnityPrefab whole =
        assemble(model.isEmpty() ? m_project.textAssetAt(path, prefabType)
                                 : m_project.adopt(path, m_models.at(path).asPrefab()),
                 isBuiltOn);
    whole.isModel = !model.isEmpty();
    prepareForInstances(whole);
    return &m_prefabs.emplace(std::pair(guid, isBuiltOn), std::move(whole)).first->second;
}

}  // namespace

std::vector<UnityObject> wholePrefabOf(UnityProject& project, UnityModels& models,
                                       const QString& path) {
    return PrefabLibrary(project, models).assemble(project.fileAt(path), false).objects;
}

}  // namespace arcwright
