#include "shell/edit_menu.h"

#include "document/editing/clipboard_edits.h"
#include "document/editing/edits.h"
#include "document/editing/group_edits.h"
#include "panels/outliner/outliner.h"
#include "shell/main_window.h"
#include "viewport/viewport.h"
#include "widgets/actions.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QToolBar>

namespace arcwright::ui {

void addEditMenu(MainWindow& window, QToolBar& bar) {
    Document& document = window.workspace().document;
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&Edit"));
    QAction* undo = document.undoStack().createUndoAction(menu);
    QAction* redo = document.undoStack().createRedoAction(menu);
    undo->setShortcuts(standardKeys(QKeySequence::Undo));
    redo->setShortcuts(standardKeys(QKeySequence::Redo, Qt::CTRL | Qt::Key_Y));
    // Their own text names the step.
    undo->setProperty("sheetText", MainWindow::tr("Undo"));
    redo->setProperty("sheetText", MainWindow::tr("Redo"));
    undo->setIcon(theme::icon("undo"));
    redo->setIcon(theme::icon("redo"));
    menu->addActions({undo, redo});
    bar.addActions({undo, redo});
    menu->addSeparator();

    const QList<QAction*> onSelection{
        addItem(menu, "cut", MainWindow::tr("Cu&t"), standardKeys(QKeySequence::Cut),
                [&] { cutSelection(document); }),
        addItem(menu, "copy", MainWindow::tr("&Copy"), standardKeys(QKeySequence::Copy),
                [&] { copySelection(document); }),
        addItem(menu, "duplicate", MainWindow::tr("D&uplicate"), {Qt::CTRL | Qt::Key_D},
                [&] { duplicateSelection(document); }),
        addItem(menu, "variant", MainWindow::tr("New &Variant"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                [&] { addVariants(document); }),
        addItem(menu, "rename", MainWindow::tr("Re&name"), {Qt::Key_F2},
                [&] { window.outliner().renameSelected(); }),
        addItem(menu, "hide", MainWindow::tr("&Hide or Show"), {Qt::Key_H},
                [&] { toggleHidden(document, document.selection()); }),
        addItem(menu, "delete", MainWindow::tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
                [&] { deleteSelection(document); }),
        addItem(menu, "group", MainWindow::tr("&Group"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
                [&] {
                    groupSelection(document);
                    window.outliner().renameSelectedGroup();
                }),
        addItem(menu, "ungroup", MainWindow::tr("Take Out of the Group"), {},
                [&] { ungroupSelection(document); }),
    };
    QAction* paste = makeAction(menu, "paste", MainWindow::tr("Past&e"),
                                standardKeys(QKeySequence::Paste), [&] { pasteObjects(document); });
    menu->insertAction(onSelection[2], paste);
    window.outliner().addActions(onSelection);
    window.outliner().insertAction(onSelection[2], paste);
    QObject::connect(&document, &Document::selectionChanged, menu, [&document, onSelection] {
        // A recorded track or a level's part is no object of the scene's, and can only be hidden.
        const bool hasObject = !selectedObjects(document).empty();
        for (QAction* action : onSelection) {
            action->setEnabled(hasObject ||
                               (action->objectName() == "hide" && !document.selection().empty()));
        }
    });
    menu->addSeparator();
    menu->addAction(window.findChild<QAction*>("find"));
    menu->addAction(window.findChild<QAction*>("find-parameter"));
    menu->addSeparator();
    auto* tools = new QActionGroup(menu);
    const auto addTool = [&](Tool tool, const QString& id, const QString& text, Qt::Key key) {
        tools
            ->addAction(addItem(menu, id, text, {key},
                                [&window, tool] { window.viewport().setTool(tool); }))
            ->setCheckable(true);
    };
    addTool(Tool::move, "move-tool", MainWindow::tr("&Move Tool"), Qt::Key_W);
    addTool(Tool::turn, "rotate-tool", MainWindow::tr("R&otate Tool"), Qt::Key_E);
    addTool(Tool::resize, "resize-tool", MainWindow::tr("Re&size Tool"), Qt::Key_R);
    tools->actions().front()->setChecked(true);
    menu->addSeparator();
    addItem(menu, "select-bodies", MainWindow::tr("Select &All Bodies, or What Is Filtered"),
            standardKeys(QKeySequence::SelectAll), [&] { window.outliner().selectAll(); });
    addItem(menu, "select-world", MainWindow::tr("Select the &World"),
            {Qt::CTRL | Qt::SHIFT | Qt::Key_A}, [&] { document.select({}); });
}

}  // namespace arcwright::ui
