class_name ArcwrightSurroundings
extends RefCounted
## The game's static bodies, as an aircraft senses them.

const RAY_LENGTH := 10000.0
## A surface whose normal has no more y than this is the side of something.
const LEAST_GROUND_NORMAL := 0.7

var _aircraft: Node3D
var _space: ArcwrightSpace
var _ball := SphereShape3D.new()


func _init(aircraft: Node3D, space: ArcwrightSpace) -> void:
	_aircraft = aircraft
	_space = space


## A point that is no more than [param sunk] inside the top of something is on it.
func ground_level_at(point: Vector3, sunk: float) -> float:
	# A short ray first, because a long one is less exact.
	for length: float in [sunk + 30.0, RAY_LENGTH]:
		var hit := cast_ray(point + Vector3.UP * sunk, point + Vector3.DOWN * length)
		if hit and hit.position.y > point.y and hit.normal.y <= LEAST_GROUND_NORMAL:
			hit = cast_ray(point, point + Vector3.DOWN * length)
		if hit:
			return hit.position.y
	return _aircraft.ground_level if _aircraft.has_ground else -INF


## As [method PhysicsDirectSpaceState3D.intersect_ray], but what moves is passed through.
func cast_ray(from: Vector3, to: Vector3) -> Dictionary:
	return _space.cast_at_level(_aircraft, from, to, _aircraft.ground_mask, _aircraft)


## The same, and the design's ground counts where the game has none.
func cast_to_ground(from: Vector3, to: Vector3) -> Dictionary:
	var hit := cast_ray(from, to)
	var level: float = _aircraft.ground_level
	if hit or to.y >= level or from.y < level or ground_level_at(from, 0.0) != level:
		return hit
	var position := from.lerp(to, inverse_lerp(from.y, to.y, level))
	return {collider = null, position = position, normal = Vector3.UP}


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
	query.collision_mask = _aircraft.ground_mask
	var state := _aircraft.get_world_3d().direct_space_state
	return state.intersect_shape(query, MOST).filter(_is_level)


func _is_level(hit: Dictionary) -> bool:
	return _space.is_static(hit.rid) and not ArcwrightGame.is_part_of(hit.collider, _aircraft)
