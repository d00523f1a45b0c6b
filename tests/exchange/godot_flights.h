// Holds what flies in the real Godot 4 to the core, and prints the errors.
#pragma once

#include "exchange/godot_fixture.h"
#include "exchange/godot_probe.h"
#include "scene/shots.h"
#include "simulation/simulate.h"
#include "support/scenes.h"
#include "track/measures.h"
#include "tuning/port.h"

#include <iostream>

namespace arcwright::test {

class RealGodotFlights : public RealGodot {
protected:
    struct Setting {
        std::string title;
        Engine engine;
        Dimensions dimensions;
    };
    inline static const std::vector<Setting> settings{
        {"3D", Engine::godot4, Dimensions::three},
        {"Jolt", Engine::godot4Jolt, Dimensions::three},
        {"2D", Engine::godot4, Dimensions::two}};

    static Scene in(const Setting& setting, Scene scene) {
        scene.world.engine = setting.engine;
        scene.world.dimensions = setting.dimensions;
        scene.world.timestep = 1.0 / 60;
        return scene;
    }

    static Input inputAt(std::int64_t step, const std::map<std::string, double>& controls) {
        Input input;
        input.step = step;
        for (const auto& [key, value] : controls)
            parameterOf<Input>(key).set(input, std::optional(value));
        return input;
    }

    static Scene windyScene(const Setting& setting, Body body) {
        Scene scene = in(setting, sceneOf(setting.engine, std::move(body)));
        scene.world.gravity = {0.5, -11, 0};
        scene.world.wind = {-2, 0, 1};
        scene.world.duration = 4;
        return scene;
    }

    // The greatest distance up to that time. It must have been launched on the same tick.
    static double errorOf(const GodotCase& played, const nlohmann::json& result, const Track& track,
                          double until) {
        const double ticks = played.job.value("ticks", std::round(1 / played.scene.world.timestep));
        const nlohmann::json& found = result.at("tracks").at(track.name);
        const double start = found.at("start").get<double>();
        const double launch = track.samples.front().time;
        if (start > 0) {
            EXPECT_NEAR(start, launch * ticks, 0.01) << played.title << ", " << track.name;
        }
        const std::vector<glm::dvec3> path = pointsIn(found.at("points"));
        const Event* end = firstEvent(track, EventKind::end);
        const double last = std::min(until, end ? end->time : track.samples.back().time);
        EXPECT_GE(start + static_cast<double>(path.size()), last * ticks - 0.01) << track.name;
        double worst = 0.0;
        for (std::size_t step = 0; step < path.size(); ++step) {
            const double time = (start + static_cast<double>(step)) / ticks;
            if (time <= until)
                worst = std::max(worst, glm::distance(path[step], sampleAt(track, time).position));
        }
        return worst;
    }

    // Up to its first bounce, if the engine's solver makes that.
    static double comparedUntil(const Scene& scene, const Track& track) {
        const Body* body = findNamed(scene.bodies, withoutShotNumber(track.name));
        const Event* contact = firstEvent(track, EventKind::contact);
        const bool bounces = body && contact && !isMovedByScript(*body) && !body->ending.atFirstHit;
        return bounces ? contact->time - 2 * scene.world.timestep : scene.world.duration;
    }

    // A body may be 2 mm off, and anything that an aircraft or a missile has a part in 150 mm.
    static void expectAsPredicted(const GodotCase& played, const nlohmann::json& result) {
        const Scene& scene = played.scene;
        std::map<std::string, double> errors;
        std::size_t launched = 0;
        for (const Track& track : simulate(scene).tracks) {
            if (track.samples.front().time > scene.world.duration + 1e-6 &&
                !result.at("tracks").contains(track.name))
                continue;
            ++launched;
            ASSERT_TRUE(result.at("tracks").contains(track.name))
                << played.title << ", " << track.name;
            double& worst = errors[std::string(withoutShotNumber(track.name))];
            worst = std::max(worst, errorOf(played, result, track, comparedUntil(scene, track)));
        }
        EXPECT_EQ(result.at("tracks").size(), launched) << played.title;
        for (const auto& [name, error] : errors) {
            const Body* body = findNamed(scene.bodies, name);
            const bool isExact = body && !findNamed(scene.aircraft, body->launcher.object);
            report(played.title + ", " + name, error, isExact ? 0.002 : 0.15);
        }
    }

    static std::vector<nlohmann::json> expectAsPredicted(const std::vector<GodotCase>& cases) {
        std::vector<nlohmann::json> results = playInGodot(cases);
        for (std::size_t index = 0; index < cases.size(); ++index)
            expectAsPredicted(cases[index], results[index]);
        return results;
    }

    // The figures in the docs come from a run with ARCWRIGHT_FIGURES set.
    static void report(const std::string& what, double error, double allowed) {
        if (qEnvironmentVariableIsSet("ARCWRIGHT_FIGURES"))
            std::cout << "    " << what << ": " << 1000 * error << " mm\n";
        EXPECT_LE(error, allowed) << what;
    }
};

}  // namespace arcwright::test
