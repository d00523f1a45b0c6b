#pragma once

#include "cli/cli.h"
#include "formats/files.h"
#include "support/expect.h"

#include <QTemporaryDir>

#include <sstream>

namespace arcwright::test {

class Cli : public testing::Test {
protected:
    struct Outcome {
        int status;
        std::string results;
        std::string messages;
    };

    static Outcome run(std::vector<const char*> arguments) {
        arguments.insert(arguments.begin(), "arcwright-cli");
        std::ostringstream results;
        std::ostringstream messages;
        const int status =
            runCommandLine(static_cast<int>(arguments.size()), arguments.data(), results, messages);
        return {status, results.str(), messages.str()};
    }

    const char* scene(std::string_view text) {
        writeFileAtomically(QString::fromStdString(m_path), text);
        return m_path.c_str();
    }

    std::string fileNamed(const char* name) const { return m_folder.filePath(name).toStdString(); }

private:
    QTemporaryDir m_folder;
    std::string m_path = m_folder.filePath("сцена.arc.json").toStdString();
};

}  // namespace arcwright::test
