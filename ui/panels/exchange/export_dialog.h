// Takes the choices of an export, and shows what it will write and what it can't express.
#pragma once

#include "panels/exchange/export_choice.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace arcwright::ui {

class FilePreview;
class NumberField;

class ExportDialog : public QDialog {
    Q_OBJECT

public:
    // `write` says whether it did, and only then does the dialog close.
    ExportDialog(Document& document, ExportChoice start,
                 std::function<bool(const ExportChoice&)> write, QWidget* parent);

private:
    QLayout* makeChoices();
    QLayout* makeFolderRow();
    void chooseTarget(ExportTarget target);
    void refresh();
    void port();

    Document& m_document;
    ExportChoice m_choice;
    Destination m_destination;
    QString m_portOutcome;
    QTimer m_afterTyping;
    QLineEdit* m_folder;
    QComboBox* m_version;
    NumberField* m_scale;
    QLabel* m_scaleCaption;
    QCheckBox* m_testScene;
    QLabel* m_project;
    QLabel* m_miss;
    QPushButton* m_port;
    QPlainTextEdit* m_notes;
    FilePreview* m_preview;
    QLabel* m_provenance;
    QPushButton* m_export = nullptr;
};

}  // namespace arcwright::ui
