class_name ArcwrightCombatPilot
extends RefCounted
## The pilots that chase and evade. They pick a course, and the navigator flies it.

const Sighting := ArcwrightAirspace.Sighting
const Situation := ArcwrightAirspace.Situation

const _LONGEST_SHOT := 1.2 # s of a bullet's flight
# Seconds before a missile arrives.
const _EVADERS_WARNING := 8.0
const _CHASERS_WARNING := 3.0
const _FLARE_WARNING := 2.5


class Plan:
	var heading: float
	var pitch: float
	var speed: float

	func _init(new_heading: float, new_pitch: float, new_speed: float) -> void:
		heading = new_heading
		pitch = new_pitch
		speed = new_speed


var _model: ArcwrightFlightModel
var _aircraft: Node3D
var _navigator: ArcwrightNavigator
var _random: ArcwrightRandom
var _seen: Array[Situation] = [] # the first is the one that it acts on
var _has_news: bool
var _known := Situation.new()
var _plan: Plan # one that it puts before the chase
var _fires_missile: bool
var _drops_flare: bool

var _next_jink: float
var _jink: float # degrees of pitch
var _aim_error: Vector3 # radians
var _gives_up_at: float # turning, unless it gets its target ahead
var _extends_until: float


func _init(model: ArcwrightFlightModel, aircraft: Node3D, navigator: ArcwrightNavigator) -> void:
	_model = model
	_aircraft = aircraft
	_navigator = navigator
	var place: int = aircraft.pilot.random_state + ArcwrightRandom.seed_of(aircraft.design_name)
	_random = ArcwrightRandom.new(ArcwrightRandom.bits_at(place))


## It acts on this once its reaction time has passed, but on traffic at once.
func observe(situation: Situation) -> void:
	_seen.append(situation)
	var noticed: float = situation.time - _aircraft.pilot.reaction_time + 1e-9
	while _seen.size() > 1 and _seen[1].time <= noticed:
		_seen.pop_front()
	_known = _seen[0] if _seen[0].time <= noticed else Situation.new()
	_has_news = true


func decide(time: float) -> ArcwrightControls:
	if _has_news:
		_has_news = false
		_rethink(time)
	var plan := _plan
	var is_on_target := false
	if _known.target:
		var target := _known.target.extrapolated(time - _known.time)
		var distance := _model.offset_to(target.position).length()
		target.position += _aim_error * distance
		var lead: ArcwrightGunSight.Lead
		for sight: ArcwrightGunSight in _aircraft.flight.armament.gun_sights():
			if distance > 2.0 * (sight.muzzle_velocity.length() + 2.0 * _model.speed):
				continue
			var own := sight.lead_on(target, _model.pose(), _aircraft.velocity)
			if own and not lead and sight.muzzle_velocity.z < -1e-3:
				lead = own
			var near := 1.5 * _known.target_radius + 0.005 * distance
			if own and own.time <= _LONGEST_SHOT and own.miss <= near:
				is_on_target = true
		plan = plan if plan else _chase(target, lead)
	plan = plan if plan else _hold_height(_model.heading, _model.airframe.cruise_speed)
	var controls := _navigator.follow(plan.heading, plan.pitch, plan.speed)
	controls.gun = is_on_target and not _model.on_ground
	controls.missile = _fires_missile
	controls.flare = _drops_flare
	return controls


# All that needn't be decided in every step.
func _rethink(time: float) -> void:
	var pilot: ArcwrightPilot = _aircraft.pilot
	if time >= _next_jink:
		_next_jink = time + _random.between(1.0, 2.5)
		_jink = _random.between(-25.0, 25.0)
		# An even draw within √3 deviations has that deviation.
		var most := sqrt(3.0) * deg_to_rad(pilot.aim_error)
		for axis: int in 3:
			_aim_error[axis] = _random.between(-most, most)
		_aim_error = ArcwrightSpace.mirrored(_aim_error)
	var evades := pilot.kind == ArcwrightPilot.Kind.EVADE
	var missile := _known.missile.coasted(time - _known.time) if _known.missile else null
	var enemy := _known.target.coasted(time - _known.time) if _known.target else null
	var until_hit := missile.time_to(_aircraft) if missile else INF
	_drops_flare = until_hit < _FLARE_WARNING
	_fires_missile = (
			enemy and _seen[-1].target and not _seen[-1].has_missile_homing and not _model.on_ground
			and _aircraft.flight.armament.is_in_launch_zone(enemy))

	_plan = _avoid_traffic()
	if _plan:
		return
	if until_hit < (_EVADERS_WARNING if evades else _CHASERS_WARNING):
		_plan = _break_from(missile)
	elif enemy and evades:
		_plan = _evade(enemy)
	elif enemy and _is_extending(time):
		_plan = _hold_height(_model.heading, _model.airframe.max_speed)


# Pure pursuit brings it in behind, and within gun range it pulls lead.
func _chase(target: Sighting, lead: ArcwrightGunSight.Lead) -> Plan:
	var airframe := _model.airframe
	var pulls_lead := lead and lead.time < 1.5 * _LONGEST_SHOT
	var to_aim := _model.offset_to(lead.aim_point if pulls_lead else target.position)
	# The navigator closes on a heading gradually, so it is given the one that is to come.
	var drift: Vector3 = target.velocity - _aircraft.velocity
	var level := Vector2(to_aim.x, to_aim.z)
	var swing := rad_to_deg(
			level.cross(Vector2(drift.x, drift.z)) / maxf(level.length_squared(), 1))
	var heading := ArcwrightFlightModel.heading_of(to_aim)
	heading += clampf(swing * _navigator.helm.settling_time(), -30.0, 30.0)

	var target_speed := target.velocity.length()
	var gap := _model.offset_to(target.position).length() - clampf(1.5 * target_speed, 60.0, 300.0)
	# No faster than it can brake from in time.
	var overtake := minf(0.4 * gap, sqrt(airframe.braking() * maxf(gap, 0.0)))
	var is_turning_hard := absf(ArcwrightFlightModel.wrap_degrees(heading - _model.heading)) > 45.0
	var slowest := minf(1.25 * airframe.least_speed(), airframe.cruise_speed)
	var speed := _turning_speed() if is_turning_hard else target_speed + overtake
	var pitch := ArcwrightFlightModel.pitch_of(to_aim)
	if _model.speed < 0.95 * slowest:
		pitch = minf(pitch, 0.0) # or it stalls
	return Plan.new(heading, pitch, clampf(speed, slowest, airframe.max_speed))


# It breaks from an enemy that is near, and points at it. From any other it runs.
func _evade(enemy: Sighting) -> Plan:
	var away := -_model.offset_to(enemy.position)
	var speed := enemy.velocity.length()
	var is_pointed_at := away.dot(enemy.velocity) > 0.8 * away.length() * speed
	if is_pointed_at and away.length() <= maxf(600.0, 4.0 * speed):
		return _break_from(enemy)
	return _hold_height(ArcwrightFlightModel.heading_of(away), _model.airframe.max_speed)


# Across the threat's line of sight, which asks the most of its turn.
func _break_from(threat: Sighting) -> Plan:
	var away := ArcwrightFlightModel.heading_of(-_model.offset_to(threat.position))
	var side := ArcwrightFlightModel.wrap_degrees(_model.heading - away)
	var across := -90.0 if (side if absf(side) > 1.0 else _jink) < 0.0 else 90.0
	var plan := _hold_height(away + across, _turning_speed())
	if _model.speed > 1.3 * _model.airframe.takeoff_speed:
		plan.pitch += _jink
	return plan


# Each steers away from where the other will pass.
func _avoid_traffic() -> Plan:
	var now := _seen[-1]
	if not now.traffic:
		return null
	var airframe := _model.airframe
	var offset := _model.offset_to(now.traffic.position)
	var drift: Vector3 = now.traffic.velocity - _aircraft.velocity
	var horizon := ArcwrightAirspace.LONGEST_CONFLICT
	var until_nearest := ArcwrightSpace.nearest_share(offset, offset + drift * horizon) * horizon
	# The time that it needs to move aside by the separation, and some more.
	var rate := deg_to_rad(maxf(airframe.turn_rate, airframe.pitch_rate))
	var lateral := _model.speed * rate * airframe.agility_at(_model.speed)
	if until_nearest > 0.6 + 1.3 * sqrt(2.0 * now.separation / maxf(lateral, 0.1)):
		return null

	var passing := offset + drift * until_nearest
	var to_right := passing.dot(ArcwrightFlightModel.nose_of(_model.heading + 90.0, 0.0))
	var climbs := passing.y < 0.0 if absf(passing.y) > 1.0 else now.yields_upward
	return Plan.new(
			_model.heading + (-60.0 if to_right > 1.0 else 60.0),
			_model.pitch + (25.0 if climbs else -25.0), maxf(_model.speed, airframe.cruise_speed))


# Toward the height at which it started, or one that is safe.
func _hold_height(heading: float, speed: float) -> Plan:
	var wanted := maxf(_aircraft.flight.start.y, _model.ground_level + 100.0)
	return Plan.new(heading, clampf(0.05 * (wanted - _model.position.y), -20.0, 20.0), speed)


# A turn can't bring the nose onto a target that stays inside it, and two that turn alike would
# circle for ever. So in time it flies off, to come back with room for a pass.
func _is_extending(time: float) -> bool:
	var airframe := _model.airframe
	var rate := deg_to_rad(maxf(airframe.turn_rate, 1.0)) * airframe.agility_at(_turning_speed())
	var offset := _model.offset_to(_known.target.position)
	var error := ArcwrightFlightModel.heading_of(offset) - _model.heading
	var is_ahead := absf(ArcwrightFlightModel.wrap_degrees(error)) < 20.0
	var has_room := offset.length() > 4.0 * _turning_speed() / rate
	if has_room:
		_extends_until = 0.0
	if is_ahead or has_room or time < _extends_until or _gives_up_at == 0.0:
		_gives_up_at = time + _random.between(4.0, 10.0) / rate # about a circle
	if time >= _gives_up_at:
		_extends_until = time + 8.0 / rate
	return time < _extends_until


# Without a corner speed, the faster it flies the faster it turns.
func _turning_speed() -> float:
	var airframe := _model.airframe
	if airframe.corner_speed > 0.0:
		return minf(maxf(airframe.corner_speed, 1.25 * airframe.takeoff_speed), airframe.max_speed)
	return lerpf(airframe.cruise_speed, airframe.max_speed, 0.25)
