#include "panels/property.h"

#include "panels/aim_properties.h"
#include "scene/world.h"

namespace arcwright::ui {
namespace {

template <typename Owner>
Property propertyOf(const Parameter<Owner>& parameter, const Document& document) {
    const auto values = [&](const Scene& scene) {
        std::vector<Value> found;
        forEachSelected<Owner>(scene, document, [&](const Owner& owner) {
            if (parameter.matters(owner)) found.push_back(parameter.get(owner));
        });
        return found;
    };
    const auto change = [&](Scene& scene, const std::function<void(Value&)>& edit) {
        forEachSelected<Owner>(scene, document, [&](Owner& owner) {
            if (!parameter.matters(owner)) return;
            Value value = parameter.get(owner);
            edit(value);
            parameter.set(owner, value);
        });
    };
    return {&parameter.info, parameter.defaultValue(), values, change};
}

template <typename Owner>
std::vector<Property> propertiesOf(std::span<const Parameter<Owner>> parameters,
                                   const Document& document) {
    std::vector<Property> properties;
    for (const Parameter<Owner>& parameter : parameters) {
        if (!parameter.info.group.empty()) properties.push_back(propertyOf(parameter, document));
    }
    return properties;
}

std::vector<Property> bodyProperties(bool planar, const Document& document) {
    std::vector<Property> properties = aimProperties<Body>(planar, document);
    std::ranges::move(propertiesOf(parametersOf<Body>(), document), std::back_inserter(properties));
    return properties;
}

// Those that bodies and obstacles both have, each acting on both.
std::vector<Property> sharedProperties(const Document& document) {
    const std::vector<Property> ofBodies = propertiesOf(parametersOf<Body>(), document);
    std::vector<Property> shared;
    for (const Property& first : propertiesOf(parametersOf<Obstacle>(), document)) {
        const auto found = std::ranges::find(ofBodies, first.info->key,
                                             [](const Property& p) { return p.info->key; });
        if (found == ofBodies.end()) continue;
        Property& both = shared.emplace_back(first);
        both.values = [first, second = *found](const Scene& scene) {
            std::vector<Value> values = first.values(scene);
            std::ranges::move(second.values(scene), std::back_inserter(values));
            return values;
        };
        both.change = [first, second = *found](Scene& scene,
                                               const std::function<void(Value&)>& edit) {
            first.change(scene, edit);
            second.change(scene, edit);
        };
    }
    return shared;
}

}  // namespace

Subject subjectOf(const Document& document) {
    const Scene& scene = document.scene();
    const auto isSelected = [&](const Object& object) { return document.isSelected(object); };
    const bool hasObstacles = std::ranges::any_of(scene.obstacles, isSelected);
    if (std::ranges::none_of(scene.bodies, isSelected))
        return hasObstacles ? Subject::obstacles : Subject::world;
    if (hasObstacles) return Subject::mixture;
    return isPlanar(scene.world) ? Subject::planarBodies : Subject::bodies;
}

std::vector<Property> propertiesOf(Subject subject, const Document& document) {
    switch (subject) {
        case Subject::world: return propertiesOf(parametersOf<World>(), document);
        case Subject::bodies: return bodyProperties(false, document);
        case Subject::planarBodies: return bodyProperties(true, document);
        case Subject::obstacles: return propertiesOf(parametersOf<Obstacle>(), document);
        case Subject::mixture: return sharedProperties(document);
    }
    return {};
}

}  // namespace arcwright::ui
