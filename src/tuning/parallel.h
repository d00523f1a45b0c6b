#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace arcwright {

// `wanted` threads, or with 0 one for each core.
inline unsigned threadCount(unsigned wanted) {
    return wanted > 0 ? wanted : std::max(1U, std::thread::hardware_concurrency());
}

// Calls `work(task, thread)` once for each task, in any order.
template <typename Work>
void inParallel(std::size_t tasks, unsigned threads, const Work& work) {
    std::atomic<std::size_t> next = 0;
    const auto serve = [&](unsigned thread) {
        for (std::size_t task = next++; task < tasks; task = next++) work(task, thread);
    };
    std::vector<std::future<void>> helpers;  // macOS has no std::jthread
    helpers.reserve(threads);
    for (unsigned thread = 1; thread < threads && thread < tasks; ++thread)
        helpers.push_back(std::async(std::launch::async, serve, thread));
    serve(0);
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace arcwright
