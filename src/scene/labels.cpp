#include "scene/labels.h"

#include "scene/parameter.h"

namespace arcwright {
namespace {

template <typename Owner>
std::string_view labelAmong(std::string_view key) {
    for (const Parameter<Owner>& parameter : parametersOf<Owner>()) {
        if (parameter.info.key == key) return parameter.info.label;
    }
    return {};
}

using LabelOf = std::string_view (*)(std::string_view);

constexpr auto labelsBySection =
    std::to_array<std::pair<std::string_view, LabelOf>>({{"bodies", labelAmong<Body>},
                                                         {"world", labelAmong<World>},
                                                         {"aircraft", labelAmong<Aircraft>},
                                                         {"missiles", labelAmong<Missile>},
                                                         {"obstacles", labelAmong<Obstacle>},
                                                         {"levels", labelAmong<GameLevel>},
                                                         {"recordings", labelAmong<Recording>},
                                                         {"goals", labelAmong<Goal>},
                                                         {"comparison", labelAmong<Comparison>},
                                                         {"timeline", labelAmong<Trim>},
                                                         {"bookmarks", labelAmong<Bookmark>}});

}  // namespace

std::string labelOfPath(std::string_view path) {
    for (const auto& [section, labelOf] : labelsBySection) {
        const std::string_view label =
            path.starts_with(section) ? labelOf(path.substr(path.find('.') + 1)) : "";
        if (!label.empty()) return std::string(label);
    }
    return std::string(path.substr(path.rfind('.') + 1));
}

std::string withLabels(std::string warning) {
    const std::size_t verb = warning.find(" ignores ");
    const std::size_t open = warning.find('"', verb);
    if (open == std::string::npos || warning.starts_with('"')) return warning;
    const std::size_t length = warning.find('"', open + 1) - open - 1;
    for (const auto& [section, labelOf] : labelsBySection) {
        if (const std::string_view label = labelOf(warning.substr(open + 1, length));
            !label.empty())
            return warning.replace(open + 1, length, label);
    }
    return warning;
}

}  // namespace arcwright
