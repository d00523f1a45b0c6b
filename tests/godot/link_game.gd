extends Node
## A game whose own code spawns exported objects, on the link. It goes on at each revision.
## After "--" come two editors' addresses.

var _link: ArcwrightLink = load("res://arcwright/link.tscn").instantiate()
var _jet: ArcwrightAircraft
var _grenade: PackedScene = load("res://arcwright/grenade.tscn")


func _ready() -> void:
	var addresses := OS.get_cmdline_user_args()
	_link.url = addresses[0]
	add_child(_link)
	_jet = load("res://arcwright/jet.tscn").instantiate()
	_jet.airframe.max_bank = 12.0
	add_child(_jet)
	print("ready")

	await _link.revised
	add_child(_grenade.instantiate())
	var seeker: ArcwrightMissile3D = load("res://arcwright/seeker.tscn").instantiate()
	add_child(seeker)
	get_tree().paused = true
	print("paused")

	await _link.revised
	get_tree().paused = false
	add_child(_grenade.instantiate())
	var placed: ArcwrightProjectile3D = _grenade.instantiate()
	placed.position = Vector3(50, 9, 0)
	add_child(placed)
	await get_tree().create_timer(0.5).timeout
	var shape: Shape3D = placed.get_node("Shape").shape
	print("shapes ", shape.get_class(), " ", placed.get_node("Mesh").mesh.get_class())
	print("in flight ", [_jet.airframe.turn_rate, _jet.airframe.max_bank, seeker.turn_rate])

	placed = _grenade.instantiate()
	add_child(placed)
	await get_tree().create_timer(0.1).timeout
	placed.free()

	await _link.revised
	for index: int in 1000:
		var shot: ArcwrightProjectile3D = _grenade.instantiate()
		shot.position = Vector3(index % 32, 50, floori(index / 32.0)) * 3.0
		shot.collision_layer = 2
		add_child(shot)

	await _link.unlinked
	_link.url = addresses[1]
