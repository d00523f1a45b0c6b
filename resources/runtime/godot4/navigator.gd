class_name ArcwrightNavigator
extends RefCounted
## Takes off, follows waypoints, keeps clear of the ground and of obstacles, and lands.
## It has only a player's controls.

const Intent := ArcwrightHelm.Intent

const BRAKING_SHARE := 0.85 # of what the throttle can do, which leaves some to correct with
const LOOKOUT_INTERVAL := 0.25 # s
# The glide path is steep far out, and ends in a stretch that sinks gently at any approach speed.
const STEEP_SLOPE := 0.17
const FLARE_TIME := 3.0 # s
const LONGEST_STRAIGHT_IN := 10000.0 # m of its glide path that it surveys
const MOST_MISSES := 3


# How a leg is going.
class Progress:
	var closest := INF
	var stale_time: float # s since it last came closer
	var is_overhead: bool
	var was_held_up: bool # by the terrain
	var has_circled: bool
	var has_overrun: bool # on the ground
	var misses: int


## Why it has given up its leg, as a clause. It is empty until then.
var skip_reason: String
var helm: ArcwrightHelm

var _model: ArcwrightFlightModel
var _aircraft: Node3D
var _airframe: ArcwrightAirframe
var _lookout: ArcwrightLookout
var _survey: ArcwrightTerrainSurvey
var _stop_distance: float
var _dt: float
var _turn_radius: float
var _pull_radius: float
var _steepest_dive: float # degrees, in which it can hold its speed
var _approach_speed: float
var _landing_roll: float
var _patience: float # s without coming closer that count as a miss

var _waypoint := ArcwrightLookout.NO_TARGET
var _lands: bool
var _target: Vector3 # when landing, where the aircraft will be at rest
var _clearance: float
var _has_flown: bool
var _is_making_room: bool # flying on, to come back with space to turn or to descend
var _until_lookout: float
var _detour := ArcwrightLookout.NO_COURSE
var _passage := ArcwrightLookout.NO_COURSE # through a waypoint that it has missed
var _approach: ArcwrightApproach # where it can't land straight in
var _progress: Progress

# The target as seen from the aircraft, in plan.
var _distance: float
var _bearing: float
var _error: float # degrees to turn, positive to the right


func _init(model: ArcwrightFlightModel, aircraft: Node3D) -> void:
	_model = model
	_aircraft = aircraft
	helm = ArcwrightHelm.new(model)
	_lookout = ArcwrightLookout.new(model)
	_survey = ArcwrightTerrainSurvey.new(model)
	_take_values()
	_begin_leg()


## With [constant ArcwrightLookout.NO_TARGET], it holds its height and heading.
func decide(waypoint: Vector3, lands: bool) -> ArcwrightControls:
	if _until_lookout <= _dt or _model.on_ground:
		_take_values()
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
		if _has_flown and absf(_error) > 90.0 and _distance > _stop_distance:
			_progress.has_overrun = true
		return _roll()
	var intent := _cruising(_model.heading, 0.0)
	if _has_leg() and lands:
		if (_lookout.has_seen_mesh or _progress.has_overrun) and _until_lookout <= _dt:
			_review_approach()
		intent = _fly_approach(offset) if _approach else _land(-offset.y)
	elif _has_leg():
		_watch_progress(offset)
		intent = _fly_passage(offset) if _has_passage() else _reach(offset)
	intent = _clear_of_obstacles(intent)
	intent.flares = _approach != null and intent.is_on_glide_path
	return helm.fly(intent)


## For a pilot that picks its own course. It takes off first, and keeps clear in the same way.
func follow(heading: float, pitch: float, speed: float) -> ArcwrightControls:
	if _until_lookout <= _dt:
		_take_values()
	if _has_leg():
		skip_leg()
	if _model.on_ground:
		return helm.take_off()
	var intent := _cruising(heading, pitch)
	intent.speed = speed
	intent.may_stall = true
	return helm.fly(_clear_of_obstacles(intent))


## Begins the next leg afresh, even if that is to the same place.
func skip_leg() -> void:
	_waypoint = ArcwrightLookout.NO_TARGET
	_begin_leg()


# The game or the editor may change them in flight.
func _take_values() -> void:
	_airframe = _model.airframe
	_dt = _model.timestep
	_stop_distance = _aircraft.pilot.stop_distance
	_turn_radius = _airframe.sustained_radius(_airframe.cruise_speed)
	_pull_radius = _airframe.pull_radius()
	_steepest_dive = _airframe.sustained_dive(_model.gravity)
	_approach_speed = minf(1.1 * _airframe.least_speed(), _airframe.cruise_speed)
	var braking := BRAKING_SHARE * maxf(_airframe.braking(), 0.01)
	_landing_roll = _approach_speed * (_approach_speed / (2.0 * braking) + 0.3)
	# Twice the way out, round and back.
	var circuit := 10.0 * _turn_radius + 6.0 * _pull_radius
	_patience = maxf(120.0, 2.0 * circuit / _airframe.cruise_speed)


func _has_passage() -> bool:
	return _passage != ArcwrightLookout.NO_COURSE


func _has_leg() -> bool:
	return _waypoint != ArcwrightLookout.NO_TARGET


func _begin_leg() -> void:
	_is_making_room = false
	_until_lookout = 0.0
	_passage = ArcwrightLookout.NO_COURSE
	_approach = null
	_progress = Progress.new()
	skip_reason = ""
	_clearance = _airframe.gear_height + ArcwrightLookout.CLEARANCE
	_lookout.look_for_mesh(ArcwrightTerrainSurvey.LONGEST)
	if not _has_leg():
		return
	_target = _waypoint
	var ground := _model.surroundings.ground_level_at(_target, _stop_distance)
	if not _lands:
		var least := _airframe.gear_height + 2.0 * ArcwrightHelm.LEAST_CLEARANCE
		_clearance = clampf(_target.y - ground, least, _clearance)
	elif is_finite(ground):
		_target.y = ground + _airframe.gear_height


# The wheels don't steer, so it either stops on the line that it is on, or takes off.
func _roll() -> ArcwrightControls:
	if not _has_leg():
		return ArcwrightControls.new(helm.throttle_for(0.0))
	var ahead := _distance * cos(deg_to_rad(_error))
	var is_lined_up := (
			_has_flown and _distance * _off_course() < 0.9 * _stop_distance
			and ahead > 0.0 and ahead < 3.0 * _landing_roll + 200.0)
	if _lands and (is_lined_up or _distance <= _stop_distance):
		var room := maxf(0.0, ahead - _model.speed * _dt)
		var stoppable := sqrt(2.0 * BRAKING_SHARE * _airframe.braking() * room)
		return ArcwrightControls.new(
				helm.throttle_for(minf(stoppable, 0.95 * _airframe.takeoff_speed)))
	return helm.take_off()


# A target inside the turning circle can't be reached by turning, so it flies on until it can.
func _reach(offset: Vector3) -> Intent:
	var chord := 2.0 * _turn_radius * cos(deg_to_rad(_model.pitch)) * _off_course()
	var pitch := _slope(offset.y, _distance)
	# The same goes for the nose: the target must lie outside the circle that it pulls.
	var pull := deg_to_rad(minf(90.0, absf(pitch - _model.pitch)))
	if _distance + 0.5 * _stop_distance < chord:
		_is_making_room = true
	if _distance > 1.2 * chord and offset.length() > 2.0 * _pull_radius * sin(pull):
		_is_making_room = false
	if _is_making_room:
		return _cruising(_model.heading, _slope(offset.y, _distance + _turn_radius))
	var intent := _cruising(_bearing, pitch)
	intent.least_turn = chord / maxf(_distance, 1.0)
	return intent


# Straight in from wherever it is. If it isn't steady on the glide path by the flare, it goes round.
func _land(height: float) -> Intent:
	var flare := _landing_roll + FLARE_TIME * _approach_speed
	var final_length := flare + 2.5 * _turn_radius + 2.0 * _pull_radius + 3.0 * _approach_speed
	var is_heading_in := absf(_error) < 10.0
	var is_steady := (
			is_heading_in and absf(_model.bank) < 20.0 and _model.pitch > -15.0
			and _distance * _off_course() < maxf(0.5 * _stop_distance, 0.04 * _distance)
			and height < _glide_height(_distance) + 3.0)
	if _distance < 2.0 * _turn_radius * _off_course() or (_distance < flare and not is_steady):
		_is_making_room = true
	if _distance > final_length and height < 2.0 * _glide_height(_distance):
		_is_making_room = false

	# It steers for a point of the glide path a little way ahead.
	var lead := maxf(0.8 * _model.speed, 0.3 * _pull_radius)
	var highest := maxf(height, _glide_height(final_length))
	if _is_making_room or not is_heading_in:
		var along := final_length if _is_making_room else maxf(_distance, flare)
		var pitch := _slope(minf(_glide_height(along), highest) - height, 3.0 * lead)
		var heading := _model.heading if _is_making_room else _bearing
		return _cruising(heading, clampf(pitch, -35.0, 35.0))
	var path := _glide_height(_distance - lead)
	var wanted := minf(path, highest)
	if _model.ground_level + _airframe.gear_height < _target.y - 0.5: # short of a deck
		wanted = maxf(wanted, 1.0)
	var intent := _cruising(_bearing, clampf(_slope(wanted - height, lead), -40.0, 25.0))
	var slowing := (_model.speed ** 2 - _approach_speed ** 2) / maxf(_airframe.braking(), 0.01)
	if _distance < 1.5 * flare + slowing / 2.0 + 2.0 * _model.speed:
		intent.speed = _approach_speed
	var is_touching_down := _distance < flare + 0.8 * _pull_radius + 2.0 * lead
	intent.clearance = 0.0 if is_touching_down else minf(_clearance, 0.5 * wanted)
	intent.is_on_glide_path = (
			_distance < LONGEST_STRAIGHT_IN and height > maxf(0.8 * path, path - 5.0))
	return intent


# A miss is a pass that the terrain kept too high, or a long time without coming closer.
func _watch_progress(offset: Vector3) -> void:
	_progress.stale_time += _dt
	if offset.length() < _progress.closest - _stop_distance:
		_progress.closest = offset.length()
		_progress.stale_time = 0.0
	_progress.has_circled = _progress.has_circled or _progress.stale_time > 0.5 * _patience
	var was_overhead := _progress.is_overhead
	_progress.is_overhead = _distance < 2.0 * _stop_distance + 0.05 * _turn_radius
	var has_passed := (
			was_overhead and not _progress.is_overhead and _progress.was_held_up and offset.y < 0.0)
	if _has_passage():
		has_passed = not _is_making_room and _place_on(_passage.x, offset).y < -2.0 * _stop_distance
	if not has_passed and _progress.stale_time < _patience:
		return

	_progress.stale_time = 0.0
	_progress.was_held_up = false
	_progress.misses += 1
	if _progress.misses >= MOST_MISSES:
		skip_reason = (
				"the ground keeps it away on every try" if _has_passage()
				else "it has circled without getting any closer")
	elif _lookout.has_seen_mesh:
		_passage = _survey.find_passage(_target + Vector3.UP * 0.7 * _stop_distance, _clearance)
		_is_making_room = true
		if not _has_passage():
			skip_reason = "the ground around it is steeper than it can climb"


# It lands straight in for as long as the glide path from where it is clears the ground.
func _review_approach() -> void:
	if _approach or not skip_reason.is_empty():
		return
	var back := -ArcwrightFlightModel.nose_of(_bearing, 0.0)
	var runway := _target.y - _airframe.gear_height
	var ground := runway
	var along := 0.0
	var is_clear := not (_progress.has_overrun or (_is_making_room and _progress.was_held_up))
	while is_clear and along < minf(_distance, LONGEST_STRAIGHT_IN):
		var stride := minf(ArcwrightTerrainSurvey.stride_at(along), 40.0)
		along += stride
		ground = _survey.ground_ahead(_target + back * along, ground, stride)
		var path := maxf(_glide_height(along), 0.0)
		is_clear = runway + path - ground >= 2.0 * ArcwrightApproach.margin_at(path)
	if is_clear:
		return
	_approach = ArcwrightApproach.plan(_target, _bearing, _model, _survey)
	_is_making_room = true
	if not _approach:
		skip_reason = "the ground leaves it no approach to land from"


func _fly_passage(offset: Vector3) -> Intent:
	var place := _place_on(_passage.x, offset)
	var dive := deg_to_rad(minf(0.8 * _steepest_dive, 30.0))
	var descent := absf(offset.y) / maxf(tan(dive), 0.01)
	if place.y > _line_up_length() + _pull_radius + descent:
		_is_making_room = false
	# An arc that ends at one angle to its chord begins at the opposite one.
	var chord := _slope(offset.y + 0.5 * _stop_distance, _distance)
	var pitch := chord if _is_making_room else 2.0 * chord - _passage.y
	return _cruising(_heading_onto(_passage.x, place.x), clampf(pitch, -45.0, 45.0))


# Out beside the line until it has room to line up and to descend, and then in along it.
func _fly_approach(offset: Vector3) -> Intent:
	var place := _place_on(_approach.heading, offset)
	var before := place.y
	var height := -offset.y
	var lead := maxf(_model.speed, 1.0) * maxf(1.0, 4.0 * _dt)
	var above := height - _approach.height_at(before)
	var is_lined_up := (
			absf(place.x) < 0.5 * _stop_distance + 0.005 * before
			and absf(ArcwrightFlightModel.wrap_degrees(_approach.heading - _model.heading)) < 10.0)
	var is_too_high := above > 3.0 + 0.02 * maxf(before - _approach.touchdown, 0.0)
	var braking := 2.0 * maxf(_airframe.braking(), 0.01)
	var slowing := (_airframe.cruise_speed ** 2 - _approach.speed ** 2) / braking
	var slows_late := _airframe.turn_loss > 0.0 # it lines up first, as turning costs it speed
	if _is_making_room:
		var lined_up_at := before - (0.0 if is_lined_up else _line_up_length())
		var gate := _approach.gate + (slowing if slows_late else 0.0)
		_is_making_room = lined_up_at < gate or height > _approach.height_at(lined_up_at)
	elif before < _approach.gate and (not is_lined_up or is_too_high):
		_is_making_room = true
		_progress.misses += 1
		if _progress.misses > MOST_MISSES:
			skip_reason = "it can't get steady on the approach"

	var to_gate := _slope(_approach.gate_height - height, 3.0 * lead + 0.5 * _pull_radius)
	var intent := _cruising(
			_heading_onto(_approach.heading, place.x), clampf(to_gate, -_steepest_dive, 30.0))
	if _is_making_room:
		return intent
	# It holds its height, or climbs to the gate's, until it meets the glide path.
	var gliding := _approach.pitch_at(before - _model.speed * _dt) - _intercept_angle(
			above, ArcwrightApproach.CAPTURE_RADII * _pull_radius, lead + 0.1 * _pull_radius)
	intent.pitch = minf(maxf(intent.pitch, 0.0), gliding)
	var slope := maxf(tan(deg_to_rad(_approach.steep)), 0.01)
	var descent := maxf(height - _approach.gate_height, 0.0) / slope
	if before < _approach.gate + descent + slowing and (is_lined_up or not slows_late):
		intent.speed = _approach.speed
	var is_pushing_over := before < _approach.gate and height > _approach.hilltop + 30.0
	intent.is_on_glide_path = is_lined_up and (
			is_pushing_over or (above > -5.0 and height < ArcwrightApproach.CEILING))
	if intent.is_on_glide_path:
		intent.clearance = 0.0
	return intent


# Where it is from a line through the target: to the right of it (x), and before the target (y).
func _place_on(heading: float, offset: Vector3) -> Vector2:
	return Vector2(
			-offset.dot(ArcwrightFlightModel.nose_of(heading + 90.0, 0.0)),
			offset.dot(ArcwrightFlightModel.nose_of(heading, 0.0)))


# While it makes room it flies the other way, a turn's width to the side that it is on.
func _heading_onto(heading: float, right: float) -> float:
	var radius := 1.2 * _turn_radius
	var lead := 4.0 * helm.settling_time() * maxf(_model.speed, 1.0)
	if not _is_making_room:
		return heading - _intercept_angle(right, radius, lead)
	var outside := right - (-2.0 if right < 0.0 else 2.0) * radius
	return heading + 180.0 + _intercept_angle(outside, radius, lead)


# The length of a line that it uses up in turning onto it and settling.
func _line_up_length() -> float:
	return 1.5 * _turn_radius + 12.0 * helm.settling_time() * _airframe.cruise_speed


func _clear_of_obstacles(intent: Intent) -> Intent:
	_until_lookout -= _dt
	var looks := _until_lookout <= 0.0
	if looks:
		_until_lookout = LOOKOUT_INTERVAL
		var is_bound := _has_leg() and not _is_making_room
		var pitch := clampf(intent.pitch, -_airframe.max_pitch, _airframe.max_pitch)
		var swerve := 0.0
		if _detour != ArcwrightLookout.NO_COURSE:
			swerve = ArcwrightFlightModel.wrap_degrees(_detour.x - intent.heading)
		_lookout.leaves_ground = _plans_for_terrain()
		_detour = _lookout.find_detour(
				Vector2(intent.heading, pitch), _target if is_bound else ArcwrightLookout.NO_TARGET,
				is_bound and _lands, swerve)
	if _detour != ArcwrightLookout.NO_COURSE:
		intent = _cruising(_detour.x, _detour.y)
		intent.least_turn = 1.0
	if _lookout.has_seen_mesh:
		_avoid_terrain(intent, looks)
	return intent


# One that climbs steeply dodges a hill as it does any obstacle, for as long as that gets it on.
func _plans_for_terrain() -> bool:
	return _lookout.has_seen_mesh and (
			_approach != null or _has_passage() or _progress.has_circled
			or _airframe.sustained_climb(_model.gravity) < 45.0)


func _avoid_terrain(intent: Intent, looks: bool) -> void:
	if intent.is_on_glide_path or intent.clearance <= 0.0:
		_survey.forget()
		return
	if looks:
		var is_homing := (
				_has_leg() and not _is_making_room and _detour == ArcwrightLookout.NO_COURSE
				and not _has_passage() and _approach == null)
		# For one that dodges, this is a last resort.
		var plans := _plans_for_terrain()
		_survey.advise(
				intent.heading, _target if is_homing else ArcwrightLookout.NO_TARGET,
				(1.0 if plans else 0.5) * intent.clearance, plans and not is_homing)
	if _survey.way_out != INF:
		intent.heading = _survey.way_out
		intent.may_stall = false
		intent.least_turn = 1.0
	if _survey.lowest_pitch > maxf(intent.pitch, -_airframe.max_pitch):
		intent.pitch = _survey.lowest_pitch
		intent.may_stall = false
		_progress.was_held_up = true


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
	var gentle := minf(to_touchdown, FLARE_TIME * _approach_speed + 0.8 * _pull_radius)
	var steep := minf(STEEP_SLOPE, 0.6 * deg_to_rad(_steepest_dive))
	var shallow := minf(ArcwrightHelm.TOUCHDOWN_SINK_RATE / _approach_speed, steep)
	return gentle * shallow + (to_touchdown - gentle) * steep


# The degrees at which to close on a line, to meet it on an arc. It eases in over the last metres.
static func _intercept_angle(offset: float, radius: float, lead: float) -> float:
	var on_arc := acos(maxf(0.0, 1.0 - absf(offset) / radius))
	return signf(offset) * rad_to_deg(minf(on_arc, absf(offset) / lead))


static func _slope(rise: float, run: float) -> float:
	return rad_to_deg(atan2(rise, run))
