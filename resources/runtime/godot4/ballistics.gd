class_name ArcwrightBallistics
extends RefCounted
## A body's free flight, in the steps that Godot takes. In 2D, z is 0.

## Gravity, wind and constant forces together.
var acceleration: Vector3
## The total, with the project's if the body doesn't replace it.
var damping: float
var max_speed: float = INF
var timestep: float = 1.0 / Engine.physics_ticks_per_second


## The share of its velocity that a body keeps in one step.
func kept() -> float:
	return maxf(0.0, 1.0 - damping * timestep)


## The start, and then a point for each step. It ends at the first hit:
## [param cast] takes two points, and returns the share of that move that is clear.
func path(start: Vector3, velocity: Vector3, seconds: float, cast: Callable) -> PackedVector3Array:
	var points := PackedVector3Array([start])
	velocity = velocity.limit_length(max_speed)
	for step: int in roundi(seconds / timestep):
		velocity = (velocity * kept() + acceleration * timestep).limit_length(max_speed)
		var from := points[step]
		var to := from + velocity * timestep
		var clear: float = cast.call(from, to)
		points.append(from.lerp(to, clear) if clear < 1.0 else to)
		if clear < 1.0:
			break
	return points
