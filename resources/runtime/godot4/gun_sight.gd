class_name ArcwrightGunSight
extends RefCounted
## Where an aircraft's gun must point, and where its bomb will fall.
##
## It holds a shot as a table. After a time that has moved by its launch velocity times a carry,
## plus a drop. That is exact in level flight at the cruise speed, and without drag in any flight.

const _MOST_POINTS := 48


class Lead:
	var aim_point: Vector3 # at which the shot must leave
	var time: float # of its flight
	var miss: float # m, if it is fired as the aircraft points now


## In the aircraft's axes.
var muzzle_velocity: Vector3

var _offset: Vector3
var _inherited_share: float
var _interval: float # s between points
var _carries := PackedFloat64Array([0.0]) # s
var _drops := PackedVector3Array([Vector3.ZERO])


## [param design] is a body that is out of the tree, with its pose in the aircraft's axes.
func _init(design: Node3D, cruise_speed: float) -> void:
	var longest := 30.0 if design.role == ArcwrightWeapon.Role.BOMB else 2.0
	var duration := minf(design.fuse, longest) if design.fuse > 0.0 else longest
	var steps := maxi(1, int(ArcwrightGame.steps_in(duration)))
	var stride := ceili(float(steps) / _MOST_POINTS)
	muzzle_velocity = design.flight.whole_launch()
	_offset = design.flight.centre()
	_inherited_share = design.inherit_velocity
	_interval = stride * ArcwrightGame.tick()

	var launch := muzzle_velocity + Vector3.FORWARD * cruise_speed * _inherited_share
	var level := Vector3(launch.x, 0.0, launch.z)
	var path: PackedVector3Array = design.flight.ballistics().path(
			Vector3.ZERO, launch, steps * ArcwrightGame.tick(), Callable())
	for step: int in range(stride, steps + 1, stride):
		var carry := step * ArcwrightGame.tick()
		if level.length() > 1.0:
			carry = path[step].dot(level) / level.length_squared()
		_carries.append(carry)
		_drops.append(path[step] - launch * carry)


## Null if the target is out of range.
func lead_on(target: ArcwrightAirspace.Sighting, pose: Transform3D, velocity: Vector3) -> Lead:
	var muzzle := pose * _offset
	# What it inherits across the barrel, as from a turret, carries it along.
	var inherited := velocity * _inherited_share
	var speed := muzzle_velocity.length()
	var place := _first_root(func(index: int) -> float:
		var aim := target.position_after(index * _interval) - _drops[index]
		return aim.distance_to(muzzle + inherited * _carries[index]) - speed * _carries[index])
	if place == INF:
		return null
	var lead := Lead.new()
	lead.time = place * _interval
	var there := target.position_after(lead.time)
	lead.aim_point = there - _between(_drops, place)
	lead.miss = _shot_at(place, pose, velocity).distance_to(there)
	return lead


## Where it comes down through that height, or [constant Vector3.INF].
func impact_point(height: float, pose: Transform3D, velocity: Vector3) -> Vector3:
	var start := (pose * _offset).y - height
	var climb := (pose.basis * muzzle_velocity + velocity * _inherited_share).y
	var place := _first_root(func(index: int) -> float:
		return start + climb * _carries[index] + _drops[index].y)
	return Vector3.INF if place == INF else _shot_at(place, pose, velocity)


func _shot_at(place: float, pose: Transform3D, velocity: Vector3) -> Vector3:
	var launch := pose.basis * muzzle_velocity + velocity * _inherited_share
	return pose * _offset + launch * _between(_carries, place) + _between(_drops, place)


# The first place in the table at which the excess comes down through 0, or INF.
func _first_root(excess: Callable) -> float:
	var before: float = excess.call(0)
	for index: int in range(1, _carries.size()):
		var now: float = excess.call(index)
		if before > 0.0 and now <= 0.0:
			return index - now / (now - before)
		before = now
	return INF


static func _between(column: Variant, place: float) -> Variant:
	var index := mini(int(place), column.size() - 2)
	return lerp(column[index], column[index + 1], place - index)
