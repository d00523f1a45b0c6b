extends Node
## Uses an export as a game's programmer would. It prints a line for each check: "ok" or "failed",
## and what was checked. The designs are those of godot_game_test.cpp.

const FAR := 1000.0


class Victim:
	extends StaticBody3D

	var taken: Array[float] = []

	func take_damage(amount: float, _source: Node) -> void:
		taken.append(amount)


var _check_name: String


func _ready() -> void:
	print("ready")
	for method: Dictionary in get_script().get_script_method_list():
		if not method.name.begins_with("check_"):
			continue
		_check_name = method.name
		await get_tree().process_frame
		await call(method.name)
		for child: Node in get_children():
			child.queue_free()
	print("done")
	get_tree().quit()


func check_the_readmes_snippet_fires_from_a_muzzle() -> void:
	for folder: String in ["solid", "flat"]:
		var gun: Node = load("res://%s/snippet.gd" % folder).new()
		gun.muzzle = Node2D.new() if folder == "flat" else Node3D.new()
		gun.add_child(gun.muzzle)
		add_child(gun)
		if folder == "flat":
			gun.muzzle.transform = Transform2D(PI, Vector2(700, -300))
		else:
			gun.muzzle.look_at_from_position(Vector3(7, 3, 1), Vector3(8, 3, 1))
		gun.fire()
		var shot := get_child(-1)
		await _ticks(30)
		_near(_place_of(shot), Vector2(-300, -300) if folder == "flat" else Vector3(17, 3, 1))
		await _ticks(40)
		_expect(not is_instance_valid(shot), "it is freed at its end")


func check_a_pose_counts_up_to_the_first_step() -> void:
	var pose := Transform3D(Basis(Vector3.UP, PI / 2.0), Vector3(0, 50, 0))
	var before := _new("dart")
	before.transform = pose
	add_child(before)
	var after := _spawn("dart", pose.translated(Vector3.UP))
	var holder := Node3D.new()
	add_child(holder)
	var held := _new("dart")
	held.transform = Transform3D.IDENTITY
	holder.add_child(held)
	holder.transform = pose.translated(Vector3.UP * 2.0)
	_near(after.linear_velocity, Vector3(-20, 0, 0))
	await _ticks(30)
	for index: int in 3:
		_near(_place_of([before, after, held][index]), Vector3(-10, 50 + index, 0))


func check_the_games_own_velocity_stays() -> void:
	var shots: Array[Node] = [_new("dart"), _new("dart"), _new("dart")]
	_near(shots[0].linear_velocity, Vector3(12, 16, 0))
	shots[0].linear_velocity = Vector3(2, 0, 0)
	shots.map(add_child)
	shots[1].linear_velocity = Vector3(2, 0, 0)
	shots[2].launch(Vector3(2, 0, 0))
	for index: int in 3:
		shots[index].global_transform = Transform3D(Basis.IDENTITY, Vector3(0, index, 0))
	await _ticks(30)
	for index: int in 3:
		_near(_place_of(shots[index]), Vector3(1, index, 0))


func check_ended_has_the_hit_and_a_pool_fires_again() -> void:
	var wall := _box(StaticBody3D.new(), Vector3(0, 0, -5.5), Vector3(9, 9, 1))
	var dart := _spawn("dart", Transform3D.IDENTITY)
	for height: float in [0.0, 2.0]:
		var hit: Array = await dart.ended
		_expect(hit[0] == wall, "the collider is the wall")
		_near(hit[1], Vector3(0, height, -5))
		_near(hit[2], Vector3.BACK)
		_near(dart.global_position, Vector3(0, height, -4.8))
		dart.global_position = Vector3(0, 2 if height == 0.0 else 9, 0)
		dart.launch_forward()
	var fuse: Array = await dart.ended
	_expect(fuse[0] == null and fuse[2] == Vector3.ZERO, "a fuse has no collider and no normal")
	_near(fuse[1], Vector3(0, 9, -20))


func check_a_blast_falls_off_and_needs_a_line_of_sight() -> void:
	var victims: Array[Node] = []
	var places := [Vector3(0, 0, -0.7), Vector3(3, 0, 0), Vector3(-3, 0, 0), Vector3(0, 7, 0)]
	for place: Vector3 in places:
		victims.append(_box(Victim.new(), place + Vector3(0, 0, -5), Vector3.ONE))
		victims[-1].add_to_group(ArcwrightGame.DAMAGEABLE)
	_box(StaticBody3D.new(), Vector3(-1.5, 0, -5), Vector3(0.2, 3, 3))
	await _spawn("dart", Transform3D.IDENTITY).ended
	_expect(victims[0].taken == [80.0], "what it strikes takes it all, once")
	_expect(victims[1].taken.size() == 1 and absf(victims[1].taken[0] - 20.0) < 0.05, "a quarter")
	_expect(victims[2].taken.is_empty() and victims[3].taken.is_empty(), "shielded, and too far")


func check_a_weapon_spares_its_shooter_and_inherits_its_velocity() -> void:
	var player := _box(CharacterBody3D.new(), Vector3.ZERO, Vector3.ONE * 3.0)
	player.velocity = Vector3(4, 0, 0)
	var weapon := ArcwrightWeapon.new()
	weapon.shot = load("res://solid/dart.tscn")
	player.add_child(weapon)
	var shots: Array[Node] = []
	weapon.fired.connect(shots.append)
	weapon.fire()
	weapon.fire()
	await _ticks(30)
	_expect(shots.size() == 2, "two shots")
	for shot: Node in shots:
		_near(_place_of(shot), Vector3(2, 0, -10))


func check_a_model_faces_the_velocity_and_its_shape_does_not() -> void:
	var dart := _spawn("dart", Transform3D.IDENTITY)
	var model := Node3D.new()
	dart.add_child(model)
	dart.faces_velocity = true
	dart.gravity_scale = 2.0
	var shape: Basis = dart.get_node("Shape").global_basis
	await _ticks(30)
	_near(-model.global_basis.z, dart.linear_velocity.normalized())
	var has_kept: bool = dart.get_node("Shape").global_basis == shape
	_expect(model.global_basis.z.y > 0.4 and has_kept, "only the model has turned")


func check_a_pause_changes_nothing() -> void:
	var dart := _spawn("dart", Transform3D.IDENTITY)
	dart.gravity_scale = 1.0
	dart.air.model = ArcwrightAir.Model.CONSTANT
	await get_tree().physics_frame
	var end: Vector3 = dart.predict(Vector3(0, 0, -20))[-1]
	var moments: Array[Signal] = [get_tree().physics_frame, get_tree().process_frame]
	# GodotPhysics reports an error of its own if a pause from a frame ends in a tick.
	var is_jolt: bool = ProjectSettings.get_setting("physics/3d/physics_engine") == "Jolt Physics"
	for index: int in [0, 1, 2, 3] if is_jolt else [0, 2, 3]:
		await _ticks(3)
		await moments[index % 2]
		get_tree().paused = true
		await _ticks(3)
		await moments[floori(index / 2.0)]
		get_tree().paused = false
	_near((await dart.ended)[1], end)


func check_a_missile_leaves_along_its_nose() -> void:
	var missile := _spawn("seeker", Transform3D(Basis(Vector3.UP, -PI / 2.0), Vector3(0, FAR, 0)))
	var flat: Node2D = load("res://flat/seeker.tscn").instantiate()
	add_child(flat)
	flat.global_transform = Transform2D(PI / 2.0, Vector2.ZERO)
	await _ticks(30)
	_near(missile.global_position, Vector3(50, FAR, 0))
	_near(flat.global_position, Vector2(0, 5000))


func check_a_missile_never_turns_on_its_shooter() -> void:
	_spawn("jet", Transform3D(Basis.IDENTITY, Vector3(0, FAR, 0)))
	var rail := Transform3D(Basis.IDENTITY, Vector3(0, FAR, -6))
	var alone := _spawn("seeker", rail)
	await _ticks(2)
	_expect(alone.target == null, "with no other jet it has no target")
	alone.free()
	var enemy := _spawn("jet", Transform3D(Basis.IDENTITY, Vector3(300, FAR, -900)))
	var missiles: Array[Node] = [_spawn("seeker", rail), _spawn("seeker", rail)]
	await _ticks(10)
	_expect(missiles[0].target == enemy and missiles[0].velocity.x > 1.0, "it takes the other jet")
	missiles[0].target = null
	await _ticks(2)
	enemy.free()
	var courses: Array[Vector3] = [missiles[0].velocity, missiles[1].velocity]
	await _ticks(60)
	for index: int in 2:
		_near(missiles[index].velocity, courses[index])


func check_a_missile_hits_its_targets_collider() -> void:
	var bunker := _box(Victim.new(), Vector3(0, 0, -100), Vector3.ONE * 40.0)
	bunker.add_to_group(ArcwrightGame.DAMAGEABLE)
	var missile := _spawn("seeker", Transform3D.IDENTITY)
	missile.target = bunker
	var hit: Array = await missile.ended
	_expect(missile.fate == ArcwrightSeeker.Fate.HIT and hit[0] == bunker, "it is a hit")
	_expect(bunker.taken == [35.0], "with its damage")
	_near(hit[1], Vector3(0, 0, -80))
	_near(hit[2], Vector3.BACK)
	missile.global_transform = Transform3D(Basis(Vector3.UP, PI), Vector3(0, 0, -200))
	missile.launch_forward()
	hit = await missile.ended
	_near(hit[1], Vector3(0, 0, -120))


func check_an_aircraft_obeys_a_new_pose_yaw_and_route() -> void:
	var jet := _spawn("jet", Transform3D(Basis.IDENTITY, Vector3(0, FAR, 0)))
	await _ticks(30)
	jet.rotation.y = PI / 2.0
	await _ticks(30)
	_near(jet.global_position, Vector3(-20, FAR, -20))
	jet.global_transform = Transform3D(Basis(Vector3.UP, PI), Vector3(500, FAR, 0))
	await _ticks(30)
	_near(jet.global_position, Vector3(500, FAR, 20))
	jet.pilot.kind = ArcwrightPilot.Kind.NAVIGATOR
	for waypoint: Vector3 in [Vector3(520, FAR, 150), Vector3(450, FAR, 350)]:
		jet.waypoints = [waypoint]
		_expect(await jet.waypoint_reached == 0, "a new route starts at its first waypoint")
		_expect(jet.global_position.distance_to(waypoint) < 21.0, "and it gets there")
	_expect(_new_pilot_kind() == ArcwrightPilot.Kind.NONE, "another jet has its own pilot")


func check_an_aircraft_crashes_and_is_revived() -> void:
	var tower := _box(StaticBody3D.new(), Vector3(0, FAR, -30), Vector3.ONE * 20.0)
	var jet := _spawn("jet", Transform3D(Basis.IDENTITY, Vector3(0, FAR, 0)))
	var crash: Array = await jet.crashed
	_expect(crash[0] == tower and jet.is_down(), "into the tower")
	_near(crash[1], Vector3(0, FAR, -20))
	await _ticks(5)
	jet.global_position = Vector3(100, FAR, 0)
	jet.speed = 40.0
	jet.revive(50.0)
	await _ticks(30)
	_near(jet.global_position, Vector3(100, FAR, -20))


func _new_pilot_kind() -> ArcwrightPilot.Kind:
	return _spawn("jet", Transform3D.IDENTITY).pilot.kind


func _new(design: String) -> Node:
	return load("res://solid/%s.tscn" % design).instantiate()


func _spawn(design: String, pose: Transform3D) -> Node:
	var node := _new(design)
	add_child(node)
	node.global_transform = pose
	return node


func _box(body: PhysicsBody3D, place: Vector3, size: Vector3) -> Node:
	var holder := CollisionShape3D.new()
	holder.shape = BoxShape3D.new()
	holder.shape.size = size
	body.add_child(holder)
	body.position = place
	add_child(body)
	return body


# It returns between two ticks, once every node shows that many more steps.
func _ticks(count: int) -> void:
	for _tick: int in count:
		await get_tree().physics_frame
	await get_tree().process_frame


# The node of a body that the engine moves is a step behind between two ticks.
func _place_of(body: Node) -> Variant:
	return body.flight.space.server.body_get_direct_state(body.get_rid()).transform.origin


# Within 2 mm.
func _near(found: Variant, wanted: Variant) -> void:
	var tolerance := 0.2 if found is Vector2 else 0.002
	_expect(found.distance_to(wanted) <= tolerance, "%s is at %s" % [found, wanted])


func _expect(holds: bool, what: String) -> void:
	print("ok " if holds else "failed ", _check_name, ": ", what)
