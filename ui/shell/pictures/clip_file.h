// Frames as an animated GIF, or as video through ffmpeg.
#pragma once

#include <QImage>

#include <functional>

namespace arcwright::ui {

struct Frames {
    int count = 1;
    int perSecond = 25;
    std::function<QImage(int index)> at;  // all of one size; it may throw to stop the work
};

inline constexpr int mostFrames = 18'000;

bool canSaveVideo();

// Refuses a path that ends in neither .gif nor .mp4, or that the output guard refuses.
void checkClipOutput(const QString& path, const QStringList& inputs);
// In the format of the path's ending, atomically. It throws a FileError.
void saveClip(const QString& path, const Frames& frames, const QStringList& inputs);

}  // namespace arcwright::ui
