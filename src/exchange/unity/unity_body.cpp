#include "exchange/unity/unity_body.h"

#include "scene/text.h"

#include <QFileInfo>

#include <numbers>

namespace arcwright {
namespace {

// Under whichever of its names this version of Unity has it.
const Field* anyOf(const Record& fields, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (const Field* field = findField(fields, key)) return field;
    }
    return nullptr;
}

bool isOn(const Record& fields, const char* key, bool otherwise = false) {
    return numberAt(fields, key, otherwise ? 1.0 : 0.0) != 0.0;
}

bool isCollider(const UnityObject& part) {
    return part.type.find("Collider") != std::string::npos && isOn(part.fields, "m_Enabled", true);
}

bool isTrigger(const UnityObject* collider) { return isOn(collider->fields, "m_IsTrigger"); }

bool isBall(const UnityObject* collider) {
    return collider->type == "SphereCollider" || collider->type == "CircleCollider2D";
}

}  // namespace

UnityBodyReader::UnityBodyReader(UnityProject& project, Import& import, bool is2d, std::string name)
    : m_project(project), m_import(import), m_is2d(is2d), m_name(std::move(name)), m_body(import) {
    m_body.assume("radius", 0.5, "Assumed, as it has no round collider");
    m_body.assume("angularDamping", 0.05, "Unity's default");
    m_body.assume("friction", is2d ? 0.4 : 0.6, "Unity's default, as no material was found");
    m_body.assume("restitution", 0.0, "Unity's default, as no material was found");
    readMaterial(project.physicsSettings(is2d), "m_DefaultMaterial");
}

void UnityBodyReader::readRigidbody(const Record& fields) {
    m_body.takeNumber("mass", findField(fields, "m_Mass"));
    m_body.takeNumber("linearDamping",
                      anyOf(fields, {"m_LinearDamping", "m_Drag", "m_LinearDrag"}));
    if (fields.contains("m_LinearDamping") && anyOf(fields, {"m_Drag", "m_LinearDrag"})) {
        note("has its damping under both the old and the new name, and the new one is read");
    }
    m_body.takeNumber("angularDamping", anyOf(fields, {"m_AngularDamping", "m_AngularDrag"}));
    m_body.takeNumber("gravityScale", findField(fields, "m_GravityScale"));
    m_body.takeNumber("type", findField(fields, "m_BodyType"));
    m_body.takeNumber("fullKinematicContacts", findField(fields, "m_UseFullKinematicContacts"));
    // A design that was read first says more than these two flags can.
    const Body& body = m_body.owner();
    if (const Field* field = findField(fields, "m_UseGravity");
        field &&
        (body.gravityScale == 1.0 || (numberOf(*field) != 0.0) != (body.gravityScale != 0.0))) {
        m_body.take("gravityScale", numberOf(*field) != 0.0 ? 1.0 : 0.0, *field);
    }
    if (const Field* field = findField(fields, "m_IsKinematic");
        field && (moves(body) || numberOf(*field) == 0.0)) {
        m_body.takeNumber("type", field);
    }
    readMaterial(fields, "m_Material");

    const double constraints = numberAt(fields, "m_Constraints", 0.0);
    if (constraints != 0.0 && (m_is2d || constraints != planarConstraints)) {
        note("has frozen axes (m_Constraints " + shortestText(constraints) +
             "), which are not predicted");
    }
    if (isOn(fields, "m_CollisionDetection"))
        note("has continuous collision detection, but bounces are predicted without it");
    if (!isOn(fields, "m_ImplicitCom", true) || !isOn(fields, "m_ImplicitTensor", true)) {
        note("has its own centre of mass or inertia, but is predicted as an even ball");
    }
    if (!isOn(fields, "m_Simulated", true)) note("is not simulated until a script turns that on");
    if (isOn(fields, "m_UseAutoMass"))
        note("has Auto Mass, so the game works its mass out from its colliders");
}

void UnityBodyReader::readParts(const UnityHierarchy& hierarchy, const UnityObject& rigidbody) {
    const glm::dmat4 place = hierarchy.placeOf(rigidbody);
    const UnityObject* transform = hierarchy.transformOf(rigidbody);
    if (const auto from =
            transform ? vectorField(transform->fields, "m_LocalPosition") : std::nullopt) {
        m_body.take("position",
                    tidied(glm::dvec3(place[3].x, place[3].y, m_is2d ? 0.0 : place[3].z)), *from);
    }
    UnityHierarchy::Components colliders;
    for (const UnityObject* part : hierarchy.partsOf(rigidbody)) {
        if (isCollider(*part)) {
            colliders.push_back(part);
        } else if (part->type.starts_with("ConstantForce") &&
                   isOn(part->fields, "m_Enabled", true)) {
            if (const auto from = vectorField(part->fields, "m_Force"))
                m_body.take("constantForce", vectorAt(part->fields, "m_Force"), *from);
            if (vectorAt(part->fields, "m_RelativeForce") != glm::dvec3(0.0))
                note("has a relative force, which is not predicted");
        } else if (part->type == "MonoBehaviour") {
            noteScript(*part);
        } else if (part->type.find("Joint") != std::string::npos) {
            note("has a " + part->type + ", which is not predicted");
        }
    }
    // A bullet often has only a trigger, which still gives its size.
    if (std::ranges::all_of(colliders, isTrigger)) {
        note("has no solid collider, so in the game it bounces off nothing");
    } else {
        std::erase_if(colliders, isTrigger);
    }
    if (colliders.empty()) return;
    std::ranges::stable_partition(colliders, isBall);
    if (colliders.size() > 1) note("has several colliders, of which only one is read");
    readCollider(*colliders.front(), hierarchy.placeOf(*colliders.front()));
    const glm::dvec3 offset = vectorAt(colliders.front()->fields, m_is2d ? "m_Offset" : "m_Center");
    if (glm::distance(hierarchy.placeOf(*colliders.front()) * glm::dvec4(offset, 1.0), place[3]) >
        1e-4) {
        note("has its collider off its centre, which is not predicted");
    }
    if (const Field* automatic = findField(rigidbody.fields, "m_UseAutoMass");
        automatic && numberOf(*automatic) != 0.0 && isBall(colliders.front())) {
        const double area = std::numbers::pi * m_body.owner().radius * m_body.owner().radius;
        m_body.take("mass", asFloat32(area * numberAt(colliders.front()->fields, "m_Density", 1.0)),
                    *automatic, "from density and area");
    }
}

void UnityBodyReader::readCollider(const UnityObject& collider, const glm::dmat4& place) {
    const glm::dvec3 scale(glm::length(place[0]), glm::length(place[1]),
                           m_is2d ? 0.0 : glm::length(place[2]));
    double largest = tidied(std::max({scale.x, scale.y, scale.z}));
    if (largest == 0.0) {
        note("has a scale of 0, which is taken for 1");
        largest = 1.0;
    }
    if (const Field* radius = findField(collider.fields, "m_Radius")) {
        m_body.take("radius", tidied(numberOf(*radius) * largest), *radius,
                    largest == 1.0 ? "" : "times a scale of " + shortestText(largest));
    } else if (const auto from = vectorField(collider.fields, "m_Size")) {
        const glm::dvec3 size = glm::abs(vectorAt(collider.fields, "m_Size")) * scale;
        const double least = std::min({size.x, size.y, m_is2d ? size.x : size.z});
        if (least > 0.0)
            m_body.take("radius", tidied(least / 2.0), *from, "half of its shortest side");
    }
    if (!isBall(&collider)) note("has a " + collider.type + ", but is predicted as a ball");
    readMaterial(collider.fields, "m_Material");
}

void UnityBodyReader::readMaterial(const Record& holder, const std::string& key) {
    if (idAt(holder, key) == 0) return;
    const std::string guid = textAt(holder, key + ".guid");
    const QString path = m_project.pathOf(
        guid, {"*.physicMaterial", "*.physicsMaterial", "*.physicsMaterial2D", "*.asset"});
    if (path.isEmpty())
        return note("has a physics material that was not found (GUID " + guid + ")");
    const Record& material = m_project.objectsIn(path).front().fields;
    const Field* friction = anyOf(material, {"m_DynamicFriction", "dynamicFriction", "friction"});
    m_body.takeNumber("friction", friction);
    m_body.takeNumber("restitution", anyOf(material, {"m_Bounciness", "bounciness"}));
    const Field* atRest = anyOf(material, {"m_StaticFriction", "staticFriction"});
    if (atRest && friction && numberOf(*atRest) != numberOf(*friction)) {
        note("has a static friction of " + atRest->text +
             ", but only the dynamic one is predicted");
    }
    const auto differs = [&](const char* name, const char* oldName, double usual) {
        const Field* mode = anyOf(material, {name, oldName});
        return mode && numberOf(*mode) != usual;
    };
    if (differs("m_FrictionCombine", "frictionCombine", m_is2d ? 1.0 : 0.0) ||
        differs("m_BounceCombine", "bounceCombine", m_is2d ? 4.0 : 0.0)) {
        note(
            "has a material with its own combine modes, but bounces are predicted with the default "
            "ones");
    }
}

// Its numbers are shown, as the launch speed is often among them.
void UnityBodyReader::noteScript(const UnityObject& script) {
    constexpr int mostShown = 6;
    if (script.fields.contains("design.guid")) return;
    std::string numbers;
    for (int shown = 0; const auto& [key, field] : script.fields) {
        bool isNumber = false;
        QByteArray::fromStdString(field.text).toDouble(&isNumber);
        if (!isNumber || key.starts_with("m_") || key.find('.') != std::string::npos ||
            shown == mostShown)
            continue;
        numbers.append(shown++ == 0 ? " (" : ", ").append(key).append(" ").append(field.text);
    }
    const QString name =
        QFileInfo(m_project.pathOf(textAt(script.fields, "m_Script.guid"), {"*.cs"})).fileName();
    note("has " + (name.isEmpty() ? "a script" : "the script " + name.toStdString()) + numbers +
         (numbers.empty() ? "" : ")") + ". What a script does, such as launching it, is not read");
}

void UnityBodyReader::note(const std::string& rest) {
    m_import.unread.push_back(inQuotes(m_name) + ' ' + rest + '.');
}

}  // namespace arcwright
