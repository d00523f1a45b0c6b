#pragma once

#include "CoreMinimal.h"
#include "ArcwrightArsenal.h"
#include "Components/ActorComponent.h"
#include "ArcwrightLinkComponent.generated.h"

class FArcwrightLinkClient;

/**
 * Joins Arcwright's live link, so that edits there reach the running game and its flights are drawn there. Add it to
 * one actor, such as the game mode. It does nothing without an address, and nothing at all in a shipping build.
 */
UCLASS(ClassGroup = Arcwright, meta = (BlueprintSpawnableComponent))
class ARCWRIGHT_API UArcwrightLinkComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UArcwrightLinkComponent();

	/** If empty, that in the environment variable ARCWRIGHT_LINK, or else in Saved/ArcwrightLink.txt. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	FString Address;

	/** What Arcwright can launch even if no weapon in the level has it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	FArcwrightArsenal Arsenal;

	UFUNCTION(BlueprintPure, Category = "Arcwright")
	bool IsLinked() const;

	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;

private:
	TSharedPtr<FArcwrightLinkClient> Client;
};
