#include "Link/ArcwrightLinkClient.h"

#if WITH_ARCWRIGHT_LINK

#include "ArcwrightModule.h"
#include "HAL/PlatformMisc.h"
#include "HAL/PlatformTime.h"
#include "IWebSocket.h"
#include "Link/ArcwrightJsonValues.h"
#include "Misc/EngineVersion.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"
#include "Serialization/JsonReader.h"
#include "Serialization/JsonSerializer.h"
#include "Serialization/JsonWriter.h"
#include "WebSocketsModule.h"

namespace ArcwrightProtocol
{
	constexpr int32 ReplacedCode = 4000;
	constexpr double RetrySeconds = 1.0;
	constexpr double HandshakeSeconds = 5.0;
	// These three stay well inside the editor's 1 MiB a message, and its 1,000 messages and 16 MiB a second.
	constexpr int32 LongestReport = 256 * 1024;
	constexpr double LeastReportInterval = 0.004;
	constexpr double CharactersPerSecond = 12.0 * 1024 * 1024;
	constexpr double MostUnreadBytes = 4.0 * 1024 * 1024;

	FString FindAddress(const FString& OwnAddress)
	{
		FString Address = OwnAddress;
		if (Address.IsEmpty())
		{
			Address = FPlatformMisc::GetEnvironmentVariable(TEXT("ARCWRIGHT_LINK"));
		}
		const FString Path = FPaths::ProjectSavedDir() / TEXT("ArcwrightLink.txt");
		if (Address.IsEmpty() && FPaths::FileExists(Path))
		{
			FFileHelper::LoadFileToString(Address, *Path);
		}
		return Address.TrimStartAndEnd();
	}

	/** Only a port may come between the host and the path, or the "host" could be a user's name. */
	bool IsLoopback(const FString& Address)
	{
		if (!Address.StartsWith(TEXT("ws://127.0.0.1:")) && !Address.StartsWith(TEXT("ws://localhost:")))
		{
			return false;
		}
		int32 Index = FCString::Strlen(TEXT("ws://127.0.0.1:"));
		while (Index < Address.Len() && FChar::IsDigit(Address[Index]))
		{
			++Index;
		}
		return Index < Address.Len() && Address[Index] == TEXT('/');
	}

	FString Print(const FSceneVector& Vector)
	{
		return FString::Printf(TEXT("%.9g,%.9g,%.9g"), Vector.x, Vector.y, Vector.z);
	}
	FString Print(const FSceneQuat& Quat)
	{
		return FString::Printf(TEXT("%.7g,%.7g,%.7g,%.7g"), Quat.x, Quat.y, Quat.z, Quat.w);
	}

	/** JSON has no NaN, and the editor closes the link on a number that is out of all reason. */
	bool IsPrintable(const FSceneVector& Vector)
	{
		const double Length = arcwright::glm::length(Vector);
		return FMath::IsFinite(Length) && Length < 1e12;
	}

	bool IsPrintable(const FArcwrightSample& State)
	{
		return IsPrintable(State.Position) && IsPrintable(State.Velocity) &&
			IsPrintable(State.Orientation * FSceneVector(1.0));
	}
}

FArcwrightLinkClient::~FArcwrightLinkClient()
{
	Disconnect();
}

TArray<FString> FArcwrightLinkClient::Poll(const FString& OwnAddress)
{
	using namespace ArcwrightProtocol;
	TArray<FString> Fired;
	for (const FString& Text : Inbox)
	{
		Receive(Text, Fired);
	}
	Inbox.Reset();

	const double Now = FPlatformTime::Seconds();
	Allowance = FMath::Min(Allowance + (Now - LastPollTime) * CharactersPerSecond, CharactersPerSecond);
	LastPollTime = Now;
	if (Socket && (bHasClosed || (!Socket->IsConnected() && Now - LastTryTime > HandshakeSeconds)))
	{
		Disconnect();
	}
	if (!Socket && Now - LastTryTime >= RetrySeconds)
	{
		LastTryTime = Now;
		Connect(FindAddress(OwnAddress));
	}
	return Fired;
}

void FArcwrightLinkClient::Connect(const FString& NewAddress)
{
	if (NewAddress.IsEmpty() || NewAddress.Equals(LostAddress))
	{
		return;
	}
	if (!ArcwrightProtocol::IsLoopback(NewAddress))
	{
		UE_LOG(LogArcwright, Warning, TEXT("The link's address must be ws://127.0.0.1:PORT/TOKEN."));
		LostAddress = NewAddress;
		return;
	}
	Address = NewAddress;
	// Unreal's sockets send an Origin, as a web page does. This header tells the editor that it is none.
	TMap<FString, FString> Headers;
	Headers.Add(TEXT("X-Arcwright-Client"), TEXT("game"));
	Socket = FModuleManager::LoadModuleChecked<FWebSocketsModule>(TEXT("WebSockets"))
				 .CreateWebSocket(Address, FString(), Headers);
	// These run outside the world's tick, and must not destroy the socket, so they leave the work to Poll.
	Socket->OnConnected().AddLambda([this] {
		Socket->Send(FString::Printf(TEXT("{\"type\":\"hello\",\"protocol\":1,\"game\":\"Unreal %s\"}"),
			*FEngineVersion::Current().ToString(EVersionComponent::Minor)));
	});
	Socket->OnMessage().AddLambda([this](const FString& Text) { Inbox.Add(Text); });
	Socket->OnConnectionError().AddLambda([this](const FString& Error) { bHasClosed = true; });
	Socket->OnClosed().AddLambda([this](int32 Code, const FString& Reason, bool bWasClean) {
		UE_LOG(LogArcwright, Log, TEXT("The link has closed with the code %d. %s"), Code, *Reason);
		if (Code == ArcwrightProtocol::ReplacedCode)
		{
			LostAddress = Address;
		}
		bHasClosed = true;
	});
	Socket->Connect();
}

void FArcwrightLinkClient::Disconnect()
{
	if (Socket)
	{
		Socket->OnConnected().Clear();
		Socket->OnMessage().Clear();
		Socket->OnConnectionError().Clear();
		Socket->OnClosed().Clear();
		if (!bHasClosed)
		{
			Socket->Close();
		}
		Socket.Reset();
	}
	bHasClosed = false;
	Inbox.Reset();
	NextValues = Values;
	Revision.Reset();
	FirstIdOfConnection = NextId;
	BytesSent = BytesReceived = 0.0;
	Started = Samples = Ended = FString();
}

void FArcwrightLinkClient::Receive(const FString& Text, TArray<FString>& OutFired)
{
	TSharedPtr<FJsonObject> Message;
	if (!FJsonSerializer::Deserialize(TJsonReaderFactory<>::Create(Text), Message) || !Message)
	{
		return;
	}
	FString Type;
	FString Name;
	FString Kind;
	double Number = 0.0;
	const TSharedPtr<FJsonObject>* NewValues = nullptr;
	Message->TryGetStringField(TEXT("type"), Type);
	Message->TryGetStringField(TEXT("name"), Name);
	Message->TryGetStringField(TEXT("kind"), Kind);
	const bool bHasValues = Message->TryGetObjectField(TEXT("values"), NewValues);
	if (Type == TEXT("world") && bHasValues)
	{
		NextValues.SetWorld(*NewValues);
		SendSettings(**NewValues);
	}
	else if (Type == TEXT("design") && bHasValues)
	{
		NextValues.SetDesign(Name, Kind, *NewValues);
	}
	else if (Type == TEXT("revision") && Message->TryGetNumberField(TEXT("number"), Number))
	{
		Values = NextValues;
		Revision = Number;
		++ValuesVersion;
	}
	else if (Type == TEXT("received"))
	{
		Message->TryGetNumberField(TEXT("bytes"), BytesReceived);
	}
	else if (Type == TEXT("fire"))
	{
		OutFired.Add(Name);
	}
}

// The plugin flies by the design's step, timestep and gravity whatever the project has, so those are the game's.
void FArcwrightLinkClient::SendSettings(const FJsonObject& World)
{
	const FArcwrightJsonValues Reader{World};
	FString Engine;
	double Timestep = 0.0;
	Reader.Read(TEXT("engine"), Engine);
	Reader.Read(TEXT("timestep"), Timestep);
	const FSceneVector Gravity = ArcwrightAxes::ToScene(Reader.GetVector(TEXT("gravity"), 1.0), 1.0);
	Socket->Send(FString::Printf(TEXT("{\"type\":\"settings\",\"engine\":%s,\"timestep\":%.17g,\"gravity\":[%s]}"),
		*EscapeJsonString(Engine), FMath::Max(Timestep, 1e-5), *ArcwrightProtocol::Print(Gravity)));
}

void FArcwrightLinkClient::SendProblem(const FString& Text)
{
	if (IsLinked())
	{
		Socket->Send(FString::Printf(TEXT("{\"type\":\"problem\",\"text\":%s}"), *EscapeJsonString(Text.Left(1000))));
	}
}

int64 FArcwrightLinkClient::StartFlight(const FArcwrightFlightStart& Start)
{
	using namespace ArcwrightProtocol;
	if (!IsLinked() || !IsPrintable(Start.State) || !IsPrintable(Start.Spin) || !IsPrintable(Start.Force))
	{
		return 0;
	}
	const FSceneQuat Orientation =
		Start.State.Orientation * arcwright::glm::conjugate(Values.GetTurnToForward(Start.Name));
	FString Entry = FString::Printf(TEXT("{\"id\":%lld,\"name\":%s,\"revision\":%.0f,\"time\":%.6f"), NextId,
		*EscapeJsonString(Start.Name), Revision.GetValue(), Start.Time);
	Entry += FString::Printf(TEXT(",\"position\":[%s],\"orientation\":[%s],\"velocity\":[%s]"),
		*Print(Start.State.Position), *Print(Orientation), *Print(Start.State.Velocity));
	Entry += FString::Printf(TEXT(",\"angularVelocity\":[%s],\"force\":[%s]"), *Print(Start.Spin), *Print(Start.Force));
	if (IsReporting(Start.TargetId))
	{
		Entry += FString::Printf(TEXT(",\"target\":%lld"), Start.TargetId);
	}
	AddEntry(Started, Entry + TEXT("}"));
	return NextId++;
}

void FArcwrightLinkClient::AddSample(int64 Id, double Age, const FArcwrightSample& State)
{
	using namespace ArcwrightProtocol;
	if (!IsReporting(Id) || Allowance <= 0.0 || BytesSent - BytesReceived > MostUnreadBytes || !IsPrintable(State))
	{
		return;
	}
	// The orientation is optional, and in 2D each design's would need its own turn.
	const FString Orientation = Values.IsPlanar() ? FString() : TEXT(",") + Print(State.Orientation);
	AddEntry(Samples,
		FString::Printf(
			TEXT("[%lld,%.6f,%s,%s%s]"), Id, Age, *Print(State.Position), *Print(State.Velocity), *Orientation));
}

void FArcwrightLinkClient::EndFlight(int64 Id, const TCHAR* Reason)
{
	if (IsReporting(Id))
	{
		AddEntry(Ended, FString::Printf(TEXT("[%lld,\"%s\"]"), Id, Reason));
	}
}

void FArcwrightLinkClient::AddEntry(FString& List, const FString& Entry)
{
	if (!List.IsEmpty())
	{
		List += TEXT(",");
	}
	List += Entry;
	Allowance -= Entry.Len();
	BytesSent += Entry.Len();
	if (Started.Len() + Samples.Len() + Ended.Len() > ArcwrightProtocol::LongestReport)
	{
		SendReport(true);
	}
}

void FArcwrightLinkClient::SendReport(bool bAtOnce)
{
	const double Now = FPlatformTime::Seconds();
	if ((Started.IsEmpty() && Samples.IsEmpty() && Ended.IsEmpty()) ||
		(!bAtOnce && Now - LastReportTime < ArcwrightProtocol::LeastReportInterval))
	{
		return;
	}
	LastReportTime = Now;
	Socket->Send(TEXT("{\"type\":\"report\",\"started\":[") + Started + TEXT("],\"samples\":[") + Samples +
		TEXT("],\"ended\":[") + Ended + TEXT("]}"));
	Started = Samples = Ended = FString();
}

#endif
