#include "Flight/ArcwrightLevel.h"

#include "ArcwrightDesigns.h"
#include "Components/PrimitiveComponent.h"
#include "Engine/OverlapResult.h"
#include "PhysicsEngine/BodySetup.h"

namespace
{
	FCollisionQueryParams MakeLevelQuery(const AActor* Ignored)
	{
		FCollisionQueryParams Query(SCENE_QUERY_STAT(ArcwrightLevel), false, Ignored);
		Query.bFindInitialOverlaps = false;
		return Query;
	}

	/** One convex shape that can say how far it is. A landscape, instances and bodies of several shapes are meshes. */
	bool IsConvexObstacle(UPrimitiveComponent& Component)
	{
		const UBodySetup* Setup = Component.GetBodySetup();
		const FVector Outside = Component.Bounds.Origin + FVector::UpVector * (Component.Bounds.BoxExtent.Z + 100.0);
		FVector Closest;
		return Setup && Setup->AggGeom.GetElementCount() == 1 &&
			Component.GetClosestPointOnCollision(Outside, Closest) > 0.0f;
	}

	class FArcwrightObstacle final : public arcwright::Collider
	{
	public:
		FArcwrightObstacle(UPrimitiveComponent& InComponent, const FArcwrightLevelAxes& InAxes)
			: Component(InComponent), Axes(InAxes)
		{
			shape = IsConvexObstacle(Component) ? arcwright::Shape::hull : arcwright::Shape::mesh;
		}

		virtual arcwright::Surface nearestTo(const FSceneVector& Point) const override
		{
			if (shape == arcwright::Shape::mesh)
			{
				return {FindDistanceToMesh(Point)};
			}
			FVector Closest;
			if (Component.GetClosestPointOnCollision(Axes.ToWorld(Point), Closest) > 0.0f)
			{
				const FSceneVector Away = Point - Axes.ToScene(Closest);
				if (const double Distance = arcwright::glm::length(Away); Distance > 0.0)
				{
					return {Distance, Away / Distance};
				}
			}
			// From inside, only the way out through the top matters.
			constexpr double Deepest = 100.0;
			const std::optional<arcwright::Surface> Top = castRay({Point + FSceneVector(0.0, Deepest, 0.0)}, Deepest);
			return Top ? arcwright::Surface{(Top->distance - Deepest) * Top->normal.y, Top->normal}
					   : arcwright::Surface{-Deepest};
		}

		virtual bool isWithin(const FSceneVector& Point, double Reach) const override
		{
			const FVector Centre = Axes.ToWorld(Point);
			const double Radius = Reach * ArcwrightAxes::Metre;
			return IsNearBounds(Centre, Radius) &&
				Component.OverlapComponent(
					Centre, FQuat::Identity, FCollisionShape::MakeSphere(static_cast<float>(Radius)));
		}

		virtual std::optional<arcwright::Surface> castRay(const arcwright::Ray& Ray, double Length) const override
		{
			const FVector From = Axes.ToWorld(Ray.origin);
			FHitResult Hit;
			if (!IsNearBounds(From, Length * ArcwrightAxes::Metre) ||
				!Component.LineTraceComponent(
					Hit, From, Axes.ToWorld(Ray.origin + Ray.direction * Length), MakeLevelQuery(nullptr)) ||
				Hit.bStartPenetrating)
			{
				return std::nullopt;
			}
			return arcwright::Surface{
				FVector::Dist(From, Hit.ImpactPoint) / ArcwrightAxes::Metre, Axes.ToScene(Hit.ImpactNormal, 1.0)};
		}

	private:
		/** It spares most queries, as a trial flight asks about every obstacle in range. */
		bool IsNearBounds(const FVector& Point, double Reach) const
		{
			return Component.Bounds.ComputeSquaredDistanceFromBoxToPoint(Point) <= Reach * Reach;
		}

		/** Unreal has no such query, so it halves the radius of an overlap, down to a centimetre. */
		double FindDistanceToMesh(const FSceneVector& Point) const
		{
			double Clear = 0.0;
			double Touching = 20.0;
			if (!isWithin(Point, Touching))
			{
				return Touching;
			}
			while (Touching - Clear > 0.01)
			{
				const double Middle = 0.5 * (Clear + Touching);
				(isWithin(Point, Middle) ? Touching : Clear) = Middle;
			}
			return Touching;
		}

		UPrimitiveComponent& Component;
		const FArcwrightLevelAxes& Axes;
	};
}

FArcwrightLevel::FArcwrightLevel(const AActor& InFlyer) : Axes(ArcwrightDesigns::GetAxes(InFlyer)), Flyer(InFlyer) {}

std::optional<arcwright::Surface> FArcwrightLevel::castRay(const arcwright::Ray& Ray, double Length) const
{
	const FVector From = Axes.ToWorld(Ray.origin);
	FHitResult Hit;
	if (Flyer.GetWorld()->LineTraceSingleByChannel(Hit, From, Axes.ToWorld(Ray.origin + Ray.direction * Length),
			ECC_WorldDynamic, MakeLevelQuery(&Flyer), ArcwrightDesigns::GetObstacleResponses()))
	{
		bHasSeenMesh = bHasSeenMesh || (Hit.GetComponent() && !IsConvexObstacle(*Hit.GetComponent()));
		return arcwright::Surface{
			FVector::Dist(From, Hit.ImpactPoint) / ArcwrightAxes::Metre, Axes.ToScene(Hit.ImpactNormal, 1.0)};
	}
	return std::nullopt;
}

std::optional<double> FArcwrightLevel::groundUnder(const FSceneVector& Point) const
{
	constexpr double Deepest = 50000.0;
	const std::optional<arcwright::Surface> Ground = castRay({Point}, Deepest);
	return Ground ? Point.y - Ground->distance : FallbackGround;
}

void FArcwrightLevel::findOverlaps(const arcwright::Aabb& Box, std::vector<uint32>& OutIndices) const
{
	TArray<FOverlapResult> Overlaps;
	Flyer.GetWorld()->OverlapMultiByChannel(Overlaps, Axes.ToWorld((Box.low + Box.high) * 0.5), Axes.Turn,
		ECC_WorldDynamic, FCollisionShape::MakeBox(ArcwrightAxes::ToUnreal((Box.high - Box.low) * 0.5)),
		MakeLevelQuery(&Flyer), ArcwrightDesigns::GetObstacleResponses());
	OutIndices.clear();
	TSet<const UPrimitiveComponent*> Seen;
	for (const FOverlapResult& Overlap : Overlaps)
	{
		UPrimitiveComponent* Component = Overlap.GetComponent();
		if (!Component || !Overlap.bBlockingHit || Seen.Contains(Component))
		{
			continue;
		}
		Seen.Add(Component);
		OutIndices.push_back(static_cast<uint32>(Obstacles.Add(MakeUnique<FArcwrightObstacle>(*Component, Axes))));
		bHasSeenMesh = bHasSeenMesh || Obstacles.Last()->shape == arcwright::Shape::mesh;
	}
}
