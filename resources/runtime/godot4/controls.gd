class_name ArcwrightControls
extends RefCounted
## The controls for one step. Each axis lies in -1..1, and exactly 0 is released.

enum Stunt { NONE, BREAK_RIGHT, BREAK_LEFT, HALF_LOOP_UP, HALF_LOOP_DOWN }

const AXES: Array[String] = ["throttle", "strafe", "turn", "pitch", "roll"]
const TRIGGERS: Array[String] = ["gun", "missile", "bomb", "flare"]

var throttle: float
var strafe: float
var turn: float
var pitch: float
var roll: float
var stunt: Stunt = Stunt.NONE
var gun: bool
var missile: bool
var bomb: bool
var flare: bool

# Liberties that only the classic pilot takes.
var turns_at_zero: bool
var pitches_at_zero: bool
var then_pulls_up: bool


func _init(new_throttle: float = 0.0, new_turn: float = 0.0, new_pitch: float = 0.0) -> void:
	throttle = new_throttle
	turn = new_turn
	pitch = new_pitch
