class_name ArcwrightAirspace
extends RefCounted
## The other aircraft and the missiles around one aircraft: what its pilot sees, and what it hits.

## For so many seconds ahead, two aircraft's paths are watched for a conflict.
const LONGEST_CONFLICT := 6.0


class Sighting:
	var position: Vector3
	var velocity: Vector3
	var acceleration: Vector3

	func _init(at: Vector3, moving_at: Vector3, gaining: Vector3 = Vector3.ZERO) -> void:
		position = at
		velocity = moving_at
		acceleration = gaining

	func position_after(seconds: float) -> Vector3:
		return position + (velocity + acceleration * (seconds / 2.0)) * seconds

	func extrapolated(seconds: float) -> Sighting:
		return Sighting.new(
				position_after(seconds), velocity + acceleration * seconds, acceleration)

	func coasted(seconds: float) -> Sighting:
		return Sighting.new(position + velocity * seconds, velocity)

	## The seconds in which the distance would be gone at its present rate, or INF.
	func time_to(aircraft: Node3D) -> float:
		var offset := aircraft.global_position - position
		var closing := offset.dot(velocity - aircraft.velocity)
		return offset.length_squared() / closing if closing > 0.0 else INF


## What a pilot sees at one moment.
class Situation:
	var time: float
	var target: Sighting
	var target_radius: float
	var missile: Sighting # of those that home on it, the first to arrive
	var traffic: Sighting # the aircraft that it comes too near soonest
	var separation: float # that the two must keep
	var yields_upward: bool # and the other then downward
	var has_missile_homing: bool # of its own


var _own: Node3D
var _enemy: Variant
var _last: Situation


func _init(aircraft: Node3D) -> void:
	_own = aircraft


## Those that still fly, but for this one.
static func others_around(aircraft: Node3D) -> Array[Node]:
	var is_other := func(each: Node) -> bool: return each != aircraft and not each.is_down()
	return aircraft.get_tree().get_nodes_in_group(ArcwrightGame.AIRCRAFT).filter(is_other)


## Two whose radii have touched in the last tick both fall.
func collide() -> void:
	if _own.is_down():
		return
	for other: Node3D in others_around(_own):
		var after := other.global_position - _own.global_position
		var reach: float = _own.radius + other.radius
		var share := ArcwrightSpace.entry_share(
				other.last_position - _own.last_position, after, reach)
		if share == INF or not _can_collide(other):
			continue
		var point := _own.global_position.lerp(other.global_position, _own.radius / reach)
		_own.flight.fate.fall()
		other.flight.fate.fall()
		_own.crashed.emit(other, point, -after.normalized())
		other.crashed.emit(_own, point, after.normalized())
		return


func situation_at(time: float) -> Situation:
	var now := Situation.new()
	now.time = time
	_find_target(now)
	_find_missiles(now)
	_find_traffic(now)
	_last = now
	return now


# Two that start in one place are there to be compared.
func _can_collide(other: Node3D) -> bool:
	var reach: float = _own.radius + other.radius
	var are_solid: bool = _own.radius > 0.0 and other.radius > 0.0
	return are_solid and _own.flight.start.distance_to(other.flight.start) > reach


func _find_target(now: Situation) -> void:
	var enemy := _choose_enemy()
	if not enemy:
		return
	var sortie := ArcwrightFlight.of(enemy) as ArcwrightSortie
	now.target = Sighting.new(enemy.global_position, _own.flight.space.velocity_of(enemy))
	now.target_radius = enemy.radius if sortie else _own.radius
	if sortie:
		now.target.acceleration = sortie.acceleration
	elif _last and _last.target:
		var gain := now.target.velocity - _last.target.velocity
		now.target.acceleration = gain / (now.time - _last.time)


# The game's choice, or the design's, or else the nearest, for as long as that flies.
func _choose_enemy() -> Node3D:
	if _flies(_own.target):
		return _own.target
	var name: String = _own.pilot.target_name
	if _flies(_enemy) and (name.is_empty() or _enemy.design_name == name):
		return _enemy
	_enemy = null
	var nearest := INF
	for other: Node3D in others_around(_own):
		var distance := other.global_position.distance_to(_own.global_position)
		if distance < nearest and (name.is_empty() or other.design_name == name):
			nearest = distance
			_enemy = other
	return _enemy


static func _flies(node: Variant) -> bool:
	if not is_instance_valid(node) or not node.is_inside_tree():
		return false
	return not (node is ArcwrightAircraft and node.is_down())


func _find_missiles(now: Situation) -> void:
	for missile: Node in _own.get_tree().get_nodes_in_group(ArcwrightGame.MISSILES):
		if not missile.flight.is_homing():
			continue
		now.has_missile_homing = now.has_missile_homing or is_same(missile.shooter, _own)
		if missile.flight.target() != _own:
			continue
		var seen := Sighting.new(missile.global_position, missile.velocity)
		if not now.missile or seen.time_to(_own) < now.missile.time_to(_own):
			now.missile = seen


func _find_traffic(now: Situation) -> void:
	var soonest := INF
	for other: Node3D in others_around(_own):
		var separation: float = 2.5 * (_own.radius + other.radius) + 5.0
		var offset := other.global_position - _own.global_position
		var drift: Vector3 = (other.velocity - _own.velocity) * LONGEST_CONFLICT
		var share := ArcwrightSpace.entry_share(offset, offset + drift, separation)
		if share < soonest and _can_collide(other):
			soonest = share
			now.traffic = Sighting.new(other.global_position, other.velocity)
			now.separation = separation
			now.yields_upward = other.is_greater_than(_own)
