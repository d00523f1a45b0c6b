#include "link/link_gate.h"

#include "formats/file_error.h"
#include "scene/translation.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QTcpSocket>
#include <QTimer>

#include <array>

namespace arcwright {
namespace {

constexpr qint64 longestRequest = 8192;
constexpr qsizetype mostWaiting = 32;
constexpr std::chrono::seconds requestTimeout{10};

QByteArray newToken() {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof(bits)).toHex();
}

// By their digests, so that the time taken tells nothing of the token.
bool isSameSecret(const QByteArray& a, const QByteArray& b) {
    return QCryptographicHash::hash(a, QCryptographicHash::Sha256) ==
           QCryptographicHash::hash(b, QCryptographicHash::Sha256);
}

// A browser always names its page's origin, and can't add a header. Unreal's client names one too.
bool isFromWebPage(const QByteArray& request) {
    const QByteArray headers = request.toLower();
    const bool hasOrigin =
        headers.contains("\norigin:") || headers.contains("\nsec-websocket-origin:");
    return hasOrigin && !headers.contains("\nx-arcwright-client:");
}

}  // namespace

LinkGate::LinkGate(std::function<void(QTcpSocket*)> admit)
    : m_admit(std::move(admit)), m_token(newToken()) {
    if (!m_server.listen(QHostAddress::LocalHost))
        throw FileError(tr("the link can't listen: %1", m_server.errorString().toStdString()));
    QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection()) await(socket);
    });
}

QString LinkGate::address() const {
    return QString("ws://127.0.0.1:%1/%2").arg(m_server.serverPort()).arg(QString(m_token));
}

// A socket is the server's child until it is admitted. The oldest gives way, so that idle ones
// can't keep a game out.
void LinkGate::await(QTcpSocket* socket) {
    const auto waiting = m_server.findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly);
    if (waiting.size() > mostWaiting) delete waiting.front();
    socket->setReadBufferSize(longestRequest);
    auto* timeout = new QTimer(socket);
    timeout->start(requestTimeout);
    QObject::connect(timeout, &QTimer::timeout, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, timeout, [=, this] { check(socket); });
}

void LinkGate::check(QTcpSocket* socket) {
    const QByteArray start = socket->peek(longestRequest);
    const qsizetype end = start.indexOf("\r\n\r\n");
    if (end < 0 && start.size() < longestRequest) return;
    delete socket->findChild<QTimer*>();  // which also ends these calls

    const QByteArray request = start.first(std::max<qsizetype>(end, 0));
    if (!isSameSecret(request.split(' ').value(1), '/' + m_token) || isFromWebPage(request)) {
        socket->write("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        return socket->disconnectFromHost();
    }
    socket->setReadBufferSize(0);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_admit(socket);
}

}  // namespace arcwright
