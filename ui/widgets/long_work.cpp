#include "widgets/long_work.h"

#include <QProgressDialog>
#include <QTimer>

namespace arcwright::ui {

QThreadPool& longWorkThreads() {
    static QThreadPool pool;
    pool.setMaxThreadCount(pool.activeThreadCount() + 1);  // there is always one to spare
    return pool;
}

bool waitUntil(const std::function<bool(std::chrono::milliseconds)>& isDoneWithin,
               const QString& text, QWidget* parent) {
    using namespace std::chrono_literals;
    if (isDoneWithin(500ms)) return true;
    QProgressDialog dialog(text, QProgressDialog::tr("Cancel"), 0, 0, parent);
    QTimer look;
    QObject::connect(&look, &QTimer::timeout, &dialog, [&] {
        if (isDoneWithin(0ms)) dialog.accept();
    });
    look.start(30ms);
    return dialog.exec() == QDialog::Accepted;
}

}  // namespace arcwright::ui
