#pragma once

#include "CoreMinimal.h"

#if WITH_ARCWRIGHT_LINK

#include "ArcwrightAxes.h"
#include "Dom/JsonObject.h"

/** Reads a message's values into Unreal's units and axes. One that is missing or of another type changes nothing. */
struct FArcwrightJsonValues
{
	using FList = TArray<TSharedPtr<FJsonValue>>;

	const FJsonObject& Values;

	template <typename NumberType>
	void Read(const TCHAR* Key, NumberType& Out, double Unit = 1.0) const
	{
		if (double Number = 0.0; Values.TryGetNumberField(Key, Number))
		{
			const double Most = FMath::Min<double>(static_cast<double>(TNumericLimits<NumberType>::Max()), 1e18);
			Out = static_cast<NumberType>(FMath::Clamp(Number * Unit, -Most, Most));
		}
	}

	void Read(const TCHAR* Key, bool& bOut) const { Values.TryGetBoolField(Key, bOut); }
	void Read(const TCHAR* Key, FString& Out) const { Values.TryGetStringField(Key, Out); }

	void Read(const TCHAR* Key, FVector& Out, double Unit) const { ToVector(GetList(Key), Out, Unit); }

	void Read(const TCHAR* Key, FQuat& Out) const
	{
		const TArray<double> Parts = ToNumbers(GetList(Key));
		if (Parts.Num() == 4)
		{
			Out = ArcwrightAxes::ToUnreal(FSceneQuat{Parts[3], Parts[0], Parts[1], Parts[2]}).GetNormalized();
		}
	}

	/** The ids are in the order of the enum. */
	template <typename EnumType>
	void ReadChoice(const TCHAR* Key, EnumType& Out, const TArray<FString>& Ids) const
	{
		FString Id;
		Read(Key, Id);
		if (const int32 Index = Ids.Find(Id); Index != INDEX_NONE)
		{
			Out = static_cast<EnumType>(Index);
		}
	}

	FVector GetVector(const TCHAR* Key, double Unit) const
	{
		FVector Vector = FVector::ZeroVector;
		Read(Key, Vector, Unit);
		return Vector;
	}

	FList GetList(const TCHAR* Key) const
	{
		const FList* List = nullptr;
		return Values.TryGetArrayField(Key, List) ? *List : FList();
	}

	/** In centimetres. */
	TArray<FVector> GetPoints(const TCHAR* Key) const
	{
		TArray<FVector> Points;
		for (const TSharedPtr<FJsonValue>& Item : GetList(Key))
		{
			const FList* Parts = nullptr;
			if (FVector Point; Item->TryGetArray(Parts) && ToVector(*Parts, Point, ArcwrightAxes::Metre))
			{
				Points.Add(Point);
			}
		}
		return Points;
	}

	template <typename VisitorType>
	void ForEachObject(const TCHAR* Key, const VisitorType& Visit) const
	{
		for (const TSharedPtr<FJsonValue>& Item : GetList(Key))
		{
			if (const TSharedPtr<FJsonObject>* Object = nullptr; Item->TryGetObject(Object))
			{
				Visit(FArcwrightJsonValues{**Object});
			}
		}
	}

	static TArray<double> ToNumbers(const FList& List)
	{
		TArray<double> Numbers;
		for (const TSharedPtr<FJsonValue>& Item : List)
		{
			if (double Number = 0.0; Item->TryGetNumber(Number))
			{
				Numbers.Add(FMath::Clamp(Number, -1e18, 1e18));
			}
		}
		return Numbers;
	}

	static bool ToVector(const FList& List, FVector& Out, double Unit)
	{
		const TArray<double> Parts = ToNumbers(List);
		if (Parts.Num() == 3)
		{
			Out = ArcwrightAxes::ToUnreal(FSceneVector(Parts[0], Parts[1], Parts[2]), Unit);
		}
		return Parts.Num() == 3;
	}
};

#endif
