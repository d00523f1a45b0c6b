// Work that is instant in an ordinary scene, but can take long in an extreme one.
#pragma once

#include "document/worker.h"

#include <future>
#include <optional>

class QWidget;

namespace arcwright::ui {

// With a dialog to cancel by, if it takes a while. Says whether the work got done.
bool waitPatiently(Worker& worker, const QString& text, QWidget* parent);

// `work` takes a KeepGoing, and what it throws is thrown here. Nothing if the user gave up.
template <typename Work>
std::optional<std::invoke_result_t<Work, KeepGoing>> doLongWork(const QString& text,
                                                                QWidget* parent, Work work) {
    std::packaged_task<std::invoke_result_t<Work, KeepGoing>(KeepGoing)> task(std::move(work));
    auto result = task.get_future();
    Worker worker;
    worker.start(
        [&task](const KeepGoing& keepGoing) {
            task(keepGoing);
            return true;
        },
        [](bool /*isDone*/) {});
    if (!waitPatiently(worker, text, parent)) return std::nullopt;
    return result.get();
}

}  // namespace arcwright::ui
