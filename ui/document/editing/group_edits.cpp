#include "document/editing/group_edits.h"

namespace arcwright::ui {
namespace {

void setGroupOfSelection(Document& document, const QString& description, const std::string& group) {
    document.edit(description, [&](Scene& scene) {
        forEachObject(scene, [&]<typename Kind>(Kind& object) {
            if (canBeGrouped<Kind> && document.isSelected(object)) object.group = group;
        });
    });
}

}  // namespace

void groupSelection(Document& document) {
    Names all;
    Names partlySelected;
    forEachObject(document.scene(), [&](const Object& object) {
        if (object.group.empty()) return;
        all.insert(object.group);
        if (!document.isSelected(object)) partlySelected.insert(object.group);
    });
    Names whole = all;
    std::erase_if(whole, [&](const std::string& group) { return partlySelected.contains(group); });
    setGroupOfSelection(
        document, Document::tr("Group"),
        whole.size() == 1 ? *whole.begin() : freeName(all, Document::tr("group").toStdString()));
}

void ungroupSelection(Document& document) {
    setGroupOfSelection(document, Document::tr("Ungroup"), {});
}

bool renameGroup(Document& document, const std::string& from, const std::string& to) {
    return document.edit(Document::tr("Rename"), [&](Scene& scene) {
        forEachObject(scene, [&](Object& object) {
            if (object.group == from) object.group = to;
        });
    });
}

}  // namespace arcwright::ui
