#include "panels/inspector/aim_properties.h"

#include "physics/speed_cap.h"
#include "scene/launch.h"
#include "scene/translation.h"
#include "widgets/display_text.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace arcwright::ui {
namespace {

const ParameterInfo speed{.key = "speed",
                          .group = "Launch",
                          .label = translatable("Speed"),
                          .unit = "m/s",
                          .range = {0, 60},
                          .limit = Limit::notNegative,
                          .help = translatable("How fast it leaves: the length of the velocity.")};
const ParameterInfo elevation{.key = "elevation",
                              .group = "Launch",
                              .label = translatable("Elevation"),
                              .unit = "°",
                              .range = {-90, 90},
                              .help = translatable("The angle above the horizon.")};
const ParameterInfo planarElevation{
    .key = "elevation",
    .group = "Launch",
    .label = translatable("Elevation"),
    .unit = "°",
    .range = {-180, 180},
    .help = translatable("0 is to the right, 90 straight up and 180 to the left.")};
const ParameterInfo heading{.key = "heading",
                            .group = "Launch",
                            .label = translatable("Heading"),
                            .unit = "°",
                            .range = {-180, 180},
                            .help = translatable("The compass direction: 0 is +z, and 90 is +x.")};

// A speed of 0 has no direction, and a vertical shot no heading. So the aim that was last set on
// each object is remembered, for as long as it gives that object's velocity.
class Aims {
public:
    explicit Aims(bool planar) : m_planar(planar) {}

    Aim of(const std::string& name, const glm::dvec3& velocity) const {
        if (const auto last = m_last.find(name);
            last != m_last.end() && velocityOf(last->second) == velocity) {
            return last->second;
        }
        if (!m_planar) return aimOf(velocity);
        return {.speed = std::hypot(velocity.x, velocity.y),
                .elevation = glm::degrees(std::atan2(velocity.y, velocity.x))};
    }

    void remember(const std::string& name, const Aim& aim) { m_last[name] = aim; }

private:
    bool m_planar;
    std::map<std::string, Aim> m_last;
};

template <typename Owner>
bool hasAim(const Owner& owner) {
    if constexpr (std::is_same_v<Owner, Body>) return moves(owner);
    return true;
}

template <typename Owner>
Property aimProperty(const ParameterInfo& info, double Aim::*part,
                     const std::shared_ptr<Aims>& aims, const Document& document) {
    const auto get = [=](const Owner& owner) -> std::optional<Value> {
        if (!hasAim(owner)) return std::nullopt;
        return aims->of(owner.name, owner.velocity).*part;
    };
    const auto set = [=](Owner& owner, const Value& value) {
        Aim aim = aims->of(owner.name, owner.velocity);
        aim.*part = std::get<double>(value);
        owner.velocity = velocityOf(aim);
        aims->remember(owner.name, aim);
    };
    return makeProperty<Owner>(info, aimOf(Owner{}.velocity).*part, document, get, set);
}

QString speedCapNote(const Scene& scene, const Document& document) {
    double fastest = 0.0;
    forEachSelected<Body>(scene, document, [&](const Body& body) {
        if (moves(body) && !isMovedByScript(body))
            fastest = std::max(fastest, glm::length(launchVelocity(scene.world, body)));
    });
    const std::optional<std::string> why = whySpeedIsCapped(scene.world, 0.999 * fastest);
    return why ? sentenceOf(*why) : QString();
}

}  // namespace

template <typename Owner>
std::vector<Property> aimProperties(bool planar, const Document& document) {
    const auto aims = std::make_shared<Aims>(planar);
    std::vector properties{
        aimProperty<Owner>(speed, &Aim::speed, aims, document),
        aimProperty<Owner>(planar ? planarElevation : elevation, &Aim::elevation, aims, document)};
    if constexpr (std::is_same_v<Owner, Body>)
        properties.front().warning = [&document](const Scene& scene) {
            return speedCapNote(scene, document);
        };
    if (!planar) properties.push_back(aimProperty<Owner>(heading, &Aim::heading, aims, document));
    return properties;
}

template std::vector<Property> aimProperties<Body>(bool, const Document&);
template std::vector<Property> aimProperties<Missile>(bool, const Document&);

}  // namespace arcwright::ui
