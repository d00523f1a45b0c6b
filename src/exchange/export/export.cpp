#include "exchange/export/export.h"

#include "exchange/export/export_claims.h"
#include "exchange/export/exporter.h"
#include "formats/file_error.h"
#include "formats/output_guard.h"
#include "physics/profile.h"
#include "scene/text.h"
#include "scene/translation.h"
#include "scene/validation.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "tuning/port.h"

namespace arcwright {
namespace {

constexpr std::array allExporters{
#define EXPORT_TARGET(name) &exporters::name,
#include "exchange/targets.def"
#undef EXPORT_TARGET
};

const Exporter& exporterOf(ExportTarget target) {
    return *allExporters.at(static_cast<std::size_t>(target));
}

std::string engineAndRate(Engine engine, double timestep) {
    return tr("%1 at %2 Hz", tr(profileOf(engine).label), roundedText(1.0 / timestep, 4));
}

std::optional<std::string> missOf(const ExportJob& job) {
    const World& from = job.scene.world;
    const Engine engine = job.plan.destination.engine;
    const double timestep = job.plan.destination.timestep;
    // Unity's own default is 0.02 less 7 ns.
    if (engine == from.engine && std::abs(timestep / from.timestep - 1.0) < 1e-5)
        return std::nullopt;
    Scene bare;
    bare.world = from;
    const World to = inEngine(bare, engine, timestep).world;
    const std::shared_ptr<const CollisionWorld> level = levelOf(job.scene);  // for every body
    const Body* worst = nullptr;
    double greatest = 0.0;
    for (const Body& body : job.scene.bodies) {
        if (!moves(body) || !job.fileNames.contains(body.name) || !job.options.proceed()) continue;
        const double miss = missIn(to, job.scene, body);
        if (!worst || miss > greatest) std::tie(worst, greatest) = std::pair(&body, miss);
    }
    if (!worst) return std::nullopt;
    const std::string tuned = engineAndRate(from.engine, from.timestep);
    const std::string game = engineAndRate(engine, timestep);
    if (!std::isfinite(greatest)) {
        return tr("The scene is tuned for %1. In %2, the arc of \"%3\" overflows float32.", tuned,
                  game, worst->name);
    }
    return tr(
        "The scene is tuned for %1. In %2, the arc of \"%3\" will differ by %4 before its first "
        "impact.",
        tuned, game, worst->name, quantityText(greatest, "m"));
}

}  // namespace

std::vector<Option> exportTargets() {
    std::vector<Option> options(allExporters.size());
    std::ranges::transform(allExporters, options.begin(), &Exporter::option);
    return options;
}

std::string_view provenanceOf(ExportTarget target) { return exporterOf(target).provenance; }

Destination destinationOf(const World& world, const ExportOptions& options) {
    Destination destination = exporterOf(options.target).destination(world, options);
    if (const auto cause = checkSteps(std::round(world.duration / destination.timestep), 1)) {
        throw FileError(tr("at the game's timestep, the scene's duration gives %1", *cause));
    }
    return destination;
}

ExportPlan planExport(const Scene& scene, const ExportOptions& options) {
    ExportJob job{scene, options, readManifest(options.folder)};
    claimFileNames(job);
    if (job.fileNames.empty())
        throw FileError(tr("there is no body, aircraft or missile to export"));
    if (job.fileNames.size() > limits::exportedObjects) {
        throw FileError(tr("at most %1 objects can be exported at once", limits::exportedObjects));
    }
    job.plan.destination = destinationOf(scene.world, options);
    job.plan.miss = missOf(job);
    exporterOf(options.target).write(job);
    // A level may use what was exported before, and that is still to be brought up to date.
    Scene unread = scene;
    for (GameLevel& level : unread.levels) level.contents = nullptr;
    job.plan.inputs = filesOf(unread) << options.scene.path;
    planRemovals(job);
    return std::move(job.plan);
}

}  // namespace arcwright
