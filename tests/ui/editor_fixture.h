#pragma once

#include "scene/units.h"
#include "support/expect.h"
#include "support/scenes.h"
#include "ui/driver.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QToolButton>

inline void PrintTo(const QString& text, std::ostream* stream) { *stream << text.toStdString(); }

namespace arcwright::test {

// The editor on its welcome scene: the world, a grenade (selected), a beach ball, the ground and a
// wall.
class Editor : public testing::Test, public Driver {
protected:
    ~Editor() override {
        QSettings().clear();
        setUnitSystem(UnitSystem::metric);
        QDir(ui::PresetShelf::folder()).removeRecursively();
    }

    const Body& body(std::size_t index = 0) { return scene().bodies.at(index); }
    const Track& track(std::size_t index = 0) {
        return workspace().predictor.prediction().run.tracks.at(index);
    }
    double time() { return workspace().playhead.time(); }
    QString fileNamed(const QString& name) const { return m_folder.filePath(name); }

    // Also those in its menus that belong to no widget.
    QList<QAction*> allActions() {
        QList<QAction*> all = window().findChildren<QAction*>();
        for (const QMenu* menu : window().findChildren<QMenu*>()) {
            for (QAction* action : menu->actions()) {
                if (!all.contains(action)) all << action;
            }
        }
        return all;
    }

    // Whether the viewport shows this colour within two pixels of the point.
    bool shows(const glm::dvec3& point, const QColor& color, int tolerance = 30) const {
        const QImage pixels =
            viewportPixels().copy(QRect(pixelOf(point) - QPoint(2, 2), QSize(5, 5)));
        for (int index = 0; index < 25; ++index) {
            const QColor found = pixels.pixelColor(index % 5, index / 5);
            const int difference = std::max({std::abs(found.red() - color.red()),
                                             std::abs(found.green() - color.green()),
                                             std::abs(found.blue() - color.blue())});
            if (difference <= tolerance) return true;
        }
        return false;
    }

    ui::Handle handleOf(ui::Grip grip, ui::Tool tool = ui::Tool::move, int component = 0) {
        for (const ui::Handle& handle : ui::handlesOf(workspace(), viewport().camera(), tool)) {
            if (handle.grip == grip && handle.component == component) return handle;
        }
        throw std::runtime_error("there is no such handle");
    }

    void push(const QString& button) {
        auto& found = find<QAbstractButton>(button);
        click(found, {8, found.height() / 2});
    }

    void choose(const QString& list, const QString& item) {
        auto& box = find<QComboBox>(list);
        box.showPopup();
        QAbstractItemView& view = *box.view();
        view.setCurrentIndex(view.model()->index(box.findText(item), 0));
        QTest::keyClick(&view, Qt::Key_Return);
        settle();
    }

    void addSection(const QString& name) {
        QMenu& menu = *find<QToolButton>("addSection").menu();
        menu.popup({300, 300});
        for (QAction* action : menu.actions()) {
            if (action->text() == name)
                QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
        }
        activate(window());
        settle();
    }

    void drop(const QStringList& paths) {
        QMimeData data;
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
        data.setUrls(urls);
        const QPoint at = viewport().geometry().center();
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent event(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window().windowHandle(), &enter);
        QApplication::sendEvent(window().windowHandle(), &event);
        QApplication::processEvents();
        settle();
    }

    static void chooseFile(const QString& path) {
        onNextDialog([path](QWidget& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
    }

    // Keeps the message in `lastMessage`.
    void answer(QMessageBox::StandardButton button) {
        onNextDialog([this, button](QWidget& dialog) {
            auto& box = dynamic_cast<QMessageBox&>(dialog);
            lastMessage = box.text().toStdString();
            box.button(button)->click();
        });
    }

    std::string lastMessage;

private:
    QTemporaryDir m_folder;
};

}  // namespace arcwright::test
