#include "widgets/dialogs.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace arcwright::ui {

void showError(QWidget* window, const QString& summary, const QString& cause) {
    QMessageBox box(QMessageBox::Warning, QApplication::applicationDisplayName(),
                    summary + "\n\n" + cause, QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

bool confirm(QWidget* window, const QString& question, const QString& deed) {
    QMessageBox box(QMessageBox::NoIcon, QApplication::applicationDisplayName(), question,
                    QMessageBox::Yes | QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(deed);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

QString askWhereToSave(QWidget* window, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& ending) {
    QFileDialog dialog(window, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    const QString last = ending.mid(ending.lastIndexOf('.'));
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().front();
        if (path.endsWith(last, Qt::CaseInsensitive)) return path;
        // The dialog takes the ".2" of "v1.2" for an ending. Only it can ask about replacing a
        // file.
        if (!QFile::exists(path + ending)) return path + ending;
        dialog.selectFile(path + ending);
    }
    return {};
}

}  // namespace arcwright::ui
