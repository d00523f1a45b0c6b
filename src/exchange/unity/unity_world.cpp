#include "exchange/unity/unity_world.h"

#include "scene/text.h"
#include "scene/translation.h"

namespace arcwright {
namespace {

// A setting that the prediction follows.
struct FollowedSetting {
    const char* parameter;
    const char* key;
    const char* oldKey;
    double usual;
};

constexpr auto followedIn3d = std::to_array<FollowedSetting>({
    {"contactOffset", "m_DefaultContactOffset", "m_MinPenetrationForPenalty", 0.01},
    {"positionIterations", "m_DefaultSolverIterations", "m_SolverIterationCount", 6},
    {"velocityIterations", "m_DefaultSolverVelocityIterations", "m_SolverVelocityIterations", 1},
    {"sleepThreshold", "m_SleepThreshold", "m_SleepThreshold", 0.005},
});

constexpr auto followedIn2d = std::to_array<FollowedSetting>({
    {"contactOffset", "m_DefaultContactOffset", "m_MinPenetrationForPenalty", 0.01},
    {"positionIterations", "m_PositionIterations", "m_PositionIterations", 3},
    {"velocityIterations", "m_VelocityIterations", "m_VelocityIterations", 8},
    {"sleepThreshold", "m_LinearSleepTolerance", "m_LinearSleepTolerance", 0.01},
});

// One that changes results, and that it doesn't follow.
struct UnfollowedSetting {
    const char* key;
    const char* label;  // in Unity's inspector
    double usual;
    std::vector<const char*> options{};
};

// Those of 3D and of 2D, whose keys don't clash.
const std::vector<UnfollowedSetting>& unfollowedSettings() {
    static const std::vector<UnfollowedSetting> settings{
        {"m_SolverType", "Solver Type", 0, {"Projected Gauss Seidel", "Temporal Gauss Seidel"}},
        {"m_FrictionType",
         "Friction Type",
         0,
         {"Patch Friction Type", "One Directional Friction Type", "Two Directional Friction Type"}},
        {"m_SimulationMode", "Simulation Mode", 0, {"Fixed Update", "Update", "Script"}},
        {"m_AutoSimulation", "Auto Simulation", 1, {"Off", "On"}},
        {"m_ContactsGeneration",
         "Contacts Generation",
         1,
         {"Legacy Contacts Generation", "Persistent Contact Manifold"}},
        {"m_EnableAdaptiveForce", "Enable Adaptive Force", 0, {"Off", "On"}},
        {"m_ImprovedPatchFriction", "Improved Patch Friction", 0, {"Off", "On"}},
        {"m_DefaultMaxDepenetrationVelocity", "Default Max Depenetration Velocity", 10},
        {"m_UseSubStepping", "Use Sub Stepping", 0, {"Off", "On"}},
        {"m_MaxTranslationSpeed", "Max Translation Speed", 100},
        {"m_MaxRotationSpeed", "Max Rotation Speed", 360},
        {"m_MaxLinearCorrection", "Max Linear Correction", 0.2},
        {"m_BaumgarteScale", "Baumgarte Scale", 0.2},
        {"m_BaumgarteTimeOfImpactScale", "Baumgarte Time Of Impact Scale", 0.75},
        {"m_TimeToSleep", "Time To Sleep", 0.5},
        {"m_AngularSleepTolerance", "Angular Sleep Tolerance", 2}};
    return settings;
}

// Old files have 0.00999999978 for 0.01.
bool differsFrom(const Property& setting, double usual) {
    return asFloat32(setting.number(usual)) != asFloat32(usual);
}

std::vector<std::string> unfollowedSettingsIn(const Property& physics) {
    std::vector<std::string> found;
    for (const auto& [key, label, usual, options] : unfollowedSettings()) {
        if (!differsFrom(physics[key], usual)) continue;
        const double value = physics[key].number();
        const bool isNamed = value >= 0.0 && value < static_cast<double>(options.size());
        found.push_back(
            std::string(label) + ": " +
            (isNamed ? options[static_cast<std::size_t>(value)] : shortestText(asFloat32(value))));
    }
    return found;
}

void readTimestep(const Property& step, ImportBuilder<World>& world) {
    const Property count = step["m_Count"];
    if (!count) return takeNumber(world, "timestep", step);
    const double rate = step["m_Rate"]["m_Numerator"].number();
    const double per = step["m_Rate"]["m_Denominator"].number();
    if (rate <= 0.0 || per <= 0.0)
        refuse(count.field(), tr("needs an m_Rate whose two parts are above 0"));
    world.take("timestep", count.number() * per / rate, count.field(), tr("over its rate"));
}

}  // namespace

void readWorld(UnityProject& project, bool is2d, ImportBuilder<World>& world) {
    const Engine engine = is2d ? Engine::unity2d : Engine::physx;
    const std::string byDefault = project.root().isEmpty()
                                      ? tr("Unity's default, as no project was found")
                                      : tr("Unity's default, as the project doesn't say");
    world.assume("engine", Choice{static_cast<std::size_t>(engine)},
                 is2d ? tr("It uses Unity's 2D physics") : tr("It uses Unity's 3D physics"));
    world.assume("timestep", 0.02, byDefault);
    world.assume("gravity", glm::dvec3(0.0, -9.81, 0.0), byDefault);
    readTimestep(project.settings("TimeManager")["Fixed Timestep"], world);

    const Property physics = project.physicsSettings(is2d);
    takeVector(world, "gravity", physics["m_Gravity"]);
    takeNumber(world, "bounceThreshold",
               physics.anyOf({"m_BounceThreshold", "m_VelocityThreshold"}));
    takeNumber(world, "maxAngularSpeed", spinLimitIn(physics));
    for (const auto& [parameter, key, oldKey, usual] : is2d ? followedIn2d : followedIn3d) {
        const Property setting = physics.anyOf({key, oldKey});
        if (differsFrom(setting, usual)) takeNumber(world, parameter, setting);
    }
    world.owner().unsupportedSettings = unfollowedSettingsIn(physics);
}

// Unity misspelt it for some years.
Property spinLimitIn(const Property& physics) {
    return physics.anyOf(
        {"m_DefaultMaxAngularSpeed", "m_DefaultMaxAngluarSpeed", "m_MaxAngularVelocity"});
}

void importUnityWorld(const QString& path, bool is2d, Import& import) {
    UnityProject project(path);
    ImportBuilder<World> world(import);
    readWorld(project, is2d, world);
    world.finish();
    import.project = project.root();
    if (const auto note = project.noteOnBinarySettings()) import.unread.push_back(*note);
}

}  // namespace arcwright
