#pragma once

#include <cstddef>
#include <vector>

namespace arcwright {

// Where the system has large pages, asks for them. Otherwise a third of the time that a long
// recording takes goes on touching small ones for the first time.
void preferLargePages(void* block, std::size_t bytes);

template <typename Item>
void reserveToFill(std::vector<Item>& items, std::size_t count) {
    items.reserve(count);
    preferLargePages(items.data(), count * sizeof(Item));
}

}  // namespace arcwright
