# CPack runs this on the installed tree. CPack makes the zip, and this the installer.
set(tree "${CPACK_TEMPORARY_DIRECTORY}")
set(stem "${CPACK_PACKAGE_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}")

# The uninstaller's list, with each folder after what is in it.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE "${tree}" "${tree}/*")
list(SORT entries ORDER DESCENDING)
set(removals "")
foreach(entry IN LISTS entries)
    string(REPLACE "/" "\\" native "${entry}")
    if(IS_DIRECTORY "${tree}/${entry}")
        string(APPEND removals "RMDir \"$INSTDIR\\${native}\"\n")
    else()
        string(APPEND removals "Delete \"$INSTDIR\\${native}\"\n")
    endif()
endforeach()
file(WRITE "${tree}.nsh" "${removals}")

find_program(makensis makensis PATHS "C:/Program Files (x86)/NSIS" REQUIRED)
execute_process(
    COMMAND "${makensis}" -V2 ${CPACK_BONELESS_NSIS_OPTIONS} "-DVERSION=${CPACK_PACKAGE_VERSION}" "-DTREE=${tree}"
            "-DOUTPUT=${stem}-setup.exe" "${CMAKE_CURRENT_LIST_DIR}/boneless.nsi"
    COMMAND_ERROR_IS_FATAL ANY)
