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


## In the step that follows [param taken] steps since the launch.
func thrust_after(taken: int, timestep: float) -> float:
	var ignition := ArcwrightBallistics.steps_in(delay, timestep)
	var burnout := ArcwrightBallistics.steps_in(delay + burn_time, timestep)
	return thrust if ignition <= taken and taken < burnout else 0.0
