class_name ArcwrightMissile2D
extends Node2D
## A missile that homes as it was designed in Arcwright. Once it is in the tree it sets off from
## where it is, along its own +x. [ArcwrightSeeker] has the workings.

## It has stopped, and [member fate] says why. The collider is its target or what it crashed into.
## If it has run out of time there is none, and the normal is zero.
signal ended(collider: Object, point: Vector2, normal: Vector2)
## From now on it flies straight.
signal lock_lost
signal decoyed(flare: Node)

## What logs and the link know it by.
@export var design_name: String
## It takes steps of this many seconds, whatever the game's tick is.
@export var timestep: float = 1.0 / 60.0
## The scale that it was exported at. Lengths here are in pixels.
@export var pixels_per_metre: float = 100.0:
	set(value):
		pixels_per_metre = value
		flight.space.metre = value
## If it has none at its launch, it takes the exported node of [member target_name].
@export var target: Node2D:
	set(value):
		target = value
		flight.has_had_target = flight.has_had_target or value != null
@export var target_name: String
@export var guidance: ArcwrightSeeker.Guidance = ArcwrightSeeker.Guidance.LEAD
## In degrees a second.
@export var turn_rate: float = 60.0
@export var hit_radius: float = 500.0
@export var lifetime: float = 60.0
## Below 0, it is INF if the design has a launcher, and else 0.
@export var damage: float = -1.0
## The layers of the static bodies that it crashes into.
@export_flags_2d_physics var obstacle_mask: int = 1

@export_group("Launch")
## In its own axes.
@export var launch_velocity: Vector2
@export var launch_delay: float
@export var launcher_name: String
@export var launch_cue: ArcwrightWeapon.Cue = ArcwrightWeapon.Cue.TIME
@export var inherit_velocity: float = 1.0

@export_group("Motor", "motor_")
@export var motor_acceleration: float
@export var motor_burn_time: float
## In 1/m: it slows by this times its speed squared.
@export var motor_drag: float

@export_group("Seeker")
## In degrees off its nose.
@export var seeker_cone: float = 180.0
## 0 is unlimited.
@export var seeker_range: float
@export var flare_chance: float = 0.3
@export var seeker_seed: int = 1

## In world space. Setting it replaces the launch, or turns the missile in flight.
var velocity: Vector2
## It never chases this node, and passes through all bodies under it.
var shooter: Node
## If on, it frees itself once it has ended.
var frees_at_end: bool
var fate: ArcwrightSeeker.Fate = ArcwrightSeeker.Fate.WAITING
var flight := ArcwrightSeeker.new(self, ArcwrightSpace.new(pixels_per_metre))


func _ready() -> void:
	flight.join()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_SCENE_INSTANTIATED, NOTIFICATION_LOCAL_TRANSFORM_CHANGED]:
		flight.aim()


## Starts afresh from where it is, along its own forward, as from a pool.
func launch_forward() -> void:
	flight.restart()


## If it chases what has just dropped that flare, it may follow the flare instead.
func offer_flare(flare: Node, dropped_by: Node) -> void:
	flight.offer_flare(flare, dropped_by)
