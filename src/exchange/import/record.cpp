#include "exchange/import/record.h"

#include "formats/file_error.h"
#include "formats/files.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <QDir>
#include <QTextStream>

#include <cmath>

namespace arcwright {

const Field* findField(const Record& record, std::string_view key) {
    const auto found = record.find(key);
    return found == record.end() ? nullptr : &found->second;
}

std::string textAt(const Record& record, std::string_view key) {
    const Field* field = findField(record, key);
    return field ? field->text : "";
}

std::string excerptOf(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text)).left(40).toStdString();
}

std::string sourceOf(const Field& field) {
    return tr("%1, line %2: %3", QFileInfo(field.file).fileName().toStdString(), field.line,
              field.key);
}

void refuse(const Field& field, const std::string& cause) {
    throw FileError(tr("%1: line %2: %3", field.file.toStdString(), field.line,
                       field.key.empty() ? cause : field.key + ": " + cause));
}

double numberIn(const Field& field, std::string_view part) {
    bool isNumber = false;
    const double number = QByteArray(part.data(), std::ssize(part)).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number)) {
        refuse(field, tr("must be a finite number, not \"%1\"", excerptOf(part)));
    }
    return number;
}

double numberOf(const Field& field) { return numberIn(field, field.text); }

double numberAt(const Record& record, std::string_view key, double otherwise) {
    const Field* field = findField(record, key);
    return field ? numberOf(*field) : otherwise;
}

std::size_t weightOf(const Record& record) {
    std::size_t weight = 1;
    for (const auto& [key, field] : record) weight += 1 + (key.size() + field.text.size()) / 200;
    return weight;
}

void spendValues(std::size_t& spent, std::size_t more, const QString& file) {
    spent += more;
    if (spent <= limits::engineValues) return;
    throw FileError(tr("%1: holds too much; at most %2 values are read", file.toStdString(),
                       limits::engineValues));
}

std::string readEngineText(const QString& path, std::string_view advice) {
    std::string text = readFile(path, limits::engineFileMebibytes);
    // A large level is nearly always plain UTF-8, and would take long to go through UTF-16.
    if (text.starts_with("\xEF\xBB\xBF") || !QByteArrayView(text).isValidUtf8())
        text = QTextStream(QByteArray::fromStdString(text)).readAll().toStdString();
    if (text.find('\0') != std::string::npos)
        throw FileError(tr("%1: is a binary file. %2", path.toStdString(), tr(advice)));
    std::size_t length = std::min(text.find('\r'), text.size());
    char last = 0;
    for (const char letter : std::string_view(text).substr(length)) {
        if (letter != '\n' || last != '\r') text[length++] = letter == '\r' ? '\n' : letter;
        last = letter;
    }
    text.resize(length);
    return text;
}

QString folderHolding(const QString& mark, const QString& path) {
    if (path.isEmpty()) return {};
    for (QString folder = QDir::cleanPath(QFileInfo(path).absoluteFilePath());;
         folder = QFileInfo(folder).path()) {
        if (QDir(folder).exists(mark)) return folder;
        if (QFileInfo(folder).path() == folder) return {};
    }
}

}  // namespace arcwright
