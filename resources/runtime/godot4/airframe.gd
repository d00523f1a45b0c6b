class_name ArcwrightAirframe
extends Resource
## How an aircraft handles, in metres, seconds and degrees. Rates are those at the cruise speed.

const TURNING_SHARE := 0.6 # of its thrust, that a long turn may take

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
## With one it turns by its bank. With 0 the bank is only for show.
@export var roll_rate: float
## With 0 it brakes at its acceleration.
@export var brake: float

@export_group("Energy")
## The share of gravity that slows a climb and speeds a dive; 1 is physical.
@export var energy_gravity: float
## In m/s² at full stick.
@export var turn_loss: float
## Above it, turn and pitch rates fall; 0 is none.
@export var corner_speed: float


func has_energy() -> bool:
	return energy_gravity != 0.0 or turn_loss != 0.0


func braking() -> float:
	return brake if brake > 0.0 else acceleration


## Below this it stalls, or can't raise its nose.
func least_speed() -> float:
	return maxf(takeoff_speed, cruise_speed / 3.6)


## Its turn and pitch rates at that speed, as a multiple of its own.
func agility_at(speed: float) -> float:
	var is_past_corner := corner_speed > 0.0 and speed > corner_speed
	return (corner_speed * corner_speed / speed if is_past_corner else speed) / cruise_speed


## Rates grow with the speed, so the tightest circles are the same at any up to the corner speed.
func turn_radius(speed: float = 0.0) -> float:
	return _radius_at(maxf(speed, cruise_speed), turn_rate)


func pull_radius(speed: float = 0.0) -> float:
	return _radius_at(maxf(speed, cruise_speed), pitch_rate)


## The seconds from level to a full turn.
func roll_time() -> float:
	return max_bank / roll_rate if roll_rate > 0.0 else 0.0


## The share of a full turn that it can hold, and still have power to climb.
func sustained_turn() -> float:
	return clampf(TURNING_SHARE * acceleration / turn_loss, 0.05, 1.0) if turn_loss > 0.0 else 1.0


## The room that such a turn takes at that speed, with the roll into it.
func sustained_radius(speed: float) -> float:
	return turn_radius(speed) / sustained_turn() + 0.5 * roll_time() * speed


## In degrees: the steepest that it can hold in such a turn without losing speed.
func sustained_climb(gravity: float) -> float:
	var spare := maxf(acceleration - turn_loss * sustained_turn(), 0.0)
	return minf(max_pitch, pitch_that_costs(spare, gravity))


## In degrees: the steepest that it can hold without gaining speed.
func sustained_dive(gravity: float) -> float:
	return minf(max_pitch, pitch_that_costs(braking(), gravity))


## The slope on which gravity takes or gives so many m/s².
func pitch_that_costs(cost: float, gravity: float) -> float:
	var weight := energy_gravity * gravity
	return rad_to_deg(asin(clampf(cost / weight, -1.0, 1.0))) if weight > 0.0 else 90.0


func _radius_at(speed: float, degrees_a_second: float) -> float:
	return speed / (deg_to_rad(maxf(degrees_a_second, 0.01)) * agility_at(speed))
