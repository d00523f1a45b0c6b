#include "ArcwrightRack.h"

#include "ArcwrightWeaponComponent.h"

void FArcwrightRack::Load(AActor& Carrier, const FString& CarrierName, const FArcwrightLaunch& How)
{
	ChainTime = How.ChainTime;
	for (const FDataTableRowHandle& Design :
		ArcwrightDesigns::List<FArcwrightShotRow>(How.Arsenal.Tables, How.Design.DataTable))
	{
		FMount Mount;
		if (!ArcwrightDesigns::Read(Carrier, Design, Mount.Row) || !Mount.Row.HasLauncher() ||
			!Mount.Row.LauncherName.Equals(CarrierName) || Mount.Row.DisplayName.Equals(CarrierName))
		{
			continue;
		}
		UArcwrightWeaponComponent* Weapon = NewObject<UArcwrightWeaponComponent>(&Carrier);
		Weapon->Design = Design;
		Weapon->Arsenal = How.Arsenal;
		Weapon->bIsMounted = true;
		Weapon->ReadyTime = ChainTime + Mount.Row.LaunchDelay;
		// Each shot of a launcher's burst has its own stretch of the sequence.
		Weapon->NextDraw = How.Draw.Get(0) * Mount.Row.BurstCount;
		Weapon->SetupAttachment(Carrier.GetRootComponent());
		Weapon->RegisterComponent();
		Mount.Weapon = Weapon;
		Mount.bIsMissile = ArcwrightDesigns::IsTableOf<FArcwrightMissileRow>(Design.DataTable);
		Mounts.Add(Mount);
	}
	Cue(EArcwrightCue::Time, ChainTime);
}

void FArcwrightRack::Unload()
{
	for (const FMount& Mount : Mounts)
	{
		if (Mount.Weapon.IsValid())
		{
			Mount.Weapon->DestroyComponent();
		}
	}
	Mounts.Reset();
}

void FArcwrightRack::Retune()
{
	for (FMount& Mount : Mounts)
	{
		if (Mount.Weapon.IsValid())
		{
			ArcwrightDesigns::Read(*Mount.Weapon, Mount.Weapon->Design, Mount.Row);
		}
	}
}

void FArcwrightRack::Cue(EArcwrightCue Event, double Time)
{
	for (FMount& Mount : Mounts)
	{
		if (Mount.Row.LaunchCue != Event || Mount.bIsCued || !Mount.Weapon.IsValid())
		{
			continue;
		}
		Mount.bIsCued = true;
		Mount.Weapon->Volleys.Add({Time, UE_BIG_NUMBER});
	}
}

TArray<FArcwrightLaunch> FArcwrightRack::Fire(int32 Index, FArcwrightMuzzle Muzzle, bool bIsPulled)
{
	FMount& Mount = Mounts[Index];
	UArcwrightWeaponComponent* Weapon = Mount.Weapon.Get();
	if (!Weapon)
	{
		return {};
	}
	if (bIsPulled && !Mount.bWasPulled)
	{
		Weapon->ReadyTime = FMath::Max(Weapon->ReadyTime, Muzzle.Time);
	}
	Mount.bWasPulled = bIsPulled && Weapon->RoundsFired < Mount.Row.BurstCount;
	Muzzle.ChainTime = ChainTime;
	return Weapon->FireWhatIsDue(Muzzle, Mount.bWasPulled);
}

void FArcwrightRack::FireAll(const FArcwrightMuzzle& Muzzle)
{
	// By index, since a handler of the game's may unload it.
	for (int32 Index = 0; Index < Mounts.Num(); ++Index)
	{
		Fire(Index, Muzzle, false);
	}
}

bool FArcwrightRack::IsFiring() const
{
	return Mounts.ContainsByPredicate(
		[](const FMount& Mount) { return Mount.Weapon.IsValid() && !Mount.Weapon->Volleys.IsEmpty(); });
}
