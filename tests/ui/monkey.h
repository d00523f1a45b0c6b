// Uses the window at random, and most of all the controls that it has used least.
#pragma once

#include "support/fake_game.h"
#include "support/scenes.h"
#include "ui/controls.h"
#include "ui/driver.h"

#include <QDir>

class QAbstractItemView;
class QFileDialog;
class QLineEdit;

namespace arcwright::test {

class Monkey {
public:
    // It opens and saves files only in that playground.
    Monkey(Driver& driver, const QString& playground, unsigned seed);
    ~Monkey();

    // One action, and as many more as it takes to leave the dialogs that follow.
    void act();
    // The same, in a panel that it has never used, if there is one.
    void actInANewPanel();
    // Lets the window work until it is done or the time is up, and answers its dialogs.
    void wait(int milliseconds);
    // Some way in any direction, and now and then it cancels.
    void dragIn(QWidget& widget, const QPoint& from);

    int actionCount() const { return m_actionCount; }
    // The window's named actions, its panels and the errands that it has never used.
    QStringList unreached() const;
    QStringList unreachedPanels() const;

    // By the id of each control that it has been offered.
    QMap<QString, int> uses;

private:
    int below(qsizetype count) {
        return static_cast<int>(m_random.between(0, static_cast<double>(count)));
    }
    auto anyOf(const auto& list) { return *std::next(list.begin(), below(std::ssize(list))); }
    QPoint somewhereIn(const QWidget& widget);

    void attend(const std::function<void()>& work);
    void bringForward(QDockWidget& panel);
    void actInWindow();
    void actIn(QWidget& dialog);
    void useLeastUsed(QWidget& window);
    void useAny(const std::function<bool(const QObject&)>& suits);
    void use(const Control& control);
    void operate(QObject& control);
    void pressKeysIn(QWidget& widget);
    void typeIn(QLineEdit& field);
    void browse(QAbstractItemView& view);
    void poke(QWidget& widget, const QPoint& at);
    void grabAHandle();
    void chooseAFile(QFileDialog& dialog);
    void playTheGame();
    void runAnErrand();

    Driver& m_driver;
    ui::MainWindow& m_window;
    QDir m_playground;
    QString m_oldFolder = QDir::currentPath();
    Random m_random;
    std::unique_ptr<FakeGame> m_game;
    int m_actionCount = 0;
    int m_firstUses = 0;
    QString m_wantedFile;  // by the errand that is under way
    QObject m_connections;
};

}  // namespace arcwright::test
