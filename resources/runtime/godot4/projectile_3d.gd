class_name ArcwrightProjectile3D
extends RigidBody3D
## A body that flies as it was designed in Arcwright. It sets off when added to the tree.

## At its first hit or when its fuse runs out, if the design says so. It has stopped.
signal ended
## Its script's sweep has hit something. With script motion, this replaces [signal body_entered].
signal struck(collider: Object, normal: Vector3)

## What missiles and logs know it by.
@export var design_name: String
## The physics tick that it was exported for, in seconds.
@export var timestep: float = 1.0 / 60.0

@export_group("Forces")
## If on, it falls by [member design_gravity] whatever the project's gravity is.
@export var keeps_design_gravity: bool = true
@export var design_gravity: Vector3 = Vector3(0, -9.8, 0)
## An acceleration, which may change in flight.
@export var wind: Vector3:
	set(value):
		wind = value
		if is_node_ready():
			_update_forces()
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

@export_group("Launch", "launch_")
@export var launch_velocity_change: Vector3
@export var launch_impulse: Vector3
## Acts during the first step only.
@export var launch_force: Vector3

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

var _added_force: Vector3
var _kinematic_velocity: Vector3
var _is_moved_by_script: bool
var _is_stuck: bool
var _launch_spin: Vector3
var _steps: int # since the launch
var _step_frame: int = -1 # the physics frame of the last
var _step_force: Vector3 # that was applied for the last
var _first_step_force: Vector3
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
func launch(velocity: Vector3) -> void:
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
	_first_step_force = Vector3.ZERO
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
func predict(velocity: Vector3, seconds: float = 10.0) -> PackedVector3Array:
	var flight := ballistics()
	if fuse > 0.0:
		var fuse_steps := ArcwrightBallistics.steps_in(fuse, flight.timestep)
		seconds = minf(seconds, fuse_steps * flight.timestep)
	var sweep := ArcwrightSweep3D.new(self)
	return flight.path(global_position, velocity, seconds, sweep.cast)


## Solves for launches from where it is now.
func aim_solver() -> ArcwrightAimSolver:
	return ArcwrightAimSolver.new(ballistics(), global_position)


func ballistics() -> ArcwrightBallistics:
	var flight := ArcwrightBallistics.new()
	flight.acceleration = _project_gravity() * gravity_scale + constant_force / mass
	flight.damping = linear_damp
	if linear_damp_mode == DAMP_MODE_COMBINE:
		flight.damping += ProjectSettings.get_setting("physics/3d/default_linear_damp")
	flight.motion = motion
	flight.speed_cap = max_speed
	flight.air = air
	flight.air_velocity = air_velocity
	flight.motor = motor
	flight.mass = mass
	flight.spin_damping = angular_damp
	if angular_damp_mode == DAMP_MODE_COMBINE:
		flight.spin_damping += ProjectSettings.get_setting("physics/3d/default_angular_damp")
	if not lock_rotation:
		flight.spin = angular_velocity * _free_axes(
				axis_lock_angular_x, axis_lock_angular_y, axis_lock_angular_z)
	flight.free_axes = _free_axes(axis_lock_linear_x, axis_lock_linear_y, axis_lock_linear_z)
	var is_jolt: bool = ProjectSettings.get_setting("physics/3d/physics_engine") == "Jolt Physics"
	if is_jolt and motion == ArcwrightBallistics.Motion.PHYSICS:
		const LIMITS := "physics/jolt_physics_3d/limits/"
		flight.max_speed = ProjectSettings.get_setting(LIMITS + "max_linear_velocity")
		flight.max_spin = ProjectSettings.get_setting(LIMITS + "max_angular_velocity")
	return flight


static func _free_axes(locks_x: bool, locks_y: bool, locks_z: bool) -> Vector3:
	return Vector3.ONE - Vector3(float(locks_x), float(locks_y), float(locks_z))


# Once in a tick, ahead of the engine's own step.
func _step() -> void:
	if _step_frame == Engine.get_physics_frames() or not _is_flying():
		return
	_step_frame = Engine.get_physics_frames()
	_step_force = _first_step_force if _steps == 0 else Vector3.ZERO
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
		var velocity := flight.capped(linear_velocity)
		if velocity != linear_velocity:
			linear_velocity = velocity
		_step_force += flight.script_force(velocity, flight.spin, _steps)
	if _step_force != Vector3.ZERO:
		apply_central_force(_step_force)


func _fly_by_script() -> void:
	if _is_stuck:
		return
	var flight := ballistics()
	var before := flight.capped(linear_velocity)
	var force := _step_force * flight.free_axes + flight.script_force(before, flight.spin, _steps)
	var after := flight.accelerated(before, force)
	var move := flight.move(before, after)
	var sweep := ArcwrightSweep3D.new(self)
	var clear := sweep.cast(global_position, global_position + move)
	global_position += move * clear
	linear_velocity = after
	angular_velocity = flight.turned(flight.spin)
	if not angular_velocity.is_zero_approx():
		var angle := angular_velocity.length() * flight.timestep * clear
		global_rotate(angular_velocity.normalized(), angle)
	if clear == 1.0:
		return
	linear_velocity = flight.bounced(after, sweep.normal, physics_material_override)
	_is_stuck = linear_velocity == Vector3.ZERO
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


func _project_gravity() -> Vector3:
	var direction: Vector3 = ProjectSettings.get_setting("physics/3d/default_gravity_vector")
	var strength: float = ProjectSettings.get_setting("physics/3d/default_gravity")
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
