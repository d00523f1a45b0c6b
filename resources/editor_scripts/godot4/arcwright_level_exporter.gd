@tool
class_name ArcwrightLevelExporter
extends Node
## Writes all that the physics server holds of a level to a file that Arcwright opens.
##
## Add it to the level as a node and tick [member export_now]. If a script builds the level, tick
## [member exports_when_running] and play the scene.

const _REACH: float = 100000.0 # from the origin, in metres; in 2D ten times as many pixels
const _MOST_HITS: int = 512 # a query drops some of its hits at a few times this many

## Left empty, it is beside the scene: level.tscn gives level.collision.json.
@export var file_path: String
@export var export_now: bool:
	set(value):
		if value and is_node_ready():
			save()
@export var exports_when_running: bool
## How long the game has to build its level, in seconds.
@export var delay: float = 1.0

var _level: Node
var _is_2d: bool
var _server: Object # PhysicsServer2D or PhysicsServer3D
var _owners: Dictionary # the node of each body and area, or null, by its RID
var _mesh_numbers: Dictionary # by the shape's RID
var _file: Dictionary


func _ready() -> void:
	if exports_when_running and not Engine.is_editor_hint():
		await get_tree().create_timer(delay).timeout
		await get_tree().physics_frame
		save()


func save() -> Error:
	var level: Node = owner if owner else get_tree().current_scene
	var path: String = file_path
	if path.is_empty():
		path = level.scene_file_path.get_basename() + ".collision.json"
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if not file:
		push_error("Arcwright can't write %s" % path)
		return FileAccess.get_open_error()
	file.store_string(JSON.stringify(collision_of(level), "", false))
	print("Arcwright wrote ", ProjectSettings.globalize_path(path))
	return OK


## What the file holds, in Arcwright's axes. The level must be in the tree.
func collision_of(level: Node) -> Dictionary:
	_level = level
	var nodes: Array[Node] = level.find_children("*", "", true, false)
	nodes.append(level)
	_is_2d = _count(nodes, "Node2D") > _count(nodes, "Node3D")
	_server = Engine.get_singleton(&"PhysicsServer2D" if _is_2d else &"PhysicsServer3D")
	_owners = {}
	_mesh_numbers = {}
	_file = {"format": "arcwright-collision", "version": 1, "dimensions": 2 if _is_2d else 3,
			"pixels": _is_2d, "layerNames": [], "meshes": [], "colliders": [], "unread": []}
	for layer: int in range(1, 33):
		var key: String = "layer_names/%dd_physics/layer_%d" % [_file.dimensions, layer]
		_append("layerNames", ProjectSettings.get_setting(key, ""))
	for node: Node in nodes:
		if node.is_class("CollisionObject2D" if _is_2d else "CollisionObject3D"):
			_owners[node.call(&"get_rid")] = node
	# CSG, grid maps, tile maps and add-ons keep their bodies to themselves.
	_find_bodies(AABB(-Vector3.ONE * _REACH, 2.0 * Vector3.ONE * _REACH), 0)
	for rid: RID in _owners:
		_add_object(rid)
	return _file


func _count(nodes: Array[Node], type: String) -> int:
	return nodes.filter(func(node: Node) -> bool: return node.is_class(type)).size()


func _append(list: String, item: Variant) -> void:
	var items: Array = _file[list]
	items.append(item)


func _find_bodies(box: AABB, depth: int) -> void:
	var hits: Array[Dictionary] = _hits_2d(box) if _is_2d else _hits_3d(box)
	for hit: Dictionary in hits:
		if not _owners.has(hit.rid):
			_owners[hit.rid] = hit.collider as Node
	if hits.size() == _MOST_HITS and box.get_longest_axis_size() > 4.0:
		var axis: int = depth % (2 if _is_2d else 3)
		box.size[axis] /= 2.0
		if _is_2d:
			box.size.z = 0.0
		_find_bodies(box, depth + 1)
		box.position[axis] += box.size[axis]
		_find_bodies(box, depth + 1)


func _hits_2d(box: AABB) -> Array[Dictionary]:
	var shape: RectangleShape2D = RectangleShape2D.new()
	shape.size = 10.0 * Vector2(box.size.x, box.size.y)
	var query: PhysicsShapeQueryParameters2D = PhysicsShapeQueryParameters2D.new()
	query.shape = shape
	query.transform = Transform2D(0.0, 10.0 * Vector2(box.get_center().x, box.get_center().y))
	var world: World2D = _level.get_viewport().find_world_2d()
	return world.direct_space_state.intersect_shape(query, _MOST_HITS)


func _hits_3d(box: AABB) -> Array[Dictionary]:
	var shape: BoxShape3D = BoxShape3D.new()
	shape.size = box.size
	var query: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()
	query.shape = shape
	query.transform = Transform3D(Basis(), box.get_center())
	var world: World3D = _level.get_viewport().find_world_3d()
	return world.direct_space_state.intersect_shape(query, _MOST_HITS)


func _add_object(rid: RID) -> void:
	var node: Node = _owners[rid]
	var is_area: bool = node is Area2D or node is Area3D
	var kind: String = "area_" if is_area else "body_"
	if _server.call(kind + "get_space", rid) == RID():
		return
	var common: Dictionary = {"trigger": is_area,
			"name": str(_level.get_path_to(node)) if node and node != _level else str(_level.name)}
	common.layers = _server.call(kind + "get_collision_layer", rid)
	var place: Variant
	if is_area:
		place = _server.call(&"area_get_transform", rid)
	else:
		place = _server.call(&"body_get_state", rid, PhysicsServer3D.BODY_STATE_TRANSFORM)
		_add_material(common, "friction", rid, PhysicsServer3D.BODY_PARAM_FRICTION)
		_add_material(common, "restitution", rid, PhysicsServer3D.BODY_PARAM_BOUNCE)
	var count: int = _server.call(kind + "get_shape_count", rid)
	for index: int in count:
		if _is_disabled(node, index):
			continue
		var shape: RID = _server.call(kind + "get_shape", rid, index)
		var at: Variant = place * _server.call(kind + "get_shape_transform", rid, index)
		if at is Transform2D:
			_add_shape_2d(common, shape, at)
		else:
			_add_shape_3d(common, shape, at)


# The server has a negative number for a rough or an absorbent material.
func _add_material(collider: Dictionary, key: String, rid: RID, parameter: int) -> void:
	var value: float = _server.call(&"body_get_param", rid, parameter)
	collider[key] = absf(value)
	if value < 0.0:
		collider[key + "Combine"] = "rough" if key == "friction" else "absorbent"


func _is_disabled(node: Node, index: int) -> bool:
	if not (node is CollisionObject2D or node is CollisionObject3D):
		return false
	return node.call(&"is_shape_owner_disabled", node.call(&"shape_find_owner", index))


func _add(common: Dictionary, place: Transform3D, collider: Dictionary) -> void:
	var mirror: Vector3 = Vector3(1, -1, 1) if _is_2d else Vector3(1, 1, -1)
	collider.transform = _numbers([place.basis.x * mirror.x, place.basis.y * mirror.y,
			place.basis.z * mirror.z, place.origin], mirror)
	collider.merge(common)
	_append("colliders" if collider.has("shape") else "unread", collider)


func _numbers(points: PackedVector3Array, mirror: Vector3 = Vector3(1, 1, -1)) -> Array[float]:
	var numbers: Array[float] = []
	for point: Vector3 in points:
		numbers.append_array([point.x * mirror.x, point.y * mirror.y, point.z * mirror.z])
	return numbers


func _add_plane(common: Dictionary, plane: Plane) -> void:
	var axes: Basis = Basis(Quaternion(Vector3.DOWN if _is_2d else Vector3.UP, plane.normal))
	if _is_2d:
		axes = Basis(Vector3.BACK, atan2(plane.normal.x, -plane.normal.y))
	_add(common, Transform3D(axes, plane.get_center()), {"shape": "plane"})


func _add_shape_3d(common: Dictionary, shape: RID, place: Transform3D) -> void:
	var data: Variant = PhysicsServer3D.shape_get_data(shape)
	var scale: Vector3 = place.basis.get_scale().abs()
	var mean: float = (scale.x + scale.y + scale.z) / 3.0
	match PhysicsServer3D.shape_get_type(shape):
		PhysicsServer3D.SHAPE_WORLD_BOUNDARY:
			# Up to Godot 4.6, Jolt takes the distance the other way.
			if (ProjectSettings.get_setting("physics/3d/physics_engine") == "Jolt Physics"
					and Engine.get_version_info().hex < 0x040700):
				data.d = -data.d
			_add_plane(common, place * data)
		PhysicsServer3D.SHAPE_SPHERE:
			_add(common, place, {"shape": "sphere", "radius": data * mean})
		PhysicsServer3D.SHAPE_CAPSULE:
			_add(common, place,
					{"shape": "capsule", "radius": data.radius * mean, "height": data.height * mean})
		PhysicsServer3D.SHAPE_CYLINDER:
			_add(common, place, {"shape": "cylinder", "height": data.height * scale.y,
					"radius": data.radius * (scale.x + scale.z) / 2.0})
		PhysicsServer3D.SHAPE_BOX, PhysicsServer3D.SHAPE_CONVEX_POLYGON:
			if data is Vector3 and _is_square(place.basis):
				var size: Vector3 = 2.0 * data * scale
				_add(common, place, {"shape": "box", "size": [size.x, size.y, size.z]})
			else:
				_add(common, place, {"shape": "hull", "mesh": _mesh_number(shape, data)})
		PhysicsServer3D.SHAPE_CONCAVE_POLYGON, PhysicsServer3D.SHAPE_HEIGHTMAP:
			_add(common, place, {"shape": "mesh", "mesh": _mesh_number(shape, data)})
		_:
			_add(common, place, {"reason": "Its kind of shape is not read"})


func _is_square(axes: Basis) -> bool:
	var x: Vector3 = axes.x.normalized()
	var y: Vector3 = axes.y.normalized()
	var z: Vector3 = axes.z.normalized()
	return Vector3(x.dot(y), y.dot(z), z.dot(x)).length() < 0.0001


func _mesh_number(shape: RID, data: Variant) -> int:
	if _mesh_numbers.has(shape):
		return _mesh_numbers[shape]
	var points: PackedVector3Array = []
	var triangles: Array[int] = []
	if data is Vector3:
		for corner: int in 8:
			points.append(AABB(-data, 2.0 * data).get_endpoint(corner))
	elif data is PackedVector3Array:
		points = data
	elif data.has("faces"):
		points = data.faces
		for first: int in range(0, points.size(), 3):
			triangles.append_array([first, first + 1, first + 2])
			if data.backface_collision:
				triangles.append_array([first, first + 2, first + 1])
	else:
		_add_height_map(data.width, data.depth, data.heights, points, triangles)
	_append("meshes", {"vertices": _numbers(points), "triangles": triangles})
	_mesh_numbers[shape] = _mesh_numbers.size()
	return _mesh_numbers[shape]


func _add_height_map(width: int, depth: int, heights: PackedFloat32Array,
		points: PackedVector3Array, triangles: Array[int]) -> void:
	for row: int in depth:
		for column: int in width:
			var at: int = row * width + column
			var height: float = 0.0 if is_nan(heights[at]) else heights[at] # a hole
			points.append(Vector3(column - (width - 1) / 2.0, height, row - (depth - 1) / 2.0))
			if row + 1 == depth or column + 1 == width:
				continue
			for corners: Array in [[at, at + 1, at + width], [at + 1, at + width + 1, at + width]]:
				if not is_nan(heights[corners[0]] + heights[corners[1]] + heights[corners[2]]):
					triangles.append_array(corners)


func _add_shape_2d(common: Dictionary, shape: RID, at: Transform2D) -> void:
	var data: Variant = PhysicsServer2D.shape_get_data(shape)
	var place: Transform3D = Transform3D(Vector3(at.x.x, at.x.y, 0), Vector3(at.y.x, at.y.y, 0),
			Vector3.BACK, Vector3(at.origin.x, at.origin.y, 0))
	var mean: float = (at.x.length() + at.y.length()) / 2.0
	match PhysicsServer2D.shape_get_type(shape):
		PhysicsServer2D.SHAPE_WORLD_BOUNDARY:
			_add_plane(common, place * Plane(Vector3(data[0].x, data[0].y, 0).normalized(), data[1]))
		PhysicsServer2D.SHAPE_CIRCLE:
			_add(common, place, {"shape": "sphere", "radius": data * mean})
		PhysicsServer2D.SHAPE_CAPSULE:
			_add(common, place, {"shape": "capsule", "radius": minf(data.x, data.y) * mean,
					"height": maxf(data.x, data.y) * mean})
		PhysicsServer2D.SHAPE_RECTANGLE:
			_add_outline(common, place, "polygon",
					[-data, data * Vector2(1, -1), data, data * Vector2(-1, 1)])
		PhysicsServer2D.SHAPE_CONVEX_POLYGON:
			_add_outline(common, place, "polygon", data)
		PhysicsServer2D.SHAPE_SEGMENT:
			_add_outline(common, place, "polyline", [data.position, data.size])
		PhysicsServer2D.SHAPE_CONCAVE_POLYGON:
			var ends: PackedVector2Array = data
			for first: int in range(0, ends.size(), 2):
				_add_outline(common, place, "polyline", ends.slice(first, first + 2))
		_:
			_add(common, place, {"reason": "Its kind of shape is not read"})


func _add_outline(common: Dictionary, place: Transform3D, kind: String,
		points: PackedVector2Array) -> void:
	var numbers: Array[float] = []
	for point: Vector2 in points:
		numbers.append_array([point.x, -point.y])
	_add(common, place, {"shape": kind, "points": numbers})
