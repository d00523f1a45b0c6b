#include "exchange/unity/unity_version.h"

#include <QRegularExpression>

namespace arcwright {

std::optional<UnityVersion> parseUnityVersion(std::string_view text) {
    static const QRegularExpression form(
        R"(^\s*(6|20[12]\d|[6-9]\d00)(?:\.(\d\d?)(?:\.(\d{1,3})(?:[a-z]\d+)*)?)?\s*$)");
    const auto parts = form.match(QString::fromUtf8(text.data(), std::ssize(text)));
    if (!parts.hasMatch()) return std::nullopt;
    const int year = parts.captured(1).toInt();
    return UnityVersion{
        year == 6 ? 6000 : year, parts.captured(2).toInt(),
        parts.hasCaptured(3) ? parts.captured(3).toInt() : UnityVersion::latestPatch};
}

std::string textOf(const UnityVersion& version) {
    return std::to_string(version.year) + '.' + std::to_string(version.stream) +
           (version.patch == UnityVersion::latestPatch ? "" : '.' + std::to_string(version.patch));
}

}  // namespace arcwright
