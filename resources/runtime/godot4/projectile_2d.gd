class_name ArcwrightProjectile2D
extends RigidBody2D
## A body that flies as it was designed in Arcwright. It sets off when added to the tree.

## At its first hit or when its fuse runs out, if the design says so. It has stopped.
signal ended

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
## A standard deviation, in degrees.
@export var spread_angle: float
## A standard deviation, as a share of the launch speed.
@export var spread_speed: float

var _added_force: Vector2
var _kinematic_velocity: Vector2
var _launch_frame: int # the physics frame that ends with its first step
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
		apply_central_force(launch_force)


func _physics_process(delta: float) -> void:
	_update_forces()
	if fuse > 0.0 and _steps_taken() >= fuse / delta - 0.001:
		_end()
	elif freeze and freeze_mode == FREEZE_MODE_KINEMATIC:
		global_position += _kinematic_velocity * delta


## Makes this its whole launch, in world space, and starts its fuse again.
## One that has ended flies again.
func launch(velocity: Vector2) -> void:
	for property: StringName in _before_end:
		set(property, _before_end[property])
	_before_end.clear()
	set_physics_process(true)
	linear_velocity = velocity
	_kinematic_velocity = velocity
	if _steps_taken() <= 0:
		apply_central_force(-_first_step_force)
	_first_step_force = Vector2.ZERO
	_launch_frame = Engine.get_physics_frames() + (0 if Engine.is_in_physics_frame() else 1)


## An aiming line for a launch from where it is, up to the first hit or the end of its fuse.
## It casts the body's first shape. Call it in [method Node._physics_process].
func predict(velocity: Vector2, seconds: float = 10.0) -> PackedVector2Array:
	var query := PhysicsShapeQueryParameters2D.new()
	var shape_owner := get_shape_owners()[0]
	query.shape = shape_owner_get_shape(shape_owner, 0)
	var offset := shape_owner_get_transform(shape_owner)
	query.collision_mask = collision_mask
	query.exclude = ArcwrightGame.passed_through(self)
	var space := get_world_2d().direct_space_state
	var cast := func(from: Vector3, to: Vector3) -> float:
		query.transform = Transform2D(global_rotation, ArcwrightGame.in_2d(from)) * offset
		var motion := ArcwrightGame.in_2d(to - from)
		# A cast passes through what it starts in, such as the ground that it is fired from.
		query.motion = Vector2.ZERO
		if space.get_rest_info(query).get("normal", Vector2.ZERO).dot(motion) < 0.0:
			return 0.0
		query.motion = motion
		return space.cast_motion(query)[1]
	if fuse > 0.0:
		var tick := 1.0 / Engine.physics_ticks_per_second
		seconds = minf(seconds, ceilf(fuse / tick - 0.001) * tick)
	var start := ArcwrightGame.in_3d(global_position)
	var points := PackedVector2Array()
	for point: Vector3 in ballistics().path(start, ArcwrightGame.in_3d(velocity), seconds, cast):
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


func _project_gravity() -> Vector2:
	var direction: Vector2 = ProjectSettings.get_setting("physics/2d/default_gravity_vector")
	var strength: float = ProjectSettings.get_setting("physics/2d/default_gravity")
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
