#pragma once

#include <ctime>

namespace arcwright::test {

// Of all the process's threads.
template <typename Work>
double cpuMilliseconds(const Work& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

}  // namespace arcwright::test
