#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

using uint8 = unsigned char;
using int32 = int;
using uint32 = unsigned;
using int64 = long long;
using uint64 = unsigned long long;

#define UE_BIG_NUMBER 3.4e38F
#define UE_DOUBLE_PI std::numbers::pi

template <typename T>
struct TNumericLimits {
    static constexpr T Max() { return std::numeric_limits<T>::max(); }
};

struct FMath {
    template <typename T>
    static T Min(T A, T B) {
        return std::min(A, B);
    }
    template <typename T>
    static T Max(T A, T B) {
        return std::max(A, B);
    }
    template <typename T>
    static T Clamp(T Value, T Low, T High) {
        return std::clamp(Value, Low, High);
    }
    template <typename T>
    static T Lerp(const T& A, const T& B, double Alpha) {
        return A + (B - A) * Alpha;
    }
    static double DegreesToRadians(double Degrees) { return Degrees * UE_DOUBLE_PI / 180.0; }
    static double RoundToDouble(double Value) { return std::floor(Value + 0.5); }
    static bool IsFinite(double Value) { return std::isfinite(Value); }
};

struct FVector {
    static const FVector ZeroVector, OneVector, UpVector, RightVector;

    // Unreal leaves it uninitialised.
    FVector() : FVector(NAN, NAN, NAN) {}
    constexpr FVector(double InX, double InY, double InZ) : X(InX), Y(InY), Z(InZ) {}

    bool operator==(const FVector&) const = default;
    FVector operator-() const { return {-X, -Y, -Z}; }
    FVector operator+(const FVector& V) const { return {X + V.X, Y + V.Y, Z + V.Z}; }
    FVector operator-(const FVector& V) const { return {X - V.X, Y - V.Y, Z - V.Z}; }
    FVector operator*(const FVector& V) const { return {X * V.X, Y * V.Y, Z * V.Z}; }
    FVector operator*(double Scale) const { return {X * Scale, Y * Scale, Z * Scale}; }
    FVector operator/(double Scale) const { return *this * (1.0 / Scale); }
    FVector operator+=(const FVector& V) { return *this = *this + V; }
    double operator|(const FVector& V) const { return X * V.X + Y * V.Y + Z * V.Z; }
    FVector operator^(const FVector& V) const {
        return {Y * V.Z - Z * V.Y, Z * V.X - X * V.Z, X * V.Y - Y * V.X};
    }

    double SizeSquared() const { return *this | *this; }
    double Size() const { return std::sqrt(SizeSquared()); }
    bool IsZero() const { return *this == ZeroVector; }
    bool IsNearlyZero() const { return std::max({std::abs(X), std::abs(Y), std::abs(Z)}) <= 1e-4; }
    FVector GetSafeNormal() const { return SizeSquared() < 1e-8 ? ZeroVector : *this / Size(); }
    static double Dist(const FVector& A, const FVector& B) { return (A - B).Size(); }

    double X, Y, Z;
};
inline constexpr FVector FVector::ZeroVector{0, 0, 0}, FVector::OneVector{1, 1, 1},
    FVector::UpVector{0, 0, 1}, FVector::RightVector{0, 1, 0};

struct FQuat {
    static const FQuat Identity;

    constexpr FQuat(double InX, double InY, double InZ, double InW)
        : X(InX), Y(InY), Z(InZ), W(InW) {}
    FQuat(const FVector& Axis, double Angle)
        : FQuat(Of(Axis * std::sin(Angle / 2), std::cos(Angle / 2))) {}

    bool operator==(const FQuat&) const = default;
    FQuat operator*(const FQuat& Q) const {
        return Of(Q.Part() * W + Part() * Q.W + (Part() ^ Q.Part()), W * Q.W - (Part() | Q.Part()));
    }
    FQuat Inverse() const { return Of(-Part(), W); }
    FQuat GetNormalized() const {
        const double Size = std::sqrt(Part().SizeSquared() + W * W);
        return Size < 1e-4 ? Identity : Of(Part() / Size, W / Size);
    }
    FVector RotateVector(const FVector& V) const {
        return V + (Part() ^ ((Part() ^ V) + V * W)) * 2.0;
    }
    FVector UnrotateVector(const FVector& V) const { return Inverse().RotateVector(V); }
    FVector GetForwardVector() const { return RotateVector({1, 0, 0}); }
    // Straight between the two, which is as good for the turn of one step.
    static FQuat Slerp(const FQuat& A, const FQuat& B, double Alpha) {
        const double Share = (A.Part() | B.Part()) + A.W * B.W < 0 ? -Alpha : Alpha;
        return Of(A.Part() * (1 - Alpha) + B.Part() * Share, A.W * (1 - Alpha) + B.W * Share)
            .GetNormalized();
    }

    double X, Y, Z, W;

private:
    static FQuat Of(const FVector& V, double InW) { return {V.X, V.Y, V.Z, InW}; }
    FVector Part() const { return {X, Y, Z}; }
};
inline constexpr FQuat FQuat::Identity{0, 0, 0, 1};

class FTransform {
public:
    static const FTransform Identity;

    constexpr FTransform(const FQuat& InRotation, const FVector& InLocation,
                         const FVector& InScale = FVector::OneVector)
        : Rotation(InRotation), Location(InLocation), Scale(InScale) {}

    FVector GetLocation() const { return Location; }
    FQuat GetRotation() const { return Rotation; }
    FVector GetScale3D() const { return Scale; }
    FVector TransformPosition(const FVector& V) const {
        return Location + Rotation.RotateVector(V * Scale);
    }

private:
    FQuat Rotation;
    FVector Location, Scale;
};
inline constexpr FTransform FTransform::Identity{FQuat::Identity, FVector::ZeroVector};

struct FBox {
    FVector Min, Max;
};

struct FBoxSphereBounds {
    FBoxSphereBounds(const FVector& InOrigin, const FVector& InExtent, double /*Radius*/)
        : Origin(InOrigin), BoxExtent(InExtent) {}
    explicit FBoxSphereBounds(const FBox& Box)
        : Origin((Box.Min + Box.Max) / 2), BoxExtent((Box.Max - Box.Min) / 2) {}

    double ComputeSquaredDistanceFromBoxToPoint(const FVector& Point) const {
        const auto Beyond = [](double Offset, double Extent) {
            return std::max(std::abs(Offset) - Extent, 0.0);
        };
        const FVector Offset = Point - Origin;
        return FVector(Beyond(Offset.X, BoxExtent.X), Beyond(Offset.Y, BoxExtent.Y),
                       Beyond(Offset.Z, BoxExtent.Z))
            .SizeSquared();
    }

    FVector Origin, BoxExtent;
};
