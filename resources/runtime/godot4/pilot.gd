class_name ArcwrightPilot
extends Resource
## Who flies an aircraft. With none, the game sets its controls.

enum Kind { NONE, NAVIGATOR, CLASSIC, CHASE, EVADE }

@export var kind: Kind = Kind.NONE
## A waypoint is reached within this many metres.
@export var stop_distance: float = 20.0
## If on, the last waypoint is where the aircraft stops.
@export var land: bool
@export var random_state: int = 1

@export_group("Chase and evade")
## An aircraft's design name. Without one, it is the nearest.
@export var target_name: String
## It sees the others as they were this many seconds ago.
@export var reaction_time: float = 0.3
## A standard deviation, in degrees.
@export var aim_error: float = 0.5

@export_group("Classic pilot")
@export var precision: float = 0.99
@export var run_factor: float = 10.0
@export var free_factor: float = 5.0
@export var slow_factor: float = 10.0


func fights() -> bool:
	return kind >= Kind.CHASE
