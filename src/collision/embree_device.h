// The Embree device that meshes and the broad phase share, and the one call that Embree 4 changed.
#pragma once

#include "scene/translation.h"

#if ARCWRIGHT_EMBREE == 3
#include <embree3/rtcore.h>
#else
#include <embree4/rtcore.h>
#endif

#include <new>
#include <stdexcept>
#include <string>

namespace arcwright {

inline RTCDevice embreeDevice() {
    // One kind of hierarchy on every processor, so that they all pick the same triangles.
    static RTCDevice shared = rtcNewDevice("max_isa=sse2");
    if (!shared) throw std::runtime_error(tr("Embree could not start on this processor"));
    return shared;
}

// Throws if a call to Embree on this thread has failed since the last check.
inline void checkEmbree() {
    const RTCError error = rtcGetDeviceError(embreeDevice());
    if (error == RTC_ERROR_OUT_OF_MEMORY) throw std::bad_alloc();
    if (error != RTC_ERROR_NONE)
        throw std::runtime_error(tr("Embree failed with error %1", static_cast<int>(error)));
}

// A geometry's callback gets this same context, so a struct that begins with it can add to it.
#if ARCWRIGHT_EMBREE == 3
using RayContext = RTCIntersectContext;

inline void traceRay(RTCScene scene, RTCRayHit& ray, RayContext& context) {
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &ray);
}
#else
using RayContext = RTCRayQueryContext;

inline void traceRay(RTCScene scene, RTCRayHit& ray, RayContext& context) {
    rtcInitRayQueryContext(&context);
    RTCIntersectArguments arguments;
    rtcInitIntersectArguments(&arguments);
    arguments.context = &context;
    rtcIntersect1(scene, &ray, &arguments);
}
#endif

}  // namespace arcwright
