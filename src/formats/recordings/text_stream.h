// A recording's text, piece by piece: unpacked, and without a byte order mark.
#pragma once

#include "formats/progress.h"
#include "formats/recordings/archive_member.h"

#include <QStringDecoder>

#include <optional>
#include <string>

namespace arcwright {

class TextStream {
public:
    TextStream(QIODevice& device, Proceed proceed);

    // The first piece, which is enough to tell the format by. Only until `next` is called.
    std::string_view head() const { return m_head; }
    std::string_view wholeLinesOfHead() const {
        return m_hasEnded ? head() : head().substr(0, head().find_last_of("\r\n") + 1);
    }

    // Empty at the end. It stays valid until the next call.
    std::string_view next();

    // Has the pieces decoded from that encoding, unless a byte order mark has named one. It is
    // false for an unknown encoding. Only until `next` is called.
    bool decodeAs(const std::string& encoding);

    // In a long text, `offer` is called between pieces, from when the first part is through until
    // it returns true.
    void offerFirstPart(std::function<bool()> offer) { m_offer = std::move(offer); }

    bool wasCutOff() const { return m_member && m_member->wasCutOff(); }

private:
    double fractionRead() const;
    bool hasMuchToCome() const;
    std::string_view nextBytes();
    std::string_view decoded(std::string_view bytes);

    QIODevice& m_device;
    Proceed m_proceed;
    std::function<bool()> m_offer;
    std::size_t m_bytesRead = 0;  // as they are unpacked
    std::optional<ArchiveMember> m_member;
    std::optional<QStringDecoder> m_decoder;
    QByteArray m_piece;
    std::string m_head;
    bool m_hasByteOrderMark = false;
    bool m_hasStarted = false;
    bool m_hasEnded = false;
};

}  // namespace arcwright
