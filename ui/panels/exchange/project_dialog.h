// Shows what was read from a game's files and where each value came from, before it is taken. For a
// project or a level, it also has the levels and projectiles to choose from.
#pragma once

#include "exchange/import/import.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QPlainTextEdit;
class QTableWidget;

namespace arcwright::ui {

class ProjectChooser;

class ProjectDialog : public QDialog {
    Q_OBJECT

public:
    enum Answer { cancelled = Rejected, asNewScene = Accepted, intoThisScene };

    // The path is a file's or a project's. It throws a FileError, or Cancelled.
    ProjectDialog(const QString& path, QWidget* parent);

    Scene sceneFor(int answer) const;
    const QString& project() const { return m_import.project; }

    void done(int answer) override;

private:
    QWidget* makeLaunchRow();
    QLayout* makeEndRow();
    Import read(QWidget* front) const;
    void readAgain();
    Import launched() const;
    void showImport();
    void showFindings();

    QString m_file;  // unless it is chosen
    double m_pixelsPerMetre = usualPixelsPerMetre;
    Import m_import;
    QString m_error;  // of the present choice
    QTimer m_choosing;
    ProjectChooser* m_chooser = nullptr;
    QTableWidget* m_values;
    QPlainTextEdit* m_unread;
    QComboBox* m_launch;
    QComboBox* m_launchKind;
    QCheckBox* m_ready;
    QCheckBox* m_levelBodies;
    QWidget* m_launchRow = nullptr;
    QWidgetList m_scaleWidgets;
    QWidgetList m_answers;
};

}  // namespace arcwright::ui
