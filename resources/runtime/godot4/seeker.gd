class_name ArcwrightSeeker
extends ArcwrightFlight
## The flight of an exported missile, in 2D or in 3D. It is of the arcade kind: it has no weight,
## and a limit on its rate of turn.

enum Guidance { LEAD, PURSUIT }
enum Fate { WAITING, FLYING, HIT, CRASHED, EXPIRED }
enum Lock { TARGET, FLARE, NONE }


# Something to chase, as it was when the tick began.
class Quarry:
	var node: Variant
	var position: Vector3
	var velocity: Vector3


## From then on, it doesn't look for one by name.
var has_had_target: bool

var _clock := ArcwrightStepClock.new()
var _waited: int # steps
var _flown: int
var _position: Vector3
var _before: Vector3
var _velocity: Vector3
var _shown_pose: Transform3D
var _shown_velocity: Vector3
var _has_looked_up_target: bool
var _lock: Lock = Lock.TARGET
var _flare: Variant
var _sighted_target: Quarry
var _sighted_flare: Quarry
var _next_fate: Fate = Fate.WAITING
var _hit: Dictionary = {}
var _turned: float # radians since it last made room
var _making_room: float # s left


func _init(missile: Node, its_space: ArcwrightSpace) -> void:
	super(missile, its_space, "missile")


func join() -> void:
	super()
	node.add_to_group(ArcwrightGame.MISSILES)
	node.set_notify_local_transform(true)
	node.visible = node.visible and not _is_waiting()
	ArcwrightGame.shared().sensing.connect(_sense)
	ArcwrightGame.shared().homing.connect(_fly)
	aim()


## Until its first step, its velocity follows its own axes, unless the game has set another.
func aim() -> void:
	if _flown > 0 or velocity() != _shown_velocity:
		return
	var launch := pose().basis * space.vector_from(node.launch_velocity)
	node.velocity = space.vector_for_game(launch + origin.inherited if origin else launch)
	_shown_velocity = velocity()


func restart() -> void:
	take_edits()
	_clock = ArcwrightStepClock.new()
	_waited = roundi(node.launch_delay / node.timestep)
	_flown = 0
	_lock = Lock.TARGET
	_flare = null
	_hit = {}
	_turned = 0.0
	_making_room = 0.0
	_next_fate = Fate.WAITING
	origin = null
	node.fate = Fate.WAITING
	_shown_velocity = velocity()
	aim()


func is_homing() -> bool:
	return _lock == Lock.TARGET and _next_fate <= Fate.FLYING and not _is_waiting()


## Null if it has none.
func target() -> Node:
	var chased: Variant = node.target
	if not is_instance_valid(chased) or not chased.is_inside_tree():
		return null
	return null if ArcwrightGame.is_part_of(chased, node.shooter) else chased


func offer_flare(flare: Node, dropped_by: Node) -> void:
	if _flown == 0 or not is_homing() or target() != dropped_by:
		return
	if not _can_see(space.position_of(flare)):
		return
	var fired := ArcwrightFlight.of(flare)
	var name := fired.origin.name_of(flare.design_name) if fired and fired.origin else str(flare)
	var luck := ArcwrightRandom.bits_at(
			node.seeker_seed + ArcwrightRandom.seed_of(node.design_name))
	if ArcwrightRandom.fraction_at(luck + ArcwrightRandom.seed_of(name)) < node.flare_chance:
		_lock = Lock.FLARE
		_flare = flare
		node.decoyed.emit(flare)


# A weapon has waited for the delay already.
func _is_waiting() -> bool:
	if _flown > 0 or origin or node.launcher_name:
		return false
	return _waited < roundi(node.launch_delay / node.timestep)


func _sense() -> void:
	if node.fate > Fate.FLYING or not takes_turn(&"sense"):
		return
	take_edits()
	if not _has_looked_up_target and not _is_waiting():
		_look_up_target()
	_sighted_target = _sight(target())
	var burns: bool = is_instance_valid(_flare) and _flare.is_inside_tree()
	var fired := ArcwrightFlight.of(_flare)
	if burns and fired and ArcwrightWeapon.Cue.END in fired.cues:
		burns = false
	_sighted_flare = _sight(_flare if burns else null)


# Of several by that name, it takes the one that is nearest to its nose. If there is none yet, it
# takes the first that is launched.
func _look_up_target() -> void:
	_has_looked_up_target = true
	if has_had_target or node.target_name.is_empty():
		return
	var nearest := INF
	for other: Node in node.get_tree().get_nodes_in_group(ArcwrightGame.EVERYTHING):
		var angle := _nose().angle_to(space.position_of(other) - centre())
		if angle < nearest and _is_named_target(other):
			nearest = angle
			node.target = other
	if not has_had_target:
		ArcwrightGame.shared().launched.connect(_on_other_launched)


func _on_other_launched(other: ArcwrightFlight) -> void:
	if not has_had_target and node.is_inside_tree() and _is_named_target(other.node):
		node.target = other.node
		_sighted_target = _sight(target())


# What it starts on is its shooter, even if the game hasn't said so.
func _is_named_target(other: Node) -> bool:
	if other.design_name != node.target_name or not other.is_class("Node" + space.suffix()):
		return false
	if ArcwrightGame.is_part_of(other, node.shooter) or ArcwrightGame.is_part_of(node, other):
		return false
	var size: float = other.radius if &"radius" in other else 0.0
	var reach: float = node.hit_radius / space.metre + size
	return _flown > 0 or centre().distance_to(space.position_of(other)) > reach


func _sight(other: Node) -> Quarry:
	if not other:
		return null
	var quarry := Quarry.new()
	quarry.node = other
	quarry.position = _centre_of(other)
	quarry.velocity = space.velocity_of(other)
	return quarry


func _centre_of(other: Node) -> Vector3:
	var flight := ArcwrightFlight.of(other)
	return flight.centre() if flight else space.position_of(other)


func _fly() -> void:
	if node.fate > Fate.FLYING or not has_had_turn(&"sense") or not takes_turn(&"fly"):
		return
	if _flown == 0 and has_had_target and not _sighted_target: # the game has only now given one
		_sighted_target = _sight(target())
	var delta := ArcwrightGame.delta()
	var timestep: float = node.timestep
	_obey_game()
	var drift := _drift_of(_sighted_target, delta)
	var lead := _clock.ahead
	for step: int in _clock.steps_due(delta, timestep):
		_before = _position
		if _is_waiting():
			_waited += 1
			node.visible = not _is_waiting()
		elif _next_fate <= Fate.FLYING:
			_step((lead + step) * timestep, drift)
	if _flown > 0:
		_show()


func _obey_game() -> void:
	aim()
	var now := pose()
	if _flown == 0 or now.origin != _shown_pose.origin:
		_position = now.origin
		_before = _position
	if _flown == 0 or velocity() != _shown_velocity:
		_velocity = velocity()
	elif not now.basis.is_equal_approx(_shown_pose.basis):
		_velocity = _nose() * _velocity.length()


# Its velocity in this tick. Scripts have moved their nodes by now, and the engine has not.
func _drift_of(quarry: Quarry, delta: float) -> Vector3:
	if not quarry or not is_instance_valid(quarry.node) or not quarry.node.is_inside_tree():
		_sighted_target = null
		return Vector3.ZERO
	var moved := _centre_of(quarry.node) - quarry.position
	return quarry.velocity if moved == Vector3.ZERO else moved / delta


# [param elapsed] is the time from the beginning of the tick to that of this step.
func _step(elapsed: float, drift: Vector3) -> void:
	if _flown == 0:
		node.fate = Fate.FLYING
		set_off()
	_flown += 1
	var timestep: float = node.timestep
	var aimed_at := _sighted_flare if _lock == Lock.FLARE else _sighted_target
	if aimed_at and _lock != Lock.NONE:
		var place := aimed_at.position + aimed_at.velocity * elapsed
		if _can_see(place):
			_steer(place - _position, aimed_at.velocity)
		else:
			_lose_lock()
	elif _lock == Lock.FLARE:
		_lose_lock()
	_burn()

	var from := _position
	_position += _velocity * timestep
	_hit = space.cast_at_level(node, from, _position, node.obstacle_mask, node.shooter)
	var clear := from.distance_to(_hit.position) / from.distance_to(_position) if _hit else 1.0
	_position = _hit.get("position", _position)
	_next_fate = Fate.FLYING if _flown < roundi(node.lifetime / timestep) else Fate.EXPIRED
	if _hit:
		var is_on_target := ArcwrightGame.is_part_of(_hit.collider, target())
		_next_fate = Fate.HIT if is_on_target else Fate.CRASHED
	if _sighted_target:
		var place := _sighted_target.position + drift * elapsed
		_pass(from, place, place + drift * timestep * clear)


# It may hit its target even when it has lost its lock on that.
func _pass(from: Vector3, target_before: Vector3, target_after: Vector3) -> void:
	var radius: float = node.hit_radius / space.metre
	var share := ArcwrightSpace.entry_share(target_before - from, target_after - _position, radius)
	if share == INF:
		return
	_position = from.lerp(_position, share)
	var normal := target_before.lerp(target_after, share).direction_to(_position)
	_hit = {collider = _sighted_target.node, position = _position, normal = normal}
	_next_fate = Fate.HIT


func _nose() -> Vector3:
	return pose().basis * space.forward()


func _can_see(point: Vector3) -> bool:
	var nose := _nose() if _velocity == Vector3.ZERO else _velocity
	var reach: float = node.seeker_range / space.metre
	return ArcwrightSpace.is_in_view(nose, point - _position, node.seeker_cone, reach)


func _lose_lock() -> void:
	_lock = Lock.NONE
	node.lock_lost.emit()


func _burn() -> void:
	var burns: bool = _flown <= ArcwrightGame.steps_in(node.motor_burn_time, node.timestep)
	var thrust: float = node.motor_acceleration / space.metre if burns else 0.0
	if thrust == 0.0 and node.motor_drag == 0.0:
		return
	var before := _velocity.length()
	var speed := maxf(0.0, before + (thrust - node.motor_drag * before * before) * node.timestep)
	_velocity = _velocity * (speed / before) if before > 0.0 else _nose() * speed


func _steer(offset: Vector3, target_velocity: Vector3) -> void:
	var speed := _velocity.length()
	var turn_rate := deg_to_rad(node.turn_rate)
	var leads: bool = node.guidance == Guidance.LEAD
	var to_aim := offset
	if leads:
		to_aim += target_velocity * _time_to_meet(offset, target_velocity, speed)
	if speed == 0.0 or to_aim == Vector3.ZERO or turn_rate == 0.0:
		return
	var nose := _velocity / speed
	var angle := nose.angle_to(to_aim)
	# Turning would only circle a point deep inside the turn, so lead flies on until there is room.
	var radius := speed / turn_rate
	var from_centre := Vector2.from_angle(angle) * to_aim.length() - Vector2(0.0, radius)
	var is_inside_turn: bool = from_centre.length() < radius - node.hit_radius / space.metre
	if leads and (_needs_room(offset.length(), radius, speed) or is_inside_turn):
		return
	var turn := minf(angle, turn_rate * node.timestep)
	_turned += turn
	var axis := nose.cross(to_aim.normalized())
	if axis.length() < 1e-9: # a target dead astern is turned toward on the level
		axis = Vector3.BACK if space.is_flat or absf(nose.y) >= 0.9 else Vector3.DOWN
		axis = axis.slide(nose.normalized())
	_velocity = nose.rotated(axis.normalized(), turn).normalized() * speed


# A missile that has turned most of a circle without a hit is weaving round its target. It flies
# off until there are two turn radii between them, and tries again.
func _needs_room(distance: float, turn_radius: float, speed: float) -> bool:
	const MOST_OF_A_CIRCLE := 5.0 # radians
	if _turned > MOST_OF_A_CIRCLE:
		_turned = 0.0
		_making_room = 4.0 * turn_radius / speed
	_making_room = 0.0 if distance > 2.0 * turn_radius else _making_room - node.timestep
	return _making_room > 0.0


# The earliest t > 0 with |offset + motion t| = speed t, or 0 if there is none.
static func _time_to_meet(offset: Vector3, motion: Vector3, speed: float) -> float:
	var closing := -offset.dot(motion)
	var squared := offset.length_squared()
	var discriminant := closing * closing + (speed * speed - motion.length_squared()) * squared
	# This form of the root holds when the two speeds are equal, too.
	var divisor := closing + sqrt(discriminant) if discriminant >= 0.0 else 0.0
	return squared / divisor if divisor > 0.0 else 0.0


func _show() -> void:
	var axes := pose().basis
	if _velocity != Vector3.ZERO:
		# By an angle and an axis, because a quaternion from two vectors drops a small turn.
		var axis := _nose().cross(_velocity)
		var turns := axis.length() > 1e-9 and not space.is_flat
		var turn := Basis(axis.normalized(), _nose().angle_to(_velocity)) if turns else Basis()
		axes = turn * axes if turns else space.facing(_velocity)
	space.place(node, Transform3D(axes, _position.lerp(_before, _clock.ahead)))
	node.velocity = space.vector_for_game(_velocity)
	_shown_pose = pose()
	_shown_velocity = velocity()
	age = (_flown - (0.0 if _before == _position else _clock.ahead)) * node.timestep
	# Its end counts once the game has caught up with it.
	if _next_fate > Fate.FLYING and (_before == _position or _clock.ahead < 0.0001):
		_end()


func _end() -> void:
	node.fate = _next_fate
	var damage: float = node.damage
	if damage < 0.0:
		damage = INF if node.launcher_name else 0.0
	var collider: Variant = _hit.get("collider")
	if _next_fate == Fate.HIT and damage > 0.0 and is_instance_valid(collider):
		var victim := ArcwrightGame.damageable_of(collider)
		if victim:
			victim.take_damage(damage, node)
	finish({Fate.HIT: "hit", Fate.CRASHED: "crash", Fate.EXPIRED: "expired"}[_next_fate])
	if node.frees_at_end:
		node.queue_free()
	node.ended.emit(
			collider if is_instance_valid(collider) else null, space.vector_for_game(_position),
			space.normal_for_game(_hit.get("normal", Vector3.ZERO)))
