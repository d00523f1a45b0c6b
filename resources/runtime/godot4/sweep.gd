class_name ArcwrightSweep
extends RefCounted
## Casts a body's shapes along straight moves, in the axes and units of [ArcwrightSpace].

# In metres.
const _PRECISION := 0.00001
const _SKIN := 0.00003 # that is left clear, so that the next move starts outside
const _LIFT := 0.0002
const _PROBE := 0.001
const _CAST_ERROR := 0.1 # of GodotPhysics against a large shape

## The last one, with its collider, position and normal.
var hit: Dictionary

var _body: Node
var _space: ArcwrightSpace
var _passes_through: Callable
var _state: Object
var _query: RefCounted
var _sharp_shapes: Dictionary = {}
var _left_out: Array[RID] = []
var _start: Transform3D # of the shape that is being cast
var _move: Vector3
var _starts_clear: bool
var _normal: Vector3 # of the surface that was last looked at
var _contact: Dictionary


## [param passes_through] says of a collider whether it doesn't count.
func _init(body: Node, space: ArcwrightSpace, passes_through: Callable) -> void:
	_body = body
	_space = space
	_passes_through = passes_through
	_query = space.create("PhysicsShapeQueryParameters")


## The share of the move that is clear. Below 1, there is a hit.
func cast(from: Transform3D, move: Vector3) -> float:
	_state = _space.state_around(_body)
	_query.collision_mask = _body.collision_mask
	_left_out = [_body.get_rid()]
	var clear := _cast_shapes(from, move)
	while clear < 1.0 and hit.collider and _passes_through.call(hit.collider):
		if hit.rid in _left_out:
			return 1.0
		_left_out.append(hit.rid)
		clear = _cast_shapes(from, move)
	return clear


## The same for a move on which it turns. Each cast holds it as the one before found it.
func cast_turning(from: Transform3D, to: Transform3D) -> float:
	var move := to.origin - from.origin
	var clear := cast(Transform3D(to.basis, from.origin), move)
	for _again: int in 0 if from.basis.is_equal_approx(to.basis) or clear == 1.0 else 3:
		var found := hit
		var share := cast(Transform3D(from.basis.slerp(to.basis, clear), from.origin), move)
		if share == 1.0:
			hit = found
			break
		clear = share
	return clear


func _cast_shapes(from: Transform3D, move: Vector3) -> float:
	_query.exclude = _left_out
	var clear := 1.0
	for shape_owner: int in _body.get_shape_owners():
		if _body.is_shape_owner_disabled(shape_owner):
			continue
		var start := from * _space.pose_from(_body.shape_owner_get_transform(shape_owner))
		for index: int in _body.shape_owner_get_shape_count(shape_owner):
			_query.shape = _sharpened(_body.shape_owner_get_shape(shape_owner, index))
			var share := _cast_shape(start, move * clear)
			if share < 1.0:
				clear *= share
				hit = {
					collider = instance_from_id(_contact.get("collider_id", 0)),
					rid = _contact.get("rid", RID()),
					position = _contact.get("point", start.origin + move * clear),
					normal = _normal,
				}
	return clear


# Jolt rounds off a shape's corners by its margin, which the editor's sweep doesn't.
func _sharpened(shape: Resource) -> Resource:
	if _space.is_flat or not (shape is BoxShape3D or shape is ConvexPolygonShape3D):
		return shape
	if shape not in _sharp_shapes:
		_sharp_shapes[shape] = shape.duplicate()
		_sharp_shapes[shape].margin = 0.0
		if not shape.changed.is_connected(_forget_shapes):
			shape.changed.connect(_forget_shapes)
	return _sharp_shapes[shape]


func _forget_shapes() -> void:
	_sharp_shapes.clear()


# The engine's cast is rough, so it only says where to look. Tests for overlap decide.
func _cast_shape(start: Transform3D, move: Vector3) -> float:
	_start = start
	_move = move
	if move == Vector3.ZERO:
		return 1.0
	_starts_clear = _contact_at(Vector3.ZERO).is_empty()
	if not _starts_clear:
		_note_surface(Vector3.ZERO)
		if _normal.dot(move) < 0.0:
			return 0.0
		# A cast would pass through all of what it is leaving, which may be the whole level.
		_start = start.translated(_normal * _LIFT)
		_starts_clear = _contact_at(Vector3.ZERO).is_empty()
	var inside := _find_inside()
	if inside == INF:
		return 1.0
	var clear := inside
	var stride := _PROBE / move.length()
	while clear > 0.0 and _is_inside(clear):
		inside = clear
		clear = maxf(0.0, clear - stride)
		stride *= 2.0
	while (inside - clear) * move.length() > _PRECISION:
		var middle := (clear + inside) / 2.0
		if _is_inside(middle):
			inside = middle
		else:
			clear = middle
	_note_surface(move * inside)
	if _normal.dot(move) >= 0.0:
		_normal = -move.normalized() # a surface that it is leaving hides the one that it hit
	var closing := maxf(-_normal.dot(move), 0.1 * move.length())
	return maxf(0.0, clear - _SKIN / closing)


# A share of the move at which it has just run into something, or INF.
func _find_inside() -> float:
	var length := _move.length()
	var centre_hit := _cast_ray(_start.origin, _start.origin + _move)
	var last := 1.0
	if not centre_hit.is_empty():
		last = _start.origin.distance_to(centre_hit.position) / length
	_query.transform = _space.pose_for_game(_start)
	_query.motion = _space.vector_for_game(_move * last)
	var shares: PackedFloat32Array = _state.cast_motion(_query)
	var stride := _PROBE / length
	var share := shares[0] * last if shares[0] < 1.0 else last
	var farthest := minf(last, shares[1] * last + _CAST_ERROR / length)
	while share < farthest:
		if _is_inside(share):
			return share
		share += stride
		stride *= 1.25
	# Just short of the centre's hit, so as to be on this side of a sheet.
	if not centre_hit.is_empty():
		return maxf(0.0, last - _PROBE / length)
	return 1.0 if _is_inside(1.0) else INF


# If it starts inside something, such as the shooter, only what it moves further into counts.
func _is_inside(share: float) -> bool:
	var contact := _contact_at(_move * share)
	return not contact.is_empty() and (_starts_clear or contact.normal.dot(_move) < 0.0)


func _note_surface(offset: Vector3) -> void:
	var contact := _contact_at(offset)
	_normal = -_move.normalized()
	# A bare touch has too little depth to give a good direction. So the way to the shape's middle
	# helps with a guess, and the shape is pressed in along that.
	if not contact.is_empty():
		var inward: Vector3 = (_start.origin + offset - contact.point).normalized()
		_normal = (contact.normal + inward).normalized()
	for _attempt: int in 3:
		var pressed := _contact_at(offset - _normal * _PROBE)
		if pressed.get("normal", Vector3.ZERO) != Vector3.ZERO:
			contact = pressed
			_normal = pressed.normal
	_contact = contact
	if contact.is_empty():
		return
	# A ray gives a face's normal exactly. On an edge it gives another, which is of no use.
	var reach := _normal * 10.0 * _PROBE
	var face := _cast_ray(contact.point + reach, contact.point - reach)
	var tolerance := deg_to_rad(5.0 if _space.is_flat else 2.0)
	if face.get("normal", Vector3.ZERO).dot(_normal) > cos(tolerance):
		_normal = face.normal
		_contact.point = face.position


func _contact_at(offset: Vector3) -> Dictionary:
	_query.transform = _space.pose_for_game(_start.translated(offset))
	_query.motion = _space.vector_for_game(Vector3.ZERO)
	var contact: Dictionary = _state.get_rest_info(_query)
	if contact and _space.is_flat:
		contact.point = _space.vector_from(contact.point)
		contact.normal = _space.vector_from(contact.normal).normalized()
	return contact


func _cast_ray(from: Vector3, to: Vector3) -> Dictionary:
	return _space.cast_ray(_body, from, to, _body.collision_mask, _left_out)
