// The launches in a lane, and what a drag of one changes.
#pragma once

#include "document/prediction/predictor.h"

class QPainter;

namespace arcwright::ui {

struct LaunchMark {
    std::string object;
    double time = 0.0;
    std::size_t placeInBurst = 0;
    bool isOnTrigger = false;  // then it can't be dragged
};

// There are none for what simply starts at time 0.
std::vector<LaunchMark> launchMarksOf(const Prediction& prediction, std::size_t index);

void paintLaunchMark(QPainter& painter, const QPointF& at, const QColor& color);
QString describe(const LaunchMark& mark);

// A burst's first mark carries the launch delay, and a later one the interval.
Document::Edit moveLaunch(const LaunchMark& mark, double seconds);

}  // namespace arcwright::ui
