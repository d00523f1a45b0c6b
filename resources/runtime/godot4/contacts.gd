class_name ArcwrightContacts
extends RefCounted
## What a shot touches, and what it passes through. A hit has a collider, a position and a normal.

const _SOLID := &"arcwright_solid"
const _LONERS := &"arcwright_ignores_bodies"

var sweep: ArcwrightSweep
## In the last step.
var touched: Array = []

var _body: Node
var _space: ArcwrightSpace


func _init(body: Node, space: ArcwrightSpace) -> void:
	_body = body
	_space = space
	sweep = ArcwrightSweep.new(body, space, passes_through)


## Whether it is the shooter or a part of that, a sibling, or a shot that one of the two ignores.
func passes_through(collider: Object) -> bool:
	if ArcwrightGame.is_part_of(collider, _body.shooter):
		return true
	var other := ArcwrightFlight.of(collider)
	if not other or other.kind != "body":
		return false
	var are_fired: bool = _body.flight.origin and other.origin
	return (
			(are_fired and collider.design_name == _body.design_name)
			or _body.ignores_bodies or collider.ignores_bodies
			or ArcwrightGame.is_part_of(_body, collider.shooter))


## Tells the engine the same, for a shot that it moves.
func add_exceptions() -> void:
	var tree := _body.get_tree()
	var type := "PhysicsBody" + _space.suffix()
	var others := tree.get_nodes_in_group(_SOLID if _body.ignores_bodies else _LONERS)
	if _body.flight.origin and not _body.ignores_bodies:
		others += tree.get_nodes_in_group(_siblings())
		_body.add_to_group(_siblings())
	if is_instance_valid(_body.shooter):
		others.append(_body.shooter)
		others += _body.shooter.find_children("*", type, true, false)
	var layer: int = _body.collision_layer
	var mask: int = _body.collision_mask
	for other: Node in others:
		if other != _body and other.is_class(type):
			if other.collision_layer & mask or other.collision_mask & layer:
				_body.add_collision_exception_with(other)
	_body.add_to_group(_SOLID)
	if _body.ignores_bodies:
		_body.add_to_group(_LONERS)


## It touches nothing from now on, so later shots need no exception for it.
func leave() -> void:
	touched.clear()
	for group: StringName in [_SOLID, _LONERS, _siblings()]:
		_body.remove_from_group(group)


## The engine's first contact that it didn't have in the step before, or empty.
## [param free_move] gives the step's move from that pose, had nothing been in the way.
func find_new(from: Transform3D, free_move: Callable) -> Dictionary:
	if _body.max_contacts_reported == 0:
		return {}
	var state: Object = _space.server.body_get_direct_state(_body.get_rid())
	var before := touched
	touched = []
	var first := {}
	for index: int in state.get_contact_count():
		var point := _space.vector_from(state.get_contact_collider_position(index))
		var normal := _space.vector_from(state.get_contact_local_normal(index)).normalized()
		# Jolt also reports what is only near.
		var gap := normal.dot(_space.vector_from(state.get_contact_local_position(index)) - point)
		if gap > 0.0 and gap + normal.dot(free_move.call()) > 0.0:
			continue
		var collider: Object = state.get_contact_collider_object(index)
		touched.append(collider)
		if not first and collider not in before:
			first = {collider = collider, position = point, normal = normal, was_clear = gap > 0.0}
	if _body.continuous_cd and touched.is_empty():
		return _find_stop(from, free_move.call(), before)
	return first


## An engine responds a step after the touch, or just before it. This puts the shot at the touch,
## which is somewhere along these poses, and makes the hit that one's.
func go_back_to(hit: Dictionary, poses: Array[Transform3D]) -> void:
	for leg: int in poses.size() - 1:
		var share := sweep.cast_turning(poses[leg], poses[leg + 1])
		if share < 1.0 and sweep.hit.collider in touched:
			_space.place(_body, poses[leg].interpolate_with(poses[leg + 1], share))
			hit.merge(sweep.hit, true)
			return


# GodotPhysics cuts a continuous body's step short, and reports the contact only in the next.
func _find_stop(from: Transform3D, free_move: Vector3, before: Array) -> Dictionary:
	var is_short := from.origin.distance_to(_space.position_of(_body)) < 0.999 * free_move.length()
	if not is_short or sweep.cast(from, free_move) == 1.0:
		return {}
	touched.append(sweep.hit.collider)
	return {} if sweep.hit.collider in before else sweep.hit.merged({was_clear = true})


func _siblings() -> StringName:
	return "arcwright_fired_" + _body.design_name
