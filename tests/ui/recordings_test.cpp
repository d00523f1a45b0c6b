#include "support/recordings.h"

#include "formats/run_file.h"
#include "panels/outliner/outliner.h"
#include "timeline/lanes.h"
#include "timeline/plot.h"
#include "timeline/ruler.h"
#include "ui/editor_fixture.h"
#include "viewport/drawing/labels.h"
#include "viewport/drawing/recording_drawing.h"
#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QSemaphore>
#include <QTableWidget>
#include <QToolButton>

namespace arcwright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// The lead flies east and rolls right. Its wingman is there from 2 s to 7 s, and a ship lies still.
const std::string sortie =
    acmiHeader +
    "0,ReferenceLongitude=7\n0,ReferenceLatitude=46\n"
    "#100\n1,T=0|0|500|0|10|90,Name=Lead,Type=Air+FixedWing,Color=Blue,Fuel=80\n"
    "3,T=0.002|0.002|0,Name=Ship,Type=Sea+Watercraft,Color=Green\n"
    "#102\n2,T=0|-0.001|400|0|0|90,Name=Wingman,Type=Air+FixedWing,Color=Red\n"
    "#104\n1,T=0.004||580|40||,Fuel=70\n"
    "#107\n2,T=0.005||\n0,Event=Destroyed|2|\n-2\n"
    "#108\n1,T=0.008||620|60||\n0,Event=Bookmark|Turn for home\n#110\n1,T=0.01||\n";

class Recordings : public Editor {
protected:
    QString write(const QString& name, std::string_view text) {
        writeFileAtomically(fileNamed(name), text);
        return fileNamed(name);
    }

    const ui::Actor& actor(const std::string& name) {
        const ui::Actor* found = workspace().actors.find(name);
        if (!found) throw std::runtime_error("no actor is named " + name);
        return *found;
    }

    // To within a pixel with the mouse, and from there with the keys.
    void scrubTo(double moment) {
        auto& ruler = find<ui::Ruler>();
        drag(ruler, {ui::TimeStrip::headerWidth + 20, 10}, {qRound(ruler.xOf(moment)), 10});
        while (std::abs(time() - moment) > 0.01)
            press(time() < moment ? Qt::Key_Right : Qt::Key_Left);
    }

    int lastRow() { return window().outliner().model()->rowCount() - 1; }

    // Of the last recording.
    void clickTrack(int row) {
        ui::Outliner& outliner = window().outliner();
        const QAbstractItemModel& model = *outliner.model();
        const QModelIndex track = model.index(row, 0, model.index(lastRow(), 0));
        outliner.scrollTo(track);
        click(*outliner.viewport(), outliner.visualRect(track).center());
    }

    static void acceptImport(const std::function<void(QWidget&)>& adjust = [](QWidget&) {}) {
        onNextDialog([adjust](QWidget& dialog) {
            adjust(dialog);
            QTest::mouseClick(dialog.findChild<QPushButton*>("import"), Qt::LeftButton);
        });
    }

    static void choose(QWidget& parent, const QString& picker, const QString& start) {
        auto* box = parent.findChild<QComboBox*>(picker);
        const int wanted = box->findText(start, Qt::MatchStartsWith);
        ASSERT_GE(wanted, 0) << start.toStdString();
        box->showPopup();
        box->view()->setCurrentIndex(box->model()->index(wanted, 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
    }
};

TEST_F(Recordings, AreDroppedScrubbedFollowedAndLaidOverAPrediction) {
    drop({write("sortie.txt.acmi", sortie)});
    EXPECT_THAT(textOf("recordingSummary").toStdString(),
                HasSubstr("3 tracks, 7 samples over 10.0 s"));
    clickTrack(0);
    EXPECT_EQ(document().selection(), Names{"sortie/Lead"});
    scrubTo(6);
    EXPECT_EQ(textOf("x"), "464.8");  // 0.006° at 46°N
    EXPECT_EQ(textOf("y"), "600.0");
    EXPECT_EQ(textOf("heading"), "90.0°");
    EXPECT_EQ(textOf("pitch"), "10.0°");
    EXPECT_EQ(textOf("bank"), "50.0°");
    EXPECT_TRUE(shows(actor("sortie/Lead").track.at(4.5).position, actor("sortie/Lead").color));

    press(Qt::Key_3);
    const glm::dvec3 lead = actor("sortie/Lead").track.at(6).position;
    EXPECT_LT(viewport().camera().eye().x, lead.x - 15);
    EXPECT_TRUE(isNear(viewport().camera().eye(), lead, 25));
    // Banked to the right, its green right wing tip is the lower.
    const glm::dvec3 rightTip =
        lead + actor("sortie/Lead").track.at(6).orientation * glm::dvec3(4.0, 0.25, -1.6);
    EXPECT_TRUE(shows(rightTip, QColor(0x55, 0xe8, 0x7a), 60));
    EXPECT_GT(pixelOf(rightTip).y(), pixelOf(lead).y());
    EXPECT_GT(pixelOf(rightTip).x(), pixelOf(lead).x());

    // A game's log of the grenade: elsewhere, later, after a wait, and drifting aside at 0.4 m/s.
    QString log = "Time,PosX,PosY,PosZ\n";
    for (int step = -25; step <= 100; ++step) {
        const double flown = 0.02 * std::max(step, 0);
        const glm::dvec3 at = sampleAt(track(), flown).position + glm::dvec3(300, 20, 0.4 * flown);
        log += QString::asprintf("%.2f,%.5f,%.5f,%.5f\n", 61.5 + 0.02 * step, at.x, at.y, at.z);
    }
    acceptImport();
    drop({write("build.csv", log.toStdString())});
    click(find("align button"), {20, 10});
    EXPECT_EQ(scene().comparison.first, "grenade");
    EXPECT_EQ(scene().recordings.at(1).timeShift, -0.5);
    scrubTo(1.5);
    EXPECT_EQ(textOf("distanceNow"), "0.600 m");
    EXPECT_THAT(find<ui::Plot>("plot separation").values(),
                ElementsAre(testing::DoubleNear(0.6, 1e-4)));
    EXPECT_THAT(textOf("exceedsAt").toStdString(), HasSubstr(">1.25 s<"));
    EXPECT_THAT(textOf("greatestDistance").toStdString(), HasSubstr(">0.800 m<"));
    type("comparison.threshold", "0.2");
    EXPECT_THAT(textOf("exceedsAt").toStdString(), HasSubstr(">0.50 s<"));
    type("timeShift", "5");
    EXPECT_EQ(textOf("distanceNow"), "—");
}

TEST_F(Recordings, ShowObjectsOnlyWhileTheyAreThereAndJumpBetweenEvents) {
    drop({write("sortie.acmi", sortie)});
    for (const auto& [moment, count] : {std::pair(1.9, 2), {2.1, 3}, {7.1, 2}}) {
        scrubTo(moment);
        EXPECT_EQ(ui::presentActors(workspace()).size(), count) << moment;
    }
    clickTrack(2);
    EXPECT_THAT(textOf("story").toStdString(), HasSubstr("destroyed"));
    press(Qt::Key_Home);
    EXPECT_THAT(textOf("story").toStdString(), HasSubstr("appears at 2.0 s"));
    for (const double moment : {2.0, 7.0, 8.0, 10.0}) {
        press(Qt::SHIFT | Qt::Key_Right);
        EXPECT_EQ(time(), moment);
        EXPECT_EQ(textOf("story").contains("Turn for home"), moment == 8.0);
    }
}

TEST_F(Recordings, PlotTheirColumnsAndColourTheirTrails) {
    drop({write("sortie.acmi", sortie)});
    clickTrack(0);
    scrubTo(5);
    auto* more = window().findChild<QMenu*>("morePlots");
    more->popup({});
    auto& columns = find<QListWidget>("columns");
    click(*columns.viewport(), columns.visualItemRect(columns.item(0)).center());
    more->close();
    EXPECT_THAT(find<ui::Plot>("plot column Fuel").values(), ElementsAre(70));
    EXPECT_THAT(find<ui::Plot>("plot height").values(), ElementsAre(590));

    const glm::dvec3 earlier = actor("sortie/Lead").track.at(2).position;
    choose(window(), "trailColor", "Height");
    settle();
    const QColor high = ui::theme::trail(580.0 / 620.0);
    EXPECT_TRUE(shows(earlier, high));
    clickRow(lastRow());
    click(find("showsPath"), {7, 7});
    type("trailLength", "1");
    EXPECT_FALSE(shows(earlier, high, 90));
}

TEST_F(Recordings, ShowHowAnAmbiguousNumberIsReadAndTakeACorrection) {
    acceptImport([](QWidget& dialog) {
        const auto* reading = dialog.findChild<QTableWidget*>("reading");
        EXPECT_EQ(reading->item(1, 4)->text(), "1975.00 m");
        choose(dialog, "import.decimalMark", "Comma");
        EXPECT_EQ(reading->item(1, 4)->text(), "1.98 m");
    });
    drop({write("log.csv", "time,x,y,z\n0,0,5,0\n1,0,\"1,975\",0\n")});
    EXPECT_EQ(actor("log").track[1].position.y, 1.975);
}

TEST_F(Recordings, KeepTheImportChoicesAndAreLocatedAgain) {
    acceptImport([](QWidget& dialog) {
        EXPECT_THAT(dialog.findChild<QLabel*>("verdict")->text().toStdString(),
                    HasSubstr("no header"));
        choose(dialog, "role 1", "Only");
        EXPECT_FALSE(dialog.findChild<QPushButton*>("import")->isEnabled());
        choose(dialog, "role 5", "Time");
        choose(dialog, "import.lengthUnit", "Centimetres");
        choose(dialog, "import.up", "z");
    });
    drop({write("unreal.csv", "1,300,100,200,0\n2,600,100,200,4\n")});
    EXPECT_TRUE(isNear(actor("unreal").track.at(2).position, {1, 2, 4.5}, 1e-9));
    type("position.y", "10");
    chooseFile(fileNamed("s.arc.json"));
    press(QKeySequence::Save);

    ASSERT_TRUE(QFile::rename(fileNamed("unreal.csv"), fileNamed("moved.csv")));
    drop({fileNamed("s.arc.json")});
    EXPECT_EQ(scene().bodies.size(), 2);
    EXPECT_THAT(textOf("warnings").toStdString(), HasSubstr("unreal.csv: can't be read"));
    clickRow(lastRow());
    chooseFile(fileNamed("moved.csv"));
    click(find("locate button"), {20, 10});
    EXPECT_TRUE(isNear(actor("unreal").track.at(2).position, {1, 12, 4.5}, 1e-9));
    EXPECT_EQ(textOf("warnings"), "");

    write("moved.csv", "1,0,0,0,0\n");
    press(Qt::Key_F5);
    EXPECT_EQ(actor("unreal").track.size(), 1);
}

TEST_F(Recordings, LeaveTheSceneAloneIfTheyAreBadOrCancelled) {
    const Scene before = scene();
    answer(QMessageBox::Ok);
    drop({write("bad.acmi", acmiHeader + "#0\n1,T=1|2\n")});
    EXPECT_THAT(lastMessage, HasSubstr("bad.acmi: line 4: "));

    window().openFiles({write("jets.acmi", circlingJets(100, 300))});
    EXPECT_TRUE(workspace().recordings.isBusy());
    window().findChild<QToolButton*>("cancelWork")->click();
    settle();
    QTest::qWait(100);
    EXPECT_TRUE(scene() == before);

    drop({fileNamed("jets.acmi")});
    press(QKeySequence::Undo);
    EXPECT_EQ(workspace().actors.size(), 2);
    EXPECT_EQ(workspace().playhead.end(), 6);
    press(QKeySequence::Redo);
    EXPECT_EQ(workspace().actors.size(), 102);
}

// Its reader is held after each first part, for as long as the test looks at that.
class LargeLogs : public Recordings {
protected:
    LargeLogs() {
        QObject::connect(&recordings(), &ui::Recordings::firstPartRead,
                         [gate = m_gate] { gate->acquire(); });
    }
    ~LargeLogs() override { m_gate->release(); }

    ui::Recordings& recordings() { return workspace().recordings; }

    // It flies east for 99 s, turning north at 50 s. A tenth of that is in the first part.
    static std::string flight() {
        std::string text = acmiHeader;
        for (int time = 0; time < 100; ++time) {
            text += '#' + std::to_string(time) +
                    "\n1,T=" + std::to_string(std::min(time, 50) * 1e-3) + '|' +
                    std::to_string(std::max(time - 50, 0) * 1e-3) + "|500\n//" +
                    std::string(105'000, ' ') + '\n';
        }
        return text;
    }

    bool getsFirstPart() {
        return QTest::qWaitFor([this] { return recordings().firstPart().has_value(); }, 60'000);
    }

    void letGoOn() {
        m_gate->release();
        settle();
    }

    bool draws(const glm::dvec3& point) {
        viewport().capture();
        QApplication::processEvents();
        return shows(point, ui::theme::quiet);
    }

private:
    std::shared_ptr<QSemaphore> m_gate = std::make_shared<QSemaphore>();
};

TEST_F(LargeLogs, ShowTheirFirstPartUntilTheWholeIsThere) {
    const Scene before = scene();
    const QString path = write("sortie.acmi", flight());
    window().openFiles({path});
    ASSERT_TRUE(getsFirstPart());
    const glm::dvec3 early(556.6, 500, 0);  // at 5 s
    EXPECT_TRUE(draws(early));
    auto& lanes = find<ui::Lanes>();
    const auto laneAt = [&](double time) {
        return lanes.grab().toImage().pixelColor(qRound(lanes.xOf(time)),
                                                 5 * ui::Lanes::laneHeight / 2);
    };
    EXPECT_EQ(laneAt(6), ui::theme::quiet);
    EXPECT_TRUE(workspace().isBusy());  // which saving a run and the command line wait for
    EXPECT_TRUE(scene() == before);
    EXPECT_TRUE(workspace().actors.recorded().empty());

    workspace().playhead.seek(8);
    letGoOn();
    EXPECT_FALSE(recordings().firstPart());
    EXPECT_EQ(actor("sortie").track.size(), 100);
    EXPECT_EQ(actor("sortie").track[99].position, runOf(flight()).tracks[0].samples[99].position);
    EXPECT_EQ(workspace().playhead.end(), 99);
    EXPECT_EQ(time(), 8);

    // Undo, while what a redo brought back is being read.
    press(QKeySequence::Undo);
    QTest::keySequence(&window(), QKeySequence::Redo);
    ASSERT_TRUE(getsFirstPart());
    press(QKeySequence::Undo);
    EXPECT_FALSE(recordings().firstPart());
    EXPECT_EQ(workspace().playhead.end(), 6);
}

TEST_F(LargeLogs, LeaveNothingIfTheyAreCancelledOrGoWrongLate) {
    const Scene before = scene();
    const auto expectNothingLeft = [&] {
        EXPECT_FALSE(recordings().firstPart());
        EXPECT_TRUE(scene() == before);
        EXPECT_EQ(workspace().playhead.end(), 6);
        EXPECT_LT(viewport().camera().distance, 100);  // round the grenade again
    };
    const QString path = write("sortie.acmi", flight() + "1,T=1|2\n");
    window().openFiles({path});
    ASSERT_TRUE(getsFirstPart());
    EXPECT_GT(viewport().camera().distance, 1000);
    window().findChild<QToolButton*>("cancelWork")->click();
    letGoOn();
    expectNothingLeft();

    window().openFiles({path});
    ASSERT_TRUE(getsFirstPart());
    answer(QMessageBox::Ok);
    letGoOn();
    EXPECT_THAT(lastMessage, HasSubstr("sortie.acmi: line 303: "));
    expectNothingLeft();
}

TEST_F(Recordings, FlownTogetherLieAsTheyDidInPlaceAndTime) {
    const std::string date = "HFDTE090324\n";
    drop(
        {write("second.igc",
               date + "B1000104600000N00700000EA0000001000\nB1000114600010N00700000EA0000001000\n"),
         write(
             "first.igc",
             date + "B1000004601000N00700000EA0000001000\nB1000204601010N00700000EA0000001000\n")});
    EXPECT_EQ(actor("first").track.life().from, 0);
    EXPECT_EQ(actor("second").track.life().from, 10);
    EXPECT_TRUE(isNear(actor("first").track[0].position, {0, 1000, 1852.5}, 0.1));
}

TEST_F(Recordings, ShowTheCompassHeadingFarFromTheOrigin) {
    drop({write("far.acmi",
                acmiHeader + "#0\n1,T=126|37|0|0|0|60\n#5\n1,T=-118|50|9000|0|0|109\n")});
    scrubTo(5);
    EXPECT_EQ(textOf("heading"), "109.0°");
}

TEST_F(Recordings, StayUsableWith750Objects) {
    drop({write("battle.acmi", circlingJets(750, 60))});
    scrubTo(5);
    const std::vector<ui::Sprite> labels = ui::labelsOf(workspace(), viewport().camera(), {});
    EXPECT_THAT(labels.size(), testing::AllOf(testing::Gt(10), testing::Lt(40)));
    for (const ui::Sprite& label : labels) {
        EXPECT_EQ(std::ranges::count_if(
                      labels,
                      [&](const ui::Sprite& other) { return other.place.intersects(label.place); }),
                  1);
    }

    press(QKeySequence::Find);
    QTest::keyClicks(window().focusWidget(), "jet 74");
    const QAbstractItemModel& model = *window().outliner().model();
    ASSERT_EQ(model.rowCount(), 2);
    EXPECT_EQ(model.rowCount(model.index(1, 0)), 11);
    clickTrack(10);
    EXPECT_EQ(document().selection(), Names{"battle/Jet 749"});
    auto& lanes = find<ui::Lanes>();
    click(lanes, {50, lanes.height() - ui::Lanes::laneHeight * 3 / 2});
    EXPECT_EQ(document().selection(), Names{"battle/Jet 748"});
    press(Qt::Key_H);
    EXPECT_EQ(ui::presentActors(workspace()).size(), 749);
}

// Floats are a metre apart there.
TEST_F(Recordings, AreDrawnTheSameTenThousandKilometresAway) {
    const auto chasedAt = [&](const char* start) {
        show({});
        drop({write("far.acmi", sortie)});
        type("position.x", start);
        clickTrack(0);
        scrubTo(6.02);
        press(Qt::Key_3);
        const QPoint centre = pixelOf(actor("far/Lead").track.at(time()).position);
        return viewportPixels().copy(QRect(centre - QPoint(25, 25), QSize(50, 50)));
    };
    const QImage near = chasedAt("0");
    const QImage far = chasedAt("1e7");
    int different = 0;
    for (int pixel = 0; pixel < 2500; ++pixel) {
        const auto grey = [pixel](const QImage& image) {
            return qGray(image.pixel(pixel % 50, pixel / 50));
        };
        different += std::abs(grey(near) - grey(far)) > 30 ? 1 : 0;
    }
    EXPECT_LT(different, 25);
}

TEST_F(Recordings, AreSavedWithThePredictionAsTheyArePlaced) {
    drop({write("sortie.acmi", sortie)});
    type("timeShift", "2");
    type("heading", "90");
    for (const char* name : {"run.csv", "run.acmi"}) {
        chooseFile(fileNamed(name));
        trigger("save-run");
        const RecordedRun saved = loadRecording(fileNamed(name));
        ASSERT_EQ(saved.tracks.size(), 5);
        EXPECT_TRUE(hasSameSamples(saved.tracks[0], track()));
        EXPECT_TRUE(isNear(sampleAt(saved.tracks[2], 8).position, {0, 600, -464.8}, 0.1));
    }
}

TEST_F(Recordings, InTheExampleIsItsGrenadeWithMoreDamping) {
    trigger("why-it-falls-short");
    EXPECT_TRUE(find<ui::Plot>("plot separation").isVisible());
    clickRow(1);
    type("linearDamping", "0.1");
    EXPECT_EQ(textOf("exceedsAt"), "never");
    EXPECT_LT(workspace().comparer.result()->separation.greatest.value, 1e-6);
}

}  // namespace
}  // namespace arcwright::test
