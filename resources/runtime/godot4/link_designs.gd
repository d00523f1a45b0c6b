class_name ArcwrightLinkDesigns
extends RefCounted
## The editor's values, as the link has brought them. A node takes only those that differ from its
## export, so what the game has set stays until that very value is edited.

enum Form { NUMBER, LENGTH, WHOLE, FLAG, TEXT, VECTOR, SPIN }

const _CUES := ["time", "apex", "contact", "end", "trigger"]
const _LOCKS := ["x", "y", "z", "rotationX", "rotationY", "rotationZ"]
const _CONTROLS := [
	"throttle", "strafe", "turn", "pitch", "roll", "gun", "missile", "bomb", "flare",
]
const _STUNTS := ["none", "breakRight", "breakLeft", "halfLoopUp", "halfLoopDown"]
const _AT_SPAWN_ONLY := ["position", "orientation", "speed"]

# From the scene file's key to the property, and its form or the names of its choices. These, and
# those that the functions below spell out, are all that the link can set.
const _KEYS := {
	body = {
		"centreOfMass": ["design_centre", Form.VECTOR],
		"velocity": ["launch_velocity", Form.VECTOR],
		"angularVelocity": ["launch_spin", Form.SPIN],
		"launch.velocityChange": ["launch_velocity_change", Form.VECTOR],
		"launch.impulse": ["launch_impulse", Form.VECTOR],
		"launch.force": ["launch_force", Form.VECTOR],
		"mass": ["mass", Form.NUMBER],
		"linearDamping": ["linear_damp", Form.NUMBER],
		"angularDamping": ["angular_damp", Form.NUMBER],
		"gravityScale": ["gravity_scale", Form.NUMBER],
		"constantForce": ["constant_force", Form.VECTOR],
		"canSleep": ["can_sleep", Form.FLAG],
		"restitution": ["physics_material_override:bounce", Form.NUMBER],
		"friction": ["physics_material_override:friction", Form.NUMBER],
		"world.gravity": ["design_gravity", Form.VECTOR],
		"world.wind": ["wind", Form.VECTOR],
		"windResponse": ["wind_response", Form.NUMBER],
		"world.air.velocity": ["air_velocity", Form.VECTOR],
		"world.air.density": ["air:density", Form.NUMBER],
		"world.air.speedOfSound": ["air:speed_of_sound", Form.NUMBER],
		"radius": ["air:radius", Form.NUMBER],
		"air.model": ["air:model", ["none", "constant", "g1", "g7"]],
		"air.dragCoefficient": ["air:drag_coefficient", Form.NUMBER],
		"air.area": ["air:area", Form.NUMBER],
		"air.ballisticCoefficient": ["air:ballistic_coefficient", Form.NUMBER],
		"air.magnus": ["air:magnus", Form.NUMBER],
		"motor.thrust": ["motor:thrust", Form.LENGTH],
		"motor.delay": ["motor:delay", Form.NUMBER],
		"motor.burnTime": ["motor:burn_time", Form.NUMBER],
		"motion": ["motion", ["physics", "velocityFirst", "moveFirst"]],
		"maxSpeed": ["max_speed", Form.LENGTH],
		"faceVelocity": ["faces_velocity", Form.FLAG],
		"ignoresBodies": ["ignores_bodies", Form.FLAG],
		"end.atFirstHit": ["ends_at_first_hit", Form.FLAG],
		"end.fuse": ["fuse", Form.NUMBER],
		"end.blastRadius": ["blast_radius", Form.LENGTH],
		"damage.amount": ["damage_amount", Form.NUMBER],
		"damage.innerRadius": ["damage_inner_radius", Form.LENGTH],
		"damage.falloff": ["damage_falloff", Form.NUMBER],
		"launcher.object": ["launcher_name", Form.TEXT],
		"launcher.on": ["launch_cue", _CUES],
		"launcher.inheritVelocity": ["inherit_velocity", Form.NUMBER],
		"role": ["role", ["gun", "bomb", "flare"]],
		"launchDelay": ["launch_delay", Form.NUMBER],
		"burst.count": ["burst_count", Form.WHOLE],
		"burst.interval": ["burst_interval", Form.NUMBER],
		"burst.seed": ["burst_seed", Form.WHOLE],
		"spread.angle": ["spread_angle", Form.NUMBER],
		"spread.speed": ["spread_speed", Form.NUMBER],
		"charge.time": ["charge_time", Form.NUMBER],
	},
	aircraft = {
		"world.timestep": ["timestep", Form.NUMBER],
		"world.gravity": ["design_gravity", Form.VECTOR],
		"world.groundLevel": ["ground_level", Form.NUMBER],
		"speed": ["speed", Form.NUMBER],
		"health": ["health", Form.NUMBER],
		"radius": ["radius", Form.NUMBER],
		"takeoffSpeed": ["airframe:takeoff_speed", Form.NUMBER],
		"cruiseSpeed": ["airframe:cruise_speed", Form.NUMBER],
		"maxSpeed": ["airframe:max_speed", Form.NUMBER],
		"acceleration": ["airframe:acceleration", Form.NUMBER],
		"strafeSpeed": ["airframe:strafe_speed", Form.NUMBER],
		"turnRate": ["airframe:turn_rate", Form.NUMBER],
		"pitchRate": ["airframe:pitch_rate", Form.NUMBER],
		"maxBank": ["airframe:max_bank", Form.NUMBER],
		"maxPitch": ["airframe:max_pitch", Form.NUMBER],
		"gearHeight": ["airframe:gear_height", Form.NUMBER],
		"rollRate": ["airframe:roll_rate", Form.NUMBER],
		"brake": ["airframe:brake", Form.NUMBER],
		"energy.gravity": ["airframe:energy_gravity", Form.NUMBER],
		"energy.turnLoss": ["airframe:turn_loss", Form.NUMBER],
		"energy.cornerSpeed": ["airframe:corner_speed", Form.NUMBER],
		"pilot.kind": ["pilot:kind", ["none", "navigator", "classic", "chase", "evade"]],
		"pilot.target": ["pilot:target_name", Form.TEXT],
		"pilot.reactionTime": ["pilot:reaction_time", Form.NUMBER],
		"pilot.aimError": ["pilot:aim_error", Form.NUMBER],
		"pilot.stopDistance": ["pilot:stop_distance", Form.NUMBER],
		"pilot.land": ["pilot:land", Form.FLAG],
		"pilot.precision": ["pilot:precision", Form.NUMBER],
		"pilot.runFactor": ["pilot:run_factor", Form.NUMBER],
		"pilot.freeFactor": ["pilot:free_factor", Form.NUMBER],
		"pilot.slowFactor": ["pilot:slow_factor", Form.NUMBER],
		"randomState": ["pilot:random_state", Form.WHOLE],
	},
	missile = {
		"world.timestep": ["timestep", Form.NUMBER],
		"velocity": ["launch_velocity", Form.VECTOR],
		"target": ["target_name", Form.TEXT],
		"guidance": ["guidance", ["lead", "pursuit"]],
		"turnRate": ["turn_rate", Form.NUMBER],
		"hitRadius": ["hit_radius", Form.LENGTH],
		"lifetime": ["lifetime", Form.NUMBER],
		"launchDelay": ["launch_delay", Form.NUMBER],
		"launcher.object": ["launcher_name", Form.TEXT],
		"launcher.on": ["launch_cue", _CUES],
		"launcher.inheritVelocity": ["inherit_velocity", Form.NUMBER],
		"motor.acceleration": ["motor_acceleration", Form.LENGTH],
		"motor.burnTime": ["motor_burn_time", Form.NUMBER],
		"motor.drag": ["motor_drag", Form.NUMBER],
		"seeker.cone": ["seeker_cone", Form.NUMBER],
		"seeker.range": ["seeker_range", Form.LENGTH],
		"seeker.flareChance": ["flare_chance", Form.NUMBER],
		"seeker.seed": ["seeker_seed", Form.WHOLE],
	},
}

## How many revisions it has taken, from any editor.
var edition: int

var _revision: int
var _world: Dictionary = {} # its keys start with "world."
var _designs: Dictionary = {} # the last message of each, by name
var _scenes: Dictionary = {} # a list for each name, as two of the editor's scenes may share one
var _edits: Dictionary = {} # by exported scene, or by name if there is none


## [param news] has the messages of the world and of the designs that changed.
func revise(news: Array[Dictionary], revision: int, scenes: Array[PackedScene]) -> void:
	edition += 1
	_revision = revision
	for message: Dictionary in news:
		if message.type == "design":
			_designs[message.name] = message
			continue
		for key: String in message.values:
			_world["world." + key] = message.values[key]
	_scenes.clear()
	for scene: PackedScene in scenes:
		if scene:
			_scenes.get_or_add(_design_name_of(scene), []).append(scene)


## The one that is most like the editor's design of that name, or null.
func scene_of(design_name: String) -> PackedScene:
	var best: PackedScene
	for scene: PackedScene in _scenes.get(design_name, []):
		if not best or _edits_of(design_name, scene).count() < _edits_of(design_name, best).count():
			best = scene
	return best


func apply_to(flight: ArcwrightFlight, is_spawn: bool) -> void:
	var taken := flight.edition
	flight.edition = edition
	flight.revision = _revision
	var design_name: String = flight.node.design_name
	if not is_same(_designs.get(design_name, {}).get("kind"), flight.kind):
		return
	var scene := scene_of(design_name)
	for each: PackedScene in _scenes.get(design_name, []):
		scene = each if each.resource_path == flight.node.scene_file_path else scene
	var edits := _edits_of(design_name, scene, flight.node)
	for property: String in edits.since(taken):
		if is_spawn or property not in _AT_SPAWN_ONLY:
			edits.write(flight, property)


static func _design_name_of(scene: PackedScene) -> String:
	var state := scene.get_state()
	for index: int in state.get_node_property_count(0):
		if state.get_node_property_name(0, index) == &"design_name":
			return state.get_node_property_value(0, index)
	return _design_name_of(state.get_node_instance(0)) if state.get_node_instance(0) else ""


# Without a scene, the first node of the design stands for its export.
func _edits_of(design_name: String, scene: PackedScene, first: Node = null) -> ArcwrightLinkEdits:
	var key := scene.resource_path if scene else design_name
	var edits: ArcwrightLinkEdits = _edits.get(key)
	if not edits:
		edits = ArcwrightLinkEdits.new()
		_edits[key] = edits
	if edits.edition != edition and design_name in _designs:
		var exported := scene.instantiate() if scene else first
		var values: Dictionary = _designs[design_name].values.merged(_world)
		edits.note(_properties_from(values, exported.flight), exported.flight, edition)
		if scene:
			exported.free()
	return edits


# In the game's axes and units. What has not the right form is left out.
static func _properties_from(values: Dictionary, flight: ArcwrightFlight) -> Dictionary:
	var properties := {}
	var keys: Dictionary = _KEYS[flight.kind]
	for key: String in keys:
		var value: Variant = _converted(values.get(key), keys[key][1], flight.space)
		if value != null:
			properties[keys[key][0]] = value
	if _has_pose(values):
		properties.position = _pose_in(values).origin
		properties.orientation = _pose_in(values).basis
	match flight.kind:
		"body":
			_add_body(values, flight, properties)
		"aircraft":
			_add_aircraft(values, properties)
		"missile":
			properties.damage = values.damage if values.get("damage") is float else -1.0
	return properties


static func _converted(value: Variant, form: Variant, space: ArcwrightSpace) -> Variant:
	if form is Array:
		return form.find(value) if value is String and value in form else null
	match form:
		Form.NUMBER when value is float:
			return value
		Form.LENGTH when value is float:
			return value * space.metre
		Form.WHOLE when value is float:
			return int(value)
		Form.FLAG when value is bool:
			return value
		Form.TEXT when value is String:
			return value
		Form.VECTOR when _is_numbers(value, 3):
			return space.vector_for_game(_vector_of(value))
		Form.SPIN when _is_numbers(value, 3):
			return space.spin_for_game(-_vector_of(value) * deg_to_rad(1.0)) # a mirror reverses it
	return null


static func _add_body(values: Dictionary, flight: ArcwrightFlight, properties: Dictionary) -> void:
	var type := str(values.get("type", "dynamic"))
	properties.freeze = type != "dynamic"
	if properties.freeze:
		properties.freeze_mode = int(type == "kinematic")
	properties.continuous_cd = is_same(values.get("continuous"), true)
	const MATERIAL := "physics_material_override:"
	properties[MATERIAL + "rough"] = str(values.get("frictionCombine")) == "rough"
	properties[MATERIAL + "absorbent"] = str(values.get("restitutionCombine")) == "rough"
	var locks := _list_in(values, "constraints")
	properties.lock_rotation = is_same(values.get("freezeRotation"), true)
	if flight.space.is_flat:
		properties.lock_rotation = properties.lock_rotation or "rotationZ" in locks
	for index: int in 0 if flight.space.is_flat else _LOCKS.size():
		var axis := "%s_%s" % ["linear" if index < 3 else "angular", "xyz"[index % 3]]
		properties["axis_lock_" + axis] = _LOCKS[index] in locks
	# A design that has all layers is exported with Godot's own mask, unless it has a game's level.
	if values.get("collisionMask") is float:
		var is_unset: bool = values.collisionMask == 0xffffffff and flight.node.collision_mask == 1
		properties.collision_mask = 1 if is_unset else int(values.collisionMask)
	if _is_numbers(values.get("charge.curve")):
		properties.charge_curve = PackedFloat64Array(values["charge.curve"])
	var colliders := _list_in(values, "colliders").filter(_is_collider)
	if colliders:
		properties.shapes = colliders.map(_shape_of.bind(flight.space))


static func _is_collider(entry: Variant) -> bool:
	return (
			entry is Dictionary and _has_pose(entry) and _is_numbers(entry.get("size"), 3)
			and _is_numbers([entry.get("radius"), entry.get("height")]))


static func _shape_of(collider: Dictionary, space: ArcwrightSpace) -> Array:
	var shape: Resource
	match str(collider.get("shape")):
		"box":
			shape = space.create("RectangleShape" if space.is_flat else "BoxShape")
			shape.size = space.vector_for_game(_vector_of(collider.size)).abs()
		"hull":
			shape = space.create("ConvexPolygonShape")
			var points := Array(_points_in(collider, "points")).map(space.vector_for_game)
			# A 2D hull ends with the point that it began with.
			shape.points = Geometry2D.convex_hull(points).slice(0, -1) if space.is_flat else points
		"capsule":
			shape = space.create("CapsuleShape")
			shape.height = maxf(collider.height, 2.0 * collider.radius) * space.metre
			shape.radius = collider.radius * space.metre
		_:
			shape = space.create("CircleShape" if space.is_flat else "SphereShape")
			shape.radius = collider.radius * space.metre
	return [shape, _pose_in(collider)]


static func _add_aircraft(values: Dictionary, properties: Dictionary) -> void:
	properties.has_ground = "ground_level" in properties
	properties.waypoints = _points_in(values, "pilot.waypoints")
	var inputs: Array[Dictionary] = []
	for entry: Variant in _list_in(values, "inputs"):
		if not (entry is Dictionary and entry.get("step") is float):
			continue
		var input := {"step": int(entry.step)}
		for control: String in _CONTROLS:
			if entry.get(control) is float:
				input[control] = entry[control]
		if _STUNTS.find(entry.get("stunt")) > 0:
			input["stunt"] = _STUNTS.find(entry.stunt)
		inputs.append(input)
	properties.inputs = inputs


static func _list_in(values: Dictionary, key: String) -> Array:
	return values[key] if values.get(key) is Array else []


static func _is_numbers(value: Variant, count: int = -1) -> bool:
	if not value is Array or (count >= 0 and value.size() != count):
		return false
	return value.all(func(each: Variant) -> bool: return each is float)


static func _vector_of(list: Array) -> Vector3:
	return ArcwrightSpace.mirrored(Vector3(list[0], list[1], list[2]))


static func _points_in(values: Dictionary, key: String) -> PackedVector3Array:
	return PackedVector3Array(_list_in(values, key).filter(_is_numbers.bind(3)).map(_vector_of))


static func _has_pose(values: Dictionary) -> bool:
	return _is_numbers(values.get("position"), 3) and _is_numbers(values.get("orientation"), 4)


static func _pose_in(values: Dictionary) -> Transform3D:
	var list: Array = values.orientation
	var turn := ArcwrightSpace.mirrored_turn(Quaternion(list[0], list[1], list[2], list[3]))
	return Transform3D(Basis(turn.normalized()), _vector_of(values.position))
