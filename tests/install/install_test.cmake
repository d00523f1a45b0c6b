# Installs BUILD, and builds and runs game/ against it, all outside the tree.
string(RANDOM name)
set(temporary /tmp)
if(DEFINED ENV{TEMP})
    file(TO_CMAKE_PATH "$ENV{TEMP}" temporary)
endif()
set(folder ${temporary}/arcwright-install-${name})

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output ERROR_VARIABLE output RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        file(REMOVE_RECURSE ${folder})
        message(FATAL_ERROR "${ARGN} failed:\n${output}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${folder}/prefix)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/game DESTINATION ${folder})
run(${CMAKE_COMMAND} -S ${folder}/game -B ${folder}/build -G "${GENERATOR}"
    -DCMAKE_PREFIX_PATH=${folder}/prefix)
run(${CMAKE_COMMAND} --build ${folder}/build)
run(${folder}/prefix/bin/arcwright-cli --version)
run(${folder}/build/game)
file(REMOVE_RECURSE ${folder})

# In 50 steps of PhysX, it falls 9.81 * 0.02^2 * (1 + 2 + ... + 50) = 5.003 m.
if(NOT output MATCHES "after 1 s: 8.000, 3.997")
    message(FATAL_ERROR "The game printed: ${output}")
endif()
