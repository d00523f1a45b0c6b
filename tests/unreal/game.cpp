#include "unreal/game.h"

#include "Flight/ArcwrightFlyers.h"
#include "Projectiles/ArcwrightProjectile.h"
#include "exchange/export/export.h"
#include "formats/meshes/mesh_file.h"
#include "formats/scenes/scene_file.h"
#include "scene/shots.h"
#include "support/source_path.h"
#include "unreal/table_import.h"

namespace arcwright::test {
namespace {

std::string fileIn(const ExportPlan& plan, std::string_view ending) {
    const auto found = std::ranges::find_if(
        plan.files, [&](const ExportFile& file) { return file.path.ends_with(ending); });
    return found == plan.files.end() ? "" : found->contents;
}

std::string nameOf(const FDataTableRowHandle& design) {
    const auto* row = design.GetRow<FArcwrightRow>(L"");
    return row ? StandInUtf8(*row->DisplayName) : "";
}

}  // namespace

Scene preset(const QString& name) {
    Scene scene = loadScene(sourcePath("resources/presets/") + name + ".arc.json").scene;
    loadMeshes(scene);
    scene.obstacles = {ground()};
    return scene;
}

std::string exportedFile(const Scene& scene, std::string_view ending) {
    return fileIn(planExport(scene, {.target = ExportTarget::unreal}), ending);
}

std::int64_t stepsInFreeFlight(const Track& track) {
    for (const Event& event : track.events) {
        // Most engines respond a step after the touch.
        if (event.kind != EventKind::apex) return event.step - (event.impact ? 3 : 1);
    }
    return std::numeric_limits<std::int64_t>::max();
}

Game::Game(Scene scene) : scene(std::move(scene)) {
    const ExportPlan plan = planExport(this->scene, {.target = ExportTarget::unreal});
    const auto rows = [&](const char* table) { return rowsOfCsv(fileIn(plan, table)); };
    arsenal.Tables = {importTable<FArcwrightProjectileRow>(rows("_Projectiles.csv")),
                      importTable<FArcwrightAircraftRow>(rows("_Aircraft.csv")),
                      importTable<FArcwrightMissileRow>(rows("_Missiles.csv"))};
    world.StandInLevel = std::make_shared<FStandInLevel>(world, this->scene);
}

FDataTableRowHandle Game::design(const std::string& name) const {
    for (const UDataTable* table : arsenal.Tables) {
        for (const FName& row : table->GetRowNames()) {
            if (nameOf({table, row}) == name) return {table, row};
        }
    }
    throw std::runtime_error("no row for " + name);
}

template <typename Component>
Component& Game::spawn(UClass* type, const std::string& name,
                       const std::optional<FTransform>& pose) {
    const FTransform transform = pose.value_or(FTransform::Identity);
    Component& component = *world.SpawnActor(type, &transform)->FindComponentByClass<Component>();
    component.Design = design(name);
    component.bStartsAtDesign = !pose;
    if constexpr (requires { component.Arsenal; }) component.Arsenal = arsenal;
    return component;
}

UArcwrightProjectileMovement& Game::projectile(const std::string& name,
                                               std::optional<FTransform> pose) {
    return spawn<UArcwrightProjectileMovement>(AArcwrightProjectile::StaticClass(), name, pose);
}

UArcwrightAircraftComponent& Game::aircraft(const std::string& name,
                                            std::optional<FTransform> pose) {
    return spawn<UArcwrightAircraftComponent>(AArcwrightAircraft::StaticClass(), name, pose);
}

UArcwrightMissileComponent& Game::missile(const std::string& name, std::optional<FTransform> pose) {
    return spawn<UArcwrightMissileComponent>(AArcwrightMissile::StaticClass(), name, pose);
}

UArcwrightWeaponComponent& Game::weapon(const std::string& name, std::optional<FTransform> pose) {
    AActor* holder = world.SpawnActor(AActor::StaticClass(), &FTransform::Identity);
    auto& weapon = *NewObject<UArcwrightWeaponComponent>(holder);
    holder->SetRootComponent(&weapon);
    weapon.Design = design(name);
    weapon.Arsenal = arsenal;
    const auto& row = *weapon.Design.GetRow<FArcwrightShotRow>(L"");
    weapon.SetRelativeTransform(pose.value_or(FTransform(row.Orientation, row.GetLocation())));
    weapon.RegisterComponent();
    return weapon;
}

AActor& Game::ball(const glm::dvec3& position, double radius) {
    AActor* actor = world.SpawnActor(AActor::StaticClass(), &FTransform::Identity);
    auto* body = NewObject<UPrimitiveComponent>(actor);
    actor->SetRootComponent(body);
    body->SetWorldLocation(inUnreal(position));
    body->SetCollisionEnabled(ECollisionEnabled::QueryOnly);
    body->StandInSetup = NewObject<UBodySetup>(body);
    body->StandInSetup->AggGeom.SphereElems.Emplace(static_cast<float>(100 * radius));
    body->RecreatePhysicsState();
    body->RegisterComponent();
    actor->OnTakeAnyDamage.AddLambda(
        [this](AActor* victim, float damage, auto...) { m_damage[victim] += damage; });
    return *actor;
}

void Game::startAll() {
    for (const Body& body : scene.bodies) {
        if (hasLauncher(body)) continue;
        body.burst.count > 1 || body.launchDelay > 0 ? weapon(body.name).Fire()
                                                     : void(projectile(body.name));
    }
    for (const Aircraft& each : scene.aircraft) aircraft(each.name);
    for (const Missile& each : scene.missiles) {
        if (each.launcher.object.empty()) weapon(each.name).Fire();
    }
}

void Game::play(double seconds, double hertz) {
    for (std::int64_t frames = std::llround(seconds * hertz); frames > 0; --frames) {
        FPlatformTime::StandInSeconds += 1.0 / hertz;
        world.StandInTick(static_cast<float>(1.0 / hertz));
        record();
    }
}

void Game::record() {
    for (; m_objectsSeen < world.StandInOwned.size(); ++m_objectsSeen) {
        UObject* object = world.StandInOwned[m_objectsSeen].get();
        if (const auto* shot = Cast<UArcwrightProjectileMovement>(object))
            m_trails[nameOf(shot->Design)].push_back({shot->GetOwner()});
        if (const auto* flyer = Cast<UArcwrightFlyerComponent>(object))
            m_trails[nameOf(flyer->Design)].push_back({flyer->GetOwner()});
    }
    const double steps = world.GetTimeSeconds() / scene.world.timestep;
    if (std::abs(steps - std::round(steps)) > 2e-3) return;
    for (auto& [name, trails] : m_trails) {
        for (Trail& trail : trails) {
            if (IsValid(trail.actor))
                trail.positions[std::llround(steps)] = inScene(trail.actor->GetActorLocation());
        }
    }
}

const Game::Trail* Game::trailOf(const std::string& track) const {
    const std::string name(withoutShotNumber(track));
    const std::size_t index = name == track ? 0 : std::stoul(track.substr(name.size() + 1)) - 1;
    const auto found = m_trails.find(name);
    return found == m_trails.end() || index >= found->second.size() ? nullptr
                                                                    : &found->second[index];
}

AActor* Game::actorOf(const std::string& track) const {
    return trailOf(track) ? trailOf(track)->actor : nullptr;
}

// Infinite if there is nothing to compare.
double Game::greatestDistance(const Track& track, std::int64_t lastStep) const {
    std::optional<double> greatest;
    const Trail* trail = trailOf(track.name);
    for (const Sample& sample : track.samples) {
        const std::int64_t step = std::llround(sample.time / scene.world.timestep);
        if (!trail || step > lastStep || !trail->positions.contains(step)) continue;
        const double distance = glm::distance(trail->positions.at(step), sample.position);
        if (!(distance <= greatest.value_or(-1.0))) greatest = distance;
    }
    return greatest.value_or(std::numeric_limits<double>::infinity());
}

double Game::damageTo(const AActor& actor) const {
    return m_damage.contains(&actor) ? m_damage.at(&actor) : 0.0;
}

}  // namespace arcwright::test
