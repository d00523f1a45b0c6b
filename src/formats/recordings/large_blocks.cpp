#include "formats/recordings/large_blocks.h"

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

#include <memory>

namespace arcwright {

void preferLargePages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t page = 2 << 20;
    if (std::align(page, page, block, bytes)) madvise(block, bytes - bytes % page, MADV_HUGEPAGE);
#endif
}

}  // namespace arcwright
