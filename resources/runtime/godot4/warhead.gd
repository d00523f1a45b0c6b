class_name ArcwrightWarhead
extends RefCounted
## What a shot does to aircraft, and to the game's own nodes in [constant ArcwrightGame.DAMAGEABLE].

const _SKIN := 0.01 # m, so that what a victim lies on doesn't shield it


## The aircraft that a move goes through, as a hit with the share of the move. Or empty. A round
## strikes where it is nearest, so one that [param flies_on] toward that point waits.
static func strike_on(shot: ArcwrightFlight, from: Vector3, flies_on: bool) -> Dictionary:
	var to := shot.centre()
	for aircraft: Node in shot.node.get_tree().get_nodes_in_group(ArcwrightGame.AIRCRAFT):
		var before: Vector3 = from - aircraft.last_position
		var after: Vector3 = to - aircraft.global_position
		var share := ArcwrightSpace.nearest_share(before, after)
		var offset := before.lerp(after, share)
		if offset.length() > aircraft.radius or (share == 1.0 and flies_on):
			continue
		if not aircraft.is_down() and not ArcwrightGame.is_part_of(aircraft, shot.node.shooter):
			var point := from.lerp(to, share)
			return {collider = aircraft, position = point, normal = offset.normalized()}
	return {}


## The aircraft that it starts within, or null.
static func aircraft_around(shot: ArcwrightFlight) -> Node:
	for aircraft: Node in shot.node.get_tree().get_nodes_in_group(ArcwrightGame.AIRCRAFT):
		if shot.centre().distance_to(aircraft.global_position) <= aircraft.radius:
			return aircraft
	return null


## Does its whole damage to what the collider belongs to, and returns that or null.
static func hit(shot: ArcwrightFlight, collider: Object) -> Node:
	var victim := ArcwrightGame.damageable_of(collider)
	if victim and shot.node.damage_amount > 0.0:
		victim.take_damage(shot.node.damage_amount, shot.node)
	return victim


## Hurts all within the blast that no static body shields, but for what it has [param struck].
static func explode(shot: ArcwrightFlight, struck: Variant) -> void:
	var space := shot.space
	var centre := shot.centre()
	for victim: Variant in shot.node.get_tree().get_nodes_in_group(ArcwrightGame.DAMAGEABLE):
		if not is_instance_valid(victim) or is_same(victim, struck):
			continue
		if not victim.is_inside_tree() or not (victim is Node3D or victim is Node2D):
			continue
		var offset := space.position_of(victim) - centre
		var amount := damage_at(shot.node, offset.length() * space.metre)
		if amount <= 0.0:
			continue
		var short := centre + offset.move_toward(Vector3.ZERO, _SKIN)
		if not space.cast_at_level(shot.node, centre, short, shot.node.collision_mask, victim):
			victim.take_damage(amount, shot.node)


## At a distance from the body's blast in the game's units, with nothing in the way.
static func damage_at(body: Node, distance: float) -> float:
	var outer: float = body.blast_radius
	var inner: float = body.damage_inner_radius
	if distance > outer:
		return 0.0
	var share := 1.0 if distance <= inner else (outer - distance) / (outer - inner)
	return body.damage_amount * pow(share, body.damage_falloff)
