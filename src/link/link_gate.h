// Listens on loopback, and lets through only a game that knows the token.
#pragma once

#include <QTcpServer>

#include <functional>

class QTcpSocket;

namespace arcwright {

class LinkGate {
public:
    // `admit` must adopt the socket, whose WebSocket request is still unread. It throws a
    // FileError.
    explicit LinkGate(std::function<void(QTcpSocket*)> admit);

    QString address() const;

private:
    void await(QTcpSocket* socket);
    void check(QTcpSocket* socket);

    std::function<void(QTcpSocket*)> m_admit;
    QByteArray m_token;
    QTcpServer m_server;
};

}  // namespace arcwright
