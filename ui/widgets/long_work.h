// Work that is instant in an ordinary scene, but can take long in an extreme one.
#pragma once

#include <QThreadPool>

#include <future>
#include <optional>

class QWidget;

namespace arcwright::ui {

// Qt 3D draws with the global pool, which work that was cancelled would hold up.
QThreadPool& longWorkThreads();

// Says whether it got done, or else the user gave up.
bool waitUntil(const std::function<bool(std::chrono::milliseconds)>& isDoneWithin,
               const QString& text, QWidget* parent);

// Runs on another thread, with a dialog to cancel it by if it takes a while. Work that is cancelled
// runs on unseen, so it must own all that it uses.
template <typename Work>
std::optional<std::invoke_result_t<Work>> doLongWork(const QString& text, QWidget* parent,
                                                     Work work) {
    const auto task =
        std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(std::move(work));
    auto result = task->get_future();
    longWorkThreads().start([task] { (*task)(); });
    const auto isDoneWithin = [&](std::chrono::milliseconds time) {
        return result.wait_for(time) == std::future_status::ready;
    };
    if (!waitUntil(isDoneWithin, text, parent)) return std::nullopt;
    return result.get();
}

}  // namespace arcwright::ui
