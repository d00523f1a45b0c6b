// What can be plotted against time.
#pragma once

#include "track/track_detail.h"

#include <QString>

#include <vector>

namespace arcwright::ui {

// Values in order of time. NaN is unknown.
struct Series {
    std::size_t size = 0;  // at least 1
    ValueAt time;
    ValueAt value;
    std::function<double(double time)> at;
    bool holds = false;  // each value until the next, where otherwise it moves in a line
};

struct Quantity {
    QString id;  // also that of its peaks in a TrackDetail
    QString label;
    QString unit;
    // Nothing if the track doesn't have it. The series refers to the track.
    std::function<std::optional<Series>(const PlacedTrack&)> of;
};

std::vector<Quantity> quantities();

// A column of a recording.
Quantity columnQuantity(const std::string& title);

}  // namespace arcwright::ui
