# Arcwright against libc++, on a system whose libraries were built against libstdc++. Every layer is
# compiled. Only the core is linked, because Qt and assimp take standard types. See docs/building.md.
cmake_minimum_required(VERSION 3.25)
project(ArcwrightWithLibcxx LANGUAGES C CXX)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
add_subdirectory(${root} arcwright EXCLUDE_FROM_ALL)
add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)

set(sources scene/scene_test.cpp track/track_test.cpp collision/collision_test.cpp
    simulation/simulate_test.cpp support/scenes.cpp)
list(TRANSFORM sources PREPEND ${root}tests/)
add_executable(libcxx-tests ${sources})
set_target_properties(libcxx-tests PROPERTIES UNITY_BUILD ON)
target_include_directories(libcxx-tests PRIVATE ..)
# GoogleTest is first so that its own headers are found, and not those beside the other libraries.
target_link_libraries(libcxx-tests PRIVATE GTest::gmock_main arcwright::simulation)

get_property(layers GLOBAL PROPERTY ARCWRIGHT_LAYERS)
add_custom_target(layers ALL DEPENDS ${layers})
