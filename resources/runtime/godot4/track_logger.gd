class_name ArcwrightTrackLogger
extends Node
## Writes where some nodes are on every physics tick, as CSV in Arcwright's axes and units.

@export var path: String = "user://arcwright-log.csv"
## 3D or 2D nodes. If there are none, its parent is logged.
@export var nodes: Array[Node] = []
## For a 2D node that doesn't have a scale of its own.
@export var pixels_per_metre: float = 100.0

var _file: FileAccess
var _space := ArcwrightSpace.new()
var _step: int
var _time: float
var _names: Dictionary = {} # by the node's id


func _ready() -> void:
	process_physics_priority = -2 # before anything has moved, so that time 0 is the start
	if nodes.is_empty():
		nodes.append(get_parent())
	_file = FileAccess.open(path, FileAccess.WRITE)
	if _file:
		_file.store_line("object,step,time,x,y,z,qx,qy,qz,qw")
	else:
		push_error("%s can't be written: %s" % [path, error_string(FileAccess.get_open_error())])
		set_physics_process(false)


func _physics_process(delta: float) -> void:
	for node: Variant in nodes:
		if is_instance_valid(node) and (node is Node3D or node is Node2D):
			_log(node)
	_step += 1
	_time += delta


func _exit_tree() -> void:
	if _file:
		_file.flush()


func _log(node: Node) -> void:
	_space.metre = _property(node, &"pixels_per_metre", pixels_per_metre)
	var pose := _space.pose_of(node)
	var place := ArcwrightSpace.mirrored(pose.origin)
	var turn := ArcwrightSpace.mirrored_turn(pose.basis.get_rotation_quaternion())
	var row := PackedStringArray([_as_text(_name_of(node)), str(_step)])
	for number: float in [_time, place.x, place.y, place.z, turn.x, turn.y, turn.z, turn.w]:
		row.append(String.num(number, 7))
	_file.store_csv_line(row)


# Rows of one name make one track, so a second shot of a design gets a number.
func _name_of(node: Node) -> String:
	if node.get_instance_id() not in _names:
		var plain: String = _property(node, &"design_name", node.name)
		var is_taken := _names.find_key(plain) != null
		_names[node.get_instance_id()] = "%s %d" % [plain, _names.size() + 1] if is_taken else plain
	return _names[node.get_instance_id()]


static func _property(node: Node, property: StringName, otherwise: Variant) -> Variant:
	return node.get(property) if property in node else otherwise


# A spreadsheet would run some names as formulas.
static func _as_text(text: String) -> String:
	return "'" + text if text.left(1) in ["=", "+", "-", "@", "\t", "\r"] else text
