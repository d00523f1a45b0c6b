extends Node
## Plays each case of job.json in turn, and prints a line of JSON for it: where its designs are on
## every tick, in metres and in Arcwright's axes, and what they signal.

const LOG := "user://log.csv"
const SIGNALS: Array[String] = [
	"ended", "lock_lost", "decoyed", "waypoint_reached", "waypoint_skipped", "took_off", "stalled",
	"touched_down", "landed", "crashed", "damaged", "destroyed",
]

var _cases: Array = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
var _case: Dictionary
var _stage: Node
var _designs: Array[Node] = []
var _tracks: Dictionary = {} # by node
var _result: Dictionary
var _step: int
var _launch: Variant


func _ready() -> void:
	print("ready")
	process_physics_priority = -10
	Engine.max_physics_steps_per_frame = 1000
	get_tree().node_added.connect(_on_node_added)
	ArcwrightGame.shared().launched.connect(_on_launched)
	_begin_next()


func _begin_next() -> void:
	set_physics_process(false)
	for child: Node in get_children():
		child.free()
	if _cases.is_empty():
		get_tree().quit()
		return
	_case = _cases.pop_front()
	Engine.physics_ticks_per_second = _case.ticks
	await get_tree().process_frame
	await get_tree().process_frame
	_designs.clear()
	_tracks.clear()
	_result = {tracks = {}, lines = {}}
	_step = 0
	_stage = null
	if not _case.has("late"):
		_spawn()
	set_physics_process(true)


func _spawn() -> void:
	_stage = (load(_case.scene) as PackedScene).instantiate()
	add_child(_stage)
	for control: String in _case.get("controls", {}):
		_designs[0].inputs.clear()
		_designs[0].set(control, _case.controls[control])
	if _case.has("log"):
		var logger := ArcwrightTrackLogger.new()
		logger.name = "Logger"
		logger.path = LOG
		logger.nodes = _designs
		add_child(logger)
	if _case.has("holds"):
		_fire_by_hand(_designs[0])


# From a muzzle that is where the design is, and in place of that.
func _fire_by_hand(design: Node) -> void:
	var muzzle: Node = Node2D.new() if design is Node2D else Node3D.new()
	var weapon := ArcwrightWeapon.new()
	weapon.shot = load(design.scene_file_path)
	muzzle.transform = design.transform
	muzzle.add_child(weapon)
	add_child(muzzle)
	_designs.clear()
	_tracks.clear()
	design.free()
	for hold: float in _case.holds:
		weapon.fire(hold)


func _on_node_added(node: Node) -> void:
	if not ArcwrightFlight.of(node):
		return
	_designs.append(node)
	_tracks[node] = {start = _step, points = [], events = []}
	for each: String in SIGNALS.filter(node.has_signal):
		node.connect(each, _note.bind(each, node))


# What a shot launches in its first step comes after this tick's samples.
func _on_launched(flight: ArcwrightFlight) -> void:
	if flight.kind == "body" and _tracks[flight.node].points.is_empty():
		_sample(flight.node)
		_tracks[flight.node].start -= 1


# The signal's own arguments come first.
func _note(...arguments: Array) -> void:
	var node: Node = arguments.pop_back()
	var event := {signal_name = arguments.pop_back(), time = node.flight.age}
	if event.signal_name == "ended":
		event.collider = str(arguments[0].name) if arguments[0] else ""
		event.point = _list_of(arguments[1])
		event.normal = _list_of(arguments[2] * (100.0 if node is Node2D else 1.0))
	_tracks[node].events.append(event)


func _physics_process(_delta: float) -> void:
	if not _stage:
		_spawn()
	if _step == 0:
		_take_aim()
	if _step == _case.get("relaunch", -1):
		_designs[0].launch(_launch)
	for node: Variant in _designs:
		if is_instance_valid(node):
			_sample(node)
	_step += 1
	if _step <= _case.steps:
		return
	if _case.has("log"):
		$Logger.free()
		_result.log = FileAccess.get_file_as_string(LOG)
	print(JSON.stringify(_result))
	set_physics_process(false)
	_begin_next.call_deferred()


func _sample(node: Node) -> void:
	var track: Dictionary = _tracks[node]
	if track.points.is_empty():
		var origin: ArcwrightFlight.Origin = node.flight.origin
		track.start = _step
		_result.tracks[origin.name_of(node.design_name) if origin else node.design_name] = track
	var centre: Variant = node.global_position
	if &"design_centre" in node:
		centre = node.global_transform * node.design_centre
	track.points.append(_list_of(centre))


func _take_aim() -> void:
	_launch = _designs[0].get(&"linear_velocity") if _designs else null
	for body: Node in _designs if _case.has("lines") else []:
		_result.lines[body.design_name] = Array(
				body.predict(body.linear_velocity, _case.lines)).map(_list_of)
	if not _case.has("aim"):
		return
	var scale := 100.0 if _designs[0] is Node2D else 1.0
	var axes := Vector3(100, -100, 0) if _designs[0] is Node2D else Vector3(1, 1, -1)
	var target := Vector3(_case.aim[0], _case.aim[1], _case.aim[2]) * axes
	var solver: RefCounted = _designs[0].aim_solver()
	var shots: Array[Vector3] = [
		solver.by_time(target, 1.37),
		solver.by_speed(target, 30.0 * scale),
		solver.by_speed(target, 30.0 * scale, true),
		solver.by_angle(target, 50.0),
		solver.by_apex(target, 12.0 * scale),
		solver.by_speed(target, 1.0),
	]
	_result.shots = []
	for shot: Vector3 in shots:
		if shot != Vector3.INF:
			_result.shots.append(_list_of(Vector2(shot.x, shot.y) if scale > 1.0 else shot))


static func _list_of(vector: Variant) -> Array:
	if vector is Vector2:
		return [vector.x / 100.0, -vector.y / 100.0, 0.0]
	return [vector.x, vector.y, -vector.z]
