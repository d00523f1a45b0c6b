class_name ArcwrightPilot
extends Resource
## Who flies an aircraft along its waypoints. With none, the game sets its controls.

enum Kind { NONE, NAVIGATOR, CLASSIC }

@export var kind: Kind = Kind.NONE
## A waypoint is reached within this many metres.
@export var stop_distance: float = 20.0
## If on, the last waypoint is where the aircraft stops.
@export var land: bool

@export_group("Classic pilot")
@export var precision: float = 0.99
@export var run_factor: float = 10.0
@export var free_factor: float = 5.0
@export var slow_factor: float = 10.0
@export var random_state: int = 1
