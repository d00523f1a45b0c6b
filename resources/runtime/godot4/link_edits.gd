class_name ArcwrightLinkEdits
extends RefCounted
## How one design in the editor has come to differ from its export.

## Of the editor's values, when it last looked at them.
var edition: int

var _exported_pose: Transform3D
var _values: Dictionary = {} # the latest, by property
var _editions: Dictionary = {} # in which each of those last changed


func note(properties: Dictionary, exported: ArcwrightFlight, new_edition: int) -> void:
	if edition == 0:
		_exported_pose = exported.space.pose_from(exported.node.transform)
	edition = new_edition
	for property: String in properties:
		if property not in _values:
			_values[property] = _read(exported, property)
		if not _is_alike(_values[property], properties[property]):
			_values[property] = properties[property]
			_editions[property] = edition


func count() -> int:
	return _editions.size()


## The properties that have changed after that edition.
func since(taken: int) -> Array:
	return _editions.keys(
			).filter(func(property: String) -> bool: return _editions[property] > taken)


func write(flight: ArcwrightFlight, property: String) -> void:
	var value: Variant = _values[property]
	match property:
		"position", "orientation":
			_write_pose(flight, value)
		"shapes":
			_write_shapes(flight, value)
		"waypoints":
			_write_route(flight, value)
		"inputs", "charge_curve":
			flight.node.set(property, value.duplicate())
		_ when property in flight.overridden:
			flight.overridden[property] = value
		_:
			flight.node.set_indexed(property, value)


func _read(flight: ArcwrightFlight, property: String) -> Variant:
	match property:
		"position":
			return _exported_pose.origin
		"orientation":
			return _exported_pose.basis
		"continuous_cd":
			return bool(flight.node.continuous_cd)
		"shapes":
			var shapes := []
			var holder := _part_of(flight.node, "Shape", 0)
			while holder:
				shapes.append([holder.shape, flight.space.pose_from(holder.transform)])
				holder = _part_of(flight.node, "Shape", shapes.size())
			return shapes
	return flight.node.get_indexed(property)


# Unless the game has placed the node, or turned it.
func _write_pose(flight: ArcwrightFlight, value: Variant) -> void:
	var node := flight.node
	var pose := flight.space.pose_from(node.transform)
	var is_in_weapon := not node.is_inside_tree() # which places it afterward
	if value is Vector3 and (is_in_weapon or _is_alike(pose.origin, _exported_pose.origin)):
		node.position = flight.space.vector_for_game(value)
	elif value is Basis and (is_in_weapon or _is_alike(pose.basis, _exported_pose.basis)):
		pose.basis = value
		node.transform = flight.space.pose_for_game(pose).scaled_local(node.scale)


# It goes on from the first waypoint that it has not passed as it now is.
static func _write_route(flight: ArcwrightFlight, route: PackedVector3Array) -> void:
	var old: PackedVector3Array = flight.node.waypoints
	var passed := 0
	while passed < mini(flight.waypoints_reached, mini(old.size(), route.size())):
		if not _is_alike(old[passed], route[passed]):
			break
		passed += 1
	flight.node.waypoints = route.duplicate()
	flight.begin_route(passed)


# It touches only the nodes that an export has: "Shape", "Shape2" and so on, with their stand-ins.
static func _write_shapes(flight: ArcwrightFlight, shapes: Array) -> void:
	var body := flight.node
	var space := flight.space
	var index := 0
	while index < shapes.size() or _part_of(body, "Shape", index):
		var holder := _part_of(body, "Shape", index)
		var stand_in := _part_of(body, "Polygon" if space.is_flat else "Mesh", index)
		if not holder:
			holder = space.create("CollisionShape")
			holder.name = "Shape%d" % (index + 1) if index > 0 else "Shape"
			body.add_child(holder)
		if index < shapes.size():
			var shape: Resource = shapes[index][0]
			var transform: Variant = space.pose_for_game(shapes[index][1])
			if stand_in:
				var on_shape: Variant = holder.transform.affine_inverse() * stand_in.transform
				stand_in.transform = transform * on_shape
			if stand_in and not _is_alike(holder.shape, shape):
				if space.is_flat:
					stand_in.polygon = _outline_of(shape)
				else:
					stand_in.mesh = _mesh_of(shape)
			holder.shape = shape
			holder.transform = transform
		else:
			holder.free()
			if stand_in:
				stand_in.free()
		index += 1


static func _mesh_of(shape: Shape3D) -> Mesh:
	if &"radius" not in shape:
		var box := BoxMesh.new()
		box.size = shape.get_debug_mesh().get_aabb().size
		return box
	var capsule := CapsuleMesh.new()
	capsule.height = shape.height if shape is CapsuleShape3D else 2.0 * shape.radius
	capsule.radius = shape.radius
	return capsule


# The shapes here are all points within a radius of a box, but for a hull.
static func _outline_of(shape: Shape2D) -> PackedVector2Array:
	const CORNERS := 16
	if shape is ConvexPolygonShape2D:
		return shape.points
	var radius: float = shape.radius if &"radius" in shape else 0.0
	var core := shape.get_rect().end - Vector2.ONE * radius
	var points := PackedVector2Array()
	for corner: int in CORNERS:
		var outward := Vector2.from_angle(TAU * (corner + 0.5) / CORNERS)
		points.append(core * outward.sign() + outward * radius)
	return Geometry2D.convex_hull(points).slice(0, -1)


static func _part_of(body: Node, name: String, index: int) -> Node:
	return body.get_node_or_null(name + str(index + 1) if index > 0 else name)


# But for the rounding of a scene file.
static func _is_alike(a: Variant, b: Variant) -> bool:
	const ROUNDING := 1e-6
	if typeof(a) != typeof(b):
		return false
	if a is float:
		return absf(a - b) <= ROUNDING * absf(a)
	if a is Vector2 or a is Vector3:
		return a.distance_to(b) <= ROUNDING * maxf(a.length(), 0.01)
	if a is Basis:
		return _is_alike([a.x, a.y, a.z], [b.x, b.y, b.z])
	if a is Transform3D:
		return _is_alike([a.basis, a.origin], [b.basis, b.origin])
	if a is Resource: # a shape
		var is_same_size := func(size: String) -> bool: return _is_alike(a.get(size), b.get(size))
		return ["radius", "height", "size", "points"].all(is_same_size)
	if typeof(a) >= TYPE_ARRAY: # or a packed one
		return a.size() == b.size() and range(a.size()).all(
				func(index: int) -> bool: return _is_alike(a[index], b[index]))
	return a == b
