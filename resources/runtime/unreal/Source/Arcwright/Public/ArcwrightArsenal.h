#pragma once

#include "CoreMinimal.h"
#include "Engine/DataTable.h"
#include "GameFramework/Actor.h"
#include "Templates/SubclassOf.h"
#include "ArcwrightArsenal.generated.h"

/** Where an object finds the shots that it launches, and what they are spawned as. Its shots are given the same. */
USTRUCT(BlueprintType)
struct FArcwrightArsenal
{
	GENERATED_BODY()

	/** The scene's other tables. The one with the object's own row is always searched. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	TArray<TObjectPtr<UDataTable>> Tables;

	/** By row name. A row that is not listed is spawned as the plugin's own actor. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Arcwright")
	TMap<FName, TSubclassOf<AActor>> Classes;
};
