// A game that has imported a scene's export, and has its obstacles.
#pragma once

#include "ArcwrightRows.h"
#include "ArcwrightWeaponComponent.h"
#include "Flight/ArcwrightAircraftComponent.h"
#include "Flight/ArcwrightMissileComponent.h"
#include "Projectiles/ArcwrightProjectileMovement.h"
#include "simulation/simulate.h"
#include "support/expect.h"
#include "support/scenes.h"

#include <stand_in/level.h>

#include <QString>

namespace arcwright::test {

Scene preset(const QString& name);

// What the export writes in the file whose name ends so. Empty if there is none.
std::string exportedFile(const Scene& scene, std::string_view ending);

// Up to the step before its first contact, or before its end.
std::int64_t stepsInFreeFlight(const Track& track);

class Game {
public:
    explicit Game(Scene scene);

    FDataTableRowHandle design(const std::string& name) const;

    // The plugin's own actors. Without a pose, each starts where its design does.
    UArcwrightProjectileMovement& projectile(const std::string& name,
                                             std::optional<FTransform> pose = {});
    UArcwrightAircraftComponent& aircraft(const std::string& name,
                                          std::optional<FTransform> pose = {});
    UArcwrightMissileComponent& missile(const std::string& name,
                                        std::optional<FTransform> pose = {});
    UArcwrightWeaponComponent& weapon(const std::string& name, std::optional<FTransform> pose = {});
    // An actor of the game's own: a solid ball, with a radius in metres.
    AActor& ball(const glm::dvec3& position, double radius);
    // All that has no launcher, through a weapon if it has a burst or a delay.
    void startAll();

    void play(double seconds, double hertz = 60.0);

    // The actor that flew as that track of the editor's, such as "pellet#3". Null if none did.
    AActor* actorOf(const std::string& track) const;
    // From that track, in the frames that ended on a step, up to that one.
    double greatestDistance(const Track& track, std::int64_t lastStep = 1'000'000) const;
    double damageTo(const AActor& actor) const;

    Scene scene;
    UWorld world;
    FArcwrightArsenal arsenal;

private:
    struct Trail {
        AActor* actor;
        std::map<std::int64_t, glm::dvec3> positions{};  // by step
    };

    template <typename Component>
    Component& spawn(UClass* type, const std::string& name, const std::optional<FTransform>& pose);
    const Trail* trailOf(const std::string& track) const;
    void record();

    std::map<std::string, std::vector<Trail>> m_trails;  // by design
    std::map<const AActor*, double> m_damage;
    std::size_t m_objectsSeen = 0;
};

}  // namespace arcwright::test
