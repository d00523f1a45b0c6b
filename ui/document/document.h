// The open scene, with its file, its selection and its undo history.
#pragma once

#include "scene/objects.h"

#include <QByteArray>
#include <QObject>
#include <QStringList>
#include <QUndoStack>

#include <functional>
#include <memory>

namespace arcwright::ui {

class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Scene&)>;

    Document();
    ~Document() override;

    const Scene& scene() const { return *m_scene; }
    // Scenes are never changed in place, so a snapshot is safe to keep and to read on any thread.
    std::shared_ptr<const Scene> snapshot() const { return m_scene; }

    // Starts afresh. `path` is empty for a scene that has no file yet.
    void reset(Scene scene, const QString& title, const QString& path,
               std::vector<std::string> fileWarnings = {});
    void markSavedAs(const QString& title, const QString& path);
    const QString& title() const { return m_title; }
    const QString& path() const { return m_path; }
    const std::vector<std::string>& fileWarnings() const { return m_fileWarnings; }
    // Its own file and those that it refers to, which no other output may replace.
    QStringList files() const;

    // Of its file, when that was last read or written. It is empty if that is not known.
    const QByteArray& fileDigest() const { return m_fileDigest; }
    void setFileDigest(const QByteArray& digest) { m_fileDigest = digest; }

    // Tells it from other scenes for as long as it has no file.
    const std::string& draftId() const { return m_draftId; }

    bool isModified() const { return !m_undoStack.isClean(); }
    bool hasBeenEdited() const { return m_scene != m_opened; }
    QUndoStack& undoStack() { return m_undoStack; }

    // With no object selected, the world is.
    const Names& selection() const { return m_selection; }
    bool isSelected(const Object& object) const { return m_selection.contains(object.name); }
    // A recording or a level also counts as selected while one of its tracks or parts is.
    bool isSelected(const Recording& recording) const { return hasSelectionIn(recording.name); }
    bool isSelected(const GameLevel& level) const { return hasSelectionIn(level.name); }
    // Whether that name is selected, or one beneath it.
    bool hasSelectionIn(const std::string& name) const;
    void select(Names names);

    // One undo step. An edit that would make the scene invalid is refused.
    bool edit(const QString& description, const Edit& edit);
    // The same, for an edit that returns what to select afterwards.
    bool editAndSelect(const QString& description, const std::function<Names(Scene&)>& edit);

    // Changes what is loaded for the scene and never saved with it, so it is no undo step.
    void amend(const Edit& edit);

    // A gesture, such as a drag, is one undo step. Each update starts from the scene as it was when
    // the gesture began.
    void beginGesture(const QString& description);
    void updateGesture(const Edit& edit);
    void endGesture();
    void cancelGesture();
    // Makes whatever is under way part of the scene, as before saving it.
    void finishEdits();
    bool inGesture() const { return m_gesture.has_value(); }

signals:
    void wasReset();        // ahead of the other signals
    void aboutToEdit();     // or to select
    void aboutToRestore();  // as undo and redo do
    void sceneChanged();
    void selectionChanged();
    void fileChanged();
    void finishingEdits();
    void gestureBegan();
    void gestureEnded();
    void editRefused(const QString& reason);

private:
    struct State {
        std::shared_ptr<const Scene> scene;
        Names selection;
    };
    struct Gesture {
        QString description;
        State before;
    };
    class Step;

    bool accepts(const Scene& scene);
    void restore(const State& state);

    std::shared_ptr<const Scene> m_scene;
    std::shared_ptr<const Scene> m_opened;
    Names m_selection;
    QString m_title;
    QString m_path;
    QByteArray m_fileDigest;
    std::string m_draftId;
    std::vector<std::string> m_fileWarnings;
    QUndoStack m_undoStack;
    std::optional<Gesture> m_gesture;
};

}  // namespace arcwright::ui
