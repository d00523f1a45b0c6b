#include "exchange/import/importer.h"

#include "formats/file_error.h"
#include "physics/profile.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"
#include "scene/world.h"

namespace arcwright {

namespace {

std::string flagsText(Flags flags, const ParameterInfo& info) {
    if (flags == allLayers) return tr("all");
    if (info.options.empty()) return flags.bits == 0 ? tr("none") : tr("mask %1", flags.bits);
    std::string text;
    for (int bit = 0; const Option& option : info.options) {
        if (flags.has(bit++)) text.append(text.empty() ? "" : ", ").append(tr(option.label));
    }
    return text.empty() ? tr("none") : text;
}

}  // namespace

std::string valueText(const Value& value, const ParameterInfo& info) {
    const auto number = [](double each) { return roundedText(each, 8); };
    if (const auto* each = std::get_if<double>(&value)) return withUnit(number(*each), info.unit);
    if (const auto* each = std::get_if<std::optional<double>>(&value)) {
        return *each ? withUnit(number(**each), info.unit) : tr("the default");
    }
    if (const auto* each = std::get_if<glm::dvec3>(&value)) {
        return withUnit(number(each->x) + ", " + number(each->y) + ", " + number(each->z),
                        info.unit);
    }
    if (const auto* each = std::get_if<bool>(&value)) return *each ? tr("yes") : tr("no");
    if (const auto* each = std::get_if<std::optional<bool>>(&value))
        return *each ? valueText(**each, info) : tr("the default");
    if (const auto* each = std::get_if<Flags>(&value)) return flagsText(*each, info);
    if (const auto* each = std::get_if<Choice>(&value)) {
        return tr(info.key == "engine" ? profileOf(allEngines.at(each->index)).label
                                       : info.options.at(each->index).label);
    }
    return std::get<std::string>(value);
}

template <typename Owner>
void ImportBuilder<Owner>::take(std::string_view key, const Value& value, const Field& from,
                                const std::string& remark) {
    if (const auto cause = checkValue(value, parameterOf<Owner>(key).info.limit))
        refuse(from, *cause);
    assume(key, value, remark.empty() ? sourceOf(from) : tr("%1, %2", sourceOf(from), remark));
}

template <typename Owner>
void ImportBuilder<Owner>::takeNumber(std::string_view key, const Field* from) {
    if (!from) return;
    const Parameter<Owner>& parameter = parameterOf<Owner>(key);
    const Value kind = parameter.get(m_owner);
    const double number = numberOf(*from);
    if (std::holds_alternative<bool>(kind)) return take(key, number != 0.0, *from);
    if (std::holds_alternative<std::optional<double>>(kind))
        return take(key, std::optional(number), *from);
    if (!std::holds_alternative<Choice>(kind)) return take(key, number, *from);
    const auto count = static_cast<double>(parameter.info.options.size());
    if (number < 0.0 || number >= count || number != std::floor(number)) {
        refuse(*from, tr("must be a whole number from 0 to %1", shortestText(count - 1.0)));
    }
    take(key, Choice{static_cast<std::size_t>(number)}, *from);
}

template <typename Owner>
void ImportBuilder<Owner>::assume(std::string_view key, const Value& value,
                                  const std::string& reason) {
    const Parameter<Owner>& parameter = parameterOf<Owner>(key);
    parameter.set(m_owner, value);
    m_findings[parameter.info.key] = {
        {}, std::string(parameter.info.label), valueText(value, parameter.info), reason};
}

template <typename Owner>
void ImportBuilder<Owner>::finish(const std::string& name) {
    Scene& scene = m_import.scene;
    std::string object;
    if constexpr (std::is_same_v<Owner, World>) {
        scene.world = m_owner;
    } else {
        if (moverCount(scene) == limits::importedObjects) {
            throw FileError(
                tr("at most %1 objects can be imported at once", limits::importedObjects));
        }
        const std::string wanted = name.size() > limits::nameBytes - 10
                                       ? QString::fromStdString(name).left(200).toStdString()
                                       : name;
        object = m_owner.name = freeName(namesIn(scene), wanted.empty() ? "body" : wanted);
        forEachList(scene, [&]<typename Each>(std::vector<Each>& list) {
            if constexpr (std::is_same_v<Each, Owner>) list.push_back(m_owner);
        });
    }
    auto place = object.empty() ? m_import.findings.begin() : m_import.findings.end();
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        const auto found = m_findings.find(parameter.info.key);
        if (found == m_findings.end()) continue;
        found->second.object = object;
        place = m_import.findings.insert(place, found->second) + 1;
    }
}

template class ImportBuilder<World>;
template class ImportBuilder<Body>;
template class ImportBuilder<Aircraft>;
template class ImportBuilder<Missile>;

double tidied(double number) { return withDigits(number, 12); }

glm::dvec3 tidied(const glm::dvec3& vector) {
    return {tidied(vector.x), tidied(vector.y), tidied(vector.z)};
}

}  // namespace arcwright
