class_name ArcwrightRandom
extends RefCounted
## The editor's random numbers. Godot's integers are signed, so the constants here are too.

var _state: int


func _init(state: int) -> void:
	_state = state & 0xffffffff


## SplitMix64's output at a place in its sequence, which needs no state.
static func bits_at(place: int) -> int:
	var bits := place * -0x61c8864680b583eb
	bits = (bits ^ _shifted(bits, 30)) * -0x40a7b892e31b1a47
	bits = (bits ^ _shifted(bits, 27)) * -0x6b2fb644ecceee15
	return bits ^ _shifted(bits, 31)


## FNV-1a, so that objects with one seed still draw differently.
static func seed_of(name: String) -> int:
	var digest := -0x340d631b7bdddcdb
	for byte: int in name.to_utf8_buffer():
		digest = (digest ^ byte) * 0x100000001b3
	return digest


## From 0 up to 1.
static func fraction_at(place: int) -> float:
	return _shifted(bits_at(place), 11) / 9007199254740992.0


## From the standard normal distribution, by Box and Muller's transform.
static func normal_at(place: int) -> float:
	var bits := bits_at(place)
	var radial := (_shifted(bits, 32) + 0.5) / 4294967296.0
	return sqrt(-2.0 * log(radial)) * cos(TAU * (bits & 0xffffffff) / 4294967296.0)


## The next from a linear congruential generator, which is what pilots use.
func between(low: float, high: float) -> float:
	_state = (1664525 * _state + 1013904223) & 0xffffffff
	return low + (high - low) * (_state >> 8) / 16777216.0


# To the right, as if it had no sign.
static func _shifted(bits: int, count: int) -> int:
	return ((bits & 0x7fffffffffffffff) >> count) | (int(bits < 0) << (63 - count))
