// One instance of a prefab: a copy of its objects, with the instance's overrides and removals.
#pragma once

#include "exchange/unity/unity_assets/unity_prefab.h"

namespace arcwright {

struct UnityPrefab {
    std::vector<UnityObject> objects;
    std::unordered_map<std::int64_t, std::size_t> indices;  // by id, as other files know them
    bool isModel = false;
    std::optional<std::size_t> root;  // a transform
    std::size_t weight = 0;           // of a copy, as so many values

    std::optional<std::size_t> indexOf(std::int64_t id) const;
};

// Sets its root and its weight.
void prepareForInstances(UnityPrefab& prefab);

// The root of an instance whose source is not read. With a reason, it has a gap.
UnityPrefab standInFor(const UnityFile& file, const SavedObject& instance,
                       const std::string& whyUnread);

// Its indices are those of the prefab that it was put in.
struct PlacedInstance {
    const UnityPrefab* source;
    Property modification;
    std::size_t first;
    std::map<std::int64_t, std::size_t> rootIds{};  // those that the source doesn't know
    std::vector<std::pair<std::size_t, Property>> scriptReferences{};  // that its overrides set

    // From an id in its source.
    std::optional<std::size_t> indexOf(std::int64_t id) const;
    std::optional<std::size_t> root() const;
};

// Its root is left without a parent. The source must outlive the result.
PlacedInstance instantiate(const UnityPrefab& source, const Property& modification,
                           UnityPrefab& into);

}  // namespace arcwright
