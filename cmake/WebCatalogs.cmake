# Writes the module that stands in for web/src/catalogs.js, which describes it, from each web_*.ts in a folder:
#   cmake -D LCONVERT=PROGRAM -D FOLDER=translations -D OUTPUT=catalogs.js -P WebCatalogs.cmake
# Qt's lconvert reads the XML. It cannot write JSON, but the strings of its PO files are JSON's too.
cmake_minimum_required(VERSION 3.25)

# The finished messages of a Linguist file, as {context: {source: [form, ...]}}.
function(read_contexts file result)
    execute_process(COMMAND ${LCONVERT} -no-obsolete -of po ${file}
        OUTPUT_VARIABLE po ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
    # Joins the strings that PO breaks over lines.
    string(REPLACE "\"\n\"" "" po "${po}")
    set(contexts [[{"page": {}, "script": {}}]])
    # Not through a list of the entries, since a list would split them at each semicolon.
    set(entry "((#[^\n]*\n)*)msgctxt \"([a-z]+)\\|\"\nmsgid ([^\n]*)\n(msgid_plural [^\n]*\n)?((msgstr[^\n]*\n)+)(.*)")
    while(po MATCHES "${entry}")
        set(comments "\n${CMAKE_MATCH_1}")
        set(context ${CMAKE_MATCH_3})
        set(quoted_source "${CMAKE_MATCH_4}")
        set(forms "${CMAKE_MATCH_6}")
        set(po "${CMAKE_MATCH_8}")
        if(comments MATCHES "\n#,[^\n]* fuzzy" OR forms MATCHES " \"\"\n")
            continue()
        endif()
        string(JSON source GET "[${quoted_source}]" 0)
        string(REGEX REPLACE "msgstr[^ ]* ([^\n]*)\n" "\\1," forms "${forms}")
        string(REGEX REPLACE ",$" "" forms "${forms}")
        string(JSON contexts SET "${contexts}" ${context} "${source}" "[${forms}]")
    endwhile()
    set(${result} "${contexts}" PARENT_SCOPE)
endfunction()

set(module "export const CATALOGS = [\n")
file(GLOB files ${FOLDER}/web_*.ts)
foreach(file IN LISTS files)
    string(REGEX REPLACE ".*/web_(.*)\\.ts" "\\1" language ${file})
    string(REPLACE "_" "-" tag ${language})
    read_contexts(${file} contexts)
    string(APPEND module "{tag: \"${tag}\", contexts: ${contexts}},\n")
endforeach()
file(WRITE ${OUTPUT} "${module}];\n")
