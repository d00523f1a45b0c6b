class_name ArcwrightSortie
extends ArcwrightFlight
## The flight of an exported aircraft: who has its controls, and how far it is along its route.

const Kind := ArcwrightPilot.Kind

const _LOOK_INTERVAL := 0.1 # s between a pilot's looks around

var fate: ArcwrightFate
var armament: ArcwrightArmament
var start: Vector3
## As other pilots see it: over the time between two looks.
var acceleration: Vector3
var waypoints_reached: int # or skipped
var inputs_played: int

var _model: ArcwrightFlightModel
var _clock: ArcwrightStepClock
var _navigator: ArcwrightNavigator
var _classic_pilot: ArcwrightClassicPilot
var _combat_pilot: ArcwrightCombatPilot
var _airspace: ArcwrightAirspace
var _steps: int
var _next_look: int # a step
var _velocity_at_look: Vector3
var _has_skipped_landing: bool
var _has_landed: bool
var _before: Transform3D
var _shown: Transform3D


func _init(aircraft: Node3D) -> void:
	super(aircraft, ArcwrightSpace.new(), "aircraft")
	_model = aircraft.model
	fate = ArcwrightFate.new(aircraft, _model)
	armament = ArcwrightArmament.new(aircraft)


func join() -> void:
	super()
	node.add_to_group(ArcwrightGame.AIRCRAFT)
	node.add_to_group(ArcwrightGame.DAMAGEABLE)
	_note_start()
	var game := ArcwrightGame.shared()
	game.colliding.connect(_collide)
	game.looking.connect(_look)
	game.moving.connect(fly)


func can_fire() -> bool:
	return not fate.is_down()


func begin_route(reached: int) -> void:
	waypoints_reached = reached
	_has_skipped_landing = false
	if _navigator:
		_navigator.skip_leg()


func restart() -> void:
	_navigator = null
	_model.settle()
	fate.clear()
	armament.reload()
	begin_route(0)
	inputs_played = 0


## Once in a tick, after the pilots have looked around.
func fly() -> void:
	if not _navigator or not has_had_turn(&"look") or not takes_turn(&"fly"):
		return
	_obey_game()
	node.last_position = node.global_position
	var delta := ArcwrightGame.delta()
	for _due: int in _clock.steps_due(delta, node.timestep):
		_advance()
		if not _navigator or node.global_transform != _shown: # by a handler of one of its signals
			return
	space.place(node, _before.interpolate_with(_model.pose(), 1.0 - _clock.ahead))
	_shown = node.global_transform
	age += delta
	if is_under_way and fate.has_hit_level():
		finish("crash")


func _collide() -> void:
	if not node.is_physics_processing() or not takes_turn(&"collide"):
		return
	take_edits()
	if _navigator:
		_obey_game()
		_airspace.collide()
	else:
		_set_off()


# Not in _ready, as a game often places a node after adding it, and the level may come later.
func _set_off() -> void:
	_clock = ArcwrightStepClock.new()
	_steps = 0
	_next_look = 0
	_model.surroundings = ArcwrightSurroundings.new(node, space)
	_take_pose(true)
	_navigator = ArcwrightNavigator.new(_model, node)
	_classic_pilot = ArcwrightClassicPilot.new(_model, node)
	_combat_pilot = ArcwrightCombatPilot.new(_model, node, _navigator)
	_airspace = ArcwrightAirspace.new(node)
	set_off()


func _note_start() -> void:
	start = node.global_position
	node.last_position = start
	node.velocity = -pose().basis.z * node.speed
	_velocity_at_look = node.velocity
	acceleration = Vector3.ZERO


func _take_values() -> void:
	_model.airframe = node.airframe
	_model.timestep = node.timestep
	_model.gravity = node.design_gravity.length()
	_model.speed = node.speed


func _take_pose(is_turned: bool) -> void:
	_take_values()
	_model.place(node.global_position)
	if is_turned:
		_model.turn_to(pose().basis)
	if _steps == 0:
		_note_start()
		fate.clear()
	elif is_turned and not fate.is_down():
		node.velocity = _model.nose() * _model.speed
	node.last_position = node.global_position
	_before = _model.pose()
	_shown = node.global_transform


func _obey_game() -> void:
	var now: Transform3D = node.global_transform
	if now != _shown:
		_take_pose(not now.basis.is_equal_approx(_shown.basis))


func _look() -> void:
	if not _navigator or not has_had_turn(&"collide") or not takes_turn(&"look"):
		return
	if _steps < _next_look:
		return
	_next_look = _steps - _steps % _steps_per_look() + _steps_per_look()
	if node.pilot.fights() and not fate.is_down():
		_combat_pilot.observe(_airspace.situation_at(_steps * node.timestep))


func _steps_per_look() -> int:
	return maxi(1, roundi(_LOOK_INTERVAL / node.timestep))


func _advance() -> void:
	_take_values()
	_before = _model.pose()
	var controls := ArcwrightControls.new()
	var was_down := fate.is_down()
	if was_down:
		fate.advance_wreck()
	else:
		fate.begin_step()
		_model.begin_step()
		controls = _decide()
		_model.finish_step(controls)
	_steps += 1
	node.speed = _model.speed
	node.velocity = _model.velocity
	armament.pull_triggers(controls, _steps * node.timestep)
	if _steps % _steps_per_look() == 0:
		acceleration = (node.velocity - _velocity_at_look) / (_steps_per_look() * node.timestep)
		_velocity_at_look = node.velocity
	if not was_down:
		fate.review_step(_before.origin)
	if _navigator and not fate.is_down():
		_follow_route()


func _decide() -> ArcwrightControls:
	var time: float = _steps * node.timestep
	var controls: ArcwrightControls
	match node.pilot.kind:
		Kind.NONE:
			return _controls_by_hand()
		Kind.NAVIGATOR:
			controls = _navigator.decide(_waypoint(), _is_landing())
		Kind.CLASSIC:
			controls = _classic_pilot.decide(_waypoint(), _is_landing())
		_:
			controls = _combat_pilot.decide(time)
	controls.bomb = armament.is_over_target(time)
	# The game may fire what the pilot doesn't, unless it is a recorded flight that holds these.
	if inputs_played == 0:
		for trigger: String in ArcwrightControls.TRIGGERS:
			controls.set(trigger, controls.get(trigger) or node.get(trigger))
	return controls


func _controls_by_hand() -> ArcwrightControls:
	var inputs: Array[Dictionary] = node.inputs
	while inputs_played < inputs.size() and inputs[inputs_played].step <= _steps:
		var input := inputs[inputs_played]
		for control: String in input:
			if control in ArcwrightControls.AXES:
				node.set(control, input[control])
			elif control in ArcwrightControls.TRIGGERS:
				node.set(control, input[control] > 0.0)
		if input.step == _steps:
			node.stunt = input.get("stunt", node.stunt)
		inputs_played += 1
	var controls := ArcwrightControls.new()
	for axis: String in ArcwrightControls.AXES:
		controls.set(axis, clampf(node.get(axis), -1.0, 1.0))
	for trigger: String in ArcwrightControls.TRIGGERS:
		controls.set(trigger, node.get(trigger))
	controls.stunt = node.stunt
	node.stunt = ArcwrightControls.Stunt.NONE
	return controls


# A landing stays the current leg for good, unless it is skipped.
func _is_landing() -> bool:
	var count: int = node.waypoints.size()
	var is_last := count > 0 and waypoints_reached + 1 >= count
	return is_last and node.pilot.land and not _has_skipped_landing


func _waypoint() -> Vector3:
	if _is_landing():
		return node.waypoints[-1]
	if waypoints_reached < node.waypoints.size():
		return node.waypoints[waypoints_reached]
	return ArcwrightLookout.NO_TARGET


func _follow_route() -> void:
	var pilot: ArcwrightPilot = node.pilot
	var has_route := pilot.kind == Kind.NAVIGATOR or pilot.kind == Kind.CLASSIC
	var waypoint := _waypoint()
	var stands_still := _model.on_ground and _model.speed < 1.0
	var lands_here := (
			has_route and stands_still and _is_landing()
			and (_model.offset_to(waypoint) * Vector3(1, 0, 1)).length() <= pilot.stop_distance)
	# Without a pilot, any stop after a flight is a landing.
	var has_landed := stands_still and fate.has_flown if pilot.kind == Kind.NONE else lands_here
	var has_just_landed := has_landed and not _has_landed
	_has_landed = _model.on_ground and (_has_landed or has_landed)

	if has_route and waypoints_reached < node.waypoints.size():
		var passes := ArcwrightSpace.entry_share(
				waypoint - _before.origin, _model.offset_to(waypoint), pilot.stop_distance) != INF
		if lands_here if _is_landing() and pilot.kind == Kind.NAVIGATOR else passes:
			waypoints_reached += 1
			node.waypoint_reached.emit(waypoints_reached - 1)
		elif not _navigator.skip_reason.is_empty():
			var reason := _navigator.skip_reason
			_has_skipped_landing = _is_landing()
			_navigator.skip_leg()
			waypoints_reached += 1
			node.waypoint_skipped.emit(waypoints_reached - 1, reason)
	if has_just_landed:
		node.landed.emit()
