#include "panels/outliner/outliner_branch.h"

#include "document/palette.h"
#include "scene/objects.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <unordered_map>

namespace arcwright::ui {
namespace {

// So that "Wall 9" comes before "Wall 10".
std::pair<QString, qulonglong> sortKeyOf(const QString& label) {
    const auto isDigit = [](QChar letter) { return letter.isDigit(); };
    const auto first = std::ranges::find_if(label, isDigit);
    return {QStringView(label.begin(), first).toString().toCaseFolded(),
            QStringView(first, std::find_if_not(first, label.end(), isDigit)).toULongLong()};
}

void sortChildren(Branch& branch) {
    std::vector<std::pair<QString, qulonglong>> keys;
    keys.reserve(branch.nodes.size());
    for (const Branch::Node& node : branch.nodes) keys.push_back(sortKeyOf(node.row.label));
    for (Branch::Node& node : branch.nodes) {
        std::ranges::stable_sort(node.children,
                                 [&](std::size_t a, std::size_t b) { return keys[a] < keys[b]; });
        for (int place = 0; const std::size_t child : node.children)
            branch.nodes[child].place = place++;
    }
}

}  // namespace

std::size_t Branch::add(std::size_t parent, OutlinerRow row) {
    nodes.push_back({std::move(row), parent, static_cast<int>(nodes[parent].children.size())});
    return nodes[parent].children.emplace_back(nodes.size() - 1);
}

QString iconName(const Obstacle& obstacle) {
    static const QStringList names{"plane",    "box",  "sphere",  "level",   "capsule",
                                   "cylinder", "hull", "polygon", "polyline"};
    return names.at(static_cast<int>(obstacle.shape));
}

Branch branchOf(const GameLevel& level, const QString& filter) {
    Branch branch;
    std::unordered_map<std::string_view, std::size_t> byPath;
    for (const LevelPart& part : partsOf(level)) {
        const std::string_view path = part.name;
        if (!filter.isEmpty() && !oneLine(path).contains(filter, Qt::CaseInsensitive)) continue;
        std::size_t node = 0;
        for (std::size_t start = 0, end = 0; end != path.size(); start = end + 1) {
            end = std::min(path.find('/', start), path.size());
            const auto [known, isNew] = byPath.try_emplace(path.substr(0, end));
            if (isNew)
                known->second = branch.add(
                    node, {trackName(level.name, known->first),
                           oneLine(path.substr(start, end - start)), "group", theme::quiet});
            node = known->second;
        }
        OutlinerRow& row = branch.nodes[node].row;
        row.icon = part.role == PartRole::solid     ? iconName(part)
                   : part.role == PartRole::trigger ? "trigger"
                                                    : "warning";
        row.color = colorOf(part);
    }
    sortChildren(branch);
    return branch;
}

}  // namespace arcwright::ui
