class_name ArcwrightStepClock
extends RefCounted
## Lets a model take the steps that it was designed with, whatever the game's tick is.

## How far the model has run ahead of the game, as a share of a step.
var ahead: float


## The steps to take in a tick of [param delta] seconds.
func steps_due(delta: float, timestep: float) -> int:
	var steps := delta / timestep
	ahead -= 1.0 if absf(steps - 1.0) < 0.0001 else steps
	var due := ceili(-ahead - 0.000001)
	ahead += due
	return due
