// A Unity text file: a list of objects, each with a class and an id.
#pragma once

#include "exchange/unity/unity_assets/unity_property.h"

#include <unordered_map>

namespace arcwright {

struct SavedObject {
    std::int64_t id = 0;
    std::string_view type;        // "Rigidbody"
    bool isStripped = false;      // it only stands for an object of a nested prefab
    std::vector<YamlNode> nodes;  // empty if its type has nothing to do with physics

    const YamlNode* values() const { return nodes.empty() ? nullptr : &nodes[1]; }
};

// All that is read from it refers to it, so it stays in place.
class UnityFile {
public:
    // It throws a FileError, and has at least one object. Its values count against the limit.
    UnityFile(QString path, std::string text, std::size_t& valuesSpent);
    UnityFile(const UnityFile&) = delete;
    UnityFile& operator=(const UnityFile&) = delete;

    const QString& path() const { return m_path; }
    const std::vector<SavedObject>& objects() const { return m_objects; }
    // Null if there is none.
    const SavedObject* find(std::int64_t id) const;
    Property valuesOf(const SavedObject& object) const { return {object.values(), &m_path}; }
    Property firstValues() const { return valuesOf(m_objects.front()); }

    // Whether an object that is missing may have stood after the file's end.
    bool mayBeCutOffBefore(std::int64_t id) const;
    // Whether it is a scene of Unity 2022.3 or later without the list of roots that those end in.
    bool lacksSceneRoots() const;

private:
    void addObject(std::string_view text, int line, bool isLast);

    QString m_path;
    std::string m_text;
    std::vector<SavedObject> m_objects;
    std::unordered_map<std::int64_t, std::size_t> m_indices;
    bool m_isSorted = true;  // by id, as scenes are
};

bool isBinaryAsset(const QString& path);

// The GUID in the .meta file beside an asset. Empty if there is none.
std::string guidOf(const QString& asset);

}  // namespace arcwright
