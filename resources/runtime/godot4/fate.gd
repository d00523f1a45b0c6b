class_name ArcwrightFate
extends RefCounted
## Tells an aircraft's take-offs, stalls, touchdowns and crashes, and moves its wreck.

## One that crashes below its take-off speed rolls out, and any other stops there.
enum Condition { FLYING, FALLING, ROLLING_OUT, STOPPED }

const _HARDEST_TOUCHDOWN := 5.0 # m/s down
const _MOST_GROUND_BANK := 30.0 # degrees

var condition: Condition = Condition.FLYING
var has_flown: bool

var _aircraft: Node3D
var _model: ArcwrightFlightModel
var _was_on_ground: bool
var _was_stalled: bool
var _sink_rate: float # in the step before


func _init(aircraft: Node3D, model: ArcwrightFlightModel) -> void:
	_aircraft = aircraft
	_model = model


func is_down() -> bool:
	return condition != Condition.FLYING


func has_hit_level() -> bool:
	return condition > Condition.FALLING


func clear() -> void:
	condition = Condition.FLYING
	has_flown = false
	_was_stalled = false


func fall() -> void:
	condition = Condition.FALLING
	_model.phase = ArcwrightFlightModel.Phase.NONE


func begin_step() -> void:
	_was_on_ground = _model.on_ground
	_sink_rate = _model.sink_rate
	has_flown = has_flown or not _was_on_ground


func review_step(from: Vector3) -> void:
	var touches_down := _model.on_ground and not _was_on_ground
	var has_stalled := _model.is_stalled() and not _was_stalled
	_was_stalled = _model.is_stalled()
	var crash := _find_crash(from, touches_down)
	if crash:
		condition = Condition.ROLLING_OUT
		if not _model.on_ground or _model.speed >= _model.airframe.takeoff_speed:
			_stop()
	if _was_on_ground and not _model.on_ground:
		_aircraft.took_off.emit()
	if has_stalled:
		_aircraft.stalled.emit()
	if touches_down:
		_aircraft.touched_down.emit()
	if crash:
		_aircraft.crashed.emit(crash.collider, crash.position, crash.normal)


func advance_wreck() -> void:
	if condition == Condition.ROLLING_OUT:
		_model.begin_step()
		_model.finish_step(ArcwrightControls.new())
	elif condition == Condition.FALLING and not _model.on_ground:
		_tumble()
	else:
		_stop()


func _find_crash(from: Vector3, touches_down: bool) -> Dictionary:
	var scrapes := _model.on_ground and absf(_model.bank) > _MOST_GROUND_BANK
	if scrapes or (touches_down and _sink_rate > _HARDEST_TOUCHDOWN):
		var below := Vector3(_model.position.x, _model.ground_level, _model.position.z)
		var ground := _model.surroundings.cast_ray(below + Vector3.UP, below + Vector3.DOWN)
		return ground if ground else {collider = null, position = below, normal = Vector3.UP}
	var hit := _model.surroundings.cast_ray(from, _model.position)
	return hit if hit and hit.normal.y <= ArcwrightSurroundings.LEAST_GROUND_NORMAL else {}


# It spins down along a ballistic arc, with enough drag to keep it near the fight.
func _tumble() -> void:
	const DAMPING := 0.12 # 1/s
	const SPIN := 150.0 # degrees a second
	var dt := _model.timestep
	var gravity: Vector3 = _aircraft.design_gravity
	var velocity: Vector3 = (_aircraft.velocity + gravity * dt) * maxf(0.0, 1.0 - DAMPING * dt)
	_model.velocity = velocity
	_model.speed = velocity.length()
	if velocity == Vector3.ZERO:
		return
	_model.heading = ArcwrightFlightModel.heading_of(velocity)
	_model.pitch = ArcwrightFlightModel.pitch_of(velocity)
	_model.bank = ArcwrightFlightModel.wrap_degrees(_model.bank + SPIN * dt)
	var hit := _model.surroundings.cast_to_ground(_model.position, _model.position + velocity * dt)
	_model.move(velocity, dt)
	if hit:
		_model.position = hit.position
		_stop()
		_aircraft.crashed.emit(hit.collider, hit.position, hit.normal)


func _stop() -> void:
	condition = Condition.STOPPED
	_model.speed = 0.0
	_model.velocity = Vector3.ZERO
	_aircraft.speed = 0.0
	_aircraft.velocity = Vector3.ZERO
