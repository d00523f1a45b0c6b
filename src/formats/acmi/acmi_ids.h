// The ids under which a run's objects are saved as ACMI.
#pragma once

#include "formats/acmi/acmi_record.h"
#include "formats/run_file.h"

#include <map>

namespace arcwright {

// An object from an ACMI file keeps its id, unless one from another file has it. The rest get the
// lowest that are free.
class AcmiIds {
public:
    explicit AcmiIds(const RunToSave& run);

    // The run's items come first, and then its landmarks.
    const std::string& at(std::size_t index) const { return m_ids.at(index); }
    // What an id of that file has become. It is empty if the object isn't saved.
    std::string translated(const AcmiFile& file, std::uint64_t id) const;

private:
    std::vector<std::string> m_ids;
    std::map<std::pair<const AcmiFile*, std::uint64_t>, std::size_t> m_indices;
};

}  // namespace arcwright
