class_name ArcwrightBallistics
extends RefCounted
## A body's free flight, in the steps that Godot or its script takes. In 2D, z is 0.

## Who moves it: the engine, or its script, which updates its velocity before or after its position.
enum Motion { PHYSICS, VELOCITY_FIRST, MOVE_FIRST }

const _LEAST_REBOUND := 1.0 # m/s

## Gravity, wind and constant forces together.
var acceleration: Vector3
## The total, with the project's if the body doesn't replace it.
var damping: float
## The engine's own limit.
var max_speed: float = INF
var timestep: float = 1.0 / Engine.physics_ticks_per_second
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
## In 2D, the pixels in a metre.
var units_per_metre: float = 1.0


## The fewest steps that last that long. A second is 60 steps of 1/60, however that is rounded.
static func steps_in(seconds: float, step_time: float) -> float:
	return ceilf(seconds / step_time - 0.001)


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


## Drag, lift and thrust for the step that follows [param taken] steps since the launch.
func script_force(velocity: Vector3, spin_now: Vector3, taken: int) -> Vector3:
	var force := Vector3.ZERO
	if air != null and air.acts():
		var airflow := velocity - air_velocity
		var resistance := air.resistance(airflow.length() / units_per_metre, mass)
		# Drag may stop a body in one step, but never turns it round.
		force = -airflow * minf(resistance, 0.999999 * mass / timestep * kept())
		force += (spin_now * air.lift_scale()).cross(airflow)
	if motor != null and velocity.length() > 1e-6 * units_per_metre:
		force += velocity * (motor.thrust_after(taken, timestep) / velocity.length())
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
	if material == null or material.bounce * approach < _LEAST_REBOUND * units_per_metre:
		return Vector3.ZERO
	var sliding := velocity + normal * approach
	return sliding * maxf(0.0, 1.0 - material.friction) + normal * (material.bounce * approach)


## The start, and then a point for each step. It ends at the first hit:
## [param cast] takes two points, and returns the share of that move that is clear.
func path(start: Vector3, velocity: Vector3, seconds: float, cast: Callable) -> PackedVector3Array:
	var points := PackedVector3Array([start])
	var spin_now := spin
	for step: int in roundi(seconds / timestep):
		var before := capped(velocity)
		velocity = accelerated(before, script_force(before, spin_now, step))
		spin_now = turned(spin_now)
		var from := points[step]
		var to := from + move(before, velocity)
		var clear: float = cast.call(from, to)
		points.append(from.lerp(to, clear) if clear < 1.0 else to)
		if clear < 1.0:
			break
	return points
