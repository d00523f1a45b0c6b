// What folds out beneath one of the outliner's objects: a recording's tracks, or a level's parts.
#pragma once

#include "scene/level.h"

#include <QColor>
#include <QString>

namespace arcwright::ui {

struct OutlinerRow {
    std::string name;  // in a selection
    QString label;
    QString icon;
    QColor color;
    bool hidden = false;

    bool operator==(const OutlinerRow&) const = default;
};

// A tree in a list. The first node stands for the object itself.
struct Branch {
    struct Node {
        OutlinerRow row;
        std::size_t parent = 0;
        int place = 0;  // among its parent's children
        std::vector<std::size_t> children{};

        bool operator==(const Node&) const = default;
    };

    std::size_t add(std::size_t parent, OutlinerRow row);
    bool operator==(const Branch&) const = default;

    std::vector<Node> nodes = std::vector<Node>(1);
};

QString iconName(const Obstacle& obstacle);

// The parts whose paths hold the filter, in their groups.
Branch branchOf(const GameLevel& level, const QString& filter);

}  // namespace arcwright::ui
