// The edits that menus and the outliner offer. Each is one undo step.
#pragma once

#include "document/document.h"
#include "scene/fields.h"
#include "track/track.h"

namespace arcwright::ui {

// With the engine's own material, and a free name.
Obstacle newObstacle(const Scene& scene, Shape shape);

Scene groundScene();
// A ground and a ball to throw.
Scene starterScene(Engine engine);

// New objects start with the engine's own defaults.
void addBody(Document& document);
void addObstacle(Document& document, Shape shape);
// Four boxes, with the opening where the selected shot passes. It becomes the target of one that
// has none.
void addWindow(Document& document, const Track* shot);
void addLevel(Document& document, const std::string& file, std::shared_ptr<const Mesh> mesh);

// It chases the selection, or else the first aircraft or body.
void addMissile(Document& document);

// Of what is selected, and of several kinds the first. With none selected, the first kind that the
// scene has.
MoverKind kindInFocus(const Document& document);
// A recorded track or a level's part stands for its recording or level.
Names selectedObjects(const Document& document);
Names selectedMovers(const Document& document);
// The one aircraft that is selected, or null.
const Aircraft* selectedAircraft(const Document& document);
// On the selected aircraft's leg that it lies near, or else at the end but before a landing. With
// no place given, it goes ahead. An aircraft that has no pilot gets the navigator.
void addWaypoint(Document& document, std::optional<glm::dvec3> place = {});
void removeWaypoint(Document& document, const std::string& aircraft, std::size_t index);
// Of the selected aircraft, and ahead of the one that it lands on.
void removeLastWaypoint(Document& document);
// The height at which the next one is placed.
double nextWaypointHeight(const Aircraft& aircraft);

void duplicateSelection(Document& document);
// One of each selected body.
void addVariants(Document& document);
void deleteSelection(Document& document, const QString& description = Document::tr("Delete"));
bool rename(Document& document, const std::string& from, const std::string& to);

// Hides these objects or recorded tracks, or shows them if they are all hidden. A level's parts are
// switched off or on.
void toggleHidden(Document& document, const Names& names);

void setEngine(Document& document, Engine engine);
// The engine's timestep, gravity and bounce threshold.
void useEngineDefaults(Document& document);

}  // namespace arcwright::ui
