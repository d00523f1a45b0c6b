// A body from a Rigidbody or a Rigidbody2D, and the components that go with it.
#pragma once

#include "exchange/import/importer.h"
#include "exchange/unity/unity_colliders/unity_shapes.h"

namespace arcwright {

// A Rigidbody's bits for no motion along z, and no turning about x or y.
inline constexpr int planarConstraints = 8 | 16 | 32;

// Unity's m_Constraints. A 3D body in a 2D world is held to its plane.
int constraintsNumberOf(const World& world, const Body& body, bool is2d);

// Remarks on bodies. One that many share, as the crates of a level do, is made once.
class BodyNotes {
public:
    void add(const std::string& name, const BodyRemark& remark);
    std::vector<std::string> sentences() const;

private:
    struct Note {
        BodyRemark remark;
        std::vector<std::string> names;
    };
    std::vector<Note> m_notes;
};

// What has no parameter goes into `source.settings` under Unity's own name, where it is not what an
// export would write anyway.
class UnityBodyReader {
public:
    UnityBodyReader(UnityAssets& assets, Import& import, BodyNotes& notes, const World& world,
                    std::string name);

    ImportBuilder<Body>& body() { return m_body; }

    // A design that was read first says more than a Rigidbody's flags can.
    void readRigidbody(const Property& values, bool isOverDesign);
    // Its place, its layer and its colliders.
    void readObject(const GameObject& object);
    // It keeps what it has if the reference is to none.
    void readMaterial(const Property& reference);
    void readDesign(const Property& design, bool startsAtDesign);
    void forgetDefaultCombine();
    void assumeRadius();

    bool hasCollider() const { return m_hasCollider; }
    void note(const BodyRemark& remark) { m_notes.add(m_name, remark); }

private:
    void readConstraints(const Property& constraints);
    void takeFrozen(std::uint32_t frozen, const Field& from);  // as Body::constraints has them
    void readLayers(std::uint32_t include, std::uint32_t exclude, const Field& from);
    std::vector<UnityComponent> chooseColliders(const GameObject& object,
                                                const std::vector<UnityComponent>& components);
    void readColliders(const GameObject& object, const std::vector<UnityComponent>& colliders);
    void readDesignSettings(const Property& design);
    void readDesignShape(const Property& design);
    void turnLaunch(const glm::dquat& turn);
    void readOtherComponent(const UnityComponent& component);
    void keepSetting(const char* key, const Property& value, double usual);

    UnityAssets& m_assets;
    BodyNotes& m_notes;
    World m_world;
    bool m_is2d;
    std::string m_name;
    ImportBuilder<Body> m_body;
    bool m_hasCollider = false;
    std::optional<glm::dquat> m_objectAxes;  // once a game object has been read
};

}  // namespace arcwright
