#include "formats/run_file.h"

#include "collision/collider.h"
#include "formats/file_error.h"
#include "formats/output_guard.h"
#include "scene/objects.h"
#include "scene/shots.h"
#include "scene/translation.h"
#include "scene/world.h"

#include <deque>
#include <unordered_map>

namespace arcwright {
namespace {

using RunWriter = void (*)(const RunToSave&, const Write&);

struct RunFormat {
    RunWriter write;
    FileKind kind;
};

RunFormat formatOf(const QString& path) {
    if (path.endsWith(".acmi", Qt::CaseInsensitive)) return {writeAcmi, FileKind::acmi};
    if (path.endsWith(".csv", Qt::CaseInsensitive)) return {writeCsv, FileKind::csv};
    if (path.endsWith(".gltf", Qt::CaseInsensitive)) return {writeGltf, FileKind::animation};
    throw FileError(path.toStdString() + ": " +
                    tr("the name must end in .acmi or .csv, or in .gltf, to say the format"));
}

Model modelOf(const Body& /*body*/) { return Model::ball; }
Model modelOf(const Aircraft& /*aircraft*/) { return Model::aircraft; }
Model modelOf(const Missile& /*missile*/) { return Model::missile; }

// From that time on, which must be before its end. If it is there then, it starts with a sample.
Track trackFrom(const Track& whole, double start) {
    constexpr double rounding = 1e-9;  // s
    Track track = whole;
    std::erase_if(track.samples,
                  [&](const Sample& sample) { return sample.time < start + rounding; });
    if (existsAt(whole, start) || track.samples.empty()) {
        track.samples.insert(track.samples.begin(), sampleAt(whole, start))->time = start;
    }
    std::erase_if(track.events, [&](const Event& event) { return event.time < start; });
    std::erase_if(track.spans, [&](const TimeSpan& span) { return span.to < start; });
    if (!track.spans.empty()) track.spans.front().from = track.samples.front().time;
    return track;
}

// Up to that time, which must be after its start. If it is there then, it ends with a sample.
void cutAt(Track& track, double end) {
    constexpr double rounding = 1e-9;  // s
    const std::optional<Sample> last =
        existsAt(track, end) ? std::optional(sampleAt(track, end)) : std::nullopt;
    std::erase_if(track.samples,
                  [&](const Sample& sample) { return sample.time > end - rounding; });
    if (last) track.samples.emplace_back(*last).time = end;
    std::erase_if(track.events, [&](const Event& event) { return event.time > end + rounding; });
    std::erase_if(track.spans, [&](const TimeSpan& span) { return span.from > end; });
    if (!track.spans.empty()) track.spans.back().to = std::min(track.spans.back().to, end);
}

}  // namespace

Event eventOf(const Bookmark& bookmark) {
    return {EventKind::bookmark, noStep, bookmark.time, {}, bookmark.note};
}

TimeSpan spanOf(const Trim& trim) {
    return {trim.in.value_or(0.0), trim.out.value_or(std::numeric_limits<double>::infinity())};
}

RunToSave trimmed(RunToSave run, std::deque<Track>& shortened) {
    const double from = run.span.from;
    const double to = run.span.to;
    std::erase_if(run.items, [&](const RunToSave::Item& item) {
        return item.track.life().to < from || item.track.life().from > to;
    });
    std::erase_if(run.events, [&](const Event& event) {
        return event.time < run.span.from || event.time > run.span.to;
    });
    for (RunToSave::Item& item : run.items) {
        const TimeSpan life = item.track.life();
        if (life.from >= from && life.to <= to + 1e-9) continue;
        const double delay = item.track.placement.delay;
        Track& track = shortened.emplace_back(
            life.from < from ? trackFrom(*item.track.track, from - delay) : *item.track.track);
        if (life.to > to) cutAt(track, to - delay);
        item.track.track = &track;
    }
    return run;
}

std::string typeOf(Model model) {
    return model == Model::ball      ? "Projectile"
           : model == Model::missile ? "Weapon+Missile"
           : model == Model::vehicle ? "Ground+Vehicle"
                                     : "Air+FixedWing";
}

std::optional<Model> modelOfType(std::string_view tags) {
    static constexpr std::array<std::pair<std::string_view, Model>, 14> models{{
        {"Missile", Model::missile},
        {"Rocket", Model::missile},
        {"Bomb", Model::missile},
        {"Torpedo", Model::missile},
        {"Projectile", Model::ball},
        {"Weapon", Model::ball},
        {"Misc", Model::ball},
        {"Navaid", Model::ball},
        {"Static", Model::ball},
        {"Human", Model::ball},
        {"Sea", Model::vehicle},
        {"Ground", Model::vehicle},
        {"Vehicle", Model::vehicle},
        {"Air", Model::aircraft},
    }};
    for (const auto& [tag, model] : models) {
        if (tags.find(tag) != std::string_view::npos) return model;
    }
    return std::nullopt;
}

bool isLaunchedIn(const World& world, const Track& track) {
    return track.samples.front().time <
           (static_cast<double>(stepCount(world)) + 0.5) * world.timestep;
}

template <typename Mover>
RunToSave::Item itemToSave(const World& world, const Mover& mover, const Track& track) {
    RunToSave::Item item{
        track.name, {.type = typeOf(modelOf(mover)), .rgb = mover.color.rgb}, {&track}};
    if constexpr (std::is_same_v<Mover, Body>) {
        item.radius = innerRadiusOf(colliderOf(world, mover));
        if (isFlare(mover)) item.look.type = "Misc+Decoy+Flare";
    }
    if constexpr (requires { mover.launcher; }) item.launcher = mover.launcher.object;
    return item;
}

template RunToSave::Item itemToSave(const World&, const Body&, const Track&);
template RunToSave::Item itemToSave(const World&, const Aircraft&, const Track&);
template RunToSave::Item itemToSave(const World&, const Missile&, const Track&);

RunToSave runToSave(const Scene& scene, const std::vector<Track>& tracks) {
    RunToSave run;
    run.inputs = filesOf(scene);
    forEachTrack(scene, [&](const auto& mover, const std::string& /*name*/) {
        run.items.push_back(itemToSave(scene.world, mover, tracks.at(run.items.size())));
    });
    std::erase_if(run.items, [&](const RunToSave::Item& item) {
        return !isLaunchedIn(scene.world, *item.track.track);
    });
    run.span = spanOf(scene.trim);
    std::ranges::transform(scene.bookmarks, std::back_inserter(run.events), eventOf);
    std::ranges::stable_sort(run.events, {}, &Event::time);
    return run;
}

RunToSave runToSave(const RecordedRun& recorded) {
    // A game's clock is kept. Unix time becomes a date and the seconds since.
    const double delay = recorded.epoch == 0.0
                             ? recorded.clockAtStart - std::floor(recorded.clockAtStart)
                             : recorded.clockAtStart;
    RunToSave run{
        {}, recorded.landmarks, recorded.events, recorded.origin.value_or(GeoPoint{}), {}};
    run.span.from = -run.span.to;  // a countdown's clock is below 0
    if (recorded.epoch) run.epoch = *recorded.epoch + (recorded.clockAtStart - delay);
    for (Event& event : run.events) event.time += delay;
    for (const Track& track : recorded.tracks) {
        run.items.push_back({track.name, track.look, {&track, {.delay = delay}}});
    }
    return run;
}

void checkRunOutput(const QString& path, const QStringList& inputs) {
    checkOutput(path, formatOf(path).kind, inputs);
}

void saveRun(const QString& path, const RunToSave& whole, const Proceed& proceed) {
    checkRunOutput(path, whole.inputs);
    const RunWriter writer = formatOf(path).write;
    std::deque<Track> shortened;
    const RunToSave run = trimmed(whole, shortened);
    if (run.items.empty())
        throw FileError(path.toStdString() + ": " +
                        (whole.items.empty() ? tr("nothing moves, so there is no run")
                                             : tr("nothing moves between the in and out points")));
    double samples = 0.0;
    for (const RunToSave::Item& item : run.items) samples += static_cast<double>(item.track.size());
    writeFileAtomically(path, [&](const Write& write) {
        std::size_t pieces = 0;
        writer(run, [&](std::string_view text) {
            if (++pieces % 8192 == 0)
                report(proceed, std::min(static_cast<double>(pieces) / samples, 1.0));
            write(text);
        });
    });
}

std::vector<std::string> distinctNames(std::vector<std::string> names) {
    Names taken(names.begin(), names.end());
    std::unordered_map<std::string, int> uses;
    for (std::string& name : names) {
        int& number = uses[name];
        if (++number == 1) continue;
        while (!taken.insert(name + ' ' + std::to_string(number)).second) ++number;
        name += ' ' + std::to_string(number);
    }
    return names;
}

std::vector<std::string> distinctNames(const RunToSave& run) {
    std::vector<std::string> names(run.items.size());
    std::ranges::transform(run.items, names.begin(), &RunToSave::Item::name);
    return distinctNames(std::move(names));
}

}  // namespace arcwright
