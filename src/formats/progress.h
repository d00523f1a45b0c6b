// Progress and cancelling, for files that take a while.
#pragma once

#include <exception>
#include <functional>

namespace arcwright {

// Called every so often with the share that is done. False ends the work, which throws Cancelled.
using Proceed = std::function<bool(double fraction)>;

struct Cancelled : std::exception {};

inline void report(const Proceed& proceed, double fraction) {
    if (proceed && !proceed(fraction)) throw Cancelled();
}

}  // namespace arcwright
