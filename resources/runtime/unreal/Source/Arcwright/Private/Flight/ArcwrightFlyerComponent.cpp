#include "Flight/ArcwrightFlyerComponent.h"

#include "ArcwrightDesigns.h"
#include "Components/SceneComponent.h"
#include "Flight/ArcwrightAirspace.h"

UArcwrightAirspace& UArcwrightFlyerComponent::GetAirspace() const
{
	return *GetWorld()->GetSubsystem<UArcwrightAirspace>();
}

void UArcwrightFlyerComponent::BeginPlay()
{
	Super::BeginPlay();
	if (!bIsFlying)
	{
		AutoLaunchTime = GetWorld()->GetTimeSeconds();
	}
	GetAirspace().Add(*this);
}

void UArcwrightFlyerComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	ArcwrightDesigns::GetLink(*this).EndFlight(FlightId, TEXT("removed"));
	FlightId = 0;
	bIsFlying = false;
	Super::EndPlay(EndPlayReason);
}

void UArcwrightFlyerComponent::Launch()
{
	LaunchAt(GetWorld()->GetTimeSeconds());
}

void UArcwrightFlyerComponent::LaunchAt(double Time)
{
	FArcwrightLaunch How;
	How.Design = Design;
	How.Location = GetOwner()->GetActorLocation();
	How.Orientation = GetOwner()->GetActorQuat();
	How.Time = How.ChainTime = Time;
	if (bStartsAtDesign)
	{
		ArcwrightDesigns::PlaceAtDesign(*this, How);
	}
	Start(How);
}

void UArcwrightFlyerComponent::Start(const FArcwrightLaunch& How)
{
	FArcwrightLink& Link = ArcwrightDesigns::GetLink(*this);
	Link.EndFlight(FlightId, TEXT("removed"));
	FlightId = 0;
	bHasReportedEnd = bIsFlying = false;
	AutoLaunchTime.Reset();
	ValuesVersion = Link.GetValuesVersion();
	Design = How.Design;
	if (!BeginFlight(How))
	{
		return;
	}

	bIsFlying = true;
	LastLocation = Location;
	LastOrientation = Orientation;
	GetAirspace().Add(*this);
	GetOwner()->SetActorHiddenInGame(false);
	ShowAt(StateTime);
}

void UArcwrightFlyerComponent::SetState(
	const FVector& NewLocation, const FQuat& NewOrientation, const FVector& NewVelocity)
{
	LastLocation = Location;
	LastOrientation = Orientation;
	Location = NewLocation;
	Orientation = NewOrientation;
	Velocity = NewVelocity;
}

void UArcwrightFlyerComponent::ShowAt(double Time)
{
	const double Fraction = FMath::Clamp(1.0 - (StateTime - Time) / Timestep, 0.0, 1.0);
	if (USceneComponent* Root = GetOwner()->GetRootComponent())
	{
		Root->ComponentVelocity = Velocity;
	}
	GetOwner()->SetActorLocationAndRotation(
		FMath::Lerp(LastLocation, Location, Fraction), FQuat::Slerp(LastOrientation, Orientation, Fraction));
}

// One that already flies when the link comes is reported from there on.
void UArcwrightFlyerComponent::BeginReport()
{
	FArcwrightLink& Link = ArcwrightDesigns::GetLink(*this);
	if (bHasReportedEnd || !Link.IsLinked() || Link.IsReporting(FlightId))
	{
		return;
	}
	const FArcwrightLevelAxes Axes = ArcwrightDesigns::GetAxes(*this);
	FlightStartTime = StateTime;
	FlightId = Link.StartFlight({DesignName, StateTime,
		{Axes.ToScene(Location), Axes.ToScene(Velocity), Axes.ToScene(Orientation)}, {}, {}, GetTargetFlightId()});
}

void UArcwrightFlyerComponent::Report(const TCHAR* EndReason)
{
	FArcwrightLink& Link = ArcwrightDesigns::GetLink(*this);
	const FArcwrightLevelAxes Axes = ArcwrightDesigns::GetAxes(*this);
	Link.AddSample(FlightId, StateTime - FlightStartTime,
		{Axes.ToScene(Location), Axes.ToScene(Velocity), Axes.ToScene(Orientation)});
	if (!EndReason)
	{
		return;
	}
	Link.EndFlight(FlightId, EndReason);
	FlightId = 0;
	bHasReportedEnd = true;
}
