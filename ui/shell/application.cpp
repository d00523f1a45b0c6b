#include "shell/application.h"

#include "scene/units.h"
#include "widgets/theme.h"

#include <QApplication>

#include <QSettings>
#include <clocale>

namespace arcwright::ui {

void setUpApplication(QApplication& application) {
    std::setlocale(LC_NUMERIC, "C");  // Qt has set the user's, which the JSON library would follow
    QApplication::setOrganizationName("Arcwright");
    QApplication::setApplicationName("Arcwright");
    QApplication::setApplicationDisplayName("Arcwright");
    QApplication::setDesktopFileName("arcwright");
    setUnitSystem(static_cast<UnitSystem>(std::clamp(QSettings().value("units").toInt(), 0, 3)));
    theme::apply(application);
}

}  // namespace arcwright::ui
