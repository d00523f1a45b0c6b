class_name ArcwrightSurroundings
extends RefCounted
## The game's static bodies, as an aircraft or a missile senses them.

const RAY_LENGTH := 10000.0

## The ground where no ray finds any.
var fallback_level: float = -INF

var _space: PhysicsDirectSpaceState3D
var _mask: int
var _ball := SphereShape3D.new()


func _init(world: World3D, mask: int) -> void:
	_space = world.direct_space_state
	_mask = mask


## A point that is no more than [param sunk] inside the top of something is on it.
func ground_level_at(point: Vector3, sunk: float) -> float:
	# A short ray first, because a long one is less exact.
	for length: float in [sunk + 30.0, RAY_LENGTH]:
		var hit := cast_ray(point + Vector3.UP * sunk, point + Vector3.DOWN * length)
		if hit and hit.position.y > point.y and hit.normal.y <= 0.7: # the side of something
			hit = cast_ray(point, point + Vector3.DOWN * length)
		if hit:
			return hit.position.y
	return fallback_level


## As [method PhysicsDirectSpaceState3D.intersect_ray], but what moves is passed through.
func cast_ray(from: Vector3, to: Vector3) -> Dictionary:
	var query := PhysicsRayQueryParameters3D.create(from, to, _mask)
	var hit := _space.intersect_ray(query)
	while hit and not _is_static(hit):
		var passed := query.exclude
		passed.append(hit.rid)
		query.exclude = passed
		hit = _space.intersect_ray(query)
	return hit


## The share of a move that is clear.
func clear_share(from: Vector3, to: Vector3) -> float:
	var hit := cast_ray(from, to)
	return from.distance_to(hit.position) / from.distance_to(to) if hit else 1.0


## As [method PhysicsDirectSpaceState3D.intersect_shape], for the static shapes that near.
func shapes_within(point: Vector3, distance: float) -> Array[Dictionary]:
	const MOST := 256
	_ball.radius = distance
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = _ball
	query.transform = Transform3D(Basis.IDENTITY, point)
	query.collision_mask = _mask
	return _space.intersect_shape(query, MOST).filter(_is_static)


static func _is_static(hit: Dictionary) -> bool:
	return PhysicsServer3D.body_get_mode(hit.rid) == PhysicsServer3D.BODY_MODE_STATIC
