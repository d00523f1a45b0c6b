class_name ArcwrightGame
extends RefCounted
## What the exported nodes share. It takes them through each physics tick in the editor's order.

# Before any node's _physics_process, while all is where the last step left it. A phase is repeated
# for what joins during the tick, so each handler acts only once in a tick.
signal colliding
signal striking
signal launching
signal sensing
signal looking
# After every node's _physics_process, and before the engine's step.
signal moving
signal homing

## A shot, an aircraft or a missile is about to take its first step.
signal launched(flight: ArcwrightFlight)
## The reason is one of the link's: "hit", "fuse", "crash" or "expired".
signal ended(flight: ArcwrightFlight, reason: String)

## A node in this group has [code]take_damage(amount: float, source: Node)[/code].
const DAMAGEABLE := &"arcwright_damageable"
const EVERYTHING := &"arcwright"
const AIRCRAFT := &"arcwright_aircraft"
const MISSILES := &"arcwright_missiles"
const WEAPONS := &"arcwright_weapons"

static var _shared: ArcwrightGame

## The editor's values, from the first link on.
var designs: ArcwrightLinkDesigns

var _is_finish_queued: bool
var _has_newcomers: bool


static func shared() -> ArcwrightGame:
	if not _shared:
		_shared = ArcwrightGame.new()
		var tree := Engine.get_main_loop() as SceneTree
		tree.physics_frame.connect(_shared._begin_tick)
		tree.root.tree_exited.connect(_shared._release)
	return _shared


## The fewest steps that last that long. A second is 60 steps of 1/60, however that is rounded.
static func steps_in(seconds: float, step_time: float = tick()) -> float:
	return ceilf(seconds / step_time - 0.001)


## In seconds.
static func tick() -> float:
	return 1.0 / Engine.physics_ticks_per_second


## The game's seconds that pass in one, which slow motion shortens.
static func delta() -> float:
	return maxf(Engine.time_scale, 1e-6) / Engine.physics_ticks_per_second


## The node that takes a collider's damage: itself or the nearest above it, or null.
static func damageable_of(collider: Object) -> Node:
	var node := collider as Node
	while node and not node.is_in_group(DAMAGEABLE):
		node = node.get_parent()
	return node


## Whether the collider is that node, or one of its parts. Either may have been freed.
static func is_part_of(collider: Variant, whole: Variant) -> bool:
	if not is_instance_valid(whole) or not is_instance_valid(collider) or not collider is Node:
		return false
	return collider == whole or whole.is_ancestor_of(collider)


## The node itself or the nearest above it that is a body or was exported, or null.
static func body_above(node: Node) -> Node:
	while node and not (node.is_class("PhysicsBody3D") or node.is_class("PhysicsBody2D")):
		if ArcwrightFlight.of(node):
			break
		node = node.get_parent()
	return node


## Where a shot from that node goes, so that it doesn't move with what fired it.
static func stage_of(node: Node) -> Node:
	var scene := node.get_tree().current_scene
	var is_stage := scene and scene.get_viewport() == node.get_viewport()
	return scene if is_stage and not ArcwrightFlight.of(scene) else node.get_viewport()


## The engine steps whatever is added during a tick, so the scripts take it through that tick too.
func catch_up() -> void:
	if Engine.is_in_physics_frame():
		_has_newcomers = true
		_queue_finish()


# Or it and its script would hold each other when the game quits.
func _release() -> void:
	_shared = null


func _begin_tick() -> void:
	_has_newcomers = false
	_prepare()
	_queue_finish()


func _queue_finish() -> void:
	if not _is_finish_queued:
		_is_finish_queued = true
		_finish_tick.call_deferred()


func _prepare() -> void:
	for phase: Signal in [colliding, striking, launching, sensing, looking]:
		phase.emit()


func _finish_tick() -> void:
	_is_finish_queued = false
	if _has_newcomers:
		_has_newcomers = false
		_prepare()
	moving.emit()
	homing.emit()
