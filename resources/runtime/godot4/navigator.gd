class_name ArcwrightNavigator
extends RefCounted
## Takes off, follows waypoints, keeps clear of the ground and of obstacles, and lands.
## It has only a player's controls.

const LEAST_CLEARANCE := 3.0 # m under the wheels; it doesn't bank below this
const TAKEOFF_PITCH := 15.0
const BRAKING_SHARE := 0.85 # of what the throttle can do, which leaves some to correct with
const LOOKOUT_INTERVAL := 0.25 # s
# The glide path is steep far out, and ends in a stretch that sinks gently at any approach speed.
const STEEP_SLOPE := 0.17
const TOUCHDOWN_SINK_RATE := 1.8 # m/s
const FLARE_TIME := 3.0 # s


class Intent:
	var heading: float
	var pitch: float
	var speed: float
	var clearance: float # m above the ground; 0 to land
	var least_turn: float # the control that just makes the turn


var _model: ArcwrightFlightModel
var _airframe: ArcwrightAirframe
var _lookout: ArcwrightLookout
var _stop_distance: float
var _dt: float
var _approach_speed: float
var _landing_roll: float

var _waypoint := ArcwrightLookout.NO_TARGET
var _lands: bool
var _target: Vector3 # when landing, where the aircraft will be at rest
var _clearance: float
var _has_flown: bool
var _is_making_room: bool # flying on, to come back with space to turn or to descend
var _until_lookout: float
var _detour := ArcwrightLookout.NO_COURSE

# The target as seen from the aircraft, in plan.
var _distance: float
var _bearing: float
var _error: float # degrees to turn, positive to the right


func _init(model: ArcwrightFlightModel, stop_distance: float, dt: float) -> void:
	_model = model
	_airframe = model.airframe
	_lookout = ArcwrightLookout.new(model)
	_stop_distance = stop_distance
	_dt = dt
	# Below a certain speed the nose can't be raised, and that may be above the stall.
	var slowest := maxf(_airframe.takeoff_speed, _airframe.cruise_speed / 3.6)
	_approach_speed = minf(1.1 * slowest, _airframe.cruise_speed)
	var braking := BRAKING_SHARE * maxf(_airframe.acceleration, 0.01)
	_landing_roll = _approach_speed * (_approach_speed / (2.0 * braking) + 0.3)
	_begin_leg()


## With [constant ArcwrightLookout.NO_TARGET], it holds its height and heading.
func decide(waypoint: Vector3, lands: bool) -> ArcwrightControls:
	if waypoint != _waypoint or lands != _lands:
		_waypoint = waypoint
		_lands = lands
		_begin_leg()
	_has_flown = _has_flown or not _model.on_ground
	var offset := _model.offset_to(_target)
	_distance = sqrt(offset.x * offset.x + offset.z * offset.z)
	_bearing = ArcwrightFlightModel.heading_of(offset)
	_error = ArcwrightFlightModel.wrap_degrees(_bearing - _model.heading)
	if _model.on_ground:
		return _roll()
	var intent := _cruising(_model.heading, 0.0)
	if _has_leg():
		intent = _land(-offset.y) if lands else _reach(offset)
	return _fly(_clear_of_obstacles(intent))


func _has_leg() -> bool:
	return _waypoint != ArcwrightLookout.NO_TARGET


func _begin_leg() -> void:
	_is_making_room = false
	_until_lookout = 0.0
	_clearance = _airframe.gear_height + ArcwrightLookout.CLEARANCE
	if not _has_leg():
		return
	_target = _waypoint
	var ground := _model.surroundings.ground_level_at(_target, _stop_distance)
	if not _lands:
		var least := _airframe.gear_height + 2.0 * LEAST_CLEARANCE
		_clearance = clampf(_target.y - ground, least, _clearance)
	elif is_finite(ground):
		_target.y = ground + _airframe.gear_height


# The wheels don't steer, so it either stops on the line that it is on, or takes off.
func _roll() -> ArcwrightControls:
	if not _has_leg():
		return ArcwrightControls.new(_throttle_for(0.0))
	var ahead := _distance * cos(deg_to_rad(_error))
	var is_lined_up := (
			_has_flown and _distance * _off_course() < 0.9 * _stop_distance
			and ahead > 0.0 and ahead < 3.0 * _landing_roll + 200.0)
	if _lands and (is_lined_up or _distance <= _stop_distance):
		var room := maxf(0.0, ahead - _model.speed * _dt)
		var stoppable := sqrt(2.0 * BRAKING_SHARE * _airframe.acceleration * room)
		return ArcwrightControls.new(_throttle_for(minf(stoppable, 0.95 * _airframe.takeoff_speed)))
	var pitch := _stick_for_pitch(TAKEOFF_PITCH) if _model.speed >= _airframe.takeoff_speed else 0.0
	return ArcwrightControls.new(_throttle_for(_airframe.cruise_speed), 0.0, pitch)


# A target inside the turning circle can't be reached by turning, so it flies on until it can.
func _reach(offset: Vector3) -> Intent:
	var chord := 2.0 * _airframe.turn_radius() * cos(deg_to_rad(_model.pitch)) * _off_course()
	var pitch := _slope(offset.y, _distance)
	# The same goes for the nose: the target must lie outside the circle that it pulls.
	var pull := deg_to_rad(minf(90.0, absf(pitch - _model.pitch)))
	if _distance + 0.5 * _stop_distance < chord:
		_is_making_room = true
	if _distance > 1.2 * chord and offset.length() > 2.0 * _airframe.pull_radius() * sin(pull):
		_is_making_room = false
	if _is_making_room:
		return _cruising(_model.heading, _slope(offset.y, _distance + _airframe.turn_radius()))
	var intent := _cruising(_bearing, pitch)
	intent.least_turn = chord / maxf(_distance, 1.0)
	return intent


# Straight in from wherever it is. If it isn't steady on the glide path by the flare, it goes round.
func _land(height: float) -> Intent:
	var turn_radius := _airframe.turn_radius()
	var pull_radius := _airframe.pull_radius()
	var flare := _landing_roll + FLARE_TIME * _approach_speed
	var final_length := flare + 2.5 * turn_radius + 2.0 * pull_radius + 3.0 * _approach_speed
	var is_heading_in := absf(_error) < 10.0
	var is_steady := (
			is_heading_in and absf(_model.bank) < 20.0 and _model.pitch > -15.0
			and _distance * _off_course() < maxf(0.5 * _stop_distance, 0.04 * _distance)
			and height < _glide_height(_distance) + 3.0)
	if _distance < 2.0 * turn_radius * _off_course() or (_distance < flare and not is_steady):
		_is_making_room = true
	if _distance > final_length and height < 2.0 * _glide_height(_distance):
		_is_making_room = false

	# It steers for a point of the glide path a little way ahead.
	var lead := maxf(0.8 * _model.speed, 0.3 * pull_radius)
	var highest := maxf(height, _glide_height(final_length))
	if _is_making_room or not is_heading_in:
		var along := final_length if _is_making_room else maxf(_distance, flare)
		var pitch := _slope(minf(_glide_height(along), highest) - height, 3.0 * lead)
		var heading := _model.heading if _is_making_room else _bearing
		return _cruising(heading, clampf(pitch, -35.0, 35.0))
	var wanted := minf(_glide_height(_distance - lead), highest)
	if _model.ground_level + _airframe.gear_height < _target.y - 0.5: # short of a deck
		wanted = maxf(wanted, 1.0)
	var intent := _cruising(_bearing, clampf(_slope(wanted - height, lead), -40.0, 25.0))
	var slowing := (_model.speed ** 2 - _approach_speed ** 2) / maxf(_airframe.acceleration, 0.01)
	if _distance < 1.5 * flare + slowing / 2.0 + 2.0 * _model.speed:
		intent.speed = _approach_speed
	var is_touching_down := _distance < flare + 0.8 * pull_radius + 2.0 * lead
	intent.clearance = 0.0 if is_touching_down else minf(_clearance, 0.5 * wanted)
	return intent


func _clear_of_obstacles(intent: Intent) -> Intent:
	_until_lookout -= _dt
	if _until_lookout <= 0.0:
		_until_lookout = LOOKOUT_INTERVAL
		var is_bound := _has_leg() and not _is_making_room
		var pitch := clampf(intent.pitch, -_airframe.max_pitch, _airframe.max_pitch)
		var swerve := 0.0
		if _detour != ArcwrightLookout.NO_COURSE:
			swerve = ArcwrightFlightModel.wrap_degrees(_detour.x - intent.heading)
		_detour = _lookout.find_detour(
				Vector2(intent.heading, pitch), _target if is_bound else ArcwrightLookout.NO_TARGET,
				is_bound and _lands, swerve)
	if _detour != ArcwrightLookout.NO_COURSE:
		intent = _cruising(_detour.x, _detour.y)
		intent.least_turn = 1.0
	return intent


func _fly(intent: Intent) -> ArcwrightControls:
	var is_low := _model.height - _airframe.gear_height < LEAST_CLEARANCE
	# No steeper a dive than it can pull out of: an arc that ends level loses R (1 - cos pitch).
	var spare := _model.height - maxf(intent.clearance, _airframe.gear_height)
	var lowest := minf(-1.5 * spare, TAKEOFF_PITCH)
	if spare > 0.0:
		var dive := acos(maxf(0.0, 1.0 - spare / (1.5 * _airframe.pull_radius())))
		lowest = maxf(lowest, -rad_to_deg(dive))
	if intent.clearance == 0.0:
		var sink := 1.5 * TOUCHDOWN_SINK_RATE / maxf(_model.speed, 10.0)
		lowest = minf(0.6 * lowest, -rad_to_deg(sink))
	if intent.clearance > 0.0 and is_low:
		lowest = TAKEOFF_PITCH

	var error := ArcwrightFlightModel.wrap_degrees(intent.heading - _model.heading)
	var full_turn := _airframe.turn_rate * _model.speed / _airframe.cruise_speed # degrees a second
	var settling := absf(error) / maxf(full_turn * maxf(0.4, 2.0 * _dt), 1e-9)
	var overshooting := absf(error) / maxf(full_turn * _dt, 1e-9)
	var turn := minf(maxf(settling, intent.least_turn), overshooting)
	if is_low:
		turn = minf(turn, 10.0 / maxf(_airframe.max_bank, 10.0))
	return ArcwrightControls.new(
			_throttle_for(intent.speed), _on_stick(turn * signf(error)),
			_stick_for_pitch(maxf(intent.pitch, lowest)))


func _cruising(heading: float, pitch: float) -> Intent:
	var intent := Intent.new()
	intent.heading = heading
	intent.pitch = pitch
	intent.speed = _airframe.cruise_speed
	intent.clearance = _clearance
	return intent


# The share of the distance by which flying straight on would miss the target.
func _off_course() -> float:
	return absf(sin(deg_to_rad(_error)))


# Above the target, at a distance from it. It goes below 0 where the wheels should be down.
func _glide_height(distance: float) -> float:
	var to_touchdown := distance - _landing_roll
	# A slow nose needs longer to settle after the bend, and a stiff one can't follow a steep path.
	var gentle := minf(to_touchdown, FLARE_TIME * _approach_speed + 0.8 * _airframe.pull_radius())
	var steep := minf(STEEP_SLOPE, 0.6 * deg_to_rad(_airframe.max_pitch))
	var shallow := minf(TOUCHDOWN_SINK_RATE / _approach_speed, steep)
	return gentle * shallow + (to_touchdown - gentle) * steep


# A released throttle settles to the cruise speed, so any other speed needs a hand on it.
func _throttle_for(speed: float) -> float:
	var missing := speed - _model.speed
	var is_flying := not _model.on_ground and _model.speed > _airframe.takeoff_speed
	if speed == _airframe.cruise_speed and is_flying and absf(missing) < 0.01 * speed:
		return 0.0
	if speed == 0.0 and _model.speed == 0.0:
		return 0.0
	var throttle := _on_stick(missing / maxf(_airframe.acceleration * _dt, 1e-9))
	return throttle if throttle != 0.0 else (-1.0 if missing < 0.0 else 1.0) / 1024.0


func _stick_for_pitch(pitch: float) -> float:
	return _on_stick(pitch / maxf(_airframe.max_pitch, 1.0))


# A stick has only so many positions, which lets 0 be released.
static func _on_stick(control: float) -> float:
	return roundf(clampf(control, -1.0, 1.0) * 1024.0) / 1024.0


static func _slope(rise: float, run: float) -> float:
	return rad_to_deg(atan2(rise, run))
