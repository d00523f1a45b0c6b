#include "shell/pictures/screenshot.h"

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
#include <QRegularExpression>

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

std::optional<QSize> parseSize(const QString& text) {
    static const QRegularExpression form(R"(^\s*(\d+)\s*[xX×*, ]\s*(\d+)\s*$)");
    const QRegularExpressionMatch parts = form.match(text);
    const QSize size(parts.captured(1).toInt(), parts.captured(2).toInt());
    const bool isAllowed = std::min(size.width(), size.height()) >= pictureSides.low &&
                           std::max(size.width(), size.height()) <= pictureSides.high;
    return isAllowed ? std::optional(size) : std::nullopt;
}

Frames framesOf(MainWindow& window, const PictureOptions& options, const TimeSpan& span,
                int perSecond) {
    window.workspace().playhead.setPlaying(false);
    const double count = std::floor((span.to - span.from) * perSecond + 1e-6) + 1.0;
    return {static_cast<int>(std::min(count, mostFrames + 1.0)), perSecond,
            [=, &window](int index) {
                window.workspace().playhead.seek(span.from + 1.0 * index / perSecond);
                QImage frame = window.viewport().picture(options);
                if (frame.size() != options.size)
                    throw FileError(MainWindow::tr("OpenGL drew nothing").toStdString());
                return frame;
            }};
}

QString suggestedPath(MainWindow& window, const QString& ending) {
    const std::string name = safeFileName(sceneNameOf(window.workspace().document.title()));
    return QDir(SceneFiles::lastFolder()).filePath(QString::fromStdString(name) + ending);
}

void askAndSavePicture(MainWindow& window, const QImage& image) {
    const QString path =
        askWhereToSave(&window, MainWindow::tr("Save the View"), suggestedPath(window, ".png"),
                       MainWindow::tr("PNG pictures (*.png)"), ".png");
    try {
        if (!path.isEmpty())
            savePicture(path, image.convertToFormat(QImage::Format_RGB32),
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
