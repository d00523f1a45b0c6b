#include "panels/long_work.h"

#include <QProgressDialog>
#include <QTimer>

namespace arcwright::ui {

bool waitPatiently(Worker& worker, const QString& text, QWidget* parent) {
    using namespace std::chrono_literals;
    if (worker.waitFor(500ms)) return true;
    QProgressDialog dialog(text, QProgressDialog::tr("Cancel"), 0, 0, parent);
    QTimer look;
    QObject::connect(&look, &QTimer::timeout, &dialog, [&] {
        if (worker.waitFor(0ms)) dialog.accept();
    });
    look.start(30ms);
    return dialog.exec() == QDialog::Accepted;
}

}  // namespace arcwright::ui
