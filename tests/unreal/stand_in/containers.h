#pragma once

#include <stand_in/maths.h>

#include <cwchar>
#include <cwctype>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

using TCHAR = wchar_t;
#define TEXT(Text) L##Text
#define TCHAR_TO_UTF8(Text) StandInUtf8(Text).c_str()
enum { INDEX_NONE = -1, NAME_SIZE = 1024 };

std::string StandInUtf8(const TCHAR* Text);

template <typename T>
class TArray {
public:
    TArray() = default;
    TArray(std::initializer_list<T> List) : Items(List) {}

    bool operator==(const TArray& Other) const { return Items == Other.Items; }
    int32 Num() const { return static_cast<int32>(Items.size()); }
    bool IsEmpty() const { return Items.empty(); }
    T& operator[](int32 Index) { return Items.at(static_cast<size_t>(Index)); }
    const T& operator[](int32 Index) const { return Items.at(static_cast<size_t>(Index)); }
    T& Last() { return Items.back(); }
    const T* GetData() const { return Items.data(); }
    auto begin() { return Items.begin(); }
    auto end() { return Items.end(); }
    auto begin() const { return Items.begin(); }
    auto end() const { return Items.end(); }

    int32 Add(T Item) { return Emplace(std::move(Item)); }
    void AddUnique(const T& Item) {
        if (!Contains(Item)) Add(Item);
    }
    T& AddDefaulted_GetRef() { return Items.emplace_back(); }
    template <typename... Args>
    T& Emplace_GetRef(Args&&... Values) {
        return Items.emplace_back(std::forward<Args>(Values)...);
    }
    template <typename... Args>
    int32 Emplace(Args&&... Values) {
        Emplace_GetRef(std::forward<Args>(Values)...);
        return Num() - 1;
    }
    void Reset() { Items.clear(); }
    template <typename Test>
    void RemoveAll(const Test& Holds) {
        std::erase_if(Items, Holds);
    }

    template <typename Test>
    int32 IndexOfByPredicate(const Test& Holds) const {
        for (int32 Index = 0; Index < Num(); ++Index) {
            if (Holds((*this)[Index])) return Index;
        }
        return INDEX_NONE;
    }
    template <typename Test>
    const T* FindByPredicate(const Test& Holds) const {
        const int32 Index = IndexOfByPredicate(Holds);
        return Index == INDEX_NONE ? nullptr : &(*this)[Index];
    }
    template <typename Test>
    bool ContainsByPredicate(const Test& Holds) const {
        return FindByPredicate(Holds);
    }
    template <typename Key>
    bool Contains(const Key& Wanted) const {
        return ContainsByPredicate([&](const T& Item) { return Item == Wanted; });
    }
    int32 Find(const T& Wanted) const {
        return IndexOfByPredicate([&](const T& Item) { return Item == Wanted; });
    }

private:
    std::vector<T> Items;
};

template <typename T>
class TSet {
public:
    void Add(const T& Item) { Items.AddUnique(Item); }
    bool Contains(const T& Item) const { return Items.Contains(Item); }

private:
    TArray<T> Items;
};

template <typename Key, typename Value>
struct TMap {
    void Add(const Key& InKey, const Value& InValue) { StandInPairs.Emplace(InKey, InValue); }
    const Value* Find(const Key& Wanted) const {
        const auto* Pair =
            StandInPairs.FindByPredicate([&](const auto& Each) { return Each.first == Wanted; });
        return Pair ? &Pair->second : nullptr;
    }

    TArray<std::pair<Key, Value>> StandInPairs;
};

template <typename T>
class TOptional {
public:
    TOptional() = default;
    TOptional(const T& InValue) : Value(InValue) {}

    bool IsSet() const { return Value.has_value(); }
    const T& GetValue() const { return Value.value(); }
    const T& Get(const T& Default) const { return Value ? *Value : Default; }
    void Reset() { Value.reset(); }

private:
    std::optional<T> Value;
};

template <typename T>
class TSharedPtr {
public:
    TSharedPtr() = default;
    explicit TSharedPtr(std::shared_ptr<T> InPointer) : StandInPointer(std::move(InPointer)) {}
    template <typename Derived>
    TSharedPtr(const TSharedPtr<Derived>& Other) : StandInPointer(Other.StandInPointer) {}

    bool operator==(const TSharedPtr&) const = default;
    explicit operator bool() const { return Get(); }
    T* Get() const { return StandInPointer.get(); }
    T* operator->() const { return Get(); }
    T& operator*() const { return *Get(); }
    void Reset() { StandInPointer.reset(); }

    std::shared_ptr<T> StandInPointer;
};
template <typename T, typename... Args>
TSharedPtr<T> MakeShared(Args&&... Values) {
    return TSharedPtr<T>(std::make_shared<T>(std::forward<Args>(Values)...));
}
template <typename To, typename From>
TSharedPtr<To> StaticCastSharedPtr(const TSharedPtr<From>& Pointer) {
    return TSharedPtr<To>(std::static_pointer_cast<To>(Pointer.StandInPointer));
}
template <typename T>
using TUniquePtr = std::unique_ptr<T>;
template <typename T, typename... Args>
TUniquePtr<T> MakeUnique(Args&&... Values) {
    return std::make_unique<T>(std::forward<Args>(Values)...);
}

struct FCString {
    static const TCHAR* Strchr(const TCHAR* Text, TCHAR Letter) {
        return std::wcschr(Text, Letter);
    }
    static int32 Strlen(const TCHAR* Text) { return static_cast<int32>(std::wcslen(Text)); }
};
struct FChar {
    static bool IsDigit(TCHAR Letter) { return Letter >= L'0' && Letter <= L'9'; }
};

class FString {
public:
    FString() = default;
    FString(const TCHAR* InText) : Text(InText) {}
    static FString StandInFromUtf8(const std::string& Bytes);
    static FString Printf(const TCHAR* Format, ...);

    const TCHAR* operator*() const { return Text.c_str(); }
    TCHAR operator[](int32 Index) const { return Text.at(static_cast<size_t>(Index)); }
    int32 Len() const { return static_cast<int32>(Text.size()); }
    bool IsEmpty() const { return Text.empty(); }
    // As in Unreal, only Equals minds the case.
    bool Equals(const FString& Other) const { return Text == Other.Text; }
    bool operator==(const FString& Other) const {
        return Len() == Other.Len() && StartsWith(Other);
    }
    bool StartsWith(const FString& Start) const {
        return wcsncasecmp(**this, *Start, Start.Text.size()) == 0;
    }

    FString Left(int32 Count) const { return Text.substr(0, static_cast<size_t>(Count)).c_str(); }
    void RightChopInline(int32 Count) { Text.erase(0, static_cast<size_t>(Count)); }
    FString TrimStartAndEnd() const;
    FString& operator+=(const FString& More) {
        Text += More.Text;
        return *this;
    }
    friend FString operator+(FString First, const FString& Second) { return First += Second; }
    FString operator/(const FString& Name) const { return *this + L"/" + Name; }

private:
    std::wstring Text;
};

class FName {
public:
    FName(const TCHAR* InText = L"None") : Text(InText) {}
    bool operator==(const FName&) const = default;
    FString ToString() const { return Text; }

private:
    FString Text;
};
#define NAME_None FName()

// Native and dynamic delegates alike.
template <typename... Args>
class TMulticastDelegate {
public:
    void AddLambda(std::function<void(Args...)> Handler) {
        Handlers.emplace_back(nullptr, std::move(Handler));
    }
    template <typename T>
    void AddUniqueDynamic(T* Object, void (T::*Method)(Args...)) {
        std::erase_if(Handlers, [&](const auto& Each) { return Each.first == Object; });
        Handlers.emplace_back(Object, [=](Args... Values) { (Object->*Method)(Values...); });
    }
    void Clear() { Handlers.clear(); }
    void Broadcast(Args... Values) const {
        for (const auto& Each : std::vector(Handlers)) Each.second(Values...);
    }

private:
    std::vector<std::pair<void*, std::function<void(Args...)>>> Handlers;
};

template <typename Result>
struct TDelegate {
    bool IsBound() const { return StandInHandler != nullptr; }
    Result Execute() const { return StandInHandler(); }

    std::function<Result()> StandInHandler;
};

#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name) using Name = TMulticastDelegate<>
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, A, AName) \
    using Name = TMulticastDelegate<A>
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, A, AName, B, BName) \
    using Name = TMulticastDelegate<A, B>
#define DECLARE_DYNAMIC_DELEGATE_RetVal(Result, Name) using Name = TDelegate<Result>
