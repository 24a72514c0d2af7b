set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# Contraction is off so that a bake gives the same bytes on processors with and without fused multiply-add.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror -fno-math-errno -ffp-contract=off)
add_compile_definitions(QT_NO_KEYWORDS BONELESS_VERSION="${PROJECT_VERSION}")

if(BONELESS_FUZZ)
    add_compile_options(-O1 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,fuzzer-no-link
                        -fno-sanitize-recover=undefined)
    add_link_options(-fsanitize=address,undefined)
endif()

if(BONELESS_SANITIZE)
    # Instrumented code gives GCC false warnings.
    add_compile_options(-O1 -g1 -Wno-error -D_GLIBCXX_ASSERTIONS -fsanitize=${BONELESS_SANITIZE})
    add_link_options(-fsanitize=${BONELESS_SANITIZE})
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # These two settings let ccache work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fpch-preprocess>)
    endif()
endif()

find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# Compiles files into a target's resources under their paths in the repository.
function(boneless_embed target)
    set(files "")
    foreach(pattern IN LISTS ARGN)
        file(GLOB_RECURSE matches CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${pattern}")
        list(APPEND files ${matches})
    endforeach()
    qt_add_resources(${target} ${target}_files PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${files})
endfunction()
