#include "document/link/live_link.h"

#include "formats/file_error.h"
#include "link/game_comparison.h"
#include "link/link_server.h"
#include "scene/text.h"

namespace arcwright::ui {
namespace {

constexpr std::size_t flightsInWindow = 2000;
constexpr std::size_t samplesInWindow = 1'000'000;

}  // namespace

LiveLink::LiveLink(const Document& document)
    : m_document(document), m_flights(flightsInWindow, samplesInWindow) {
    m_inThread.moveToThread(&m_thread);
    connect(&document, &Document::sceneChanged, this, &LiveLink::sendScene);
    connect(&document, &Document::wasReset, this, &LiveLink::clearFlights);
}

LiveLink::~LiveLink() {
    blockSignals(true);
    stop();
}

void LiveLink::start() {
    if (isOn()) return;
    m_inbox = std::make_unique<QObject>();
    const auto notify = [this, inbox = m_inbox.get()](LinkEvent event) {
        QMetaObject::invokeMethod(inbox, [this, event = std::move(event)] {
            std::visit([this](const auto& each) { take(each); }, event);
        });
    };
    std::string failure;
    m_thread.start();
    QMetaObject::invokeMethod(
        &m_inThread,
        [&] {
            try {
                m_server = std::make_unique<LinkServer>(m_document.snapshot(), notify);
                m_address = m_server->address();
            } catch (const FileError& error) {
                failure = error.what();
            }
        },
        Qt::BlockingQueuedConnection);
    if (!isOn()) throw FileError(failure);
    emit stateChanged();
}

void LiveLink::stop() {
    if (!m_thread.isRunning()) return;
    QMetaObject::invokeMethod(
        &m_inThread, [this] { m_server.reset(); }, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
    m_inbox.reset();
    m_address.clear();
    take(Goodbye{});
}

std::vector<std::string> LiveLink::warnings() const {
    std::vector<std::string> sentences;
    if (m_settings) sentences = mismatchesOf(m_document.scene().world, *m_settings);
    if (!m_problem.empty()) sentences.push_back(m_problem);
    if (const std::set<std::string>& unknown = m_flights.unknownNames(); !unknown.empty()) {
        const std::string names = quotedList(std::vector(unknown.begin(), unknown.end()), 3);
        sentences.push_back(tr("The game flies %1, which this scene doesn't have. After a rename, "
                               "export again.")
                                .arg(QString::fromStdString(names))
                                .toStdString());
    }
    return sentences;
}

void LiveLink::fire(const std::string& name) {
    if (!m_game) return;
    QMetaObject::invokeMethod(&m_inThread, [this, name] { m_server->fire(name); });
    if (!std::exchange(m_problem, {}).empty()) emit stateChanged();
}

void LiveLink::clearFlights() {
    m_flights.clear();
    emit flightsChanged();
    emit stateChanged();
}

void LiveLink::take(const Hello& hello) {
    m_game = hello.game;
    m_problem.clear();
    emit stateChanged();
}

void LiveLink::take(const GameSettings& settings) {
    if (std::exchange(m_settings, settings) != settings) emit stateChanged();
}

void LiveLink::take(const Report& report) {
    const std::size_t unknown = m_flights.unknownNames().size();
    m_flights.take(report);
    emit flightsChanged();
    if (m_flights.unknownNames().size() != unknown) emit stateChanged();
}

void LiveLink::take(const LinkProblem& problem) {
    if (std::exchange(m_problem, problem.text) != problem.text) emit stateChanged();
}

void LiveLink::take(const Goodbye& goodbye) {
    m_game.reset();
    m_settings.reset();
    m_problem = goodbye.reason.empty() ? ""
                                       : tr("The game was disconnected: %1.")
                                             .arg(QString::fromStdString(goodbye.reason))
                                             .toStdString();
    m_flights.endAll();
    emit flightsChanged();
    emit stateChanged();
}

void LiveLink::sendScene() {
    if (!isOn()) return;
    QMetaObject::invokeMethod(&m_inThread,
                              [this, scene = m_document.snapshot()] { m_server->setScene(scene); });
}

}  // namespace arcwright::ui
