#include "support/recordings.h"

#include "formats/file_error.h"

#include <archive.h>
#include <archive_entry.h>

#include <QBuffer>

namespace arcwright::test {

Draft draftOf(std::string_view bytes, const ImportOptions& options) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer device(&data);
    device.open(QIODevice::ReadOnly);
    return readDraft(device, options, true);
}

RecordedRun runOf(std::string_view bytes, const ImportOptions& options) {
    return finish(draftOf(bytes, options), options, {});
}

std::string refusalOf(std::string_view bytes, const ImportOptions& options) {
    try {
        runOf(bytes, options);
    } catch (const FileError& error) {
        return error.what();
    }
    return "accepted";
}

std::string archiveOf(const char* format,
                      const std::vector<std::pair<std::string, std::string>>& members) {
    std::string bytes(4 << 20, '\0');
    std::size_t used = 0;
    archive* writer = archive_write_new();
    archive_write_set_format_by_name(writer, format);
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &used);
    for (const auto& [name, contents] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, std::ssize(contents));
        archive_write_header(writer, entry);
        archive_write_data(writer, contents.data(), contents.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    bytes.resize(used);
    return bytes;
}

glm::dvec3 pilotsAngles(const glm::dquat& orientation) {
    const glm::dmat3 axes = glm::mat3_cast(orientation);
    return glm::degrees(glm::dvec3(std::atan2(axes[2].x, axes[2].z), std::asin(axes[2].y),
                                   std::atan2(-axes[0].y, axes[1].y)));
}

std::string circlingJets(int objects, int frames) {
    QString text =
        QString::fromStdString(acmiHeader) + "0,ReferenceLongitude=7\n0,ReferenceLatitude=46\n";
    for (int frame = 0; frame < frames; ++frame) {
        text += QString("#%1\n").arg(frame / 10.0);
        for (int object = 0; object < std::min(objects, 25 * (frame + 1)); ++object) {
            const double angle = frame / 60.0 + object;
            const int row = object / 30;
            text += QString::asprintf("%x,T=%.7f|%.7f|%.1f|40|0|%.1f", object + 1,
                                      0.02 * (object % 30) - 0.0144 * std::cos(angle),
                                      0.015 * row + 0.01 * std::sin(angle), 1000.0 + 7 * object,
                                      std::fmod(glm::degrees(angle), 360.0));
            if (object >= 25 * frame) {
                text += QString(",Name=Jet %1,Type=Air+FixedWing,Color=%2")
                            .arg(object + 1)
                            .arg(object % 2 ? "Red" : "Blue");
            }
            text += '\n';
        }
    }
    return text.toStdString();
}

}  // namespace arcwright::test
