#include "shell/pictures/clip_file.h"

#include "formats/file_error.h"
#include "formats/files.h"
#include "formats/output_guard.h"
#include "shell/pictures/gif_writer.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace arcwright::ui {
namespace {

bool isVideoPath(const QString& path) { return path.endsWith(".mp4", Qt::CaseInsensitive); }

// H.264 in the form that every player takes, which needs an even width and height.
void writeVideo(const Frames& frames, const Write& write) {
    const QTemporaryDir folder;
    const QString output = folder.filePath("clip.mp4");
    const QSize size = frames.at(0).size();
    QProcess ffmpeg;
    ffmpeg.start(QStandardPaths::findExecutable("ffmpeg"),
                 QString("-loglevel error -f rawvideo -pixel_format rgba -video_size %1x%2 "
                         "-framerate %3 -i - -vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p")
                         .arg(size.width())
                         .arg(size.height())
                         .arg(frames.perSecond)
                         .split(' ')
                     << output);
    const auto stop = qScopeGuard([&] {  // if a frame throws
        ffmpeg.kill();
        ffmpeg.waitForFinished();
    });
    for (int index = 0; index < frames.count && ffmpeg.waitForStarted(); ++index) {
        const QImage frame = frames.at(index).convertToFormat(QImage::Format_RGBA8888);
        ffmpeg.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        while (ffmpeg.bytesToWrite() > 0 && ffmpeg.waitForBytesWritten()) {
        }
    }
    ffmpeg.closeWriteChannel();
    ffmpeg.waitForFinished(-1);
    if (ffmpeg.error() == QProcess::FailedToStart || ffmpeg.exitStatus() != QProcess::NormalExit ||
        ffmpeg.exitCode() != 0)
        throw FileError(QObject::tr("ffmpeg failed: %1")
                            .arg(QString(ffmpeg.readAllStandardError().simplified()))
                            .toStdString());
    constexpr qint64 maxMebibytes = 2000;
    write(readFile(output, maxMebibytes));
}

}  // namespace

bool canSaveVideo() { return !QStandardPaths::findExecutable("ffmpeg").isEmpty(); }

void checkClipOutput(const QString& path, const QStringList& inputs) {
    if (!isVideoPath(path) && !path.endsWith(".gif", Qt::CaseInsensitive))
        throw FileError(
            QObject::tr("%1: a clip's name must end in .gif or .mp4").arg(path).toStdString());
    if (isVideoPath(path) && !canSaveVideo())
        throw FileError(
            QObject::tr("%1: video needs ffmpeg, which is not installed").arg(path).toStdString());
    checkOutput(path, isVideoPath(path) ? FileKind::video : FileKind::gif, inputs);
}

void saveClip(const QString& path, const Frames& frames, const QStringList& inputs) {
    checkClipOutput(path, inputs);
    if (frames.count > mostFrames) {
        throw FileError(
            QObject::tr("%1: a clip can have at most %2 frames; set an in and an out point")
                .arg(path, QString::number(mostFrames))
                .toStdString());
    }
    writeFileAtomically(path, [&](const Write& write) {
        isVideoPath(path) ? writeVideo(frames, write) : writeGif(frames, write);
    });
}

}  // namespace arcwright::ui
