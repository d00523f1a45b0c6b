#pragma once

#include "CoreMinimal.h"
#include "Components/StaticMeshComponent.h"
#include "Engine/StaticMesh.h"
#include "GameFramework/Actor.h"
#include "UObject/ConstructorHelpers.h"

/** One of the engine's basic shapes, which are a metre across. It touches nothing. Call it in a constructor. */
inline UStaticMeshComponent* AddArcwrightPlaceholder(AActor& Actor, const TCHAR* MeshPath)
{
	const ConstructorHelpers::FObjectFinder<UStaticMesh> Mesh(MeshPath);
	UStaticMeshComponent* Placeholder = Actor.CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Placeholder"));
	Placeholder->SetupAttachment(Actor.GetRootComponent());
	Placeholder->SetStaticMesh(Mesh.Object);
	Placeholder->SetCollisionEnabled(ECollisionEnabled::NoCollision);
	Placeholder->SetCanEverAffectNavigation(false);
	return Placeholder;
}
