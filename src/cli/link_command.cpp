#include "cli/link_command.h"

#include "formats/file_error.h"
#include "formats/output_guard.h"
#include "formats/recordings/limits.h"
#include "link/address_file.h"
#include "link/game_comparison.h"
#include "link/link_server.h"
#include "scene/objects.h"
#include "scene/text.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QSocketNotifier>
#include <QTimer>

#include <csignal>

namespace arcwright {
namespace {

constexpr std::chrono::milliseconds pollInterval{20};

volatile std::sig_atomic_t linkWasInterrupted = 0;

// The scene file, read again whenever it changes. Editors replace a file as they save it, which
// ends a watch on it, so it is polled.
class WatchedScene {
public:
    WatchedScene(std::string path, const Console& console)
        : m_path(std::move(path)), m_console(console), m_stamp(stamp()), m_scene(read()) {}

    const std::shared_ptr<const Scene>& scene() const { return m_scene; }

    // The last good scene stays. A file that is half written is tried again before it is reported.
    void refresh() {
        constexpr int patience = 10;
        if (const Stamp now = stamp(); now != m_stamp) {
            m_stamp = now;
            m_triesLeft = patience;
        }
        if (m_triesLeft == 0) return;
        try {
            m_scene = read();
            m_triesLeft = 0;
        } catch (const FileError& error) {
            if (--m_triesLeft == 0) m_console.messages << error.what() << '\n';
        }
    }

private:
    using Stamp = std::tuple<QDateTime, QDateTime, qint64>;

    Stamp stamp() const {
        const QFileInfo file(QString::fromStdString(m_path));
        return {file.lastModified(), file.metadataChangeTime(), file.size()};
    }
    std::shared_ptr<const Scene> read() const {
        return std::make_shared<const Scene>(openScene(m_path, m_console));
    }

    std::string m_path;
    const Console& m_console;
    Stamp m_stamp;
    std::shared_ptr<const Scene> m_scene;
    int m_triesLeft = 0;
};

// Says what the game does, and keeps its flights.
struct LinkLog {
    const WatchedScene& watched;
    GameFlights& flights;
    std::ostream& messages;
    std::vector<std::string> mismatches{};  // that were last said

    void operator()(const Hello& hello) const {
        messages << "linked to " << inQuotes(hello.game) << '\n';
    }
    void operator()(const GameSettings& settings) {
        const std::vector<std::string> now = mismatchesOf(watched.scene()->world, settings);
        if (std::exchange(mismatches, now) == now) return;
        for (const std::string& sentence : now) messages << "warning: " << sentence << '\n';
    }
    void operator()(const Report& report) const { flights.take(report); }
    void operator()(const LinkProblem& problem) const {
        messages << "warning: " << problem.text << '\n';
    }
    void operator()(const Goodbye& goodbye) const {
        flights.endAll();
        messages << (goodbye.reason.empty() ? "the game has left" : "the game was disconnected: ")
                 << goodbye.reason << '\n';
    }
};

// Lines of "fire NAME". The end of the input doesn't end the link.
class FireCommands {
public:
    FireCommands(LinkServer& server, std::ostream& messages) {
#ifdef Q_OS_UNIX
        std::signal(SIGTTIN, SIG_IGN);  // in a shell's background, a read would stop the program
        m_input.open(0, QIODevice::ReadOnly | QIODevice::Unbuffered);
        QObject::connect(&m_notifier, &QSocketNotifier::activated, [&, this] {
            const QString line = QString::fromUtf8(m_input.readLine());
            m_notifier.setEnabled(!line.isEmpty());
            if (line.startsWith("fire ")) {
                server.fire(line.sliced(5).trimmed().toStdString());
            } else if (!line.trimmed().isEmpty()) {
                messages << "the only command is: fire NAME" << '\n';
            }
        });
        m_notifier.setSocket(0);
        m_notifier.setEnabled(true);
#endif
    }

private:
    QFile m_input;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

void saveFlights(const GameFlights& flights, const LinkRequest& request, const Console& console) {
    if (!flights.unknownNames().empty()) {
        const std::vector names(flights.unknownNames().begin(), flights.unknownNames().end());
        console.warn(request.scenePath, {"the game flew what the scene doesn't have, and that is "
                                         "left out: " +
                                         quotedList(names, 3)});
    }
    if (flights.droppedCount() > 0) {
        console.warn(request.recordPath,
                     {"the first " + std::to_string(flights.droppedCount()) +
                      " flights are left out, as a recording can hold no more"});
    }
    const QString path = QString::fromStdString(request.recordPath);
    if (flights.all().empty() && QFileInfo::exists(path))
        return console.warn(request.recordPath,
                            {"the game reported nothing, so this is unchanged"});
    std::vector<const GameFlight*> all;
    all.reserve(flights.all().size());
    for (const GameFlight& flight : flights.all()) all.push_back(&flight);
    saveRun(path, runToSave(all));
}

void runLink(const LinkRequest& request, const Console& console) {
    int argumentCount = 0;
    const QCoreApplication application(argumentCount, nullptr);
    WatchedScene watched(request.scenePath, console);
    const bool records = !request.recordPath.empty();
    if (records) {
        const QString path = QString::fromStdString(request.recordPath);
        checkRunOutput(path, filesOf(*watched.scene())
                                 << QString::fromStdString(request.scenePath));
        if (!QFileInfo(QFileInfo(path).path()).isWritable())
            throw FileError(request.recordPath + ": its folder is missing, or can't be written");
    }
    const auto addressPath = addressPathFor(QString::fromStdString(request.projectPath));
    if (!addressPath && !request.projectPath.empty())
        throw FileError(request.projectPath + ": this is no Godot, Unity or Unreal project");

    GameFlights flights(records ? limits::tracks : 0, limits::samples);
    LinkLog log{watched, flights, console.messages};
    LinkServer server(watched.scene(), [&](const LinkEvent& event) { std::visit(log, event); });
    std::optional<AddressFile> addressFile;
    if (addressPath) addressFile.emplace(*addressPath, server.address());
    const FireCommands commands(server, console.messages);
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int /*signal*/) { linkWasInterrupted = 1; });
    console.results << server.address().toStdString() << '\n';
    console.flush();

    // After the signal it runs for one more interval, to read what the game has sent already.
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&, isLast = false]() mutable {
        if (std::exchange(isLast, linkWasInterrupted != 0)) return QCoreApplication::quit();
        watched.refresh();
        server.setScene(watched.scene());
    });
    poll.start(pollInterval);
    QCoreApplication::exec();
    if (records) saveFlights(flights, request, console);
}

}  // namespace

void addLinkCommand(CLI::App& app, LinkRequest& request, const Console& console) {
    CLI::App& command = *app.add_subcommand(
        "link", "Send a running game each change to a scene file, until interrupted");
    addScene(command, request.scenePath);
    command
        .add_option("--record", request.recordPath,
                    "Save what the game reported, as .csv, .acmi or .gltf")
        ->type_name("OUT");
    command
        .add_option("--project", request.projectPath,
                    "Leave the address in this Godot, Unity or Unreal project")
        ->type_name("FOLDER");
    command.callback([&] { runLink(request, console); });
}

}  // namespace arcwright
