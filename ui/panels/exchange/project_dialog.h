// Shows what was read from a game's file and where each value came from, before it is taken.
#pragma once

#include "exchange/import/import.h"

#include <QDialog>

class QCheckBox;
class QPlainTextEdit;
class QTableWidget;

namespace arcwright::ui {

class ProjectDialog : public QDialog {
    Q_OBJECT

public:
    enum Answer { cancelled = Rejected, asNewScene = Accepted, intoThisScene };

    // It throws a FileError.
    ProjectDialog(const QString& path, QWidget* parent);

    const Scene& scene() const { return m_import.scene; }
    const QString& project() const { return m_import.project; }
    bool wantsThrow() const;

private:
    void fill();

    Import m_import;
    QTableWidget* m_values;
    QPlainTextEdit* m_unread;
    QCheckBox* m_ground;
};

}  // namespace arcwright::ui
