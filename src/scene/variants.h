// A variant is a body that takes another's values, except for those that it overrides.
#pragma once

#include "scene/parameter.h"

namespace arcwright {

// The keys of a body's lists, which a variant overrides as a whole.
inline constexpr std::string_view collidersKey = "colliders";
inline constexpr std::string_view chargeCurveKey = "charge.curve";

// Its colour and its source are always its own.
bool isInherited(std::string_view key);
bool followsBase(const Body& body, std::string_view key);

// Gives each variant the values that it doesn't override.
void inheritValues(Scene& scene);

// After an edit. A value that the edit changed in a variant is an override, unless it is now the
// base's. So are all the differences of a body that has just got its base.
void updateVariants(const Scene& before, Scene& after);

// It starts where its base does, so it ignores other bodies.
Body variantOf(const Body& base, const std::string& name);
// After its base. Returns its name.
std::string addVariant(Scene& scene, const std::string& base);

}  // namespace arcwright
