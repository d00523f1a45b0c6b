#include "formats/recordings/text_stream.h"

#include "formats/file_error.h"
#include "scene/translation.h"

#include <QIODevice>

#include <utility>

namespace arcwright {
namespace {

constexpr std::size_t pieceBytes = 1 << 18;

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

}  // namespace

TextStream::TextStream(QIODevice& device, Proceed proceed)
    : m_device(device), m_proceed(std::move(proceed)) {
    if (isArchive(viewOf(device.peek(8)))) m_member.emplace(device);
    while (m_head.size() < pieceBytes && !m_hasEnded) m_head += nextBytes();
    if (const auto encoding = QStringConverter::encodingForData(m_head)) {
        m_hasByteOrderMark = true;
        if (encoding == QStringConverter::Utf8) {
            m_head.erase(0, 3);
        } else {
            m_decoder.emplace(*encoding);
            m_head = decoded(m_head);
        }
    }
}

bool TextStream::decodeAs(const std::string& encoding) {
    if (m_hasByteOrderMark ||
        QStringConverter::encodingForName(encoding.c_str()) == QStringConverter::Utf8)
        return true;
    if (!m_decoder.emplace(encoding.c_str()).isValid()) return false;
    m_head = decoded(m_head);
    return true;
}

std::string_view TextStream::next() {
    if (!std::exchange(m_hasStarted, true)) return m_head;
    std::string_view text;
    while (text.empty() && !m_hasEnded) text = decoded(nextBytes());
    return text;
}

std::string_view TextStream::nextBytes() {
    report(m_proceed, static_cast<double>(m_device.pos()) /
                          static_cast<double>(std::max(m_device.size(), m_device.pos() + 1)));
    if (!m_member) {
        m_piece.resize(pieceBytes);
        const qint64 size = m_device.read(m_piece.data(), m_piece.size());
        if (size < 0)
            throw FileError(tr("can't be read: %1", m_device.errorString().toStdString()));
        m_piece.resize(size);
    }
    const std::string_view bytes = m_member ? m_member->next() : viewOf(m_piece);
    m_hasEnded = bytes.empty();
    return bytes;
}

std::string_view TextStream::decoded(std::string_view bytes) {
    if (!m_decoder) return bytes;
    m_piece = QString(m_decoder->decode(bytes)).toUtf8();
    return viewOf(m_piece);
}

}  // namespace arcwright
