# Brings the Linguist file up to date with the source. With CHECK it works on a copy, and fails if
# a text has no translation, or a translation has no text.
set(file ${ROOT}/resources/translations/arcwright_zh_CN.ts)
set(options -no-obsolete)
if(CHECK)
    file(COPY_FILE ${file} checked.ts)
    set(file checked.ts)
    set(options)
endif()

execute_process(COMMAND ${CORE_TEXTS} ${ROOT} OUTPUT_FILE core_texts.cpp COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${LUPDATE} -silent -locations none ${options} -I ${ROOT}/ui ${ROOT}/ui core_texts.cpp
    -target-language zh_CN -ts ${file} ERROR_VARIABLE warnings COMMAND_ERROR_IS_FATAL ANY)
file(READ ${file} messages)

# A text is found only in the context that tr() has at run time. lupdate gets that wrong for a class
# without Q_OBJECT, and loses the namespace in a function that returns a std::string.
if(warnings MATCHES "[^\n]*lacks Q_OBJECT")
    message(FATAL_ERROR "${CMAKE_MATCH_0}")
endif()
string(REGEX MATCHALL "<name>[A-Za-z]+</name>" bare_names "${messages}")
foreach(name IN LISTS bare_names)
    string(REPLACE "<name>" "<name>arcwright::ui::" qualified ${name})
    if(messages MATCHES ${qualified})
        message(FATAL_ERROR "A text is under ${name} without its namespace. Use QObject::tr there:\n${warnings}")
    endif()
endforeach()

if(CHECK)
    string(REGEX MATCHALL "<source>[^<]*</source>[^<]*(<[a-z]*comment>[^<]*</[a-z]*comment>[^<]*)*<translation type=\"[a-z]+"
        faults "${messages}")
    if(faults)
        string(REGEX REPLACE ";?<source>([^<]*)</source>[^\"]*\"([a-z]+)" "\n  \\2: \\1" faults "${faults}")
        message(FATAL_ERROR "Run ./run translations, and translate these in Qt Linguist:${faults}")
    endif()
endif()
