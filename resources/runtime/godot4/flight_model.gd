class_name ArcwrightFlightModel
extends RefCounted
## The arcade flight model. It has no forces: an aircraft travels along its nose at one speed,
## and the controls steer three angles toward targets.

enum Phase { NONE, TURN, PULL, RECOVER }

const PULL_RATE := 90.0 # degrees a second

var airframe: ArcwrightAirframe
var surroundings: ArcwrightSurroundings
var timestep: float
## In m/s², for its energy.
var gravity: float
var position: Vector3:
	get:
		return Vector3(_x, _y, _z)
	set(value):
		_x = value.x
		_y = value.y
		_z = value.z
## In degrees: 0 is -z, and 90 is +x.
var heading: float
## Nose up.
var pitch: float
## Right wing down.
var bank: float
var speed: float
## Over the last step.
var velocity: Vector3
## In m/s over the last step, before the ground stopped it.
var sink_rate: float
## -INF with nothing below.
var ground_level: float
## Above the ground, when it was last probed.
var height: float
var on_ground: bool
var phase: Phase = Phase.NONE

# A Vector3 has only 32 bits, and thousands of steps would add up its rounding.
var _x: float
var _y: float
var _z: float
var _start := PackedFloat64Array([0.0, 0.0, 0.0]) # of the step
var _turn: float # of a full one, in this step
var _sag: float # the stall's nose-down command
var _side: float # +1 for right or up, -1 for left or down
var _aim: Vector3
var _pulled: float # degrees
var _pull_attitude: Quaternion # the angles can't pass through the vertical


static func nose_of(at_heading: float, at_pitch: float) -> Vector3:
	var yaw := deg_to_rad(at_heading)
	var level := cos(deg_to_rad(at_pitch))
	return Vector3(sin(yaw) * level, sin(deg_to_rad(at_pitch)), -cos(yaw) * level)


static func heading_of(direction: Vector3) -> float:
	return rad_to_deg(atan2(direction.x, 0.0 - direction.z))


static func pitch_of(direction: Vector3) -> float:
	return rad_to_deg(atan2(direction.y, Vector2(direction.x, direction.z).length()))


## Into (-180, 180].
static func wrap_degrees(angle: float) -> float:
	return angle if angle > -180.0 and angle <= 180.0 else 180.0 - fposmod(180.0 - angle, 360.0)


func attitude() -> Quaternion:
	if phase == Phase.PULL:
		return _pull_attitude
	return Quaternion.from_euler(Vector3(pitch, -heading, -bank) * deg_to_rad(1.0))


func pose() -> Transform3D:
	return Transform3D(Basis(attitude()), position)


func nose() -> Vector3:
	return _pull_attitude * Vector3.FORWARD if phase == Phase.PULL else nose_of(heading, pitch)


func offset_to(point: Vector3) -> Vector3:
	return Vector3(point.x - _x, point.y - _y, point.z - _z)


func is_stalled() -> bool:
	return not on_ground and speed < airframe.takeoff_speed


## Without flying there.
func place(point: Vector3) -> void:
	position = point
	sink_rate = 0.0
	_probe_ground(0.0)


## It ends any stunt. The angles are rounded, to undo the rounding of the axes.
func turn_to(axes: Basis) -> void:
	settle()
	var angles := axes.get_euler()
	heading = wrap_degrees(snappedf(-rad_to_deg(angles.y), 0.0001))
	pitch = snappedf(rad_to_deg(angles.x), 0.0001)
	bank = snappedf(-rad_to_deg(angles.z), 0.0001)


## Out of any stunt or stall.
func settle() -> void:
	phase = Phase.NONE
	_sag = 0.0


## The first part of a step. A pilot decides after it.
func begin_step() -> void:
	_start = [_x, _y, _z]
	_continue_stunt(timestep)


func finish_step(controls: ArcwrightControls) -> void:
	var dt := timestep
	var can_stunt := phase == Phase.NONE and not (on_ground and _is_slow())
	if controls.stunt != ArcwrightControls.Stunt.NONE and can_stunt:
		_start_stunt(controls.stunt)
		_continue_stunt(dt)
	var holds_bank := _steer(controls, dt)
	var pitch_before := pitch
	var pitched := false
	if controls.pitch != 0.0 or controls.pitches_at_zero:
		pitched = _pitch_by(controls.pitch, dt)
	if controls.then_pulls_up:
		pitched = _pitch_by(1.0, dt) or pitched
	var pulled := pitch - pitch_before
	if controls.throttle != 0.0:
		var rate := airframe.acceleration if controls.throttle > 0.0 else airframe.braking()
		speed = clampf(speed + controls.throttle * rate * dt, 0.0, airframe.max_speed)

	_probe_ground(dt)
	var level_before := _y
	var is_pinned := on_ground and speed < airframe.takeoff_speed
	if speed >= airframe.takeoff_speed:
		_sag = 0.0
	elif not on_ground: # stalled
		_y -= 10.0 * (1.0 - speed / airframe.takeoff_speed) * dt
		_sag = lerpf(_sag, 0.1, minf(dt, 1.0))
		pitched = _pitch_by(-_sag, dt) or pitched
	if phase == Phase.NONE and not holds_bank:
		bank = _slew(bank, 0.0, _roll_rate() / 1.2 * dt)
	if phase == Phase.NONE and not pitched:
		pitch = _slew(pitch, 0.0, airframe.pitch_rate / 1.3 * dt)
	if controls.throttle == 0.0:
		_settle_speed(dt)
	if airframe.has_energy() and not on_ground:
		_spend_energy(pulled, dt)

	move(nose(), speed * dt)
	sink_rate = (level_before - _y) / dt
	var lowest := ground_level + airframe.gear_height
	if is_pinned or _y < lowest:
		_y = lowest
	velocity = Vector3(_x - _start[0], _y - _start[1], _z - _start[2]) / dt


func move(direction: Vector3, distance: float) -> void:
	_x += direction.x * distance
	_y += direction.y * distance
	_z += direction.z * distance


func _probe_ground(dt: float) -> void:
	ground_level = surroundings.ground_level_at(position, airframe.gear_height + speed * dt)
	height = _y - ground_level
	on_ground = height <= airframe.gear_height + 0.1


func _continue_stunt(dt: float) -> void:
	if phase == Phase.TURN:
		if _aim.dot(nose()) < 0.99:
			heading = wrap_degrees(heading + _side * airframe.turn_rate * dt)
			bank = _slew(bank, 85.0 * _side, 3.8 * airframe.turn_rate * dt)
			pitch = _slew(pitch, 0.0, 1.8 * airframe.pitch_rate * dt)
			return
		phase = Phase.RECOVER
	if phase == Phase.PULL:
		if _aim.dot(nose()) < 0.8 and _pulled < 180.0:
			# Three angles, not a turn about the wing's axis: the two differ by up to a degree.
			var angles := _pull_attitude * Vector3.RIGHT * deg_to_rad(PULL_RATE * _side * dt)
			_pull_attitude = (Quaternion.from_euler(angles) * _pull_attitude).normalized()
			_pulled += PULL_RATE * dt
			_y -= 10.0 * _side * dt * speed / airframe.takeoff_speed
			return
		_leave_pull()
	if phase != Phase.RECOVER:
		return
	if absf(bank) <= 15.0:
		phase = Phase.NONE
		return
	pitch = _slew(pitch, 0.0, airframe.pitch_rate * dt)
	bank = _slew(bank, 0.0, 3.0 * airframe.turn_rate * dt)


static func _flat(vector: Vector3) -> Vector3:
	return Vector3(vector.x, 0.0, vector.z)


static func _slew(angle: float, goal: float, most: float) -> float:
	const SNAP := 0.162 # degrees, even at a rate of 0
	var left := wrap_degrees(goal - angle)
	return goal if absf(left) <= maxf(most, SNAP) else wrap_degrees(angle + most * signf(left))


func _is_slow() -> bool:
	return speed < airframe.cruise_speed / 3.6


func _start_stunt(stunt: ArcwrightControls.Stunt) -> void:
	const Stunt := ArcwrightControls.Stunt
	var is_break := stunt in [Stunt.BREAK_RIGHT, Stunt.BREAK_LEFT]
	_side = 1.0 if stunt in [Stunt.BREAK_RIGHT, Stunt.HALF_LOOP_UP] else -1.0
	_pull_attitude = attitude()
	var way_out := Vector3.RIGHT * _side if is_break else Vector3.BACK
	_aim = _flat(_pull_attitude * way_out).normalized()
	_pulled = 0.0
	phase = Phase.TURN if is_break else Phase.PULL


func _leave_pull() -> void:
	var axes := Basis(_pull_attitude)
	pitch = rad_to_deg(asin(-axes.z.y))
	heading = heading_of(-axes.z)
	bank = rad_to_deg(atan2(-axes.x.y, axes.y.y))
	if absf(bank) > 179.999:
		bank = 180.0 # or rounding would pick the way to roll
	phase = Phase.RECOVER


# Says whether the command was obeyed.
func _pitch_by(command: float, dt: float) -> bool:
	if phase != Phase.NONE or (_is_slow() and (on_ground or command > 0.0)):
		return false
	var rate := airframe.pitch_rate * airframe.agility_at(speed)
	pitch = _slew(pitch, command * airframe.max_pitch, rate * dt)
	return true


func _roll_rate() -> float:
	return airframe.roll_rate if airframe.roll_rate > 0.0 else airframe.turn_rate


# Says whether a control holds its bank.
func _steer(controls: ArcwrightControls, dt: float) -> bool:
	_turn = 0.0
	if phase != Phase.NONE or on_ground:
		return false
	var turns_by_bank := airframe.roll_rate > 0.0
	if controls.strafe != 0.0:
		var pace := speed / airframe.cruise_speed
		move(_flat(attitude() * Vector3.RIGHT), controls.strafe * airframe.strafe_speed * pace * dt)
		if not turns_by_bank:
			bank = _slew(bank, controls.strafe * airframe.max_bank, airframe.turn_rate * dt)
	var holds_bank := controls.turn != 0.0 or controls.turns_at_zero
	if turns_by_bank and controls.roll != 0.0:
		bank = wrap_degrees(bank + controls.roll * airframe.roll_rate * dt)
		holds_bank = true
	elif holds_bank:
		bank = _slew(bank, controls.turn * airframe.max_bank, _roll_rate() * dt)
	_turn = controls.turn
	if turns_by_bank and airframe.max_bank > 0.0:
		# It is full from the max bank angle to the vertical, and none upside down.
		var lean := absf(bank)
		_turn = signf(bank) * minf(minf(lean / airframe.max_bank, 1.0), (180.0 - lean) / 90.0)
	heading = wrap_degrees(heading + _turn * airframe.turn_rate * airframe.agility_at(speed) * dt)
	return holds_bank


# [param pulled] is the degrees by which the stick has moved the nose in this step.
func _spend_energy(pulled: float, dt: float) -> void:
	var pull := pulled / maxf(airframe.pitch_rate * airframe.agility_at(speed) * dt, 1e-9)
	var stick := minf(1.0, sqrt(_turn * _turn + pull * pull)) if phase == Phase.NONE else 1.0
	var climb := nose().y if phase == Phase.PULL else sin(deg_to_rad(pitch))
	var loss := airframe.energy_gravity * gravity * climb + airframe.turn_loss * stick
	speed = clampf(speed - loss * dt, 0.0, maxf(airframe.max_speed, speed))


func _settle_speed(dt: float) -> void:
	if speed > airframe.cruise_speed or (not on_ground and speed > airframe.takeoff_speed):
		speed = lerpf(speed, airframe.cruise_speed, minf(dt, 1.0))
	elif on_ground and speed < airframe.takeoff_speed:
		speed = lerpf(speed, 0.0, minf(dt, 1.0))
