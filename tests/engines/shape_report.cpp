// shape-report FOLDER...   how many of each kind of recorded case we meet
// shape-report CASE.json   our error at each of its samples
#include "support/shape_cases.h"

#include <algorithm>
#include <cstdio>
#include <span>

namespace {

using namespace arcwright::test;
namespace fs = std::filesystem;

void reportSamples(const fs::path& file) {
    const ShapeCase recorded = loadShapeCase(file);
    const std::vector<RecordedState> ours = replay(recorded);
    std::printf("step body  position (mm)  velocity (mm/s)\n");
    for (std::size_t index = 0; index < ours.size(); ++index) {
        const RecordedState& theirs = recorded.states[index];
        std::printf("%4d %4zu %14.4f %16.4f", static_cast<int>(theirs.step), theirs.body,
                    1e3 * glm::distance(ours[index].position, theirs.position),
                    1e3 * glm::distance(ours[index].velocity, theirs.velocity));
        for (const auto& [mark, step] : recorded.marks) {
            if (step == theirs.step) std::printf("  %s", mark.c_str());
        }
        std::printf("\n");
    }
}

void reportKinds(std::span<char*> folders) {
    std::map<std::string, std::vector<std::pair<double, fs::path>>> errorsByKind;
    for (const char* folder : folders) {
        for (const fs::path& file : fs::directory_iterator(folder)) {
            if (file.extension() != ".json") continue;
            const ShapeCase recorded = loadShapeCase(file);
            if (const auto error = errorAtGoal(recorded))
                errorsByKind[recorded.kind].emplace_back(*error, file);
        }
    }
    for (auto& [kind, errors] : errorsByKind) {
        std::ranges::sort(errors);
        const ShapeGoal goal = goalOf(kind);
        const auto missed = std::ranges::find_if(
            errors, [&](const auto& each) { return each.first > goal.tolerance; });
        std::printf(
            "%-10s %3d of %3zu within %g mm at %s; median %.3g mm, 90th percentile %.3g mm\n",
            kind.c_str(), static_cast<int>(missed - errors.begin()), errors.size(),
            1e3 * goal.tolerance, goal.mark.c_str(), 1e3 * errors[errors.size() / 2].first,
            1e3 * errors[errors.size() * 9 / 10].first);
        for (const auto& [error, file] : std::span(missed, errors.end()))
            std::printf("    %10.1f mm  %s\n", 1e3 * error, file.string().c_str());
    }
}

}  // namespace

int main(int count, char** arguments) try {
    const std::span<char*> paths = std::span(arguments, static_cast<std::size_t>(count)).subspan(1);
    if (paths.size() == 1 && !fs::is_directory(paths[0])) {
        reportSamples(paths[0]);
    } else {
        reportKinds(paths);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
