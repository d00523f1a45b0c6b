// Building, flying, tuning and debriefing a fight.
#include "formats/scenes/scene_file.h"
#include "panels/combat/envelope_view.h"
#include "panels/debrief/entry_list.h"
#include "support/exports.h"
#include "support/fights.h"
#include "support/source_path.h"
#include "ui/editor_fixture.h"

#include <QTabBar>
#include <QTableWidget>

namespace arcwright::test {
namespace {

class AirCombat : public Editor {
protected:
    static Scene tailChase() {
        Scene scene = flightOf(jet({0, 300, 0}, 40), 20);
        scene.aircraft.push_back(jet({0, 300, 120}, 40));
        scene.aircraft[1].name = "bandit";
        return scene;
    }

    void select(const std::string& name) {
        document().select({name});
        settle();
    }

    const Track& trackOf(const std::string& name) {
        const std::vector<Track>& tracks = workspace().predictor.prediction().run.tracks;
        return tracks.at(static_cast<std::size_t>(std::ranges::find(tracks, name, &Track::name) -
                                                  tracks.begin()));
    }

    bool isInView(const glm::dvec3& point) {
        return viewport().rect().marginsRemoved({10, 10, 10, 10}).contains(pixelOf(point));
    }

    ui::EntryList& listNamed(const char* name) {
        auto& list = dynamic_cast<ui::EntryList&>(find<QListWidget>(name));
        EXPECT_TRUE(QTest::qWaitFor([&] { return list.count() > 0; }, 30'000));
        return list;
    }
};

TEST_F(AirCombat, AGunIsAddedFiredLiveAndReplayedTheSame) {
    show(tailChase());
    select("jet");
    addSection("Gun");
    ASSERT_EQ(scene().bodies.size(), 1);
    EXPECT_EQ(body().launcher.object, "jet");
    select("jet");
    press(Qt::SHIFT | Qt::Key_T);
    ui::LiveFlight& flight = workspace().flight;
    ASSERT_TRUE(QTest::qWaitFor([&] { return flight.lead().has_value(); }, 30'000));
    const std::size_t bandit = 2;
    QTest::keyPress(&viewport(), Qt::Key_X);
    const auto live = [&]() -> const Track& { return *workspace().placedAt(bandit).track; };
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return isInBand(live(), BandKind::down, time() - 0.05); }, 60'000));
    QTest::keyRelease(&viewport(), Qt::Key_X);
    const Sample last = live().samples.back();
    press(Qt::Key_T);
    ASSERT_TRUE(firstEvent(trackOf("bandit"), EventKind::destroyed));
    EXPECT_EQ(trackOf("bandit")
                  .samples.at(static_cast<std::size_t>(std::lround(last.time / 0.02)))
                  .position,
              last.position);
}

TEST_F(AirCombat, WeaponsAreDuplicatedAndDeletedWithTheirAircraft) {
    show(furball(1, 1));
    select("fighter 1");
    trigger("duplicate");
    ASSERT_EQ(document().selection(), Names{"fighter 2"});
    EXPECT_EQ(withPayload(scene(), {"fighter 2"}).size(), 5);
    EXPECT_EQ(withPayload(scene(), {"fighter 1"}).size(), 5);
    trigger("delete");
    EXPECT_EQ(moverCount(scene()), 5);
}

TEST_F(AirCombat, EnergyIsASectionThatIsAdded) {
    show(tailChase());
    select("jet");
    addSection("Energy");
    type("energy.cornerSpeed", "70");
    EXPECT_EQ(scene().aircraft[0].airframe.energy.cornerSpeed, 70);
    EXPECT_EQ(scene().aircraft[0].airframe.energy.gravity, 1);
    push("remove Energy");
    EXPECT_EQ(scene().aircraft[0].airframe, Airframe());
}

TEST_F(AirCombat, AMissilesDamageIsBlankUntilItIsSet) {
    Scene start = tailChase();
    start.missiles = {seeker({0, 300, -300}, {0, 0, 200})};
    show(start);
    select("seeker");
    EXPECT_EQ(find<QLineEdit>("damage").text(), "");
    type("damage", "40");
    EXPECT_EQ(scene().missiles[0].damage, 40);
}

TEST_F(AirCombat, TheTestCardsAreOverlaidAndADuelIsFought) {
    Scene start = tailChase();
    start.bodies = {gunOn("jet")};
    start.world.timestep = 0.1;
    show(start);
    select("jet");
    trigger("tune-aim");
    const auto& cards = find<QTableWidget>("testCards");
    ASSERT_EQ(cards.rowCount(), 2);
    EXPECT_EQ(cards.item(1, 2)->text(), "76 m");
    trigger("tune-spread");
    const auto& duel = find<QTableWidget>("duelResult");
    ASSERT_TRUE(QTest::qWaitFor([&] { return duel.item(1, 1) != nullptr; }, 120'000));
    EXPECT_EQ(duel.item(1, 0)->text(), "bandit");
    EXPECT_EQ(duel.item(1, 1)->text(), "0.0%");
}

TEST_F(AirCombat, TheEnvelopeIsRedrawnAsTheMissileIsTuned) {
    Scene start = tailChase();
    start.missiles = {seeker({0, 300, -300}, {0, 0, 200})};
    start.missiles[0].lifetime = 1;
    show(start);
    select("seeker");
    trigger("tune-aim");
    const auto& view = dynamic_cast<ui::EnvelopeView&>(find("envelope"));
    const auto reaches = [&](double metres) {
        return QTest::qWaitFor(
            [&] {
                return !view.envelope().cells.empty() &&
                       std::abs(view.envelope().reachAt(0).value_or(0) - metres) < 12;
            },
            60'000);
    };
    EXPECT_TRUE(reaches(160));
    type("lifetime", "2");
    EXPECT_TRUE(reaches(320));
}

TEST_F(AirCombat, AClickInTheShotLogGoesToTheShot) {
    show({});
    drop({sourcePath("tests/cli/faults/combat.txt.acmi")});
    press(Qt::Key_B);
    ui::EntryList& log = listNamed("shotLog");
    EXPECT_THAT(log.entries().front().detail.toStdString(),
                testing::HasSubstr("AIM-120C  ·  kill"));
    click(*log.viewport(), log.visualItemRect(log.item(0)).center());
    EXPECT_NEAR(time(), 12, 1e-6);
}

TEST_F(AirCombat, BookmarksAndTheTrimAreSavedWithTheScene) {
    show(tailChase());
    workspace().playhead.seek(2);
    press(Qt::Key_I);
    workspace().playhead.seek(5);
    press(Qt::Key_O);
    press(Qt::Key_M);
    QWidget* editor = QApplication::focusWidget();
    QTest::keyClicks(editor, "<b>break</b>");
    QTest::keyClick(editor, Qt::Key_Return);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !scene().bookmarks.at(0).note.empty(); }));
    const Scene saved = readScene(writeScene(scene())).scene;
    EXPECT_THAT(saved.bookmarks, testing::ElementsAre(Bookmark{5, "<b>break</b>"}));
    EXPECT_EQ(saved.trim, (Trim{2, 5}));
}

TEST_F(AirCombat, AFightOpensFramedAndBothStayInView) {
    ASSERT_TRUE(window().files().open(sourcePath("tests/cli/faults/dogfight.arc.json")));
    settle();
    for (const char* name : {"blue", "red"}) {
        EXPECT_TRUE(isInView(trackOf(name).samples.front().position)) << name;
        EXPECT_TRUE(isInView(sampleAt(trackOf(name), 10).position)) << name;
    }
    document().edit("Compare", [](Scene& scene) {
        scene.comparison.first = "blue";
        scene.comparison.second = "red";
    });
    settle();
    press(Qt::Key_6);
    for (const double moment : {1.0, 15.0, 35.0}) {
        workspace().playhead.seek(moment);
        settle();
        for (const char* name : {"blue", "red"})
            EXPECT_TRUE(isInView(sampleAt(trackOf(name), moment).position)) << name << moment;
    }
}

}  // namespace
}  // namespace arcwright::test
