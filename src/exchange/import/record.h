// The values of an engine's text file, each of which knows where it stands.
#pragma once

#include <QString>

#include <map>
#include <string>
#include <string_view>

namespace arcwright {

namespace limits {
inline constexpr qint64 engineFileMebibytes = 512;
inline constexpr std::size_t engineValues =
    30'000'000;  // in one import, with each instance counted
inline constexpr std::size_t importedObjects = 2000;
inline constexpr std::size_t engineNesting = 32;  // of prefabs or scenes within each other
}  // namespace limits

struct Field {
    std::string key;
    std::string text;
    QString file;
    int line = 0;
};

using Record = std::map<std::string, Field, std::less<>>;

// Null if there is none.
const Field* findField(const Record& record, std::string_view key);
// Empty if there is none.
std::string textAt(const Record& record, std::string_view key);

// The start of a value, short enough for a message.
std::string excerptOf(std::string_view text);
// "Bullet.prefab, line 12: m_Mass"
std::string sourceOf(const Field& field);

// These throw a FileError that names the file, the line and the key.
[[noreturn]] void refuse(const Field& field, const std::string& cause);
double numberIn(const Field& field, std::string_view part);
double numberOf(const Field& field);
double numberAt(const Record& record, std::string_view key, double otherwise);

// As so many values. A long one counts as many.
std::size_t weightOf(const Record& record);
// Counts values against the limit.
void spendValues(std::size_t& spent, std::size_t more, const QString& file);

// As UTF-8, with plain line ends. A binary file is refused with `advice`, which is translatable.
std::string readEngineText(const QString& path, std::string_view advice);

// The nearest folder, from this path up, that holds `mark`. Empty if there is none.
QString folderHolding(const QString& mark, const QString& path);

}  // namespace arcwright
