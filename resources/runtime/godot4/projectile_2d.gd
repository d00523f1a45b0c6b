class_name ArcwrightProjectile2D
extends RigidBody2D
## A body that flies as it was designed in Arcwright. It sets off when added to the tree.

## At its first hit or when its fuse runs out, if the design says so. It has stopped.
signal ended
## Its script's sweep has hit something. With script motion, this replaces [signal body_entered].
signal struck(collider: Object, normal: Vector2)

## What missiles and logs know it by.
@export var design_name: String
## The physics tick that it was exported for, in seconds.
@export var timestep: float = 1.0 / 60.0
## The scale that it was exported at. Lengths here are in pixels.
@export var pixels_per_metre: float = 100.0

@export_group("Forces")
## If on, it falls by [member design_gravity] whatever the project's gravity is.
@export var keeps_design_gravity: bool = true
@export var design_gravity: Vector2 = Vector2(0, 980)
## An acceleration, which may change in flight.
@export var wind: Vector2:
	set(value):
		wind = value
		if is_node_ready():
			_update_forces()
@export var wind_response: float = 1.0
@export var air: ArcwrightAir = ArcwrightAir.new()
## The air's own, which may change in flight.
@export var air_velocity: Vector2
@export var motor: ArcwrightMotor = ArcwrightMotor.new()

@export_group("Motion")
## A body that its script moves is frozen and on no layer, so it pushes nothing.
@export var motion: ArcwrightBallistics.Motion = ArcwrightBallistics.Motion.PHYSICS
## Applied before each step; 0 is none.
@export var max_speed: float

@export_group("Launch", "launch_")
@export var launch_velocity_change: Vector2
@export var launch_impulse: Vector2
## Acts during the first step only.
@export var launch_force: Vector2

@export_group("Ending")
@export var ends_at_first_hit: bool
## In seconds; 0 is none.
@export var fuse: float
@export var ignores_bodies: bool

@export_group("For the game to use")
@export var blast_radius: float
@export var damage_amount: float
@export var damage_inner_radius: float
## An exponent: 1 is linear, and 0 is full damage throughout the blast.
@export var damage_falloff: float = 1.0
## A standard deviation, in degrees.
@export var spread_angle: float
## A standard deviation, as a share of the launch speed.
@export var spread_speed: float

var _added_force: Vector2
var _kinematic_velocity: Vector2
var _is_moved_by_script: bool
var _is_stuck: bool
var _launch_spin: float
var _steps: int # since the launch
var _step_frame: int = -1 # the physics frame of the last
var _step_force: Vector2 # that was applied for the last
var _first_step_force: Vector2
var _before_end: Dictionary = {} # the properties that its end has changed


func _ready() -> void:
	ArcwrightGame.check_tick(self, timestep)
	ArcwrightGame.join(self, ignores_bodies)
	_update_forces()
	if ends_at_first_hit:
		contact_monitor = true
		max_contacts_reported = maxi(max_contacts_reported, 4)
		body_entered.connect(_on_body_entered)
	# GodotPhysics ignores mass in an impulse before the first step, so this sets the velocity.
	if freeze:
		launch(linear_velocity + launch_velocity_change)
	else:
		launch(linear_velocity + launch_velocity_change + launch_impulse / mass)
		_first_step_force = launch_force


func _physics_process(delta: float) -> void:
	_update_forces()
	var has_stepped := _step_frame == Engine.get_physics_frames()
	var fuse_steps := maxf(1.0, ArcwrightBallistics.steps_in(fuse, delta))
	if fuse > 0.0 and _steps >= fuse_steps and not has_stepped:
		_end()
	_step()


## Makes this its whole launch, in world space, and starts its fuse and its motor again.
## One that has ended flies again.
func launch(velocity: Vector2) -> void:
	for property: StringName in _before_end:
		set(property, _before_end[property])
	_before_end.clear()
	set_physics_process(true)
	if motion != ArcwrightBallistics.Motion.PHYSICS and not freeze:
		_is_moved_by_script = true
		freeze_mode = FREEZE_MODE_STATIC
		freeze = true
		collision_layer = 0
	linear_velocity = velocity
	_kinematic_velocity = velocity
	_launch_spin = angular_velocity
	angular_velocity = _launch_spin # the engine forgets it while the body is frozen
	_first_step_force = Vector2.ZERO
	_is_stuck = false
	_steps = 0
	if not Engine.is_in_physics_frame():
		return
	# The engine steps it in this tick, whether or not its turn in that has passed.
	if _step_frame == Engine.get_physics_frames() and not freeze:
		apply_central_force(-_step_force)
	_step_frame = -1
	_step.call_deferred()


## An aiming line for a launch from where it is, up to the first hit or the end of its fuse.
## Call it in [method Node._physics_process].
func predict(velocity: Vector2, seconds: float = 10.0) -> PackedVector2Array:
	var flight := ballistics()
	if fuse > 0.0:
		var fuse_steps := ArcwrightBallistics.steps_in(fuse, flight.timestep)
		seconds = minf(seconds, fuse_steps * flight.timestep)
	var sweep := ArcwrightSweep2D.new(self, pixels_per_metre)
	var cast := func(from: Vector3, to: Vector3) -> float:
		return sweep.cast(ArcwrightGame.in_2d(from), ArcwrightGame.in_2d(to))
	var start := ArcwrightGame.in_3d(global_position)
	var points := PackedVector2Array()
	for point: Vector3 in flight.path(start, ArcwrightGame.in_3d(velocity), seconds, cast):
		points.append(ArcwrightGame.in_2d(point))
	return points


## Solves for launches from where it is now. Its vectors are in pixels, with a z of 0.
func aim_solver() -> ArcwrightAimSolver:
	var solver := ArcwrightAimSolver.new(ballistics(), ArcwrightGame.in_3d(global_position))
	solver.up = Vector3.DOWN
	return solver


func ballistics() -> ArcwrightBallistics:
	var flight := ArcwrightBallistics.new()
	var acceleration := _project_gravity() * gravity_scale + constant_force / mass
	flight.acceleration = ArcwrightGame.in_3d(acceleration)
	flight.damping = linear_damp
	if linear_damp_mode == DAMP_MODE_COMBINE:
		flight.damping += ProjectSettings.get_setting("physics/2d/default_linear_damp")
	flight.motion = motion
	flight.speed_cap = max_speed
	flight.air = air
	flight.air_velocity = ArcwrightGame.in_3d(air_velocity)
	flight.motor = motor
	flight.mass = mass
	flight.spin_damping = angular_damp
	if angular_damp_mode == DAMP_MODE_COMBINE:
		flight.spin_damping += ProjectSettings.get_setting("physics/2d/default_angular_damp")
	flight.spin = Vector3(0.0, 0.0, 0.0 if lock_rotation else angular_velocity)
	flight.units_per_metre = pixels_per_metre
	return flight


# Once in a tick, ahead of the engine's own step.
func _step() -> void:
	if _step_frame == Engine.get_physics_frames() or not _is_flying():
		return
	_step_frame = Engine.get_physics_frames()
	_step_force = _first_step_force if _steps == 0 else Vector2.ZERO
	if _is_moved_by_script:
		_fly_by_script()
	elif not freeze:
		_push()
	elif freeze_mode == FREEZE_MODE_KINEMATIC:
		global_position += _kinematic_velocity / Engine.physics_ticks_per_second
	_steps += 1


func _is_flying() -> bool:
	return is_inside_tree() and can_process() and is_physics_processing()


func _push() -> void:
	if (max_speed > 0.0 or air.acts() or motor.acts()) and not sleeping:
		var flight := ballistics()
		var velocity := flight.capped(ArcwrightGame.in_3d(linear_velocity))
		if velocity != ArcwrightGame.in_3d(linear_velocity):
			linear_velocity = ArcwrightGame.in_2d(velocity)
		_step_force += ArcwrightGame.in_2d(flight.script_force(velocity, flight.spin, _steps))
	if _step_force != Vector2.ZERO:
		apply_central_force(_step_force)


func _fly_by_script() -> void:
	if _is_stuck:
		return
	var flight := ballistics()
	var before := flight.capped(ArcwrightGame.in_3d(linear_velocity))
	var force := ArcwrightGame.in_3d(_step_force) + flight.script_force(before, flight.spin, _steps)
	var after := flight.accelerated(before, force)
	var move := ArcwrightGame.in_2d(flight.move(before, after))
	var sweep := ArcwrightSweep2D.new(self, pixels_per_metre)
	var clear := sweep.cast(global_position, global_position + move)
	global_position += move * clear
	linear_velocity = ArcwrightGame.in_2d(after)
	angular_velocity = flight.turned(flight.spin).z
	global_rotation += angular_velocity * flight.timestep * clear
	if clear == 1.0:
		return
	var normal := ArcwrightGame.in_3d(sweep.normal)
	linear_velocity = ArcwrightGame.in_2d(flight.bounced(after, normal, physics_material_override))
	_is_stuck = linear_velocity == Vector2.ZERO
	if _is_stuck:
		angular_velocity = _launch_spin
	struck.emit.call_deferred(sweep.collider, sweep.normal)
	# What it is launched from doesn't end it.
	if ends_at_first_hit and (_steps > 0 or clear > 0.0):
		_end.call_deferred()


func _update_forces() -> void:
	var acceleration := wind * wind_response
	if keeps_design_gravity:
		acceleration += (design_gravity - _project_gravity()) * gravity_scale
	if acceleration * mass != _added_force:
		constant_force += acceleration * mass - _added_force
		_added_force = acceleration * mass


func _project_gravity() -> Vector2:
	var direction: Vector2 = ProjectSettings.get_setting("physics/2d/default_gravity_vector")
	var strength: float = ProjectSettings.get_setting("physics/2d/default_gravity")
	return direction * strength


func _on_body_entered(_body: Node) -> void:
	# The first step reports what it starts on, which is no hit.
	if _steps > 1:
		_end.call_deferred()


func _end() -> void:
	if not is_physics_processing():
		return
	set_physics_process(false)
	for property: StringName in [&"freeze_mode", &"freeze", &"collision_layer"]:
		_before_end[property] = get(property)
	freeze_mode = FREEZE_MODE_STATIC
	freeze = true
	collision_layer = 0
	angular_velocity = _launch_spin # for its next launch
	ended.emit()
