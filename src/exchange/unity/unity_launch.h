// How a game lets go of a projectile, as far as its scripts give that away.
#pragma once

#include "exchange/unity/unity_assets/unity_scripts.h"
#include "exchange/unity/unity_body.h"

namespace arcwright {

// The MonoBehaviours that have to do with a projectile.
struct LaunchScripts {
    std::vector<Property> own;
    std::vector<Property> users;  // that refer to it, such as its thrower's
};

// Those of our exports are left out. With a prefab, its users in the project are looked for too.
LaunchScripts launchScriptsOf(UnityScripts& scripts, const UnityHierarchy& hierarchy,
                              const GameObject& object, const QString& prefab);

// Their numbers, with no object yet. It also notes that what the body's own scripts do is not read.
std::vector<ScriptNumber> offerNumbers(UnityScripts& scripts, const LaunchScripts& launch,
                                       UnityBodyReader& reader);

// A projectile is often saved as it is held: kinematic, without gravity or not simulated. This
// makes it fly, and keeps what was saved for an export.
void offerAsItFlies(UnityScripts& scripts, const LaunchScripts& launch, const GameObject& object,
                    bool isPrefab, UnityBodyReader& reader);

// For one that has no rigid body.
void offerAsMovedByScript(const std::vector<ScriptNumber>& numbers, UnityBodyReader& reader);

}  // namespace arcwright
