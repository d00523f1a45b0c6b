#include "document/editing/clipboard_edits.h"

#include "document/editing/edits.h"
#include "formats/file_error.h"
#include "formats/scenes/scene_file.h"
#include "scene/copying.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace arcwright::ui {
namespace {

// Beside the text: which of its objects were copied, each ended by a zero, and which section.
constexpr const char* namesFormat = "application/x-arcwright-names";
constexpr const char* sectionFormat = "application/x-arcwright-section";
// After a cut: the document's id, and then a scene of what referred to the objects.
constexpr const char* cutFormat = "application/x-arcwright-cut";

QMimeData* clippingOf(const Scene& scene, const Names& names, std::string_view section = {}) {
    auto* data = new QMimeData;
    data->setText(QString::fromStdString(writeScene(excerptOf(scene, names))));
    QByteArray list;
    for (const std::string& name : names) list.append(name).append('\0');
    data->setData(namesFormat, list);
    if (!section.empty()) data->setData(sectionFormat, QByteArrayView(section).toByteArray());
    return data;
}

QByteArray clipboardData(const char* format) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data ? data->data(format) : QByteArray();
}

Names namesOnClipboard() {
    Names names;
    for (const QByteArray& name : clipboardData(namesFormat).split('\0'))
        names.insert(name.toStdString());
    names.erase("");
    return names;
}

std::optional<Scene> sceneOnClipboard(Document& document) {
    try {
        return readScene(QGuiApplication::clipboard()->text().toStdString()).scene;
    } catch (const FileError& error) {
        emit document.editRefused(
            Document::tr("The clipboard has no objects to paste (%1).").arg(error.what()));
        return std::nullopt;
    }
}

}  // namespace

void copySelection(const Document& document) {
    const Scene& scene = document.scene();
    QGuiApplication::clipboard()->setMimeData(
        clippingOf(scene, withPayload(scene, selectedObjects(document))));
}

void cutSelection(Document& document) {
    document.finishEdits();
    const Scene& scene = document.scene();
    const Names names = withPayload(scene, selectedObjects(document));
    QMimeData* data = clippingOf(scene, names);
    const std::string referrers = writeScene(excerptOf(scene, referrersOf(scene, names)));
    data->setData(cutFormat, QByteArray::fromStdString(document.draftId() + referrers));
    QGuiApplication::clipboard()->setMimeData(data);
    deleteSelection(document, Document::tr("Cut"));
}

void pasteObjects(Document& document) {
    if (const QByteArray section = clipboardData(sectionFormat); !section.isEmpty())
        return pasteSection(document, section.toStdString());
    const std::optional<Scene> excerpt = sceneOnClipboard(document);
    if (!excerpt) return;
    const Names names = namesOnClipboard();
    const std::string cut = clipboardData(cutFormat).toStdString();
    document.editAndSelect(Document::tr("Paste"), [&](Scene& scene) {
        Names pasted = pasteObjects(scene, *excerpt, names.empty() ? namesIn(*excerpt) : names);
        if (!cut.empty() && cut.starts_with(document.draftId()))
            restoreReferences(scene, readScene(cut.substr(document.draftId().size())).scene,
                              pasted);
        return pasted;
    });
}

void copySection(const Document& document, std::string_view section) {
    const Names selected = selectedObjects(document);
    QGuiApplication::clipboard()->setMimeData(clippingOf(
        document.scene(), selected.empty() ? Names{} : Names{*selected.begin()}, section));
}

bool canPasteSection(std::string_view section) {
    return clipboardData(sectionFormat).toStdString() == section;
}

void pasteSection(Document& document, std::string_view section) {
    const std::optional<Scene> excerpt = sceneOnClipboard(document);
    if (!excerpt) return;
    const Names source = namesOnClipboard();
    document.edit(Document::tr("Paste Values"), [&](Scene& scene) {
        pasteSection(scene, document.selection(), *excerpt, source.empty() ? "" : *source.begin(),
                     section);
    });
}

}  // namespace arcwright::ui
