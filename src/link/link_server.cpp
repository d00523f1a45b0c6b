#include "link/link_server.h"

#include "link/editor_messages.h"
#include "link/limits.h"
#include "scene/text.h"
#include "scene/translation.h"

#include <QTcpSocket>

namespace arcwright {
namespace {

constexpr int closeReplaced = 4000;
constexpr std::size_t mostRevisions = 256;  // some seconds of a drag
constexpr std::int64_t bytesPerReceipt = 262'144;
constexpr qint64 stalledBytes = 65'536;  // unsent, beyond what the system's buffers hold

}  // namespace

LinkServer::LinkServer(std::shared_ptr<const Scene> scene, std::function<void(LinkEvent)> notify)
    : m_scene(std::move(scene)), m_notify(std::move(notify)), m_gate([this](QTcpSocket* socket) {
          socket->setParent(&m_upgrader);
          m_upgrader.handleConnection(socket);
      }) {
    QObject::connect(&m_upgrader, &QWebSocketServer::newConnection, [this] {
        while (QWebSocket* socket = m_upgrader.nextPendingConnection()) welcome(socket);
    });
}

LinkServer::~LinkServer() {
    m_notify = [](const LinkEvent& /*event*/) {};
    dismiss(m_game.socket, QWebSocketProtocol::CloseCodeGoingAway, {});
}

void LinkServer::setScene(std::shared_ptr<const Scene> scene) {
    m_scene = std::move(scene);
    sendScene();
}

void LinkServer::fire(const std::string& name) {
    if (m_game.socket && !isStalled()) send(fireMessage(name));
}

// It becomes the game when it says hello.
void LinkServer::welcome(QWebSocket* socket) {
    socket->setParent(&m_upgrader);
    socket->setMaxAllowedIncomingFrameSize(limits::linkMessageBytes);
    socket->setMaxAllowedIncomingMessageSize(limits::linkMessageBytes);
    QObject::connect(socket, &QWebSocket::textMessageReceived, &m_upgrader,
                     [=, this](const QString& text) { receive(socket, text.toUtf8()); });
    QObject::connect(socket, &QWebSocket::binaryMessageReceived, &m_upgrader, [=, this] {
        dismiss(socket, QWebSocketProtocol::CloseCodeProtocolError,
                {translatable("a message must be text")});
    });
    QObject::connect(socket, &QWebSocket::bytesWritten, &m_upgrader, [this] { sendScene(); });
    QObject::connect(socket, &QWebSocket::disconnected, &m_upgrader, [=, this] {
        const bool wasTooLarge = socket->closeCode() == QWebSocketProtocol::CloseCodeTooMuchData;
        dismiss(socket, socket->closeCode(),
                {wasTooLarge ? translatable("a message was larger than 1 MiB") : ""});
    });
}

void LinkServer::receive(QWebSocket* socket, const QByteArray& text) {
    const bool isGame = socket == m_game.socket;
    if (isGame && !isWithinRate(text.size()))
        return dismiss(socket, QWebSocketProtocol::CloseCodePolicyViolated,
                       {translatable("the game sent too much")});
    GameMessage message;
    try {
        message = parseGameMessage({text.constData(), static_cast<std::size_t>(text.size())});
        if (std::holds_alternative<Hello>(message) == isGame)
            throw ProtocolError({translatable("hello must come first, and once")});
    } catch (const ProtocolError& error) {
        return dismiss(socket, QWebSocketProtocol::CloseCodeProtocolError, error.reason);
    }
    if (!isGame) {
        dismiss(m_game.socket, closeReplaced, {translatable("another game has joined")});
        m_game.socket = socket;
        m_game.sinceMessage.start();
    }
    const std::int64_t receipts = m_game.bytesReceived / bytesPerReceipt;
    m_game.bytesReceived += text.size();
    if (m_game.bytesReceived / bytesPerReceipt > receipts && !isStalled())
        send(receiptMessage(m_game.bytesReceived));
    if (auto* report = std::get_if<Report>(&message)) findScenesOf(*report);
    std::visit(
        [this]<typename Each>(Each& each) {
            if constexpr (!std::is_same_v<Each, std::monostate>) m_notify(std::move(each));
        },
        message);
    sendScene();
}

// A token bucket, so that a backlog after a stall of either side is no offence.
bool LinkServer::isWithinRate(qsizetype bytes) {
    const auto window = static_cast<double>(limits::linkRateWindow.count());
    const double refill = static_cast<double>(m_game.sinceMessage.nsecsElapsed()) / 1e9 / window;
    m_game.sinceMessage.start();
    const auto spend = [&](double& allowance, double cost) {
        allowance = std::min(allowance + refill, 1.0) - cost / window;
        return allowance >= 0.0;
    };
    return spend(m_game.messageAllowance, 1.0 / limits::linkMessagesPerSecond) &&
           spend(m_game.byteAllowance, static_cast<double>(bytes) / limits::linkBytesPerSecond);
}

void LinkServer::findScenesOf(Report& report) {
    for (FlightStart& start : report.started) {
        const auto found = m_game.revisions.lower_bound(start.revision);
        start.scene = found == m_game.revisions.end() ? m_scene : found->second;
    }
}

void LinkServer::sendScene() {
    auto& revisions = m_game.revisions;
    const Scene* known = revisions.empty() ? nullptr : revisions.rbegin()->second.get();
    if (!m_game.socket || known == m_scene.get() || isStalled()) return;
    const SceneUpdate update = updateBetween(known, *m_scene);
    if (!update.messages.empty()) {
        for (const std::string& message : update.messages) send(message);
        send(revisionMessage(++m_revision));
    }
    revisions[m_revision] = m_scene;
    if (revisions.size() > mostRevisions) revisions.erase(revisions.begin());
    if (!update.tooLarge.empty()) {
        m_notify(LinkProblem{tr("These are too large for the link, so export them: %1.",
                                quotedList(update.tooLarge, 3))});
    }
}

void LinkServer::send(const std::string& message) const {
    m_game.socket->sendTextMessage(QString::fromStdString(message));
}

bool LinkServer::isStalled() const { return m_game.socket->bytesToWrite() > stalledBytes; }

void LinkServer::dismiss(QWebSocket* socket, int closeCode, const CloseReason& reason) {
    if (!socket) return;
    const bool isGame = socket == m_game.socket;
    if (isGame) m_game = {};
    socket->disconnect(&m_upgrader);
    socket->close(static_cast<QWebSocketProtocol::CloseCode>(closeCode),
                  QString::fromStdString(reason.inEnglish()));
    socket->deleteLater();
    if (isGame || (!m_game.socket && !reason.sentence.empty()))
        m_notify(Goodbye{reason.translated()});
}

}  // namespace arcwright
