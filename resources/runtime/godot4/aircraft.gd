class_name ArcwrightAircraft
extends Node3D
## An aircraft that flies as it was designed in Arcwright. It sets off from where it is placed.
##
## To fly it by hand, leave it without a pilot and inputs, and set the four controls.

signal waypoint_reached(index: int)
## The navigator has given it up. The reason is a clause.
signal waypoint_skipped(index: int, reason: String)

## What missiles and logs know it by.
@export var design_name: String
## It takes steps of this many seconds, whatever the game's tick is.
@export var timestep: float = 1.0 / 60.0
@export var airframe: ArcwrightAirframe = ArcwrightAirframe.new()
## Along the nose, in m/s.
@export var speed: float

@export_group("Controls")
@export_range(-1, 1) var throttle: float
@export_range(-1, 1) var strafe: float
@export_range(-1, 1) var turn: float
@export_range(-1, 1) var pitch: float
## Fires in the next step, and is then cleared.
@export var stunt: ArcwrightControls.Stunt = ArcwrightControls.Stunt.NONE

@export_group("Route")
@export var pilot: ArcwrightPilot = ArcwrightPilot.new()
@export var waypoints: PackedVector3Array
## A recorded flight. Each entry has a "step", and the controls that change on it.
@export var inputs: Array[Dictionary] = []

@export_group("Ground")
## The layers of the static bodies that it stands on and avoids.
@export_flags_3d_physics var ground_mask: int = 1
## If on, the ground is at [member ground_level] wherever the game has none.
@export var has_ground: bool
@export var ground_level: float

var model := ArcwrightFlightModel.new()
var velocity: Vector3

var _clock := ArcwrightStepClock.new()
var _navigator: ArcwrightNavigator
var _classic_pilot: ArcwrightClassicPilot
var _step: int
var _inputs_played: int
var _waypoints_reached: int # or skipped
var _has_skipped_landing: bool
var _before: Transform3D
var _shown_at: Vector3


func _ready() -> void:
	ArcwrightGame.join(self)
	velocity = -global_basis.z.normalized() * speed


func _physics_process(delta: float) -> void:
	if not _navigator:
		_set_off()
	elif global_position != _shown_at: # the game has moved it
		model.position = global_position
	for _due: int in _clock.steps_due(delta, timestep):
		_advance()
	var pose := _before.interpolate_with(_pose(), 1.0 - _clock.ahead)
	global_transform = pose.scaled_local(global_basis.get_scale())
	_shown_at = global_position


func _advance() -> void:
	_before = _pose()
	model.speed = speed
	model.continue_stunt(timestep)
	model.finish_step(_decide(), timestep)
	speed = model.speed
	velocity = -model.offset_to(_before.origin) / timestep
	_step += 1
	_follow_route()


# Not in _ready, as a game often places a node after adding it, and the level may come later.
func _set_off() -> void:
	model.airframe = airframe
	model.position = global_position
	# Rounded, to undo the rounding of the basis.
	model.heading = snappedf(ArcwrightFlightModel.heading_of(-global_basis.z), 0.0001)
	model.surroundings = ArcwrightSurroundings.new(get_world_3d(), ground_mask)
	model.surroundings.fallback_level = ground_level if has_ground else -INF
	model.probe_ground(0.0)
	_navigator = ArcwrightNavigator.new(model, pilot.stop_distance, timestep)
	_classic_pilot = ArcwrightClassicPilot.new(model, pilot)


func _pose() -> Transform3D:
	return Transform3D(Basis(model.attitude()), model.position)


func _decide() -> ArcwrightControls:
	match pilot.kind:
		ArcwrightPilot.Kind.NAVIGATOR:
			return _navigator.decide(_waypoint(), _is_landing())
		ArcwrightPilot.Kind.CLASSIC:
			return _classic_pilot.decide(_waypoint(), _is_landing())
	while _inputs_played < inputs.size() and inputs[_inputs_played].step <= _step:
		for control: String in inputs[_inputs_played]:
			if control != "step":
				set(control, inputs[_inputs_played][control])
		_inputs_played += 1
	var controls := ArcwrightControls.new(
			clampf(throttle, -1.0, 1.0), clampf(turn, -1.0, 1.0), clampf(pitch, -1.0, 1.0))
	controls.strafe = clampf(strafe, -1.0, 1.0)
	controls.stunt = stunt
	stunt = ArcwrightControls.Stunt.NONE
	return controls


# A landing stays the current leg for good, unless it is skipped.
func _is_landing() -> bool:
	return (
			pilot.land and not _has_skipped_landing and not waypoints.is_empty()
			and _waypoints_reached + 1 >= waypoints.size())


func _waypoint() -> Vector3:
	if _is_landing():
		return waypoints[-1]
	if _waypoints_reached < waypoints.size():
		return waypoints[_waypoints_reached]
	return ArcwrightLookout.NO_TARGET


func _follow_route() -> void:
	if pilot.kind == ArcwrightPilot.Kind.NONE or _waypoints_reached >= waypoints.size():
		return
	if _has_arrived():
		_waypoints_reached += 1
		waypoint_reached.emit(_waypoints_reached - 1)
	elif not _navigator.skip_reason.is_empty():
		var reason := _navigator.skip_reason
		_has_skipped_landing = _is_landing()
		_navigator.skip_leg()
		_waypoints_reached += 1
		waypoint_skipped.emit(_waypoints_reached - 1, reason)


func _has_arrived() -> bool:
	var waypoint := _waypoint()
	var miss := waypoint - Geometry3D.get_closest_point_to_segment(
			waypoint, _before.origin, model.position)
	if _is_landing() and pilot.kind == ArcwrightPilot.Kind.NAVIGATOR:
		if not model.on_ground or speed >= 1.0:
			return false
		miss.y = 0.0
	return miss.length() <= pilot.stop_distance
