// A thread that takes jobs in turn, and hands their results back to the thread that owns it.
#pragma once

#include <QThreadPool>
#include <utility>

namespace arcwright::ui {

// As it goes it waits for the job under way, so it comes last among its owner's members.
class Worker {
public:
    Worker() { m_pool.setMaxThreadCount(1); }
    ~Worker() { dropWaiting(); }

    // `use` is given what `work` returns, unless the worker has gone by then.
    template <typename Work, typename Use>
    void start(Work work, Use use) {
        m_pool.start([this, work = std::move(work), use = std::move(use)] {
            QMetaObject::invokeMethod(&m_home, [use, result = work()] { use(result); });
        });
    }

    void dropWaiting() { m_pool.clear(); }

private:
    QObject m_home;
    QThreadPool m_pool;
};

}  // namespace arcwright::ui
