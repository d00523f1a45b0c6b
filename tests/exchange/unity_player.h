// The exported C#, compiled by Mono and run on exported prefabs. csharp/Harness.cs has the
// commands.
#pragma once

#include "support/exports.h"

#include <gtest/gtest.h>

#include <glm/vec3.hpp>

namespace arcwright::test {

using CSharpRows = std::vector<std::vector<double>>;

// Unity 6 in its editor, with the game and the runtime in one assembly, or a development build of
// 2021.3, with the runtime in its own. Both games have a global class of every name that it uses.
enum class UnityBuild { current, old };

class CSharp : public testing::Test, public Folder {
protected:
    // Of a run, from the core's tracks.
    struct Deviation {
        double greatest = 0.0;     // m
        double health = 0.0;       // of an aircraft
        std::size_t launched = 0;  // tracks
    };

    // Each is compiled once.
    static QString compile(const QString& output, QStringList arguments);
    static QStringList monoArguments(UnityBuild build = UnityBuild::current);
    // A C# file with an empty global class for every capitalised word in those.
    static QString writeNamesakes(const QString& name, const QString& folder);

    static QString wordsOf(const glm::dvec3& vector);
    static glm::dvec3 vectorAt(const std::vector<double>& row, std::size_t first);
    static std::vector<double> rowOf(const QString& line);

    // Exports the scene's prefabs and assets there, and gives the commands that load them.
    QStringList stage(const Scene& scene, const QString& folder,
                      UnityBuild build = UnityBuild::current) const;
    void ask(const Scene& scene, const QStringList& jobs, UnityBuild build = UnityBuild::current);
    void askForRun(const Scene& scene, UnityBuild build = UnityBuild::current);
    // To the jobs that were asked since the last call.
    std::vector<CSharpRows> answers(UnityBuild build = UnityBuild::current);

    // It fails the test unless each track begins in the same step in both, and is as long.
    static Deviation deviationOf(const CSharpRows& run, const Scene& scene);

private:
    QStringList m_commands;
    int m_folders = 0;
    qsizetype m_jobs = 0;
};

}  // namespace arcwright::test
