class_name ArcwrightArmament
extends RefCounted
## The weapons under an aircraft: their triggers, their sights, and when a pilot would use them.

const Role := ArcwrightWeapon.Role

const _MISSILE_INTERVAL := 1.0 # s, while the trigger is held

var _aircraft: Node3D
var _weapons: Array[Node] = []
var _has_weapons_changed: bool = true
var _sights: Dictionary = {} # by weapon
var _sighted_with: Array # the edition of the editor's values, and the cruise speed
var _time: float
var _next_missile_at: float


func _init(aircraft: Node3D) -> void:
	_aircraft = aircraft
	aircraft.child_order_changed.connect(_on_children_changed)


## Its children that are weapons.
func weapons() -> Array[Node]:
	if _has_weapons_changed:
		_has_weapons_changed = false
		_sights.clear()
		_weapons = _aircraft.get_children().filter(_is_weapon)
		for weapon: ArcwrightWeapon in _weapons:
			if not weapon.fired.is_connected(_on_fired):
				weapon.fired.connect(_on_fired)
	return _weapons


func reload() -> void:
	_time = 0.0
	_next_missile_at = 0.0
	for weapon: ArcwrightWeapon in weapons():
		weapon.is_trigger_held = false
		weapon.reload()


## With the controls of the step that has ended at that time. Missiles leave in their order.
func pull_triggers(controls: ArcwrightControls, time: float) -> void:
	_time = time
	var has_missile := controls.missile and ArcwrightGame.steps_in(_next_missile_at - time) <= 0.0
	for weapon: ArcwrightWeapon in weapons():
		if not weapon.is_on_trigger():
			continue
		var design := weapon.design()
		if design.flight.kind == "body":
			weapon.is_trigger_held = [controls.gun, controls.bomb, controls.flare][design.role]
			continue
		var is_due := ArcwrightGame.steps_in(design.launch_delay - time) <= 0.0
		weapon.is_trigger_held = has_missile and is_due and weapon.ammunition() > 0
		has_missile = has_missile and not weapon.is_trigger_held


func gun_sights() -> Array[ArcwrightGunSight]:
	var sights: Array[ArcwrightGunSight] = []
	for weapon: ArcwrightWeapon in weapons():
		if _waits_as(weapon, Role.GUN):
			sights.append(_sight_of(weapon))
	return sights


## From when a bomb would fall on its aim point, for as long as a stick of them lasts.
func is_over_target(time: float) -> bool:
	for weapon: ArcwrightWeapon in weapons():
		if not weapon.has_aim_point or not _waits_as(weapon, Role.BOMB):
			continue
		var velocity: Vector3 = _aircraft.velocity
		var target := weapon.aim_point + weapon.aim_point_velocity * time
		var impact := _sight_of(weapon).impact_point(target.y, _aircraft.model.pose(), velocity)
		var course := Vector3(velocity.x, 0.0, velocity.z)
		if impact == Vector3.INF or course == Vector3.ZERO:
			continue
		var bomb := weapon.design()
		var beyond := (impact - target).dot(course.normalized())
		var aside := (impact - target).slide(course.normalized()).length()
		var near := maxf(weapon.aim_radius, bomb.blast_radius)
		var stick: float = course.length() * bomb.burst_count * bomb.burst_interval
		if aside <= near and beyond >= -near / 2.0 and beyond <= near + stick:
			return true
	return false


## Whether its next missile would lock on, and has the energy to get there with some to spare.
func is_in_launch_zone(target: ArcwrightAirspace.Sighting) -> bool:
	const MARGIN := 0.7
	const WIDEST_SHOT := 25.0 # degrees off its nose
	var missile := _next_missile()
	if not missile:
		return false
	var pose: Transform3D = _aircraft.model.pose()
	var launch: Vector3 = pose.basis * missile.basis * missile.launch_velocity
	launch += _aircraft.velocity * missile.inherit_velocity
	var nose := -pose.basis.z if launch == Vector3.ZERO else launch
	var offset := target.position - pose.origin
	var cone := minf(MARGIN * missile.seeker_cone, WIDEST_SHOT)
	if not ArcwrightSpace.is_in_view(nose, offset, cone, MARGIN * missile.seeker_range):
		return false
	# A target that comes toward it may turn away.
	var fleeing := maxf(0.0, target.velocity.dot(offset.normalized()))
	var reach := MARGIN * _reach_of(missile, launch.length(), fleeing)
	return offset.length() > 0.7 * launch.length() and offset.length() < reach


func _on_children_changed() -> void:
	_has_weapons_changed = true


static func _is_weapon(child: Node) -> bool:
	return child is ArcwrightWeapon and child.shot


# A pilot can't aim a 2D shot.
static func _is_pilots(weapon: ArcwrightWeapon) -> bool:
	return weapon.is_on_trigger() and weapon.design() is Node3D


static func _waits_as(weapon: ArcwrightWeapon, role: Role) -> bool:
	return _is_pilots(weapon) and weapon.design().get(&"role") == role


func _sight_of(weapon: ArcwrightWeapon) -> ArcwrightGunSight:
	var cruise_speed: float = _aircraft.airframe.cruise_speed
	if _sighted_with != [_aircraft.flight.edition, cruise_speed]:
		_sighted_with = [_aircraft.flight.edition, cruise_speed]
		_sights.clear()
	if weapon not in _sights:
		_sights[weapon] = ArcwrightGunSight.new(weapon.design(), cruise_speed)
	return _sights[weapon]


func _next_missile() -> Node3D:
	for weapon: ArcwrightWeapon in weapons():
		var is_loaded := _is_pilots(weapon) and weapon.ammunition() > 0
		if is_loaded and weapon.design().flight.kind == "missile":
			return weapon.design()
	return null


# How far ahead a target that flees at that speed can start, and still be caught.
static func _reach_of(missile: Node3D, speed: float, fleeing: float) -> float:
	const STEPS := 40
	var dt := minf(missile.lifetime, 20.0) / STEPS
	var gained := 0.0
	var most := 0.0
	for step: int in STEPS:
		speed += missile.motor_acceleration * clampf(missile.motor_burn_time - step * dt, 0.0, dt)
		speed /= 1.0 + missile.motor_drag * speed * dt
		gained += (speed - fleeing) * dt
		most = maxf(most, gained)
	return most


# A missile with no target of its own takes its pilot's, or else the aircraft nearest to the nose.
func _on_fired(shot: Node) -> void:
	if shot.flight.kind != "missile":
		return
	_next_missile_at = _time + _MISSILE_INTERVAL
	if shot.target or shot.target_name or shot is Node2D:
		return
	if is_instance_valid(_aircraft.target):
		shot.target = _aircraft.target
		return
	shot.target_name = _aircraft.pilot.target_name
	var nearest := INF
	for other: Node3D in [] if shot.target_name else ArcwrightAirspace.others_around(_aircraft):
		var offset := other.global_position - _aircraft.global_position
		var angle := offset.angle_to(-_aircraft.global_basis.z)
		if offset != Vector3.ZERO and angle < nearest:
			nearest = angle
			shot.target = other
