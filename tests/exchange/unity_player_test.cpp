// The fixture of the C# tests, and the tests of how the runtime compiles.
#include "exchange/unity_player.h"

#include "collision/collider.h"
#include "collision/mesh.h"
#include "exchange/export/file_names.h"
#include "formats/files.h"
#include "scene/shots.h"
#include "scene/text.h"
#include "scene/world.h"
#include "simulation/simulate.h"
#include "support/probes.h"
#include "support/scenes.h"
#include "support/source_path.h"

#include <gmock/gmock.h>

#include <QDirIterator>
#include <QRegularExpression>

namespace arcwright::test {
namespace {

// It has every script, for 3D and for 2D.
const Folder& wholeRuntime() {
    static const Folder folder;
    if (!folder.files().isEmpty()) return folder;
    Scene scene = sceneOf(Engine::physx, elaborateBody());
    scene.aircraft = {elaborateAircraft()};
    exportTo(scene, {.folder = folder.path()});
    exportTo(sceneOf(Engine::unity2d, elaborateBody()), {.folder = folder.path()});
    return folder;
}

QString csharpPath(const QString& pattern) {
    return sourcePath("tests/exchange/csharp/") + pattern;
}

}  // namespace

QString CSharp::compile(const QString& output, QStringList arguments) {
    QString file = wholeRuntime().path(output);
    if (!QFile::exists(file))
        outputOf("mcs", arguments << "-warnaserror"
                                  << "-out:" + file);
    return file;
}

QString CSharp::writeNamesakes(const QString& name, const QString& folder) {
    if (QFile::exists(wholeRuntime().path(name))) return wholeRuntime().path(name);
    static const QRegularExpression word(R"(\b[A-Z]\w*)");
    Names names;
    for (QDirIterator files(folder, {"*.cs"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString code = QString::fromStdString(readFile(files.next(), 1));
        for (const QRegularExpressionMatch& match : word.globalMatch(code))
            names.insert(match.captured().toStdString());
    }
    for (const char* space : {"Arcwright", "System", "Unity", "UnityEditor", "UnityEngine"})
        names.erase(space);
    std::string classes;
    for (const std::string& each : names) classes.append("public class ").append(each) += " { }\n";
    return wholeRuntime().write(name, classes);
}

// Unity's Mono works floats out as doubles, so this one is told to.
QStringList CSharp::monoArguments(UnityBuild build) {
    const QString runtime = wholeRuntime().path("Runtime");
    const QStringList engine{"-recurse:" + runtime + "/*.cs", csharpPath("StandIn/*.cs")};
    const QStringList game{csharpPath("*.cs"), writeNamesakes("Namesakes.cs", runtime)};
    if (build == UnityBuild::current) {
        const QStringList version{"-d:UNITY_EDITOR,UNITY_2022_2_OR_NEWER,UNITY_6000_0_OR_NEWER"};
        return {"-O=-float32", compile("current.exe", version + engine + game)};
    }
    const QString library =
        compile("Runtime.dll", QStringList{"-d:DEVELOPMENT_BUILD", "-t:library"} + engine);
    return {"-O=-float32", compile("old.exe", QStringList{"-r:" + library} + game)};
}

QString CSharp::wordsOf(const glm::dvec3& vector) {
    return QString::fromStdString(' ' + shortestText(vector.x) + ' ' + shortestText(vector.y) +
                                  ' ' + shortestText(vector.z));
}

glm::dvec3 CSharp::vectorAt(const std::vector<double>& row, std::size_t first) {
    return {row.at(first), row.at(first + 1), row.at(first + 2)};
}

std::vector<double> CSharp::rowOf(const QString& line) {
    std::vector<double> row;
    for (const QStringView cell : QStringView(line).tokenize(u',')) row.push_back(cell.toDouble());
    return row;
}

QStringList CSharp::stage(const Scene& scene, const QString& folder, UnityBuild build) const {
    const UnityVersion version = build == UnityBuild::old ? UnityVersion{2021, 3} : UnityVersion{};
    QDir().mkpath(path(folder));
    for (const auto& [name, contents] : planExport(scene, {.unityVersion = version}).files) {
        QFile file(path(folder + '/' + QString::fromStdString(name)));
        if (!name.starts_with("Runtime") && file.open(QIODevice::WriteOnly))
            file.write(contents.data(), std::ssize(contents));
    }
    QStringList commands{"scripts " + wholeRuntime().path("Runtime"), "folder " + path(folder),
                         "timestep " + QString::number(scene.world.timestep, 'g', 17)};
    for (const Obstacle& each : scene.obstacles) {
        const QString place = wordsOf(each.position) + wordsOf(each.rotation);
        if (each.shape == Shape::plane) commands << "plane" + place;
        if (each.shape == Shape::box) commands << "box" + place + wordsOf(each.size);
        if (each.shape == Shape::sphere)
            commands << "sphere" + wordsOf(each.position) + ' ' + QString::number(each.radius);
        if (each.shape != Shape::mesh) continue;
        for (const glm::uvec3& triangle : each.mesh->triangles()) {
            for (const unsigned corner : {triangle.x, triangle.y, triangle.z})
                commands << "corner" + wordsOf(each.mesh->vertices()[corner]);
        }
    }
    forEachMover(scene, [&](const Object& mover) {
        commands << "add " + path(folder + '/' + QString::fromStdString(safeFileName(mover.name)) +
                                  ".prefab");
    });
    return commands;
}

void CSharp::ask(const Scene& scene, const QStringList& jobs, UnityBuild build) {
    m_commands << stage(scene, QString::number(++m_folders), build) << jobs;
    m_jobs += jobs.size();
}

void CSharp::askForRun(const Scene& scene, UnityBuild build) {
    ask(scene, {"run " + QString::number(stepCount(scene.world))}, build);
}

std::vector<CSharpRows> CSharp::answers(UnityBuild build) {
    const qsizetype asked = std::exchange(m_jobs, 0);
    const QString input = std::exchange(m_commands, {}).join('\n') + '\n';
    std::vector<CSharpRows> jobs(1);
    for (const QString& line :
         outputOf("mono", monoArguments(build), input).split('\n', Qt::SkipEmptyParts)) {
        if (line == "end") {
            jobs.emplace_back();
        } else {
            jobs.back().push_back(rowOf(line));
        }
    }
    jobs.pop_back();
    EXPECT_EQ(std::ssize(jobs), asked);
    return jobs;
}

CSharp::Deviation CSharp::deviationOf(const CSharpRows& run, const Scene& scene) {
    const std::vector<Track> tracks = simulate(scene).tracks;
    std::vector<std::size_t> firstTracks = shotCountsOf(scene);
    firstTracks.resize(moverCount(scene), 1);
    std::exclusive_scan(firstTracks.begin(), firstTracks.end(), firstTracks.begin(),
                        std::size_t{0});
    const double dt = scene.world.timestep;
    const auto stepOf = [&](double time) { return std::llround(time / dt); };

    Deviation deviation;
    std::map<const Track*, std::pair<std::int64_t, std::int64_t>> spans;
    for (const std::vector<double>& row : run) {
        const Track& track = tracks.at(firstTracks.at(static_cast<std::size_t>(row[0])) +
                                       static_cast<std::size_t>(row[1]));
        const auto step = static_cast<std::int64_t>(row[2]);
        spans.try_emplace(&track, step, step).first->second.second = step;
        const std::int64_t index = std::clamp<std::int64_t>(
            step - stepOf(track.samples.front().time), 0, std::ssize(track.samples) - 1);
        const double distance = glm::distance(
            vectorAt(row, 3), track.samples[static_cast<std::size_t>(index)].position);
        deviation.greatest =
            std::isnan(distance) ? INFINITY : std::max(deviation.greatest, distance);
        for (const Channel& channel : track.channels) {
            if (channel.id != "health") continue;
            double health = findNamed(scene.aircraft, track.name)->health;
            for (const Channel::Change& change : channel.changes)
                health = stepOf(change.time) <= step ? change.value : health;
            deviation.health = std::max(deviation.health, std::abs(health - row[11]));
        }
    }
    const std::int64_t steps = stepCount(scene.world);
    for (const Track& track : tracks) {
        const std::int64_t first = stepOf(track.samples.front().time);
        EXPECT_EQ(spans.contains(&track), first <= steps) << track.name;
        if (!spans.contains(&track)) continue;
        const auto end = std::ranges::find(track.events, EventKind::end, &Event::kind);
        // A lone missile waits in the scene. A shot fired in step 0 has its first row after that.
        const Missile* missile = findNamed(scene.missiles, track.name);
        const bool waits = missile && missile->launcher.object.empty();
        EXPECT_EQ(std::max<std::int64_t>(spans[&track].first, 1),
                  std::max<std::int64_t>(waits ? 0 : first, 1))
            << track.name;
        EXPECT_EQ(spans[&track].second,
                  end != track.events.end() ? end->step : stepOf(track.samples.back().time))
            << track.name;
    }
    deviation.launched = spans.size();
    return deviation;
}

namespace {

TEST_F(CSharp, TheMathsCompilesWithoutUnity) {
    EXPECT_TRUE(QFile::exists(compile(
        "maths.dll", {"-t:library", "-recurse:" + wholeRuntime().path("Runtime/Maths/*.cs")})));
}

// As a release build of 6000.0.10, whose Rigidbody has its new names and whose Rigidbody2D doesn't.
TEST_F(CSharp, EachKindCompilesWithOnlyItsOwnPhysicsModuleAndItsReadme) {
    Scene missile = sceneOf(Engine::unity2d, {});
    missile.bodies.clear();
    missile.missiles = {seeker({}, {50, 0, 0})};
    for (int index = 0; const Scene& scene : {sceneOf(Engine::physx, elaborateBody()),
                                              sceneOf(Engine::unity2d, elaborateBody()),
                                              flightOf(jet({}, 0)), missile}) {
        const QString folder = "kind" + QString::number(++index);
        exportTo(scene, {.folder = path(folder)});
        const QString snippet =
            QString::fromStdString(read(folder + "/README.md")).section("```", 1, 1).mid(6);
        QStringList arguments{
            "-t:library",
            "-d:UNITY_2022_2_OR_NEWER,UNITY_6000_0_OR_NEWER,UNITY_6000_0_10",
            "-nowarn:414,649",
            "-recurse:" + path(folder + "/*.cs"),
            write(folder + ".cs", snippet.toStdString()),
            csharpPath(isPlanar(scene.world) ? "StandIn/Physics2D.cs" : "StandIn/Physics.cs")};
        for (const char* core : {"Objects", "PlayerLoop", "Shape", "Values"})
            arguments << csharpPath("StandIn/") + core + ".cs";
        EXPECT_TRUE(QFile::exists(compile(folder + ".dll", arguments)));
        EXPECT_THAT(snippet.toStdString(), testing::HasSubstr("muzzle.position, muzzle.rotation"));
    }
}

TEST_F(CSharp, TheLevelExportersFileReadsBack) {
    const QString scripts = sourcePath("resources/editor_scripts/unity");
    const QString program =
        compile("yard.exe",
                {"-d:UNITY_2021_2_OR_NEWER,UNITY_2022_2_OR_NEWER", scripts + "/*.cs",
                 csharpPath("LevelExporter/*.cs"), writeNamesakes("YardNamesakes.cs", scripts)});
    const auto exportedLevel = [&](const char* dimensions) {
        outputOf("mono", {program, dimensions, path("yard.json")});
        return sceneOfLevel(path("yard.collision.json"));
    };
    const Scene yard = exportedLevel("3d");
    for (const auto& [x, z, height] :
         {std::tuple(10.9, 0.0, 3.0), {14, 0, 1.5}, {22.4, 0, 1.5}, {41, 0.5, 0.5}, {56, 3, 4}}) {
        const std::optional<ProbeHit> hit = probe(yard, {x, 20, z});
        ASSERT_TRUE(hit) << x;
        EXPECT_NEAR(hit->position.y, height, 1e-4) << hit->part;
    }
    EXPECT_FALSE(probe(yard, {30, 20, 0})) << "a trigger, and an inactive box";
    EXPECT_FALSE(probe(yard, {52, 20, 3})) << "a hole in the terrain";
    EXPECT_EQ(probe(yard, {14, 20, 0})->part, R"(A "stack"\/Crate (2))");
    const LevelContents& level = *yard.levels[0].contents;
    const LevelPart& crate = level.parts.at(0);
    EXPECT_EQ(std::tuple(crate.restitution, crate.restitutionCombine, crate.layers.bits,
                         crate.collidesWith.bits),
              std::tuple(0.25, CombineMode::maximum, 16U, 0x7FFFFFFDU));
    EXPECT_EQ(level.layerNames[4], "Water");
    EXPECT_THAT(level.warnings, testing::ElementsAre(testing::HasSubstr("WheelCollider")));

    const Scene flat = exportedLevel("2d");
    EXPECT_TRUE(flat.levels[0].contents->is2d);
    for (const auto& [x, height] : {std::pair(11.0, 1.5), {15, 1.5}, {18, 1.25}, {21, 2}})
        EXPECT_NEAR(probe(flat, {x, 20, 0}).value_or(ProbeHit{}).position.y, height, 1e-3) << x;
}

}  // namespace
}  // namespace arcwright::test
