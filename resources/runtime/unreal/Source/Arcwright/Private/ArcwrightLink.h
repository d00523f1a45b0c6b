#pragma once

#include "CoreMinimal.h"
#include "ArcwrightAxes.h"
#include "ArcwrightRows.h"

/** Where a flight is, in Arcwright's units and axes. */
struct FArcwrightSample
{
	FSceneVector Position;
	FSceneVector Velocity;
	FSceneQuat Orientation;
};

struct FArcwrightFlightStart
{
	FString Name;
	double Time = 0.0;
	FArcwrightSample State;
	FSceneVector Spin; // degrees a second
	FSceneVector Force;
	int64 TargetId = 0;
};

/** The live link as the plugin's objects see it. This base is the one that they get when there is none. */
class FArcwrightLink
{
public:
	virtual ~FArcwrightLink() = default;

	/** Each lays the editor's latest values, if it has sent any, over a row. */
	virtual void Update(FArcwrightShotRow& Row) const {}
	virtual void Update(FArcwrightProjectileRow& Row) const {}
	virtual void Update(FArcwrightAircraftRow& Row) const {}
	virtual void Update(FArcwrightMissileRow& Row) const {}
	/** It changes whenever those values do. */
	virtual int32 GetValuesVersion() const { return 0; }

	virtual bool IsLinked() const { return false; }
	/** Returns its id, or 0 if nothing is linked. */
	virtual int64 StartFlight(const FArcwrightFlightStart& Start) { return 0; }
	/** Whether it was started on the present connection. The next two ignore any other. */
	virtual bool IsReporting(int64 Id) const { return false; }
	virtual void AddSample(int64 Id, double Age, const FArcwrightSample& State) {}
	virtual void EndFlight(int64 Id, const TCHAR* Reason) {}
};
