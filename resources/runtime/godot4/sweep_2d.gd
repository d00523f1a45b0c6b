class_name ArcwrightSweep2D
extends RefCounted
## Casts a body's shapes along straight moves, as they are turned now. It serves for one tick.

# In metres.
const _PRECISION := 0.00001
const _SKIN := 0.00003 # that is left clear, so that the next move starts outside
const _LIFT := 0.0002
const _PROBE := 0.001
const _CAST_ERROR := 0.1 # of GodotPhysics against a large shape

## These tell of the last hit.
var normal: Vector2
var collider: Object

var _body: RigidBody2D
var _metre: float
var _space: PhysicsDirectSpaceState2D
var _query := PhysicsShapeQueryParameters2D.new()
var _ray := PhysicsRayQueryParameters2D.new()
var _left_out: Array[RID] = []
var _start: Transform2D # of the shape that is being cast
var _move: Vector2
var _starts_clear: bool
var _normal: Vector2 # of the surface that was last looked at
var _collider: Object


func _init(body: RigidBody2D, pixels_per_metre: float) -> void:
	_body = body
	_metre = pixels_per_metre
	_space = body.get_world_2d().direct_space_state
	_query.collision_mask = body.collision_mask
	_ray.collision_mask = _query.collision_mask
	_leave_out(body)


## The share of the move that is clear. Below 1, there is a hit.
func cast(from: Vector2, to: Vector2) -> float:
	var clear := 1.0
	var pose := Transform2D(_body.global_rotation, from)
	for shape_owner: int in _body.get_shape_owners():
		if _body.is_shape_owner_disabled(shape_owner):
			continue
		var start := pose * _body.shape_owner_get_transform(shape_owner)
		for index: int in _body.shape_owner_get_shape_count(shape_owner):
			_query.shape = _body.shape_owner_get_shape(shape_owner, index)
			var share := _cast_shape(start, (to - from) * clear)
			if share < 1.0:
				clear *= share
				normal = _normal
				collider = _collider
	if clear == 1.0 or not ArcwrightGame.passes_through(_body, collider):
		return clear
	_leave_out(collider)
	return cast(from, to)


func _leave_out(body: PhysicsBody2D) -> void:
	_left_out.append(body.get_rid())
	_query.exclude = _left_out
	_ray.exclude = _left_out


# The engine's cast is rough, so it only says where to look. Tests for overlap decide.
func _cast_shape(start: Transform2D, move: Vector2) -> float:
	_start = start
	_move = move
	if move == Vector2.ZERO:
		return 1.0
	_starts_clear = _contact_at(Vector2.ZERO).is_empty()
	if not _starts_clear:
		_note_surface(Vector2.ZERO)
		if _normal.dot(move) < 0.0:
			return 0.0
		# A cast would pass through all of what it is leaving, which may be the whole level.
		_start = start.translated(_normal * _LIFT * _metre)
		_starts_clear = _contact_at(Vector2.ZERO).is_empty()
	var inside := _find_inside()
	if inside == INF:
		return 1.0
	var clear := inside
	var stride := _PROBE * _metre / move.length()
	while clear > 0.0 and _is_inside(clear):
		inside = clear
		clear = maxf(0.0, clear - stride)
		stride *= 2.0
	while (inside - clear) * move.length() > _PRECISION * _metre:
		var middle := (clear + inside) / 2.0
		if _is_inside(middle):
			inside = middle
		else:
			clear = middle
	_note_surface(move * inside)
	if _normal.dot(move) >= 0.0:
		_normal = -move.normalized() # a surface that it is leaving hides the one that it hit
	var closing := maxf(-_normal.dot(move), 0.1 * move.length())
	return maxf(0.0, clear - _SKIN * _metre / closing)


# A share of the move at which it has just run into something, or INF.
func _find_inside() -> float:
	var length := _move.length()
	var centre_hit := _cast_ray(_start.origin, _start.origin + _move)
	var last := 1.0
	if not centre_hit.is_empty():
		last = _start.origin.distance_to(centre_hit.position) / length
	_query.transform = _start
	_query.motion = _move * last
	var shares := _space.cast_motion(_query)
	var stride := _PROBE * _metre / length
	var share := shares[0] * last if shares[0] < 1.0 else last
	var farthest := minf(last, shares[1] * last + _CAST_ERROR * _metre / length)
	while share < farthest:
		if _is_inside(share):
			return share
		share += stride
		stride *= 1.25
	# Just short of the centre's hit, so as to be on this side of a sheet.
	if not centre_hit.is_empty():
		return maxf(0.0, last - _PROBE * _metre / length)
	return 1.0 if _is_inside(1.0) else INF


# If it starts inside something, such as the shooter, only what it moves further into counts.
func _is_inside(share: float) -> bool:
	var contact := _contact_at(_move * share)
	return not contact.is_empty() and (_starts_clear or contact.normal.dot(_move) < 0.0)


func _note_surface(offset: Vector2) -> void:
	var contact := _contact_at(offset)
	_normal = -_move.normalized()
	# A bare touch has too little depth to give a good direction. So the way to the shape's middle
	# helps with a guess, and the shape is pressed in along that.
	if not contact.is_empty():
		var inward: Vector2 = (_start.origin + offset - contact.point).normalized()
		_normal = (contact.normal + inward).normalized()
	for _attempt: int in 3:
		var pressed := _contact_at(offset - _normal * _PROBE * _metre)
		if pressed.get("normal", Vector2.ZERO) != Vector2.ZERO:
			contact = pressed
			_normal = pressed.normal
	_collider = instance_from_id(contact.get("collider_id", 0))
	if contact.is_empty():
		return
	# A ray gives a face's normal exactly. On an edge it gives another, which is of no use.
	var reach := _normal * 10.0 * _PROBE * _metre
	var face := _cast_ray(contact.point + reach, contact.point - reach)
	if face.get("normal", Vector2.ZERO).dot(_normal) > cos(deg_to_rad(5.0)):
		_normal = face.normal


func _contact_at(offset: Vector2) -> Dictionary:
	_query.transform = _start.translated(offset)
	_query.motion = Vector2.ZERO
	return _space.get_rest_info(_query)


func _cast_ray(from: Vector2, to: Vector2) -> Dictionary:
	_ray.from = from
	_ray.to = to
	return _space.intersect_ray(_ray)
