#include "exchange/export/exporter.h"

#include "formats/files.h"
#include "physics/profile.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/world.h"

#include <QDir>

namespace arcwright {

void ExportJob::noteWithNames(const std::string& sentence, const std::vector<std::string>& names) {
    if (!names.empty()) note(tr("%1: %2.", sentence, quotedList(names, 3)));
}

std::string ExportJob::oldContentsOf(const std::string& path) const {
    constexpr qint64 maxMebibytes = 1024;
    const QString place = QDir(options.folder).filePath(QString::fromStdString(path));
    return options.folder.isEmpty() || !QFileInfo(place).isFile() ? ""
                                                                  : readFile(place, maxMebibytes);
}

void noteBounceThreshold(ExportJob& job, const std::string& setting) {
    const Destination& game = job.plan.destination;
    const double usual = profileOf(game.engine).surfaces.bounceThreshold;
    const double wanted = job.scene.world.bounceThreshold.value_or(usual);
    const double found = game.bounceThreshold.value_or(usual);
    if (job.scene.bodies.empty() || asFloat32(wanted) == asFloat32(found)) return;
    // It is typed into the engine, so the editor's choice of units has no say.
    job.note(tr("%1 must be %2, and not %3.", setting, withUnit(significantText(wanted), "m/s"),
                withUnit(significantText(found), "m/s")));
}

void noteWhatScriptsLeaveOut(ExportJob& job) {
    const bool hasObstacles = !job.scene.obstacles.empty();
    job.noteOn<Body>(tr("The level's own materials are not exported, and change the bounces of"),
                     [&](const Body& body) {
                         return hasObstacles && isDynamic(body) && !isMovedByScript(body) &&
                                !body.ending.atFirstHit;
                     });
    job.noteOn<Aircraft>(tr("An aircraft flies in 3D, though the world is 2D"),
                         [&](const Aircraft& /*aircraft*/) { return isPlanar(job.scene.world); });
    const bool hasMore = std::ranges::any_of(job.scene.obstacles, [](const Obstacle& obstacle) {
        return obstacle.shape != Shape::plane;
    });
    job.noteOn<Aircraft>(tr("The route is as designed only among the same obstacles"),
                         [&](const Aircraft& aircraft) {
                             return hasMore && aircraft.pilot.kind != PilotKind::none;
                         });
}

}  // namespace arcwright
