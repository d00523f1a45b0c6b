// What an ACMI file says that Arcwright doesn't interpret. The reader keeps it for the writer.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace arcwright {

struct AcmiProperty {
    double time = 0.0;  // on the file's clock; -infinity before its first frame
    std::string key;
    std::string value;
};

// Ids mean something only within one of these.
struct AcmiFile {
    double start = 0.0;                 // its clock at the first sample
    std::vector<AcmiProperty> globals;  // Title, Briefing and the like
};

// Of an object or of an event.
struct AcmiRecord {
    std::shared_ptr<const AcmiFile> file;
    std::vector<std::uint64_t> ids{};        // an object's own, or those that an event lists
    std::vector<AcmiProperty> properties{};  // an object's; an event has one, its type and text
};

}  // namespace arcwright
