class_name ArcwrightShot
extends ArcwrightFlight
## The flight of an exported rigid body, in 2D or in 3D.

const Cue := ArcwrightWeapon.Cue
const Motion := ArcwrightBallistics.Motion

const _LEAST_HOP := 0.01 # m; a lower one has no apex
const _NOT_GIVEN := Vector3.INF

var steps: int # since the launch
## Acts in the first step only.
var launch_force: Vector3

var _ballistics: ArcwrightBallistics
var _contacts: ArcwrightContacts
var _has_ended: bool
var _is_stuck: bool
var _is_moved_by_script: bool
var _awaits_review: bool
var _rests: Dictionary = {} # the transforms of the children that face the velocity
var _added_force: Vector3

# The game may give a velocity or a spin of its own, in place of the design's.
var _follows_pose: bool = true
var _given_velocity := _NOT_GIVEN
var _given_spin := _NOT_GIVEN
var _aimed_velocity: Vector3
var _aimed_spin: Vector3

var _launch_spin: Vector3
var _kinematic_velocity: Vector3
var _step_force: Vector3 # that was applied for the last
var _poses: Array[Transform3D] = [] # before the last two steps
var _velocity_before: Vector3
var _swept_hit: Dictionary = {}
var _hurt: Array = []
var _take_off_height: float


func _init(body: Node, its_space: ArcwrightSpace) -> void:
	super(body, its_space, "body")


func centre() -> Vector3:
	return pose() * space.vector_from(node.design_centre)


func velocity() -> Vector3:
	if _has_ended and not has_had_turn(&"end"):
		return Vector3.ZERO
	return _kinematic_velocity if _is_kinematic() else space.vector_from(node.linear_velocity)


## In radians a second.
func spin() -> Vector3:
	return space.spin_from(node.angular_velocity)


func join() -> void:
	_note_given()
	super()
	if roundi(1.0 / node.timestep) != Engine.physics_ticks_per_second:
		var ticks := roundi(1.0 / node.timestep)
		push_warning("%s flies as designed only at %d physics ticks a second." % [node.name, ticks])
	_contacts = ArcwrightContacts.new(node, space)
	ArcwrightGame.shared().striking.connect(_review)
	ArcwrightGame.shared().moving.connect(_step)
	node.set_notify_local_transform(true)
	_prepare()
	aim()


## Until its first step, the node's velocity and spin follow its own axes.
func aim() -> void:
	if not _follows_pose:
		return
	var axes := pose().basis
	var launch := axes * space.vector_from(node.launch_velocity)
	if _contacts: # it has joined
		launch = _whole_velocity(axes, launch if _given_velocity == _NOT_GIVEN else _given_velocity)
	var turning := axes * space.spin_from(node.launch_spin)
	# What the game has set since then stays.
	if space.vector_from(node.linear_velocity) == _aimed_velocity and launch != _aimed_velocity:
		node.linear_velocity = space.vector_for_game(launch)
		_aimed_velocity = space.vector_from(node.linear_velocity)
	if spin() == _aimed_spin and turning != _aimed_spin and _given_spin == _NOT_GIVEN:
		node.angular_velocity = space.spin_for_game(turning)
		_aimed_spin = spin()


## With all that its launch adds, as the node is turned now.
func whole_launch() -> Vector3:
	var own := space.vector_from(node.launch_velocity + node.launch_velocity_change)
	if _is_dynamic():
		var push := space.vector_from(
				node.launch_impulse + node.launch_force * ArcwrightGame.tick())
		own += push / node.mass
	return pose().basis * own * ArcwrightBallistics.free_axes_of(node, "linear")


## With a velocity, that is its whole launch. Without one it is the design's, along its own forward.
func launch(whole: Vector3 = _NOT_GIVEN) -> void:
	if has_had_turn(&"step") and Engine.is_in_physics_frame() and not node.freeze:
		node.apply_central_force(space.vector_for_game(-_step_force))
	_frames.erase(&"step")
	_restore()
	take_edits()
	_prepare()
	_follows_pose = whole == _NOT_GIVEN
	_given_velocity = _NOT_GIVEN
	_given_spin = _NOT_GIVEN
	node.linear_velocity = space.vector_for_game(Vector3.ZERO if _follows_pose else whole)
	node.angular_velocity = space.spin_for_game(spin()) # the engine forgets it while it is frozen
	_aimed_velocity = Vector3.ZERO
	_aimed_spin = spin()
	aim()
	ArcwrightGame.shared().catch_up()


## The points of its centre of mass, for each step up to the first hit or the end of its fuse.
func predict(launch_velocity: Vector3, seconds: float) -> Array:
	if node.fuse > 0.0:
		seconds = minf(seconds, ArcwrightGame.steps_in(node.fuse) * ArcwrightGame.tick())
	var start := pose()
	var offset := start.origin - centre()
	var cast := func(from: Vector3, to: Vector3) -> float:
		return _contacts.sweep.cast(Transform3D(start.basis, from + offset), to - from)
	var path := ballistics().path(centre(), launch_velocity, seconds, cast)
	return Array(path).map(space.vector_for_game)


## With the node's values as they are now.
func ballistics() -> ArcwrightBallistics:
	return ArcwrightBallistics.new(node, space).refreshed(_added_force)


# Before a launch, it is only the design's velocity that the node shows.
func _note_given() -> void:
	if space.vector_from(node.linear_velocity) != _aimed_velocity:
		_given_velocity = space.vector_from(node.linear_velocity)
		_aimed_velocity = _given_velocity
	if spin() != _aimed_spin:
		_given_spin = spin()


# GodotPhysics ignores mass in an impulse before the first step, so that becomes velocity.
func _whole_velocity(axes: Basis, plain: Vector3) -> Vector3:
	var whole := plain + axes * space.vector_from(node.launch_velocity_change)
	if _is_dynamic():
		whole += axes * space.vector_from(node.launch_impulse) / node.mass
	if not origin:
		return whole
	if origin.charge != 1.0:
		whole = whole_launch() * origin.charge
	return whole + axes * origin.scatter + origin.inherited


func _is_dynamic() -> bool:
	return not overridden.get(&"freeze", node.freeze)


func _is_kinematic() -> bool:
	return steps > 0 and node.freeze and node.freeze_mode == 1 # FREEZE_MODE_KINEMATIC


func _prepare() -> void:
	steps = 0
	cues.clear()
	_has_ended = false
	_is_stuck = false
	_awaits_review = false
	_contacts.leave()
	_hurt.clear()
	_is_moved_by_script = node.motion != Motion.PHYSICS and _is_dynamic()
	if _is_moved_by_script: # it stays frozen, or Jolt would give it a velocity of its own
		_take_out_of_physics()
		return
	for property: StringName in overridden:
		node.set(property, overridden[property])
	overridden.clear()


func _take_out_of_physics() -> void:
	for property: StringName in [&"freeze_mode", &"freeze", &"collision_layer"]:
		overridden[property] = overridden.get(property, node.get(property))
	node.freeze_mode = 0 # FREEZE_MODE_STATIC
	node.freeze = true
	node.collision_layer = 0
	_contacts.leave()


# Undoes what the flight has added to the node's own values, which the editor's may then replace.
func _restore() -> void:
	for child: Variant in _rests:
		if is_instance_valid(child):
			child.transform = _rests[child]
	_rests.clear()
	_add_force(Vector3.ZERO)


func _begin() -> void:
	aim()
	var is_whole := not _follows_pose or (origin and origin.charge != 1.0) or not _is_dynamic()
	launch_force = Vector3.ZERO if is_whole else pose().basis * space.vector_from(node.launch_force)
	_follows_pose = false
	node.force_update_transform()
	_ballistics = ArcwrightBallistics.new(node, space)
	_launch_spin = spin()
	_kinematic_velocity = space.vector_from(node.linear_velocity)
	_poses = [pose(), pose()]
	_take_off_height = centre().y
	if not is_instance_valid(node.shooter) and node.damage_amount > 0.0:
		node.shooter = ArcwrightWarhead.aircraft_around(self)
	if not _is_moved_by_script:
		_contacts.add_exceptions()
		if node.ends_at_first_hit or node.damage_amount > 0.0 or launched.has_connections():
			node.contact_monitor = true
			node.max_contacts_reported = maxi(node.max_contacts_reported, 4)
	set_off()


func _add_force(force: Vector3) -> void:
	if force != _added_force:
		node.constant_force += space.vector_for_game(force - _added_force)
		_added_force = force


func _step() -> void:
	if _has_ended or not takes_turn(&"step"):
		return
	if _awaits_review: # the tree was unpaused during this tick, so the node is a step behind
		_catch_up_with_engine()
		if _has_ended:
			return
	if steps == 0:
		_begin()
	_ballistics.timestep = ArcwrightGame.delta()
	_poses = [_poses[1], pose()]
	_velocity_before = space.vector_from(node.linear_velocity)
	_step_force = launch_force if steps == 0 else Vector3.ZERO
	_swept_hit = {}
	if _is_moved_by_script:
		_fly_by_script()
	elif not node.freeze:
		_push()
	elif node.freeze_mode == 1:
		_move(_kinematic_velocity * _ballistics.timestep, _launch_spin * _ballistics.timestep)
	steps += 1
	_awaits_review = true


func _catch_up_with_engine() -> void:
	if not node.freeze:
		var state: Object = space.server.body_get_direct_state(node.get_rid())
		node.global_transform = state.transform
		node.linear_velocity = state.linear_velocity
	_take_stock()


func _push() -> void:
	_add_force(_ballistics.extra_acceleration() * node.mass)
	if (node.max_speed > 0.0 or node.air.acts() or node.motor.acts()) and not node.sleeping:
		var flight := _ballistics.refreshed(_added_force)
		var capped := flight.capped(_velocity_before)
		if capped != _velocity_before:
			node.linear_velocity = space.vector_for_game(capped)
		_step_force += flight.script_force(capped, flight.spin, age)
	if _step_force != Vector3.ZERO:
		node.apply_central_force(space.vector_for_game(_step_force))


func _fly_by_script() -> void:
	if _is_stuck:
		return
	var flight := _ballistics.refreshed(_added_force)
	var before := flight.capped(_velocity_before)
	var force := _step_force * flight.free_axes + flight.script_force(before, flight.spin, age)
	var after := flight.accelerated(before, force)
	var move := flight.move(before, after)
	var turning := flight.turned(flight.spin)
	var clear := _contacts.sweep.cast(_poses[1], move)
	_move(move * clear, turning * flight.timestep * clear)
	if clear < 1.0:
		after = flight.bounced(after, _contacts.sweep.hit.normal, node.physics_material_override)
		_is_stuck = after == Vector3.ZERO
		_swept_hit = _contacts.sweep.hit
		_swept_hit.was_clear = clear > 0.0
	node.linear_velocity = space.vector_for_game(after)
	node.angular_velocity = space.spin_for_game(_launch_spin if _is_stuck else turning)


# It turns about its centre of mass.
func _move(move: Vector3, turn: Vector3) -> void:
	if not turn.is_zero_approx():
		var from := pose()
		var axes := Basis(turn.normalized(), turn.length()) * from.basis
		var offset := space.vector_from(node.design_centre)
		move += from.basis * offset - axes * offset
		var place: Variant = node.global_position
		space.place(node, Transform3D(axes, from.origin))
		node.global_position = place # which a change of unit would round
	node.global_position += space.vector_for_game(move)


func _review() -> void:
	if _awaits_review and not has_had_turn(&"step") and takes_turn(&"review"):
		_take_stock()
	if _has_ended and node.frees_at_end and not node.get_children().any(_is_firing):
		node.queue_free()


static func _is_firing(child: Node) -> bool:
	return child is ArcwrightWeapon and child.is_firing()


# Of the step that has just been taken.
func _take_stock() -> void:
	_awaits_review = false
	age += _ballistics.timestep
	var hit := _swept_hit if _is_moved_by_script else _contacts.find_new(_poses[1], _free_move)
	if hit and not is_instance_valid(hit.collider):
		hit.collider = null
	_watch_for_cues(hit)
	var is_hit: bool = hit and (steps > 1 or hit.was_clear) # what it starts on is no hit
	var ends_at_hit: bool = is_hit and node.ends_at_first_hit
	if ends_at_hit and not _is_moved_by_script:
		_contacts.go_back_to(hit, [_poses[0], _poses[1], _poses[1].translated(_free_move())])
	var has_burnt: bool = node.fuse > 0.0 and ArcwrightGame.steps_in(node.fuse - age) <= 0.0
	var ends := ends_at_hit or has_burnt
	var strike := {}
	if node.damage_amount > 0.0:
		var from := _poses[1] * space.vector_from(node.design_centre)
		strike = ArcwrightWarhead.strike_on(self, from, not ends)
	if strike:
		node.global_position += space.vector_for_game(strike.position - centre())
	elif hit and _is_moved_by_script:
		node.struck.emit(hit.collider, space.normal_for_game(hit.normal))
	if strike or ends:
		_end(strike if strike else hit if ends_at_hit else {})
		return
	if is_hit and node.blast_radius == 0.0 and hit.collider not in _hurt:
		_hurt.append(hit.collider)
		ArcwrightWarhead.hit(self, hit.collider)
	if node.faces_velocity:
		_face_velocity()


# That the last step would have been, had nothing been in the way.
func _free_move() -> Vector3:
	var flight := _ballistics.refreshed(_added_force)
	var before := flight.capped(_velocity_before)
	return flight.move(before, flight.accelerated(before, _step_force))


# An apex shows only a step later, which is too late for a launch, so it looks a step ahead.
func _watch_for_cues(hit: Dictionary) -> void:
	if hit:
		cues[Cue.CONTACT] = true
	if not launched.has_connections() or Cue.APEX in cues or not _is_dynamic(): # no weapon waits
		return
	var height := centre().y
	var before := (_poses[1] * space.vector_from(node.design_centre)).y
	if hit or _contacts.touched or height < before:
		_take_off_height = minf(height, before)
	elif height > before and height - _take_off_height >= _LEAST_HOP:
		var flight := _ballistics.refreshed(_added_force)
		var now := flight.capped(velocity())
		var next := flight.accelerated(now, flight.script_force(now, flight.spin, age))
		if flight.move(now, next).y < 0.0:
			cues[Cue.APEX] = true


# Its model does, and not its collider. The node's forward is its launch, so that is where each
# child points at rest.
func _face_velocity() -> void:
	if velocity().length() < 0.5:
		return
	var turn := Transform3D(pose().basis.inverse() * space.facing(velocity()), Vector3.ZERO)
	for child: Node in node.get_children():
		var is_solid := child.get_class().begins_with("Collision")
		if child.is_class("Node" + space.suffix()) and not is_solid:
			_rests[child] = _rests.get(child, child.transform)
			child.transform = space.pose_for_game(turn) * _rests[child]


func _end(hit: Dictionary) -> void:
	_has_ended = true
	takes_turn(&"end")
	_kinematic_velocity = velocity()
	_take_out_of_physics()
	node.linear_velocity = space.vector_for_game(_kinematic_velocity)
	node.angular_velocity = space.spin_for_game(_launch_spin) # for its next launch
	cues[Cue.END] = true
	var struck := ArcwrightWarhead.hit(self, hit.collider) if hit else null
	if node.blast_radius > 0.0 and (node.ends_at_first_hit or node.fuse > 0.0):
		ArcwrightWarhead.explode(self, struck)
	finish("hit" if hit else "fuse")
	var collider: Variant = hit.get("collider")
	node.ended.emit(
			collider if is_instance_valid(collider) else null,
			space.vector_for_game(hit.get("position", centre())),
			space.normal_for_game(hit.get("normal", Vector3.ZERO)))
