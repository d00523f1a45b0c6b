class_name ArcwrightAir
extends Resource
## What the air does to a body. Its values are in metres, in 2D too.

enum Model { NONE, CONSTANT, G1, G7 }

const _POUND_PER_SQUARE_INCH := 703.0696 # kg/m²
# The US Army Ballistic Research Laboratory's: each Mach number, and then its drag coefficient.
const _G1: Array[float] = [
	0.0, 0.2629, 0.05, 0.2558, 0.1, 0.2487, 0.15, 0.2413, 0.2, 0.2344, 0.25, 0.2278,
	0.3, 0.2214, 0.35, 0.2155, 0.4, 0.2104, 0.45, 0.2061, 0.5, 0.2032, 0.55, 0.2020,
	0.6, 0.2034, 0.7, 0.2165, 0.725, 0.2230, 0.75, 0.2313, 0.775, 0.2417, 0.8, 0.2546,
	0.825, 0.2706, 0.85, 0.2901, 0.875, 0.3136, 0.9, 0.3415, 0.925, 0.3734, 0.95, 0.4084,
	0.975, 0.4448, 1.0, 0.4805, 1.025, 0.5136, 1.05, 0.5427, 1.075, 0.5677, 1.1, 0.5883,
	1.125, 0.6053, 1.15, 0.6191, 1.2, 0.6393, 1.25, 0.6518, 1.3, 0.6589, 1.35, 0.6621,
	1.4, 0.6625, 1.45, 0.6607, 1.5, 0.6573, 1.55, 0.6528, 1.6, 0.6474, 1.65, 0.6413,
	1.7, 0.6347, 1.75, 0.6280, 1.8, 0.6210, 1.85, 0.6141, 1.9, 0.6072, 1.95, 0.6003,
	2.0, 0.5934, 2.05, 0.5867, 2.1, 0.5804, 2.15, 0.5743, 2.2, 0.5685, 2.25, 0.5630,
	2.3, 0.5577, 2.35, 0.5527, 2.4, 0.5481, 2.45, 0.5438, 2.5, 0.5397, 2.6, 0.5325,
	2.7, 0.5264, 2.8, 0.5211, 2.9, 0.5168, 3.0, 0.5133, 3.1, 0.5105, 3.2, 0.5084,
	3.3, 0.5067, 3.4, 0.5054, 3.5, 0.5040, 3.6, 0.5030, 3.7, 0.5022, 3.8, 0.5016,
	3.9, 0.5010, 4.0, 0.5006, 4.2, 0.4998, 4.4, 0.4995, 4.6, 0.4992, 4.8, 0.4990,
	5.0, 0.4988,
]
const _G7: Array[float] = [
	0.0, 0.1198, 0.05, 0.1197, 0.1, 0.1196, 0.15, 0.1194, 0.2, 0.1193, 0.25, 0.1194,
	0.3, 0.1194, 0.35, 0.1194, 0.4, 0.1193, 0.45, 0.1193, 0.5, 0.1194, 0.55, 0.1193,
	0.6, 0.1194, 0.65, 0.1197, 0.7, 0.1202, 0.725, 0.1207, 0.75, 0.1215, 0.775, 0.1226,
	0.8, 0.1242, 0.825, 0.1266, 0.85, 0.1306, 0.875, 0.1368, 0.9, 0.1464, 0.925, 0.1660,
	0.95, 0.2054, 0.975, 0.2993, 1.0, 0.3803, 1.025, 0.4015, 1.05, 0.4043, 1.075, 0.4034,
	1.1, 0.4014, 1.125, 0.3987, 1.15, 0.3955, 1.2, 0.3884, 1.25, 0.3810, 1.3, 0.3732,
	1.35, 0.3657, 1.4, 0.3580, 1.5, 0.3440, 1.55, 0.3376, 1.6, 0.3315, 1.65, 0.3260,
	1.7, 0.3209, 1.75, 0.3160, 1.8, 0.3117, 1.85, 0.3078, 1.9, 0.3042, 1.95, 0.3010,
	2.0, 0.2980, 2.05, 0.2951, 2.1, 0.2922, 2.15, 0.2892, 2.2, 0.2864, 2.25, 0.2835,
	2.3, 0.2807, 2.35, 0.2779, 2.4, 0.2752, 2.45, 0.2725, 2.5, 0.2697, 2.55, 0.2670,
	2.6, 0.2643, 2.65, 0.2615, 2.7, 0.2588, 2.75, 0.2561, 2.8, 0.2533, 2.85, 0.2506,
	2.9, 0.2479, 2.95, 0.2451, 3.0, 0.2424, 3.1, 0.2368, 3.2, 0.2313, 3.3, 0.2258,
	3.4, 0.2205, 3.5, 0.2154, 3.6, 0.2106, 3.7, 0.2060, 3.8, 0.2017, 3.9, 0.1975,
	4.0, 0.1935, 4.2, 0.1861, 4.4, 0.1793, 4.6, 0.1730, 4.8, 0.1672, 5.0, 0.1618,
]

@export var model: Model = Model.NONE
@export var drag_coefficient: float = 0.47
## In m²; 0 is that of a circle of the radius.
@export var area: float
## For G1 and G7, in lb/in².
@export var ballistic_coefficient: float = 0.4
## Spin lift. About 1 suits a real ball.
@export var magnus: float
@export var radius: float = 0.5

@export_group("Atmosphere")
## In kg/m³.
@export var density: float = 1.225
@export var speed_of_sound: float = 340.3


func acts() -> bool:
	return model != Model.NONE or magnus != 0.0


## The drag for each unit of airspeed, in kg/s. [param airspeed] is in m/s.
func resistance(airspeed: float, mass: float) -> float:
	if model == Model.NONE:
		return 0.0
	if model == Model.CONSTANT:
		return 0.5 * density * drag_coefficient * _frontal_area() * airspeed
	var standard := _coefficient(_G1 if model == Model.G1 else _G7, airspeed / speed_of_sound)
	var mass_per_area := _POUND_PER_SQUARE_INCH * ballistic_coefficient
	return mass * PI / 8.0 * density * standard / mass_per_area * airspeed


## In kg. The lift is this times the cross product of the spin and the velocity through the air.
func lift_scale() -> float:
	return 0.5 * density * _frontal_area() * radius * magnus


func _frontal_area() -> float:
	return area if area > 0.0 else PI * radius * radius


# On the straight line between two points. Past the last, it stays the same.
static func _coefficient(table: Array[float], mach: float) -> float:
	for at: int in range(2, table.size(), 2):
		if mach < table[at]:
			return remap(mach, table[at - 2], table[at], table[at - 1], table[at + 1])
	return table[-1]
