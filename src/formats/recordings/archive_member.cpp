#include "formats/recordings/archive_member.h"

#include "formats/file_error.h"
#include "formats/recordings/limits.h"
#include "scene/translation.h"

#include <archive.h>
#include <archive_entry.h>

#include <QIODevice>

#include <algorithm>
#include <array>

namespace arcwright {
namespace {

using namespace std::string_view_literals;

bool hasEnding(archive_entry* entry, std::span<const std::string_view> endings) {
    const QString name = archive_entry_pathname(entry);  // empty if the locale can't spell it
    const bool isMacResource = name.section('/', -1).startsWith("._");
    return !isMacResource && std::ranges::any_of(endings, [&](auto ending) {
        return ending.empty() ||
               name.endsWith(QLatin1String(ending.data(), std::ssize(ending)), Qt::CaseInsensitive);
    });
}

// A whole zip ends in a record with this signature, and a comment of up to 64 KiB.
bool isCutZip(QIODevice& device) {
    device.seek(0);
    const bool isZip = device.read(2) == "PK";
    device.seek(std::max<qint64>(device.size() - 66'000, 0));
    return isZip && !device.readAll().contains("PK\5\6");
}

}  // namespace

bool isArchive(std::string_view firstBytes) {
    return firstBytes.starts_with("PK\3\4") || firstBytes.starts_with("PK\5\6") ||
           firstBytes.starts_with("7z\xBC\xAF\x27\x1C");
}

ArchiveMember::ArchiveMember(QIODevice& device)
    : m_device(device), m_buffer(1 << 16), m_archive(nullptr, archive_read_free) {
    if (!find(std::array{".kml"sv, ".acmi"sv}) && !find(std::array{".gpx"sv, ".igc"sv, ".csv"sv}) &&
        !find(std::array{""sv})) {
        throw FileError(tr("the archive holds no file"));
    }
}

std::string_view ArchiveMember::next() {
    const void* bytes = nullptr;
    std::size_t size = 0;
    for (la_int64_t offset = 0; size == 0 && !m_wasCutOff;) {
        const int status = archive_read_data_block(m_archive.get(), &bytes, &size, &offset);
        if (status == ARCHIVE_EOF) return {};
        if (status == ARCHIVE_OK) continue;
        m_wasCutOff = isCutZip(m_device);
        if (!m_wasCutOff) throw FileError(tr("the archive can't be unpacked: %1", lastError()));
        size = 0;
    }
    checkSize(m_unpacked += static_cast<std::int64_t>(size));
    return {static_cast<const char*>(bytes), size};
}

void ArchiveMember::rewind() {
    m_archive.reset(archive_read_new());
    m_unpacked = 0;
    m_wasCutOff = false;
    m_device.seek(0);
    archive* reader = m_archive.get();
    archive_read_support_format_zip(reader);
    archive_read_support_format_7zip(reader);
    archive_read_set_callback_data(reader, this);
    archive_read_set_read_callback(reader, [](archive*, void* self, const void** bytes) {
        auto& member = *static_cast<ArchiveMember*>(self);
        *bytes = member.m_buffer.data();
        return static_cast<la_ssize_t>(
            member.m_device.read(member.m_buffer.data(), std::ssize(member.m_buffer)));
    });
    archive_read_set_seek_callback(
        reader, [](archive*, void* self, la_int64_t offset, int whence) -> la_int64_t {
            QIODevice& device = static_cast<ArchiveMember*>(self)->m_device;
            const qint64 from = whence == SEEK_SET   ? 0
                                : whence == SEEK_CUR ? device.pos()
                                                     : device.size();
            const bool isWithin = offset >= -from && offset <= device.size() - from;
            return isWithin && device.seek(from + offset) ? device.pos() : ARCHIVE_FATAL;
        });
    if (archive_read_open1(reader) != ARCHIVE_OK) {
        throw FileError(tr("the archive can't be opened: %1", lastError()));
    }
}

bool ArchiveMember::find(std::span<const std::string_view> endings) {
    rewind();
    for (std::size_t members = 0; members < limits::archiveMembers; ++members) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(m_archive.get(), &entry);
        if (status == ARCHIVE_EOF) return false;
        if (status < ARCHIVE_WARN) throw FileError(tr("the archive is damaged: %1", lastError()));
        checkSize(archive_entry_size(entry));
        if (archive_entry_filetype(entry) == AE_IFREG && hasEnding(entry, endings)) return true;
        // Unpacked and not skipped, so that it counts toward the limit whatever size it claims.
        while (!next().empty()) {
        }
        if (m_wasCutOff) return false;
    }
    throw FileError(
        tr("the archive has too many files; at most %1 are allowed", limits::archiveMembers));
}

void ArchiveMember::checkSize(std::int64_t unpacked) const {
    if (unpacked > std::clamp<std::int64_t>(limits::packingRatio * m_device.size(),
                                            limits::packingAllowance, limits::unpackedBytes)) {
        throw FileError(
            tr("the archive is too large once unpacked; the limit is %1 times its own size, and %2 "
               "GiB",
               limits::packingRatio, limits::unpackedBytes >> 30));
    }
}

std::string ArchiveMember::lastError() const {
    const char* text = archive_error_string(m_archive.get());
    return text ? text : tr("it may be incomplete");
}

}  // namespace arcwright
