#include "scene/labels.h"

#include "scene/parameter.h"
#include "scene/translation.h"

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
        if (!label.empty()) return tr(label);
    }
    return std::string(path.substr(path.rfind('.') + 1));
}

}  // namespace arcwright
