#include "ArcwrightLinkComponent.h"

#include "ArcwrightDesigns.h"
#include "ArcwrightWeaponComponent.h"
#include "Link/ArcwrightLinkClient.h"
#include "UObject/UObjectIterator.h"

#if WITH_ARCWRIGHT_LINK
namespace
{
	bool IsDesignNamed(const FDataTableRowHandle& Design, const FString& Name)
	{
		const FArcwrightRow* Row = Design.IsNull() ? nullptr : Design.GetRow<FArcwrightRow>(TEXT("Arcwright"));
		return Row && Row->DisplayName.Equals(Name);
	}

	/** From a weapon that has the design, or else from where the design starts. Returns why it can't, if so. */
	FString FireForEditor(const FString& Name, AActor& Launcher, const FArcwrightArsenal& Arsenal)
	{
		for (UArcwrightWeaponComponent* Weapon : TObjectRange<UArcwrightWeaponComponent>())
		{
			if (!IsValid(Weapon) || Weapon->GetWorld() != Launcher.GetWorld() || !Weapon->IsRegistered() ||
				!IsDesignNamed(Weapon->Design, Name))
			{
				continue;
			}
			Weapon->Fire();
			return {};
		}
		for (const FDataTableRowHandle& Design : ArcwrightDesigns::List<FArcwrightRow>(Arsenal.Tables))
		{
			if (!IsDesignNamed(Design, Name))
			{
				continue;
			}
			FArcwrightShotRow Row;
			if (ArcwrightDesigns::IsTableOf<FArcwrightShotRow>(Design.DataTable) &&
				ArcwrightDesigns::Read(Launcher, Design, Row) && Row.HasLauncher())
			{
				return FString::Printf(
					TEXT("\"%s\" needs its launcher \"%s\" in the level."), *Name, *Row.LauncherName);
			}
			FArcwrightLaunch How;
			How.Design = Design;
			How.Arsenal = Arsenal;
			How.Time = How.ChainTime = Launcher.GetWorld()->GetTimeSeconds();
			ArcwrightDesigns::PlaceAtDesign(Launcher, How);
			FArcwrightKind::Launch(How, Launcher, nullptr, nullptr);
			return How.Shot.IsValid()
				? FString()
				: FString::Printf(TEXT("\"%s\" could not be launched. The game's log says why."), *Name);
		}
		return FString::Printf(
			TEXT("No weapon in the level fires \"%s\", and no table in the link's arsenal has it."), *Name);
	}
}
#endif

UArcwrightLinkComponent::UArcwrightLinkComponent()
{
	PrimaryComponentTick.bCanEverTick = WITH_ARCWRIGHT_LINK != 0;
	PrimaryComponentTick.bTickEvenWhenPaused = true;
	PrimaryComponentTick.TickGroup = TG_PostUpdateWork; // after all that it reports has moved
}

bool UArcwrightLinkComponent::IsLinked() const
{
	return ArcwrightDesigns::GetLink(*this).IsLinked();
}

void UArcwrightLinkComponent::BeginPlay()
{
	Super::BeginPlay();
#if WITH_ARCWRIGHT_LINK
	TSharedPtr<FArcwrightLink>& Link = ArcwrightDesigns::GetSubsystem(*this)->Link;
	if (!Link)
	{
		Link = MakeShared<FArcwrightLinkClient>();
	}
	Client = StaticCastSharedPtr<FArcwrightLinkClient>(Link);
#endif
}

void UArcwrightLinkComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
#if WITH_ARCWRIGHT_LINK
	if (Client)
	{
		Client->SendReport(true);
		Client->Disconnect();
		Client.Reset();
	}
#endif
	Super::EndPlay(EndPlayReason);
}

void UArcwrightLinkComponent::TickComponent(
	float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
#if WITH_ARCWRIGHT_LINK
	// Held here, since what is fired may destroy this actor.
	const TSharedPtr<FArcwrightLinkClient> Current = Client;
	if (!Current)
	{
		return;
	}
	for (const FString& Name : Current->Poll(Address))
	{
		const FString Problem = FireForEditor(Name, *GetOwner(), Arsenal);
		if (!Problem.IsEmpty())
		{
			Current->SendProblem(Problem);
		}
	}
	Current->SendReport(false);
#endif
}
