#include "cli/ordered_output.h"

#include "formats/file_error.h"

namespace arcwright {

void OrderedOutput::add(std::size_t object, std::string_view text) {
    constexpr std::size_t maxBytesInMemory = 16 << 20;
    if (object == 0) {
        m_stream << text;
        return;
    }
    m_waiting[object].text += text;
    m_bytesInMemory += text.size();
    if (m_bytesInMemory > maxBytesInMemory) spill();
}

void OrderedOutput::spill() {
    for (auto& [spilled, text] : m_waiting) {
        if (text.empty()) continue;
        const qint64 size = std::ssize(text);
        if (!(m_file.isOpen() || m_file.open()) || m_file.write(text.data(), size) != size)
            throw FileError("a temporary file can't be written: " +
                            m_file.errorString().toStdString());
        spilled.emplace_back(m_file.pos() - size, size);
        std::string().swap(text);
    }
    m_bytesInMemory = 0;
}

void OrderedOutput::finish() {
    for (const auto& [spilled, text] : m_waiting) {
        for (const auto& [place, size] : spilled) {
            const QByteArray part = m_file.seek(place) ? m_file.read(size) : QByteArray();
            if (part.size() != size)
                throw FileError("a temporary file can't be read: " +
                                m_file.errorString().toStdString());
            m_stream.write(part.constData(), size);
        }
        m_stream << text;
    }
}

}  // namespace arcwright
