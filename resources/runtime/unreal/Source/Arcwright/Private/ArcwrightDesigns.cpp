#include "ArcwrightDesigns.h"

#include "GameFramework/Pawn.h"

TArray<FArcwrightKind>& FArcwrightKind::GetAll()
{
	static TArray<FArcwrightKind> Kinds;
	return Kinds;
}

void FArcwrightKind::Launch(FArcwrightLaunch& How, AActor& Launcher, UClass* Class, AActor* Pooled)
{
	const UScriptStruct* RowStruct = How.Design.DataTable ? How.Design.DataTable->GetRowStruct() : nullptr;
	const FArcwrightKind* Kind = GetAll().FindByPredicate(
		[RowStruct](const FArcwrightKind& Each) { return RowStruct && RowStruct->IsChildOf(Each.GetRowStruct()); });
	if (!Kind)
	{
		UE_LOG(LogArcwright, Warning,
			TEXT("The plugin has no code for the kind of %s. Export its scene into the plugin's folder."),
			*How.Design.RowName.ToString());
		return;
	}

	APawn* Instigator = Launcher.IsA<APawn>() ? Cast<APawn>(&Launcher) : Launcher.GetInstigator();
	AActor* Actor = Pooled;
	if (IsValid(Actor))
	{
		Actor->SetOwner(&Launcher);
		Actor->SetInstigator(Instigator);
	}
	else
	{
		FActorSpawnParameters Parameters;
		Parameters.Owner = &Launcher;
		Parameters.Instigator = Instigator;
		Parameters.SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;
		const FTransform Pose(How.Orientation, How.Location);
		const TSubclassOf<AActor>* Listed = How.Arsenal.Classes.Find(How.Design.RowName);
		if (!Class)
		{
			Class = Listed && Listed->Get() ? Listed->Get() : Kind->GetActorClass();
		}
		Actor = Launcher.GetWorld()->SpawnActor(Class, &Pose, Parameters);
	}
	if (!IsValid(Actor))
	{
		return;
	}
	if (!Kind->Start(*Actor, How))
	{
		UE_LOG(LogArcwright, Warning, TEXT("%s has no Arcwright component that can fly %s."), *Actor->GetName(),
			*How.Design.RowName.ToString());
		return;
	}
	How.Shot = Actor;
}

UArcwrightSubsystem* ArcwrightDesigns::GetSubsystem(const UObject& Context)
{
	const UWorld* World = Context.GetWorld();
	return World ? World->GetSubsystem<UArcwrightSubsystem>() : nullptr;
}

FArcwrightLink& ArcwrightDesigns::GetLink(const UObject& Context)
{
	static FArcwrightLink NoLink;
	const UArcwrightSubsystem* Subsystem = GetSubsystem(Context);
	return Subsystem && Subsystem->Link ? *Subsystem->Link : NoLink;
}

FArcwrightLevelAxes ArcwrightDesigns::GetAxes(const UObject& Context)
{
	const UArcwrightSubsystem* Subsystem = GetSubsystem(Context);
	return FArcwrightLevelAxes(Subsystem ? Subsystem->LevelYaw : 0.0);
}

void ArcwrightDesigns::PlaceAtDesign(const UObject& Context, FArcwrightLaunch& How)
{
	const FQuat Turn = GetAxes(Context).Turn;
	if (FArcwrightAircraftRow Aircraft;
		IsTableOf<FArcwrightAircraftRow>(How.Design.DataTable) && Read(Context, How.Design, Aircraft))
	{
		How.Location = Turn.RotateVector(Aircraft.GetLocation());
		How.Orientation = Turn * FArcwrightLevelAxes(Aircraft.Yaw).Turn;
	}
	else if (FArcwrightShotRow Shot; Read(Context, How.Design, Shot))
	{
		How.Location = Turn.RotateVector(Shot.GetLocation());
		How.Orientation = Turn * Shot.Orientation.GetNormalized();
	}
}

FCollisionResponseParams ArcwrightDesigns::GetObstacleResponses()
{
	FCollisionResponseParams Responses(ECR_Ignore);
	Responses.CollisionResponse.SetResponse(ECC_WorldStatic, ECR_Block);
	return Responses;
}
