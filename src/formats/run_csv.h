// A run's samples and events as CSV. Nine significant digits identify a float32.
#pragma once

#include "track/track.h"

namespace arcwright {

inline constexpr std::string_view sampleCsvHeader =
    "object,step,time,x,y,z,vx,vy,vz,qx,qy,qz,qw,speed\n";
inline constexpr std::string_view eventCsvHeader = "object,step,time,event,other,x,y,z\n";

std::string sampleCsvRow(std::string_view object, std::int64_t step, const Sample& sample);
std::string eventCsvRow(std::string_view object, const Event& event);

}  // namespace arcwright
