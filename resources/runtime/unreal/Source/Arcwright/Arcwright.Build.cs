using System.IO;
using UnrealBuildTool;

public class Arcwright : ModuleRules
{
	public Arcwright(ReadOnlyTargetRules Target) : base(Target)
	{
		CppStandard = CppStandardVersion.Cpp20;
		PublicDependencyModuleNames.AddRange(new string[] { "Core", "CoreUObject", "Engine" });
		PrivateDependencyModuleNames.Add("PhysicsCore");

		// Maths is plain C++, which names members after their parameters and counts on infinities.
		PrivateIncludePaths.Add(Path.Combine(ModuleDirectory, "Maths"));
		PCHUsage = PCHUsageMode.NoPCHs;
#if UE_5_6_OR_LATER
		FPSemantics = FPSemanticsMode.Precise;
		CppCompileWarningSettings.ShadowVariableWarningLevel = WarningLevel.Off;
#else
		ShadowVariableWarningLevel = WarningLevel.Off;
#endif

		bool bWithLink = Target.Configuration != UnrealTargetConfiguration.Shipping &&
			Target.Platform.IsInGroup(UnrealPlatformGroup.Desktop);
		PrivateDefinitions.Add("WITH_ARCWRIGHT_LINK=" + (bWithLink ? "1" : "0"));
		if (bWithLink)
		{
			PrivateDependencyModuleNames.AddRange(new string[] { "Json", "WebSockets" });
		}
	}
}
