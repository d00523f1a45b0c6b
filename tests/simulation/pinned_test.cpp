// The trajectories of every example and engine case, so that none changes by accident. After a
// change that is meant, ARCWRIGHT_REPIN=1 writes pinned.txt afresh.
#include "cli/cli_fixture.h"
#include "support/source_path.h"

#include <nlohmann/json.hpp>

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>

namespace arcwright::test {
namespace {

class Pinned : public Cli {
protected:
    // Of each row's object, step, time, position and velocity.
    static std::string hashOfRun(const char* path, const std::string& steps) {
        const Outcome outcome = steps.empty() ? run({"simulate", path})
                                              : run({"simulate", path, "--steps", steps.c_str()});
        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (const QByteArray& row : QByteArray::fromStdString(outcome.results).split('\n'))
            hash.addData(row.split(',').mid(0, 9).join(','));
        return hash.result().toHex().left(12).toStdString();
    }
};

TEST_F(Pinned, TrajectoriesKeepTheirBits) {
    const QDir root(sourcePath(""));
    QStringList names;
    for (const char* folder : {"resources/examples", "tests/engines/cases"}) {
        for (QDirIterator files(sourcePath(folder), {"*.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            names << root.relativeFilePath(files.next());
    }
    names.sort();

    std::string found;
    for (const QString& name : names) {
        const std::string path = sourcePath(name).toStdString();
        const auto json = nlohmann::json::parse(readFile(sourcePath(name), 10));
        found += json.contains("scene")
                     ? hashOfRun(scene(json["scene"].dump()), json["steps"].dump())
                     : hashOfRun(path.c_str(), "");
        found.append(" ").append(name.toStdString()) += '\n';
    }
    const QString file = sourcePath("tests/simulation/pinned.txt");
    if (qEnvironmentVariableIsSet("ARCWRIGHT_REPIN")) writeFileAtomically(file, found);
    EXPECT_EQ(found, readFile(file, 1));
}

}  // namespace
}  // namespace arcwright::test
