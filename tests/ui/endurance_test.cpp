// The window under random use, and under the most extreme values that it accepts.
#include "scene/validation.h"
#include "ui/editor_fixture.h"
#include "ui/monkey.h"
#include "ui/playground.h"
#include "widgets/number_field.h"

#include <QApplication>
#include <QPixmapCache>
#include <QTableWidget>

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();  // NOLINT: the runtime's own name
#elif defined(__GLIBC__)
#include <malloc.h>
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

int settingOr(const char* variable, int usual) {
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

// Whether all of it would be there after a save, or after a crash.
bool survivesSaving(Scene scene) {
    forEachSolid(scene, [](auto& solid) { solid.mesh = nullptr; });
    for (GameLevel& level : scene.levels) level.contents = nullptr;
    for (Missile& missile : scene.missiles) missile.recordedTarget = nullptr;
    return readScene(writeScene(scene)).scene == scene;
}

class RandomActions : public Endurance {
protected:
    RandomActions() {
        window().resize(1100, 640);  // less to paint
        furnishPlayground(playground.path());
        starts = scenesToPlayIn(playground.path());
        QObject::connect(&document(), &ui::Document::wasReset, &m_connections,
                         [this] { m_opened = writeScene(scene()); });
    }

    void playRound(const Scene& start) {
        const QString file = playground.filePath("round.arc.json");
        saveScene(file, start);
        window().files().adopt(loadScene(file), file);
        monkey.wait(50);
        std::shared_ptr<const Scene> checked;
        for (const int last = monkey.actionCount() + 120; monkey.actionCount() < last;) {
            const int steps = document().undoStack().index();
            monkey.act();
            if (std::exchange(checked, document().snapshot()) == document().snapshot()) continue;
            if (document().undoStack().index() > steps) ++edits;
            ASSERT_FALSE(checkScene(scene()));
            ASSERT_TRUE(survivesSaving(scene())) << document().undoStack().undoText().toStdString();
        }
        workspace().playhead.setPlaying(false);
        monkey.wait(50);
        document().finishEdits();
        ASSERT_EQ(everythingShown(), "");

        QUndoStack& history = document().undoStack();
        const int steps = history.index();
        const std::string edited = writeScene(scene());
        history.setIndex(0);
        ASSERT_EQ(writeScene(scene()), m_opened);
        history.setIndex(steps);
        ASSERT_EQ(writeScene(scene()), edited);
    }

    // So that nothing stays hidden for long, and memory is measured in one state.
    void tidyUp() {
        workspace().link.stop();
        window().files().adopt(loadScene(ui::SceneFiles::welcomePath()), {});
        for (QDialog* dialog : usable<QDialog>()) dialog->close();
        window().resetLayout();
        for (QLineEdit* field : window().findChildren<QLineEdit*>()) {
            if (field->isClearButtonEnabled()) field->clear();
        }
        monkey.wait(60'000);
        ASSERT_FALSE(workspace().isBusy());
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QPixmapCache::clear();  // it takes 4,000 actions to fill
    }

    QTemporaryDir playground;
    Monkey monkey{*this, playground.path(), static_cast<unsigned>(settingOr("ARCWRIGHT_SEED", 7))};
    std::vector<Scene> starts;
    int edits = 0;

private:
    std::string m_opened;  // the scene as it was opened, which an action may also do
    QObject m_connections;
};

TEST_F(RandomActions, ReachEverythingAndCanAllBeUndone) {
    const int wanted = settingOr("ARCWRIGHT_ACTIONS", 3240);
    std::vector<double> memory;
    // What it meets depends on the workers' timing too, so it may need longer to reach it all.
    while (monkey.actionCount() < (monkey.unreached().isEmpty() ? wanted : wanted + 10'000)) {
        ASSERT_NO_FATAL_FAILURE(playRound(starts[memory.size() % starts.size()]))
            << "action " << monkey.actionCount();
        ASSERT_NO_FATAL_FAILURE(tidyUp());
        memory.push_back(mebibytesInUse());
    }
    EXPECT_THAT(monkey.unreached(), testing::IsEmpty());
    EXPECT_GT(edits, 500);
    // The first pass over the scenes fills the caches.
    EXPECT_LT(memory.back() - memory.at(memory.size() / 3), 10) << testing::PrintToString(memory);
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
