// The Embree device that meshes and the broad phase share.
#pragma once

#include <embree3/rtcore.h>

#include <new>
#include <stdexcept>
#include <string>

namespace arcwright {

inline RTCDevice embreeDevice() {
    // One kind of hierarchy on every processor, so that they all pick the same triangles.
    static RTCDevice shared = rtcNewDevice("max_isa=sse2");
    if (!shared) throw std::runtime_error("Embree could not start on this processor");
    return shared;
}

// Throws if a call to Embree on this thread has failed since the last check.
inline void checkEmbree() {
    const RTCError error = rtcGetDeviceError(embreeDevice());
    if (error == RTC_ERROR_OUT_OF_MEMORY) throw std::bad_alloc();
    if (error != RTC_ERROR_NONE)
        throw std::runtime_error("Embree failed with error " + std::to_string(error));
}

}  // namespace arcwright
