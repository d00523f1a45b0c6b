#include "shell/language_menu.h"

#include "shell/language.h"
#include "shell/main_window.h"
#include "widgets/actions.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

namespace arcwright::ui {
namespace {

// Closes each window, with its question about unsaved work, and opens their scenes in a new
// process.
void restart() {
    QStringList scenes;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        auto* window = qobject_cast<MainWindow*>(widget);
        if (!window || !window->isVisible()) continue;
        const Document& document = window->workspace().document;
        QString path = document.path();
        const QObject whileClosing;
        QObject::connect(&window->files(), &SceneFiles::saved, &whileClosing,
                         [&] { path = document.path(); });
        if (!window->close()) return;
        if (!path.isEmpty()) scenes << path;
    }
    QProcess::startDetached(QApplication::applicationFilePath(), scenes);
}

// It asks in the language that was chosen, which may be the only one that the user reads.
bool wantsRestart(MainWindow& window, Language language) {
    const bool isChinese = language == Language::simplifiedChinese;
    QMessageBox box(QMessageBox::NoIcon, {},
                    isChinese ? "重新启动 Arcwright 后将显示简体中文。译文由语言模型撰写。"
                              : "Arcwright will be in English when it next starts.",
                    QMessageBox::Yes | QMessageBox::Cancel, &window);
    box.button(QMessageBox::Yes)->setText(isChinese ? "立即重启" : "Restart Now");
    box.button(QMessageBox::Cancel)->setText(isChinese ? "稍后" : "Later");
    return box.exec() == QMessageBox::Yes;
}

}  // namespace

void addLanguageMenu(QMenu& parent, MainWindow& window) {
    QMenu* menu = parent.addMenu(MainWindow::tr("Languag&e"));
    auto* choices = new QActionGroup(menu);
    const Language shown = preferredLanguage();
    const auto add = [&](std::optional<Language> choice, const QString& id, const QString& text) {
        QAction* action = choices->addAction(addItem(menu, id, text, {}, [&window, choice, shown] {
            chooseLanguage(choice);
            const Language next = choice.value_or(systemLanguage());
            if (next != shown && wantsRestart(window, next)) restart();
        }));
        action->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [action, choice] { action->setChecked(choice == chosenLanguage()); });
    };
    add(std::nullopt, "language-system", MainWindow::tr("Same as the &System"));
    add(Language::english, "language-english", "English");
    add(Language::simplifiedChinese, "language-chinese", "简体中文");
}

}  // namespace arcwright::ui
