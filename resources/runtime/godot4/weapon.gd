class_name ArcwrightWeapon
extends Node
## Fires an exported body or missile as its design says: after its delay, in bursts, with spread, by
## its charge curve, and with the shooter's velocity. It serves in 2D and in 3D.

## The shot is in the tree, and has not moved yet.
signal fired(shot: Node)

enum Cue { TIME, APEX, CONTACT, END, TRIGGER }
## Which of an aircraft's triggers fires a body.
enum Role { GUN, BOMB, FLARE }
enum Mount {
	MUZZLE, ## A shot leaves from the muzzle, along that one's forward.
	OFFSET, ## Its design's pose is one within the muzzle's axes, as on an aircraft.
	WORLD_OFFSET, ## Its design's pose is an offset from the muzzle in the world's axes.
}


class Volley:
	var step: float # of its cue
	var charge: float
	var count: int
	var fired: int


## An exported scene, or one that inherits from it.
@export var shot: PackedScene:
	set(value):
		shot = value
		_forget_design()
## If empty, it is the parent. If that has no place, shots start where the design does.
@export var muzzle: Node
@export var mount: Mount = Mount.MUZZLE
## Shots pass through it, and inherit its velocity. If empty, it is the nearest body or exported
## node above this one.
@export var shooter: Node
## What shots are added to. If empty, it is the current scene.
@export var container: Node
## For missiles, in place of the design's.
@export var target: Node
## If on, it fires by itself on the design's cue, as in the editor.
@export var fires_on_cue: bool
## If on, a shot is freed once it has ended, and has launched all that it carries.
@export var frees_shots: bool = true

@export_group("Pilot's aim point")
## If on, the aircraft's pilot drops this bomb on the point.
@export var has_aim_point: bool
@export var aim_point: Vector3
@export var aim_point_velocity: Vector3
@export var aim_radius: float = 1.0

## While it is, a shot leaves at each interval of the burst, whose count is the ammunition.
var is_trigger_held: bool

var _design: Node
var _volleys: Array[Volley] = []
var _step: float = -1.0 # a tick in slow motion is a share of one
var _frame: int = -1
var _awaits_cue: bool
var _serial: int
var _shots_of_shooter: int = 1 # in one run of the editor
var _rounds_fired: int # on the trigger
var _ready_at: float # s


func _ready() -> void:
	add_to_group(ArcwrightGame.WEAPONS)
	shooter = shooter if shooter else ArcwrightGame.body_above(self)
	var carrier := ArcwrightFlight.of(shooter)
	if carrier and fires_on_cue:
		carrier.launched.connect(_on_carrier_launched)
		# At once, because the game may then free it or launch it again.
		carrier.ended.connect(_fire_what_is_due)
	_awaits_cue = fires_on_cue and (not carrier or carrier.is_under_way)
	ArcwrightGame.shared().launching.connect(_fire_what_is_due)
	ArcwrightGame.shared().catch_up()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_forget_design()


## Fires one burst, with the button held for that many seconds. By default the charge is full.
## Without a delay, its first shot leaves at the end of this frame.
func fire(hold: float = INF) -> void:
	# Between two ticks, the first step that a shot can take is that of the next.
	var is_in_tick := Engine.is_in_physics_frame() and _frame == Engine.get_physics_frames()
	_add_volley(_step if is_in_tick else _step + Engine.time_scale, charge_after(hold))
	_fire_volleys.call_deferred(_volleys[-1].step)


## Fires one shot now, whatever the design's delay and burst, and returns it.
func fire_one(hold: float = INF) -> Node:
	return _launch(charge_after(hold), true)


## The share of the launch speed after the button has been held for that many seconds.
func charge_after(hold: float) -> float:
	var time: float = _value(&"charge_time", 0.0)
	if not hold < time:
		return 1.0
	var curve: PackedFloat64Array = design().charge_curve
	if curve.size() < 2:
		curve = [0.25, 1.0]
	var place := maxf(hold, 0.0) / time * (curve.size() - 1)
	var index := mini(int(place), curve.size() - 2)
	return lerpf(curve[index], curve[index + 1], place - index)


## What is left for the trigger.
func ammunition() -> int:
	return maxi(0, _value(&"burst_count", 1) - _rounds_fired)


func reload() -> void:
	_rounds_fired = 0


## Whether shots of a burst have still to leave.
func is_firing() -> bool:
	return not _volleys.is_empty()


## An instance of [member shot] that never flies, with the editor's latest values.
func design() -> Node:
	if not _design:
		_design = shot.instantiate()
	_design.flight.take_edits(true)
	return _design


func is_on_trigger() -> bool:
	return shot and fires_on_cue and _cue() == Cue.TRIGGER


func _forget_design() -> void:
	if _design:
		_design.free()
		_design = null


# A missile has no burst, no spread and no charge.
func _value(property: StringName, otherwise: Variant) -> Variant:
	var value: Variant = design().get(property)
	return otherwise if value == null else value


func _cue() -> Cue:
	return design().launch_cue if design().launcher_name else Cue.TIME


# The editor has one clock for a run, and numbers a design's shots through all of its launcher's.
func _on_carrier_launched() -> void:
	var origin := ArcwrightFlight.of(shooter).origin
	_step = origin.step if origin else 0
	_frame = Engine.get_physics_frames()
	_shots_of_shooter = origin.count if origin else 1
	_serial = origin.serial * _value(&"burst_count", 1) if origin else _serial
	_volleys.clear()
	_ready_at = 0.0
	_awaits_cue = true
	_fire_what_is_due()


func _fire_what_is_due() -> void:
	if not shot or not is_inside_tree() or not can_process():
		return
	var is_new_tick := _frame != Engine.get_physics_frames()
	if is_new_tick:
		_frame = Engine.get_physics_frames()
		_step += Engine.time_scale
	var carrier := ArcwrightFlight.of(shooter)
	if carrier and not carrier.can_fire():
		_volleys.clear()
		return
	if _awaits_cue:
		var cue := _cue()
		if cue == Cue.TIME or (carrier and cue in carrier.cues):
			_awaits_cue = false
			_add_volley(0 if cue == Cue.TIME else _step, 1.0, true)
	_fire_volleys(_step)
	if is_trigger_held and is_new_tick: # later in a tick, an aircraft has the next one's triggers
		_fire_on_trigger()


func _add_volley(step: float, charge: float, is_cued: bool = false) -> void:
	var volley := Volley.new()
	volley.step = step
	volley.charge = charge
	volley.count = _value(&"burst_count", 1)
	# Of a burst's shots, only the first carries a missile.
	if not is_cued or design().flight.kind == "body" or _serial % _shots_of_shooter == 0:
		_volleys.append(volley)


func _fire_volleys(step: float) -> void:
	if _volleys.is_empty() or not is_inside_tree():
		return
	var delay: float = design().launch_delay
	var interval: float = _value(&"burst_interval", 0.0)
	for volley: Volley in _volleys.duplicate():
		while volley.fired < volley.count:
			if step < volley.step + ArcwrightGame.steps_in(delay + volley.fired * interval):
				break
			volley.fired += 1
			_launch(volley.charge, not fires_on_cue)
		if volley.fired == volley.count:
			_volleys.erase(volley)


# It keeps its rate of fire, whatever the tick.
func _fire_on_trigger() -> void:
	if ArcwrightGame.steps_in(_ready_at) <= _step - 1.0: # the trigger has been let go since
		_ready_at = _step * ArcwrightGame.tick()
	_ready_at = maxf(_ready_at, design().launch_delay)
	while ammunition() > 0 and _step >= ArcwrightGame.steps_in(_ready_at):
		_rounds_fired += 1
		_ready_at += _value(&"burst_interval", 0.0)
		_launch(1.0, not fires_on_cue)


# The editor's only shot of a design has no spread, so on its cue such a one has none here.
func _launch(charge: float, always_scatters: bool) -> Node:
	var node := shot.instantiate()
	var flight: ArcwrightFlight = node.flight
	var space := flight.space
	flight.take_edits(true)
	var origin := ArcwrightFlight.Origin.new()
	flight.origin = origin
	origin.serial = _serial
	origin.count = _shots_of_shooter * node.burst_count if flight.kind == "body" else 1
	origin.step = _step
	origin.charge = charge
	node.frees_at_end = frees_shots
	_serial += 1
	if flight.kind == "body" and (always_scatters or origin.count > 1):
		origin.scatter = _scatter_of(flight)
	if is_instance_valid(shooter):
		node.shooter = shooter
		origin.inherited = space.velocity_of(shooter) * node.inherit_velocity
	if is_instance_valid(target) and flight.kind == "missile":
		node.target = target

	var parent := container if is_instance_valid(container) else ArcwrightGame.stage_of(self)
	var pose := _pose_of(flight)
	if parent.is_class("Node" + space.suffix()):
		pose = space.pose_of(parent).affine_inverse() * pose
	node.transform = space.pose_for_game(pose).scaled_local(node.scale)
	parent.add_child(node)
	if node.get(&"role") == Role.FLARE and is_instance_valid(shooter):
		for missile: Node in get_tree().get_nodes_in_group(ArcwrightGame.MISSILES):
			missile.offer_flare(node, shooter)
	fired.emit(node)
	return node


func _pose_of(flight: ArcwrightFlight) -> Transform3D:
	var from := muzzle if is_instance_valid(muzzle) else get_parent()
	if not (from is Node3D or from is Node2D):
		return flight.pose()
	var pose := flight.space.pose_of(from)
	if mount == Mount.WORLD_OFFSET:
		var carrier := ArcwrightFlight.of(from)
		return flight.pose().translated(carrier.centre() if carrier else pose.origin)
	return pose if mount == Mount.MUZZLE else pose * flight.pose()


# What the shot's own draw adds to its launch. It is worked out where the design has it, and in the
# editor's axes, so that the same draws go the same ways.
static func _scatter_of(flight: ArcwrightFlight) -> Vector3:
	var body := flight.node
	var forward := ArcwrightSpace.mirrored(flight.whole_launch() * flight.origin.charge)
	var level := Vector2(forward.x, forward.z)
	var heading := atan2(level.x, level.y) if level.length() > 1e-6 * forward.length() else PI / 2.0
	var side := Vector3.BACK if flight.space.is_flat else Vector3(cos(heading), 0, -sin(heading))
	var place := ArcwrightRandom.bits_at(body.burst_seed) + 3 * flight.origin.serial
	var deviation := deg_to_rad(body.spread_angle)
	var pitch := deviation * ArcwrightRandom.normal_at(place)
	var yaw := 0.0 if flight.space.is_flat else deviation * ArcwrightRandom.normal_at(place + 1)
	var speed := maxf(0.0, 1.0 + body.spread_speed * ArcwrightRandom.normal_at(place + 2))
	var turned := (
			(forward * cos(pitch) + forward.cross(side) * sin(pitch)) * cos(yaw)
			+ side * forward.length() * sin(yaw))
	return ArcwrightSpace.mirrored(turned * speed - forward) * flight.pose().basis
