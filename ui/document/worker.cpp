#include "document/worker.h"

#include <utility>

namespace arcwright::ui {

void Worker::supersede() {
    m_pool.clear();
    *std::exchange(m_isStopped, std::make_shared<std::atomic<bool>>(false)) = true;
    m_pending = 0;
}

void Worker::cancel() {
    supersede();
    *std::exchange(m_isCancelled, std::make_shared<std::atomic<bool>>(false)) = true;
}

bool Worker::waitFor(std::chrono::milliseconds time) {
    return m_pool.waitForDone(static_cast<int>(time.count()));
}

}  // namespace arcwright::ui
