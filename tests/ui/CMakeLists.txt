find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(editor_driver STATIC driver.cpp)
target_link_libraries(editor_driver PUBLIC arcwright::shell test_support Qt6::Test)

file(GLOB ui_tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(ui-tests main.cpp controls.cpp errands.cpp monkey.cpp playground.cpp ${ui_tests})
target_link_libraries(ui-tests PRIVATE editor_driver GTest::gmock SDL2::SDL2)
arcwright_unity(ui-tests)
target_compile_options(ui-tests PRIVATE ${unoptimised})
target_compile_options(editor_driver PRIVATE ${unoptimised})
add_dependencies(ui-tests arcwright)

add_executable(editor-bench ../bench/editor_bench.cpp)
target_link_libraries(editor-bench PRIVATE editor_driver)

add_executable(link-bench ../bench/link_bench.cpp)
target_link_libraries(link-bench PRIVATE editor_driver)

add_executable(level-bench ../bench/level_bench.cpp)
target_link_libraries(level-bench PRIVATE editor_driver)

# On a virtual screen where there can be one, so that no display is needed and none is disturbed.
find_program(XVFB_RUN xvfb-run)
# Each part has a screen of its own, so they can run side by side. The costliest start first.
# Variables for its environment may follow the filter.
function(add_window_test name display cost filter)
    if(XVFB_RUN)
        set(on_screen ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb ${ARGN}
            ${XVFB_RUN} -n ${display} -a -s "-screen 0 1920x1080x24 -noreset")
    endif()
    add_test(NAME ${name}
        COMMAND ${on_screen} $<TARGET_FILE:ui-tests> --gtest_brief=1 --gtest_filter=${filter})
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 900 COST ${cost} RUN_SERIAL $<NOT:$<BOOL:${XVFB_RUN}>>)
endfunction()
add_window_test(ui 200 3 -Crashes.*:RandomActions.*:Endurance.*:RealGodot.*:Child.*)
add_window_test(ui-crashes 100 2 Crashes.*)
# It looks at no pixel, so Mesa need not fill any. GALLIUM_NOOP would leak memory.
# glibc spoils what is freed, so that a use of it shows.
add_window_test(ui-endurance 300 1 RandomActions.*:Endurance.* LP_NO_RAST=1 MALLOC_PERTURB_=165)
