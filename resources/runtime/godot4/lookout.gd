class_name ArcwrightLookout
extends RefCounted
## The navigator's eyes: it tries out courses ahead, and picks the nearest that is clear.
##
## A course is a heading (x) and a pitch (y), in degrees.

## Stands for no course, and for no target.
const NO_COURSE := Vector2.INF
const NO_TARGET := Vector3.INF
const CLEARANCE := 15.0 # m, from the ground and from obstacles
const STRETCHES := 24 # in one trial flight
const SWERVES: Array[float] = [0, 12, -12, 25, -25, 45, -45, 70, -70, 100, -100, 140, -140, 180]
const CLIMBS: Array[float] = [0, 8, 16, 28, 45, 70, 120]

## A mesh may be terrain, so the ground ahead needs a survey.
var has_seen_mesh: bool
## If the ground is left to that survey, only a mesh's walls are threats.
var leaves_ground: bool

var _model: ArcwrightFlightModel
var _turn_radius: float
var _pull_radius: float
var _range: float
var _threats: Array[ArcwrightObstacle] = []


func _init(model: ArcwrightFlightModel) -> void:
	_model = model


func look_for_mesh(distance: float) -> void:
	if has_seen_mesh:
		return
	for hit: Dictionary in _model.surroundings.shapes_within(_model.position, distance):
		has_seen_mesh = has_seen_mesh or ArcwrightObstacle.new(_model.surroundings, hit).is_mesh()


## NO_COURSE if the wanted one is clear. Staying near the last swerve keeps the choice steady.
func find_detour(wanted: Vector2, target: Vector3, is_landing: bool, last_swerve: float) -> Vector2:
	_turn_radius = _model.airframe.sustained_radius(_model.speed)
	_pull_radius = _model.airframe.pull_radius(_model.speed)
	_range = 6.0 * minf(maxf(_turn_radius, _pull_radius), 1000.0)
	_find_threats(target, is_landing)
	if _threats.is_empty() or _clear_share(wanted, target) == 1.0:
		return NO_COURSE
	var best := wanted
	var best_share := -1.0
	for course: Vector2 in _detours_from(wanted, last_swerve):
		var share := _clear_share(course, NO_TARGET)
		if share > best_share:
			best = course
			best_share = share
		if share == 1.0:
			break
	return best


func _find_threats(target: Vector3, is_landing: bool) -> void:
	const FAR := CLEARANCE / 0.8
	_threats.clear()
	for hit: Dictionary in _model.surroundings.shapes_within(_model.position, _range):
		var obstacle := ArcwrightObstacle.new(_model.surroundings, hit)
		has_seen_mesh = has_seen_mesh or obstacle.is_mesh()
		var distance := obstacle.distance_to(_model.position, FAR)
		# Level ground below is the pilot's own business.
		if distance == 0.0 or obstacle.is_level_ground_under(_model.position):
			continue
		var from_target := FAR if target == NO_TARGET else obstacle.distance_to(target, FAR)
		if is_landing and from_target <= _model.airframe.gear_height + 0.5:
			continue
		obstacle.clearance = minf(0.8 * distance, maxf(1.0, 0.8 * from_target))
		_threats.append(obstacle)


# The share of the range that is clear. With a target it flies there, and on far enough to turn.
func _clear_share(goal: Vector2, target: Vector3) -> float:
	var stride := _range / STRETCHES
	var course := Vector2(_model.heading, _model.pitch)
	var position := _model.position
	var lowest := minf(position.y, _model.ground_level + CLEARANCE)
	var left := INF
	for stretch: int in STRETCHES:
		if left <= 0.0:
			break
		if left != INF:
			left -= stride
		elif target != NO_TARGET and target.distance_to(position) < stride:
			left = minf(_turn_radius, _pull_radius) + stride
		elif target != NO_TARGET:
			goal.x = ArcwrightFlightModel.heading_of(target - position)
		var next := Vector2(
				_toward(course.x, goal.x, rad_to_deg(stride / _turn_radius)),
				_toward(course.y, goal.y, rad_to_deg(stride / _pull_radius)))
		var middle := (course + next) / 2.0
		var end := position + ArcwrightFlightModel.nose_of(middle.x, middle.y) * stride
		end.y = maxf(end.y, lowest)
		for threat: ArcwrightObstacle in _threats:
			var share := threat.met_on(position, end)
			if share == INF:
				continue
			if leaves_ground and threat.is_mesh():
				var entry := _model.surroundings.clear_share(position, end)
				if entry < 1.0 and _is_near_ground(position.lerp(end, entry - 1.0 / stride), 4.0):
					return 1.0
				if entry == 1.0 and _is_near_ground(end, 2.0 * threat.clearance):
					continue
			return (stretch + share) / (STRETCHES + 1)
		position = end
		course = next
	return 1.0


func _is_near_ground(point: Vector3, reach: float) -> bool:
	return point.y - _model.surroundings.ground_level_at(point, 0.0) < reach


# From the smallest change of course to the largest.
func _detours_from(wanted: Vector2, last_swerve: float) -> PackedVector2Array:
	var costed: Array[Vector4] = [] # these sort by cost, and then by their place
	for swerve: float in SWERVES:
		for climb: float in CLIMBS:
			# A long way round climbs as it goes, or a wide wall would never be passed.
			if absf(swerve) > 45.0 and climb < 16.0:
				continue
			var pitch := maxf(wanted.y, 0.0) + climb if climb > 0.0 else wanted.y
			var cost := absf(swerve) + 1.2 * climb + 0.5 * absf(swerve - last_swerve)
			pitch = minf(pitch, _model.airframe.sustained_climb(_model.gravity))
			costed.append(Vector4(cost, costed.size(), wanted.x + swerve, pitch))
	costed.sort()
	var courses := PackedVector2Array()
	for entry: Vector4 in costed:
		courses.append(Vector2(entry.z, entry.w))
	return courses


static func _toward(angle: float, goal: float, most: float) -> float:
	return angle + clampf(ArcwrightFlightModel.wrap_degrees(goal - angle), -most, most)
