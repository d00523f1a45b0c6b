// Small dialogs. Their text is plain, whatever it holds.
#pragma once

#include <QString>

class QWidget;

namespace arcwright::ui {

void showError(QWidget* window, const QString& summary, const QString& cause);

// Cancel is the default. `deed` is the other button's text.
bool confirm(QWidget* window, const QString& question, const QString& deed);

// Empty if the user thinks better of it.
QString askWhereToSave(QWidget* window, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& ending);

}  // namespace arcwright::ui
