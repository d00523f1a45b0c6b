class_name ArcwrightMissile2D
extends Node2D
## A missile that homes as it was designed in Arcwright. It sets off from where it is placed.

## It has hit its target, crashed or run out of time, and has stopped.
signal ended(fate: ArcwrightSeeker.Fate)

## What logs know it by.
@export var design_name: String
## It takes steps of this many seconds, whatever the game's tick is.
@export var timestep: float = 1.0 / 60.0
## The scale that it was exported at. Lengths here are in pixels.
@export var pixels_per_metre: float = 100.0
@export var velocity: Vector2
## If empty, the exported node of [member target_name] is looked for.
@export var target: Node2D
@export var target_name: String
@export var guidance: ArcwrightSeeker.Guidance = ArcwrightSeeker.Guidance.LEAD
## In degrees a second.
@export var turn_rate: float = 60.0
@export var hit_radius: float = 500.0
@export var lifetime: float = 60.0
@export var launch_delay: float
## The layers of the static bodies that it crashes into.
@export_flags_2d_physics var obstacle_mask: int = 1

var _seeker: ArcwrightSeeker


func _ready() -> void:
	process_physics_priority = -1 # to see its target before that has moved
	visible = launch_delay <= 0.0


func _physics_process(delta: float) -> void:
	if not _seeker:
		_set_off()
	if not is_instance_valid(target):
		target = ArcwrightGame.find(get_tree(), target_name) as Node2D
	var place := ArcwrightSeeker.NO_TARGET
	if target:
		place = ArcwrightGame.in_3d(target.global_position)
	var motion := ArcwrightGame.velocity_of(target) if target else Vector3.ZERO
	global_position = ArcwrightGame.in_2d(_seeker.advance(delta, place, motion))
	velocity = ArcwrightGame.in_2d(_seeker.velocity)
	visible = _seeker.fate != ArcwrightSeeker.Fate.WAITING
	global_rotation = velocity.angle()
	if _seeker.fate > ArcwrightSeeker.Fate.FLYING:
		set_physics_process(false)
		ended.emit(_seeker.fate)


# Not in _ready, as a game often places and aims a node after adding it.
func _set_off() -> void:
	_seeker = ArcwrightSeeker.new()
	_seeker.position = ArcwrightGame.in_3d(global_position)
	_seeker.velocity = ArcwrightGame.in_3d(velocity)
	_seeker.guidance = guidance
	_seeker.turn_rate = turn_rate
	_seeker.hit_radius = hit_radius
	_seeker.launch_delay = launch_delay
	_seeker.lifetime = lifetime
	_seeker.timestep = timestep
	_seeker.cast = _clear_share


func _clear_share(from: Vector3, to: Vector3) -> float:
	var start := ArcwrightGame.in_2d(from)
	var query := PhysicsRayQueryParameters2D.create(start, ArcwrightGame.in_2d(to), obstacle_mask)
	var hit := get_world_2d().direct_space_state.intersect_ray(query)
	if hit and PhysicsServer2D.body_get_mode(hit.rid) == PhysicsServer2D.BODY_MODE_STATIC:
		return start.distance_to(hit.position) / from.distance_to(to)
	return 1.0
