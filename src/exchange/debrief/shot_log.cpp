#include "exchange/debrief/shot_log.h"

#include "flight/homing.h"
#include "formats/acmi/acmi_record.h"
#include "formats/acmi/acmi_syntax.h"
#include "formats/csv/csv_rows.h"
#include "formats/recorded_tracks.h"
#include "formats/recordings/scan.h"
#include "formats/run_file.h"
#include "scene/objects.h"
#include "scene/shots.h"
#include "scene/text.h"
#include "track/engagement.h"

namespace arcwright {
namespace {

constexpr double longestPause = 0.75;  // s between the rounds of one entry

// Up to that time, while both are there.
double leastDistance(const Track& shot, const Track& target, double until) {
    double least = std::numeric_limits<double>::infinity();
    std::optional<glm::dvec3> before;
    for (const Sample& sample : shot.samples) {
        if (sample.time > until) break;
        if (!existsAt(target, sample.time)) continue;
        const glm::dvec3 offset = sampleAt(target, sample.time).position - sample.position;
        least = std::min(least, passOf(before.value_or(offset), offset, 0.0).distance);
        before = offset;
    }
    return least;
}

void noteGeometry(LoggedShot& entry, const Track& shot, const Track& target) {
    if (!existsAt(target, entry.time)) return;
    const RelativeState state = relativeStateOf(shot.samples.front(), sampleAt(target, entry.time));
    entry.range = state.range;
    entry.aspect = state.aspect;
}

std::vector<LoggedShot> joinedIntoBursts(std::vector<LoggedShot> rounds) {
    std::ranges::stable_sort(rounds, {}, &LoggedShot::time);
    std::vector<LoggedShot> log;
    std::map<std::pair<std::string, std::string>, std::pair<std::size_t, double>>
        open;  // an entry, and its last round's time
    for (const LoggedShot& round : rounds) {
        const auto [found, isNew] = open.try_emplace({round.shooter, round.weapon});
        auto& [index, lastTime] = found->second;
        if (round.time - std::exchange(lastTime, round.time) > longestPause || isNew) {
            index = log.size();
            log.push_back(round);
            continue;
        }
        LoggedShot& entry = log[index];
        ++entry.rounds;
        entry.hits += round.hits;
        if (round.result > entry.result && round.hits > 0)
            std::tie(entry.target, entry.targetsPilot) = std::tie(round.target, round.targetsPilot);
        entry.result = std::max(entry.result, round.result);
        entry.endTime = std::max(entry.endTime, round.endTime);
        if (round.miss) entry.miss = std::min(*round.miss, entry.miss.value_or(*round.miss));
    }
    for (LoggedShot& entry : log) {
        if (entry.hits > 0) entry.miss.reset();
    }
    return log;
}

using TracksByName = std::map<std::string_view, const Track*>;

// The aircraft that a round flies most nearly at.
std::string aircraftAhead(const Scene& scene, const TracksByName& tracks, const Sample& launch,
                          const std::string& shooter) {
    std::string name;
    double best = 0.9;  // a cosine
    for (const Aircraft& aircraft : scene.aircraft) {
        const auto track = tracks.find(aircraft.name);
        if (aircraft.name == shooter || track == tracks.end()) continue;
        const glm::dvec3 offset = sampleAt(*track->second, launch.time).position - launch.position;
        const double cosine =
            glm::dot(offset, launch.velocity) / (glm::length(offset) * launch.speed);
        if (cosine > best) std::tie(name, best) = std::pair(aircraft.name, cosine);
    }
    return name;
}

// `entry` has what the design says.
LoggedShot predictedShot(LoggedShot entry, const Track& shot, const TracksByName& tracks,
                         bool hasEnded) {
    entry.time = shot.samples.front().time;
    entry.endTime = shot.samples.back().time;
    entry.result = hasEnded ? ShotResult::miss : ShotResult::inFlight;
    for (const Event& event : shot.events) {
        if (event.kind == EventKind::end) entry.endTime = event.time;
        if (event.kind == EventKind::hit || event.kind == EventKind::miss)
            entry.target = event.other;
        if (event.kind == EventKind::miss) entry.miss = event.distance;
        if (event.kind == EventKind::hit) entry.hits = 1;
        if (event.kind == EventKind::decoyed) entry.result = ShotResult::decoyed;
        if (event.kind == EventKind::lockLost)
            entry.result = std::max(entry.result, ShotResult::lockLost);
    }
    if (entry.hits > 0) entry.result = ShotResult::hit;
    if (entry.target.empty()) entry.result = ShotResult::none;
    const auto target = tracks.find(entry.target);
    if (target == tracks.end()) return entry;
    noteGeometry(entry, shot, *target->second);
    const Event* loss = firstEvent(*target->second, EventKind::destroyed);
    if (loss && loss->other == shot.name)
        std::tie(entry.result, entry.hits) = std::pair(ShotResult::kill, 1);
    const double least = entry.hits > 0 || entry.miss
                             ? std::nan("")
                             : leastDistance(shot, *target->second, entry.endTime);
    if (std::isfinite(least)) entry.miss = least;
    return entry;
}

// As for a bomb: it hits if it ends within its target, or its blast reaches that.
void judgeAgainstPoint(LoggedShot& entry, const Body& design, const Track& shot) {
    const Event* end = firstEvent(shot, EventKind::end);
    if (!end || entry.hits > 0) return;
    entry.miss =
        glm::distance(end->position, design.target.position + design.target.velocity * end->time);
    entry.hits = entry.miss <= std::max(design.target.radius, design.ending.blastRadius) ? 1 : 0;
    entry.result = entry.hits > 0 ? ShotResult::hit : ShotResult::miss;
}

bool hasTag(const Track& track, std::string_view tag) {
    return track.look.type.find(tag) != std::string::npos;
}
bool isDecoy(const Track& track) {
    return hasTag(track, "Decoy") || hasTag(track, "Flare") || hasTag(track, "Chaff");
}
bool isRecordedShot(const Track& track) {
    return hasTag(track, "Weapon") || hasTag(track, "Projectile") || isDecoy(track);
}

// "b1" for "TargetId" in "SourceId:a1|TargetId:b1".
std::string_view partOf(std::string_view text, std::string_view key) {
    while (!text.empty()) {
        std::string_view part = takeUntil(text, '|');
        if (equalButForCase(takeUntil(part, ':'), key)) return part;
    }
    return {};
}

// A saved run has an event that ACMI lacks as a message: "bomber" for "hit bomber".
std::string_view messageOn(const Track& shot, EventKind kind) {
    for (const Event& event : shot.events) {
        std::string_view text = event.other;
        if (event.kind == EventKind::message && takeUntil(text, ' ') == nameOf(kind)) return text;
    }
    return {};
}

// Of the shots that end as a target goes down, the nearest has the kill.
void keepOneKillEach(std::vector<LoggedShot>& rounds) {
    std::map<std::string, LoggedShot*> killers;
    for (LoggedShot& round : rounds) {
        if (round.result != ShotResult::kill) continue;
        const auto [found, isFirst] = killers.try_emplace(round.target, &round);
        if (isFirst) continue;
        LoggedShot& other =
            round.miss < found->second->miss ? *std::exchange(found->second, &round) : round;
        other.result = ShotResult::miss;
        other.hits = 0;
    }
}

class RecordedShots {
public:
    explicit RecordedShots(const RecordedRun& run) : m_run(run), m_names(trackNamesOf(run)) {
        for (const Track& track : run.tracks) {
            if (track.look.acmi && !track.look.acmi->ids.empty())
                m_byId[track.look.acmi->ids.front()] = &track;
            m_byName.emplace(track.name, &track);
            if (!isRecordedShot(track) && !hasTag(track, "Misc") && !hasTag(track, "Navaid"))
                m_platforms.push_back(&track);
        }
    }

    LoggedShot entryOf(const Track& shot) const {
        const TimeSpan life = lifeOf(shot);
        const Track* shooter = referredToBy(shot, "Parent", life.to);
        if (!shooter) shooter = nearestTo(shot.samples.front(), nullptr);
        LoggedShot entry{life.from, nameOf(shooter), std::string(withoutShotNumber(shot.name))};
        if (shooter) entry.shootersPilot = shooter->look.pilot;
        entry.endTime = life.to;
        // An object without a name has its id.
        if (withId(shot.name) == &shot)
            entry.weapon = shot.look.type.substr(shot.look.type.rfind('+') + 1);
        if (isDecoy(shot)) return entry;

        const std::string_view report = shooter ? reportOn(*shooter, life) : "";
        const Track* struck = withName(messageOn(shot, EventKind::hit));
        const Track* target = struck ? struck : withName(messageOn(shot, EventKind::miss));
        if (!target) target = withId(partOf(report, "TargetId"));
        if (!target) target = referredToBy(shot, "LockedTarget", life.to);
        if (!target && shooter) target = referredToBy(*shooter, "LockedTarget", life.from);
        if (!target) target = passedNearest(shot, shooter);
        if (!target) return entry;
        entry.target = nameOf(target);
        entry.targetsPilot = target->look.pilot;
        noteGeometry(entry, shot, *target);

        const double least = leastDistance(shot, *target, life.to);
        const Event* loss = firstEvent(*target, EventKind::destroyed);
        // A log's last sample of a shot may be a second short of its target.
        const bool arrives = least < 30.0 + shot.samples.back().speed;
        const std::string_view outcome = partOf(report, "Outcome");
        const Track* killer = loss ? withName(loss->other) : nullptr;
        const bool kills = killer ? killer == &shot
                           : outcome.empty()
                               ? loss && arrives && std::abs(loss->time - life.to) < 2.0
                               : equalButForCase(outcome, "Kill");
        entry.hits = kills || struck || equalButForCase(outcome, "Hit") ? 1 : 0;
        entry.result = kills                                           ? ShotResult::kill
                       : entry.hits > 0                                ? ShotResult::hit
                       : !messageOn(shot, EventKind::decoyed).empty()  ? ShotResult::decoyed
                       : !messageOn(shot, EventKind::lockLost).empty() ? ShotResult::lockLost
                                                                       : ShotResult::miss;
        if (std::isfinite(least)) entry.miss = least;
        return entry;
    }

private:
    std::string nameOf(const Track* track) const {
        return track ? m_names[static_cast<std::size_t>(track - m_run.tracks.data())] : "";
    }

    const Track* withName(std::string_view name) const {
        const auto found = m_byName.find(name);
        return name.empty() || found == m_byName.end() ? nullptr : found->second;
    }

    const Track* withId(std::string_view text) const {
        const auto found = m_byId.find(acmi::scanId(text).value_or(0));
        return found == m_byId.end() ? nullptr : found->second;
    }

    // By the last value that the property has had until then.
    const Track* referredToBy(const Track& track, std::string_view key, double time) const {
        if (!track.look.acmi) return nullptr;
        std::string_view id;
        for (const AcmiProperty& property : track.look.acmi->properties) {
            if (property.key == key && property.time - track.look.acmi->file->start <= time + 1e-6)
                id = property.value;
        }
        return withId(id);
    }

    // The shooter's Timeout event for a shot, which comes as that ends.
    static std::string_view reportOn(const Track& shooter, const TimeSpan& life) {
        std::string_view report;
        double nearest = 1.5;  // s
        for (const Event& event : shooter.events) {
            if (event.kind != EventKind::timeout || std::abs(event.time - life.to) >= nearest)
                continue;
            nearest = std::abs(event.time - life.to);
            report = event.other;
        }
        return report;
    }

    const Track* nearestTo(const Sample& sample, const Track* leftOut) const {
        const Track* nearest = nullptr;
        double least = 300.0 + sample.speed;  // m
        for (const Track* platform : m_platforms) {
            if (platform == leftOut || !existsAt(*platform, sample.time)) continue;
            const double distance =
                glm::distance(sampleAt(*platform, sample.time).position, sample.position);
            if (distance < least) std::tie(nearest, least) = std::pair(platform, distance);
        }
        return nearest;
    }

    // Looked for at a few moments from its end back, which is enough to tell.
    const Track* passedNearest(const Track& shot, const Track* shooter) const {
        constexpr std::size_t moments = 8;
        for (std::size_t moment = moments; moment > 0; --moment) {
            if (const Track* near =
                    nearestTo(shot.samples[(shot.samples.size() - 1) * moment / moments], shooter))
                return near;
        }
        return nullptr;
    }

    const RecordedRun& m_run;
    std::vector<std::string> m_names;
    std::map<std::uint64_t, const Track*> m_byId;
    TracksByName m_byName;
    std::vector<const Track*> m_platforms;
};

}  // namespace

std::vector<LoggedShot> shotLogOf(const Scene& scene, std::span<const Track* const> tracks) {
    TracksByName byName;
    double end = 0.0;
    for (const Track* track : tracks) byName[track->name] = track;
    for (const Aircraft& aircraft : scene.aircraft) {
        if (byName.contains(aircraft.name))
            end = std::max(end, byName[aircraft.name]->samples.back().time);
    }
    if (end == 0.0) end = scene.world.duration;
    std::vector<LoggedShot> rounds;
    forEachTrack(scene, [&]<typename Mover>(const Mover& mover, const std::string& name) {
        const auto found = byName.find(name);
        if (found == byName.end() || found->second->samples.front().time > end) return;
        const Track& shot = *found->second;
        if constexpr (std::is_same_v<Mover, Missile>) {
            const bool hasEnded =
                shot.samples.back().time < end || firstEvent(shot, EventKind::crash);
            rounds.push_back(predictedShot({0.0, mover.launcher.object, name, mover.target}, shot,
                                           byName, hasEnded));
        } else if constexpr (std::is_same_v<Mover, Body>) {
            const std::string& shooter = mover.launcher.object;
            if (!findNamed(scene.aircraft, shooter)) return;
            const std::string target =
                mover.target.kind == TargetKind::track ? mover.target.track
                : mover.role == WeaponRole::gun && mover.target.kind == TargetKind::none
                    ? aircraftAhead(scene, byName, shot.samples.front(), shooter)
                    : "";
            rounds.push_back(predictedShot({0.0, shooter, mover.name, target}, shot, byName,
                                           firstEvent(shot, EventKind::end)));
            if (mover.target.kind == TargetKind::point)
                judgeAgainstPoint(rounds.back(), mover, shot);
        }
    });
    return joinedIntoBursts(std::move(rounds));
}

std::vector<LoggedShot> shotLogOf(const RecordedRun& run, const Placement& placement) {
    if (std::ranges::none_of(run.tracks, isRecordedShot) || run.tracks.size() < 2) return {};
    const RecordedShots shots(run);
    std::vector<LoggedShot> rounds;
    for (const Track& track : run.tracks) {
        if (!isRecordedShot(track)) continue;
        LoggedShot& entry = rounds.emplace_back(shots.entryOf(track));
        entry.time += placement.delay;
        entry.endTime += placement.delay;
    }
    keepOneKillEach(rounds);
    return joinedIntoBursts(std::move(rounds));
}

std::string_view idOf(ShotResult result) {
    constexpr std::array ids{"", "inFlight", "miss", "lockLost", "decoyed", "hit", "kill"};
    return ids.at(static_cast<std::size_t>(result));
}

std::string shotLogCsv(std::span<const LoggedShot> log) {
    const auto textOf = [](const std::optional<double>& number) {
        return number ? decimalText(*number, 3) : "";
    };
    std::string text = "time,shooter,weapon,rounds,target,range,aspect,result,hits,miss\n";
    for (const LoggedShot& shot : log) {
        for (const std::string& cell :
             {textOf(shot.time), csvCell(withPilot(shot.shooter, shot.shootersPilot)),
              csvCell(shot.weapon), std::to_string(shot.rounds),
              csvCell(withPilot(shot.target, shot.targetsPilot)), textOf(shot.range),
              textOf(shot.aspect), std::string(idOf(shot.result)), std::to_string(shot.hits)})
            (text += cell) += ',';
        (text += textOf(shot.miss)) += '\n';
    }
    return text;
}

}  // namespace arcwright
