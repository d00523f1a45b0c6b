class_name ArcwrightProjectile3D
extends RigidBody3D
## A body that flies as it was designed in Arcwright. Once it is in the tree it sets off from where
## it is, along its own -z. [ArcwrightShot] has the workings.

## It has stopped: at its first hit or when its fuse ran out, if the design says so, or in an
## aircraft. After a fuse there is no collider, the point is its centre and the normal is zero.
signal ended(collider: Object, point: Vector3, normal: Vector3)
## Its script's sweep has hit something. With script motion, this replaces [signal body_entered].
signal struck(collider: Object, normal: Vector3)

## What missiles, logs and the link know it by.
@export var design_name: String
## The physics tick that it was exported for, in seconds.
@export var timestep: float = 1.0 / 60.0
## Where its centre of mass is, in its own axes.
@export var design_centre: Vector3

@export_group("Launch", "launch_")
## These are in its own axes.
@export var launch_velocity: Vector3
@export var launch_spin: Vector3
@export var launch_velocity_change: Vector3
@export var launch_impulse: Vector3
## Acts during the first step only.
@export var launch_force: Vector3

@export_group("Forces")
## If on, it falls by [member design_gravity] whatever the project's gravity is.
@export var keeps_design_gravity: bool = true
@export var design_gravity: Vector3 = Vector3(0, -9.8, 0)
## An acceleration, which may change in flight.
@export var wind: Vector3
@export var wind_response: float = 1.0
@export var air: ArcwrightAir = ArcwrightAir.new()
## The air's own, which may change in flight.
@export var air_velocity: Vector3
@export var motor: ArcwrightMotor = ArcwrightMotor.new()

@export_group("Motion")
## A body that its script moves is frozen and on no layer, so it pushes nothing.
@export var motion: ArcwrightBallistics.Motion = ArcwrightBallistics.Motion.PHYSICS
## Applied before each step; 0 is none.
@export var max_speed: float
## Its children do, but for its shapes.
@export var faces_velocity: bool
@export var ignores_bodies: bool

@export_group("Ending and damage")
@export var ends_at_first_hit: bool
## In seconds; 0 is none.
@export var fuse: float
@export var blast_radius: float
@export var damage_amount: float
@export var damage_inner_radius: float
## An exponent: 1 is linear, and 0 is full damage throughout the blast.
@export var damage_falloff: float = 1.0

@export_group("From a weapon")
@export var launcher_name: String
@export var launch_cue: ArcwrightWeapon.Cue = ArcwrightWeapon.Cue.TIME
@export var role: ArcwrightWeapon.Role = ArcwrightWeapon.Role.GUN
@export var launch_delay: float
@export var inherit_velocity: float = 1.0
@export var burst_count: int = 1
@export var burst_interval: float
@export var burst_seed: int = 1
## A standard deviation, in degrees.
@export var spread_angle: float
## A standard deviation, as a share of the launch speed.
@export var spread_speed: float
## In seconds to a full charge; 0 is none.
@export var charge_time: float
## Shares of the launch speed, at even steps from no hold to a full one.
@export var charge_curve: PackedFloat64Array

## It passes through this node, and all bodies under it. Set it before the first step.
var shooter: Node
## If on, it frees itself once it has ended, and has launched all that it carries.
var frees_at_end: bool
var flight := ArcwrightShot.new(self, ArcwrightSpace.new())


func _ready() -> void:
	flight.join()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_SCENE_INSTANTIATED, NOTIFICATION_LOCAL_TRANSFORM_CHANGED]:
		flight.aim()


## Makes this its whole launch, in world space, and starts its fuse and its motor again.
## One that has ended flies again.
func launch(velocity: Vector3) -> void:
	flight.launch(flight.space.vector_from(velocity))


## The same, with the design's launch along its own forward.
func launch_forward() -> void:
	flight.launch()


## An aiming line for a launch from where it is, up to the first hit or the end of its fuse.
## Call it in [method Node._physics_process].
func predict(velocity: Vector3, seconds: float = 10.0) -> PackedVector3Array:
	return flight.predict(flight.space.vector_from(velocity), seconds)


## Solves for launches from where it is now.
func aim_solver() -> ArcwrightAimSolver:
	return ArcwrightAimSolver.new(flight.ballistics(), flight.centre())
