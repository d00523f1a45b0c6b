#pragma once

#include "flight/homing.h"
#include "formats/files.h"
#include "support/exports.h"
#include "ui/editor_fixture.h"

#include <QPlainTextEdit>
#include <QProgressDialog>

namespace arcwright::test {

class Exchange : public Editor {
protected:
    static constexpr glm::dvec3 point{22, 4, 6};

    Folder project;

    static void clickIn(QWidget& dialog, const char* button) {
        auto* found = dialog.findChild<QAbstractButton*>(button);
        QTest::mouseClick(found, Qt::LeftButton, {}, {8, found->height() / 2});
    }

    static std::string textIn(QWidget& dialog, const char* name) {
        const auto* label = dialog.findChild<QLabel*>(name);
        return (label ? label->text() : dialog.findChild<QPlainTextEdit*>(name)->toPlainText())
            .toStdString();
    }

    // Fills the dialog in, calls `then`, and presses Export.
    void exportTo(const QString& target, const QString& folder,
                  const std::function<void(QWidget&)>& then = {}) {
        onNextDialog([&](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QComboBox*>("exportTarget"), target);
            auto* field = dialog.findChild<QLineEdit*>("exportFolder");
            field->selectAll();
            QTest::keyClicks(field, folder);
            QTest::qWait(300);  // for the preview
            if (then) then(dialog);
            clickIn(dialog, "exportNow");
            if (dialog.isVisible()) dialog.close();
        });
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    }

    // On a busy machine a progress dialog may come first.
    static void onImportDialog(const std::function<void(QWidget&)>& answer) {
        onNextDialog([answer](QWidget& dialog) {
            qobject_cast<QProgressDialog*>(&dialog) ? onImportDialog(answer) : answer(dialog);
        });
    }

    void import(const QString& file, const char* button,
                const std::function<void(QWidget&)>& look = {}) {
        onNextDialog([&](QWidget& chooser) {
            onImportDialog([&](QWidget& dialog) {
                if (look) look(dialog);
                clickIn(dialog, button);
            });
            auto* name = chooser.findChild<QLineEdit*>("fileNameEdit");
            name->setText(file);
            QTest::keyClick(name, Qt::Key_Return);
        });
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_I);
    }

    void savePreset(const QString& name) {
        onNextDialog([&](QWidget& dialog) {
            auto* field = dialog.findChild<QLineEdit*>();
            QTest::keyClicks(field, name);
            QTest::keyClick(field, Qt::Key_Return);
        });
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    }

    // The sample bullet if it is at hand, or else one like it. It is exported into its project.
    void importAimSaveAndExport() {
        QString file = writeGodotBullet(project);
        if (!samplePath("").isEmpty()) {
            project.write("project.godot", readFile(samplePath("godot4/project.godot"), 1));
            file =
                project.write("bullet.tscn", readFile(samplePath("godot4/simple_bullet.tscn"), 1));
        }
        import(file, "importNew");
        press(Qt::CTRL | Qt::Key_1);
        push("placeTarget");
        for (int axis = 0; axis < 3; ++axis)
            type(QString("target.position.") + "xyz"[axis], QString::number(point[axis]));
        choose("aimBy", "Angle");
        push("aim");
        savePreset("long shot");
        exportTo("Godot", project.path("arcwright"));
    }

    static double nearestPass(const std::vector<glm::dvec3>& path) {
        double nearest = std::numeric_limits<double>::infinity();
        for (std::size_t step = 1; step < path.size(); ++step) {
            nearest =
                std::min(nearest, passOf(path[step - 1] - point, path[step] - point, 0.0).distance);
        }
        return nearest;
    }
};

}  // namespace arcwright::test
