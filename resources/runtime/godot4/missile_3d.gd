class_name ArcwrightMissile3D
extends Node3D
## A missile that homes as it was designed in Arcwright. It sets off from where it is placed.

## It has hit its target, crashed or run out of time, and has stopped.
signal ended(fate: ArcwrightSeeker.Fate)

## What logs know it by.
@export var design_name: String
## It takes steps of this many seconds, whatever the game's tick is.
@export var timestep: float = 1.0 / 60.0
@export var velocity: Vector3
## If empty, the exported node of [member target_name] is looked for.
@export var target: Node3D
@export var target_name: String
@export var guidance: ArcwrightSeeker.Guidance = ArcwrightSeeker.Guidance.LEAD
## In degrees a second.
@export var turn_rate: float = 60.0
@export var hit_radius: float = 5.0
@export var lifetime: float = 60.0
@export var launch_delay: float
## The layers of the static bodies that it crashes into.
@export_flags_3d_physics var obstacle_mask: int = 1

var _seeker: ArcwrightSeeker
var _surroundings: ArcwrightSurroundings


func _ready() -> void:
	process_physics_priority = -1 # to see its target before that has moved
	visible = launch_delay <= 0.0


func _physics_process(delta: float) -> void:
	if not _seeker:
		_set_off()
	if not is_instance_valid(target):
		target = ArcwrightGame.find(get_tree(), target_name) as Node3D
	var place := target.global_position if target else ArcwrightSeeker.NO_TARGET
	var motion := ArcwrightGame.velocity_of(target) if target else Vector3.ZERO
	global_position = _seeker.advance(delta, place, motion)
	velocity = _seeker.velocity
	visible = _seeker.fate != ArcwrightSeeker.Fate.WAITING
	if velocity != Vector3.ZERO:
		var turn := Quaternion(-global_basis.z.normalized(), velocity.normalized())
		global_basis = Basis(turn) * global_basis
	if _seeker.fate > ArcwrightSeeker.Fate.FLYING:
		set_physics_process(false)
		ended.emit(_seeker.fate)


# Not in _ready, as a game often places and aims a node after adding it.
func _set_off() -> void:
	_seeker = ArcwrightSeeker.new()
	_seeker.position = global_position
	_seeker.velocity = velocity
	_seeker.guidance = guidance
	_seeker.turn_rate = turn_rate
	_seeker.hit_radius = hit_radius
	_seeker.launch_delay = launch_delay
	_seeker.lifetime = lifetime
	_seeker.timestep = timestep
	_surroundings = ArcwrightSurroundings.new(get_world_3d(), obstacle_mask)
	_seeker.cast = _surroundings.clear_share
