// Every file in cases/ is a trajectory from a real engine, and a test.
#include "formats/scenes/scene_file.h"
#include "simulation/predict.h"
#include "support/expect.h"
#include "support/source_path.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <fstream>

namespace arcwright::test {
namespace {

namespace fs = std::filesystem;

// ARCWRIGHT_CASES names another folder of cases, such as the recorder's random ones.
std::vector<fs::path> caseFiles() {
    const char* other = std::getenv("ARCWRIGHT_CASES");
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(
             other ? other : sourcePath("tests/engines/cases").toStdString())) {
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

glm::vec3 vectorAt(const nlohmann::json& sample, std::size_t first) {
    return {sample[first].get<float>(), sample[first + 1].get<float>(),
            sample[first + 2].get<float>()};
}

class RecordedCase : public testing::TestWithParam<fs::path> {};

TEST_P(RecordedCase, MeetsItsTolerance) {
    const auto recorded = nlohmann::json::parse(std::ifstream(GetParam()));
    const Scene scene = readScene(recorded.at("scene").dump()).scene;
    const auto points = predict(scene, scene.bodies.at(0), recorded.at("steps").get<int>() + 1);
    ASSERT_FALSE(recorded.at("samples").empty());

    // A case with no tolerance promises nothing about bounces. It is held to the tolerance of
    // Havok's flights while the recorded ball is rising or falling for the first time.
    const bool promised = recorded.contains("tolerance");
    const double tolerance = recorded.value("tolerance", 0.1);
    float fallSpeed = -std::numeric_limits<float>::infinity();
    for (const auto& sample : recorded.at("samples")) {
        const auto step = sample[0].get<std::size_t>();
        const glm::vec3 velocity = vectorAt(sample, 4);
        if (step > recorded.at("through") || (!promised && -velocity.y < fallSpeed)) break;
        fallSpeed = -velocity.y;
        ASSERT_TRUE(isNear(points[step].position, vectorAt(sample, 1), tolerance))
            << "step " << step;
        if (tolerance == 0.0) {
            ASSERT_EQ(points[step].velocity, velocity) << "step " << step;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Engines, RecordedCase, testing::ValuesIn(caseFiles()),
                         [](const auto& info) {
                             std::string name = info.param.parent_path().filename().string() + '_' +
                                                info.param.stem().string();
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

}  // namespace
}  // namespace arcwright::test
