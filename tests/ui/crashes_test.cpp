// The editor is killed as it edits and saves, and nothing is lost.
#include "document/palette.h"
#include "ui/editor_fixture.h"
#include "ui/monkey.h"
#include "ui/playground.h"

#include <QCryptographicHash>
#include <QMenuBar>
#include <QProcess>

#include <iostream>
#include <thread>

namespace arcwright::test {
namespace {

std::string fingerprintOf(const Scene& scene) {
    return QCryptographicHash::hash(writeScene(scene), QCryptographicHash::Md5)
        .toHex()
        .toStdString();
}

// Not a test of its own: the one below starts it and kills it. It prints how far it has got. Each
// of its lives goes on with the controls that those before it have used least.
class Child : public testing::Test, public Driver {
protected:
    Child() : Driver(false) {}
};

TEST_F(Child, EditsAndSavesUntilItIsKilled) {
    const QFileInfo file(qEnvironmentVariable("ARCWRIGHT_VICTIM"));
    Monkey monkey(*this, file.path(),
                  static_cast<unsigned>(qEnvironmentVariableIntValue("ARCWRIGHT_SEED")));
    QSettings memory(file.dir().filePath("uses.ini"), QSettings::IniFormat);
    for (const QString& id : memory.allKeys()) monkey.uses[id] = memory.value(id).toInt();
    window().files().open(file.filePath());
    // It must stay in this scene, and save only when it says so.
    for (QAction* action : window().menuBar()->actions().front()->menu()->actions())
        action->setEnabled(false);
    monkey.wait(20);
    while (true) {
        const std::string saved = fingerprintOf(scene());
        monkey.actInANewPanel();
        for (const int least = monkey.actionCount() + 10;
             monkey.actionCount() < least || fingerprintOf(scene()) == saved;) {
            if (monkey.actionCount() >= least - 2) std::cout << "editing\n" << std::flush;
            monkey.act();
        }
        for (const auto& [id, count] : monkey.uses.asKeyValueRange()) memory.setValue(id, count);
        memory.setValue("unreached", monkey.unreachedPanels().join(' '));
        memory.sync();
        document().finishEdits();
        workspace().autosave.flush();
        std::cout << "saving " << fingerprintOf(scene()) << '\n' << std::flush;
        window().files().save();
    }
}

// Kills it some time after it has begun that stage. Returns the fingerprints of the scenes that it
// had begun to save.
std::vector<std::string> killVictim(const QString& file, int seed, const char* stage,
                                    double milliseconds) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("ARCWRIGHT_VICTIM", file);
    environment.insert("ARCWRIGHT_SEED", QString::number(seed));
    environment.insert("TMPDIR", QFileInfo(file).path());  // it has no time to tidy up
    environment.insert("XDG_RUNTIME_DIR", QFileInfo(file).path());
    QProcess victim;
    victim.setProcessEnvironment(environment);
    victim.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    victim.start(QCoreApplication::applicationFilePath(), {"--gtest_filter=Child.*"});
    QByteArray said;
    while (!said.contains(stage) && victim.waitForReadyRead(60'000)) said += victim.readAll();
    EXPECT_TRUE(said.contains(stage)) << "it ended with " << victim.exitCode() << " after\n"
                                      << said.toStdString();
    std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(milliseconds));
    victim.kill();
    victim.waitForFinished();
    std::vector<std::string> begun;
    for (const QByteArray& line : (said + victim.readAll()).split('\n')) {
        if (line.startsWith("saving ")) begun.push_back(line.mid(7).toStdString());
    }
    return begun;
}

TEST(Crashes, AHundredKillsLeaveTheOldSceneOrTheNew) {
    const QTemporaryDir folder;
    furnishPlayground(folder.path());
    const std::vector<Scene> starts = scenesToPlayIn(folder.path());
    const QString file = folder.filePath("yard.arc.json");
    Random random(100);
    std::array<int, 2> outcomes{};  // of kills in a save: the old scene, and the new
    int recoverable = 0;
    for (int kill = 0; kill < 100; ++kill) {
        SCOPED_TRACE(kill);
        Scene start = starts[static_cast<std::size_t>(kill) % starts.size()];
        ui::assignColors(start);
        start.unknownKeys[{"ballast"}] =
            '"' + std::string(20'000, '.') + '"';  // to make a save last
        saveScene(file, start);
        std::vector<std::string> versions{fingerprintOf(loadScene(file).scene)};
        // From far shorter than a save to far longer, on a fast machine or a slow one.
        std::ranges::copy(killVictim(file, kill, kill % 3 == 0 ? "editing" : "saving",
                                     std::exp(random.between(-1, 5))),
                          std::back_inserter(versions));
        const std::string found = fingerprintOf(loadScene(file).scene);
        const bool isNewest = found == versions.back();
        if (versions.size() > 1) ++outcomes.at(isNewest ? 1 : 0);

        const std::vector<ui::Orphan> orphans = ui::findOrphans();
        if (!isNewest) {
            ASSERT_GT(versions.size(), 1);
            ASSERT_EQ(found, versions[versions.size() - 2]);
            ASSERT_EQ(orphans.size(), 1) << "the edits that weren't saved can be recovered";
            ASSERT_EQ(fingerprintOf(orphans[0].scene), versions.back());
        }
        for (const ui::Orphan& orphan : orphans) {
            ++recoverable;
            ASSERT_EQ(std::tuple(orphan.problem, orphan.path), std::tuple("", file));
            QFile::remove(orphan.file);
        }
    }
    EXPECT_THAT(outcomes, testing::Each(testing::Gt(0)));
    EXPECT_GT(recoverable, 0);
    const QSettings memory(folder.filePath("uses.ini"), QSettings::IniFormat);
    EXPECT_EQ(memory.value("unreached", "all").toString().toStdString(), "");
}

}  // namespace
}  // namespace arcwright::test
