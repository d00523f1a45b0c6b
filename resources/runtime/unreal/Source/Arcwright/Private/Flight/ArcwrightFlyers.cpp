#include "Flight/ArcwrightFlyers.h"

#include "ArcwrightDesigns.h"
#include "ArcwrightPlaceholder.h"
#include "Flight/ArcwrightAircraftComponent.h"
#include "Flight/ArcwrightMissileComponent.h"

namespace
{
	[[maybe_unused]] const bool bHasArcwrightAircraft =
		FArcwrightKind::Register<FArcwrightAircraftRow, AArcwrightAircraft, UArcwrightAircraftComponent>();
	[[maybe_unused]] const bool bHasArcwrightMissiles =
		FArcwrightKind::Register<FArcwrightMissileRow, AArcwrightMissile, UArcwrightMissileComponent>();

	/** A cone that points along X. Its size is in metres. */
	UStaticMeshComponent* AddDart(AActor& Actor, double Length, double Span, double Height)
	{
		UStaticMeshComponent* Dart = AddArcwrightPlaceholder(Actor, TEXT("/Engine/BasicShapes/Cone.Cone"));
		Dart->SetRelativeTransform(FTransform(
			FQuat(FVector::RightVector, UE_DOUBLE_PI / 2.0), FVector::ZeroVector, FVector(Height, Span, Length)));
		return Dart;
	}
}

AArcwrightAircraft::AArcwrightAircraft()
{
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	Flight = CreateDefaultSubobject<UArcwrightAircraftComponent>(TEXT("Flight"));
	Placeholder = AddDart(*this, 8.0, 6.0, 1.0);
}

FVector AArcwrightAircraft::GetVelocity() const
{
	return Flight->GetVelocity();
}

AArcwrightMissile::AArcwrightMissile()
{
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	Flight = CreateDefaultSubobject<UArcwrightMissileComponent>(TEXT("Flight"));
	Placeholder = AddDart(*this, 3.0, 0.4, 0.4);
}
