# Gives the target arcwright::simulation.
include(CMakeFindDependencyMacro)
find_dependency(glm)
find_dependency(embree 3)
find_dependency(Qhull)
find_dependency(box2d 2.4)
find_dependency(hwy 1.0)
include(${CMAKE_CURRENT_LIST_DIR}/ArcwrightTargets.cmake)
