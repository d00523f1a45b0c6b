#include "shell/application.h"
#include "viewport/rendering/graphics.h"

#include <gtest/gtest.h>

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // RealGodot needs a third party's build of the engine, so only `./run check-godot` asks for it.
    // Child is what another test starts.
    GTEST_FLAG_SET(filter, "-RealGodot.*:Child.*");
    testing::InitGoogleTest(&argc, argv);
    arcwright::ui::prepareGraphics();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication application(argc, argv);
    arcwright::ui::setUpApplication(application);

    const QTemporaryDir settings;  // the user's own stay untouched
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    if (!qEnvironmentVariableIsSet("ARCWRIGHT_VICTIM"))
        qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    return RUN_ALL_TESTS();
}
