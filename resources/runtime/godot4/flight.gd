class_name ArcwrightFlight
extends RefCounted
## What weapons, missiles and the link know of any exported node. Its vectors are in the axes and
## units of [ArcwrightSpace].

signal launched
signal ended


## How a weapon fired it.
class Origin:
	var serial: int # among all the shots of its design, from 0
	var count: int = 1 # of those in one run of the editor
	var step: float # of that run
	var charge: float = 1.0
	var scatter: Vector3 # added to its launch, in its own axes
	var inherited: Vector3

	## "pellet#3", as the editor has it.
	func name_of(design_name: String) -> String:
		return design_name if count == 1 and serial == 0 else "%s#%d" % [design_name, serial + 1]


var node: Node
var space: ArcwrightSpace
## As the link has it: "body", "aircraft" or "missile".
var kind: String
## Null if the game spawned it.
var origin: Origin
## The seconds from its launch to where the node is now.
var age: float
var is_under_way: bool
## What has happened since its launch, as a set of [enum ArcwrightWeapon.Cue].
var cues: Dictionary = {}
## How many times the editor's values had changed when it last took them.
var edition: int
## The editor's own number for those.
var revision: int
## The node's own values of the properties that the flight has taken over.
var overridden: Dictionary = {}

var _frames: Dictionary = {} # of the last turn in each phase


func _init(its_node: Node, its_space: ArcwrightSpace, its_kind: String) -> void:
	node = its_node
	space = its_space
	kind = its_kind


## Null unless that is an exported node.
static func of(object: Variant) -> ArcwrightFlight:
	var flight: Variant = object.get(&"flight") if is_instance_valid(object) else null
	return flight if flight is ArcwrightFlight else null


func pose() -> Transform3D:
	return space.pose_of(node)


## Of mass.
func centre() -> Vector3:
	return pose().origin


func velocity() -> Vector3:
	return space.vector_from(node.velocity)


## Whether its weapons work.
func can_fire() -> bool:
	return true


## Takes what has changed in the editor. At a spawn, that includes its pose and its launch.
func take_edits(is_spawn: bool = false) -> void:
	var designs := ArcwrightGame.shared().designs
	if designs and edition != designs.edition:
		designs.apply_to(self, is_spawn)


## Call it from [method Node._ready].
func join() -> void:
	take_edits(true)
	node.add_to_group(ArcwrightGame.EVERYTHING)
	ArcwrightGame.shared().catch_up()


func set_off() -> void:
	age = 0.0
	is_under_way = true
	launched.emit()
	ArcwrightGame.shared().launched.emit(self)


func finish(reason: String) -> void:
	is_under_way = false
	ArcwrightGame.shared().ended.emit(self, reason)
	ended.emit()


## True once in a tick for each phase, unless the node is paused or out of the tree.
func takes_turn(phase: StringName) -> bool:
	if has_had_turn(phase) or not node.is_inside_tree() or not node.can_process():
		return false
	_frames[phase] = Engine.get_physics_frames()
	return true


func has_had_turn(phase: StringName) -> bool:
	return _frames.get(phase, -1) == Engine.get_physics_frames()
