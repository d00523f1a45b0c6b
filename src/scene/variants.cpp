#include "scene/variants.h"

#include "scene/shots.h"

#include <unordered_map>

namespace arcwright {
namespace {

// Calls `visit` with each key that can be inherited, and two functions of two bodies: whether they
// differ in it, and one that copies it from the first to the second.
template <typename Visit>
void forEachInherited(const Visit& visit) {
    for (const Parameter<Body>& parameter : parametersOf<Body>()) {
        if (!isInherited(parameter.info.key)) continue;
        visit(
            parameter.info.key,
            [&](const Body& a, const Body& b) { return parameter.get(a) != parameter.get(b); },
            [&](const Body& from, Body& to) { parameter.set(to, parameter.get(from)); });
    }
    visit(
        collidersKey, [](const Body& a, const Body& b) { return a.colliders != b.colliders; },
        [](const Body& from, Body& to) { to.colliders = from.colliders; });
    visit(
        chargeCurveKey,
        [](const Body& a, const Body& b) { return a.charge.curve != b.charge.curve; },
        [](const Body& from, Body& to) { to.charge.curve = from.charge.curve; });
}

void inherit(const Body& base, Body& variant) {
    forEachInherited([&](std::string_view key, const auto& /*differ*/, const auto& copy) {
        if (!variant.overrides.contains(key)) copy(base, variant);
    });
    if (variant.file == base.file) variant.mesh = base.mesh;
}

// Each after its base.
template <typename Visit>
void forEachVariant(Scene& scene, const Visit& visit) {
    const std::vector<std::size_t> bases = baseIndices(scene);
    for (const std::size_t index : inOrderOfLinks(bases)) {
        if (bases[index] != index) visit(scene.bodies[bases[index]], scene.bodies[index]);
    }
}

}  // namespace

bool isInherited(std::string_view key) {
    return key != "basedOn" && key != "color" && key != "hidden" && !key.starts_with("source.");
}

bool followsBase(const Body& body, std::string_view key) {
    return !body.basedOn.empty() && isInherited(key) && !body.overrides.contains(key);
}

void inheritValues(Scene& scene) { forEachVariant(scene, inherit); }

void updateVariants(const Scene& before, Scene& after) {
    std::unordered_map<std::string_view, const Body*> earlier;
    for (const Body& body : before.bodies) {
        if (!body.basedOn.empty()) earlier[body.name] = &body;
    }
    for (Body& body : after.bodies) {
        if (body.basedOn.empty()) body.overrides.clear();
    }
    forEachVariant(after, [&](const Body& base, Body& variant) {
        const auto was = earlier.find(variant.name);
        const bool isNew = was == earlier.end() || was->second->basedOn != variant.basedOn;
        forEachInherited([&](std::string_view key, const auto& differ, const auto& /*copy*/) {
            const bool isEdited = !isNew && differ(*was->second, variant);
            if ((isNew || isEdited) && differ(base, variant)) {
                variant.overrides.emplace(key);
            } else if (isEdited) {
                variant.overrides.erase(std::string(key));
            }
        });
        inherit(base, variant);
    });
}

Body variantOf(const Body& base, const std::string& name) {
    Body variant = base;
    variant.name = name;
    variant.color = {};
    variant.source = {};
    variant.ignoresBodies = true;
    variant.basedOn = base.name;
    variant.overrides = {"ignoresBodies"};
    return variant;
}

std::string addVariant(Scene& scene, const std::string& base) {
    const auto found = std::ranges::find(scene.bodies, base, &Body::name);
    Body variant = variantOf(*found, freeName(namesIn(scene), base));
    return scene.bodies.insert(found + 1, std::move(variant))->name;
}

}  // namespace arcwright
