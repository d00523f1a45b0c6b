class_name ArcwrightProjectile3D
extends RigidBody3D
## A body that flies as it was designed in Arcwright. It sets off when added to the tree.

## At its first hit or when its fuse runs out, if the design says so. It has stopped.
signal ended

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
## A standard deviation, in degrees.
@export var spread_angle: float
## A standard deviation, as a share of the launch speed.
@export var spread_speed: float

var _added_force: Vector3
var _kinematic_velocity: Vector3
var _launch_frame: int # the physics frame that ends with its first step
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
		apply_central_force(launch_force)


func _physics_process(delta: float) -> void:
	_update_forces()
	if fuse > 0.0 and _steps_taken() >= fuse / delta - 0.001:
		_end()
	elif freeze and freeze_mode == FREEZE_MODE_KINEMATIC:
		global_position += _kinematic_velocity * delta


## Makes this its whole launch, in world space, and starts its fuse again.
## One that has ended flies again.
func launch(velocity: Vector3) -> void:
	for property: StringName in _before_end:
		set(property, _before_end[property])
	_before_end.clear()
	set_physics_process(true)
	linear_velocity = velocity
	_kinematic_velocity = velocity
	if _steps_taken() <= 0:
		apply_central_force(-_first_step_force)
	_first_step_force = Vector3.ZERO
	_launch_frame = Engine.get_physics_frames() + (0 if Engine.is_in_physics_frame() else 1)


## An aiming line for a launch from where it is, up to the first hit or the end of its fuse.
## It casts the body's first shape. Call it in [method Node._physics_process].
func predict(velocity: Vector3, seconds: float = 10.0) -> PackedVector3Array:
	var query := PhysicsShapeQueryParameters3D.new()
	var shape_owner := get_shape_owners()[0]
	query.shape = shape_owner_get_shape(shape_owner, 0)
	var offset := shape_owner_get_transform(shape_owner)
	query.collision_mask = collision_mask
	query.exclude = ArcwrightGame.passed_through(self)
	var space := get_world_3d().direct_space_state
	var cast := func(from: Vector3, to: Vector3) -> float:
		query.transform = Transform3D(global_basis, from) * offset
		var motion := to - from
		# A cast passes through what it starts in, such as the ground that it is fired from.
		query.motion = Vector3.ZERO
		if space.get_rest_info(query).get("normal", Vector3.ZERO).dot(motion) < 0.0:
			return 0.0
		query.motion = motion
		return space.cast_motion(query)[1]
	if fuse > 0.0:
		var tick := 1.0 / Engine.physics_ticks_per_second
		seconds = minf(seconds, ceilf(fuse / tick - 0.001) * tick)
	return ballistics().path(global_position, velocity, seconds, cast)


## Solves for launches from where it is now.
func aim_solver() -> ArcwrightAimSolver:
	return ArcwrightAimSolver.new(ballistics(), global_position)


func ballistics() -> ArcwrightBallistics:
	var flight := ArcwrightBallistics.new()
	flight.acceleration = _project_gravity() * gravity_scale + constant_force / mass
	flight.damping = linear_damp
	if linear_damp_mode == DAMP_MODE_COMBINE:
		flight.damping += ProjectSettings.get_setting("physics/3d/default_linear_damp")
	if ProjectSettings.get_setting("physics/3d/physics_engine") == "Jolt Physics":
		flight.max_speed = ProjectSettings.get_setting(
				"physics/jolt_physics_3d/limits/max_linear_velocity")
	return flight


func _steps_taken() -> int:
	return Engine.get_physics_frames() - _launch_frame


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
	if _steps_taken() > 1:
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
	ended.emit()
