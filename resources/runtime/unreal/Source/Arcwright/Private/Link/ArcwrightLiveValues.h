#pragma once

#include "CoreMinimal.h"

#if WITH_ARCWRIGHT_LINK

#include "ArcwrightAxes.h"
#include "ArcwrightRows.h"

class FJsonObject;

/** The values that the editor has sent. They reach a row only through the fixed keys in this class's source. */
class FArcwrightLiveValues
{
public:
	void SetWorld(const TSharedPtr<FJsonObject>& Values) { World = Values; }
	void SetDesign(const FString& Name, const FString& Kind, const TSharedPtr<FJsonObject>& Values);

	void Update(FArcwrightShotRow& Row) const;
	void Update(FArcwrightProjectileRow& Row) const;
	void Update(FArcwrightAircraftRow& Row) const;
	void Update(FArcwrightMissileRow& Row) const;

	bool IsPlanar() const;
	/** In a 2D world the protocol's forward is +x. This turns from that pose to the upright one of the design's row. */
	FSceneQuat GetTurnToForward(const FString& Name) const;

private:
	struct FDesign
	{
		FString Name;
		FString Kind;
		TSharedPtr<FJsonObject> Values;
	};

	/** Not a map, whose keys would ignore case. */
	const FJsonObject* Find(const FString& Name, const TCHAR* Kind) const;

	TSharedPtr<FJsonObject> World;
	TArray<FDesign> Designs;
};

#endif
