// A long recording fills hundreds of megabytes once, and a fault for each 4 KiB page of that takes
// as long as parsing it.
#pragma once

#include <cstddef>
#include <vector>

namespace arcwright {

// Only a hint, and only Linux takes it.
void preferHugePages(void* memory, std::size_t bytes);

template <typename Item>
void reserveInHugePages(std::vector<Item>& items, std::size_t count) {
    std::vector<Item> larger;
    larger.reserve(count);
    preferHugePages(larger.data(), count * sizeof(Item));  // before anything is written
    larger.insert(larger.end(), items.begin(), items.end());
    items.swap(larger);
}

}  // namespace arcwright
