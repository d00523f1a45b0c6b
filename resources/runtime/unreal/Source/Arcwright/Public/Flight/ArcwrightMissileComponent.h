#pragma once

#include "CoreMinimal.h"
#include "Flight/ArcwrightFlyerComponent.h"
#include "GameFramework/DamageType.h"
#include "ArcwrightMissileComponent.generated.h"

struct FArcwrightChase;

UENUM(BlueprintType)
enum class EArcwrightMissileEvent : uint8
{
	Decoyed,
	LockLost,
	Hit,
	Crashed,
	Expired
};

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FArcwrightMissileEventSignature, EArcwrightMissileEvent, Event);

/**
 * Flies its actor as a homing missile, which hurts only its target. Without a Target it takes one in its first step:
 * the aircraft of the design's target name, or an actor with that tag, or else what its launcher has in sight.
 */
UCLASS(ClassGroup = Arcwright, meta = (BlueprintSpawnableComponent))
class ARCWRIGHT_API UArcwrightMissileComponent : public UArcwrightFlyerComponent
{
	GENERATED_BODY()

public:
	/** Turn it off for an actor that goes back to a pool. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	bool bDestroysOwnerAtEnd = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	TSubclassOf<UDamageType> DamageType;

	/** The last three end its flight. */
	UPROPERTY(BlueprintAssignable, Category = "Arcwright")
	FArcwrightMissileEventSignature OnMissileEvent;

	/** Whether it flies, and has a lock on its target. */
	UFUNCTION(BlueprintPure, Category = "Arcwright")
	bool IsHoming() const;

	/**
	 * If it sees the flare, it follows it at the design's chance, until that is hidden or destroyed. Each name has its
	 * own luck. An aircraft component offers its flares by itself.
	 */
	UFUNCTION(BlueprintCallable, Category = "Arcwright")
	bool OfferFlare(AActor* Flare, const FString& FlareName);

protected:
	virtual bool BeginFlight(const FArcwrightLaunch& How) override;
	virtual void Retune() override;
	virtual void Look() override;
	virtual void Meet() override;
	virtual void Act() override;
	virtual int64 GetTargetFlightId() const override;

private:
	void SearchIfNoTarget();
	void Publish();
	void HurtTarget();

	TSharedPtr<FArcwrightChase> Chase;
	/** The Target that it found or that its weapon gave it, which a new launch forgets. */
	TWeakObjectPtr<AActor> FoundTarget;
};
