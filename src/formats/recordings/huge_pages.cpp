#include "formats/recordings/huge_pages.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace arcwright {

void preferHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t hugePage = 2 << 20;
    if (std::align(hugePage, hugePage, memory, bytes))
        madvise(memory, bytes - bytes % hugePage, MADV_HUGEPAGE);
#endif
}

}  // namespace arcwright
