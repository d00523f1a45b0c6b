#pragma once

#include "formats/recordings/huge_pages.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace arcwright {

// A list that is filled once and emptied once. Unlike a vector it never copies itself to grow, and
// unlike a deque its blocks are large enough for their memory to go back to the system as it
// empties.
template <typename Item>
class Spool {
public:
    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    const Item& front() const { return m_blocks.front().front(); }
    const Item& back() const { return m_blocks.back().back(); }
    Item& back() { return m_blocks.back().back(); }

    void push(const Item& item) {
        constexpr std::size_t largestBlock = (std::size_t{40} << 20) / sizeof(Item);
        if (m_blocks.empty() || m_blocks.back().size() == m_blocks.back().capacity()) {
            reserveInHugePages(m_blocks.emplace_back(), std::min(m_size + 2, largestBlock));
        }
        m_blocks.back().push_back(item);
        ++m_size;
    }

    template <typename Visit>
    void forEach(Visit visit) {
        for (std::vector<Item>& block : m_blocks) std::ranges::for_each(block, std::ref(visit));
    }

    template <typename Visit>
    void drain(Visit visit) {
        for (std::vector<Item>& block : m_blocks) {
            for (const Item& item : std::vector<Item>(std::move(block))) visit(item);
        }
        *this = {};
    }

private:
    std::vector<std::vector<Item>> m_blocks;
    std::size_t m_size = 0;
};

}  // namespace arcwright
