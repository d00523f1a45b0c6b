class_name ArcwrightGame
extends RefCounted
## What the exported nodes need to know of the game around them.

const EVERYTHING := &"arcwright"
const LONERS := &"arcwright_ignores_bodies"


## Lets missiles find the node, and keeps it from bodies that it shouldn't meet.
static func join(node: Node, ignores_bodies: bool = false) -> void:
	for other: Node in node.get_tree().get_nodes_in_group(EVERYTHING if ignores_bodies else LONERS):
		if _can_meet(node, other):
			node.call(&"add_collision_exception_with", other)
	node.add_to_group(EVERYTHING)
	if ignores_bodies:
		node.add_to_group(LONERS)


## Whether both were exported, and one of them ignores bodies.
static func passes_through(body: Node, other: Object) -> bool:
	var node := other as Node
	if node == null or not node.is_in_group(EVERYTHING) or not _can_meet(body, node):
		return false
	return body.is_in_group(LONERS) or node.is_in_group(LONERS)


## The node that was exported from the object of that name, or null.
static func find(tree: SceneTree, design_name: String) -> Node:
	for node: Node in tree.get_nodes_in_group(EVERYTHING):
		if node.get(&"design_name") == design_name:
			return node
	return null


static func check_tick(node: Node, timestep: float) -> void:
	var ticks := roundi(1.0 / timestep)
	if ticks != Engine.physics_ticks_per_second:
		push_warning("%s flies as designed only at %d physics ticks a second." % [node.name, ticks])


## Of a rigid body, a character or an aircraft. Anything else stands still.
static func velocity_of(node: Node) -> Vector3:
	var is_rigid := node is RigidBody3D or node is RigidBody2D
	var velocity: Variant = node.get(&"linear_velocity" if is_rigid else &"velocity")
	if velocity is Vector2:
		return in_3d(velocity)
	return velocity if velocity is Vector3 else Vector3.ZERO


static func in_3d(vector: Vector2) -> Vector3:
	return Vector3(vector.x, vector.y, 0.0)


static func in_2d(vector: Vector3) -> Vector2:
	return Vector2(vector.x, vector.y)


static func _can_meet(one: Node, other: Node) -> bool:
	if one is RigidBody3D:
		return other is RigidBody3D
	return one is RigidBody2D and other is RigidBody2D
