#include "ui/monkey.h"

#include "panels/outliner/outliner.h"
#include "support/link_peer.h"
#include "ui/errands.h"
#include "widgets/number_field.h"

#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QDirIterator>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenu>
#include <QPointer>
#include <QScrollBar>
#include <QToolButton>

namespace arcwright::test {
namespace {

// These end the program, or only open an example.
bool isOutOfBounds(const QString& action) {
    return action == "quit" || action.startsWith("language") ||
           QFile::exists(":/examples/" + action + ".arc.json");
}

bool hasOwnMenu(const QWidget& widget) {
    return widget.contextMenuPolicy() == Qt::CustomContextMenu;
}

QWidget* frontWidget() {
    QWidget* popup = QApplication::activePopupWidget();
    return popup ? popup : QApplication::activeModalWidget();
}

}  // namespace

Monkey::Monkey(Driver& driver, const QString& playground, unsigned seed)
    : m_driver(driver), m_window(driver.window()), m_playground(playground), m_random(seed) {
    QDir::setCurrent(playground);  // a word that it types may be taken for a folder
    for (QAction* action : m_window.findChildren<QAction*>()) {
        if (isOutOfBounds(action->objectName())) action->setEnabled(false);
    }
    QObject::connect(&driver.document().undoStack(), &QUndoStack::undoTextChanged, &m_connections,
                     [this](const QString& edit) {
                         if (errands().contains(edit)) ++uses[edit];
                     });
}

Monkey::~Monkey() { QDir::setCurrent(m_oldFolder); }

void Monkey::act() {
    attend([this] { actInWindow(); });
    // A user doesn't wait for the prediction, nor always for the window.
    if (m_random.chance(0.15)) attend([] { QApplication::processEvents(); });
}

void Monkey::actInANewPanel() {
    const QStringList names = unreachedPanels();
    if (names.isEmpty()) return;
    QDockWidget& panel = *m_window.findChild<QDockWidget*>(anyOf(names));
    bringForward(panel);
    attend([&] { actIn(panel); });
}

void Monkey::wait(int milliseconds) {
    attend([&] {
        std::ignore =
            QTest::qWaitFor([this] { return !m_window.workspace().isBusy(); }, milliseconds);
        QApplication::processEvents();
    });
}

QStringList Monkey::unreached() const {
    QStringList used;
    for (const auto& [id, count] : uses.asKeyValueRange()) {
        if (count > 0) used << id.section('/', 0, 0);
    }
    QStringList names = errands().keys();
    for (const QMenu* menu : m_window.findChildren<QMenu*>()) {
        for (const QAction* action : menu->actions())
            names << action->objectName().section(' ', 0, 0);
    }
    for (const QDockWidget* panel : m_window.findChildren<QDockWidget*>())
        names << panel->objectName();
    names.removeIf([&](const QString& name) {
        return name.isEmpty() || isOutOfBounds(name) || used.contains(name);
    });
    names.removeDuplicates();
    return names;
}

QStringList Monkey::unreachedPanels() const {
    QStringList names = unreached();
    names.removeIf([this](const QString& name) { return !m_window.findChild<QDockWidget*>(name); });
    return names;
}

QPoint Monkey::somewhereIn(const QWidget& widget) {
    return {below(widget.width()), below(widget.height())};
}

// A dialog doesn't return until it is answered, so that is done from within its event loop.
void Monkey::attend(const std::function<void()>& work) {
    const QWidget* before = QApplication::activeModalWidget();
    const auto answer = [this, before] {
        if (frontWidget() && frontWidget() != before) attend([this] { actIn(*frontWidget()); });
    };
    QTimer timer;
    timer.callOnTimeout(answer);
    timer.start(1);
    work();
    if (QApplication::activePopupWidget()) answer();
}

void Monkey::bringForward(QDockWidget& panel) {
    panel.show();
    panel.raise();
    wait(20);
}

void Monkey::actInWindow() {
    ++m_actionCount;
    if (!QApplication::activeWindow()) m_window.activateWindow();  // there is no window manager
    // A closed panel's tab is gone before a user could drag one, which Qt would not survive.
    QApplication::sendPostedEvents(&m_window, QEvent::LayoutRequest);
    QUndoStack& history = m_driver.document().undoStack();
    switch (below(20)) {
        case 0:
        case 1:
        case 2:
            return useAny([](const QObject& control) {
                const auto* action = qobject_cast<const QAction*>(&control);
                return action && !action->text().endsWith(u'…') && !action->isCheckable();
            });
        case 3:
        case 4:
            return useAny([](const QObject& control) {
                return control.inherits("QLineEdit") || control.inherits("QComboBox");
            });
        case 5:
        case 6:
            return useAny([](const QObject& control) {
                const auto* widget = qobject_cast<const QWidget*>(&control);
                return widget && !widget->inherits("QLineEdit") &&
                       (!widget->inherits("QAbstractButton") || hasOwnMenu(*widget));
            });
        case 7: return browse(m_window.outliner());
        case 8:
        case 9: return grabAHandle();
        case 10: return poke(m_driver.viewport(), somewhereIn(m_driver.viewport()));
        case 11: return m_random.chance(0.7) ? history.undo() : history.redo();
        case 12: {
            if (m_random.chance(m_window.workspace().link.isOn() ? 0.5 : 0.05))
                return playTheGame();
            return bringForward(*anyOf(m_window.findChildren<QDockWidget*>()));
        }
        case 13: return m_random.chance(0.3) ? runAnErrand() : useLeastUsed(m_window);
        default: return useLeastUsed(m_window);
    }
}

void Monkey::actIn(QWidget& dialog) {
    ++m_actionCount;
    if (auto* chooser = qobject_cast<QFileDialog*>(&dialog)) return chooseAFile(*chooser);
    if (auto* colors = qobject_cast<QColorDialog*>(&dialog)) {
        colors->setCurrentColor(QColor::fromHsv(below(360), 200, 200));
        return colors->accept();
    }
    const QPointer<QWidget> popup(QApplication::activePopupWidget());
    useLeastUsed(dialog);
    if (popup) popup->close();
}

void Monkey::useLeastUsed(QWidget& window) {
    std::vector<Control> controls = controlsOf(window);
    if (controls.empty()) return;
    std::ranges::rotate(controls, controls.begin() + below(std::ssize(controls)));
    use(std::ranges::min(controls, {}, [this](const Control& each) { return uses[each.id]; }));
}

void Monkey::useAny(const std::function<bool(const QObject&)>& suits) {
    std::vector<Control> controls = controlsOf(m_window);
    std::erase_if(controls, [&](const Control& each) { return !suits(*each.object); });
    use(anyOf(controls));
}

// What opens a dialog stays as good as new for as long as there is something new in that dialog.
void Monkey::use(const Control& control) {
    if (qEnvironmentVariableIsSet("ARCWRIGHT_TRACE")) qInfo() << m_actionCount << control.id;
    if (uses[control.id]++ == 0) ++m_firstUses;
    const int firstUses = m_firstUses;
    operate(*control.object);
    if (m_firstUses > firstUses) --uses[control.id];
}

void Monkey::operate(QObject& control) {
    if (auto* action = qobject_cast<QAction*>(&control)) return action->trigger();
    if (m_random.chance(0.1)) return pressKeysIn(static_cast<QWidget&>(control));
    if (auto* field = qobject_cast<QLineEdit*>(&control)) return typeIn(*field);
    if (auto* view = qobject_cast<QAbstractItemView*>(&control)) return browse(*view);
    auto& widget = static_cast<QWidget&>(control);
    if (hasOwnMenu(widget) && m_random.chance(0.8)) {
        // Twice, as when values are copied from one object to another.
        attend([&] { emit widget.customContextMenuRequested({}); });
        browse(m_window.outliner());
        if (widget.isVisible()) emit widget.customContextMenuRequested({});
    } else if (auto* button = qobject_cast<QAbstractButton*>(&widget)) {
        button->click();
    } else if (auto* box = qobject_cast<QComboBox*>(&widget)) {
        const int index = below(box->count());
        if (box->count() == 0) return;
        box->setCurrentIndex(index);
        emit box->activated(index);
    } else if (auto* label = qobject_cast<QLabel*>(&widget)) {
        emit label->linkActivated(
            QRegularExpression("href=['\"]?([^'\" >]*)").match(label->text()).captured(1));
    } else {
        poke(widget, somewhereIn(widget));
    }
}

void Monkey::pressKeysIn(QWidget& widget) {
    static const QList keys{Qt::Key_Up,    Qt::Key_Down,   Qt::Key_Left,
                            Qt::Key_Right, Qt::Key_PageUp, Qt::Key_PageDown,
                            Qt::Key_Home,  Qt::Key_End,    Qt::Key_Tab};
    const QPointer<QWidget> alive(&widget);
    widget.setFocus();
    for (int count = 0; count < 3 && alive && widget.isVisible(); ++count)
        QTest::keyClick(&widget, anyOf(keys));
}

void Monkey::typeIn(QLineEdit& field) {
    static const QStringList numbers{"0",   "1",  "-3",   "0,25", "12",    "*1.1",   "/2",
                                     "+=1", "40", "oops", "3 ft", "+=10%", "90 km/h"};
    static const QStringList words{"", "", "e", "a", "2", "0.5", "ball", "榴弹"};
    const bool isNumber = dynamic_cast<ui::NumberField*>(&field) != nullptr;
    // A tiny timestep only makes the test slow.
    if (isNumber && m_random.chance(0.3) && !field.objectName().contains("imestep"))
        return dragIn(field, field.rect().center());
    const QPointer<QLineEdit> alive(&field);
    field.setFocus();
    field.selectAll();
    const QString text = anyOf(isNumber ? numbers : words);
    QKeyEvent typing(QEvent::KeyPress, text.isEmpty() ? Qt::Key_Backspace : Qt::Key_unknown, {},
                     text);
    QApplication::sendEvent(&field, &typing);
    if (m_random.chance(0.1)) return;  // and leaves it unfinished
    QTest::keyClick(&field, Qt::Key_Return);
    if (alive && isNumber) QTest::keyClick(&field, Qt::Key_Escape);  // in case it was refused
}

void Monkey::browse(QAbstractItemView& view) {
    const QPointer<QWidget> rows(view.viewport());
    QScrollBar& bar = *view.verticalScrollBar();
    bar.setValue(below(bar.maximum() + 1));
    QPoint at = somewhereIn(*rows);
    while (at.y() > 0 && !view.indexAt(at).isValid()) at.ry() /= 2;
    QTest::mouseClick(rows, Qt::LeftButton,
                      m_random.chance(0.2) ? Qt::ControlModifier : Qt::NoModifier, at);
    if (!rows || !rows->isVisible() || m_random.chance(0.5)) return;
    if (m_random.chance(0.5)) {
        QTest::mouseDClick(rows, Qt::LeftButton, {}, at);
    } else {
        QTest::keyClick(&view, anyOf(QList{Qt::Key_Right, Qt::Key_Down, Qt::Key_Space,
                                           Qt::Key_Return, Qt::Key_Delete}));
    }
    QWidget* editor = rows ? view.indexWidget(view.currentIndex()) : nullptr;
    if (editor && editor->isVisible()) operate(*editor);
}

void Monkey::poke(QWidget& widget, const QPoint& at) {
    switch (below(6)) {
        case 0: return QTest::mouseClick(&widget, Qt::LeftButton, {}, at);
        case 1: return QTest::mouseDClick(&widget, Qt::LeftButton, {}, at);
        case 2: return Driver::turnWheel(widget, at, below(7) - 3);
        case 3:  // as an outline is drawn
            for (int corner = 0; corner < 4; ++corner)
                QTest::mouseClick(&widget, Qt::LeftButton, {}, somewhereIn(widget));
            return QTest::keyClick(&widget, Qt::Key_Return);
        default: return dragIn(widget, at);
    }
}

void Monkey::dragIn(QWidget& widget, const QPoint& from) {
    const QPointer<QWidget> dragged(&widget);
    const QPoint to = from + QPoint(below(120) - 60, below(120) - 60);
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, Qt::LeftButton,
                     {});
    QApplication::sendEvent(&widget, &move);
    if (dragged && m_random.chance(0.2)) QTest::keyClick(&widget, Qt::Key_Escape);
    if (dragged) QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
}

void Monkey::grabAHandle() {
    const Names names = namesIn(m_driver.scene());
    if (!names.empty() && m_random.chance(0.5)) m_driver.document().select({anyOf(names)});
    ui::Viewport& viewport = m_driver.viewport();
    const ui::Tool tool =
        anyOf(QList{ui::Tool::move, ui::Tool::move, ui::Tool::turn, ui::Tool::resize});
    viewport.setTool(tool);
    const std::vector<ui::Handle> handles =
        ui::handlesOf(m_window.workspace(), viewport.camera(), tool);
    QPoint at = handles.empty() ? QPoint(-1, -1) : m_driver.pixelOf(anyOf(handles).knob);
    if (!viewport.rect().contains(at)) at = somewhereIn(viewport);
    m_random.chance(0.2) ? QTest::mouseDClick(&viewport, Qt::LeftButton, {}, at)
                         : dragIn(viewport, at);
}

void Monkey::chooseAFile(QFileDialog& dialog) {
    QStringList choices;
    if (!m_wantedFile.isEmpty()) {
        choices << std::exchange(m_wantedFile, {});
    } else if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        choices << m_playground.filePath("saved");
    } else if (dialog.fileMode() == QFileDialog::Directory) {
        choices << m_playground.filePath("unity") << m_playground.filePath("godot");
    } else {
        const QString filter = dialog.selectedNameFilter().section('(', -1).chopped(1);
        QDirIterator files(m_playground.path(), filter.split(' '), QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) choices << files.next();
        choices.sort();
    }
    if (choices.isEmpty() || m_random.chance(0.1)) return dialog.reject();
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    name->setText(anyOf(choices));
    QTest::keyClick(name, Qt::Key_Return);
}

// The game joins the link, and reports a shot that fell a little sooner than its design.
void Monkey::playTheGame() {
    const ui::LiveLink& link = m_window.workspace().link;
    if (!link.isOn()) m_window.linkCommands().actions().link->trigger();
    if (!link.game()) {
        m_game = std::make_unique<FakeGame>(link.address());
        pumpUntil(
            [&] { return !link.isOn() || (link.game() && !m_game->received("revision").empty()); });
    }
    const std::vector<Track>& tracks = m_window.workspace().predictor.prediction().run.tracks;
    if (!link.game() || tracks.empty()) return;
    Track flown = anyOf(tracks);
    if (flown.samples.empty()) return;
    flown.samples.resize(std::min<std::size_t>(flown.samples.size(), 60));
    for (Sample& sample : flown.samples) sample.position.y -= sample.time * sample.time;
    m_game->report(flown.name, flown);
    wait(20);
}

// Those that haven't yet come off are tried more often.
void Monkey::runAnErrand() {
    const QString edit = anyOf(errands().keys());
    if (uses.value(edit) > 0 && m_random.chance(0.7)) return;
    if (qEnvironmentVariableIsSet("ARCWRIGHT_TRACE")) qInfo() << m_actionCount << edit;
    errands()[edit]({m_driver, *this, m_random, m_playground, m_wantedFile});
    m_wantedFile.clear();
}

}  // namespace arcwright::test
