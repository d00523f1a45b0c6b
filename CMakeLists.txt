cmake_minimum_required(VERSION 3.25)
project(Arcwright VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "Tune projectiles and aircraft as your game's engine will fly them")

option(ARCWRIGHT_EDITOR "Build the editor, which needs Qt Widgets and Qt 3D" ON)
option(ARCWRIGHT_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(ARCWRIGHT_UNITY "Compile each folder as one file, which is quicker from cold" ON)
option(ARCWRIGHT_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(ARCWRIGHT_FUZZ "Build the fuzzer, which needs Clang" OFF)
if(WIN32 OR APPLE)
    set(has_no_system_qt ON)
endif()
option(ARCWRIGHT_DEPLOY "Install Qt with the editor, which needs Qt 6.5" ${has_no_system_qt})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj) # a folder in one file has many sections
else()
    # A fused multiply-add rounds once where the engines round twice.
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -ffp-contract=off -fno-math-errno)
    # GCC 12 drops the rounding in double(float(x)) when it pairs two of them in a vector.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
    # GCC spends a tenth of its time collecting its own garbage, unless each job may first fill 1 GiB.
    cmake_host_system_information(RESULT mebibytes QUERY TOTAL_PHYSICAL_MEMORY)
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    math(EXPR mebibytes_per_core "${mebibytes} / ${cores}")
    if(mebibytes_per_core GREATER 4000)
        add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
    endif()
endif()
if(ARCWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    # Checking each pointer as it is used takes a third of the time, and ASan stops at a bad one too.
    if(NOT ARCWRIGHT_FUZZ)
        add_compile_options(-fno-sanitize=null,alignment,vptr,object-size,pointer-overflow)
    endif()
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(ARCWRIGHT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
add_compile_definitions(ARCWRIGHT_VERSION="${PROJECT_VERSION}")

# Most of a file's compile time goes on its headers, so the sources of a folder share theirs. Names
# that are private to a file must therefore differ within its folder.
function(arcwright_unity target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ARCWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Makes the library arcwright::NAME of the sources in the folder NAME. It may use only the
# libraries given: with the tests, each layer is also linked on its own, so any other use fails.
function(arcwright_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(arcwright_${name} STATIC ${sources})
    add_library(arcwright::${name} ALIAS arcwright_${name})
    target_compile_features(arcwright_${name} PUBLIC cxx_std_20)
    target_include_directories(arcwright_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    set_target_properties(arcwright_${name} PROPERTIES EXPORT_NAME ${name})
    target_link_libraries(arcwright_${name} PUBLIC ${ARGN})
    arcwright_unity(arcwright_${name})
    set_property(GLOBAL APPEND PROPERTY ARCWRIGHT_LAYERS arcwright_${name})
endfunction()

# For targets that only wait for Qt or for files, and would compile for longer to no gain.
function(arcwright_optimise_lightly)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
    endforeach()
endfunction()

set(common_headers <algorithm> <array> <cmath> <functional> <map> <memory> <mutex> <numbers> <numeric>
    <optional> <ranges> <set> <span> <string> <unordered_map> <variant> <vector>
    <glm/glm.hpp> <glm/gtc/matrix_transform.hpp> <glm/gtc/quaternion.hpp>)
set(qt_core_headers <QCoreApplication> <QDateTime> <QDir> <QRegularExpression> <QTimer> <QVariant>)

# arcwright_precompile(TARGET... HEADERS HEADER...). They share one precompiled header.
function(arcwright_precompile first)
    cmake_parse_arguments(PARSE_ARGV 1 shared "" "" HEADERS)
    target_precompile_headers(${first} PRIVATE ${common_headers} ${shared_HEADERS})
    foreach(target IN LISTS shared_UNPARSED_ARGUMENTS)
        target_precompile_headers(${target} REUSE_FROM ${first})
    endforeach()
endfunction()

# The Unreal plugin ships these of the core's own sources, in its folder Maths.
file(GLOB shared_with_unreal CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src src/flight/*)
list(APPEND shared_with_unreal physics/script/drag_curves.h
    scene/engines.def scene/random.h scene/scene.h)

add_subdirectory(src)
if(ARCWRIGHT_EDITOR)
    add_subdirectory(ui)
endif()
add_subdirectory(resources/install)
if(ARCWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
