class_name ArcwrightContacts
extends RefCounted
## What a shot touches, and what it passes through. A hit has a collider, a position and a normal.

# Shots are grouped by their layer and their mask, so that those that can't meet cost nothing.
static var _filters: Array[PackedInt64Array] = []

var sweep: ArcwrightSweep
## In the last step.
var touched: Array = []

var _body: Node
var _space: ArcwrightSpace
var _groups: Array[String] = []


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
	var type := "PhysicsBody" + _space.suffix()
	var own := PackedInt64Array([_body.collision_layer, _body.collision_mask])
	var shunned := ["all"] if _body.ignores_bodies else ["loners"]
	var joined := ["all", "loners"] if _body.ignores_bodies else ["all"]
	if _body.flight.origin and not _body.ignores_bodies:
		shunned.append("fired " + _body.design_name)
		joined.append(shunned[-1])
	var others: Array[Node] = []
	for filter: PackedInt64Array in _filters:
		for which: String in shunned if filter[0] & own[1] or filter[1] & own[0] else []:
			others.append_array(_body.get_tree().get_nodes_in_group(_group_of(which, filter)))
	if is_instance_valid(_body.shooter):
		others.append(_body.shooter)
		others.append_array(_body.shooter.find_children("*", type, true, false))
	for other: Node in others:
		if other != _body and other.is_class(type):
			_body.add_collision_exception_with(other)

	if own not in _filters:
		_filters.append(own)
	for which: String in joined:
		_groups.append(_group_of(which, own))
		_body.add_to_group(_groups[-1])


## It touches nothing from now on, so later shots need no exception for it.
func leave() -> void:
	touched.clear()
	for group: String in _groups:
		_body.remove_from_group(group)
	_groups.clear()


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


static func _group_of(which: String, filter: PackedInt64Array) -> String:
	return "arcwright %d %d %s" % [filter[0], filter[1], which]
