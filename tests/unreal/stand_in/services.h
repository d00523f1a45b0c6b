// JSON, WebSockets, files and clocks.
#pragma once

#include <stand_in/containers.h>

#include <unordered_map>

class FJsonObject;

class FJsonValue {
public:
    bool TryGetNumber(double& Out) const { return Take(StandInNumber, Out); }
    bool TryGetBool(bool& bOut) const { return Take(StandInBool, bOut); }
    bool TryGetString(FString& Out) const { return Take(StandInString, Out); }
    bool TryGetArray(const TArray<TSharedPtr<FJsonValue>>*& Out) const {
        return StandInArray && (Out = &*StandInArray);
    }
    bool TryGetObject(const TSharedPtr<FJsonObject>*& Out) const {
        return StandInObject && (Out = &StandInObject);
    }

    std::optional<double> StandInNumber;
    std::optional<bool> StandInBool;
    std::optional<FString> StandInString;
    std::optional<TArray<TSharedPtr<FJsonValue>>> StandInArray;
    TSharedPtr<FJsonObject> StandInObject;

private:
    template <typename T>
    static bool Take(const std::optional<T>& Value, T& Out) {
        if (Value) Out = *Value;
        return Value.has_value();
    }
};

class FJsonObject {
public:
    bool TryGetNumberField(const FString& Key, double& Out) const {
        return Field(Key).TryGetNumber(Out);
    }
    bool TryGetBoolField(const FString& Key, bool& bOut) const {
        return Field(Key).TryGetBool(bOut);
    }
    bool TryGetStringField(const FString& Key, FString& Out) const {
        return Field(Key).TryGetString(Out);
    }
    bool TryGetArrayField(const FString& Key, const TArray<TSharedPtr<FJsonValue>>*& Out) const {
        return Field(Key).TryGetArray(Out);
    }
    bool TryGetObjectField(const FString& Key, const TSharedPtr<FJsonObject>*& Out) const {
        return Field(Key).TryGetObject(Out);
    }

    std::unordered_map<std::wstring, TSharedPtr<FJsonValue>> StandInFields;

private:
    const FJsonValue& Field(const FString& Key) const;
};

template <typename Char = TCHAR>
struct TJsonReaderFactory {
    static FString Create(const FString& Text) { return Text; }
};
struct FJsonSerializer {
    static bool Deserialize(const FString& Reader, TSharedPtr<FJsonObject>& Out);
};
// With its quotes.
FString EscapeJsonString(const FString& Text);

class IWebSocket {
public:
    virtual ~IWebSocket() = default;
    virtual void Connect() = 0;
    virtual void Close() = 0;
    virtual bool IsConnected() = 0;
    virtual void Send(const FString& Text) = 0;
    auto& OnConnected() { return Connected; }
    auto& OnConnectionError() { return Failed; }
    auto& OnClosed() { return Closed; }
    auto& OnMessage() { return Received; }

private:
    TMulticastDelegate<> Connected;
    TMulticastDelegate<const FString&> Failed, Received;
    TMulticastDelegate<int32, const FString&, bool> Closed;
};

struct FWebSocketsModule {
    TSharedPtr<IWebSocket> CreateWebSocket(const FString& Url, const FString& Protocol,
                                           const TMap<FString, FString>& UpgradeHeaders);

    int32 StandInCreated = 0;
};

struct FModuleManager {
    template <typename T>
    static T& LoadModuleChecked(const TCHAR* /*Name*/) {
        static T Module;
        return Module;
    }
};

enum class EVersionComponent { Minor };
struct FEngineVersion {
    static FEngineVersion Current() { return {}; }
    FString ToString(EVersionComponent) const { return L"5.3"; }
};

// The tests move this clock, so that none waits for a retry.
struct FPlatformTime {
    static double Seconds() { return StandInSeconds; }
    static inline double StandInSeconds = 0.0;
};
struct FPlatformMisc {
    static FString GetEnvironmentVariable(const TCHAR* Name);
};
struct FPaths {
    static FString ProjectSavedDir() { return StandInSavedDir; }
    static bool FileExists(const FString& Path);
    static inline FString StandInSavedDir;
};
struct FFileHelper {
    static bool LoadFileToString(FString& Out, const TCHAR* Path);
};
