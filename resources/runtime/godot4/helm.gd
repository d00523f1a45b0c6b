class_name ArcwrightHelm
extends RefCounted
## The navigator's hands: they turn a course and a speed into a player's controls, without a stall
## and without a dive that it can't pull out of.

const LEAST_CLEARANCE := 3.0 # m under the wheels; it doesn't bank below this
const TAKEOFF_PITCH := 15.0
const TOUCHDOWN_SINK_RATE := 1.8 # m/s

const _STICK_POSITIONS := 1024.0


class Intent:
	var heading: float
	var pitch: float
	var speed: float
	var clearance: float # m above the ground; 0 to land
	var least_turn: float # the control that just makes the turn
	var is_on_glide_path: bool # which is known to be clear
	var flares: bool # on a planned approach, whose flare is its pull-out
	var may_stall: bool # unless it needs its speed to get clear


var _model: ArcwrightFlightModel


func _init(model: ArcwrightFlightModel) -> void:
	_model = model


## The seconds in which it closes on a heading. One that turns by its bank has to roll out early.
func settling_time() -> float:
	return maxf(maxf(0.4, 2.0 * _model.timestep), 0.8 * _model.airframe.roll_time())


func take_off() -> ArcwrightControls:
	var airframe := _model.airframe
	var pitch := _stick_for_pitch(minf(TAKEOFF_PITCH, _highest_pitch(0.0)))
	var can_fly := _model.speed >= airframe.takeoff_speed
	return ArcwrightControls.new(
			throttle_for(airframe.cruise_speed), 0.0, pitch if can_fly else 0.0)


func fly(intent: Intent) -> ArcwrightControls:
	var airframe := _model.airframe
	var dt := _model.timestep
	var is_low := _model.height - airframe.gear_height < LEAST_CLEARANCE
	var pitch := maxf(intent.pitch, _lowest_pitch(intent, is_low))
	var error := ArcwrightFlightModel.wrap_degrees(intent.heading - _model.heading)
	var agility := airframe.agility_at(_model.speed)
	var full_turn := airframe.turn_rate * agility # degrees a second
	var settling := absf(error) / maxf(full_turn * settling_time(), 1e-9)
	var overshooting := absf(error) / maxf(full_turn * dt, 1e-9)
	var least_turn := intent.least_turn
	if airframe.roll_rate > 0.0:
		# Rolling out of a turn t adds t² full_turn roll_time / 2 degrees. It allows twice that.
		least_turn = minf(
				least_turn, sqrt(absf(error) / maxf(full_turn * airframe.roll_time(), 1e-9)))
	var turn := minf(maxf(settling, least_turn), overshooting)
	if is_low:
		turn = minf(turn, 10.0 / maxf(airframe.max_bank, 10.0))

	var is_held_up := pitch > intent.pitch + 2.0 and intent.clearance > 0.0
	if airframe.has_energy() and (is_held_up or not intent.may_stall):
		var hardest := _hardest_turn()
		pitch = minf(pitch, _highest_pitch(turn))
		turn = minf(turn, hardest)
		if hardest < 1.0 and _model.pitch >= 0.0: # a pull costs what a turn does
			var full_pull := airframe.pitch_rate * agility * dt
			var pull := maxf(hardest * full_pull, airframe.max_pitch / _STICK_POSITIONS)
			pitch = clampf(pitch, _model.pitch - pull, _model.pitch + pull)
	return ArcwrightControls.new(
			throttle_for(intent.speed), _on_stick(turn * signf(error)), _stick_for_pitch(pitch))


## A released throttle settles to the cruise speed, so any other speed needs a hand on it.
func throttle_for(speed: float) -> float:
	var airframe := _model.airframe
	var missing := speed - _model.speed
	var is_flying := not _model.on_ground and _model.speed > airframe.takeoff_speed
	if speed == airframe.cruise_speed and is_flying and absf(missing) < 0.01 * speed:
		return 0.0
	if speed == 0.0 and _model.speed == 0.0:
		return 0.0
	# A strong brake is eased, so that it overshoots by no more than half and the speed settles.
	var rate := maxf(airframe.acceleration, airframe.braking() / 1.5 if missing < 0.0 else 0.0)
	var throttle := _on_stick(missing / maxf(rate * _model.timestep, 1e-9))
	return throttle if throttle != 0.0 else (-1.0 if missing < 0.0 else 1.0) / _STICK_POSITIONS


# No steeper a dive than it can pull out of: an arc that ends level loses R (1 - cos pitch).
func _lowest_pitch(intent: Intent, is_low: bool) -> float:
	if intent.flares:
		return -90.0
	if intent.clearance > 0.0 and is_low:
		return TAKEOFF_PITCH
	var spare := _model.height - maxf(intent.clearance, _model.airframe.gear_height)
	var lowest := minf(-1.5 * spare, TAKEOFF_PITCH)
	if spare > 0.0:
		var dive := acos(maxf(0.0, 1.0 - spare / (1.5 * _model.airframe.pull_radius(_model.speed))))
		lowest = maxf(lowest, -rad_to_deg(dive))
	if intent.clearance == 0.0:
		var sink := 1.5 * TOUCHDOWN_SINK_RATE / maxf(_model.speed, 10.0)
		lowest = minf(0.6 * lowest, -rad_to_deg(sink))
	return lowest


# The m/s² that it may spend: no more than lets it lower the nose again, which costs speed too.
func _budget() -> float:
	var airframe := _model.airframe
	var lowering := maxf(_model.pitch, 0.0) / maxf(airframe.pitch_rate, 0.01)
	var reserve := minf(1.15 * airframe.least_speed(), 0.98 * airframe.cruise_speed)
	var spare := (_model.speed - reserve) / (2.0 + 2.0 * lowering + airframe.roll_time())
	return maxf(airframe.acceleration + spare, 0.5 * airframe.acceleration)


func _hardest_turn() -> float:
	var loss := _model.airframe.turn_loss
	return ArcwrightAirframe.TURNING_SHARE * _budget() / loss if loss > 0.0 else 1.0


func _highest_pitch(turn: float) -> float:
	var turning := _model.airframe.turn_loss * minf(minf(turn, _hardest_turn()), 1.0)
	return _model.airframe.pitch_that_costs(_budget() - turning, _model.gravity)


func _stick_for_pitch(pitch: float) -> float:
	return _on_stick(pitch / maxf(_model.airframe.max_pitch, 1.0))


# A stick has only so many positions, which lets 0 be released.
static func _on_stick(control: float) -> float:
	return roundf(clampf(control, -1.0, 1.0) * _STICK_POSITIONS) / _STICK_POSITIONS
