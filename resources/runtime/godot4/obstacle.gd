class_name ArcwrightObstacle
extends RefCounted
## One collision shape that the navigator keeps clear of. Planes, boxes and spheres are measured
## exactly, and anything else is felt for as a mesh.

## How far to keep from it, in metres.
var clearance: float

var _surroundings: ArcwrightSurroundings
var _body: RID
var _type: PhysicsServer3D.ShapeType
var _size: Variant
var _place: Transform3D


## [param hit] is from [method ArcwrightSurroundings.shapes_within].
func _init(surroundings: ArcwrightSurroundings, hit: Dictionary) -> void:
	_surroundings = surroundings
	_body = hit.rid
	var shape := PhysicsServer3D.body_get_shape(_body, hit.shape)
	_type = PhysicsServer3D.shape_get_type(shape)
	if not is_mesh():
		_size = PhysicsServer3D.shape_get_data(shape)
		_place = PhysicsServer3D.body_get_state(_body, PhysicsServer3D.BODY_STATE_TRANSFORM)
		_place *= PhysicsServer3D.body_get_shape_transform(_body, hit.shape)


func is_level_ground_under(point: Vector3) -> bool:
	return not is_mesh() and _offset_of(point).normalized().y > 0.99


## It is 0 inside, and at most [param most].
func distance_to(point: Vector3, most: float) -> float:
	if not is_mesh():
		return minf(_offset_of(point).length(), most)
	var clear := 0.0
	if _is_within(point, most):
		for _halving: int in 8:
			var middle := (clear + most) / 2.0
			if _is_within(point, middle):
				most = middle
			else:
				clear = middle
	return most


## The share of a straight move after which it is too near, or INF.
func met_on(from: Vector3, to: Vector3) -> float:
	if not is_mesh():
		return _sweep(from, to)
	# A mesh is the ground too, and a trial flight's floor is a whole clearance above that.
	if _is_within(to, 0.8 * clearance):
		return 0.5
	var share := _surroundings.clear_share(from, to)
	return share if share < 1.0 else INF


# A convex shape lies behind the tangent plane at its nearest point, so it is safe to go that far.
func _sweep(from: Vector3, to: Vector3) -> float:
	var tolerance := clearance / 20.0
	var share := 0.0
	for advance: int in 32:
		var point := from.lerp(to, share)
		var offset := _offset_of(point)
		var distance := offset.length()
		if advance == 0 and distance == 0.0:
			return INF
		if distance < clearance + tolerance:
			break
		var at_end := distance + offset.dot(to - point) / distance
		if at_end > clearance - tolerance:
			return INF
		var halfway_will_do := absf((distance + at_end) / 2.0 - clearance) < tolerance
		var safe := 0.5 if halfway_will_do else inverse_lerp(distance, at_end, clearance)
		share = lerpf(share, 1.0, safe)
	return share


# From its nearest point.
func _offset_of(point: Vector3) -> Vector3:
	var local := _place.affine_inverse() * point
	match _type:
		PhysicsServer3D.SHAPE_BOX:
			var half: Vector3 = _size
			return _place.basis * (local - local.clamp(-half, half))
		PhysicsServer3D.SHAPE_SPHERE:
			return _place.basis * (local - local.limit_length(_size))
	var plane: Plane = _size
	return _place.basis * plane.normal * maxf(0.0, plane.distance_to(local))


func is_mesh() -> bool:
	return _type not in [
		PhysicsServer3D.SHAPE_WORLD_BOUNDARY,
		PhysicsServer3D.SHAPE_BOX,
		PhysicsServer3D.SHAPE_SPHERE,
	]


func _is_within(point: Vector3, distance: float) -> bool:
	var is_mine := func(hit: Dictionary) -> bool: return hit.rid == _body
	return _surroundings.shapes_within(point, distance).any(is_mine)
