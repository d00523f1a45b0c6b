// A body from a Rigidbody or a Rigidbody2D, and the components that go with it.
#pragma once

#include "exchange/unity/unity_hierarchy.h"
#include "exchange/unity/unity_project.h"

namespace arcwright {

class UnityBodyReader {
public:
    UnityBodyReader(UnityProject& project, Import& import, bool is2d, std::string name);

    ImportBuilder<Body>& body() { return m_body; }

    void readRigidbody(const Record& fields);
    void readParts(const UnityHierarchy& hierarchy, const UnityObject& rigidbody);
    // The one that `holder` refers to under that key, if any.
    void readMaterial(const Record& holder, const std::string& key);

private:
    void readCollider(const UnityObject& collider, const glm::dmat4& place);
    void noteScript(const UnityObject& script);
    void note(const std::string& rest);

    UnityProject& m_project;
    Import& m_import;
    bool m_is2d;
    std::string m_name;
    ImportBuilder<Body> m_body;
};

}  // namespace arcwright
