#include "Projectiles/ArcwrightProjectile.h"

#include "ArcwrightDesigns.h"
#include "ArcwrightPlaceholder.h"
#include "Projectiles/ArcwrightProjectileMovement.h"
#include "Projectiles/ArcwrightShapeComponent.h"

[[maybe_unused]] static const bool bHasArcwrightProjectiles =
	FArcwrightKind::Register<FArcwrightProjectileRow, AArcwrightProjectile, UArcwrightProjectileMovement>();

AArcwrightProjectile::AArcwrightProjectile()
{
	Shape = CreateDefaultSubobject<UArcwrightShapeComponent>(TEXT("Shape"));
	RootComponent = Shape;
	Movement = CreateDefaultSubobject<UArcwrightProjectileMovement>(TEXT("Movement"));
	Placeholder = AddArcwrightPlaceholder(*this, TEXT("/Engine/BasicShapes/Sphere.Sphere"));
}

void AArcwrightProjectile::PostInitializeComponents()
{
	Super::PostInitializeComponents();
	Movement->OnLaunched.AddUniqueDynamic(this, &AArcwrightProjectile::FitPlaceholder);
}

void AArcwrightProjectile::FitPlaceholder()
{
	const FBoxSphereBounds Box = Shape->CalcBounds(FTransform::Identity);
	Placeholder->SetRelativeTransform(FTransform(FQuat::Identity, Box.Origin, Box.BoxExtent / 50.0));
}
