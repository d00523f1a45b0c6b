// Presets, export and import.
#include "ui/exchange_fixture.h"

#include <QHeaderView>
#include <QTableWidget>
#include <QTreeWidget>

namespace arcwright::test {
namespace {

using testing::HasSubstr;

TEST_F(Exchange, ImportsAimsSavesAPresetAndExports) {
    importAimSaveAndExport();
    EXPECT_EQ(scene().world.timestep, 1.0 / 120);
    EXPECT_EQ(std::get<Body>(workspace().shelf.presets().at(0).design).velocity, body().velocity);
    EXPECT_EQ(workspace().shelf.presets()[0].name(), "long shot");
    const Track flown =
        simulate(
            importFile(project.path("arcwright/" + QString::fromStdString(body().name) + ".tscn"))
                .scene)
            .tracks.at(0);
    std::vector<glm::dvec3> path(flown.samples.size());
    std::ranges::transform(flown.samples, path.begin(), &Sample::position);
    EXPECT_LT(nearestPass(path), 0.01);
}

TEST_F(Exchange, ImportShowsItsSourcesAndCanJoinTheScene) {
    const Scene before = scene();
    import(writeGodotBullet(project), "importAdd", [](QWidget& dialog) {
        const auto* values = dialog.findChild<QTableWidget*>("importValues");
    EXPECT_EQ(values->findItems("project.godot, line 5", Qt::MatchStartsWith).size(), 1);
    EXPECT_EQ(values->findItems("plus 0.1", Qt::MatchContains).size(), 1);
});
EXPECT_EQ(std::tuple(body(2).name, body(2).position.y, scene().world.engine),
          std::tuple("Slug", 1.5, Engine::godot4));
press(QKeySequence::Undo);
EXPECT_EQ(scene(), before);

answer(QMessageBox::Ok);
drop({project.write("old.tscn", "[gd_scene format=2]\n")});
EXPECT_THAT(lastMessage, HasSubstr("Godot 3"));
EXPECT_EQ(scene(), before);
}  // namespace

TEST_F(Exchange, TheDialogPreviewsWarnsAndPorts) {
    exportTo("Unreal", project.path("unreal"), [](QWidget& dialog) {
        EXPECT_THAT(textIn(dialog, "exportNotes"), HasSubstr("has no damping"));
        EXPECT_THAT(textIn(dialog, "exportProvenance"), HasSubstr("not inside the Unreal editor"));
        EXPECT_THAT(textIn(dialog, "exportText"), HasSubstr("beach_ball,beach ball,"));
    });
    EXPECT_EQ(scene().world.engine, Engine::physx);
    exportTo("Godot", project.path("godot"), [](QWidget& dialog) {
        EXPECT_THAT(textIn(dialog, "exportMiss"), HasSubstr("will differ by"));
        clickIn(dialog, "portFirst");
        EXPECT_THAT(textIn(dialog, "exportMiss"), HasSubstr("within 1 cm"));
    });
    EXPECT_EQ(scene().world.engine, Engine::godot4);
    EXPECT_TRUE(isNear(importFile(project.path("godot/grenade.tscn")).scene.bodies.at(0).velocity,
                       body().velocity, 1e-9));
}

TEST_F(Exchange, OneKeyOrASaveExportsAgain) {
    const auto exportedMass = [&] {
        return importFile(project.path("grenade.preset")).scene.bodies.at(0).mass;
    };
    exportTo("Unity", project.path(), [](QWidget& dialog) { clickIn(dialog, "exportOnSave"); });
    type("mass", "2");
    press(Qt::Key_F6);
    EXPECT_EQ(exportedMass(), 2);

    chooseFile(fileNamed("yard.arc.json"));
    press(QKeySequence::Save);
    press(QKeySequence::New);
    window().openFiles({fileNamed("yard.arc.json")});
    settle();
    type("mass", "3");
    press(QKeySequence::Save);
    EXPECT_EQ(exportedMass(), 3) << "the scene's export is remembered";

    project.write("grenade.preset", "edited");
    answer(QMessageBox::Cancel);
    press(Qt::Key_F6);
    EXPECT_THAT(lastMessage, HasSubstr("grenade.preset"));
    EXPECT_EQ(project.read("grenade.preset"), "edited");
    answer(QMessageBox::Yes);
    press(Qt::Key_F6);
    EXPECT_EQ(exportedMass(), 3);
}

TEST_F(Exchange, PresetsAreFoundAppliedAddedAndShared) {
    const auto search = [&](const QString& words) {
        press(Qt::CTRL | Qt::Key_P);
        QTest::keyClicks(&find("presetFilter"), words);
        return find<QTreeWidget>("presetList").topLevelItemCount();
    };
    const glm::dvec3 place = body().position;
    EXPECT_EQ(search("aircraft"), 7);
    EXPECT_FALSE(find("apply-preset button").isEnabled());
    EXPECT_EQ(search("CANNON"), 1);
    push("apply-preset button");
    EXPECT_EQ(std::tuple(body().name, body().mass, body().position),
              std::tuple("grenade", 8, place));
    search("wind baz");
    push("add-preset button");
    EXPECT_EQ(std::tuple(body(2).name, scene().world.wind.x), std::tuple("bazooka in wind", -3));
    EXPECT_THAT(textOf("presetNote").toStdString(), HasSubstr("wind"));

    savePreset("mine");
    chooseFile(fileNamed("shared"));
    trigger("share-preset");
    answer(QMessageBox::Yes);
    trigger("remove-preset");
    EXPECT_EQ(search("yours"), 0);
    chooseFile(fileNamed("shared.arc.json"));
    trigger("add-preset-file");
    EXPECT_EQ(search("yours mine"), 1);
}

}  // namespace arcwright::test
}  // namespace arcwright::test
