#include "document/editing/level_edits.h"

#include <QFileInfo>

namespace arcwright::ui {
namespace {

// The level of a part or a group, and its path there. Null for any other name.
std::pair<const GameLevel*, std::string> placeOfPart(const Scene& scene, const std::string& name) {
    const GameLevel* level = levelHolding(scene, name);
    if (!level || findObject(scene, name)) return {};
    return {level, name.substr(level->name.size() + 1)};
}

// What is above it comes on, and all else that was off with that stays off.
void switchOn(GameLevel& level, const std::string& path) {
    for (std::size_t end = path.find('/'); end != std::string::npos;
         end = path.find('/', end + 1)) {
        const std::string group = path.substr(0, end);
        if (level.switchedOff.erase(group) == 0) continue;
        for (const LevelPart& part : partsOf(level)) {
            if (part.name != group && belongsTo(part.name, group))
                level.switchedOff.insert(part.name.substr(0, part.name.find('/', end + 1)));
        }
    }
    std::erase_if(level.switchedOff,
                  [&](const std::string& each) { return belongsTo(each, path); });
}

}  // namespace

const GameLevel* selectedLevel(const Document& document) {
    const GameLevel* level = nullptr;
    for (const std::string& name : document.selection()) {
        const GameLevel* holder = levelHolding(document.scene(), name);
        if (!holder || (level && holder != level)) return nullptr;
        level = holder;
    }
    return level;
}

const LevelPart* selectedPart(const Document& document) {
    return document.selection().size() == 1
               ? findPart(document.scene(), *document.selection().begin())
               : nullptr;
}

bool isPartAmong(const Names& names, const GameLevel& level, const LevelPart& part) {
    const std::string whole = trackName(level.name, part.name);
    for (std::string_view name = whole; name.size() > level.name.size();
         name = name.substr(0, name.rfind('/'))) {
        if (names.contains(name)) return true;
    }
    return false;
}

bool hasParts(const Scene& scene, const Names& names) {
    return std::ranges::any_of(
        names, [&](const std::string& name) { return placeOfPart(scene, name).first != nullptr; });
}

void toggleParts(Document& document, const Names& names) {
    const bool switchesOff = std::ranges::any_of(names, [&](const std::string& name) {
        const auto [level, path] = placeOfPart(document.scene(), name);
        return level && !isSwitchedOff(*level, path);
    });
    document.edit(switchesOff ? Document::tr("Switch Off") : Document::tr("Switch On"),
                  [&](Scene& scene) {
                      for (const std::string& name : names) {
                          const auto [holder, path] = placeOfPart(scene, name);
                          if (!holder) continue;
                          GameLevel& level = *findNamed(scene.levels, holder->name);
                          if (!switchesOff) switchOn(level, path);
                          if (switchesOff && !isSwitchedOff(level, path))
                              level.switchedOff.insert(path);
                      }
                  });
}

void relocateLevel(Document& document, const std::string& level, const QString& file) {
    document.edit(Document::tr("Locate Level"), [&](Scene& scene) {
        GameLevel* moved = findNamed(scene.levels, level);
        if (!moved) return;
        const std::string old =
            std::exchange(moved->file, QFileInfo(file).absoluteFilePath().toStdString());
        for (Body& body : scene.bodies) {
            if (body.source.file == old) body.source.file = moved->file;
        }
    });
}

void aimAtTrigger(Document& document, const std::string& body, const std::string& trigger) {
    if (!findNamed(document.scene().bodies, body)) return;
    document.editAndSelect(Document::tr("Aim at Trigger"), [&](Scene& scene) {
        Target& target = findNamed(scene.bodies, body)->target;
        target.kind = TargetKind::trigger;
        target.track = trigger;
        return Names{body};
    });
}

}  // namespace arcwright::ui
