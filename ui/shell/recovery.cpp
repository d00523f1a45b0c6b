#include "shell/recovery.h"

#include <QFile>
#include <QLocale>
#include <QMessageBox>
#include <QPushButton>

namespace arcwright::ui {

void offerRecovery(QWidget* parent, const std::function<MainWindow&(const QString&)>& windowFor) {
    for (const Orphan& orphan : findOrphans()) {
        QMessageBox box(
            QMessageBox::NoIcon, MainWindow::tr("Recover Unsaved Work"),
            MainWindow::tr("Arcwright stopped before “%1” was saved. There is a copy from %2.")
                .arg(orphan.title, QLocale().toString(orphan.time, QLocale::ShortFormat)),
            QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, parent);
        box.setTextFormat(Qt::PlainText);
        box.setInformativeText(MainWindow::tr("Recovering it changes no file until you save."));
        box.button(QMessageBox::Yes)->setText(MainWindow::tr("&Recover"));
        box.button(QMessageBox::Discard)->setText(MainWindow::tr("&Discard It"));
        box.button(QMessageBox::Cancel)->setText(MainWindow::tr("Ask Next Time"));
        box.setDefaultButton(QMessageBox::Yes);
        if (!orphan.problem.isEmpty()) {
            box.setText(
                MainWindow::tr("There is a copy of unsaved work that can't be read. A newer "
                               "Arcwright may have made it."));
            box.setInformativeText(orphan.problem);
            box.removeButton(box.button(QMessageBox::Yes));
            box.setDefaultButton(QMessageBox::Cancel);
        }
        const int answer = box.exec();
        if (answer == QMessageBox::Discard) QFile::remove(orphan.file);
        if (answer != QMessageBox::Yes) continue;

        MainWindow& window = windowFor(orphan.path);
        window.files().recover(orphan);
        if (window.workspace().autosave.flush()) QFile::remove(orphan.file);
    }
}

}  // namespace arcwright::ui
