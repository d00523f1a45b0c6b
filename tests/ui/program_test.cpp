// The editor as a program: its options, and what it does where it can't draw.
#include "formats/files.h"
#include "ui/editor_fixture.h"

#include <QProcess>

namespace arcwright::test {
namespace {

using testing::HasSubstr;

class Program : public testing::Test {
protected:
    // The exit status, or -1 after a crash or a hang.
    int run(const QStringList& arguments) {
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(QCoreApplication::applicationDirPath() + "/arcwright", arguments);
        const bool ended =
            process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
        output = process.readAll().toStdString();
        return ended ? process.exitCode() : -1;
    }

    void removeDisplay() {
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
    }

    QTemporaryDir folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    std::string output;
};

int countPixels(const QImage& image, QRgb color) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) count += image.pixel(x, y) == color ? 1 : 0;
    }
    return count;
}

TEST_F(Program, SavesAScreenshotWithTheArcInIt) {
    const QString scene = folder.filePath("弾.arc.json");
    writeFileAtomically(
        scene,
        R"({"world": {"duration": 2}, "bodies": [{"velocity": [9, 9, 0], "color": "#ff00ff"}]})");
    environment.insert("LC_ALL", "C");
    ASSERT_EQ(run({scene, "--screenshot", folder.filePath("start.png")}), 0) << output;
    ASSERT_EQ(run({scene, "--screenshot", folder.filePath("later.png"), "--at=1"}), 0) << output;
    const QImage start(folder.filePath("start.png"));
    EXPECT_GE(start.width(), 1366);
    EXPECT_GT(countPixels(start.copy(210, 70, 900, 500), 0xffff00ff), 500);
    EXPECT_NE(start, QImage(folder.filePath("later.png")));
}

TEST_F(Program, NeedsNoDisplayForHelpOrToRefuseABadScene) {
    removeDisplay();
    EXPECT_EQ(run({"--help"}), 0);
    EXPECT_THAT(output, HasSubstr("--screenshot"));
    EXPECT_EQ(run({"--version"}), 0);
    EXPECT_THAT(output, HasSubstr(ARCWRIGHT_VERSION));
    EXPECT_EQ(run({"--at", "1"}), 2);
    writeFileAtomically(folder.filePath("cut.arc.json"), "{\n\"world\":");
    EXPECT_EQ(run({folder.filePath("cut.arc.json")}), 2);
    EXPECT_THAT(output, HasSubstr("cut.arc.json: line 2"));
}

#ifdef Q_OS_LINUX
TEST_F(Program, SaysThatTheDisplayIsMissing) {
    removeDisplay();
    EXPECT_EQ(run({}), 2);
    EXPECT_THAT(output, HasSubstr("needs a display"));
}

TEST_F(Program, SaysThatOpenGlIsMissing) {
    environment.insert("QT_XCB_GL_INTEGRATION", "none");
    EXPECT_EQ(run({"--screenshot", folder.filePath("none.png")}), 2);
    EXPECT_THAT(output, HasSubstr("needs OpenGL 3.3"));
    removeDisplay();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    EXPECT_EQ(run({}), 2);
    EXPECT_THAT(output, HasSubstr("needs OpenGL 3.3"));
}
#endif

TEST_F(Program, AScreenshotReplacesOnlyAPicture) {
    const QString scene = folder.filePath("yard.arc.json");
    const std::string text = R"({"format": "arcwright-scene", "version": 1})";
    writeFileAtomically(scene, text);
    writeFileAtomically(folder.filePath("notes.png"), text);
    for (const QString& path : {scene, folder.filePath("notes.png")}) {
        EXPECT_EQ(run({scene, "--screenshot", path}), 2);
        EXPECT_THAT(output, HasSubstr("choose another name"));
        EXPECT_EQ(readFile(path, 1), text);
    }
}

}  // namespace
}  // namespace arcwright::test
