// Nothing is lost: in a recovery, to a full disk, or to another program.
#include "formats/files.h"
#include "formats/recording_file.h"
#include "shell/recovery.h"
#include "ui/editor_fixture.h"

#include <QStatusBar>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <csignal>
#endif

namespace arcwright::test {
namespace {

using testing::HasSubstr;

class Safety : public Editor {
protected:
    QString file = fileNamed("yard.arc.json");

    void openYard() {
        saveScene(file, volley(2, 1));
        window().files().open(file);
        settle();
    }

    void changeOnDisk(double mass) {
        Scene theirs = volley(2, 1);
        theirs.bodies[0].mass = mass;
        saveScene(file, theirs);
    }

    void waitForMessage() {
        lastMessage.clear();
        ASSERT_TRUE(QTest::qWaitFor([this] { return !lastMessage.empty(); }, 10'000));
        settle();
    }
};

TEST_F(Safety, OffersUnsavedWorkAfterACrashAndOnlyThen) {
    openYard();
    type("mass", "7");
    const QDir folder(ui::Autosave::folder());
    ASSERT_TRUE(QTest::qWaitFor([&] { return !folder.entryList({"*.json"}).isEmpty(); }, 10'000));
    EXPECT_TRUE(ui::findOrphans().empty()) << "its editor is alive";
    const Scene unsaved = scene();
    QFile::copy(folder.entryInfoList({"*.json"}).front().filePath(),
                folder.filePath("crashed.arc.json"));
    press(QKeySequence::Undo);
    workspace().autosave.flush();
    EXPECT_EQ(folder.entryList({"*.json"}), QStringList{"crashed.arc.json"});

    const auto offer = [&](QMessageBox::StandardButton button) {
        answer(button);
        ui::offerRecovery(&window(), [&](const QString&) -> ui::MainWindow& { return window(); });
    };
    offer(QMessageBox::Cancel);
    offer(QMessageBox::Yes);
    EXPECT_THAT(lastMessage, HasSubstr("yard.arc.json"));
    EXPECT_EQ(std::tuple(scene(), document().path(), window().isWindowModified()),
              std::tuple(unsaved, file, true));
    EXPECT_EQ(loadScene(file).scene.bodies[0].mass, 1);
    EXPECT_TRUE(ui::findOrphans().empty());
}

TEST_F(Safety, OffersToReloadAndUndoBringsMineBack) {
    openYard();
    type("mass", "7");
    for (const double mass : {3, 4}) {
        answer(QMessageBox::Yes);
        changeOnDisk(mass);
        waitForMessage();
        EXPECT_EQ(std::tuple(body().mass, window().isWindowModified()), std::tuple(mass, false));
    }
    press(QKeySequence::Undo);
    press(QKeySequence::Undo);
    EXPECT_EQ(std::tuple(body().mass, window().isWindowModified()), std::tuple(7, true));

    press(QKeySequence::Save);
    answer(QMessageBox::Cancel);
    changeOnDisk(5);
    waitForMessage();
    EXPECT_EQ(std::tuple(body().mass, window().isWindowModified()), std::tuple(7, true));
}

TEST_F(Safety, SavingDoesNotSilentlyUndoAPull) {
    openYard();
    changeOnDisk(3);
    answer(QMessageBox::Cancel);
    EXPECT_FALSE(window().files().save());
    EXPECT_THAT(lastMessage, HasSubstr("has changed on disk"));
    EXPECT_EQ(loadScene(file).scene.bodies[0].mass, 3);
}

TEST_F(Safety, NorAMergeThatCouldNotBeReloaded) {
    openYard();
    onNextDialog([this](QWidget& dialog) {
        answer(QMessageBox::Ok);
        dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Yes)->click();
    });
    writeFileAtomically(file, "<<<<<<< HEAD");
    waitForMessage();
    EXPECT_THAT(lastMessage, HasSubstr("can't be reloaded"));
    answer(QMessageBox::Cancel);
    EXPECT_FALSE(window().files().save());
    EXPECT_EQ(readFile(file, 1), "<<<<<<< HEAD");
}

TEST_F(Safety, RecoversTheCopyOfAnEarlierRelease) {
    makeFolder(ui::Autosave::folder());
    writeFileAtomically(ui::Autosave::folder() + "/old.arc.json",
                        R"({"format": "arcwright-scene", "version": 1, "bodies": [{"mass": 7}],
                            "autosave": {"path": "", "title": "Untitled"}})");
    answer(QMessageBox::Yes);
    ui::offerRecovery(&window(), [&](const QString&) -> ui::MainWindow& { return window(); });
    EXPECT_EQ(std::tuple(body().mass, window().isWindowModified()), std::tuple(7, true));
    EXPECT_TRUE(scene().unknownKeys.empty());
}

TEST_F(Safety, TellsOfACopyThatCannotBeRecovered) {
    const QString copy = ui::Autosave::folder() + "/future.arc.json";
    makeFolder(ui::Autosave::folder());
    writeFileAtomically(copy, "{");
    answer(QMessageBox::Discard);
    ui::offerRecovery(&window(), [&](const QString&) -> ui::MainWindow& { return window(); });
    EXPECT_THAT(lastMessage, HasSubstr("can't be read"));
    EXPECT_FALSE(QFile::exists(copy));
}

#ifdef Q_OS_UNIX
// A limit on the size of files fails a write as a full disk does.
TEST_F(Safety, AFullDiskKeepsTheFileAndTheWork) {
    openYard();
    type("mass", "7");
    workspace().autosave.flush();
    const std::string old = readFile(file, 1);
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{100, usual.rlim_max};
    answer(QMessageBox::Ok);
    setrlimit(RLIMIT_FSIZE, &full);
    const bool isSaved = window().files().save();
    const bool isAutosaved = workspace().autosave.flush();
    setrlimit(RLIMIT_FSIZE, &usual);
    settle();

    ASSERT_FALSE(isSaved || isAutosaved);
    EXPECT_THAT(lastMessage, HasSubstr("yard.arc.json: can't be saved"));
    EXPECT_THAT(window().statusBar()->currentMessage().toStdString(), HasSubstr("Autosave failed"));
    EXPECT_EQ(readFile(file, 1), old);
    EXPECT_EQ(std::tuple(body().mass, window().isWindowModified()), std::tuple(7, true));
}
#endif

TEST_F(Safety, AfterARecoverySavingStillAsksAboutAFileThatChanged) {
    for (const bool changes : {false, true}) {
        openYard();
        type("mass", "7");
        if (changes) {
            answer(QMessageBox::Cancel);
            changeOnDisk(3);
            waitForMessage();
        }
        workspace().autosave.flush();
        const QDir folder(ui::Autosave::folder());
        QFile::copy(folder.entryInfoList({"*.json"}).front().filePath(),
                    folder.filePath("crashed.arc.json"));
        answer(QMessageBox::Yes);
        ui::offerRecovery(&window(), [&](const QString&) -> ui::MainWindow& { return window(); });
        if (changes) answer(QMessageBox::Cancel);
        EXPECT_EQ(window().files().save(), !changes);
        EXPECT_EQ(loadScene(file).scene.bodies[0].mass, changes ? 3 : 7);
    }
}

TEST_F(Safety, ACancelledRunMeetsNoGoalAndIsNotWhatIsSaved) {
    Scene yard = volley(1, 1);
    yard.goals = {{yard.bodies[0].name, Figure::apex, {}, 100, {}}};
    show(yard);
    document().edit("Move", [](Scene& scene) { scene.bodies[0].position.y = 500; });
    workspace().predictor.cancel();
    EXPECT_FALSE(workspace().studies.results().verdicts.at(0).second.isMet);
    chooseFile(fileNamed("run.csv"));
    trigger("save-run");
    EXPECT_EQ(loadRecording(fileNamed("run.csv")).tracks.at(0).samples.at(0).position.y, 500);
}

TEST_F(Safety, UndoRebuildsEverySceneFromDifferences) {
    Scene start = volley(6, 0.1);
    start.aircraft = {piloted(jet({0, 100, 0}, 40), {{0, 100, 500}, {9, 100, 900}})};
    start.aircraft[0].inputs.resize(50);
    show(start);
    const std::vector<ui::Document::Edit> edits{
        [](Scene& scene) { scene.bodies[2].mass = 5; },
        [](Scene& scene) {
            removeObjects(scene, {scene.bodies[1].name, scene.bodies[3].name});
        },
        [](Scene& scene) {
            duplicateObjects(scene, {"jet", scene.bodies[0].name});
        },
        [](Scene& scene) { renameObject(scene, "jet", "bandit"); },
        [](Scene& scene) { scene.aircraft[0].inputs[20].turn = 1; },
        [](Scene& scene) { scene.aircraft[1].pilot.waypoints.emplace_back(1, 2, 3); },
        [](Scene& scene) { std::ranges::reverse(scene.bodies); },
        [](Scene& scene) { scene.world.wind.x = 2; },
        [](Scene& scene) { scene = volley(2, 0.2); }};
    std::vector<Scene> scenes{scene()};
    for (const ui::Document::Edit& edit : edits) {
        ASSERT_TRUE(document().edit("Edit", edit));
        settle();
        scenes.push_back(scene());
    }
    for (std::size_t step = edits.size(); step > 0; --step) {
        press(QKeySequence::Undo);
        ASSERT_EQ(scene(), scenes[step - 1]) << step;
    }
    for (std::size_t step = 1; step <= edits.size(); ++step) {
        press(QKeySequence::Redo);
        ASSERT_EQ(scene(), scenes[step]) << step;
    }
}

TEST_F(Safety, UndoKeepsNoWholeScene) {
    type("mass", "7");
    const std::weak_ptr<const Scene> old = document().snapshot();
    type("mass", "8");
    type("mass", "9");
    EXPECT_TRUE(QTest::qWaitFor([&] { return old.expired(); }, 10'000));
}

}  // namespace
}  // namespace arcwright::test
