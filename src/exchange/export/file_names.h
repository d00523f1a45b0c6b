// Users' names as names of files, and as strings inside them.
#pragma once

#include <QString>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace arcwright {

// Without an ending. It is legal on Linux, macOS and Windows, and no engine takes it for hidden.
std::string safeFileName(std::string_view name);

// The same for all the names that macOS or Windows takes for one.
QString foldedName(const std::string& name);

// Each name made safe, and distinct even where case doesn't count. A name that is safe as it stands
// has the first claim on it, and the others get a mark that depends only on themselves. `reserved`
// leads from safe names to the only names that may have them.
std::vector<std::string> safeAndDistinct(const std::vector<std::string>& names,
                                         std::string (*makeSafe)(std::string_view) = safeFileName,
                                         const std::map<std::string, std::string>& reserved = {});

// In double quotes and on one line, as both YAML and Godot read it.
std::string stringLiteral(std::string_view text);

// Hexadecimal digits that depend only on the bytes.
std::string digestOf(std::string_view bytes, int digits);

}  // namespace arcwright
