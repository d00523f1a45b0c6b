// The part of `UnityBodyReader` that reads one of our own designs.
#include "collision/collider.h"
#include "exchange/script_fields.h"
#include "exchange/unity/unity_body.h"
#include "exchange/unity/unity_design.h"
#include "exchange/unity/unity_world.h"
#include "scene/translation.h"

namespace arcwright {

// Our component leaves a prefab's colliders alone, but for the radius of a ball.
void UnityBodyReader::readDesign(const Property& design, bool startsAtDesign) {
    const Body& body = m_body.owner();
    const bool isBall = design["isBall"].flag(true);
    Names leftAlone;
    if (!startsAtDesign) leftAlone.insert("position");
    if (m_hasCollider && (!isBall || body.shape != BodyShape::sphere)) leftAlone.insert("radius");
    if (!m_hasCollider && !isBall && !design["colliders"])
        note({translatable("\"%1\" is no ball, but its shape is only in the game's prefab.")});
    readDesignValues(design, m_body, leftAlone);
    if (design["orientation"]) {
        const glm::dquat turn =
            m_objectAxes && !startsAtDesign
                ? *m_objectAxes * glm::conjugate(rotationIn(design["orientation"]))
                : glm::dquat(1.0, 0.0, 0.0, 0.0);
        std::abs(turn.w) < 1.0 - 1e-11 ? turnLaunch(turn) : readDesignShape(design);
        readDesignSettings(design);
    }
    if (hasRadiusOnlyForAir(body)) takeNumber(m_body, "radius", design["radius"]);
    readMaterial(design[m_is2d ? "material2D" : "material"]);
    forgetDefaultCombine();
}

// A game object has a value for each of these, where its design may leave that open.
void UnityBodyReader::readDesignSettings(const Property& design) {
    const Body& body = m_body.owner();
    takeNumber(m_body, "canSleep", design["canSleep"]);
    const Property detection = design["detection"];
    if (detection.flag()) {
        m_body.take("continuous", std::optional(detection.integer() == 2), detection.field());
    } else if (body.continuous == false) {
        m_body.take("continuous", std::optional<bool>(), detection.field());
    }
    const Property layer = design["layer"];
    if (layer.number(unsetInScripts) != unsetInScripts) {
        if (!body.layer) takeNumber(m_body, "layer", layer);
    } else if (body.layer == 0.0) {
        m_body.take("layer", std::optional<double>(), layer.field());
    }
    const auto bitsOf = [&](const char* key) {
        return static_cast<std::uint32_t>(design[key]["m_Bits"].integer());
    };
    readLayers(bitsOf("includeLayers"), bitsOf("excludeLayers"), design["includeLayers"].field());

    const glm::dvec3 all(1.0);
    std::uint32_t frozen = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const std::uint32_t bit = 1U << static_cast<unsigned>(axis);
        if (design["freeAxes"].vector(all)[axis] == 0.0) frozen |= bit;
        if (design["freeSpinAxes"].vector(all)[axis] == 0.0) frozen |= bit << 3U;
    }
    takeFrozen(frozen, design["freeAxes"].field());
}

// Of an object that is turned as its design is. An export aims the object along its launch, and the
// design still has the editor's own axes.
void UnityBodyReader::readDesignShape(const Property& design) {
    Body& body = m_body.owner();
    std::vector<BodyCollider> colliders = collidersOfDesign(design);
    if (colliders.empty()) return;
    const glm::dquat own = orientationOf(design["rotation"].vector());
    const glm::dquat toOwn = glm::conjugate(own) * rotationIn(design["orientation"]);
    const BodyCollider only = colliders.front();
    const glm::dquat part = toOwn * orientationOf(only.rotation);
    const bool isPrimitive =
        colliders.size() == 1 && only.shape != BodyShape::hull && std::abs(part.w) > 1.0 - 1e-9;
    const bool isAlike = isPrimitive && only.shape == body.shape &&
                         (only.shape == BodyShape::sphere ||
                          std::abs(glm::dot(own, orientationOf(body.rotation))) > 1.0 - 1e-9);
    if (m_hasCollider && !isAlike) return;

    takeVector(m_body, "rotation", design["rotation"]);
    body.source.rotation = {};
    const auto tidyPlace = [](const glm::dvec3& place) {
        return glm::round(place * 1e8) / 1e8 + 0.0;
    };
    body.source.origin = tidyPlace(glm::conjugate(own) * design["pivot"].vector());
    if (m_hasCollider) return;
    const Field from = design["colliders"].field();
    m_body.take("shape",
                Choice{static_cast<std::size_t>(isPrimitive ? only.shape : BodyShape::compound)},
                from);
    if (isPrimitive) {
        if (only.shape == BodyShape::box) m_body.take("size", only.size, from);
        if (only.shape == BodyShape::capsule) m_body.take("height", only.height, from);
        return;
    }
    for (BodyCollider& collider : colliders) {
        collider.position = tidyPlace(toOwn * collider.position);
        const glm::dmat3 axes = glm::mat3_cast(toOwn * orientationOf(collider.rotation));
        collider.rotation = glm::round(rotationOf(axes) * 1e6) / 1e6 + 0.0;
    }
    body.colliders = std::move(colliders);
}

// Our component launches along the object's own forward.
void UnityBodyReader::turnLaunch(const glm::dquat& turn) {
    for (const char* key : {"velocity", "angularVelocity", "launch.velocityChange",
                            "launch.impulse", "launch.force"}) {
        const auto designed = std::get<glm::dvec3>(parameterOf<Body>(key).get(m_body.owner()));
        if (designed == glm::dvec3(0.0)) continue;
        m_body.assume(key, glm::round(turn * designed * 1e6) / 1e6 + 0.0,
                      tr("Its design's, turned as the object is"));
    }
}

// An export writes Maximum for a 2D body that leaves it to the engine.
void UnityBodyReader::forgetDefaultCombine() {
    if (m_is2d && m_body.owner().restitutionCombine == CombineMode::maximum)
        m_body.assume("restitutionCombine",
                      Choice{static_cast<std::size_t>(CombineMode::engineDefault)},
                      tr("Unity's default is Maximum"));
}

}  // namespace arcwright
