extends Node
## Casts seeded random rays at a level, and prints them as probes with the level's collision.
## cast_rays.mjs sets it up.

const PIXELS_PER_METRE := 100.0
# A ray counts if those this far to each side of it meet the same surface within 60° of its normal.
const SIDE := 0.01
const MOST_SLOPE := 1.73

var _random := RandomNumberGenerator.new()
var _is_2d: bool


## Stands in for the editor, which this build lacks: a glTF file gets the static collision
## that its import options or its nodes' names ask for.
class Importer extends ResourceFormatLoader:
	func _get_recognized_extensions() -> PackedStringArray:
		return ["glb", "gltf"]

	func _handles_type(_type: StringName) -> bool:
		return true

	func _load(path: String, _original: String, _threads: bool, _cache: int) -> Variant:
		var options := ConfigFile.new()
		options.load(path + ".options")
		var document := GLTFDocument.new()
		var state := GLTFState.new()
		state.handle_binary_image_mode = GLTFState.HANDLE_BINARY_IMAGE_MODE_DISCARD_TEXTURES
		var root := document.generate_scene(state) if document.append_from_file(path, state) == OK else null
		if not root:
			root = Node3D.new()
			root.name = "Missing"
		# Only the editor can ask for the old names, where the scene takes its own before any node.
		var twin := root.find_child(state.scene_name)
		if twin and options.get_value("params", "gltf/naming_version", 0) == 0:
			twin.name += "2"
		var scale: float = options.get_value("params", "nodes/root_scale", 1.0)
		var nodes: Dictionary = options.get_value("params", "_subresources", {}).get("nodes", {})
		for mesh: MeshInstance3D in root.find_children("*", "MeshInstance3D"):
			var own: Dictionary = nodes.get("PATH:%s" % root.get_path_to(mesh), {})
			if own.get("physics/shape_type") == 1 or mesh.name.contains("-convcol"):
				mesh.create_convex_collision()
			elif own.get("generate/physics", false) or mesh.name.contains("-col"):
				mesh.create_trimesh_collision()
		for child: Node in root.get_children():
			if child is Node3D:
				child.transform = child.transform.scaled(Vector3.ONE * scale)
		var scene := PackedScene.new()
		scene.pack(root)
		root.free()
		return scene


func _ready() -> void:
	var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
	ResourceLoader.add_resource_format_loader(Importer.new(), true)
	Engine.print_error_messages = false # about the scripts, sounds and shaders that are not here
	var level: Node = load(job.level).instantiate()
	_prune(level)
	add_child(level)
	_hold_still(level)
	for frame in 3:
		await get_tree().physics_frame
	Engine.print_error_messages = true

	var collision: Dictionary = load("res://arcwright_level_exporter.gd").new().collision_of(level)
	_is_2d = collision.dimensions == 2
	var solids: Array = collision.colliders.filter(func(each): return not each.trigger)
	var probes := []
	_random.seed = 1
	for attempt in 20 * job.rays:
		if probes.size() == job.rays or solids.is_empty():
			break
		var probe := _probe_at(_point_on(solids[_random.randi() % solids.size()], collision.meshes))
		if probe:
			probes.append(probe)
	collision.probes = probes
	print("result ", JSON.stringify(collision, "", false))
	get_tree().quit()


# Frees all that has no part in collision, such as animations. Says whether anything is left.
func _prune(node: Node) -> bool:
	var matters := ["Collision", "CSG", "GridMap", "TileMap", "Path3D"].any(
			func(word: String): return node.get_class().begins_with(word))
	for child: Node in node.get_children():
		if _prune(child):
			matters = true
		else:
			child.free()
	return matters


func _hold_still(level: Node) -> void:
	for node: Node in level.find_children("*", "", true, false):
		if node is RigidBody3D:
			PhysicsServer3D.body_set_mode(node.get_rid(), PhysicsServer3D.BODY_MODE_STATIC)
		elif node is RigidBody2D:
			PhysicsServer2D.body_set_mode(node.get_rid(), PhysicsServer2D.BODY_MODE_STATIC)


func _vector(numbers: Array, first: int) -> Vector3:
	return Vector3(numbers[first], numbers[first + 1], numbers[first + 2])


func _in_cube() -> Vector3:
	var point := Vector3(_random.randf(), _random.randf(), _random.randf()) * 2.0 - Vector3.ONE
	return point * Vector3(1, 1, 0 if _is_2d else 1)


# In Arcwright's axes and in metres, as all that follows.
func _point_on(collider: Dictionary, meshes: Array) -> Vector3:
	var t: Array = collider.transform
	var place := Transform3D(_vector(t, 0), _vector(t, 3), _vector(t, 6), _vector(t, 9))
	var point := Vector3.ZERO
	if collider.has("mesh") and meshes[collider.mesh].vertices:
		var vertices: Array = meshes[collider.mesh].vertices
		point = _vector(vertices, _random.randi() % (vertices.size() / 3) * 3)
	elif collider.has("points"):
		var first: int = _random.randi() % (collider.points.size() / 2) * 2
		point = Vector3(collider.points[first], collider.points[first + 1], 0)
	elif collider.has("size"):
		point = _in_cube() * _vector(collider.size, 0) / 2.0 / place.basis.get_scale()
	return place * point / (PIXELS_PER_METRE if _is_2d else 1.0) + 0.5 * _in_cube()


# Empty if the ray is of no use.
func _probe_at(aim: Vector3) -> Dictionary:
	var direction := _in_cube().normalized()
	var from := aim - direction * _random.randf_range(0.5, 6.0)
	var distance := _distance(from, direction)
	var across := direction.cross(Vector3.BACK).normalized() * SIDE
	for side: Vector3 in [across, -across, direction.cross(across), -direction.cross(across)]:
		var beside := _distance(from + side, direction)
		if distance < 0.0 or not (beside == distance or absf(beside - distance) < SIDE * MOST_SLOPE):
			return {}
	var probe := {"from": [from.x, from.y, from.z], "direction": [direction.x, direction.y, direction.z]}
	if distance < INF:
		var hit := from + direction * distance
		probe.hit = [hit.x, hit.y, hit.z]
	elif _random.randf() > 0.2: # enough of those that meet nothing
		return {}
	return probe


# A long ray is less exact. It is negative from within a solid, or for a face met from behind.
func _distance(from: Vector3, direction: Vector3) -> float:
	for length: float in [12.0, 200.0, 5000.0]:
		var to := from + direction * length
		var distance := _cast_2d(from, to) if _is_2d else _cast_3d(from, to)
		if distance < INF:
			return distance if distance > 0.02 and length < 5000.0 else -1.0
	return INF


func _cast_2d(from: Vector3, to: Vector3) -> float:
	var scale := Vector2(PIXELS_PER_METRE, -PIXELS_PER_METRE)
	var space := get_viewport().find_world_2d().direct_space_state
	var point := PhysicsPointQueryParameters2D.new()
	point.position = Vector2(from.x, from.y) * scale
	if space.intersect_point(point, 1):
		return -1.0
	var hit := space.intersect_ray(
			PhysicsRayQueryParameters2D.create(point.position, Vector2(to.x, to.y) * scale))
	return hit.position.distance_to(point.position) / PIXELS_PER_METRE if hit else INF


func _cast_3d(from: Vector3, to: Vector3) -> float:
	var space := get_viewport().find_world_3d().direct_space_state
	var query := PhysicsRayQueryParameters3D.create(from * Vector3(1, 1, -1), to * Vector3(1, 1, -1))
	var point := PhysicsPointQueryParameters3D.new()
	point.position = query.from
	if space.intersect_point(point, 1):
		return -1.0
	var hit := space.intersect_ray(query)
	# Our rays meet both sides of a triangle, and the engine's only its front. So one is sent back.
	var end: Vector3 = hit.position if hit else query.to
	var back := PhysicsRayQueryParameters3D.create(end.move_toward(query.from, 0.002), query.from)
	if space.intersect_ray(back):
		return -1.0
	return end.distance_to(query.from) if hit else INF
