// Objects, their reflection and DataTables. An object lives as long as the world, if only as
// garbage.
#pragma once

#include <stand_in/containers.h>

#define ARCWRIGHT_API
#define UCLASS(...)
#define USTRUCT(...)
#define UENUM(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define STAND_IN_PASTE(File, Line) File##_##Line
#define STAND_IN_BODY(File, Line) STAND_IN_PASTE(File, Line)
#define GENERATED_BODY() STAND_IN_BODY(CURRENT_FILE_ID, __LINE__)

#define STAND_IN_CLASS(Type, Base)                                  \
public:                                                             \
    using Super = Base;                                             \
    static UClass* StaticClass() {                                  \
        static UClass Class{[]() -> UObject* { return new Type; }}; \
        return &Class;                                              \
    }                                                               \
                                                                    \
private:

#define STAND_IN_STRUCT(Base, ...)                            \
    using Super = Base;                                       \
    static UScriptStruct* StaticStruct() {                    \
        static UScriptStruct Struct{Super::StaticStruct()};   \
        return &Struct;                                       \
    }                                                         \
    template <typename Visitor>                               \
    void StandInVisit(Visitor& Visit) {                       \
        if constexpr (!std::is_same_v<Super, FStandInStruct>) \
            StandInVisitBase<Super>(*this, Visit);            \
        __VA_ARGS__;                                          \
    }

#define DECLARE_LOG_CATEGORY_EXTERN(Name, ...) extern TArray<FString> Name
#define DEFINE_LOG_CATEGORY(Name) TArray<FString> Name
#define UE_LOG(Category, Verbosity, ...) Category.Add(FString::Printf(__VA_ARGS__))
#define IMPLEMENT_MODULE(Type, Name)

class UObject;
class UWorld;
class UDataTable;

struct UClass {
    UObject* (*StandInCreate)();
};

struct UScriptStruct {
    bool IsChildOf(const UScriptStruct* Other) const {
        return this == Other || (StandInSuper && StandInSuper->IsChildOf(Other));
    }

    const UScriptStruct* StandInSuper;
};

struct FStandInStruct {
    static UScriptStruct* StaticStruct() { return nullptr; }
};
template <typename Base, typename Type, typename Visitor>
void StandInVisitBase(Type& Value, Visitor& Visit) {
    static_cast<Base&>(Value).StandInVisit(Visit);
}

enum EObjectFlags { RF_NoFlags, RF_Transient };

class UObject {
public:
    UObject();
    virtual ~UObject() = default;

    UWorld* GetWorld() const;
    FString GetName() const { return L"Object"; }
    FString GetPathName() const { return GetName(); }
    template <typename T>
    bool IsA() const {
        return dynamic_cast<const T*>(this);
    }

    UObject* StandInOuter = nullptr;
    bool bStandInIsGarbage = false;
};

inline bool IsValid(const UObject* Object) { return Object && !Object->bStandInIsGarbage; }
template <typename To>
To* Cast(UObject* Object) {
    return dynamic_cast<To*>(Object);
}

template <typename T>
T* NewObject(UObject* Outer, FName = NAME_None, EObjectFlags = RF_NoFlags) {
    T* Object = new T;
    Object->StandInOuter = Outer;
    return Object;
}

const std::vector<std::unique_ptr<UObject>>& StandInObjects();

template <typename T>
TArray<T*> TObjectRange() {
    TArray<T*> Found;
    for (const auto& Object : StandInObjects()) {
        if (IsValid(Object.get()) && Object->IsA<T>()) Found.Add(Cast<T>(Object.get()));
    }
    return Found;
}

template <typename T>
class TObjectPtr {
public:
    TObjectPtr(T* InObject = nullptr) : Object(InObject) {}
    template <typename Derived>
    TObjectPtr(const TObjectPtr<Derived>& Other) : Object(Other.Get()) {}
    T* Get() const { return Object; }
    T* operator->() const { return Object; }
    operator T*() const { return Object; }

private:
    T* Object;
};

template <typename T>
class TWeakObjectPtr {
public:
    TWeakObjectPtr(T* InObject = nullptr) : Object(InObject) {}
    bool IsValid() const { return ::IsValid(Object); }
    T* Get() const { return IsValid() ? Object : nullptr; }
    T* operator->() const { return Get(); }
    T& operator*() const { return *Get(); }
    bool operator==(const T* Other) const { return Get() == Other; }
    bool operator==(const TWeakObjectPtr& Other) const { return Get() == Other.Get(); }
    void Reset() { Object = nullptr; }

private:
    T* Object;
};

template <typename T>
class TSubclassOf {
public:
    TSubclassOf(UClass* InClass = nullptr) : Class(InClass) {}
    UClass* Get() const { return Class; }
    operator UClass*() const { return Class; }

private:
    UClass* Class;
};

struct FTableRowBase : FStandInStruct {
    virtual ~FTableRowBase() = default;
    virtual void OnPostDataImport(const UDataTable*, FName, TArray<FString>&) {}
    template <typename Visitor>
    void StandInVisit(Visitor&) {}
};

class UDataTable : public UObject {
public:
    const UScriptStruct* GetRowStruct() const { return RowStruct; }
    TArray<FName> GetRowNames() const {
        TArray<FName> Names;
        for (const auto& Row : StandInRows.StandInPairs) Names.Add(Row.first);
        return Names;
    }

    const UScriptStruct* RowStruct = nullptr;
    TMap<FName, TSharedPtr<FTableRowBase>> StandInRows;
};

struct FDataTableRowHandle {
    bool IsNull() const { return !DataTable && RowName == NAME_None; }
    template <typename T>
    T* GetRow(const TCHAR* /*Context*/) const {
        const auto* Row = DataTable ? DataTable->StandInRows.Find(RowName) : nullptr;
        return Row ? dynamic_cast<T*>(Row->Get()) : nullptr;
    }

    TObjectPtr<const UDataTable> DataTable;
    FName RowName;
};

struct ConstructorHelpers {
    template <typename T>
    struct FObjectFinder {
        explicit FObjectFinder(const TCHAR* /*Path*/) {}
        TObjectPtr<T> Object;
    };
};
