#include "exchange/unity/unity_writing/unity_package.h"

#include "exchange/export/export_claims.h"
#include "exchange/export/runtime_scripts.h"
#include "scene/text.h"
#include "scene/world.h"

#include <nlohmann/json.hpp>

#include <QDir>
#include <QRegularExpression>

namespace arcwright {
namespace {

Names scriptsWanted(const UnityFolder& folder) {
    Names wanted{"Arcwright.Runtime.asmdef", "Link", "TrackLogger", "Weapon"};
    folder.job().forEach([&]<typename Mover>(const Mover& /*mover*/, const std::string& /*name*/) {
        if constexpr (std::is_same_v<Mover, Body>) {
            wanted.insert(folder.is2d() ? "Projectile2D" : "Projectile");
        } else if constexpr (std::is_same_v<Mover, Aircraft>) {
            wanted.insert("Aircraft");
        } else {
            wanted.insert({"Missile", folder.is2d() ? "PhysicsModule2D" : "PhysicsModule3D"});
        }
    });
    return wanted;
}

// Returns the modules of Unity's that they need.
nlohmann::ordered_json addScripts(UnityFolder& folder) {
    folder.addSubfolder("Runtime");
    folder.addSubfolder("Runtime/Maths");
    nlohmann::ordered_json modules = nlohmann::ordered_json::object();
    for (auto& [path, contents] :
         planRuntime(folder.job(), {"unity", "Runtime/"}, scriptsWanted(folder))) {
        if (path.ends_with("PhysicsModule3D.cs")) modules["com.unity.modules.physics"] = "1.0.0";
        if (path.ends_with("PhysicsModule2D.cs")) modules["com.unity.modules.physics2d"] = "1.0.0";
        if (path.ends_with(".asmdef")) {
            folder.add(path, std::move(contents), "AssemblyDefinitionImporter");
        } else {
            folder.add(path, std::move(contents), "MonoImporter",
                       "  serializedVersion: 2\n  defaultReferences: []\n  executionOrder: 0\n"
                       "  icon: {instanceID: 0}\n");
        }
    }
    return modules;
}

std::string markdownText(const std::string& text) {
    static const QRegularExpression mark(R"(([\\`*_{}\[\]<>()#!|~&$]))");
    return QString::fromStdString(text).replace(mark, R"(\\1)").toStdString();
}

// The first that the game would fire itself, or else any.
std::string exampleOf(const ExportJob& job) {
    std::pair<int, std::string> best{-1, ""};
    job.forEach([&]<typename Mover>(const Mover& mover, const std::string& name) {
        int rank = 0;
        if constexpr (!std::is_same_v<Mover, Aircraft>)
            rank = mover.launcher.object.empty() ? 2 : 1;
        if (rank > best.first) best = {rank, name};
    });
    return best.second;
}

std::string readmeOf(const ExportJob& job, const std::string& linkPrefab) {
    std::string text = R"(# Arcwright export

Each object has a ready prefab. Spawn it at a muzzle, and it leaves along the muzzle's FORWARD:

```csharp
using UnityEngine;

public class Gun : MonoBehaviour
{
    public GameObject prefab; // EXAMPLE.prefab
    public Transform muzzle;

    public void Shoot()
    {
        GameObject shot = Instantiate(prefab, muzzle.position, muzzle.rotation);
        shot.GetComponent<Arcwright.Mover>().Shooter = transform; // which it passes through
    }
}
```

That is one shot, at full charge and with no spread. Dragged into a scene, a prefab flies as it does in Arcwright, provided
that the project's Fixed Timestep is TIMESTEP s.

| To | Do this |
|---|---|
| Fire with bursts, spread, charge and delay | Add `Arcwright.Weapon` to the muzzle, give it the prefab as its Shot, and call `Fire()`, or `Fire(secondsHeld)`. |
| Give it your own model | Make a Prefab Variant, and put the model under `Look`. Exporting again rewrites the prefab itself. |
| Hear of its end | Listen to `ended`, to a missile's `hit`, or to an aircraft's `crashed`. A shot is then destroyed, unless Remove At End is off. |
| Take damage | Implement `Arcwright.IDamageable` on an object that has a collider. |
| Tune the running game | Put LINK in the scene, and press Link in Arcwright. It does nothing in a release build. |
| Use it from your own assembly definition | Add a reference to `Arcwright.Runtime`. |

This folder works under `Assets`, and as a package under `Packages`. Keep one in a project, with its `.meta` files and
`.arcwright-export.json` in version control. These files were checked against Unity's formats, and not in the Unity editor.
The manual is `docs/exporting-unity.md` in Arcwright.
)";
    const auto fill = [&](std::string_view blank, const std::string& value) {
        text.replace(text.find(blank), blank.size(), value);
    };
    // From the last blank to the first, as the example's name may look like one.
    fill("LINK", markdownText(linkPrefab + ".prefab"));
    fill("TIMESTEP", roundedText(job.scene.world.timestep, 7));
    fill("EXAMPLE", exampleOf(job));
    fill("FORWARD", isPlanar(job.scene.world) ? "x axis" : "z axis");
    return text;
}

}  // namespace

void addUnityPackage(UnityFolder& folder, const std::string& linkPrefab) {
    const nlohmann::ordered_json manifest{
        {"name", "com.arcwright.export"},
        {"version", ARCWRIGHT_VERSION},
        {"displayName", "Arcwright Export"},
        {"description", "Projectiles, aircraft and missiles that fly as they do in Arcwright."},
        {"unity", "2020.1"},
        {"dependencies", addScripts(folder)}};
    const bool isInPackages =
        QDir::cleanPath(folder.job().options.folder).section('/', -2, -2) == "Packages";
    folder.add("package.json", manifest.dump(2) + '\n',
               isInPackages ? "PackageManifestImporter" : "TextScriptImporter");
    const std::string readme = readmePathOf(folder.job());
    folder.add(readme, readmeOf(folder.job(), linkPrefab), "TextScriptImporter");
    folder.job().plan.exports.files[readme].clear();  // it belongs to the whole scene
}

}  // namespace arcwright
