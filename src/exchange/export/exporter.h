// What the writer of each target is given, and gives.
#pragma once

#include "exchange/export/export.h"

namespace arcwright {

struct ExportJob {
    const Scene& scene;
    const ExportOptions& options;
    Manifest manifest;  // of the folder, as it is now
    ExportPlan plan{};
    std::map<std::string, std::string> fileNames{};     // of the objects to export, without endings
    std::map<std::string, std::string> earlierNames{};  // of those that were exported here before

    // Calls `visit` with each of those objects, and its file name.
    template <typename Visit>
    void forEach(Visit visit) const {
        forEachMover(scene, [&](const auto& mover) {
            if (const auto found = fileNames.find(mover.name); found != fileNames.end()) {
                visit(mover, found->second);
            }
        });
    }

    // The same, and the files that `visit` adds belong to that object.
    template <typename Visit>
    void addForEach(Visit visit) {
        forEach([&](const auto& mover, const std::string& name) {
            const std::size_t first = plan.files.size();
            visit(mover, name);
            for (const ExportFile& file : std::span(plan.files).subspan(first))
                plan.exports.files[file.path] = mover.name;
        });
    }

    // What is in the folder at that path now. Empty if nothing is.
    std::string oldContentsOf(const std::string& path) const;

    void add(std::string path, std::string contents) {
        plan.files.push_back({std::move(path), std::move(contents)});
    }
    // A file that has all of the scene's objects.
    void addForScene(std::string path, std::string contents) {
        plan.exports.files[path].clear();
        add(std::move(path), std::move(contents));
    }

    void note(std::string_view sentence) { plan.notes.emplace_back(sentence); }

    // If any of the objects is such a Mover, adds the sentence with their names after it.
    template <typename Mover, typename Test>
    void noteOn(const std::string& sentence, Test test) {
        std::vector<std::string> names;
        forEach([&]<typename Each>(const Each& mover, const std::string& /*fileName*/) {
            if constexpr (std::is_same_v<Each, Mover>) {
                if (test(mover)) names.push_back(mover.name);
            }
        });
        noteWithNames(sentence, names);
    }
    void noteWithNames(const std::string& sentence, const std::vector<std::string>& names);
};

struct Exporter {
    Option option;
    std::string_view provenance;
    Destination (*destination)(const World&, const ExportOptions&);
    void (*write)(ExportJob&);
};

namespace exporters {
#define EXPORT_TARGET(name) extern const Exporter name;
#include "exchange/targets.def"
#undef EXPORT_TARGET
}  // namespace exporters

// If the project's differs from the scene's. `setting` is what the engine calls it.
void noteBounceThreshold(ExportJob& job, const std::string& setting);

// For a target whose scripts run the whole design.
void noteWhatScriptsLeaveOut(ExportJob& job);

}  // namespace arcwright
