class_name ArcwrightAir
extends Resource
## What the air does to a body. Its values are in metres, in 2D too.

enum Model { NONE, CONSTANT, G1, G7 }

const _POUND_PER_SQUARE_INCH := 703.0696 # kg/m²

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
	var mach := airspeed / speed_of_sound
	var is_g1 := model == Model.G1
	var standard := ArcwrightDragTables.g1(mach) if is_g1 else ArcwrightDragTables.g7(mach)
	var mass_per_area := _POUND_PER_SQUARE_INCH * ballistic_coefficient
	return mass * PI / 8.0 * density * standard / mass_per_area * airspeed


## In kg. The lift is this times the cross product of the spin and the velocity through the air.
func lift_scale() -> float:
	return 0.5 * density * _frontal_area() * radius * magnus


func _frontal_area() -> float:
	return area if area > 0.0 else PI * radius * radius
