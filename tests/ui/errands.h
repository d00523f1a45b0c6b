// Edits that take several steps in order, which random actions would hardly ever find.
#pragma once

#include "ui/monkey.h"

namespace arcwright::test {

struct ErrandTools {
    Driver& driver;
    Monkey& monkey;
    Random& random;
    const QDir& playground;
    QString& wantedFile;  // the monkey gives it to the next file dialog
};

// By the name of the edit. An errand only sets out: the monkey answers its dialogs as it likes, and
// the scene may not suit it.
const QMap<QString, void (*)(const ErrandTools&)>& errands();

}  // namespace arcwright::test
