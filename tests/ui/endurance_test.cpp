// The window under random use, and under the most extreme values that it accepts.
#include "panels/outliner/outliner.h"
#include "scene/validation.h"
#include "timeline/lanes.h"
#include "ui/editor_fixture.h"
#include "widgets/number_field.h"

#include <QDir>
#include <QPointer>
#include <QTableWidget>

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();  // NOLINT: the runtime's own name
#elif defined(__GLIBC__)
#include <malloc.h>
#include <QApplication>
#include <QTimer>
#endif

namespace arcwright::test {
namespace {

// 0 where it can't be told.
double mebibytesInUse() {
#ifdef __SANITIZE_ADDRESS__
    return static_cast<double>(__sanitizer_get_current_allocated_bytes()) / 0x1p20;
#elif defined(__GLIBC__)
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 0x1p20;
#else
    return 0.0;
#endif
}

class Endurance : public Editor {
protected:
    template <typename Widget>
    QList<Widget*> usable() {
        QList<Widget*> widgets = window().findChildren<Widget*>();
        widgets.removeIf(
            [](const Widget* each) { return !each->isVisible() || !each->isEnabled(); });
        return widgets;
    }

    // Without waiting for the prediction, as a user doesn't.
    static void enter(QLineEdit& field, const QString& text) {
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
        QTest::keyClick(&field, Qt::Key_Escape);  // in case it was refused
    }

    std::string everythingShown() {
        QStringList texts;
        for (const QLabel* label : usable<QLabel>()) texts << label->text();
        for (const QLineEdit* field : usable<QLineEdit>())
            texts << field->objectName() + ' ' + field->text();
        for (const QTableWidget* table : usable<QTableWidget>()) {
            for (const QTableWidgetItem* item : table->findItems("", Qt::MatchContains))
                texts << (item ? item->text() : "");
        }
        return texts
            .filter(
                QRegularExpression(R"(\b(nan|inf)\b)", QRegularExpression::CaseInsensitiveOption))
            .join('\n')
            .toStdString();
    }
};

class Monkey : public Endurance {
protected:
    int below(qsizetype count) {
        return static_cast<int>(m_random.between(0, static_cast<double>(count)));
    }
    QPoint somewhereIn(const QWidget& widget) {
        return {below(widget.width()), below(widget.height())};
    }

    void dragIn(QWidget& widget, const QPoint& from) {
        const QPointer<QWidget> dragged(&widget);
        const QPoint to = from + QPoint(below(120) - 60, below(120) - 60);
        QTest::mousePress(&widget, Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &move);
        if (m_random.chance(0.2)) QTest::keyClick(&widget, Qt::Key_Escape);
        if (dragged) QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    }

    void useAnAction() {
        static const QStringList names{"body",
                                       "box",
                                       "sphere",
                                       "plane",
                                       "fighter",
                                       "missile",
                                       "waypoint",
                                       "duplicate",
                                       "delete",
                                       "delete",
                                       "hide",
                                       "select-bodies",
                                       "select-world",
                                       "side",
                                       "top",
                                       "perspective",
                                       "chase",
                                       "orbit",
                                       "frame",
                                       "frame-all",
                                       "pin",
                                       "unpin",
                                       "play",
                                       "step-forward",
                                       "next-event",
                                       "to-end",
                                       "tune-aim",
                                       "tune-spread",
                                       "tune-fit",
                                       "tune-port",
                                       "compare-selection",
                                       "rotate-tool",
                                       "resize-tool",
                                       "move-tool",
                                       "add-preset",
                                       "apply-preset",
                                       "fly",
                                       "next-panel",
                                       "show-debrief",
                                       "add-bookmark",
                                       "set-in",
                                       "set-out",
                                       "both",
                                       "link",
                                       "link-clear",
                                       "reset-layout"};
        window().findChild<QAction*>(names[below(names.size())])->trigger();
    }

    void useAField() {
        static const QStringList texts{"0",    "1",  "-3",  "0,25", "12",
                                       "*1.1", "/2", "+=1", "40",   "oops"};
        const QList<ui::NumberField*> fields = usable<ui::NumberField>();
        if (fields.isEmpty()) return;
        ui::NumberField& field = *fields[below(fields.size())];
        // A tiny timestep only makes the test slow.
        if (m_random.chance(0.3) && !field.objectName().contains("imestep"))
            return dragIn(field, field.rect().center());
        enter(field, texts[below(texts.size())]);
    }

    void useAChoice() {
        QTimer cancel;  // a hull or a mesh asks for its file
        cancel.callOnTimeout([] {
            if (QWidget* dialog = QApplication::activeModalWidget()) dialog->close();
        });
        cancel.start(10);
        const QList<QComboBox*> boxes = usable<QComboBox>();
        QTest::keyClick(boxes[below(boxes.size())],
                        m_random.chance(0.5) ? Qt::Key_Down : Qt::Key_Up);
    }

    void dragAHandle() {
        const std::vector<ui::Handle> handles =
            ui::handlesOf(workspace(), viewport().camera(), ui::Tool::move);
        const QPoint knob =
            handles.empty()
                ? QPoint()
                : pixelOf(handles[static_cast<std::size_t>(below(std::ssize(handles)))].knob);
        dragIn(viewport(), viewport().rect().contains(knob) ? knob : somewhereIn(viewport()));
    }

    void act() {
        QWidget& rows = *window().outliner().viewport();
        switch (below(12)) {
            case 0:
            case 1:
            case 2: return useAnAction();
            case 3:
            case 4:
            case 5: return useAField();
            case 6: return useAChoice();
            case 7: return dragAHandle();
            case 8:
                return QTest::mouseClick(
                    &rows, Qt::LeftButton,
                    m_random.chance(0.3) ? Qt::ControlModifier : Qt::NoModifier, somewhereIn(rows));
            case 9: return dragIn(find<ui::Lanes>(), somewhereIn(find<ui::Lanes>()));
            case 10: return document().undoStack().undo();
            default:
                return m_random.chance(0.5) ? document().undoStack().redo()
                                            : QTest::mouseClick(&viewport(), Qt::LeftButton, {},
                                                                somewhereIn(viewport()));
        }
    }

private:
    Random m_random{qEnvironmentVariableIsSet("ARCWRIGHT_SEED")
                        ? static_cast<unsigned>(qEnvironmentVariableIntValue("ARCWRIGHT_SEED"))
                        : 7U};
};

TEST_F(Monkey, ThousandsOfRandomActionsCanAllBeUndone) {
    const QFileInfoList examples = QDir(":/examples").entryInfoList();
    std::vector<double> memory;
    int edits = 0;
    for (int round = 0; round < 27; ++round) {
        const QString file = fileNamed("example.arc.json");
        saveScene(file, loadScene(examples[round % examples.size()].filePath()).scene);
        ASSERT_TRUE(window().files().open(file));
        settle();
        const std::string first = writeScene(scene());
        for (int action = 0; action < 120; ++action) {
            act();
            if (action % 3 == 0) QApplication::processEvents();
            ASSERT_FALSE(checkScene(scene())) << "round " << round << ", action " << action;
        }
        document().finishEdits();
        workspace().playhead.setPlaying(false);
        settle();
        ASSERT_EQ(everythingShown(), "");
        edits += document().undoStack().count();
        while (document().undoStack().canUndo()) document().undoStack().undo();
        ASSERT_EQ(writeScene(scene()), first) << "round " << round;

        window().files().open(ui::SceneFiles::welcomePath());
        settle();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        memory.push_back(mebibytesInUse());
    }
    EXPECT_GT(edits, 500);
    // The first pass over the examples fills the caches.
    EXPECT_LT(memory.back() - memory.at(8), 10) << testing::PrintToString(memory);
}

TEST_F(Endurance, ExtremeValuesShowNoNanAndDoNotHang) {
    Scene start = flightOf(piloted(jet({0, 50, 0}, 40), {{0, 80, 300}}), 1);
    start.bodies = {ball({0, 2, 0}, {8, 8, 0})};
    start.bodies[0].spread = {1, 0.1};
    start.bodies[0].target = {TargetKind::point, {9, 1, 0}, {}, {}, 1};
    start.missiles = {seeker({50, 5, 0}, {0, 50, 50})};
    start.obstacles.push_back(box("wall", {5, 1, 0}, {1, 2, 3}));
    int accepted = 0;
    for (const std::string& name : {start.bodies[0].name, start.missiles[0].name,
                                    std::string("jet"), std::string("wall"), std::string()}) {
        show(start);
        document().select(name.empty() ? Names{} : Names{name});
        trigger("tune-spread");
        for (ui::NumberField* field : usable<ui::NumberField>()) {
            if (field->objectName().endsWith(".z")) continue;  // x stands for it
            for (const char* value : {"3.4e38", "-3.4e38", "2e-45"}) {
                enter(*field, value);
                if (!document().undoStack().canUndo()) continue;
                ++accepted;
                workspace().playhead.seek(0.5);
                ASSERT_TRUE(
                    QTest::qWaitFor([this] { return !workspace().predictor.isBusy(); }, 60'000));
                // The spread of shots that never land takes seconds, on its own thread.
                std::ignore = QTest::qWaitFor([this] { return !workspace().isBusy(); }, 60);
                QApplication::processEvents();
                ASSERT_EQ(everythingShown(), "")
                    << name << ": " << field->objectName().toStdString() << " = " << value;
                document().undoStack().undo();
            }
        }
    }
    EXPECT_GT(accepted, 150);
}

}  // namespace
}  // namespace arcwright::test
