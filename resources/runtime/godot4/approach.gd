class_name ArcwrightApproach
extends RefCounted
## An approach between hills: a line to land along, and a glide path that clears the ground.
##
## Distances are measured back from where it is to stop, and heights up from there.

const CEILING := 1500.0 # m; the glide path is surveyed up to this height
const CAPTURE_RADII := 1.6 # it meets the path on an arc of so many pull radii
const FLOAT_TIME := 1.0 # s between the flare and the touchdown
const STEEPEST_RUNWAY := 0.05 # the wheels leave a steeper one
const RUNWAY_PROBES := 16
# From an easy approach to the steepest, slowest and shortest.
const URGENCIES: Array[float] = [0.0, 0.5, 0.8, 1.0]

var heading: float
var speed: float
var touchdown: float # a distance
var steep: float # degrees down, before the flare
var gate: float # the distance by which it must be lined up
var gate_height: float # from which it pushes over onto the path, clear of the ground
var hilltop: float # the height of the highest ground inside the gate

var _airframe: ArcwrightAirframe
var _shallow: float # degrees down, after the flare
var _flare_radius: float
var _touchdown_height: float # for a runway that slopes


func _init(model: ArcwrightFlightModel, along: float, urgency: float) -> void:
	var airframe := model.airframe
	_airframe = airframe
	heading = along
	speed = minf(lerpf(1.1, 1.03, urgency) * airframe.least_speed(), airframe.cruise_speed)
	var braking := lerpf(0.85, 0.98, urgency) * maxf(airframe.braking(), 0.01)
	touchdown = speed * (speed / (2.0 * braking) + 0.3)
	var steepest := minf(0.96 * airframe.sustained_dive(model.gravity), 30.0)
	steep = lerpf(minf(0.6 * steepest, 10.0), steepest, urgency)
	_shallow = minf(rad_to_deg(atan2(lerpf(1.8, 2.8, urgency), speed)), steep)
	_flare_radius = lerpf(1.5, 1.15, urgency) * airframe.pull_radius() + speed


## The one nearest to that heading, and as gentle as the ground allows. Null if there is none.
static func plan(
		stop: Vector3, wanted: float, model: ArcwrightFlightModel,
		survey: ArcwrightTerrainSurvey) -> ArcwrightApproach:
	const SPACING := 3.0 # degrees
	for index: int in 120:
		var turns := ceilf(index / 2.0) * (-1.0 if index % 2 == 0 else 1.0)
		for urgency: float in URGENCIES:
			var approach := ArcwrightApproach.new(model, wanted + SPACING * turns, urgency)
			if approach._fit_to_ground(stop, survey):
				return approach
	return null


## The height that a glide path must keep above the ground, when it is so high above the runway.
static func margin_at(height: float) -> float:
	return minf(0.3 * height - 0.5, 10.0)


func height_at(distance: float) -> float:
	var floating := minf(distance - touchdown, FLOAT_TIME * speed)
	var straight := distance - touchdown - floating - _flaring_at(distance)
	var flare := _flare_radius * (cos(deg_to_rad(_shallow)) - cos(deg_to_rad(pitch_at(distance))))
	return (
			_touchdown_height + floating * tan(deg_to_rad(_shallow)) + flare
			+ straight * tan(deg_to_rad(steep)))


func pitch_at(distance: float) -> float:
	return -rad_to_deg(asin(sin(deg_to_rad(_shallow)) + _flaring_at(distance) / _flare_radius))


# The length of the flare that is still to come.
func _flaring_at(distance: float) -> float:
	var whole := _flare_radius * (sin(deg_to_rad(steep)) - sin(deg_to_rad(_shallow)))
	return clampf(distance - touchdown - FLOAT_TIME * speed, 0.0, whole)


# Sets its heights, and says whether it has a runway and a clear glide path.
func _fit_to_ground(stop: Vector3, survey: ArcwrightTerrainSurvey) -> bool:
	var back := -ArcwrightFlightModel.nose_of(heading, 0.0)
	var runway := stop.y - _airframe.gear_height
	var ground := runway
	var stretch := touchdown / RUNWAY_PROBES
	for probe: int in range(1, RUNWAY_PROBES + 1):
		ground = survey.ground_ahead(stop + back * (probe * stretch), ground, stretch)
		if absf(ground - runway - _touchdown_height) > STEEPEST_RUNWAY * stretch:
			return false
		_touchdown_height = ground - runway
	# Pushing over onto the path cuts the corner, so it begins higher and further out.
	var angle := deg_to_rad(maxf(steep, 0.1))
	var capture := CAPTURE_RADII * _airframe.pull_radius() + speed
	var headroom := 50.0 + capture * (1.0 - cos(angle))
	hilltop = _touchdown_height
	var out := 0.0
	while out < ArcwrightTerrainSurvey.LONGEST:
		var stride := minf(0.5 * ArcwrightTerrainSurvey.stride_at(out), 20.0)
		out += stride
		var distance := touchdown + out
		var path := height_at(distance)
		ground = survey.ground_ahead(stop + back * distance, ground, stride)
		var height := ground - runway
		if path - height < margin_at(path - _touchdown_height):
			return false
		if distance < gate or path < height + headroom:
			hilltop = maxf(hilltop, height)
		gate_height = hilltop + headroom
		gate = distance + (gate_height - path) / tan(angle) + capture * angle
		if path > CEILING:
			break
	return true
