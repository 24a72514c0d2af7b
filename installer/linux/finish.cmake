# CPack runs this on the installed tree, before it packs it.
execute_process(
    COMMAND "${CMAKE_CURRENT_LIST_DIR}/finish-tree.sh" "${CPACK_GENERATOR}"
            "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}"
    COMMAND_ERROR_IS_FATAL ANY)
