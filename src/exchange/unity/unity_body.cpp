#include "exchange/unity/unity_body.h"

#include "exchange/unity/unity_body_shape.h"
#include "exchange/unity/unity_colliders/unity_surfaces.h"
#include "exchange/unity/unity_world.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"
#include "scene/world.h"

namespace arcwright {
namespace {

constexpr std::uint32_t positionAxes = 0b000'111;  // of Body::constraints
constexpr std::uint32_t rotationAxes = 0b111'000;
constexpr std::uint32_t positionIn2d = 0b011;
constexpr std::uint32_t rotationIn2d = 0b100;  // of a Rigidbody2D's m_Constraints

Choice choiceOf(CombineMode mode) { return {static_cast<std::size_t>(mode)}; }

// A script may grow a projectile from nothing.
ColliderShapes shapesInFlight(UnityAssets& assets, const UnityComponent& collider,
                              std::set<BodyRemark>& notes) {
    const UnityPose& pose = collider.owner->pose();
    if (glm::dvec2(pose.scale()) != glm::dvec2(0.0)) return shapesOf(assets, collider);
    notes.insert({translatable("\"%1\" has a scale of 0, which is taken for 1.")});
    GameObject grown = *collider.owner;
    grown.knownPose = {glm::dmat4(pose.axes), pose.axes};
    grown.knownPose->place[3] = pose.place[3];
    return shapesOf(assets, {&grown, collider.object});
}

}  // namespace

void BodyNotes::add(const std::string& name, const BodyRemark& remark) {
    const auto found = std::ranges::find(m_notes, remark, &Note::remark);
    Note& note = found == m_notes.end() ? m_notes.emplace_back(Note{remark, {}}) : *found;
    if (note.names.empty() || note.names.back() != name) note.names.push_back(name);
}

std::vector<std::string> BodyNotes::sentences() const {
    std::vector<std::string> sentences;
    for (const auto& [remark, names] : m_notes) {
        std::string& sentence = sentences.emplace_back(remark.about(names.front()));
        if (names.size() > 1)
            sentence = tr("%1 The same goes for %2.", sentence,
                          quotedList(std::span(names).subspan(1), 4));
    }
    return sentences;
}

int constraintsNumberOf(const World& world, const Body& body, bool is2d) {
    const std::uint32_t frozen = body.constraints.bits | (body.freezeRotation ? rotationAxes : 0U);
    if (is2d)
        return static_cast<int>((frozen & positionIn2d) |
                                (Flags{frozen}.has(5) ? rotationIn2d : 0U));
    return static_cast<int>(frozen << 1U) | (isPlanar(world) ? planarConstraints : 0);
}

UnityBodyReader::UnityBodyReader(UnityAssets& assets, Import& import, BodyNotes& notes,
                                 const World& world, std::string name)
    : m_assets(assets),
      m_notes(notes),
      m_world(world),
      m_is2d(world.engine == Engine::unity2d),
      m_name(std::move(name)),
      m_body(import) {
    m_body.assume("angularDamping", 0.05, tr("Unity's default"));
    m_body.assume("friction", defaultFriction(m_is2d),
                  tr("Unity's default, as no material was found"));
    m_body.assume("restitution", 0.0, tr("Unity's default, as no material was found"));
}

void UnityBodyReader::readRigidbody(const Property& values, bool isOverDesign) {
    takeNumber(m_body, "mass", values["m_Mass"]);
    takeNumber(m_body, "linearDamping",
               values.anyOf({"m_LinearDamping", "m_Drag", "m_LinearDrag"}));
    if (values["m_LinearDamping"] && values.anyOf({"m_Drag", "m_LinearDrag"}))
        note({translatable(
            "\"%1\" has its damping under both the old and the new name, and only one is read.")});
    takeNumber(m_body, "angularDamping", values.anyOf({"m_AngularDamping", "m_AngularDrag"}));
    takeNumber(m_body, "fullKinematicContacts", values["m_UseFullKinematicContacts"]);

    // Our component lets go of a body that is saved as it is held.
    const Body& body = m_body.owner();
    const Property gravity = values.anyOf({"m_GravityScale", "m_UseGravity"});
    if (isOverDesign && body.gravityScale != 0.0 && !gravity.flag(true)) {
        keepSetting(m_is2d ? "m_GravityScale" : "m_UseGravity", gravity, 1.0);
    } else if (m_is2d || !isOverDesign || body.gravityScale == 0.0) {
        takeNumber(m_body, "gravityScale", gravity);
    }
    const Property type = values.anyOf({"m_BodyType", "m_IsKinematic"});
    if (isOverDesign && isDynamic(body)) {
        keepSetting(m_is2d ? "m_BodyType" : "m_IsKinematic", type, 0.0);
    } else if (m_is2d || moves(body) || !type.flag()) {
        takeNumber(m_body, "type", type);
    }

    const Property detection = values["m_CollisionDetection"];
    if (detection && (detection.flag() || !isOverDesign))
        m_body.take("continuous", std::optional(detection.flag()), detection.field());
    if (detection.flag()) keepSetting("m_CollisionDetection", detection, 1.0);
    if (const Property sleeping = values["m_SleepingMode"]) {
        m_body.take("canSleep", sleeping.flag(), sleeping.field());
        if (sleeping.flag()) keepSetting("m_SleepingMode", sleeping, 1.0);
    } else if (!isOverDesign) {
        m_body.assume("canSleep", true, tr("Unity's rigid bodies do"));
    }
    keepSetting("m_Interpolate", values["m_Interpolate"], 0.0);
    keepSetting("m_Simulated", values["m_Simulated"], 1.0);
    readConstraints(values["m_Constraints"]);
    if (values["m_FixedAngle"].flag()) takeNumber(m_body, "freezeRotation", values["m_FixedAngle"]);
    const auto [include, exclude] = layerOverridesIn(values);
    readLayers(include, exclude, values.field());
    readMaterial(values["m_Material"]);

    if (!values["m_ImplicitCom"].flag(true) || !values["m_ImplicitTensor"].flag(true))
        note(
            {translatable("\"%1\" has its own centre of mass or inertia, but is predicted with "
                          "those of its colliders.")});
}

void UnityBodyReader::assumeRadius() {
    m_body.assume("radius", 0.5, tr("Assumed, as it has no collider"));
}

void UnityBodyReader::keepSetting(const char* key, const Property& value, double usual) {
    if (value.number(usual) != usual)
        m_body.owner().source.settings[key] = shortestText(value.number());
}

void UnityBodyReader::readConstraints(const Property& constraints) {
    const auto bits = static_cast<std::uint32_t>(constraints.integer());
    takeFrozen(m_is2d ? (bits & positionIn2d) | ((bits & rotationIn2d) != 0 ? rotationAxes : 0U)
                      : bits >> 1U & (positionAxes | rotationAxes),
               constraints.field());
}

void UnityBodyReader::takeFrozen(std::uint32_t frozen, const Field& from) {
    if ((frozen & rotationAxes) == rotationAxes) {
        m_body.take("freezeRotation", true, from);
        frozen &= positionAxes;
    }
    // A 2D world holds it to its plane already.
    if (!m_is2d && isPlanar(m_world)) frozen &= ~(std::uint32_t{planarConstraints} >> 1U);
    if (frozen != 0) m_body.take("constraints", Flags{frozen}, from);
}

void UnityBodyReader::readLayers(std::uint32_t include, std::uint32_t exclude, const Field& from) {
    if (include != 0) m_body.take("includeLayers", Flags{include}, from, "Include Layers");
    if (exclude != 0)
        m_body.take("collisionMask", Flags{~exclude}, from, tr("all but Exclude Layers"));
}

void UnityBodyReader::readObject(const GameObject& object) {
    const std::vector<UnityComponent> components = componentsMovingWith(object);
    for (const UnityComponent& component : components) readOtherComponent(component);
    const std::vector<UnityComponent> colliders = chooseColliders(object, components);
    readColliders(object, colliders);

    const GameObject& holder = colliders.empty() ? object : *colliders.front().owner;
    if (const Property layer = holder.values["m_Layer"]) {
        m_body.take("layer", std::optional<double>(holder.layer()), layer.field());
    } else {
        m_body.assume("layer", std::optional(0.0), tr("Unity's default"));
    }
    if (colliders.empty()) return;
    const UnityComponent& first = colliders.front();
    const auto [include, exclude] = layerOverridesOf(first);
    readLayers(include, exclude, first.values().field());
    const Property material = materialReferenceOf(m_assets.project, first);
    readMaterial(material);
    const auto differs = [&](const UnityComponent& other) {
        return other.owner->layer() != holder.layer() ||
               materialReferenceOf(m_assets.project, other).reference().guid !=
                   material.reference().guid;
    };
    if (std::ranges::any_of(colliders, differs))
        note(
            {translatable("\"%1\" has colliders of different layers or materials, and all get "
                          "those of the first.")});
}

// The solid ones that are on. Failing those, ones that a script may switch on, or else a trigger.
std::vector<UnityComponent> UnityBodyReader::chooseColliders(
    const GameObject& object, const std::vector<UnityComponent>& components) {
    const auto those = [&](bool areTriggers, bool areEnabled) {
        std::vector<UnityComponent> found;
        for (const UnityComponent& each : components) {
            if (!isCollider(*each.object) || is2dComponent(*each.object) != m_is2d) continue;
            const std::optional<UnityComponent> composite = compositeOver(each);
            if (composite && hasCompositePaths(*composite)) continue;
            if (isTrigger(each) == areTriggers && each.isEnabled() == areEnabled)
                found.push_back(each);
        }
        return found;
    };
    if (auto solids = those(false, true); !solids.empty()) return solids;
    if (auto held = those(false, false); !held.empty()) {
        note({translatable(
            "\"%1\" is saved with its collider switched off, and is offered with it on.")});
        return held;
    }
    if (object.rigidbody())
        note(
            {translatable("\"%1\" has no solid collider, so in the game it bounces off nothing.")});
    std::vector<UnityComponent> triggers = those(true, true);
    if (triggers.empty()) triggers = those(true, false);
    if (triggers.empty()) return {};
    m_body.take("end.atFirstHit", true, triggers.front().values()["m_IsTrigger"].field(),
                tr("so a script acts on what it touches first"));
    return {triggers.front()};  // any other is likely the reach of its blast
}

void UnityBodyReader::readColliders(const GameObject& object,
                                    const std::vector<UnityComponent>& colliders) {
    const glm::dmat4 pivot = pivotOf(object, m_is2d);
    m_objectAxes = glm::quat_cast(glm::dmat3(pivot));
    std::vector<BodyCollider> shapes;
    std::set<BodyRemark> notes;
    double mass = 0.0;
    for (const UnityComponent& collider : colliders) {
        const ColliderShapes found = shapesInFlight(m_assets, collider, notes);
        for (const std::string& reason : found.unread)
            notes.insert({translatable("\"%1\" has a collider that is left out. %2."), {reason}});
        for (const std::string& remark : found.notes)
            notes.insert({translatable("\"%1\" may differ in the game. %2."), {remark}});
        for (BodyCollider& shape : bodyCollidersOf(found.shapes, pivot, m_is2d, notes)) {
            if (m_is2d) mass += areaOf(shape) * collider.values()["m_Density"].number(1.0);
            shapes.push_back(std::move(shape));
        }
    }
    if (shapes.size() > limits::bodyColliders) {
        shapes.resize(limits::bodyColliders);
        notes.insert(
            {translatable("\"%1\" has more than %2 convex shapes, and the rest are left out."),
             {std::to_string(limits::bodyColliders)}});
    }
    for (const BodyRemark& each : notes) note(each);
    m_hasCollider = !shapes.empty();
    if (!m_hasCollider) assumeRadius();
    takeShape(m_body, m_world, std::move(shapes), object,
              colliders.empty() ? Property() : colliders.front().values());

    const Property automatic =
        object.rigidbody() ? object.rigidbody()->values()["m_UseAutoMass"] : Property();
    if (!automatic.flag() || mass <= 0.0) return;
    m_body.take("mass", asFloat32(mass), automatic.field(), tr("from density and area"));
    m_body.owner().source.settings["autoMass"] = shortestText(m_body.owner().mass);
}

void UnityBodyReader::readOtherComponent(const UnityComponent& component) {
    const std::string type(component.object->type);
    const Property values = component.values();
    if (type.starts_with("ConstantForce") && component.isEnabled()) {
        takeVector(m_body, "constantForce", values["m_Force"]);
        if (values["m_RelativeForce"].vector() != glm::dvec3(0.0))
            note({translatable("\"%1\" has a relative force, which is not predicted.")});
    } else if (type.find("Joint") != std::string::npos) {
        note({translatable("\"%1\" has a %2, which is not predicted."), {type}});
    } else if (type == UnityObject::gap) {
        note({translatable("\"%1\" is read only in part, and may have another scale. %2."),
              {component.object->whyUnread}});
    }
}

void UnityBodyReader::readMaterial(const Property& reference) {
    if (reference.reference().id == 0) return;
    UnityMaterial material;
    try {
        material = materialAt(m_assets.project, reference);
    } catch (const UnreadAsset& unread) {
        return note({translatable("\"%1\" has a material that is not read. %2 (%3)."),
                     {unread.what(), sourceOf(reference.field())}});
    }
    takeNumber(m_body, "friction", material.friction);
    takeNumber(m_body, "restitution", material.bounciness);
    for (const auto& [key, number] : {std::pair("frictionCombine", material.frictionCombine),
                                      {"restitutionCombine", material.bounceCombine}}) {
        if (number) m_body.take(key, choiceOf(combineModeOf(number, m_is2d)), number.field());
    }
    std::map<std::string, std::string>& settings = m_body.owner().source.settings;
    settings.erase("m_StaticFriction");
    keepSetting("m_StaticFriction", material.staticFriction, m_body.owner().friction);
    if (settings.contains("m_StaticFriction"))
        note({translatable(
                  "\"%1\" has a static friction of %2, but only the dynamic one is predicted."),
              {material.staticFriction.text()}});
    if (m_is2d && material.bounceCombine.number() == 1.0) {
        keepSetting("m_BounceCombine", material.bounceCombine, 0.0);
        note({translatable("\"%1\" combines bounciness by Mean, but is predicted with Maximum.")});
    }
}

}  // namespace arcwright
