#include "shell/menus.h"

#include "document/editing/edits.h"
#include "document/editing/recording_edits.h"
#include "panels/debrief/debrief_panel.h"
#include "panels/inspector/value_editors.h"
#include "panels/outliner/outliner.h"
#include "panels/presets/preset_panel.h"
#include "panels/terrain/trace_dialog.h"
#include "panels/tune/tune_panel.h"
#include "shell/help.h"
#include "shell/main_window.h"
#include "shell/panel_focus.h"
#include "shell/screenshot.h"
#include "shell/tool_bar.h"
#include "timeline/timeline.h"
#include "viewport/viewport.h"
#include "widgets/actions.h"
#include "widgets/engine_picker.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace arcwright::ui {
namespace {

// The platform's own keys, and one that designers use everywhere.
QList<QKeySequence> keys(QKeySequence::StandardKey standard, const QKeySequence& also = {}) {
    QList<QKeySequence> all = QKeySequence::keyBindings(standard);
    if (!also.isEmpty() && !all.contains(also)) all.push_back(also);
    return all;
}

QAction* add(QMenu* menu, const QString& id, const QString& text,
             const QList<QKeySequence>& shortcuts, std::function<void()> trigger) {
    QAction* action = makeAction(menu, id, text, shortcuts, std::move(trigger));
    menu->addAction(action);
    return action;
}

void addFileMenu(MainWindow& window) {
    SceneFiles& files = window.files();
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&File"));
    add(menu, "new", MainWindow::tr("&New"), keys(QKeySequence::New), [&] { files.createNew(); });
    add(menu, "open-file", MainWindow::tr("&Open…"), keys(QKeySequence::Open),
        [&] { window.chooseAndOpen(); });
    QMenu* recent = menu->addMenu(MainWindow::tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, &files,
                     [&files, recent] { files.fillRecentMenu(*recent); });
    RecordingFiles& recordings = window.recordingFiles();
    add(menu, "recording", MainWindow::tr("Open Re&cording…"), {Qt::CTRL | Qt::Key_I}, [&] {
        recordings.chooseAndOpen();
    })->setIconText(MainWindow::tr("Recording"));
    EngineFiles& engines = window.engineFiles();
    GameProjects& games = window.gameProjects();
    add(menu, "game-project", MainWindow::tr("Open a Ga&me Project…"),
        {Qt::CTRL | Qt::SHIFT | Qt::Key_O}, [&] { games.chooseProject(); });
    add(menu, "import", MainWindow::tr("&Import from Unity or Godot…"),
        {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, [&] { games.chooseFile(); });
    menu->addAction(games.actions().importAgain);
    menu->addSeparator();
    add(menu, "save", MainWindow::tr("&Save"), keys(QKeySequence::Save), [&] { files.save(); });
    add(menu, "save-as", MainWindow::tr("Save &As…"),
        keys(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S), [&] { files.saveAs(); });
    add(menu, "save-run", MainWindow::tr("Save the R&un…"), {Qt::CTRL | Qt::Key_E},
        [&] { recordings.saveRun(false); });
    QAction* saveSelected =
        add(menu, "save-selected-run", MainWindow::tr("Save the Selected &Tracks…"), {},
            [&] { recordings.saveRun(true); });
    add(menu, "save-picture", MainWindow::tr("Save the View as a &Picture…"), {Qt::Key_F12},
        [&] { saveViewAsPicture(window); });
    QObject::connect(menu, &QMenu::aboutToShow, saveSelected, [&window, saveSelected] {
        saveSelected->setEnabled(window.workspace().focus().has_value());
    });
    menu->addSeparator();
    add(menu, "export", MainWindow::tr("&Export…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
        [&] { engines.chooseAndExport(); });
    add(menu, "export-again", MainWindow::tr("Export A&gain"), {Qt::Key_F6},
        [&] { engines.exportAgain(); });
    menu->addSeparator();
    add(menu, "quit", MainWindow::tr("&Quit"), keys(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q),
        QApplication::closeAllWindows);
}

void addEditMenu(MainWindow& window, QToolBar& bar) {
    Document& document = window.workspace().document;
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&Edit"));
    QAction* undo = document.undoStack().createUndoAction(menu);
    QAction* redo = document.undoStack().createRedoAction(menu);
    undo->setShortcuts(keys(QKeySequence::Undo));
    redo->setShortcuts(keys(QKeySequence::Redo, Qt::CTRL | Qt::Key_Y));
    // Their own text names the step.
    undo->setProperty("sheetText", MainWindow::tr("Undo"));
    redo->setProperty("sheetText", MainWindow::tr("Redo"));
    undo->setIcon(theme::icon("undo"));
    redo->setIcon(theme::icon("redo"));
    menu->addActions({undo, redo});
    bar.addActions({undo, redo});
    menu->addSeparator();

    const QList<QAction*> onSelection{
        add(menu, "duplicate", MainWindow::tr("D&uplicate"), {Qt::CTRL | Qt::Key_D},
            [&] { duplicateSelection(document); }),
        add(menu, "variant", MainWindow::tr("New &Variant"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
            [&] { addVariants(document); }),
        add(menu, "rename", MainWindow::tr("Re&name"), {Qt::Key_F2},
            [&] { window.outliner().renameSelected(); }),
        add(menu, "hide", MainWindow::tr("&Hide or Show"), {Qt::Key_H},
            [&] { toggleHidden(document, document.selection()); }),
        add(menu, "delete", MainWindow::tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
            [&] { deleteSelection(document); }),
    };
    window.outliner().addActions(onSelection);
    QObject::connect(&document, &Document::selectionChanged, menu, [&document, onSelection] {
        // A recorded track or a level's part is no object of the scene's, and can only be hidden.
        bool hasObject = false;
        forEachObject(document.scene(),
                      [&](const Object& object) { hasObject |= document.isSelected(object); });
        for (QAction* action : onSelection) {
            action->setEnabled(hasObject ||
                               (action->objectName() == "hide" && !document.selection().empty()));
        }
    });
    menu->addSeparator();
    menu->addAction(window.findChild<QAction*>("find"));
    menu->addSeparator();
    auto* tools = new QActionGroup(menu);
    const auto addTool = [&](Tool tool, const QString& id, const QString& text, Qt::Key key) {
        tools
            ->addAction(
                add(menu, id, text, {key}, [&window, tool] { window.viewport().setTool(tool); }))
            ->setCheckable(true);
    };
    addTool(Tool::move, "move-tool", MainWindow::tr("&Move Tool"), Qt::Key_W);
    addTool(Tool::turn, "rotate-tool", MainWindow::tr("R&otate Tool"), Qt::Key_E);
    addTool(Tool::resize, "resize-tool", MainWindow::tr("Re&size Tool"), Qt::Key_R);
    tools->actions().front()->setChecked(true);
    menu->addSeparator();
    add(menu, "select-bodies", MainWindow::tr("Select &All Bodies"), keys(QKeySequence::SelectAll),
        [&] {
            Names names;
            for (const Body& body : document.scene().bodies) names.insert(body.name);
            document.select(std::move(names));
        });
    add(menu, "select-world", MainWindow::tr("Select the &World"),
        {Qt::CTRL | Qt::SHIFT | Qt::Key_A}, [&] { document.select({}); });
}

void addLabelled(QToolBar& bar, const QString& label, const QList<QAction*>& actions) {
    bar.addSeparator();
    auto* caption = new QLabel(label);
    caption->setProperty("role", "quiet");
    bar.addWidget(caption);
    bar.addActions(actions);
}

void addEnginePicker(Document& document, QToolBar& bar) {
    QComboBox* picker = makeEnginePicker();
    picker->setObjectName("enginePicker");
    picker->setFocusPolicy(Qt::TabFocus);
    QObject::connect(picker, &QComboBox::activated, &document,
                     [&](int index) { setEngine(document, static_cast<Engine>(index)); });
    QObject::connect(&document, &Document::sceneChanged, picker, [&document, picker] {
        picker->setCurrentIndex(static_cast<int>(document.scene().world.engine));
    });
    addLabelled(bar, MainWindow::tr("Engine"), {});
    bar.addWidget(picker);
}

void addObjectMenu(MainWindow& window, QToolBar& bar) {
    Document& document = window.workspace().document;
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&Add"));
    add(menu, "body", MainWindow::tr("&Body"), {Qt::CTRL | Qt::Key_B}, [&] { addBody(document); });
    QMenu* aircraft = menu->addMenu(theme::icon("aircraft"), MainWindow::tr("&Aircraft"));
    for (const Preset& preset : window.workspace().shelf.presets()) {
        if (!preset.isBuiltIn() || !std::holds_alternative<Aircraft>(preset.design)) continue;
        const QString name = QString::fromStdString(preset.name());
        add(aircraft, name, name.left(1).toUpper() + name.mid(1), {},
            [&document, preset] { addPreset(document, preset); });
    }
    add(menu, "missile", MainWindow::tr("&Missile"), {}, [&] { addMissile(document); });
    add(menu, "plane", MainWindow::tr("&Ground"), {}, [&] { addObstacle(document, Shape::plane); });
    add(menu, "box", MainWindow::tr("Bo&x"), {}, [&] { addObstacle(document, Shape::box); });
    add(menu, "sphere", MainWindow::tr("&Sphere"), {},
        [&] { addObstacle(document, Shape::sphere); });
    add(menu, "level", MainWindow::tr("&Level…"), {}, [&] {
        const QString path = chooseMeshFile(&window, SceneFiles::lastFolder());
        if (!path.isEmpty()) window.workspace().meshes.add(path);
    })->setIconText(MainWindow::tr("Level"));
    addLabelled(bar, MainWindow::tr("Add"), menu->actions());
    add(menu, "capsule", MainWindow::tr("&Capsule"), {},
        [&] { addObstacle(document, Shape::capsule); });
    add(menu, "cylinder", MainWindow::tr("C&ylinder"), {},
        [&] { addObstacle(document, Shape::cylinder); });
    add(menu, "polygon", MainWindow::tr("Draw a &Polygon"), {},
        [&] { window.viewport().startDrawing(Shape::polygon); });
    add(menu, "polyline", MainWindow::tr("Draw a Polyl&ine"), {},
        [&] { window.viewport().startDrawing(Shape::polyline); });
    add(menu, "trace", MainWindow::tr("&Terrain from a Picture…"), {}, [&] {
        if (traceTerrain(document, SceneFiles::lastFolder(), &window))
            window.viewport().rig().frameSelection();
    });
    add(menu, "window", MainWindow::tr("Wall with a Win&dow"), {}, [&] {
        const Actor* shot = window.workspace().actors.find(window.workspace().studies.subject());
        addWindow(document, shot ? shot->track.track : nullptr);
    });
    QAction* waypoint = add(menu, "waypoint", MainWindow::tr("&Waypoint"), {Qt::Key_N}, [&] {
        addWaypoint(document);
        window.viewport().rig().frameSelection();
    });
    QAction* remove = add(menu, "remove-waypoint", MainWindow::tr("&Remove the Last Waypoint"),
                          {Qt::SHIFT | Qt::Key_N}, [&] { removeLastWaypoint(document); });
    QObject::connect(&document, &Document::selectionChanged, menu, [&document, waypoint, remove] {
        for (QAction* action : {waypoint, remove}) action->setEnabled(selectedAircraft(document));
    });
    window.outliner().addAction(menu->menuAction());
}

void addViewMenu(MainWindow& window, QToolBar& bar) {
    CameraRig& rig = window.viewport().rig();
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&View"));
    auto* views = new QActionGroup(menu);
    views->addAction(add(menu, "perspective", MainWindow::tr("&Perspective"), {Qt::Key_5},
                         [&] { rig.setView(View::perspective); }));
    views->addAction(
        add(menu, "side", MainWindow::tr("&Side"), {Qt::Key_1}, [&] { rig.setView(View::side); }));
    views->addAction(
        add(menu, "top", MainWindow::tr("&Top"), {Qt::Key_7}, [&] { rig.setView(View::top); }));
    views->addAction(add(menu, "orbit", MainWindow::tr("&Orbit the Selection"), {Qt::Key_2},
                         [&] { rig.setView(View::orbit); }));
    views->addAction(add(menu, "chase", MainWindow::tr("&Chase"), {Qt::Key_3},
                         [&] { rig.setView(View::chase); }));
    views->addAction(add(menu, "cockpit", MainWindow::tr("Coc&kpit"), {Qt::Key_4},
                         [&] { rig.setView(View::cockpit); }));
    views->addAction(add(menu, "both", MainWindow::tr("Keep &Both in View"), {Qt::Key_6},
                         [&] { rig.setView(View::both); }));
    for (QAction* view : views->actions()) view->setCheckable(true);
    QObject::connect(&rig, &CameraRig::viewChanged, views, [views](View view) {
        views->actions().at(static_cast<int>(view))->setChecked(true);
    });
    menu->addSeparator();
    add(menu, "frame", MainWindow::tr("&Frame Selection"), {Qt::Key_F},
        [&] { rig.frameSelection(); });

    add(menu, "frame-all", MainWindow::tr("Frame &All"), {Qt::Key_A}, [&] { rig.frameAll(); });
    addLabelled(bar, MainWindow::tr("View"),
                views->actions().mid(0, 3) << views->actions().at(static_cast<int>(View::chase)));
    menu->addSeparator();
    add(menu, "pin", MainWindow::tr("Pin Selection as &Ghost"), {Qt::Key_G},
        [&] { window.workspace().pinSelection(); });
    add(menu, "unpin", MainWindow::tr("C&lear Ghosts"), {Qt::SHIFT | Qt::Key_G},
        [&] { window.workspace().pins.clear(); });
    menu->addSeparator();
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        menu->addAction(dock->toggleViewAction());
    }
    add(menu, "next-panel", MainWindow::tr("Go to the &Next Panel"), {Qt::Key_F7},
        [&] { focusNextPanel(window, 1); });
    add(menu, "previous-panel", MainWindow::tr("Go to the Pre&vious Panel"),
        {Qt::SHIFT | Qt::Key_F7}, [&] { focusNextPanel(window, -1); });
    add(menu, "reset-layout", MainWindow::tr("&Reset Layout"), {}, [&] { window.resetLayout(); });
}

void addRecordingMenu(MainWindow& window) {
    Workspace& workspace = window.workspace();
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&Recording"));
    menu->addAction(window.findChild<QAction*>("recording"));
    const auto [align, options, reload, locate] = window.recordingFiles().actions();
    menu->addActions({options, reload, locate});
    menu->addSeparator();
    QAction* compare =
        add(menu, "compare-selection", MainWindow::tr("Compare &Tracks"), {Qt::Key_C}, [&] {
            compareSelection(workspace.document, workspace.actors);
            window.showComparison();
        });
    menu->addAction(align);
    window.outliner().addAction(compare);
}

void addLinkMenu(MainWindow& window, QToolBar& bar) {
    const auto [link, fire, fit, save, clear] = window.linkCommands().actions();
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&Link"));
    menu->addActions({link, fire});
    menu->addSeparator();
    menu->addActions({fit, save, clear});
    bar.addAction(link);
}

void addTuneMenu(MainWindow& window, QToolBar& bar) {
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&Tune"));
    const auto addTab = [&](TuneTab tab, const QString& id, const QString& text, Qt::Key key) {
        add(menu, id, text, {Qt::CTRL | key}, [&window, tab] { window.showTuning(tab); });
    };
    addTab(TuneTab::aim, "tune-aim", MainWindow::tr("&Aim, Test Card or Envelope"), Qt::Key_1);
    addTab(TuneTab::spread, "tune-spread", MainWindow::tr("&Spread or Duel"), Qt::Key_2);
    addTab(TuneTab::fit, "tune-fit", MainWindow::tr("&Fit to a Recording"), Qt::Key_3);
    addTab(TuneTab::port, "tune-port", MainWindow::tr("&Port and Compare Engines"), Qt::Key_4);
    menu->addSeparator();
    add(menu, "add-goal", MainWindow::tr("Add &Goal…"), {Qt::CTRL | Qt::Key_G},
        [&] { window.findChild<QToolButton*>("addGoal")->click(); });
    add(menu, "solve-goals", MainWindow::tr("S&olve the Goals…"), {Qt::CTRL | Qt::Key_5},
        [&] { window.findChild<QToolButton*>("solveGoals")->click(); });
    menu->addAction(window.findChild<QAction*>("shot-table"));
    // The dock's own toggle stays on while it is behind another tab, and would then close it.
    QDockWidget& dock = window.tuning();
    QAction* toggle = makeAction(&bar, "tune", dock.windowTitle(), {}, [&dock] {
        dock.setVisible(dock.visibleRegion().isEmpty());
        dock.raise();
    });
    toggle->setCheckable(true);
    QObject::connect(&dock, &QDockWidget::visibilityChanged, toggle, &QAction::setChecked);
    toggle->setToolTip(
        MainWindow::tr("Aim, spread, fit and port; test cards, duels and envelopes"));
    bar.addAction(toggle);
}

void addPlaybackMenu(MainWindow& window, QToolBar& bar) {
    Workspace& workspace = window.workspace();
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&Playback"));
    menu->addActions(window.timeline().transportActions());
    menu->addSeparator();
    menu->addActions(window.timeline().zoomActions());
    menu->addSeparator();
    add(menu, "show-debrief", MainWindow::tr("&Debrief"), {Qt::Key_B},
        [&] { window.showDebrief(); });
    menu->addActions(window.debrief().markActions());
    menu->addSeparator();
    QAction* fly = add(menu, "fly", MainWindow::tr("Fl&y from the Playhead"), {Qt::Key_T},
                       [&] { window.flyMode().toggle(); });
    fly->setIconText(MainWindow::tr("Fly"));
    fly->setCheckable(true);
    add(menu, "fly-from-start", MainWindow::tr("Fly from the S&tart"), {Qt::SHIFT | Qt::Key_T},
        [&] {
            workspace.flight.finish();
            workspace.playhead.seek(0.0);
            window.flyMode().toggle();
        });
    const auto showFlying = [&window, fly] {
        const bool isFlying = window.workspace().flight.isActive();
        fly->setChecked(isFlying);
        for (QAction* action : window.timeline().transportActions()) action->setEnabled(!isFlying);
    };
    QObject::connect(&workspace.flight, &LiveFlight::activeChanged, menu, showFlying);
    QObject::connect(fly, &QAction::triggered, menu,
                     showFlying);  // there may have been nothing to fly
    bar.addSeparator();
    bar.addAction(fly);
}

}  // namespace

void addMenus(MainWindow& window) {
    ToolBar& bar = *new ToolBar(MainWindow::tr("Toolbar"));
    window.addToolBar(&bar);

    addFileMenu(window);
    addEditMenu(window, bar);
    const qsizetype iconsOnly = bar.actions().size();
    addEnginePicker(window.workspace().document, bar);
    addObjectMenu(window, bar);
    addViewMenu(window, bar);
    addPlaybackMenu(window, bar);
    addTuneMenu(window, bar);
    addRecordingMenu(window);
    window.menuBar()
        ->addMenu(MainWindow::tr("Pre&sets"))
        ->addActions(window.presets().generalActions());
    bar.addAction(window.findChild<QAction*>("export"));
    addLinkMenu(window, bar);
    bar.showText(bar.actions().mid(iconsOnly));

    window.files().fillExamplesMenu(*window.menuBar()->addMenu(MainWindow::tr("E&xamples")));
    QMenu* help = window.menuBar()->addMenu(MainWindow::tr("&Help"));
    add(help, "controls", MainWindow::tr("&Keyboard and Mouse"), {Qt::Key_F1},
        [&] { showControls(window); });
    add(help, "about", MainWindow::tr("&About Arcwright"), {}, [&] { showAbout(window); });
}

}  // namespace arcwright::ui
