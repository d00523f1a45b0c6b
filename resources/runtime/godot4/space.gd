class_name ArcwrightSpace
extends RefCounted
## A 2D or a 3D world, as the scripts that serve both see it: in metres, with x right, y up and z
## toward the viewer. Godot's 3D is like that already, and its 2D is in pixels with y down.

var is_flat: bool
## In the game's units.
var metre: float
var server: Object

var _ray: RefCounted


## A 2D world has a scale.
func _init(pixels_per_metre: float = 0.0) -> void:
	is_flat = pixels_per_metre > 0.0
	metre = pixels_per_metre if is_flat else 1.0
	server = Engine.get_singleton("PhysicsServer" + suffix())


## The share of a move of an offset at which it is shortest.
static func nearest_share(before: Vector3, after: Vector3) -> float:
	var move := after - before
	if move == Vector3.ZERO:
		return 0.0
	return clampf(-before.dot(move) / move.length_squared(), 0.0, 1.0)


## The share of a move of an offset after which it is within the radius, or INF.
static func entry_share(before: Vector3, after: Vector3, radius: float) -> float:
	if before.length() <= radius:
		return 0.0
	if before.lerp(after, nearest_share(before, after)).length() > radius:
		return INF
	var move := after - before
	var abeam := -before.dot(move) / move.length_squared()
	var spare := radius * radius - (before + move * abeam).length_squared()
	return clampf(abeam - sqrt(maxf(spare, 0.0)) / move.length(), 0.0, 1.0)


## Whether the offset is within so many degrees of the nose, and within the reach unless that is 0.
static func is_in_view(nose: Vector3, offset: Vector3, cone: float, reach: float) -> bool:
	if reach > 0.0 and offset.length() > reach:
		return false
	return cone >= 180.0 or nose.angle_to(offset) <= deg_to_rad(cone)


## Between the editor's axes, in which z is forward, and these. It is its own inverse.
static func mirrored(vector: Vector3) -> Vector3:
	return Vector3(vector.x, vector.y, -vector.z)


static func mirrored_turn(turn: Quaternion) -> Quaternion:
	return Quaternion(-turn.x, -turn.y, turn.z, turn.w)


## What the names of Godot's classes end with.
func suffix() -> String:
	return "2D" if is_flat else "3D"


## From the project's settings for this kind of physics.
func setting(name: String) -> Variant:
	return ProjectSettings.get_setting("physics/%s/%s" % [suffix().to_lower(), name])


func forward() -> Vector3:
	return Vector3.RIGHT if is_flat else Vector3.FORWARD


## With no roll.
func facing(direction: Vector3) -> Basis:
	if is_flat:
		return Basis(Vector3.BACK, atan2(direction.y, direction.x))
	var level := Vector2(direction.x, direction.z).length()
	return Basis.from_euler(
			Vector3(atan2(direction.y, level), atan2(-direction.x, -direction.z), 0))


func vector_from(value: Variant) -> Vector3:
	return Vector3(value.x, -value.y, 0.0) / metre if value is Vector2 else value


func vector_for_game(vector: Vector3) -> Variant:
	if is_flat:
		return Vector2(vector.x, -vector.y) * metre
	return vector


func normal_for_game(normal: Vector3) -> Variant:
	return vector_for_game(normal).normalized()


func spin_from(value: Variant) -> Vector3:
	return value if value is Vector3 else Vector3(0.0, 0.0, -value)


func spin_for_game(spin: Vector3) -> Variant:
	if is_flat:
		return -spin.z
	return spin


## Without its scale.
func pose_from(transform: Variant) -> Transform3D:
	if transform is Transform3D:
		return transform.orthonormalized()
	return Transform3D(
			Basis(Vector3.BACK, -transform.get_rotation()), vector_from(transform.origin))


func pose_for_game(pose: Transform3D) -> Variant:
	if is_flat:
		return Transform2D(-atan2(pose.basis.x.y, pose.basis.x.x), vector_for_game(pose.origin))
	return pose


## In the world, or within its parent while it is out of the tree.
func pose_of(node: Node) -> Transform3D:
	return pose_from(node.global_transform if node.is_inside_tree() else node.transform)


func position_of(node: Node) -> Vector3:
	return vector_from(node.global_position)


## The node keeps its scale.
func place(node: Node, pose: Transform3D) -> void:
	var transform: Variant = node.global_transform
	var scale: Variant = transform.get_scale() if is_flat else transform.basis.get_scale()
	var placed: Variant = pose_for_game(pose)
	var is_scaled: bool = not scale.is_equal_approx(Vector2.ONE if is_flat else Vector3.ONE)
	node.global_transform = placed.scaled_local(scale) if is_scaled else placed


## Of an exported node, a rigid body, or anything else with a velocity. The rest stands still.
func velocity_of(node: Node) -> Vector3:
	var flight := ArcwrightFlight.of(node)
	if flight:
		return flight.velocity()
	var velocity: Variant = node.get(
			&"linear_velocity" if &"linear_velocity" in node else &"velocity")
	return vector_from(velocity) if velocity is Vector2 or velocity is Vector3 else Vector3.ZERO


## The first hit in that node's world, with its collider, rid, position and normal. Or empty.
func cast_ray(node: Node, from: Vector3, to: Vector3, mask: int, passed: Array[RID]) -> Dictionary:
	if from == to:
		return {}
	_ray = _ray if _ray else create("PhysicsRayQueryParameters")
	_ray.from = vector_for_game(from)
	_ray.to = vector_for_game(to)
	_ray.collision_mask = mask
	_ray.exclude = passed
	var hit: Dictionary = state_around(node).intersect_ray(_ray)
	if hit and is_flat:
		hit.position = vector_from(hit.position)
		hit.normal = vector_from(hit.normal).normalized()
	return hit


## The same, but only static bodies count, and none that is a part of [param spared].
func cast_at_level(
		node: Node, from: Vector3, to: Vector3, mask: int, spared: Variant) -> Dictionary:
	var passed: Array[RID] = []
	var hit := cast_ray(node, from, to, mask, passed)
	while hit and (not is_static(hit.rid) or ArcwrightGame.is_part_of(hit.collider, spared)):
		passed.append(hit.rid)
		hit = cast_ray(node, from, to, mask, passed)
	return hit


func is_static(body: RID) -> bool:
	return server.body_get_mode(body) == 0 # BODY_MODE_STATIC, in both servers


func state_around(node: Node) -> Object:
	return (node.get_world_2d() if is_flat else node.get_world_3d()).direct_space_state


## One of a pair of Godot's classes, which have the same members in 2D and in 3D.
func create(type: String) -> Object:
	return ClassDB.instantiate(type + suffix())
