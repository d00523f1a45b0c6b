#include "panels/porting.h"

#include "panels/long_work.h"
#include "physics/profile.h"
#include "scene/shots.h"
#include "scene/validation.h"
#include "widgets/display_text.h"

namespace arcwright::ui {

std::optional<Port> portDocument(Document& document, Engine engine, double timestep,
                                 QWidget* parent) {
    const std::shared_ptr<const Scene> scene = document.snapshot();
    if (const auto cause =
            checkSteps(std::round(scene->world.duration / timestep), trackCount(*scene))) {
        emit document.editRefused(Document::tr("That timestep gives %1.").arg(toQt(*cause)));
        return std::nullopt;
    }
    std::optional<Port> port =
        doLongWork(Document::tr("Retuning…"), parent, [&](const KeepGoing& keepGoing) {
            return portScene(*scene, engine, timestep, true, keepGoing);
        });
    // A file may have finished loading meanwhile.
    if (port && document.snapshot() != scene)
        return portDocument(document, engine, timestep, parent);
    const QString description = Document::tr("Port to %1").arg(translated(profileOf(engine).label));
    if (port && !document.edit(description, [&](Scene& edited) { edited = port->scene; }))
        port.reset();
    return port;
}

}  // namespace arcwright::ui
