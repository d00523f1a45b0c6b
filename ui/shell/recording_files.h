// Opening recordings and saving runs, with the dialogs that they need.
#pragma once

#include "panels/inspector/recording_card.h"

class QMainWindow;

namespace arcwright::ui {

// A new one, with no name and no options.
Recording recordingOf(const QString& path);

class RecordingFiles : public QObject {
    Q_OBJECT

public:
    RecordingFiles(Workspace& workspace, QMainWindow* window);

    // They act on the selected recording.
    const RecordingActions& actions() const { return m_actions; }

    // A file that the scene has already is read afresh.
    void open(const QString& path);
    void chooseAndOpen();

    // All that is visible, or the selection, as it is placed.
    void saveRun(bool onlySelected);

private:
    // Asks about a CSV file if there is something to guess, or if `insists`.
    void askAndOpen(Recording recording, bool insists);
    void locate();
    void reload();
    void enableActions();

    Workspace& m_workspace;
    QMainWindow* m_window;
    RecordingActions m_actions{};
};

}  // namespace arcwright::ui
