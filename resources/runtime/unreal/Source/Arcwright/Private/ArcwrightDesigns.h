// Reading designs, and launching one of any kind.
#pragma once

#include "CoreMinimal.h"
#include "ArcwrightArsenal.h"
#include "ArcwrightLink.h"
#include "ArcwrightModule.h"
#include "ArcwrightSubsystem.h"
#include "CollisionQueryParams.h"
#include "Engine/World.h"

/** How one object sets off, in the game's world. */
struct FArcwrightLaunch
{
	FDataTableRowHandle Design;
	FArcwrightArsenal Arsenal;
	FVector Location = FVector::ZeroVector;
	FQuat Orientation = FQuat::Identity;
	FVector InheritedVelocity = FVector::ZeroVector;
	/** In place of the design's launch. */
	TOptional<FVector> Velocity;
	/** The world's time. The object makes up for one that is past, and waits for one that is to come. */
	double Time = 0.0;
	/** When the first of its chain of launchers was fired. Delays without another cue count from this. */
	double ChainTime = 0.0;
	double HoldSeconds = UE_BIG_NUMBER;
	/** Its place in the sequence of its spread. Without one it has no spread. */
	TOptional<int64> Draw;
	TWeakObjectPtr<AActor> Target;
	/** The actor, once it has been launched. */
	TWeakObjectPtr<AActor> Shot;
};

/** Projectiles, aircraft or missiles. Each lists itself, so the plugin needs only the kinds that were exported. */
struct FArcwrightKind
{
	template <typename RowType, typename ActorType, typename ComponentType>
	static bool Register()
	{
		GetAll().Add({&RowType::StaticStruct, &ActorType::StaticClass, &StartComponent<ComponentType>});
		return true;
	}

	/** Launches `Pooled`, or else a new actor. Sets the launch's Shot, unless that can't be done. */
	static void Launch(FArcwrightLaunch& How, AActor& Launcher, UClass* Class, AActor* Pooled);

	UScriptStruct* (*GetRowStruct)();
	UClass* (*GetActorClass)();
	bool (*Start)(AActor&, const FArcwrightLaunch&);

private:
	static TArray<FArcwrightKind>& GetAll();

	template <typename ComponentType>
	static bool StartComponent(AActor& Actor, const FArcwrightLaunch& How)
	{
		ComponentType* Component = Actor.FindComponentByClass<ComponentType>();
		if (Component)
		{
			Component->Start(How);
		}
		return Component != nullptr;
	}
};

namespace ArcwrightDesigns
{
	UArcwrightSubsystem* GetSubsystem(const UObject& Context);
	FArcwrightLink& GetLink(const UObject& Context);
	FArcwrightLevelAxes GetAxes(const UObject& Context);

	template <typename RowType>
	bool IsTableOf(const UDataTable* Table)
	{
		return Table && Table->GetRowStruct() && Table->GetRowStruct()->IsChildOf(RowType::StaticStruct());
	}

	/** The table's row, with the live link's values over it. If there is no such row, the log says so. */
	template <typename RowType>
	bool Read(const UObject& Context, const FDataTableRowHandle& Design, RowType& OutRow)
	{
		const RowType* Row = Design.GetRow<RowType>(TEXT("Arcwright"));
		if (!Row)
		{
			UE_LOG(
				LogArcwright, Warning, TEXT("The Design of %s is no row of the right kind."), *Context.GetPathName());
			return false;
		}
		OutRow = *Row;
		GetLink(Context).Update(OutRow);
		OutRow.Timestep = FMath::Max(OutRow.Timestep, 1e-5);
		return true;
	}

	/** Every row of that type in those tables. */
	template <typename RowType>
	TArray<FDataTableRowHandle> List(const TArray<TObjectPtr<UDataTable>>& Tables, const UDataTable* OwnTable = nullptr)
	{
		TArray<const UDataTable*> Distinct{OwnTable};
		for (const UDataTable* Table : Tables)
		{
			Distinct.AddUnique(Table);
		}
		TArray<FDataTableRowHandle> Designs;
		for (const UDataTable* Table : Distinct)
		{
			if (!IsTableOf<RowType>(Table))
			{
				continue;
			}
			for (const FName& RowName : Table->GetRowNames())
			{
				FDataTableRowHandle& Design = Designs.AddDefaulted_GetRef();
				Design.DataTable = Table;
				Design.RowName = RowName;
			}
		}
		return Designs;
	}

	/** Moves the launch to where its design starts. */
	void PlaceAtDesign(const UObject& Context, FArcwrightLaunch& How);

	/** Only what is static stops a flyer or shields from a blast, and only if it blocks what moves. */
	FCollisionResponseParams GetObstacleResponses();
}
