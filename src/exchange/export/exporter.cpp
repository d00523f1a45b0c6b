#include "exchange/export/exporter.h"

#include "formats/files.h"
#include "physics/profile.h"
#include "scene/text.h"
#include "scene/world.h"

#include <QDirIterator>

namespace arcwright {

void ExportJob::noteWithNames(const std::string& sentence, const std::vector<std::string>& names) {
    if (!names.empty()) note(sentence + ": " + quotedList(names, 3) + '.');
}

std::string ExportJob::oldContentsOf(const std::string& path) const {
    constexpr qint64 maxMebibytes = 1024;
    const QString place = QDir(options.folder).filePath(QString::fromStdString(path));
    return options.folder.isEmpty() || !QFileInfo(place).isFile() ? ""
                                                                  : readFile(place, maxMebibytes);
}

std::vector<ExportFile> runtimeScripts(const QString& folder) {
    const QDir root(":/runtime/" + folder);
    std::vector<ExportFile> scripts;
    for (QDirIterator files(root.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        scripts.push_back({root.relativeFilePath(path).toStdString(), readFile(path, 1)});
    }
    std::ranges::sort(scripts, {}, &ExportFile::path);
    return scripts;
}

void noteBounceThreshold(ExportJob& job, const std::string& setting) {
    const Destination& game = job.plan.destination;
    const double usual = profileOf(game.engine).surfaces.bounceThreshold;
    const double wanted = job.scene.world.bounceThreshold.value_or(usual);
    const double found = game.bounceThreshold.value_or(usual);
    if (job.scene.bodies.empty() || asFloat32(wanted) == asFloat32(found)) return;
    job.note(setting + " must be " + quantityText(wanted, "m/s") + ", and not " +
             quantityText(found, "m/s") + '.');
}

void noteWhatFiringLeavesOut(ExportJob& job) {
    job.noteOn<Body>(
        "Launchers are not exported, so these start where their first shot does, without the "
        "launcher's velocity or turn",
        hasLauncher);
    job.noteOn<Missile>(
        "A missile's launcher, motor, seeker and damage are not exported, so these keep their "
        "speed and their lock",
        [](const Missile& missile) {
            return !missile.launcher.object.empty() || missile.motor != MissileMotor{} ||
                   missile.seeker != Seeker{} || missile.damage;
        });
    job.noteOn<Aircraft>(
        "Energy, roll rate and brake are not exported, so these fly as if they had none",
        [](const Aircraft& aircraft) {
            const Airframe& airframe = aircraft.airframe;
            return airframe.energy != Energy{} || airframe.rollRate > 0.0 || airframe.brake > 0.0;
        });
    job.noteOn<Aircraft>("Pilots that chase or evade are not exported, so these have no pilot",
                         [](const Aircraft& aircraft) { return fights(aircraft.pilot); });
    job.noteOn<Body>("A body's launch delay is not exported, so these leave at once",
                     [](const Body& body) { return body.launchDelay > 0.0; });
    job.noteOn<Body>("Bursts are not exported, so these are one shot each",
                     [](const Body& body) { return body.burst.count > 1.0; });
    job.noteOn<Body>("Charge curves are not exported, so these have their full launch", hasCharge);
    job.noteOn<Body>("Facing the velocity is not exported, so the game must turn the models of",
                     [](const Body& body) { return body.facesVelocity; });
}

void noteWhatScriptsLeaveOut(ExportJob& job) {
    noteWhatFiringLeavesOut(job);
    const bool hasObstacles = !job.scene.obstacles.empty();
    job.noteOn<Body>("The level's own materials are not exported, and change the bounces of",
                     [&](const Body& body) {
                         return hasObstacles && isDynamic(body) && !isMovedByScript(body) &&
                                !body.ending.atFirstHit;
                     });
    job.noteOn<Body>(
        "Spread and blast radius are only values, for the game to apply",
        [](const Body& body) { return body.spread != Spread{} || body.ending.blastRadius > 0.0; });
    job.noteOn<Body>("Damage is only a value, for the game to apply",
                     [](const Body& body) { return body.damage.amount > 0.0; });
    job.noteOn<Aircraft>("An aircraft flies in 3D, though the world is 2D",
                         [&](const Aircraft& /*aircraft*/) { return isPlanar(job.scene.world); });
    const bool hasMore = std::ranges::any_of(job.scene.obstacles, [](const Obstacle& obstacle) {
        return obstacle.shape != Shape::plane;
    });
    job.noteOn<Aircraft>("The route is as designed only among the same obstacles",
                         [&](const Aircraft& aircraft) {
                             return hasMore && aircraft.pilot.kind != PilotKind::none;
                         });
}

}  // namespace arcwright
