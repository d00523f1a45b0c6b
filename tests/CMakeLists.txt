find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_package(Bullet REQUIRED)
find_package(LibArchive REQUIRED)
find_package(yaml-cpp REQUIRED)

# Linking all of a layer against only what it declares is what keeps the layers apart.
add_custom_target(check-layers ALL)
add_library(empty_main OBJECT support/empty_main.cpp)
get_property(layers GLOBAL PROPERTY ARCWRIGHT_LAYERS)
foreach(layer IN LISTS layers)
    add_executable(${layer}_alone)
    target_link_libraries(${layer}_alone PRIVATE empty_main $<LINK_LIBRARY:WHOLE_ARCHIVE,${layer}>)
    set_target_properties(${layer}_alone PROPERTIES RUNTIME_OUTPUT_DIRECTORY layers)
    add_dependencies(check-layers ${layer}_alone)
endforeach()

set(runners engines/recorder/runners)
add_library(real_engines STATIC ${runners}/native_box2d.cpp ${runners}/native_bullet.cpp)
target_include_directories(real_engines SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(real_engines PRIVATE box2d::box2d ${BULLET_LIBRARIES})

# The recorder compiles this for itself. Building it here keeps it from rotting.
add_executable(native-runner ${runners}/native.cpp)
target_link_libraries(native-runner PRIVATE real_engines)
add_executable(native-bodies-runner ${runners}/native_box2d_bodies.cpp)
target_link_libraries(native-bodies-runner PRIVATE box2d::box2d)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support EXCLUDE REGEX "/empty_main\\.cpp$")
add_library(test_support STATIC ${support})
set_source_files_properties(support/source_path.cpp PROPERTIES
    COMPILE_DEFINITIONS ARCWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(test_support PUBLIC .)
target_include_directories(test_support SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
arcwright_unity(test_support)
target_link_libraries(test_support PUBLIC arcwright::link real_engines
    PRIVATE LibArchive::LibArchive assimp::assimp box2d::box2d)

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS *_test.cpp)
list(FILTER core_tests EXCLUDE REGEX "/tests/(ui|unreal)/")
add_executable(core-tests ${core_tests})
target_link_libraries(core-tests PRIVATE test_support arcwright::cli GTest::gmock_main hwy::hwy
    box2d::box2d $<TARGET_NAME_IF_EXISTS:yaml-cpp> $<TARGET_NAME_IF_EXISTS:yaml-cpp::yaml-cpp>
    ${GeographicLib_LIBRARIES})
arcwright_unity(core-tests)
add_dependencies(core-tests arcwright-cli)
arcwright_precompile(core-tests HEADERS ${qt_core_headers} <nlohmann/json.hpp> <gmock/gmock.h>)
# The tests' own code is slow to optimise and quick to run. The layers keep the build's flags.
# Under the sanitizers it has them too, as the linker takes its copy of each inline function.
if(NOT ARCWRIGHT_SANITIZE)
    set(unoptimised $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
endif()
target_compile_options(core-tests PRIVATE ${unoptimised})
add_test(NAME core COMMAND core-tests --gtest_brief=1 --gtest_filter=-RealGodot*)

add_executable(reference-pages docs/reference_pages.cpp)
target_link_libraries(reference-pages PRIVATE arcwright::formats arcwright::physics)
add_test(NAME docs COMMAND reference-pages check ${PROJECT_SOURCE_DIR}/docs)

add_executable(installed-game install/game/game.cpp) # here only for the compiler's and linter's checks
target_link_libraries(installed-game PRIVATE arcwright::simulation)
add_test(NAME install COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/install/install_test.cmake)

add_executable(shape-report engines/shape_report.cpp)
target_link_libraries(shape-report PRIVATE test_support)

add_executable(pilot-report bench/pilot_report.cpp)
target_link_libraries(pilot-report PRIVATE test_support)

add_executable(level-report bench/level_report.cpp)
target_link_libraries(level-report PRIVATE test_support)

add_executable(prediction-bench bench/prediction_bench.cpp)
target_link_libraries(prediction-bench PRIVATE test_support benchmark::benchmark)

add_executable(tuning-bench bench/tuning_bench.cpp)
target_link_libraries(tuning-bench PRIVATE test_support arcwright::cli box2d::box2d hwy::hwy)

add_executable(combat-bench bench/combat_bench.cpp)
target_link_libraries(combat-bench PRIVATE test_support)

add_executable(recording-bench bench/recording_bench.cpp)
target_link_libraries(recording-bench PRIVATE arcwright::formats)

# Without libFuzzer it is only compiled, which keeps it from rotting.
add_library(fuzz_target OBJECT fuzz/recording_fuzzer.cpp)
target_link_libraries(fuzz_target PUBLIC arcwright::formats)
if(ARCWRIGHT_FUZZ)
    add_executable(recording-fuzzer)
    target_link_libraries(recording-fuzzer PRIVATE fuzz_target)
    target_link_options(recording-fuzzer PRIVATE -fsanitize=fuzzer)
endif()

arcwright_optimise_lightly(test_support reference-pages shape-report pilot-report level-report combat-bench)

add_subdirectory(unreal)

if(ARCWRIGHT_EDITOR)
    add_subdirectory(translations)
    add_subdirectory(ui)
endif()
