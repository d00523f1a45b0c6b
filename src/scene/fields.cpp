#include "scene/fields.h"

#include "scene/launch.h"
#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/world.h"

#include <array>
#include <utility>

namespace arcwright {
namespace {

glm::dvec3 wholeLaunchOf(const World& world, const Body& body) {
    return launchVelocity(world, body);
}
glm::dvec3 wholeLaunchOf(const World& world, const Missile& missile) {
    return inWorld(world, missile.velocity);
}

// What the launch adds to the velocity stays as it is.
template <typename Mover>
void setAim(const World& world, Mover& mover, double Aim::*part, double value) {
    const glm::dvec3 launch = wholeLaunchOf(world, mover);
    Aim aim = aimOf(launch);
    if (std::exchange(aim.*part, value) == value) return;
    mover.velocity = launch == inWorld(world, mover.velocity)
                         ? velocityOf(aim)
                         : mover.velocity + (velocityOf(aim) - launch);
}

template <typename Mover>
void addAimFields(const Parameter<Mover>& velocity, std::vector<ObjectField>& fields) {
    const auto add = [&](const char* key, std::string_view label, double Aim::*part,
                         std::string_view unit, Range range, Limit limit) {
        ParameterInfo info = velocity.info;
        std::tie(info.unit, info.range, info.limit) = std::tie(unit, range, limit);
        fields.push_back(
            {key, std::string(label), info,
             [part](const World& world, const Object& object) -> Value {
                 return aimOf(wholeLaunchOf(world, static_cast<const Mover&>(object))).*part;
             },
             [part](const World& world, Object& object, const Value& value) {
                 setAim(world, static_cast<Mover&>(object), part, std::get<double>(value));
             },
             [part, &velocity](const World& world, const Object& object) {
                 return velocity.matters(static_cast<const Mover&>(object)) &&
                        !(part == &Aim::heading && isPlanar(world));
             },
             true});
    };
    add("speed", translatable("Launch speed"), &Aim::speed, "m/s", {0, 60}, Limit::notNegative);
    add("angle", translatable("Launch angle"), &Aim::elevation, "°", {-90, 90}, Limit::latitude);
    add("heading", translatable("Launch heading"), &Aim::heading, "°", {-180, 180}, Limit::none);
}

std::string untranslated(std::string_view source) { return std::string(source); }

// In a nested object, a label such as "Angle" needs its section's.
std::string labelOnItsOwn(const ParameterInfo& info, Translator translate) {
    if (info.key.find('.') == std::string_view::npos || info.label.starts_with(info.group))
        return translate(info.label);
    return withArguments(translate(translatable("%1: %2")),
                         {translate(info.group), withSmallInitial(translate(info.label))});
}

template <typename Mover>
ObjectField fieldOf(const Parameter<Mover>& parameter) {
    return {std::string(parameter.info.key),
            labelOnItsOwn(parameter.info, untranslated),
            parameter.info,
            [&parameter](const World&, const Object& object) {
                return parameter.get(static_cast<const Mover&>(object));
            },
            [&parameter](const World&, Object& object, const Value& value) {
                parameter.set(static_cast<Mover&>(object), value);
            },
            [&parameter](const World&, const Object& object) {
                return parameter.matters(static_cast<const Mover&>(object));
            },
            std::holds_alternative<double>(parameter.defaultValue()),
            parameter.defaultValue()};
}

ObjectField componentOf(const ObjectField& vector, int axis) {
    const char name = "xyz"[axis];
    return {vector.key + '.' + name,
            vector.label + ' ' + name,
            vector.info,
            [vector, axis](const World& world, const Object& object) -> Value {
                return std::get<glm::dvec3>(vector.get(world, object))[axis];
            },
            [vector, axis](const World& world, Object& object, const Value& value) {
                auto whole = std::get<glm::dvec3>(vector.get(world, object));
                whole[axis] = std::get<double>(value);
                vector.set(world, object, whole);
            },
            [vector, axis](const World& world, const Object& object) {
                return vector.matters(world, object) &&
                       (!isPlanar(world) || countsInPlane(vector.info.vectorKind, axis));
            },
            true};
}

}  // namespace

std::string ObjectField::translatedLabel() const {
    if (!key.starts_with(info.key)) return tr(label);  // a part of the launch
    const std::string whole = labelOnItsOwn(info, tr);
    return key == info.key ? whole : whole + ' ' + key.back();
}

template <typename Mover>
std::span<const ObjectField> fieldsOf() {
    static const std::vector<ObjectField> fields = [] {
        std::vector<ObjectField> all;
        for (const Parameter<Mover>& parameter : parametersOf<Mover>()) {
            const Value like = parameter.defaultValue();
            if (parameter.info.group.empty() || std::holds_alternative<Color>(like) ||
                std::holds_alternative<Flags>(like))
                continue;
            if constexpr (requires(Mover mover) { mover.velocity; }) {
                if (parameter.info.key == "velocity") addAimFields(parameter, all);
            }
            const ObjectField whole = fieldOf(parameter);
            if (!std::holds_alternative<glm::dvec3>(like)) all.push_back(whole);
            for (int axis = 0; axis < 3 && std::holds_alternative<glm::dvec3>(like); ++axis)
                all.push_back(componentOf(whole, axis));
        }
        return all;
    }();
    return fields;
}

template std::span<const ObjectField> fieldsOf<Body>();
template std::span<const ObjectField> fieldsOf<Aircraft>();
template std::span<const ObjectField> fieldsOf<Missile>();

std::optional<MoverKind> kindOf(const Scene& scene, std::string_view object) {
    if (findNamed(scene.bodies, object)) return MoverKind::body;
    if (findNamed(scene.aircraft, object)) return MoverKind::aircraft;
    return findNamed(scene.missiles, object) ? std::optional(MoverKind::missile) : std::nullopt;
}

std::vector<const Object*> moversOf(const Scene& scene, MoverKind kind) {
    std::vector<const Object*> movers;
    const auto add = [&](const Object& mover) { movers.push_back(&mover); };
    if (kind == MoverKind::body) std::ranges::for_each(scene.bodies, add);
    if (kind == MoverKind::aircraft) std::ranges::for_each(scene.aircraft, add);
    if (kind == MoverKind::missile) std::ranges::for_each(scene.missiles, add);
    return movers;
}

std::span<const ObjectField> fieldsOf(MoverKind kind) {
    if (kind == MoverKind::body) return fieldsOf<Body>();
    return kind == MoverKind::aircraft ? fieldsOf<Aircraft>() : fieldsOf<Missile>();
}

std::span<const ObjectField> fieldsOf(const Scene& scene, std::string_view object) {
    const std::optional<MoverKind> kind = kindOf(scene, object);
    return kind ? fieldsOf(*kind) : std::span<const ObjectField>();
}

const ObjectField* findField(std::span<const ObjectField> fields, std::string_view key) {
    const auto found = std::ranges::find_if(
        fields, [&](const ObjectField& field) { return equalButForCase(field.key, key); });
    return found == fields.end() ? nullptr : &*found;
}

std::vector<const ObjectField*> findFields(std::span<const ObjectField> fields,
                                           std::string_view key) {
    if (const ObjectField* field = findField(fields, key)) return {field};
    std::vector<const ObjectField*> found;
    for (const ObjectField& field : fields) {
        if (equalButForCase(field.info.key, key) && found.size() < 3) found.push_back(&field);
    }
    return found;
}

}  // namespace arcwright
