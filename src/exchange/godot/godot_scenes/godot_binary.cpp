#include "exchange/godot/godot_scenes/godot_binary.h"

#include "exchange/export/file_names.h"
#include "formats/file_error.h"
#include "formats/files.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <archive.h>

#include <QtEndian>

#include <array>
#include <charconv>

namespace arcwright {
namespace {

// Real numbers are of 32 bits, or of 64 in a build with double precision.
enum class Scalar { real, float32, float64, int32, int64 };

// A type of value that is only numbers.
struct NumericType {
    std::uint32_t tag;
    std::string_view name;
    Scalar scalar;
    std::size_t count;  // in the value, or in each item of a packed array
};

constexpr auto numericTypes = std::to_array<NumericType>({
    {3, "", Scalar::int32, 1},
    {4, "", Scalar::real, 1},
    {10, "Vector2", Scalar::real, 2},
    {11, "Rect2", Scalar::real, 4},
    {12, "Vector3", Scalar::real, 3},
    {13, "Plane", Scalar::real, 4},
    {14, "Quaternion", Scalar::real, 4},
    {15, "AABB", Scalar::real, 6},
    {16, "Basis", Scalar::real, 9},
    {17, "Transform3D", Scalar::real, 12},
    {18, "Transform2D", Scalar::real, 6},
    {20, "Color", Scalar::float32, 4},
    {23, "RID", Scalar::int32, 1},
    {32, "PackedInt32Array", Scalar::int32, 1},
    {33, "PackedFloat32Array", Scalar::float32, 1},
    {35, "PackedVector3Array", Scalar::real, 3},
    {36, "PackedColorArray", Scalar::float32, 4},
    {37, "PackedVector2Array", Scalar::real, 2},
    {40, "", Scalar::int64, 1},
    {41, "", Scalar::float64, 1},
    {45, "Vector2i", Scalar::int32, 2},
    {46, "Rect2i", Scalar::int32, 4},
    {47, "Vector3i", Scalar::int32, 3},
    {48, "PackedInt64Array", Scalar::int64, 1},
    {49, "PackedFloat64Array", Scalar::float64, 1},
    {50, "Vector4", Scalar::real, 4},
    {51, "Vector4i", Scalar::int32, 4},
    {52, "Projection", Scalar::real, 16},
    {53, "PackedVector4Array", Scalar::real, 4},
});

std::string uidText(std::uint64_t uid) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxy012345678";
    if (uid >> 63U != 0) return {};
    std::string text;
    for (; uid > 0; uid /= letters.size()) text.insert(text.begin(), letters[uid % letters.size()]);
    return "uid://" + text;
}

class BinaryReader {
public:
    // Of a compressed file, at most `wanted` bytes are unpacked.
    BinaryReader(QString path, std::size_t wanted)
        : m_path(std::move(path)), m_bytes(readFile(m_path, limits::engineFileMebibytes)) {
        const std::string_view magic = take(4);
        if (magic == "RSCC") {
            unpack(wanted);
        } else if (magic != "RSRC") {
            fail(tr("is not a Godot resource"));
        }
        if (word() != 0) fail(tr("is big-endian"));
        word();
        const std::uint32_t major = word();
        word();
        m_format = word();
        if (major > 4 || m_format > 6) fail(tr("is from a newer Godot"));
        m_type = string();
        read<std::uint64_t>();
        m_flags = word();
        if (const auto uid = read<std::uint64_t>(); has(uids)) m_uid = uidText(uid);
    }

    const std::string& uid() const { return m_uid; }

    std::vector<Section> sections(std::size_t& spent) {
        constexpr std::size_t reservedBytes = 44;
        if (has(scriptClass)) string();
        take(reservedBytes);
        for (std::uint32_t count = word(); count > 0; --count) m_names.push_back(string());
        std::vector<Section> all{section("gd_resource")};
        set(all[0].attributes, "type", stringLiteral(m_type));
        for (std::uint32_t index = 0, count = word(); index < count; ++index) {
            spendValues(spent, 4, m_path);
            Record& attributes = all.emplace_back(section("ext_resource")).attributes;
            set(attributes, "id", std::to_string(index));
            set(attributes, "type", stringLiteral(string()));
            set(attributes, "path", stringLiteral(string()));
            if (has(uids)) set(attributes, "uid", inQuotes(uidText(read<std::uint64_t>())));
        }
        std::vector<std::pair<std::string, std::uint64_t>> places;
        for (std::uint32_t index = 0, count = word(); index < count; ++index) {
            const std::string name = string();  // "local://7"
            places.emplace_back(
                has(indexedIds) ? std::to_string(index) : name.substr(name.rfind('/') + 1),
                read<std::uint64_t>());
        }
        for (const auto& place : places) {
            if (place.second < m_at) fail(tr("is damaged"));  // they follow each other
            take(place.second - m_at);
            Section& each =
                all.emplace_back(section(&place == &places.back() ? "resource" : "sub_resource"));
            set(each.attributes, "id", place.first);
            set(each.attributes, "type", stringLiteral(string()));
            for (std::uint32_t count = word(); count > 0; --count) {
                const std::string key = name();
                set(each.fields, key, value(0));
            }
            spendValues(spent, 1 + each.fields.size(), m_path);
        }
        return all;
    }

private:
    enum Flag { indexedIds = 1, uids = 2, doubles = 4, scriptClass = 8 };
    bool has(Flag flag) const { return (m_flags & flag) != 0; }

    [[noreturn]] void fail(const std::string& cause) const {
        throw FileError(m_path.toStdString() + ": " + cause);
    }

    Section section(const char* tag) const { return {{{}, tag, m_path, 0}, {}, {}}; }
    void set(Record& record, const std::string& key, std::string text) const {
        record[key] = {key, std::move(text), m_path, 0};
    }

    std::string_view take(std::size_t count) {
        if (count > m_bytes.size() - m_at) fail(tr("is cut off"));
        return std::string_view(m_bytes).substr(std::exchange(m_at, m_at + count), count);
    }
    template <typename Number>
    Number read() {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }
    std::uint32_t word() { return read<std::uint32_t>(); }
    std::string string(std::size_t length) {
        const std::string_view text = take(length);
        return std::string(text.substr(0, text.find('\0')));
    }
    std::string string() { return string(word()); }
    std::string name() {
        constexpr std::uint32_t isInline = 1U << 31U;
        const std::uint32_t index = word();
        if (index >= isInline) return string(index - isInline);
        if (index >= m_names.size()) fail(tr("is damaged"));
        return m_names[index];
    }

    // Its blocks are Zstandard frames, one after another.
    void unpack(std::size_t wanted) {
        constexpr std::uint32_t zstandard = 2;
        if (word() != zstandard) fail(tr("is compressed in a way that is not read"));
        const std::size_t blockSize = word();
        const std::size_t total = word();
        if (blockSize == 0) fail(tr("is damaged"));
        if (total > limits::engineFileMebibytes << 20) fail(tr("is too large"));
        std::size_t packedSize = 0;
        for (std::size_t block = 0; block <= total / blockSize; ++block) packedSize += word();
        const std::string_view packed = take(packedSize);
        const std::unique_ptr<archive, int (*)(archive*)> stream(archive_read_new(),
                                                                 archive_read_free);
        archive_read_support_filter_zstd(stream.get());
        archive_read_support_format_raw(stream.get());
        std::string bytes(std::min(total, wanted), '\0');
        archive_entry* entry = nullptr;
        if (archive_read_open_memory(stream.get(), packed.data(), packed.size()) != ARCHIVE_OK ||
            archive_read_next_header(stream.get(), &entry) != ARCHIVE_OK ||
            archive_read_data(stream.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
            fail(tr("can't be unpacked"));
        m_bytes = std::move(bytes);
        m_at = 0;
    }

    std::string number(Scalar scalar) {
        if (scalar == Scalar::int32) return std::to_string(read<std::int32_t>());
        if (scalar == Scalar::int64) return std::to_string(read<std::int64_t>());
        if (scalar == Scalar::float64 || (scalar == Scalar::real && has(doubles)))
            return shortestText(read<double>());
        std::array<char, 32> text{};
        return {text.data(), std::to_chars(text.begin(), text.end(), read<float>()).ptr};
    }

    template <typename Item>
    std::string joined(std::size_t count, const Item& item, const char* separator = ", ") {
        std::string text;
        for (std::size_t index = 0; index < count; ++index)
            text.append(index == 0 ? "" : separator).append(item());
        return text;
    }

    std::string nodePath() {
        const std::size_t names = read<std::uint16_t>();
        const std::size_t properties = (read<std::uint16_t>() & 0x7FFFU) + (m_format < 3 ? 1 : 0);
        const std::string path = joined(
            names, [&] { return name(); }, "/");
        joined(properties, [&] { return name(); });
        return "NodePath(" + stringLiteral(path) + ')';
    }

    std::string reference() {
        switch (word()) {
            case 0: return "null";
            case 1: string(); return "Resource(" + stringLiteral(string()) + ')';
            case 2: return "SubResource(" + std::to_string(word()) + ')';
            case 3: return "ExtResource(" + std::to_string(word()) + ')';
            default: fail(tr("is damaged"));
        }
    }

    std::string bytes() {
        const std::size_t count = word();
        const std::string_view data = take((count + 3) / 4 * 4).substr(0, count);
        return "PackedByteArray(\"" +
               QByteArray(data.data(), std::ssize(data)).toBase64().toStdString() + "\")";
    }

    std::string value(std::size_t depth) {
        if (depth > limits::engineNesting) fail(tr("is nested too deeply"));
        const auto count = [&] { return word() & 0x7FFFFFFFU; };
        const auto item = [&] { return value(depth + 1); };
        const auto entry = [&] {
            const std::string key = item();
            return key + ": " + item();
        };
        const auto text = [&] { return stringLiteral(string()); };
        const std::uint32_t tag = word();
        switch (tag) {
            case 1:
            case 42:                 // a callable
            case 43: return "null";  // a signal
            case 2: return word() != 0 ? "true" : "false";
            case 5:
            case 44: return text();
            case 22: return nodePath();
            case 24: return reference();
            case 26: return '{' + joined(count(), entry) + '}';
            case 30: return '[' + joined(count(), item) + ']';
            case 31: return bytes();
            case 34: return "PackedStringArray(" + joined(word(), text) + ')';
            default: break;
        }
        const auto type = std::ranges::find(numericTypes, tag, &NumericType::tag);
        if (type == numericTypes.end()) fail(tr("has a value of an unknown type"));
        const std::size_t items = type->name.starts_with("Packed") ? word() : 1;
        const std::string numbers =
            joined(items * type->count, [&] { return number(type->scalar); });
        return type->name.empty() ? numbers : std::string(type->name) + '(' + numbers + ')';
    }

    QString m_path;
    std::string m_bytes;
    std::size_t m_at = 0;
    std::uint32_t m_format = 0;
    std::uint32_t m_flags = 0;
    std::string m_type;
    std::string m_uid;
    std::vector<std::string> m_names;
};

}  // namespace

std::vector<Section> readGodotBinary(const QString& path, std::size_t& valuesSpent) {
    std::vector<Section> sections = BinaryReader(path, std::string::npos).sections(valuesSpent);
    if (const Field* bundle = findField(sections.back().fields, "_bundled"))
        std::ranges::move(unbundledNodes(*bundle, valuesSpent), std::back_inserter(sections));
    return sections;
}

std::string uidOfGodotBinary(const QString& path) {
    constexpr std::size_t headerBytes = 512;
    try {
        return BinaryReader(path, headerBytes).uid();
    } catch (const FileError&) {
        return {};
    }
}

}  // namespace arcwright
