#include "exchange/unity/unity_launch.h"

#include "scene/objects.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <QFileInfo>

namespace arcwright {
namespace {

using ScriptSources = std::vector<const ScriptSource*>;

ScriptSources sourcesOf(UnityScripts& scripts, const std::vector<Property>& components) {
    ScriptSources sources;
    for (const Property& script : components) {
        const ScriptSource& source = scripts.sourceOf(script);
        if (!source.path.isEmpty()) sources.push_back(&source);
    }
    return sources;
}

// Its own, those of its users, and those that name it or one of its own.
ScriptSources sourcesAround(UnityScripts& scripts, const LaunchScripts& launch,
                            const GameObject& object) {
    ScriptSources sources = sourcesOf(scripts, launch.own);
    QStringList names{QString::fromStdString(object.name)};
    for (const ScriptSource* own : sources) names << QFileInfo(own->path).baseName();
    for (const ScriptSources& more : {sourcesOf(scripts, launch.users), scripts.naming(names)})
        sources.insert(sources.end(), more.begin(), more.end());
    return sources;
}

void flyStraight(UnityBodyReader& reader, const std::string& reason) {
    reader.body().assume("gravityScale", 0.0, reason);
    reader.body().assume("end.atFirstHit", true, reason);
    reader.body().assume("motion", Choice{static_cast<std::size_t>(MotionKind::velocityFirst)},
                         reason);
}

void turnGravityOn(const ScriptSources& sources, bool isLikelyHeld, const char* key,
                   UnityBodyReader& reader) {
    const auto giver = std::ranges::find_if(
        sources, [](const ScriptSource* each) { return gravityGivenBy(*each).has_value(); });
    if (giver == sources.end() && (!sources.empty() || !isLikelyHeld))
        return reader.note({translatable(
            "\"%1\" has its gravity off, and no script was found that turns it on.")});
    const bool isKnown = giver != sources.end();
    reader.body().assume("gravityScale", isKnown ? gravityGivenBy(**giver).value_or(1.0) : 1.0,
                         isKnown
                             ? tr("Saved without gravity, which %1 turns on", (*giver)->fileName())
                             : tr("Saved without gravity, as it is held, and offered as it flies"));
    reader.body().owner().source.settings[key] = "0";
    reader.note(
        {translatable("\"%1\" is saved without gravity, and is offered as it flies, with it.")});
}

}  // namespace

LaunchScripts launchScriptsOf(UnityScripts& scripts, const UnityHierarchy& hierarchy,
                              const GameObject& object, const QString& prefab) {
    LaunchScripts launch;
    for (const UnityComponent& each : componentsMovingWith(object)) {
        const Property values = each.values();
        const bool isOurs = values["design"] || (values["shot"] && values["muzzle"]);
        if (each.object->type == "MonoBehaviour" && !isOurs) launch.own.push_back(values);
    }
    for (const UnityComponent& each : hierarchy.scriptsReferringTo(object))
        launch.users.push_back(each.values());
    if (!prefab.isEmpty())
        std::ranges::copy(scripts.usersOf(prefab), std::back_inserter(launch.users));
    return launch;
}

std::vector<ScriptNumber> offerNumbers(UnityScripts& scripts, const LaunchScripts& launch,
                                       UnityBodyReader& reader) {
    constexpr std::size_t mostShown = 6;
    std::vector<ScriptNumber> numbers;
    std::set<std::pair<std::string, double>> offered;
    const auto offer = [&](const Property& script) {
        std::vector<Field> fields = numbersIn(script, scripts.sourceOf(script));
        for (const Field& field : fields) {
            if (offered.emplace(field.key, numberOf(field)).second)
                numbers.push_back({{}, field.key, numberOf(field), sourceOf(field)});
        }
        return fields;
    };
    for (const Property& script : launch.own) {
        const std::vector<Field> fields = offer(script);
        std::string shown;
        for (const Field& field : std::span(fields).first(std::min(fields.size(), mostShown)))
            shown.append(shown.empty() ? " (" : ", ")
                .append(field.key)
                .append(" ")
                .append(field.text);
        const std::string name = scripts.sourceOf(script).fileName();
        if (!shown.empty()) shown += ')';
        reader.note(
            {translatable("\"%1\" has %2. What a script does, such as launching it, is not read."),
             {(name.empty() ? tr("a script") : tr("the script %1", name)) + shown}});
    }
    for (const Property& script : launch.users) offer(script);
    return numbers;
}

void offerAsItFlies(UnityScripts& scripts, const LaunchScripts& launch, const GameObject& object,
                    bool isPrefab, UnityBodyReader& reader) {
    Body& body = reader.body().owner();
    if (body.source.settings.contains("m_Simulated"))
        reader.note({translatable(
            "\"%1\" is saved as it is held, not simulated, and is offered as it flies.")});
    const bool isHeld = !isDynamic(body);
    if (!isHeld && body.gravityScale != 0.0) return;

    const bool is2d = is2dComponent(*object.rigidbody());
    const char* gravityKey = is2d ? "m_GravityScale" : "m_UseGravity";
    const ScriptSources sources = sourcesAround(scripts, launch, object);
    if (isHeld) {
        const std::string saved = moves(body) ? tr("kinematic") : tr("static");
        body.source.settings[is2d ? "m_BodyType" : "m_IsKinematic"] = moves(body) ? "1" : "2";
        reader.body().assume("type", Choice{static_cast<std::size_t>(BodyType::dynamic)},
                             tr("Saved %1, as it is held, and offered as it flies", saved));
        const auto releases = [](const ScriptSource* each) { return releasesKinematicBody(*each); };
        const auto steers = [](const ScriptSource* each) { return movesItsTransform(*each); };
        if (std::ranges::none_of(sources, releases) &&
            std::ranges::any_of(sourcesOf(scripts, launch.own), steers)) {
            if (body.gravityScale != 0.0)
                body.source.settings[gravityKey] = shortestText(body.gravityScale);
            reader.note(
                {translatable(
                     "\"%1\" is %2 and is moved by a script, so it is offered flying straight."),
                 {saved}});
            return flyStraight(reader, tr("It is moved by a script"));
        }
        reader.note({translatable("\"%1\" is saved as it is held, %2, and is offered as it flies."),
                     {saved}});
    }
    if (body.gravityScale == 0.0) turnGravityOn(sources, isHeld || isPrefab, gravityKey, reader);
}

void offerAsMovedByScript(const std::vector<ScriptNumber>& numbers, UnityBodyReader& reader) {
    reader.note(
        {translatable("\"%1\" has no Rigidbody, so it is moved by a script. It is offered with no "
                      "gravity, ending at its first hit.")});
    flyStraight(reader, tr("It is moved by a script"));
    const auto gravity = std::ranges::find_if(numbers, [](const ScriptNumber& each) {
        return QString::fromStdString(each.name).contains("gravity", Qt::CaseInsensitive) &&
               each.value != 0.0;
    });
    if (gravity != numbers.end()) {
        reader.note({translatable("\"%1\" may fall all the same, as a script has %2 %3. If so, set "
                                  "its gravity scale."),
                     {gravity->name, shortestText(gravity->value)}});
    }
    if (reader.hasCollider()) return;
    const auto radius = std::ranges::find_if(numbers, [](const ScriptNumber& each) {
        return equalButForCase(each.name, "radius") && each.value > 0.0 && each.value < 1.0;
    });
    if (radius != numbers.end())
        return reader.body().assume("radius", radius->value, radius->source);
    reader.body().assume("radius", 0.01,
                         tr("Assumed, as it has no collider and likely casts a ray"));
}

}  // namespace arcwright
