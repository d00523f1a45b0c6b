#include "shell/screenshot.h"

#include "exchange/export/file_names.h"
#include "formats/file_error.h"
#include "formats/files.h"
#include "formats/output_guard.h"
#include "shell/main_window.h"
#include "viewport/viewport.h"
#include "widgets/dialogs.h"

#include <QBuffer>
#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QPainter>

namespace arcwright::ui {

QImage takeScreenshot(MainWindow& window, double time) {
    const auto runEvents = [] {
        QEventLoop loop;
        QTimer::singleShot(30, &loop, &QEventLoop::quit);
        loop.exec();
    };
    while (window.workspace().isBusy()) runEvents();
    window.workspace().playhead.seek(time);
    QImage view;
    for (const QDeadlineTimer patience(10'000); view.isNull() && !patience.hasExpired();) {
        runEvents();
        view = window.viewport().capture();
    }
    if (view.isNull()) return {};

    // A widget's own picture leaves the viewport blank.
    QImage image = window.grab().toImage().convertToFormat(QImage::Format_RGB32);
    QPainter(&image).drawImage(window.viewport().geometry(), view);
    return image;
}

void saveViewAsPicture(MainWindow& window) {
    const QImage view = window.viewport().capture();
    const QString name =
        QString::fromStdString(safeFileName(sceneNameOf(window.workspace().document.title())));
    const QString path = askWhereToSave(&window, MainWindow::tr("Save the View"),
                                        QDir(SceneFiles::lastFolder()).filePath(name + ".png"),
                                        MainWindow::tr("PNG pictures (*.png)"), ".png");
    try {
        if (!path.isEmpty())
            savePicture(path, view.convertToFormat(QImage::Format_RGB32),
                        window.workspace().document.files());
    } catch (const FileError& error) {
        showError(&window, MainWindow::tr("The picture was not saved."), error.what());
    }
}

void savePicture(const QString& path, const QImage& image, const QStringList& inputs) {
    checkOutput(path, FileKind::picture, inputs);
    QBuffer png;
    if (!image.save(&png, "PNG"))
        throw FileError(MainWindow::tr("OpenGL drew nothing in the window").toStdString());
    writeFileAtomically(path, png.data().toStdString());
}

}  // namespace arcwright::ui
