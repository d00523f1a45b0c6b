#include "document/document.h"

#include "document/palette.h"
#include "document/scene_patch.h"
#include "formats/output_guard.h"
#include "scene/labels.h"
#include "scene/validation.h"
#include "scene/variants.h"

#include <QUuid>

namespace arcwright::ui {

// Every edit is the same command. It keeps only what differs between the two scenes.
class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, const QString& description, const State& before, const State& after)
        : QUndoCommand(description),
          m_document(document),
          m_back{ScenePatch(*after.scene, *before.scene), before.scene, before.selection},
          m_forward{ScenePatch(*before.scene, *after.scene), after.scene, after.selection} {}

    void undo() override { follow(m_back); }
    void redo() override { follow(m_forward); }

private:
    struct Change {
        ScenePatch patch;
        std::weak_ptr<const Scene> result;  // itself, if anything still holds it
        Names selection;
    };

    void follow(const Change& change) {
        emit m_document.aboutToRestore();
        m_document.cancelGesture();
        std::shared_ptr<const Scene> scene = change.result.lock();
        if (!scene) scene = std::make_shared<Scene>(change.patch.appliedTo(m_document.scene()));
        m_document.restore({scene, change.selection});
    }

    Document& m_document;
    Change m_back;
    Change m_forward;
};

Document::Document() : m_scene(std::make_shared<Scene>()) {
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileChanged);
}

// The stack signals as it empties itself, and by then the other members are gone.
Document::~Document() { m_undoStack.blockSignals(true); }

void Document::reset(Scene scene, const QString& title, const QString& path,
                     std::vector<std::string> fileWarnings) {
    finishEdits();
    assignColors(scene);
    m_undoStack.clear();
    m_fileWarnings = std::move(fileWarnings);
    m_selection.clear();
    // A fight is about its aircraft, and not their rounds.
    if (!scene.bodies.empty() && isOnTrigger(scene.bodies.front().launcher))
        m_selection = {scene.bodies.front().launcher.object};
    forEachMover(scene, [&](const Object& mover) {
        if (m_selection.empty()) m_selection = {mover.name};
    });
    if (m_selection.empty() && !scene.recordings.empty()) m_selection = {scene.recordings[0].name};
    if (m_selection.empty() && !scene.levels.empty()) m_selection = {scene.levels[0].name};
    m_scene = m_opened = std::make_shared<Scene>(std::move(scene));
    m_path = path;
    m_draftId = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    emit wasReset();
    emit sceneChanged();
    emit selectionChanged();
    markSavedAs(title, path);
}

void Document::markSavedAs(const QString& title, const QString& path) {
    m_title = title;
    m_path = path;
    m_undoStack.setClean();
    emit fileChanged();
}

QStringList Document::files() const { return filesOf(*m_scene) << m_path; }

bool Document::hasSelectionIn(const std::string& name) const {
    const auto inner = m_selection.lower_bound(trackName(name, ""));
    return m_selection.contains(name) || (inner != m_selection.end() && belongsTo(*inner, name));
}

void Document::select(Names names) {
    if (names == m_selection) return;
    emit aboutToEdit();
    endGesture();
    m_selection = std::move(names);
    emit selectionChanged();
}

bool Document::edit(const QString& description, const Edit& edit) {
    return editAndSelect(description, [&](Scene& scene) {
        edit(scene);
        return m_selection;
    });
}

bool Document::editAndSelect(const QString& description, const std::function<Names(Scene&)>& edit) {
    emit aboutToEdit();
    endGesture();
    auto scene = std::make_shared<Scene>(*m_scene);
    Names selection = edit(*scene);
    updateVariants(*m_scene, *scene);
    assignColors(*scene);
    if (!accepts(*scene)) return false;
    if (*scene != *m_scene) {
        m_undoStack.push(
            new Step(*this, description, {m_scene, m_selection}, {scene, std::move(selection)}));
    }
    return true;
}

void Document::amend(const Edit& edit) {
    const auto amended = [&](const Scene& old) {
        auto scene = std::make_shared<Scene>(old);
        edit(*scene);
        return scene;
    };
    const bool isAsOpened = !hasBeenEdited();
    m_scene = amended(*m_scene);
    if (isAsOpened) m_opened = m_scene;
    if (m_gesture) m_gesture->before.scene = amended(*m_gesture->before.scene);
    emit sceneChanged();
}

void Document::beginGesture(const QString& description) {
    endGesture();
    m_gesture = {description, {m_scene, m_selection}};
    emit gestureBegan();
}

void Document::updateGesture(const Edit& edit) {
    if (!m_gesture) return;
    auto scene = std::make_shared<Scene>(*m_gesture->before.scene);
    edit(*scene);
    updateVariants(*m_gesture->before.scene, *scene);
    if (*scene != *m_scene && accepts(*scene)) restore({scene, m_selection});
}

void Document::endGesture() {
    const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (!gesture) return;
    if (*gesture->before.scene != *m_scene) {
        m_undoStack.push(
            new Step(*this, gesture->description, gesture->before, {m_scene, m_selection}));
    }
    emit gestureEnded();
}

void Document::cancelGesture() {
    if (m_gesture) restore(m_gesture->before);
    endGesture();
}

void Document::finishEdits() {
    endGesture();
    emit finishingEdits();
}

bool Document::accepts(const Scene& scene) {
    const std::optional<Problem> problem = checkScene(scene);
    if (problem) {
        emit editRefused(
            tr("%1: %2").arg(labelOfPath(problem->key).c_str(), problem->cause.c_str()));
    }
    return !problem;
}

void Document::restore(const State& state) {
    const bool isNewScene = std::exchange(m_scene, state.scene) != state.scene;
    const bool isNewSelection = std::exchange(m_selection, state.selection) != state.selection;
    if (isNewScene) emit sceneChanged();
    if (isNewSelection) emit selectionChanged();
}

}  // namespace arcwright::ui
