class_name ArcwrightAirframe
extends Resource
## How an aircraft handles, in metres, seconds and degrees. Rates are those at the cruise speed.

@export var takeoff_speed: float = 25.0
@export var cruise_speed: float = 40.0
@export var max_speed: float = 150.0
@export var acceleration: float = 20.0
@export var strafe_speed: float = 15.0
@export var turn_rate: float = 30.0
@export var pitch_rate: float = 30.0
@export var max_bank: float = 45.0
@export var max_pitch: float = 75.0
@export var gear_height: float = 1.0


## Rates grow with the speed, so the tightest circles are the same at any speed.
func turn_radius() -> float:
	return cruise_speed / deg_to_rad(maxf(turn_rate, 0.01))


func pull_radius() -> float:
	return cruise_speed / deg_to_rad(maxf(pitch_rate, 0.01))
