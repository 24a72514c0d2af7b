cmake_minimum_required(VERSION 3.25)
project(Boneless VERSION 0.1.0 LANGUAGES C CXX)

option(BONELESS_TESTS "Build the tests" ON)
option(BONELESS_WERROR "Treat warnings as errors, as CI does" $ENV{CI})
option(BONELESS_FUZZ "Build the libFuzzer targets with sanitizers, and no editor (needs Clang)" OFF)

set(BONELESS_SANITIZE "" CACHE STRING "Sanitizers for every target, such as address,undefined or thread")

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(core)
if(NOT BONELESS_FUZZ)
    add_subdirectory(viewport)
    add_subdirectory(app)
    add_subdirectory(installer)
endif()
if(BONELESS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
