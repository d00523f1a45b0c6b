// The recording inside a zip or 7z archive, unpacked piece by piece.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

class QIODevice;
struct archive;

namespace arcwright {

bool isArchive(std::string_view firstBytes);

class ArchiveMember {
public:
    explicit ArchiveMember(QIODevice& device);

    // Empty at the end. It stays valid until the next call.
    std::string_view next();
    bool wasCutOff() const { return m_wasCutOff; }

private:
    void rewind();
    // Moves to the first file whose name has one of the endings.
    bool find(std::span<const std::string_view> endings);
    void checkSize(std::int64_t unpacked) const;
    std::string lastError() const;

    QIODevice& m_device;
    std::vector<char> m_buffer;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
    std::int64_t m_unpacked = 0;
    bool m_wasCutOff = false;
};

}  // namespace arcwright
