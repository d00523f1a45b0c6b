extends Node
## Runs the scene that job.json names, and prints where its designs are on every tick.

const LOG := "user://log.csv"

var _job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
var _designs: Array[Node] = []
var _logger := ArcwrightTrackLogger.new()
var _step: int
var _launch: Variant


func _ready() -> void:
	process_physics_priority = -10
	if not _job.has("late"):
		_spawn()


func _spawn() -> void:
	var scene := (load(_job.scene) as PackedScene).instantiate()
	add_child(scene)
	_designs.assign(scene.get_node("Designs").get_children() if scene.has_node("Designs") else [scene])
	for property: String in _job.properties:
		_designs[0].set(property, _job.properties[property])
	_logger.path = LOG
	_logger.nodes = _designs
	add_child(_logger)


func _physics_process(_delta: float) -> void:
	if _designs.is_empty():
		_spawn()
	if _step == 0 and _job.has("aim"):
		_aim(_designs[0], Vector3(_job.aim[0], _job.aim[1], _job.aim[2]))
	if _step == _job.get("line", -1):
		var body: Variant = _designs[0]
		for point: Variant in body.predict(body.linear_velocity):
			_print("line", point)
	if _step == 0 and _job.has("lines"):
		for index: int in _designs.size():
			var body: Variant = _designs[index]
			for point: Variant in body.predict(body.linear_velocity, _job.lines):
				_print("line %d" % index, point)
	if _step == 0:
		_launch = _designs[0].get(&"linear_velocity")
	if _step == _job.get("relaunch", -1):
		_designs[0].call(&"launch", _launch)
	for index: int in _designs.size():
		var place: Variant = _designs[index].get(&"global_position")
		_print("at %d" % index, place)
	_step += 1
	if _step > _job.steps:
		_logger.free()
		for line: String in FileAccess.get_file_as_string(LOG).split("\n", false):
			print("log ", line)
		set_physics_process(false)
		get_tree().quit()


# The four ways to aim, and the aiming line of the design's own launch.
func _aim(body: Variant, target: Vector3) -> void:
	var solver: ArcwrightAimSolver = body.aim_solver()
	var scale: float = body.pixels_per_metre if body is Node2D else 1.0
	_print("shot", solver.by_time(target, 1.37))
	_print("shot", solver.by_speed(target, 30.0 * scale))
	_print("shot", solver.by_speed(target, 30.0 * scale, true))
	_print("shot", solver.by_angle(target, 50.0))
	_print("shot", solver.by_apex(target, 12.0 * scale))
	print("none ", solver.by_speed(target, 1.0) == Vector3.INF)
	for point: Variant in body.predict(body.linear_velocity):
		_print("line", point)


func _print(label: String, vector: Variant) -> void:
	var z: float = vector.z if vector is Vector3 else 0.0
	print("%s %.7f %.7f %.7f" % [label, vector.x, vector.y, z])
