#include "exchange/unity/unity_assets/unity_instance.h"

#include <algorithm>

namespace arcwright {
namespace {

struct RootIds {
    std::int64_t gameObject = 919132149155446097;  // those of any model
    std::int64_t transform = -8679921383154817045;
};

// An instance always overrides its root's name and its whole pose, which tells their ids.
RootIds rootIdsIn(const Property& modification) {
    RootIds ids;
    std::map<std::int64_t, int> poseValues;
    bool isNamed = false;
    int most = 0;
    for (const Property& entry : modification["m_Modifications"].items()) {
        const std::string_view path = entry["propertyPath"].raw();
        const std::int64_t target = entry["target"].reference().id;
        if (path == "m_Name" && (!std::exchange(isNamed, true) || target == RootIds{}.gameObject))
            ids.gameObject = target;
        if ((path.starts_with("m_Local") || path == "m_RootOrder") && ++poseValues[target] > most) {
            most = poseValues[target];
            ids.transform = target;
        }
    }
    return ids;
}

void shift(std::optional<std::size_t>& index, std::size_t offset) {
    if (index) *index += offset;
}

// The importers of glTF number their objects in ways of their own.
void findModelRoot(PlacedInstance& instance, const UnityPrefab& into) {
    const std::optional<std::size_t> root = instance.root();
    const auto targetsRoot = [&](const Property& entry) {
        return instance.indexOf(entry["target"].reference().id) == root;
    };
    if (!root || std::ranges::any_of(instance.modification["m_Modifications"].items(), targetsRoot))
        return;
    const RootIds ids = rootIdsIn(instance.modification);
    instance.rootIds = {{ids.transform, *root},
                        {ids.gameObject, into.objects[*root].owner.value_or(*root)}};
}

}  // namespace

std::optional<std::size_t> UnityPrefab::indexOf(std::int64_t id) const {
    const auto found = indices.find(id);
    return found == indices.end() ? std::nullopt : std::optional(found->second);
}

void prepareForInstances(UnityPrefab& prefab) {
    constexpr std::size_t valuesPerObject = 10;
    for (std::size_t index = 0; const UnityObject& object : prefab.objects) {
        prefab.weight += valuesPerObject + object.overrides.size() + object.references.size();
        const bool isPlaced = object.owner && !prefab.objects[*object.owner].isLost;
        if (!prefab.root && object.isTransform() && !object.parent && isPlaced) prefab.root = index;
        ++index;
    }
}

UnityPrefab standInFor(const UnityFile& file, const SavedObject& instance,
                       const std::string& whyUnread) {
    const Property values = file.valuesOf(instance);
    const RootIds ids = rootIdsIn(values["m_Modification"]);
    UnityPrefab prefab;
    prefab.objects = {{"GameObject"}, {.type = "Transform", .owner = 0}};
    prefab.indices = {{ids.gameObject, 0}, {ids.transform, 1}};
    if (!whyUnread.empty()) {
        prefab.objects.push_back(
            {.type = UnityObject::gap,
             .saved = values.anyOf({"m_SourcePrefab", "m_ParentPrefab"}).saved(),
             .file = &file.path(),
             .owner = 0,
             .whyUnread = whyUnread});
    }
    prepareForInstances(prefab);
    return prefab;
}

std::optional<std::size_t> PlacedInstance::indexOf(std::int64_t id) const {
    if (const auto index = source->indexOf(id)) return first + *index;
    const auto found = rootIds.find(id);
    return found == rootIds.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> PlacedInstance::root() const {
    return source->root ? std::optional(first + *source->root) : std::nullopt;
}

PlacedInstance instantiate(const UnityPrefab& source, const Property& modification,
                           UnityPrefab& into) {
    PlacedInstance instance{&source, modification, into.objects.size()};
    for (const UnityObject& original : source.objects) {
        UnityObject& object = into.objects.emplace_back(original);
        shift(object.owner, instance.first);
        shift(object.parent, instance.first);
        for (std::size_t& index : object.references) index += instance.first;
    }
    if (source.isModel) findModelRoot(instance, into);

    for (const Property& entry : modification["m_Modifications"].items()) {
        const auto index = instance.indexOf(entry["target"].reference().id);
        if (!index) continue;  // its target is gone, or has nothing to do with physics
        UnityObject& target = into.objects[*index];
        target.overrides.push_back(entry.asOverride());
        if (target.type == "MonoBehaviour")
            instance.scriptReferences.emplace_back(*index, entry["objectReference"]);
    }
    for (UnityObject& object : std::span(into.objects).subspan(instance.first))
        sortOverrides(object.overrides);
    for (const char* list : {"m_RemovedComponents", "m_RemovedGameObjects"}) {
        for (const Property& entry : modification[list].items()) {
            if (const auto index = instance.indexOf(entry.reference().id))
                into.objects[*index].isRemoved = true;
        }
    }
    return instance;
}

}  // namespace arcwright
