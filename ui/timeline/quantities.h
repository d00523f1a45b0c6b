// What can be plotted against time.
#pragma once

#include "track/track.h"

#include <QString>

#include <span>

namespace arcwright::ui {

struct Quantity {
    QString id;
    QString label;
    QString unit;
    double (*of)(const Sample& sample, const Track& track);
};

std::span<const Quantity> quantities();

}  // namespace arcwright::ui
