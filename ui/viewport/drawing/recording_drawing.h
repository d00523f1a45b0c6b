// Recordings in the viewport.
#pragma once

#include "document/workspace.h"
#include "viewport/camera.h"
#include "viewport/rendering/primitives.h"

namespace arcwright::ui {

inline constexpr std::size_t mostModels = 60;  // beyond that, the distant are dots

struct WholePath {
    const Actor* actor = nullptr;
    std::vector<TrailPoint> points;
};

// The paths that are shown from start to end.
std::vector<WholePath> wholePaths(const Workspace& workspace);
// The recorded actors that are visible, and there at the playhead.
std::vector<const Actor*> presentActors(const Workspace& workspace);

// What stays as the playhead moves: whole paths with their shadows, and landmarks.
void drawRecordedPaths(const Workspace& workspace, Drawing& drawing);
// The objects at the playhead, and their trails.
void drawRecorded(const Workspace& workspace, const Camera& camera, Drawing& drawing);

// Of a file that is still being read. There are none otherwise.
std::vector<std::vector<TrailPoint>> firstPartPaths(const Workspace& workspace, std::size_t budget);
// In grey, so that it doesn't pass for a recording.
void drawFirstPart(const Workspace& workspace, Drawing& drawing);

// Where the compared tracks are at the playhead, if both are there and visible.
std::optional<std::array<glm::dvec3, 2>> comparedPositions(const Workspace& workspace);
void drawComparison(const Workspace& workspace, Drawing& drawing);

// The speeds or heights that the ends of the ramp stand for in an actor's trail.
Range trailRange(const Actor& actor);

}  // namespace arcwright::ui
