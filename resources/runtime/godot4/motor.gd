class_name ArcwrightMotor
extends Resource
## A push along a body's velocity.

## In newtons. In 2D it has pixels for metres, as any force does.
@export var thrust: float
## In seconds from the launch.
@export var delay: float
@export var burn_time: float


func acts() -> bool:
	return thrust != 0.0 and burn_time > 0.0


## In the step that begins [param age] seconds after the launch.
func thrust_at(age: float, timestep: float) -> float:
	var is_lit := ArcwrightGame.steps_in(delay - age, timestep) <= 0.0
	var is_spent := ArcwrightGame.steps_in(delay + burn_time - age, timestep) <= 0.0
	return thrust if is_lit and not is_spent else 0.0
