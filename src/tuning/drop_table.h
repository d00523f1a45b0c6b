// A rifle's zero, and how far its bullet is from the line of sight at each distance.
#pragma once

#include "tuning/aim.h"

namespace arcwright {

enum class DropUnit { metres, mils, moa };

// The line of sight is level, and runs along the body's heading.
struct Sight {
    double height = 0.05;      // m above the muzzle
    double targetSpeed = 0.0;  // m/s across that line
};

// Lengths are in metres.
struct DropRow {
    double distance = 0.0;
    double drop = 0.0;   // below the line of sight
    double drift = 0.0;  // to its right
    double lead = 0.0;   // how far the target moves meanwhile
    double time = 0.0;
    double speed = 0.0;
    double energy = 0.0;  // J
};

// The launch, at the body's own speed and heading, that comes down through the line of sight at
// that distance when the air is still.
AimResult zeroAt(World world, const Body& body, const Sight& sight, double distance);

// In free flight. A distance that it doesn't reach has no row.
std::vector<DropRow> dropTable(const World& world, const Body& body, const Sight& sight,
                               std::span<const double> distances);

// Ten round ones, out to about where it has lost half of its speed or is falling steeply.
std::vector<double> usualDistances(const World& world, const Body& body);

// A length across the line of sight, as it is seen from that distance. A mil is a milliradian.
double inUnit(double length, double distance, DropUnit unit);

// distance,drop,drift,lead,time,speed,energy
std::string dropTableCsv(std::span<const DropRow> rows, DropUnit unit);

}  // namespace arcwright
