add_executable(core-texts core_texts.cpp)
target_link_libraries(core-texts PRIVATE arcwright::formats)
target_compile_options(core-texts PRIVATE ${unoptimised})

set(with_tools -DROOT=${PROJECT_SOURCE_DIR} -DCORE_TEXTS=$<TARGET_FILE:core-texts>
    -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -P ${CMAKE_CURRENT_SOURCE_DIR}/lupdate.cmake)
add_custom_target(update-translations COMMAND ${CMAKE_COMMAND} ${with_tools} DEPENDS core-texts)
add_test(NAME translations COMMAND ${CMAKE_COMMAND} -DCHECK=ON ${with_tools})
