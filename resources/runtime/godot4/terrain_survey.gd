class_name ArcwrightTerrainSurvey
extends RefCounted
## Surveys the ground ahead for as far as a climb needs, so that the navigator flies no course from
## which it couldn't still pull up and clear all of that.
##
## A relief is the ground under a track: the height to gain (y) by each distance along it (x).

const RISE := 1000.0 # m; it looks as far as it takes to climb this
const LONGEST := 30000.0
const SWINGS: Array[float] = [0, 20, -20, 45, -45, 90, -90, 170, -170, 360, -360]


# It holds its pitch for so many metres, pulls up on an arc, and climbs on.
class PullUp:
	var delay: float
	var radius: float
	var climb: float # degrees


# Where a track begins.
class Start:
	var position: Vector3
	var heading: float
	var pitch: float
	var bank: float
	var speed: float
	var ground: float
	var height: float


## The last advice.
var lowest_pitch := -90.0
## A heading, if no climb clears the wanted one. Otherwise it is INF.
var way_out := INF

var _model: ArcwrightFlightModel
var _best := PullUp.new()
var _easy := PullUp.new() # what it plans on, which leaves some in hand for what a survey misses
var _range: float


func _init(model: ArcwrightFlightModel) -> void:
	_model = model


## The way from one probe to the next. They are fine close by, and coarser far off.
static func stride_at(distance: float) -> float:
	return maxf(15.0, 0.06 * distance)


## The level of the ground at a point, a stride on from where it was [param last]. What lies above
## the point counts only if that ground rises to it, so a bridge or a roof is no hill.
func ground_ahead(point: Vector3, last: float, stride: float) -> float:
	point.y = maxf(point.y, last + 2.0 * stride)
	var ground := _model.surroundings.ground_level_at(point, 0.0)
	if is_finite(ground) and ground >= last - 0.3 * stride:
		return ground
	# The ground has dropped away, or the probe began inside a cliff and found what is under that.
	point.y += 10.0 * stride if is_finite(ground) else 5.0 * RISE
	return _model.surroundings.ground_level_at(point, 0.0)


func forget() -> void:
	lowest_pitch = -90.0
	way_out = INF


## If the wanted heading [param drifts], the turn to it may end sooner or later.
func advise(heading: float, target: Vector3, clearance: float, drifts: bool) -> void:
	var start := Start.new()
	start.position = _model.position
	start.heading = _model.heading
	start.pitch = _model.pitch
	start.ground = _model.ground_level
	start.height = _model.height
	start.bank = _model.bank
	start.speed = _model.speed
	_plan_for(_model.speed)
	lowest_pitch = _best.climb
	way_out = INF
	var wanted := ArcwrightFlightModel.wrap_degrees(heading - _model.heading)
	var ahead := _relief_of(start, wanted, clearance, target)
	# It keeps to its course while a climb keeps most of the clearance.
	var widest := _margin_over(ahead, _best, _model.pitch)
	if widest >= -0.3 * minf(clearance, _model.height):
		if drifts and absf(wanted) > 0.2:
			ahead += _relief_of(start, 0.0, clearance)
			ahead += _relief_of(start, wanted + clampf(15.0 * wanted, -40.0, 40.0), clearance)
		lowest_pitch = minf(_lowest_pitch_over(ahead), _best.climb)
		return
	for swing: float in SWINGS:
		var turn := -swing if wanted < 0.0 else swing
		var margin := _margin_over(_relief_of(start, turn, clearance), _best, _model.pitch)
		if margin <= widest:
			continue
		widest = margin
		way_out = _model.heading + clampf(turn, -170.0, 170.0)
		if margin >= 0.0:
			break


## The course through a point that leaves the most room to come down to it and to climb away, or
## [constant ArcwrightLookout.NO_COURSE] if the ground is too steep on every heading.
func find_passage(point: Vector3, clearance: float) -> Vector2:
	var start := Start.new()
	start.position = point
	start.ground = _model.surroundings.ground_level_at(point, 0.0)
	start.height = clearance
	_plan_for(_model.airframe.cruise_speed)
	var passage := ArcwrightLookout.NO_COURSE
	var most_room := 0.0
	for heading: int in range(0, 180, 10):
		start.heading = heading
		var out := _lowest_pitch_over(_relief_of(start, 0.0, clearance))
		# The way down to the point is a climb away from it, flown backward.
		start.heading = heading + 180
		var back := _lowest_pitch_over(_relief_of(start, 0.0, clearance))
		if -(out + back) > most_room:
			most_room = -(out + back)
			# It leaves by the lower side, which needs the least pull at the point.
			passage = Vector2(
					heading if out <= back else heading + 180, -maxf(maxf(out, back), 0.0))
	return passage


func _plan_for(speed: float) -> void:
	var airframe := _model.airframe
	_best.radius = airframe.pull_radius(speed) / airframe.sustained_turn()
	_best.climb = minf(airframe.sustained_climb(_model.gravity), 60.0)
	_easy.delay = 0.5 * speed
	_easy.radius = 1.15 * _best.radius
	_easy.climb = 0.85 * _best.climb
	var climbing := RISE / maxf(tan(deg_to_rad(_easy.climb)), 0.01)
	_range = minf(maxf(climbing + _easy.radius, 4.0 * airframe.turn_radius(speed)), LONGEST)


# Under a turn by so many degrees and the straight after it, or under the way to a target and past.
func _relief_of(
		start: Start, turn: float, clearance: float,
		target: Vector3 = ArcwrightLookout.NO_TARGET) -> PackedVector2Array:
	var airframe := _model.airframe
	var radius := airframe.turn_radius(start.speed) * maxf(cos(deg_to_rad(start.pitch)), 0.5)
	var rolling := airframe.roll_time() * start.speed # m from level to a full turn
	var hardest := airframe.sustained_turn()
	var stick := clampf(start.bank / airframe.max_bank, -1.0, 1.0) if rolling > 0.0 else 0.0
	var heading := start.heading
	var ground := start.ground
	var position := start.position
	var distance := 0.0
	var relief := PackedVector2Array()
	while distance < _range:
		var stride := stride_at(distance)
		if target != ArcwrightLookout.NO_TARGET:
			var offset := target - position
			turn = ArcwrightFlightModel.wrap_degrees(
					ArcwrightFlightModel.heading_of(offset) - heading)
			if Vector2(offset.x, offset.z).length() < 2.0 * stride:
				target = ArcwrightLookout.NO_TARGET
				turn = 0.0
		var full_turn := rad_to_deg(stride / radius)
		var wanted := clampf(turn / full_turn, -hardest, hardest)
		stick = move_toward(stick, wanted, stride / rolling if rolling > 0.0 else 2.0)
		var turned := stick * full_turn
		position += ArcwrightFlightModel.nose_of(heading + turned / 2.0, 0.0) * stride
		heading += turned
		turn -= turned
		distance += stride
		ground = ground_ahead(position, ground, stride)
		# One that is lower than its clearance, as after take-off, regains it gradually.
		var kept := minf(clearance, start.height + 0.02 * distance)
		relief.append(Vector2(distance, ground + kept - start.position.y))
	return relief


# From which an easy pull-up clears it all, or INF.
func _lowest_pitch_over(relief: PackedVector2Array) -> float:
	var low := -90.0
	var high := _easy.climb
	if _margin_over(relief, _easy, low) >= 0.0:
		return low
	if _margin_over(relief, _easy, high) < 0.0:
		return INF
	for _halving: int in 10:
		var middle := (low + high) / 2.0
		if _margin_over(relief, _easy, middle) >= 0.0:
			high = middle
		else:
			low = middle
	return high


# The least height to spare in a pull-up from that pitch.
static func _margin_over(relief: PackedVector2Array, pull_up: PullUp, pitch: float) -> float:
	var from := deg_to_rad(clampf(pitch, -89.0, pull_up.climb))
	var to := deg_to_rad(pull_up.climb)
	var sine := sin(from)
	var cosine := cos(from)
	var slope := tan(to)
	var arc := pull_up.radius * (sin(to) - sine)
	var margin := INF
	for spot: Vector2 in relief:
		var held := minf(spot.x, pull_up.delay * cosine)
		var pulled := minf(spot.x - held, arc)
		var nose := sine + pulled / pull_up.radius
		var gained := (
				held * sine / cosine + pull_up.radius * (cosine - sqrt(1.0 - nose * nose))
				+ (spot.x - held - pulled) * slope)
		margin = minf(margin, gained - spot.y)
	return margin
