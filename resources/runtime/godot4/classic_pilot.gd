class_name ArcwrightClassicPilot
extends RefCounted
## A few rules with a random throttle. It often circles its target, and never lands.

const Stunt := ArcwrightControls.Stunt

var _model: ArcwrightFlightModel
var _aircraft: Node3D
var _random: ArcwrightRandom


func _init(model: ArcwrightFlightModel, aircraft: Node3D) -> void:
	_model = model
	_aircraft = aircraft
	_random = ArcwrightRandom.new(aircraft.pilot.random_state)


func decide(waypoint: Vector3, lands: bool) -> ArcwrightControls:
	var pilot: ArcwrightPilot = _aircraft.pilot
	var controls := ArcwrightControls.new()
	if waypoint == ArcwrightLookout.NO_TARGET:
		return controls
	var offset := _model.offset_to(waypoint)
	var stops := offset.length() / pilot.stop_distance
	var local := _model.attitude().inverse() * offset.normalized()
	var ahead := -local.z
	if ahead > pilot.precision:
		var is_slow := _model.speed < _model.airframe.takeoff_speed
		if stops > pilot.run_factor or (not lands and is_slow):
			controls.throttle = _throttle_between(0.0, 1.0)
		elif not lands and stops > pilot.free_factor:
			controls.throttle = _throttle_between(-0.5, 0.5)
		elif lands and stops < pilot.slow_factor:
			controls.throttle = _throttle_between(-1.0, 0.0)
		return controls

	controls.turn = local.x
	controls.turns_at_zero = true
	if stops < 1.0 or _model.speed < _model.airframe.cruise_speed:
		controls.throttle = _throttle_between(0.5, 1.0)
	if stops < 1.0:
		return controls
	if ahead < -0.75:
		controls.stunt = Stunt.HALF_LOOP_DOWN if _model.height > 100.0 else Stunt.HALF_LOOP_UP
	elif ahead < -0.25:
		controls.stunt = Stunt.BREAK_RIGHT if local.x > 0.0 else Stunt.BREAK_LEFT
	if not lands:
		controls.pitches_at_zero = absf(offset.y) > 5.0
		controls.pitch = local.y if controls.pitches_at_zero else 0.0
		controls.then_pulls_up = _model.on_ground
	return controls


func _throttle_between(low: float, high: float) -> float:
	var throttle := _random.between(low, high)
	return 0.0 if absf(throttle) <= 0.01 else throttle
