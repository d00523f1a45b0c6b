#pragma once

#include "CoreMinimal.h"

#if WITH_ARCWRIGHT_LINK

#include "ArcwrightLink.h"
#include "Link/ArcwrightLiveValues.h"

class IWebSocket;

/** The game's end of version 1 of the link protocol. The world keeps it, and so its values outlive the connection. */
class FArcwrightLinkClient final : public FArcwrightLink
{
public:
	virtual ~FArcwrightLinkClient() override;

	/** Connects if it is time to, and takes what has arrived. Returns the names that the editor wants fired. */
	TArray<FString> Poll(const FString& OwnAddress);
	void SendProblem(const FString& Text);
	/** Unless at once, it leaves one for later that would follow the last too soon. */
	void SendReport(bool bAtOnce);
	void Disconnect();

	virtual void Update(FArcwrightShotRow& Row) const override { Values.Update(Row); }
	virtual void Update(FArcwrightProjectileRow& Row) const override { Values.Update(Row); }
	virtual void Update(FArcwrightAircraftRow& Row) const override { Values.Update(Row); }
	virtual void Update(FArcwrightMissileRow& Row) const override { Values.Update(Row); }
	virtual int32 GetValuesVersion() const override { return ValuesVersion; }
	virtual bool IsLinked() const override { return Revision.IsSet(); }
	virtual int64 StartFlight(const FArcwrightFlightStart& Start) override;
	virtual bool IsReporting(int64 Id) const override { return IsLinked() && Id >= FirstIdOfConnection; }
	virtual void AddSample(int64 Id, double Age, const FArcwrightSample& State) override;
	virtual void EndFlight(int64 Id, const TCHAR* Reason) override;

private:
	void Connect(const FString& NewAddress);
	void Receive(const FString& Text, TArray<FString>& OutFired);
	void SendSettings(const FJsonObject& World);
	void AddEntry(FString& List, const FString& Entry);

	TSharedPtr<IWebSocket> Socket;
	FString Address;
	/** It was refused, or another game took the link there. */
	FString LostAddress;
	double LastTryTime = -UE_BIG_NUMBER;
	bool bHasClosed = false;
	TArray<FString> Inbox;

	FArcwrightLiveValues Values;
	/** Those of the revision that is still arriving. */
	FArcwrightLiveValues NextValues;
	TOptional<double> Revision;
	int32 ValuesVersion = 0;

	int64 NextId = 1;
	int64 FirstIdOfConnection = 1;
	FString Started;
	FString Samples;
	FString Ended;
	double LastPollTime = 0.0;
	double LastReportTime = 0.0;
	/** The characters of samples that it may still send without passing the editor's limit. */
	double Allowance = 0.0;
	/** Unreal's sockets don't say how much is unsent, so the editor's receipts do. */
	double BytesSent = 0.0;
	double BytesReceived = 0.0;
};

#endif
