#include "shell/command_palette.h"

#include "document/document.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

struct Command {
    QString name;
    QString menu;
    QString shortcut;
    std::function<void()> run;
};

void addCommands(const QList<QAction*>& actions, const QString& menu, QSet<QAction*>& listed,
                 std::vector<Command>& commands) {
    for (QAction* action : actions) {
        const QString name = withoutMnemonic(action->text());
        if (action->menu()) {
            addCommands(action->menu()->actions(), name, listed, commands);
        } else if (action->isEnabled() && !action->isSeparator() && !listed.contains(action)) {
            listed.insert(action);
            commands.push_back({name, menu, action->shortcut().toString(QKeySequence::NativeText),
                                [action] { action->trigger(); }});
        }
    }
}

// Lower is better: the name starts with what was typed, or a word of it does, or it only has each
// typed word somewhere.
std::optional<int> rankOf(const Command& command, const QString& typed) {
    if (command.name.startsWith(typed, Qt::CaseInsensitive)) return 0;
    if (command.name.contains(' ' + typed, Qt::CaseInsensitive)) return 1;
    const QString all = command.menu + ' ' + command.name;
    const auto isThere = [&](const QString& word) {
        return all.contains(word, Qt::CaseInsensitive);
    };
    return std::ranges::all_of(typed.split(' '), isThere) ? std::optional(2) : std::nullopt;
}

class CommandPalette final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(CommandPalette)

public:
    CommandPalette(const std::vector<Command>& commands, QWidget& window)
        : QDialog(&window), m_commands(commands) {
        setWindowTitle(tr("Find a Command"));
        auto* field = new QLineEdit;
        field->setObjectName("commandSearch");
        field->setPlaceholderText(tr("Type a command, or an object's name"));
        m_list->setColumnCount(3);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(field);
        layout->addWidget(m_list);
        resize(560, 380);
        connect(field, &QLineEdit::textChanged, this, &CommandPalette::list);
        connect(field, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        list({});
    }

    const Command* chosen() const {
        const QTreeWidgetItem* item = m_list->currentItem();
        return item ? m_shown.at(static_cast<std::size_t>(
                          m_list->indexOfTopLevelItem(m_list->currentItem())))
                    : nullptr;
    }

private:
    void keyPressEvent(QKeyEvent* event) override {
        const bool moves =
            QList{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(
                event->key());
        if (!moves) return QDialog::keyPressEvent(event);
        // Not sendEvent: at its ends the list ignores the key, which Qt would pass back to here.
        static_cast<QObject*>(m_list)->event(event);
        event->accept();
    }

    void list(const QString& text) {
        constexpr std::size_t mostShown = 200;
        std::multimap<int, const Command*> ranked;
        for (const Command& command : m_commands) {
            if (const auto rank = rankOf(command, text.simplified()))
                ranked.emplace(*rank, &command);
        }
        m_list->clear();
        m_shown.clear();
        for (const auto& [rank, command] : ranked) {
            if (m_shown.size() == mostShown) break;
            m_shown.push_back(command);
            auto* item =
                new QTreeWidgetItem(m_list, {command->name, command->menu, command->shortcut});
            for (const int column : {1, 2}) item->setForeground(column, theme::quiet);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    const std::vector<Command>& m_commands;
    std::vector<const Command*> m_shown;
    QTreeWidget* m_list = new QTreeWidget;
};

}  // namespace

void showCommandPalette(QMainWindow& window, Document& document) {
    std::vector<Command> commands;
    QSet<QAction*> listed{window.findChild<QAction*>("command-palette")};
    addCommands(window.menuBar()->actions(), {}, listed, commands);
    forEachObject(document.scene(), [&](const Object& object) {
        commands.push_back({oneLine(object.name),
                            CommandPalette::tr("Select"),
                            {},
                            [&document, name = object.name] { document.select({name}); }});
    });
    CommandPalette palette(commands, window);
    if (palette.exec() == QDialog::Accepted && palette.chosen()) palette.chosen()->run();
}

}  // namespace arcwright::ui
