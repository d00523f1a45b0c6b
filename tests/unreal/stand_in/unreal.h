// A stand-in for the part of Unreal 5's API that the plugin uses, with its names and signatures.
// Members that begin with StandIn are the tests' own.
#pragma once

#include <stand_in/movement.h>
#include <stand_in/services.h>
