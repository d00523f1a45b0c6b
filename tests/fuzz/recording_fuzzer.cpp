// Any bytes are either refused with a FileError, or give a sound run that can be saved and read
// back.
// `./run fuzz` starts it once for each format, from that format's seeds.
#include "formats/file_error.h"
#include "formats/recording_file.h"
#include "formats/run_file.h"
#include "track/separation.h"
#include "track/track_detail.h"

#include <QBuffer>

#include <cstdlib>

namespace arcwright {
namespace {

RecordedRun read(QByteArray bytes) {
    QBuffer device(&bytes);
    device.open(QIODevice::ReadOnly);
    Draft draft = readDraft(device, {}, true);
    summarise(draft);
    return finish(std::move(draft), {}, {});
}

void require(bool condition) {
    if (!condition) std::abort();
}

std::size_t checkAndCount(const RecordedRun& run) {
    std::size_t samples = 0;
    for (const Track& track : run.tracks) {
        require(std::ranges::is_sorted(track.samples, {}, &Sample::time));
        for (const auto& [time, position, velocity, orientation, speed] : track.samples) {
            require(existsAt(track, time));
            require(std::isfinite(glm::length(position) + glm::length(velocity) + speed));
            require(std::abs(glm::length(orientation) - 1.0) < 1e-6);
        }
        trailOf({&track}, TrackDetail(track), lifeOf(track), 12);
        separationOf({&track}, {&run.tracks.front(), {.delay = 0.1}}, 1.0);
        samples += track.samples.size();
    }
    return samples;
}

void check(const QByteArray& bytes) {
    std::size_t samples = 0;
    std::array<QByteArray, 2> saved;
    try {
        const RecordedRun run = read(bytes);
        samples = checkAndCount(run);
        writeCsv(runToSave(run), [&](std::string_view text) { saved[0].append(text); });
        writeAcmi(runToSave(run), [&](std::string_view text) { saved[1].append(text); });
    } catch (const FileError&) {
        return;
    }
    for (const QByteArray& text : saved) require(checkAndCount(read(text)) == samples);
}

}  // namespace
}  // namespace arcwright

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    arcwright::check({bytes, static_cast<qsizetype>(size)});
    return 0;
}
