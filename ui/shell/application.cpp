#include "shell/application.h"

#include "widgets/theme.h"

#include <QApplication>

#include <clocale>

namespace arcwright::ui {

void setUpApplication(QApplication& application) {
    std::setlocale(LC_NUMERIC, "C");  // Qt has set the user's, which the JSON library would follow
    QApplication::setOrganizationName("Arcwright");
    QApplication::setApplicationName("Arcwright");
    QApplication::setApplicationDisplayName("Arcwright");
    QApplication::setDesktopFileName("arcwright");
    theme::apply(application);
}

}  // namespace arcwright::ui
