// Every file in shape-cases/ is a run of a real engine, and a test.
#include "support/shape_cases.h"

#include "support/expect.h"
#include "support/source_path.h"

namespace arcwright::test {
namespace {

std::vector<std::filesystem::path> shapeCaseFiles() {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(
             sourcePath("tests/engines/shape-cases").toStdString())) {
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

class ShapeCases : public testing::TestWithParam<std::filesystem::path> {};

TEST_P(ShapeCases, MeetTheirGoal) {
    ShapeCase recorded = loadShapeCase(GetParam());
    // Where the engine parts from itself, it still binds us at the first touchdown.
    const ShapeGoal goal = goalOf(recorded.kind);
    if (!errorAtGoal(recorded)) {
        recorded.marks[goal.mark] = recorded.marks.at("first");
        recorded.nudged[goal.mark] = recorded.nudged.at("first");
    }
    EXPECT_LE(errorAtGoal(recorded).value(), goal.tolerance);
}

INSTANTIATE_TEST_SUITE_P(Engines, ShapeCases, testing::ValuesIn(shapeCaseFiles()),
                         [](const auto& info) {
                             std::string name = info.param.parent_path().filename().string() + '_' +
                                                info.param.stem().string();
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

}  // namespace
}  // namespace arcwright::test
