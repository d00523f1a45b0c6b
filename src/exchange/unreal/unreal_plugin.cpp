#include "exchange/unreal/unreal_plugin.h"

#include "exchange/export/export_claims.h"
#include "exchange/export/runtime_scripts.h"
#include "formats/files.h"

#include <QDir>

namespace arcwright {
namespace {

// Headers come with the sources that include them.
Names pluginSourcesFor(const ExportJob& job) {
    bool hasBodies = false;
    bool hasFlyers = false;
    job.forEach([&]<typename Mover>(const Mover& /*mover*/, const std::string& /*fileName*/) {
        (std::is_same_v<Mover, Body> ? hasBodies : hasFlyers) = true;
    });
    QStringList folders{".", "Private", "Private/Link", "Maths/glm/gtc"};
    if (hasBodies) folders << "Private/Projectiles";
    if (hasFlyers)
        folders << "Private/Flight"
                << "Maths/air"
                << "Maths/flight"
                << "Maths/glm"
                << "Maths/scene";
    Names names{"vec3.hpp"};
    for (const QString& folder : folders) {
        const QDir place(QDir::cleanPath(":/runtime/unreal/Source/Arcwright/" + folder));
        for (const QString& name :
             place.entryList({"*.cpp", "*.cs", "*.hpp", "*.def"}, QDir::Files))
            names.insert(name.toStdString());
    }
    return names;
}

constexpr const char* shotSnippet = R"(```cpp
#include "ArcwrightWeaponComponent.h"

// In an actor's constructor. Muzzle is a UPROPERTY of the type TObjectPtr<UArcwrightWeaponComponent>.
Muzzle = CreateDefaultSubobject<UArcwrightWeaponComponent>(TEXT("Muzzle"));
Muzzle->SetupAttachment(RootComponent);

// In play. Table is the imported DataTable. The shot leaves along the muzzle's X.
Muzzle->Design.DataTable = Table;
Muzzle->Design.RowName = TEXT("{row}");
Muzzle->Fire();
```

In a Blueprint, add an Arcwright Weapon component, choose its Design, and call Fire.)";

constexpr const char* flightSnippet = R"(```cpp
#include "Flight/ArcwrightAircraftComponent.h"
#include "Flight/ArcwrightFlyers.h"

// Table is the imported DataTable. The aircraft sets off along its X.
AArcwrightAircraft* Aircraft = GetWorld()->SpawnActor<AArcwrightAircraft>(Location, Rotation);
Aircraft->Flight->Design.DataTable = Table;
Aircraft->Flight->Design.RowName = TEXT("{row}");
```

Or place an Arcwright Aircraft in the level, and choose its Design.)";

// A row's name has only letters, digits and underscores, so it needs no escaping.
std::string pluginReadme(const std::string& rowName, bool isAircraft) {
    return QString::fromStdString(readFile(":/runtime/unreal/README.md.in", 1))
        .replace("{snippet}", isAircraft ? flightSnippet : shotSnippet)
        .replace("{row}", QString::fromStdString(rowName))
        .toStdString();
}

}  // namespace

void addUnrealPlugin(ExportJob& job, const std::string& rowName, bool isAircraft) {
    job.addForScene(readmePathOf(job), pluginReadme(rowName, isAircraft));
    job.add("Arcwright.uplugin", readFile(":/runtime/unreal/Arcwright.uplugin", 1));
    for (ExportFile& file : planRuntime(job, {"unreal/Source", "Source/"}, pluginSourcesFor(job)))
        job.add(std::move(file.path), std::move(file.contents));
}

}  // namespace arcwright
