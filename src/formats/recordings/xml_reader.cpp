#include "formats/recordings/xml_reader.h"

#include "formats/recordings/limits.h"
#include "formats/recordings/line_reader.h"
#include "formats/recordings/scan.h"
#include "scene/translation.h"

#include <expat.h>

#include <algorithm>
#include <memory>

namespace arcwright {
namespace {

constexpr std::size_t longestText = 1 << 16;  // far more than any value or name needs

std::string_view withoutPrefix(std::string_view name) { return name.substr(name.rfind(':') + 1); }

// Names are so short that one pass beats strlen and a search.
std::string_view withoutPrefix(const char* name) {
    const char* end = name;
    for (; *end != '\0'; ++end) {
        if (*end == ':') name = end + 1;
    }
    return {name, end};
}

// The encoding that the start of a document declares, as Expat reads it.
std::string declaredEncoding(std::string_view start) {
    std::string name = "UTF-8";
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate("UTF-8"),
                                                                         XML_ParserFree);
    XML_SetUserData(parser.get(), &name);
    XML_SetXmlDeclHandler(parser.get(), [](void* data, const XML_Char* /*version*/,
                                           const XML_Char* encoding, int /*isAlone*/) {
        if (encoding) *static_cast<std::string*>(data) = encoding;
    });
    start = trimmed(start.substr(0, start.find('>') + 1));
    XML_Parse(parser.get(), start.data(), static_cast<int>(start.size()), XML_FALSE);
    return name;
}

class XmlReader {
public:
    explicit XmlReader(XmlHandler& handler)
        : m_handler(handler), m_parser(XML_ParserCreate("UTF-8"), XML_ParserFree) {
        XML_Parser parser = m_parser.get();
        XML_SetUserData(parser, this);
        XML_SetElementHandler(parser, call<&XmlReader::open>, call<&XmlReader::close>);
        XML_SetCharacterDataHandler(parser, call<&XmlReader::addText>);
        XML_SetStartDoctypeDeclHandler(parser, call<&XmlReader::checkDoctype>);
        XML_SetSkippedEntityHandler(parser, call<&XmlReader::refuseEntity>);
    }

    void read(TextStream& stream, std::vector<std::string>& warnings) {
        // Expat would refuse blank lines before the declaration.
        std::string_view piece = stream.next();
        const std::string_view blank = piece.substr(0, piece.find_first_not_of(" \t\r\n"));
        m_linesSkipped = static_cast<std::size_t>(std::ranges::count(blank, '\n'));
        for (piece.remove_prefix(blank.size()); !piece.empty(); piece = stream.next()) {
            if (!parse(piece)) refuseLine(line(), cause());
            // Expat holds on to all of a tag or a comment until it ends.
            m_bytesSinceProgress += piece.size();
            if (m_bytesSinceProgress > 2 * limits::lineBytes) {
                refuseLine(line(), tr("a tag or a comment is too long; the limit is %1 MiB",
                                      limits::lineBytes >> 20));
            }
        }
        if (parse({})) return;
        const XML_Error error = XML_GetErrorCode(m_parser.get());
        const bool endsEarly =
            error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN ||
            error == XML_ERROR_PARTIAL_CHAR || error == XML_ERROR_UNCLOSED_CDATA_SECTION;
        if (!endsEarly || m_path.empty()) refuseLine(line(), cause());
        warnings.push_back(
            tr("it is cut off at line %1; what is whole before that is kept", line()));
    }

private:
    // An exception must not pass through Expat, which is C.
    template <auto member, typename... Arguments>
    static void call(void* data, Arguments... arguments) {
        auto& reader = *static_cast<XmlReader*>(data);
        if (reader.m_fault) return;
        reader.m_bytesSinceProgress = 0;
        try {
            (reader.*member)(arguments...);
        } catch (...) {
            reader.m_fault = std::current_exception();
            reader.m_faultLine = reader.line();
            XML_StopParser(reader.m_parser.get(), XML_FALSE);
        }
    }

    bool parse(std::string_view piece) {
        const XML_Status status =
            XML_Parse(m_parser.get(), piece.data(), static_cast<int>(piece.size()),
                      piece.empty() ? XML_TRUE : XML_FALSE);
        try {
            if (m_fault) std::rethrow_exception(m_fault);
        } catch (const Malformed& fault) {
            refuseLine(m_faultLine, fault.what());
        }
        return status == XML_STATUS_OK;
    }

    std::size_t line() const { return XML_GetCurrentLineNumber(m_parser.get()) + m_linesSkipped; }

    std::string cause() const {
        return tr("this is not valid XML: %1",
                  std::string_view(XML_ErrorString(XML_GetErrorCode(m_parser.get()))));
    }

    void open(const XML_Char* name, const XML_Char** attributes) {
        if (m_path.size() == limits::xmlNesting) {
            throw Malformed(
                tr("elements are nested too deeply; the limit is %1", limits::xmlNesting));
        }
        m_path.emplace_back(withoutPrefix(name));
        m_text.clear();
        m_handler.open(XmlPath(m_path), XmlAttributes(attributes));
    }

    void close(const XML_Char* /*name*/) {
        m_handler.close(XmlPath(m_path), trimmed(m_text));
        m_path.pop_back();
        m_text.clear();
    }

    void addText(const XML_Char* text, int size) {
        if (m_text.size() < longestText) m_text.append(text, static_cast<std::size_t>(size));
    }

    void checkDoctype(const XML_Char* name, const XML_Char* /*system*/, const XML_Char* /*id*/,
                      int hasDeclarations) {
        if (hasDeclarations != 0) refuseEntity(name, 0);
    }

    void refuseEntity(const XML_Char* /*name*/, int /*isParameter*/) {
        throw Malformed(tr("a recording may not declare or use XML entities of its own"));
    }

    XmlHandler& m_handler;
    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> m_parser;
    std::vector<std::string> m_path;
    std::string m_text;
    std::size_t m_linesSkipped = 0;
    std::size_t m_bytesSinceProgress = 0;
    std::exception_ptr m_fault;
    std::size_t m_faultLine = 0;
};

}  // namespace

std::string_view XmlAttributes::operator[](std::string_view name) const {
    for (const char** pair = m_pairs; *pair; pair += 2) {
        if (withoutPrefix(pair[0]) == name) return pair[1];
    }
    return {};
}

void readXml(TextStream& stream, XmlHandler& handler, std::vector<std::string>& warnings) {
    const std::string encoding = declaredEncoding(stream.head());
    if (!stream.decodeAs(encoding))
        refuseLine(1, tr("its encoding, %1, is unknown; save it as UTF-8", textOf(encoding)));
    XmlReader(handler).read(stream, warnings);
}

bool isXmlWith(std::string_view head, std::string_view element) {
    if (!trimmed(head).starts_with('<')) return false;
    for (takeUntil(head, '<'); !head.empty();) {
        const std::string_view tag = takeUntil(head, '<');
        if (withoutPrefix(tag.substr(0, tag.find_first_of(" \t\r\n/>"))) == element) return true;
    }
    return false;
}

}  // namespace arcwright
