class_name ArcwrightAimSolver
extends RefCounted
## Finds the launch velocity that takes a body's centre through a target.
##
## Each method returns [constant Vector3.INF] if there is no such shot. Obstacles and Jolt's
## speed limit play no part. It can't aim a body that has air, a motor or a speed cap: it then
## reports an error, and finds no shot.

## Set this to lead a target that moves steadily.
var target_velocity: Vector3
## What angles and heights are measured along. In 2D it is [constant Vector3.DOWN].
var up: Vector3 = Vector3.UP

var _start: Vector3
var _acceleration: Vector3
var _timestep: float
# After n steps a body is at: start + velocity * _reach[n] + acceleration * _fall[n].
var _reach := PackedFloat64Array([0.0])
var _fall := PackedFloat64Array([0.0])


func _init(flight: ArcwrightBallistics, start: Vector3, longest_flight: float = 30.0) -> void:
	_start = start
	_acceleration = flight.acceleration
	_timestep = flight.timestep
	if flight.has_script_forces():
		push_error("A body with air, a motor or a speed cap can't be aimed.")
		return
	var moves_first := flight.motion == ArcwrightBallistics.Motion.MOVE_FIRST
	var damps_last := flight.motion == ArcwrightBallistics.Motion.VELOCITY_FIRST
	var gain := _timestep * flight.kept() if damps_last else _timestep
	# What the first step moves it by.
	var launched := 1.0 if moves_first else flight.kept()
	var fallen := 0.0 if moves_first else gain
	for step: int in ceili(longest_flight / _timestep):
		_reach.append(_reach[step] + launched * _timestep)
		_fall.append(_fall[step] + fallen * _timestep)
		launched *= flight.kept()
		fallen = fallen * flight.kept() + gain


func by_time(target: Vector3, seconds: float) -> Vector3:
	var steps := seconds / _timestep
	if steps <= 0.0 or steps > _reach.size() - 1 or _reach[1] == 0.0:
		return Vector3.INF
	var step := ceili(steps) - 1
	var fall := lerpf(_fall[step], _fall[step + 1], steps - step)
	var reach := lerpf(_reach[step], _reach[step + 1], steps - step)
	return (target + target_velocity * seconds - _start - _acceleration * fall) / reach


func by_speed(target: Vector3, speed: float, high_arc: bool = false) -> Vector3:
	return _search(target, high_arc, func(shot: Vector3) -> float: return shot.length() - speed)


## [param degrees] is the angle above the horizon.
func by_angle(target: Vector3, degrees: float) -> Vector3:
	var angle := deg_to_rad(90.0 - degrees)
	return _search(target, false, func(shot: Vector3) -> float: return shot.angle_to(up) - angle)


## [param height] is a world height, passed before the arrival.
func by_apex(target: Vector3, height: float) -> Vector3:
	var rise := height - _start.dot(up)
	if rise < 0.0:
		return Vector3.INF
	# The slowest climb that is that high on any step peaks there.
	var climb := INF
	for step: int in range(1, _reach.size()):
		climb = minf(climb, (rise - _acceleration.dot(up) * _fall[step]) / _reach[step])
	return _search(target, true, func(shot: Vector3) -> float: return shot.dot(up) - climb)


# The earliest or the latest arrival at which the error changes sign.
func _search(target: Vector3, latest: bool, error: Callable) -> Vector3:
	var is_over := func(steps: float) -> bool:
		return error.call(by_time(target, maxf(steps, 0.001) * _timestep)) > 0.0
	var last := _reach.size() - 2
	var from: float = last if latest else 0
	var starts_over: bool = is_over.call(from)
	for _step: int in last:
		var to := from - 1.0 if latest else from + 1.0
		if is_over.call(to) != starts_over:
			for _halving: int in 24:
				var middle := (from + to) / 2.0
				if is_over.call(middle) == starts_over:
					from = middle
				else:
					to = middle
			return by_time(target, to * _timestep)
		from = to
	return Vector3.INF
