#include "shell/menus.h"

#include "document/editing/edits.h"
#include "document/editing/recording_edits.h"
#include "panels/debrief/debrief_panel.h"
#include "panels/inspector/value_editors.h"
#include "panels/outliner/outliner.h"
#include "panels/presets/preset_panel.h"
#include "panels/terrain/trace_dialog.h"
#include "panels/tune/tune_panel.h"
#include "scene/units.h"
#include "shell/command_palette.h"
#include "shell/edit_menu.h"
#include "shell/help.h"
#include "shell/language_menu.h"
#include "shell/main_window.h"
#include "shell/panel_focus.h"
#include "shell/pictures/picture_dialog.h"
#include "shell/pictures/screenshot.h"
#include "shell/tool_bar.h"
#include "timeline/timeline.h"
#include "viewport/viewport.h"
#include "widgets/actions.h"
#include "widgets/display_text.h"
#include "widgets/engine_picker.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace arcwright::ui {
namespace {

void addFileMenu(MainWindow& window) {
    SceneFiles& files = window.files();
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&File"));
    addItem(menu, "new", MainWindow::tr("&New"), standardKeys(QKeySequence::New),
            [&] { files.createNew(); });
    addItem(menu, "open-file", MainWindow::tr("&Open…"), standardKeys(QKeySequence::Open),
            [&] { window.chooseAndOpen(); });
    QMenu* recent = menu->addMenu(MainWindow::tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, &files,
                     [&files, recent] { files.fillRecentMenu(*recent); });
    RecordingFiles& recordings = window.recordingFiles();
    addItem(menu, "recording", MainWindow::tr("Open Re&cording…"), {Qt::CTRL | Qt::Key_I}, [&] {
        recordings.chooseAndOpen();
    })->setIconText(MainWindow::tr("Recording"));
    EngineFiles& engines = window.engineFiles();
    GameProjects& games = window.gameProjects();
    addItem(menu, "game-project", MainWindow::tr("Open a Ga&me Project…"),
            {Qt::CTRL | Qt::SHIFT | Qt::Key_O}, [&] { games.chooseProject(); });
    addItem(menu, "import", MainWindow::tr("&Import from Unity or Godot…"),
            {Qt::CTRL | Qt::SHIFT | Qt::Key_I}, [&] { games.chooseFile(); });
    menu->addAction(games.actions().importAgain);
    menu->addSeparator();
    addItem(menu, "save", MainWindow::tr("&Save"), standardKeys(QKeySequence::Save),
            [&] { files.save(); });
    addItem(menu, "save-as", MainWindow::tr("Save &As…"),
            standardKeys(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S),
            [&] { files.saveAs(); });
    addItem(menu, "save-run", MainWindow::tr("Save the R&un…"), {Qt::CTRL | Qt::Key_E},
            [&] { recordings.saveRun(false); });
    QAction* saveSelected =
        addItem(menu, "save-selected-run", MainWindow::tr("Save the Selected &Tracks…"), {},
                [&] { recordings.saveRun(true); });
    addItem(menu, "save-picture", MainWindow::tr("Save the &View as It Is…"), {Qt::Key_F12},
            [&] { askAndSavePicture(window, window.viewport().capture()); });
    addItem(menu, "save-sized-picture", MainWindow::tr("Save a &Picture…"),
            {Qt::SHIFT | Qt::Key_F12}, [&] { chooseAndSavePicture(window); });
    addItem(menu, "save-clip", MainWindow::tr("Save a C&lip…"), {Qt::CTRL | Qt::Key_F12},
            [&] { chooseAndSaveClip(window); });
    QObject::connect(menu, &QMenu::aboutToShow, saveSelected, [&window, saveSelected] {
        saveSelected->setEnabled(window.workspace().focus().has_value());
    });
    menu->addSeparator();
    addItem(menu, "export", MainWindow::tr("&Export…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
            [&] { engines.chooseAndExport(); });
    addItem(menu, "export-again", MainWindow::tr("Export A&gain"), {Qt::Key_F6},
            [&] { engines.exportAgain(); });
    menu->addSeparator();
    addItem(menu, "quit", MainWindow::tr("&Quit"),
            standardKeys(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q), QApplication::closeAllWindows);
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
    addItem(menu, "body", MainWindow::tr("&Body"), {Qt::CTRL | Qt::Key_B},
            [&] { addBody(document); });
    QMenu* aircraft = menu->addMenu(theme::icon("aircraft"), MainWindow::tr("&Aircraft"));
    for (const Preset& preset : window.workspace().shelf.presets()) {
        if (!preset.isBuiltIn() || !std::holds_alternative<Aircraft>(preset.design)) continue;
        addItem(aircraft, toQt(preset.name()), capitalised(translated(preset.name())), {},
                [&document, preset] { addPreset(document, preset); });
    }
    addItem(menu, "missile", MainWindow::tr("&Missile"), {}, [&] { addMissile(document); });
    addItem(menu, "plane", MainWindow::tr("&Ground"), {},
            [&] { addObstacle(document, Shape::plane); });
    addItem(menu, "box", MainWindow::tr("Bo&x"), {}, [&] { addObstacle(document, Shape::box); });
    addItem(menu, "sphere", MainWindow::tr("&Sphere"), {},
            [&] { addObstacle(document, Shape::sphere); });
    addItem(menu, "level", MainWindow::tr("&Level…"), {}, [&] {
        const QString path = chooseMeshFile(&window, SceneFiles::lastFolder());
        if (!path.isEmpty()) window.workspace().meshes.add(path);
    })->setIconText(MainWindow::tr("Level"));
    addLabelled(bar, MainWindow::tr("Add"), menu->actions());
    addItem(menu, "capsule", MainWindow::tr("&Capsule"), {},
            [&] { addObstacle(document, Shape::capsule); });
    addItem(menu, "cylinder", MainWindow::tr("C&ylinder"), {},
            [&] { addObstacle(document, Shape::cylinder); });
    addItem(menu, "polygon", MainWindow::tr("Draw a &Polygon"), {},
            [&] { window.viewport().startDrawing(Shape::polygon); });
    addItem(menu, "polyline", MainWindow::tr("Draw a Polyl&ine"), {},
            [&] { window.viewport().startDrawing(Shape::polyline); });
    addItem(menu, "trace", MainWindow::tr("&Terrain from a Picture…"), {}, [&] {
        if (traceTerrain(document, SceneFiles::lastFolder(), &window))
            window.viewport().rig().frameSelection();
    });
    addItem(menu, "window", MainWindow::tr("Wall with a Win&dow"), {}, [&] {
        const Actor* shot = window.workspace().actors.find(window.workspace().studies.subject());
        addWindow(document, shot ? shot->track.track : nullptr);
    });
    QAction* waypoint = addItem(menu, "waypoint", MainWindow::tr("&Waypoint"), {Qt::Key_N}, [&] {
        addWaypoint(document);
        window.viewport().rig().frameSelection();
    });
    QAction* remove = addItem(menu, "remove-waypoint", MainWindow::tr("&Remove the Last Waypoint"),
                              {Qt::SHIFT | Qt::Key_N}, [&] { removeLastWaypoint(document); });
    QObject::connect(&document, &Document::selectionChanged, menu, [&document, waypoint, remove] {
        for (QAction* action : {waypoint, remove}) action->setEnabled(selectedAircraft(document));
    });
    window.outliner().addAction(menu->menuAction());
}

void addUnitsMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu(MainWindow::tr("&Units"));
    auto* systems = new QActionGroup(menu);
    const auto addSystem = [&](UnitSystem system, const QString& id, const QString& text) {
        systems
            ->addAction(addItem(menu, id, text, {},
                                [system] {
                                    setUnitSystem(system);
                                    QSettings().setValue("units", static_cast<int>(system));
                                    for (QWidget* each : QApplication::topLevelWidgets()) {
                                        if (auto* window = qobject_cast<MainWindow*>(each))
                                            emit window->workspace().document.sceneChanged();
                                    }
                                }))
            ->setCheckable(true);
    };
    addSystem(UnitSystem::metric, "units-metric", MainWindow::tr("&Metric: m, m/s"));
    addSystem(UnitSystem::imperial, "units-imperial", MainWindow::tr("&Imperial: ft, ft/s"));
    addSystem(UnitSystem::aviation, "units-aviation", MainWindow::tr("&Aviation: ft, knots"));
    addSystem(UnitSystem::unreal, "units-unreal", MainWindow::tr("&Unreal: cm, cm/s"));
    QObject::connect(menu, &QMenu::aboutToShow, systems, [systems] {
        systems->actions().at(static_cast<int>(unitSystem()))->setChecked(true);
    });
}

void addViewMenu(MainWindow& window, QToolBar& bar) {
    CameraRig& rig = window.viewport().rig();
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&View"));
    auto* views = new QActionGroup(menu);
    views->addAction(addItem(menu, "perspective", MainWindow::tr("&Perspective"), {Qt::Key_5},
                             [&] { rig.setView(View::perspective); }));
    views->addAction(addItem(menu, "side", MainWindow::tr("&Side"), {Qt::Key_1},
                             [&] { rig.setView(View::side); }));
    views->addAction(
        addItem(menu, "top", MainWindow::tr("&Top"), {Qt::Key_7}, [&] { rig.setView(View::top); }));
    views->addAction(addItem(menu, "orbit", MainWindow::tr("&Orbit the Selection"), {Qt::Key_2},
                             [&] { rig.setView(View::orbit); }));
    views->addAction(addItem(menu, "chase", MainWindow::tr("&Chase"), {Qt::Key_3},
                             [&] { rig.setView(View::chase); }));
    views->addAction(addItem(menu, "cockpit", MainWindow::tr("Coc&kpit"), {Qt::Key_4},
                             [&] { rig.setView(View::cockpit); }));
    views->addAction(addItem(menu, "both", MainWindow::tr("Keep &Both in View"), {Qt::Key_6},
                             [&] { rig.setView(View::both); }));
    for (QAction* view : views->actions()) view->setCheckable(true);
    QObject::connect(&rig, &CameraRig::viewChanged, views, [views](View view) {
        views->actions().at(static_cast<int>(view))->setChecked(true);
    });
    menu->addSeparator();
    addItem(menu, "frame", MainWindow::tr("&Frame Selection"), {Qt::Key_F},
            [&] { rig.frameSelection(); });

    addItem(menu, "frame-all", MainWindow::tr("Frame &All"), {Qt::Key_A}, [&] { rig.frameAll(); });
    addLabelled(bar, MainWindow::tr("View"),
                views->actions().mid(0, 3) << views->actions().at(static_cast<int>(View::chase)));
    menu->addSeparator();
    addItem(menu, "pin", MainWindow::tr("Pin Selection as &Ghost"), {Qt::Key_G},
            [&] { window.workspace().pinSelection(); });
    addItem(menu, "unpin", MainWindow::tr("C&lear Ghosts"), {Qt::SHIFT | Qt::Key_G}, [&] {
        window.workspace().document.edit(MainWindow::tr("Clear Ghosts"),
                                         [](Scene& scene) { scene.ghosts.clear(); });
    });
    menu->addSeparator();
    addUnitsMenu(*menu);
    addLanguageMenu(*menu, window);
    menu->addSeparator();
    for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        menu->addAction(dock->toggleViewAction());
    }
    addItem(menu, "next-panel", MainWindow::tr("Go to the &Next Panel"), {Qt::Key_F7},
            [&] { focusNextPanel(window, 1); });
    addItem(menu, "previous-panel", MainWindow::tr("Go to the Pre&vious Panel"),
            {Qt::SHIFT | Qt::Key_F7}, [&] { focusNextPanel(window, -1); });
    addItem(menu, "reset-layout", MainWindow::tr("&Reset Layout"), {},
            [&] { window.resetLayout(); });
}

void addRecordingMenu(MainWindow& window) {
    Workspace& workspace = window.workspace();
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&Recording"));
    menu->addAction(window.findChild<QAction*>("recording"));
    const auto [align, options, reload, locate] = window.recordingFiles().actions();
    menu->addActions({options, reload, locate});
    menu->addSeparator();
    QAction* compare =
        addItem(menu, "compare-selection", MainWindow::tr("Compare &Tracks"), {Qt::Key_C}, [&] {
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
        addItem(menu, id, text, {Qt::CTRL | key}, [&window, tab] { window.showTuning(tab); });
    };
    addTab(TuneTab::aim, "tune-aim", MainWindow::tr("&Aim, Test Card or Envelope"), Qt::Key_1);
    addTab(TuneTab::spread, "tune-spread", MainWindow::tr("&Spread or Duel"), Qt::Key_2);
    addTab(TuneTab::fit, "tune-fit", MainWindow::tr("&Fit to a Recording"), Qt::Key_3);
    addTab(TuneTab::port, "tune-port", MainWindow::tr("&Port and Compare Engines"), Qt::Key_4);
    menu->addSeparator();
    addItem(menu, "add-goal", MainWindow::tr("Add &Goal…"), {Qt::CTRL | Qt::Key_G},
            [&] { window.findChild<QToolButton*>("addGoal")->click(); });
    addItem(menu, "solve-goals", MainWindow::tr("S&olve the Goals…"), {Qt::CTRL | Qt::Key_5},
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
    addItem(menu, "show-debrief", MainWindow::tr("&Debrief"), {Qt::Key_B},
            [&] { window.showDebrief(); });
    menu->addActions(window.debrief().markActions());
    menu->addSeparator();
    QAction* fly = addItem(menu, "fly", MainWindow::tr("Fl&y from the Playhead"), {Qt::Key_T},
                           [&] { window.flyMode().toggle(); });
    fly->setIconText(MainWindow::tr("Fly"));
    fly->setCheckable(true);
    addItem(menu, "fly-from-start", MainWindow::tr("Fly from the S&tart"), {Qt::SHIFT | Qt::Key_T},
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
    QList<QAction*> worded = bar.actions().mid(iconsOnly);
    std::ranges::stable_partition(worded, [](const QAction* action) {  // their icons say it all
        return action->objectName() == "box" || action->objectName() == "sphere";
    });
    bar.showText(worded);

    window.files().fillExamplesMenu(*window.menuBar()->addMenu(MainWindow::tr("E&xamples")));
    QMenu* help = window.menuBar()->addMenu(MainWindow::tr("&Help"));
    addItem(help, "command-palette", MainWindow::tr("&Find a Command…"), {Qt::CTRL | Qt::Key_K},
            [&] { showCommandPalette(window, window.workspace().document); });
    addItem(help, "controls", MainWindow::tr("&Keyboard and Mouse"), {Qt::Key_F1},
            [&] { showControls(window); });
    addItem(help, "about", MainWindow::tr("&About Arcwright"), {}, [&] { showAbout(window); });
}

}  // namespace arcwright::ui
