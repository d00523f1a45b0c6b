// What the results panel says about one body, aircraft, missile or recorded track.
#pragma once

#include "document/prediction/actor_list.h"
#include "tuning/shot_outcome.h"
#include "tuning/uncertainty.h"

#include <map>

namespace arcwright::ui {

struct Reading {
    QString id;
    QString label;
    QString unit;
    int decimals = 0;
    std::optional<double> value;
    QString help;
};

struct Report {
    QString story;  // follows the object's name
    std::vector<Reading> figures;
};

inline constexpr std::size_t mostFigures = 8;

// The track is that of one of the scene's movers. `late` has figures from beyond its end.
Report reportOf(const Scene& scene, const CollisionWorld& level, const Track& track,
                const std::map<Figure, Measurement>& late = {});
// The same results, as the ghost had them.
Report withValuesOf(const Ghost& ghost, Report report);
// Its state at that time, and any event of its own or of its recording's that has just happened.
Report reportOf(const Actor& recorded, double time);
// "Comes to rest within 0.4 m of here"
QString certaintyText(const Uncertainty& uncertainty, const Track& track);

// A shot's figures with no values, for a scene in which nothing moves.
Report emptyReport();

}  // namespace arcwright::ui
