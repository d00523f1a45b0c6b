#include <stand_in/services.h>

#include <nlohmann/json.hpp>

#include <QFile>
#include <QWebSocket>

#include <cstdarg>

namespace {

QString toQt(const FString& text) { return QString::fromWCharArray(*text); }
FString fromQt(const QString& text) { return text.toStdWString().c_str(); }

TSharedPtr<FJsonValue> jsonValueOf(const nlohmann::json& json) {
    const auto value = MakeShared<FJsonValue>();
    if (json.is_number()) value->StandInNumber = json.get<double>();
    if (json.is_boolean()) value->StandInBool = json.get<bool>();
    if (json.is_string()) value->StandInString = FString::StandInFromUtf8(json.get<std::string>());
    if (json.is_array()) {
        value->StandInArray.emplace();
        for (const nlohmann::json& item : json) value->StandInArray->Add(jsonValueOf(item));
    }
    if (json.is_object()) {
        value->StandInObject = MakeShared<FJsonObject>();
        for (const auto& field : json.items())
            value->StandInObject->StandInFields[*FString::StandInFromUtf8(field.key())] =
                jsonValueOf(field.value());
    }
    return value;
}

// A real socket. Like Unreal's, it sends its host as the Origin.
class QtSocket final : public IWebSocket {
public:
    QtSocket(const FString& url, const TMap<FString, FString>& headers)
        : m_request(toQt(url)), m_socket(m_request.url().host()) {
        for (const auto& [name, value] : headers.StandInPairs)
            m_request.setRawHeader(toQt(name).toUtf8(), toQt(value).toUtf8());
        QObject::connect(&m_socket, &QWebSocket::connected, [this] { OnConnected().Broadcast(); });
        QObject::connect(&m_socket, &QWebSocket::textMessageReceived,
                         [this](const QString& text) { OnMessage().Broadcast(fromQt(text)); });
        QObject::connect(&m_socket, qOverload<QAbstractSocket::SocketError>(&QWebSocket::error),
                         [this] {
                             if (!IsConnected())
                                 OnConnectionError().Broadcast(fromQt(m_socket.errorString()));
                         });
        QObject::connect(&m_socket, &QWebSocket::disconnected, [this] {
            OnClosed().Broadcast(m_socket.closeCode(), fromQt(m_socket.closeReason()), true);
        });
    }

    void Connect() override { m_socket.open(m_request); }
    void Close() override { m_socket.close(); }
    bool IsConnected() override { return m_socket.state() == QAbstractSocket::ConnectedState; }
    void Send(const FString& text) override { m_socket.sendTextMessage(toQt(text)); }

private:
    QNetworkRequest m_request;
    QWebSocket m_socket;
};

}  // namespace

std::string StandInUtf8(const TCHAR* Text) { return toQt(Text).toStdString(); }
FString FString::StandInFromUtf8(const std::string& Bytes) {
    return fromQt(QString::fromStdString(Bytes));
}
FString FString::TrimStartAndEnd() const { return fromQt(toQt(*this).trimmed()); }

FString FString::Printf(const TCHAR* Format, ...) {  // NOLINT(modernize-avoid-variadic-functions)
    std::wstring format = Format;
    for (std::size_t at = format.find(L"%s"); at != std::wstring::npos; at = format.find(L"%s"))
        format.insert(at + 1, L"l");
    std::array<TCHAR, 4096> text;
    va_list values;
    va_start(values, Format);
    const int length = std::vswprintf(text.data(), text.size(), format.c_str(), values);
    va_end(values);
    return length < 0 ? L"" : text.data();
}

const FJsonValue& FJsonObject::Field(const FString& Key) const {
    static const FJsonValue missing;
    const auto found = StandInFields.find(*Key);
    return found == StandInFields.end() ? missing : *found->second;
}

bool FJsonSerializer::Deserialize(const FString& Reader, TSharedPtr<FJsonObject>& Out) {
    Out = jsonValueOf(nlohmann::json::parse(StandInUtf8(*Reader), nullptr, false))->StandInObject;
    return Out.Get() != nullptr;
}

FString EscapeJsonString(const FString& Text) {
    return FString::StandInFromUtf8(nlohmann::json(StandInUtf8(*Text)).dump());
}

TSharedPtr<IWebSocket> FWebSocketsModule::CreateWebSocket(
    const FString& Url, const FString& /*Protocol*/, const TMap<FString, FString>& UpgradeHeaders) {
    ++StandInCreated;
    return MakeShared<QtSocket>(Url, UpgradeHeaders);
}

FString FPlatformMisc::GetEnvironmentVariable(const TCHAR* Name) {
    return fromQt(qEnvironmentVariable(TCHAR_TO_UTF8(Name)));
}
bool FPaths::FileExists(const FString& Path) { return QFile::exists(toQt(Path)); }

bool FFileHelper::LoadFileToString(FString& Out, const TCHAR* Path) {
    QFile file(toQt(Path));
    if (file.open(QIODevice::ReadOnly)) Out = fromQt(file.readAll());
    return file.isOpen();
}
