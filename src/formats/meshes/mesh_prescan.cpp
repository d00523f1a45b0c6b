#include "formats/meshes/mesh_prescan.h"

#include "formats/meshes/mesh_limits.h"
#include "scene/translation.h"

#include <QIODevice>
#include <QTextStream>
#include <QtEndian>
#include <nlohmann/json.hpp>

#include <charconv>
#include <utility>

namespace arcwright {
namespace {

constexpr qint64 pieceSize = 1 << 20;

bool isBlank(char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; }

std::size_t wordsIn(std::string_view line) {
    std::size_t words = 0;
    bool isInWord = false;
    for (const char letter : line.substr(0, line.find('#'))) {
        const bool isPart = !isBlank(letter) && letter != '\n' && letter != '\\';
        words += isPart && !isInWord ? 1 : 0;
        isInWord = isPart;
    }
    return words;
}

// Calls `visit` with each statement, and its last line's number. A backslash joins two lines.
template <typename Visit>
void forEachStatement(QIODevice& file, const Visit& visit) {
    file.seek(0);
    QTextStream stream(&file);
    std::string text;
    std::size_t line = 0;
    while (!stream.atEnd()) {
        const std::size_t searched = text.size();
        QString piece = stream.read(pieceSize);
        if (piece.endsWith('\r')) piece += stream.read(1);
        text += piece.replace("\r\n", "\n").replace('\r', '\n').toStdString();
        if (stream.atEnd()) text += '\n';
        std::size_t start = 0;
        for (std::size_t end = text.find('\n', searched); end != std::string::npos;
             end = text.find('\n', end + 1)) {
            ++line;
            std::string_view statement = std::string_view(text).substr(start, end - start);
            while (!statement.empty() && isBlank(statement.front())) statement.remove_prefix(1);
            while (!statement.empty() && isBlank(statement.back())) statement.remove_suffix(1);
            if (statement.ends_with('\\') && !statement.starts_with('#')) continue;
            if (statement.size() > 1 && isBlank(statement[1])) visit(statement, line);
            start = end + 1;
        }
        text.erase(0, start);
    }
}

// A face's corners without their texture coordinates and normals: "3/1/2" becomes "3".
void appendFace(std::string_view face, std::string& text) {
    bool isAfterSlash = false;
    for (const char letter : face) {
        isAfterSlash = letter == '/' || (isAfterSlash && !isBlank(letter) && letter != '\\');
        if (!isAfterSlash) text += letter;
    }
}

std::size_t trianglesIn(const nlohmann::json& gltf) {
    constexpr int list = 4;  // the later modes are strips and fans, and the earlier ones lines
    std::size_t triangles = 0;
    for (const nlohmann::json& mesh : gltf.at("meshes")) {
        for (const nlohmann::json& primitive : mesh.at("primitives")) {
            const std::size_t accessor =
                primitive.value("indices", primitive.at("attributes").value("POSITION", 0U));
            const std::size_t corners = gltf.at("accessors").at(accessor).at("count");
            const int mode = primitive.value("mode", list);
            if (mode >= list)
                triangles += std::min(mode == list ? corners / 3 : corners, limits::triangles + 1);
        }
    }
    return triangles;
}

}  // namespace

std::string bareObj(QIODevice& file, ObjParts parts) {
    std::size_t triangles = 0;
    forEachStatement(file, [&](std::string_view statement, std::size_t line) {
        if (statement.front() != 'f') return;
        const std::size_t corners = wordsIn(statement) - 1;
        if (corners > limits::faceCorners) {
            throw FileError(
                tr("line %1: a face may have at most %2 corners", line, limits::faceCorners));
        }
        checkTriangleCount(triangles += std::max<std::size_t>(corners, 2) - 2);
    });
    if (triangles == 0) throw FileError(tr("it holds no triangles"));

    std::string text;
    std::string group = "g default";  // written only once it has a face
    forEachStatement(file, [&](std::string_view statement, std::size_t /*line*/) {
        if (statement.front() == 'v') text.append(statement) += '\n';
        if (statement.front() == 'g' && parts == ObjParts::groups) group = statement;
        if (statement.front() == 'o' && parts == ObjParts::objects)
            group = std::string("g").append(statement.substr(1));
        if (statement.front() != 'f') return;
        if (!group.empty()) text.append(std::exchange(group, {})) += '\n';
        appendFace(statement, text);
        text += '\n';
    });
    return text;
}

void checkGltfSize(QIODevice& file) {
    constexpr qint64 glbHeader = 20;  // its bytes 12 to 15 are the length of the JSON after it
    QByteArray bytes = file.read(glbHeader);
    if (bytes.size() == glbHeader && bytes.startsWith("glTF")) {
        bytes = file.read(std::min<qint64>(qFromLittleEndian<quint32>(&bytes[12]), file.size()));
    } else {
        bytes += file.readAll();
    }
    try {
        checkTriangleCount(trianglesIn(nlohmann::json::parse(bytes)));
    } catch (const nlohmann::json::exception&) {
        return;  // assimp says what is wrong with it
    }
}

// The faces' corners are one array, with its length in front. Three make at least one triangle.
void checkFbxSize(QIODevice& file) {
    const QByteArray name = "PolygonVertexIndex";
    constexpr qsizetype lengthBytes = 16;
    std::size_t corners = 0;
    for (qint64 start = 0; start < file.size() && file.seek(start); start += pieceSize) {
        const QByteArray piece = file.read(pieceSize + name.size() + lengthBytes);
        for (qsizetype at = piece.indexOf(name); at >= 0 && at < pieceSize;
             at = piece.indexOf(name, at + 1)) {
            const QByteArray after = piece.mid(at + name.size(), lengthBytes);
            std::uint32_t count = 0;
            if (after.size() > 4 && after.startsWith('i'))
                count = qFromLittleEndian<quint32>(after.data() + 1);
            if (after.startsWith(": *")) std::from_chars(after.begin() + 3, after.end(), count);
            checkTriangleCount((corners += count) / 3);
        }
    }
}

}  // namespace arcwright
