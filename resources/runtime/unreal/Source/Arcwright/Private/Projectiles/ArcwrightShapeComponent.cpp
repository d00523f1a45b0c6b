#include "Projectiles/ArcwrightShapeComponent.h"

#include "Engine/CollisionProfile.h"
#include "PhysicsEngine/BodySetup.h"

namespace
{
	bool AreSameColliders(const TArray<FArcwrightCollider>& First, const TArray<FArcwrightCollider>& Second)
	{
		bool bAreSame = First.Num() == Second.Num();
		for (int32 Index = 0; bAreSame && Index < First.Num(); ++Index)
		{
			const FArcwrightCollider& A = First[Index];
			const FArcwrightCollider& B = Second[Index];
			bAreSame = A.Shape == B.Shape && A.Location == B.Location && A.Orientation == B.Orientation &&
				A.Radius == B.Radius && A.Height == B.Height && A.Size == B.Size && A.Points == B.Points;
		}
		return bAreSame;
	}

	void AddCollider(FKAggregateGeom& Geometry, const FArcwrightCollider& Collider)
	{
		const FTransform Pose(Collider.Orientation.GetNormalized(), Collider.Location);
		const float Radius = static_cast<float>(Collider.Radius);
		if (Collider.Shape == EArcwrightShape::Sphere)
		{
			Geometry.SphereElems.Emplace_GetRef(Radius).SetTransform(Pose);
		}
		else if (Collider.Shape == EArcwrightShape::Capsule)
		{
			const float Length = FMath::Max(static_cast<float>(Collider.Height) - 2.0f * Radius, 0.0f);
			Geometry.SphylElems.Emplace_GetRef(Radius, Length).SetTransform(Pose);
		}
		else if (Collider.Shape == EArcwrightShape::Box)
		{
			Geometry.BoxElems
				.Emplace_GetRef(static_cast<float>(Collider.Size.X), static_cast<float>(Collider.Size.Y),
					static_cast<float>(Collider.Size.Z))
				.SetTransform(Pose);
		}
		else
		{
			FKConvexElem& Hull = Geometry.ConvexElems.AddDefaulted_GetRef();
			for (const FVector& Point : Collider.Points)
			{
				Hull.VertexData.Add(Pose.TransformPosition(Point));
			}
			Hull.UpdateElemBox();
		}
	}
}

UArcwrightShapeComponent::UArcwrightShapeComponent()
{
	BodyInstance.SetCollisionProfileName(UCollisionProfile::BlockAllDynamic_ProfileName);
	BodyInstance.SetCollisionEnabled(ECollisionEnabled::QueryOnly);
	BodyInstance.SetResponseToChannel(ECC_Camera, ECR_Ignore);
	CanCharacterStepUpOn = ECB_No;
	bCanEverAffectNavigation = false;
}

void UArcwrightShapeComponent::SetColliders(const TArray<FArcwrightCollider>& NewColliders)
{
	if (AreSameColliders(Colliders, NewColliders))
	{
		return;
	}
	Colliders = NewColliders;
	Setup = NewObject<UBodySetup>(this, NAME_None, RF_Transient);
	Setup->BodySetupGuid = FGuid::NewGuid();
	Setup->CollisionTraceFlag = CTF_UseSimpleAsComplex;
	Setup->bGenerateMirroredCollision = false;
	for (const FArcwrightCollider& Collider : Colliders)
	{
		AddCollider(Setup->AggGeom, Collider);
	}
	Setup->bNeverNeedsCookedCollisionData = Setup->AggGeom.ConvexElems.IsEmpty();
	Setup->CreatePhysicsMeshes();
	RecreatePhysicsState();
	UpdateBounds();
}

FBoxSphereBounds UArcwrightShapeComponent::CalcBounds(const FTransform& LocalToWorld) const
{
	if (!Setup)
	{
		return FBoxSphereBounds(LocalToWorld.GetLocation(), FVector::ZeroVector, 0.0);
	}
	return FBoxSphereBounds(Setup->AggGeom.CalcAABB(LocalToWorld));
}
