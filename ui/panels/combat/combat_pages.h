// The Tune panel's pages for aircraft and missiles.
#pragma once

#include "panels/tune/tune_form.h"

namespace arcwright::ui {

// The selected one, or else the first. Null if the scene has none.
template <typename Mover>
const Mover* moverToTune(const std::vector<Mover>& movers, const Document& document) {
    const auto found = std::ranges::max_element(
        movers, {}, [&](const Mover& each) { return document.isSelected(each); });
    return found == movers.end() ? nullptr : &*found;
}

TuneForm* makeTestCardPage(Workspace& workspace);
TuneForm* makeDuelPage(Workspace& workspace);
TuneForm* makeEnvelopePage(Workspace& workspace);

}  // namespace arcwright::ui
