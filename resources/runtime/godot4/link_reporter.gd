class_name ArcwrightLinkReporter
extends RefCounted
## Gathers what exported objects do, as the link's reports, for as long as it exists.

# So that a message stays below the link's limit.
const _MOST_STARTS := 100
const _MOST_SAMPLES := 2000
# While the editor doesn't answer.
const _MOST_WAITING := 100000
# Past this many flights, a body's orientation is left out.
const _MOST_IN_FULL := 100
const _REST_RADIUS := 0.02 # m, for a second


class Track:
	var id: int
	var start_age: float
	var age: float
	var has_orientation: bool
	var still_at: Vector3
	var still_since: float


var _tree: SceneTree
var _tracks: Dictionary = {} # by their flights' ids, as a flight must not outlive its node
var _last_id: int
var _clock: float
var _frame: int = -1
var _started: Array[Dictionary] = []
var _samples: Array[Array] = []
var _ended: Array[Array] = []


func _init(tree: SceneTree) -> void:
	_tree = tree
	var game := ArcwrightGame.shared()
	game.launched.connect(_start)
	game.ended.connect(_end)
	game.looking.connect(_sample_all)
	# A shot that is under way can't be predicted from there, as its fuse and its motor are running.
	for group: StringName in [ArcwrightGame.AIRCRAFT, ArcwrightGame.MISSILES]:
		for node: Node in tree.get_nodes_in_group(group):
			if node.flight.is_under_way:
				_start(node.flight)


## In the editor's axes.
static func list_of(vector: Vector3) -> Array:
	return [snappedf(vector.x, 1e-6), snappedf(vector.y, 1e-6), snappedf(-vector.z, 1e-6)]


## The next report, or empty. Without [param has_room] it has no samples.
func take_part(has_room: bool) -> Dictionary:
	var report := {type = "report"}
	if not has_room:
		_samples.clear()
	if _started:
		report.started = _started.slice(0, _MOST_STARTS)
		_started = _started.slice(_MOST_STARTS)
	if _samples and _started.is_empty():
		report.samples = _samples.slice(0, _MOST_SAMPLES)
		_samples = _samples.slice(_MOST_SAMPLES)
	if _ended and _started.is_empty() and _samples.is_empty():
		report.ended = _ended.slice(0, _MOST_SAMPLES)
		_ended = _ended.slice(_MOST_SAMPLES)
	return report if report.size() > 1 else {}


static func _orientation_of(flight: ArcwrightFlight) -> Array:
	var turn := ArcwrightSpace.mirrored_turn(flight.pose().basis.get_rotation_quaternion())
	return [
		snappedf(turn.x, 1e-7), snappedf(turn.y, 1e-7),
		snappedf(turn.z, 1e-7), snappedf(turn.w, 1e-7),
	]


static func _is_usable(vector: Vector3) -> bool:
	return vector.length() < 1e11 # which NaN is not


func _start(flight: ArcwrightFlight) -> void:
	_close(flight.get_instance_id(), "removed")
	var is_body := flight.kind == "body"
	var sum := flight.centre().abs() + flight.velocity().abs()
	if is_body:
		sum += flight.spin().abs() + flight.launch_force.abs()
	if _started.size() >= _MOST_WAITING or not _is_usable(sum):
		return
	var track := Track.new()
	_last_id += 1
	track.id = _last_id
	track.start_age = flight.age
	track.age = flight.age
	track.has_orientation = not is_body or _tracks.size() < _MOST_IN_FULL
	track.still_at = flight.centre()
	_tracks[flight.get_instance_id()] = track
	var start := {
		id = track.id,
		name = flight.node.design_name,
		revision = flight.revision,
		time = _now(),
		position = list_of(flight.centre()),
		orientation = _orientation_of(flight),
		velocity = list_of(flight.velocity()),
	}
	if is_body:
		start.angularVelocity = list_of(-flight.spin() * rad_to_deg(1.0)) # a mirror reverses it
		start.force = list_of(flight.launch_force)
	var target := ArcwrightFlight.of(flight.target()) if flight.kind == "missile" else null
	if target and target.get_instance_id() in _tracks:
		start.target = _tracks[target.get_instance_id()].id
	_started.append(start)


# The time at which this tick began, in whichever phase it is asked, or that of the next.
func _now() -> float:
	if not Engine.is_in_physics_frame():
		return _clock + ArcwrightGame.delta()
	if _frame != Engine.get_physics_frames() and not _tree.paused:
		_frame = Engine.get_physics_frames()
		_clock += ArcwrightGame.delta()
	return _clock


func _sample_all() -> void:
	_now() # it counts the ticks
	for key: int in _tracks.keys():
		var flight := instance_from_id(key) as ArcwrightFlight
		if flight and flight.node.is_inside_tree():
			_sample(flight, _tracks[key])
		else:
			_close(key, "removed")


func _sample(flight: ArcwrightFlight, track: Track) -> void:
	if flight.age <= track.age:
		return
	track.age = flight.age
	var centre := flight.centre()
	var velocity := flight.velocity()
	if _samples.size() < _MOST_WAITING and _is_usable(centre.abs() + velocity.abs()):
		var row := [track.id, snappedf(track.age - track.start_age, 1e-9)]
		row += list_of(centre) + list_of(velocity)
		_samples.append(row + _orientation_of(flight) if track.has_orientation else row)
	if centre.distance_to(track.still_at) > _REST_RADIUS:
		track.still_at = centre
		track.still_since = track.age
	elif flight.kind == "body" and flight.is_under_way and track.age >= track.still_since + 1.0:
		_close(flight.get_instance_id(), "rest")


func _end(flight: ArcwrightFlight, reason: String) -> void:
	var key := flight.get_instance_id()
	if key in _tracks:
		_sample(flight, _tracks[key])
		_close(key, reason)


func _close(key: int, reason: String) -> void:
	if key in _tracks:
		_ended.append([_tracks[key].id, reason])
		_tracks.erase(key)
