// A world from a Unity project's settings.
#pragma once

#include "exchange/import/importer.h"
#include "exchange/unity/unity_assets/unity_project.h"

namespace arcwright {

// What is missing or binary gets Unity's default.
void readWorld(UnityProject& project, bool is2d, ImportBuilder<World>& world);

Property spinLimitIn(const Property& physics);

// Each does nothing if the value is not there.
template <typename Owner>
void takeNumber(ImportBuilder<Owner>& builder, std::string_view key, const Property& value) {
    if (!value) return;
    const Field field = value.field();
    builder.takeNumber(key, &field);
}

template <typename Owner>
void takeVector(ImportBuilder<Owner>& builder, std::string_view key, const Property& value) {
    if (value) builder.take(key, value.vector(), value.field());
}

}  // namespace arcwright
