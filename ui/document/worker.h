// The one way to do work off the window's thread.
#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>

namespace arcwright::ui {

// Work asks this now and then, and stops soon after a false.
using KeepGoing = std::function<bool()>;

// A thread that takes jobs in turn, and hands their results back to the thread that owns it. As it
// goes it stops its jobs and waits for them, so it comes last among its owner's members.
class Worker {
public:
    Worker() { m_pool.setMaxThreadCount(1); }
    ~Worker() { cancel(); }

    // `work` takes a KeepGoing. `use` is given what it returns, unless it was stopped.
    template <typename Work, typename Use>
    void start(Work work, Use use) {
        ++m_pending;
        m_pool.start([this, work = std::move(work), use = std::move(use), isStopped = m_isStopped,
                      isCancelled = m_isCancelled] {
            auto result = work(KeepGoing([isStopped] { return !*isStopped; }));
            if (*isStopped) return;
            QMetaObject::invokeMethod(
                &m_home, [this, use, isStopped, isCancelled, result = std::move(result)] {
                    if (!*isStopped) --m_pending;
                    if (!*isCancelled) use(result);
                });
        });
    }

    // Stops the jobs that are waiting or under way. The result of one that has just finished is
    // still used, or a drag that outpaces the event loop would show nothing until it stopped.
    void supersede();

    // The same, and no result is used.
    void cancel();

    // From a start until its result is used.
    bool isBusy() const { return m_pending > 0; }

    // Blocks, and says whether every job has finished.
    bool waitFor(std::chrono::milliseconds time = std::chrono::milliseconds(-1));

private:
    using Flag = std::shared_ptr<std::atomic<bool>>;

    Flag m_isStopped = std::make_shared<std::atomic<bool>>(false);
    Flag m_isCancelled = std::make_shared<std::atomic<bool>>(false);
    int m_pending = 0;
    QObject m_home;
    QThreadPool m_pool;
};

}  // namespace arcwright::ui
