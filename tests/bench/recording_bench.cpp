// Reading recordings beside GPSBabel, the memory that it takes, and the cost of a scrub step.
#include "formats/files.h"
#include "formats/recording_file.h"
#include "track/track_detail.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <QDateTime>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>
#include <random>

namespace arcwright::test {
namespace {

struct Point {
    double longitude;
    double latitude;
    double altitude;
    double heading;
};

// A glider that circles as it drifts, a sample a second.
Point pointAt(int index) {
    const double angle = index / 5.0;
    return {7.0 + 0.3 * std::sin(index / 9000.0) - 0.0014 * std::cos(angle),
            46.0 + 0.2 * std::cos(index / 7000.0) + 0.001 * std::sin(angle),
            1500.0 + 900.0 * std::sin(index / 400.0), std::fmod(glm::degrees(angle), 360.0)};
}

QString sampleText(const QString& format, int index, int objects) {
    const auto [longitude, latitude, altitude, heading] = pointAt(index);
    if (format == "gpx") {
        return QString::asprintf(R"(<trkpt lat="%.7f" lon="%.7f"><ele>%.1f</ele><time>)", latitude,
                                 longitude, altitude) +
               QDateTime::fromSecsSinceEpoch(1'700'000'000 + index, Qt::UTC).toString(Qt::ISODate) +
               "</time></trkpt>\n";
    }
    if (format == "igc") {
        const auto digits = [](double angle) {
            return static_cast<int>(std::floor(angle) * 40'000 + angle * 60'000);
        };
        return QString::asprintf("B%02d%02d%02d%07dN%08dEA%05.0f%05.0f\r\n", index / 3600 % 24,
                                 index / 60 % 60, index % 60, digits(latitude), digits(longitude),
                                 altitude - 40.0, altitude);
    }
    if (format == "csv") {
        return QString::asprintf("%.2f,%.4f,%.4f,%.4f\n", index / 50.0, 1e4 * (longitude - 7.0),
                                 altitude, 1e4 * (latitude - 46.0));
    }
    return (index % objects == 0 ? QString("#%1\n").arg(index / objects) : QString()) +
           QString::asprintf("%x,T=%.7f|%.7f|%.2f|35.2|-2.1|%.1f\n", 1 + index % objects, longitude,
                             latitude, altitude, heading);
}

QString makeFile(const QTemporaryDir& folder, const QString& format, int samples, int objects = 1) {
    QString path = folder.filePath("flight." + format);
    writeFileAtomically(path, [&](const Write& write) {
        write(format == "gpx"   ? "<?xml version=\"1.0\"?>\n<gpx version=\"1.1\"><trk><trkseg>\n"
              : format == "igc" ? "AXXX001\r\nHFDTE090324\r\n"
              : format == "csv" ? "time,x,y,z\n"
                                : "FileType=text/acmi/tacview\nFileVersion=2.2\n");
        for (int index = 0; index < samples; ++index)
            write(sampleText(format, index, objects).toStdString());
        if (format == "gpx") write("</trkseg></trk></gpx>\n");
    });
    return path;
}

struct Cost {
    double seconds = std::numeric_limits<double>::infinity();  // of CPU time
    double mebibytes = 0.0;
};

// Of a whole process.
Cost costOf(const std::vector<std::string>& command) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    const pid_t child = fork();
    if (child == 0) _exit(execvp(arguments[0], arguments.data()));
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    if (status != 0) throw std::runtime_error(command[0] + " failed");
    const auto secondsOf = [](const timeval& time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    return {secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime),
            static_cast<double>(usage.ru_maxrss) / 1024.0};
}

// All that the editor does with a file before it can draw it, its first part too.
void load(const QString& path) {
    const auto prepare = [](const RecordedRun& run) {
        const std::vector<TrackDetail> details(run.tracks.begin(), run.tracks.end());
    };
    prepare(loadRecording(path, {}, {}, prepare));
}

void measureReading(const std::string& self, const QTemporaryDir& folder) {
    constexpr int samples = 500'000;
    std::printf("Reading %d samples, as the median of 5 interleaved runs\n", samples);
    for (const QString& format : QStringList{"gpx", "igc", "acmi", "csv"}) {
        const std::string path = makeFile(folder, format, samples).toStdString();
        const std::string peerFormat = format == "igc" ? "igc" : "gpx";
        const std::string peerPath = folder.filePath("flight.").toStdString() + peerFormat;
        std::vector<Cost> ours;
        std::vector<Cost> peer;
        for (int round = 0; round < 5; ++round) {
            ours.push_back(costOf({self, path}));
            peer.push_back(costOf(
                {"gpsbabel", "-t", "-i", peerFormat, "-f", peerPath, "-x", "nuketypes,tracks"}));
        }
        for (auto* costs : {&ours, &peer}) std::ranges::sort(*costs, {}, &Cost::seconds);
        std::printf("%6.1f times GPSBabel's %s: %s, in %.2f s against %.2f s, and %.0f MiB\n",
                    peer[2].seconds / ours[2].seconds, peerFormat.c_str(), qPrintable(format),
                    ours[2].seconds, peer[2].seconds, ours[2].mebibytes);
    }
}

void measureMemory(const std::string& self, const QTemporaryDir& folder) {
    std::printf("Peak memory for 10 million samples\n");
    for (const auto& [format, objects] :
         {std::pair("csv", 1), {"igc", 1}, {"acmi", 1}, {"acmi", 750}}) {
        const Cost cost =
            costOf({self, makeFile(folder, format, 10'000'000, objects).toStdString()});
        std::printf("%6.2f GiB: %s with %d objects, in %.1f s\n", cost.mebibytes / 1024.0, format,
                    objects, cost.seconds);
    }
}

// The state at a random moment, a trail over a third of the track, and three plots 1,000 pixels
// wide that scroll with the playhead.
double microsecondsPerScrub(int samples) {
    Track track;
    track.samples.reserve(static_cast<std::size_t>(samples));
    for (int index = 0; index < samples; ++index) {
        const auto [x, z, y, heading] = pointAt(index);
        track.samples.push_back({1.0 * index,
                                 {7e4 * x, y, 1e5 * z},
                                 {0.0, std::cos(index / 400.0), 0.0},
                                 {1, 0, 0, 0},
                                 20.0 + heading / 100.0});
    }
    const TrackDetail detail(track);
    using Plotted = double (*)(const Sample&);
    const std::map<std::string, Plotted> plots{
        {"height", [](const Sample& sample) { return sample.position.y; }},
        {"speed", [](const Sample& sample) { return sample.speed; }},
        {"climb", [](const Sample& sample) { return sample.velocity.y; }}};
    std::mt19937 random(1);
    constexpr int steps = 2000;
    volatile double seen = 0.0;
    const std::clock_t start = std::clock();
    for (int step = 0; step < steps; ++step) {
        const double time = std::uniform_real_distribution(samples / 3.0, samples - 1.0)(random);
        const double from = time - samples / 3.0;
        double sum = sampleAt(track, time).speed +
                     trailOf({&track}, detail, {from, time}, 3000).back().speed;
        for (const auto& [id, plotted] : plots) {
            const TrackDetail& level = detail.levelFor({from, time}, 1000);
            const Track& shown = level.track();
            const ValueAt valueAt = [&shown, of = plotted](std::size_t index) {
                return of(shown.samples[index]);
            };
            const Peaks& peaks = level.peaksOf(id, shown.samples.size(), valueAt);
            for (const std::size_t index :
                 peaks.thin(indexAt(shown, from), indexAt(shown, time) + 1, 1000, valueAt)) {
                sum += shown.samples[index].time + valueAt(index);
            }
        }
        seen = seen + sum;
    }
    return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / steps;
}

void measureScrubbing() {
    const double small = microsecondsPerScrub(100'000);
    const double large = microsecondsPerScrub(10'000'000);
    std::printf(
        "%6.2f times the cost for a scrub step on 10 million samples as on 100,000: %.0f against "
        "%.0f µs\n",
        large / small, large, small);
}

}  // namespace
}  // namespace arcwright::test

int main(int argc, char** argv) try {
    using namespace arcwright::test;
    if (argc > 1) return load(argv[1]), 0;
    setvbuf(stdout, nullptr, _IOLBF, 0);
    const QTemporaryDir folder;
    measureReading(argv[0], folder);
    measureMemory(argv[0], folder);
    measureScrubbing();
} catch (const std::exception& error) {
    std::fprintf(stderr, "recording-bench: %s\n", error.what());
    return 1;
}
