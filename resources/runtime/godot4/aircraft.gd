class_name ArcwrightAircraft
extends Node3D
## An aircraft that flies as it was designed in Arcwright. It sets off from where it is, along its
## own -z, and obeys a new pose at any time. [ArcwrightSortie] has the workings.
##
## To fly it by hand, leave it without a pilot and inputs, and set its controls.

signal waypoint_reached(index: int)
## The navigator has given it up. The reason is a clause.
signal waypoint_skipped(index: int, reason: String)
signal took_off
signal stalled
signal touched_down
## It has stopped at the end of its route, or without a pilot after any flight.
signal landed
## Into a static body or another aircraft. On the design's ground there is no collider.
signal crashed(collider: Object, point: Vector3, normal: Vector3)
signal damaged(amount: float, source: Node)
## It has no health left, and falls.
signal destroyed(source: Node)

## What missiles, logs and the link know it by.
@export var design_name: String
## It takes steps of this many seconds, whatever the game's tick is.
@export var timestep: float = 1.0 / 60.0
@export var airframe: ArcwrightAirframe = ArcwrightAirframe.new()
## Along the nose, in m/s.
@export var speed: float
@export var health: float = 100.0
## Within which shots hit it. With 0 it touches no other aircraft.
@export var radius: float = 4.0
## For its energy, and for its fall.
@export var design_gravity: Vector3 = Vector3(0, -9.8, 0)

@export_group("Controls")
@export_range(-1, 1) var throttle: float
@export_range(-1, 1) var strafe: float
@export_range(-1, 1) var turn: float
@export_range(-1, 1) var pitch: float
## For an airframe with a roll rate.
@export_range(-1, 1) var roll: float
## Fires in the next step, and is then cleared.
@export var stunt: ArcwrightControls.Stunt = ArcwrightControls.Stunt.NONE
## These are the triggers of the weapons under it.
@export var gun: bool
@export var missile: bool
@export var bomb: bool
@export var flare: bool

@export_group("Route")
@export var pilot: ArcwrightPilot = ArcwrightPilot.new()
## A new route is flown from its first waypoint.
@export var waypoints: PackedVector3Array:
	set(value):
		waypoints = value
		flight.begin_route(0)
## A recorded flight. Each entry has a "step", and the controls that change on it.
@export var inputs: Array[Dictionary] = []:
	set(value):
		inputs = value
		flight.inputs_played = 0
## What its pilot chases or evades, in place of the design's target.
@export var target: Node3D

@export_group("Ground")
## The layers of the static bodies that it stands on and avoids.
@export_flags_3d_physics var ground_mask: int = 1
## If on, the ground is at [member ground_level] wherever the game has none.
@export var has_ground: bool
@export var ground_level: float

var model := ArcwrightFlightModel.new()
var velocity: Vector3
## A tick ago.
var last_position: Vector3
var flight := ArcwrightSortie.new(self)


func _ready() -> void:
	flight.join()


func _physics_process(_delta: float) -> void:
	flight.fly()


func take_damage(amount: float, source: Node = null) -> void:
	if amount <= 0.0 or is_down():
		return
	health = maxf(0.0, health - amount)
	if health == 0.0:
		flight.fate.fall()
	damaged.emit(amount, source)
	if health == 0.0:
		destroyed.emit(source)


## Whether it has crashed or been destroyed.
func is_down() -> bool:
	return flight.fate.is_down()


## Makes it fly afresh from where it is, at [member speed], with this health and all its ammunition.
func revive(new_health: float) -> void:
	health = new_health
	flight.restart()
