// An FBX, OBJ or glTF file as Unity imports it: its meshes, and the prefab that its nodes make.
#pragma once

#include "collision/mesh.h"
#include "exchange/unity/unity_assets/unity_project.h"
#include "formats/meshes/model_file.h"

namespace arcwright {

// Its .meta file's "Generate Colliders".
bool generatesColliders(UnityProject& project, const QString& model);

// The names of objects in an asset that keep an id from before Unity 2019, by that id.
std::map<std::int64_t, std::string> recycledNamesIn(const Property& importer);

class UnityModel {
public:
    // It throws UnreadAsset.
    UnityModel(UnityProject& project, const QString& path);

    // It throws UnreadAsset too.
    std::shared_ptr<const Mesh> meshOf(std::int64_t id);
    // Its game objects and generated colliders, as the text of a .prefab file.
    std::string asPrefab() const;
    bool bakesAxes() const { return m_bakesAxes; }

private:
    void convert(const Property& settings);
    void numberMeshes();
    std::optional<std::int64_t> recycledId(int classId, const std::string& name) const;

    QString m_path;
    ModelFile m_model;  // in Unity's axes, and in metres
    bool m_isGltf;
    bool m_bakesAxes = false;
    bool m_hasColliders = false;
    bool m_hasLoneMesh = false;
    std::size_t m_root = 0;  // the node that is the prefab's root
    std::map<std::pair<int, std::string>, std::int64_t> m_recycled;  // by class and name
    std::map<std::int64_t, std::size_t> m_meshNodes;                 // by each id of the mesh
    std::map<std::size_t, std::shared_ptr<const Mesh>> m_meshes;     // by node
};

// Each model of a project is read once, whether that works or not.
class UnityModels {
public:
    static const AssetType type;

    explicit UnityModels(UnityProject& project) : m_project(project) {}

    // It throws UnreadAsset.
    UnityModel& at(const QString& path);

private:
    UnityProject& m_project;
    std::map<QString, UnityModel> m_models;
    std::map<QString, std::string> m_failures;
};

}  // namespace arcwright
