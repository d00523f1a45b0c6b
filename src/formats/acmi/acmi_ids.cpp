#include "formats/acmi/acmi_ids.h"

#include <QByteArray>

namespace arcwright {

AcmiIds::AcmiIds(const RunToSave& run) {
    std::vector<const AcmiRecord*> records;
    records.reserve(run.items.size() + run.landmarks.size());
    for (const RunToSave::Item& item : run.items) records.push_back(item.look.acmi.get());
    for (const Landmark& landmark : run.landmarks) records.push_back(landmark.look.acmi.get());

    m_ids.resize(records.size());
    std::set<std::uint64_t> taken;
    const auto give = [&](std::size_t index, std::uint64_t id) {
        if (taken.insert(id).second)
            m_ids[index] = QByteArray::number(qulonglong{id}, 16).toStdString();
    };
    for (std::size_t index = 0; index < records.size(); ++index) {
        if (!records[index]) continue;
        give(index, records[index]->ids.front());
        m_indices.emplace(std::pair(records[index]->file.get(), records[index]->ids.front()),
                          index);
    }
    std::uint64_t next = 1;
    for (std::size_t index = 0; index < records.size(); ++index) {
        while (m_ids[index].empty()) give(index, next++);
    }
}

std::string AcmiIds::translated(const AcmiFile& file, std::uint64_t id) const {
    const auto found = m_indices.find({&file, id});
    return found == m_indices.end() ? "" : m_ids[found->second];
}

}  // namespace arcwright
