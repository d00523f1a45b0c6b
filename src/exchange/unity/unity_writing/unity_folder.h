// An export's files, each with the .meta file that Unity knows it by.
#pragma once

#include "exchange/export/exporter.h"
#include "exchange/unity/unity_writing/unity_text.h"

namespace arcwright {

class UnityFolder {
public:
    explicit UnityFolder(ExportJob& job) : m_job(job) {}

    ExportJob& job() const { return m_job; }
    bool is2d() const { return m_job.plan.destination.engine == Engine::unity2d; }
    bool isAtLeast(const UnityVersion& version) const {
        return m_job.plan.destination.unityVersion >= version;
    }

    // It follows from the path. References use it, so one that is already there stays.
    std::string guidFor(const std::string& path) const;

    // `importer` is the class that reads such a file, and `settings` are lines of its fields.
    void add(const std::string& path, std::string contents, std::string_view importer,
             const std::string& settings = {});
    void addSubfolder(const std::string& path);
    // A file of Unity's own objects. Returns a reference to the main one.
    std::string addAsset(const std::string& path, std::int64_t mainId, const std::string& objects);

    // The first fields of a MonoBehaviour of one of the runtime's classes, after its game object.
    std::string scriptFields(const std::string& type, const std::string& name = {}) const;

private:
    QString placeOf(const std::string& path) const;
    void addMeta(const std::string& path, const std::string& importer);

    ExportJob& m_job;
};

}  // namespace arcwright
