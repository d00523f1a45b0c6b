// What can be plotted against time.
#pragma once

#include "track/track.h"

#include <QString>

#include <functional>
#include <span>

namespace arcwright::ui {

struct Quantity {
    QString id;
    QString label;
    QString unit;
    std::function<double(const Sample&, const Track&)> of;
};

std::span<const Quantity> quantities();

}  // namespace arcwright::ui
