// The rows of Arcwright's DataTables, in centimetres, seconds, kilograms and degrees. This header needs nothing else
// of the plugin.
#pragma once

#include "CoreMinimal.h"
#include "Engine/DataTable.h"
#include "GameFramework/Actor.h"
#include "GameFramework/ProjectileMovementComponent.h"
#include "ArcwrightRows.generated.h"

UENUM(BlueprintType)
enum class EArcwrightBodyType : uint8
{
	Dynamic,
	Kinematic,
	Static
};

/** The step of the engine that it was tuned for, or one of a script's two. */
UENUM(BlueprintType)
enum class EArcwrightMotion : uint8
{
	Physics,
	VelocityFirst,
	MoveFirst
};

UENUM(BlueprintType)
enum class EArcwrightShape : uint8
{
	Sphere,
	Capsule,
	Box,
	Hull
};

UENUM(BlueprintType)
enum class EArcwrightAirModel : uint8
{
	NoDrag,
	Constant,
	G1,
	G7
};

/** What a launch delay counts from. */
UENUM(BlueprintType)
enum class EArcwrightCue : uint8
{
	Time,
	Apex,
	Contact,
	End,
	Trigger
};

/** Which of an aircraft's triggers fires it. */
UENUM(BlueprintType)
enum class EArcwrightRole : uint8
{
	Gun,
	Bomb,
	Flare
};

UENUM(BlueprintType)
enum class EArcwrightPilot : uint8
{
	Inputs,
	Navigator,
	Classic,
	Chase,
	Evade
};

UENUM(BlueprintType)
enum class EArcwrightStunt : uint8
{
	NoStunt,
	BreakRight,
	BreakLeft,
	HalfLoopUp,
	HalfLoopDown
};

/** One shape of a projectile, in its own axes and from its centre of mass. */
USTRUCT(BlueprintType)
struct FArcwrightCollider
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	EArcwrightShape Shape = EArcwrightShape::Sphere;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FVector Location = FVector::ZeroVector;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FQuat Orientation = FQuat::Identity;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double Radius = 0.0;

	/** A capsule's, along its own Z, with its caps */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double Height = 0.0;

	/** A box's full extents */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FVector Size = FVector::ZeroVector;

	/** A hull's corners */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	TArray<FVector> Points;
};

/** What a player has. Each axis lies from -1 to 1, and exactly 0 is released. */
USTRUCT(BlueprintType)
struct FArcwrightControls
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	double Throttle = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	double Strafe = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	double Turn = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	double Pitch = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	double Roll = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	bool bGun = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	bool bMissile = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	bool bBomb = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	bool bFlare = false;

	/** It starts in the next step, and is then cleared. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	EArcwrightStunt Stunt = EArcwrightStunt::NoStunt;
};

/** The controls of a recorded flight, from that step on. */
USTRUCT(BlueprintType)
struct FArcwrightInput
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	int32 Step = 0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FArcwrightControls Controls;
};

/** What every row has. */
USTRUCT(BlueprintType)
struct FArcwrightRow : public FTableRowBase
{
	GENERATED_BODY()

	/** Its name in Arcwright. Rows refer to each other by this, and not by their keys. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FString DisplayName;

	/** Where it starts in the design; with a launcher, in the launcher's axes */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float LocationX = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float LocationY = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float LocationZ = 0.0f;

	/** It takes steps of this length, whatever the frame rate. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double Timestep = 1.0 / 60.0;

	/** cm/s/s. The plugin's components use this, and not the level's. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float GravityX = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float GravityY = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float GravityZ = -980.0f;

	FVector GetLocation() const { return FVector(LocationX, LocationY, LocationZ); }
	FVector GetGravity() const { return FVector(GravityX, GravityY, GravityZ); }

	virtual void OnPostDataImport(
		const UDataTable* InDataTable, const FName InRowName, TArray<FString>& OutCollectedImportProblems) override
	{
		Unguard(DisplayName);
	}

protected:
	/** A name such as "-1" is exported behind an apostrophe, or a spreadsheet would run it as a formula. */
	static void Unguard(FString& Name)
	{
		int32 Apostrophes = 0;
		while (Apostrophes < Name.Len() && Name[Apostrophes] == TEXT('\''))
		{
			++Apostrophes;
		}
		if (Apostrophes > 0 && Apostrophes < Name.Len() && FCString::Strchr(TEXT("=+-@\t\r"), Name[Apostrophes]))
		{
			Name.RightChopInline(1);
		}
	}
};

/** What a weapon can fire: a projectile or a missile. */
USTRUCT(BlueprintType)
struct FArcwrightShotRow : public FArcwrightRow
{
	GENERATED_BODY()

	/** The whole launch, in the same axes as the location */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float VelocityX = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float VelocityY = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float VelocityZ = 0.0f;

	/** In the design. Its X is along the launch. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FQuat Orientation = FQuat::Identity;

	/** A projectile's fuse, where 0 is none, or a missile's lifetime */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float LifeSpan = 0.0f;

	/** A missile's is -1 if it is lethal from a launcher, and otherwise harmless. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double Damage = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FString LauncherName;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	EArcwrightCue LaunchCue = EArcwrightCue::Time;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float LaunchDelay = 0.0f;

	/** The share of its launcher's velocity that it takes along */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double InheritVelocity = 1.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	EArcwrightRole Role = EArcwrightRole::Gun;

	/** On a trigger, this is the ammunition. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	int32 BurstCount = 1;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double BurstInterval = 0.0;

	FVector GetVelocity() const { return FVector(VelocityX, VelocityY, VelocityZ); }
	bool HasLauncher() const { return !LauncherName.IsEmpty(); }
	bool IsOnTrigger() const { return HasLauncher() && LaunchCue == EArcwrightCue::Trigger; }

	virtual void OnPostDataImport(
		const UDataTable* InDataTable, const FName InRowName, TArray<FString>& OutCollectedImportProblems) override
	{
		Super::OnPostDataImport(InDataTable, InRowName, OutCollectedImportProblems);
		Unguard(LauncherName);
	}
};

USTRUCT(BlueprintType)
struct FArcwrightProjectileRow : public FArcwrightShotRow
{
	GENERATED_BODY()

	/** The id of the engine whose step it flies by */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FString TunedFor;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	EArcwrightMotion Motion = EArcwrightMotion::Physics;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	EArcwrightBodyType BodyType = EArcwrightBodyType::Dynamic;

	/** Its spread stays in the plane of its launch. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	bool bPlanar = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float InitialSpeed = 0.0f;

	/** 0 is no limit. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float MaxSpeed = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float ProjectileGravityScale = 1.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	bool bShouldBounce = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float Bounciness = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float Friction = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float BounceVelocityStopSimulatingThreshold = 5.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float Radius = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	TArray<FArcwrightCollider> Colliders;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	bool bFacesVelocity = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double Mass = 1.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double LinearDamping = 0.0;

	/** cm/s/s */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FVector Wind = FVector::ZeroVector;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double WindResponse = 1.0;

	/** kg cm/s/s */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FVector ConstantForce = FVector::ZeroVector;

	/** In its own axes. It acts in the first step, and the velocity includes what it adds. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FVector LaunchForce = FVector::ZeroVector;

	/** Degrees a second, in its own axes */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FVector Spin = FVector::ZeroVector;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double SpinDamping = 0.0;

	/** Radians a second; -1 is the limit of the engine that it was tuned for. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double MaxSpin = -1.0;

	/** 1 for each of the design's axes that it may move along, and otherwise 0 */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FVector FreeAxes = FVector::OneVector;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FVector FreeSpinAxes = FVector::OneVector;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	EArcwrightAirModel AirModel = EArcwrightAirModel::NoDrag;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double DragCoefficient = 0.47;

	/** Square centimetres; 0 is that of a circle of its radius. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double FrontalArea = 0.0;

	/** Pounds to the square inch */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double BallisticCoefficient = 0.4;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double Magnus = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FVector AirVelocity = FVector::ZeroVector;

	/** Kilograms to the cubic metre */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double AirDensity = 1.225;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double SpeedOfSound = 34030.0;

	/** kg cm/s/s, along the velocity */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double Thrust = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double MotorDelay = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double BurnTime = 0.0;

	/** A standard deviation */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float SpreadAngle = 0.0f;

	/** A standard deviation, as a share of the speed */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float SpreadSpeed = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	int64 BurstSeed = 1;

	/** To a full charge; 0 is none. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double ChargeTime = 0.0;

	/** Shares of the launch speed, at even steps from no hold to a full one */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	TArray<double> ChargeCurve;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float BlastRadius = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double DamageInnerRadius = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double DamageFalloff = 1.0;

	/** A pilot drops a bomb that has one. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	bool bHasTargetPoint = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FVector TargetLocation = FVector::ZeroVector;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FVector TargetVelocity = FVector::ZeroVector;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double TargetRadius = 100.0;

	/**
	 * Launches Unreal's own component, in world space, also after it has stopped. Call it in BeginPlay or later. That
	 * component has no damping, wind, air, motor or fuse, and takes the level's gravity.
	 */
	void ApplyTo(UProjectileMovementComponent& Movement) const
	{
		if (!Movement.UpdatedComponent && Movement.GetOwner())
		{
			Movement.SetUpdatedComponent(Movement.GetOwner()->GetRootComponent());
		}
		Movement.bIsSliding = false;
		Movement.bInitialVelocityInLocalSpace = false;
		Movement.Velocity = GetVelocity();
		Movement.InitialSpeed = InitialSpeed;
		Movement.MaxSpeed = MaxSpeed;
		Movement.ProjectileGravityScale = ProjectileGravityScale;
		Movement.bShouldBounce = bShouldBounce;
		Movement.Bounciness = Bounciness;
		Movement.Friction = Friction;
		Movement.BounceVelocityStopSimulatingThreshold = BounceVelocityStopSimulatingThreshold;
	}
};

USTRUCT(BlueprintType)
struct FArcwrightAircraftRow : public FArcwrightRow
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float Yaw = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float Speed = 0.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float TakeoffSpeed = 2500.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float CruiseSpeed = 4000.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float MaxSpeed = 15000.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float Acceleration = 2000.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float StrafeSpeed = 1500.0f;

	/** Degrees a second, at the cruise speed */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float TurnRate = 30.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float PitchRate = 30.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float MaxBank = 45.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float MaxPitch = 75.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float GearHeight = 100.0f;

	/** The share of gravity that acts on its speed in a climb or a dive */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double EnergyGravity = 0.0;

	/** cm/s/s at full stick */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double TurnLoss = 0.0;

	/** Above it, its turn and pitch rates fall; 0 is none. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double CornerSpeed = 0.0;

	/** With one it turns by its bank. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double RollRate = 0.0;

	/** cm/s/s; with 0 it brakes at its acceleration. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double Brake = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double Health = 100.0;

	/** Within which rounds hit it */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double Radius = 400.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	EArcwrightPilot Pilot = EArcwrightPilot::Inputs;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	TArray<FVector> Waypoints;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double StopDistance = 2000.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	bool bLands = false;

	/** This and the three factors are the classic pilot's. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double Precision = 0.99;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double RunFactor = 10.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double FreeFactor = 5.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double SlowFactor = 10.0;

	/** Without one, a pilot that fights takes the nearest aircraft. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FString TargetName;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double ReactionTime = 0.3;

	/** A standard deviation */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double AimError = 0.5;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	int64 RandomState = 1;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	TArray<FArcwrightInput> Inputs;

	/** Where the level has no ground, it stands on the design's. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	bool bHasGround = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double GroundZ = 0.0;

	virtual void OnPostDataImport(
		const UDataTable* InDataTable, const FName InRowName, TArray<FString>& OutCollectedImportProblems) override
	{
		Super::OnPostDataImport(InDataTable, InRowName, OutCollectedImportProblems);
		Unguard(TargetName);
	}
};

USTRUCT(BlueprintType)
struct FArcwrightMissileRow : public FArcwrightShotRow
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	FString TargetName;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	bool bLeadsTarget = true;

	/** Degrees a second */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float TurnRate = 60.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	float HitRadius = 500.0f;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double MotorAcceleration = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double BurnTime = 0.0;

	/** 1/cm: it slows by this times its speed squared. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double MotorDrag = 0.0;

	/** Off its nose */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double SeekerCone = 180.0;

	/** 0 is unlimited. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double SeekerRange = 0.0;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	double FlareChance = 0.3;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Arcwright")
	int64 SeekerSeed = 1;

	virtual void OnPostDataImport(
		const UDataTable* InDataTable, const FName InRowName, TArray<FString>& OutCollectedImportProblems) override
	{
		Super::OnPostDataImport(InDataTable, InRowName, OutCollectedImportProblems);
		Unguard(TargetName);
	}
};
