class_name ArcwrightBallistics
extends RefCounted
## A body's free flight, in the steps that Godot or its script takes, and in the axes and units of
## [ArcwrightSpace].

## Who moves it: the engine, or its script, which updates its velocity before or after its position.
enum Motion { PHYSICS, VELOCITY_FIRST, MOVE_FIRST }

const _LEAST_REBOUND := 1.0 # m/s

## Gravity, wind and constant forces together.
var acceleration: Vector3
## The total, with the project's if the body doesn't replace it.
var damping: float
## The engine's own limit.
var max_speed: float = INF
var timestep: float = ArcwrightGame.tick()
var motion: Motion = Motion.PHYSICS

## The game's own limit, applied before each step; 0 is none.
var speed_cap: float
var air: ArcwrightAir
var air_velocity: Vector3
var motor: ArcwrightMotor
var mass: float = 1.0
## At the launch, in radians a second.
var spin: Vector3
var spin_damping: float
var max_spin: float = INF
## 1 along each axis that it can move on, and otherwise 0.
var free_axes: Vector3 = Vector3.ONE

var _body: Node
var _space: ArcwrightSpace
var _project_gravity: Vector3
var _project_damping: float
var _project_spin_damping: float
var _free_spin: Vector3


## It reads the project's settings and the exported body's locks now, and the rest when refreshed.
func _init(body: Node, space: ArcwrightSpace) -> void:
	const JOLT_LIMIT := "physics/jolt_physics_3d/limits/max_%s_velocity"
	_body = body
	_space = space
	_project_gravity = space.vector_from(
			space.setting("default_gravity_vector") * space.setting("default_gravity"))
	_project_damping = space.setting("default_linear_damp")
	_project_spin_damping = space.setting("default_angular_damp")
	free_axes = free_axes_of(body, "linear")
	_free_spin = Vector3.ZERO if body.lock_rotation else free_axes_of(body, "angular")
	if space.setting("physics_engine") == "Jolt Physics" and body.motion == Motion.PHYSICS:
		max_speed = ProjectSettings.get_setting(JOLT_LIMIT % "linear")
		max_spin = ProjectSettings.get_setting(JOLT_LIMIT % "angular")


## [param of_what] is "linear" or "angular".
static func free_axes_of(body: Node, of_what: String) -> Vector3:
	var free := Vector3.ONE
	for axis: int in 3:
		free[axis] = 0.0 if body.get("axis_lock_%s_%s" % [of_what, "xyz"[axis]]) else 1.0
	return free


## Itself, with the body's values. [param added_force] is what the script has put in its constant
## force, for the [method extra_acceleration].
func refreshed(added_force: Vector3) -> ArcwrightBallistics:
	const COMBINE := 0 # the damp mode, in 2D and in 3D
	damping = _body.linear_damp + (_project_damping if _body.linear_damp_mode == COMBINE else 0.0)
	spin_damping = _body.angular_damp
	spin_damping += _project_spin_damping if _body.angular_damp_mode == COMBINE else 0.0
	motion = _body.motion
	speed_cap = _body.max_speed / _space.metre
	air = _body.air
	air_velocity = _space.vector_from(_body.air_velocity)
	motor = _body.motor
	mass = _body.mass
	spin = _space.spin_from(_body.angular_velocity) * _free_spin
	var own_force := _space.vector_from(_body.constant_force) - added_force
	acceleration = _project_gravity * _body.gravity_scale + own_force / mass + extra_acceleration()
	return self


## What the engine knows nothing of: the wind, and how the design's gravity differs.
func extra_acceleration() -> Vector3:
	var extra: Vector3 = _space.vector_from(_body.wind) * _body.wind_response
	if _body.keeps_design_gravity:
		extra += (_space.vector_from(_body.design_gravity) - _project_gravity) * _body.gravity_scale
	return extra


## The share of its velocity that a body keeps in one step.
func kept() -> float:
	return maxf(0.0, 1.0 - damping * timestep)


## Whether it has air, a motor or a speed cap.
func has_script_forces() -> bool:
	return speed_cap > 0.0 or (air != null and air.acts()) or (motor != null and motor.acts())


## The velocity that a step starts with.
func capped(velocity: Vector3) -> Vector3:
	var limit := minf(max_speed, speed_cap if speed_cap > 0.0 else INF)
	return (velocity * free_axes).limit_length(limit)


## Drag, lift and thrust for the step that begins [param age] seconds after the launch.
func script_force(velocity: Vector3, spin_now: Vector3, age: float) -> Vector3:
	var force := Vector3.ZERO
	if air != null and air.acts():
		var airflow := velocity - air_velocity
		var resistance := air.resistance(airflow.length(), mass)
		# Drag may stop a body in one step, but never turns it round.
		force = -airflow * minf(resistance, 0.999999 * mass / timestep * kept())
		force += (spin_now * air.lift_scale()).cross(airflow)
	if motor != null and velocity.length() > 1e-6:
		force += velocity * (motor.thrust_at(age, timestep) / _space.metre / velocity.length())
	return force * free_axes


## The velocity after one step, with [param force] on top of its steady acceleration.
func accelerated(velocity: Vector3, force: Vector3) -> Vector3:
	var gain := (acceleration * free_axes + force / mass) * timestep
	if motion == Motion.VELOCITY_FIRST:
		return (velocity + gain) * kept()
	return (velocity * kept() + gain).limit_length(max_speed)


## How far it goes in a step in which its velocity changes so.
func move(before: Vector3, after: Vector3) -> Vector3:
	return (before if motion == Motion.MOVE_FIRST else after) * timestep


## The spin after one step.
func turned(spin_now: Vector3) -> Vector3:
	return (spin_now * maxf(0.0, 1.0 - spin_damping * timestep)).limit_length(max_spin)


## The velocity with which a body that its script moves leaves a surface. It is zero if it sticks.
func bounced(velocity: Vector3, normal: Vector3, material: PhysicsMaterial) -> Vector3:
	var approach := -velocity.dot(normal)
	if material == null or material.bounce * approach < _LEAST_REBOUND:
		return Vector3.ZERO
	var sliding := velocity + normal * approach
	return sliding * maxf(0.0, 1.0 - material.friction) + normal * (material.bounce * approach)


## The start, and then a point for each step. It ends at the first hit, if there is a
## [param cast]. That takes two points, and returns the share of that move that is clear.
func path(start: Vector3, velocity: Vector3, seconds: float, cast: Callable) -> PackedVector3Array:
	var points := PackedVector3Array([start])
	var spin_now := spin
	for step: int in roundi(seconds / timestep):
		var before := capped(velocity)
		velocity = accelerated(before, script_force(before, spin_now, step * timestep))
		spin_now = turned(spin_now)
		var from := points[step]
		var to := from + move(before, velocity)
		var clear: float = cast.call(from, to) if cast.is_valid() else 1.0
		points.append(from.lerp(to, clear) if clear < 1.0 else to)
		if clear < 1.0:
			break
	return points
