class_name ArcwrightSeeker
extends RefCounted
## A homing missile's flight, of the arcade kind: a constant speed, and a limit on the rate of turn.

enum Guidance { LEAD, PURSUIT }
enum Fate { WAITING, FLYING, HIT, CRASHED, EXPIRED }

const NO_TARGET := Vector3.INF

var position: Vector3
var velocity: Vector3
var guidance: Guidance
## In degrees a second.
var turn_rate: float
var hit_radius: float
var launch_delay: float
var lifetime: float
var timestep: float
## Takes two points, and returns the share of that move that is clear.
var cast: Callable
var fate: Fate = Fate.WAITING

var _clock := ArcwrightStepClock.new()
var _steps: int
var _next_fate: Fate = Fate.WAITING
var _before: Vector3
var _turned: float # radians since it last made room
var _making_room: float # s left


## Flies for one tick of the game, given the target as it is at its start. Returns where it is.
func advance(delta: float, target: Vector3, target_velocity: Vector3) -> Vector3:
	var lead := _clock.ahead
	for step: int in _clock.steps_due(delta, timestep):
		if _next_fate > Fate.FLYING:
			_before = position
		else:
			_step(target + target_velocity * (lead + step) * timestep, target_velocity)
	# Its end counts once the game has caught up with it.
	var has_caught_up := _before == position or _clock.ahead < 0.0001
	fate = _next_fate if has_caught_up else mini(_next_fate, Fate.FLYING) as Fate
	return position.lerp(_before, _clock.ahead)


func _step(target: Vector3, target_velocity: Vector3) -> void:
	_before = position
	_steps += 1
	var flown := _steps - roundi(launch_delay / timestep)
	if flown <= 0:
		return
	if target != NO_TARGET:
		_steer(target - position, target_velocity)
	var clear: float = cast.call(position, position + velocity * timestep)
	var hit := INF
	if target != NO_TARGET:
		hit = _share_to_hit(target - position, (target_velocity - velocity) * timestep)
	position += velocity * timestep * minf(hit, clear)
	if hit <= clear:
		_next_fate = Fate.HIT
	elif clear < 1.0:
		_next_fate = Fate.CRASHED
	else:
		_next_fate = Fate.FLYING if flown < roundi(lifetime / timestep) else Fate.EXPIRED


func _steer(offset: Vector3, target_velocity: Vector3) -> void:
	var speed := velocity.length()
	var leads := guidance == Guidance.LEAD
	var to_aim := offset
	if leads:
		to_aim += target_velocity * _time_to_meet(offset, target_velocity, speed)
	if speed == 0.0 or to_aim == Vector3.ZERO or turn_rate == 0.0:
		return
	var nose := velocity / speed
	var angle := nose.angle_to(to_aim)
	# Turning would only circle a point deep inside the turn, so lead flies on until there is room.
	var radius := speed / deg_to_rad(turn_rate)
	var from_centre := Vector2.from_angle(angle) * to_aim.length() - Vector2(0.0, radius)
	var is_inside_turn := from_centre.length() < radius - hit_radius
	if leads and (_needs_room(offset.length(), radius, speed) or is_inside_turn):
		return
	var turn := minf(angle, deg_to_rad(turn_rate) * timestep)
	_turned += turn
	var axis := nose.cross(to_aim.normalized())
	if axis.length() < 1e-9: # a target dead astern is turned toward on the level
		axis = (Vector3.UP if absf(nose.y) < 0.9 else Vector3.BACK).slide(nose)
	velocity = nose.rotated(axis.normalized(), turn).normalized() * speed


# A missile that has turned most of a circle without a hit is weaving round its target. It flies
# off until there are two turn radii between them, and tries again.
func _needs_room(distance: float, turn_radius: float, speed: float) -> bool:
	const MOST_OF_A_CIRCLE := 5.0 # radians
	if _turned > MOST_OF_A_CIRCLE:
		_turned = 0.0
		_making_room = 4.0 * turn_radius / speed
	_making_room = 0.0 if distance > 2.0 * turn_radius else _making_room - timestep
	return _making_room > 0.0


# The earliest t > 0 with |offset + motion t| = speed t, or 0 if there is none.
static func _time_to_meet(offset: Vector3, motion: Vector3, speed: float) -> float:
	var closing := -offset.dot(motion)
	var squared := offset.length_squared()
	var discriminant := closing * closing + (speed * speed - motion.length_squared()) * squared
	# This form of the root holds when the two speeds are equal, too.
	var divisor := closing + sqrt(discriminant) if discriminant >= 0.0 else 0.0
	return squared / divisor if divisor > 0.0 else 0.0


# The share of a move of the target, as seen from the missile, after which it is hit; or INF.
func _share_to_hit(offset: Vector3, move: Vector3) -> float:
	if offset.length() <= hit_radius:
		return 0.0
	if move == Vector3.ZERO:
		return INF
	var nearest := -offset.dot(move) / move.length_squared()
	var spare := hit_radius * hit_radius - (offset + move * nearest).length_squared()
	return nearest - sqrt(spare) / move.length() if spare >= 0.0 and nearest > 0.0 else INF
